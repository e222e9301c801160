//! What a game on a server shows differently from one at this keyboard.

use gridwise_core::line::Ending;
use gridwise_net::api::{self, Proposal};

use super::OnlineGame;
use super::commands::Command;
use crate::Error;
use crate::games::Scene;
use crate::games::line::cards::Change;
use crate::games::line::typing::StopTyping;
use crate::games::line::{opening, wording};
use crate::session::{AnySession, Request, Travel};
use crate::ui::{Action, Board, Button, Panel, Player, Span, Tone, Widget};

impl OnlineGame {
    pub(super) fn dress(&self, scene: &mut Scene) {
        let (panel, is_live) = (&mut scene.panel, self.mirror.is_live());
        if is_live || self.shows_the_end() {
            self.dress_head(panel);
            panel.offer = self.offer();
        }
        // The cards and Swap sides would change the players here, but not on the server.
        panel.players.iter_mut().flatten().for_each(|player| player.action = None);
        panel.offer.retain(|button| button.action != Action::command(Change::SwapSides));
        panel.coach.splice(..0, self.news());
        let answers = [Command::Accept, Command::Decline].map(Action::from);
        if is_live {
            panel.actions = vec![
                Button::new("Take back", Command::Offer(Proposal::TakeBack)),
                Button::new("Draw", Command::Offer(Proposal::Draw)),
                Button::new("Link", Command::ShowLink),
            ];
            scene.suggested = panel.actions.iter().map(|button| button.action.clone()).collect();
            if self.is_looking_back() {
                scene.suggested = [Travel::Back, Travel::Forward].map(Action::from).into();
            }
            if self.mirror.game.typed.is_some() {
                scene.suggested.insert(0, Action::command(StopTyping));
            }
            if self.check_move().is_err()
                && let Board::Pieces(board) = &mut scene.board
            {
                (board.to_place, scene.move_keys) = (None, None);
            }
        } else {
            scene.suggested.retain(|action| *action != Action::PlayAgain);
            scene.suggested.insert(0, Command::Offer(Proposal::Rematch).into());
        }
        scene.suggested.splice(..0, answers);
        let state = &self.table.state;
        if let Some(stage) = state.stage {
            let actor = &state.text.players[stage.actor as usize];
            opening::show(scene, stage, (state.you != Some(stage.actor)).then_some(actor));
        }
    }

    /// Of the game that was played, with no review or variation in its place.
    fn shows_the_end(&self) -> bool {
        let session = &self.mirror.game.session;
        let is_plain = session.review().is_none() && !session.is_previewing();
        let is_as_played = session.game().moves() == self.table.state.summary.moves;
        is_plain && is_as_played
    }

    fn is_looking_back(&self) -> bool {
        self.mirror.game.session.history().can_redo()
    }

    fn dress_head(&self, panel: &mut Panel) {
        for player in panel.players.iter_mut().flatten() {
            self.dress_player(player);
        }
        panel.status = self.status();
        if !self.is_looking_back() && self.mirror.game.typed.is_none() {
            panel.detail.clone_from(&self.table.state.text.detail);
        }
    }

    fn dress_player(&self, player: &mut Player) {
        let (state, seat) = (&self.table.state, player.side as usize);
        let wins = format!("{} won", state.wins[seat]);
        if let Some(stage) = state.stage {
            player.is_outlined = player.side == stage.actor;
        }
        player.name.clone_from(&state.text.players[seat]);
        player.tally = match self.table.seconds_left() {
            _ if !state.joined[seat] => "not here yet".into(),
            left => wording::with_clock(wins, left.map(|left| left[seat])),
        };
    }

    fn status(&self) -> Span {
        let state = &self.table.state;
        let tone = match (state.summary.result, state.you) {
            (None, _) if self.table.lost().is_some() => return Tone::Bad.span("No connection"),
            (None, _) if self.table.move_under_way().is_some() => {
                return Tone::Strong.span("Sending your move");
            }
            (Some(Ending::Win(winner)), Some(you)) if winner != you => Tone::Bad,
            (Some(Ending::Win(_)), _) => Tone::Good,
            _ => Tone::Strong,
        };
        tone.span(&state.text.status)
    }

    fn offer(&self) -> Vec<Button> {
        if self.table.answers().is_some() {
            Vec::new()
        } else if !self.mirror.is_live() {
            let again = Button::new("Rematch", Command::Offer(Proposal::Rematch)).primary(true);
            vec![again, Button::new("Review", Request::Review)]
        } else if self.is_looking_back() {
            vec![Button::new("Back to game", Travel::Latest).primary(true)]
        } else if self.awaits_guest() {
            vec![Button::new("Show the invitation", Command::ShowLink).primary(true)]
        } else {
            Vec::new()
        }
    }

    /// A lost connection, an open offer, or the answer to the last one.
    fn news(&self) -> Option<Widget> {
        // After the game the host may well have gone, which matters only to someone who asks for more.
        let needs_server = self.mirror.is_live() || self.table.has_asked();
        if needs_server && let Some(error) = self.table.lost() {
            let hope = if error.is_passing() { " Trying again..." } else { "" };
            return Some(Tone::Muted.paragraph(Error::new(format_args!("{error}{hope}"))));
        }
        let notice = Tone::Plain.paragraph(self.table.state.text.notice.as_ref()?);
        if self.table.answers().is_none() {
            return Some(notice);
        }
        let yes = Button::new("Accept", Command::Accept).primary(true);
        let buttons = Widget::Buttons(vec![yes, Button::new("Decline", Command::Decline)]);
        Some(Widget::Card { title: Tone::Coach.span("Offer"), body: vec![notice, buttons] })
    }

    /// In play line by line, which has no buttons.
    pub(super) fn what_to_type(&self) -> Option<&'static str> {
        if self.table.answers().is_some() {
            Some("Type accept or decline.")
        } else if let Some(stage) = self.table.own_choice() {
            Some(opening::what_to_type(stage))
        } else if self.table.can(api::Action::Offer(Proposal::Rematch)) {
            Some("Type rematch to play your friend again.")
        } else {
            None
        }
    }
}
