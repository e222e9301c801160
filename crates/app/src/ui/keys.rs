//! The key bindings of the terminal UI and the window.

use std::fmt::{self, Display, Formatter};

use super::{Column, KeyHint, List, Row, Tone};
use crate::{Action, Arrow, Coaching, Control, Edit, Page, Travel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A letter with Ctrl held, in lower case.
    Ctrl(char),
    Function(u8),
    Arrow(Arrow),
    Enter,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Who is listening to the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Line,
    /// Letters type here, so only the other forms of a key act.
    Word,
    Dialog,
}

struct Binding {
    keys: &'static [Key],
    action: Action,
    meaning: &'static str,
    /// The one game in which it does anything; none for both.
    game: Option<Context>,
}

const fn bind(keys: &'static [Key], action: Action, meaning: &'static str) -> Binding {
    Binding { keys, action, meaning, game: None }
}

impl Binding {
    const fn only_in(mut self, game: Context) -> Self {
        self.game = Some(game);
        self
    }
}

const PAGE_ROWS: isize = 10;

static BINDINGS: [Binding; 22] = {
    use Context::{Line, Word};
    use Key::{Char, Ctrl, Function};
    [
        bind(&[Char('u'), Ctrl('z')], Action::Undo, "undo"),
        bind(&[Char('r'), Ctrl('y')], Action::Redo, "redo"),
        bind(&[Char('['), Key::PageUp], Action::Travel(Travel::Back), "back"),
        bind(&[Char(']'), Key::PageDown], Action::Travel(Travel::Forward), "forward"),
        bind(&[Key::Home], Action::Travel(Travel::To(0)), "game start"),
        bind(&[Key::End], Action::Travel(Travel::Latest), "latest move"),
        bind(&[Char('{')], Action::Travel(Travel::PreviousVariation), "previous variation"),
        bind(&[Char('}')], Action::Travel(Travel::NextVariation), "next variation"),
        bind(&[Char('c'), Ctrl('g')], Action::GoOn, "computer goes on").only_in(Line),
        bind(&[Char('h'), Function(2)], Action::Coach(Coaching::Hint), "hint"),
        bind(&[Char('a'), Function(3)], Action::Coach(Coaching::Analysis), "analysis")
            .only_in(Line),
        bind(&[Char('v'), Function(4)], Action::Coach(Coaching::Review), "review"),
        bind(&[Char('l'), Function(5)], Action::Coach(Coaching::ShowLine), "show line")
            .only_in(Line),
        bind(&[Char('t'), Function(6)], Action::Coach(Coaching::TryAgain), "try again")
            .only_in(Line),
        bind(&[Char('m'), Function(7)], Action::Coach(Coaching::NextMistake), "mistake")
            .only_in(Line),
        bind(&[Char('b'), Function(8)], Action::Coach(Coaching::BackToGame), "back to game")
            .only_in(Line),
        bind(&[Ctrl('s')], Action::Open(Page::Share), "share").only_in(Word),
        bind(&[Char('p'), Ctrl('p')], Action::PlayAgain, "play again"),
        bind(&[Char('n'), Ctrl('n')], Action::Open(Page::NewGame), "new game"),
        bind(&[Key::Tab], Action::NextShelf, "next game"),
        bind(&[Key::Escape], Action::Open(Page::Menu), "menu"),
        bind(&[Char('?'), Function(1)], Action::Open(Page::Help), "help"),
    ]
};
static QUIT: Binding =
    bind(&[Key::Char('q'), Key::Ctrl('q'), Key::Ctrl('c')], Action::Quit, "quit");

fn bindings() -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().chain([&QUIT])
}

impl Key {
    fn works_in(self, context: Context) -> bool {
        match (self, context) {
            (Self::Char(letter), Context::Word) => !letter.is_alphabetic(),
            (_, Context::Dialog) => matches!(self, Self::Ctrl('q' | 'c')),
            _ => true,
        }
    }

    fn edit(self) -> Option<Edit> {
        match self {
            Self::Char(character) => Some(Edit::Type(character)),
            Self::Arrow(arrow) => Some(Edit::Arrow(arrow)),
            Self::Enter => Some(Edit::Enter),
            Self::Backspace | Self::Ctrl('h') => Some(Edit::Backspace),
            Self::Delete => Some(Edit::Delete),
            _ => None,
        }
    }

