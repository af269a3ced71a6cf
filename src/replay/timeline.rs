//! The one way to change a game. Live play, files, seeking and undo all go through a timeline.
//!
//! A timeline is a list of timed commands and the arena they lead to. Any earlier moment is found
//! by playing forward from a keyframe. Undo cuts the list short, but in the file it is one more
//! entry, so that a file is only ever appended to.

use super::{Act, Entry, Header, MAX_BYTES};
use crate::engine::{
    Arena, Button, Command, Edit, Event, Gravity, LONGEST_GAME_MS, Lock, Ms, Seat,
};
use anyhow::{Result, ensure};
use std::fmt::Write;

/// A seek plays at most this many commands.
const STEPS_PER_KEYFRAME: usize = 256;
/// A recording stops this far short of the size limit, which leaves room for its last lines.
const SPARE_BYTES: usize = 1 << 20;

/// A command at a moment of game time.
#[derive(Clone, Debug)]
struct Step {
    ms: Ms,
    seat: Seat,
    command: Command,
}

/// The moment just after a lock or an edit. Several can fall within one millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its game time.
    pub ms: Ms,
    steps: usize,
    locks: [usize; 2],
}

/// What an undo took away.
#[derive(Clone, Debug)]
struct Undone {
    steps: Vec<Step>,
    ms: Ms,
}

/// A game with its whole past.
#[derive(Clone, Debug)]
pub struct Timeline {
    header: Header,
    arena: Arena,
    now: Ms,
    steps: Vec<Step>,
    /// The arena after every [`STEPS_PER_KEYFRAME`] steps, from none.
    keyframes: Vec<Arena>,
    /// The start, then one for each of the player's locks and edits.
    marks: Vec<Mark>,
    locks: [Vec<Lock>; 2],
    undone: Vec<Undone>,
    /// File time minus game time: what undo has taken back.
    skew: Ms,
    /// Off while old commands are played again, which must not be written or reported twice.
    recording: bool,
    unsaved: String,
    bytes_taken: usize,
    events: Vec<(Seat, Event)>,
}

impl Timeline {
    /// A new game, at the start of its countdown.
    pub fn new(header: Header) -> Timeline {
        let mut timeline = Timeline::unrecorded(header);
        timeline.advance_to(-Ms::from(timeline.header.setup.rules.countdown_ms));
        timeline.recording = true;
        timeline.unsaved = timeline.header.to_line() + "\n";
        timeline
    }

    pub(super) fn unrecorded(header: Header) -> Timeline {
        let arena = Arena::new(&header.setup);
        Timeline {
            header,
            keyframes: vec![arena.clone()],
            now: if arena.is_playing() {
                -LONGEST_GAME_MS
            } else {
                0
            },
            arena,
            steps: Vec::new(),
            marks: vec![Mark {
                ms: 0,
                steps: 0,
                locks: [0, 0],
            }],
            locks: Default::default(),
            undone: Vec::new(),
            skew: 0,
            recording: false,
            unsaved: String::new(),
            bytes_taken: 0,
            events: Vec::new(),
        }
    }

    /// Ends loading: what follows is appended to a file of `bytes` bytes.
    pub(super) fn record_from(&mut self, bytes: usize) {
        self.advance_to(0);
        (self.recording, self.bytes_taken) = (true, bytes);
    }

    /// Plays one entry of a file.
    pub(super) fn load(&mut self, Entry { ms, seat, act }: Entry) -> Result<()> {
        ensure!(
            seat < self.arena.games().len(),
            "this game has no second player"
        );
        self.advance_to(ms - self.skew);
        let is_tool = matches!(act, Act::Undo | Act::Redo | Act::Command(Command::Edit(_)));
        if is_tool && !self.header.setup.rules.tools {
            ensure!(
                !self.arena.is_playing(),
                "undo and edits are for practice games only"
            );
            return Ok(());
        }
        match act {
            Act::Command(command) => self.give(seat, command),
            Act::Undo => _ = self.undo_at(ms),
            Act::Redo => _ = self.redo_at(ms),
            Act::Check { lock, sum } => {
                let played = lock
                    .checked_sub(1)
                    .and_then(|index| self.locks[seat].get(index));
                let whose = if seat == 0 {
                    ""
                } else {
                    " of the second player"
                };
                let same = played.is_some_and(|played| played.checksum == sum);
                ensure!(
                    same,
                    "lock {lock}{whose} differs from its recorded checksum"
                );
            }
            Act::End => {}
        }
        Ok(())
    }

