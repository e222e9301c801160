//! The keys and the typed words of a table, and its help.

use gridwise_core::line::{Rule, Shape};

use super::Table;
use crate::games::Help;
use crate::games::line::coach::Command;
use crate::games::line::game::{LineOptions, tabs};
use crate::games::line::wording::coach::has_shapes;
use crate::games::line::wording::opening::summary;
use crate::platform::browser;
use crate::session::Request;
use crate::ui::Key::{Char, Ctrl, Function};
use crate::ui::{Action, Binding, Keymap, bind};

const AIMING: &str = "Where the points are smaller than a finger, the first touch aims. The arrows correct \
    the aim, and a second touch or Place makes the move.";

impl Table {
    /// `own` come before the table's.
    pub fn keymap(&self, mut own: Vec<Binding>) -> Keymap {
        const GO: &[crate::ui::Key] = &[Char('c'), Ctrl('g')];
        if self.session.allows(Request::Pause).is_ok() {
            own.push(bind(GO, &[], Request::Pause, "pause"));
        } else {
            own.push(bind(GO, &["go"], Request::GoOn, "computer goes on"));
        }
        if self.session.is_watched() {
            own.push(bind(&[Char('s'), Ctrl('t')], &["step"], Request::Step, "one move"));
        }
        let (hint, onward, mistake): (_, Action, _) = match self.coach.exercise() {
            Some(_) => ("solution", Command::NextExercise.into(), "next mistake"),
            None => ("hint", Request::NextMistake.into(), "mistake"),
        };
        own.extend([
            bind(&[Char('h'), Function(2)], &["hint"], Command::Hint, hint),
            bind(&[Char('a'), Function(3)], &["analyze", "analyse"], Command::Analysis, "analysis"),
            bind(&[Char('v'), Function(4)], &["review"], Request::Review, "review"),
            bind(&[Char('l'), Function(5)], &["line"], Command::ShowLine, "show line"),
            bind(&[Char('t'), Function(6)], &["retry"], Request::TryAgain, "try again"),
            bind(&[Char('m'), Function(7)], &["mistake"], onward, mistake),
            bind(&[], &["practise", "practice"], Command::Lesson, "lesson"),
            bind(&[Char('b'), Function(8)], &["return"], Request::BackToGame, "back to game"),
            bind(&[Ctrl('s')], &[], Action::SAVE, "save"),
            bind(&[Char('z'), Function(12)], &["train"], Action::Show(tabs::TRAIN), "train"),
        ]);
        if has_shapes(self.options().board) {
            own.extend([
                bind(&[Char('*')], &["threats"], Command::Threats, "threats"),
                bind(&[Char('=')], &["glossary"], Command::Glossary, "glossary"),
            ]);
        }
        Keymap::new(false, own)
    }
}

pub fn rules(options: &LineOptions) -> String {
    let k = options.board.k();
    let rule = match options.rule {
        _ if options.board == Shape::TIC_TAC_TOE => "",
        Rule::Freestyle => " A longer line wins too.",
        Rule::Exact => " A longer line does not count.",
        Rule::Renju if options.tournament => {
            " Black loses by making six in a row, two fours or two open threes with one stone; those points are not marked."
        }
        Rule::Renju => {
            " Black may not make six in a row, two fours or two open threes with one stone; those points are marked."
        }
    };
    let opening = options.opening.map(|it| format!(" {}", summary(it.rule()))).unwrap_or_default();
    format!(
        "Take turns. The first with {k} in a row, across, down or diagonally, wins.{rule}{opening}"
    )
}

pub(super) fn help(options: &LineOptions) -> Help {
    const CURSOR: (&str, &str) = ("arrows, Enter or Space", "move the cursor, place a mark");
    Help {
        rules: rules(options) + " Go back to any move and play on: your old moves are kept.",
        more: match browser() {
            Some(_) if options.board != Shape::TIC_TAC_TOE => AIMING,
            _ => "",
        },
        board_keys: match options.board {
            Shape::TIC_TAC_TOE => &[("1 to 9", "place a mark"), CURSOR],
            _ => &[CURSOR, (":h8, Enter", "type a point")],
        },
        move_name: Some("cell"),
        lead: "Type a cell, such as b2 (or 1 to 9 in tic-tac-toe), or one of:",
        commands: "\
go                   let the computer make the next move
again                another game, which the other player starts
hint                 a good move, and why
analyze              switch the analysis of every candidate on or off
review               grade each move; then: mistake (go to the next), retry, practise
line, return         step into the coach's line, and come back
threats, glossary    in gomoku: mark fours and open threes; the coach's terms
save FILE [--force]  as .sgf, .psq, .txt or .json; save alone, to its own file",
    }
}
