//! `ochimono inspect`: the state that a replay leads to.

use crate::engine::{Arena, Cells, Game, HEIGHT, Kind, Lock, Loss, Ms, Spin, Status, WIDTH};
use crate::replay::{Timeline, position};
use anyhow::Result;
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Arguments {
    /// Replay files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Stop at this game time
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    at: Option<Ms>,
    /// Print one JSON line for each file
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (mut out, mut status) = (BufWriter::new(io::stdout().lock()), ExitCode::SUCCESS);
    for path in &arguments.files {
        let Ok(timeline) = super::open(path).map_err(|error| status = super::report(&error)) else {
            continue;
        };
        let at = arguments.at.unwrap_or(Ms::MAX);
        let arena = timeline.at(at);
        if arguments.json {
            let report = Report::of(&timeline, &arena, 0, at);
            serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            writeln!(out, "{}: {}", path.display(), timeline.header().mode.name())?;
            arena
                .games()
                .iter()
                .try_for_each(|game| print_game(&mut out, game))?;
        }
        out.flush()?;
    }
    Ok(status)
}

#[derive(Serialize)]
struct Report {
    ms: Ms,
    status: &'static str,
    cause: Option<&'static str>,
    board: Vec<String>,
    piece: Option<PieceReport>,
    hold: Option<Kind>,
    next: String,
    score: u64,
    lines: u32,
    level: u32,
    finesse_faults: u32,
    fumen: Option<String>,
    incoming: u32,
    locks: Vec<LockReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Box<Report>>,
}

#[derive(Serialize)]
struct PieceReport {
    kind: Kind,
    cells: Cells,
}

#[derive(Serialize)]
struct LockReport {
    ms: Ms,
    piece: Kind,
    cells: Cells,
    lines: u32,
    spin: Spin,
    combo: Option<u32>,
    b2b: bool,
    perfect_clear: bool,
    attack: u32,
}

impl Report {
    fn of(timeline: &Timeline, arena: &Arena, seat: usize, at: Ms) -> Report {
        let game = &arena.games()[seat];
        let (status, cause) = status_names(game.status());
        let locks = timeline
            .locks(crate::engine::Seat::BOTH[seat])
            .iter()
            .take_while(|lock| lock.ms <= at);
        let has_opponent = seat + 1 < arena.games().len();
        Report {
            ms: game.ms(),
            status,
            cause,
            board: game.board().picture(),
            piece: game.piece().map(|p| PieceReport {
                kind: p.kind,
                cells: p.footprint(),
            }),
            hold: game.hold(),
            next: Kind::spell(game.previews()),
            score: game.stats().score,
            lines: game.stats().lines,
            level: game.level(),
            finesse_faults: game.stats().faults,
            fumen: position::to_fumen(game.board()),
            incoming: game.incoming().map(|attack| attack.lines).sum(),
            locks: locks.map(LockReport::of).collect(),
            opponent: has_opponent.then(|| Box::new(Report::of(timeline, arena, seat + 1, at))),
        }
    }
}

impl LockReport {
    fn of(
        Lock {
            ms, piece, clear, ..
        }: &Lock,
    ) -> LockReport {
        LockReport {
            ms: *ms,
            piece: piece.kind,
            cells: piece.footprint(),
            lines: clear.lines,
            spin: clear.spin,
            combo: clear.combo,
            b2b: clear.b2b,
            perfect_clear: clear.perfect,
            attack: clear.attack(),
        }
    }
}

fn status_names(status: Status) -> (&'static str, Option<&'static str>) {
    match status {
        Status::Playing => ("playing", None),
        Status::Finished => ("finished", None),
        Status::Lost(Loss::Blocked) => ("topped_out", Some("blocked")),
        Status::Lost(Loss::Buried) => ("topped_out", Some("buried")),
        Status::Lost(Loss::Forfeit) => ("topped_out", Some("forfeit")),
    }
}

/// The well, with the piece in play in small letters, and the figures beside it.
fn print_game(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let mut rows = vec![vec!['.'; WIDTH]; HEIGHT];
    let stack = game
        .board()
        .blocks()
        .map(|(x, y, block)| (x, y, block.letter()));
    let piece = game.piece().into_iter().flat_map(|piece| {
        piece
            .cells()
            .map(|(x, y)| (x, y, piece.kind.letter().to_ascii_lowercase()))
    });
    for (x, y, letter) in stack.chain(piece) {
        rows.resize(rows.len().max(y as usize + 1), vec![' '; WIDTH]);
        rows[y as usize][x as usize] = letter;
    }
    let mut notes = figures(game)
        .into_iter()
        .map(|(name, value)| format!("  {name:<8}{value}"));
    for row in rows.iter().rev() {
        let note = notes.next().unwrap_or_default();
        writeln!(out, "|{}|{}", String::from_iter(row), note.trim_end())?;
    }
    writeln!(out, "+{}+", "-".repeat(WIDTH))
}

fn figures(game: &Game) -> [(&'static str, String); 10] {
    let ((status, cause), stats) = (status_names(game.status()), game.stats());
    let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
    [
        ("status", status.replace('_', " ") + &cause),
        ("time", format!("{} ms", game.ms())),
        ("score", stats.score.to_string()),
        ("lines", stats.lines.to_string()),
        ("level", game.level().to_string()),
        ("pieces", stats.pieces.to_string()),
        ("attack", stats.attack.to_string()),
        ("faults", stats.faults.to_string()),
        ("hold", Kind::spell(game.hold())),
        ("next", Kind::spell(game.previews())),
    ]
}
