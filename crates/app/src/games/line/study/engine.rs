//! The searches that run for as long as the position stays on the board: the engine's best lines, ever deeper, and
//! "Prove it", until the solver knows or is cancelled.

use std::time::Duration;

use gridwise_core::line::Position;
use gridwise_core::line::ai::solver::{Solution, solve_reporting};
use gridwise_core::line::ai::{Analysis, Engine, Estimate, Line, Query};
use gridwise_core::line::coach::Calibration;
use gridwise_core::{Budget, Cell, Stop};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::commands::Command;
use crate::games::line::coach::Search;
use crate::games::line::wording;
use crate::platform::{Task, cores, memory, since, uptime};
use crate::ui::{Button, Column, List, Look, Row, Span, Tone, Widget};
use crate::{Result, refuse};

const ENGINE_MEMORY: usize = 256 << 20;
const PROOF_MEMORY: usize = 512 << 20;
const MOVES_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct EngineSettings {
    pub lines: usize,
    pub on_all_cores: bool,
}

/// The last depth that was completed, and what all depths have cost.
#[derive(Serialize, Deserialize)]
pub struct Lines {
    analysis: Analysis,
    nodes: u64,
    time: Duration,
}

impl Default for EngineSettings {
    fn default() -> Self {
        Self { lines: 3, on_all_cores: false }
    }
}

impl EngineSettings {
    pub const MOST_LINES: usize = 8;

    pub fn new(lines: usize, on_all_cores: bool) -> Result<Self> {
        if !(1..=Self::MOST_LINES).contains(&lines) {
            refuse!("The engine shows from 1 to {} lines.", Self::MOST_LINES);
        }
        Ok(Self { lines, on_all_cores })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Deepen(pub Position, pub(super) EngineSettings);

impl Task for Deepen {
    type Answer = Lines;

    /// The engine remembers, so each pass costs little more than its last depth.
    fn run(self, stop: Stop, answer: &dyn Fn(Lines)) -> Result<()> {
        let Self(position, settings) = &self;
        let threads = if settings.on_all_cores { cores() } else { 1 };
        let budget = Budget { threads, memory: memory(ENGINE_MEMORY), stop, ..Budget::default() };
        let (mut engine, mut nodes, started) = (Engine::default(), 0, uptime());
        for depth in 1.. {
            let query =
                Query { alternatives: settings.lines - 1, depth: Some(depth), ..Query::default() };
            let analysis = engine.analyse(position, &query, &budget);
            let is_last = analysis.depth < depth;
            nodes += analysis.nodes;
            answer(Lines { analysis, nodes, time: since(started) });
            if is_last {
                break;
            }
        }
        Ok(())
    }
}

impl Search<Lines> {
    pub fn lines(&self) -> &[Line] {
        self.latest.as_ref().map_or(&[], |lines| &lines.analysis.lines)
    }

    pub fn line_from(&self, first: Cell) -> Option<&[Cell]> {
        self.lines().iter().map(|line| &line.moves[..]).find(|moves| moves[0] == first)
    }

    pub fn card(&self, look: Look) -> Widget {
        let side = wording::side(self.position.turn(), look);
        let title = Tone::Coach.span(format_args!("Engine: {side}'s chances"));
        let Some(Lines { analysis, nodes, time }) = &self.latest else {
            return Widget::Card { title, body: vec![Tone::Muted.paragraph("Looking...")] };
        };
        let row = |line: &Line| {
            let moves = line.moves.iter().take(MOVES_LISTED).join(" ");
            Row::new([evaluation(line.estimate, &self.position), Tone::Plain.span(moves)])
                .with(Command::ShowLine(line.moves[0]))
        };
        let list = List::new([Column::figure(""), Column::text("")], self.lines().iter().map(row));
        let speed = (*nodes as f64 / time.as_secs_f64().max(1e-3)) as u64;
        let pace = if self.is_running() { format!("{}/s", rounded(speed)) } else { "done".into() };
        let effort = format!("Depth {} · {} nodes · {pace}", analysis.depth, rounded(*nodes));
        Widget::Card { title, body: vec![Widget::List(list), Tone::Muted.paragraph(effort)] }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Prove(pub Position);

impl Task for Prove {
    type Answer = Solution;

    fn run(self, stop: Stop, answer: &dyn Fn(Solution)) -> Result<()> {
        let budget = Budget { memory: memory(PROOF_MEMORY), stop, ..Budget::default() };
        answer(solve_reporting(&self.0, &budget, |so_far| answer(*so_far)));
        Ok(())
    }
}

impl Search<Solution> {
    pub fn card(&self, look: Look) -> Widget {
        let mut body = Vec::new();
        if let Some(solution) = &self.latest {
            if solution.ending.is_some() || solution.cannot_lose.is_some() {
                body.push(Tone::Plain.paragraph(wording::solution(solution, &self.position, look)));
            }
            let nodes = rounded(solution.nodes);
            body.push(Tone::Muted.paragraph(format_args!("{nodes} positions searched")));
        }
        if self.is_running() {
            body.push(Widget::Buttons(vec![Button::new("Cancel", Command::Prove)]));
        }
        let title =
            if self.is_running() { Tone::Coach.span("Proving") } else { Tone::Good.span("Proven") };
        Widget::Card { title, body }
    }
}

/// Even a win is only the engine's opinion, so it never wears the colours of a proof.
fn evaluation(estimate: Option<Estimate>, position: &Position) -> Span {
    Tone::Strong.span(match estimate {
        None => "?".into(),
        Some(Estimate::Win { plies }) => format!("win in {}?", plies.div_ceil(2)),
        Some(Estimate::Loss { plies }) => format!("loss in {}?", plies / 2),
        Some(Estimate::Open { log_odds }) => {
            let log_odds =
                Calibration::of(position.rules().rule()).apply(log_odds, position.turn());
            let chance = Estimate::Open { log_odds }.winning_chance();
            format!("{}%", wording::coach::percent(chance))
        }
    })
}

/// "950", "12k", "3.4M".
fn rounded(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        1_000..1_000_000 => format!("{}k", number / 1_000),
        _ => format!("{:.1}M", number as f64 / 1e6),
    }
}
