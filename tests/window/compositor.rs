//! A Wayland desktop with no XWayland. It fills a window of the X desktop, and so gets that one's
//! keys and layout, and shows in its pixels.

use crate::desktop::{Area, Desktop, Running, wait_for};
use std::fs;
use std::process::Command;

const SOCKET: &str = "wayland-test";
const OPTIONS: &str = "--backend=x11-backend.so --use-pixman --width=1100 --height=800";
const CONFIGURATION: &str = "[shell]\npanel-position=none\nstartup-animation=none\n";

pub struct Compositor<'a> {
    desktop: &'a Desktop,
    _weston: Running,
}

impl Compositor<'_> {
    pub fn start(desktop: &Desktop) -> Compositor<'_> {
        let home = desktop.home.path();
        fs::write(home.join("weston.ini"), CONFIGURATION).unwrap();
        let mut weston = desktop.command("weston");
        weston
            .args(OPTIONS.split(' '))
            .arg(format!("--socket={SOCKET}"))
            .env("XDG_CONFIG_HOME", home);
        let compositor = Compositor {
            desktop,
            _weston: Running::quietly(&mut weston),
        };
        compositor.screen();
        wait_for("the socket", || home.join(SOCKET).exists().then_some(()));
        compositor
    }

    /// A program that will run on it, and cannot reach the X desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", SOCKET);
        command
    }

    /// Where it is on the X desktop.
    pub fn screen(&self) -> Area {
        self.desktop.window_named("Weston")
    }
}
