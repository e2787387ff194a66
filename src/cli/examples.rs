//! The examples that end each command's help.

use clap::Command;

/// What each does, and what follows `bonecrown`. A command shows those that begin with its name,
/// and one that has subcommands only the first of each.
const EXAMPLES: &[(&str, &str)] = &[
    ("Play in the browser", "play"),
    ("Play by other rules, with saves of their own", "play --rules my-rules --data-dir my-saves"),
    ("Play with two packs", "play --pack my-pack --pack necromancer.zip"),
    ("Answer a file of requests", "pipe --data-dir bot < requests.jsonl"),
    ("What a full house scores", "calc hand 3 3 3 5 5"),
    (
        "An enemy in the second act of Cycle 4",
        "calc enemy --hp 40 --damage 7 --turn-limit 5 --gold 10 --act 2 --cycle 4",
    ),
    ("The score of a run that died in Cycle 3", "calc score --cycles 2 --floor 8 --damage 85000"),
    ("Each hand's chance with five dice", "calc odds --pool 5"),
    ("The chances from a roll, with one reroll left", "calc odds --dice 1,3,3,4,6 --rerolls 1"),
    ("The chances of two carved dice", "calc odds --die 1,2,3,4,5,5 --die 2,3,4,5,6,6"),
    ("List the relics", "codex relics"),
    ("List them in Spanish", "codex relics --lang es"),
    ("See which languages there are", "text list"),
    ("Start a translation", "text export > de.ftl"),
    ("All the content, for a script", "codex --json"),
    ("See The Curse that your echo makes", "echo show"),
    ("See a friend's echo as it would be in Cycle 3", "echo show friend.json --cycle 3"),
    ("Put a friend's echo on the throne", "echo import friend.json"),
    ("Print a share code", "echo export --code"),
    ("Save your whole profile as one file", "profile export ada.json"),
    ("Export the first profile that an import replaced", "profile export old.json --replaced 1"),
    ("Carry on from another computer, or from the static site", "profile import ada.json"),
    ("See what imports have replaced", "profile replaced"),
    ("Check that a replay is true", "replay verify run.json"),
    ("Save the last run that ended", "replay export > run.json"),
    ("Sign run 12 for a board", "replay sign 12 --name Ada > submission.json"),
    ("Host a board for this computer", "board"),
    (
        "Host one for the network, behind a proxy",
        "board --listen 0.0.0.0:7667 --proxies 1 --database postgres://user@host/bonecrown",
    ),
    ("Remove an entry", "board remove-entry c9ae23fa650a4800699ee6dc75b30175"),
    ("Free the name of a player who lost their key", "board remove-name Ada --free"),
    ("See which rulesets can be re-played and ranked", "rules list"),
    ("Copy the game's data, to play with --rules mine/data", "rules export mine"),
    ("Start a pack, to play with --pack my-pack", "pack new my-pack"),
    ("List its faults", "pack check my-pack"),
    ("Check one that needs another", "pack check my-pack --pack necromancer.zip"),
    ("Zip it for a friend", "pack build my-pack --output my-pack.zip"),
    ("Let the expert play 200 runs", "sim --runs 200 --report report.html"),
    ("Compare values of a knob", "sim --endless --sweep cycle_hp_scale=1.15,1.2,1.25"),
    (
        "Complete commands in bash",
        "completions bash > ~/.local/share/bash-completion/completions/bonecrown",
    ),
    ("In fish", "completions fish > ~/.config/fish/completions/bonecrown.fish"),
    ("In zsh, if ~/.zfunc is in your fpath", "completions zsh > ~/.zfunc/_bonecrown"),
];

/// `path` is the names that lead to `command`, without the program's.
pub(super) fn added_to(command: Command, path: &[&str]) -> Command {
    let depth = path.len();
    let mut shown = Vec::new();
    let mut help = format!("{0}Examples:{0:#}", command.get_styles().get_header());
    for (purpose, line) in EXAMPLES {
        let words: Vec<&str> = line.split(' ').collect();
        let child = words.get(depth).copied().filter(|it| command.find_subcommand(it).is_some());
        if words.starts_with(path) && child.is_none_or(|child| !shown.contains(&child)) {
            shown.extend(child);
            help += &format!("\n  # {purpose}\n  bonecrown {line}");
        }
    }
    command.after_help(help).mut_subcommands(|child| {
        let name = child.get_name().to_owned();
        added_to(child, &[path, &[&name]].concat())
    })
}

#[cfg(test)]
mod tests {
    use clap::Command;

    use crate::cli::definition;

    fn check(command: &Command, name: &str) {
        let help = command.get_after_help().unwrap().to_string();
        let examples: Vec<_> = help.lines().filter(|it| it.starts_with("  bonecrown")).collect();
        assert!(!examples.is_empty(), "`{name}` has no example");
        for example in examples {
            assert!(example.trim().starts_with(name), "`{example}` is not about `{name}`");
            let words = example.split_whitespace().take_while(|word| !["<", ">"].contains(word));
            if let Err(error) = definition().try_get_matches_from(words) {
                panic!("`{example}` does not parse: {error}");
            }
        }
        for child in command.get_subcommands() {
            check(child, &format!("{name} {}", child.get_name()));
        }
    }

    #[test]
    fn every_command_has_examples_and_they_parse() {
        check(&definition(), "bonecrown");
    }
}
