//! What the lessons say. Between them they define the words that the game uses.

use super::english::counted;
use super::language::Say;
use crate::training::{Aim, Lesson};

impl Say for Lesson {
    fn english(&self) -> String {
        match self {
            Lesson::Moving => "Moving and dropping",
            Lesson::Turning => "Turning",
            Lesson::Hold => "Hold",
            Lesson::FlatStack => "A flat stack",
            Lesson::Quad => "The quad",
            Lesson::Slides => "Slides",
            Lesson::Finesse => "Finesse",
            Lesson::Digging => "Digging",
            Lesson::Tucks => "Tucks",
            Lesson::Kicks => "Kicks",
            Lesson::SpinSingle => "Spin single",
            Lesson::SpinDouble => "Spin double",
            Lesson::SpinTriple => "Spin triple",
            Lesson::BackToBack => "Back-to-back",
            Lesson::Combos => "Combos",
            Lesson::FourWide => "The four-wide",
            Lesson::Attack => "Attack",
            Lesson::Cancelling => "Cancelling",
            Lesson::PerfectClear => "The perfect clear",
        }
        .into()
    }
}

/// What a lesson teaches.
#[derive(Clone, Copy, Debug)]
pub struct Teaching(pub Lesson);

impl Say for Teaching {
    fn english(&self) -> String {
        let &Teaching(lesson) = self;
        match lesson {
            Lesson::Moving => {
                "Pieces fall into the well. The faint ghost shows where one will land, and a drop \
                 locks it there. A full row clears."
            }
            Lesson::Turning => {
                "A piece turns either way, and is named after the letter that it looks like. \
                 Clearing one, two or three rows at once is a single, a double or a triple."
            }
            Lesson::Hold => {
                "Hold puts a piece aside, and brings back the one that was there, or else the next. \
                 It works once for each piece that you place."
            }
            Lesson::FlatStack => {
                "The locked pieces are the stack. A covered cell is a hole, and keeps its row from \
                 clearing. A low, even stack has a place for whatever comes."
            }
            Lesson::Quad => {
                "Four rows at once are a quad, worth twice as much as four singles. Keep one column \
                 open for the I. You never wait long: pieces come in bags of all seven."
            }
            Lesson::Slides => {
                "Keep a move key down and the piece slides to the wall, for one press. The wait \
                 before it starts is DAS and its speed is ARR; both are in Settings."
            }
            Lesson::Finesse => {
                "Finesse is placing a piece with the fewest moves and turns. Each press too many is \
                 a finesse fault. Turn the short way, and slide to a wall and tap back."
            }
            Lesson::Digging => {
                "Grey rows with a gap in each are garbage. To dig, fill the top gap, and keep the \
                 rest of your piece off the gaps below it."
            }
            Lesson::Tucks => {
                "Soft drop lowers a piece without locking it. From there it can move sideways under \
                 an overhang. That is a tuck."
            }
            Lesson::Kicks => {
                "A piece with no room to turn is nudged to a place nearby. That is a kick. Stand \
                 the piece up, soft drop it into the gap, and turn it again."
            }
            Lesson::SpinSingle => {
                "Turn a T into a slot as its last move, with three of the corners round its middle \
                 filled: that is a spin. Lower it in upright, then turn it to point down."
            }
            Lesson::SpinDouble => {
                "A spin that clears two rows attacks as hard as a quad, from half the stack. It \
                 needs a slot in the shape of a T, with an overhang on one side."
            }
            Lesson::SpinTriple => {
                "Lay the T down and tuck it under the overhang. One turn then kicks it two rows \
                 down into the slot, to clear three."
            }
            Lesson::BackToBack => {
                "A quad or a spin after another, with no plain clear between them, is back-to-back, \
                 or B2B. It scores half as much again, and attacks with one more line."
            }
            Lesson::Combos => {
                "Clear with one piece after another for a combo. The second clear is combo 1, the \
                 third combo 2. A piece that clears nothing ends it."
            }
            Lesson::FourWide => {
                "Leave a gap four columns wide, with three cells in it. Each piece can then clear a \
                 row and leave three cells again, which makes for very long combos."
            }
            Lesson::Attack => {
                "In Versus, clears send garbage to the other side. A double sends one line, a \
                 triple two and a quad four. A spin sends two for each row."
            }
            Lesson::Cancelling => {
                "The bar beside the well is garbage on its way. It enters when a piece clears \
                 nothing. Your own attack cancels it first, line for line."
            }
            Lesson::PerfectClear => {
                "A clear that leaves the well empty is a perfect clear, or PC. It sends ten lines. \
                 Each piece fills four cells, so count the empty ones."
            }
        }
        .into()
    }
}

impl Say for Aim {
    fn english(&self) -> String {
        let rows = |count: u32| counted(count as usize, "row");
        match *self {
            Aim::Outlines => "Put the piece on its outline.".into(),
            Aim::Finesse => "Reach the outline with the fewest presses.".into(),
            Aim::Flat(height) => format!("Stay within {}, and leave no hole.", rows(height)),
            Aim::Lines(lines) => format!("Clear {}.", rows(lines)),
            Aim::Quad => "Clear four rows at once.".into(),
            Aim::Spin(lines) => format!("Clear {} with a spin.", rows(lines)),
            Aim::Dig => "Clear all the garbage.".into(),
            Aim::BackToBack => "Make a back-to-back.".into(),
            Aim::Combo(combo) => format!("Clear with {} pieces in a row.", combo + 1),
            Aim::Send(lines) => format!("Send {}.", counted(lines as usize, "line")),
            Aim::Cancel => "Cancel all the garbage on its way.".into(),
            Aim::PerfectClear => "Empty the well.".into(),
        }
    }
}
