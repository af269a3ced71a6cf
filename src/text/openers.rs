//! What is said of the openers and of the set-ups for perfect clears.

use super::language::Say;
use crate::coach::book::{OpenerError, Payoff};
use crate::training::{ClearSetup, Guidance, GuideChoice};

/// A few words on an opener of the book, by its name.
#[derive(Clone, Copy, Debug)]
pub struct AboutOpener<'a>(pub &'a str);

impl Say for AboutOpener<'_> {
    fn english(&self) -> String {
        let &AboutOpener(name) = self;
        match name {
            "TKI-3" => "A spin double with the very first bag. It likes an early I, and is a good one to learn first.",
            "MKO Stacking" => "Keeps the T in hold, and builds a low shape that the second bag turns into a spin double.",
            "Albatross Special" => "A spin double high above the floor, then a spin triple in the second bag.",
            "Pelican" => "A spin double in the first bag, which leaves the footing for another in the second.",
            "Hachispin" => "A quick spin single starts back-to-back, so the second bag's spin triple sends more.",
            "Single Double PC" => "A spin single, a spin double, and then a perfect clear with the third bag.",
            "Stickspin" => "One spin with each of three bags: a single, a double and a triple.",
            "DT Cannon" => "Two bags build a tower with two slots: a spin double, and a spin triple right under it.",
            "Perfect Clear Opener" => "Two blocks against the walls, with the I in hold. The second bag can often empty the well.",
            "Honey Cup" => "One piece waits in hold, and the second bag roofs a slot for a spin triple.",
            "Mountainous Stacking 2" => "A steep first bag with one piece in hold, then a spin triple with the second.",
            "Stray Cannon" => "Holds an S or a Z through the first bag, and has a spin triple ready in the second.",
            "Gamushiro Stacking" => "Holds an L or a J through the first bag, on the way to a spin triple in the second.",
            "Number One" => "The first T spins in upright for a double, and a second spin double follows.",
            "Flamingo (Long Platform)" => "A spin double in the first bag, and a way on from it to a perfect clear.",
            "Mr. T-Spin’s STD" => "A spin single in the first bag leaves the start of a slot for a spin triple.",
            _ => "A planned way to place the first bags, which ends in a strong attack.",
        }
        .into()
    }
}

/// The goal of an opener.
impl Say for Payoff {
    fn english(&self) -> String {
        match self {
            Payoff::SpinSingle => "Build it through to the spin single.",
            Payoff::SpinDouble => "Build it through to the spin double.",
            Payoff::SpinTriple => "Build it through to the spin triple.",
            Payoff::PerfectClear => "Build it through to the perfect clear.",
            Payoff::Shape => "Build the shape.",
        }
        .into()
    }
}

/// Each completes "Cannot add it: ...".
impl Say for OpenerError {
    fn english(&self) -> String {
        self.to_string()
    }
}

impl Say for Guidance {
    fn english(&self) -> String {
        match self {
            Guidance::Whole => "Whole guide",
            Guidance::Next => "Next piece only",
            Guidance::Late => "Guide if you wait",
            Guidance::Unaided => "No guide",
        }
        .into()
    }
}

impl Say for GuideChoice {
    fn english(&self) -> String {
        match self {
            GuideChoice::Fading => "fades",
            GuideChoice::Always => "always",
            GuideChoice::Off => "off",
        }
        .into()
    }
}

impl Say for ClearSetup {
    fn english(&self) -> String {
        match self {
            ClearSetup::TwoRows => "Two rows",
            ClearSetup::OpenerWithI => "Opener, I placed",
            ClearSetup::OpenerHoldingI => "Opener, I in hold",
            ClearSetup::Square => "Four by four",
            ClearSetup::FivePieces => "Five to go",
            ClearSetup::SixPieces => "Six to go",
        }
        .into()
    }
}
