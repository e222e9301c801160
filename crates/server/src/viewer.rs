//! A game as one player, or a watcher, is told of it.

use gridwise_app::api::{Offer, OpeningState, PlayedRound, Proposal, State, Summary, Text};
use gridwise_app::games::line::wording::{self, Detail, Headline, opening};
use gridwise_app::games::line::{self, LineOptions, link};
use gridwise_app::ui::Look;
use gridwise_core::line::notation::parse_cell;
use gridwise_core::line::opening::{Opening, Turn};
use gridwise_core::line::{Ending, Reason, Side};
use serde_json::json;

use crate::game::{Answer, Game, Round, Seat};
use crate::room::now;

/// So that the state stays small.
const LISTED_ROUNDS: usize = 20;

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    id: &'a str,
    game: &'a Game,
    seats: [&'a Seat; 2],
    /// None for a watcher.
    you: Option<Side>,
}

impl<'a> Viewer<'a> {
    pub fn new(id: &'a str, game: &'a Game, you: Option<Side>) -> Self {
        Self { id, game, seats: game.seats.each_ref(), you }
    }

    /// With the players on the sides that they had then.
    pub fn in_round(self, round: &Round) -> Self {
        let [x, o] = self.seats;
        if x.holder == round.x {
            return self;
        }
        Self { seats: [o, x], you: self.you.map(|you| !you), ..self }
    }

    pub fn state(&self) -> State {
        let (game, end, now) = (self.game, self.game.referee.end(), now());
        let (seats, lines) = (self.seats, game.position.winning_lines());
        let mut summary = Summary::of(&game.position, end.map(|end| end.result));
        summary.forbidden.retain(|_| !game.tournament);
        let is_own = self.you == Some(self.actor());
        let opening = self.opening().and_then(|it| OpeningState::of(it, &game.position, is_own));
        State {
            summary: Summary { to_move: game.turn().map(|turn| turn.actor), ..summary },
            version: game.version,
            changed: game.changed,
            round: game.round,
            rounds: self.rounds(),
            reason: end.map(|end| end.reason),
            winning_ends: lines.iter().map(|line| [line[0], line[line.len() - 1]]).collect(),
            names: seats.map(|seat| seat.name.clone()),
            levels: seats.map(|seat| seat.level().map(|level| level.to_string())),
            joined: seats.map(|seat| seat.has_joined),
            wins: seats.map(|seat| seat.wins),
            clocks: game.referee.clocks(now),
            offers: Vec::from_iter(game.offer),
            in_opening: opening.into(),
            opening_record: game.opening,
            tournament: game.tournament,
            foul: game.foul,
            marks: json!(line::marks(self.opening(), &game.position, game.foul)),
            you: self.you,
            can: self.you.map_or_else(Vec::new, |side| game.open_actions(side, now)),
            text: self.text(),
        }
    }

    /// The name that a player gave, or the computer's level.
    pub fn known_name(&self, side: Side) -> Option<String> {
        let seat = self.seats[side as usize];
        seat.name.clone().or_else(|| seat.level().map(wording::strength_title))
    }

    fn rounds(&self) -> Vec<PlayedRound> {
        let current = self.game.referee.end().map(|_| self.game.this_round());
        let all = self.game.earlier.iter().chain(&current);
        let older = all.clone().count().saturating_sub(LISTED_ROUNDS);
        all.skip(older).filter_map(|round| self.played(round)).collect()
    }

    fn played(&self, round: &Round) -> Option<PlayedRound> {
        let (board, rule) = (self.game.shape(), self.game.position.rules().rule());
        let (opening, tournament) = (round.opening, self.game.tournament);
        let options = LineOptions { board, rule, opening, tournament, ..LineOptions::default() };
        let (then, end) = (self.in_round(round), round.end?);
        let names = Side::BOTH.map(|side| then.known_name(side));
        let told =
            line::Round { options, moves: round.moves.clone(), end: Some(end), foul: round.foul };
        let review = link::for_review(&told, (self.id, round.number), then.you, names).to_string();
        Some(PlayedRound { round: round.number, text: then.verdict(end.result), review })
    }

