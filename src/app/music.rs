//! The music that should be playing. The app only states it, and the platform follows.

use super::game::Play;
use super::screen::Screen;
use super::settings::Row;
use crate::engine::{ModeRow, Style};
use crate::settings::{Setting, Settings};

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// Songlike, with room to speed up.
    Lanterns,
    /// Quick and light.
    Rapids,
    /// Slow, for thinking.
    Burrow,
    /// Driving, in a minor key.
    Sparks,
}

impl Tune {
    /// Every piece.
    pub const ALL: [Tune; 4] = [Tune::Lanterns, Tune::Rapids, Tune::Burrow, Tune::Sparks];

    /// A mode's piece suits what its row says that it is played for.
    fn of(mode: &ModeRow) -> Tune {
        if mode.rules.tools {
            return Tune::Burrow;
        }
        match mode.style {
            Style::Points => Tune::Lanterns,
            Style::Clean => Tune::Rapids,
            Style::Dig => Tune::Burrow,
            Style::Attack => Tune::Sparks,
        }
    }
}

/// What to play, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// The piece.
    pub tune: Tune,
    /// The game's level, from 1.
    pub level: u32,
    /// Whether a person's stack is near the top.
    pub is_in_danger: bool,
    /// From 1 to 100.
    pub volume: u8,
}

impl Music {
    /// The music for a stack of screens, of which the last is on show.
    pub(super) fn wanted(screens: &[Screen], settings: &Settings) -> Option<Music> {
        if settings.sound.muted || settings.sound.music_volume == 0 {
            return None;
        }
        match screens {
            [.., Screen::Play(play)] if has_music(play, settings) => {
                Some(Music::of_game(play, settings))
            }
            // The volume is set by ear.
            [.., behind, Screen::Settings(screen)]
                if screen.row() == Row::Setting(Setting::MusicVolume) =>
            {
                Some(Music::sample(behind, settings))
            }
            _ => None,
        }
    }

    fn of_game(play: &Play, settings: &Settings) -> Music {
        let session = play.session();
        let arena = session.timeline.arena();
        let is_a_person_in_danger =
            |&seat| session.is_person(seat) && arena.game(seat).is_in_danger();
        Music {
            tune: Tune::of(mode_of(play)),
            level: play.game().level(),
            is_in_danger: arena.seats().iter().any(is_a_person_in_danger),
            volume: settings.sound.music_volume,
        }
    }

    /// A paused game keeps its own piece, which would otherwise lose its place.
    fn sample(behind: &Screen, settings: &Settings) -> Music {
        match behind {
            Screen::Play(play) => Music::of_game(play, settings),
            _ => Music {
                tune: Tune::Lanterns,
                level: 1,
                is_in_danger: false,
                volume: settings.sound.music_volume,
            },
        }
    }
}

/// The core game has no music for as long as it has no colour.
fn has_music(play: &Play, settings: &Settings) -> bool {
    let is_plain = mode_of(play).is_core && !settings.look.is_classic_in_colour();
    play.is_running() && play.count().is_none() && !is_plain
}

fn mode_of(play: &Play) -> &'static ModeRow {
    play.session().timeline.header().mode.row()
}
