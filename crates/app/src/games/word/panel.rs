//! The side panel of Wordie, and the keys that matter now.

use super::{Command, WordGame, WordedReview, statistics};
use crate::games::{Archive, Worded, move_list};
use crate::session::{AnySession, Request, Travel};
use crate::store::GameResult;
use crate::ui::{Action, Button, Look, Panel, Span, Tone, Widget};

impl WordGame {
    pub(super) fn panel(&self, archive: Option<&Archive>) -> Panel {
        let (options, review) = (self.options(), self.session.review());
        let guess = |_, word: &_| Worded { text: self.capitals(word), ..Worded::default() };
        let hard = if options.hard { " · hard mode" } else { "" };
        let mut panel = Panel {
            status: self.status(),
            detail: format!("{} · {} letters{hard}", options.mode, options.length),
            coach: Vec::from_iter(self.hint.as_ref().map(|hint| hint.card())),
            moves: Some(move_list(self.session.history(), Look::Marks, 1, guess)),
            actions: vec![
                Button::new("Undo", Request::Undo),
                Button::new("Redo", Request::Redo),
                Button::new("Hint", Command::Hint),
                Button::new("Review", Request::Review).primary(review.is_some()),
            ],
            ..Panel::default()
        };
        panel.coach.extend(review.map(super::review::card));
        if self.session.result().is_some() {
            let again = Button::new("Play again", Action::PlayAgain).primary(true);
            panel.offer = vec![again, Button::new("Share", Command::Share)];
            if panel.coach.is_empty()
                && let Some(archive) = archive
            {
                panel.summary.push(statistics::card(options, self.session.outcome(), archive));
            }
        }
        panel
    }

    pub(super) fn whole_review(&self) -> Vec<Widget> {
        self.session.review().map(|review| WordedReview::from(review).widgets()).unwrap_or_default()
    }

    fn status(&self) -> Span {
        let (step, options) = (self.session.history().step(), self.options());
        match self.session.result() {
            Some(GameResult::Won) => Tone::Good.span(format_args!("Solved in {step}")),
            Some(_) => {
                Tone::Bad.span(format_args!("The word was {}", self.capitals(&options.answer)))
            }
            None if self.session.check_move().is_err() || self.session.review().is_some() => {
                Tone::Strong.span("Looking back")
            }
            None => Tone::Strong.span(format_args!("Guess {} of {}", step + 1, options.rows)),
        }
    }

    pub(super) fn suggested(&self) -> Vec<Action> {
        let undo = Request::Undo.into();
        if self.session.result().is_some() {
            vec![Action::PlayAgain, Command::Share.into(), undo, Request::Review.into()]
        } else if self.session.check_move().is_ok() {
            vec![undo, Request::Redo.into(), Command::Hint.into()]
        } else {
            vec![Travel::Latest.into()]
        }
    }
}
