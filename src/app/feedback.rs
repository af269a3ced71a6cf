//! What a game's events look and sound like. None of it changes the game.

use super::{Context, Sound};
use crate::engine::{Clear, Event, Lock, Ms, Seat, Spin, Status};

/// How long a lock's flash, trail and cleared rows stay.
const FLASH_MS: Ms = 260;
/// How long a call-out stays.
const CALL_OUT_MS: Ms = 1800;

/// The recent locks of each seat.
#[derive(Default)]
pub struct Feedback {
    flashes: Vec<(Seat, Ms, Lock)>,
    call_outs: [Option<(Ms, Clear)>; 2],
}

impl Feedback {
    pub(super) fn note(&mut self, seat: Seat, event: &Event, context: &mut Context) {
        let now = context.now;
        if let Event::Locked(lock) = event {
            self.flashes.retain(|&(_, born, _)| now - born < FLASH_MS);
            self.flashes.push((seat, now, lock.clone()));
            if is_special(&lock.clear) {
                self.call_outs[seat as usize] = Some((now, lock.clear));
            }
        }
        if seat == Seat::First {
            sounds(event)
                .into_iter()
                .flatten()
                .for_each(|sound| context.sound(sound));
        }
    }

    /// A seat's locks that are still flashing, each with its age from 0 to 1.
    pub fn flashes(&self, seat: Seat, now: Ms) -> impl Iterator<Item = (f32, &Lock)> {
        let own = self.flashes.iter().filter(move |flash| flash.0 == seat);
        own.filter_map(move |(_, born, lock)| Some((age(*born, now, FLASH_MS)?, lock)))
    }

    /// A seat's last special clear while it is on show, with its age from 0 to 1.
    pub fn call_out(&self, seat: Seat, now: Ms) -> Option<(f32, Clear)> {
        let (born, clear) = self.call_outs[seat as usize]?;
        Some((age(born, now, CALL_OUT_MS)?, clear))
    }
}

fn age(born: Ms, now: Ms, life: Ms) -> Option<f32> {
    (now - born < life).then(|| (now - born) as f32 / life as f32)
}

fn is_special(clear: &Clear) -> bool {
    clear.lines >= 4 || clear.spin != Spin::None || clear.perfect || clear.combo > Some(0)
}

fn sounds(event: &Event) -> [Option<Sound>; 2] {
    let only = match event {
        Event::Shifted => Sound::Move,
        Event::Rotated(Spin::None) => Sound::Rotate,
        Event::Rotated(_) => Sound::Spin,
        Event::Held => Sound::Hold,
        Event::Rose(_) => Sound::Garbage,
        Event::Ended(Status::Finished) => Sound::Win,
        Event::Ended(_) => Sound::Lose,
        Event::Locked(Lock { clear, .. }) => {
            // A spin rings as fully as a quad.
            let lines = if clear.spin == Spin::None {
                clear.lines.min(4)
            } else {
                4
            };
            let ring = clear.combo.map(|combo| Sound::Clear {
                lines,
                combo: combo.min(10),
            });
            return [
                Some(Sound::Lock),
                if clear.perfect {
                    Some(Sound::Perfect)
                } else {
                    ring
                },
            ];
        }
    };
    [Some(only), None]
}
