//! The screens: input and time in, state and effects out. Nothing here draws or names a window.
//!
//! [`App`] holds a stack of screens, and hands each only what it uses.

mod cheer;
mod date;
mod feedback;
mod folders;
mod game;
mod go;
mod input;
mod keyboard;
mod knob;
mod list;
mod live;
mod lobby;
mod menu;
mod music;
mod notice;
mod opening;
mod output;
mod pad;
mod preferences;
mod program;
mod records;
mod screen;
mod settings;
mod train;
mod typing;
mod viewer;

pub use cheer::Cheer;
pub use feedback::Feedback;
pub use folders::{FolderRow, Folders, Sought};
pub use game::{
    Advice, Choice, Clears, Dialog, Festivity, Pages, Play, Results, Standing, Tools, Topic, Way,
};
pub use input::{Input, PadEvent, PadId, Picked, Shortcut, Spot, Target};
pub use knob::Knob;
pub use list::List;
pub use live::Live;
pub use lobby::Lobby;
pub use menu::{Group, Item, Menu};
pub use music::{Music, Tune};
pub use notice::Notice;
pub use output::{Effect, Sound};
pub use pad::{Focus, PadMap};
pub use program::App;
pub use records::{
    Change, Errand, Filter, Finding, Listing, Metric, Order, PathPrompt, Query, Question, Records,
    Report, Section, Series, SortKey, Unit,
};
pub use screen::Screen;
pub use settings::{Editing, Row, SettingsScreen, Tab};
pub use train::{Asking, Attempt, Stage, Train, TrainRow, TrainTab, Tried, Workout};
pub use viewer::{Closing, OpenFile, Overlay, Playhead, Retry, Speed, Viewer, Walk};
