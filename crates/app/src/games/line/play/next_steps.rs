//! What the progress page proposes after the games of k in a row so far.

use gridwise_core::line::Shape;
use gridwise_core::line::ai::{Level, Strength};

use crate::games::line::game::{LineOptions, Who};
use crate::games::line::progress::adaptive;
use crate::games::line::progress::statistics::{running_tally, score};
use crate::games::{Archive, Entry, Listed, Score, Statistics};
use crate::session::Request;
use crate::store::Outcome;
use crate::ui::Action;

/// So many wins or losses in a row show that an opponent no longer suits.
const RUN: usize = 3;
/// So does one loss to an opponent this many strengths above the player.
const GAP: u8 = 2;

/// A command: start a game like this one against that opponent.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Face(pub Who);

/// It starts from the last game against the computer, so it never leads to a game that the player has not met.
pub fn add(statistics: &mut Statistics, archive: &Archive) {
    let Some((entry, game, outcome)) = archive.entries.iter().find_map(challenge) else { return };
    let reopen = Action::Reopen(entry.id.clone());
    let opponent = game.identity(!game.side).title();
    // Where other moves have been tried, the review might be of those.
    let is_untouched = outcome.skill.is_none() && entry.size == outcome.length();
    if score(game.side, outcome) == Score::Lost && is_untouched {
        let steps = vec![reopen.clone(), Request::Review.into()];
        statistics.suggest(
            "Review your last game",
            format!("see where {opponent} beat you"),
            steps,
        );
    }
    // The path proposes its own next game.
    if game.unit.is_some() {
        return;
    }
    let (next, why) = next_opponent(game, archive);
    let name =
        LineOptions { opponent: next.clone().into(), ..game.clone() }.identity(!game.side).title();
    statistics.suggest(format!("Play {name}"), why, vec![reopen, Action::command(Face(next))]);
}

/// After `game`, which is the latest, and why.
fn next_opponent(game: &LineOptions, archive: &Archive) -> (Who, String) {
    let same = (game.opponent.who.clone(), format!("another game of {}", game.title()));
    let Who::Computer(now) = game.opponent.who else { return same };
    let (latest, rating) = (running_tally(game, archive).latest, adaptive::rating(game, archive));
    let is_run_of = |result| latest[..RUN] == [Some(result); RUN];
    let is_outclassed = is_run_of(Score::Lost)
        || latest[0] == Some(Score::Lost) && now.number() >= rating.opponent().number() + GAP;
    let opponent = game.identity(!game.side).title();
    let levels = || Level::ALL.into_iter().map(Strength::from);
    if is_run_of(Score::Won)
        && let Some(above) = levels().find(|&level| level > now)
    {
        (Who::Computer(above), format!("you beat {opponent} {RUN} times in a row"))
    } else if is_outclassed && game.board != Shape::TIC_TAC_TOE {
        (Who::Adaptive(None), format!("it plays at your strength, {rating}"))
    } else if is_outclassed && let Some(below) = levels().rfind(|&level| level < now) {
        (Who::Computer(below), format!("a step down from {opponent}"))
    } else {
        same
    }
}

fn challenge(entry: &Entry) -> Option<(&Entry, &LineOptions, &Outcome)> {
    let (game, outcome) = entry.finished::<LineOptions>()?;
    (game.challenge().is_some() && game.counts()).then_some((entry, game, outcome))
}
