//! A game as a file has it, and its way through the rules.

use super::report::excerpt;
use super::{
    Annotation, BadStep, Extra, Flaw, Found, Limit, Note, Options, Place, ReadError, Reading,
    Record, Stated,
};
use crate::line::{Position, Refusal, Rule, Rules, Setup, Shape, Side};
use crate::{Cell, History};

/// Further faults of one kind are only counted.
const FAULTS_NOTED: usize = 10;

#[derive(Debug, Default)]
pub(super) struct Draft {
    /// Columns and rows.
    pub size: Option<(usize, usize)>,
    /// Whether that size is only the usual one of the format.
    pub is_size_assumed: bool,
    pub k: Option<usize>,
    /// Whether it comes from where only five in a row is played, however few cells it names.
    pub is_five_in_a_row: bool,
    pub rule: Option<Rule>,
    /// What a file that states no rule is read under. Freestyle gives way to exact if play goes on after an overline.
    pub usual_rule: Rule,
    /// The name of a rule that we do not know.
    pub strange_rule: Option<String>,
    pub stones: Vec<(Cell, Side)>,
    pub first: Option<Side>,
    pub names: [Option<String>; 2],
    pub result: Option<Stated>,
    /// The first notes on the start, wherever the file has them.
    pub details: Annotation,
    pub place: Place,
    /// Whether a bad move refuses the file, rather than ending its line.
    pub is_strict: bool,
    pub notes: Vec<Note>,
    /// Depth first, so each follows the last one before it whose number is one less.
    steps: Vec<Step>,
    remarks: Vec<Remark>,
}

/// An annotation, and where it stands among the steps.
#[derive(Debug)]
struct Remark {
    /// How many steps come before it in the file.
    steps: usize,
    /// How many moves lead to its position.
    depth: usize,
    annotation: Annotation,
}

#[derive(Debug)]
pub(super) struct Step {
    pub line: usize,
    pub number: usize,
    /// Who makes the move, if the file says.
    pub side: Option<Side>,
    pub cell: Result<Cell, Flaw>,
}

/// What the rules let through.
struct Replay {
    record: Record,
    /// The node of each remark, unless its line was cut.
    nodes: Vec<Option<usize>>,
    /// Each with the moves that it costs.
    cuts: Vec<(BadStep, usize)>,
    forbidden: usize,
}

impl Draft {
    /// For the formats that state no board and no rule, since they are made for renju.
    pub fn of_renju() -> Self {
        Self { size: Some((15, 15)), k: Some(5), usual_rule: Rule::Renju, ..Self::default() }
    }

    pub fn add_step(&mut self, step: Step) -> Result<(), ReadError> {
        self.steps.push(step);
        Limit::Moves.check(self.steps.len())
    }

