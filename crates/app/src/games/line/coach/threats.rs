//! "Show threats": both sides' fours and open threes, marked during play.

use super::presenter::Presenter;
use crate::games::line::wording::coach::has_shapes;
use crate::games::line::{Command, LineGame};
use crate::session::AnySession;
use crate::ui::{Button, Tone, Widget};

impl LineGame {
    /// Whether a game is being played in which threats could be shown.
    fn has_threats(&self) -> bool {
        let session = &self.session;
        let is_played =
            session.review().is_none() && !session.is_previewing() && session.result().is_none();
        is_played && has_shapes(self.options().board) && self.wants_threats.is_some()
    }

    pub(in crate::games::line) fn shows_threats(&self) -> bool {
        self.wants_threats == Some(true) && self.has_threats()
    }

    /// The card if threats are shown, and otherwise the way to it.
    pub(super) fn threat_card(&self, presenter: &mut Presenter) -> Option<Widget> {
        let buttons = |label| {
            vec![Button::new(label, Command::Threats), Button::new("Glossary", Command::Glossary)]
        };
        if !self.shows_threats() {
            return self.has_threats().then(|| Widget::Buttons(buttons("Show threats")));
        }
        let mut remark = presenter.voice(presenter.position).threats();
        if remark.text.is_empty() {
            remark.text = "Nothing has to be blocked yet.".into();
        }
        let body = presenter.say(&remark, buttons("Hide threats"));
        Some(Widget::Card { title: Tone::Coach.span("Threats"), body })
    }
}
