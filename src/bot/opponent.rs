//! A bot in a live game. It thinks in a job, and its moves go into the timeline at its pace.

use super::player::{Forfeit, Player};
use super::route;
use super::situation::Situation;
use crate::engine::{Command, Game, Move, Ms, Placement, Rules, Seat};
use crate::job::{Cancel, Job};
use crate::replay::Timeline;
use std::sync::mpsc::{self, Receiver, Sender};

const MINUTE_MS: Ms = 60_000;
/// The bot looks at a new piece for a quarter of its time, but no longer than this.
const LONGEST_LOOK_MS: Ms = 400;
/// It waits an eighth of its time between two moves, but no longer than this.
const LONGEST_PAUSE_MS: Ms = 200;
/// A piece that locked late takes up to this much from the next one's time.
const CATCH_UP_MS: Ms = 50;

/// What the job is asked about a game.
struct Question {
    game: Game,
    wanted: Wanted,
}

enum Wanted {
    /// A placement, and the way to it.
    Choice(Box<Situation>),
    /// A new way to the placement that was chosen.
    Detour(Placement),
}

/// What the job sends back.
enum Answer {
    Started { name: Option<String> },
    Route(Route),
}

/// The way to a placement.
struct Route {
    /// Which piece it is for, as the number placed before.
    number: u32,
    /// Where it leads. There is none if it only gives the piece up, which nothing can spoil.
    target: Option<Placement>,
    /// The moves that are still to be made.
    moves: Vec<Move>,
}

/// The piece that the bot is working on.
struct Turn {
    /// How many it had placed before.
    number: u32,
    due_ms: Ms,
    next_move_ms: Ms,
    /// There is none while the job is working on it.
    route: Option<Route>,
}

/// A bot in a seat. No frame waits for it.
pub struct Opponent {
    seat: Seat,
    piece_ms: Ms,
    name: Option<String>,
    turn: Option<Turn>,
    /// Taken away to tell the job that no more will come.
    questions: Option<Sender<Question>>,
    job: Job<Result<Answer, Forfeit>>,
}

