//! Accepting connections, counting them, and closing those that stall.

use std::collections::HashMap;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use gridwise_app::api::{LONG_POLL, Refused};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::limits::{HEAD_BYTES, PATIENCE};
use crate::{Shared, routes};

/// Then a connection ends after its current answer. This bounds even a client that never reads what it asked for.
const LIFETIME: Duration = Duration::from_mins(10);
/// File descriptors that are kept for the games' files and for refusing.
const SPARE_FILES: usize = 128;
/// How many of those the refused connections may hold.
const LINGERING: usize = 32;
/// Connections that wait to be accepted, as when all the players come back after a restart.
const BACKLOG: u32 = 4096;
/// No other computer gets more than one in so many of the connections. A proxy on this one may have them all.
const SHARES: usize = 8;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port again. On Windows it would take a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let router = routes::router(Arc::clone(&shared));
    let mut census = Census { limit: affordable(&shared), ..Census::default() };
    let lingering = Arc::new(Semaphore::new(LINGERING));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match census.admit(peer.ip().to_canonical()) {
                Some(ticket) => _ = tokio::spawn(serve(stream, ticket, router.clone())),
                None => _ = turn_away(stream, &lingering),
            },
            // Out of descriptors or memory, for now.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

/// Many systems allow a program only 1,024 open files, or fewer, until it asks for more.
fn affordable(shared: &Shared) -> usize {
    let wanted = shared.config.limits.connections.get();
    let files = wanted.saturating_add(SPARE_FILES) as u64;
    match rlimit::increase_nofile_limit(files) {
        Ok(allowed) if allowed < files => {
            let connections = (allowed as usize).saturating_sub(SPARE_FILES).max(SHARES);
            (shared.config.warn)(&format!("The system allows only {connections} connections."));
            connections
        }
        _ => wanted,
    }
}

async fn serve(stream: TcpStream, (peer, _counts): Ticket, router: Router) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|request: Request<_>| {
        let mut request = request.map(Body::new);
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(LONG_POLL + PATIENCE, connection).await;
    }
}

fn turn_away(stream: TcpStream, lingering: &Arc<Semaphore>) -> io::Result<()> {
    let error = "The server has too many open connections. Wait a moment.".into();
    let body = serde_json::to_string(&Refused { error })?;
    let answer = format!(
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         retry-after: 1\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    // A new connection has room for so little, so there is nothing to wait for.
    let mut stream = stream.into_std()?;
    stream.write_all(answer.as_bytes())?;
    if let Ok(permit) = Arc::clone(lingering).try_acquire_owned() {
        let closing = timeout(Duration::from_secs(1), linger(TcpStream::from_std(stream)?));
        tokio::spawn(async move { drop((closing.await, permit)) });
    }
    Ok(())
}

/// Closing with the request unread would reset the connection, and the answer could be lost.
async fn linger(mut stream: TcpStream) -> io::Result<u64> {
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}

/// How many connections are open, in all and from each address. Each holds a clone of both counts until it ends.
#[derive(Default)]
struct Census {
    limit: usize,
    all: Arc<()>,
    by_peer: HashMap<IpAddr, Arc<()>>,
}

type Ticket = (IpAddr, [Arc<()>; 2]);

impl Census {
    fn admit(&mut self, peer: IpAddr) -> Option<Ticket> {
        let open = |count: &Arc<()>| Arc::strong_count(count) - 1;
        if self.by_peer.len() / 2 > self.limit {
            self.by_peer.retain(|_, count| open(count) > 0);
        }
        let share = if peer.is_loopback() { self.limit } else { self.limit.div_ceil(SHARES) };
        let own = self.by_peer.entry(peer).or_default();
        let has_room = open(&self.all) < self.limit && open(own) < share;
        has_room.then(|| (peer, [Arc::clone(&self.all), Arc::clone(own)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Other systems allow a program no more than 128.
    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn hundreds_of_connections_can_wait_to_be_accepted() {
        let listener = listen(([127, 0, 0, 1], 0).into()).unwrap();
        let address = listener.local_addr().unwrap();
        let connect = |_| std::net::TcpStream::connect_timeout(&address, PATIENCE);
        (0..500).map(connect).collect::<io::Result<Vec<_>>>().unwrap();
    }

    #[test]
    fn one_computer_cannot_take_every_connection() {
        let mut census = Census { limit: 2 * SHARES, ..Census::default() };
        let [greedy, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(IpAddr::from);
        let mut tickets: Vec<_> = (0..100).filter_map(|_| census.admit(greedy)).collect();
        assert_eq!(tickets.len(), 2);
        assert!(census.admit(other).is_some());
        tickets.pop();
        assert!(census.admit(greedy).is_some());
    }
}
