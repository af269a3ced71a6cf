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
const AUDIBLE_MUSIC: u16 = 1000;
/// A jump this big is 66 dB below full scale.
const CLICK: f32 = 16.0;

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

fn practise_without_music(desktop: &Desktop) -> Running {
    fs::write(settings_file(desktop), "[sound]\nmusic_volume = 0").unwrap();
    launch(desktop, "play practice")
}

/// Returns once the game has stopped writing to the device.
#[track_caller]
fn wait_until_at_rest(capture: &Path) {
    wait_until("the device to rest", || {
        let before = samples(capture).len();
        sleep(Duration::from_millis(500));
        samples(capture).len() == before
    });
}

/// The biggest break in the wave. Taking differences over and over wears away all but the very
/// highest pitches, which only a break has.
fn biggest_jump(samples: &[i16]) -> f32 {
    const ROUNDS: usize = 24;
    const LEFT_OF_A_JUMP: f32 = 0.08;
    let mut wave: Vec<f32> = samples.iter().copied().map(f32::from).collect();
    for _ in 0..ROUNDS {
        wave = wave
            .windows(2)
            .map(|pair| (pair[1] - pair[0]) / 2.0)
            .collect();
    }
    wave.into_iter().map(f32::abs).fold(0.0, f32::max) / LEFT_OF_A_JUMP
}

fn samples(capture: &Path) -> Vec<i16> {
    let bytes = fs::read(capture).unwrap_or_default();
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().copied().map(i16::from_le_bytes).collect()
}

fn is_audible(capture: &Path) -> bool {
    peak(&samples(capture)) > AUDIBLE
}

fn peak(samples: &[i16]) -> u16 {
    let sizes = samples.iter().map(|sample| sample.unsigned_abs());
    sizes.max().unwrap_or(0)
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
    let _game = practise_without_music(&desktop);
    wait_until("the device to open", || {
        samples(&capture).len() > A_WHILE_OF_SAMPLES
    });
    wait_until_at_rest(&capture);
    assert!(samples(&capture).iter().all(|&sample| sample == 0));
    desktop.keys("space");
    wait_until("the lock's sound", || is_audible(&capture));
}

#[test]
#[ignore = "needs an X server"]
fn music_stops_on_pause_and_comes_back_with_no_click_or_clipping() {
    let desktop = Desktop::start();
    let capture = desktop.home.path().join("sound.raw");
    use_file_as_device(&desktop, &capture);
    let _game = launch(&desktop, "play practice");
    wait_until("the music", || peak(&samples(&capture)) > AUDIBLE_MUSIC);
    desktop.keys("Left Up space Right space Escape");
    wait_until_at_rest(&capture);

    let paused_at = samples(&capture).len();
    desktop.keys("Escape");
    wait_until("the music again", || {
        peak(&samples(&capture)[paused_at..]) > AUDIBLE_MUSIC
    });
    let heard = samples(&capture);
    assert!((AUDIBLE..i16::MAX.unsigned_abs() / 2).contains(&peak(&heard)));
    assert!(biggest_jump(&heard) < CLICK);
}

#[test]
#[ignore = "needs an X server"]
fn sound_comes_back_after_the_server_restarts_and_on_another_device() {
    let desktop = Desktop::start();
    use_device(&desktop, "type pulse");
    let _game = practise_without_music(&desktop);
    hear_through_a_new_server(&desktop);
    hear_through_a_new_server(&desktop);

    let capture = desktop.home.path().join("sound.raw");
    use_file_as_device(&desktop, &capture);
    play_until_heard(&desktop, &capture);
}
