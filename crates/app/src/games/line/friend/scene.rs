//! A game on a server, on screen. Its words are the server's, so that they agree with the friend's page.

use gridwise_core::line::{Ending, Side};

use super::FriendGame;
use super::commands::{Command, HELP};
use super::remote::is_taken;
use super::sharing::Share;
use crate::Error;
use crate::api::{self, Proposal};
use crate::games::line::parts::opening;
use crate::games::{Help, Scene};
use crate::session::{AnySession, Travel};
use crate::store::Settings;
use crate::ui::{Action, Button, Clock, Look, Panel, Player, Span, Tone, Widget};

impl FriendGame {
    pub(super) fn scene(&self, settings: &Settings) -> Scene {
        let answers = [Command::Accept, Command::Decline].map(Action::from);
        let mut scene =
            if self.is_live() { self.live_scene(settings) } else { self.later_scene(settings) };
        scene
            .suggested
            .splice(..0, opening::suggested(self.remote.own_choices()).into_iter().chain(answers));
        scene
    }

    fn live_scene(&self, settings: &Settings) -> Scene {
        let (mut board, can_move) = (self.table.plain_board(settings), self.check_move().is_ok());
        board.to_place = can_move.then(|| self.table.session.game().turn());
        let actions = vec![
            Button::new("Take back", Command::Offer(Proposal::TakeBack)),
            Button::new("Draw", Command::Offer(Proposal::Draw)),
            Button::new("Link", Share::Show),
        ];
        let suggested = match self.is_looking_back() {
            true => [Travel::Back, Travel::Forward].map(Action::from).into(),
            false => actions.iter().map(|button| button.action.clone()).collect(),
        };
        let cards = self.opening_card().into_iter().chain(self.news()).collect();
        let panel = Panel { actions, ..self.panel(board.look, cards) };
        let usual = self.table.scene(board, panel);
        let rules =
            usual.help.rules + " With a friend, other lines and the coach wait for the game's end.";
        let move_keys = if can_move { usual.move_keys } else { None };
        Scene { suggested, move_keys, help: Help { rules, commands: HELP, ..usual.help }, ..usual }
    }

    /// The game is over, and the coach is back.
    fn later_scene(&self, settings: &Settings) -> Scene {
        let (board, coach) = self.table.coached_board(settings);
        let panel = self.panel(board.look, self.news().into_iter().chain(coach).collect());
        let mut scene = self.table.scene(board, panel);
        scene.suggested.insert(0, Command::Offer(Proposal::Rematch).into());
        scene
    }

    fn panel(&self, look: Look, coach: Vec<Widget>) -> Panel {
        let (table, side) = (&self.table, self.table.options().side);
        let mut panel = Panel {
            players: Some([side, !side].map(|side| self.player(side, look))),
            offer: table.coach.offer(&table.session).unwrap_or_else(|| self.offer()),
            coach,
            actions: table.actions(self.rematch()),
            is_won: table.is_won(),
            ..table.panel(look)
        };
        if self.is_live() || self.shows_the_end() {
            panel.status = self.status();
            if !self.is_looking_back() {
                panel.detail.clone_from(&self.remote.state.text.detail);
            }
        }
        panel
    }

    /// Of the game that was played, with no review or variation in its place.
    fn shows_the_end(&self) -> bool {
        let session = &self.table.session;
        let is_plain = session.review().is_none() && !session.is_previewing();
        is_plain && session.game().moves() == self.remote.state.summary.moves
    }

    fn is_looking_back(&self) -> bool {
        self.table.session.history().can_redo()
    }

