//! What the coach says and draws at each stage of an exercise.

use gridwise_core::line::coach::{Advice, Value};
use gridwise_core::line::puzzle::{Aim, Goal, Refutation, Shipped, Theme};
use gridwise_core::line::{Position, Rules, Shape, Side};
use gridwise_core::{Cell, Game};

use super::exercise::Source;
use super::hints::Hint;
use super::trainer::{Stage, Trainer};
use super::{plain, wording};
use crate::games::line::wording::coach::{Remark, Voice};
use crate::games::line::wording::is_for_children;
use crate::games::line::wording::{side, the_place};
use crate::ui::{self, Look, Note, PieceBoard, Span, Tone};

impl Trainer {
    /// With the title of its card.
    pub(super) fn remark(&self, look: Look) -> (Span, Remark) {
        let solution = &self.exercise.puzzle.solution;
        let is_estimate = self.exercise.estimated_step().is_some();
        let why = if is_estimate { "Estimate: a good move" } else { "Why it works" };
        match (&self.stage, self.hint) {
            (Stage::Solving, Some(hint)) => (Tone::Coach.span("Hint"), self.hinted(hint)),
            (Stage::Solving | Stage::Judging(_), _) => self.prompt(look),
            (&Stage::Missed(cell, ref refutation), _) => {
                let (title, mut remark) = self.missed(cell, refutation.as_ref(), look);
                // From the start of the exercise, as in the list of moves.
                let line = Vec::from_iter(self.table.session.history().line().copied());
                if line.len() > 2 {
                    remark.markup.set_line(self.player(), &line);
                }
                (title, remark)
            }
            (Stage::Solved, _) => (Tone::Good.span(why), self.why(self.played(), look)),
            (Stage::Shown | Stage::Analysing, _) => {
                (Tone::Coach.span(why), self.why(solution, look))
            }
        }
    }

    /// What is to be done, in a few words.
    pub(super) fn heading(&self, look: Look) -> String {
        match self.plain(look) {
            Some(plain) => plain.goal(self.attempt.goal()),
            None if self.exercise.estimated_step().is_some() => {
                format!("{} to choose a move", side(self.player(), look))
            }
            None => wording::goal(self.attempt.goal(), self.player(), look),
        }
    }

    pub(super) fn mark_miss(&self, board: &mut PieceBoard) {
        if let Stage::Missed(cell, _) = self.stage
            && board.spots[cell].stone.is_some()
        {
            let mark = ui::Shape::note(cell, Note::Label("?".into()));
            board.draw(ui::Shape { brush: Some(Tone::Bad), name: "your try".into(), ..mark });
        }
    }

    fn plain(&self, look: Look) -> Option<plain::Voice<'_>> {
        let start = &self.exercise.puzzle.start;
        is_for_children(start.rules().shape()).then_some(plain::Voice { start, look })
    }

    fn hinted(&self, hint: Hint) -> Remark {
        if let Some((_, step)) = self.exercise.lesson_step()
            && let Some(own) = &step.hint
            && hint == Hint::Theme
            && self.played().is_empty()
        {
            return own.clone().into();
        }
        let is_last_move = self.attempt.goal() == Goal::win(1);
        let theme = if is_last_move { Theme::Win } else { self.exercise.theme() };
        hint.remark(theme, self.attempt.position())
    }

    fn missed(&self, cell: Cell, refutation: Option<&Refutation>, look: Look) -> (Span, Remark) {
        if !matches!(refutation, Some(Refutation::Loses(_)))
            && let Some(estimate) = self.estimate_of(cell)
        {
            return estimate;
        }
        let (position, goal) = (self.attempt.position(), self.attempt.goal());
        match (self.plain(look), refutation) {
            (Some(plain), Some(refutation)) => {
                let text = plain.refuted(position, goal, cell, refutation);
                (Tone::Bad.span("Not that one"), text.into())
            }
            (None, Some(refutation)) => {
                (Tone::Bad.span("Not that one"), self.refuted(cell, refutation, look))
            }
            (_, None) => {
                let text = match goal.within {
                    Some(1) => plain::NOT_FINISHED,
                    _ => "You could still win after that, but there is a faster way. Try again.",
                };
                (Tone::Coach.span("Almost"), text.to_owned().into())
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
        let goal = self.attempt.goal();
        let usual = || wording::task(goal, self.player(), look);
        let task = self.plain(look).map_or_else(usual, |plain| plain.task(goal));
        if let Some(&reply) = self.played().last() {
            let opponent = side(!self.player(), look);
            let text = format!("{opponent} plays at {}. {task}", self.at(reply));
            return (Tone::Good.span("Right"), text.into());
        }
        let (title, text) = match self.exercise.source {
            Source::Shipped { puzzle, .. } => match puzzle.setup.rules.shape() {
                Shape::TIC_TAC_TOE | Shape::GOMOKU => ("Your move", task),
                board => ("Your move", format!("{task} Here {} in a row wins.", board.k())),
            },
            Source::Step { lesson, index } => {
                return (Tone::Coach.span(&lesson.title), lesson.remark(&lesson.steps[index].task));
            }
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
                remark.markup.line.clear();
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
        let goal = self.exercise.puzzle.goal;
        let mut remark = match goal.aim {
            _ if let Some(plain) = self.plain(look) => plain.why(goal, line).into(),
            Aim::Win => advice(start, win_by(start, line), line, look),
            Aim::Hold => self.defence(line[0], look),
        };
        if line.len() > 1 {
            remark.markup.set_line(self.player(), line);
        }
        match self.exercise.source {
            Source::Step { lesson, index } => {
                let moral = lesson.remark(&lesson.steps[index].moral);
                remark.text = moral.text;
                remark.markup.key_points.extend(moral.markup.key_points);
            }
            Source::Shipped { puzzle, .. } => remark.text += point_of(puzzle),
            Source::Mistake { .. } => {}
        }
        remark
    }

    fn defence(&self, cell: Cell, look: Look) -> Remark {
        let (start, opponent) = (&self.exercise.puzzle.start, side(!self.player(), look));
        let voice = Voice { position: start, look };
        let outcome = match self.exercise.puzzle.goal.within {
            Some(1) => String::new(),
            Some(moves) => format!("{opponent} now has no win within {moves} moves."),
            None => format!("The coach finds no forced win for {opponent} now."),
        };
        let mut remark = voice.action(cell).unwrap_or_default();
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
