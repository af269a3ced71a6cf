//! Looking ahead through the previews and hold.
//!
//! This is a beam search that widens for as long as it runs. Each depth keeps its candidates in a
//! heap, and each sweep expands the best one left at every depth. So there is an answer after the
//! first sweep, no work is thrown away, and the same number of nodes always gives the same answer.

use super::batch::BATCH;
use super::evaluate::{Position, Positions};
use super::movegen::{self, Job, Lanes, Rows};
use super::{Feature, Placement, Situation, Weights};
use crate::engine::{Facing, Kind, Piece, Spawn, Spin};
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The search stops at this many placements scored or positions expanded, which bounds its memory.
const MAX_NODES: usize = 2_000_000;
const MAX_EXPANDED: usize = 60_000;
/// Pieces further ahead than this are ignored.
const MAX_DEPTH: usize = 10;
/// What each piece of the queue that a line does not live to place costs it.
const DEATH: i32 = 50_000;

/// The best line found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The placement for now, then those that would follow. Never empty.
    pub line: Vec<Placement>,
    /// What the line is worth, in the units of the weights.
    pub value: i32,
}

/// A placement that has been scored but not expanded. There are millions, so it is kept small.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    value: i32,
    parent: u32,
    packed: [u8; 4],
}

impl Candidate {
    fn new(value: i32, parent: usize, Placement { piece, spin }: Placement) -> Candidate {
        let Piece { kind, facing, x, y } = piece;
        let packed = [kind as u8, facing as u8 * 3 + spin as u8, x as u8, y as u8];
        Candidate {
            value,
            parent: parent as u32,
            packed,
        }
    }

    fn placement(self) -> Placement {
        let [kind, turn, x, y] = self.packed.map(usize::from);
        let (kind, facing) = (Kind::ALL[kind], Facing::ALL[turn / 3]);
        let spin = [Spin::None, Spin::Mini, Spin::Full][turn % 3];
        Placement {
            piece: Piece {
                kind,
                facing,
                x: x as i32,
                y: y as i32,
            },
            spin,
        }
    }
}

/// An expanded position.
struct Node {
    position: Position,
    /// The value earned on the way here.
    banked: i32,
    came_by: Option<Candidate>,
}

/// A search in progress.
pub struct Search {
    weights: Weights,
    spawn: Spawn,
    ready: u32,
    /// The piece that arrives at each depth.
    queue: Vec<Kind>,
    nodes: Vec<Node>,
    candidates: Vec<BinaryHeap<Candidate>>,
    /// The most banked on any way to a position, by its hash.
    seen: HashMap<u64, i32>,
    best: Option<Candidate>,
    scored: usize,
    scratch: Vec<Placement>,
}

impl Search {
    /// Starts on every placement that the situation allows.
    pub fn new(situation: &Situation, weights: Weights) -> Search {
        Search::among(situation, weights, &options(situation))
    }

    /// Starts on the given first placements only.
    pub fn among(situation: &Situation, weights: Weights, first: &[Placement]) -> Search {
        let mut position = Position::of(situation);
        let mut queue = [&[situation.piece.kind], &situation.previews[..]].concat();
        if situation.has_hold && situation.hold.is_none() && queue.len() > 1 {
            // With nothing held, the piece in play and the next are a choice just the same.
            position.spare = Some(queue.remove(0));
        }
        queue.truncate(
            situation
                .turns_left
                .unwrap_or(MAX_DEPTH)
                .clamp(1, MAX_DEPTH),
        );
        let mut search = Search {
            weights,
            spawn: situation.spawn,
            ready: situation.ready,
            candidates: vec![BinaryHeap::new(); queue.len()],
            queue,
            nodes: vec![Node {
                position,
                banked: 0,
                came_by: None,
            }],
            seen: HashMap::new(),
            best: None,
            scored: 0,
            scratch: first.to_vec(),
        };
        movegen::run(Score {
            search: &mut search,
            depth: 0,
        });
        search.sweep();
        search
    }

    /// Searches until `nodes` placements have been scored in all. Returns whether it can go on.
    pub fn think(&mut self, nodes: usize) -> bool {
        while self.scored < nodes {
            if self.scored >= MAX_NODES || self.nodes.len() >= MAX_EXPANDED || !self.sweep() {
                return false;
            }
        }
        true
    }

    /// How many placements have been scored.
    pub fn nodes(&self) -> usize {
        self.scored
    }

    /// The best line so far, unless the piece cannot be placed at all.
    pub fn plan(&self) -> Option<Plan> {
        let way = std::iter::successors(self.best, |last| self.nodes[last.parent as usize].came_by);
        let mut line: Vec<Placement> = way.map(Candidate::placement).collect();
        line.reverse();
        Some(Plan {
            line,
            value: self.best?.value,
        })
    }

    /// Expands the best candidate at each depth. Returns whether there was any.
    fn sweep(&mut self) -> bool {
        let mut expanded = false;
        for depth in 1..self.queue.len() {
            if let Some(node) = self.next_unseen(depth - 1) {
                self.list_placements(&node.position, depth);
                self.nodes.push(node);
                movegen::run(Score {
                    search: self,
                    depth,
                });
                expanded = true;
            }
        }
        expanded
    }

