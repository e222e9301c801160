//! Keys and typed words, and the actions that they stand for. One table of bindings serves the screens, the command
//! line and the help. A key that is bound to nothing edits: it types, erases or moves the cursor.

use derive_more::Display;
use itertools::Itertools;

use super::{Action, Arrow, Control, Edit, KeyHint, List, Page};
use crate::Result;
use crate::platform::browser;
use crate::session::{Request, Travel};

const PAGE_ROWS: isize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Key {
    Char(char),
    /// A letter with Ctrl held, in lower case.
    #[display("Ctrl+{}", _0.to_ascii_uppercase())]
    Ctrl(char),
    #[display("F{_0}")]
    Function(u8),
    #[display("{_0:?}")]
    Arrow(Arrow),
    Enter,
    Backspace,
    Delete,
    Tab,
    #[display("Shift+Tab")]
    BackTab,
    #[display("Esc")]
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Debug)]
pub struct Binding {
    /// For the screens. A letter needs a second form, for where letters type.
    pub keys: &'static [Key],
    /// For play line by line.
    pub words: &'static [&'static str],
    pub action: Action,
    pub meaning: &'static str,
}

/// Every binding that holds now.
pub struct Keymap {
    pub bindings: Vec<Binding>,
    /// Then a letter is no shortcut, and a typed command needs its colon.
    pub letters_type: bool,
    /// Reads a typed command with something after it, if it is one of the game's own.
    pub typed: Box<ReadCommand>,
}

type ReadCommand = dyn Fn(&str, &str) -> Result<Option<Action>>;

pub fn bind(
    keys: &'static [Key],
    words: &'static [&'static str],
    action: impl Into<Action>,
    meaning: &'static str,
) -> Binding {
    Binding { keys, words, action: action.into(), meaning }
}

impl Keymap {
    /// A game's own bindings, among those that every game has.
    pub fn new(letters_type: bool, own: impl IntoIterator<Item = Binding>) -> Self {
        use Key::{Char, Ctrl, Function};
        let mut bindings = vec![
            bind(&[Char('u'), Ctrl('z')], &["undo"], Request::Undo, "undo"),
            bind(&[Char('r'), Ctrl('y')], &["redo"], Request::Redo, "redo"),
            bind(&[Char('['), Key::PageUp], &["back"], Travel::Back, "back"),
            bind(&[Char(']'), Key::PageDown], &["forward"], Travel::Forward, "forward"),
            bind(&[Key::Home], &[], Travel::To(0), "game start"),
            bind(&[Key::End], &[], Travel::Latest, "latest move"),
            bind(&[Char('{')], &[], Travel::PreviousVariation, "previous variation"),
            bind(&[Char('}')], &[], Travel::NextVariation, "next variation"),
        ];
        bindings.extend(own);
        bindings.extend([
            bind(&[], &["resign"], Request::Resign, "resign"),
            bind(&[Char('p'), Ctrl('p')], &["again"], Action::PlayAgain, "play again"),
            bind(&[Char('n'), Ctrl('n')], &[], Page::NewGame, "new game"),
            bind(&[Key::Tab], &[], Action::NextTab, "next tab"),
            bind(&[Key::BackTab], &[], Action::PreviousTab, "previous tab"),
            bind(&[Key::Escape], &[], Page::Menu, "menu"),
            bind(&[Char('?'), Function(1)], &[], Page::Help, "help"),
            bind(&[Char('q'), Ctrl('q')], &["quit", "exit", "q"], Action::Quit, "quit"),
        ]);
        bindings.retain(|binding| browser().is_none() || binding.action != Action::Quit);
        Self { bindings, letters_type, typed: Box::new(|_, _| Ok(None)) }
    }

    pub fn of_dialog() -> Self {
        let bindings = vec![
            bind(&[Key::Tab], &[], Control::NextField, "next field"),
            bind(&[Key::BackTab], &[], Control::PreviousField, "previous field"),
            bind(&[Key::Escape], &[], Control::Close, "close"),
            bind(&[Key::PageUp], &[], Control::Scroll(-PAGE_ROWS), "page up"),
            bind(&[Key::PageDown], &[], Control::Scroll(PAGE_ROWS), "page down"),
            bind(&[Key::Home], &[], Control::Scroll(-isize::MAX), "top"),
            bind(&[Key::End], &[], Control::Scroll(isize::MAX), "bottom"),
            bind(&[Key::Ctrl('q')], &[], Action::Quit, "quit"),
        ];
        Self { bindings, ..Self::new(true, []) }
    }

    /// With these before all others, so that their keys and words win.
    pub fn under(mut self, first: impl IntoIterator<Item = Binding>) -> Self {
        self.bindings.splice(..0, first);
        self
    }

    pub fn without(mut self, actions: &[Action]) -> Self {
        self.bindings.retain(|binding| !actions.contains(&binding.action));
        self
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        let plain = key.as_shortcut();
        match self.bindings.iter().find(|binding| self.keys_of(binding).any(|key| key == plain)) {
            Some(binding) => Some(binding.action.clone()),
            None if matches!(key, Key::Char(_)) => key.edit().map(Action::from),
            None => plain.edit().map(Action::from),
        }
    }

    pub fn action_named(&self, word: &str) -> Option<Action> {
        let binding = self.bindings.iter().find(|binding| binding.words.contains(&word))?;
        Some(binding.action.clone())
    }

