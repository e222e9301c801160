//! The addresses that people pass on.

use core::net::IpAddr;
use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use gridwise_core::{Cell, Grid};
use http::Uri;
use qrcode::{Color, EcLevel, QrCode};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Five bits each. One letter case, since ids are file names, and nothing that a messenger would cut off a link.
pub const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
pub const ID_LENGTH: usize = 12;
/// 130 bits.
pub const TOKEN_LENGTH: usize = 26;

pub const CUT_SHORT: &str = "That link is cut short or mistyped. Copy all of it, to its very end.";

/// Where a server's front page is, such as `https://example.org/gridwise`.
#[derive(
    Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr, derive_more::Display,
)]
#[display("{}", _0.to_string().trim_end_matches('/'))]
pub struct BaseUrl(Uri);

/// `BASE/?game=ID#TOKEN`. A browser never sends what follows the `#`, so no log along the way holds the token.
#[derive(Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Link {
    pub base: BaseUrl,
    pub id: String,
    /// None for a watcher.
    pub token: Option<String>,
}

impl BaseUrl {
    /// The host, and the port unless it is the scheme's own, which a browser leaves out.
    pub fn authority(&self) -> &str {
        let written = self.0.authority().map_or("", |authority| authority.as_str());
        written.strip_suffix(if self.is_https() { ":443" } else { ":80" }).unwrap_or(written)
    }

    pub fn host(&self) -> &str {
        self.0.host().unwrap_or_default()
    }

    /// Whether it leads every computer to itself.
    pub fn is_loopback(&self) -> bool {
        matches!(self.host(), "127.0.0.1" | "[::1]" | "localhost")
    }

    /// Whether it is on this computer or its local network.
    pub fn is_local(&self) -> bool {
        match self.host().trim_matches(['[', ']']).parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
            Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local(),
            Err(_) => self.has_local_name(),
        }
    }

    /// One that is no part of the public domain name system, so that no stranger can own it.
    pub fn has_local_name(&self) -> bool {
        let host = self.host().to_ascii_lowercase();
        let domains = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];
        !host.contains('.') || domains.iter().any(|domain| host.ends_with(domain))
    }

    pub fn is_https(&self) -> bool {
        self.0.scheme_str() == Some("https")
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        match text.parse() {
            Ok(uri) if is_web(&uri) && !text.contains(['?', '#', '@']) => Ok(Self(uri)),
            _ => Err("An address begins with http:// or https://, and has no ?, # or @."),
        }
    }
}

/// The dark modules of its QR code, top row first and without the light margin that it needs. None if it is too long
/// for one.
pub fn qr_code(link: &str) -> Option<Grid<bool>> {
    // A screen does not get scratched, and the least correction gives the smallest code.
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let width = u8::try_from(code.width()).ok()?;
    let is_dark = |cell: Cell| code[(cell.column.into(), cell.row.into())] == Color::Dark;
    Some(Grid::from_fn(width, width, is_dark))
}

/// Without what a sentence or a mail program puts around a link.
pub fn bare_link(text: &str) -> &str {
    text.trim().trim_matches(['<', '>', '"', '\'', '(', ')', '.', ','])
}

pub fn is_id(text: &str) -> bool {
    is_secret(text, ID_LENGTH)
}

fn is_secret(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

impl Display for Link {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}/?game={}", self.base, self.id)?;
        self.token.as_ref().map_or(Ok(()), |token| write!(f, "#{token}"))
    }
}

/// Without the token.
impl Debug for Link {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Self { token: None, ..self.clone() })
    }
}

impl FromStr for Link {
    type Err = &'static str;

    /// The errors quote nothing, since the text may hold a token.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const NO_LINK: &str =
            "That is not the link of a game. One looks like http://192.168.1.5:8420/?game=...#...";
        let text = bare_link(text);
        let (address, token) = text.split_once('#').map_or((text, None), |(a, t)| (a, Some(t)));
        let (base, query) = address.split_once('?').ok_or(NO_LINK)?;
        let id = query.split('&').find_map(|pair| pair.strip_prefix("game=")).ok_or(NO_LINK)?;
        if !is_id(id) || !token.is_none_or(|token| is_secret(token, TOKEN_LENGTH)) {
            return Err(CUT_SHORT);
        }
        Ok(Self { base: base.parse()?, id: id.into(), token: token.map(String::from) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://example.org/club/?game=0123456789ab#0123456789abcdefghjkmnpqrs";

    #[test]
    fn a_home_network_is_local_and_a_public_name_is_not() {
        let is_local = |host| format!("http://{host}:8420").parse::<BaseUrl>().unwrap().is_local();
        assert!(
            ["127.0.0.1", "192.168.1.5", "[::1]", "desk", "Desk.LAN"].into_iter().all(is_local)
        );
        assert!(!["example.org", "203.0.113.5", "[2001:db8::1]"].into_iter().any(is_local));
    }

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        let tracked = LINK.replace('#', "&utm_source=chat#");
        for text in [LINK, &format!(" <{LINK}>\n"), &format!("\"{LINK}\"."), &tracked] {
            assert_eq!(text.parse::<Link>().unwrap().to_string(), LINK);
        }
    }

    #[test]
    fn a_link_that_is_cut_short_is_refused_unless_it_is_a_watchers() {
        let watchers = LINK.find('#').unwrap();
        for length in 0..LINK.len() {
            assert_eq!(LINK[..length].parse::<Link>().is_ok(), length == watchers, "{length}");
        }
    }
}
