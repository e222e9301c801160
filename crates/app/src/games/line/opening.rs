//! An opening rule at this keyboard. The stones are the session's moves; the choices are kept in the options,
//! where a swap changes the player's side.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::line::opening::{Choice, Opening, Stage, Turn};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Cell, Stop};
use gridwise_net::api::{Denial, opening as words};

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
    pub(super) fn check_opening(&self, position: &Position) -> Result<()> {
        if position.moves().len() < self.opening.map_or(0, Opening::agreed_stones) {
            refuse!("These stones of the opening are agreed. Go forward to play on.");
        } else if Turn::of(position, self.opening).choice().is_some() {
            refuse!("{}", Denial::MustChoose);
        }
        Ok(())
    }

    /// As they were before the first choice.
    pub(super) fn before_opening(self) -> Self {
        match self.opening {
            Some(opening) => self.with_opening(Opening::new(opening.rule())),
            None => self,
        }
    }

    fn with_opening(self, opening: Opening) -> Self {
        let is_swap = opening.is_swapped() != self.opening.is_some_and(Opening::is_swapped);
        Self { side: if is_swap { !self.side } else { self.side }, opening: Some(opening), ..self }
    }
}

impl LineGame {
    /// None after a result, which a swap would hand to the other player.
    pub(super) fn stage(&self) -> Option<Stage> {
        if self.session.outcome().is_some() {
            return None;
        }
        Turn::of(self.session.game(), self.options().opening).stage
    }

    /// The stage, if a person here has to choose at it: for themselves, or for a player that has failed to.
    pub(super) fn own_choice(&self) -> Option<Stage> {
        self.stage().filter(|stage| stage.is_choice() && self.acts_here())
    }

    pub(super) fn handle_opening(&mut self, command: Command) -> Result<()> {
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
            && let Some(player) = self.options().player_of(stage.actor)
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
        let placed = self.session.game().moves().len();
        let after = self.options().opening.and_then(|opening| opening.after(choice, placed));
        let after = after.ok_or_else(|| Error::new(Denial::NoSuchChoice))?;
        let options = self.options().clone().with_opening(after);
        self.question = None;
        let seats = options.seats();
        self.session.change_players(options, seats);
        self.session.go_on_with(stones)
    }

    pub(super) fn opening_bindings(&self) -> Vec<Binding> {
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

    pub(super) fn show_opening(&self, scene: &mut Scene) {
        let (options, stones) = (self.options(), self.session.game().moves().len());
        let Some(stage) = self.stage() else {
            let is_news = options.opening.is_some_and(|opening| opening.has_just_ended(stones));
            if is_news && self.session.outcome().is_none() {
                let names = Side::BOTH.map(|side| options.short_name_of(side));
                scene.panel.coach.insert(0, Tone::Plain.paragraph(words::settled(names)));
            }
            return;
        };
        let name = options.short_name_of(stage.actor);
        scene.panel.detail = words::progress(&options.title(), stage, stones);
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
    let explanation = words::explain(stage, other);
    let mut body = vec![Tone::Plain.paragraph(explanation.task)];
    for choice in &explanation.choices {
        body.push(Tone::Muted.paragraph(format_args!("{}: {}", choice.label, choice.meaning)));
    }
    if other.is_none() && stage.is_choice() {
        let choices = stage.choices.iter().copied();
        let button = |choice| Button::new(words::label(choice), choose(choice));
        body.push(Widget::Buttons(choices.clone().map(button).collect()));
        scene.suggested.splice(..0, choices.map(choose));
    }
    if stage.is_choice()
        && let Board::Pieces(board) = &mut scene.board
    {
        (board.to_place, scene.move_keys) = (None, None);
    }
    let title = Tone::Coach.span(stage.rule().map_or("Opening", |rule| rule.title));
    scene.panel.coach.insert(0, Widget::Card { title, body });
}

/// For a person here who has to choose at `stage`.
pub(super) fn bindings(stage: Option<Stage>) -> Vec<Binding> {
    let binding = |&choice| match choice {
        Choice::Black => bind(&[Char('1')], &["black"], choose(choice), "Black"),
        Choice::White => bind(&[Char('2')], &["white"], choose(choice), "White"),
        Choice::TwoMore => bind(&[Char('3')], &["two"], choose(choice), "two more"),
    };
    stage.into_iter().flat_map(|stage| stage.choices).map(binding).collect()
}

/// In play line by line, which has no buttons.
pub(super) fn what_to_type(stage: Stage) -> &'static str {
    if stage.choices.contains(&Choice::TwoMore) {
        "Type black, white or two."
    } else {
        "Type black or white."
    }
}

fn choose(choice: Choice) -> Action {
    Action::command(Command::Choose(choice))
}
