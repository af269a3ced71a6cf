//! Opening the window, or saying in one line why that cannot be done.

use crate::app::App;
use crate::store::{Setting, Settings};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations};
use macroquad::miniquad::window as system;
use macroquad::texture::Image;
use std::sync::atomic::{AtomicBool, Ordering};

/// Runs the app in a window until that is closed. With no display, it exits with status 1.
pub fn open(app: App) {
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    // miniquad panics when it cannot open a window.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            return report(panic);
        }
        let cause = panic
            .payload_as_str()
            .and_then(|text| text.lines().next())
            .unwrap_or_default();
        eprintln!("ochimono: no display to open a window on ({cause})");
        std::process::exit(1);
    }));

    let settings = &app.context().settings;
    let size = [Setting::Width, Setting::Height].map(|side| settings.get(side) as f32);
    let is_fullscreen = settings.is_on(Setting::Fullscreen);
    macroquad::Window::from_config(configuration(settings), async move {
        IS_OPEN.store(true, Ordering::Relaxed);
        leave_own_console();
        // Where a window is created in physical pixels, it is too small on a dense screen.
        if !is_fullscreen && system::dpi_scale() != 1.0 && system::screen_size() == size.into() {
            macroquad::window::request_new_screen_size(size[0], size[1]);
        }
        if cfg!(windows) {
            // Or the input method would take the letter keys.
            system::set_ime_enabled(false);
        }
        super::main_loop(app).await;
    });
}

fn configuration(settings: &Settings) -> Conf {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let only_wayland = !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY");
    Conf {
        window_title: "Ochimono".into(),
        window_width: settings.get(Setting::Width) as i32,
        window_height: settings.get(Setting::Height) as i32,
        high_dpi: true,
        sample_count: 0,
        fullscreen: settings.is_on(Setting::Fullscreen),
        icon: Some(icon()),
        platform: Platform {
            // miniquad's own fallback between the two panics, and so do its other decorations.
            linux_backend: if only_wayland {
                LinuxBackend::WaylandOnly
            } else {
                LinuxBackend::X11Only
            },
            wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
            swap_interval: Some(settings.get(Setting::Vsync) as i32),
            linux_wm_class: "ochimono",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

/// The icon is drawn on a grid of 16, so picking pixels scales it down exactly.
fn icon() -> Icon {
    fn sized<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt();
        let (width, step) = (image.width(), image.width() / side);
        std::array::from_fn(|i| {
            image.bytes[(i / 4 / side * width + i / 4 % side) * step * 4 + i % 4]
        })
    }
    let png = include_bytes!("../../assets/icon.png");
    let image = Image::from_file_with_format(png, None).expect("the embedded icon is valid");
    Icon {
        small: sized(&image),
        medium: sized(&image),
        big: sized(&image),
    }
}

/// The program is a console one, so that shells wait for its text commands. Started by a double
/// click it gets a console to itself, which it closes here.
fn leave_own_console() {
    #[cfg(windows)]
    // SAFETY: the list has room for the two ids asked for, and neither call keeps a pointer.
    unsafe {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
