//! What a program sends to the server of its game, and what comes back.

use super::{ActionRequest, MoveRequest, State};

#[derive(Clone, Debug)]
pub enum Request {
    Move(MoveRequest),
    Action(ActionRequest),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The game as the server has it. It may be older than one that came as an answer.
    State(Box<State>),
    /// One for each request, in order.
    Answer(Result<Box<State>, Failure>),
    /// The game cannot be followed. Unless the failure is a passing one, no more states will come.
    Lost(Failure),
}

/// Its text comes from another computer: clean it before it goes to a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The server said no.
    #[error("{sentence}")]
    Refused { status: u16, sentence: String },
    /// No answer came, or none from gridwise, so the request may or may not have been carried out.
    #[error("The server cannot be reached: {0}.")]
    Unreachable(String),
}

impl Failure {
    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Refused { status: 408 | 429 | 503, .. })
    }
}