    fn text(&self) -> Text {
        let shape = self.game.shape();
        let cells = (1..=9).filter_map(|digit| parse_cell(&digit.to_string(), shape).ok());
        Text {
            game: self.title(),
            status: self.status(),
            detail: self.detail(),
            notice: self.notice().or_else(|| self.colours()),
            opening: self.opening().and_then(|it| {
                let other = (self.you != Some(self.actor())).then(|| self.subject(self.actor()));
                opening::explain(it, &self.game.position, other.as_deref())
            }),
            players: Side::BOTH.map(|side| self.player(side)),
            sides: Side::BOTH.map(|side| self.side(side)),
            stones: Look::usual(shape) == Look::Stones,
            places: cells.map(|cell| wording::place(cell, shape)).collect(),
        }
    }

    /// While it has a stage.
    fn opening(&self) -> Option<Opening> {
        self.game.turn()?.stage.and(self.game.opening)
    }

    fn actor(&self) -> Side {
        Turn::of(&self.game.position, self.game.opening).actor
    }

    /// Who has which, from when an opening has settled that until both have moved.
    fn colours(&self) -> Option<String> {
        let is_news =
            self.game.opening?.has_just_ended(self.game.step()) && self.game.turn().is_some();
        is_news.then(|| opening::settled(Side::BOTH.map(|side| self.subject(side))))
    }

    fn title(&self) -> String {
        let title = wording::game_title(self.game.shape(), self.game.position.rules().rule());
        if self.game.tournament { format!("Tournament {}", title.to_lowercase()) } else { title }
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
        if let Some(end) = self.game.referee.end() {
            return self.verdict(end.result);
        }
        let side = self.actor();
        let name = &self.subject(side);
        let headline = match self.game.computer_to_move() {
            _ if self.you == Some(side) => Headline::YourTurn,
            Some(_) => Headline::Thinking(name),
            None => Headline::Turn(name),
        };
        headline.to_string()
    }

    fn verdict(&self, ending: Ending) -> String {
        match (ending, self.you) {
            (Ending::Draw, _) => Headline::Tie.to_string(),
            (Ending::Win(winner), Some(you)) if you == winner => Headline::YouWin.to_string(),
            (Ending::Win(_), Some(_)) => Headline::YouLose.to_string(),
            (Ending::Win(winner), None) => Headline::Wins(&self.subject(winner)).to_string(),
        }
    }

    fn detail(&self) -> String {
        let progress = |it| opening::progress(&self.title(), it, self.game.step());
        if let Some(progress) = self.opening().and_then(progress) {
            return progress;
        } else if let Some(cell) = self.game.foul {
            return wording::foul(&self.game.position, cell);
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
        // An open offer is always named, since it can be accepted.
        match (self.absence(), self.offer()) {
            (Some(absence), Some(offer)) => Some(format!("{absence} {offer}")),
            (absence, offer) => absence.or(offer).or_else(|| self.answer()),
        }
    }

    fn absence(&self) -> Option<String> {
        let has_left = |&side: &Side| self.you != Some(side) && self.game.seat(side).has_left;
        Side::BOTH
            .into_iter()
            .find(has_left)
            .map(|side| format!("{} has left.", self.subject(side)))
    }

    fn offer(&self) -> Option<String> {
        let Offer { of, by } = self.game.offer?;
        let name = self.subject(by);
        Some(match (of, self.you == Some(by)) {
            (Proposal::TakeBack, true) => "You asked to take back your move.".into(),
            (Proposal::TakeBack, false) => format!("{name} asks to take back a move."),
            (_, true) => format!("You offered a {of}."),
            (_, false) => format!("{name} offers a {of}."),
        })
    }

    fn answer(&self) -> Option<String> {
        let Answer { to, is_yes } = self.game.answer?;
        let verb = if is_yes { "accepted" } else { "declined" };
        Some(format!("{} {verb} the {}.", self.subject(!to.by), to.of))
    }
}
