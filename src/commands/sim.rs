//! `bonecrown sim`.

use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use bonecrown_bot::{Recipe, Talent};
use bonecrown_lab::{
    Experiment, Summary, Verdict, ladder_experiments, ladder_verdicts, relic_worths, report,
    set_knob, simulate, target_experiments, verdicts,
};
use bonecrown_rules::{Challenge, DataFiles, Rules};
use enumset::EnumSet;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use super::report::{print, print_table};
use crate::cli::Sim;

/// One experiment of those asked for, with the rules that it runs under.
struct Trial {
    heading: String,
    files: DataFiles,
    rules: Arc<Rules>,
    experiment: Experiment,
}

struct Outcome {
    trial: Trial,
    summary: Summary,
    seconds: f64,
}

pub(crate) fn run(
    files: &DataFiles,
    rules: &Arc<Rules>,
    options: &Sim,
    json: bool,
) -> anyhow::Result<()> {
    let trials = trials(files, rules, options)?;
    if let ([trial], true) = (&trials[..], options.relics) {
        return print_relic_worths(trial, json);
    }
    // Opened first, so that a wrong path fails at once. An existing report is left as it is.
    let open = |path| File::options().create(true).append(true).open(path);
    if let Some(path) = &options.report {
        open(path).with_context(|| format!("cannot write {}", path.display()))?;
    }

    let outcomes = trials.into_iter().map(measure).collect::<anyhow::Result<Vec<_>>>()?;
    if let Some(path) = &options.report {
        let section = |it: &Outcome| {
            (it.trial.heading.clone(), it.trial.experiment.clone(), it.summary.clone())
        };
        let page = report(rules, &outcomes.iter().map(section).collect::<Vec<_>>());
        File::create(path)?.write_all(page.as_bytes())?;
    }
    let summaries: Vec<_> = outcomes.iter().map(|outcome| &outcome.summary).collect();
    let of_ladder = options.ladder.then(|| ladder_verdicts(&summaries));
    match (&outcomes[..], json) {
        ([only], true) if options.sweep.is_none() && !options.ladder && !options.challenges => {
            print(only.json())
        }
        (_, true) => {
            let mut all =
                json!({ "results": outcomes.iter().map(Outcome::json).collect::<Vec<_>>() });
            if let Some(verdicts) = of_ladder {
                all["targets"] = json!(verdicts);
            }
            print(all)
        }
        (_, false) => {
            print_outcomes(&outcomes)?;
            print_verdicts("the ladder", of_ladder.unwrap_or_default())
        }
    }
}

fn trials(files: &DataFiles, rules: &Arc<Rules>, options: &Sim) -> anyhow::Result<Vec<Trial>> {
    let mut base = Experiment::new(options.bot, options.runs);
    base.seed.clone_from(&options.seed);
    base.archetype = options.archetype;
    base.skill_points = options.skill_points;
    base.difficulty = options.difficulty;
    base.challenge = options.challenge;
    base.endless = options.endless;
    base.max_cycles = options.max_cycles;
    base.without = options.without.iter().copied().collect();
    base.full_odds = options.full_odds;
    base.threads = options.threads.map_or(0, usize::from);
    let cap = rules.skill_point_cap();
    anyhow::ensure!(base.skill_points <= cap, "at most {cap} Skill Points can be spent");

    if let Some(sweep) = &options.sweep {
        let trial = |value: &String| {
            let mut files = files.clone();
            set_knob(&mut files, &sweep.knob, value)?;
            let heading = format!("{}={value}", sweep.knob);
            let rules = Arc::new(Rules::load(&files)?);
            Ok(Trial { heading, files, rules, experiment: base.clone() })
        };
        return sweep.values.iter().map(trial).collect();
    }
    let mut experiments = if options.targets {
        target_experiments(&base)
    } else if options.ladder {
        ladder_experiments(rules, &base)
    } else if options.challenges {
        anyhow::ensure!(rules.challenges.iter().len() > 0, "these rules have no challenges");
        let of_challenge = |challenge: &Challenge| {
            let mut experiment = base.clone();
            experiment.challenge = Some(challenge.id);
            experiment
        };
        rules.challenges.iter().map(of_challenge).collect()
    } else {
        vec![base.clone()]
    };
    if options.talents {
        experiments.extend(EnumSet::<Talent>::all().iter().map(|talent| {
            let mut lesser = base.clone();
            lesser.without.insert(talent);
            lesser
        }));
    }
    for &recipe in &options.recipe {
        if let Recipe::Material(id) = recipe {
            anyhow::ensure!(
                rules.materials.contains(id),
                "there is no material `{id}`; `codex materials` lists them"
            );
        }
        let mut fixed = base.clone();
        fixed.recipe = Some(recipe);
        experiments.push(fixed);
    }
    let trial = |experiment: Experiment| Trial {
        heading: experiment.to_string(),
        files: files.clone(),
        rules: Arc::clone(rules),
        experiment,
    };
    Ok(experiments.into_iter().map(trial).collect())
}

