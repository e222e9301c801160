//! Finding games and comments by words, whatever their letter case and their accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Comment, Game, Index};

/// Which games are wanted. Every word of each text must be there, and an empty text asks for nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Of either side. Two names find the games between two players.
    pub player: String,
    /// Its year counts too.
    pub tournament: String,
    /// By its name or its number, such as `D4`.
    pub opening: String,
}

impl Filter {
    /// The test for a game.
    pub fn test(&self) -> impl Fn(&Game) -> bool + use<> {
        let [player, tournament, opening] =
            [&self.player, &self.tournament, &self.opening].map(|text| words(text));
        move |game| {
            has_all(&player, &[&game.names[0], &game.names[1]])
                && has_all(&tournament, &[&game.event, &game.date])
                // In whole words, or D1 would find D10.
                && opening.iter().all(|word| words(&game.opening).contains(word))
        }
    }
}

impl Index {
    /// The comments that have every word of `text`.
    pub fn comments_with(&self, text: &str) -> impl Iterator<Item = &Comment> + use<'_> {
        let wanted = words(text);
        self.comments().iter().filter(move |it| has_all(&wanted, &[&it.text]))
    }
}

fn has_all(words: &[String], texts: &[&str]) -> bool {
    words.iter().all(|word| texts.iter().any(|text| plain(text).contains(word)))
}

fn words(text: &str) -> Vec<String> {
    let is_gap = |it: char| it.is_whitespace() || ",()".contains(it);
    plain(text).split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase).collect()
}
