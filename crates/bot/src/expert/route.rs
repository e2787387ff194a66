//! Which way to go: every path is valued with a rough account of HP and gold.

use bonecrown_rules::{Command, Encounter, Map, Rank, Room, Run};

use super::worth::temper_price;
use super::{Expert, best, hp_share};

const FLOORS_AHEAD: u8 = 8;
/// What each kind of fight takes of max HP, for a build whose bouts take `USUAL_BOUT_HARM`.
const COMMON_HARM: f64 = 0.06;
const ELITE_HARM: f64 = 0.22;
const BOSS_HARM: f64 = 0.35;
const USUAL_BOUT_HARM: f64 = 0.2;
/// Below this share of max HP, a rest site is expected to be spent on resting.
const IN_NEED_OF_REST: f64 = 0.75;
/// By act: of regaining a Parry that has been spent, which an elite would call for.
const PARRY_WORTH: [f64; 3] = [0.06, 0.08, 0.3];
/// Of entering a fight with no HP to spare.
const DANGER_COST: f64 = 3.0;
/// In tempers: a shop has little for a lighter purse, and cannot take a heavier one.
const LIGHT_PURSE: f64 = 0.8;
const HEAVY_PURSE: f64 = 5.0;

/// What each room adds, beside its risk.
#[derive(Clone, Copy)]
struct RoomWorths {
    fight: f64,
    elite: f64,
    event: f64,
    /// Of a rest site that is not needed for healing.
    camp: f64,
    /// Of a shop in which nothing is bought.
    shop: f64,
    /// Per temper that the gold spent in a shop would buy.
    spending: f64,
}

impl RoomWorths {
    fn of(run: &Run) -> Self {
        let (hero, act) = (run.hero(), usize::from(run.act() - 1));
        if hero.stats().upgrade_choices == 0 {
            return Self::with_fights(0.01, [0.16, 0.0, -0.25][act]);
        }
        if run.cycle() > 0 {
            // The build is at its caps and its slots are full, so a fight's loot adds little.
            return Self::with_fights(-0.01, [0.05, 0.02, -0.04][act]);
        }
        let lacks_parry = hero.parries < hero.stats().max_parries;
        let parry = if lacks_parry { PARRY_WORTH[act] } else { 0.0 };
        // Fitted to runs with random routes, in which 0.05 is about a point of wins. An early
        // relic pays for itself, while a late elite takes what the bosses call for. Gold piles up,
        // so a shop matters most for the consumables that it sells before the last bosses.
        Self {
            fight: 0.0,
            elite: [0.2, 0.04, -0.1][act] - parry,
            event: 0.03,
            camp: 0.07 + parry,
            shop: [-0.07, -0.03, 0.0][act],
            spending: 0.05,
        }
    }

    /// Where fights give little, so that shops and events are the way to grow.
    fn with_fights(fight: f64, elite: f64) -> Self {
        Self { fight, elite, event: 0.1, camp: 0.04, shop: 0.0, spending: 0.16 }
    }
}

/// What is the same on every path.
struct Prospect {
    rest_share: f64,
    worths: RoomWorths,
    /// What a common fight, an elite and a boss pay.
    bounties: [f64; 3],
    /// How much more than usual this build loses in a fight.
    frailty: f64,
    temper_price: f64,
}

#[derive(Clone, Copy)]
struct PathState<'a> {
    hp_share: f64,
    gold: f64,
    prospect: &'a Prospect,
}

impl Expert {
    pub(super) fn choose_route(&mut self, run: &Run) -> Option<Command> {
        let (map, hero) = (run.map(), run.hero());
        let open: Vec<_> = map.open().collect();
        if let [node] = open[..] {
            return Some(Command::Enter { node });
        }
        let prospect = &Prospect {
            rest_share: hero.rest_healing().as_f64() / hero.body.max_hp.as_f64(),
            worths: RoomWorths::of(run),
            bounties: [Rank::Common, Rank::Elite, Rank::Boss].map(|rank| mean_bounty(run, rank)),
            // A few bouts are only half believed.
            frailty: 0.5 + 0.5 * self.measurements.harm(run).max(0.0) / USUAL_BOUT_HARM,
            temper_price: temper_price(run),
        };
        let state = PathState { hp_share: hp_share(run), gold: hero.gold.as_f64(), prospect };
        let paths = open.into_iter().map(|node| (node, walk(map, node, state, FLOORS_AHEAD)));
        best(paths).map(|(node, _)| Command::Enter { node })
    }
}

fn mean_bounty(run: &Run, rank: Rank) -> f64 {
    let rules = run.rules();
    let bounty = |encounter: &Encounter| -> f64 {
        encounter.enemies.iter().map(|&id| rules.enemies[id].base.gold.as_f64()).sum()
    };
    let encounters = rules.encounters.iter().filter(|it| it.act == run.act() && it.rank == rank);
    encounters.clone().map(bounty).sum::<f64>() / encounters.count().max(1) as f64
}

/// The worth of the best path from `node`, on the scale of `sparring::strength`.
fn walk(map: &Map, node: usize, mut state: PathState, floors: u8) -> f64 {
    let gain = state.visit(map.nodes[node].room);
    let onward =
        map.exits(Some(node)).filter(|_| floors > 1).map(|next| walk(map, next, state, floors - 1));
    let unspent = 0.3 * state.prospect.worths.spending * state.gold / state.prospect.temper_price;
    gain + onward.reduce(f64::max).unwrap_or(0.3 * state.hp_share + unspent)
}

impl PathState<'_> {
    fn visit(&mut self, room: Room) -> f64 {
        let Prospect { rest_share, worths, temper_price, .. } = *self.prospect;
        let [fight_gold, elite_gold, boss_gold] = self.prospect.bounties;
        match room {
            Room::Fight => worths.fight + self.fight(COMMON_HARM, fight_gold),
            Room::Elite => worths.elite + self.fight(ELITE_HARM, elite_gold),
            Room::Boss | Room::Curse => self.fight(BOSS_HARM, boss_gold),
            Room::Rest if self.hp_share < IN_NEED_OF_REST => {
                self.hp_share = (self.hp_share + rest_share).min(1.0);
                0.0
            }
            Room::Rest => worths.camp,
            Room::Shop if self.gold >= LIGHT_PURSE * temper_price => {
                let spent = (0.85 * self.gold).min(HEAVY_PURSE * temper_price);
                self.gold -= spent;
                worths.shop + worths.spending * spent / temper_price
            }
            Room::Shop => worths.shop,
            Room::Treasure => 0.15,
            Room::Event => worths.event,
            _ => 0.0,
        }
    }

    /// The risk of the fight, which grows fast once it could take all the HP that is left.
    fn fight(&mut self, usual_harm: f64, gold: f64) -> f64 {
        let harm = usual_harm * self.prospect.frailty;
        let danger = (1.0 - self.hp_share / (3.0 * harm)).max(0.0);
        self.hp_share = (self.hp_share - harm).max(0.0);
        self.gold += gold;
        -DANGER_COST * danger * danger
    }
}
