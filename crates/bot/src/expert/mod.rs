//! The bot that balance is measured with. It names no content: it values each choice by
//! trying it in a rehearsal.

mod arranging;
mod boons;
mod bout;
mod chasing;
mod choices;
mod dice;
mod endless;
mod items;
pub(crate) mod late_game;
mod outlook;
mod route;
mod shopping;
pub(crate) mod sparring;
mod turn;
pub(crate) mod worth;

use bonecrown_rules::{Command, Payoffs, Run, Stage};
use enumset::EnumSet;

use crate::{Recipe, Talent, greedy, hp_share};
use sparring::Measurements;

/// Its fields beyond the settings only save work: it would choose the same without them.
pub(crate) struct Expert {
    pub(crate) goes_endless: bool,
    pub(crate) lacks: EnumSet<Talent>,
    pub(crate) recipe: Option<Recipe>,
    pub(crate) payoffs: Payoffs,
    /// For a turn outside any fight.
    carving_payoffs: Payoffs,
    measurements: Measurements,
}

impl Expert {
    pub(crate) fn new() -> Self {
        Self {
            goes_endless: false,
            lacks: EnumSet::new(),
            recipe: None,
            payoffs: Payoffs::rough(),
            carving_payoffs: Payoffs::rough(),
            measurements: Measurements::default(),
        }
    }

    pub(crate) fn choose(&mut self, run: &Run) -> Option<Command> {
        let talent = match run.stage() {
            Stage::Combat => return self.take_turn(run),
            Stage::Map if run.boon_offer().is_empty() => Talent::Routes,
            Stage::FirstModifier(_) | Stage::CycleComplete(_) => Talent::Modifiers,
            _ => Talent::Choices,
        };
        match talent {
            Talent::Routes if !self.has(talent) => {
                self.prepare(run).or_else(|| greedy::choose(run))
            }
            _ if !self.has(talent) => greedy::choose(run),
            Talent::Routes => self.prepare(run).or_else(|| self.choose_route(run)),
            _ if *run.stage() == Stage::Map => self.choose_boon(run),
            _ => self.make_choice(run),
        }
    }

    /// What there is to do on the map before the next room.
    fn prepare(&mut self, run: &Run) -> Option<Command> {
        self.use_on_the_road(run).or_else(|| self.arrange_relics(run))
    }

    fn has(&self, talent: Talent) -> bool {
        !self.lacks.contains(talent)
    }
}

/// The seed of a rehearsal, from what any player can see.
fn rehearsal_seed(run: &Run, sample: u32) -> u64 {
    let place = [run.cycle(), run.floor().into(), run.combat().turn, sample];
    place.into_iter().fold(0, |seed, part| (seed << 16) | u64::from(part & 0xFFFF))
}

/// The item with the highest value; of equals, the first.
fn best<T>(valued: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    valued.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
