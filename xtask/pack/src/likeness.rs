//! Orders pieces of code so that each follows those that it has most in common with.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

/// A run of this many bytes is worth a compressor's while.
const RUN_BYTES: usize = 8;
/// A little less than gzip looks back.
const WINDOW_BYTES: usize = 24_000;
/// A run that more pieces have is nearly always in the window, and so decides nothing.
const MOST_HOLDERS: usize = 150;
/// Keeps a tiny piece from counting as a perfect match.
const SIZE_ALLOWANCE: usize = 100;

/// The runs of bytes that a few pieces share.
struct SharedRuns {
    /// By run.
    holders: Vec<Vec<usize>>,
    /// By piece.
    runs: Vec<Vec<usize>>,
}

impl SharedRuns {
    fn of(pieces: &[&[u8]]) -> Self {
        let mut by_bytes = HashMap::<u64, Vec<usize>>::new();
        for (piece, bytes) in pieces.iter().enumerate() {
            for &run in bytes.array_windows::<RUN_BYTES>() {
                let holders = by_bytes.entry(u64::from_le_bytes(run)).or_default();
                if holders.last() != Some(&piece) {
                    holders.push(piece);
                }
            }
        }

        let is_telling = |holders: &Vec<usize>| (2..=MOST_HOLDERS).contains(&holders.len());
        let holders: Vec<_> = by_bytes.into_values().filter(is_telling).collect();
        let mut runs = vec![Vec::new(); pieces.len()];
        for (run, holders) in holders.iter().enumerate() {
            holders.iter().for_each(|&piece| runs[piece].push(run));
        }
        Self { holders, runs }
    }
}

/// The pieces that were placed last, and how much of each waiting piece they have.
struct Window {
    shared: SharedRuns,
    /// By run: how many pieces in the window have it.
    copies: Vec<usize>,
    /// By piece: how many of its runs are in the window.
    found: Vec<usize>,
}

impl Window {
    /// Returns the pieces whose count has changed.
    fn shift(&mut self, piece: usize, is_entering: bool) -> Vec<usize> {
        let step = if is_entering { 1 } else { -1 };
        let mut changed = Vec::new();
        for &run in &self.shared.runs[piece] {
            self.copies[run] = self.copies[run].strict_add_signed(step);
            if self.copies[run] == usize::from(is_entering) {
                for &holder in &self.shared.holders[run] {
                    self.found[holder] = self.found[holder].strict_add_signed(step);
                    changed.push(holder);
                }
            }
        }
        changed
    }
}

/// The positions of the pieces, in their new order. Where none is alike, the old order goes on.
pub(crate) fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let shared = SharedRuns::of(pieces);
    let (copies, found) = (vec![0; shared.holders.len()], vec![0; pieces.len()]);
    let mut window = Window { shared, copies, found };
    let likeness = |window: &Window, piece: usize| {
        1000 * window.found[piece] / (pieces[piece].len() + SIZE_ALLOWANCE)
    };

    let (mut order, mut is_placed) = (Vec::new(), vec![false; pieces.len()]);
    let (mut recent, mut recent_bytes) = (VecDeque::new(), 0);
    // A piece is queued again whenever its likeness changes, so some entries are out of date.
    let mut queue: BinaryHeap<_> = (0..pieces.len()).map(|piece| (0, Reverse(piece))).collect();
    while let Some((queued_at, Reverse(piece))) = queue.pop() {
        if is_placed[piece] || queued_at != likeness(&window, piece) {
            continue;
        }
        is_placed[piece] = true;
        order.push(piece);
        recent.push_back(piece);
        recent_bytes += pieces[piece].len();

        let mut changed = window.shift(piece, true);
        while let Some(oldest) = recent.pop_front_if(|_| recent_bytes > WINDOW_BYTES) {
            recent_bytes -= pieces[oldest].len();
            changed.extend(window.shift(oldest, false));
        }
        changed.retain(|&other| !is_placed[other]);
        changed.sort_unstable();
        changed.dedup();
        queue.extend(changed.into_iter().map(|other| (likeness(&window, other), Reverse(other))));
    }
    order
}
