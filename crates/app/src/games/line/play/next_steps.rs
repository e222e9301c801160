//! What the progress page proposes after the games of k in a row so far.

use gridwise_core::line::Shape;
use gridwise_core::line::ai::{Level, Strength};

use crate::games::line::game::{LineOptions, Who};
use crate::games::line::progress::statistics::{running_tally, score};
use crate::games::{Archive, Entry, Listed, Score, Statistics};
use crate::session::Request;
use crate::store::Outcome;
use crate::ui::Action;

/// So many wins or losses in a row show that an opponent no longer suits.
const RUN: usize = 3;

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
    let latest = running_tally(game, archive).latest;
    let is_run_of = |result| latest[..RUN] == [Some(result); RUN];
    let level_above = |now| Level::ALL.into_iter().find(|&level| Strength::from(level) > now);
    let (next, why) = match game.opponent.who.clone() {
        Who::Computer(now)
            if is_run_of(Score::Won)
                && let Some(level) = level_above(now) =>
        {
            (level.into(), format!("you beat {opponent} {RUN} times in a row"))
        }
        Who::Computer(_) if is_run_of(Score::Lost) && game.board != Shape::TIC_TAC_TOE => {
            (Who::Adaptive(None), "it plays at your strength".into())
        }
        same => (same, format!("another game of {}", game.title())),
    };
    let name =
        LineOptions { opponent: next.clone().into(), ..game.clone() }.identity(!game.side).title();
    statistics.suggest(format!("Play {name}"), why, vec![reopen, Action::command(Face(next))]);
}

fn challenge(entry: &Entry) -> Option<(&Entry, &LineOptions, &Outcome)> {
    let (game, outcome) = entry.finished::<LineOptions>()?;
    (game.challenge().is_some() && game.counts()).then_some((entry, game, outcome))
}
