//! How soon a server with many games starts, and how soon a move reaches the opponent on a busy one:
//! `cargo bench --bench server [-- [GAMES] [heartbeat]]`.
//!
//! Both players of every game wait for news through the programs' own client, each on a thread. Moves are sent on
//! a fixed schedule and timed from when they were due, so a server that falls behind cannot slow the load down.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use gridwise_app::api::{BaseUrl, ID_LENGTH, LONG_POLL, MoveRequest, NewGame, Request};
use gridwise_app::platform::Network;
use gridwise_core::Cell;
use gridwise_native::client::{Client, Http};

/// Moves a second, and for how many seconds. The first outlasts a request's wait for news.
const LOADS: [(usize, usize); 7] =
    [(200, 30), (500, 6), (1000, 6), (2000, 6), (3000, 6), (4000, 6), (8000, 6)];
const GOAL: Duration = Duration::from_millis(50);
const SENDERS: usize = 100;
const IDLE_GAMES: usize = 100_000;
/// How long the programs wait for news while there are clocks.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// The moves of all games are numbered in one sequence: each game's first, then each game's second, and so on.
type Arrival = (usize, Instant);

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let floor = percentile(&floor(home.path()), 99);
    println!("A bare round trip on loopback and one write to disk: 99 in 100 within {floor:.2?}.");

    let (server, url) = start(home.path(), "");
    let (report, arrivals) = channel();
    let tables: Vec<_> = (0..games).map(|game| seat_players(&url, game, games, &report)).collect();
    println!("{games} games, {} players waiting", 2 * games);
    println!("moves/s    median       99%     worst  99%/bare  peak memory");
    let mut first = 0;
    for (rate, seconds) in LOADS {
        let delays = run(&tables, first..first + rate * seconds, rate, &arrivals);
        first += delays.len();
        let [median, most, worst] = [50, 99, 100].map(|share| percentile(&delays, share));
        let (ratio, memory) = (most.div_duration_f64(floor), peak_memory(&server));
        println!("{rate:7} {median:9.1?} {most:9.1?} {worst:9.1?} {ratio:9.1}  {memory}");
        if most > GOAL {
            break;
        }
    }
    drop(server);
    time_starts();
}

fn time_starts() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, url) = start(home.path(), "");
    let id = Http.create(&url, &NewGame::default()).unwrap().id;
    drop(server);
    let path = |id: &str| home.path().join(format!("served/{id}.jsonl"));
    for number in 1..IDLE_GAMES {
        std::fs::copy(path(&id), path(&format!("{number:0ID_LENGTH$}"))).unwrap();
    }
    // With a limit on age, the server looks at every file.
    for options in ["", "--idle-days 30"] {
        let began = Instant::now();
        let _running = start(home.path(), options);
        println!("Start with {IDLE_GAMES} idle games: {:.2?} {options}", began.elapsed());
    }
}

fn start(home: &Path, options: &str) -> (Server, BaseUrl) {
    // All the players have one address here.
    let args = "serve --json --listen 127.0.0.1:0 --max-rate 1000000"
        .split(' ')
        .chain(options.split_whitespace());
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwise"));
    command.args(args).env("GRIDWISE_HOME", home).stdout(Stdio::piped());
    let mut server = Server(command.spawn().unwrap());
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let first: serde_json::Value = serde_json::from_str(&line).unwrap();
    (server, first["url"].as_str().unwrap().parse().unwrap())
}

/// Starts a game of gomoku with clocks, and a thread for each player that reports the opponent's moves.
fn seat_players(url: &BaseUrl, game: usize, games: usize, report: &Sender<Arrival>) -> [Client; 2] {
    let options =
        NewGame { game: Some("gomoku".into()), clock: "30+5".parse().ok(), ..NewGame::default() };
    let seats = Http.create(url, &options).unwrap().seats;
    let players = seats.map(|seat| Client::new(&seat.link.unwrap()).unwrap());
    let longest = if std::env::args().any(|it| it == "heartbeat") { HEARTBEAT } else { LONG_POLL };
    for (side, player) in players.clone().into_iter().enumerate() {
        let (mut seen, report) = (player.state().unwrap(), report.clone());
        let wait = move || {
            while let Ok(state) = player.news(seen.version, longest) {
                for step in seen.summary.current..state.summary.current {
                    if step % 2 != side {
                        _ = report.send((step * games + game, Instant::now()));
                    }
                }
                seen = state;
            }
        };
        thread::Builder::new().stack_size(256 << 10).spawn(wait).unwrap();
    }
    players
}

/// Sends those moves at `rate`, and returns how long each took to reach the opponent, in ascending order.
fn run(
    tables: &[[Client; 2]],
    moves: std::ops::Range<usize>,
    rate: usize,
    arrivals: &Receiver<Arrival>,
) -> Vec<Duration> {
    let start = Instant::now() + Duration::from_millis(200);
    let due = |number| start + Duration::from_secs((number - moves.start) as u64) / rate as u32;
    let send_share = |sender| {
        for number in moves.clone() {
            let (step, game) = (number / tables.len(), number % tables.len());
            if game % SENDERS == sender {
                thread::sleep(due(number).saturating_duration_since(Instant::now()));
                // Nothing but the moves changes a game, and its first version is 1.
                let version = Some(step as u64 + 1);
                let request = MoveRequest { cell: cell_at(step).to_string(), step, version };
                tables[game][step % 2].send(&Request::Move(request)).unwrap();
            }
        }
    };
    thread::scope(|scope| {
        for sender in 0..SENDERS {
            scope.spawn(move || send_share(sender));
        }
    });
    let arrived = moves.clone().map(|_| arrivals.recv_timeout(Duration::from_secs(60)).unwrap());
    let mut delays: Vec<_> = arrived.map(|(number, at)| at - due(number)).collect();
    delays.sort();
    delays
}

/// Nobody wins: the colours alternate along each row, and in pairs up each column.
fn cell_at(step: usize) -> Cell {
    let (row, column) = (step / 14, step % 14);
    Cell::new(((column + row / 2) % 14) as u8, row as u8)
}

/// What no server could avoid, in ascending order: a message there and back, and a write that reaches the disk.
fn floor(folder: &Path) -> Vec<Duration> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let mut file = std::fs::File::create(folder.join("floor")).unwrap();
    let mut message = [0; 600];
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        while stream.read_exact(&mut message).is_ok() {
            file.write_all(&message).and_then(|()| file.sync_data()).unwrap();
            stream.write_all(&message).unwrap();
        }
    });
    let mut delays = Vec::new();
    for _ in 0..1000 {
        let start = Instant::now();
        stream.write_all(&message).and_then(|()| stream.read_exact(&mut message)).unwrap();
        delays.push(start.elapsed());
    }
    delays.sort();
    delays
}

fn percentile(ascending: &[Duration], share: usize) -> Duration {
    ascending[(ascending.len() * share).div_ceil(100) - 1]
}

/// Only Linux tells.
fn peak_memory(Server(child): &Server) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.and_then(|kib| kib.trim().parse::<u64>().ok())
        .map_or("unknown".into(), |kib| format!("{} MiB", kib >> 10))
}
