//! Every way to say no: a status, and a sentence as JSON.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use gridwise_app::games::line::wording;
use gridwise_core::line::Shape;

use gridwise_app::api::{Denial, Refused};

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    sentence: String,
}

impl Refusal {
    pub fn new(status: StatusCode, sentence: impl Into<String>) -> Self {
        Self { status, sentence: sentence.into() }
    }

    pub fn malformed(sentence: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, sentence.to_string())
    }

    pub fn too_many(sentence: String) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, sentence)
    }

    pub fn no_such_game() -> Self {
        let sentence = "There is no such game. The link may be mistyped, or the game deleted.";
        Self::new(StatusCode::NOT_FOUND, sentence)
    }

    pub fn unknown_token() -> Self {
        let sentence = "This link is not for a seat of this game. Check that it is whole.";
        Self::new(StatusCode::UNAUTHORIZED, sentence)
    }

    pub fn no_token() -> Self {
        let sentence = "Only the players can do that: it takes the token of a seat.";
        Self::new(StatusCode::UNAUTHORIZED, sentence)
    }

    /// The cause goes to the server's owner, not to the client.
    pub fn unsaved() -> Self {
        let sentence = "The server could not save that, so nothing has changed. Try again.";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }

    pub fn unread() -> Self {
        let sentence = "The server cannot read that game just now. Try again later.";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }

    pub fn denied(denial: Denial, shape: Shape) -> Self {
        match denial {
            Denial::Illegal(refusal) => Self::new(
                StatusCode::UNPROCESSABLE_ENTITY,
                wording::refusal(refusal, shape).to_string(),
            ),
            denial => Self::new(StatusCode::CONFLICT, denial.to_string()),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(Refused { error: self.sentence })).into_response();
        let (name, value) = match self.status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
