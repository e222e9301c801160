//! The sentences that open a review. The two performances are X's and O's.

use gridwise_core::line::Side;
use gridwise_core::line::coach::shapes::PatternKind::{Four, OpenFour, OpenThree};
use gridwise_core::line::coach::{Grade, Lapse, Performance, Practice, Topic};

use super::difference::wasted;
use super::terms::{Term, Terms, plural, with_article};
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

/// "Black ignored an open three (move 11) and wasted a four (move 7)."
pub fn lapses(lapses: &[Lapse], grades: &[Grade], learner: &str, terms: Terms) -> Option<String> {
    let told =
        lapses.iter().map(|it| format!("{} ({})", lapse(it, grades, terms), moves(&it.moves)));
    (!lapses.is_empty()).then(|| format!("{learner} {}.", listed(told, "and")))
}

fn lapse(lapse: &Lapse, grades: &[Grade], terms: Terms) -> String {
    let shape = |kind| with_article(&terms.name(Term::Pattern(kind)));
    let verb = if lapse.is_missed_win { "missed" } else { "allowed" };
    let is_four = |&index: &usize| wasted(&grades[index]).is_some_and(|it| it.kind.is_four());
    match lapse.topic {
        Topic::TakingWins => "missed a winning move".into(),
        Topic::Blocking => format!("ignored {}", shape(Four)),
        Topic::OpenThrees if lapse.is_missed_win => format!("did not make {}", shape(OpenFour)),
        Topic::OpenThrees => format!("ignored {}", shape(OpenThree)),
        Topic::Combinations if !terms.are_plain() => format!("{verb} a double threat"),
        Topic::Forks | Topic::Combinations => format!("{verb} a fork"),
        Topic::WinsByFours if terms.are_plain() => "missed a quick win".into(),
        Topic::WinsByFours => format!("missed a {}", terms.name(Term::WinByFours)),
        Topic::WinsByThreats if !terms.are_plain() => "missed a win by threats".into(),
        Topic::WinsByThreats | Topic::Defence => format!("{verb} a sure win"),
        Topic::ForbiddenPoints => format!("{verb} a trap on a forbidden point"),
        Topic::SavingFours if lapse.moves.iter().all(is_four) => format!("wasted {}", shape(Four)),
        Topic::SavingFours if lapse.moves.iter().any(is_four) => "wasted threats".into(),
        Topic::SavingFours => format!("wasted {}", shape(OpenThree)),
        Topic::WhereToStart => "started with little room".into(),
        Topic::StayingClose => "did not stay close".into(),
        Topic::Building => "missed a more useful point".into(),
        Topic::ChoosingABlock => "blocked on the weaker side".into(),
        Topic::Initiative => "did not attack first".into(),
        Topic::CrossingLines => "overlooked a point where lines meet".into(),
        Topic::QuietMoves | Topic::PlayingWhite => "missed a stronger quiet move".into(),
    }
}

/// "There was more to see at move 9, but that can wait."
pub fn deeper(indices: &[usize]) -> Option<String> {
    let text = || format!("There was more to see at {}, but that can wait.", moves(indices));
    (!indices.is_empty()).then(text)
}

/// `For White to practise: spotting open threes (move 14), in the lesson "Open threes".`
pub fn practice(practice: &Practice, lesson: Option<&str>, learner: &str, terms: Terms) -> String {
    let shapes = |kind| plural(&terms.name(Term::Pattern(kind)));
    let topic = match practice.topic {
        Topic::TakingWins => "taking a win when it is there".into(),
        Topic::Blocking => "blocking a line that is about to win".into(),
        Topic::OpenThrees => format!("spotting {}", shapes(OpenThree)),
        Topic::Combinations if !terms.are_plain() => "two threats from one stone".into(),
        Topic::Forks | Topic::Combinations => "making and stopping forks".into(),
        Topic::WinsByFours | Topic::WinsByThreats if terms.are_plain() => {
            "finding a sure win".into()
        }
        Topic::WinsByFours => format!("finding wins by {}", shapes(Four)),
        Topic::WinsByThreats => "finding wins by threats".into(),
        Topic::Defence => "seeing an attack coming".into(),
        Topic::ForbiddenPoints => "renju's forbidden points".into(),
        Topic::SavingFours => format!("saving {} for later", shapes(Four)),
        Topic::WhereToStart => "where to start".into(),
        Topic::StayingClose => "staying close".into(),
        Topic::Building => "building lines that work together".into(),
        Topic::ChoosingABlock => "choosing the side to block".into(),
        Topic::Initiative => "attacking first".into(),
        Topic::CrossingLines => "lines that cross".into(),
        Topic::QuietMoves => "quiet moves".into(),
        Topic::PlayingWhite => "playing second".to_owned(),
    };
    let at = (!practice.moves.is_empty()).then(|| format!(" ({})", moves(&practice.moves)));
    let lesson = lesson.map(|title| format!(", in the lesson \"{title}\""));
    format!(
        "For {learner} to practise: {topic}{}{}.",
        at.unwrap_or_default(),
        lesson.unwrap_or_default()
    )
}

fn moves(indices: &[usize]) -> String {
    let mut numbers: Vec<_> =
        indices.iter().take(MOST_MOVES).map(|index| (index + 1).to_string()).collect();
    if indices.len() > MOST_MOVES {
        numbers.push(format!("{} more", indices.len() - MOST_MOVES));
    }
    format!("{} {}", if indices.len() == 1 { "move" } else { "moves" }, listed(numbers, "and"))
}
