//! What single pieces of the shipped content do. They compare, so that tuning breaks none.

mod consumables;
mod enemies;
mod events;
mod knacks;
mod own_relics;
mod relics;
mod starts;

use std::sync::{Arc, LazyLock};

use serde_json::json;

use crate::tests::scene::*;
use crate::*;

const PAIR: &str = "4 4 1 2 6";
const STRAIGHT: &str = "1 2 3 4 5";
const HOUSE: &str = "3 3 3 5 5";
const FIVE: &str = "4 4 4 4 4";
const FOE: Side = Side::Enemy(0);

/// The shipped rules with the dummy, and no element by chance.
fn shipped() -> Arc<Rules> {
    static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
        let mut files = DataFiles::default();
        add_dummy(&mut files);
        edit(&mut files, "game_config.json", |it| it["base_stats"]["element_chance"] = json!(0));
        Arc::new(Rules::load(&files).unwrap())
    });
    Arc::clone(&RULES)
}

fn playing(archetype: &str) -> Scene {
    Scene::of(shipped(), archetype, 0)
}

/// On the map, as the archetype that the relic is offered to.
fn holder_of(relic: &str) -> Scene {
    let archetype = shipped().relics[id(relic)].archetype;
    playing(archetype.as_ref().map_or("wanderer", Id::as_str))
}

fn holding(relic: &str) -> Scene {
    holder_of(relic).relic(relic).spar()
}

/// The share by which a relic raises the strongest hand, in a fight that `arrange` has set.
fn gain_after(relic: &str, arrange: impl Fn(&mut Scene) -> &mut Scene) -> f64 {
    let [with, without] =
        [holding(relic), holder_of(relic).spar()].map(|mut scene| arrange(&mut scene).damage());
    with / without - 1.0
}

fn gain(relic: &str, dice: &str) -> f64 {
    gain_after(relic, |scene| scene.dice(dice))
}

/// The relic adds more to these dice once `arrange` has been done than on a first roll.
#[track_caller]
fn assert_pays_after(relic: &str, dice: &str, arrange: impl Fn(&mut Scene) -> &mut Scene) {
    let (before, after) = (gain(relic, dice), gain_after(relic, |it| arrange(it).dice(dice)));
    assert!(after > before, "{relic} adds {before} before and {after} after");
}

impl Scene {
    fn damage(&self) -> f64 {
        self.run.strongest(0).unwrap().damage.as_f64()
    }

    fn charges(&self) -> u64 {
        self.run.hero().knack_charges().get()
    }

    fn charged(&mut self, charges: u64) -> &mut Self {
        let hero = &mut self.run.state.hero;
        hero.body.set_stacks(hero.knack_source(), charges.into());
        self
    }

    fn out_of_rerolls(&mut self) -> &mut Self {
        self.run.state.combat.throw.rerolls_left = 0;
        self
    }

    /// Gives any archetype all that its knack needs, and uses it.
    fn show_knack(&mut self) -> &mut Self {
        self.charged(3).out_of_rerolls().dice("6f 2 3 4 4").run.state.hero.body.block =
            20_u64.into();
        let needs = self.run.readiness_of(Tool::Knack).unwrap();
        self.use_knack(needs.die.then_some(0))
    }

    fn gained(&self, who: Side, status: Status) -> bool {
        !self.status_raised_to(who, status).is_zero()
    }

    fn has_event(&self, kind: &str) -> bool {
        self.events.iter().any(|event| json!(event)["type"] == kind)
    }

    fn element_of(&self, die: usize) -> Option<Element> {
        self.run.combat().throw.pool.get(die).unwrap().element
    }

    /// Wins the fight, and begins another.
    fn next_fight(&mut self) -> &mut Self {
        self.win().act(|engine| engine.begin_fight_with(Rank::Common, &[id(DUMMY)]))
    }
}
