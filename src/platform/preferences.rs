//! The few settings that concern the window.

use crate::app::App;
use crate::settings::Setting;

/// A window's size in logical pixels, which are larger than real ones on a dense screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i64,
    pub height: i64,
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub size: Size,
    pub is_fullscreen: bool,
    pub has_vsync: bool,
    /// The most frames a second.
    pub frame_cap: u32,
}

impl Preferences {
    pub fn of(app: &App) -> Preferences {
        let settings = &app.context().settings;
        Preferences {
            size: Size {
                width: settings.get(Setting::Width),
                height: settings.get(Setting::Height),
            },
            is_fullscreen: settings.is_on(Setting::Fullscreen),
            has_vsync: settings.is_on(Setting::Vsync),
            frame_cap: settings.get(Setting::FrameCap) as u32,
        }
    }
}
