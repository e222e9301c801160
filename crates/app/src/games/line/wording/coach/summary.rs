//! The sentences that open a review. The two performances are X's and O's.

use gridwise_core::line::Side;
use gridwise_core::line::coach::{Performance, Practice, Topic};

use super::terms::{Terms, plural};
use crate::games::line::wording::side;
use crate::platform::text::listed;
use crate::ui::Look;

/// More move numbers than this would only be noise.
const MOST_MOVES: usize = 3;

/// "Accuracy: Black 92%, White 71%."
pub fn accuracy(sides: &[Performance; 2], look: Look) -> Option<String> {
    let of = |of: Side| Some(format!("{} {}%", side(of, look), sides[of as usize].accuracy?));
    let figures: Vec<_> = Side::BOTH.into_iter().filter_map(of).collect();
    (!figures.is_empty()).then(|| format!("Accuracy: {}.", figures.join(", ")))
}

/// "Black missed a win at move 12, White at moves 15 and 17."
pub fn missed_wins(sides: &[Performance; 2], look: Look) -> Option<String> {
    let missed = |of: Side| {
        let missed = &sides[of as usize].missed_wins;
        (!missed.is_empty()).then(|| (side(of, look), moves(missed)))
    };
    let mut missed = Side::BOTH.into_iter().filter_map(missed);
    let (name, at) = missed.next()?;
    let other = missed.next().map(|(name, at)| format!(", {name} at {at}"));
    Some(format!("{name} missed a win at {at}{}.", other.unwrap_or_default()))
}

/// "For White to practise: spotting open threes (move 14)."
pub fn practice(practice: &Practice, learner: &str, terms: Terms) -> String {
    let [_, fours, threes, _] = terms.numbers().map(plural);
    let topic = match practice.topic {
        Topic::TakingWins => "taking a win when it is there".into(),
        Topic::Blocking => "blocking a line that is about to win".into(),
        Topic::Forks => "making and stopping forks".into(),
        Topic::OpenThrees => format!("spotting open {threes}"),
        Topic::Combinations => "making two threats with one stone".into(),
        Topic::WinsByFours => format!("finding wins by {fours}"),
        Topic::WinsByThreats => "finding wins by threats".into(),
        Topic::Defence => "seeing a forced attack coming".into(),
        Topic::ForbiddenPoints => "renju's forbidden points".into(),
        Topic::Building => "building shapes that work together".to_owned(),
    };
    format!("For {learner} to practise: {topic} ({}).", moves(&practice.moves))
}

fn moves(indices: &[usize]) -> String {
    let mut numbers: Vec<_> =
        indices.iter().take(MOST_MOVES).map(|index| (index + 1).to_string()).collect();
    if indices.len() > MOST_MOVES {
        numbers.push(format!("{} more", indices.len() - MOST_MOVES));
    }
    format!("{} {}", if indices.len() == 1 { "move" } else { "moves" }, listed(numbers, "and"))
}
