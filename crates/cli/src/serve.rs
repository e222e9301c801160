//! `gridwise serve`: the server by itself.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};

use gridwise_app::Result;
use gridwise_app::api::BaseUrl;
use gridwise_server::{Config, Limits, Server};
use serde_json::json;

use crate::output::{Output, note};

const PORT: u16 = 8420;

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen: 0.0.0.0 opens it to the network, and port 0 takes a free one
    #[arg(long, value_name = "ADDR", value_parser = address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, PORT)))]
    listen: SocketAddr,
    /// What links begin with, behind a proxy or under a domain name
    #[arg(long, value_name = "URL")]
    public_url: Option<BaseUrl>,
    /// The most games that are kept
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.games)]
    max_games: NonZeroUsize,
    /// The most connections that are open at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.connections)]
    max_connections: NonZeroUsize,
    /// The most requests a second from one address
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.rate)]
    max_rate: NonZeroU32,
    /// The most computer players that think at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.thinkers)]
    max_thinkers: NonZeroU16,
    /// Delete a game in which nothing has happened for so many days [default: never]
    #[arg(long, value_name = "N")]
    idle_days: Option<NonZeroU16>,
}

/// An address and a port, or either alone.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.trim_start_matches(':').parse()
        && !text.starts_with("::")
    {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, PORT).into());
    }
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min());
    found.ok_or("It takes an address and a port, such as 0.0.0.0:8420.")
}

/// Runs until the program is ended. Every move is on disk already, so there is nothing to do then.
pub fn serve(args: Args, output: &mut Output) -> Result<()> {
    let server = Server::start(Config {
        listen: args.listen,
        public_url: args.public_url.clone(),
        folder: gridwise_native::store().served_folder(),
        limits: Limits {
            games: args.max_games,
            connections: args.max_connections,
            rate: args.max_rate,
            thinkers: args.max_thinkers,
            idle_days: args.idle_days,
        },
        warn: |warning| note(warning),
    })?;
    let json = json!({
        "url": server.local_url(),
        "network_urls": server.network_urls(),
        "public_url": args.public_url,
    });
    output.answer(json, || announcement(&server, args.public_url.as_ref()))?;
    loop {
        std::thread::park();
    }
}

fn announcement(server: &Server, public_url: Option<&BaseUrl>) -> String {
    let urls = server.network_urls();
    let front_page = public_url.or(urls.first()).cloned().unwrap_or_else(|| server.local_url());
    let reach = match public_url {
        Some(_) => format!("The server listens on {}.", server.address()),
        None if server.address().ip().is_loopback() => {
            "Only this computer can reach it; --listen 0.0.0.0 opens it to the network.".into()
        }
        None => "Anyone on this network can reach it.".into(),
    };
    format!("Open {front_page} to start a game.\n{reach}\nCtrl+C stops it, and the games are kept.")
}
