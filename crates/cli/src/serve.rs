//! `gridwise serve`: the server by itself.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use gridwise_app::Result;
use gridwise_app::api::{BaseUrl, qr_code};
use gridwise_app::ui::qr_blocks;
use gridwise_server::{Config, Limits, PROGRAM, Server};
use serde_json::json;

use crate::output::{Output, note};

const PORT: u16 = 8420;
const QR_MARGIN: u16 = 2;
/// Whatever the terminal's own colours, since not every camera reads a code the other way round.
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const PLAIN: &str = "\x1b[0m";

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen: 0.0.0.0 opens it to the network, and port 0 takes a free one
    #[arg(long, value_name = "ADDR", value_parser = address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, PORT)))]
    listen: SocketAddr,
    /// What links begin with, behind a proxy or under a domain name
    #[arg(long, value_name = "URL")]
    public_url: Option<BaseUrl>,
    /// The folder that packaging/build-web made [default: found beside the program]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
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
    let program = args.web.or_else(gridwise_native::browser_frontend);
    let has_program = program.is_some();
    let server = Server::start(Config {
        listen: args.listen,
        public_url: args.public_url.clone(),
        folder: gridwise_native::store().served_folder(),
        program,
        is_for_invitations: false,
        limits: Limits {
            games: args.max_games,
            connections: args.max_connections,
            rate: args.max_rate,
            thinkers: args.max_thinkers,
            idle_days: args.idle_days,
        },
        warn: |warning| note(warning),
    })?;
    let public_url = args.public_url.as_ref();
    let front_page =
        public_url.or(server.network_urls().first()).cloned().unwrap_or_else(|| server.local_url());
    let program_url = has_program.then(|| format!("{front_page}/{PROGRAM}"));
    let json = json!({
        "url": server.local_url(),
        "network_urls": server.network_urls(),
        "public_url": public_url,
        "program_url": program_url,
    });
    output.answer(json, || {
        let reach = reach(&server, public_url.is_some());
        announcement(&front_page, program_url.as_deref(), &reach)
    })?;
    loop {
        std::thread::park();
    }
}

fn reach(server: &Server, is_behind_proxy: bool) -> String {
    if is_behind_proxy {
        format!("The server listens on {}.", server.address())
    } else if server.address().ip().is_loopback() {
        "Only this computer can reach it; --listen 0.0.0.0 opens it to the network.".into()
    } else {
        "Anyone on this network can reach it.".into()
    }
}

fn announcement(front_page: &BaseUrl, program: Option<&str>, reach: &str) -> String {
    let link = program.map_or_else(|| front_page.to_string(), String::from);
    // A code for this computer alone would lead a phone nowhere.
    let code = qr_code(&link).filter(|_| !front_page.is_loopback());
    let mut lines = code.map_or_else(Vec::new, |code| qr_blocks(&code, QR_MARGIN));
    if io::stdout().is_terminal() {
        lines.iter_mut().for_each(|line| *line = format!("{WHITE_ON_BLACK}{line}{PLAIN}"));
    }
    lines.extend(program.map(|program| format!("Open {program} to play, learn and train.")));
    lines.push(format!("Open {front_page} to start a game with a friend."));
    lines.extend([reach, "Ctrl+C stops it, and the games are kept."].map(String::from));
    lines.join("\n")
}
