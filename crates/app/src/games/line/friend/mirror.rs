//! Keeping the board level with the server's, and storing the game once it is over.

use gridwise_core::line::{Reason, Side};

use super::remote::Remote;
use crate::Result;
use crate::games::line::coach::Coach;
use crate::games::line::game::tabs::FRIENDS;
use crate::games::line::game::{LineOptions, LineSession, Role, Seat, Who};
use crate::games::line::parts::Table;
use crate::session::Origin;
use crate::store::{GameId, Store};

/// Its session is a scratch one for as long as the server has the game.
pub(super) fn table_for(store: &Store, remote: &Remote) -> Result<Table> {
    let id = id_of(remote);
    // A link may be opened again long after the game.
    let mut session = if remote.is_over()
        && let Ok(Some(saved)) = store.read_game(&id)
        && let Ok(session) = LineSession::load(store, Origin::Stored(id.clone(), saved))
    {
        session
    } else {
        LineSession::scratch(store, options_of(remote), FRIENDS.name)?
    };
    (session.file.id, session.file.tab) = (id, FRIENDS.name);
    let mut table = Table::new(session, Coach::default());
    follow(&mut table, remote).map(|()| table)
}

/// A move that is taken back or refused leaves no trace. A finished game is the player's own, to go back in and vary.
pub(super) fn follow(table: &mut Table, remote: &Remote) -> Result<()> {
    let session = &mut table.session;
    if session.file.id != id_of(remote) {
        *table = table_for(&session.file.store, remote)?;
    } else if session.file.is_scratch {
        let (state, options) = (&remote.state, options_of(remote));
        let has_changed = *session.options() != options;
        if has_changed {
            session.change_players(options);
        }
        let moves =
            Vec::from_iter(state.summary.moves.iter().copied().chain(remote.move_under_way()));
        if has_changed || !session.history().line().eq(&moves) {
            session.set_line(&moves, moves.len())?;
        }
        if let Some(result) = state.summary.result {
            session.conclude(result.into(), state.reason.unwrap_or(Reason::Board));
        }
    }
    Ok(())
}

/// The same whenever this link is opened, so that a game is stored only once.
fn id_of(remote: &Remote) -> GameId {
    let seat = remote.state.you.map_or("watched".into(), |side| side.to_string());
    GameId::fixed(format!("online-{}-{}-{seat}", remote.link.id, remote.state.round))
}

fn options_of(Remote { state, .. }: &Remote) -> LineOptions {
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
        ..LineOptions::default()
    }
}