    /// Takes the best candidate that no other order of moves has already made for as much.
    fn next_unseen(&mut self, depth: usize) -> Option<Node> {
        loop {
            let candidate = self.candidates[depth].pop()?;
            let parent = &self.nodes[candidate.parent as usize];
            let (position, earned) = self.after(parent, candidate.placement(), depth);
            let lingering = (candidate.value - earned) / 64 * self.weights[Feature::Lingering];
            let banked = earned + lingering;
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((position, depth));
            let most = self.seen.entry(hash).or_insert(i32::MIN);
            if banked > *most {
                *most = banked;
                return Some(Node {
                    position,
                    banked,
                    came_by: Some(candidate),
                });
            }
        }
    }

    fn list_placements(&mut self, position: &Position, depth: usize) {
        self.scratch.clear();
        // If the piece that arrives is blocked, there is no chance to swap it.
        let Some(arriving) = self.start(position, self.queue[depth]) else {
            return;
        };
        let spare = position.spare.filter(|&kind| kind != arriving.kind);
        let rows = Rows::from_columns(&position.columns);
        for start in [
            Some(arriving),
            spare.and_then(|kind| self.start(position, kind)),
        ] {
            start.inspect(|&start| movegen::placements(&rows, start, &mut self.scratch));
        }
    }

    /// Where a piece would appear, measured from the floor as it was before garbage rose.
    #[inline(always)]
    fn start(&self, position: &Position, kind: Kind) -> Option<Piece> {
        let lowered = |piece: Piece| piece.moved(0, -position.risen);
        let hit = |piece: Piece| piece.y < position.risen || position.columns.hit(lowered(piece));
        Some(self.spawn.place_by(hit, kind, None))
            .filter(|&start| !hit(start))
            .map(lowered)
    }

    /// The position after a placement, and all that has been earned up to it.
    #[inline(always)]
    fn after(&self, node: &Node, placement: Placement, depth: usize) -> (Position, i32) {
        let mut position = node.position;
        if placement.piece.kind != self.queue[depth] {
            position.spare = Some(self.queue[depth]);
        }
        let outcome = position.play(placement, if depth == 0 { self.ready } else { u32::MAX });
        (
            position,
            node.banked + outcome.reward(&self.weights, self.turns_after(depth)),
        )
    }

    /// The value of a position in which the game is over: the goal is reached, or the way is blocked.
    #[inline(always)]
    fn ending(&self, position: &Position, turns_left: i32) -> Option<i32> {
        if position.rows_left == Some(0) {
            return Some(self.weights[Feature::Spared] * turns_left);
        }
        // The piece after the last is unknown; a T stands in for it.
        let near_the_top = turns_left == 0 && position.columns.height() + position.risen > 18;
        (near_the_top && self.start(position, Kind::T).is_none()).then_some(-DEATH)
    }

    fn turns_after(&self, depth: usize) -> i32 {
        (self.queue.len() - 1 - depth) as i32
    }
}

/// Scores the placements in `scratch` as children of the newest node.
struct Score<'a> {
    search: &'a mut Search,
    depth: usize,
}

impl Job for Score<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Score { search, depth } = self;
        let (parent, turns_left) = (search.nodes.len() - 1, search.turns_after(depth));
        let (mut batch, mut earned, mut ending) = (Positions::default(), [0; BATCH], [None; BATCH]);
        let mut best_value = search.best.map_or(i32::MIN, |best| best.value);
        for placements in search.scratch.chunks(BATCH) {
            for (lane, &placement) in placements.iter().enumerate() {
                let position;
                (position, earned[lane]) = search.after(&search.nodes[parent], placement, depth);
                batch.set(lane, &position, &search.weights);
                ending[lane] = search.ending(&position, turns_left);
            }
            let values = batch.values(&search.weights);
            for (lane, &placement) in placements.iter().enumerate() {
                let value = earned[lane] + ending[lane].unwrap_or(values.0[lane]);
                let mut candidate = Candidate::new(value, parent, placement);
                if ending[lane].is_none() && turns_left > 0 {
                    search.candidates[depth].push(candidate);
                    // Until a longer line is found, this one is taken to die here.
                    candidate.value -= DEATH * (turns_left + 1);
                }
                if candidate.value > best_value {
                    (search.best, best_value) = (Some(candidate), candidate.value);
                }
            }
        }
        search.scored += search.scratch.len();
    }
}

/// Every placement for this turn, with and without hold.
pub fn options(situation: &Situation) -> Vec<Placement> {
    let (rows, mut found) = (Rows::of(&situation.board), Vec::new());
    let swap = situation
        .swap()
        .filter(|&kind| kind != situation.piece.kind);
    let kinds = [Some(situation.piece.kind), swap].into_iter().flatten();
    for start in kinds.filter_map(|kind| situation.start_of(kind)) {
        movegen::placements(&rows, start, &mut found);
    }
    found
}
