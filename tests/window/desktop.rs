//! A private X desktop, with keys going in and pixels coming out.
//!
//! It needs Debian's xvfb, openbox, xdotool, x11-utils, libxtst6 and libgl1-mesa-dri.

use libloading::Library;
use std::ffi::{CString, c_char, c_int, c_uint, c_ulong, c_void};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const SCREEN: &str = "1280x1024x24";

/// A child process that ends when it is dropped, as by `kill -9`.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Polls until there is an answer. The limit is only there to turn a hang into a failure.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(
            began.elapsed() < Duration::from_secs(30),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_micros(300));
    }
}

/// An area of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub w: usize,
    pub h: usize,
}

impl Area {
    /// An area of this size in the middle.
    pub fn middle(self, w: usize, h: usize) -> Area {
        Area {
            x: self.x + (self.w - w) / 2,
            y: self.y + (self.h - h) / 2,
            w,
            h,
        }
    }
}

pub struct Desktop {
    keyboard: Option<Keyboard>,
    /// The window manager, then the server.
    processes: Vec<Running>,
    display: String,
    pub home: tempfile::TempDir,
}

impl Desktop {
    pub fn start() -> Desktop {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-nocursor",
            "-noreset",
            "-screen",
            "0",
            SCREEN,
            "-fbdir",
        ]);
        let mut server = Running(
            server
                .arg(home.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let display = format!(":{number}");
        let keyboard = Some(Keyboard::on(&display));
        let mut desktop = Desktop {
            keyboard,
            processes: vec![server],
            display,
            home,
        };
        desktop.processes.insert(
            0,
            Running(
                desktop
                    .command("openbox")
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .spawn()
                    .unwrap(),
            ),
        );
        wait_for("the window manager", || {
            desktop.run("xdotool", &["get_num_desktops"])
        });
        desktop.run("xdotool", &["mousemove", "0", "0"]);
        desktop
    }

    /// A program that will run on this desktop, with an empty home.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env_remove("XDG_CONFIG_HOME");
        command
            .env("OCHIMONO_HOME", self.home.path())
            .current_dir(self.home.path());
        command
    }

    /// What a program prints, if it succeeds.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output().unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Where the inside of the game's window is, once it is on show and has the focus.
    pub fn window(&self) -> Area {
        wait_for("the window", || {
            let id = self.run("xdotool", &["getactivewindow"])?;
            let report = self
                .run("xwininfo", &["-id", id.trim()])
                .filter(|text| text.contains("\"Ochimono\"") && text.contains("IsViewable"))?;
            let field = |name| {
                report
                    .lines()
                    .find(|line| line.contains(name))?
                    .rsplit(' ')
                    .next()?
                    .parse()
                    .ok()
            };
            let (x, y) = (
                field("Absolute upper-left X")?,
                field("Absolute upper-left Y")?,
            );
            Some(Area {
                x,
                y,
                w: field("Width:")?,
                h: field("Height:")?,
            })
        })
    }

    /// An area's pixels as `0xRRGGBB`, row by row, read from the server's own XWD file.
    pub fn pixels(&self, area: Area) -> Vec<u32> {
        let file = File::open(self.home.path().join("Xvfb_screen0")).unwrap();
        let read = |offset: usize, words: usize| {
            let mut bytes = vec![0; 4 * words];
            file.read_exact_at(&mut bytes, offset as u64).unwrap();
            bytes.as_chunks::<4>().0.to_vec()
        };
        let header: Vec<usize> = read(0, 20)
            .into_iter()
            .map(|word| u32::from_be_bytes(word) as usize)
            .collect();
        let (first, row_bytes) = (header[0] + 12 * header[19], header[12]);
        let rows = (area.y..area.y + area.h)
            .flat_map(|y| read(first + y * row_bytes + 4 * area.x, area.w));
        rows.map(|pixel| u32::from_le_bytes(pixel) & 0xff_ffff)
            .collect()
    }

    /// Taps keys by their X names.
    pub fn keys(&self, names: &str) {
        let keyboard = self.keyboard.as_ref().unwrap();
        names.split_whitespace().for_each(|name| keyboard.tap(name));
    }
}

impl Drop for Desktop {
    /// Xlib ends the whole process if its server goes first.
    fn drop(&mut self) {
        self.keyboard = None;
    }
}

/// Fake keys through XTEST. Starting `xdotool` for each would take longer than the game does.
struct Keyboard {
    /// The XTEST library, through which Xlib's functions are found too.
    library: &'static Library,
    display: *mut c_void,
}

/// Calls a C function by name.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $kind:ty),*) -> $result:ty) => {
        // SAFETY: each use gives the types from the X headers, and passes an open display.
        unsafe { $library.get::<unsafe extern "C" fn($($kind),*) -> $result>(stringify!($name)).unwrap()($($argument),*) }
    };
}

impl Keyboard {
    fn on(name: &str) -> Keyboard {
        // SAFETY: the library does nothing on loading, and is never unloaded.
        let library = Box::leak(Box::new(unsafe { Library::new("libXtst.so.6") }.unwrap()));
        let name = CString::new(name).unwrap();
        let display = call!(library, XOpenDisplay(name.as_ptr() => *const c_char) -> *mut c_void);
        assert!(!display.is_null());
        Keyboard { library, display }
    }

    fn tap(&self, name: &str) {
        let (Keyboard { library, display }, name) = (self, CString::new(name).unwrap());
        let symbol = call!(library, XStringToKeysym(name.as_ptr() => *const c_char) -> c_ulong);
        let code =
            call!(library, XKeysymToKeycode(*display => *mut c_void, symbol => c_ulong) -> u8);
        for is_down in [1, 0] {
            call!(library, XTestFakeKeyEvent(*display => *mut c_void, code.into() => c_uint, is_down => c_int, 0 => c_ulong) -> c_int);
        }
        call!(library, XFlush(*display => *mut c_void) -> c_int);
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        call!(self.library, XCloseDisplay(self.display => *mut c_void) -> c_int);
    }
}
