//! The built-in bot as a TBP program.

use super::messages::{FromBot, Shared, ToBot};
use crate::bot::{Search, Style};
use anyhow::{Context, Result, bail};
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// An answer takes at least this many nodes, about a millisecond, however soon it is asked for.
const LEAST_NODES: usize = 10_000;

/// Answers a game until it says `quit` or closes the input. It thinks whenever nothing is asked.
pub fn serve(input: impl BufRead + Send + 'static, mut output: impl Write) -> Result<()> {
    let mut say = |message: FromBot| -> Result<()> {
        writeln!(output, "{}", serde_json::to_string(&message)?)?;
        Ok(output.flush()?)
    };
    say(FromBot::Info(serde_json::json!({
        "name": "Ochimono",
        "version": env!("CARGO_PKG_VERSION"),
        "author": "The Ochimono developers",
        "features": [],
    })))?;
    let (sender, lines) = mpsc::sync_channel(64);
    std::thread::spawn(move || input.lines().try_for_each(|line| sender.send(line)));

    let mut mind = Mind::default();
    for number in 1.. {
        let Some(line) = mind.think_until(&lines) else {
            break;
        };
        let at_line = || format!("standard input: line {number}");
        let line = line.with_context(at_line)?;
        if line.trim().is_empty() {
            continue;
        }
        let message = serde_json::from_str(&line).context("not a TBP message");
        match message.with_context(at_line)? {
            ToBot::Quit => break,
            message => mind
                .hear(message)
                .with_context(at_line)?
                .map_or(Ok(()), &mut say)?,
        }
    }
    Ok(())
}

#[derive(Default)]
struct Mind {
    position: Option<Shared>,
    search: Option<Search>,
}

impl Mind {
    fn think_until<T>(&mut self, lines: &Receiver<T>) -> Option<T> {
        loop {
            match lines.try_recv() {
                Err(TryRecvError::Empty) => {}
                received => return received.ok(),
            }
            if !self
                .search()
                .is_some_and(|search| search.think(search.nodes() + 1))
            {
                return lines.recv().ok();
            }
        }
    }

    fn search(&mut self) -> Option<&mut Search> {
        if self.search.is_none() {
            let situation = self.position.as_ref()?.situation()?;
            self.search = Some(Search::new(&situation, Style::Attack.weights()));
        }
        self.search.as_mut()
    }

    fn hear(&mut self, message: ToBot) -> Result<Option<FromBot>> {
        self.position = match (message, self.position.clone()) {
            (ToBot::Rules, _) => return Ok(Some(FromBot::Ready)),
            (ToBot::Suggest, Some(_)) => return Ok(Some(self.suggest())),
            (ToBot::Start(start), _) => Some(Shared::from_start(start)),
            (ToBot::Stop, _) => None,
            (ToBot::Play { r#move }, Some(position)) => match position.after(r#move.into()) {
                None => bail!("the move does not fit the board or the queue"),
                after => after,
            },
            (ToBot::NewPiece { piece }, Some(mut position)) => {
                position.queue.push(piece);
                Some(position)
            }
            _ => return Ok(None),
        };
        self.search = None;
        Ok(None)
    }

    fn suggest(&mut self) -> FromBot {
        let plan = self.search().and_then(|search| {
            search.think(LEAST_NODES);
            search.plan()
        });
        FromBot::Suggestion {
            moves: plan.iter().map(|plan| plan.line[0].into()).collect(),
        }
    }
}
