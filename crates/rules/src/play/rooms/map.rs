//! Walks a few paths that never cross, then fills their rooms.

use enumset::EnumSet;

use crate::content::{FLOORS_PER_ACT, GameConfig, LANES, Room};
use crate::state::{Map, Node};
use crate::value::Rng;

const MIDDLE: u8 = LANES / 2;
/// Bounded, since the rules may leave no place for a kind of room.
const MOST_REFILLS: usize = 8;

/// For each floor and lane that a path visits, the lanes that it leads to.
type Grid = [[Option<u8>; LANES as usize]; FLOORS_PER_ACT as usize];

struct Planner<'a> {
    config: &'a GameConfig,
    /// By floor, with one to spare at each end.
    set_rooms: [Option<Room>; FLOORS_PER_ACT as usize + 2],
    rng: Rng,
}

pub(crate) fn generate_map(config: &GameConfig, act: u8, rng: Rng) -> Map {
    let mut planner = Planner { config, set_rooms: Default::default(), rng };
    for (&floor, &room) in &config.act(act).set_floors {
        planner.set_rooms[usize::from(floor)] = Some(room);
    }
    let grid = planner.walk_paths();
    let mut nodes = planner.fill_rooms(&grid);
    for _ in 0..MOST_REFILLS {
        if !planner.lacks_a_room(&nodes) {
            break;
        }
        nodes = planner.fill_rooms(&grid);
    }
    Map { nodes, path: Vec::new() }
}

impl Planner<'_> {
    fn fill_rooms(&mut self, grid: &Grid) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::with_capacity(grid.len() * usize::from(LANES));
        for (floor, lanes) in (1..).zip(grid) {
            for (lane, exits) in (0..).zip(lanes) {
                if let Some(exits) = *exits {
                    let node = Node { floor, lane, room: Room::Fight, exits };
                    let room = self.choose_room(&node, &nodes);
                    nodes.push(Node { room, ..node });
                }
            }
        }
        nodes
    }

    /// By chance alone, some acts would have no shop.
    fn lacks_a_room(&self, nodes: &[Node]) -> bool {
        let mut wanted = self.config.map.rooms.iter().filter(|odds| odds.weight > 0);
        wanted.any(|odds| nodes.iter().all(|node| node.room != odds.room))
    }

    fn set_room(&self, floor: u8) -> Option<Room> {
        self.set_rooms[usize::from(floor)]
    }

    /// A boss has a floor to itself, and so has a room between two bosses.
    fn is_single(&self, floor: u8) -> bool {
        let has_boss = |floor| self.set_room(floor).is_some_and(Room::is_bottleneck);
        has_boss(floor) || (has_boss(floor - 1) && has_boss(floor + 1))
    }

    fn walk_paths(&mut self) -> Grid {
        let mut grid = Grid::default();
        let first_lane = self.rng.below(LANES.into());
        for path in 0..u32::from(self.config.map.paths.get()) {
            // Steps of two lanes spread the entrances before any is used twice.
            let entrance = ((first_lane + 2 * path) % u32::from(LANES)) as u8;
            let mut lane = if self.is_single(1) { MIDDLE } else { entrance };
            for (floor, lanes) in (1..).zip(&mut grid) {
                let next = (floor < FLOORS_PER_ACT).then(|| self.next_lane(floor, lane, lanes));
                *lanes[usize::from(lane)].get_or_insert(0) |= next.map_or(0, |next| 1 << next);
                lane = next.unwrap_or(lane);
            }
        }
        grid
    }

    fn next_lane(&mut self, floor: u8, lane: u8, lanes: &[Option<u8>]) -> u8 {
        if self.is_single(floor + 1) {
            return MIDDLE;
        }
        let comes_back =
            |other: u8| lanes[usize::from(other)].is_some_and(|it| it & (1 << lane) != 0);
        let near = lane.saturating_sub(1)..LANES.min(lane + 2);
        let uncrossed = near.filter(|&other| other == lane || !comes_back(other));
        self.rng.pick(uncrossed).unwrap_or(lane)
    }

    fn choose_room(&mut self, node: &Node, earlier: &[Node]) -> Room {
        if let Some(room) = self.set_room(node.floor) {
            return room;
        }
        let nearby = earlier.iter().rev().take_while(|it| it.floor + 1 >= node.floor);
        let before = nearby.filter(|it| it.leads_to(node)).map(|it| it.room);
        let neighbours: EnumSet<Room> = before.chain(self.set_room(node.floor + 1)).collect();
        let rooms = self.config.map.rooms.iter().filter(|odds| {
            odds.from_floor <= node.floor && (odds.repeats || !neighbours.contains(odds.room))
        });
        let drawn = self.rng.weighted(rooms.map(|odds| (odds.room, odds.weight.into())));
        drawn.unwrap_or(Room::Fight)
    }
}
