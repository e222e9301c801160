//! A game at this keyboard, on screen.

use gridwise_core::line::Side;
use gridwise_core::line::opening::{Stage, Task};

use super::Play;
use super::opening::AskAgain;
use crate::games::line::game::{Role, Who, tabs};
use crate::games::line::parts::opening;
use crate::games::line::progress::{adaptive, statistics};
use crate::games::line::wording;
use crate::games::{Archive, Context, Listed, Scene, Tally};
use crate::platform::text::count;
use crate::session::{AnySession, Request};
use crate::ui::{Action, Button, Look, Panel, Player, Tone, Widget};

impl Play {
    pub(super) fn scene(&self, Context { settings, archive, .. }: Context) -> Scene {
        let (table, look) = (&self.table, self.table.look(settings));
        let (mut board, coach) = table.coached_board(settings);
        let is_offering = self.own_task() == Some(Task::Offer);
        board.to_place = board.to_place.or(is_offering.then_some(Side::X));
        let panel = Panel {
            players: Some(self.players(look, archive)),
            offer: table.coach.offer(&table.session).unwrap_or_else(|| self.offer()),
            coach: self.cards(coach),
            summary: self.summary(archive),
            actions: table.actions(table.session.outcome().map(|_| self.play_again())),
            is_won: table.is_won(),
            ..table.panel(look)
        };
        let Some(stage) = self.stage() else { return table.scene(board, panel) };
        let scene = table.scene(board, self.opening_panel(stage, panel));
        if !stage.is_choice() || is_offering {
            return scene;
        }
        let choices = opening::suggested(self.own_choices());
        let suggested = [vec![AskAgain.into()], choices, scene.suggested].concat();
        Scene { move_keys: None, suggested, ..scene }
    }

    fn players(&self, look: Look, archive: Option<&Archive>) -> [Player; 2] {
        let options = self.options();
        let tally = archive.map(|archive| statistics::running_tally(options, archive));
        let line = |side: Side| match (options.seat(side).who.strength(), archive, tally) {
            _ if options.role.is_copy() => wording::side(side, look).to_owned(),
            (Some(strength), ..) if self.is_adaptive() => format!("strength {}", strength.number()),
            (_, Some(archive), _) if self.is_adaptive() => {
                format!("strength {}", adaptive::rating(options, archive))
            }
            (.., Some(Tally { won, lost, tied, .. })) => {
                let ties =
                    if tied > 0 { format!(" · {}", count(tied, "tie")) } else { String::new() };
                format!("{} won{ties}", if side == options.side { won } else { lost })
            }
            _ => String::new(),
        };
        [options.side, !options.side].map(|side| Player {
            action: Some(self.card_action(side)),
            ..self.table.player(side, look, line(side))
        })
    }

    fn is_adaptive(&self) -> bool {
        matches!(self.options().opponent.who, Who::Adaptive(_))
    }

    fn summary(&self, archive: Option<&Archive>) -> Vec<Widget> {
        let next = self.who_starts_next().filter(|_| self.table.is_at_its_end());
        archive
            .and_then(|archive| self.change_of_strength(archive))
            .into_iter()
            .chain(next)
            .collect()
    }

    fn change_of_strength(&self, archive: &Archive) -> Option<Widget> {
        let session = &self.table.session;
        let is_due = session.result().is_some() && session.review().is_none() && self.is_adaptive();
        is_due.then(|| adaptive::verdict(self.options(), &session.file.id, archive))?
    }

    fn offer(&self) -> Vec<Button> {
        let session = &self.table.session;
        let first = |label, request| Button::new(label, request).primary(true);
        let step = Button::new("One move", Request::Step);
        match (session.is_watched(), session.is_thinking()) {
            _ if session.result().is_some() => vec![self.play_again().primary(true)],
            (true, true) => vec![first("Pause", Request::Pause), step],
            (true, false) => vec![first("Go on", Request::GoOn), step],
            (false, false) if session.is_computers_turn() => {
                vec![Button::new("Let the computer go on", Request::GoOn)]
            }
            _ => Vec::new(),
        }
    }

    /// A friend is not at this keyboard.
    fn play_again(&self) -> Button {
        match self.options().role {
            Role::Friend => Button::new("Play a friend", Action::Show(tabs::FRIENDS)),
            _ => Button::new("Play again", Action::PlayAgain),
        }
    }

    /// The way to the threats can wait until the opening is over, whose card needs the room.
    fn cards(&self, mut coach: Vec<Widget>) -> Vec<Widget> {
        coach.retain(|widget| self.stage().is_none() || !matches!(widget, Widget::Buttons(_)));
        self.opening_card().into_iter().chain(coach).collect()
    }

    /// That of the stage, or after the last one who has which colour.
    fn opening_card(&self) -> Option<Widget> {
        let (options, session) = (self.options(), &self.table.session);
        if let Some((opening, stage)) = self.opening().zip(self.stage()) {
            let name = options.short_name_of(stage.actor);
            return opening::card(opening, session.game(), (!self.acts_here()).then_some(&name));
        }
        let is_news = options.opening?.has_just_ended(session.game().moves().len());
        let settled = wording::opening::settled(Side::BOTH.map(|side| options.short_name_of(side)));
        (is_news && session.outcome().is_none()).then(|| Tone::Plain.paragraph(settled))
    }

    fn opening_panel(&self, stage: Stage, usual: Panel) -> Panel {
        let (options, stones) = (self.options(), self.stones());
        let name = options.short_name_of(stage.actor);
        let (status, mut offer) = match self.is_choosing() {
            Some(true) => (Tone::Strong.span(format_args!("{name} is choosing")), Vec::new()),
            Some(false) => (
                Tone::Strong.span(format_args!("Choose for {name}")),
                vec![Button::new("Ask again", AskAgain)],
            ),
            None => (usual.status, if stage.is_choice() { Vec::new() } else { usual.offer }),
        };
        offer.extend(opening::buttons(self.own_choices()));
        let progress = |opening| wording::opening::progress(&options.title(), opening, stones);
        Panel {
            status,
            detail: self.opening().and_then(progress).unwrap_or_default(),
            offer,
            ..usual
        }
    }
}
