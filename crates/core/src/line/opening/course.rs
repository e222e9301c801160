//! One game's way through the stages of its rule.

use serde::{Deserialize, Serialize};

use super::stored::Stored;
use super::{Choice, Misstep, Offers, OpeningRule, Stage, Task};
use crate::Cell;
use crate::line::{Fingerprint, Position, Side};

/// What has been chosen so far in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Opening {
    pub(super) rule: &'static OpeningRule,
    /// The stages that follow the last choice.
    pub(super) ahead: &'static [Stage],
    /// How many stones were on the board at that choice.
    pub(super) agreed: usize,
    /// Bit `n` is set if the players changed sides with `n` stones on the board.
    pub(super) swaps: u32,
    pub(super) declared: Option<u8>,
    pub(super) offers: Offers,
}

impl Opening {
    /// Before the first stone.
    pub fn new(rule: &'static OpeningRule) -> Self {
        let (&least, &most) = (rule.fifths.start(), rule.fifths.end());
        let declared = (least == most && most > 1).then_some(most);
        Self { rule, ahead: rule.stages, agreed: 0, swaps: 0, declared, offers: Offers::default() }
    }

    /// The rule that it follows.
    pub fn rule(self) -> &'static OpeningRule {
        self.rule
    }

    /// The stage with so many stones on the board; none once the opening is over, and before the last choice.
    pub fn stage(self, stones: usize) -> Option<Stage> {
        self.stages_from(stones).first().copied()
    }

    /// That stage, and those that follow it in its table.
    pub fn stages_from(self, stones: usize) -> &'static [Stage] {
        let place = self.ahead.iter().position(|stage| stage.is_choice() || stones < stage.stones);
        place.filter(|_| stones >= self.agreed).map_or(&[], |place| &self.ahead[place..])
    }

    /// How many stones a choice has rested on, so that they can no longer change.
    pub fn agreed_stones(self) -> usize {
        self.agreed
    }

    /// How many fifth moves are to be offered, once that is known.
    pub fn declared(self) -> Option<u8> {
        self.declared
    }

    /// Those that have been offered so far.
    pub fn offers(self) -> Offers {
        self.offers
    }

    /// How many stones the opening has; none while a choice is still to come.
    pub fn length(self) -> Option<usize> {
        let is_settled = !self.ahead.iter().any(|stage| stage.is_choice());
        is_settled.then(|| self.ahead.last().map_or(self.agreed, |stage| stage.stones))
    }

    /// Whether the opening is over, and a player has yet to move after it.
    pub fn has_just_ended(self, stones: usize) -> bool {
        self.length().is_some_and(|length| (length..length + 2).contains(&stones))
    }

    /// Whether the player who began now holds O.
    pub fn is_swapped(self) -> bool {
        self.swaps.count_ones() % 2 == 1
    }

    /// For each chance to swap so far: how many stones were on the board, and whether it was taken.
    pub fn swaps(self) -> impl Iterator<Item = (usize, bool)> {
        let is_past = move |it: &&Stage| it.stones <= self.agreed && !self.ahead.contains(it);
        let chances = self.rule.stages.iter().filter(|stage| stage.may_swap()).filter(is_past);
        chances.map(move |stage| (stage.stones, self.swaps >> stage.stones & 1 == 1))
    }

    /// The side now held by the player who places stone number `step`, counted from 0.
    pub fn placer(self, step: usize) -> Side {
        let stages = if step < self.agreed { self.rule.stages } else { self.ahead };
        match stages.iter().find(|stage| step < stage.stones) {
            Some(stage) if (self.swaps >> (step + 1)).count_ones() % 2 == 1 => !stage.actor,
            Some(stage) => stage.actor,
            None => Side::BOTH[step % 2],
        }
    }

    /// Those that are open with so many stones on the board, but for the offers.
    pub fn choices(self, stones: usize) -> Vec<Choice> {
        match self.stage(stones).map(|stage| stage.task) {
            Some(Task::Choose(choices)) => choices.to_vec(),
            Some(Task::Declare) => self.rule.fifths.clone().map(Choice::Declare).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the next stone may go on `cell`, as far as the opening is concerned.
    pub fn check_stone(self, position: &Position, cell: Cell) -> Result<(), Misstep> {
        let (stones, shape) = (position.moves().len(), position.rules().shape());
        let centre = Cell::new(shape.width() / 2, shape.height() / 2);
        let Some(stage) = self.stage(stones) else { return Ok(()) };
        match (stage.task, self.rule.squares.get(stones)) {
            (Task::Place, Some(1)) if cell != centre => Err(Misstep::OffCentre(centre)),
            (Task::Place, Some(&width)) if cell.distance(centre) > width / 2 => {
                Err(Misstep::Outside { cell, number: stones + 1, width })
            }
            (Task::Keep, _) if !self.offers.contains(&cell) => Err(Misstep::NotOffered(cell)),
            _ => stage.obstacle().map_or(Ok(()), Err),
        }
    }

    /// The empty points on which the next stone may go.
    pub fn points(self, position: &Position) -> Vec<Cell> {
        position.empty_cells().filter(|&cell| self.check_stone(position, cell).is_ok()).collect()
    }

    /// While an offer is being made: the points that cannot join it, being symmetrical to one that is in it.
    pub fn twins(self, position: &Position) -> Vec<Cell> {
        if self.stage(position.moves().len()).is_none_or(|stage| stage.task != Task::Offer) {
            return Vec::new();
        }
        let print = Fingerprint::of(position);
        let alike = self.offers.iter().flat_map(|&cell| print.alike(cell));
        alike.filter(|cell| !self.offers.contains(cell)).collect()
    }

    /// After `choice`, made in `position`.
    pub fn after(self, choice: Choice, position: &Position) -> Result<Self, Misstep> {
        let stones = position.moves().len();
        let [stage, ahead @ ..] = self.stages_from(stones) else { return Err(Misstep::NotOpen) };
        let next = Self { ahead, agreed: stage.stones, ..self };
        let swapped = |is_swap: bool| self.swaps | u32::from(is_swap) << stage.stones;
        let (&least, &most) = (self.rule.fifths.start(), self.rule.fifths.end());
        match (stage.task, choice) {
            (Task::Choose(_), Choice::Offer(_)) => {
                self.after(Choice::Ten, position)?.after(choice, position)
            }
            (Task::Choose(open), _) if !open.contains(&choice) => Err(Misstep::NotOpen),
            (Task::Choose(_), Choice::Ten) => {
                Ok(Self { ahead: self.rule.branch, declared: Some(most), ..next })
            }
            (Task::Choose(_), _) => Ok(match choice.side() {
                Some(side) => Self { ahead: &[], swaps: swapped(side != stage.actor), ..next },
                None => Self { swaps: swapped(choice == Choice::Swap), ..next },
            }),
            (Task::Declare, Choice::Declare(count)) if self.rule.fifths.contains(&count) => {
                Ok(Self { declared: Some(count), ..next })
            }
            (Task::Declare, Choice::Declare(_)) => Err(Misstep::BadNumber { least, most }),
            (Task::Offer, Choice::Ten) => Err(Misstep::NoCells),
            (Task::Offer, Choice::Offer(offers)) => next.with_offers(offers, position),
            (Task::Offer, Choice::Mark(cell)) => {
                let mut cells =
                    Vec::from_iter(self.offers.iter().copied().filter(|&it| it != cell));
                cells.extend((cells.len() == self.offers.len()).then_some(cell));
                let offers = Offers::try_from(cells)?;
                match next.with_offers(offers, position) {
                    Err(Misstep::Miscounted { wanted, given }) if given < wanted => {
                        Ok(Self { ahead: self.stages_from(stones), offers, ..next })
                    }
                    whole => whole,
                }
            }
            _ => Err(Misstep::NotOpen),
        }
    }

    fn with_offers(self, offers: Offers, position: &Position) -> Result<Self, Misstep> {
        let print = Fingerprint::of(position);
        for (place, &cell) in offers.iter().enumerate() {
            position.with_move(cell)?;
            match offers[..place].iter().find(|earlier| print.alike(cell).contains(earlier)) {
                Some(&earlier) if earlier == cell => return Err(Misstep::Twice(cell)),
                Some(&earlier) => return Err(Misstep::Symmetrical(earlier, cell)),
                None => {}
            }
        }
        match (usize::from(self.declared.unwrap_or(1)), offers.len()) {
            (wanted, given) if wanted == given => Ok(Self { offers, ..self }),
            (wanted, given) => Err(Misstep::Miscounted { wanted, given }),
        }
    }
}
