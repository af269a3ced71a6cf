//! Opening the window, or saying in one line why that cannot be done.

use super::main_loop::main_loop;
use super::preferences::Preferences;
use super::system;
use crate::app::App;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations};
use macroquad::texture::Image;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Runs the app in a window until that is closed. With no display, it exits with status 1.
pub fn open(app: App) {
    explain_failure_to_open();
    system::before_opening();
    let configuration = configuration(Preferences::of(&app));
    macroquad::Window::from_config(configuration, async move {
        IS_OPEN.store(true, Ordering::Relaxed);
        main_loop(app).await;
    });
}

/// miniquad panics when it cannot open a window. This turns that panic into one plain line.
fn explain_failure_to_open() {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            return usual_report(panic);
        }
        let message = panic.payload_as_str().unwrap_or_default();
        let cause = message.lines().next().unwrap_or_default();
        _ = writeln!(
            io::stderr(),
            "ochimono: no display to open a window on ({cause})"
        );
        process::exit(1);
    }));
}

fn configuration(preferences: Preferences) -> Conf {
    // miniquad's own fallback between the two panics, and so do its other decorations.
    let linux_backend = if system::is_wayland() {
        LinuxBackend::WaylandOnly
    } else {
        LinuxBackend::X11Only
    };
    Conf {
        window_title: "Ochimono".into(),
        window_width: preferences.size.width as i32,
        window_height: preferences.size.height as i32,
        high_dpi: true,
        sample_count: 0,
        fullscreen: preferences.is_fullscreen,
        icon: Some(icon()),
        platform: Platform {
            linux_backend,
            wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
            swap_interval: Some(preferences.has_vsync.into()),
            linux_wm_class: "ochimono",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

fn icon() -> Icon {
    let png = include_bytes!("../../assets/icon.png");
    let image = Image::from_file_with_format(png, None).expect("the embedded icon is valid");
    Icon {
        small: shrunk(&image),
        medium: shrunk(&image),
        big: shrunk(&image),
    }
}

/// A square image in as many bytes as are asked for. The icon is drawn on a grid of 16, so picking
/// pixels scales it down exactly.
fn shrunk<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    let (pixels, _) = bytes.as_chunks_mut();
    let side = pixels.len().isqrt();
    let step = image.width() / side;
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let x = index % side * step;
        let y = index / side * step;
        *pixel = image.get_image_data()[y * image.width() + x];
    }
    bytes
}
