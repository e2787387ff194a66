//! Times the advice for eight dice and two rerolls, beside a plain enumeration of the same
//! question. Run it with `cargo bench -p bonecrown-lab`.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bonecrown_bot::{Bot, BotKind};
use bonecrown_lab::set_knob;
use bonecrown_rules::{Command, DataFiles, Face, Payoffs, Rules, Run, Setup, Stage};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
/// How many dice show each face.
type Counts = [u8; 6];

const DICE: u8 = 8;

fn main() -> Outcome {
    let plain = [
        ("base_stats.hold_limit", "8"),
        ("base_stats.element_chance", "0"),
        ("adaptable.effects.0.amount", "0"),
    ];
    let mut run = eight_dice(&plain, "bench")?;
    run.apply(Command::Enter { node: 0 }, None)?;
    let mut payoffs = Payoffs::default();
    run.update_payoffs(&mut payoffs, 0);

    let solved = median(501, || run.advise(&payoffs, 0, |payoff| payoff.damage));
    let enumeration = Enumeration::new(run.rules());
    let roll = Face::ALL.map(|face| run.combat().throw.pool.showing(face).len() as u8);
    let enumerated = median(5, || enumeration.best(roll));
    println!("advice, payoffs known     {solved:>10.1?}");
    println!("plain enumeration         {enumerated:>10.1?}");
    println!("ratio                     {:>10.0}", enumerated.div_duration_f64(solved));

    for (dice, changes_dice) in [("plain", false), ("changed", true)] {
        let mut cold = cold_times(changes_dice)?;
        cold.sort();
        println!(
            "from cold, {} turns with {dice} dice: median {:.1?}, slowest {:.1?}",
            cold.len(),
            cold[cold.len() / 2],
            cold[cold.len() - 1]
        );
    }
    Ok(())
}

fn eight_dice(knobs: &[(&str, &str)], seed: &str) -> Outcome<Run> {
    let mut files = DataFiles::default();
    for (knob, value) in [("base_stats.dice", "8")].iter().chain(knobs) {
        set_knob(&mut files, knob, value)?;
    }
    Ok(Run::start(Arc::new(Rules::load(&files)?), Setup::new("wanderer".parse()?, seed), None)?)
}

/// Every third turn of Act 3 in runs that gather full builds, with the interference that comes.
fn cold_times(changes_dice: bool) -> Outcome<Vec<Duration>> {
    let mut times = Vec::new();
    for seed in 0..40 {
        let knobs = [
            ("wanderer.hp", "100000"),
            ("base_stats.relic_drop_chance", "1"),
            ("acts.2.hp_mult", "8"),
        ];
        let mut run = eight_dice(&knobs, &seed.to_string())?;
        let mut bot = Bot::new(BotKind::Greedy, 0);
        while let Some(command) = bot.choose(&run) {
            let combat = run.combat();
            let is_sampled =
                run.act() == 3 && combat.turn % 3 == 2 && combat.throw.rerolls_used == 0;
            if let Some(target) =
                combat.targets().next().filter(|_| is_sampled && *run.stage() == Stage::Combat)
            {
                times.push(median(3, || {
                    let mut payoffs = Payoffs::default();
                    run.update_payoffs(&mut payoffs, target);
                    run.advise(&payoffs, target, |payoff| payoff.damage)
                }));
            }
            let is_passed_by =
                !changes_dice && matches!(command, Command::TakeUpgrade { die: Some(_), .. });
            run.apply(if is_passed_by { Command::Leave } else { command }, None)?;
        }
    }
    Ok(times)
}

fn median<T>(samples: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut time = || {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    };
    let mut times: Vec<_> = (0..samples).map(|_| time()).collect();
    times.sort();
    times[samples / 2]
}

/// The usual way: for each hold, sum over every distinct outcome; for each roll, try every hold.
struct Enumeration {
    /// By number of dice: each distinct roll, with its chance.
    outcomes: Vec<HashMap<Counts, f64>>,
    payoffs: HashMap<Counts, f64>,
}

impl Enumeration {
    fn new(rules: &Rules) -> Self {
        let mut outcomes = vec![HashMap::from([([0; 6], 1.0)])];
        for dice in 0..usize::from(DICE) {
            let mut larger = HashMap::new();
            for (&roll, chance) in &outcomes[dice] {
                for face in 0..6 {
                    let mut roll: Counts = roll;
                    roll[face] += 1;
                    *larger.entry(roll).or_default() += chance / 6.0;
                }
            }
            outcomes.push(larger);
        }
        let payoff = |&roll: &Counts| {
            let faces =
                Face::ALL.into_iter().zip(roll).flat_map(|(face, count)| vec![face; count.into()]);
            (roll, rules.plain_hands(&faces.collect::<Vec<_>>(), false)[0].damage.as_f64())
        };
        let payoffs = outcomes[usize::from(DICE)].keys().map(payoff).collect();
        Self { outcomes, payoffs }
    }

    fn best(&self, roll: Counts) -> f64 {
        let holds = self.outcomes.iter().flat_map(HashMap::keys);
        let last: HashMap<_, _> =
            holds.map(|&hold| (hold, self.expected(hold, &self.payoffs))).collect();
        let best_of =
            |&roll: &Counts| (roll, holds_in(roll).map(|hold| last[&hold]).fold(0.0, f64::max));
        let before_last = self.payoffs.keys().map(best_of).collect();
        holds_in(roll).map(|hold| self.expected(hold, &before_last)).fold(0.0, f64::max)
    }

    fn expected(&self, hold: Counts, values: &HashMap<Counts, f64>) -> f64 {
        let outcomes = &self.outcomes[usize::from(DICE - hold.iter().sum::<u8>())];
        let value =
            |rolled: &Counts| values[&std::array::from_fn(|face| hold[face] + rolled[face])];
        outcomes.iter().map(|(rolled, chance)| chance * value(rolled)).sum()
    }
}

fn holds_in(roll: Counts) -> impl Iterator<Item = Counts> {
    let ways = roll.map(|count| usize::from(count) + 1);
    (0..ways.iter().product::<usize>()).map(move |mut number| {
        ways.map(|ways| {
            let held = number % ways;
            number /= ways;
            held as u8
        })
    })
}
