//! The settings screen.

use super::canvas::{BODY, Canvas, PAGE, SMALL, TITLE, Window, pen};
use super::keycaps::{self, Hint};
use super::scene::{Rect, rect};
use super::theme::Theme;
use super::well::{Well, loose_piece};
use super::{play, widgets, words};
use crate::app::{Context, Editing, PRESETS, Row, SettingsScreen, TABS, Target};
use crate::engine::{Block, Kind};
use crate::store::{Action, Key, Setting, Settings, Values};

const LIST_TOP: f32 = 102.0;
const ROW: f32 = 35.0;
const HELP_TOP: f32 = 434.0;
const SMALL_WELL: Well = Well::at(452.0, 128.0, 12.0);

pub fn draw(screen: &SettingsScreen, context: &Context, window: Window) -> Canvas {
    let theme = Theme::chosen(&context.settings);
    let mut canvas = Canvas::new(window, PAGE, theme);
    canvas.text("Settings", (24.0, 34.0), pen(TITLE, theme.accent));
    widgets::tabs(
        &mut canvas,
        rect(24.0, 60.0, 552.0, 30.0),
        &TABS,
        screen.tab,
        BODY,
    );

    let rows = screen.rows();
    let has_well = rows.contains(&Row::Try);
    for (index, &row) in rows
        .iter()
        .enumerate()
        .skip(screen.first)
        .take(SettingsScreen::SHOWN)
    {
        let top = LIST_TOP + ROW * (index - screen.first) as f32;
        let area = rect(24.0, top, if has_well { 412.0 } else { 544.0 }, ROW);
        let editing = screen.editing.as_ref().filter(|_| index == screen.selected);
        widgets::list_row(&mut canvas, area, index, index == screen.selected);
        Line {
            area,
            index,
            editing,
            settings: &context.settings,
        }
        .draw(&mut canvas, row);
    }
    let track = rect(572.0, LIST_TOP, 4.0, ROW * SettingsScreen::SHOWN as f32);
    widgets::scrollbar(
        &mut canvas,
        track,
        screen.first,
        SettingsScreen::SHOWN,
        rows.len(),
    );
    if has_well {
        SMALL_WELL.draw_board(&mut canvas, screen.well.game().board());
        SMALL_WELL.draw_piece(&mut canvas, screen.well.game(), true);
        canvas.target(SMALL_WELL.area, Target::Row(rows.len() - 1));
    }
    if rows.contains(&Row::Setting(Setting::Theme)) {
        draw_sample(&mut canvas);
    }
    let (help, is_fault) = help(screen, &context.settings);
    let ink = if is_fault { theme.danger } else { theme.quiet };
    canvas.paragraph(
        &help,
        (300.0, HELP_TOP),
        pen(SMALL + 1.0, ink).centred().within(552.0),
    );
    keycaps::footer(&mut canvas, &hints(screen, context));
    canvas
}

/// One row, and what it needs to draw itself.
struct Line<'a> {
    area: Rect,
    index: usize,
    editing: Option<&'a Editing>,
    settings: &'a Settings,
}

impl Line<'_> {
    fn draw(&self, canvas: &mut Canvas, row: Row) {
        let (theme, y) = (canvas.theme, self.area.centre().1);
        let label = match row {
            Row::Setting(setting) => setting.label(),
            Row::Preset => "Preset",
            Row::Try if self.editing.is_some() => "Playing in the small well",
            Row::Try => "Try these in the small well",
            Row::Keys(action) => action.label(),
            Row::ResetKeys => "Reset every key to its default",
            Row::Command => "TBP program",
        };
        canvas.text(label, (self.area.x + 14.0, y), pen(BODY, theme.text));
        let field = rect(self.area.x + 150.0, y - 13.0, self.area.w - 158.0, 26.0);
        match (row, self.editing) {
            (_, Some(Editing::Typing(text))) => widgets::typed(canvas, text, field),
            (_, Some(Editing::Binding)) => self.note(canvas, "Press a key…", theme.accent),
            (Row::Keys(action), _) => self.draw_keys(canvas, action),
            (Row::Setting(setting), _) => self.draw_setting(canvas, setting),
            (Row::Preset, _) => {
                let preset = PRESETS
                    .iter()
                    .find(|preset| preset.1 == self.settings.handling());
                self.stepper(canvas, preset.map_or("Your own", |preset| preset.0));
            }
            (Row::Command, _) if self.settings.command.is_empty() => {
                self.note(canvas, "none", theme.quiet)
            }
            (Row::Command, _) => self.note(canvas, &self.settings.command, theme.text),
            (Row::Try | Row::ResetKeys, _) => {}
        }
    }

    fn note(&self, canvas: &mut Canvas, text: &str, colour: super::Colour) {
        let style = pen(BODY, colour).right().within(self.area.w - 230.0);
        canvas.text(
            text,
            (self.area.right() - 12.0, self.area.centre().1),
            style,
        );
    }

    fn stepper(&self, canvas: &mut Canvas, value: &str) {
        let area = Rect {
            x: self.area.right() - 180.0,
            w: 180.0,
            ..self.area
        };
        widgets::stepper(
            canvas,
            area,
            value,
            [-1, 1].map(|way| Target::Step(self.index, way)),
        );
    }

    fn draw_setting(&self, canvas: &mut Canvas, setting: Setting) {
        let value = self.settings.get(setting);
        if setting == Setting::UseCommand && self.settings.command.is_empty() {
            return self.note(canvas, "name one first", canvas.theme.quiet);
        }
        self.stepper(canvas, &written(setting, value));
        if let Values::Number(low, high) = setting.values() {
            let length = (self.area.w - 322.0).min(180.0);
            let track = rect(
                self.area.right() - 186.0 - length,
                self.area.centre().1 - 2.0,
                length,
                4.0,
            );
            let filled = track.w * (value - low) as f32 / (high - low) as f32;
            canvas.fill(track, canvas.theme.line);
            canvas.fill(Rect { w: filled, ..track }, canvas.theme.accent);
            canvas.fill(
                rect(track.x + filled - 2.0, track.y - 5.0, 4.0, 14.0),
                canvas.theme.text,
            );
            let reach = Rect {
                x: track.x - 4.0,
                w: track.w + 8.0,
                ..self.area
            };
            canvas.target(reach, Target::Slider(setting, 0));
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas, action: Action) {
        let (theme, bindings, y) = (canvas.theme, &self.settings.bindings, self.area.centre().1);
        let mut right = self.area.right() - 8.0;
        for &key in bindings.keys(action).iter().rev() {
            right -= keycaps::cap_width(canvas, key) + 4.0;
            let ink = if bindings.conflict(action, key).is_some() {
                theme.danger
            } else {
                theme.text
            };
            keycaps::cap(canvas, key, (right, y), ink);
        }
        if bindings.keys(action).is_empty() {
            self.note(canvas, "no key", theme.quiet);
        } else if conflict(action, self.settings).is_some() && right > self.area.x + 290.0 {
            canvas.text(
                "conflict",
                (right - 8.0, y),
                pen(SMALL, theme.danger).right(),
            );
        }
    }
}

