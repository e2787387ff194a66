//! Which way to go: every path is valued with a rough account of HP and gold.

use bonecrown_rules::{Command, Map, Room, Run};

use super::{best, hp_share};

const FLOORS_AHEAD: u8 = 8;
/// A shop has little for a purse lighter than this.
const SHOPPING_GOLD: f64 = 70.0;
/// An elite's relic pays for itself over the acts to come.
const EARLY_ELITE_WORTH: f64 = 0.09;
/// Later ones take the Parries and consumables that the bosses call for.
const LATE_ELITE_WORTH: f64 = -0.1;

#[derive(Clone, Copy)]
struct PathState {
    hp_share: f64,
    gold: f64,
    rest_share: f64,
    elite_worth: f64,
}

pub(super) fn choose(run: &Run) -> Option<Command> {
    let state = PathState {
        hp_share: hp_share(run),
        gold: run.hero().gold.as_f64(),
        rest_share: run.hero().rest_healing().as_f64() / run.hero().body.max_hp.as_f64(),
        elite_worth: if run.act() == 1 { EARLY_ELITE_WORTH } else { LATE_ELITE_WORTH },
    };
    let map = run.map();
    let open: Vec<_> = map.open().collect();
    let node = match open[..] {
        [only] => only,
        _ => best(open.into_iter().map(|node| (node, walk(map, node, state, FLOORS_AHEAD))))?.0,
    };
    Some(Command::Enter { node })
}

/// The worth of the best path from `node`, on the scale of `sparring::strength`.
fn walk(map: &Map, node: usize, mut state: PathState, floors: u8) -> f64 {
    let gain = state.visit(map.nodes[node].room);
    let onward =
        map.exits(Some(node)).filter(|_| floors > 1).map(|next| walk(map, next, state, floors - 1));
    gain + onward.reduce(f64::max).unwrap_or(0.3 * state.hp_share + 0.0003 * state.gold)
}

impl PathState {
    fn visit(&mut self, room: Room) -> f64 {
        match room {
            Room::Fight => 0.01 + self.fight(0.05, 16.0),
            Room::Elite => self.elite_worth + self.fight(0.25, 35.0),
            Room::Boss | Room::Curse => self.fight(0.3, 60.0),
            Room::Rest if self.hp_share < 0.65 => {
                self.hp_share = (self.hp_share + self.rest_share).min(1.0);
                0.0
            }
            Room::Rest => 0.07,
            Room::Shop if self.gold >= SHOPPING_GOLD => {
                let spent = (0.85 * self.gold).min(300.0);
                self.gold -= spent;
                0.0008 * spent
            }
            Room::Treasure => 0.08,
            Room::Event => 0.025,
            _ => 0.0,
        }
    }

    /// The risk of the fight, which grows fast once it could take all the HP that is left.
    fn fight(&mut self, harm: f64, gold: f64) -> f64 {
        let danger = (1.0 - self.hp_share / (3.0 * harm)).max(0.0);
        self.hp_share = (self.hp_share - harm).max(0.0);
        self.gold += gold;
        -1.5 * danger * danger
    }
}
