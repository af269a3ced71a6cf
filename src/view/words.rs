//! Numbers and names as the screens write them.

use crate::bot::Skill;
use crate::engine::{Mode, Ms};
use crate::store::Measure;
use crate::text::Say;

/// The text with its first letter in capitals.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn mode_name(mode: Mode) -> String {
    capitalised(mode.name())
}

/// Minutes and seconds with up to three decimals, and hours if there are any.
pub fn clock(ms: Ms, decimals: usize) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    let lead = if hours > 0 {
        format!("{hours}:{minutes:02}")
    } else {
        minutes.to_string()
    };
    let fraction = format!(".{:03}", ms % 1000);
    format!(
        "{lead}:{seconds:02}{}",
        if decimals == 0 {
            ""
        } else {
            &fraction[..=decimals]
        }
    )
}

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A number of things, such as "1 piece" or "1,200 pieces".
pub fn count(number: usize, thing: &str) -> String {
    format!(
        "{} {thing}{}",
        thousands(number as u64),
        if number == 1 { "" } else { "s" }
    )
}

/// How often something happened in each `period_ms`. The first second counts as a whole one.
pub fn rate(count: u32, ms: Ms, period_ms: Ms) -> f64 {
    f64::from(count) * period_ms as f64 / ms.max(1000) as f64
}

pub fn pieces_a_second(pieces: u32, ms: Ms) -> String {
    format!("{:.2}", rate(pieces, ms, 1000))
}

pub fn per_minute(count: u32, ms: Ms) -> String {
    format!("{:.1}", rate(count, ms, 60_000))
}

/// A gap in seconds, with its sign.
pub fn gap(ms: Ms) -> String {
    format!(
        "{}{:.2}",
        if ms > 0 { '+' } else { '−' },
        ms.abs() as f64 / 1000.0
    )
}

/// A bot's level and name. Level 0 is the outside program.
pub fn opponent(level: u8) -> String {
    match level {
        0 => "Outside bot".to_owned(),
        _ => format!("{level} · {}", Skill::of_level(level).level.english()),
    }
}

/// A result by its mode's measure.
pub fn result(mode: Mode, result: i64) -> String {
    match Measure::of(mode) {
        Some(Measure::Time) => clock(result, 3),
        Some(Measure::Level) => format!("Level {result}"),
        Some(Measure::Score) | None => thousands(result as u64),
    }
}

/// A moment in the player's time zone.
pub fn date(seconds: i64) -> String {
    let moment = chrono::DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    moment
        .with_timezone(&chrono::Local)
        .format("%Y-%m-%d %H:%M")
        .to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_and_never_rounded_up() {
        let written = [clock(59_999, 1), clock(61_005, 3), clock(3_600_000, 0)];
        assert_eq!(written, ["0:59.9", "1:01.005", "1:00:00"]);
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([thousands(999), thousands(1_002_003)], ["999", "1,002,003"]);
    }
}
