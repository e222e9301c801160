//! What the coach says, together with what it draws. A phrase that names a shape or a line also marks it, so the
//! words and the board cannot disagree.

use gridwise_core::Cell;
use gridwise_core::line::Side;
use gridwise_core::line::coach::shapes::{Finish, ForcedWin, Method, Pattern, PatternKind};

use super::Voice;
use super::terms::{Term, plural, with_article};
use crate::games::line::wording::side;
use crate::platform::text::{count, listed};
use crate::ui::Markup;

#[derive(Clone, Debug, Default, PartialEq, derive_more::Display)]
#[display("{text}")]
pub struct Remark {
    pub text: String,
    pub markup: Markup,
    /// Those that the text uses, in its order.
    pub terms: Vec<Term>,
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// Gives the phrases of one remark, and keeps what they name.
pub(super) struct Writer<'a> {
    pub voice: Voice<'a>,
    pub markup: Markup,
    pub terms: Vec<Term>,
}

impl Writer<'_> {
    pub fn side(&self, of: Side) -> &'static str {
        side(of, self.voice.look)
    }

    pub fn term(&mut self, term: Term) -> String {
        let taught = self.voice.terms().taught(term).filter(|it| !self.terms.contains(it));
        self.terms.extend(taught);
        self.voice.terms().name(term)
    }

    /// The usual words, or those for a child on a small board.
    pub fn either(&self, usual: &'static str, plain: &'static str) -> &'static str {
        if self.voice.terms().are_plain() { plain } else { usual }
    }

    /// Whose opinion an estimate is.
    pub fn judge(&self) -> &'static str {
        self.either("The engine", "The coach")
    }

    /// A figure, which a child is spared.
    pub fn figure(&self, text: String) -> String {
        if self.voice.terms().are_plain() { String::new() } else { text }
    }

    /// "8 possible fives".
    pub fn possible_lines(&self, how_many: usize) -> String {
        let terms = self.voice.terms();
        let name = if terms.are_plain() {
            "winning line".into()
        } else {
            format!("possible {}", terms.numbers()[0])
        };
        format!("{how_many} {}", if how_many == 1 { name } else { plural(&name) })
    }

    /// "open three".
    pub fn kind(&mut self, pattern: &Pattern) -> String {
        self.markup.shapes.push(pattern.stones.clone());
        self.term(Term::Pattern(pattern.kind))
    }

    /// "open three (h7 to j9)".
    pub fn pattern(&mut self, pattern: &Pattern) -> String {
        format!("{} ({})", self.kind(pattern), extent(&pattern.stones))
    }

    /// "Black's open three (h7 to j9)".
    pub fn owned(&mut self, pattern: &Pattern) -> String {
        format!("{}'s {}", self.side(pattern.side), self.pattern(pattern))
    }

    /// "g6 or k10".
    pub fn points(&mut self, cells: &[Cell]) -> String {
        self.markup.key_points.extend(cells);
        listed(cells, "or")
    }

    /// "a four-three at e9", if that is all there is to the win.
    pub fn single_blow(&mut self, win: &ForcedWin) -> Option<String> {
        let finish = win.finish.filter(|_| win.up_to_finish().len() == 1)?;
        Some(self.blow(finish))
    }

    /// "by fours".
    pub fn method(&mut self, win: &ForcedWin) -> String {
        let term = match win.method {
            Method::Fours => Term::WinByFours,
            Method::Threats => Term::WinByThreats,
            Method::Other => return self.either("by force", "for sure").into(),
        };
        self.term(term).trim_start_matches("win ").into()
    }

    /// How a win goes that is still to start: "by fours in 4 moves, starting at f8 and ending in a four-three at e9".
    pub fn course(&mut self, win: &ForcedWin, moves: Option<u8>) -> String {
        self.markup.set_line(win.winner, win.up_to_finish());
        let first = win.line[0];
        if let Some(blow) = self.single_blow(win) {
            return format!("with {blow}");
        }
        if moves == Some(1) {
            return format!("at {first}");
        }
        let how = self.method(win) + &distance(moves);
        let end = win.finish.map(|finish| format!(" and ending in {}", self.blow(finish)));
        format!("{how}, starting at {first}{}", end.unwrap_or_default())
    }

    /// The same for a win whose first move is being spoken of.
    pub fn rest_of_course(&mut self, win: &ForcedWin, moves: Option<u8>) -> String {
        let how = self.method(win) + &distance(moves);
        self.markup.set_line(win.winner, win.up_to_finish());
        let end = win.finish.map(|finish| format!(", ending in {}", self.blow(finish)));
        how + &end.unwrap_or_default()
    }

    /// "a four-three at e9".
    pub fn blow(&mut self, (cell, finish): (Cell, Finish)) -> String {
        let mut place = self.points(&[cell]);
        if let Finish::ForbiddenBlock(block) = finish {
            let (black, block) = (self.side(Side::X), self.points(&[block]));
            place += &format!(" that {black} is forbidden to block at {block}");
        }
        format!("{} at {place}", self.finish(finish))
    }

    /// "a four-three".
    pub fn finish(&mut self, finish: Finish) -> String {
        with_article(&self.term(match finish {
            Finish::OpenFour => Term::Pattern(PatternKind::OpenFour),
            Finish::Combination(combination) => Term::Combination(combination),
            Finish::ForbiddenBlock(_) => Term::Pattern(PatternKind::Four),
        }))
    }
}

/// "h7 to j9".
pub(super) fn extent(stones: &[Cell]) -> String {
    listed(stones.first().into_iter().chain(stones.last()), "to")
}

pub(super) fn distance(moves: Option<u8>) -> String {
    moves.map(|moves| format!(" in {}", count(moves.into(), "move"))).unwrap_or_default()
}
