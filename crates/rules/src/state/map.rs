//! The branching map of one act.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{LANES, Room};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// Of the act, from 1.
    pub floor: u8,
    /// From 0.
    pub lane: u8,
    pub room: Room,
    /// A bit for each lane of the next floor that it leads to.
    pub(crate) exits: u8,
}

impl Node {
    pub(crate) fn leads_to(&self, other: &Self) -> bool {
        other.floor == self.floor + 1 && self.exits & (1 << other.lane) != 0
    }
}

/// A node is named by its position in `nodes`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Map {
    /// By floor, then by lane.
    pub nodes: Vec<Node>,
    /// The nodes entered so far.
    pub path: Vec<usize>,
}

impl Map {
    /// The nodes that `from` leads to; with `None`, those of the first floor.
    pub fn exits(&self, from: Option<usize>) -> impl Iterator<Item = usize> {
        let first = from.map_or(0, |node| node + 1);
        let (floor, lanes) =
            from.map_or((1, u8::MAX), |from| (self.nodes[from].floor + 1, self.nodes[from].exits));
        let near = (first..).zip(&self.nodes[first..]).take_while(move |(_, it)| it.floor <= floor);
        near.filter(move |(_, it)| it.floor == floor && lanes & (1 << it.lane) != 0)
            .map(|(node, _)| node)
    }

    /// The nodes that can be entered next.
    pub fn open(&self) -> impl Iterator<Item = usize> {
        self.exits(self.path.last().copied())
    }

    pub(crate) fn current(&self) -> Option<&Node> {
        self.path.last().map(|&node| &self.nodes[node])
    }

    /// A map of one room, already entered.
    pub(crate) fn single(floor: u8, room: Room) -> Arc<Self> {
        let node = Node { floor, lane: LANES / 2, room, exits: 0 };
        Arc::new(Self { nodes: vec![node], path: vec![0] })
    }
}
