//! Waiting for news: of one game, or of all that a browser has open.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use futures_util::future::select_all;
use gridwise_app::api::{self, LONG_POLL};
use gridwise_app::{Error, refuse};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::extract::{Asked, Visitor};
use crate::Shared;
use crate::limits::GAMES_IN_NEWS;
use crate::refusal::Refusal;
use crate::room::Room;

#[derive(Deserialize)]
pub struct One {
    after: Option<u64>,
    wait: Option<u64>,
}

#[derive(Deserialize)]
pub struct Several {
    games: String,
    wait: Option<u64>,
}

pub async fn of_one(
    visitor: Visitor,
    Asked(asked): Asked<One>,
) -> Result<Json<api::State>, Refusal> {
    let wait = read_wait(asked.wait)?;
    if let Some(after) = asked.after {
        _ = timeout(wait, visitor.room.passes(after)).await;
    }
    Ok(Json(visitor.viewer(&visitor.room.game()).state()))
}

pub async fn of_several(
    State(shared): State<Arc<Shared>>,
    Asked(asked): Asked<Several>,
) -> Result<Json<Value>, Refusal> {
    let (wait, mut games) = (read_wait(asked.wait)?, Vec::new());
    for (id, seen) in read_games(&asked.games)? {
        match shared.rooms.get(id).await {
            Err(Refusal::NoSuchGame) => games.push((id, None, seen)),
            room => games.push((id, Some(room?), seen)),
        }
    }
    let news = games.iter().map(|(_, room, seen)| Box::pin(passes(room.as_deref(), *seen)));
    _ = timeout(wait, select_all(news)).await;
    let versions =
        games.iter().map(|(id, room, _)| (id, room.as_ref().map(|it| it.game().version)));
    Ok(Json(json!({ "versions": BTreeMap::from_iter(versions) })))
}

async fn passes(room: Option<&Room>, version: u64) {
    match room {
        Some(room) => room.passes(version).await,
        None => std::future::pending().await,
    }
}

fn read_wait(seconds: Option<u64>) -> Result<Duration, Error> {
    let wait = seconds.map_or(LONG_POLL, Duration::from_secs);
    if wait.is_zero() || wait > LONG_POLL {
        refuse!("wait must be from 1 to {} seconds.", LONG_POLL.as_secs());
    }
    Ok(wait)
}

/// Never empty, which `select_all` could not take.
fn read_games(list: &str) -> Result<Vec<(&str, u64)>, Error> {
    let pairs = list.split(',').map(|game| {
        let (id, version) = game.split_once(':')?;
        Some((id, version.parse().ok()?))
    });
    match pairs.collect::<Option<Vec<_>>>() {
        Some(games) if games.len() <= GAMES_IN_NEWS => Ok(games),
        _ => refuse!("games must be 1 to {GAMES_IN_NEWS} of ID:VERSION, with commas between."),
    }
}
