//! Keeping the board level with the server's, and storing the game once it is over.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::{Reason, Side};

use super::remote::Remote;
use super::table::Table;
use crate::games::line::{LineGame, Opponent, Options};
use crate::session::{AnySession, Origin, Request, Seat, Seats, Session, Travel};
use crate::store::{GameId, Store};
use crate::{Result, refuse};

/// For the remote player to hand over moves that it has already.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Mirror {
    pub game: LineGame,
    /// None once the game is over, when it is the player's own to go back and vary.
    remote: Option<Arc<Remote>>,
    /// Under an opening rule a stone does not tell whose turn it was, so all are placed from here.
    is_opening: bool,
}

impl Mirror {
    pub fn new(store: &Store, table: &Table) -> Result<Self> {
        let id = id_of(table);
        // A link may be opened again long after the game.
        if table.is_over()
            && let Ok(Some(saved)) = store.read_game(&id)
            && let Ok(session) = Session::load(store, Origin::Stored(id.clone(), saved))
        {
            return Ok(Self { game: LineGame::new(session), remote: None, is_opening: false });
        }
        let remote = Arc::new(Remote::default());
        let is_opening = table.state.stage.is_some();
        let seat = |side| match table.state.you {
            _ if is_opening => Seat::Here,
            Some(you) if you == side => Seat::Here,
            _ => Seat::Player(remote.clone()),
        };
        let mut game = LineGame::new(Session::held_back(store, id, options_of(table))?);
        game.session.seats = Seats { sides: Side::BOTH.map(seat).into(), ..Seats::default() };
        let mut mirror = Self { game, remote: Some(remote), is_opening };
        mirror.play_on(table)?;
        Ok(mirror)
    }

    pub fn is_live(&self) -> bool {
        self.remote.is_some()
    }

    /// A move that is taken back or refused leaves no trace, so then the board is set up afresh, as for a rematch.
    pub fn follow(&mut self, store: &Store, table: &Table) -> Result<()> {
        let session = &self.game.session;
        let is_this_round = *session.id() == id_of(table);
        if is_this_round && !self.is_live() {
            return Ok(());
        }
        let shown: Vec<_> = session.history().line().copied().collect();
        let has_same_players = *session.options() == options_of(table)
            && self.is_opening == table.state.stage.is_some();
        if is_this_round && has_same_players && moves_of(table).starts_with(&shown) {
            self.play_on(table)
        } else {
            Self::new(store, table).map(|fresh| *self = fresh)
        }
    }

    fn play_on(&mut self, table: &Table) -> Result<()> {
        let (session, moves) = (&mut self.game.session, moves_of(table));
        if let Some(remote) = &self.remote {
            remote.learn(&moves);
        }
        while let Some(&next) = moves.get(session.history().last_step()) {
            session.request(Request::Travel(Travel::Latest))?;
            if !session.is_players_turn() {
                session.play(next)?;
                continue;
            }
            if !session.is_thinking() {
                session.request(Request::GoOn)?;
            }
            let step = session.history().step();
            session.poll(PATIENCE);
            if session.history().step() == step {
                refuse!("Your friend's move could not be put on the board.");
            }
        }
        if let Some(result) = table.state.summary.result {
            session.seats = session.options().seats();
            session.conclude(result.into(), table.state.reason.unwrap_or(Reason::Board));
            self.remote = None;
        }
        Ok(())
    }
}

/// The same whenever this link is opened, so that a game is stored only once.
fn id_of(table: &Table) -> GameId {
    let seat = table.state.you.map_or("watched".into(), |side| side.to_string());
    GameId::fixed(format!("online-{}-{}-{seat}", table.link.id, table.state.round))
}

fn moves_of(table: &Table) -> Vec<Cell> {
    table.state.summary.moves.iter().copied().chain(table.move_under_way()).collect()
}

fn options_of(Table { state, .. }: &Table) -> Options {
    let side = state.you.unwrap_or(Side::X);
    Options {
        board: state.summary.game,
        rule: state.summary.rule,
        side,
        opponent: Opponent::Human,
        online: true,
        name: state.names[side as usize].as_ref().and_then(|name| name.parse().ok()),
        opponent_name: state.text.players[!side as usize].parse().ok(),
        // A game that was only watched counts in no statistics.
        imported: state.you.is_none(),
        ..Options::default()
    }
}
