//! What the app asks of whichever game is on.

use std::time::Duration;

use serde::Serialize;

use crate::dialog::{Form, Share};
use crate::games::line;
use crate::games::word;
use crate::session::AnyTable;
use crate::store::{Archive, GameId, Options, Saved, Settings, Store};
use crate::ui::{Board, Context, KeyHint, Panel, Widget};
use crate::{Action, Result, Start};

pub(crate) trait Controller {
    fn table(&self) -> &dyn AnyTable;

    fn table_mut(&mut self) -> &mut dyn AnyTable;

    fn apply(&mut self, settings: Settings);

    fn act(&mut self, action: Action) -> Result<()>;

    /// The game comes on screen.
    fn resume(&mut self) {}

    /// The game leaves the screen, and its background work stops.
    fn pause(&mut self);

    fn is_busy(&self) -> bool;

    /// Whether a frontend that answers line by line should wait before it does.
    fn is_awaited(&self) -> bool {
        self.is_busy()
    }

    /// Takes in the answers of background work, waiting at most `patience`. True if anything changed.
    fn poll(&mut self, patience: Duration) -> bool;

    fn board(&self) -> Board;

    fn panel(&self, archive: Option<&Archive>) -> Panel;

    /// The part of the panel that is the coach speaking.
    fn coaching(&self) -> Vec<Widget>;

    /// Every step of the review, if one is showing.
    fn review(&self) -> Vec<Widget>;

    fn key_context(&self) -> Context;

    fn key_hints(&self) -> Vec<KeyHint>;

    /// How the game is played, in a few sentences.
    fn rules(&self) -> String;

    fn state(&self) -> State;

    fn play_again(&self) -> Result<Start>;

    fn new_game_form(&self) -> Form;

    fn new_game(&self, form: &Form) -> Result<Start>;

    /// The result to send to a friend, for games that have one.
    fn share(&self) -> Option<Share> {
        None
    }
}

/// The game for scripts: its keys are part of the command line's contract.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum State {
    Line(line::PlayState),
    Wordie(word::State),
}

/// The one place that tells the games apart.
pub(crate) fn open(store: &Store, id: GameId, saved: Saved) -> Result<Box<dyn Controller>> {
    Ok(match saved.options.clone() {
        Options::Line(options) => Box::new(line::LineGame::open(store, id, saved, options)?),
        Options::Wordie(options) => {
            Box::new(word::WordGame::open(store, id, saved, options, None)?)
        }
    })
}
