//! The actions that are Wordie's own, with their keys, their words and their help.

use super::Options;
use crate::games::Help;
use crate::platform::text::count;
use crate::session::Request;
use crate::store::Theme;
use crate::ui::Key::{Ctrl, Function};
use crate::ui::{Action, Keymap, bind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The first hint, or the next step of it.
    Hint,
    Share,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::command(command)
    }
}

pub(super) fn keymap() -> Keymap {
    let own = [
        bind(&[Function(2)], &["hint"], Command::Hint, "hint"),
        bind(&[Function(4)], &["review"], Request::Review, "review"),
        bind(&[Ctrl('s')], &[], Command::Share, "share"),
    ];
    Keymap::new(true, own)
}

pub(super) fn help(options: &Options, theme: Theme) -> Help {
    let hard = if options.hard {
        " In hard mode, each guess must keep the letters found so far."
    } else {
        ""
    };
    let [right, elsewhere] =
        if theme == Theme::Contrast { ["An orange", "a blue"] } else { ["A green", "a yellow"] };
    Help {
        rules: format!(
            "Find the hidden word of {} letters in {}. {right} tile with a dot is in the right \
             place, {elsewhere} one with a ring belongs elsewhere, and a grey one is not in the \
             word.{hard}",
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
        move_name: "guess",
        lead: "Type a guess, or a colon and one of:",
        commands: "\
hint                 how many words are left; ask again for more
review               what each guess cost, and how lucky it was
save FILE [--force]  as .json",
    }
}
