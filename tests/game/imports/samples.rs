//! Small files in the other games' formats.

use base64::Engine;
use ochimono::formats::{self, Choice, Refusal};
use ochimono::replay::Timeline;
use serde_json::{Value, json};

/// Its first bag is J O Z I T L S.
pub const SEED: u32 = 1_283_293_696;

/// Places J, O, I and T, with the Z held, and clears a row.
pub const ONE_LINE: &str = "moveLeft moveLeft moveLeft hardDrop \
    moveRight moveRight moveRight moveRight hardDrop hold hardDrop \
    rotateCCW moveRight moveRight moveRight hardDrop";

pub fn open(file: &Value, choice: Choice) -> Result<Timeline, Refusal> {
    let games = formats::read(file.to_string().as_bytes()).unwrap();
    Ok(games.open(choice)?.timeline)
}

pub fn key(frame: u32, change: &str, name: &str) -> Value {
    json!({"frame": frame, "type": change, "data": {"key": name, "subframe": 0}})
}

/// Taps one key in each frame, from `first` on.
pub fn taps(first: u32, names: &str) -> Vec<Value> {
    let frames = (first..).zip(names.split_whitespace());
    frames
        .flat_map(|(frame, name)| [key(frame, "keydown", name), key(frame, "keyup", name)])
        .collect()
}

/// An attack that arrives and is confirmed in one frame.
pub fn attack(frame: u32, lines: u32) -> Vec<Value> {
    let garbage = json!({"type": "garbage", "amt": lines, "gameid": 2, "iid": frame, "ackiid": 0});
    let message =
        |kind| json!({"frame": frame, "type": "ige", "data": {"type": kind, "data": garbage}});
    vec![message("interaction"), message("interaction_confirm")]
}

/// A stream of version 19 that ends at frame 120.
pub fn stream(mut events: Vec<Value>, pieces: u32, lines: u32, reason: &str) -> Value {
    events.push(json!({"frame": 120, "type": "end", "data": {}}));
    json!({
        "events": events,
        "options": {
            "version": 19, "seed": SEED, "hasgarbage": true, "song": "none",
            "handling": {"das": 10, "arr": 2, "sdf": 6},
        },
        "results": {
            "gameoverreason": reason,
            "stats": {"piecesplaced": pieces, "lines": lines, "garbage": {"attack": 0}},
        },
    })
}

pub fn solo(stream: Value) -> Value {
    json!({"version": 1, "gamemode": null, "users": [{"username": "ann"}], "replay": stream})
}

/// Two rounds, with the players in either order. Ann clears a row and wins; Bo takes three lines.
pub fn two_rounds() -> Value {
    let ann = stream(taps(1, ONE_LINE), 4, 1, "winner");
    let bo = stream(
        [attack(10, 3), taps(30, "hardDrop")].concat(),
        1,
        0,
        "disconnect",
    );
    let ann = json!({"username": "ann", "alive": true, "replay": ann});
    let bo = json!({"username": "b\u{1b}o", "alive": false, "replay": bo});
    json!({
        "version": 1, "gamemode": "league", "ts": "2026-01-01T00:00:00.000Z",
        "replay": {"rounds": [[ann, bo], [bo, ann]]},
    })
}

/// A Jstris replay from actions a tenth of a second apart, each written as its bits.
pub fn jstris(mode: u32, actions: &[&str]) -> Value {
    let mut bits = String::new();
    for (index, action) in actions.iter().enumerate() {
        bits += &format!("{:012b}{action}", index * 100 % 4094);
    }
    bits += &"1".repeat(24);
    let digits: Vec<char> = bits.chars().filter(|&digit| digit != ' ').collect();
    let byte = |digits: &[char]| u8::from_str_radix(&String::from_iter(digits), 2).unwrap();
    let bytes: Vec<u8> = digits.chunks_exact(8).map(byte).collect();
    json!({
        "c": {"v": 3.3, "seed": "abc", "m": mode, "softDropId": 4, "r": 0, "gameStart": 5000},
        "d": base64::engine::general_purpose::STANDARD.encode(bytes),
    })
}

pub const JSTRIS_SPRINT: u32 = 1;
pub const JSTRIS_DROP: &str = "0111";

/// A sprint in which every piece is dropped where it spawns, until one has no room.
pub fn jstris_tower() -> Value {
    jstris(JSTRIS_SPRINT, &[JSTRIS_DROP; 12])
}

/// The same as a replay code.
pub const JSTRIS_CODE: &str = "N4IgxiBcoG5QzAOngGhAZwKaYCZRAIYBGEaAtlAIxroD2AZgC4AiATrQA4CSekALGlZQADGgDmBMpgDKjAq0ZQArMNUBfNLxABBbWADiAJQDuATwASAUXRgAWgCEAHgE5zAKQCaYVo4BeXcwB5SzAAagALYQAVcwB6eNiQNSA";
