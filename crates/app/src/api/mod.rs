//! What travels between the server and its clients. The field names are JSON keys that scripts rely on.
//!
//! Whatever comes in pairs is X's first, then O's.

mod action;
mod connection;
mod link;
mod opening;
mod shared;
mod state;

use gridwise_core::line::Side;
use serde::{Deserialize, Serialize};

pub use action::{Action, Denial, Proposal};
pub use connection::{Event, Failure, Request};
pub use link::{ALPHABET, BaseUrl, CUT_SHORT, ID_LENGTH, Link, TOKEN_LENGTH, is_id, qr_code};
pub use opening::{Explained, Explanation, OpeningState};
pub use shared::Shared;
pub use state::{NewGame, Offer, OpeningKeys, PlayedRound, State, Summary, Text};

/// The longest that a request waits for news: less than proxies and browsers allow a silent connection.
pub const LONG_POLL: std::time::Duration = std::time::Duration::from_secs(25);

/// A level's name, or a strength, which scripts may well write as a number.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a level is a name or a strength")]
pub enum Level {
    Name(String),
    Strength(u64),
}

/// The answer to [`NewGame`], and the only one that holds tokens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Created {
    pub id: String,
    pub seats: [CreatedSeat; 2],
    /// The link for watchers.
    pub watch: Link,
}

/// The computer's seat has neither token nor link.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CreatedSeat {
    pub side: Side,
    pub token: Option<String>,
    pub link: Option<Link>,
}

/// The body of `POST /api/games/ID/moves`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    #[serde(rename = "move")]
    pub cell: String,
    /// How many moves were on the board.
    pub step: usize,
    /// The version that the player saw. Unlike a step, it does not come round again after a take-back.
    pub version: Option<u64>,
}

/// The body of `POST /api/games/ID/actions`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    pub action: Action,
    /// With [`Action::Join`]: what the player is called from now on.
    pub name: Option<String>,
    /// The version that the player saw. With it, the action is never carried out late or twice.
    pub version: Option<u64>,
}

/// The body of every refusal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refused {
    pub error: String,
}
