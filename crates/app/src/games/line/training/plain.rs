//! Training on the small boards, in words that a child of seven knows.

use gridwise_core::line::Position;
use gridwise_core::line::puzzle::{Aim, Goal, Refutation, Theme};
use gridwise_core::{Cell, Game};

use crate::games::line::wording::{side, the_place};
use crate::ui::Look;

pub const NOT_FINISHED: &str = "That does not finish a line. You can win right now. Try again.";

pub fn idea(theme: Theme) -> &'static str {
    match theme {
        Theme::Win => "Look for your longest line that has room to grow. Add to it.",
        Theme::Block => "The other side has a line that is nearly done. Get in its way.",
        Theme::Fork | Theme::FourThree => "Find one square that helps two of your lines.",
        Theme::Fours | Theme::Threats | Theme::Trap => {
            "Make the other side block you each time, until you have two ways to win."
        }
        Theme::Defence | Theme::Forbidden => {
            "Where would the other side love to play next? Spoil that plan."
        }
    }
}

/// Words the exercise that begins at `start`.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub start: &'a Position,
    pub look: Look,
}

impl Voice<'_> {
    pub fn goal(self, goal: Goal) -> String {
        let (you, other) = (side(self.start.turn(), self.look), self.other());
        match (goal.aim, goal.within) {
            (Aim::Win, Some(1)) => format!("You are {you}: win now"),
            (Aim::Win, Some(moves)) => format!("You are {you}: win in {moves}"),
            (Aim::Win, None) => format!("You are {you}: win"),
            (Aim::Hold, _) => format!("You are {you}: stop {other}"),
        }
    }

    pub fn task(self, goal: Goal) -> String {
        let other = self.other();
        match (goal.aim, goal.within) {
            (Aim::Win, Some(1)) => "Find the move that wins.".into(),
            (Aim::Win, Some(moves)) => {
                format!("Win in {moves} moves. {other} will try to stop you.")
            }
            (Aim::Win, None) => format!("Find a way to win. {other} will try to stop you."),
            (Aim::Hold, Some(1)) => format!("Stop {other} from winning on the next move."),
            (Aim::Hold, Some(moves)) => format!("Stop {other} from winning in {moves} moves."),
            (Aim::Hold, None) => format!("Find a move that stops {other} from winning."),
        }
    }

    /// Of the move to `cell` in `position`, where `goal` was left to reach.
    pub fn refuted(
        self,
        position: &Position,
        goal: Goal,
        cell: Cell,
        refutation: &Refutation,
    ) -> String {
        let other = self.other();
        let Some(&reply) = refutation.line().first() else {
            return match refutation {
                Refutation::Draws => "That ends the game in a tie.".into(),
                _ => format!("Now {other} can win."),
            };
        };
        let (at, ways) = (self.at(reply), ways_to_win(position, &[cell, reply]));
        match refutation {
            Refutation::Loses(_) if position.would_win(reply, !position.turn()) => {
                format!("Now {other} plays at {at} and wins.")
            }
            Refutation::Loses(_) if ways > 1 => {
                format!(
                    "Now {other} plays at {at} and has two ways to win. You can block only one."
                )
            }
            Refutation::Loses(_) => {
                format!(
                    "Now {other} plays at {at}, and you cannot stop {other}. The board shows how."
                )
            }
            _ if goal.within == Some(1) => NOT_FINISHED.into(),
            Refutation::Parried(_) => format!("{other} plays at {at}, and you cannot win in time."),
            _ => format!("{other} plays at {at}, and the coach sees no sure win for you."),
        }
    }

    /// How `line` reaches the goal.
    pub fn why(self, goal: Goal, line: &[Cell]) -> String {
        let (other, k) = (self.other(), self.start.rules().shape().k());
        let Some(&first) = line.first() else { return String::new() };
        let at = self.at(first);
        match (goal.aim, goal.within) {
            (Aim::Hold, Some(1)) => format!("{other} needed {at} to win. Now it is yours."),
            (Aim::Hold, Some(moves)) => format!("Now {other} has no sure win in {moves} moves."),
            (Aim::Hold, None) => format!("Now the coach sees no sure win for {other}."),
            _ if self.start.would_win(first, self.start.turn()) => {
                format!("That makes {k} in a row. You win!")
            }
            _ if ways_to_win(self.start, &[first]) > 1 => {
                format!("Playing at {at} gives you two ways to win. {other} can block only one.")
            }
            _ => format!("After you play at {at}, {other} cannot stop you. The board shows how."),
        }
    }

    fn other(self) -> &'static str {
        side(!self.start.turn(), self.look)
    }

    fn at(self, cell: Cell) -> String {
        the_place(cell, self.start.rules().shape())
    }
}

/// On how many cells the side that makes the last of `moves` could then win.
fn ways_to_win(position: &Position, moves: &[Cell]) -> usize {
    let mut after = position.clone();
    if moves.iter().any(|cell| after.play(cell).is_err()) {
        return 0;
    }
    after.empty_cells().filter(|&cell| after.would_win(cell, !after.turn())).count()
}
