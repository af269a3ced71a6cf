//! What a game's events look and sound like. None of it changes the game.

use super::output::{Output, Sound};
use crate::engine::{BySeat, Clear, Event, Lock, Ms, Seat, Spin, Status};

/// How long a lock's flash, trail and cleared rows stay.
const FLASH_MS: Ms = 260;
/// How long a call-out stays.
const CALL_OUT_MS: Ms = 1800;
/// The pitch of a clear stops rising at this combo.
const HIGHEST_COMBO: u32 = 10;

/// Something on show, and for how long it has been.
struct Fading<T> {
    what: T,
    age_ms: Ms,
}

/// The recent locks of each seat.
#[derive(Default)]
pub struct Feedback {
    flashes: BySeat<Vec<Fading<Lock>>>,
    call_outs: BySeat<Option<Fading<Lock>>>,
}

impl Feedback {
    /// A seat's locks that are still flashing, each with its age from 0 to 1.
    pub fn flashes(&self, seat: Seat) -> impl Iterator<Item = (f32, &Lock)> {
        self.flashes[seat]
            .iter()
            .map(|flash| (flash.age_ms as f32 / FLASH_MS as f32, &flash.what))
    }

    /// A seat's last special lock while it is on show, with its age from 0 to 1.
    pub fn call_out(&self, seat: Seat) -> Option<(f32, &Lock)> {
        let call_out = self.call_outs[seat].as_ref()?;
        Some((call_out.age_ms as f32 / CALL_OUT_MS as f32, &call_out.what))
    }

    pub(super) fn show(&mut self, seat: Seat, lock: &Lock) {
        self.flashes[seat].push(Fading {
            what: lock.clone(),
            age_ms: 0,
        });
        if is_special(&lock.clear) {
            self.call_outs[seat] = Some(Fading {
                what: lock.clone(),
                age_ms: 0,
            });
        }
    }

    pub(super) fn advance(&mut self, elapsed: Ms) {
        for seat in Seat::BOTH {
            for flash in &mut self.flashes[seat] {
                flash.age_ms += elapsed;
            }
            self.flashes[seat].retain(|flash| flash.age_ms < FLASH_MS);
            if let Some(call_out) = &mut self.call_outs[seat] {
                call_out.age_ms += elapsed;
            }
            self.call_outs[seat].take_if(|call_out| call_out.age_ms >= CALL_OUT_MS);
        }
    }
}

fn is_special(clear: &Clear) -> bool {
    let is_combo = clear.combo.is_some_and(|combo| combo > 0);
    clear.lines >= 4 || clear.spin != Spin::None || clear.perfect || is_combo
}

/// Plays an event's sound.
pub(super) fn sound(event: &Event, out: &mut Output) {
    match event {
        Event::Shifted => out.sound(Sound::Move),
        Event::Rotated(Spin::None) => out.sound(Sound::Rotate),
        Event::Rotated(_) => out.sound(Sound::Spin),
        Event::Held => out.sound(Sound::Hold),
        Event::Rose(_) => out.sound(Sound::Garbage),
        Event::Ended(Status::Finished) => out.sound(Sound::Win),
        Event::Ended(_) => out.sound(Sound::Lose),
        Event::Locked(lock) => sound_lock(&lock.clear, out),
    }
}

pub(super) fn sound_lock(clear: &Clear, out: &mut Output) {
    out.sound(Sound::Lock);
    if clear.perfect {
        out.sound(Sound::Perfect);
    } else if let Some(combo) = clear.combo {
        // A spin rings as fully as a quad.
        let lines = if clear.spin == Spin::None {
            clear.lines.min(4)
        } else {
            4
        };
        out.sound(Sound::Clear {
            lines,
            combo: combo.min(HIGHEST_COMBO),
        });
    }
}
