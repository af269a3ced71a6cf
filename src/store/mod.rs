//! Settings, records and replay files on disk. Reading and writing are jobs on other threads.

mod appender;
mod bookmarks;
mod catalogue;
mod category;
mod files;
mod home;
mod library;
mod notebook;
mod opening;
mod reading;
mod recording;
mod replace;
mod scan;
mod settings_file;
mod stored;
mod studied;
mod summary;
mod training_file;
mod writer;

pub use catalogue::Catalogue;
pub use category::Category;
pub use files::{Destination, Store};
pub use home::{FileName, Home, Shelf};
pub use library::Library;
pub use notebook::Notebook;
pub use opening::{Origin, RefusedRound, Search, Showing, first_that_opens};
pub use reading::{ReadError, open_games, open_replay};
pub use recording::{Recording, Resumed};
pub use scan::Scan;
pub use settings_file::{FileFault, LineFault, LoadedSettings, SettingsProblem};
pub use stored::{Content, Guest, Stored};
pub use summary::{Outcome, Round, Summary, has_usual_start};
pub use training_file::TrainingFault;
pub use writer::Trouble;
