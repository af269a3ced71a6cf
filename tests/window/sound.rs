//! What reaches the sound device.

use crate::desktop::{Desktop, Running};
use crate::support::*;
use std::fs::{self, File};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// A fifth of a second.
const A_WHILE_OF_SAMPLES: usize = 9600;
const AUDIBLE: u16 = 3000;

fn use_device(desktop: &Desktop, definition: &str) {
    let text = format!("pcm.!default {{ {definition} }}");
    fs::write(desktop.home.path().join(".asoundrc"), text).unwrap();
}

fn use_file_as_device(desktop: &Desktop, file: &Path) {
    use_device(
        desktop,
        &format!(r#"type file slave.pcm "null" file {file:?} format "raw""#),
    );
}

fn samples(capture: &Path) -> Vec<i16> {
    let bytes = fs::read(capture).unwrap_or_default();
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().copied().map(i16::from_le_bytes).collect()
}

fn is_audible(capture: &Path) -> bool {
    samples(capture)
        .iter()
        .any(|sample| sample.unsigned_abs() > AUDIBLE)
}

/// Drops a piece and takes it back, until its lock is heard.
#[track_caller]
fn play_until_heard(desktop: &Desktop, capture: &Path) {
    wait_until("a lock's sound", || {
        desktop.keys("space u");
        sleep(Duration::from_millis(100));
        is_audible(capture)
    });
}

/// Starts a PulseAudio server, and stops it once the game has been heard through it.
#[track_caller]
fn hear_through_a_new_server(desktop: &Desktop) {
    let options = "-n --use-pid-file=no --exit-idle-time=-1 --disable-shm \
        --load=module-native-protocol-unix --load=module-null-sink";
    let _server = Running::quietly(desktop.command("pulseaudio").args(options.split(' ')));
    wait_until("the sound server", || {
        desktop.run("pactl", &["info"]).is_some()
    });

    let capture = desktop.home.path().join("server.raw");
    let mut recorder = desktop.command("parec");
    recorder.args([
        "--device=null.monitor",
        "--format=s16le",
        "--latency-msec=50",
    ]);
    recorder.stdout(File::create(&capture).unwrap());
    let recorder = Running(recorder.spawn().unwrap());
    play_until_heard(desktop, &capture);
    drop(recorder);
}

#[test]
#[ignore = "needs an X server"]
fn sound_reaches_the_device_and_only_when_something_happens() {
    let desktop = Desktop::start();
    let capture = desktop.home.path().join("sound.raw");
    use_file_as_device(&desktop, &capture);
    let _game = launch(&desktop, "play practice");
    wait_until("the device to open", || {
        samples(&capture).len() > A_WHILE_OF_SAMPLES
    });
    assert!(samples(&capture).iter().all(|&sample| sample == 0));
    desktop.keys("space");
    wait_until("the lock's sound", || is_audible(&capture));
}

#[test]
#[ignore = "needs an X server"]
fn sound_comes_back_after_the_server_restarts_and_on_another_device() {
    let desktop = Desktop::start();
    use_device(&desktop, "type pulse");
    let _game = launch(&desktop, "play practice");
    hear_through_a_new_server(&desktop);
    hear_through_a_new_server(&desktop);

    let capture = desktop.home.path().join("sound.raw");
    use_file_as_device(&desktop, &capture);
    play_until_heard(&desktop, &capture);
}