fn progress_bar(trial: &Trial) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} runs, {eta} left")?;
    Ok(ProgressBar::new(trial.experiment.runs)
        .with_style(style)
        .with_message(trial.heading.clone()))
}

fn print_relic_worths(trial: &Trial, json: bool) -> anyhow::Result<()> {
    let bar = progress_bar(trial)?;
    let worths = relic_worths(&trial.files, &trial.experiment, &|| bar.inc(1));
    bar.finish_and_clear();
    let worths = worths?;
    anyhow::ensure!(
        !worths.is_empty(),
        "no run outlived Act 1, so there is no build to measure in"
    );
    if json {
        return print(json!({ "relics": worths }));
    }
    let header = ["Relic", "Rarity", "Builds", "Holders", "Mean hand", "Turns", "HP lost"];
    let change = |share: f64| format!("{:+.0}%", 100.0 * share);
    let rows = worths.into_iter().map(|worth| {
        let counts = [worth.builds, worth.holders].map(|count| count.to_string());
        let changes = [worth.hand_change, worth.turns_change, worth.hp_lost_change].map(change);
        [worth.name, worth.rarity.to_string()].into_iter().chain(counts).chain(changes).collect()
    });
    print_table(std::iter::once(header.map(String::from).to_vec()).chain(rows))
}

fn measure(trial: Trial) -> anyhow::Result<Outcome> {
    let bar = progress_bar(&trial)?;
    let started = Instant::now();
    let summary = simulate(&trial.files, &trial.experiment, &|| bar.inc(1));
    bar.finish_and_clear();
    let summary = summary?;
    if let stalled @ 1.. = summary.stalled() {
        eprintln!("warning: runs that stalled on one floor, and were abandoned: {stalled}");
    }
    Ok(Outcome { summary, seconds: started.elapsed().as_secs_f64(), trial })
}

impl Outcome {
    fn json(&self) -> Value {
        let Self { trial, summary, seconds } = self;
        let archetypes =
            summary.wins_by_archetype().map(|(id, wins)| (id.to_string(), json!(wins.share())));
        json!({
            "label": trial.heading,
            "runs": summary.wins().trials,
            "win_rate": summary.wins().share(),
            "win_rate_interval": summary.wins().interval(),
            "win_rate_by_archetype": archetypes.collect::<Map<_, _>>(),
            "median_cycles_cleared": summary.median_cycles_cleared().unwrap_or(0),
            "decisions": summary.decisions(),
            "stalled": summary.stalled(),
            "seconds": seconds,
            "targets": verdicts(&trial.rules, &trial.experiment, summary),
        })
    }

    fn row(&self) -> Vec<String> {
        let Self { trial, summary, seconds } = self;
        let per_second = |count: u64| format!("{:.0}", count as f64 / seconds);
        let cycles = summary.median_cycles_cleared().filter(|_| trial.experiment.endless);
        vec![
            trial.heading.clone(),
            summary.wins().trials.to_string(),
            summary.wins().to_string(),
            cycles.map_or("-".into(), |cycles| cycles.to_string()),
            per_second(summary.wins().trials),
            per_second(summary.decisions()),
        ]
    }
}

fn print_outcomes(outcomes: &[Outcome]) -> anyhow::Result<()> {
    let header = ["", "Runs", "Wins (95% interval)", "Median Cycles", "Runs/s", "Decisions/s"];
    print_table(
        std::iter::once(header.map(String::from).to_vec()).chain(outcomes.iter().map(Outcome::row)),
    )?;
    for Outcome { trial, summary, .. } in outcomes {
        print_verdicts(&trial.heading, verdicts(&trial.rules, &trial.experiment, summary))?;
    }
    Ok(())
}

fn print_verdicts(heading: &str, verdicts: Vec<Verdict>) -> anyhow::Result<()> {
    if verdicts.is_empty() {
        return Ok(());
    }
    print(format_args!("\nTargets for {heading}"))?;
    let outcome = |met| if met { "met" } else { "MISSED" }.to_owned();
    let rows =
        verdicts.into_iter().map(|it| vec![outcome(it.met), it.measure, it.measured, it.target]);
    print_table(rows)
}
