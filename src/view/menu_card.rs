//! The card beside the menu: what the selected row is, a picture, and a few facts.

use super::canvas::{CELL, Canvas};
use super::geometry::{Rect, size};
use super::layout::space;
use super::pen::{BODY, NOTE, TITLE, pen};
use super::theme::Theme;
use super::{pictures, widgets};
use crate::app::{Filter, Item, Target};
use crate::engine::{Goal, Gravity, Mode, WIDTH};
use crate::play;
use crate::replay::Controller;
use crate::settings::{Key, Settings};
use crate::store::{Catalogue, Stored, Summary};
use crate::text::{Fact, FactName, MenuText, Number, Player};
use crate::training::{Learned, Lesson};

const CORNER: f32 = 14.0;
const TITLE_ROW: f32 = 40.0;
/// Room for two lines about the row, and a gap.
const ABOUT: f32 = 50.0;
const FACT_ROW: f32 = 28.0;
const FACT_VALUE: f32 = 190.0;

/// What can be chosen on a card before the game starts.
#[derive(Default, PartialEq)]
pub struct Offer {
    pub start_level: bool,
    pub rival: bool,
    pub rule_set: bool,
}

impl Offer {
    pub fn of(item: Item) -> Offer {
        let Item::Mode(mode) = item else {
            return Offer::default();
        };
        Offer {
            start_level: mode.rules().gravity == Gravity::ByLevel,
            rival: mode.rules().goal == Goal::Outlast,
            rule_set: mode.row().offers_league,
        }
    }
}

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
    // Many facts leave too little room for cells of the usual size.
    let rows = pictures::ROWS as f32;
    let cell = ((area.h - space::SNUG) / rows).floor().min(CELL);
    let grid = area.middle(size(WIDTH as f32 * cell, rows * cell));
    pictures::draw_item(canvas, grid, item);
    canvas.theme = menu_theme;
}

pub fn facts(
    item: Item,
    settings: &Settings,
    catalogue: &Catalogue,
    learned: &Learned,
    cards_due: usize,
) -> Vec<FactRow> {
    match item {
        Item::Train => {
            let lessons = Fact::Lessons {
                finished: Lesson::all()
                    .filter(|&lesson| learned.has_finished(lesson))
                    .count(),
                all: Lesson::all().count(),
            };
            vec![
                FactRow::fixed(lessons),
                FactRow::fixed(Fact::CardsDue(cards_due)),
            ]
        }
        Item::Continue => {
            let game = catalogue.unfinished().and_then(Stored::summary);
            game.map(so_far).unwrap_or_default()
        }
        Item::Records => {
            let games = Filter::Own.games(catalogue).count();
            vec![FactRow::fixed(Fact::Games(games))]
        }
        Item::Mode(mode) => {
            let mut facts = options(&Offer::of(item), settings);
            facts.extend(best(mode, settings, catalogue));
            facts
        }
        Item::Settings | Item::Quit => Vec::new(),
    }
}

fn so_far(game: &Summary) -> Vec<FactRow> {
    let progress = Fact::SoFar {
        ms: game.ms,
        lines: game.lines,
    };
    vec![
        FactRow::fixed(Fact::Mode(game.category())),
        FactRow::fixed(progress),
    ]
}

fn options(offer: &Offer, settings: &Settings) -> Vec<FactRow> {
    let mut facts = Vec::new();
    if offer.start_level {
        let level = Fact::StartLevel(settings.game.marathon_level);
        facts.push(FactRow::stepped(level, Key::LEFT, Key::RIGHT));
    }
    let rival = play::rival(&settings.versus);
    if offer.rival
        && let Controller::Builtin { pace, .. } | Controller::Program { pace } = rival
    {
        let opponent = Fact::Opponent(Player::of(rival));
        facts.push(FactRow::stepped(opponent, Key::LEFT, Key::RIGHT));
        facts.push(FactRow::stepped(
            Fact::Pace(pace),
            Key::PAGE_DOWN,
            Key::PAGE_UP,
        ));
    }
    if offer.rule_set {
        let rules = Fact::Rules(settings.game.rules);
        facts.push(FactRow::stepped(rules, Key::TAB, Key::TAB));
    }
    facts
}

/// The record under the chosen rules, in a mode that keeps one.
fn best(mode: Mode, settings: &Settings, catalogue: &Catalogue) -> Option<FactRow> {
    mode.row().record?;
    let category = play::Start::of(mode).category(settings);
    let best = catalogue.best(category);
    let result = best.and_then(Summary::result);
    let number = result.map(|result| Number::result(category, result));
    Some(FactRow::fixed(Fact::Best(number)))
}
