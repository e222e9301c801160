//! Changing who plays: a click on a player's card.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::{Shape, Side};

use super::Play;
use crate::games::Effect;
use crate::games::line::game::{LineOptions, Name, Who};
use crate::games::line::setup::form::{levels, strengths};
use crate::ui::{Action, Form, OpenDialog, Page, Tone};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Ask(Side),
    Name(Side, Option<Name>),
    Level(Strength),
}

crate::commands!(Change);

impl Play {
    /// A result belongs to the level that it was reached against, so after it another level means another game.
    pub(super) fn card_action(&self, side: Side) -> Action {
        let (options, session) = (self.options(), &self.table.session);
        let is_open = session.outcome().is_none() && !session.is_watched();
        match options.seat(side).who {
            Who::Person => Change::Ask(side).into(),
            Who::Computer(_) if is_open => Change::Ask(side).into(),
            _ => Page::NewGame.into(),
        }
    }

    pub(super) fn change(&mut self, change: &Change) -> Effect {
        let (mut options, session) = (self.options().clone(), &mut self.table.session);
        match *change {
            Change::Ask(side) => return dialog(&options, side).into(),
            Change::Name(side, ref name) => options.seat_mut(side).name = name.clone(),
            Change::Level(strength) => options.opponent.who = Who::Computer(strength),
        }
        if options.opponent.who != session.options().opponent.who && session.history().size() > 0 {
            session.note_assistance();
        }
        session.change_players(options);
        Effect::Done
    }
}

fn dialog(options: &LineOptions, side: Side) -> OpenDialog<Effect> {
    let (act, seat) = (|change: Change| Ok(Effect::act(change)), options.seat(side));
    let Some(strength) = seat.who.strength() else {
        let name = seat.given_name().unwrap_or_default();
        let form = Form::new(None)
            .text("Name", name, "optional", |it, name| name.parse().map(|name| *it = Some(name)));
        let options = options.clone();
        let rename = move |name: Option<Name>| {
            let mut renamed = options.clone();
            renamed.seat_mut(side).name = name.clone();
            renamed.check_names().and(act(Change::Name(side, name)))
        };
        return OpenDialog::new("Player")
            .with_intro([Tone::Muted.paragraph("Results are kept by name.")])
            .with_form(form, "Rename", rename);
    };
    let is_named = options.board == Shape::TIC_TAC_TOE && strength.level().is_some();
    let choices: Vec<_> = if is_named { levels().collect() } else { strengths().collect() };
    let label = if is_named { "Level" } else { "Strength" };
    let form = Form::new(strength)
        .choice(label, choices, seat.who.clone(), |it, who| *it = who.strength().unwrap_or(*it));
    let note = "The game goes on. If it has begun, it then counts as one played with help.";
    let dialog = OpenDialog::new("Opponent").with_intro([Tone::Muted.paragraph(note)]);
    dialog.with_form(form, "Change", move |strength| act(Change::Level(strength)))
}
