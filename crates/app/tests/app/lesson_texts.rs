//! What each step of a lesson says, against its position and the solution that it shows.

use gridwise_app::games::line::training::{Lesson, Step};
use gridwise_core::Cell;
use gridwise_core::line::coach::shapes::{Effect, Pattern, PatternKind, patterns};
use gridwise_core::line::puzzle::Puzzle;
use gridwise_core::line::{Position, Side};

use crate::lessons::{after, steps};

const NUMBERS: [&str; 7] = ["no", "one", "two", "three", "four", "five", "six"];

/// A straight line of the board, as a sentence names it.
#[derive(Clone, Copy)]
enum Line {
    Row(u8),
    Column(u8),
    Diagonal,
}

impl Line {
    /// The one that these words begin with.
    fn named(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["row", number, ..] => Self::Row(number.parse::<u8>().ok()? - 1),
            ["column", letter, ..] if letter.len() == 1 => {
                Self::Column(letter.as_bytes()[0] - b'a')
            }
            ["top", "row", ..] => Self::Row(2),
            ["middle", "row", ..] => Self::Row(1),
            ["left", "side", ..] => Self::Column(0),
            ["diagonal" | "diagonals" | "slanting", ..] => Self::Diagonal,
            _ => return None,
        })
    }

    fn holds(self, cells: &[Cell]) -> bool {
        cells.iter().all(|cell| match self {
            Self::Row(row) => cell.row == row,
            Self::Column(column) => cell.column == column,
            Self::Diagonal => {
                cell.row.abs_diff(cells[0].row) == cell.column.abs_diff(cells[0].column)
            }
        })
    }
}

/// A position, and the moves in it that a text is about.
struct Scene<'a> {
    lesson: &'a Lesson,
    step: &'a Step,
    start: &'a Position,
    line: Vec<Cell>,
}

impl Scene<'_> {
    /// The start, and the position after each move.
    fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start.clone()];
        for &cell in &self.line {
            positions.push(after(positions.last().unwrap(), cell));
        }
        positions
    }

    /// Of both sides, all along the line.
    fn shapes(&self) -> Vec<Pattern> {
        let both = |position: &Position| Side::BOTH.map(|side| patterns(position, side)).concat();
        self.positions().iter().flat_map(both).collect()
    }

    fn effect(&self, number: usize) -> Effect {
        Effect::of(&self.positions()[number], self.line[number]).unwrap()
    }

    /// A stone, a move that the step knows, or a point at which a shape grows or is forbidden.
    fn has(&self, cell: Cell) -> bool {
        let mut lists = self.step.wrong.iter().map(|it| &it.moves).chain([&self.step.answers]);
        self.positions()
            .iter()
            .any(|it| it.stones()[cell].is_some() || it.forbidden().contains(&cell))
            || lists.any(|list| self.lesson.lists(list, cell))
            || self.shapes().iter().any(|shape| shape.gains.contains(&cell))
    }

    /// Whether the first move builds or blocks on `line`.
    fn starts_on(&self, line: Line) -> bool {
        let (Effect { makes, blocks, .. }, first) = (self.effect(0), self.line[0]);
        makes.iter().chain(&blocks).any(|shape| line.holds(&[&[first], &shape.stones[..]].concat()))
    }

    fn has_shape(&self, line: Line, stones: Option<usize>) -> bool {
        let fits = |shape: &Pattern| stones.is_none_or(|stones| shape.stones.len() == stones);
        self.shapes().iter().any(|shape| line.holds(&shape.stones) && fits(shape))
    }

    /// The true number of what these words count, if they count anything.
    fn count(&self, words: &[&str]) -> Option<usize> {
        let answers = self.lesson.cells(&self.step.answers).unwrap().len();
        let blocks = || self.effect(0).blocks[0].answers.len();
        let makes_four = |&number: &usize| self.effect(number).makes_four();
        Some(match *words {
            ["right" | "safe" | "square" | "does" | "also", ..] | ["cells", "will", ..] => answers,
            ["stones", "each", ..] => self.start.to_setup().stones.len() / 2,
            ["fours"] => (0..self.line.len()).step_by(2).filter(makes_four).count() - 1,
            ["places", "and", ..] => blocks(),
            ["of", "them", "lose", ..] => blocks() - answers,
            ["places"] => {
                let mut own = patterns(self.start, self.start.turn()).into_iter();
                own.find(|it| it.kind == PatternKind::ClosedThree)?.gains.len()
            }
            ["fours", "with", ..] => self.made(PatternKind::is_four),
            ["open", "twos", ..] => self.made(|kind| kind == PatternKind::OpenTwo),
            ["open", "threes", ..] => self.made(PatternKind::is_open_three),
            _ => return None,
        })
    }

    /// How many runs of five points the first move lies in.
    fn fives(&self) -> usize {
        let (column, row) = (i32::from(self.line[0].column), i32::from(self.line[0].row));
        let fits = |(right, up): (i32, i32), back: i32| {
            let ends = [-back, 4 - back].map(|steps| [column + steps * right, row + steps * up]);
            ends.as_flattened().iter().all(|place| (0..15).contains(place))
        };
        let runs = |direction| (0..5).filter(|&back| fits(direction, back)).count();
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(runs).iter().sum()
    }

    fn made(&self, is_kind: impl Fn(PatternKind) -> bool) -> usize {
        self.effect(0).makes.iter().filter(|shape| is_kind(shape.kind)).count()
    }

    /// Each claim that is found in `text`, and whether it is true. The lines that the first sentence of a task names
    /// are those of the first move.
    fn claims(&self, text: &str, is_task: bool) -> Vec<(String, bool)> {
        let cells = self.lesson.named_cells(text).into_iter();
        let mut claims: Vec<_> = cells.map(|cell| (cell.to_string(), self.has(cell))).collect();
        for (index, sentence) in text.to_lowercase().split(['.', '!', '?']).enumerate() {
            let words = sentence.split(|it: char| !it.is_alphanumeric() && it != '-');
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            for at in 0..words.len() {
                let verdict = self.claim(&words[at..], is_task && index == 0);
                claims.extend(verdict.map(|is_true| (words[at..].join(" "), is_true)));
            }
        }
        claims
    }

    /// The one that these words begin with.
    fn claim(&self, words: &[&str], is_instruction: bool) -> Option<bool> {
        let number = NUMBERS.iter().position(|&number| number == words[0]);
        match (words, number, Line::named(words)) {
            (.., Some(line)) if is_instruction => Some(self.starts_on(line)),
            (.., Some(Line::Diagonal)) => None,
            (.., Some(line)) => Some(self.has_shape(line, None)),
            (["of", fives, "possible", ..], ..) => Some(fives.parse() == Ok(self.fives())),
            (["most", fives, "possible", ..], ..) => Some(self.fives() <= fives.parse().ok()?),
            (["you", "are", "x" | "black", ..], ..) => Some(self.start.turn() == Side::X),
            (["you", "are", "o" | "white", ..], ..) => Some(self.start.turn() == Side::O),
            ([_, "in" | "on", "the", rest @ ..] | [_, "in", rest @ ..], Some(stones), _) => {
                Some(self.has_shape(Line::named(rest)?, Some(stones)) || self.wins_on(rest, stones))
            }
            ([_, rest @ ..], Some(number), _) => Some(self.count(rest)? == number),
            _ => None,
        }
    }

    /// Whether so many stones win, and the first move blocks that on the line that these words name.
    fn wins_on(&self, words: &[&str], stones: usize) -> bool {
        stones == usize::from(self.start.rules().shape().k())
            && self.start.would_win(self.line[0], !self.start.turn())
            && Line::named(words).is_some_and(|line| self.starts_on(line))
    }
}

