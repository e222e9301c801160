//! The side panel of k in a row, and the keys that matter now.

use std::time::Duration;

use gridwise_core::line::{Shape, Side};
use gridwise_net::wording::{Detail, Headline};

use super::{Command, LineGame, Opponent, adaptive, statistics, wording};
use crate::games::{Archive, Listed, Tally, Worded, move_list};
use crate::platform::text::count;
use crate::session::{AnySession, Request, Travel};
use crate::store::{GameResult, Outcome};
use crate::ui::{Action, Button, KeyHint, Look, Moves, Panel, Player, Span, Tone, Widget};

impl LineGame {
    pub(super) fn panel(&self, look: Look, coach: Vec<Widget>, archive: Option<&Archive>) -> Panel {
        Panel {
            players: Some(self.players(look, archive)),
            status: self.status(),
            detail: self.detail(look),
            offer: self.offer(),
            coach,
            summary: Vec::from_iter(archive.and_then(|archive| self.change_of_strength(archive))),
            aside: Vec::from_iter(
                self.session
                    .document()
                    .filter(|_| !self.options().study)
                    .map(|file| Tone::Muted.paragraph(format_args!("File: {}", file.name()))),
            ),
            moves: Some(self.moves(look)),
            actions: vec![
                Button::new("Undo", Request::Undo),
                Button::new("Redo", Request::Redo),
                Button::new("Hint", Command::Hint),
                Button::new("Analyse", Command::Analysis).primary(self.coach.is_analysing()),
                Button::new("Review", Request::Review).primary(self.is_reviewing()),
            ],
        }
    }

    fn players(&self, look: Look, archive: Option<&Archive>) -> [Player; 2] {
        let options = self.options();
        let tally = archive.map(|archive| statistics::running_tally(options, archive));
        let to_move = Some(Side::BOTH[self.session.mover()]);
        let seconds = self.session.clocks().map(|clocks| clocks.seconds_left(Duration::ZERO));
        let outlined = self.session.result().map_or(to_move, GameResult::winner);
        [options.side, !options.side].map(|side| {
            let tally = self.errors_of(side).unwrap_or_else(|| match tally {
                _ if options.imported => wording::side(side, look).to_owned(),
                _ if options.opponent == Opponent::Adaptive => self.strength_of(side, archive),
                None => String::new(),
                Some(Tally { won, lost, tied, .. }) => {
                    let won = if side == options.side { won } else { lost };
                    let ties = if tied > 0 {
                        format!(" · {}", count(tied, "tie"))
                    } else {
                        String::new()
                    };
                    format!("{won} won{ties}")
                }
            });
            let tally = wording::with_clock(tally, seconds.map(|left| left[side as usize]));
            let (name, is_outlined) = (options.name_of(side), outlined == Some(side));
            Player { side, look, name, tally, is_outlined, action: self.card_action(side) }
        })
    }

    /// For the cards in a game against the adaptive opponent.
    fn strength_of(&self, side: Side, archive: Option<&Archive>) -> String {
        match (self.options().strength_of(side), archive) {
            (Some(strength), _) => format!("strength {}", strength.number()),
            (None, Some(archive)) => {
                format!("strength {}", adaptive::rating(self.options(), archive))
            }
            (None, None) => String::new(),
        }
    }

    fn change_of_strength(&self, archive: &Archive) -> Option<Widget> {
        let is_over = self.session.result().is_some() && !self.is_reviewing();
        if !is_over || self.options().opponent != Opponent::Adaptive {
            return None;
        }
        adaptive::verdict(self.options(), self.session.id(), archive)
    }

