//! What the coach of k in a row says. Each sentence is true of its position and names its cells.
//!
//! Where three in a row wins it speaks of forks, and elsewhere of gomoku's shapes. Up to four in a row, its words are
//! those of a child.

pub mod book;
mod deed;
mod difference;
mod forks;
mod judgement;
mod remark;
pub(crate) mod summary;
mod terms;
mod threats;

use deed::Deed;
use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::shapes::ForcedWin;
use gridwise_core::line::coach::{Advice, Grade, Miss, Value};
use gridwise_core::line::{Position, Shape};
use itertools::Itertools;
use judgement::{Blame, Judgement};
pub use remark::Remark;
use remark::Writer;
pub use terms::{Term, Terms};

use super::{side, the_place};
use crate::ui::{Label, Look, Markup, Tone};

/// Words what the coach knows of one position, for the side to move.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub position: &'a Position,
    pub look: Look,
}

/// Whether the coach speaks of fours and threes on this board.
pub fn has_shapes(board: Shape) -> bool {
    board.k() > 3
}

pub fn label(value: Value) -> Label {
    let proven = |verb: &str, moves: Option<u8>, tone| match moves {
        Some(moves) => (format!("{verb} in {moves}"), format!("{}{moves}", &verb[..1]), tone),
        None => (verb.to_owned(), verb[..1].to_owned(), tone),
    };
    let (long, short, tone) = match value {
        Value::Win { moves } => proven("Wins", moves, Tone::Good),
        Value::Loss { moves } => proven("Loses", moves, Tone::Bad),
        Value::Draw => ("Draws".into(), "=".into(), Tone::Muted),
        Value::Estimate(chance) => {
            let percent = percent(chance);
            (format!("About {percent}%"), format!("{percent}%"), Tone::Plain)
        }
    };
    Label { long, short, tone }
}

/// "On the board: W3 wins in 3, L2 loses in 2.", with the first label of each kind. None if all are percentages.
pub fn legend(advice: &[Advice]) -> Option<String> {
    let proven = advice.iter().map(|it| it.value).filter(|value| value.is_proven());
    let kinds = proven.unique_by(std::mem::discriminant).map(label);
    let meanings = kinds.map(|it| format!("{} {}", it.short, it.long.to_lowercase())).join(", ");
    (!meanings.is_empty()).then(|| format!("On the board: {meanings}."))
}

/// An estimate never reads as certain.
pub fn percent(chance: f32) -> f32 {
    (chance * 100.0).round().clamp(1.0, 99.0)
}

impl<'a> Voice<'a> {
    /// What a move does and what it leads to.
    pub fn advice(self, advice: &Advice) -> Remark {
        let Some(judgement) = self.judgement(advice) else {
            return self.fork_advice(advice).into();
        };
        self.write(|writer| judgement.sentences(Blame::Unknown, writer))
    }

    /// The same for the best move. If the game is lost, that comes first.
    pub fn hint(self, advice: &Advice, is_lost: bool) -> Remark {
        let mut remark = match self.judgement(advice) {
            None => self.fork_hint(advice).into(),
            Some(judgement) => self.write(|writer| {
                let mut sentences = Vec::from_iter(self.bad_news(advice.value, is_lost));
                sentences.extend(judgement.sentences(Blame::Unknown, writer));
                if let Value::Estimate(chance) = advice.value {
                    let mover = self.mover();
                    let figure = format!("The engine gives {mover} about {}%.", percent(chance));
                    sentences.push(writer.figure(figure));
                }
                sentences
            }),
        };
        remark.markup.suggestion = Some((advice.cell, self.position.turn()));
        remark
    }

    /// A move that was played, beside the better one.
    pub fn grade(self, grade: &Grade) -> Remark {
        if grade.is_pass() {
            return format!("{} passes.", self.mover()).into();
        }
        let Some(played) = self.judgement(&grade.played) else {
            let mut remark = Remark::from(self.fork_grade(grade));
            let better = grade.better.as_ref().filter(|_| grade.verdict.is_error());
            remark.markup.suggestion = better.map(|better| (better.cell, grade.side));
            return remark;
        };
        let better = grade.better.as_ref().and_then(|better| self.judgement(better));
        self.write(|writer| played.graded(grade, better.as_ref(), writer))
    }

