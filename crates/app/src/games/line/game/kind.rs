//! K in a row as the session and the list of games see it.

use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::Grade;
use gridwise_core::line::opening::{Opening, Stage, Turn};
use gridwise_core::line::record::Annotation;
use gridwise_core::line::{Clocks, End, PASS, Position, Refusal, Side};
use serde::{Deserialize, Serialize};

use super::computer::Brain;
use super::{LineOptions, Place, Role, Who, annotations, tabs};
use crate::games::line::wording;
use crate::games::{Listed, Listing};
use crate::platform::Job;
use crate::platform::text::count;
use crate::session::{Kind, Nature, Standing};
use crate::store::{GameResult, Json, Outcome};
use crate::ui::{Span, Tab};
use crate::{Error, Result};

/// The end of a review. What it comes to depends on the player, and is worked out when it is shown.
#[derive(Serialize, Deserialize)]
pub struct Summary {}

impl Kind for LineOptions {
    type Game = Position;
    type Grade = Grade;
    type Summary = Summary;

    const NAME: &'static str = "line";

    fn start(&self) -> Result<Position> {
        let position = Position::from_setup(&self.setup()?)?;
        Ok(if self.role.is_copy() { position.for_study() } else { position })
    }

    fn nature(&self) -> Nature {
        Nature {
            tab: self.tab().name,
            computers: Side::BOTH.map(|side| self.is_computer(side)),
            has_stand_in: true,
            has_opener: self.even_opening,
            clock: self.clock,
            first: self.first as usize,
            opening: self.opening,
            is_set_up: self.is_set_up(),
            is_study: self.role == Role::Study,
            ..Nature::default()
        }
    }

    fn standing(&self, position: &Position) -> Standing {
        let turn = Turn::of(position, self.opening);
        let block = if position.moves().len() < self.opening.map_or(0, Opening::agreed_stones) {
            Some(Error::new("These stones of the opening are agreed. Go forward to play on."))
        } else {
            turn.stage.and_then(Stage::obstacle).map(Error::new)
        };
        let resignations = Side::BOTH.map(|side| End::resignation(side).result.into());
        let result = position.ending().map(GameResult::from);
        Standing { seat: turn.actor as usize, result, resignations, block }
    }

    fn explain(position: &Position, refusal: Refusal) -> Error {
        wording::refusal(refusal, position.rules().shape())
    }

    fn check_step(&self, position: &Position, &cell: &Cell) -> Result<()> {
        Ok(self.opening.map_or(Ok(()), |opening| opening.check_stone(position, cell))?)
    }

    fn is_foul(&self, refusal: &Refusal) -> bool {
        self.tournament && matches!(refusal, Refusal::Forbidden(..))
    }

    fn ask(&self, position: &Position, opens: bool, clocks: Option<Clocks>) -> Job<Vec<Cell>> {
        let asked = self.place(position, clocks);
        Job::start(if opens { Place { brain: Brain::EvenOpening, ..asked } } else { asked })
    }

    fn merge_annotations(all: [Option<&Json>; 3]) -> Result<Option<Json>> {
        let [base, ours, theirs] = all.map(annotations::parse);
        annotations::to_json(&Annotation::merged(&base?, &ours?, &theirs?))
    }

    fn mark_as_copy(&mut self) {
        (self.clock, self.opening, self.tournament, self.unit) = (None, None, false, None);
        self.role = match self.role {
            Role::Own => Role::Copy,
            Role::Friend => Role::Spectator,
            copy => copy,
        };
    }

    fn read_move(text: &str) -> Option<Cell> {
        text.parse().ok().or_else(|| (text == PASS.to_string()).then_some(PASS))
    }
}

impl LineOptions {
    /// The question for whoever has to act. For a person the computer stands in, as strong as their opponent.
    pub fn place(&self, position: &Position, clocks: Option<Clocks>) -> Place {
        let turn = Turn::of(position, self.opening);
        let has_no_command = self.opening.is_some_and(|it| it.rule().engine_command.is_none());
        let brain = match &self.seat(turn.actor).who {
            // The protocol has no way to ask for its part.
            Who::Engine(_) if turn.stage.is_some() && has_no_command => {
                Brain::Own(Strength::STRONGEST)
            }
            Who::Engine(program) => Brain::Outside(program.clone()),
            who => Brain::Own(
                who.strength().or(self.opponent.who.strength()).unwrap_or(Strength::STRONGEST),
            ),
        };
        let (thinking, opening) = (self.thinking, self.opening);
        Place { brain, thinking, position: position.clone(), opening, clocks }
    }
}

impl Listed for LineOptions {
    fn tab(&self) -> Tab {
        if self.role == Role::Study { tabs::STUDY } else { tabs::of(self.board) }
    }

    fn title(&self) -> String {
        wording::game_title(self.board, self.rule)
    }

    fn players(&self) -> String {
        if self.role == Role::Study && self.record_names() == [None, None] {
            return tabs::STUDY.title.into();
        }
        format!("{} v {}", self.short_name_of(self.side), self.short_name_of(!self.side))
    }

    fn verdict(&self, outcome: &Outcome) -> Span {
        self.headline(outcome.result)
    }

    /// Most games in other programs' files end by resignation, which the moves do not show.
    fn progress(&self, moves: usize) -> String {
        count(moves, "move") + if self.role.is_copy() { "" } else { " so far" }
    }

    fn listing(&self) -> Listing {
        let (rule, opponent) = (Some(self.rule.to_string()), Some(self.opponent.who.to_string()));
        Listing { game: self.board.to_string(), rule, opponent }
    }
}
