//! A proxy on loopback that the test works by hand, one request at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use gridwise_app::api::Link;

use super::served::Served;

pub struct Relay {
    listener: TcpListener,
    server: TcpStream,
}

/// A request that has not been answered. Dropping it closes its connection.
pub struct Call {
    pub request: String,
    client: TcpStream,
}

impl Relay {
    pub fn to(served: &Served) -> Self {
        Self { listener: TcpListener::bind("127.0.0.1:0").unwrap(), server: served.connect() }
    }

    /// The same link, by way of the relay.
    pub fn link(&self, link: &str) -> Link {
        let base = format!("http://{}", self.listener.local_addr().unwrap());
        Link { base: base.parse().unwrap(), ..link.parse().unwrap() }
    }

    pub fn next(&self) -> Call {
        let (client, _) = self.listener.accept().unwrap();
        Call { request: read_message(&client), client }
    }

    /// The server's answer.
    pub fn deliver(&mut self, request: &str) -> String {
        self.server.write_all(request.as_bytes()).unwrap();
        read_message(&self.server)
    }

    pub fn pass(&mut self, call: Call) {
        let answer = self.deliver(&call.request);
        call.answer(&answer);
    }
}

impl Call {
    pub fn answer(mut self, answer: &str) {
        self.say(&answer.replacen("\r\n", "\r\nconnection: close\r\n", 1));
    }

    pub fn say(&mut self, text: &str) {
        // The client may have given up.
        _ = self.client.write_all(text.as_bytes());
    }
}

/// A request or an answer, with its body.
fn read_message(stream: &TcpStream) -> String {
    let (mut reader, mut message) = (BufReader::new(stream), String::new());
    while !message.ends_with("\r\n\r\n") {
        assert_ne!(reader.read_line(&mut message).unwrap(), 0, "it ends after {message:?}");
    }
    let length = message.lines().find_map(|line| line.strip_prefix("content-length: "));
    let length = length.map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut message).unwrap();
    message
}
