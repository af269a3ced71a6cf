//! The settings screen. Every change is saved at once.

use super::input::scrolled;
use super::{Context, Go, Input, Session, Target};
use crate::engine::{Handling, Mode, Ms};
use crate::replay::Header;
use crate::store::{Action, Bindings, Key, Setting, Values};

/// The tabs' names.
pub const TABS: [&str; 5] = ["Handling", "Keys", "Game", "Look", "System"];

/// Timings to start from.
pub const PRESETS: [(&str, Handling); 3] = [
    ("Standard", Handling::DEFAULT),
    (
        "Quick",
        Handling {
            das_ms: 133,
            arr_ms: 17,
            soft_drop_ms: 10,
            ..Handling::DEFAULT
        },
    ),
    (
        "Instant",
        Handling {
            das_ms: 100,
            arr_ms: 0,
            soft_drop_ms: 0,
            ..Handling::DEFAULT
        },
    ),
];

const LONGEST_TEXT: usize = 1000;

/// A row of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// A value from the table of settings.
    Setting(Setting),
    /// Sets all the timings.
    Preset,
    /// Hands the keys to the small well.
    Try,
    /// An action's keys.
    Keys(Action),
    /// Puts every key back.
    ResetKeys,
    /// The outside bot's command line.
    Command,
}

/// What the keyboard is doing to the selected row, other than moving about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Editing {
    /// The next key is bound to it.
    Binding,
    /// Its value is being typed.
    Typing(String),
    /// The keys play in the small well.
    Trying,
}

/// The settings screen.
pub struct SettingsScreen {
    /// An index into [`TABS`].
    pub tab: usize,
    /// The selected row.
    pub selected: usize,
    /// The first row on show.
    pub first: usize,
    /// What the keyboard is doing.
    pub editing: Option<Editing>,
    /// The small well.
    pub well: Session,
    /// The slider that the mouse went down on. A drag moves no other.
    dragging: Option<Setting>,
}

impl SettingsScreen {
    /// How many rows are on show at a time.
    pub const SHOWN: usize = 9;

    pub(super) fn new(context: &mut Context) -> SettingsScreen {
        context.warn_about_settings();
        let well = small_well(context);
        SettingsScreen {
            tab: 0,
            selected: 0,
            first: 0,
            editing: None,
            well,
            dragging: None,
        }
    }

    /// The rows of the present tab.
    pub fn rows(&self) -> Vec<Row> {
        use Setting::*;
        let of = |settings: &[Setting]| settings.iter().copied().map(Row::Setting).collect();
        let parts: Vec<Vec<Row>> = match self.tab {
            0 => vec![
                vec![Row::Preset],
                of(&[Das, Arr, SoftDrop, DasCut, DropGuard]),
                vec![Row::Try],
            ],
            1 => vec![Action::ALL.map(Row::Keys).into(), vec![Row::ResetKeys]],
            2 => vec![
                of(&[Ghost, Previews, StartLevel, BotLevel, BotPace]),
                vec![Row::Command],
                of(&[UseCommand]),
            ],
            3 => vec![of(&[Theme, PlainClassic, ReducedMotion])],
            _ => vec![of(&[Volume, Muted, Fullscreen, Vsync, FrameCap])],
        };
        parts.concat()
    }

    /// The selected row.
    pub fn row(&self) -> Row {
        self.rows()[self.selected]
    }

    pub(super) fn advance(&mut self, elapsed: Ms, context: &mut Context) {
        if self.editing == Some(Editing::Trying) {
            self.well.advance(elapsed, context);
            if !self.well.game().is_playing() {
                self.well = small_well(context);
            }
        }
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        if self.editing.is_some() && !matches!(input, Input::Click(_)) {
            self.edit(input, context);
            return None;
        }
        self.editing = None;
        match *input {
            Input::Press(Key::ESCAPE) => return Some(Go::Back),
            Input::Press(Key::TAB) => self.open_tab(self.tab + 1),
            Input::Click(Target::Tab(tab)) => self.open_tab(tab),
            Input::Click(Target::Slider(setting, place)) => {
                self.dragging = Some(setting);
                slide(setting, place, context);
            }
            Input::Drag(Target::Slider(setting, place)) if self.dragging == Some(setting) => {
                slide(setting, place, context);
            }
            Input::Drop => self.dragging = None,
            _ => self.row_input(input, context),
        }
        self.first = scrolled(self.first, self.selected, SettingsScreen::SHOWN);
        None
    }

    fn open_tab(&mut self, tab: usize) {
        (self.tab, self.selected) = (tab % TABS.len(), 0);
    }

