//! The side panel of Wordie: status, coach, results, guesses and actions.

use super::{Mode, WordGame, capitals};
use crate::session::{AnyTable, Worded};
use crate::statistics::{Streak, WordRecord};
use crate::store::{Archive, GameResult};
use crate::ui::{Button, Context, KeyHint, Look, Panel, Span, Tone, Widget, key_hints};
use crate::{Action, Coaching, Page, Travel};

impl WordGame {
    pub(super) fn widgets(&self, archive: Option<&Archive>) -> Panel {
        let (status, detail) = self.status();
        let guess = |_, word: &_| Worded { side: None, text: capitals(word), badge: None };
        let mut panel = Panel {
            status,
            detail,
            coach: Vec::from_iter(self.coaching_widget()),
            moves: Some(self.table.moves(Look::Marks, 1, guess)),
            actions: self.actions(),
            ..Panel::default()
        };
        if self.table.result().is_some() {
            let again = Button::new("Play again", Action::PlayAgain).primary(true);
            panel.offer = vec![again, Button::new("Share", Action::Open(Page::Share))];
            if panel.coach.is_empty() {
                panel.summary.extend(archive.map(|archive| self.results(archive)));
            }
        }
        panel
    }

    fn status(&self) -> (Span, String) {
        let (history, options) = (self.table.history(), &self.options);
        let title = match self.table.result() {
            Some(GameResult::Won) => Tone::Good.span(format_args!("Solved in {}", history.step())),
            Some(_) => Tone::Bad.span(format_args!("The word was {}", capitals(&options.answer))),
            None if self.check_can_guess().is_err() || self.coach.is_reviewing() => {
                Tone::Strong.span("Looking back")
            }
            None => {
                Tone::Strong.span(format_args!("Guess {} of {}", history.step() + 1, options.rows))
            }
        };
        let detail = format!(
            "{} · {} letters{}",
            options.mode,
            options.length,
            if options.hard { " · hard mode" } else { "" }
        );
        (title, detail)
    }

    fn results(&self, archive: &Archive) -> Widget {
        let record = WordRecord::like(&self.options, archive);
        let outcome = self.table.saved().outcome.as_ref();
        let note = if self.options.mode == Mode::Chosen {
            Some("A chosen word does not count here.")
        } else {
            let is_assisted = outcome.is_some_and(|outcome| outcome.assisted);
            is_assisted.then_some("This game had help, so it counts apart.")
        };
        let win = outcome.filter(|outcome| outcome.result == GameResult::Won && note.is_none());
        let bars = Widget::Bars(record.bars(win.map(|outcome| outcome.length())));
        let note = note.map(|note| Widget::Text(Tone::Muted.span(note)));
        Widget::Card {
            title: Tone::Muted.span(record.headline(Streak::of(archive))),
            body: [bars].into_iter().chain(note).collect(),
        }
    }

    fn actions(&self) -> Vec<Button> {
        let coach = |label, coaching| Button::new(label, Action::Coach(coaching));
        vec![
            Button::new("Undo", Action::Undo).enabled(self.can_undo()),
            Button::new("Redo", Action::Redo).enabled(self.can_redo()),
            coach("Hint", Coaching::Hint).enabled(self.check_can_hint().is_ok()),
            coach("Review", Coaching::Review)
                .primary(self.coach.is_reviewing())
                .enabled(self.check_can_review().is_ok()),
        ]
    }

    pub(super) fn keys_that_matter(&self) -> Vec<KeyHint> {
        let (can_guess, is_over) = (self.check_can_guess().is_ok(), self.table.result().is_some());
        let actions = [
            (is_over, Action::PlayAgain),
            (is_over, Action::Open(Page::Share)),
            (!is_over && !can_guess, Action::Travel(Travel::Latest)),
            (self.can_undo(), Action::Undo),
            (can_guess && self.can_redo(), Action::Redo),
            (self.check_can_hint().is_ok(), Action::Coach(Coaching::Hint)),
            (is_over, Action::Coach(Coaching::Review)),
        ];
        key_hints(Context::Word, if can_guess { &[("Enter", "guess")] } else { &[] }, actions)
    }
}
