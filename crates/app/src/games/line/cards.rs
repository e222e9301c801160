//! Changing who plays: a click on a player's card, and swapping sides after a game.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::{Shape, Side};

use super::new_game::{levels, strengths};
use super::{LineGame, Name, Opponent, Options};
use crate::games::Effect;
use crate::ui::{Action, Button, Form, OpenDialog, Page, Tone};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Ask(Side),
    Name(Side, Option<Name>),
    Level(Strength),
    /// Play again, each on the other's side.
    SwapSides,
}

impl LineGame {
    /// A result belongs to the level that it was reached against, so after it another level means another game.
    pub(super) fn card_action(&self, side: Side) -> Option<Action> {
        let options = self.options();
        let is_open = self.session.outcome().is_none() && options.player.is_none();
        let is_level = matches!(options.opponent, Opponent::Computer(_));
        if options.is_computer(side) && !(is_open && is_level) {
            return Some(Page::NewGame.into());
        }
        Some(Action::command(Change::Ask(side)))
    }

    pub(super) fn swap_sides(&self) -> Option<Button> {
        let has_side = self.options().player.is_none() && !self.options().imported;
        has_side.then(|| Button::new("Swap sides", Action::command(Change::SwapSides)))
    }

    pub(super) fn change(&mut self, change: &Change) -> Vec<Effect> {
        let mut options = self.options().clone();
        match change {
            Change::Ask(side) => return vec![Effect::Open(Box::new(dialog(&options, *side)))],
            Change::SwapSides => {
                let again = options.again();
                return vec![Effect::Start(Options { side: !again.side, ..again }.into())];
            }
            Change::Name(side, name) if *side == options.side => options.name = name.clone(),
            Change::Name(_, name) => options.opponent_name = name.clone(),
            Change::Level(strength) => options.opponent = Opponent::Computer(*strength),
        }
        if options.opponent != self.options().opponent && self.session.history().size() > 0 {
            self.session.note_assistance();
        }
        let seats = options.seats();
        self.session.change_players(options, seats);
        Vec::new()
    }
}

fn dialog(options: &Options, side: Side) -> OpenDialog<Effect> {
    let act = |change| Ok(Effect::Act(Action::command(change)));
    let Some(strength) = options.strength_of(side) else {
        let name = if side == options.side { &options.name } else { &options.opponent_name };
        let name = name.as_ref().map(Name::to_string).unwrap_or_default();
        let form = Form::new(None)
            .text("Name", name, "optional", |it, name| name.parse().map(|name| *it = Some(name)));
        return OpenDialog::new("Player")
            .with_intro([Tone::Muted.paragraph("Results are kept by name.")])
            .with_form(form, "Rename", move |name| act(Change::Name(side, name)));
    };
    let is_named = options.board == Shape::TIC_TAC_TOE && strength.level().is_some();
    let choices: Vec<_> = if is_named { levels().collect() } else { strengths().collect() };
    let label = if is_named { "Level" } else { "Strength" };
    let form = Form::new(strength).choice(label, choices, options.opponent, |it, who| {
        if let Opponent::Computer(strength) = who {
            *it = strength;
        }
    });
    let note = "The game goes on. If it has begun, it then counts as one played with help.";
    OpenDialog::new("Opponent").with_intro([Tone::Muted.paragraph(note)]).with_form(
        form,
        "Change",
        move |strength| act(Change::Level(strength)),
    )
}
