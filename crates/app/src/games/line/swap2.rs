//! Opening with Swap2 at this keyboard. The stones are the session's moves; the choices are kept in the options,
//! where a swap changes the player's side.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::line::swap2::{Choice, Stage, Swap2};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Cell, Stop};
use gridwise_net::api::{Denial, swap2};

use super::{LineGame, Options};
use crate::games::{Listed, Scene};
use crate::platform::{Job, Workload};
use crate::session::Player;
use crate::ui::Key::Char;
use crate::ui::{Action, Binding, Board, Button, Tone, Widget, bind};
use crate::{Error, Result, refuse};

/// A player that can also choose a colour.
pub(super) trait Negotiator: Player<Position> {
    fn answer(&self, position: &Position, stage: Stage, stop: Stop) -> Result<Answer>;
}

pub(super) struct Answer {
    pub choice: Choice,
    /// Those that the choice calls for, if the player has already thought of them.
    pub stones: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Choose(Choice),
    /// After a player has failed to choose.
    AskAgain,
}

/// The choice that a player has been asked for.
pub(super) struct Question {
    stones: Vec<Cell>,
    player: Arc<dyn Negotiator>,
    answer: Job<Answer>,
}

impl Drop for Question {
    fn drop(&mut self) {
        self.answer.cancel();
        self.player.dismiss();
    }
}

impl Options {
    /// None unless the colours have yet to be settled.
    pub(super) fn stage(&self, position: &Position) -> Option<Stage> {
        self.swap2?.stage(position.moves().len())
    }

    pub(super) fn check_opening(&self, position: &Position) -> Result<()> {
        if position.moves().len() < self.swap2.map_or(0, Swap2::fixed_stones) {
            refuse!("These stones of the opening are agreed. Go forward to play on.");
        } else if self.stage(position).is_some_and(Stage::is_choice) {
            refuse!("{}", Denial::MustChoose);
        }
        Ok(())
    }

    /// As they were before the first choice.
    pub(super) fn before_swap2(self) -> Self {
        let side = if self.swap2.is_some_and(Swap2::is_swapped) { !self.side } else { self.side };
        Self { side, swap2: self.swap2.map(|_| Swap2::default()), ..self }
    }
}

impl LineGame {
    /// None after a result, which a swap would hand to the other player.
    pub(super) fn stage(&self) -> Option<Stage> {
        self.options().stage(self.session.game()).filter(|_| self.session.outcome().is_none())
    }

    /// The stage, if a person here has to choose at it: for themselves, or for a player that has failed to.
    pub(super) fn own_choice(&self) -> Option<Stage> {
        self.stage().filter(|stage| stage.is_choice() && self.acts_here())
    }

