//! The parts of a request, checked in the order of their refusals: the game, the token, the body.

use std::sync::Arc;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use gridwise_app::Error;
use gridwise_app::api::{Denial, State};
use gridwise_core::line::Side;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;

use crate::game::{Game, Holder};
use crate::limits::{BODY_BYTES, PATIENCE};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::viewer::Viewer;
use crate::{Shared, secret};

/// Someone who asks about a game: with the token of one of its seats, or with none.
pub struct Visitor {
    pub id: String,
    pub room: Arc<Room>,
    pub token: Option<String>,
}

/// A visitor with a token, who is within the rate for changes.
pub struct Player(pub Visitor);

/// Unlike axum's own, it refuses in JSON, waits only so long, and needs no content type.
pub struct JsonBody<T>(pub T);

/// What follows the `?`. Unlike axum's own, it refuses in JSON.
pub struct Asked<T>(pub T);

impl Visitor {
    /// It depends on the version, since a rematch exchanges the sides.
    fn side_in(&self, game: &Game) -> Option<Side> {
        game.side_of(&Holder::TokenHash(secret::hash(self.token.as_ref()?)))
    }

    pub fn viewer<'a>(&'a self, game: &'a Game) -> Viewer<'a> {
        Viewer::new(&self.id, game, self.side_in(game))
    }
}

impl Player {
    pub async fn change(
        &self,
        change: impl FnOnce(&mut Game, Side) -> Result<(), Denial>,
    ) -> Result<State, Refusal> {
        let Self(visitor) = self;
        let changing = visitor.room.change(|game| {
            let side = visitor.side_in(game).ok_or(Refusal::UnknownToken)?;
            Ok(change(game, side)?)
        });
        let game = changing.await?;
        Ok(visitor.viewer(&game).state())
    }
}

impl FromRequestParts<Arc<Shared>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let path = Path::<String>::from_request_parts(parts, shared).await;
        let Path(id) = path.map_err(|_| Refusal::NoSuchGame)?;
        let room = shared.rooms.get(&id).await?;
        let token = parts.headers.get(header::AUTHORIZATION).and_then(bearer_token);
        let visitor = Self { id, room, token };
        if visitor.token.is_some() && visitor.side_in(&visitor.room.game()).is_none() {
            return Err(Refusal::UnknownToken);
        }
        Ok(visitor)
    }
}

fn bearer_token(value: &HeaderValue) -> Option<String> {
    let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

impl FromRequestParts<Arc<Shared>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let visitor = Visitor::from_request_parts(parts, shared).await?;
        let seat = secret::hash(visitor.token.as_ref().ok_or(Refusal::NoToken)?);
        let is_within_rate = shared.rates.changes.check_key(&seat);
        is_within_rate.or(Err(Refusal::TooMany("moves and actions from your seat")))?;
        Ok(Self(visitor))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let body = request.into_body();
        if body.size_hint().lower() > BODY_BYTES as u64 {
            return Err(Refusal::TooLarge);
        }
        let Ok(bytes) = timeout(PATIENCE, to_bytes(body, BODY_BYTES)).await else {
            return Err(Refusal::Other(
                StatusCode::REQUEST_TIMEOUT,
                "The request came too slowly.",
            ));
        };
        // By way of a map, or serde would also take an array for the fields in their order.
        serde_json::from_slice::<Map<String, Value>>(&bytes.map_err(|_| Refusal::TooLarge)?)
            .and_then(|fields| serde_json::from_value(fields.into()))
            .map(Self)
            .map_err(unreadable)
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Asked<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let Query(asked) = Query::try_from_uri(&parts.uri)
            .map_err(|it| unreadable(std::error::Error::source(&it).unwrap_or(&it)))?;
        Ok(Self(asked))
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Refusal {
    Error::new(cause).at("The request cannot be read").into()
}
