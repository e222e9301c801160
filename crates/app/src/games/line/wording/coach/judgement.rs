//! What a move is worth, in gomoku's words. "Wins" is said only of what is proven; an estimate is always the
//! engine's, and "about".

use gridwise_core::Game;
use gridwise_core::line::coach::shapes::{Effect, Finish, Pattern};
use gridwise_core::line::coach::{Advice, Grade, Miss, Value, Verdict};

use super::deed::Deed;
use super::percent;
use super::remark::{Writer, distance};
use super::terms::with_article;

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
                vec![deed.statement(writer), deed.demand(writer), "Best play then draws.".into()]
            }
            _ if let Some(threat) = self.punished_threat() => vec![self.neglect(threat, writer)],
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
        vec![statement, demand, format!("{mover} has a win{course}.")]
    }

    fn loss(&self, moves: Option<u8>, blame: Blame, writer: &mut Writer) -> String {
        let opponent = writer.voice.opponent();
        let course = match self.advice.forced_win(self.deed.before) {
            Some(win) => writer.course(&win, moves),
            None => format!("by force{}", distance(moves)),
        };
        match blame {
            Blame::Unknown => format!("{opponent} then wins {course}."),
            Blame::Blameless => format!("The coach sees no defence: {opponent} wins {course}."),
            Blame::Guilty => format!("{opponent} now wins {course}."),
        }
    }

    /// The threat that the move ignores, if the refutation is simply to carry it out.
    fn punished_threat(&self) -> Option<&Pattern> {
        let reply = self.advice.line.get(1)?;
        self.deed.ignored_threat().filter(|threat| threat.gains.contains(reply))
    }

    fn neglect(&self, threat: &Pattern, writer: &mut Writer) -> String {
        let (deed, reply) = (&self.deed, &self.advice.line[1..2]);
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

    /// Why the move is an error, without giving the better one away.
    pub fn fault(&self, grade: &Grade, writer: &mut Writer) -> Vec<String> {
        let best = grade.better.as_ref().map(|better| better.value);
        match self.advice.value {
            Value::Estimate(_) if self.deed.effect.leaves.is_empty() => {
                let statement = self.deed.statement(writer);
                writer.markup.line.clear();
                let price = writer.voice.price(grade);
                let price = (grade.verdict >= Verdict::Mistake).then(|| format!("That {price}."));
                vec![statement, price.unwrap_or_default(), self.expected_reply(writer)]
            }
            Value::Loss { .. } if matches!(best, Some(Value::Loss { .. })) => {
                self.sentences(Blame::Unknown, writer)
            }
            _ => self.sentences(Blame::Guilty, writer),
        }
    }

    /// How far the move falls short of the best one, where its fault does not say so already.
    pub fn shortfall(&self, grade: &Grade, writer: &mut Writer) -> String {
        match (grade.miss(), self.advice.value) {
            (Some(Miss::Win), Value::Win { .. }) => "But there is a win at once.".into(),
            (Some(Miss::Win), _) => "There is a sure win to be found.".into(),
            (_, Value::Estimate(chance)) => {
                let (own, best) = (percent(chance), percent(chance + grade.cost()));
                let reply = self.advice.line.get(1..2).filter(|_| writer.markup.line.is_empty());
                let after =
                    reply.map(|reply| format!("After the reply {}, the", writer.points(reply)));
                let the = after.unwrap_or_else(|| "The".into());
                format!("{the} engine gives it about {own}%; the best move gets {best}%.")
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
                return format!("The engine expects {name} to get {shape} at {cell}.");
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
        let mut sentences = match grade.miss() {
            Some(Miss::Win) => vec![self.deed.statement(writer)],
            _ if grade.verdict.is_error() => self.fault(grade, writer),
            _ if better.advice.value.is_proven() => self.sentences(Blame::Blameless, writer),
            _ => self.sentences(Blame::Unknown, writer),
        };
        let comparison = match grade.miss() {
            Some(Miss::Win) => better.missed_win(self, writer),
            _ if grade.verdict == Verdict::Good => better.slightly_better(self, writer),
            _ => better.clearly_better(self, writer),
        };
        if !comparison.is_empty() {
            writer.markup.suggestion = Some((better.deed.cell, grade.side));
        }
        sentences.push(comparison);
        sentences
    }

    /// Of a move that touches no shape, there is only the engine's opinion to tell.
    fn approval(&self, writer: &Writer) -> Option<String> {
        let Value::Estimate(chance) = self.advice.value else { return None };
        let mover = writer.voice.mover();
        let text =
            format!("The engine finds none better, and gives {mover} about {}%.", percent(chance));
        writer.terms.is_empty().then_some(text)
    }

    fn missed_win(&self, played: &Self, writer: &mut Writer) -> String {
        let (mover, opponent) = (writer.voice.mover(), writer.voice.opponent());
        let moves = if let Value::Win { moves } = self.advice.value { moves } else { None };
        let course = self.advice.forced_win(self.deed.before).map(|win| writer.course(&win, moves));
        let now = match played.advice.value {
            Value::Loss { .. } => format!(" Now it is {opponent} who can force a win."),
            Value::Draw => " Now best play draws.".into(),
            Value::Win { .. } | Value::Estimate(_) => String::new(),
        };
        format!("{mover} had a win here {}.{now}", course.unwrap_or_else(|| "by force".into()))
    }

    fn slightly_better(&self, played: &Self, writer: &Writer) -> String {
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
            (Value::Win { moves }, _) => format!("{cell} is proven to win{}.", distance(moves)),
            (Value::Draw, _) => format!("{cell} is proven to draw."),
            _ => format!("The engine slightly prefers {cell}{}.", self.odds(played, writer)),
        }
    }

    fn clearly_better(&self, played: &Self, writer: &mut Writer) -> String {
        let (cell, odds) = (self.deed.cell, self.odds(played, writer));
        let is_same_block = |threat| played.deed.blocked_threat() == Some(threat);
        let is_ignored = |threat: &Pattern| {
            played.deed.effect.leaves.iter().any(|left| left.stones == threat.stones)
        };
        match (self.advice.value, self.deed.blocked_threat()) {
            (Value::Loss { .. }, _) => format!("{cell} holds out longer."),
            (Value::Draw, _) => format!("{cell} holds the draw."),
            (_, Some(threat)) if is_same_block(threat) => {
                let wrong = played.deed.cell;
                format!("{wrong} blocks on the wrong side. The engine prefers {cell}{odds}.")
            }
            (_, Some(threat)) if is_ignored(threat) => format!("Block at {cell}."),
            _ => {
                // The board has room for one line, and that is the played move's.
                let line = writer.markup.line.clone();
                let action = self.deed.action(writer).map(|action| format!(", which {action}"));
                writer.markup.line = line;
                format!("The engine prefers {cell}{}{odds}.", action.unwrap_or_default())
            }
        }
    }

    /// ": Black's chances are about 64%, and 48% after h8", as far as these are estimates.
    fn odds(&self, played: &Self, writer: &Writer) -> String {
        let whose = format!(": {}'s chances are about", writer.voice.mover());
        match (self.advice.value, played.advice.value) {
            (Value::Estimate(better), Value::Estimate(worse)) => {
                let (better, worse) = (percent(better), percent(worse));
                format!("{whose} {better}%, and {worse}% after {}", played.deed.cell)
            }
            (Value::Estimate(better), _) => format!("{whose} {}%", percent(better)),
            _ => String::new(),
        }
    }
}
