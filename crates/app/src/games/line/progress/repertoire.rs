//! The lines of a study that the player drills for one side, and when each comes back.

use std::collections::{HashMap, HashSet};

use gridwise_core::history::Tree;
use gridwise_core::line::{Fingerprint, Position, PositionKey, Rule, Rules, Setup, Shape, Side};
use gridwise_core::{Cell, Game};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::formats::SpaceSeparator;
use serde_with::{As, StringWithSeparator};

use super::rating::Score;
use super::schedule::Schedule;
use crate::games::line::game::LineOptions;
use crate::store::GameId;
use crate::{Result, refuse};

/// In all studies together, since the progress is written whole after each line.
pub const MOST_LINES: usize = 10_000;
/// So many lines of a study that have never been tried are asked for in a day.
const NEW_A_DAY: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repertoire {
    pub origin: Origin,
    pub side: Side,
    board: Shape,
    rule: Rule,
    x: Vec<Cell>,
    o: Vec<Cell>,
    to_move: Side,
    pub lines: Vec<Line>,
    /// The last day on which new lines were tried, and how many.
    begun: Option<(Date, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    /// Of the file's path, or else of the stored study's id.
    pub checksum: u32,
    pub name: String,
    /// The stored study, whose changes the lines follow.
    pub study: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepertoireId(pub u32, pub Side);

/// It ends with a move of the player's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Cell>>")]
    pub moves: Vec<Cell>,
    /// None until it has been tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<Schedule>,
}

impl Repertoire {
    pub fn new(origin: Origin, side: Side, study: &LineOptions, tree: &Tree<Cell>) -> Result<Self> {
        let LineOptions { board, rule, first: to_move, x, o, .. } = study.clone();
        let mut new =
            Self { origin, side, board, rule, x, o, to_move, lines: Vec::new(), begun: None };
        let (mut position, mut lines) = (Position::from_setup(&new.setup()?)?, Vec::new());
        let mut children = vec![Vec::new(); tree.branches.len() + 1];
        for (node, branch) in (1..).zip(&tree.branches) {
            children[..node]
                .get_mut(branch.parent)
                .into_iter()
                .for_each(|it| it.push((node, branch.step)));
        }
        collect_lines(&children, 0, side, &mut position, &mut lines);
        if lines.len() > MOST_LINES {
            refuse!(
                "{} has more than {MOST_LINES} lines, which is the most that can be drilled.",
                new.origin.name
            );
        }
        let (start, mut known) = (Fingerprint::of(&position), HashSet::new());
        lines.retain(|line: &Line| known.insert(line.route(start)));
        if lines.is_empty() {
            refuse!("{} has no move for that side to drill.", new.origin.name);
        }
        new.lines = lines;
        Ok(new)
    }

    pub fn id(&self) -> RepertoireId {
        RepertoireId(self.origin.checksum, self.side)
    }

    pub fn setup(&self) -> Result<Setup> {
        let stones = [(&self.x, Side::X), (&self.o, Side::O)];
        let stones =
            stones.iter().flat_map(|&(cells, side)| cells.iter().map(move |&it| (it, side)));
        let rules = Rules::new(self.board, self.rule)?;
        Ok(Setup { rules, stones: stones.collect(), to_move: self.to_move })
    }

    /// Of the position before the first move.
    pub fn start(&self) -> Fingerprint {
        let position = self.setup().ok().and_then(|setup| Position::from_setup(&setup).ok());
        position.map_or(Fingerprint::empty(self.board), |it| Fingerprint::of(&it))
    }

    /// The places of the lines that are due, and then of the day's new ones.
    pub fn waiting(&self, today: Date) -> impl Iterator<Item = usize> {
        let places = |wanted: fn(Option<Schedule>, Date) -> bool| {
            (0..self.lines.len()).filter(move |&place| wanted(self.lines[place].schedule, today))
        };
        let new = places(|schedule, _| schedule.is_none());
        let due = places(|schedule, today| schedule.is_some_and(|it| it.is_due(today)));
        due.chain(new.take(NEW_A_DAY.saturating_sub(self.begun_on(today))))
    }

    /// The first day on which a line waits, if none does today.
    pub fn next_due(&self, today: Date) -> Option<Date> {
        let due = |line: &Line| line.schedule.map_or(today.tomorrow().ok(), |it| it.due);
        self.lines.iter().filter_map(due).min()
    }

    /// A line that is not due stays as it is, unless it was failed.
    pub fn reschedule(&mut self, moves: &[Cell], score: Score, today: Date) {
        let begun = self.begun_on(today);
        let Some(line) = self.lines.iter_mut().find(|line| line.moves == moves) else { return };
        match line.schedule {
            Some(schedule) if !schedule.is_due(today) && score != Score::Failed => return,
            Some(_) => {}
            None => self.begun = Some((today, begun + 1)),
        }
        line.schedule = Some(line.schedule.unwrap_or_default().after(score, today));
    }

    /// Each line that both have gets the schedule that was practised last, however it is turned.
    pub fn take_schedules(&mut self, other: &Self) {
        let (ours, theirs) = (self.start(), other.start());
        let tried = other.lines.iter().filter_map(|it| Some((it.route(theirs), it.schedule?)));
        let tried: HashMap<_, _> = tried.collect();
        for line in &mut self.lines {
            let both = tried.get(&line.route(ours)).copied().into_iter().chain(line.schedule);
            line.schedule = both.max_by_key(|schedule| schedule.reach());
        }
        self.begun = self.begun.max(other.begun);
    }

    fn begun_on(&self, day: Date) -> usize {
        self.begun.filter(|begun| begun.0 == day).map_or(0, |begun| begun.1.min(NEW_A_DAY))
    }
}

impl Line {
    /// The positions that it goes through.
    fn route(&self, start: Fingerprint) -> Vec<PositionKey> {
        let step = |print: &mut Fingerprint, &cell: &Cell| {
            *print = print.after(cell);
            Some(print.key())
        };
        self.moves.iter().scan(start, step).collect()
    }
}

/// Those from `node` on, each up to the last move of `side`. A pass or a forbidden move ends one.
fn collect_lines(
    children: &[Vec<(usize, Cell)>],
    node: usize,
    side: Side,
    position: &mut Position,
    lines: &mut Vec<Line>,
) {
    for &(child, cell) in &children[node] {
        let (before, is_own) = (lines.len(), position.turn() == side);
        if before <= MOST_LINES && position.play(&cell).is_ok() {
            collect_lines(children, child, side, position, lines);
            if is_own && lines.len() == before {
                lines.push(Line { moves: position.moves().to_vec(), schedule: None });
            }
            position.take_back();
        }
    }
}
