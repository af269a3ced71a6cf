//! Practice's tools: undo, painting, a typed queue, fumen, the finesse drill and the bot's hints.

use super::task::Task;
use super::{Context, Effect, Feedback, Input, Session, Target};
use crate::bot::{Cancel, Placement, Situation, Style, perfect_clear};
use crate::coach;
use crate::engine::{Block, Board, Cell, Command, Edit, Game, Gravity, Kind};
use crate::replay::{Timeline, position};
use crate::store::{Action, Key, Scope};

const LONGEST_QUEUE: usize = 200;

/// What is shown about the piece in play.
pub enum Advice {
    /// The bot is still looking.
    Thinking,
    /// The bot's placement.
    Hint(Placement),
    /// The placements of a perfect clear.
    PerfectClear(Vec<Placement>),
    /// There is none within the visible queue and four rows.
    NoPerfectClear,
    /// The drill took this placement back, with so many faults.
    Fault(Placement, u32),
}

/// The state of the tools.
#[derive(Default)]
pub struct Tools {
    /// Whether pieces with finesse faults are taken back.
    pub drill: bool,
    /// The queue being typed.
    pub typing: Option<String>,
    /// The board under a stroke of the mouse. It becomes one edit when the button comes up.
    pub draft: Option<Board>,
    /// What to show about the piece in play.
    pub advice: Option<Advice>,
    brush: Cell,
    last_painted: (i32, i32),
    question: Option<Task<Option<Advice>>>,
    locks_seen: Option<usize>,
}

