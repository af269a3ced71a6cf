//! What it takes to be said in each language.

use crate::settings::Language;

/// A value that can be put into words.
///
/// Each language is one required method, so a missing translation fails the build.
pub trait Say {
    /// The value in English.
    fn english(&self) -> String;

    /// The value in Japanese.
    fn japanese(&self) -> String;
}

impl<T: Say + ?Sized> Say for &T {
    fn english(&self) -> String {
        T::english(self)
    }

    fn japanese(&self) -> String {
        T::japanese(self)
    }
}

/// Text that is the same in every language: a name, a key's label, or what the player typed.
#[derive(Clone, Copy, Debug)]
pub struct Verbatim<'a>(pub &'a str);

impl Say for Verbatim<'_> {
    fn english(&self) -> String {
        let &Verbatim(text) = self;
        text.to_owned()
    }

    fn japanese(&self) -> String {
        self.english()
    }
}

impl Language {
    /// Puts a value into words.
    ///
    /// ```
    /// use ochimono::engine::Mode;
    /// use ochimono::settings::Language;
    ///
    /// assert_eq!(Language::English.say(Mode::Sprint), "Sprint");
    /// assert_eq!(Language::Japanese.say(Mode::Sprint), "スプリント");
    /// ```
    pub fn say(self, value: impl Say) -> String {
        match self {
            Language::English => value.english(),
            Language::Japanese => value.japanese(),
        }
    }
}
