//! The flood fill: from where a piece starts to everywhere that it can rest.

use super::lanes::Lanes;
use super::planes::{Planes, Shift, each_word};
use super::rows::{ALL, BITS, ROWS_PER_WORD, Rows};
use crate::bot::Placement;
use crate::engine::{Board, Facing, Kind, Piece, ROWS, Spin, spin};
use std::sync::LazyLock;

/// A kind's geometry as shifts and masks, all derived from the engine's.
struct Geometry {
    /// Brings each cell of the piece, other than the pivot, onto the pivot.
    cells: [Shift; 3],
    /// Where the piece clears the walls and floor: in the lowest word, and in the others.
    inside: [[u64; 4]; 2],
    /// Counter-clockwise and clockwise: each kick, and its reverse.
    kicks: [[(Shift, Shift); 5]; 2],
    /// For I, S and Z: takes south and west to the north and east that cover the same cells.
    twin: Option<Shift>,
    /// Brings each corner onto the pivot, the front two first.
    corners: [Shift; 4],
}

static GEOMETRY: LazyLock<[Geometry; 7]> = LazyLock::new(|| Kind::ALL.map(Geometry::of));

fn shift(offset_for: impl Fn(Facing) -> (i32, i32)) -> Shift {
    Shift::new(Facing::ALL.map(offset_for))
}

fn reverse((dx, dy): (i32, i32)) -> (i32, i32) {
    (-dx, -dy)
}

impl Geometry {
    fn of(kind: Kind) -> Geometry {
        let piece = |facing, x, y| Piece { kind, facing, x, y };
        let outer = |facing, n| {
            kind.cells(facing)
                .into_iter()
                .filter(|&c| c != (0, 0))
                .nth(n)
        };
        let inside = |word: i32, facing| {
            let fits =
                |&bit: &i32| !Board::default().hit(piece(facing, bit % 10, word * 6 + bit / 10));
            (0..BITS as i32)
                .filter(fits)
                .fold(0, |mask, bit| mask | 1 << bit)
        };
        let kick = |quarters: usize, n: usize| {
            let offset = |from: Facing| {
                let rotation = if quarters == 1 {
                    crate::engine::Rotation::Cw
                } else {
                    crate::engine::Rotation::Ccw
                };
                let (x, y) = crate::engine::kicks::pivot_shift(kind, from, rotation.turn(from));
                let tries: &[(i32, i32)] = crate::engine::RuleSet::STANDARD
                    .kicks
                    .tries(kind, from, rotation);
                let (dx, dy) = tries.get(n).copied().unwrap_or((0, 0));
                (x + dx, y + dy)
            };
            (shift(offset), shift(|from| reverse(offset(from))))
        };
        let to_twin = |facing: Facing| {
            let [from, to] = [facing, facing.turned(2)].map(|f| piece(f, 0, 0).footprint()[0]);
            (from.0 - to.0, from.1 - to.1)
        };
        Geometry {
            cells: [0, 1, 2].map(|n| shift(|f| reverse(outer(f, n).expect("three outer cells")))),
            inside: [0, 1].map(|word| Facing::ALL.map(|facing| inside(word, facing))),
            kicks: [3, 1].map(|quarters| std::array::from_fn(|n| kick(quarters, n))),
            twin: matches!(kind, Kind::I | Kind::S | Kind::Z).then(|| shift(to_twin)),
            corners: std::array::from_fn(|n| shift(|f| reverse(spin::corners(f)[n]))),
        }
    }
}

/// Whether the piece starts with room to take any facing and column above the stack.
#[inline(always)]
fn starts_in_the_open(rows: &Rows, start: Piece) -> bool {
    start.y >= rows.height + 3
}

/// Enough words for the stack and for a row above it where every facing is free.
#[inline(always)]
pub fn words_needed(rows: &Rows, start: Piece, spare_rows: i32) -> usize {
    // A piece that starts low may have to climb over the stack, by kicks of up to three rows.
    let open = starts_in_the_open(rows, start);
    let top = if open {
        rows.height
    } else {
        rows.height.max(start.y) + 3
    };
    let headroom = if start.kind == Kind::I { 3 } else { 2 };
    ((top + headroom + spare_rows) as usize).div_ceil(ROWS_PER_WORD)
}

/// One piece's search of one stack.
pub struct Flood<L, const N: usize> {
    kind: Kind,
    geometry: &'static Geometry,
    filled: Planes<L, N>,
    free: Planes<L, N>,
    /// The free positions with something under them.
    resting: Planes<L, N>,
    reached: Planes<L, N>,
}

impl<L: Lanes, const N: usize> Flood<L, N> {
    #[inline(always)]
    pub fn new(rows: &Rows, start: Piece) -> Self {
        let geometry = &GEOMETRY[start.kind as usize];
        let ceiling = ALL << (ROWS % ROWS_PER_WORD * 10) & ALL;
        let filled: Planes<L, N> = each_word!(i => {
            L::load([rows.words[i] | if i == ROWS / ROWS_PER_WORD { ceiling } else { 0 }; 4])
        });
        let [a, b, c] = &geometry.cells;
        let blocked = filled | filled.moved(a) | filled.moved(b) | filled.moved(c);
        let free = each_word!(i => L::load(geometry.inside[i.min(1)])).without(blocked);
        let reached = if starts_in_the_open(rows, start) && N * ROWS_PER_WORD < ROWS {
            free.under_open_sky()
        } else {
            Flood::only(start) & free
        };
        Flood {
            kind: start.kind,
            geometry,
            filled,
            free,
            resting: free.without(free.up()),
            reached,
        }
    }