    pub(super) fn obey_swap2(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Choose(choice) if self.own_choice().is_some() => {
                if self.session.is_players_turn() {
                    self.session.note_assistance();
                }
                self.settle(Answer { choice, stones: Vec::new() })
            }
            Command::Choose(_) => refuse!("{}", Denial::NoSuchChoice),
            Command::AskAgain => {
                self.question = None;
                Ok(())
            }
        }
    }

    /// Asks a player whose choice is due, and takes in the answer. True if one came.
    pub(super) fn negotiate(&mut self, patience: Duration) -> Result<bool> {
        let (stage, position) = (self.stage().filter(|it| it.is_choice()), self.session.game());
        self.question.take_if(|asked| stage.is_none() || asked.stones != position.moves());
        if self.question.is_none()
            && let Some(stage) = stage
            && let Some(player) = self.options().player_of(stage.actor())
        {
            let (asked, position) = (Arc::clone(&player), position.clone());
            let stones = position.moves().to_vec();
            let answer = Job::start(move |stop| asked.answer(&position, stage, stop));
            self.question = Some(Question { stones, player, answer });
        }
        match self.question.as_mut().and_then(|question| question.answer.finish(patience)) {
            Some(answer) => self.settle(answer?).map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) fn negotiation(&self) -> Workload {
        Workload::awaited_if(self.question.as_ref().is_some_and(|it| it.answer.is_running()))
    }

    fn settle(&mut self, Answer { choice, stones }: Answer) -> Result<()> {
        let (mut options, placed) = (self.options().clone(), self.session.game().moves().len());
        let after = options.swap2.and_then(|swap2| swap2.after(choice, placed));
        let after = after.ok_or_else(|| Error::new(Denial::NoSuchChoice))?;
        options.swap2 = Some(after);
        if after.is_swapped() {
            options.side = !options.side;
        }
        self.question = None;
        let seats = options.seats();
        self.session.change_players(options, seats);
        self.session.go_on_with(stones)
    }

    pub(super) fn swap2_bindings(&self) -> Vec<Binding> {
        let mut own = bindings(self.own_choice());
        if self.has_failed_to_choose() {
            own.push(bind(&[Char('c')], &["go"], Action::command(Command::AskAgain), "ask again"));
        }
        own
    }

    fn acts_here(&self) -> bool {
        !self.session.is_players_turn() || self.has_failed_to_choose()
    }

    fn has_failed_to_choose(&self) -> bool {
        self.question.is_some() && self.negotiation() == Workload::Idle
    }

    pub(super) fn show_swap2(&self, scene: &mut Scene) {
        let (options, stones) = (self.options(), self.session.game().moves().len());
        let Some(swap2) = options.swap2.filter(|_| self.session.outcome().is_none()) else {
            return;
        };
        let Some(stage) = self.stage() else {
            if (swap2.stones()..swap2.stones() + 2).contains(&stones) {
                let names = Side::BOTH.map(|side| options.short_name_of(side));
                scene.panel.coach.insert(0, Tone::Plain.paragraph(swap2::settled(names)));
            }
            return;
        };
        let name = options.short_name_of(stage.actor());
        scene.panel.detail = format!("{} · {}", options.title(), swap2::progress(stage, stones));
        show(scene, stage, (!self.acts_here()).then_some(&name));
        if self.negotiation() == Workload::Awaited {
            scene.panel.status = Tone::Strong.span(format_args!("{name} is choosing"));
        } else if self.has_failed_to_choose() {
            scene.panel.status = Tone::Strong.span(format_args!("Choose for {name}"));
        }
        if stage.is_choice() {
            let again = Button::new("Ask again", Action::command(Command::AskAgain));
            scene.panel.offer = Vec::from_iter(self.has_failed_to_choose().then_some(again));
            scene.suggested.insert(0, Action::command(Command::AskAgain));
        }
    }
}

/// Explains the stage. `other` is the player who has to act, unless that is a person here.
pub(super) fn show(scene: &mut Scene, stage: Stage, other: Option<&str>) {
    let explanation = swap2::explain(stage, other);
    let mut body = vec![Tone::Plain.paragraph(explanation.task)];
    for choice in &explanation.choices {
        body.push(Tone::Muted.paragraph(format_args!("{}: {}", choice.label, choice.meaning)));
    }
    if other.is_none() && stage.is_choice() {
        let choices = stage.choices().iter().copied();
        let button = |choice| Button::new(swap2::label(choice), choose(choice));
        body.push(Widget::Buttons(choices.clone().map(button).collect()));
        scene.suggested.splice(..0, choices.map(choose));
    }
    if stage.is_choice()
        && let Board::Pieces(board) = &mut scene.board
    {
        (board.to_place, scene.move_keys) = (None, None);
    }
    scene.panel.coach.insert(0, Widget::Card { title: Tone::Coach.span("Swap2"), body });
}

/// For a person here who has to choose at `stage`.
pub(super) fn bindings(stage: Option<Stage>) -> Vec<Binding> {
    let binding = |&choice| match choice {
        Choice::Black => bind(&[Char('1')], &["black"], choose(choice), "Black"),
        Choice::White => bind(&[Char('2')], &["white"], choose(choice), "White"),
        Choice::TwoMore => bind(&[Char('3')], &["two"], choose(choice), "two more"),
    };
    stage.into_iter().flat_map(Stage::choices).map(binding).collect()
}

/// In play line by line, which has no buttons.
pub(super) fn what_to_type(stage: Stage) -> &'static str {
    if stage == Stage::FirstChoice { "Type black, white or two." } else { "Type black or white." }
}

fn choose(choice: Choice) -> Action {
    Action::command(Command::Choose(choice))
}