    fn player(&self, side: Side, look: Look) -> Player {
        let (state, seat) = (&self.remote.state, side as usize);
        let seconds = self.remote.seconds_left().map(|left| left[seat]);
        let is_running = state.clocks.is_some_and(|clocks| clocks.running == Some(side));
        let clock = seconds.map(|seconds| Clock::new(seconds, is_running));
        let line = format!("{} won", state.wins[seat]);
        let line = if is_taken(state, side) { line } else { "not here yet".into() };
        let card = self.table.player(side, look, line);
        let is_outlined = state.stage().map_or(card.is_outlined, |stage| stage.actor == side);
        // As the line under the cards has it.
        let name = if self.is_live() || self.shows_the_end() {
            state.text.players[seat].clone()
        } else {
            card.name
        };
        Player { name, clock, is_outlined, ..card }
    }

    fn opening_card(&self) -> Option<Widget> {
        let (state, stage) = (&self.remote.state, self.remote.state.stage()?);
        let actor = &state.text.players[stage.actor as usize];
        let other = (state.you != Some(stage.actor)).then_some(actor.as_str());
        let position = self.table.options().after(&state.summary.moves)?;
        opening::card(state.opening_record?, &position, other)
    }

    fn status(&self) -> Span {
        let state = &self.remote.state;
        let tone = match (state.summary.result, state.you) {
            (None, _) if self.remote.lost().is_some() => return Tone::Bad.span("No connection"),
            (None, _) if self.remote.move_under_way().is_some() => {
                return Tone::Strong.span("Sending your move");
            }
            (Some(Ending::Win(winner)), Some(you)) if winner != you => Tone::Bad,
            (Some(Ending::Win(_)), _) => Tone::Good,
            _ => Tone::Strong,
        };
        tone.span(&state.text.status)
    }

    fn offer(&self) -> Vec<Button> {
        let choices = opening::buttons(self.remote.own_choices());
        if !choices.is_empty() {
            choices
        } else if self.remote.answers().is_some()
            || !self.is_live() && self.table.session.result().is_none()
        {
            Vec::new()
        } else if !self.is_live() {
            Vec::from_iter(self.rematch().map(|again| again.primary(true)))
        } else if self.is_looking_back() {
            vec![Button::new("Back to game", Travel::Latest).primary(true)]
        } else if self.awaits_guest() {
            vec![Button::new("Show the invitation", Share::Show).primary(true)]
        } else {
            Vec::new()
        }
    }

    fn rematch(&self) -> Option<Button> {
        self.remote.state.you.map(|_| Button::new("Rematch", Command::Offer(Proposal::Rematch)))
    }

    /// A lost connection, an open offer, or the answer to the last one.
    fn news(&self) -> Option<Widget> {
        // After the game the host may well have gone, which matters only to someone who asks for more.
        let needs_server = self.is_live() || self.remote.has_asked();
        if needs_server && let Some(error) = self.remote.lost() {
            let hope = if error.is_passing() { " Trying again..." } else { "" };
            // A host who has left has taken the server along.
            let notice = self
                .remote
                .state
                .text
                .notice
                .as_ref()
                .map(|it| format!("{it} "))
                .unwrap_or_default();
            return Some(Tone::Muted.paragraph(Error::new(format_args!("{notice}{error}{hope}"))));
        }
        let notice = Tone::Plain.paragraph(self.remote.state.text.notice.as_ref()?);
        if self.remote.answers().is_none() {
            return Some(notice);
        }
        let yes = Button::new("Accept", Command::Accept).primary(true);
        let buttons = Widget::Buttons(vec![yes, Button::new("Decline", Command::Decline)]);
        Some(Widget::Card { title: Tone::Coach.span("Offer"), body: vec![notice, buttons] })
    }

    /// In play line by line, which has no buttons.
    pub(super) fn what_to_type(&self) -> Option<String> {
        let state = &self.remote.state;
        if self.remote.answers().is_some() {
            Some("Type accept or decline.".into())
        } else if self.remote.own_stage().is_some() {
            opening::what_to_type(state.opening_record?, state.summary.moves.len())
        } else if self.remote.can(api::Action::Offer(Proposal::Rematch)) {
            Some("Type rematch to play your friend again.".into())
        } else {
            None
        }
    }
}
