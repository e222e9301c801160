//! The side panel of Wordie, and the keys that matter now.

use gridwise_assets::meanings::meaning;
use gridwise_core::word::Entry;

use super::wording::coach::SCALE;
use super::{Command, Mode, WordGame, WordedReview, daily, review, statistics};
use crate::games::{Archive, Worded, move_list};
use crate::session::{AnySession, Request, Travel};
use crate::store::GameResult;
use crate::ui::{Action, Button, KeyHint, Look, Moves, Panel, Span, Tone, Widget};

impl WordGame {
    pub(super) fn panel(&self, archive: Option<&Archive>) -> Panel {
        let (options, review) = (self.options(), self.session.review());
        let has_variations = self.session.history().forks().next().is_some();
        let mut panel = Panel {
            status: self.status(),
            detail: self.detail(),
            offer: self.offer(),
            coach: Vec::from_iter(self.hint.as_ref().map(|hint| hint.card())),
            // A review lists the guesses itself.
            moves: (review.is_none() || has_variations).then(|| self.moves()),
            actions: vec![
                Button::new("Undo", Request::Undo),
                Button::new("Redo", Request::Redo),
                Button::new("Hint", Command::Hint),
                Button::new("Review", Request::Review).primary(review.is_some()),
            ],
            ..Panel::default()
        };
        panel.coach.extend(review.map(|review| review::card(review, self.voice())));
        let is_over = self.session.result().is_some();
        if self.colouring().is_some_and(|colours| !is_over || colours.has_corrections()) {
            panel.aside.push(self.how_to_colour());
        } else if panel.coach.is_empty() && is_over {
            panel.summary.extend(self.meaning().map(|text| Tone::Plain.paragraph(text)));
            panel.summary.extend(archive.map(|archive| statistics::card(&self.session, archive)));
            panel.aside.push(daily::card(options, archive));
            panel.aside.push(Widget::Buttons(vec![elsewhere()]));
        } else if panel.coach.is_empty() && self.session.history().size() == 0 {
            panel.aside.extend([daily::card(options, archive), other_games()]);
        }
        panel
    }

    /// With the result to share, which the scores are part of.
    pub(super) fn whole_review(&self, share: Option<String>) -> Vec<Widget> {
        let Some(review) = self.worded_review() else { return Vec::new() };
        let share = share.map(|text| Tone::Plain.paragraph(format_args!("\n{text}")));
        review.widgets().into_iter().chain(share).collect()
    }

    /// None until the coach is done.
    pub(super) fn worded_review(&self) -> Option<WordedReview<'_>> {
        let (review, voice) = (self.session.review()?, self.voice());
        Some(WordedReview { rows: &review.grades, summary: review.summary.as_ref()?, voice })
    }

    pub(super) fn moves(&self) -> Moves {
        let worded = |_, entry: &Entry| Worded {
            text: self.voice().word(&entry.guess),
            ..Worded::default()
        };
        move_list(self.session.history(), Look::Marks, 1, worded)
    }

    /// Of the answer, once the game is over. A word of another list may only look English.
    pub(super) fn meaning(&self) -> Option<String> {
        let is_english = self.options().words_name().is_none();
        let answer =
            self.session.result().and(self.session.game().answer()).filter(|_| is_english)?;
        Some(format!("{} {}", self.voice().word(&answer), meaning(&answer.to_string())?))
    }

    fn status(&self) -> Span {
        let step = self.session.history().step();
        match (self.session.result(), self.options().answer) {
            (Some(GameResult::Won), _) => Tone::Good.span(format_args!("Solved in {step}")),
            (Some(_), None) => Tone::Bad.span("Not solved"),
            (Some(_), Some(answer)) => {
                Tone::Bad.span(format_args!("The word was {}", self.voice().word(&answer)))
            }
            _ if self.session.check_move().is_err() || self.session.review().is_some() => {
                Tone::Strong.span("Looking back")
            }
            _ => Tone::Strong.span(format_args!("Guess {} of {}", step + 1, self.options().rows)),
        }
    }

    fn detail(&self) -> String {
        if self.session.review().is_some() {
            return SCALE.into();
        }
        let options = self.options();
        if let Some(outcome) = self.session.outcome()
            && options.counts()
            && self.session.game().rows() != options.rows_of(outcome)
        {
            return match outcome.result {
                GameResult::Won => format!("Your result stays: solved in {}", outcome.length()),
                _ => "Your result stays: not solved".into(),
            };
        }
        let mode = options.hardness().map(|name| format!(" · {name} mode")).unwrap_or_default();
        let letters = format!("{} letters", options.length);
        format!("{} · {}{mode}", options.mode, options.words_name().unwrap_or(letters))
    }

    /// It stays while the player looks back through a finished game.
    fn offer(&self) -> Vec<Button> {
        if self.session.outcome().is_none() {
            return Vec::new();
        }
        let is_one_off = matches!(self.options().mode, Mode::Daily(_) | Mode::Challenge);
        let again = if is_one_off { "Practise" } else { "Play again" };
        let mut offer = vec![
            Button::new(again, Action::PlayAgain).primary(true),
            Button::new("Share", Command::Share),
        ];
        if self.session.review().is_none() {
            offer.push(Button::new("Challenge", Command::Challenge));
            let results = Button::new("Results", statistics::page(self.options()));
            offer.extend(self.options().has_result().then_some(results));
        }
        offer
    }

    pub(super) fn move_keys(&self) -> Option<KeyHint> {
        if self.session.review().is_some() {
            return Some(KeyHint::plain("Up/Down", "guesses"));
        }
        self.session.check_move().ok().map(|()| KeyHint::plain("Enter", "guess"))
    }

    pub(super) fn suggested(&self) -> Vec<Action> {
        let (undo, review) = (Request::Undo.into(), Request::Review.into());
        if self.session.review().is_some() {
            vec![Command::Words.into(), Command::Share.into(), review]
        } else if self.session.result().is_some() {
            vec![review, Command::Share.into(), Action::PlayAgain, undo]
        } else if self.session.check_move().is_ok() {
            let calendar = Command::Calendar(None).into();
            vec![Command::Hint.into(), undo, Request::Redo.into(), calendar]
        } else {
            vec![Travel::Latest.into()]
        }
    }
}

fn elsewhere() -> Button {
    Button::new("Elsewhere", Command::Elsewhere)
}

fn other_games() -> Widget {
    Widget::Buttons(vec![
        Button::new("Practise", Command::Practice),
        elsewhere(),
        Button::new("Challenge", Command::Friends),
    ])
}