    fn control(self) -> Option<Control> {
        match self {
            Self::Tab => Some(Control::NextField),
            Self::BackTab => Some(Control::PreviousField),
            Self::Escape => Some(Control::Close),
            Self::PageUp => Some(Control::Scroll(-PAGE_ROWS)),
            Self::PageDown => Some(Control::Scroll(PAGE_ROWS)),
            Self::Home => Some(Control::Scroll(-isize::MAX)),
            Self::End => Some(Control::Scroll(isize::MAX)),
            _ => None,
        }
    }
}

pub(crate) fn action_for(key: Key, context: Context) -> Option<Action> {
    // Caps Lock must not switch the keys off.
    let plain =
        if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
    let bound = bindings().find(|binding| binding.keys.contains(&plain) && plain.works_in(context));
    let control = key.control().filter(|_| context == Context::Dialog);
    bound
        .map(|binding| binding.action.clone())
        .or(control.map(Action::Dialog))
        .or(key.edit().map(Action::Edit))
}

/// The board's own keys, then the key of each action that matters now, then those that always do.
pub(crate) fn key_hints(
    context: Context,
    own: &[(&str, &'static str)],
    actions: impl IntoIterator<Item = (bool, Action)>,
) -> Vec<KeyHint> {
    let bound = |(matters, action): (bool, Action)| {
        let binding = bindings().find(|binding| matters && binding.action == action)?;
        let key = binding.keys.iter().find(|key| key.works_in(context))?;
        Some(KeyHint { key: key.to_string(), meaning: binding.meaning, action: Some(action) })
    };
    let own =
        own.iter().map(|&(key, meaning)| KeyHint { key: key.to_owned(), meaning, action: None });
    let pages = [Page::NewGame, Page::Menu, Page::Help].map(Action::Open);
    let always =
        pages.into_iter().chain([Action::Quit]).map(|action| (context != Context::Dialog, action));
    own.chain(actions.into_iter().chain(always).filter_map(bound)).collect()
}

/// Every key that works on this board, for the help.
pub(crate) fn key_table(context: Context) -> List {
    let own: &[_] = match context {
        Context::Word => &[
            ("letters, Enter", "type a guess and submit it"),
            ("Space", "leave a gap to fill later"),
            ("Backspace, Delete", "rub a letter out"),
            ("Left, Right", "point at a tile to retype it"),
            ("Up, Down", "look back at earlier rows"),
        ],
        _ => &[
            ("arrows, Enter or Space", "move the cursor, place a mark"),
            ("1 to 9", "place a mark in tic-tac-toe"),
        ],
    };
    let of_this_game = bindings().filter(|binding| binding.game.is_none_or(|game| game == context));
    let bound = of_this_game.map(|binding| {
        let keys: Vec<_> =
            binding.keys.iter().filter(|key| key.works_in(context)).map(Key::to_string).collect();
        (keys.join(", "), binding.meaning)
    });
    let rows = own.iter().map(|&(keys, meaning)| (keys.to_owned(), meaning)).chain(bound);
    List::new(
        [Column::text(""); 2],
        rows.map(|(keys, meaning)| Row::new([Tone::Strong.span(keys), Tone::Plain.span(meaning)])),
    )
}

impl Display for Key {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(f, "{character}"),
            Self::Ctrl(letter) => write!(f, "Ctrl+{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Escape => f.write_str("Esc"),
            named => write!(f, "{named:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_that_works_while_letters_type() {
        for binding in bindings() {
            let works =
                |&key: &Key| action_for(key, Context::Word).as_ref() == Some(&binding.action);
            assert!(binding.keys.iter().any(works), "{}", binding.meaning);
        }
    }

    #[test]
    fn caps_lock_changes_nothing_and_shortcuts_type_nothing() {
        assert_eq!(action_for(Key::Char('U'), Context::Line), Some(Action::Undo));
        assert_eq!(action_for(Key::Char('A'), Context::Word), Some(Action::Edit(Edit::Type('A'))));
        assert_eq!(action_for(Key::Ctrl('r'), Context::Word), None);
    }
}