impl Opponent {
    /// Starts a bot that places `pace` pieces a minute. `start` runs in the job.
    pub fn new<P: Player + Send + 'static>(
        seat: Seat,
        pace: u32,
        start: impl FnOnce(Cancel) -> Result<P, Forfeit> + Send + 'static,
    ) -> Opponent {
        let (questions, asked) = mpsc::channel();
        Opponent {
            seat,
            piece_ms: MINUTE_MS / Ms::from(pace.max(1)),
            name: None,
            turn: None,
            questions: Some(questions),
            job: start_job(start, asked),
        }
    }

    /// An outside bot's own name, once it has said it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Makes whatever moves are due. If the bot has failed, it forfeits and this says why.
    pub fn play(&mut self, timeline: &mut Timeline) -> Result<(), Forfeit> {
        if !timeline.arena().is_playing() {
            return Ok(());
        }
        if let Err(why) = self.collect_answers() {
            self.give(timeline, Command::Forfeit);
            return Err(why);
        }
        for step in self.moves_due(timeline.arena().game(self.seat), timeline.now()) {
            self.give(timeline, Command::Move(step));
        }
        self.begin_turn(timeline.arena().game(self.seat));
        Ok(())
    }

    fn give(&self, timeline: &mut Timeline, command: Command) {
        let allowed = timeline.give(self.seat, command);
        allowed.expect("any seat of a game may move, or give up");
    }

    fn collect_answers(&mut self) -> Result<(), Forfeit> {
        while let Some(answer) = self.job.poll() {
            match (answer?, &mut self.turn) {
                (Answer::Started { name }, _) => self.name = name,
                (Answer::Route(route), Some(turn)) if turn.number == route.number => {
                    turn.route = Some(route);
                }
                // Its piece has locked by itself in the meantime.
                (Answer::Route(_), _) => {}
            }
        }
        if self.job.is_done() {
            return Err(Forfeit::Exited);
        }
        Ok(())
    }

    /// Steers one move at a time, as a person would, and leaves the way down until the piece is due.
    fn moves_due(&mut self, game: &Game, now: Ms) -> Vec<Move> {
        let Some(turn) = &mut self.turn else {
            return Vec::new();
        };
        if turn.number != game.stats().pieces || now < turn.next_move_ms.min(turn.due_ms) {
            return Vec::new();
        }
        let Some(route) = &mut turn.route else {
            return Vec::new();
        };
        // Gravity goes on while the bot steers, and may have taken the piece off its route.
        if let Some(target) = route.target
            && !route::arrives(game, &route.moves, target)
        {
            turn.route = None;
            self.ask(game, Wanted::Detour(target));
            return Vec::new();
        }
        turn.next_move_ms = now + (self.piece_ms / 8).min(LONGEST_PAUSE_MS);
        match route.moves.first() {
            _ if now >= turn.due_ms => std::mem::take(&mut route.moves),
            None | Some(Move::Down | Move::Sonic | Move::Hard) => Vec::new(),
            Some(_) => vec![route.moves.remove(0)],
        }
    }

    /// Asks about the piece in play, if it is a new one.
    fn begin_turn(&mut self, game: &Game) {
        let number = game.stats().pieces;
        let now = game.ms();
        let began = match &self.turn {
            Some(turn) if turn.number == number => return,
            // Counting from when the last piece was due keeps the pace exact at any frame rate.
            Some(last) => last.due_ms.clamp(now - CATCH_UP_MS, now),
            None => now,
        };
        let due_ms = began + self.piece_ms;
        // A player who hides their previews does not blind the bot.
        let Some(situation) = Situation::with_previews(game, due_ms, Rules::MAX_PREVIEWS) else {
            return;
        };
        self.ask(game, Wanted::Choice(Box::new(situation)));
        self.turn = Some(Turn {
            number,
            due_ms,
            next_move_ms: began + (self.piece_ms / 4).min(LONGEST_LOOK_MS),
            route: None,
        });
    }

    /// A job that has ended hears nothing; the next frame finds that out.
    fn ask(&self, game: &Game, wanted: Wanted) {
        if let Some(questions) = &self.questions {
            let game = game.clone();
            _ = questions.send(Question { game, wanted });
        }
    }
}

impl Drop for Opponent {
    /// Waits for the job, because it is the job that ends an outside bot's process.
    fn drop(&mut self) {
        self.questions = None;
        self.job.stop();
    }
}

/// The first step starts the player, and each later one answers a question. A forfeit is the last.
fn start_job<P: Player + Send + 'static>(
    start: impl FnOnce(Cancel) -> Result<P, Forfeit> + Send + 'static,
    questions: Receiver<Question>,
) -> Job<Result<Answer, Forfeit>> {
    let mut start = Some(start);
    let mut player = None;
    Job::in_steps(move |cancel| {
        let answer = match start.take() {
            Some(start) => start(cancel.clone()).map(|started| {
                let name = started.name().map(str::to_owned);
                player = Some(started);
                Answer::Started { name }
            }),
            None => answer(player.as_mut()?, questions.recv().ok()?).map(Answer::Route),
        };
        if answer.is_err() {
            player = None;
        }
        Some(answer)
    })
}

fn answer(player: &mut impl Player, question: Question) -> Result<Route, Forfeit> {
    let Question { game, wanted } = question;
    let target = match wanted {
        Wanted::Choice(situation) => {
            let choice = player.choose(&situation)?;
            player.rest();
            choice
        }
        Wanted::Detour(target) => target,
    };
    // Gravity can take a slow bot's piece past every way to its target.
    let moves = route::or_give_up(&game, target);
    Ok(Route {
        number: game.stats().pieces,
        target: route::arrives(&game, &moves, target).then_some(target),
        moves,
    })
}
