//! The actions that are Wordie's own, with their keys, their words and their help.

use gridwise_core::word::challenge::Challenge;
use jiff::civil::Date;

use super::WordOptions;
use crate::games::Help;
use crate::platform::text::count;
use crate::session::Request;
use crate::store::Theme;
use crate::ui::Key::{Ctrl, Function};
use crate::ui::{Keymap, bind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The first hint, or the next step of it.
    Hint,
    /// List the words that fit.
    Words,
    Share,
    /// Play the word of that day, or of today.
    Daily(Option<Date>),
    /// Show the month of that day, or of today.
    Calendar(Option<Date>),
    Practice,
    Elsewhere,
    /// Show the code of this game's word.
    Challenge,
    /// Set a word for a friend, or play a friend's code.
    Friends,
    CopyCode(Challenge),
}

crate::commands!(Command);

pub(super) fn keymap() -> Keymap {
    let own = [
        bind(&[Function(2)], &["hint"], Command::Hint, "hint"),
        bind(&[Function(4)], &["review"], Request::Review, "review"),
        bind(&[Function(5)], &["words"], Command::Words, "words"),
        bind(&[Ctrl('s')], &[], Command::Share, "share"),
        bind(&[Ctrl('d')], &["daily"], Command::Daily(None), "today's word"),
        bind(&[Function(3)], &["calendar"], Command::Calendar(None), "calendar"),
        bind(&[Ctrl('e')], &[], Command::Elsewhere, "a game played elsewhere"),
        bind(&[Function(6)], &["challenge"], Command::Challenge, "challenge with this word"),
        bind(&[Function(7)], &[], Command::Friends, "set a word, or play a code"),
    ];
    Keymap::new(true, own)
}

pub(super) fn help(options: &WordOptions, theme: Theme) -> Help {
    let mode = match (options.hard, options.strict) {
        (_, true) => " In strict hard mode, each guess must fit all the colours so far.",
        (true, _) => " In hard mode, each guess must keep the letters found so far.",
        _ => "",
    };
    let [right, elsewhere] =
        if theme == Theme::Contrast { ["An orange", "a blue"] } else { ["A green", "a yellow"] };
    let help = Help {
        rules: format!(
            "Find the hidden word of {} letters in {}. {right} tile with a dot is in the right \
             place, {elsewhere} one with a ring belongs elsewhere, and a grey one is not in the \
             word.{mode}",
            options.length,
            count(options.rows.into(), "guess")
        ),
        board_keys: &[
            ("letters, Enter", "type a guess and submit it"),
            ("Space", "leave a gap to fill later"),
            ("Backspace, Delete", "rub a letter out"),
            ("Left, Right", "point at a tile to retype it"),
            ("Up, Down", "look back at earlier rows"),
        ],
        more: "Ctrl+D plays today's word and F3 an earlier one, Ctrl+S shares a result, \
            F6 challenges a friend, and Ctrl+E helps with a game on another site.",
        move_name: Some("guess"),
        lead: "Type a guess, or a colon and one of:",
        commands: "\
hint                 how many words fit; then a letter, a word, the very best
words                all the words that fit
review               the skill and the luck of each guess
daily, calendar      today's word; the past days, which new --date D plays
challenge            a code of this word, for a friend
save FILE [--force]  as .json",
    };
    if options.answer.is_some() { help } else { for_copying(help) }
}

fn for_copying(help: Help) -> Help {
    Help {
        board_keys: &[
            ("letters, Enter", "type the guess that you played; enter it"),
            ("1, 2, 3 ...", "change the colour of that tile"),
            ("g, y, b", "after the guess: spell its colours"),
            ("Up, Down", "choose a row to correct"),
        ],
        move_name: Some("guess with its colours, such as crane:bybbg"),
        lead: "Type a guess and its colours, as in crane:bybbg: g is green, y yellow, b grey.\n\
               To correct a row, type it again. Or type a colon and one of:",
        ..help
    }
}
