//! The card beside the menu: what the selected row is, a picture, and a few facts.

use super::canvas::{CELL, Canvas};
use super::geometry::{Rect, size};
use super::layout::space;
use super::pen::{BODY, NOTE, TITLE, pen};
use super::table::WELL;
use super::theme::Theme;
use super::{pictures, widgets};
use crate::app::{self, Item, Target};
use crate::engine::Mode;
use crate::settings::{Key, Setting, Settings};
use crate::store::{Library, Summary};
use crate::text::{Fact, FactName, MenuText, Number, Player};

const CORNER: f32 = 14.0;
const TITLE_ROW: f32 = 40.0;
/// Room for two lines about the row, and a gap.
const ABOUT: f32 = 50.0;
const FACT_ROW: f32 = 28.0;
const FACT_VALUE: f32 = 190.0;

/// A line under the picture.
pub struct FactRow {
    fact: Fact,
    /// The keys for less and for more, if it can be changed.
    keys: Option<[Key; 2]>,
}

impl FactRow {
    fn fixed(fact: Fact) -> FactRow {
        FactRow { fact, keys: None }
    }

    fn stepped(fact: Fact, less: Key, more: Key) -> FactRow {
        let keys = Some([less, more]);
        FactRow { fact, keys }
    }

    fn draw(&self, canvas: &mut Canvas, mut row: Rect) {
        let theme = canvas.theme;
        let value = row.cut_right(FACT_VALUE);
        canvas.text(FactName(self.fact), row, pen(NOTE, theme.quiet));
        if let Some([less, more]) = self.keys {
            widgets::stepper(
                canvas,
                value,
                self.fact,
                Target::Key(less),
                Target::Key(more),
            );
        } else {
            canvas.text(self.fact, value, pen(BODY, theme.text).centred());
        }
    }
}

pub fn draw(canvas: &mut Canvas, card: Rect, item: Item, facts: &[FactRow], settings: &Settings) {
    let theme = canvas.theme;
    canvas.plate(card, CORNER, theme.panel);
    let mut inside = card.inset_x(space::MARGIN).inset_y(space::WIDE);
    canvas.text(item, inside.cut_top(TITLE_ROW), pen(TITLE, theme.accent));
    let mut about = inside.cut_top(ABOUT);
    canvas.paragraph(MenuText::About(item), &mut about, pen(NOTE, theme.text));

    let list = inside.cut_bottom(FACT_ROW * facts.len() as f32);
    inside.cut_bottom(space::SNUG);
    draw_picture(canvas, inside, item, settings);
    for (fact, row) in facts.iter().zip(list.rows(FACT_ROW)) {
        fact.draw(canvas, row);
    }
}

/// A mode is pictured in the theme that it is played in.
fn draw_picture(canvas: &mut Canvas, area: Rect, item: Item, settings: &Settings) {
    let menu_theme = canvas.theme;
    if let Item::Mode(mode) = item {
        canvas.theme = Theme::of_mode(mode, settings);
    }
    canvas.fill(area, canvas.theme.well);
    let grid = area.middle(size(WELL.w, pictures::ROWS as f32 * CELL));
    pictures::draw_item(canvas, grid, item);
    canvas.theme = menu_theme;
}

pub fn facts(
    item: Item,
    settings: &Settings,
    library: &Library,
    unfinished: Option<&Summary>,
) -> Vec<FactRow> {
    match (item, unfinished) {
        (Item::Continue, Some(game)) => vec![
            FactRow::fixed(Fact::Mode(game.mode)),
            FactRow::fixed(Fact::SoFar {
                ms: game.ms,
                lines: game.lines,
            }),
        ],
        (Item::Records, _) => {
            let games = library.newest_first(None).count();
            vec![FactRow::fixed(Fact::Games(games))]
        }
        (Item::Mode(mode), _) => {
            let mut facts = options(mode, settings);
            if !mode.rules().tools {
                let best = library.best(mode).and_then(Summary::result);
                let best = best.map(|result| Number::result(mode, result));
                facts.push(FactRow::fixed(Fact::Best(best)));
            }
            facts
        }
        _ => Vec::new(),
    }
}

/// What can be chosen about a mode before it starts.
fn options(mode: Mode, settings: &Settings) -> Vec<FactRow> {
    match mode {
        Mode::Marathon => {
            let level = Fact::StartLevel(settings.get(Setting::StartLevel) as u32);
            vec![FactRow::stepped(level, Key::LEFT, Key::RIGHT)]
        }
        Mode::Versus => {
            let rival = app::rival(settings);
            let opponent = Fact::Opponent(Player::of_level(rival.level));
            vec![
                FactRow::stepped(opponent, Key::LEFT, Key::RIGHT),
                FactRow::stepped(Fact::Pace(rival.pace), Key::PAGE_DOWN, Key::PAGE_UP),
            ]
        }
        _ => Vec::new(),
    }
}
