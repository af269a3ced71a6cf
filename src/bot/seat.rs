//! The opponent in Versus: a bot on its own thread, whose moves go into the timeline at its pace.

use super::{Cancel, Forfeit, Placement, Player, Situation, route};
use crate::engine::{Command, Move, Ms, Rules, Seat};
use crate::replay::Timeline;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

const SEAT: Seat = Seat::Second;

/// The piece that the bot is working on.
struct Turn {
    /// How many it had placed before.
    number: u32,
    due_ms: Ms,
    next_move_ms: Ms,
    target: Option<Placement>,
}

/// A bot in the second seat. Nothing here waits for it.
pub struct Opponent {
    questions: Option<Sender<(u32, Situation)>>,
    answers: Receiver<Result<(u32, Placement), Forfeit>>,
    thread: Option<JoinHandle<()>>,
    cancel: Cancel,
    piece_ms: Ms,
    turn: Option<Turn>,
}

impl Opponent {
    /// Starts a bot that places `pace` pieces a minute. `start` runs on the bot's thread.
    pub fn new<P: Player>(
        pace: u32,
        start: impl FnOnce(Cancel) -> Result<P, Forfeit> + Send + 'static,
    ) -> Opponent {
        let (questions, asked) = mpsc::channel::<(u32, Situation)>();
        let (answer, answers) = mpsc::channel();
        let cancel = Cancel::default();
        let stop = cancel.clone();
        let thread = thread::spawn(move || {
            let outcome = start(stop).and_then(|mut player| {
                asked.iter().try_for_each(|(number, situation)| {
                    _ = answer.send(Ok((number, player.choose(&situation)?)));
                    player.rest();
                    Ok(())
                })
            });
            _ = outcome.map_err(|why| answer.send(Err(why)));
        });
        let (questions, piece_ms) = (Some(questions), 60_000 / Ms::from(pace.max(1)));
        Opponent {
            questions,
            answers,
            thread: Some(thread),
            cancel,
            piece_ms,
            turn: None,
        }
    }

    /// Makes whatever moves are due. If the bot has failed, it forfeits and this says why.
    pub fn play(&mut self, timeline: &mut Timeline) -> Result<(), Forfeit> {
        if !timeline.arena().is_playing() {
            return Ok(());
        }
        self.collect_answer()
            .inspect_err(|_| _ = timeline.give(SEAT, Command::Forfeit))?;
        self.make_moves(timeline);
        self.ask(timeline);
        Ok(())
    }

    fn collect_answer(&mut self) -> Result<(), Forfeit> {
        let (number, target) = match self.answers.try_recv() {
            Ok(answer) => answer?,
            Err(TryRecvError::Empty) => return Ok(()),
            Err(TryRecvError::Disconnected) => return Err(Forfeit::Exited),
        };
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.number == number) {
            turn.target = Some(target);
        }
        Ok(())
    }

    /// Steers one move at a time, as a person would, and leaves the way down until the piece is due.
    fn make_moves(&mut self, timeline: &mut Timeline) {
        let (game, now) = (timeline.arena().game(SEAT), timeline.now());
        let Some(turn) = &mut self.turn else { return };
        let current =
            turn.number == game.stats().pieces && now >= turn.next_move_ms.min(turn.due_ms);
        let Some(target) = turn.target.filter(|_| current) else {
            return;
        };
        // Gravity can take a slow bot's piece past the way to its target; then it just drops.
        let mut moves = route::in_game(game, target).unwrap_or(vec![Move::Hard]);
        if now < turn.due_ms {
            moves.truncate(usize::from(!matches!(
                moves[0],
                Move::Down | Move::Sonic | Move::Hard
            )));
        }
        turn.next_move_ms = now + (self.piece_ms / 8).min(200);
        moves
            .into_iter()
            .for_each(|step| _ = timeline.give(SEAT, Command::Move(step)));
    }

    fn ask(&mut self, timeline: &Timeline) {
        let game = timeline.arena().game(SEAT);
        let (number, now) = (game.stats().pieces, game.ms());
        if self.turn.as_ref().is_some_and(|turn| turn.number == number) {
            return;
        }
        // Counting from when the last piece was due keeps the pace exact at any frame rate.
        let began = self
            .turn
            .as_ref()
            .map_or(now, |last| last.due_ms.clamp(now - 50, now));
        let (due_ms, next_move_ms) = (began + self.piece_ms, began + (self.piece_ms / 4).min(400));
        // A player who hides their previews does not blind the bot.
        let situation = Situation::with_previews(game, due_ms, Rules::MAX_PREVIEWS);
        if let (Some(situation), Some(questions)) = (situation, &self.questions) {
            _ = questions.send((number, situation));
            self.turn = Some(Turn {
                number,
                due_ms,
                next_move_ms,
                target: None,
            });
        }
    }
}

impl Drop for Opponent {
    /// Waits for the thread, because it is the thread that ends an outside bot's process.
    fn drop(&mut self) {
        self.cancel.request();
        self.questions = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
