//! What a move is worth, in gomoku's words. "Wins" is said only of what is proven; an estimate is always the
//! engine's, and "about".

use gridwise_core::Game;
use gridwise_core::line::coach::shapes::{Effect, Finish, Pattern};
use gridwise_core::line::coach::{Advice, Difference, Grade, Miss, Value, Verdict};
use itertools::Itertools;

use super::deed::Deed;
use super::remark::{Writer, distance};
use super::terms::with_article;
use super::{difference, percent};

/// So many moves of a line that is not forced are worth showing.
const FORESIGHT: usize = 5;

/// A move with its value.
pub(super) struct Judgement<'a> {
    pub deed: Deed<'a>,
    pub advice: &'a Advice,
}

/// How a move stands to the loss that follows it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blame {
    /// It is not compared with another move.
    Unknown,
    /// Nothing better was found.
    Blameless,
    Guilty,
}

impl Judgement<'_> {
    /// What the move does, and what follows from it.
    pub fn sentences(&self, blame: Blame, writer: &mut Writer) -> Vec<String> {
        let deed = &self.deed;
        match self.advice.value {
            _ if deed.after.ending().is_some() => vec![deed.statement(writer)],
            Value::Win { moves } => self.win(moves, writer),
            Value::Draw => {
                vec![
                    deed.statement(writer),
                    deed.demand(writer),
                    "With good play it is a tie.".into(),
                ]
            }
            _ if let Some(threat) = deed.ignored_threat() => vec![self.neglect(threat, writer)],
            _ if let Some(threat) = deed.delayed_threat() => vec![self.delay(threat, writer)],
            Value::Loss { moves } => vec![deed.statement(writer), self.loss(moves, blame, writer)],
            Value::Estimate(_) => vec![deed.statement(writer), deed.demand(writer)],
        }
    }

    fn win(&self, moves: Option<u8>, writer: &mut Writer) -> Vec<String> {
        let (deed, mover) = (&self.deed, writer.voice.mover());
        let statement = deed.statement(writer);
        let (demand, course) = match self.advice.forced_win(deed.before) {
            Some(win) if win.finish.is_none_or(|(cell, _)| cell != deed.cell) => {
                (String::new(), format!(" {}", writer.rest_of_course(&win, moves)))
            }
            _ => (deed.demand(writer), distance(moves)),
        };
        vec![
            statement,
            demand,
            format!("{mover} {}{course}.", writer.either("has a win", "can win")),
        ]
    }

    fn loss(&self, moves: Option<u8>, blame: Blame, writer: &mut Writer) -> String {
        let opponent = writer.voice.opponent();
        let course = match self.advice.forced_win(self.deed.before) {
            Some(win) => writer.course(&win, moves),
            None => format!("for sure{}", distance(moves)),
        };
        match blame {
            Blame::Unknown => format!("{opponent} then wins {course}."),
            Blame::Blameless => format!("The coach sees no defence: {opponent} wins {course}."),
            Blame::Guilty => format!("{opponent} now wins {course}."),
        }
    }

    fn neglect(&self, threat: &Pattern, writer: &mut Writer) -> String {
        let expected = self.advice.line.get(1..2).filter(|it| threat.gains.contains(&it[0]));
        let (deed, reply) = (&self.deed, expected.unwrap_or(&threat.gains[..1]));
        let is_block =
            deed.blocked_threat().is_some() || deed.before.would_win(deed.cell, threat.side);
        let action = (is_block || deed.effect.makes_threat()).then(|| deed.predicate(writer));
        let result = if threat.kind.is_four() {
            "wins".into()
        } else {
            format!("makes {}", writer.finish(Finish::OpenFour))
        };
        writer.markup.set_line(threat.side, reply);
        let (cell, reply) = (deed.cell, reply[0]);
        match action {
            None if threat.kind.is_four() && deed.before.ban(reply, !threat.side).is_some() => {
                let (mover, threat) = (writer.voice.mover(), writer.owned(threat));
                format!("{cell} cannot stop {threat}: {reply} is forbidden to {mover}.")
            }
            Some(action) if threat.kind.is_four() => {
                writer.markup.shapes.push(threat.stones.clone());
                format!("{cell} {action}, but {} wins at {reply}.", writer.side(threat.side))
            }
            Some(action) => {
                format!("{cell} {action}, but leaves {}: {reply} {result}.", writer.owned(threat))
            }
            None => format!("{cell} leaves {} unanswered: {reply} {result}.", writer.owned(threat)),
        }
    }

    fn delay(&self, threat: &Pattern, writer: &mut Writer) -> String {
        let (cell, action) = (self.deed.cell, self.deed.predicate(writer));
        let block = writer.points(&self.deed.effect.makes[0].answers);
        let (opponent, threat) = (writer.voice.opponent(), with_article(&writer.pattern(threat)));
        let but = if self.advice.value.is_proven() { ", but that only delays:" } else { "." };
        format!("{cell} {action}{but} {opponent} blocks at {block}, and still has {threat}.")
    }

    /// What anyone can see to be wrong with an error, or else what it does. It leaves the board free for a line.
    pub fn visible_fault(&self, grade: &Grade, writer: &mut Writer) -> String {
        let sentence = match self.deed.ignored_threat() {
            Some(threat) if !matches!(self.advice.value, Value::Win { .. }) => {
                self.neglect(threat, writer)
            }
            _ => (difference::waste(grade, writer).or_else(|| difference::straying(grade, writer)))
                .unwrap_or_else(|| self.deed.bare_statement(writer)),
        };
        let reply = std::mem::take(&mut writer.markup.line).first().map(|&(cell, _)| cell);
        writer.markup.key_points.extend(reply);
        sentence
    }

    /// Why the move is an error, without giving the better one away.
    pub fn fault(&self, grade: &Grade, writer: &mut Writer) -> Vec<String> {
        let best = grade.better.as_ref().map(|better| better.value);
        let is_quiet = self.deed.effect.leaves.is_empty();
        match self.advice.value {
            Value::Estimate(_) if let Some(waste) = difference::waste(grade, writer) => vec![waste],
            Value::Estimate(_) if is_quiet => {
                let statement = self.visible_fault(grade, writer);
                let price = writer.voice.price(grade);
                let price = (grade.verdict >= Verdict::Mistake)
                    .then(|| writer.figure(format!("That {price}.")));
                vec![statement, price.unwrap_or_default(), self.expected_reply(writer)]
            }
            Value::Loss { .. } if matches!(best, Some(Value::Loss { .. })) => {
                self.sentences(Blame::Unknown, writer)
            }
            Value::Loss { moves } if is_quiet => {
                vec![self.visible_fault(grade, writer), self.loss(moves, Blame::Guilty, writer)]
            }
            _ => self.sentences(Blame::Guilty, writer),
        }
    }

    /// How far the move falls short of the best one, where its fault does not say so already.
    pub fn shortfall(&self, grade: &Grade, writer: &mut Writer) -> String {
        match (grade.miss(), self.advice.value) {
            (Some(Miss::Win), Value::Win { .. }) => "But there is a win at once.".into(),
            (Some(Miss::Win), _) => "There is a sure win to be found.".into(),
            (_, Value::Estimate(chance)) if difference::wasted(grade).is_none() => {
                let (own, best) = (percent(chance), percent(chance + grade.cost()));
                let reply = self.advice.line.get(1..2).filter(|_| writer.markup.line.is_empty());
                let after =
                    reply.map(|reply| format!("After the reply {}, the", writer.points(reply)));
                let the = after.unwrap_or_else(|| "The".into());
                writer.figure(format!(
                    "{the} engine gives it about {own}%; the best move gets {best}%."
                ))
            }
            _ => String::new(),
        }
    }

    /// The reply that the engine expects, if it is a block or a threat.
    fn expected_reply(&self, writer: &mut Writer) -> String {
        let (opponent, name) = (self.deed.after.turn(), writer.voice.opponent());
        let reply = self.advice.line.get(1).and_then(|&cell| Deed::of(&self.deed.after, cell));
        let Some(reply) = reply else { return String::new() };
        let sentence = match (reply.blocked_threat(), reply.attack(writer)) {
            (Some(_), Some(attack)) => format!("{name} blocks at {}, which {attack}.", reply.cell),
            (Some(_), None) => format!("{name} simply blocks at {}.", reply.cell),
            (None, Some(attack)) => format!("{name} can reply at {}, which {attack}.", reply.cell),
            (None, None) => return self.expected_gain(writer),
        };
        writer.markup.set_line(opponent, &[reply.cell]);
        sentence
    }

    /// Where the reply threatens nothing: the first shape that the opponent gets in the engine's line.
    fn expected_gain(&self, writer: &mut Writer) -> String {
        let (mut position, line) = (self.deed.after.clone(), &self.advice.line[1..]);
        let opponent = position.turn();
        for (index, &cell) in line.iter().enumerate().take(FORESIGHT) {
            let effect = Effect::of(&position, cell).filter(|_| position.turn() == opponent);
            if let Some(made) = effect.as_ref().and_then(|effect| effect.makes.first()) {
                writer.markup.set_line(opponent, &line[..=index]);
                let (name, shape) = (writer.side(opponent), with_article(&writer.kind(made)));
                return format!("{} expects {name} to get {shape} at {cell}.", writer.judge());
            }
            if position.play(&cell).is_err() {
                break;
            }
        }
        String::new()
    }

    /// The move that was played, beside the better one if there is one.
    pub fn graded(&self, grade: &Grade, better: Option<&Self>, writer: &mut Writer) -> Vec<String> {
        let Some(better) = better else {
            let mut sentences = self.sentences(Blame::Blameless, writer);
            sentences.extend(self.approval(writer));
            return sentences;
        };
        let is_estimate = !self.advice.value.is_proven() && self.deed.effect.leaves.is_empty();
        let mut sentences = match grade.miss() {
            Some(Miss::Win) => vec![self.visible_fault(grade, writer)],
            _ if grade.verdict.is_error() && is_estimate => vec![self.visible_fault(grade, writer)],
            _ if grade.verdict.is_error() => self.fault(grade, writer),
            _ if better.advice.value.is_proven() => self.sentences(Blame::Blameless, writer),
            _ => self.sentences(Blame::Unknown, writer),
        };
        let comparison = match grade.miss() {
            Some(Miss::Win) => better.missed_win(self, writer),
            _ if grade.verdict == Verdict::Good => better.slightly_better(self, grade, writer),
            _ => better.clearly_better(self, grade, writer),
        };
        if !comparison.is_empty() {
            writer.markup.suggestion = Some((better.deed.cell, grade.side));
        }
        sentences.push(comparison);
        if grade.verdict >= Verdict::Mistake && is_estimate && writer.terms.is_empty() {
            sentences.push(self.reply_beside_line(writer));
        }
        sentences
    }

    /// The expected reply, for a mistake of which no shape was named. The board keeps the line that it has.
    fn reply_beside_line(&self, writer: &mut Writer) -> String {
        let line = std::mem::take(&mut writer.markup.line);
        let reply = self.expected_reply(writer);
        let named = std::mem::replace(&mut writer.markup.line, line);
        writer.markup.key_points.extend(named.last().map(|&(cell, _)| cell));
        if reply.is_empty() { reply } else { format!("As for {}: {reply}", self.deed.cell) }
    }

    /// Of a move that touches no shape, there is only the engine's opinion to tell.
    fn approval(&self, writer: &Writer) -> Option<String> {
        let Value::Estimate(chance) = self.advice.value else { return None };
        let mover = writer.voice.mover();
        let text =
            format!("The engine finds none better, and gives {mover} about {}%.", percent(chance));
        writer.terms.is_empty().then(|| writer.figure(text))
    }

    fn missed_win(&self, played: &Self, writer: &mut Writer) -> String {
        let (mover, opponent) = (writer.voice.mover(), writer.voice.opponent());
        let moves = if let Value::Win { moves } = self.advice.value { moves } else { None };
        let course = self.advice.forced_win(self.deed.before).map(|win| writer.course(&win, moves));
        let now = match played.advice.value {
            Value::Loss { .. } => format!(" Now it is {opponent} who has a sure win."),
            Value::Draw => " Now good play ends in a tie.".into(),
            Value::Win { .. } | Value::Estimate(_) => String::new(),
        };
        let had = writer.either("had a win here", "could have won");
        format!("{mover} {had} {}.{now}", course.unwrap_or_else(|| "for sure".into()))
    }

    fn slightly_better(&self, played: &Self, grade: &Grade, writer: &mut Writer) -> String {
        let cell = self.deed.cell;
        match (self.advice.value, played.advice.value) {
            (Value::Win { moves: Some(moves) }, Value::Win { moves: Some(longer) })
                if moves < longer =>
            {
                format!("{cell} is quicker: it wins{}.", distance(Some(moves)))
            }
            (Value::Loss { moves: Some(longer) }, Value::Loss { moves: Some(moves) })
                if moves < longer =>
            {
                format!("{cell} holds out longer.")
            }
            (Value::Win { .. }, Value::Win { .. }) | (_, Value::Loss { .. }) => String::new(),
            (Value::Win { .. }, _) => {
                format!("That looks winning too, but only {cell} is sure to.")
            }
            (Value::Draw, _) => format!("{cell} makes sure of a tie."),
            _ => {
                let preference = format!("{} slightly prefers {cell}", writer.judge());
                match difference::quiet(grade, self.is_same_block(played), writer) {
                    Some(difference) => format!("{difference} {preference}."),
                    None => format!("{preference}{}.", self.odds(played, writer)),
                }
            }
        }
    }

    fn clearly_better(&self, played: &Self, grade: &Grade, writer: &mut Writer) -> String {
        let (cell, opponent) = (self.deed.cell, writer.voice.opponent());
        match (self.advice.value, grade.differences.first()) {
            (Value::Loss { .. }, Some(Difference::Block { .. })) => {
                format!("Block at {cell}: {opponent} can still win, but may not see how.")
            }
            (Value::Loss { .. }, _) => format!("{cell} holds out longer."),
            (_, Some(Difference::Block { .. })) => format!("Block at {cell}."),
            (Value::Draw, _) => format!("{cell} keeps the tie."),
            (_, Some(Difference::Defence)) => {
                let side = if self.is_same_block(played) {
                    "That is the wrong side to block. "
                } else {
                    ""
                };
                format!(
                    "{side}After {cell} the coach finds no such win{}.",
                    self.odds(played, writer)
                )
            }
            _ => self.preference(played, grade, writer),
        }
    }

    /// Where nothing is proven. No reason is made up: without a difference there is only the engine's line.
    fn preference(&self, played: &Self, grade: &Grade, writer: &mut Writer) -> String {
        let is_wasted = difference::wasted(grade).is_some();
        let odds = if is_wasted { String::new() } else { self.odds(played, writer) };
        let preference = format!("{} prefers {}{odds}.", writer.judge(), self.deed.cell);
        match difference::quiet(grade, self.is_same_block(played), writer) {
            Some(difference) if is_wasted => difference,
            Some(difference) => format!("{difference} {preference}"),
            // The review is still at work.
            None if grade.faults.is_empty() => preference,
            None => {
                let line = &self.advice.line[..self.advice.line.len().min(FORESIGHT)];
                writer.markup.set_line(grade.side, line);
                format!(
                    "{preference} That rests on a deeper look, at the line {}.",
                    line.iter().join(" ")
                )
            }
        }
    }

    fn is_same_block(&self, other: &Self) -> bool {
        self.deed.blocked_threat().is_some_and(|threat| other.deed.blocked_threat() == Some(threat))
    }

    /// ": Black's chances are about 64%, and 48% after h8", as far as these are estimates.
    fn odds(&self, played: &Self, writer: &Writer) -> String {
        let whose = format!(": {}'s chances are about", writer.voice.mover());
        writer.figure(match (self.advice.value, played.advice.value) {
            (Value::Estimate(better), Value::Estimate(worse)) => {
                let (better, worse) = (percent(better), percent(worse));
                format!("{whose} {better}%, and {worse}% after {}", played.deed.cell)
            }
            (Value::Estimate(better), _) => format!("{whose} {}%", percent(better)),
            _ => String::new(),
        })
    }
}
