//! `settings.toml`. People edit it, so loading names each fault and skips only that line, and
//! saving touches only the values that changed.

use super::{Action, Bindings, Key, Setting, Settings, Values, writer};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::path::Path;
use std::{fs, io};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

const VERSION: i64 = 1;

/// One line of the file.
#[derive(Clone, Copy)]
enum Field {
    Setting(Setting),
    Command,
    Keys(Action),
}

impl Field {
    fn all() -> impl Iterator<Item = Field> {
        let settings = Setting::ALL.into_iter().flat_map(|setting| {
            let command = (setting == Setting::UseCommand).then_some(Field::Command);
            command.into_iter().chain([Field::Setting(setting)])
        });
        settings.chain(Action::ALL.map(Field::Keys))
    }

    fn place(self) -> (&'static str, &'static str) {
        match self {
            Field::Setting(setting) => setting.place(),
            Field::Command => ("versus", "command"),
            Field::Keys(action) => ("keys", action.name()),
        }
    }

    fn comment(self) -> Option<String> {
        match self {
            Field::Setting(setting) => Some(format!(
                "{} It takes {}.",
                setting.help(),
                describe(setting.values())
            )),
            Field::Command => Some("A TBP program and its arguments. No shell is involved.".into()),
            Field::Keys(_) => None,
        }
    }

    fn value(self, settings: &Settings) -> Value {
        match self {
            Field::Command => settings.command.as_str().into(),
            Field::Keys(action) => settings
                .bindings
                .keys(action)
                .iter()
                .map(|k| k.name())
                .collect(),
            Field::Setting(setting) => match setting.values() {
                Values::Number(..) => settings.get(setting).into(),
                Values::Switch => settings.is_on(setting).into(),
                Values::Choice(names) => names[settings.get(setting) as usize].into(),
            },
        }
    }

    fn read(self, item: &Item, settings: &mut Settings) -> Result<()> {
        match self {
            Field::Command => {
                settings.command = item.as_str().context("takes text in quotes")?.into()
            }
            Field::Keys(action) => *settings.bindings.keys_mut(action) = read_keys(item)?,
            Field::Setting(setting) => {
                let value = read_value(setting.values(), item);
                settings.set(
                    setting,
                    value.with_context(|| format!("takes {}", describe(setting.values())))?,
                );
            }
        }
        Ok(())
    }
}

fn describe(values: Values) -> String {
    match values {
        Values::Number(low, high) => format!("a whole number from {low} to {high}"),
        Values::Switch => "true or false".into(),
        Values::Choice(names) => format!("one of {}", names.join(", ")),
    }
}

fn read_value(values: Values, item: &Item) -> Option<i64> {
    let text = item.as_str().map(|text| text.trim().to_lowercase());
    let value = match values {
        Values::Number(..) => {
            let whole = item.as_float().filter(|number| number.fract() == 0.0);
            item.as_integer()
                .or(whole.map(|number| number as i64))
                .or_else(|| text?.parse().ok())
        }
        Values::Switch => item.as_bool().or_else(|| text?.parse().ok()).map(i64::from),
        Values::Choice(names) => (0..)
            .zip(names)
            .find(|n| text.as_deref() == Some(n.1))
            .map(|n| n.0),
    };
    let (low, high) = values.range();
    value.filter(|value| (low..=high).contains(value))
}

fn read_keys(item: &Item) -> Result<Vec<Key>> {
    let names: Vec<&Value> = match item.as_value().context("takes a list of keys")? {
        Value::Array(names) => names.iter().collect(),
        single => vec![single],
    };
    ensure!(
        names.len() <= Bindings::MOST_KEYS,
        "takes at most {} keys",
        Bindings::MOST_KEYS
    );
    let key = |value: &Value| {
        let name = value
            .as_str()
            .map(String::from)
            .or(value.as_integer().map(|n| n.to_string()));
        let name = name.context("takes key names in quotes")?;
        Key::named(&name).with_context(|| format!("lists {name:?}, which is not the name of a key"))
    };
    names.into_iter().map(key).collect()
}

/// Reads what it can, and says what it could not.
pub fn load(path: &Path) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let problems = match read_document(path) {
        Ok(None) => Vec::new(),
        Ok(Some(document)) => apply(&document, &mut settings),
        Err(error) => {
            vec![format!(
                "{error:#}. The defaults apply, and the file is left as it is."
            )]
        }
    };
    (settings, problems)
}

