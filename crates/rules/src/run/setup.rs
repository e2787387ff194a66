//! How a run or a duel begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Run;
use crate::content::{
    ACTS, Echo, FLOORS_PER_ACT, FLOORS_PER_CYCLE, OwnedRelic, Room, Rules, SkillError, Source,
};
use crate::language::Text;
use crate::play::Event;
use crate::state::{Build, Combat, Echoes, Fighter, Hero, Loot, Map, Premise, Stage, State, Tally};
use crate::value::{Amount, HandLevels, Id, OwnDice, Product, Seed};

/// All that a run depends on, besides the rules and its commands.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub archetype: Id,
    /// Any text.
    pub seed: String,
    pub skills: Vec<Id>,
    /// The Curse of the standard run; with none, the Fallen Hero.
    pub echo: Option<Echo>,
    /// The Curse of Cycle 1; with none, the Endless default.
    pub last_win: Option<Echo>,
    #[serde(default, skip_serializing_if = "is_easiest")]
    pub difficulty: u8,
    /// It fixes all of the above but the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Id>,
    /// The deeds whose content can be offered; with `None`, all of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unlocks: Option<Vec<Id>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum SetupError {
    UnknownArchetype { id: Id, known: String },
    Skills(SkillError),
    UnknownDifficulty { level: u8, top: u8 },
    UnknownChallenge(Id),
    Sandbox(Text),
}

impl SetupError {
    pub fn text(&self) -> Text {
        match self.clone() {
            Self::UnknownArchetype { id, known } => text!("refusal-archetype-unknown", id, known),
            Self::Skills(error) => error.text(),
            Self::UnknownDifficulty { level, top } => {
                text!("refusal-difficulty-unknown", level, top)
            }
            Self::UnknownChallenge(id) => text!("refusal-challenge-unknown", id),
            Self::Sandbox(problem) => problem,
        }
    }
}

impl From<SkillError> for SetupError {
    fn from(error: SkillError) -> Self {
        Self::Skills(error)
    }
}

fn is_easiest(difficulty: &u8) -> bool {
    *difficulty == 0
}

impl Setup {
    pub fn new(archetype: Id, seed: impl Into<String>) -> Self {
        Self {
            archetype,
            seed: seed.into(),
            skills: Vec::new(),
            echo: None,
            last_win: None,
            difficulty: 0,
            challenge: None,
            unlocks: None,
        }
    }

    pub fn of_challenge(
        rules: &Rules,
        id: Id,
        seed: impl Into<String>,
    ) -> Result<Self, SetupError> {
        let challenge = rules.challenges.get(id).ok_or(SetupError::UnknownChallenge(id))?;
        Ok(Self {
            skills: challenge.skills.clone(),
            echo: challenge.echo.clone(),
            challenge: Some(id),
            ..Self::new(challenge.archetype, seed)
        })
    }
}

