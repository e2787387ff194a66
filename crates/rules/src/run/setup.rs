//! How a run or a duel begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Run;
use crate::content::{
    ACTS, Echo, FLOORS_PER_ACT, FLOORS_PER_CYCLE, OwnedRelic, Room, Rules, SkillError, Source,
};
use crate::play::Event;
use crate::state::{Build, Combat, Echoes, Fighter, Hero, Loot, Map, Stage, State, Tally};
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
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("There is no archetype `{id}`; there are {known}.")]
    UnknownArchetype { id: Id, known: String },
    #[error(transparent)]
    Skills(#[from] SkillError),
}

impl Setup {
    pub fn new(archetype: Id, seed: impl Into<String>) -> Self {
        Self { archetype, seed: seed.into(), skills: Vec::new(), echo: None, last_win: None }
    }
}

impl Run {
    pub fn start(
        rules: Arc<Rules>,
        setup: Setup,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Self, SetupError> {
        rules.check_skills_for(&setup.skills, u32::MAX)?;
        let mut run = Self::blank(Arc::clone(&rules), setup)?;
        let signature = OwnedRelic::new(rules.archetypes[run.hero().archetype].relic);
        let hooks: Vec<_> =
            run.hero().innate_hooks(&rules).chain(signature.hooks(&rules)).collect();
        run.state.hero.relics.push(signature);
        run.state.hero.gold = rules.game.starting_gold;
        run.engine(None).refresh_build();

        let mut engine = run.engine(events);
        engine.pick_up(hooks.into_iter());
        engine.begin_act(1);
        engine.offer_pending_loot();
        Ok(run)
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
    fn blank(rules: Arc<Rules>, setup: Setup) -> Result<Self, SetupError> {
        if !rules.archetypes.contains(setup.archetype) {
            let known: Vec<_> = rules.archetypes.iter().map(|it| it.id.as_str()).collect();
            return Err(SetupError::UnknownArchetype {
                id: setup.archetype,
                known: known.join(", "),
            });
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
            growth: Product::default(),
        };
        Ok(Self { rules, state: Box::new(state) })
    }
}
