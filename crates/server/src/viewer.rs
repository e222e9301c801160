//! A game as one player, or a watcher, is told of it.

use gridwise_app::api::{Offer, Proposal, State, Summary, Text};
use gridwise_app::games::line::wording::{self, Detail, Headline, opening};
use gridwise_app::ui::Look;
use gridwise_core::line::notation::parse_cell;
use gridwise_core::line::opening::{Stage, Turn};
use gridwise_core::line::{Ending, Reason, Side};

use crate::game::{Answer, Game};
use crate::room::now;

pub struct Viewer<'a> {
    pub game: &'a Game,
    /// None for a watcher.
    pub you: Option<Side>,
}

impl Viewer<'_> {
    pub fn state(&self) -> State {
        let (game, end, now) = (self.game, self.game.referee.end(), now());
        let seats = game.seats.each_ref();
        let lines = game.position.winning_lines();
        let summary = Summary::of(&game.position, end.map(|end| end.result));
        State {
            summary: Summary { to_move: game.turn().map(|turn| turn.actor), ..summary },
            version: game.version,
            round: game.round,
            reason: end.map(|end| end.reason),
            winning_ends: lines.iter().map(|line| [line[0], line[line.len() - 1]]).collect(),
            names: seats.map(|seat| seat.name.clone()),
            levels: seats.map(|seat| seat.level().map(|level| level.to_string())),
            joined: seats.map(|seat| seat.has_joined),
            wins: seats.map(|seat| seat.wins),
            clocks: game.referee.clocks(now),
            offers: Vec::from_iter(game.offer),
            stage: self.stage(),
            you: self.you,
            can: self.you.map_or_else(Vec::new, |side| game.open_actions(side, now)),
            text: self.text(),
        }
    }

    /// The name that a player gave, or the computer's level.
    pub fn known_name(&self, side: Side) -> Option<String> {
        let seat = self.game.seat(side);
        seat.name.clone().or_else(|| seat.level().map(wording::strength_title))
    }

    fn text(&self) -> Text {
        let shape = self.game.shape();
        let cells = (1..=9).filter_map(|digit| parse_cell(&digit.to_string(), shape).ok());
        Text {
            game: self.title(),
            status: self.status(),
            detail: self.detail(),
            notice: self.notice().or_else(|| self.colours()),
            opening: self.stage().map(|stage| {
                let other = (self.you != Some(stage.actor)).then(|| self.subject(stage.actor));
                opening::explain(stage, other.as_deref())
            }),
            players: Side::BOTH.map(|side| self.player(side)),
            sides: Side::BOTH.map(|side| self.side(side)),
            stones: Look::usual(shape) == Look::Stones,
            places: cells.map(|cell| wording::place(cell, shape)).collect(),
        }
    }

    fn stage(&self) -> Option<Stage> {
        self.game.turn()?.stage
    }

    /// Who has which, from when an opening has settled that until both have moved.
    fn colours(&self) -> Option<String> {
        let is_news =
            self.game.opening?.has_just_ended(self.game.step()) && self.game.turn().is_some();
        is_news.then(|| opening::settled(Side::BOTH.map(|side| self.subject(side))))
    }

    fn title(&self) -> String {
        wording::game_title(self.game.shape(), self.game.position.rules().rule())
    }

    fn side(&self, side: Side) -> String {
        wording::side(side, Look::usual(self.game.shape())).into()
    }

    fn player(&self, side: Side) -> String {
        self.known_name(side).unwrap_or_else(|| match self.you {
            Some(you) if you == side => "You".into(),
            Some(_) => "Friend".into(),
            None => self.side(side),
        })
    }

    /// The player as the subject of a sentence.
    fn subject(&self, side: Side) -> String {
        if self.you == Some(side) { "You".into() } else { wording::short_name(&self.player(side)) }
    }

    fn status(&self) -> String {
        let ending = self.game.referee.end().map(|end| end.result);
        let turn = Turn::of(&self.game.position, self.game.opening).actor;
        let side = if let Some(Ending::Win(winner)) = ending { winner } else { turn };
        let name = &self.subject(side);
        let headline = match (ending, self.you.map(|you| you == side)) {
            (Some(Ending::Draw), _) => Headline::Tie,
            (Some(Ending::Win(_)), Some(true)) => Headline::YouWin,
            (Some(Ending::Win(_)), Some(false)) => Headline::YouLose,
            (Some(Ending::Win(_)), None) => Headline::Wins(name),
            (None, Some(true)) => Headline::YourTurn,
            (None, _) if self.game.computer_to_move().is_some() => Headline::Thinking(name),
            (None, _) => Headline::Turn(name),
        };
        headline.to_string()
    }

    fn detail(&self) -> String {
        if let Some(stage) = self.stage() {
            return opening::progress(&self.title(), stage, self.game.step());
        }
        let Some(end) = self.game.referee.end() else {
            let side = &self.side(self.game.position.turn());
            return Detail::ToMove { game: &self.title(), side }.to_string();
        };
        let loser = match end.result {
            _ if end.reason == Reason::Board => {
                return wording::ending(&self.game.position, Look::usual(self.game.shape()));
            }
            Ending::Win(winner) => Some(self.subject(!winner)),
            Ending::Draw => None,
        };
        Detail::declared(end.reason, loser.as_deref()).to_string()
    }

    fn notice(&self) -> Option<String> {
        if let Some(Offer { of, by }) = self.game.offer {
            let name = self.subject(by);
            return Some(match (of, self.you == Some(by)) {
                (Proposal::TakeBack, true) => "You asked to take back your move.".into(),
                (Proposal::TakeBack, false) => format!("{name} asks to take back a move."),
                (_, true) => format!("You offered a {of}."),
                (_, false) => format!("{name} offers a {of}."),
            });
        }
        let Answer { to, is_yes } = self.game.answer?;
        let verb = if is_yes { "accepted" } else { "declined" };
        Some(format!("{} {verb} the {}.", self.subject(!to.by), to.of))
    }
}