fn claims(lesson: &Lesson, step: &Step, puzzle: &Puzzle) -> Vec<(String, bool)> {
    let scene = |line| Scene { lesson, step, start: &puzzle.start, line };
    let solved = scene(puzzle.solution.clone());
    let mut claims = solved.claims(&step.task, true);
    for text in step.hint.iter().chain([&step.moral]) {
        claims.extend(solved.claims(text, false));
    }
    for wrong in &step.wrong {
        for cell in lesson.cells(&wrong.moves).unwrap() {
            let line = [cell].into_iter().chain(wrong.reply).collect();
            claims.extend(scene(line).claims(&wrong.why, false));
        }
    }
    claims
}

#[test]
fn the_cells_lines_and_counts_that_a_step_names_are_those_of_its_solution() {
    let (mut checked, mut faults) = (0, Vec::new());
    for (lesson, step, name) in steps() {
        let puzzle = lesson.puzzle(step).unwrap();
        assert_eq!(puzzle.solution[0], lesson.cells(&step.answers).unwrap()[0], "{name}");
        for (claim, is_true) in claims(lesson, step, &puzzle) {
            checked += 1;
            faults.extend((!is_true).then(|| format!("{name}: {claim}")));
        }
    }
    println!("{checked} claims in {} steps", steps().count());
    assert_eq!(faults, [""; 0]);
    assert!(checked >= steps().count());
}

#[test]
fn a_solution_that_begins_off_the_named_column_is_caught() {
    let (lesson, step, _) = steps().find(|(.., name)| name == "wins-by-fours 2").unwrap();
    let puzzle = Puzzle { solution: vec!["l6".parse().unwrap()], ..lesson.puzzle(step).unwrap() };
    let claims = claims(lesson, step, &puzzle);
    assert!(claims.iter().any(|(claim, is_true)| claim.starts_with("column i") && !is_true));
}

#[test]
fn a_task_begins_with_what_to_do_and_is_short() {
    const VERBS: &str = "Add Answer Attack Begin Block Build Check Choose Defend Find Finish Keep \
                         Make Pick Place Play Prepare Put Set Start Stop Take Win";
    for (_, step, name) in steps() {
        let verb = step.task.split([' ', ':']).next().unwrap();
        assert!(VERBS.split(' ').any(|it| it == verb) && step.task.len() <= 125, "{name}");
    }
}
