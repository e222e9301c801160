//! "Show threats": both sides' fours and open threes, marked during play.

use gridwise_core::line::coach::shapes::{Pattern, threats};

use super::presenter::Presenter;
use super::{Coach, Command};
use crate::games::line::game::LineSession;
use crate::games::line::wording::coach::has_shapes;
use crate::session::AnySession;
use crate::store::Settings;
use crate::ui::{Button, Tone, Widget};

impl Coach {
    /// Whether a game is being played in which threats could be shown.
    pub(super) fn has_threats(&self, session: &LineSession) -> bool {
        let is_played =
            session.review().is_none() && !session.is_previewing() && session.result().is_none();
        is_played && has_shapes(session.options().board) && self.offers_threats
    }

    /// If they are shown.
    pub fn threats(&self, session: &LineSession, settings: &Settings) -> Option<Vec<Pattern>> {
        (settings.show_threats && self.has_threats(session)).then(|| threats(session.game()))
    }
}

/// If threats are not shown, the way to them.
pub(super) fn card(presenter: &mut Presenter, settings: &Settings) -> Widget {
    let buttons = |label| {
        vec![Button::new(label, Command::Threats), Button::new("Glossary", Command::Glossary)]
    };
    if !settings.show_threats {
        return Widget::Buttons(buttons("Show threats"));
    }
    let mut remark = presenter.voice(presenter.position).threats();
    if remark.text.is_empty() {
        remark.text = "Nothing has to be blocked yet.".into();
    }
    let body = presenter.say(&remark, buttons("Hide threats"));
    Widget::Card { title: Tone::Coach.span("Threats"), body }
}
