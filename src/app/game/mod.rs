//! The game screen, with its dialogs and Practice's tools.

mod adviser;
mod brush;
mod clears;
mod dialog;
mod pages;
mod results;
mod run_up;
mod screen;
mod tools;

pub use adviser::{Advice, Way};
pub use clears::Clears;
pub use dialog::{Choice, Dialog, Topic};
pub use pages::Pages;
pub use results::{Festivity, Results, Standing};
pub use screen::Play;
pub use tools::Tools;