    /// How many placements there are.
    #[inline(always)]
    pub fn count(mut self) -> u64 {
        self.spread(false);
        let mut total = 0;
        for word in self.landings().0 {
            for facing in word.store() {
                total += u64::from(facing.count_ones());
            }
        }
        total
    }

    /// Adds the placements to `found`.
    #[inline(always)]
    pub fn list(mut self, found: &mut Vec<Placement>) {
        let (cornered, front) = self.corners();
        self.spread(!cornered.is_empty());
        let landings = self.landings();
        if cornered.is_empty() {
            return self.emit(landings, Spin::None, found);
        }
        let (turned, by_fifth_kick) = self.turn(self.reached);
        let spun = cornered & turned;
        let full = spun & (front | by_fifth_kick);
        self.emit(landings.without(spun), Spin::None, found);
        self.emit(spun.without(full), Spin::Mini, found);
        self.emit(full, Spin::Full, found);
    }

    #[inline(always)]
    fn only(piece: Piece) -> Planes<L, N> {
        let (mut lanes, y) = ([0; 4], piece.y as usize);
        lanes[piece.facing as usize] = 1 << (y % ROWS_PER_WORD * 10 + piece.x as usize);
        each_word!(i => L::load(if i == y / ROWS_PER_WORD { lanes } else { [0; 4] }))
    }

    /// Slides, then turns, until nothing new is reached. Unless `everywhere` is asked for, it stops
    /// once every resting place is reached, which on most stacks is before any kick is tried.
    #[inline(always)]
    fn spread(&mut self, everywhere: bool) {
        let (mut unturned, mut fresh) = (self.reached, self.reached);
        loop {
            while !fresh.is_empty() {
                // Two steps for each test: a wrong guess at the branch costs more than a step.
                let near = fresh | (fresh.neighbours() & self.free);
                fresh = ((near | near.neighbours()) & self.free).without(self.reached);
                (self.reached, unturned) = (self.reached | fresh, unturned | fresh);
                if !everywhere && self.resting.without(self.reached).is_empty() {
                    return;
                }
            }
            fresh = self.turn(unturned).0.without(self.reached);
            if fresh.is_empty() {
                return;
            }
            (self.reached, unturned) = (self.reached | fresh, fresh);
        }
    }

    /// Where quarter turns take these positions, and which of those took the fifth kick.
    #[inline(always)]
    fn turn(&self, from: Planes<L, N>) -> (Planes<L, N>, Planes<L, N>) {
        let (mut all, mut by_fifth) = (Planes::empty(), Planes::empty());
        for clockwise in [false, true] {
            let free_after = self.free.turned(!clockwise);
            let (mut stuck, mut landed, mut latest) = (from, Planes::empty(), Planes::empty());
            for (kick, back) in &self.geometry.kicks[usize::from(clockwise)] {
                latest = stuck.moved(kick) & free_after;
                landed = landed | latest;
                stuck = stuck.without(free_after.moved(back));
            }
            all = all | landed.turned(clockwise);
            by_fifth = by_fifth | latest.turned(clockwise);
        }
        (all, by_fifth)
    }

    /// The resting places reached, each set of cells in one facing only.
    #[inline(always)]
    fn landings(&self) -> Planes<L, N> {
        let landed = self.resting & self.reached;
        let (all, facings) = match &self.geometry.twin {
            Some(twin) => (
                landed | landed.moved(twin).turned(true).turned(true),
                [!0, !0, 0, 0],
            ),
            None if self.kind == Kind::O => (landed, [!0, 0, 0, 0]),
            None => return landed,
        };
        all & Planes([L::load(facings); N])
    }

    /// Where a T would rest with three solid corners, and where the front two are solid.
    #[inline(always)]
    fn corners(&self) -> (Planes<L, N>, Planes<L, N>) {
        if self.kind != Kind::T {
            return (Planes::empty(), Planes::empty());
        }
        // What shifts in from outside the well is not open, so walls and floor count as solid.
        let open = Planes([L::load([ALL; 4]); N]).without(self.filled);
        let [a, b, c, d] = &self.geometry.corners;
        let (a, b, c, d) = (open.moved(a), open.moved(b), open.moved(c), open.moved(d));
        let two_open = (a & b) | (c & d) | ((a | b) & (c | d));
        (self.resting.without(two_open), self.resting.without(a | b))
    }

    #[inline(always)]
    fn emit(&self, positions: Planes<L, N>, spin: Spin, found: &mut Vec<Placement>) {
        for (word, lanes) in (0..).zip(positions.0) {
            for (facing, mut bits) in Facing::ALL.into_iter().zip(lanes.store()) {
                while bits != 0 {
                    let bit = bits.trailing_zeros() as i32;
                    let (x, y) = (bit % 10, word * ROWS_PER_WORD as i32 + bit / 10);
                    found.push(Placement {
                        piece: Piece {
                            kind: self.kind,
                            facing,
                            x,
                            y,
                        },
                        spin,
                    });
                    bits &= bits - 1;
                }
            }
        }
    }
}
