//! Keeping the board level with the server's, and storing the game once it is over.

use gridwise_core::Cell;
use gridwise_core::line::{Reason, Side};

use crate::Result;
use crate::api::{Link, State};
use crate::games::line::coach::Coach;
use crate::games::line::game::tabs::FRIENDS;
use crate::games::line::game::{LineOptions, LineSession, Role, Seat, Who};
use crate::games::line::parts::Table;
use crate::session::Origin;
use crate::store::{GameId, Store};

/// Its session is a scratch one for as long as the server has the game.
pub(super) fn table_for(store: &Store, link: &Link, state: &State) -> Result<Table> {
    let id = id_of(link, state);
    // A link may be opened again long after the game.
    let mut session = if state.summary.result.is_some()
        && let Ok(Some(saved)) = store.read_game(&id)
        && let Ok(session) = LineSession::load(store, Origin::Stored(id.clone(), saved))
    {
        session
    } else {
        LineSession::scratch(store, options_of(state), FRIENDS.name)?
    };
    (session.file.id, session.file.tab) = (id, FRIENDS.name);
    let mut table = Table::new(session, Coach::default());
    follow(&mut table, link, state, None).map(|()| table)
}

/// A move that is taken back or refused leaves no trace. A finished game is the player's own, to go back in and vary.
pub(super) fn follow(
    table: &mut Table,
    link: &Link,
    state: &State,
    under_way: Option<Cell>,
) -> Result<()> {
    let session = &mut table.session;
    if session.file.id != id_of(link, state) {
        *table = table_for(&session.file.store, link, state)?;
    } else if session.file.is_scratch {
        let options = options_of(state);
        let has_changed = *session.options() != options;
        if has_changed {
            session.change_players(options);
        }
        let is_offer = state.stage().is_some_and(|stage| stage.is_choice());
        let under_way = under_way.filter(|_| !is_offer);
        let moves = Vec::from_iter(state.summary.moves.iter().copied().chain(under_way));
        if has_changed || !session.history().line().eq(&moves) {
            session.set_line(&moves, moves.len())?;
        }
        if let Some(result) = state.summary.result {
            session.conclude(result.into(), state.reason.unwrap_or(Reason::Board), state.foul);
        }
    }
    Ok(())
}

/// The same whenever this link is opened, so that a game is stored only once.
fn id_of(link: &Link, state: &State) -> GameId {
    let seat = state.you.map_or("watched".into(), |side| side.to_string());
    GameId::fixed(format!("online-{}-{}-{seat}", link.id, state.round))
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
