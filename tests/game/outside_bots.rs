//! TBP programs as opponents, played by small shell scripts that misbehave.

use crate::support::{Driver, game, replay_text};
use ochimono::app::Start;
use ochimono::bot::tbp::External;
use ochimono::bot::{Cancel, Forfeit, Player, Situation};
use ochimono::engine::Mode;
use std::process::Command;
use std::time::{Duration, Instant};

const GREETING: &str =
    r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'; read start; read suggest"#;

fn script(rest: &str) -> Vec<String> {
    vec!["sh".into(), "-c".into(), format!("{GREETING}; {rest}")]
}

fn outcome(command: &[String]) -> Result<(), Forfeit> {
    let situation = Situation::of(&game("practice", r#""queue":"OO""#, ""), 0).unwrap();
    External::start(command, Duration::ZERO, Cancel::default())?
        .choose(&situation)
        .map(drop)
}

fn suggesting(kind: &str, y: i32) -> Vec<String> {
    let place = format!(r#"{{"type":"{kind}","orientation":"north","x":0,"y":{y}}}"#);
    script(&format!(
        r#"echo '{{"type":"suggestion","moves":[{{"location":{place},"spin":"none"}}]}}'; cat"#
    ))
}

#[test]
fn a_legal_move_is_taken_and_any_other_forfeits() {
    assert_eq!(outcome(&suggesting("O", 0)), Ok(()));
    for (kind, y) in [("O", 5), ("O", -1), ("O", 30_000), ("T", 0)] {
        assert_eq!(
            outcome(&suggesting(kind, y)),
            Err(Forfeit::Illegal),
            "{kind} at {y}"
        );
    }
}

#[test]
fn a_bot_that_hangs_forfeits() {
    assert_eq!(outcome(&script("sleep 60")), Err(Forfeit::Hung));
}

#[test]
fn a_bot_that_exits_or_is_missing_forfeits() {
    assert_eq!(outcome(&script("exit 3")), Err(Forfeit::Exited));
    assert!(matches!(
        outcome(&["/no/such/bot".into()]),
        Err(Forfeit::CannotStart(_))
    ));
}

#[test]
fn a_bot_that_floods_or_babbles_forfeits() {
    assert_eq!(
        outcome(&script(r#"yes '{"type":"chatter"}'"#)),
        Err(Forfeit::Flooded)
    );
    assert_eq!(outcome(&script("cat /dev/zero")), Err(Forfeit::Flooded));
    assert_eq!(outcome(&script("echo hello; cat")), Err(Forfeit::Garbled));
}

fn versus(command: &str) -> Driver {
    Driver::with_settings(&format!("[versus]\ncommand = '''{command}'''"))
        .start(Start::of(Mode::Versus))
}

#[test]
fn a_forfeit_ends_the_round_with_a_message() {
    versus("true")
        .until(|driver| driver.text().contains("The bot exited."))
        .shows("Round won");
}

#[test]
fn the_game_itself_can_be_the_outside_bot() {
    let mut driver = versus(&format!("\"{}\" bot", env!("CARGO_BIN_EXE_ochimono")));
    driver.until_with_frames_of(2, |driver| {
        driver
            .play()
            .session
            .timeline
            .locks(ochimono::engine::Seat::Second)
            .len()
            >= 3
    });
    driver.shows("Outside bot");
}

/// Starts a hung bot with a child of its own, ends whatever started it, and waits for that child.
fn assert_no_survivor<T>(start: impl FnOnce(&str) -> T, end: impl FnOnce(T)) {
    let folder = tempfile::tempdir().unwrap();
    let (note, began) = (folder.path().join("pid"), Instant::now());
    let is_patient = || began.elapsed() < Duration::from_secs(40);
    let greeting = r#"echo '{\"type\":\"info\"}'; read rules"#;
    let parent = start(&format!(
        "sh -c \"{greeting}; sleep 60 & echo $! > {}; wait\"",
        note.display()
    ));
    let read_pid = || {
        std::fs::read_to_string(&note)
            .ok()
            .filter(|pid| pid.ends_with('\n'))
    };
    let pid = std::iter::repeat_with(read_pid)
        .take_while(|_| is_patient())
        .flatten()
        .next()
        .unwrap();
    end(parent);
    let state = || {
        Command::new("ps")
            .args(["-o", "stat=", "-p", pid.trim()])
            .output()
            .unwrap()
            .stdout
    };
    while state()
        .trim_ascii()
        .first()
        .is_some_and(|&letter| letter != b'Z')
    {
        assert!(is_patient(), "the bot's child is still running");
    }
}

#[test]
fn neither_a_bot_nor_its_children_outlive_the_game() {
    assert_no_survivor(versus, drop);
}

#[test]
fn nor_do_they_outlive_a_match_that_is_ended_by_a_signal() {
    let start = |bot: &str| {
        Command::new(env!("CARGO_BIN_EXE_ochimono"))
            .args(["match", "builtin", bot])
            .spawn()
            .unwrap()
    };
    assert_no_survivor(start, |mut game| {
        Command::new("sh")
            .args(["-c", "kill $0", &game.id().to_string()])
            .status()
            .unwrap();
        game.wait().unwrap();
    });
}

#[test]
fn a_replay_cannot_name_a_program() {
    let rival = r#""rival":{"level":0,"pace":60,"wins":[0,0],"command":"true"}"#;
    let error = ochimono::replay::read(replay_text("versus", rival, "").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("unknown field `command`"));
}