    /// Writes on the position after so many moves of the line that is being read.
    pub fn annotate(&mut self, depth: usize, annotation: Annotation) {
        if !annotation.is_empty() {
            self.remarks.push(Remark { steps: self.steps.len(), depth, annotation });
        }
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn leave_out(&mut self, what: Extra, line: usize) {
        self.leave_out_several(what, line, 1);
    }

    /// Goes on without a piece of the file that makes no sense.
    pub fn ignore(&mut self, line: usize, text: &str) {
        let earlier = self.notes.iter().filter(|note| matches!(note, Note::Ignored { .. }));
        if earlier.count() < FAULTS_NOTED {
            self.notes.push(Note::Ignored { line, text: excerpt(text) });
        } else {
            self.leave_out(Extra::Text, line);
        }
    }

    fn leave_out_several(&mut self, what: Extra, line: usize, more: usize) {
        let counted = self.notes.iter_mut().find_map(|note| match note {
            Note::Dropped { extra, count, .. } if *extra == what => Some(count),
            _ => None,
        });
        match counted {
            Some(count) => *count += more,
            None => self.notes.push(Note::Dropped { extra: what, count: more, line }),
        }
    }

    /// The game, which is the one that `options` asks for among the `count` of its file.
    pub fn check(mut self, count: usize, options: &Options) -> Reading {
        let index = options.index();
        if !(1..=count).contains(&index) {
            return Err(ReadError::NoSuchGame { index, count });
        }
        if count > 1 {
            self.notes.insert(0, Note::OneOfSeveral { index, count });
        }
        let shape = self.shape(options)?;
        let stated = options.rule.or(self.rule);
        let mut replay = self.replay(shape, stated.unwrap_or(self.usual_rule))?;
        let is_late = |(step, _): &(BadStep, _)| step.flaw == Flaw::Refused(Refusal::GameOver);
        let may_be_exact = stated.is_none() && self.usual_rule == Rule::Freestyle;
        if may_be_exact && replay.cuts.iter().any(is_late) {
            let exact = self.replay(shape, Rule::Exact)?;
            if exact.record.tree.branches.len() > replay.record.tree.branches.len() {
                replay = exact;
                self.notes.push(Note::AssumedExact);
            }
        }
        let Replay { mut record, nodes, cuts, forbidden } = replay;
        if let (Some(name), None) = (self.strange_rule.take(), stated) {
            self.notes.push(Note::UnknownRule { name, assumed: record.setup.rules.rule() });
        }
        self.report(cuts)?;
        self.notes.extend((forbidden > 0).then_some(Note::Forbidden { moves: forbidden }));
        record.annotations.extend((!self.details.is_empty()).then_some((0, self.details)));
        for (remark, node) in self.remarks.into_iter().zip(nodes) {
            if let Some(node) = node {
                record.annotations.entry(node).or_default().absorb(remark.annotation);
            }
        }
        if let Some(result) = self.result
            && record.ending().is_none()
        {
            record.add_result(result);
        }
        record.names = self.names;
        Ok(Found { record, rule: stated, notes: self.notes, place: self.place, count })
    }

    fn shape(&mut self, options: &Options) -> Result<Shape, ReadError> {
        let Some((width, height)) = self.size else {
            let shape = options.shape.unwrap_or_else(|| self.smallest_usual_shape(options));
            self.notes.extend(options.shape.is_none().then_some(Note::AssumedShape(shape)));
            return Ok(shape);
        };
        let longest = width.max(height);
        let asked_k = options.shape.map(|shape| usize::from(shape.k())).filter(|&k| k <= longest);
        let k = self.k.or(asked_k);
        let stated = Shape::new(width, height, k.unwrap_or(longest.min(5)))?;
        if options.shape.is_none() && (self.is_size_assumed || (k.is_none() && longest < 5)) {
            self.notes.push(Note::AssumedShape(stated));
        }
        match options.shape {
            Some(asked) if asked != stated => Err(ReadError::OtherShape { stated, asked }),
            _ => Ok(stated),
        }
    }

    /// The first of the boards in common use that holds every cell named.
    fn smallest_usual_shape(&self, options: &Options) -> Shape {
        let moves = self.steps.iter().filter_map(|step| step.cell.as_ref().ok());
        let cells = moves.chain(self.stones.iter().map(|(cell, _)| cell));
        let extent = cells.map(|cell| usize::from(cell.column.max(cell.row)) + 1).max();
        let is_large = self.is_five_in_a_row || options.rule.or(self.rule) == Some(Rule::Renju);
        let side = match extent {
            Some(..=3) if !is_large => return Shape::TIC_TAC_TOE,
            Some(16..=20) => 20,
            Some(21..=26) => 26,
            _ => 15,
        };
        Shape::new(side, side, 5).unwrap_or(Shape::GOMOKU)
    }

    fn replay(&self, shape: Shape, rule: Rule) -> Result<Replay, ReadError> {
        let rules = Rules::new(shape, rule)?;
        let first = self.steps.first().and_then(|step| step.side).or(self.first);
        let setup = Setup { rules, stones: self.stones.clone(), to_move: first.unwrap_or(Side::X) };
        let start = Position::from_setup(&setup)?;
        let mut history = History::new(start.for_study());
        let (mut nodes, mut forbidden) = (Vec::new(), 0);
        let mut cuts: Vec<(BadStep, usize)> = Vec::new();
        let mut remarks = self.remarks.iter().peekable();
        for index in 0..=self.steps.len() {
            while let Some(remark) = remarks.next_if(|remark| remark.steps == index) {
                nodes.push(back_up(&mut history, remark.depth).then(|| history.node().index()));
            }
            let Some(step) = self.steps.get(index) else { break };
            let is_reached = back_up(&mut history, step.number - 1);
            if !is_reached && let Some((_, moves)) = cuts.last_mut() {
                *moves += 1;
                continue;
            }
            match step.play(&mut history) {
                Ok(()) => {}
                Err(Flaw::Refused(Refusal::Forbidden(cell, _))) if !self.is_strict => {
                    forbidden += usize::from(history.replay(cell).is_ok());
                }
                Err(flaw) => cuts.push((BadStep { line: step.line, number: step.number, flaw }, 1)),
            }
        }
        let mut record = Record::new(setup, history.tree());
        record.follow_first_moves();
        Ok(Replay { record, nodes, cuts, forbidden })
    }

    fn report(&mut self, cuts: Vec<(BadStep, usize)>) -> Result<(), ReadError> {
        for (earlier, (step, moves)) in cuts.into_iter().enumerate() {
            if self.is_strict {
                return Err(ReadError::Move(step));
            } else if earlier < FAULTS_NOTED {
                self.notes.push(Note::Cut { step, moves });
            } else {
                self.leave_out_several(Extra::Moves, step.line, moves);
            }
        }
        Ok(())
    }
}

impl Step {
    fn play(&self, history: &mut History<Position>) -> Result<(), Flaw> {
        let cell = self.cell.clone()?;
        match self.side {
            Some(side) if side != history.game().turn() => Err(Flaw::OutOfTurn(side)),
            _ => history.play(cell).map_err(Flaw::Refused),
        }
    }
}

/// Goes back to a step of the line; false if the line was cut short before it.
fn back_up(history: &mut History<Position>, step: usize) -> bool {
    while history.step() > step && history.undo() {}
    history.step() == step
}

/// The cell so many columns from the left and rows from the top of a board of this size, counted from 0.
pub(super) fn cell_from_top(x: usize, y: usize, (width, height): (usize, usize)) -> Option<Cell> {
    let row = height.checked_sub(y)?.checked_sub(1)?;
    (x < width).then_some(Cell::new(x.try_into().ok()?, row.try_into().ok()?))
}
