//! What the coach of k in a row says. Each sentence is true of its position and names its cells.
//!
//! Where three in a row wins it speaks of forks, and elsewhere of gomoku's shapes.

mod deed;
mod forks;
mod judgement;
mod remark;
mod terms;

use deed::Deed;
use forks::Forks;
use gridwise_core::Cell;
use gridwise_core::line::coach::shapes::{ForcedWin, Pattern, threats};
use gridwise_core::line::coach::{Advice, Grade, Miss, Value};
use gridwise_core::line::{Position, Shape};
use judgement::{Blame, Judgement};
pub use remark::Remark;
use remark::Writer;
use terms::with_article;
pub use terms::{Term, Terms};

use super::side;
use crate::ui::{Label, Look, Tone};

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

/// An estimate never reads as certain.
fn percent(chance: f32) -> f32 {
    (chance * 100.0).round().clamp(1.0, 99.0)
}

impl<'a> Voice<'a> {
    /// What a move does and what it leads to.
    pub fn advice(self, advice: &Advice) -> Remark {
        let Some(judgement) = self.judgement(advice) else {
            return self.forks().advice(advice).into();
        };
        self.write(|writer| judgement.sentences(Blame::Unknown, writer))
    }

    /// The same for the best move. If the game is lost, that comes first.
    pub fn hint(self, advice: &Advice, is_lost: bool) -> Remark {
        let mut remark = match self.judgement(advice) {
            None => self.forks().hint(advice).into(),
            Some(judgement) => self.write(|writer| {
                let (before, after) = self.standing(advice.value, is_lost);
                [vec![before], judgement.sentences(Blame::Unknown, writer), vec![after]].concat()
            }),
        };
        remark.markup.suggestion = Some((advice.cell, self.position.turn()));
        remark
    }

    /// A move that was played, beside the better one.
    pub fn grade(self, grade: &Grade) -> Remark {
        let Some(played) = self.judgement(&grade.played) else {
            let mut remark = Remark::from(self.forks().grade(grade));
            let better = grade.better.as_ref().filter(|_| grade.verdict.is_error());
            remark.markup.suggestion = better.map(|better| (better.cell, grade.side));
            return remark;
        };
        let better = grade.better.as_ref().and_then(|better| self.judgement(better));
        self.write(|writer| played.graded(grade, better.as_ref(), writer))
    }

    /// What is wrong with a move, without giving the better one away.
    pub fn fault(self, grade: &Grade) -> Remark {
        let Some(played) = self.judgement(&grade.played) else {
            return self.forks().verdict(grade).into();
        };
        let shortfall = match (grade.miss(), grade.played.value) {
            (Some(Miss::Win), Value::Win { .. }) => "There is a win at once.".into(),
            (Some(Miss::Win), _) => "There is a sure win to be found.".into(),
            (_, Value::Estimate(chance)) => {
                let best = percent(chance + grade.cost());
                format!("The engine gives it about {}%, and its own move {best}%.", percent(chance))
            }
            _ => String::new(),
        };
        self.write(|writer| [played.fault(grade, writer), vec![shortfall]].concat())
    }

    /// What a move does on the board, whatever it is worth. None if it is illegal, or if three in a row wins.
    pub fn action(self, cell: Cell) -> Option<Remark> {
        let deed = self.deed(cell)?;
        Some(self.write(|writer| {
            vec![format!("{cell} {}.", deed.predicate(writer)), deed.demand(writer)]
        }))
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

    /// Both sides' fours and open threes, with what the side to move can do about each.
    pub fn threats(self) -> Remark {
        let mut all = threats(self.position);
        all.sort_by_key(|threat| {
            (std::cmp::Reverse(threat.kind.is_four()), threat.side != self.position.turn())
        });
        self.write(|writer| all.iter().map(|threat| self.threat(threat, writer)).collect())
    }

    pub fn terms(self) -> Terms {
        Terms::new(self.position.rules().shape().k())
    }

    fn threat(self, threat: &Pattern, writer: &mut Writer) -> String {
        let has =
            format!("{} has {}", writer.side(threat.side), with_article(&writer.pattern(threat)));
        if threat.side == self.position.turn() {
            let verb = if threat.kind.is_four() { "win" } else { "extend it" };
            format!("{has}: {verb} at {}.", writer.points(&threat.gains))
        } else if threat.answers.is_empty() {
            format!("{has}, which cannot be blocked.")
        } else {
            format!("{has}: block at {}.", writer.points(&threat.answers))
        }
    }

    /// What a hint says of the whole position, before the move and after it.
    fn standing(self, best: Value, is_lost: bool) -> (String, String) {
        let mover = side(self.position.turn(), self.look);
        match best {
            _ if is_lost => (format!("{mover} is lost, whatever the move."), String::new()),
            Value::Loss { .. } => ("The coach sees no way to save the game.".into(), String::new()),
            Value::Estimate(chance) if chance <= Value::HOPELESS => {
                (format!("{mover} looks lost, though that is not proven."), String::new())
            }
            Value::Estimate(chance) => {
                (String::new(), format!("The engine gives {mover} about {}%.", percent(chance)))
            }
            Value::Win { .. } | Value::Draw => Default::default(),
        }
    }

    fn write(self, sentences: impl FnOnce(&mut Writer) -> Vec<String>) -> Remark {
        let mut writer = Writer::new(self.position.rules().shape().k(), self.look);
        let sentences = sentences(&mut writer);
        writer.finish(sentences)
    }

    fn deed(self, cell: Cell) -> Option<Deed<'a>> {
        if has_shapes(self.position.rules().shape()) { Deed::of(self.position, cell) } else { None }
    }

    fn judgement(self, advice: &'a Advice) -> Option<Judgement<'a>> {
        Some(Judgement { deed: self.deed(advice.cell)?, advice })
    }

    fn forks(self) -> Forks<'a> {
        Forks { position: self.position, look: self.look }
    }
}
