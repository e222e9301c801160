//! `gridwise serve`, and requests to it as a script would make them.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::time::Duration;

use gridwise_app::api::Link;
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Request;

use crate::home::{CLI, Home, cells};

pub struct Served {
    child: Child,
    pub url: String,
}

/// A game, as its creator knows it.
#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub url: String,
    /// Of those who began as X and O; empty for the computer.
    pub tokens: [String; 2],
    pub links: [String; 2],
}

pub struct Answer {
    pub status: u16,
    pub body: Value,
}

impl Served {
    pub fn start(home: &Home, args: &str) -> Self {
        Self::at(home, "127.0.0.1:0", args)
    }

    pub fn at(home: &Home, address: &str, args: &str) -> Self {
        let args = format!("serve --json --listen {address} {args}");
        Self::of(home.command(CLI, &args))
    }

    pub fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let mut served = Self { child, url: String::new() };
        let Ok(first) = serde_json::from_str::<Value>(&line) else { panic!("{}", served.kill()) };
        served.url = first["url"].as_str().unwrap().into();
        served
    }

    pub fn address(&self) -> String {
        self.url.replace("http://", "")
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// Ends it without warning, and returns all else that it printed.
    pub fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        let (stdout, stderr) =
            (self.child.stdout.take().unwrap(), self.child.stderr.take().unwrap());
        self.child.wait().unwrap();
        std::io::read_to_string(stdout.chain(stderr)).unwrap()
    }

    pub fn try_create(&self, options: &Value) -> Answer {
        post(&format!("{}/api/games", self.url), &[], &options.to_string()).unwrap()
    }

    pub fn create(&self, options: Value) -> Table {
        let Answer { status, body } = self.try_create(&options);
        assert_eq!(status, 201, "{body}");
        let id = body["id"].as_str().unwrap().to_owned();
        let of_seats =
            |key| [0, 1].map(|seat| body["seats"][seat][key].as_str().unwrap_or("").into());
        let url = format!("{}/api/games/{id}", self.url);
        Table { id, url, tokens: of_seats("token"), links: of_seats("link") }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Table {
    /// As the friend knows it, who has O.
    pub fn of_link(link: &str) -> Self {
        let Link { base, id, token } = link.parse().unwrap();
        let url = format!("{base}/api/games/{id}");
        let (tokens, links) = ([String::new(), token.unwrap()], [String::new(), link.into()]);
        Self { id, url, tokens, links }
    }

    /// The same game after its server has come back on another port.
    pub fn on(&self, served: &Served) -> Self {
        Self { url: format!("{}/api/games/{}", served.url, self.id), ..self.clone() }
    }

    /// As a watcher sees it.
    pub fn state(&self) -> Value {
        get(&self.url, &[]).ok()
    }

    pub fn moves(&self) -> String {
        cells(&self.state()["moves"])
    }

    /// Waits for the first state of which `holds` is true.
    pub fn until(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let mut state = self.state();
        while !holds(&state) {
            let next = get(&format!("{}?after={}", self.url, state["version"]), &[]).ok();
            assert_ne!(next["version"], state["version"], "nothing more happens in {state}");
            state = next;
        }
        state
    }

    pub fn send(&self, seat: usize, route: &str, body: &str) -> Result<Answer, ureq::Error> {
        let bearer = format!("Bearer {}", self.tokens[seat]);
        post(&format!("{}/{route}", self.url), &[("authorization", &bearer)], body)
    }

    pub fn play(&self, seat: usize, cell: &str, step: usize) -> Answer {
        self.send(seat, "moves", &json!({ "move": cell, "step": step }).to_string()).unwrap()
    }

    pub fn act(&self, seat: usize, action: &str) -> Answer {
        self.send(seat, "actions", &json!({ "action": action }).to_string()).unwrap()
    }

    /// Plays both sides from the empty board.
    pub fn after(self, moves: &str) -> Self {
        for (step, cell) in moves.split_whitespace().enumerate() {
            self.play(step % 2, cell, step).ok();
        }
        self
    }
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }
}

pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(Duration::from_secs(60))).build().into()
}

pub fn get(url: &str, headers: &[(&str, &str)]) -> Answer {
    request("GET", url, headers, "").unwrap()
}

pub fn post(url: &str, headers: &[(&str, &str)], body: &str) -> Result<Answer, ureq::Error> {
    request("POST", url, headers, body)
}

fn request(
    method: &str,
    url: &str,
    headers: &[(&str, &str)],
    body: &str,
) -> Result<Answer, ureq::Error> {
    let mut request = Request::builder().method(method).uri(url);
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let mut response = agent().run(request.body(body)?)?;
    let text = response.body_mut().read_to_string()?;
    let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
    Ok(Answer { status: response.status().as_u16(), body })
}
