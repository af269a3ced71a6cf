//! What the bot cares about, and how much, for each kind of goal.

use crate::engine::Mode;

pub use crate::engine::Style;

impl Style {
    /// The style that a mode's goal calls for.
    pub fn of(mode: Mode) -> Style {
        mode.row().style
    }

    /// The style's weights.
    pub fn weights(self) -> Weights {
        Weights(TABLE.map(|row| row[self as usize]))
    }
}

/// The value of one of each [`Feature`], in the order of [`Feature::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Feature::ALL.len()]);

impl Weights {
    /// These weights with every other feature at 0.
    pub fn only(self, kept: Feature) -> Weights {
        Weights(Feature::ALL.map(|feature| if feature == kept { self[kept] } else { 0 }))
    }
}

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

macro_rules! features {
    ($($name:ident $row:tt $doc:literal,)*) => {
        /// Something that can be counted in a position or a move.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $(#[doc = $doc] $name,)*
        }

        impl Feature {
            /// Every feature.
            pub const ALL: [Feature; [$($doc),*].len()] = [$(Feature::$name),*];
        }

        const TABLE: [[i32; 4]; Feature::ALL.len()] = [$($row),*];
    };
}

// The columns are Attack, Points, Clean and Dig. `cargo run --example tune` prints a new one.
features! {
    Height       [   78,    19,   -30,   -30] "Each row of the stack.",
    High         [  -21,   -17,   -10,    -7] "Rows above the ninth, squared.",
    Danger       [  -19,   -57,   -60,   -53] "Rows above the thirteenth in the centre, squared.",
    Hole         [  -98,  -301,  -400,   -75] "A closed hole.",
    Overhang     [   -8,   -80,  -260,   -62] "A covered cell that is open to one side.",
    BrokenRow    [   17,     6,  -300,  -338] "A row with either.",
    Roof         [ -164,   -55,  -100,  -102] "A filled cell on an empty one.",
    Cover        [  -10,   -10,   -20,    -3] "A cell above a column's highest hole.",
    FirstCover   [  -19,     5,   -20,  -144] "A cell above the hole that must be dug first.",
    Transition   [  -98,   -56,   -15,   -55] "A change between filled and empty along a row.",
    Bump         [  -10,   -12,   -25,   -19] "A step in the surface.",
    BumpSquared  [    0,     1,    -5,    -3] "The same, squared.",
    Pit          [  -60,   -60,   -60,   -57] "Depth in a second gap that needs an I.",
    WellRow      [   98,   120,    40,     0] "A row ready to clear in the well, up to four.",
    DeepWellRow  [   43,    37,    30,     0] "The same, for the next four.",
    WellAtWall   [  -14,     0,     0,     0] "A well in the first or last column.",
    WellAt1      [   -6,   -39,     0,     0] "A well one column from a wall.",
    WellAt2      [   65,    35,     0,     0] "A well two columns from a wall.",
    WellAt3      [   99,    46,     0,     0] "A well three columns from a wall.",
    WellAt4      [   77,    61,     0,     0] "A well in the middle.",
    Slot0        [   50,    75,     0,     0] "A spin slot that would clear nothing yet.",
    Slot1        [  493,   502,     0,     0] "A slot for a spin single.",
    Slot2        [  449,   663,     0,     0] "A slot for a spin double.",
    Slot3        [  529,   617,     0,     0] "A slot for a spin triple.",
    SlotInHand   [  154,    44,     0,     0] "A slot while a T is held.",
    B2b          [  281,   401,     0,     0] "Back-to-back is running.",
    Combo        [  180,     9,     0,     0] "Each clear in the running combo, up to four.",
    HeldT        [  153,   111,     0,    23] "A T in hold.",
    HeldI        [   64,    71,     0,    31] "An I in hold.",
    Lingering    [    2,     3,    14,     4] "Sixty-fourths of each position on the way.",
    Attack       [  170,     0,     0,     0] "A line sent or cancelled.",
    Points       [    0,    70,     0,     0] "A hundred points.",
    Haste        [    9,     9,     0,     0] "A line of attack, for each piece sooner.",
    Single       [ -191,  -248,     0,     0] "A plain single.",
    Double       [ -382,  -386,     0,     0] "A plain double.",
    Triple       [ -430,  -456,     0,     0] "A plain triple.",
    Quad         [ -389,  -195,     0,     0] "A quad.",
    MiniClear    [ -188,  -243,     0,     0] "A mini spin that clears.",
    SpinSingle   [  -57,  -142,     0,     0] "A spin single.",
    SpinDouble   [  -49,  -147,     0,     0] "A spin double.",
    SpinTriple   [  -35,  -463,     0,     0] "A spin triple.",
    ComboClear   [   36,     0,     0,     0] "A clear that extends a combo.",
    Perfect      [  -70,     0,     0,     0] "A perfect clear, besides what it sends or scores.",
    WastedT      [ -147,  -306,     0,     0] "A T that makes no spin clear.",
    WastedI      [  -36,   -10,     0,     0] "An I that makes no quad.",
    Dug          [    0,     0,     0,   300] "One of Dig's garbage rows.",
    Spared       [    0,     0,   120,   273] "A piece spared by reaching the goal sooner.",
}
