//! The proxy that the environment names for a server.

use gridwise_app::api::BaseUrl;
use gridwise_app::{Error, Result};
use ureq::Proxy;

/// The most fitting first. ureq by itself would prefer `all_proxy`, and pass over one that it cannot read.
const FOR_HTTPS: &[&str] =
    &["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "http_proxy", "HTTP_PROXY"];
const FOR_HTTP: &[&str] = &["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"];

pub fn proxy_for(base: &BaseUrl) -> Result<Option<Proxy>> {
    // A proxy cannot reach an invitation on the local network, and would see its token.
    if !base.is_https() && base.is_local() || is_exempt(base) {
        return Ok(None);
    }
    let variables = if base.is_https() { FOR_HTTPS } else { FOR_HTTP };
    let given = |name| Some((name, std::env::var_os(name).filter(|it| !it.is_empty())?));
    let Some((name, address)) = variables.iter().find_map(given) else { return Ok(None) };
    // The address is not quoted, since it may hold a password.
    Proxy::new(&address.to_string_lossy())
        .map(Some)
        .map_err(|_| Error::new(format_args!("{name} is not the address of a proxy.")))
}

/// By `no_proxy`, which ureq reads only along with a proxy.
fn is_exempt(base: &BaseUrl) -> bool {
    let uri = base.to_string().parse().ok();
    Proxy::try_from_env().zip(uri).is_some_and(|(proxy, uri)| proxy.is_no_proxy(&uri))
}
