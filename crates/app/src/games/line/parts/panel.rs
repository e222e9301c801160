//! The parts of the side panel, and the keys that matter now.

use std::time::Duration;

use gridwise_core::line::{Shape, Side};

use super::Table;
use crate::games::line::coach::{Coach, Command};
use crate::games::line::game::Role;
use crate::games::line::game::{Who, tabs};
use crate::games::line::wording::{self, Detail, Headline};
use crate::games::{Listed, Worded, move_list};
use crate::platform::browser;
use crate::session::{AnySession, Request, Travel};
use crate::store::{GameResult, Outcome};
use crate::ui::{Action, Button, Clock, KeyHint, Look, Moves, Panel, Player, Span, Tone};

/// The move that is spoken of, and those around it.
const ROWS_IN_REVIEW: usize = 3;

impl Table {
    /// How the game stands, its moves, and the buttons for history and the coach.
    pub fn panel(&self, look: Look) -> Panel {
        let file = self.session.file.document.as_ref().map(|it| format!("File: {}", it.name()));
        Panel {
            aside: Vec::from_iter(file.map(|it| Tone::Muted.paragraph(it))),
            status: self.status(),
            detail: self.detail(look),
            moves: Some(self.moves(look, &Coach::badges(&self.session))),
            actions: self.actions(None),
            ..Panel::default()
        }
    }

    /// In a review they step through the game, and `onward` leads to the next one. Review keeps its place at the end.
    pub fn actions(&self, onward: Option<Button>) -> Vec<Button> {
        let mut buttons = if self.is_reviewing() {
            self.step_buttons().into_iter().flatten().chain(onward).collect()
        } else {
            vec![
                Button::new("Undo", Request::Undo),
                Button::new("Redo", Request::Redo),
                Button::new("Hint", Command::Hint),
                Button::new("Analyse", Command::Analysis).primary(self.coach.is_analysing()),
            ]
        };
        buttons.push(self.review_button());
        buttons
    }

    /// The review of a finished game closes on its result, wherever the player has looked.
    fn review_button(&self) -> Button {
        let session = &self.session;
        if !session.reviews_this_line() {
            return Button::new("Review", Request::Review);
        }
        let is_played = session.outcome().is_some() && self.options().role != Role::Study;
        match is_played && session.history().can_redo() {
            true => Button::new(
                "Done",
                Action::Each(vec![Request::Review.into(), Travel::Latest.into()]),
            ),
            false => Button::new("Done", Request::Review),
        }
    }

    /// For a review. A browser always has its own, by the board.
    pub fn step_buttons(&self) -> Option<[Button; 2]> {
        let steps = [Button::new("<", Travel::Back), Button::new(">", Travel::Forward)];
        (self.is_reviewing() && browser().is_none()).then_some(steps)
    }

    /// Whether the board shows how the game ended, with no review or line of the coach's.
    pub fn is_at_its_end(&self) -> bool {
        self.session.result().is_some() && !self.is_reviewing() && !self.session.is_previewing()
    }

    /// By someone at this keyboard.
    pub fn is_won(&self) -> bool {
        let winner = self.session.result().and_then(GameResult::winner);
        self.is_at_its_end() && winner.is_some_and(|side| self.options().is_played_here(side))
    }

    /// A player's card. In a review their errors take the place of `line`.
    pub fn player(&self, side: Side, look: Look, line: String) -> Player {
        let session = &self.session;
        let clock = session.clocks().map(|clocks| {
            Clock::new(
                clocks.seconds_left(Duration::ZERO)[side as usize],
                clocks.running == Some(side),
            )
        });
        let tally = Coach::errors_of(session, side).unwrap_or(line);
        let outlined = session.result().map_or(Some(self.actor()), GameResult::winner);
        let (name, is_outlined) = (self.options().name_of(side), outlined == Some(side));
        Player { side, look, name, tally, clock, is_outlined, action: None }
    }

    fn actor(&self) -> Side {
        Side::BOTH[self.session.standing().seat]
    }

    fn status(&self) -> Span {
        let (session, turn) = (&self.session, self.actor());
        let name = self.options().short_name_of(turn);
        Tone::Strong.span(match session.result() {
            _ if self.coach.exercise().is_some() => "Try again".into(),
            _ if session.is_previewing() => "The coach's line".into(),
            Some(result) => return self.options().headline(result),
            None if self.is_reviewing() => self.progress(),
            None if session.is_thinking() && session.awaits_opening() => {
                "Finding an opening".into()
            }
            None if session.is_thinking() && session.is_computers_turn() => {
                Headline::Thinking(&name).to_string()
            }
            None if session.is_thinking() => "Thinking".into(),
            None if session.is_watched() => "Paused".into(),
            None if self.options().is_computer(!turn) => Headline::YourTurn.to_string(),
            None => Headline::Turn(&name).to_string(),
        })
    }

