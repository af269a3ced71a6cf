//! The menu: the name, the list, and a card about the selected row.

use super::canvas::{BODY, Canvas, PAGE, SMALL, TITLE, Window, pen};
use super::keycaps::{self, Hint};
use super::scene::{Rect, rect};
use super::theme::Theme;
use super::well::{Well, tile};
use super::{CELL, widgets, words};
use crate::app::{self, Context, Item, Menu, Target};
use crate::engine::{Board, Mode};
use crate::store::{Action, Key, Setting, Summary};

const ROW: f32 = 28.0;
const CARD: Rect = rect(224.0, 112.0, 352.0, 352.0);

/// オチモノ, the name in katakana, built of tiles.
const LOGO: [[&str; 6]; 4] = [
    [
        "....I.....",
        "IIIIII....",
        "...II.....",
        "..I.I.....",
        "II..I.....",
        "...II.....",
    ],
    [
        "....TT....",
        "TTTT......",
        "...T......",
        "TTTTTT....",
        "...T......",
        ".TT.......",
    ],
    [
        "ZZZZZZ....",
        "..Z.......",
        "ZZZZZZ....",
        "..Z.......",
        "..Z.......",
        "...ZZZ....",
    ],
    [
        ".....L....",
        ".....L....",
        "....L.....",
        "...L......",
        "..L.......",
        "LL........",
    ],
];

pub fn draw(menu: &Menu, context: &Context, window: Window) -> Canvas {
    let theme = Theme::chosen(&context.settings);
    let mut canvas = Canvas::new(window, PAGE, theme);
    for (index, letter) in LOGO.iter().enumerate() {
        picture(
            &mut canvas,
            letter,
            (24.0 + 70.0 * index as f32, 88.0),
            10.0,
        );
    }
    canvas.text(
        "OCHIMONO",
        (CARD.right(), 50.0),
        pen(40.0, theme.text).right(),
    );
    canvas.text(
        "a falling-block puzzle",
        (CARD.right(), 81.0),
        pen(SMALL, theme.quiet).right(),
    );

    let mut y = CARD.y;
    for (index, &item) in menu.items.iter().enumerate() {
        // A gap sets the modes apart from what is above and below them.
        y += if index > 0 && matches!(item, Item::Mode(Mode::Classic) | Item::Records) {
            8.0
        } else {
            0.0
        };
        let row = rect(24.0, y, 184.0, ROW);
        widgets::list_row(&mut canvas, row, index, index == menu.selected);
        let ink = match item {
            Item::Continue => theme.good,
            Item::Mode(_) => theme.text,
            _ => {
                if index == menu.selected {
                    theme.text
                } else {
                    theme.quiet
                }
            }
        };
        canvas.text(
            &name(item),
            (row.x + 16.0, row.centre().1),
            pen(BODY + 1.0, ink),
        );
        y += ROW;
    }
    draw_card(&mut canvas, menu.items[menu.selected], context);
    keycaps::footer(&mut canvas, &hints(menu.items[menu.selected], context));
    canvas
}

fn name(item: Item) -> String {
    match item {
        Item::Continue => "Continue".to_owned(),
        Item::Mode(mode) => words::mode_name(mode),
        Item::Records => "Records".to_owned(),
        Item::Settings => "Settings".to_owned(),
        Item::Quit => "Quit".to_owned(),
    }
}

