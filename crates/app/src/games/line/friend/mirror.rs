//! Keeping the board level with the server's, and storing the game once it is over.

use gridwise_core::Cell;
use gridwise_core::line::{End, Reason, Side};

use crate::Result;
use crate::api::{Link, State};
use crate::games::line::coach::Coach;
use crate::games::line::game::tabs::FRIENDS;
use crate::games::line::game::{LineOptions, Role, Round, Seat, Who};
use crate::games::line::parts::Table;
use crate::store::{GameId, Store};

pub(super) fn table_for(store: &Store, link: &Link, state: &State) -> Result<Table> {
    let session = round_of(state, None).open(store, id_of(link, state), FRIENDS.name)?;
    Ok(Table::new(session, Coach::default()))
}

/// `under_way` is a move that the server has yet to answer.
pub(super) fn follow(
    table: &mut Table,
    link: &Link,
    state: &State,
    under_way: Option<Cell>,
) -> Result<()> {
    if table.session.file.id == id_of(link, state) {
        return round_of(state, under_way).show_in(&mut table.session);
    }
    table_for(&table.session.file.store, link, state).map(|new| *table = new)
}

fn id_of(link: &Link, state: &State) -> GameId {
    Round::id(&link.id, state.round, state.you)
}

fn round_of(state: &State, under_way: Option<Cell>) -> Round {
    let is_offer = state.stage().is_some_and(|stage| stage.is_choice());
    let moves = state.summary.moves.iter().copied().chain(under_way.filter(|_| !is_offer));
    let reason = state.reason.unwrap_or(Reason::Board);
    let end = state.summary.result.map(|result| End { result, reason });
    Round { options: options_of(state), moves: moves.collect(), end, foul: state.foul }
}

fn options_of(state: &State) -> LineOptions {
    let side = state.you.unwrap_or(Side::X);
    let seat = |name: Option<&String>| Seat {
        who: Who::Person,
        name: name.and_then(|it| it.parse().ok()),
    };
    LineOptions {
        board: state.summary.game,
        rule: state.summary.rule,
        role: if state.you.is_some() { Role::Friend } else { Role::Spectator },
        side,
        player: seat(state.names[side as usize].as_ref()),
        opponent: seat(Some(&state.text.players[!side as usize])),
        opening: state.opening_record,
        tournament: state.tournament,
        ..LineOptions::default()
    }
}
