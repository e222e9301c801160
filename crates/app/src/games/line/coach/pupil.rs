//! The strength that a review is worded for.

use gridwise_core::line::Shape;
use gridwise_core::line::ai::Strength;

use crate::games::Archive;
use crate::games::line::game::{Identity, LineOptions, LineSession, Role};
use crate::games::line::progress::Ledger;
use crate::games::line::progress::adaptive::fitting;
use crate::games::line::progress::statistics::counted;

/// Nothing in tic-tac-toe is too deep for anyone, and someone who only studies would have no way up the ladder.
pub(super) fn strength(session: &LineSession, archive: &Archive) -> Strength {
    let options = session.options();
    let is_rated =
        |game: &LineOptions| game.challenge().is_some() && game.board != Shape::TIC_TAC_TOE;
    let only_studies =
        options.role == Role::Study && !counted(archive).any(|(game, _)| is_rated(game));
    if only_studies || options.board == Shape::TIC_TAC_TOE {
        return Strength::STRONGEST;
    }
    let name = match options.identity(options.side) {
        Identity::Person(name) if options.is_played_here(options.side) => Some(name),
        _ => None,
    };
    fitting(name, options.board, archive, Ledger::open(&session.file.store).progress())
}
