//! A player's place on the ladder, worked out from their results.

use std::cmp::Ordering;

use super::Strength;

/// In tenths of a strength: just below Medium.
const START: i32 = 30;
/// What a win or a loss in an even game is worth, in tenths. Each time that the rating turns round it has passed the
/// player's true strength, so the steps get finer (Kesten's rule).
const STEPS: [i32; 5] = [10, 7, 5, 4, 3];
/// The percentage of the points that a player is expected to take from an opponent so many rungs below.
const EXPECTED: [i32; 4] = [50, 80, 95, 100];

/// A strength to one decimal place. Playing [`Rating::opponent`], it goes up for a win as far as down for a loss, so
/// it can only settle where the player wins as often as they lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}.{}", tenths / 10, tenths % 10)]
pub struct Rating {
    tenths: i32,
    /// Whether the last change was upwards; none before the first.
    rising: Option<bool>,
    turns: usize,
}

impl Default for Rating {
    /// For a player who has no results yet.
    fn default() -> Self {
        Self { tenths: START, rising: None, turns: 0 }
    }
}

impl From<Strength> for Rating {
    /// For a player who has no results yet, and is thought to be so strong.
    fn from(strength: Strength) -> Self {
        Self { tenths: tenths_of(strength), ..Self::default() }
    }
}

impl Rating {
    /// From 10 to 120.
    pub fn tenths(self) -> i32 {
        self.tenths
    }

    /// The strength that should give this player an even game.
    pub fn opponent(self) -> Strength {
        let distance = |strength: &Strength| (tenths_of(*strength) - self.tenths).abs();
        Strength::all().min_by_key(distance).unwrap_or(Strength::WEAKEST)
    }

    /// After a game against any strength; `result` is `Greater` if the player won. A result that was to be
    /// expected, such as a win against a far weaker opponent, changes little or nothing.
    #[must_use]
    pub fn after(self, opponent: Strength, result: Ordering) -> Self {
        let own = self.opponent();
        let gap = usize::from(own.number().abs_diff(opponent.number()));
        let favourites_share = EXPECTED[gap.min(EXPECTED.len() - 1)];
        let expected = if own >= opponent { favourites_share } else { 100 - favourites_share };
        let gain = 50 + 50 * result as i32 - expected;
        if gain == 0 {
            return self;
        }
        let turns = self.turns + usize::from(self.rising == Some(gain < 0));
        let change = STEPS[turns.min(STEPS.len() - 1)] * gain / 50;
        let tenths = (self.tenths + change)
            .clamp(tenths_of(Strength::WEAKEST), tenths_of(Strength::STRONGEST));
        Self { tenths, rising: Some(gain > 0), turns }
    }
}

fn tenths_of(strength: Strength) -> i32 {
    10 * i32::from(strength.number())
}