fn read_document(path: &Path) -> Result<Option<Document<String>>> {
    let text = match fs::read_to_string(path) {
        Err(e)
            if matches!(
                e.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(None);
        }
        text => text.context("settings.toml")?,
    };
    let document = Document::parse(text.clone()).map_err(|error| {
        anyhow!(
            "{}: {}",
            line_of(&text, error.span()),
            error.message().replace('\n', "; ")
        )
    })?;
    if let Some(version) = document.get("version").and_then(Item::as_integer) {
        ensure!(
            version <= VERSION,
            "settings.toml: version {version} needs a newer Ochimono"
        );
    }
    Ok(Some(document))
}

fn line_of(text: &str, span: Option<std::ops::Range<usize>>) -> String {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    format!(
        "settings.toml line {}",
        before.filter(|&byte| byte == b'\n').count() + 1
    )
}

fn apply(document: &Document<String>, settings: &mut Settings) -> Vec<String> {
    let mut problems = Vec::new();
    let mut read_table = |name: &str, table: &dyn TableLike| {
        for (key, item) in table.iter() {
            let is_structure = name.is_empty()
                && (item.is_table_like() || (key == "version" && item.is_integer()));
            if !is_structure && let Err(error) = read_line(name, key, item, settings) {
                let line = line_of(
                    document.raw(),
                    table.key(key).and_then(toml_edit::Key::span),
                );
                problems.push(format!("{line}: {key} {error}"));
            }
        }
    };
    read_table("", document.as_table());
    for (name, item) in document.iter() {
        item.as_table_like()
            .inspect(|&table| read_table(name, table));
    }
    problems
}

fn read_line(table: &str, key: &str, item: &Item, settings: &mut Settings) -> Result<()> {
    let namesakes = || Field::all().filter(|field| field.place().1.eq_ignore_ascii_case(key));
    match (
        namesakes().find(|f| f.place().0.eq_ignore_ascii_case(table)),
        namesakes().next(),
    ) {
        (Some(field), _) => field.read(item, settings),
        (None, Some(field)) => bail!("belongs under [{}]", field.place().0),
        (None, None) if key == "version" => bail!("takes a whole number, before the first table"),
        (None, None) => bail!("is not a setting"),
    }
}

/// Writes what differs between `old` and `new` into the file as it is now.
pub fn save(path: &Path, old: &Settings, new: &Settings) -> Result<()> {
    let Some(document) = read_document(path)? else {
        return Ok(writer::replace(path, &fresh_file(new))?);
    };
    let line_end = if document.raw().contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let mut document = document.into_mut();
    for field in Field::all().filter(|f| f.value(old).to_string() != f.value(new).to_string()) {
        set(&mut document, field.place(), field.value(new))?;
    }
    let text = document
        .to_string()
        .replace("\r\n", "\n")
        .replace('\n', line_end);
    Ok(writer::replace(path, &text)?)
}

fn set(document: &mut DocumentMut, (table, key): (&str, &str), mut value: Value) -> Result<()> {
    let as_typed = |within: &dyn TableLike, name: &str| {
        let mut names = within.iter().map(|(typed, _)| typed);
        names
            .find(|typed| typed.eq_ignore_ascii_case(name))
            .unwrap_or(name)
            .to_owned()
    };
    let name = as_typed(document.as_table(), table);
    let table = document
        .entry(&name)
        .or_insert(toml_edit::table())
        .as_table_like_mut();
    let table = table.with_context(|| format!("{name} in settings.toml is not a table"))?;
    let item = table.entry(&as_typed(table, key)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
    Ok(())
}

fn fresh_file(settings: &Settings) -> String {
    let mut text =
        format!("# Ochimono's settings. Your comments and layout are kept.\nversion = {VERSION}\n");
    let mut last_table = "";
    for field in Field::all() {
        let (table, key) = field.place();
        if std::mem::replace(&mut last_table, table) != table {
            text += &format!("\n[{table}]\n");
        }
        text.extend(field.comment().map(|comment| format!("# {comment}\n")));
        text += &format!("{key} = {}\n", field.value(settings));
    }
    text
}
