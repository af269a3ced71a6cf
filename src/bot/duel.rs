//! Bots playing without a window, taking turns piece for piece.

use super::{Forfeit, Player, Situation, route};
use crate::engine::{Command, Mode, Ms, Seat};
use crate::replay::{Header, Timeline};

/// Game time between one seat's piece and the other's, so each places 2.5 a second.
pub const TURN_MS: Ms = 200;

/// A game that bots have played.
pub struct Played {
    /// All of it.
    pub timeline: Timeline,
    /// Who gave up, and why.
    pub forfeit: Option<(Seat, Forfeit)>,
}

/// Plays a mode with one bot for each seat, until it ends or each has placed `pieces`.
pub fn play(mode: Mode, seed: u64, players: &mut [&mut dyn Player], pieces: u32) -> Played {
    let mut header = Header::new(mode);
    header.setup.seed = seed;
    let mut played = Played {
        timeline: Timeline::new(header),
        forfeit: None,
    };
    let turns = Seat::BOTH[..players.len()]
        .iter()
        .copied()
        .cycle()
        .take(players.len() * pieces as usize);
    for (turn, seat) in (0..).zip(turns) {
        played.timeline.advance_to(turn * TURN_MS);
        if let Err(why) = take_turn(&mut played.timeline, seat, players[seat as usize]) {
            _ = played.timeline.give(seat, Command::Forfeit);
            played.forfeit = Some((seat, why));
        }
        played.timeline.take_events();
        if !played.timeline.arena().is_playing() {
            break;
        }
    }
    played
}

fn take_turn(timeline: &mut Timeline, seat: Seat, player: &mut dyn Player) -> Result<(), Forfeit> {
    let game = timeline.arena().game(seat);
    let Some(situation) = Situation::of(game, game.ms()) else {
        return Ok(());
    };
    let moves = route::in_game(game, player.choose(&situation)?).ok_or(Forfeit::Illegal)?;
    moves
        .into_iter()
        .for_each(|step| _ = timeline.give(seat, Command::Move(step)));
    Ok(())
}

/// The 95% Wilson interval of the share of `games` that `wins` suggests, from 0 to 1.
pub fn confidence_interval(wins: f64, games: f64) -> (f64, f64) {
    let z = 1.96_f64;
    let centre = wins + z * z / 2.0;
    let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
    let share = |count: f64| (count / (games + z * z)).clamp(0.0, 1.0);
    (share(centre - spread), share(centre + spread))
}
