//! Another program as a player. Nothing that it says is trusted.

use super::messages::{FromBot, Shared, ToBot};
use super::process::Process;
use crate::bot::{Cancel, Forfeit, Placement, Player, Situation, route};
use crate::engine::Spin;
use std::time::{Duration, Instant};

/// How long a bot may take to greet, or to answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// Waits are cut into slices this long, so that cancelling is prompt.
const SLICE: Duration = Duration::from_millis(10);
/// More lines than this, while one answer is awaited, are a flood.
const MOST_LINES: usize = 1000;
/// A bot that has had no time yet may suggest nothing, so it is asked this often.
const ATTEMPTS: usize = 10;
/// No turn has this many placements, so a longer list of suggestions is not read to its end.
const MOST_MOVES: usize = 500;

/// A TBP program that has agreed to play.
pub struct External {
    process: Process,
    think: Duration,
    cancel: Cancel,
    /// The position that the bot was last asked about, and the move taken from its answer.
    last_turn: Option<(Shared, Placement)>,
}

impl External {
    /// Starts a program, without a shell, that gets `think` for each piece.
    pub fn start(command: &[String], think: Duration, cancel: Cancel) -> Result<External, Forfeit> {
        let process = Process::spawn(command)
            .map_err(|error| Forfeit::CannotStart(format!("{}: {}", command.join(" "), error)))?;
        let bot = External {
            process,
            think,
            cancel,
            last_turn: None,
        };
        bot.await_message(|message| matches!(message, FromBot::Info(_)).then_some(()))?;
        bot.send(ToBot::Rules);
        bot.await_message(|message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(bot)
    }

    fn send(&self, message: ToBot) {
        self.process
            .write_line(serde_json::json!(message).to_string());
    }

    fn await_message<T>(&self, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let (began, mut lines) = (Instant::now(), 0);
        while began.elapsed() < PATIENCE && !self.cancel.is_requested() {
            let Some(line) = self.process.read_line(SLICE)? else {
                continue;
            };
            lines += 1;
            let message = match serde_json::from_slice(&line) {
                _ if lines > MOST_LINES => return Err(Forfeit::Flooded),
                Ok(FromBot::Error) => return Err(Forfeit::Refused),
                Ok(message) => message,
                Err(_) if line.trim_ascii().is_empty() => continue,
                Err(_) => return Err(Forfeit::Garbled),
            };
            if let Some(found) = wanted(message) {
                return Ok(found);
            }
        }
        Err(Forfeit::Hung)
    }

    /// Tells the last move and the new pieces, or starts afresh if garbage has changed the board.
    fn bring_up_to_date(&mut self, situation: &Situation) {
        let now = Shared::of(situation);
        if let Some((before, played)) = self.last_turn.take() {
            if let Some(known) = before.after(played)
                && let Some(new_pieces) = now.queue.strip_prefix(&known.queue[..])
                && (&known.board, known.hold, known.chain) == (&now.board, now.hold, now.chain)
            {
                self.send(ToBot::Play {
                    r#move: played.into(),
                });
                return new_pieces
                    .iter()
                    .for_each(|&piece| self.send(ToBot::NewPiece { piece }));
            }
            self.send(ToBot::Stop);
        }
        self.send(ToBot::Start(now.to_start(&situation.bag)));
    }

    fn let_it_think(&self, time: Duration) {
        let began = Instant::now();
        while began.elapsed() < time && !self.cancel.is_requested() {
            std::thread::sleep(time.saturating_sub(began.elapsed()).min(SLICE));
        }
    }
}

impl Player for External {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        self.bring_up_to_date(situation);
        for attempt in 0..ATTEMPTS {
            self.let_it_think(if attempt == 0 { self.think } else { SLICE });
            self.send(ToBot::Suggest);
            let moves = self.await_message(|message| match message {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                let mut wishes = moves.into_iter().take(MOST_MOVES).map(Placement::from);
                let choice = wishes
                    .find_map(|wish| legal(situation, wish))
                    .ok_or(Forfeit::Illegal)?;
                self.last_turn = Some((Shared::of(situation), choice));
                return Ok(choice);
            }
        }
        Err(Forfeit::NoMove)
    }

    /// Left to think through a pause, some bots fill the memory.
    fn rest(&mut self) {
        self.last_turn = None;
        self.send(ToBot::Stop);
    }
}

/// The placement, if its cells can be reached. Bots differ on spins, so the engine names the spin.
fn legal(situation: &Situation, wish: Placement) -> Option<Placement> {
    let start = (situation.start_of(wish.piece.kind)?, Spin::None);
    let spins = [wish.spin, Spin::Full, Spin::Mini, Spin::None];
    let mut readings = spins.into_iter().map(|spin| Placement { spin, ..wish });
    readings.find(|&placement| route::find(&situation.board, start, placement).is_some())
}
