//! Looking ahead through the previews and hold.
//!
//! This is a beam search that widens for as long as it runs. Each depth keeps its candidates in a
//! heap, and each sweep expands the best one left at every depth. So there is an answer after the
//! first sweep, no work is thrown away, and the same number of nodes always gives the same answer.

use super::batch::BATCH;
use super::candidate::Candidate;
use super::evaluate::Positions;
use super::horizon::{DEATH, Horizon, Progress};
use super::movegen::{self, Generator, Kernel, Lanes, Rows};
use super::options::options_by;
use super::position::Position;
use super::situation::Situation;
use super::weights::{Feature, Weights};
use crate::engine::Placement;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The search stops at this many placements scored or positions expanded, which bounds its memory.
const MAX_NODES: usize = 2_000_000;
const MAX_EXPANDED: usize = 60_000;
/// [`Feature::Lingering`] counts in this many parts of a position's value.
const LINGERING_PARTS: i32 = 64;
/// A line worth less than this has lost the game, whatever it earned on the way.
const DOOMED: i32 = -DEATH * 4 / 5;

/// The best line found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The placement for now, then those that would follow. Never empty.
    pub line: Vec<Placement>,
    /// What the line is worth, in the units of the weights.
    pub value: i32,
}

impl Plan {
    /// Whether even this line loses the game.
    pub fn tops_out(&self) -> bool {
        self.value < DOOMED
    }
}

/// An expanded position.
struct Node {
    progress: Progress,
    came_by: Option<Candidate>,
}

/// A search in progress.
pub struct Search {
    horizon: Horizon,
    generator: Generator,
    nodes: Vec<Node>,
    /// For each depth.
    candidates: Vec<BinaryHeap<Candidate>>,
    /// The most banked on any way to a position, by its hash.
    seen: HashMap<u64, i32>,
    best: Option<Candidate>,
    scored: usize,
    /// The placements of the newest node.
    children: Vec<Placement>,
}

impl Search {
    /// Starts on every placement that the situation allows.
    pub fn new(situation: &Situation, weights: Weights) -> Search {
        let generator = Generator::new(&situation.set);
        let first = options_by(&generator, situation);
        Search::start(Horizon::new(situation, weights), generator, first, &[])
    }

    /// Starts on the given first placements only.
    pub fn among(situation: &Situation, weights: Weights, first: &[Placement]) -> Search {
        let generator = Generator::new(&situation.set);
        let horizon = Horizon::new(situation, weights);
        Search::start(horizon, generator, first.to_vec(), &[])
    }

    /// Starts on the first placement of a line, and tries the rest of that line before any other.
    pub fn along(situation: &Situation, weights: Weights, line: &[Placement]) -> Search {
        let generator = Generator::new(&situation.set);
        let first = line.iter().copied().take(1).collect();
        Search::start(Horizon::new(situation, weights), generator, first, line)
    }

    fn start(
        horizon: Horizon,
        generator: Generator,
        first: Vec<Placement>,
        line: &[Placement],
    ) -> Search {
        let root = Node {
            progress: Progress {
                position: horizon.root,
                banked: 0,
            },
            came_by: None,
        };
        let mut search = Search {
            candidates: vec![BinaryHeap::new(); horizon.queue.len()],
            horizon,
            generator,
            nodes: vec![root],
            seen: HashMap::new(),
            best: None,
            scored: 0,
            children: first,
        };
        search.score_children(0);
        search.follow(line);
        search.sweep();
        search
    }

    /// Searches until `nodes` placements have been scored in all. Returns whether it can go on.
    pub fn think(&mut self, nodes: usize) -> bool {
        let mut can_go_on = true;
        while can_go_on && self.scored < nodes {
            can_go_on = self.step();
        }
        can_go_on
    }

    /// Searches a little further, for some microseconds. Returns whether it can go on.
    pub fn step(&mut self) -> bool {
        if self.scored >= MAX_NODES || self.nodes.len() >= MAX_EXPANDED {
            return false;
        }
        self.sweep()
    }

    /// How many placements have been scored.
    pub fn nodes(&self) -> usize {
        self.scored
    }

    /// The best line so far, unless the piece cannot be placed at all.
    pub fn plan(&self) -> Option<Plan> {
        let value = self.best?.value;
        let mut line = Vec::new();
        let mut next = self.best;
        while let Some(candidate) = next {
            line.push(candidate.placement());
            next = self.nodes[candidate.parent()].came_by;
        }
        line.reverse();
        Some(Plan { line, value })
    }