    fn detail(&self, look: Look) -> String {
        if let Some(exercise) = self.coach.exercise() {
            return format!("Move {} of the game", exercise.step);
        }
        let is_looking_back = self.session.history().can_redo() && !self.is_reviewing();
        let counted = self
            .session
            .outcome()
            .filter(|_| self.options().counts() && !self.session.is_previewing());
        match self.session.result() {
            Some(result) if counted.is_some_and(|first| first.result != result) => {
                "The first result stays".into()
            }
            Some(result) => self.how_it_ended(result, look),
            None if self.session.is_previewing() || is_looking_back => self.progress(),
            None => {
                let side = wording::side(self.session.game().turn(), look);
                Detail::ToMove { game: &self.options().title(), side }.to_string()
            }
        }
    }

    fn progress(&self) -> String {
        let history = self.session.history();
        format!("Move {} of {}", history.step(), history.last_step())
    }

    fn how_it_ended(&self, result: GameResult, look: Look) -> String {
        let position = self.session.game();
        if position.ending().is_some() {
            return wording::ending(position, look);
        } else if let Some(cell) = self.foul() {
            return wording::foul(position, cell);
        }
        let Some(reason) = self.session.outcome().and_then(Outcome::reason) else {
            return "The file gives this result".into();
        };
        let loser = result.winner().map(|winner| self.options().name_of(!winner));
        Detail::declared(reason, loser.as_deref()).to_string()
    }

    /// With a badge, or none, for each move of the line.
    pub fn moves(&self, look: Look, badges: &[Option<Span>]) -> Moves {
        let options = self.options();
        let steps_per_row = if options.board == Shape::TIC_TAC_TOE { 1 } else { 2 };
        let moves =
            move_list(self.session.history(), look, steps_per_row, |number, &cell| Worded {
                side: Some(if number % 2 == 1 { options.first } else { !options.first }),
                text: wording::place(cell, options.board),
                badge: badges.get(number - 1).cloned().flatten(),
            });
        let least_rows = if self.is_reviewing() { ROWS_IN_REVIEW.min(moves.rows.len()) } else { 0 };
        Moves { least_rows, ..moves }
    }

    fn is_reviewing(&self) -> bool {
        self.session.review().is_some()
    }

    pub fn move_keys(&self) -> Option<KeyHint> {
        let session = &self.session;
        let is_onlooker = self.is_reviewing() || session.is_away() || session.is_watched();
        let keys = if self.options().board == Shape::TIC_TAC_TOE { "1-9" } else { "arrows, Enter" };
        let is_trying = self.coach.exercise().is_some_and(|it| it.is_right() != Some(true));
        (is_trying || (session.result().is_none() && !is_onlooker))
            .then(|| KeyHint::plain(keys, "place"))
    }

    pub(super) fn suggested(&self) -> Vec<Action> {
        if self.coach.exercise().is_some() {
            let step_on = self.session.is_previewing().then(|| Travel::Forward.into());
            let always =
                [Command::NextExercise.into(), Request::BackToGame.into(), Command::Hint.into()];
            return step_on.into_iter().chain(always).collect();
        }
        let (session, is_over) = (&self.session, self.session.result().is_some());
        let (is_reviewing, is_away) = (self.is_reviewing(), session.is_away());
        let looks_back = session.history().can_redo() && self.options().opponent.who == Who::Person;
        let is_browsing = is_reviewing || is_away || looks_back;
        let actions: [(bool, Action); _] = [
            (is_over && !is_browsing, Action::PlayAgain),
            (true, Request::Pause.into()),
            (session.is_computers_turn() && !is_browsing, Request::GoOn.into()),
            (!is_browsing, Request::Step.into()),
            (is_browsing, Travel::Back.into()),
            (is_browsing, Travel::Forward.into()),
            (true, Request::BackToGame.into()),
            (!is_away, Request::NextMistake.into()),
            ((is_reviewing && !is_away) || self.coach.is_analysing(), Command::ShowLine.into()),
            (true, Request::TryAgain.into()),
            (!is_browsing, Request::Undo.into()),
            (!is_browsing, Request::Redo.into()),
            (!is_browsing, Command::Hint.into()),
            (is_over || is_reviewing, Request::Review.into()),
            (!is_browsing && !is_over, Command::Threats.into()),
            (!is_away, Travel::NextVariation.into()),
            (session.history().size() == 0, Action::Show(tabs::TRAIN)),
        ];
        actions.into_iter().filter(|(matters, _)| *matters).map(|(_, action)| action).collect()
    }
}
