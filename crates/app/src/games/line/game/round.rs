//! A round of a game on a server. It is stored once, whether a program followed it or a link tells of it.

use gridwise_core::Cell;
use gridwise_core::line::{End, Side};

use super::{LineOptions, LineSession};
use crate::Result;
use crate::session::Origin;
use crate::store::{GameId, Store};

pub struct Round {
    pub options: LineOptions,
    pub moves: Vec<Cell>,
    pub end: Option<End>,
    /// The forbidden point on which it was lost.
    pub foul: Option<Cell>,
}

impl Round {
    /// Of round `number` in the server's `game`, as the player of a side or a watcher has it.
    pub fn id(game: &str, number: u32, you: Option<Side>) -> GameId {
        let seat = you.map_or("watched".into(), |side| side.to_string());
        GameId::fixed(format!("online-{game}-{number}-{seat}"))
    }

    /// The session is a scratch one until the round is over. After that it may have been stored long ago.
    pub fn open(self, store: &Store, id: GameId, tab: &'static str) -> Result<LineSession> {
        let mut session = if self.end.is_some()
            && let Ok(Some(saved)) = store.read_game(&id)
            && let Ok(session) = LineSession::load(store, Origin::Stored(id.clone(), saved))
        {
            session
        } else {
            LineSession::scratch(store, self.options.clone(), tab)?
        };
        (session.file.id, session.file.tab) = (id, tab);
        self.show_in(&mut session).map(|()| session)
    }

    /// A move that is taken back or refused leaves no trace. A finished game is the player's own, to go back in and vary.
    pub fn show_in(self, session: &mut LineSession) -> Result<()> {
        let Self { options, moves, end, foul } = self;
        if !session.file.is_scratch {
            return Ok(());
        }
        let has_changed = *session.options() != options;
        if has_changed {
            session.change_players(options);
        }
        if has_changed || !session.history().line().eq(&moves) {
            session.set_line(&moves, moves.len())?;
        }
        if let Some(End { result, reason }) = end {
            session.conclude(result.into(), reason, foul);
        }
        Ok(())
    }
}
