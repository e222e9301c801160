//! The languages that gridwise has words for, and their players' customs.

use std::str::FromStr;

use itertools::Itertools;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::VariantArray;

use super::{LexiconError, Orthography, Rules};

/// Its `Display` form is its code. Its number is part of challenge codes, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    SerializeDisplay,
    DeserializeFromStr,
    strum::Display,
    VariantArray,
)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "pt")]
    Portuguese,
    #[strum(serialize = "it")]
    Italian,
    #[strum(serialize = "nl")]
    Dutch,
    #[strum(serialize = "pl")]
    Polish,
    #[strum(serialize = "ru")]
    Russian,
}

/// No language has that code or name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::ALL.iter().join(", "))]
pub struct UnknownLanguage;

impl Language {
    /// English first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// In English.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// As its speakers call it.
    pub fn own_name(self) -> &'static str {
        self.names()[1]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::English => ["English", "English"],
            Self::Spanish => ["Spanish", "Español"],
            Self::French => ["French", "Français"],
            Self::German => ["German", "Deutsch"],
            Self::Portuguese => ["Portuguese", "Português"],
            Self::Italian => ["Italian", "Italiano"],
            Self::Dutch => ["Dutch", "Nederlands"],
            Self::Polish => ["Polish", "Polski"],
            Self::Russian => ["Russian", "Русский"],
        }
    }

    /// Only English has words of other lengths than five.
    pub fn check_length(self, length: u8) -> Result<(), LexiconError> {
        let is_there = self.is_english() || length == Rules::STANDARD.length();
        if is_there { Ok(()) } else { Err(LexiconError::OnlyFive(self)) }
    }

    /// English is what a game is in unless it says otherwise.
    pub fn is_english(&self) -> bool {
        *self == Self::English
    }

    /// The letters that its tiles can hold.
    pub fn alphabet(self) -> &'static str {
        match self {
            Self::Spanish => "abcdefghijklmnopqrstuvwxyzñ",
            Self::German => "abcdefghijklmnopqrstuvwxyzäöü",
            Self::Polish => "abcdefghijklmnopqrstuvwxyząćęłńóśźż",
            Self::Russian => "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            _ => "abcdefghijklmnopqrstuvwxyz",
        }
    }

    /// How what is typed becomes those letters.
    pub fn orthography(self) -> Orthography {
        Orthography {
            ignores_accents: !matches!(self, Self::English | Self::German | Self::Polish),
            splits_ligatures: matches!(self, Self::French | Self::German),
            ..Orthography::default()
        }
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// A code or a name, in any case. A region, as in `pt-BR`, makes no difference.
    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let text = text.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let is_named = |language: &&Self| {
            language.to_string() == text
                || language.names().iter().any(|it| it.to_lowercase() == text)
        };
        Self::ALL.iter().find(is_named).copied().ok_or(UnknownLanguage)
    }
}
