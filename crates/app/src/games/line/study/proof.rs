//! "Prove it": the solver on the position, until it knows or is cancelled.

use gridwise_core::line::Position;
use gridwise_core::line::ai::solver::{Solution, solve_reporting};
use gridwise_core::{Budget, Stop};
use serde::{Deserialize, Serialize};

use super::commands::Command;
use super::engine::rounded;
use crate::Result;
use crate::games::line::coach::Search;
use crate::games::line::wording;
use crate::platform::Task;
use crate::ui::{Button, Look, Tone, Widget};

const MEMORY: usize = 512 << 20;

#[derive(Serialize, Deserialize)]
pub struct Prove(pub Position);

impl Task for Prove {
    type Answer = Solution;

    fn run(self, stop: Stop, answer: &dyn Fn(Solution)) -> Result<()> {
        let budget = Budget { memory: MEMORY, stop, ..Budget::default() };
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