    /// The keys of a binding that work here.
    pub fn keys_of(&self, binding: &Binding) -> impl Iterator<Item = Key> {
        let types = |key| self.letters_type && matches!(key, Key::Char(it) if it.is_alphabetic());
        // An earlier binding may have taken a key.
        let holder = |key| self.bindings.iter().find(|other| other.keys.contains(&key));
        let is_own = move |key| holder(key).is_some_and(|other| other.action == binding.action);
        let is_free = |key: Key| browser().is_none() || !key.is_browsers();
        binding.keys.iter().copied().filter(move |&key| !types(key) && is_own(key) && is_free(key))
    }

    pub fn hint(&self, action: Action) -> Option<KeyHint> {
        let binding = self.bindings.iter().find(|binding| binding.action == action)?;
        let key = self.keys_of(binding).next()?.to_string();
        Some(KeyHint { key, meaning: binding.meaning, action: Some(action) })
    }

    /// For the help: the board's own keys, then every other that works here.
    pub fn table(&self, board_keys: &[(&str, &str)]) -> List {
        let keys = |binding| self.keys_of(binding).join(", ");
        let bound = self.bindings.iter().map(|binding| (keys(binding), binding.meaning));
        let board = board_keys.iter().map(|&(keys, meaning)| (keys.into(), meaning));
        List::of_keys(board.chain(bound.filter(|(keys, _)| !keys.is_empty())))
    }
}

impl KeyHint {
    /// For keys that are no one action, such as the arrows.
    pub fn plain(key: &str, meaning: &'static str) -> Self {
        Self { key: key.into(), meaning, action: None }
    }
}

/// The letters of the usual Russian, Ukrainian, Greek, Hebrew and Arabic layouts, key by key from A to Z.
const OTHER_LAYOUTS: [&str; 5] = [
    "фисвуапршолдьтщзйкыегмцчня",
    "фисвуапршолдьтщзйкіегмцчня",
    "αβψδεφγηιξκλμνοπ ρστθωςχυζ",
    "שנבגקכעיןחלךצמםפ רדאוה סטז",
    "ش ؤيثبلاهتنمةىخحضقسفعرصءغئ",
];

impl Key {
    /// The key as the table names it: neither Caps Lock nor a layout without Latin letters switches a shortcut off.
    pub fn as_shortcut(self) -> Self {
        let latin = |typed: char| {
            let letter = typed.to_lowercase().next().unwrap_or(typed);
            let mut keys = OTHER_LAYOUTS.iter().flat_map(|layout| layout.chars().zip('a'..));
            keys.find(|key| key.0 == letter && letter != ' ').map_or(letter, |key| key.1)
        };
        match self {
            Self::Char(typed) => Self::Char(latin(typed)),
            Self::Ctrl(typed) => Self::Ctrl(latin(typed)),
            named => named,
        }
    }

    /// A page either cannot take these, or must leave them to move the focus, reload and print.
    fn is_browsers(self) -> bool {
        use Key::{BackTab, Ctrl, Function, Tab};
        matches!(self, Tab | BackTab | Ctrl('n' | 'p' | 't') | Function(5 | 11 | 12))
    }

    fn edit(self) -> Option<Edit> {
        match self {
            Self::Char(character) => Some(Edit::Type(character)),
            Self::Arrow(arrow) => Some(Edit::Arrow(arrow)),
            Self::Enter => Some(Edit::Enter),
            Self::Backspace | Self::Ctrl('h') => Some(Edit::Backspace),
            Self::Delete => Some(Edit::Delete),
            Self::Ctrl('w') => Some(Edit::EraseWord),
            Self::Ctrl('u') => Some(Edit::EraseAll),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_that_works_while_letters_type() {
        let keymap = Keymap::new(true, []);
        for binding in keymap.bindings.iter().filter(|binding| !binding.keys.is_empty()) {
            let works = |&key: &Key| keymap.action_for(key).as_ref() == Some(&binding.action);
            assert!(binding.keys.iter().any(works), "{}", binding.meaning);
        }
    }

    #[test]
    fn shortcuts_work_under_layouts_without_latin_letters() {
        assert!(OTHER_LAYOUTS.iter().all(|layout| layout.chars().count() == 26));
        let (shortcuts, typing) = (Keymap::new(false, []), Keymap::new(true, []));
        for z in "яЯζזئ".chars() {
            assert_eq!(typing.action_for(Key::Ctrl(z)), Some(Request::Undo.into()), "{z}");
        }
        assert_eq!(typing.action_for(Key::Ctrl('ц')), Some(Edit::EraseWord.into()));
        assert_eq!(shortcuts.action_for(Key::Char('г')), Some(Request::Undo.into()));
        assert_eq!(typing.action_for(Key::Char('г')), Some(Edit::Type('г').into()));
        assert_eq!(shortcuts.action_for(Key::Char(' ')), Some(Edit::Type(' ').into()));
    }

    #[test]
    fn caps_lock_changes_nothing_and_shortcuts_type_nothing() {
        let (shortcuts, typing) = (Keymap::new(false, []), Keymap::new(true, []));
        assert_eq!(shortcuts.action_for(Key::Char('U')), Some(Request::Undo.into()));
        assert_eq!(typing.action_for(Key::Char('U')), Some(Edit::Type('U').into()));
        assert_eq!(typing.action_for(Key::Ctrl('r')), None);
    }
}