    fn row_input(&mut self, input: &Input, context: &mut Context) {
        let mut way = input.sideways();
        if let Input::Click(Target::Step(row, direction)) = *input {
            (self.selected, way) = (row, Some(direction));
        }
        let rows = self.rows().len();
        let chosen = input.steer(&mut self.selected, rows);
        let is_number = |setting: Setting| matches!(setting.values(), Values::Number(..));
        match (self.row(), input, way) {
            (Row::Setting(setting), _, Some(way)) => context.adjust(setting, way),
            (Row::Preset, _, Some(way)) => next_preset(way, context),
            (Row::Setting(setting), Input::Text(digit @ '0'..='9'), _) if is_number(setting) => {
                self.editing = Some(Editing::Typing(digit.to_string()));
            }
            (Row::Keys(action), Input::Press(Key::BACKSPACE | Key::DELETE), _) => {
                context.settings.bindings.keys_mut(action).pop();
                context.save_settings();
            }
            (row, ..) if chosen => self.editing = self.choose(row, context),
            _ => {}
        }
    }

    fn choose(&mut self, row: Row, context: &mut Context) -> Option<Editing> {
        match row {
            Row::Setting(setting) if matches!(setting.values(), Values::Number(..)) => {
                return Some(Editing::Typing(String::new()));
            }
            Row::Command => return Some(Editing::Typing(context.settings.command.clone())),
            Row::Keys(_) => return Some(Editing::Binding),
            Row::Try => {
                self.well = small_well(context);
                return Some(Editing::Trying);
            }
            Row::Setting(setting) => context.adjust(setting, 1),
            Row::Preset => next_preset(1, context),
            Row::ResetKeys => {
                context.settings.bindings = Bindings::default();
                context.save_settings();
                context.tell("Every key is back to its default");
            }
        }
        None
    }

    fn edit(&mut self, input: &Input, context: &mut Context) {
        let row = self.row();
        match (&mut self.editing, input, row) {
            // Escape cancels, except where it is the natural key to bind.
            (Some(Editing::Binding), &Input::Press(key), Row::Keys(action))
                if key != Key::ESCAPE || action == Action::Pause =>
            {
                bind(action, key, context);
            }
            (_, Input::Press(Key::ESCAPE), _) => {}
            (Some(Editing::Typing(text)), Input::Press(Key::ENTER), _) => enter(row, text, context),
            (Some(Editing::Typing(text)), ..) => return type_into(text, input),
            (Some(Editing::Trying), ..) => return self.well.input(input, context),
            _ => return,
        }
        self.editing = None;
    }
}

fn small_well(context: &Context) -> Session {
    let mut header = Header::new(Mode::Practice);
    (header.setup.handling, header.setup.seed) = (
        crate::engine::BySeat::both(context.settings.handling()),
        context.now as u64,
    );
    Session::scratch(header)
}

fn slide(setting: Setting, thousandths: i64, context: &mut Context) {
    let (low, high) = setting.values().range();
    context.set(setting, low + ((high - low) * thousandths + 500) / 1000);
}

fn next_preset(way: i64, context: &mut Context) {
    let present = PRESETS
        .iter()
        .position(|preset| preset.1 == context.settings.handling());
    let next = present.map_or(0, |index| {
        (index as i64 + way).rem_euclid(PRESETS.len() as i64)
    });
    context.settings.set_handling(PRESETS[next as usize].1);
    context.save_settings();
}

/// With no room left, the new key takes the place of the last.
fn bind(action: Action, key: Key, context: &mut Context) {
    let keys = context.settings.bindings.keys_mut(action);
    keys.retain(|&bound| bound != key);
    keys.truncate(Bindings::MOST_KEYS - 1);
    keys.push(key);
    context.save_settings();
}

fn type_into(text: &mut String, input: &Input) {
    match *input {
        Input::Text(letter) if !letter.is_control() && text.len() < LONGEST_TEXT => {
            text.push(letter)
        }
        _ if input.repeating_key() == Some(Key::BACKSPACE) => _ = text.pop(),
        _ => {}
    }
}

fn enter(row: Row, text: &str, context: &mut Context) {
    let Row::Setting(setting) = row else {
        context.settings.command = text.trim().to_owned();
        return context.save_settings();
    };
    let (low, high) = setting.values().range();
    match read_number(setting, text.trim()).filter(|value| (low..=high).contains(value)) {
        Some(value) => context.set(setting, value),
        None if text.is_empty() => {}
        None => context.tell(format!(
            "{} takes a whole number from {low} to {high}",
            setting.label()
        )),
    }
}

/// A timing may also be given in frames at 60 a second, as in `7.5f`.
fn read_number(setting: Setting, text: &str) -> Option<i64> {
    match text
        .strip_suffix(['f', 'F'])
        .filter(|_| setting.place().0 == "handling")
    {
        Some(frames) => frames
            .trim()
            .parse()
            .ok()
            .map(|f: f64| (f * 1000.0 / 60.0).round() as i64),
        None => text.parse().ok(),
    }
}