/// A line that says what the row is, and a picture to go with it.
#[rustfmt::skip]
fn about(item: Item) -> (&'static str, [&'static str; 6]) {
    const AIR: &str = "..........";
    match item {
        Item::Mode(Mode::Classic) => ("Seven shapes and a steady fall. Clear lines for as long as you can.",
            ["...TTT....", "....T.....", AIR, "J......OO.", "JJJ.SS.OOL", "IIIISS.LLL"]),
        Item::Mode(Mode::Squares) => ("One square and four keys: the smallest game of its kind.",
            [".....OO...", ".....OO...", AIR, AIR, "OOOO....OO", "OOOO....OO"]),
        Item::Mode(Mode::Marathon) => ("150 lines, faster with every ten. Play for points.",
            [".....SS...", "....SS....", "L.......JJ", "L..Z..OOJI", "LLZZT.OOJI", "IIZTTT.LLI"]),
        Item::Mode(Mode::Sprint) => ("Clear 40 lines as fast as you can.",
            [".........I", ".........I", "JJJOOZZLLI", "SSJOOTZZLI", "ISSZTTTSL.", "IOOZZJJSS."]),
        Item::Mode(Mode::Ultra) => ("Two minutes to score as much as you can. Spins pay best.",
            ["...TTT....", "....T.....", AIR, "LLZZ....OO", "LZZ...SSOO", "LJJJ.SSIII"]),
        Item::Mode(Mode::Dig) => ("Dig through 18 rows of garbage against the clock.",
            ["......J...", "......JJJ.", AIR, "XXXXXX.XXX", "XX.XXXXXXX", "XXXXXXXX.X"]),
        Item::Mode(Mode::Versus) => ("Send garbage to bury the bot. First to three rounds.",
            ["I.......ZZ", "I...SS..LZ", "IOOSS.LLLZ", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"]),
        Item::Mode(Mode::Practice) => ("No hurry and no end. Undo, paint the board, and ask for hints.",
            [AIR, AIR, "LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]),
        Item::Continue => ("Go on from where you stopped. The game opens paused.",
            [AIR, "...OO.OO..", "...OO.OO..", "...OO.OO..", "...OO.OO..", AIR]),
        Item::Records => ("Your bests, your progress, and a replay of every game.",
            ["........TT", "......ZZTT", "....OOZZTT", "....OOZZTT", "..LLOOZZTT", "SSLLOOZZTT"]),
        Item::Settings => ("Timings, keys, themes and sound.",
            ["XXXXXXIXXX", AIR, "XXTXXXXXXX", AIR, "XXXXXXXXZX", AIR]),
        Item::Quit => ("Every game is saved as you play it.", [AIR, AIR, AIR, AIR, "....OO....", "....OO...."]),
    }
}

/// Rows of tiles, from their bottom left corner.
fn picture(canvas: &mut Canvas, rows: &[&str], (left, bottom): (f32, f32), cell: f32) {
    for (x, y, block) in Board::from_picture(rows)
        .expect("the pictures are boards")
        .blocks()
    {
        tile(
            canvas,
            rect(
                left + x as f32 * cell,
                bottom - (y + 1) as f32 * cell,
                cell,
                cell,
            ),
            block,
        );
    }
}

fn draw_card(canvas: &mut Canvas, item: Item, context: &Context) {
    let (theme, inner, (line, rows)) = (canvas.theme, CARD.inset(22.0), about(item));
    canvas.plate(CARD, 14.0, theme.panel);
    canvas.text(
        &name(item),
        (inner.x, inner.y + 12.0),
        pen(TITLE, theme.accent),
    );
    canvas.paragraph(
        line,
        (inner.x, inner.y + 48.0),
        pen(BODY - 1.0, theme.text).within(inner.w),
    );

    let facts = facts(item, context);
    let window = rect(
        inner.x,
        inner.y + 92.0,
        inner.w,
        inner.h - 92.0 - 28.0 * facts.len() as f32,
    );
    let corner = (window.centre().0 - 100.0, window.centre().1 + 60.0);
    if let Item::Mode(mode) = item {
        canvas.theme = Theme::of_mode(mode, &context.settings);
    }
    canvas.fill(window, canvas.theme.well);
    Well::at(corner.0, corner.1 - 20.0 * CELL, CELL).stroke_cells(canvas, rows.len());
    picture(canvas, &rows, corner, CELL);
    canvas.theme = theme;

    for (index, (label, value, keys)) in facts.into_iter().enumerate() {
        let row = rect(
            inner.right() - 190.0,
            window.bottom() + 10.0 + 28.0 * index as f32,
            190.0,
            27.0,
        );
        canvas.text(
            label,
            (inner.x, row.centre().1),
            pen(BODY - 1.0, theme.quiet),
        );
        match keys {
            Some(keys) => widgets::stepper(canvas, row, &value, keys.map(Target::Key)),
            None => {
                _ = canvas.text(
                    &value,
                    row.centre(),
                    pen(BODY, theme.text).centred().within(row.w),
                )
            }
        }
    }
}

/// The lines under the picture: a label, a value, and the keys that change it if any do.
fn facts(item: Item, context: &Context) -> Vec<(&'static str, String, Option<[Key; 2]>)> {
    let (settings, library) = (&context.settings, &context.library);
    let sideways = Some([Key::LEFT, Key::RIGHT]);
    let mut facts = match item {
        Item::Continue => {
            let game = context
                .unfinished
                .as_ref()
                .and_then(|file| library.summary(file));
            let facts = game.map(|game| {
                let so_far = format!("{}, {} lines", words::clock(game.ms, 0), game.lines);
                [
                    ("Mode", words::mode_name(game.mode), None),
                    ("So far", so_far, None),
                ]
            });
            facts.into_iter().flatten().collect()
        }
        Item::Records => {
            vec![(
                "Games",
                words::thousands(library.newest_first(None).count() as u64),
                None,
            )]
        }
        Item::Mode(Mode::Marathon) => {
            vec![(
                "Start at level",
                settings.get(Setting::StartLevel).to_string(),
                sideways,
            )]
        }
        Item::Mode(Mode::Versus) => {
            let rival = app::rival(settings);
            let pace = format!("{:.2} pieces/s", f64::from(rival.pace) / 60.0);
            vec![
                ("Opponent", words::opponent(rival.level), sideways),
                ("Speed", pace, Some([Key::PAGE_DOWN, Key::PAGE_UP])),
            ]
        }
        _ => Vec::new(),
    };
    if let Item::Mode(mode) = item
        && !mode.rules().tools
    {
        let best = library.best(mode).and_then(Summary::result);
        facts.push((
            "Personal best",
            best.map_or("none yet".to_owned(), |best| words::result(mode, best)),
            None,
        ));
    }
    facts
}

fn hints(item: Item, context: &Context) -> Vec<Hint> {
    let verb = if matches!(item, Item::Mode(_) | Item::Continue) {
        "Play"
    } else {
        "Select"
    };
    let mut hints = vec![
        Hint::fixed(&[Key::UP, Key::DOWN], "Choose"),
        Hint::fixed(&[Key::ENTER], verb),
    ];
    let level = Hint::fixed(&[Key::LEFT, Key::RIGHT], "Level");
    match item {
        Item::Mode(Mode::Marathon) => hints.push(level),
        Item::Mode(Mode::Versus) => {
            hints.extend([level, Hint::fixed(&[Key::PAGE_DOWN, Key::PAGE_UP], "Speed")])
        }
        _ => {
            let sound = if context.settings.is_on(Setting::Muted) {
                "Unmute"
            } else {
                "Mute"
            };
            hints.push(Hint::bound(context, &[Action::Mute], sound));
            hints.push(Hint::bound(context, &[Action::Fullscreen], "Fullscreen"));
        }
    }
    hints
}
