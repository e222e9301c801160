//! What the coach says and draws at each stage of an exercise.

use gridwise_core::line::coach::{Advice, Reason, Value};
use gridwise_core::line::puzzle::{Aim, Goal, Refutation, Shipped, Theme};
use gridwise_core::line::{Position, Rules, Shape, Side};
use gridwise_core::{Cell, Game};

use super::exercise::Source;
use super::trainer::{Stage, Trainer};
use super::wording;
use crate::games::line::wording::coach::{Remark, Voice};
use crate::games::line::wording::{side, the_place};
use crate::ui::{Look, Span, Tone};

impl Trainer {
    /// With the title of its card.
    pub(super) fn remark(&self, look: Look) -> (Span, Remark) {
        let solution = &self.exercise.puzzle.solution;
        match (&self.stage, self.hint) {
            (Stage::Solving, Some(hint)) => {
                let is_last_move = self.attempt.goal() == Goal::win(1);
                let theme = if is_last_move { Theme::Win } else { self.exercise.theme() };
                (Tone::Coach.span("Hint"), hint.remark(theme, self.attempt.position()))
            }
            (Stage::Solving | Stage::Judging(_), _) => self.prompt(look),
            (&Stage::Missed(cell, Some(ref refutation)), _) => {
                (Tone::Bad.span("Not that one"), self.refuted(cell, refutation, look))
            }
            (Stage::Missed(_, None), _) => {
                let text = match self.attempt.goal().within {
                    Some(1) => "That does not finish a line. You can win with this very move.",
                    _ => "You could still win after that, but not in time. Look for a quicker way.",
                };
                (Tone::Coach.span("Too slow"), text.to_owned().into())
            }
            (Stage::Solved, _) => (Tone::Good.span("Why it works"), self.why(self.played(), look)),
            (Stage::Shown | Stage::Analysing, _) => {
                (Tone::Coach.span("Why it works"), self.why(solution, look))
            }
        }
    }

    pub(super) fn player(&self) -> Side {
        self.exercise.puzzle.start.turn()
    }

    fn at(&self, cell: Cell) -> String {
        the_place(cell, self.table.options().board)
    }

    fn prompt(&self, look: Look) -> (Span, Remark) {
        let task = wording::task(self.attempt.goal(), self.player(), look);
        if let Some(&reply) = self.played().last() {
            let opponent = side(!self.player(), look);
            let text = format!("{opponent} answers at {}. {task}", self.at(reply));
            return (Tone::Good.span("Right"), text.into());
        }
        let (title, text) = match self.exercise.source {
            Source::Shipped { puzzle, .. } => match puzzle.setup.rules.shape() {
                Shape::TIC_TAC_TOE | Shape::GOMOKU => ("Your move", task),
                board => {
                    ("Your move", format!("On this board {} in a row wins. {task}", board.k()))
                }
            },
            Source::Step { lesson, index } => (&*lesson.title, lesson.steps[index].task.clone()),
            Source::Mistake { played, .. } => {
                ("Find better", format!("In your game you played {}. {task}", self.at(played)))
            }
        };
        (Tone::Coach.span(title), text.into())
    }

    fn refuted(&self, cell: Cell, refutation: &Refutation, look: Look) -> Remark {
        let (position, opponent) = (self.attempt.position(), side(!self.player(), look));
        let answer = |reply| format!("{opponent} answers at {}", self.at(reply));
        match *refutation {
            Refutation::Loses(ref line) => {
                let whole = [&[cell], &line[..]].concat();
                let mut remark = advice(position, Value::Loss { moves: None }, &whole, look);
                remark.markup.set_line(!self.player(), line);
                remark
            }
            Refutation::Parried(reply) => {
                let left = self.attempt.goal().within.unwrap_or(1).saturating_sub(1);
                let answer = answer(reply);
                Remark::from(match left {
                    0 => format!("That does not win at once, and {answer}."),
                    1 => format!("{answer}, and then your next move cannot win."),
                    _ => format!("{answer}, and you have no win in the {left} moves left."),
                })
            }
            Refutation::Unproven(reply) => {
                format!("{}, and the coach finds no forced win after that.", answer(reply)).into()
            }
            Refutation::Draws => "That ends the game in a tie.".to_owned().into(),
        }
    }

    /// A lesson has its own last word, and only the drawing is the coach's.
    fn why(&self, line: &[Cell], look: Look) -> Remark {
        let start = &self.exercise.puzzle.start;
        let mut remark = match self.exercise.puzzle.goal.aim {
            Aim::Win => advice(start, win_by(start, line), line, look),
            Aim::Hold => self.defence(line[0], look),
        };
        if line.len() > 1 {
            remark.markup.set_line(self.player(), line);
        }
        match self.exercise.source {
            Source::Step { lesson, index } => remark.text.clone_from(&lesson.steps[index].moral),
            Source::Shipped { puzzle, .. } => remark.text += point_of(puzzle),
            Source::Mistake { .. } => {}
        }
        remark
    }

    fn defence(&self, cell: Cell, look: Look) -> Remark {
        let (start, opponent) = (&self.exercise.puzzle.start, side(!self.player(), look));
        let voice = Voice { position: start, look };
        // Where three in a row wins, the coach has words only for a move with a reason.
        let reasoned = Advice::of_line(start, Value::Estimate(0.5), &[cell]);
        let reasoned = reasoned.filter(|advice| advice.reason != Reason::Ordinary);
        let remark = voice.action(cell).or_else(|| Some(voice.advice(&reasoned?)));
        let outcome = match self.exercise.puzzle.goal.within {
            Some(1) => String::new(),
            Some(moves) => format!("{opponent} now has no win within {moves} moves."),
            None => format!("The coach finds no forced win for {opponent} now."),
        };
        let mut remark = remark.unwrap_or_default();
        remark.text = format!("{} {outcome}", remark.text).trim().into();
        remark
    }
}

/// What the miner has proven of a puzzle beyond its solution, to follow another sentence.
fn point_of(puzzle: &Shipped) -> &'static str {
    match (puzzle.theme, puzzle.aim) {
        (Theme::Defence, _) if puzzle.setup.rules != Rules::TIC_TAC_TOE => {
            " Every other move loses."
        }
        (Theme::Forbidden, Aim::Win) => " One of the points that renju forbids would have won too.",
        (Theme::Forbidden, Aim::Hold) => " The threat was a four that may not be blocked.",
        _ => "",
    }
}

fn advice(position: &Position, value: Value, line: &[Cell], look: Look) -> Remark {
    let advice = Advice::of_line(position, value, line);
    advice.map(|advice| Voice { position, look }.advice(&advice)).unwrap_or_default()
}

/// Its length is known if the line goes up to the winning stone.
fn win_by(start: &Position, line: &[Cell]) -> Value {
    let mut end = start.clone();
    let is_whole = line.iter().all(|cell| end.play(cell).is_ok()) && end.ending().is_some();
    Value::Win { moves: u8::try_from(line.len().div_ceil(2)).ok().filter(|_| is_whole) }
}
