//! What one move does on the board, whatever it is worth: the shapes that it makes, answers and leaves.

use gridwise_core::line::Position;
use gridwise_core::line::coach::shapes::{
    Effect, ForcedWin, Pattern, PatternKind, Place, Purpose, common_answers, patterns,
};
use gridwise_core::{Cell, Game};

use super::remark::{Writer, extent};
use super::terms::{Term, Terms, several, with_article};

pub(super) struct Deed<'a> {
    pub before: &'a Position,
    pub after: Position,
    pub cell: Cell,
    pub effect: Effect,
    purpose: Purpose,
}

impl<'a> Deed<'a> {
    /// None if the move is illegal.
    pub fn of(before: &'a Position, cell: Cell) -> Option<Self> {
        let mut after = before.clone();
        after.play(&cell).ok()?;
        let (effect, purpose) = (Effect::of(before, cell)?, Purpose::of(before, cell)?);
        Some(Self { before, after, cell, effect, purpose })
    }

    pub fn wins_now(&self) -> bool {
        self.before.would_win(self.cell, self.before.turn())
    }

    /// The opponent's four or open three that the move answers.
    pub fn blocked_threat(&self) -> Option<&Pattern> {
        self.effect.blocks.first().filter(|blocked| blocked.kind.is_threat())
    }

    /// The opponent's threat that stands after the move, and is quicker than anything that the move makes.
    pub fn ignored_threat(&self) -> Option<&Pattern> {
        self.effect.leaves.first().filter(|left| left.kind.is_four() || !self.effect.makes_four())
    }

    /// The sentence that says what the move does.
    pub fn statement(&self, writer: &mut Writer) -> String {
        format!("{} {}.", self.cell, self.predicate(writer))
    }

    /// "blocks Black's four (h7 to k10) and makes an open three (g6 to g8)".
    pub fn predicate(&self, writer: &mut Writer) -> String {
        match self.action(writer) {
            Some(action) => action,
            None if self.after.ending().is_some() => "ends the game in a tie".into(),
            None => self.placement(writer),
        }
    }

    /// The statement of an error, with nothing in its praise.
    pub fn bare_statement(&self, writer: &mut Writer) -> String {
        let action = self.action(writer);
        format!(
            "{} {}.",
            self.cell,
            action.as_deref().unwrap_or("builds nothing and blocks nothing")
        )
    }

    /// What there is to say for a move that touches no shape.
    fn placement(&self, writer: &mut Writer) -> String {
        let place = Place::of(self.before, self.cell);
        let (room, opponent) = (writer.possible_lines(place.room), writer.voice.opponent());
        let is_roomiest =
            || self.before.empty_cells().all(|it| Place::of(self.before, it).room <= place.room);
        match place.nearest {
            None if is_roomiest() => format!("starts where there is most room: it lies in {room}"),
            Some(stone) if place.spoils > 0 && stone.distance(self.cell) == 1 => {
                writer.markup.shapes.push(vec![stone]);
                let spoilt = writer.possible_lines(place.spoils);
                format!("keeps next to {stone}, where it takes {spoilt} from {opponent}")
            }
            _ if place.room == 0 => "is a waiting move".into(),
            _ => format!("lies in {room}"),
        }
    }

    /// The same, but none for a move that touches no shape.
    pub fn action(&self, writer: &mut Writer) -> Option<String> {
        if self.wins_now() {
            let line = self.after.winning_lines().pop().unwrap_or_default();
            writer.markup.shapes.push(line.clone());
            return Some(format!("wins now: it completes the line from {}", extent(&line)));
        }
        let mut parts: Vec<_> =
            [self.defence(writer), self.attack(writer)].into_iter().flatten().collect();
        if parts.is_empty() {
            let blocks = material(&self.effect.blocks, writer).map(|it| format!("blocks {it}"));
            let makes = material(&self.effect.makes, writer).map(|it| format!("makes {it}"));
            parts.extend(blocks.into_iter().chain(makes));
        }
        (!parts.is_empty()).then(|| parts.join(" and "))
    }

    /// Two or three words, for a row of a list.
    pub fn gist(&self, words: Terms) -> String {
        let name = |pattern: &Pattern| words.name(Term::Pattern(pattern.kind));
        match (self.effect.combination(), self.effect.makes.first(), self.effect.blocks.first()) {
            _ if self.wins_now() => words.numbers()[0].into(),
            (Some((combination, _)), ..) => words.name(Term::Combination(combination)),
            (_, Some(made), _) if made.kind.is_threat() => name(made),
            (.., Some(blocked)) if blocked.kind.is_threat() => "block".into(),
            _ if self.purpose.stops.is_some() => "guard".into(),
            _ if self.purpose.threatens.is_some() => "threat".into(),
            (_, Some(made), _) => name(made),
            (.., Some(_)) => "block".into(),
            _ => "quiet".into(),
        }
    }

