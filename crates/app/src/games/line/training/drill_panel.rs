//! The drill on the screen, and for scripts.

use serde_json::json;

use super::commands::{Command, exercise_keymap};
use super::dialogs::Choice;
use super::drill::{Drill, Stage, to_come};
use super::openings;
use super::run::Answer;
use super::wording::when;
use crate::games::line::wording::{side, the_place};
use crate::games::{Help, Report, Scene};
use crate::platform;
use crate::platform::text::count;
use crate::session::Travel;
use crate::store::Settings;
use crate::ui::{Action, Button, Keymap, Look, Panel, Shape, Span, Tone, Widget};

impl Drill {
    pub(super) fn scene(&self, settings: &Settings) -> Scene {
        let (mut board, own) = (self.table.plain_board(settings), self.repertoire.side);
        board.to_place = (!self.is_finished()).then_some(own);
        self.hint().into_iter().for_each(|cell| board.draw(Shape::suggestion(cell, own)));
        let (status, text) = self.words(board.look);
        let left = self.lines_left() + usize::from(!self.is_finished());
        let panel = Panel {
            status,
            detail: openings::title(&self.repertoire),
            offer: self.offer(),
            coach: vec![Tone::Plain.paragraph(text)],
            summary: Vec::from_iter(self.comeback().into_iter().chain([Tone::Muted.paragraph(
                match left {
                    0 => "No other line is left for now.".into(),
                    _ => format!("{} to go", count(left, "line")),
                },
            )])),
            moves: Some(self.table.moves(board.look, &[])),
            actions: self.actions(),
            ..Panel::default()
        };
        let usual = self.table.scene(board, panel);
        let move_keys = usual.move_keys.filter(|_| !self.is_finished());
        let suggested: [Action; _] = match self.stage {
            Stage::Solved | Stage::Shown => [Command::Next.into(), Travel::Forward.into()],
            _ => [Command::Hint.into(), Command::Next.into()],
        };
        Scene { move_keys, suggested: suggested.into(), help: help(usual.help), ..usual }
    }

    fn hint(&self) -> Option<gridwise_core::Cell> {
        self.run.rest.first().copied().filter(|_| self.stage == Stage::Hinted)
    }

    fn lines_left(&self) -> usize {
        to_come(&self.ledger, self.chosen, &self.lines_done()).map(|(_, lines)| lines.len()).sum()
    }

    /// The status, and what is said under it.
    fn words(&self, look: Look) -> (Span, String) {
        let named = |cell| the_place(cell, self.table.options().board);
        let to_move =
            Tone::Strong.span(format_args!("{} to move", side(self.repertoire.side, look)));
        match self.stage {
            Stage::Playing(None) => {
                (to_move, "Play your study's move. The board may be turned or mirrored.".into())
            }
            Stage::Playing(Some((_, Answer::Right))) => (to_move, "Right. What comes next?".into()),
            Stage::Playing(Some((cell, Answer::Elsewhere))) => {
                let text = "is in your study, but you have just had that line. Find another move.";
                (to_move, format!("Right: {} {text}", named(cell)))
            }
            Stage::Playing(Some((cell, Answer::Wrong))) => (
                Tone::Bad.span("Not in the study"),
                format!(
                    "Your study does not have {} here. Try again, or take a hint.",
                    named(cell)
                ),
            ),
            Stage::Hinted => (
                to_move,
                self.hint().map_or(String::new(), |it| format!("Your study has {}.", named(it))),
            ),
            Stage::Solved if self.has_failed => {
                (Tone::Strong.span("Line done"), "That is the end of this line.".into())
            }
            Stage::Solved => (Tone::Good.span("Line done!"), "You knew every move.".into()),
            Stage::Shown => {
                (Tone::Strong.span("The line"), "Step forward to see the rest of it.".into())
            }
        }
    }

    fn comeback(&self) -> Option<Widget> {
        let moves = &self.repertoire.lines[self.run.line].moves;
        let lines = &self.ledger.progress().drill(self.repertoire.id())?.lines;
        let schedule = lines.iter().find(|line| line.moves == *moves)?.schedule?;
        self.is_finished().then(|| {
            Tone::Muted.paragraph(match schedule.due {
                Some(date) => format!("This one comes back {}.", when(date, platform::today())),
                None => "You know this one. It will not come back.".into(),
            })
        })
    }

    fn offer(&self) -> Vec<Button> {
        let button = match self.stage {
            _ if self.has_missed() => Button::new("Try again", Command::Retry),
            Stage::Playing(_) | Stage::Hinted => return Vec::new(),
            _ if self.lines_left() == 0 => Button::new("Go on", Command::Next),
            _ => Button::new("Next line", Command::Next),
        };
        vec![button.primary(true)]
    }

    fn actions(&self) -> Vec<Button> {
        let path = Button::new("Path", Choice::FirstPage);
        if self.is_finished() {
            return vec![Button::new("Again", Command::Retry), path];
        }
        let others =
            [("Hint", Command::Hint), ("Solution", Command::Solution), ("Skip", Command::Next)];
        others
            .map(|(label, command)| Button::new(label, command))
            .into_iter()
            .chain([path])
            .collect()
    }

    pub(super) fn bindings(&self) -> Keymap {
        let keymap =
            exercise_keymap(None, self.is_finished(), self.is_finished(), self.has_missed());
        keymap.without(&[Command::Analyse.into(), Command::Forget.into()])
    }

    /// Adds the keys of `gridwise puzzle` to those of `play`.
    pub(super) fn annotate(&self, report: Report) -> Report {
        let (options, progress) = (self.table.options(), self.ledger.progress());
        let verdict = match self.stage {
            Stage::Playing(Some((_, Answer::Wrong))) => Some("wrong"),
            Stage::Playing(Some(_)) => Some("right"),
            Stage::Solved => Some("solved"),
            Stage::Playing(None) | Stage::Hinted | Stage::Shown => None,
        };
        let report = report.with(json!({
            "puzzle": format!("line-{:08x}-{}", self.repertoire.id().0, self.run.line + 1),
            "verdict": verdict,
            "slower": false,
            "goal": "choose",
            "in": null,
            "x": options.x,
            "o": options.o,
            "player_rating": progress.rating.points(),
            "streak": progress.streak,
            "hint": self.hint(),
            "you": self.repertoire.side,
            "left": self.lines_left(),
        }));
        Report { next: Some(if self.is_finished() { "Type next to go on." } else { "" }), ..report }
    }
}

fn help(game: Help) -> Help {
    Help {
        rules: "Play the lines of your study from memory. Any move is right that leads to one of its \
            positions, however the board is turned. A line comes back tomorrow after a slip or a hint, \
            and ever later once you know it."
            .into(),
        commands: "\
hint, solution       show the next move, or the rest of the line
retry                take a wrong move back, or play the line again
next, path           the next line; back to the path",
        ..game
    }
}
