//! What must hold at every step of seeded runs that are played at random.

mod commands;
mod everything;
mod payoffs;
mod previews;
mod twins;
mod wild_data;

use std::mem::discriminant;
use std::sync::{Arc, LazyLock};

use serde_json::json;

use super::scene::edit;
use crate::value::{Rng, Seed, Stream};
use crate::*;

/// Far more than a floor takes, so a run that needs more is stuck.
const MOST_COMMANDS_A_FLOOR: u32 = 1_000;
const LAST_CYCLE: u32 = 2;

/// The game's own content, with a player rich and tough enough to get far by playing at random.
fn sturdy_rules() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
        let mut files = DataFiles::default();
        edit(&mut files, "game_config.json", |config| {
            config["starting_gold"] = json!(1_000);
            config["base_stats"]["relic_slots"] = json!(12);
            config["base_stats"]["damage_dealt"] = json!(3);
            config["base_stats"]["damage_taken"] = json!(0.02);
        });
        Arc::new(Rules::load(&files).unwrap())
    });
    Arc::clone(&RULES)
}

/// The skills from the root to this one.
fn path_to(rules: &Rules, skill: Id) -> Vec<Id> {
    std::iter::successors(Some(skill), |&id| rules.skills[id].after.first().copied()).collect()
}

/// Entry `number` of a list that goes round and round.
fn nth<T>(items: impl Iterator<Item = T> + Clone, number: usize) -> T {
    items.cycle().nth(number).unwrap()
}

/// One run, and the random choices that play it.
struct Walk {
    run: Run,
    rng: Rng,
    commands_this_floor: u32,
}

impl Walk {
    /// Successive seeds are dealt every archetype, keystone, difficulty, relic and consumable in
    /// turn. One in four plays a challenge instead.
    fn new(rules: Arc<Rules>, seed: usize) -> Self {
        let keystone = nth(rules.skills.iter().filter(|skill| skill.keystone), seed);
        let mut setup = Setup::new(nth(rules.archetypes.iter(), seed).id, seed.to_string());
        setup.skills = path_to(&rules, keystone.id);
        setup.difficulty = nth(0..=rules.top_difficulty(), seed / 2);
        let challenge = rules.challenges.iter().cycle().nth(seed / 4);
        setup.challenge = challenge.filter(|_| seed % 4 == 3).map(|challenge| challenge.id);
        let mut run = Run::start(Arc::clone(&rules), setup, None).unwrap();
        let dealt = (run.hero().stats().relic_slots - run.hero().relics.len()).min(9);
        for number in seed * dealt..(seed + 1) * dealt {
            run.engine(None).gain_relic(nth(rules.relics.iter(), number).id, None);
        }
        let consumables = (seed * 3..(seed + 1) * 3).map(|it| nth(rules.consumables.iter(), it).id);
        run.state.hero.consumables = consumables.collect();
        let rng = Rng::new(Seed::from_text("walk"), Stream::Effect, [seed as u32]);
        Self { run, rng, commands_this_floor: 0 }
    }

    /// A kind of command, then one of that kind, so that rerolls do not crowd out the rest. It
    /// goes on into Endless, up to `LAST_CYCLE`. `None` once the run is over.
    fn choose(&mut self) -> Option<Command> {
        let mut legal = self.run.legal();
        assert_eq!(legal.is_empty(), self.run.ending().is_some(), "at {:?}", self.run.stage());
        if self.run.cycle() >= LAST_CYCLE && legal.contains(&Command::EndRun) {
            return Some(Command::EndRun);
        }
        if let Some(command) = self.rare_move() {
            return Some(command);
        }
        let may_discard = self.rng.below(20) == 0;
        let may_sell = self.rng.below(3) == 0;
        legal.retain(|command| match command {
            Command::ClaimVictory | Command::EndRun => false,
            Command::DiscardConsumable { .. } => may_discard,
            Command::SellRelic { .. } => may_sell,
            _ => true,
        });
        let mut kinds: Vec<_> = legal.iter().map(discriminant).collect();
        kinds.dedup();
        let kind = self.rng.pick(kinds.into_iter())?;
        self.rng.pick(legal.iter().copied().filter(|command| discriminant(command) == kind))
    }

    /// The list of legal commands has no `move_relic`, so one is tried now and then.
    fn rare_move(&mut self) -> Option<Command> {
        let slots = 0..self.run.hero().relics.len();
        let (from, to) = (self.rng.pick(slots.clone())?, self.rng.pick(slots)?);
        let command = Command::MoveRelic { from, to };
        (self.rng.below(10) == 0 && self.run.check(command).is_ok()).then_some(command)
    }

    fn send(&mut self, command: Command) -> Vec<Event> {
        let (floor, mut events) = (self.run.floor(), Vec::new());
        assert_eq!(self.run.apply(command, Some(&mut events)), Ok(()), "{command:?}");
        let commands = if self.run.floor() == floor { self.commands_this_floor + 1 } else { 0 };
        assert!(commands < MOST_COMMANDS_A_FLOOR, "stuck at {:?}", self.run.stage());
        self.commands_this_floor = commands;
        events
    }
}

fn saved(run: &Run) -> String {
    serde_json::to_string(&run.save()).unwrap()
}
