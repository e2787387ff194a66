#![cfg(test)]

use bonecrown_bot::BotKind;
use bonecrown_lab::{Experiment, Summary, report, set_knob, simulate, verdicts};
use bonecrown_rules::{DataFiles, Rules};
use bonecrown_testkit::frozen_files;

fn files_with(knobs: &[(&str, &str)]) -> DataFiles {
    let mut files = frozen_files();
    for (knob, value) in knobs {
        set_knob(&mut files, knob, value).unwrap();
    }
    files
}

/// Rules under which a Wanderer does not die.
fn easy() -> DataFiles {
    files_with(&[("wanderer.hp", "1000000")])
}

fn run(files: &DataFiles, experiment: &Experiment) -> Summary {
    simulate(files, experiment, &|| {}).unwrap()
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let files = files_with(&[]);
    let on_threads = |threads| {
        let mut experiment = Experiment::new(BotKind::Greedy, 30);
        (experiment.threads, experiment.endless, experiment.skill_points) = (threads, true, 45);
        run(&files, &experiment)
    };

    assert_eq!(on_threads(1), on_threads(3));
}

#[test]
fn archetypes_take_turns() {
    let summary = run(&files_with(&[]), &Experiment::new(BotKind::Random, 10));

    let runs: Vec<_> = summary.wins_by_archetype().map(|(_, wins)| wins.trials).collect();
    assert_eq!(runs, [2; 5]);
}

#[test]
fn a_run_that_cannot_be_lost_stops_at_the_cycle_limit() {
    let mut experiment = Experiment::new(BotKind::Greedy, 2);
    experiment.archetype = Some("wanderer".parse().unwrap());
    (experiment.endless, experiment.max_cycles) = (true, 2);

    let summary = run(&easy(), &experiment);

    assert_eq!(summary.wins().hits, 2);
    assert_eq!(summary.median_cycles_cleared(), Some(2));
}

#[test]
fn a_target_that_is_missed_is_reported_as_missed() {
    let files = files_with(&[("acts.0.hp_mult", "100")]);
    let rules = Rules::load(&files).unwrap();
    let experiment = Experiment::new(BotKind::Greedy, 5);
    let summary = run(&files, &experiment);

    let verdict = &verdicts(&rules, &experiment, &summary)[0];
    assert_eq!((verdict.measured.as_str(), verdict.met), ("0.0%", false));
    let page = report(&rules, &[("<hard>".into(), experiment, summary)]);
    assert!(page.contains(r#"<td class="missed">missed</td>"#));
    assert!(page.contains("&lt;hard&gt;"));
    assert!(!page.contains("http") && !page.contains("src="));
}

#[test]
fn a_knob_is_found_by_position_or_by_id() {
    let files = files_with(&[("acts.1.name", r#""Deeper""#), ("gambler.hp", "7")]);
    let rules = Rules::load(&files).unwrap();

    assert_eq!(rules.act_name(2), "Deeper");
    assert_eq!(rules.archetypes["gambler".parse().unwrap()].hp, 7);
}

#[test]
fn a_knob_that_is_unknown_or_ambiguous_is_refused() {
    let refusal = |knob| set_knob(&mut frozen_files(), knob, "1").unwrap_err().to_string();

    assert_eq!(refusal("cycle_hp_scal"), "no data file has a knob `cycle_hp_scal`");
    assert!(refusal("gambler.name").contains("archetypes.json and skills.json"));
}

#[test]
fn a_run_that_can_be_neither_won_nor_lost_is_abandoned_and_counted() {
    let undying = r#"[{ "when": "lethal", "do": "heal", "amount": 1 }]"#;
    let mut files = files_with(&[("phoenix_feather.effects", undying)]);
    // A bot may give up a relic, and cannot give up its archetype's effects.
    set_knob(&mut files, "wanderer.effects", undying).unwrap();
    set_knob(&mut files, "fallen_hero.relics", r#"[{ "id": "phoenix_feather" }]"#).unwrap();
    for bot in [BotKind::Random, BotKind::Greedy, BotKind::Expert] {
        let mut experiment = Experiment::new(bot, 1);
        experiment.archetype = Some("wanderer".parse().unwrap());
        let summary = run(&files, &experiment);
        assert_eq!((summary.stalled(), summary.wins().hits), (1, 0), "{bot}");
    }
}