impl Tools {
    pub(super) fn input(&mut self, input: &Input, session: &mut Session, context: &mut Context) {
        match *input {
            Input::Click(Target::Cell(x, y)) => self.start_stroke(session.game(), x, y, false),
            Input::RightClick(Target::Cell(x, y)) => self.start_stroke(session.game(), x, y, true),
            Input::Drag(Target::Cell(x, y)) => self.paint_to(x, y),
            Input::Drop => self.finish_stroke(session, context),
            Input::Paste(ref text) => self.paste(text, session, context),
            _ => {}
        }
        match (context.repeating_action(Scope::Play, input), input) {
            (Some(Action::Undo), _) => self.travel(Timeline::undo, "undo", session, context),
            (Some(Action::Redo), _) => self.travel(Timeline::redo, "redo", session, context),
            (Some(action), Input::Press(_)) => self.act(action, session, context),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) {
        let game = session.game();
        match action {
            Action::Hint => self.ask(game, |situation, _| {
                coach::advise(situation, Style::Attack).map(|plan| Advice::Hint(plan.line[0]))
            }),
            Action::PerfectClear => self.ask(game, |situation, cancel| {
                let line = perfect_clear::find(situation, cancel);
                Some(line.map_or(Advice::NoPerfectClear, Advice::PerfectClear))
            }),
            Action::Queue if game.is_playing() => {
                self.typing = Some(String::new());
                session.give(Command::ReleaseAll, context);
            }
            Action::Gravity => {
                self.edit(
                    Edit::Gravity(game.rules().gravity == Gravity::None),
                    session,
                    context,
                );
            }
            Action::Drill => {
                self.drill = !self.drill;
                context.tell(if self.drill {
                    "Finesse drill: a piece placed with extra presses comes back"
                } else {
                    "Finesse drill off"
                });
            }
            Action::Copy => match position::to_fumen(game.board()) {
                Some(fumen) => {
                    context.emit(Effect::Copy(fumen));
                    context.tell("Copied the board as a fumen");
                }
                None => context.tell("Cannot copy: a fumen holds only 23 rows"),
            },
            Action::Paste => context.emit(Effect::AskClipboard),
            _ => {}
        }
    }

    /// Keeps up with the game: takes in the bot's answer, and looks at any new lock.
    pub(super) fn follow(&mut self, session: &mut Session, context: &mut Context) {
        if let Some(answer) = self.question.as_ref().and_then(Task::poll) {
            (self.advice, self.question) = (answer, None);
        }
        let locks = session.timeline.locks(crate::engine::Seat::First);
        let is_new = self
            .locks_seen
            .replace(locks.len())
            .is_some_and(|seen| seen < locks.len());
        let Some(lock) = locks.last().filter(|_| is_new).cloned() else {
            return;
        };
        let (placed, advice) = (lock.placement(), self.advice.take());
        (self.question, self.draft) = (None, None);
        if self.drill && lock.faults > 0 {
            self.travel(Timeline::undo, "undo", session, context);
            self.advice = Some(Advice::Fault(placed, lock.faults));
        } else if let Some(Advice::PerfectClear(line)) = advice {
            let on_course = line.len() > 1 && line[0].piece.footprint() == placed.piece.footprint();
            self.advice = on_course.then(|| Advice::PerfectClear(line[1..].to_vec()));
        }
    }

    pub(super) fn type_queue(
        &mut self,
        input: &Input,
        session: &mut Session,
        context: &mut Context,
    ) {
        let Some(typed) = &mut self.typing else {
            return;
        };
        match (input, input.repeating_key()) {
            (&Input::Text(letter), _) if typed.len() < LONGEST_QUEUE => {
                typed.extend(Kind::from_letter(letter).map(Kind::letter));
            }
            (_, Some(Key::BACKSPACE)) => _ = typed.pop(),
            (Input::Press(Key::ESCAPE), _) => self.typing = None,
            (Input::Press(Key::ENTER), _) => {
                let queue = Kind::parse_queue(typed)
                    .ok()
                    .filter(|queue| !queue.is_empty());
                self.typing = None;
                queue
                    .into_iter()
                    .for_each(|queue| self.edit(Edit::Queue(queue), session, context));
            }
            _ => {}
        }
    }

    fn travel(
        &mut self,
        way: fn(&mut Timeline) -> bool,
        name: &str,
        session: &mut Session,
        context: &mut Context,
    ) {
        if !way(&mut session.timeline) {
            return context.tell(format!("Nothing to {name}"));
        }
        (self.advice, self.question, self.draft) = (None, None, None);
        self.locks_seen = Some(session.timeline.locks(crate::engine::Seat::First).len());
        session.feedback = Feedback::default();
        session.publish(context);
    }

    fn ask(&mut self, game: &Game, question: fn(&Situation, &Cancel) -> Option<Advice>) {
        let (Some(situation), Some(piece)) = (Situation::of(game, game.ms()), game.piece()) else {
            return;
        };
        let situation = Situation { piece, ..situation };
        self.question = Some(Task::start(move |cancel| question(&situation, cancel)));
        self.advice = Some(Advice::Thinking);
    }

    fn edit(&mut self, edit: Edit, session: &mut Session, context: &mut Context) {
        (self.advice, self.question) = (None, None);
        session.give(Command::Edit(edit), context);
    }

    fn paste(&mut self, text: &str, session: &mut Session, context: &mut Context) {
        session.give(Command::ReleaseAll, context);
        match position::parse(text) {
            _ if text.trim().is_empty() => {
                context.tell("Cannot paste: the clipboard holds no text")
            }
            Ok(board) => {
                self.edit(Edit::Board(board.into()), session, context);
                context.tell("Pasted the board");
            }
            Err(error) => context.tell(format!("Cannot paste: {error}")),
        }
    }

    /// A stroke that starts on a filled cell erases.
    fn start_stroke(&mut self, game: &Game, x: i32, y: i32, erase: bool) {
        self.brush = (!erase && !game.board().is_solid(x, y)).then_some(Block::Garbage);
        self.draft = game.is_playing().then(|| game.board().clone());
        self.last_painted = (x, y);
        self.paint_to(x, y);
    }

    /// A quick mouse skips cells, so the line from the last one is filled in.
    fn paint_to(&mut self, x: i32, y: i32) {
        let Some(draft) = &mut self.draft else { return };
        let (from_x, from_y) = std::mem::replace(&mut self.last_painted, (x, y));
        let steps = (x - from_x).abs().max((y - from_y).abs()).max(1);
        for step in 1..=steps {
            draft.set(
                from_x + (x - from_x) * step / steps,
                from_y + (y - from_y) * step / steps,
                self.brush,
            );
        }
    }

    pub(super) fn finish_stroke(&mut self, session: &mut Session, context: &mut Context) {
        if let Some(draft) = self
            .draft
            .take()
            .filter(|draft| draft != session.game().board())
        {
            self.edit(Edit::Board(draft.into()), session, context);
        }
    }
}
