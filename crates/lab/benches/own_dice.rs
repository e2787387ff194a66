//! Times the page's whole answer to `odds` from cold, for dice that differ. Run it with
//! `cargo bench -p bonecrown-lab --bench own_dice`, and add `-- error` to measure instead how far
//! the estimates are from the exact odds, which takes minutes.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bonecrown_lab::set_knob;
use bonecrown_rules::{
    Bout, Command, DataFiles, DiceSet, DieChange, Face, Payoffs, Rank, Rehearsal, Rules, Run, Setup,
};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const BUILDS: usize = 40;
const RELICS: usize = 8;
/// Of the builds, those whose error is measured.
const BUILDS_SOLVED: usize = 12;

fn main() -> Outcome {
    if std::env::args().any(|it| it == "error") { print_errors() } else { print_times() }
}

fn print_times() -> Outcome {
    println!("dice  that differ  exact    median   slowest");
    for (size, differing) in [(5, 5), (6, 6), (7, 3), (7, 7), (8, 2), (8, 8)] {
        let rules = rules_with(size)?;
        let fights = (0..BUILDS).map(|number| fight(&rules, differing, number));
        let fights = fights.collect::<Outcome<Vec<_>>>()?;
        let exact = fights.iter().filter(|run| run.pool_odds().is_exact).count();
        let mut times: Vec<_> = fights.iter().map(|run| time_odds(run)).collect();
        times.sort();
        let (median, slowest) = (times[BUILDS / 2], times[BUILDS - 1]);
        println!("{size:>4} {differing:>12} {exact:>3}/{BUILDS} {median:>9.1?} {slowest:>9.1?}");
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
    Ok(())
}

fn print_errors() -> Outcome {
    println!("dice  rerolls  error of the advised hold  error of the worst hold");
    for size in [6, 7, 8] {
        let rules = rules_with(size)?;
        for number in 0..BUILDS_SOLVED {
            let mut run = fight(&rules, size, number)?;
            // The last reroll is estimated in another way than the earlier ones.
            while number % 3 == 2 && run.combat().throw.rerolls_left > 1 {
                run.apply(Command::Reroll { hold: DiceSet::EMPTY })?;
            }
            let (errors, rerolls) = (errors_of_holds(&run), run.combat().throw.rerolls_left);
            let worst = errors.iter().copied().fold(0.0, f64::max);
            println!("{size:>4} {rerolls:>8} {:>25.1}% {worst:>23.1}%", errors[0]);
        }
    }
    Ok(())
}

/// In percent of the exact expected damage, from the advised hold down.
fn errors_of_holds(run: &Run) -> Vec<f64> {
    let [estimated, exact] = [Payoffs::default(), Payoffs::unbounded()].map(|mut payoffs| {
        run.update_payoffs(&mut payoffs, 0);
        run.advise(&payoffs, 0, |payoff| payoff.damage).holds
    });
    let errors = estimated.iter().filter_map(|estimate| {
        let exact = exact.iter().find(|it| it.hold == estimate.hold)?;
        Some(100.0 * (estimate.value / exact.value - 1.0).abs())
    });
    errors.collect()
}

fn rules_with(dice: usize) -> Outcome<Arc<Rules>> {
    let mut files = DataFiles::default();
    set_knob(&mut files, "base_stats.dice", &dice.to_string())?;
    set_knob(&mut files, "dice.carving_cap", &dice.to_string())?;
    Ok(Arc::new(Rules::load(&files)?))
}

/// Each build has other relics, and its first dice each have another material and carving.
fn fight(rules: &Arc<Rules>, differing: usize, number: usize) -> Outcome<Rehearsal> {
    let archetype = ["wanderer", "gambler", "bruiser", "alchemist"][number % 4].parse()?;
    let mut run = Run::start(Arc::clone(rules), Setup::new(archetype, "bench"), None)?.rehearse(0);
    let size = run.hero().stats().dice;
    for relic in rules.relics.iter().cycle().skip(number).step_by(13).take(RELICS - 1) {
        let mut with_it = run.clone();
        with_it.give_relic(relic.id);
        run = if with_it.hero().stats().dice == size { with_it } else { run };
    }
    let materials = rules.materials.iter().cycle().skip(number);
    for (die, material) in materials.take(differing).enumerate() {
        run.change_die(die, DieChange::Material(material.id))?;
        // Every other build keeps all six values on its dice, which leaves most rolls to count.
        if number % 8 < 4 {
            let value = Face::ALL[(die + 1 + die / 6) % 6];
            run.change_die(die, DieChange::Carve { face: die % 6, value })?;
        }
    }
    run.begin(Bout::new(3, Rank::Common, number as u64));
    Ok(run)
}

/// The middle one of three tries.
fn time_odds(run: &Run) -> Duration {
    let mut times = [(); 3].map(|()| {
        let (started, mut payoffs) = (Instant::now(), Payoffs::default());
        run.update_payoffs(&mut payoffs, 0);
        black_box((run.advise(&payoffs, 0, |payoff| payoff.damage), run.hand_chances()));
        started.elapsed()
    });
    times.sort();
    times[1]
}