    /// Expands each position of a line, for as long as its placements can be played.
    fn follow(&mut self, line: &[Placement]) {
        for (depth, &placement) in line.iter().enumerate().take(self.candidates.len()) {
            let newest = self.nodes.len() - 1;
            let is_next = |candidate: &&Candidate| {
                candidate.parent() == newest && candidate.placement().same_as(placement)
            };
            let Some(&candidate) = self.candidates[depth].iter().find(is_next) else {
                return;
            };
            let progress = self.progress_after(candidate, depth);
            self.list_children(&progress.position, depth + 1);
            let came_by = Some(candidate);
            self.nodes.push(Node { progress, came_by });
            self.score_children(depth + 1);
        }
    }

    /// Expands the best candidate at each depth. Returns whether there was any.
    fn sweep(&mut self) -> bool {
        let nodes_before = self.nodes.len();
        for depth in 1..self.horizon.queue.len() {
            if let Some(node) = self.next_unseen(depth - 1) {
                self.list_children(&node.progress.position, depth);
                self.nodes.push(node);
                self.score_children(depth);
            }
        }
        self.nodes.len() > nodes_before
    }

    /// Takes the best candidate that no other order of moves has already made for as much.
    fn next_unseen(&mut self, depth: usize) -> Option<Node> {
        loop {
            let candidate = self.candidates[depth].pop()?;
            let progress = self.progress_after(candidate, depth);
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            let hash = hasher.hash_one((progress.position, depth));
            let most = self.seen.entry(hash).or_insert(i32::MIN);
            if progress.banked > *most {
                *most = progress.banked;
                let came_by = Some(candidate);
                return Some(Node { progress, came_by });
            }
        }
    }

    fn progress_after(&self, candidate: Candidate, depth: usize) -> Progress {
        let parent = &self.nodes[candidate.parent()].progress;
        let mut progress = self.horizon.after(parent, candidate.placement(), depth);
        // A little of each position on the way counts, so that flaws are mended early.
        let promise = candidate.value - progress.banked;
        progress.banked += promise / LINGERING_PARTS * self.horizon.weights[Feature::Lingering];
        progress
    }

    fn list_children(&mut self, position: &Position, depth: usize) {
        self.children.clear();
        // If the piece that arrives is blocked, there is no chance to swap it.
        let Some(arriving) = self.horizon.start(position, self.horizon.queue[depth]) else {
            return;
        };
        let rows = Rows::from_columns(&position.columns);
        self.generator
            .placements(&rows, arriving, &mut self.children);
        if let Some(swap) = self.horizon.hand(position, depth).with_hold()
            && swap.kind != arriving.kind
            && let Some(start) = self.horizon.start(position, swap.kind)
        {
            self.generator.placements(&rows, start, &mut self.children);
        }
    }

    fn score_children(&mut self, depth: usize) {
        self.scored += self.children.len();
        movegen::run(ScoreChildren {
            search: self,
            depth,
        });
    }
}

/// Makes a candidate of each of the newest node's placements, a batch at a time.
struct ScoreChildren<'a> {
    search: &'a mut Search,
    depth: usize,
}

impl Kernel for ScoreChildren<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let ScoreChildren { search, depth } = self;
        let horizon = &search.horizon;
        let scoring = &horizon.situation.set.scoring;
        let turns_left = horizon.turns_after(depth);
        let parent = search.nodes.len() - 1;
        let before = &search.nodes[parent].progress;
        let mut best_value = search.best.map_or(i32::MIN, |best| best.value);

        let mut batch = Positions::default();
        let mut banked = [0; BATCH];
        let mut ending = [None; BATCH];
        for placements in search.children.chunks(BATCH) {
            for (lane, &placement) in placements.iter().enumerate() {
                let after = horizon.after(before, placement, depth);
                batch.set(lane, &after.position, scoring, &horizon.weights);
                banked[lane] = after.banked;
                ending[lane] = horizon.ending(&after.position, turns_left);
            }
            let values = batch.values(&horizon.weights);
            for (lane, &placement) in placements.iter().enumerate() {
                let value = banked[lane] + ending[lane].unwrap_or(values.lanes[lane]);
                let mut candidate = Candidate::new(value, parent, placement);
                if ending[lane].is_none() && turns_left > 0 {
                    search.candidates[depth].push(candidate);
                    // Until a longer line is found, this one is taken to die here.
                    candidate.value -= DEATH * (turns_left + 1);
                }
                if candidate.value > best_value {
                    best_value = candidate.value;
                    search.best = Some(candidate);
                }
            }
        }
    }
}