fn written(setting: Setting, value: i64) -> String {
    match (setting, setting.values()) {
        (_, Values::Switch) => if value == 0 { "Off" } else { "On" }.to_owned(),
        (_, Values::Choice(names)) => words::capitalised(names[value as usize]),
        (Setting::Volume, _) => format!("{value}%"),
        (Setting::FrameCap, _) => format!("{value} a second"),
        (Setting::BotLevel, _) => words::opponent(value as u8),
        (Setting::BotPace, _) if value == 0 => "The level's own".to_owned(),
        (Setting::BotPace, _) => format!("{value} a minute"),
        _ if setting.place().0 == "handling" => {
            format!("{value} ms · {:.1} f", value as f64 * 0.06)
        }
        _ => value.to_string(),
    }
}

fn conflict(action: Action, settings: &Settings) -> Option<(Key, Action)> {
    let bindings = &settings.bindings;
    bindings
        .keys(action)
        .iter()
        .find_map(|&key| Some((key, bindings.conflict(action, key)?)))
}

/// What the selected row does, or what is wrong with it.
fn help(screen: &SettingsScreen, settings: &Settings) -> (String, bool) {
    let text = match screen.row() {
        Row::Setting(setting) if setting.place().0 == "handling" => {
            format!("{} Type milliseconds, or frames at 60 a second as in 7.5f.", setting.help())
        }
        Row::Setting(setting) => setting.help().to_owned(),
        Row::Preset => "Timings to start from, from gentle to instant.".to_owned(),
        Row::Try => "Your keys move the piece in the small well, with these timings.".to_owned(),
        Row::Keys(action) => match conflict(action, settings) {
            Some((key, other)) => return (format!("{} is also bound to “{}”.", key.cap(), other.label()), true),
            None => "An action can have up to four keys. The screens show the first.".to_owned(),
        },
        Row::ResetKeys => "Puts back the keys that the game came with.".to_owned(),
        Row::Command => "The path of a bot that speaks TBP, and any arguments. Put quotes round a path with spaces.".to_owned(),
    };
    (text, false)
}

/// The seven pieces in the chosen theme.
fn draw_sample(canvas: &mut Canvas) {
    let area = rect(24.0, 250.0, 552.0, 120.0);
    canvas.plate(area, 10.0, canvas.theme.well);
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        let centre = (area.x + 58.0 + 74.0 * index as f32, area.centre().1);
        loose_piece(canvas, kind, centre, 20.0, Block::Piece(kind));
    }
}

fn hints(screen: &SettingsScreen, context: &Context) -> Vec<Hint> {
    let escape = |label| Hint::fixed(&[Key::ESCAPE], label);
    let mut hints = match (&screen.editing, screen.row()) {
        (Some(Editing::Binding), Row::Keys(Action::Pause)) => return Vec::new(),
        (Some(Editing::Binding), _) => return vec![escape("Cancel")],
        (Some(Editing::Typing(_)), _) => {
            return vec![Hint::fixed(&[Key::ENTER], "Set"), escape("Cancel")];
        }
        (Some(Editing::Trying), _) => {
            let keys = play::piece_hints(screen.well.game().rules(), context);
            return [escape("Done")].into_iter().chain(keys).collect();
        }
        (None, Row::Keys(_)) => vec![
            Hint::fixed(&[Key::ENTER], "Add"),
            Hint::fixed(&[Key::BACKSPACE], "Remove the last"),
        ],
        (None, Row::Setting(_) | Row::Preset) => {
            vec![Hint::fixed(&[Key::LEFT, Key::RIGHT], "Change")]
        }
        (None, Row::Try | Row::ResetKeys | Row::Command) => {
            vec![Hint::fixed(&[Key::ENTER], "Select")]
        }
    };
    hints.insert(0, Hint::fixed(&[Key::UP, Key::DOWN], "Choose"));
    hints.extend([Hint::fixed(&[Key::TAB], "Next tab"), escape("Back")]);
    hints
}