    /// How the game started.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The games at the present moment.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The present moment: negative in the countdown, and stopped once the game is over.
    pub fn now(&self) -> Ms {
        self.now
    }

    /// A seat's locks so far, without those that were undone.
    pub fn locks(&self, seat: Seat) -> &[Lock] {
        &self.locks[seat]
    }

    /// Whether there is a lock or an edit to take back.
    pub fn has_past(&self) -> bool {
        self.marks.len() > 1
    }

    /// The rounds that each seat has won in this match, counting this one.
    pub fn wins(&self) -> [u8; 2] {
        let before = self
            .header
            .rival
            .as_ref()
            .map_or([0, 0], |rival| rival.wins);
        [0, 1].map(|seat| before[seat].saturating_add((self.arena.winner() == Some(seat)).into()))
    }

    /// Runs the clock up to `ms` of game time.
    pub fn advance_to(&mut self, ms: Ms) {
        let ms = ms.min(LONGEST_GAME_MS - self.skew);
        if ms > self.now && self.arena.is_playing() {
            self.arena.advance_to(ms);
            self.now = if self.arena.is_playing() {
                ms
            } else {
                self.arena.player().ms()
            };
            self.absorb_events();
        }
        if self.recording && self.is_full() {
            self.give(0, Command::Finish);
        }
    }

    /// Gives a command to a seat at the present moment.
    pub fn give(&mut self, seat: Seat, command: Command) {
        if !self.arena.is_playing() {
            return;
        }
        let is_edit = matches!(command, Command::Edit(Edit::Board(_) | Edit::Queue(_)));
        self.write(self.now, seat, Act::Command(command.clone()));
        self.arena.advance_to(self.now);
        self.arena.apply(seat, &command);
        self.steps.push(Step {
            ms: self.now,
            seat,
            command,
        });
        self.absorb_events();
        if is_edit {
            self.mark(self.now);
        }
        if self.steps.len().is_multiple_of(STEPS_PER_KEYFRAME) {
            self.keyframes.push(self.arena.clone());
        }
    }

