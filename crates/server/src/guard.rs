//! What every request passes first, and every answer last.
//!
//! Another site's page cannot act for a player, since the token is no cookie and the browser never adds it by
//! itself. The checks here also keep such a page from starting games on a server that only its visitor can reach.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use gridwise_app::api::BaseUrl;

use crate::Shared;
use crate::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Who asks, and at which address they find the server.
#[derive(Clone)]
pub struct Caller {
    pub ip: IpAddr,
    pub base: BaseUrl,
}

/// `peer` is the other end of the connection.
pub async fn guard(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&shared, peer, request.headers()) {
        Ok(caller) => {
            request.extensions_mut().insert(caller);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(shared: &Shared, peer: IpAddr, headers: &HeaderMap) -> Result<Caller, Refusal> {
    let public = shared.config.public_url.as_ref();
    let is_proxied = public.is_some() && peer.is_loopback();
    let ip = if is_proxied { forwarded_for(headers).unwrap_or(peer) } else { peer };
    shared.rates.requests.check_key(&ip).or(Err(Refusal::TooMany("requests from your address")))?;
    let asked = asked_base(headers)?;
    let base = public.unwrap_or(&asked);
    let forbidden = |sentence| Err(Refusal::Other(StatusCode::FORBIDDEN, sentence));
    if !is_our_host(&asked, public) {
        forbidden("The server does not know itself by this name. Start it with --public-url.")
    } else if text(headers, "origin").is_some_and(|origin| !is_among(origin, [base, &asked])) {
        forbidden("The request comes from another site's page. Behind a proxy, set --public-url.")
    } else {
        Ok(Caller { ip, base: base.clone() })
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The last entry is the proxy's own; the client may have made up any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

fn asked_base(headers: &HeaderMap) -> Result<BaseUrl, Refusal> {
    let base = text(headers, "host").and_then(|host| format!("http://{host}").parse().ok());
    base.ok_or(Refusal::Other(StatusCode::BAD_REQUEST, "The request needs a Host header."))
}

/// A stranger's site could point its own name at this computer, and so pass for our page (DNS rebinding).
fn is_our_host(asked: &BaseUrl, public: Option<&BaseUrl>) -> bool {
    let host = asked.host();
    host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || asked.has_local_name()
        || public.is_some_and(|public| public.host().eq_ignore_ascii_case(host))
}

fn is_among(origin: &str, ours: [&BaseUrl; 2]) -> bool {
    let Ok(origin) = origin.parse::<BaseUrl>() else { return false };
    ours.iter().any(|base| base.authority().eq_ignore_ascii_case(origin.authority()))
}
