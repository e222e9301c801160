//! The side panel of k in a row: players, status, coach, moves and actions.

use crate::games::line::wording;
use gridwise_core::line::{Shape, Side};

use super::{LineGame, Opponent};
use crate::platform::text::count;
use crate::session::Worded;
use crate::statistics::Tally;
use crate::store::{Archive, GameResult};
use crate::ui::{Button, Context, KeyHint, Look, Moves, Panel, Player, Span, Tone, key_hints};
use crate::{Action, Coaching, Travel};

impl LineGame {
    pub(super) fn widgets(&self, archive: Option<&Archive>) -> Panel {
        let look = self.look();
        let (status, detail) = self.status(look);
        Panel {
            players: Some(self.players(look, archive)),
            status,
            detail,
            offer: self.offer(),
            coach: self.coaching_widgets(look),
            summary: Vec::new(),
            moves: Some(self.move_list(look)),
            actions: self.actions(),
        }
    }

    fn players(&self, look: Look, archive: Option<&Archive>) -> [Player; 2] {
        let tally = archive.map(|archive| Tally::between(&self.options, archive));
        let outlined =
            self.table.result().map_or(Some(self.table.game().turn()), GameResult::winner);
        [self.options.side, !self.options.side].map(|side| {
            let tally = match tally {
                _ if self.options.imported => wording::side(side, look).to_owned(),
                None => String::new(),
                Some(tally) if side != self.options.side => format!("{} won", tally.lost),
                Some(Tally { won, tied: 0, .. }) => format!("{won} won"),
                Some(Tally { won, tied, .. }) => format!("{won} won · {}", count(tied, "tie")),
            };
            let tally = self.coach.report_on(side, self.options.first).unwrap_or(tally);
            Player {
                side,
                look,
                name: self.options.name_of(side),
                tally,
                is_outlined: outlined == Some(side),
            }
        })
    }

    fn status(&self, look: Look) -> (Span, String) {
        let (history, turn) = (self.table.history(), self.table.game().turn());
        let progress = format!("Move {} of {}", history.step(), history.last_step());
        let title = match self.table.result() {
            _ if self.table.is_on_excursion() => Tone::Strong.span("The coach's line"),
            Some(result) => self.options.verdict(result),
            None if self.coach.is_reviewing() => Tone::Strong.span(&progress),
            None if self.thinking.is_running() && self.is_awaiting_opening() => {
                Tone::Strong.span("Finding an opening")
            }
            None if self.thinking.is_running() && self.is_computers_turn() => {
                Tone::Strong.span(format_args!("{} is thinking", self.options.short_name_of(turn)))
            }
            None if self.thinking.is_running() => Tone::Strong.span("Thinking"),
            None if self.options.is_computer(!turn) => Tone::Strong.span("Your turn"),
            None => Tone::Strong.span(format_args!("{}'s turn", self.options.short_name_of(turn))),
        };
        let detail = match self.table.result() {
            Some(result) => self.how_it_ended(result, look),
            None if self.table.is_on_excursion() => progress,
            None if history.can_redo() && !self.coach.is_reviewing() => progress,
            None => {
                format!("{} · {} to move", self.options.title(), wording::side(turn, look))
            }
        };
        (title, detail)
    }

    fn how_it_ended(&self, result: GameResult, look: Look) -> String {
        let position = self.table.game();
        match (result.winner(), position.winning_lines().first()) {
            (Some(winner), Some(line)) => {
                format!("{} has {} in a row", wording::side(winner, look), line.len())
            }
            (Some(winner), None) => format!("{} resigned", self.options.name_of(!winner)),
            (None, _) if position.empty_cells().next().is_some() => {
                format!("{} has no allowed move", wording::side(Side::X, look))
            }
            (None, _) => "The board is full".into(),
        }
    }

    fn is_waiting_to_go_on(&self) -> bool {
        self.is_computers_turn() && !self.thinking.is_running() && self.table.result().is_none()
    }

    /// The obvious next thing, when it is not a move.
    fn offer(&self) -> Vec<Button> {
        if self.is_away_from_game() {
            let next = Button::new("Next move", Action::Travel(Travel::Forward));
            vec![
                next.enabled(self.table.history().can_redo()),
                Button::new("Back to game", Action::Coach(Coaching::BackToGame)),
            ]
        } else if self.coach.is_reviewing() {
            Vec::new()
        } else if self.table.result().is_some() {
            let review = Button::new("Review", Action::Coach(Coaching::Review));
            vec![Button::new("Play again", Action::PlayAgain).primary(true), review]
        } else if self.is_waiting_to_go_on() {
            vec![Button::new("Let the computer go on", Action::GoOn)]
        } else {
            Vec::new()
        }
    }

    fn move_list(&self, look: Look) -> Moves {
        let (board, badges) = (self.options.board, self.badges());
        let steps_per_row = if board == Shape::TIC_TAC_TOE { 1 } else { 2 };
        self.table.moves(look, steps_per_row, |number, &cell| Worded {
            side: Some(self.side_at(number - 1)),
            text: wording::place(cell, board),
            badge: badges.get(number - 1).cloned().flatten(),
        })
    }

    fn actions(&self) -> Vec<Button> {
        let history = self.table.history();
        let coach = |label, coaching| Button::new(label, Action::Coach(coaching));
        vec![
            Button::new("Undo", Action::Undo).enabled(self.undo_step().is_some()),
            Button::new("Redo", Action::Redo).enabled(history.can_redo()),
            coach("Hint", Coaching::Hint)
                .enabled(self.table.result().is_none() && !self.thinking.is_running()),
            coach("Analyse", Coaching::Analysis).primary(self.coach.is_analysing()),
            coach("Review", Coaching::Review)
                .primary(self.coach.is_reviewing())
                .enabled(history.last_step() > 0),
        ]
    }

    pub(super) fn keys_that_matter(&self) -> Vec<KeyHint> {
        let (history, is_away) = (self.table.history(), self.is_away_from_game());
        let (is_reviewing, is_over) = (self.coach.is_reviewing(), self.table.result().is_some());
        let own: &[_] = match self.options.board {
            _ if is_over || is_reviewing || is_away => &[],
            Shape::TIC_TAC_TOE => &[("1-9", "place")],
            _ => &[("arrows, Enter", "place")],
        };
        let is_browsing = is_reviewing
            || is_away
            || (history.can_redo() && self.options.opponent == Opponent::Human);
        let coach = Action::Coach;
        let actions = [
            (is_over && !is_browsing, Action::PlayAgain),
            (self.is_waiting_to_go_on() && !is_browsing, Action::GoOn),
            (is_browsing, Action::Travel(Travel::Back)),
            (is_browsing, Action::Travel(Travel::Forward)),
            (is_away, coach(Coaching::BackToGame)),
            (is_reviewing && !is_away, coach(Coaching::NextMistake)),
            ((is_reviewing && !is_away) || self.coach.is_analysing(), coach(Coaching::ShowLine)),
            (is_reviewing, coach(Coaching::TryAgain)),
            (!is_browsing && self.undo_step().is_some(), Action::Undo),
            (!is_browsing && history.can_redo(), Action::Redo),
            (!is_over && !is_browsing, coach(Coaching::Hint)),
            (is_over || is_reviewing, coach(Coaching::Review)),
            (!is_away && history.forks().next().is_some(), Action::Travel(Travel::NextVariation)),
        ];
        key_hints(Context::Line, own, actions)
    }
}
