//! The game screen, with its dialogs and Practice's tools.

mod adviser;
mod brush;
mod dialog;
mod pages;
mod results;
mod screen;
mod tools;

pub use adviser::{Advice, Way};
pub use dialog::{Choice, Dialog, Topic};
pub use pages::Pages;
pub use results::{Results, Standing};
pub use screen::Play;
pub use tools::Tools;
