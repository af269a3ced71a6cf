//! The languages, and what it takes to be said in each.

/// A value that can be put into words.
///
/// Each language is one required method, so a missing translation fails the build.
pub trait Say {
    /// The value in English.
    fn english(&self) -> String;
}

impl<T: Say + ?Sized> Say for &T {
    fn english(&self) -> String {
        T::english(self)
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
}

/// A language that the window speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
}

impl Language {
    /// Puts a value into words.
    ///
    /// ```
    /// use ochimono::engine::Mode;
    /// use ochimono::text::Language;
    ///
    /// assert_eq!(Language::English.say(Mode::Sprint), "Sprint");
    /// ```
    pub fn say(self, value: impl Say) -> String {
        match self {
            Language::English => value.english(),
        }
    }
}
