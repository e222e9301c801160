//! Reading a game from a server's folder, whether or not that server runs.

use std::io::ErrorKind;
use std::path::Path;

use gridwise_app::api::{Failure, Link, State};

use crate::game::Holder;
use crate::journal::{EXTENSION, Journal};
use crate::refusal::Refusal;
use crate::secret;
use crate::viewer::Viewer;

/// What the server would tell the holder of this link.
pub fn look(folder: &Path, link: &Link) -> Result<State, Failure> {
    let journal = Journal::new(folder.join(&link.id).with_extension(EXTENSION), |_| {});
    let game = journal.read().map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            Failure::Refused { status: 404, sentence: Refusal::NoSuchGame.to_string() }
        }
        _ => Failure::Refused { status: 503, sentence: Refusal::Unread.to_string() },
    })?;
    let holder = link.token.as_ref().map(|token| Holder::TokenHash(secret::hash(token)));
    Ok(Viewer::new(&link.id, &game, holder.and_then(|it| game.side_of(&it))).state())
}
