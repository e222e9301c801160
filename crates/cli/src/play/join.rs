//! Playing line by line against someone who takes their time, and may speak out of turn.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use gridwise_app::games::line::friend::JoinArgs;
use gridwise_app::ui::{Moves, Span, Widget};
use gridwise_app::{Action, App, Result};
use gridwise_native::signals;

use super::command::{self, Command};
use super::{Console, Reply};
use crate::input::{Line, Lines};
use crate::output::Output;

const TICK: Duration = Duration::from_millis(20);
/// How long a command from a pipe, or the end of its input, waits for the opponent.
const GRACE: Duration = Duration::from_secs(2);

pub fn join(args: &JoinArgs, output: &mut Output) -> Result<()> {
    let app = App::new(gridwise_native::store(), args.start()?)?;
    let mut console = Console::new(app, output, io::stdin().is_terminal());
    let (lines, mut reply) = (Lines::of_standard_input()?, Ok(Reply::Board));
    while !console.app.has_quit() && !console.output.is_closed() {
        let Some(line) = console.answer_and_read(reply, &lines)?? else { return Ok(()) };
        reply = line.and_then(|line| console.handle(&line));
    }
    console.report(reply)
}

impl Console<'_> {
    /// A person sees the board whenever something happens. A script gets one object for each line, as from `play`:
    /// after the opponent's reply.
    fn answer_and_read(&mut self, reply: Result<Reply>, lines: &Lines) -> Result<Line> {
        let (mut unsaid, mut shown) = (Some(reply), self.news());
        let mut next: Option<(Line, Instant)> = None;
        loop {
            if signals::received().is_some() {
                return Ok(Ok(None));
            }
            let is_due = next.as_ref().is_some_and(|(line, came)| self.is_due(line, *came));
            let holds_back = self.output.is_json && self.is_waiting() && !is_due;
            if let Some(reply) = unsaid.take_if(|it| !holds_back || !matches!(it, Ok(Reply::Board)))
            {
                self.report_and_prompt(reply)?;
            }
            match next.take_if(|_| is_due) {
                Some((line, _)) => return Ok(line),
                None if next.is_some() => std::thread::sleep(TICK),
                None => next = lines.within(TICK).map(|line| (line, Instant::now())),
            }
            if self.app.poll() && !self.output.is_json && self.news() != shown {
                (unsaid, shown) = (Some(Ok(Reply::Board)), self.news());
            }
        }
    }

    fn report_and_prompt(&mut self, reply: Result<Reply>) -> Result<()> {
        self.report(reply)?;
        self.tell(if self.has_prompt { "> " } else { "" });
        Ok(())
    }

    /// Moves from a pipe wait for their turn.
    fn is_due(&self, line: &Line, came: Instant) -> bool {
        let is_patient = match line {
            Ok(Some(Ok(line))) => matches!(
                command::parse(line, &self.app),
                Ok(Command::Nothing | Command::Act(Action::Input(_)))
            ),
            _ => false,
        };
        self.has_prompt || !self.is_waiting() || (!is_patient && came.elapsed() > GRACE)
    }

    fn is_waiting(&self) -> bool {
        self.app.report().state["waiting"] == true
    }

    /// What is worth a new board when it changes. The clocks are not.
    fn news(&self) -> (Span, Vec<Widget>, Option<Moves>) {
        let panel = self.app.view().panel;
        (panel.status, panel.coach, panel.moves)
    }
}
