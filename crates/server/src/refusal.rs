//! Every way to say no: a status, and a sentence as JSON.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use gridwise_app::Error;
use gridwise_app::api::{Denial, Refused};

use crate::limits::BODY_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Malformed(#[from] Error),
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error("There is no such game. The link may be mistyped, or the game deleted.")]
    NoSuchGame,
    #[error("This link is not for a seat of this game. Check that it is whole.")]
    UnknownToken,
    #[error("Only the players can do that: it takes the token of a seat.")]
    NoToken,
    #[error("The request is larger than the limit of {BODY_BYTES} bytes.")]
    TooLarge,
    #[error("Too many {0}. Wait a moment.")]
    TooMany(&'static str),
    #[error("The server is at its limit of {0} games.")]
    Full(usize),
    /// The cause goes to the server's owner, not to the client.
    #[error("The server could not save that, so nothing has changed. Try again.")]
    Unsaved,
    #[error("The server cannot read that game just now. Try again later.")]
    Unread,
    #[error("{1}")]
    Other(StatusCode, &'static str),
}

impl Refusal {
    pub const NOTHING_HERE: Self =
        Self::Other(StatusCode::NOT_FOUND, "There is nothing at this address.");
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Denied(Denial::Illegal(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Denied(_) => StatusCode::CONFLICT,
            Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::UnknownToken | Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany(_) | Self::Full(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::Unsaved | Self::Unread => StatusCode::SERVICE_UNAVAILABLE,
            Self::Other(status, _) => status,
        };
        let mut response = (status, Json(Refused { error: self.to_string() })).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