    /// The same for a player of some strength. What lies far above them gets one line.
    pub fn grade_at(self, grade: &Grade, strength: Strength) -> Remark {
        let Some(better) = grade.better.as_ref().filter(|_| grade.is_above(strength)) else {
            return self.grade(grade);
        };
        let (mover, opponent, place) =
            (self.mover(), self.opponent(), the_place(better.cell, self.shape()));
        let deeper = match grade.miss() {
            Some(Miss::Win) => format!("Hard to see: {mover} had a sure win, starting at {place}."),
            Some(Miss::Defence) => {
                format!("Hard to see: {opponent} now has a sure win, and {place} was safer.")
            }
            None => format!("Hard to see: the coach prefers {place}."),
        };
        let played = self.judgement(&grade.played);
        self.write(|writer| {
            writer.markup.suggestion = Some((better.cell, grade.side));
            played.map(|it| it.visible_fault(grade, writer)).into_iter().chain([deeper]).collect()
        })
    }

    /// What is wrong with a move, without giving the better one away.
    pub fn fault(self, grade: &Grade) -> Remark {
        let Some(played) = self.judgement(&grade.played) else {
            return self.fork_verdict(grade).into();
        };
        self.write(|writer| {
            [played.fault(grade, writer), vec![played.shortfall(grade, writer)]].concat()
        })
    }

    /// What a move does on the board, whatever it is worth. None if it is illegal, or if three in a row wins.
    pub fn action(self, cell: Cell) -> Option<Remark> {
        let deed = self.deed(cell)?;
        Some(self.write(|writer| vec![deed.statement(writer), deed.demand(writer)]))
    }

    /// The same in two or three words.
    pub fn gist(self, cell: Cell) -> Option<String> {
        Some(self.deed(cell)?.gist(self.terms()))
    }

    /// "Black wins by fours, starting at f8 and ending in a four-three at e9."
    pub fn forced_win(self, win: &ForcedWin) -> Remark {
        self.write(|writer| {
            vec![format!("{} wins {}.", writer.side(win.winner), writer.course(win, None))]
        })
    }

    /// Both sides' fours and open threes, and what the side to move has to do about them.
    pub fn threats(self) -> Remark {
        self.write(threats::sentences)
    }

    pub fn terms(self) -> Terms {
        Terms::new(self.shape())
    }

    /// What to say first of a position whose best move has this value, if it is lost or looks so.
    pub fn bad_news(self, best: Value, is_lost: bool) -> Option<String> {
        let mover = self.mover();
        Some(match best {
            _ if is_lost => format!("{mover} is lost, whatever the move."),
            Value::Loss { .. } => "The coach sees no way to save the game.".into(),
            _ if best.chance() > Value::HOPELESS => return None,
            _ if self.terms().are_plain() => format!("{mover} is in trouble."),
            _ => format!("{mover} looks lost, though that is not proven."),
        })
    }

    /// Empty sentences are left out.
    fn write(self, sentences: impl FnOnce(&mut Writer) -> Vec<String>) -> Remark {
        let mut writer = Writer { voice: self, markup: Markup::default(), terms: Vec::new() };
        let text = sentences(&mut writer).iter().filter(|text| !text.is_empty()).join(" ");
        Remark { text, markup: writer.markup, terms: writer.terms }
    }

    fn deed(self, cell: Cell) -> Option<Deed<'a>> {
        if has_shapes(self.shape()) { Deed::of(self.position, cell) } else { None }
    }

    fn judgement(self, advice: &'a Advice) -> Option<Judgement<'a>> {
        Some(Judgement { deed: self.deed(advice.cell)?, advice })
    }

    fn shape(self) -> Shape {
        self.position.rules().shape()
    }

    fn mover(self) -> &'static str {
        side(self.position.turn(), self.look)
    }

    fn opponent(self) -> &'static str {
        side(!self.position.turn(), self.look)
    }
}