impl Run {
    pub fn start(
        rules: Arc<Rules>,
        setup: Setup,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Self, SetupError> {
        let setup = match setup.challenge {
            Some(id) => Setup::of_challenge(&rules, id, setup.seed)?,
            None => setup,
        };
        rules.check_skills_for(&setup.skills, u32::MAX)?;
        let challenge = setup.challenge.map(|id| &rules.challenges[id]);
        let mut run = Self::blank(Arc::clone(&rules), setup)?;

        let hero = &mut run.state.hero;
        hero.relics.push(OwnedRelic::new(rules.archetypes[hero.archetype].relic));
        if let Some(challenge) = challenge {
            hero.relics.extend(challenge.relics.iter().copied().map(OwnedRelic::new));
            hero.dice = challenge.dice();
        }
        let mut events = events;
        run.set_out(events.as_deref_mut());
        let mut engine = run.engine(events);
        if challenge.is_none() {
            engine.offer_boons();
        }
        engine.offer_pending_loot();
        Ok(run)
    }

    /// Takes up all that the player begins with, and lays out the first act.
    pub(super) fn set_out(&mut self, events: Option<&mut Vec<Event>>) {
        let rules = Arc::clone(&self.rules);
        let State { hero, premise, .. } = &mut *self.state;
        hero.gold = rules.game.starting_gold;
        let of_relics = hero.relics.iter().flat_map(|relic| relic.hooks(&rules));
        let hooks: Vec<_> =
            premise.hooks(&rules).chain(hero.innate_hooks(&rules)).chain(of_relics).collect();
        self.engine(None).refresh_build();

        let mut engine = self.engine(events);
        engine.pick_up(hooks.into_iter());
        engine.begin_act(1);
    }

    /// One fight of `build` against `echo`, at full HP. What the rules no longer know is left out.
    pub fn duel(
        rules: Arc<Rules>,
        seed: &str,
        build: &Build,
        echo: Echo,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Self, SetupError> {
        let setup = Setup {
            skills: rules.connected_skills(&build.skills),
            echo: Some(echo),
            ..Setup::new(build.archetype, seed)
        };
        let mut run = Self::blank(Arc::clone(&rules), setup)?;
        let state = &mut run.state;
        for (relic, &stacks) in build.relics.iter().zip(&build.stacks) {
            if rules.relics.contains(relic.id) {
                state.hero.relics.push(*relic);
                state.hero.body.set_stacks(relic.source(), stacks);
            }
        }
        state.hero.max_hp_change = build.max_hp_change;
        state.hero.levels = build.levels;
        state.hero.boon = build.boon.filter(|&id| rules.boons.contains(id));
        state.hero.dice = build.dice.clone();
        state.hero.dice.retain_materials(|id| rules.materials.contains(id));
        for (die, own) in state.hero.dice.iter() {
            if let Some(id) = own.material {
                state.hero.body.set_stacks(Source::of_die(id, die), build.charges_of_die(die));
            }
        }
        state.is_duel = true;
        (state.act, state.floor) = (ACTS, FLOORS_PER_CYCLE);
        state.map = Map::single(FLOORS_PER_ACT, Room::Curse);
        run.engine(None).refresh_build();
        run.engine(events).open_room(Room::Curse);
        Ok(run)
    }

    /// A player with no relic, HP or map yet.
    pub(super) fn blank(rules: Arc<Rules>, setup: Setup) -> Result<Self, SetupError> {
        if !rules.archetypes.contains(setup.archetype) {
            let known: Vec<_> = rules.archetypes.iter().map(|it| it.id.as_str()).collect();
            return Err(SetupError::UnknownArchetype {
                id: setup.archetype,
                known: known.join(", "),
            });
        }
        let (level, top) = (setup.difficulty, rules.top_difficulty());
        if level > top {
            return Err(SetupError::UnknownDifficulty { level, top });
        }
        let mut echoes =
            Echoes { stored: setup.echo, last_win: setup.last_win, ..Echoes::default() };
        echoes.fit(&rules);
        let hero = Hero {
            archetype: setup.archetype,
            skills: setup.skills,
            body: Fighter::new(Amount::ZERO, Arc::default()),
            gold: Amount::ZERO,
            parries: 0,
            relics: Vec::new(),
            consumables: Vec::new(),
            max_hp_change: 0,
            levels: HandLevels::default(),
            seniority: Vec::new(),
            dice: OwnDice::default(),
            boon: None,
        };
        let state = State {
            seed: Seed::from_text(&setup.seed),
            is_duel: false,
            cycle: 0,
            act: 1,
            floor: 0,
            has_won: false,
            cycles_cleared: 0,
            stage: Stage::Map,
            interrupted: None,
            ambush: None,
            hero,
            modifiers: Vec::new(),
            map: Arc::default(),
            combat: Combat::default(),
            loot: Loot::default(),
            tally: Tally::default(),
            echoes,
            recent_encounters: Vec::new(),
            seen_events: Vec::new(),
            effect_draws: 0,
            restocks: 0,
            premise: Premise {
                difficulty: setup.difficulty,
                challenge: setup.challenge,
                is_sandbox: false,
                unlocks: setup.unlocks.map(Into::into),
            },
            boon_offer: Vec::new(),
            growth: Product::default(),
        };
        Ok(Self { rules, state: Box::new(state) })
    }
}
