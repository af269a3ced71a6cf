//! The menu: the name, the list, and a card about the selected row.

use super::canvas::{Canvas, PAGE, Window};
use super::geometry::Rect;
use super::hints::{self, Hint};
use super::layout::{FOOTER, space};
use super::menu_card::{self, Offer};
use super::pen::{BODY, HUGE, SMALL, pen};
use super::theme::Theme;
use super::{pictures, widgets};
use crate::app::{Item, Menu};
use crate::settings::{Action, Key, Settings};
use crate::store::Catalogue;
use crate::text::{MenuText, TrainText, Verb};
use crate::training::{Learned, Seconds};

const BANNER: f32 = 112.0;
const LIST_WIDTH: f32 = 184.0;
const ROW: f32 = 28.0;

pub fn draw<'a>(
    window: Window<'a>,
    menu: &Menu,
    settings: &Settings,
    catalogue: &Catalogue,
    learned: &Learned,
    date: Seconds,
) -> Canvas<'a> {
    let mut canvas = Canvas::new(window, PAGE, Theme::chosen(settings));
    let mut page = canvas.page.inset_x(space::MARGIN);
    page.cut_bottom(FOOTER + space::TIGHT);
    draw_banner(&mut canvas, page.cut_top(BANNER).inset_y(space::MARGIN));
    let due = learned.due(date);
    draw_list(&mut canvas, page.cut_left(LIST_WIDTH), menu, due);
    page.cut_left(space::WIDE);

    let item = menu.item();
    let facts = menu_card::facts(item, settings, catalogue, learned, due);
    menu_card::draw(&mut canvas, page, item, &facts, settings);
    hints::footer(&mut canvas, &keys(item, settings));
    canvas
}

fn draw_banner(canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    pictures::draw_logo(canvas, area);
    let tagline = area.cut_bottom(space::WIDE);
    canvas.text(MenuText::Title, area, pen(HUGE, theme.text).right());
    canvas.text(MenuText::Tagline, tagline, pen(SMALL, theme.quiet).right());
}

fn draw_list(canvas: &mut Canvas, mut area: Rect, menu: &Menu, due: usize) {
    let theme = canvas.theme;
    // With Continue among them, the rows close up.
    let height = ROW.min((area.h - 2.0 * space::SNUG) / menu.items.len() as f32);
    let is_mode = |item| matches!(item, Item::Mode(_));
    for (index, &item) in menu.items.iter().enumerate() {
        // A gap sets the modes apart from what is above and below them.
        if index > 0 && is_mode(item) != is_mode(menu.items[index - 1]) {
            area.cut_top(space::SNUG);
        }
        let is_selected = index == menu.selected;
        let row = widgets::list_row(canvas, area.cut_top(height), index, is_selected);
        let ink = match item {
            Item::Continue => theme.good,
            Item::Mode(_) | Item::Train => theme.text,
            _ => theme.ink(is_selected),
        };
        canvas.text(item, row, pen(BODY, ink));
        if item == Item::Train && due > 0 {
            let style = pen(SMALL, theme.warning).right();
            canvas.text(TrainText::Due(due), row.inset_x(space::SNUG), style);
        }
    }
}

fn keys(item: Item, settings: &Settings) -> Vec<Hint> {
    let enter = match item {
        Item::Mode(_) | Item::Continue => Verb::Play,
        _ => Verb::Select,
    };
    let mut keys = vec![
        Hint::fixed(&[Key::UP, Key::DOWN], Verb::Choose),
        Hint::fixed(&[Key::ENTER], enter),
    ];
    let offer = Offer::of(item);
    if offer.start_level || offer.rival {
        keys.push(Hint::fixed(&[Key::LEFT, Key::RIGHT], Verb::Level));
    }
    if offer.rival {
        keys.push(Hint::fixed(&[Key::PAGE_DOWN, Key::PAGE_UP], Verb::Speed));
        keys.push(Hint::fixed(&[Key::SPACE], Verb::TwoPlayers));
    }
    if offer.rule_set {
        keys.push(Hint::fixed(&[Key::TAB], Verb::Rules));
    }
    if item == Item::Train {
        keys.push(Hint::fixed(&[Key::TAB], Verb::Today));
    } else if offer == Offer::default() {
        let bindings = settings.bindings();
        let sound = if settings.sound.muted {
            Verb::Unmute
        } else {
            Verb::Mute
        };
        keys.push(Hint::bound(bindings, &[Action::Mute], sound));
        keys.push(Hint::bound(
            bindings,
            &[Action::Fullscreen],
            Verb::Fullscreen,
        ));
    }
    keys
}
