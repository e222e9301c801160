//! The server as the programs see it. A [`Client`] makes one request and waits; a [`Connection`] keeps a game up
//! to date on threads of its own.

mod connection;

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use gridwise_core::Cell;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy, RequestBuilder};

use crate::api::{ActionRequest, Created, MoveRequest, NewGame, Refused, State};
use crate::server::LONG_POLL;
use crate::{BaseUrl, Link};
pub use connection::{Connection, Event, Request};

/// For an answer that the server can give at once.
const PATIENCE: Duration = Duration::from_secs(8);
/// Far above the state of a full board of the largest size.
const ANSWER_BYTES: u64 = 256 << 10;

/// Its text comes from another computer: clean it before it goes to a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The server said no.
    Refused { status: u16, sentence: String },
    /// No answer came, or none from gridwise, so the request may or may not have been carried out.
    Unreachable(String),
}

/// One seat of one game, or a watcher's place at it.
#[derive(Clone)]
pub struct Client {
    agent: Agent,
    link: Link,
}

impl Client {
    pub fn new(link: Link) -> Self {
        Self { agent: agent(&link.base), link }
    }

    pub fn create(base: &BaseUrl, game: &NewGame) -> Result<Created, Error> {
        read(agent(base).post(format!("{base}/api/games")).send(to_json(game)))
    }

    pub fn state(&self) -> Result<State, Error> {
        read(self.authorised(self.agent.get(self.url(""))).call())
    }

    /// Waits for a version above `version`; if none comes for some time, returns the same one again.
    pub fn state_after(&self, version: u64) -> Result<State, Error> {
        let request = self.authorised(self.agent.get(self.url(&format!("?after={version}"))));
        read(request.config().timeout_global(Some(LONG_POLL + PATIENCE)).build().call())
    }

    pub fn play(&self, cell: Cell, step: usize) -> Result<State, Error> {
        self.post("/moves", &MoveRequest { cell: cell.to_string(), step })
    }

    pub fn act(&self, request: &ActionRequest) -> Result<State, Error> {
        self.post("/actions", request)
    }

    fn post(&self, route: &str, body: &impl Serialize) -> Result<State, Error> {
        let request = self.authorised(self.agent.post(self.url(route)));
        read(request.content_type("application/json").send(to_json(body)))
    }

    fn url(&self, rest: &str) -> String {
        format!("{}/api/games/{}{rest}", self.link.base, self.link.id)
    }

    fn authorised<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.link.token {
            Some(token) => request.header("authorization", format!("Bearer {token}")),
            None => request,
        }
    }
}

fn agent(base: &BaseUrl) -> Agent {
    #[allow(deprecated, reason = "aws-lc, which is post-quantum too, takes minutes to compile")]
    let provider = rustls::crypto::ring::default_provider();
    // An error means that this was done before.
    _ = provider.install_default();
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        // Less than the server keeps an idle connection open.
        .max_idle_age(PATIENCE)
        .timeout_global(Some(PATIENCE))
        // The system's own roots, so that a club's certificate works here if it does in the browser.
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        // Plain HTTP is for the local network, which a proxy cannot reach, and it would see the token.
        .proxy(if base.is_https() { Proxy::try_from_env() } else { None });
    config.build().into()
}

fn to_json(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(body).expect("requests hold only text and numbers")
}

fn read<T: DeserializeOwned>(response: Result<Response<Body>, ureq::Error>) -> Result<T, Error> {
    let mut response = response?;
    let status = response.status();
    let bytes = response.body_mut().with_config().limit(ANSWER_BYTES).read_to_vec()?;
    let foreign = |_| Error::Unreachable(format!("the answer ({status}) is not from gridwise"));
    if status.is_success() {
        return serde_json::from_slice(&bytes).map_err(foreign);
    }
    let Refused { error } = serde_json::from_slice(&bytes).map_err(foreign)?;
    Err(Error::Refused { status: status.as_u16(), sentence: error })
}

impl Error {
    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Refused { status: 408 | 429 | 503, .. })
    }
}

impl From<ureq::Error> for Error {
    fn from(error: ureq::Error) -> Self {
        Self::Unreachable(match error {
            ureq::Error::Timeout(_) => "it does not answer".into(),
            ureq::Error::Io(error) if error.raw_os_error().is_some() => error.kind().to_string(),
            ureq::Error::Io(error) => error.to_string(),
            error => error.to_string(),
        })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { sentence, .. } => f.write_str(sentence),
            Self::Unreachable(cause) => write!(f, "The server cannot be reached: {cause}."),
        }
    }
}

impl std::error::Error for Error {}