    fn status(&self) -> Span {
        let (session, turn) = (&self.session, Side::BOTH[self.session.mover()]);
        let name = self.options().short_name_of(turn);
        Tone::Strong.span(match session.result() {
            _ if self.coach.exercise().is_some() => "Try again".into(),
            _ if session.is_previewing() => "The coach's line".into(),
            Some(result) => return self.options().headline(result),
            None if self.is_reviewing() => self.progress(),
            None if session.is_thinking() && session.awaits_opening() => {
                "Finding an opening".into()
            }
            None if session.is_thinking() && session.is_players_turn() => {
                Headline::Thinking(&name).to_string()
            }
            None if session.is_thinking() => "Thinking".into(),
            None if session.seats.is_watched() => "Paused".into(),
            None if self.options().is_computer(!turn) => Headline::YourTurn.to_string(),
            None => Headline::Turn(&name).to_string(),
        })
    }

    fn detail(&self, look: Look) -> String {
        if let Some(exercise) = self.coach.exercise() {
            return format!("Move {} of the game", exercise.step());
        }
        let is_looking_back = self.session.history().can_redo() && !self.is_reviewing();
        match self.session.result() {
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
        }
        let Some(reason) = self.session.outcome().and_then(Outcome::reason) else {
            return "The file gives this result".into();
        };
        let loser = result.winner().map(|winner| self.options().name_of(!winner));
        Detail::declared(reason, loser.as_deref()).to_string()
    }

    fn offer(&self) -> Vec<Button> {
        let session = &self.session;
        if let Some(exercise) = self.coach.exercise() {
            let next = if exercise.is_on_board(session) {
                let next = Button::new("Next error", Command::NextExercise);
                exercise.has_next().then(|| next.primary(exercise.is_right() == Some(true)))
            } else {
                Some(Button::new("Next move", Travel::Forward))
            };
            next.into_iter().chain([Button::new("Back to game", Request::BackToGame)]).collect()
        } else if session.is_away() {
            vec![
                Button::new("Next move", Travel::Forward),
                Button::new("Back to game", Request::BackToGame),
            ]
        } else if self.is_reviewing() {
            Vec::new()
        } else if session.result().is_some() {
            let again = Button::new("Play again", Action::PlayAgain).primary(true);
            [Some(again), self.swap_sides(), Some(Button::new("Review", Request::Review))]
                .into_iter()
                .flatten()
                .collect()
        } else if session.seats.is_watched() {
            let (label, request) = if session.is_thinking() {
                ("Pause", Request::Pause)
            } else {
                ("Go on", Request::GoOn)
            };
            vec![Button::new(label, request).primary(true), Button::new("One move", Request::Step)]
        } else if session.is_players_turn() && !session.is_thinking() {
            vec![Button::new("Let the computer go on", Request::GoOn)]
        } else {
            Vec::new()
        }
    }

    fn moves(&self, look: Look) -> Moves {
        let (options, badges) = (self.options(), self.badges());
        let steps_per_row = if options.board == Shape::TIC_TAC_TOE { 1 } else { 2 };
        move_list(self.session.history(), look, steps_per_row, |number, &cell| Worded {
            side: Some(if number % 2 == 1 { options.first } else { !options.first }),
            text: wording::place(cell, options.board),
            badge: badges.get(number - 1).cloned().flatten(),
        })
    }

    fn is_reviewing(&self) -> bool {
        self.session.review().is_some()
    }

    pub(super) fn move_keys(&self) -> Option<KeyHint> {
        let session = &self.session;
        let is_onlooker = self.is_reviewing() || session.is_away() || session.seats.is_watched();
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
        let looks_back = session.history().can_redo() && self.options().opponent == Opponent::Human;
        let is_browsing = is_reviewing || is_away || looks_back;
        let actions: [(bool, Action); _] = [
            (is_over && !is_browsing, Action::PlayAgain),
            (true, Request::Pause.into()),
            (session.is_players_turn() && !is_browsing, Request::GoOn.into()),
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
            (session.history().size() == 0, Action::Show(super::training::TAB)),
        ];
        actions.into_iter().filter(|(matters, _)| *matters).map(|(_, action)| action).collect()
    }
}
