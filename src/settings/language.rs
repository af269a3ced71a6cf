//! The languages, and the player's choice among them.

/// A language that the window speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Japanese.
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 2] = [Language::English, Language::Japanese];

    /// The language for a system's locale. Any that the window does not speak gets English.
    ///
    /// ```
    /// use ochimono::settings::Language;
    ///
    /// assert_eq!(Language::of_locale("ja-JP"), Language::Japanese);
    /// assert_eq!(Language::of_locale("C"), Language::English);
    /// ```
    pub fn of_locale(locale: &str) -> Language {
        match locale.split(['-', '_', '.']).next() {
            Some("ja") => Language::Japanese,
            _ => Language::English,
        }
    }
}

/// What the player has set the language to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    /// Whichever the system is in.
    System,
    /// Always English.
    English,
    /// Always Japanese.
    Japanese,
}

impl LanguageChoice {
    /// Every choice.
    pub const ALL: [LanguageChoice; 3] = [
        LanguageChoice::System,
        LanguageChoice::English,
        LanguageChoice::Japanese,
    ];

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        match self {
            LanguageChoice::System => "system",
            LanguageChoice::English => "english",
            LanguageChoice::Japanese => "japanese",
        }
    }

    /// The language that it comes to, on a system that is in this one.
    pub fn on(self, system: Language) -> Language {
        match self {
            LanguageChoice::System => system,
            LanguageChoice::English => Language::English,
            LanguageChoice::Japanese => Language::Japanese,
        }
    }
}