    /// Takes back the last lock or edit. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.use_tool(Act::Undo, Timeline::undo_at)
    }

    /// Takes back the last undo, unless a lock or edit has come since. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        self.use_tool(Act::Redo, Timeline::redo_at)
    }

    /// The games at a moment of game time, after every command of that millisecond.
    pub fn at(&self, ms: Ms) -> Arena {
        let ms = ms.min(self.now);
        self.replay(self.steps.partition_point(|step| step.ms <= ms), ms)
    }

    /// The games at a mark.
    pub fn at_mark(&self, mark: Mark) -> Arena {
        self.replay(mark.steps, mark.ms)
    }

    /// Where the player's turn began that ends in lock `index`, counted from 0.
    pub fn start_of_turn(&self, index: usize) -> Mark {
        self.marks[self.marks.partition_point(|mark| mark.locks[0] <= index) - 1]
    }

    /// What has happened in live play since the last call.
    pub fn take_events(&mut self) -> Vec<(Seat, Event)> {
        std::mem::take(&mut self.events)
    }

    /// The lines to append to the file since the last call. The first call includes the header.
    pub fn take_unsaved(&mut self) -> String {
        self.bytes_taken += self.unsaved.len();
        std::mem::take(&mut self.unsaved)
    }

    fn replay(&self, steps: usize, ms: Ms) -> Arena {
        let keyframe = steps / STEPS_PER_KEYFRAME;
        let mut arena = self.keyframes[keyframe].clone();
        for step in &self.steps[keyframe * STEPS_PER_KEYFRAME..steps] {
            arena.advance_to(step.ms);
            arena.apply(step.seat, &step.command);
        }
        arena.advance_to(ms);
        arena.take_events();
        arena
    }

    fn use_tool(&mut self, act: Act, tool: fn(&mut Timeline, Ms) -> bool) -> bool {
        if !self.header.setup.rules.tools || self.is_full() {
            return false;
        }
        self.recording = false;
        let done = tool(self, self.now + self.skew);
        self.recording = true;
        if done {
            self.write(self.now, 0, act);
        }
        done
    }

    fn undo_at(&mut self, file_ms: Ms) -> bool {
        if !self.has_past() {
            return false;
        }
        self.marks.pop();
        let (ms, had_gravity) = (self.now, self.has_gravity());
        let steps = self.rewind();
        self.undone.push(Undone { steps, ms });
        self.give(0, Command::Respawn);
        self.keep_gravity(had_gravity);
        self.skew = file_ms - self.now;
        true
    }

    fn redo_at(&mut self, file_ms: Ms) -> bool {
        let Some(Undone { steps, ms }) = self.undone.pop() else {
            return false;
        };
        // Set aside, because the lock that is played again would forget them.
        let (earlier, had_gravity) = (std::mem::take(&mut self.undone), self.has_gravity());
        self.rewind();
        self.skew = 0;
        for step in steps {
            self.advance_to(step.ms);
            self.give(step.seat, step.command);
        }
        self.advance_to(ms);
        self.keep_gravity(had_gravity);
        // Only if needed, or undoing and redoing over and over would pile up steps.
        if Button::ALL
            .iter()
            .any(|&button| self.arena.player().is_held(button))
        {
            self.give(0, Command::ReleaseAll);
        }
        (self.undone, self.skew) = (earlier, file_ms - self.now);
        true
    }

    fn has_gravity(&self) -> bool {
        self.arena.player().rules().gravity != Gravity::None
    }

    /// Gravity is a switch and not a move, so undo and redo leave it as the player set it.
    fn keep_gravity(&mut self, was_on: bool) {
        if self.has_gravity() != was_on {
            self.give(0, Command::Edit(Edit::Gravity(was_on)));
        }
    }

    /// Goes back to the last mark, and returns the steps that came after it.
    fn rewind(&mut self) -> Vec<Step> {
        let mark = self.marks[self.marks.len() - 1];
        (self.arena, self.now) = (self.at_mark(mark), mark.ms);
        self.keyframes.truncate(mark.steps / STEPS_PER_KEYFRAME + 1);
        self.locks
            .iter_mut()
            .zip(mark.locks)
            .for_each(|(locks, count)| locks.truncate(count));
        self.steps.split_off(mark.steps)
    }

    fn absorb_events(&mut self) {
        for (seat, event) in self.arena.take_events() {
            if let Event::Locked(lock) = &event {
                self.locks[seat].push(lock.clone());
                let check = Act::Check {
                    lock: self.locks[seat].len(),
                    sum: lock.checksum,
                };
                self.write(lock.ms, seat, check);
                if seat == 0 {
                    self.mark(lock.ms);
                }
            }
            if self.recording {
                if matches!(event, Event::Ended(_)) && seat == 0 {
                    self.write(self.now, 0, Act::End);
                }
                self.events.push((seat, event));
            }
        }
    }

    fn mark(&mut self, ms: Ms) {
        let locks = self.locks.each_ref().map(Vec::len);
        self.marks.push(Mark {
            ms,
            steps: self.steps.len(),
            locks,
        });
        self.undone.clear();
    }

    fn write(&mut self, ms: Ms, seat: Seat, act: Act) {
        if self.recording {
            _ = writeln!(
                self.unsaved,
                "{}",
                Entry {
                    ms: ms + self.skew,
                    seat,
                    act
                }
            );
        }
    }

    /// Whether the file has reached a limit past which it could not be read again.
    fn is_full(&self) -> bool {
        self.now + self.skew >= LONGEST_GAME_MS
            || self.bytes_taken + self.unsaved.len() >= MAX_BYTES - SPARE_BYTES
    }
}
