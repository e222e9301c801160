//! What the progress page proposes after the games of k in a row so far.

use gridwise_core::line::Shape;
use gridwise_core::line::ai::{Level, Strength};

use super::statistics::running_tally;
use super::{Opponent, Options};
use crate::games::{Archive, Entry, Listed, Statistics};
use crate::session::{Kind, Request};
use crate::store::Outcome;
use crate::ui::Action;

/// So many wins or losses in a row show that an opponent no longer suits.
const RUN: usize = 3;

/// A command: start a game like this one against that opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Face(pub Opponent);

/// It starts from the last game against the computer, so it never leads to a game that the player has not met.
pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let Some((entry, game, outcome)) = archive.entries.iter().find_map(challenge) else { return };
    let reopen = Action::Reopen(entry.id.clone());
    let opponent = game.identity(!game.side).title();
    if outcome.result.winner() == Some(!game.side) && outcome.skill.is_none() {
        let why = format!("see where {opponent} beat you");
        statistics.suggest(
            "Review your last game",
            why,
            vec![reopen.clone(), Request::Review.into()],
        );
    }
    let latest = running_tally(game, archive).latest;
    let is_run_of = |result| latest[..RUN] == [Some(result); RUN];
    let (next, why) = match game.opponent {
        Opponent::Computer(now)
            if is_run_of('W')
                && let Some(level) = level_above(now) =>
        {
            (level.into(), format!("you beat {opponent} {RUN} times in a row"))
        }
        Opponent::Computer(_) if is_run_of('L') && game.board != Shape::TIC_TAC_TOE => {
            (Opponent::Adaptive, "it plays at your strength".into())
        }
        same => (same, format!("another game of {}", game.title())),
    };
    let name = Options { opponent: next, ..game.clone() }.identity(!game.side).title();
    statistics.suggest(format!("Play {name}"), why, vec![reopen, Action::command(Face(next))]);
}

fn challenge(entry: &Entry) -> Option<(&Entry, &Options, &Outcome)> {
    let (game, outcome) = entry.finished::<Options>()?;
    (game.challenge().is_some() && !game.imported && !game.is_set_up())
        .then_some((entry, game, outcome))
}

fn level_above(strength: Strength) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| Strength::from(level) > strength)
}
