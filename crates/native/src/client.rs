//! The server as the programs see it. A [`Client`] makes one request and waits for its answer.

use std::path::Path;
use std::time::Duration;

use gridwise_app::api::{
    Action, ActionRequest, BaseUrl, Created, Failure, Link, NewGame, Refused, Request, State,
};
use gridwise_app::platform::{Connection, Host, Network, Reach};
use gridwise_app::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, RequestBuilder};

use crate::proxy::proxy_for;

/// For an answer that the server can give at once.
const PATIENCE: Duration = Duration::from_secs(8);
/// Far above the state of a full board of the largest size.
const ANSWER_BYTES: u64 = 256 << 10;
/// Enough for the head of any answer. Each new connection fills two such buffers with zeros.
const BUFFER_BYTES: usize = 16 << 10;

pub struct Http;

impl Network for Http {
    fn host(&self, folder: &Path, reach: Reach, port: u16) -> Result<Host> {
        crate::host::host(folder, reach, port)
    }

    fn create(&self, base: &BaseUrl, game: &NewGame) -> Result<Created> {
        if let Some(server) = crate::host::own_server(base) {
            return server.create(game);
        }
        read(agent(base)?.post(format!("{base}/api/games")).send(to_json(game))).map_err(Error::new)
    }

    fn join(&self, link: &Link, name: Option<String>) -> Result<State> {
        let join = Request::Action(ActionRequest { action: Action::Join, name, version: None });
        let client = Client::new(link)?;
        if link.token.is_some() { client.send(&join) } else { client.state() }.map_err(Error::new)
    }

    fn look(&self, link: &Link, folder: Option<&Path>) -> Result<State, Failure> {
        match folder {
            Some(folder) => gridwise_server::look(folder, link),
            None => Client::new(link).map_err(|it| Failure::Unreachable(it.to_string()))?.state(),
        }
    }

    fn follow(&self, link: &Link) -> Result<Box<dyn Connection>> {
        Ok(Box::new(crate::connection::Threads::start(link)?))
    }
}

/// One seat of one game, or a watcher's place at it.
#[derive(Clone)]
pub struct Client {
    agent: Agent,
    link: Link,
    patience: Duration,
}

impl Client {
    pub fn new(link: &Link) -> Result<Self> {
        Ok(Self { agent: agent(&link.base)?, link: link.clone(), patience: PATIENCE })
    }

    /// The same, but it gives up when an answer is so late.
    pub fn within(&self, patience: Duration) -> Self {
        Self { patience, ..self.clone() }
    }

    pub fn state(&self) -> Result<State, Failure> {
        read(self.prepared(self.agent.get(self.url("")), Duration::ZERO).call())
    }

    /// Waits for a version higher than `after`; if none comes within `wait`, returns the same one again.
    pub fn news(&self, after: u64, wait: Duration) -> Result<State, Failure> {
        let url = self.url(&format!("?after={after}&wait={}", wait.as_secs()));
        read(self.prepared(self.agent.get(url), wait).call())
    }

    pub fn send(&self, request: &Request) -> Result<State, Failure> {
        let (route, body) = match request {
            Request::Move(it) => ("/moves", to_json(it)),
            Request::Action(it) => ("/actions", to_json(it)),
        };
        let request = self.prepared(self.agent.post(self.url(route)), Duration::ZERO);
        read(request.content_type("application/json").send(body))
    }

    fn url(&self, rest: &str) -> String {
        format!("{}/api/games/{}{rest}", self.link.base, self.link.id)
    }

    /// With the token, and a time limit that leaves the server `wait`.
    fn prepared<B>(&self, request: RequestBuilder<B>, wait: Duration) -> RequestBuilder<B> {
        let request = request.config().timeout_global(Some(wait + self.patience)).build();
        match &self.link.token {
            Some(token) => request.header("authorization", format!("Bearer {token}")),
            None => request,
        }
    }
}

fn agent(base: &BaseUrl) -> Result<Agent> {
    #[allow(deprecated, reason = "aws-lc, which is post-quantum too, takes minutes to compile")]
    let provider = rustls::crypto::ring::default_provider();
    // An error means that this was done before.
    _ = provider.install_default();
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .input_buffer_size(BUFFER_BYTES)
        .output_buffer_size(BUFFER_BYTES)
        // Less than the server keeps an idle connection open.
        .max_idle_age(PATIENCE)
        .timeout_global(Some(PATIENCE))
        // The system's own roots, so that a club's certificate works here if it does in the browser.
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .proxy(proxy_for(base)?);
    Ok(config.build().into())
}

fn to_json(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(body).expect("requests hold only text and numbers")
}

fn read<T: DeserializeOwned>(response: Result<Response<Body>, ureq::Error>) -> Result<T, Failure> {
    let mut response = response.map_err(unreachable)?;
    let status = response.status();
    let bytes = response.body_mut().with_config().limit(ANSWER_BYTES).read_to_vec();
    let bytes = bytes.map_err(unreachable)?;
    let foreign = |_| {
        Failure::Unreachable(format!("the answer ({status}) is not from this release of gridwise"))
    };
    if status.is_success() {
        return serde_json::from_slice(&bytes).map_err(foreign);
    }
    let Refused { error } = serde_json::from_slice(&bytes).map_err(foreign)?;
    Err(Failure::Refused { status: status.as_u16(), sentence: error })
}

fn unreachable(error: ureq::Error) -> Failure {
    Failure::Unreachable(match error {
        ureq::Error::Timeout(_) => "it does not answer".into(),
        ureq::Error::Io(error) if error.raw_os_error().is_some() => error.kind().to_string(),
        ureq::Error::Io(error) => error.to_string(),
        error => error.to_string(),
    })
}