    fn defence(&self, writer: &mut Writer) -> Option<String> {
        if let Some(threat) = self.blocked_threat() {
            return Some(format!("blocks {}", writer.owned(threat)));
        }
        let opponent = self.after.turn();
        let is_an_end = |four: &Pattern| four.kind.is_four() && four.gains.contains(&self.cell);
        if let Some(four) = patterns(self.before, opponent).into_iter().find(is_an_end) {
            return Some(format!("blocks one end of {}", writer.owned(&four)));
        }
        let win = self.purpose.stops.as_ref().filter(|_| self.effect.leaves.is_empty())?;
        let (name, guards) = (writer.side(opponent), writer.either("guards against", "stops"));
        Some(match writer.single_blow(win) {
            Some(_) if win.line[0] == self.cell => {
                format!("takes the point where {name} threatened {}", writer.finish(win.finish?.1))
            }
            Some(blow) => format!("{guards} {name}'s threat of {blow}"),
            None => {
                let (plan, start) = (writer.term(Term::WinByFours), writer.points(&win.line[..1]));
                format!("{guards} {name}'s threat to {plan} from {start}")
            }
        })
    }

    /// The threat that the move makes, if any.
    pub fn attack(&self, writer: &mut Writer) -> Option<String> {
        if let Some((combination, parts)) = self.effect.combination() {
            writer.markup.shapes.extend(parts.map(|part| part.stones.clone()));
            let name = with_article(&writer.term(Term::Combination(combination)));
            let [first, second] = parts.map(|part| extent(&part.stones));
            return Some(format!("makes {name} ({first} and {second})"));
        }
        if let Some(threat) = self.effect.makes.first().filter(|made| made.kind.is_threat()) {
            return Some(format!("makes {}", with_article(&writer.pattern(threat))));
        }
        let win = self.purpose.threatens.as_ref().filter(|_| self.effect.leaves.is_empty())?;
        Some(format!("threatens {}", threatened(win, writer)))
    }

    /// What the opponent now has to do, as a sentence; empty if nothing.
    pub fn demand(&self, writer: &mut Writer) -> String {
        let (opponent, name) = (self.after.turn(), writer.side(self.after.turn()));
        let is_four = self.effect.makes_four();
        let is_urgent =
            |made: &&Pattern| if is_four { made.kind.is_four() } else { made.kind.is_threat() };
        let urgent: Vec<_> = self.effect.makes.iter().filter(is_urgent).collect();
        let answers = common_answers(urgent.iter().copied());
        match urgent[..] {
            _ if self.after.ending().is_some() || self.ignored_threat().is_some() => String::new(),
            [] => String::new(),
            [only] if only.kind == PatternKind::OpenFour => "It cannot be blocked.".into(),
            [only] if answers.is_empty() && is_four => {
                let ban = only.gains.first().and_then(|&cell| self.after.ban(cell, opponent));
                let why = ban.map(|ban| format!(": it would make {ban}"));
                let points = writer.points(&only.gains);
                format!("{name} is forbidden to block at {points}{}.", why.unwrap_or_default())
            }
            [_] if answers.is_empty() => String::new(),
            _ if answers.is_empty() => format!("{name} cannot block both."),
            _ if is_four => format!("{name} must block at {}.", writer.points(&answers)),
            _ => {
                let theirs = patterns(&self.after, opponent);
                let can_outrun = theirs.iter().any(|own| own.kind == PatternKind::ClosedThree);
                let four = with_article(writer.voice.terms().numbers()[1]);
                let or_else = if can_outrun { &format!(", or first make {four}") } else { "" };
                format!("{name} must answer at {}{or_else}.", writer.points(&answers))
            }
        }
    }

    /// The opponent's open three that is still there once this move's four has been blocked.
    pub fn delayed_threat(&self) -> Option<&Pattern> {
        let four = self.effect.makes.first().filter(|made| made.kind == PatternKind::Four)?;
        let left = self.effect.leaves.first().filter(|left| left.kind.is_open_three())?;
        let mut blocked = self.after.clone();
        blocked.play(four.answers.first()?).ok()?;
        let stands = |three: &Pattern| (three.kind, &three.stones) == (left.kind, &left.stones);
        patterns(&blocked, left.side).iter().any(stands).then_some(left)
    }
}

/// "a four-three at e9", "to win by fours, starting at f8".
fn threatened(win: &ForcedWin, writer: &mut Writer) -> String {
    if let Some(blow) = writer.single_blow(win) {
        return blow;
    }
    writer.markup.set_line(win.winner, win.up_to_finish());
    format!("to win {}, starting at {}", writer.method(win), writer.points(&win.line[..1]))
}

/// The strongest kind among shapes that are no threat yet: "a closed three (h7 to j9)", "two open twos".
pub(super) fn material(patterns: &[Pattern], writer: &mut Writer) -> Option<String> {
    Some(match patterns.chunk_by(|a, b| a.kind == b.kind).next()? {
        [three] if three.kind == PatternKind::ClosedThree => with_article(&writer.pattern(three)),
        strongest => {
            let names: Vec<_> = strongest.iter().map(|pattern| writer.kind(pattern)).collect();
            several(names.len(), &names[0])
        }
    })
}
