//! A text of several lines that is written in the panel, where it covers nothing.

use std::ops::Range;

use serde::Serialize;

use super::entry::edit_text;
use super::{Action, Arrow, Edit};
use crate::platform::text::{is_control, printable};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TextBox {
    pub label: &'static str,
    pub text: String,
    /// A byte offset.
    #[serde(skip)]
    caret: usize,
    /// A browser edits the text itself, and sends all of it with this.
    action: Action,
}

/// One line of a text box on a screen.
pub struct TextLine {
    pub text: String,
    /// The part of it before the caret, if that is here.
    pub before_caret: Option<String>,
}

impl TextBox {
    /// How many lines show.
    pub const ROWS: usize = 8;

    pub fn new(label: &'static str, text: String) -> Self {
        Self { label, caret: text.len(), text, action: Action::Write(String::new()) }
    }

    /// Takes typing, pasting and a whole new text. False for any other action.
    pub fn take(&mut self, action: &Action) -> bool {
        match action {
            Action::Input(super::Input::Edit(edit)) => self.edit(*edit),
            Action::Paste(text) => self.insert(text),
            Action::Write(text) => {
                self.edit(Edit::EraseAll);
                self.insert(text);
            }
            _ => return false,
        }
        true
    }

    /// To the start of the caret's paragraph, or to its end.
    pub fn go_to_edge(&mut self, is_end: bool) {
        let own = self.paragraph_at(self.caret);
        self.caret = if is_end { own.end } else { own.start };
    }

    /// The lines that show, wrapped to `width` and scrolled to the caret.
    pub fn lines(&self, width: f32, measure: impl Fn(char) -> f32) -> Vec<TextLine> {
        let starts = self.line_starts(width, measure);
        let own = starts.partition_point(|&start| start <= self.caret) - 1;
        let first = (own + 2).min(starts.len()).saturating_sub(Self::ROWS);
        let line = |index: usize| {
            let (start, end) = (starts[index], starts.get(index + 1).copied());
            let before_caret = (index == own).then(|| printable(&self.text[start..self.caret]));
            TextLine {
                text: printable(&self.text[start..end.unwrap_or(self.text.len())]),
                before_caret,
            }
        };
        (first..starts.len()).take(Self::ROWS).map(line).collect()
    }

    fn line_starts(&self, width: f32, measure: impl Fn(char) -> f32) -> Vec<usize> {
        let (mut starts, mut used) = (vec![0], 0.0);
        // Where the word that is being measured starts, unless that is the line's start, and how wide it is.
        let (mut word, mut in_word) = (None, 0.0);
        for (at, character) in self.text.char_indices() {
            let own = measure(if is_control(character) { ' ' } else { character });
            if used + own > width && used > 0.0 && !character.is_whitespace() {
                starts.push(word.unwrap_or(at));
                used = word.take().map_or(0.0, |_| in_word);
            }
            (used, in_word) = (used + own, in_word + own);
            if character == '\n' {
                starts.push(at + 1);
                (used, word) = (0.0, None);
            } else if character.is_whitespace() {
                (word, in_word) = (Some(at + character.len_utf8()), 0.0);
            }
        }
        starts
    }

    fn edit(&mut self, edit: Edit) {
        let own = self.paragraph_at(self.caret);
        let other = match edit {
            Edit::Enter => return self.insert("\n"),
            Edit::Arrow(Arrow::Up) => self.paragraph_at(own.start.saturating_sub(1)),
            Edit::Arrow(Arrow::Down) => self.paragraph_at(self.text.len().min(own.end + 1)),
            _ => return edit_text(&mut self.text, &mut self.caret, edit),
        };
        let column = self.text[own.start..self.caret].chars().count();
        let place = self.text[other.clone()].char_indices().nth(column);
        self.caret = place.map_or(other.end, |(at, _)| other.start + at);
    }

    fn insert(&mut self, text: &str) {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        text.retain(|it| !is_control(it) || matches!(it, '\n' | '\t'));
        self.text.insert_str(self.caret, &text);
        self.caret += text.len();
    }

    fn paragraph_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |end| at + end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &TextBox) -> Vec<String> {
        let line = |it: TextLine| match it.before_caret {
            Some(before) => format!("{before}|{}", &it.text[before.len()..]),
            None => it.text,
        };
        text.lines(8.0, |_| 1.0).into_iter().map(line).collect()
    }

    #[test]
    fn lines_break_between_words_and_follow_the_caret() {
        let mut text = TextBox::new("", "один два три\nabcdefghijk\n".into());
        assert_eq!(shown(&text), ["один два ", "три ", "abcdefgh", "ijk ", "|"]);
        for arrow in [Arrow::Up, Arrow::Right, Arrow::Up] {
            text.edit(Edit::Arrow(arrow));
        }
        assert_eq!(shown(&text)[0], "о|дин два ");
        text.take(&Action::Write("1\r\n2\n3\n4\n5\n6\n7\n8\n9".into()));
        assert_eq!(shown(&text).concat(), "2 3 4 5 6 7 8 9|");
    }
}
