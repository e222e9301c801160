//! The files that a browser is given: the friend's page, and the whole program under `play/` if it is at hand.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderValue, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use gridwise_app::games::line::wording::opening::summary;
use gridwise_core::line::opening::OpeningRule;
use serde_json::json;
use walkdir::WalkDir;

use crate::refusal::Refusal;
use crate::{Config, Shared};

pub const PROGRAM: &str = "play/";

/// The program also compiles WebAssembly, and starts Workers from a script that it has put together.
const PROGRAMS_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// By their paths. They are all in memory, so no request ever names a file on the disk.
pub struct Pages(HashMap<String, Bytes>);

impl Pages {
    pub fn load(config: &Config) -> io::Result<Self> {
        let own = gridwise_page::friends_files().map(|(path, content)| (path, content.into()));
        let mut pages = Self(own.collect());
        if let Some(folder) = &config.program {
            pages.add_program(folder)?;
        }
        let program = if config.program.is_some() { PROGRAM } else { "" };
        let invitations = if config.is_for_invitations { "only" } else { "" };
        let data = [("program", program), ("invitations", invitations), ("openings", &openings())];
        pages.add_front("", "friend/", &data)?;
        Ok(pages)
    }

    fn add_program(&mut self, folder: &Path) -> io::Result<()> {
        if !folder.join("offline.js").is_file() {
            return Err(io::Error::other("This is not the folder that packaging/build-web makes"));
        }
        for entry in WalkDir::new(folder).follow_links(true) {
            let path = entry?.into_path();
            if let Ok(name) = path.strip_prefix(folder)
                && path.is_file()
            {
                let name = name.to_string_lossy().replace('\\', "/");
                self.0.insert(format!("{PROGRAM}{name}"), fs::read(&path)?.into());
            }
        }
        self.add_front(PROGRAM, PROGRAM, &[("server", "../")])
    }

    /// A page is told about the server, such as where the other page is, in its empty `data-` attributes.
    fn add_front(&mut self, path: &str, folder: &str, data: &[(&str, &str)]) -> io::Result<()> {
        let page = self.0.remove(&format!("{folder}index.html")).ok_or(io::ErrorKind::NotFound)?;
        let mut filled = String::from_utf8_lossy(&page).into_owned();
        for (key, value) in data {
            let value = value.replace('&', "&amp;").replace('"', "&quot;");
            filled =
                filled.replace(&format!("data-{key}=\"\""), &format!("data-{key}=\"{value}\""));
        }
        self.0.insert(path.into(), filled.into());
        Ok(())
    }
}

/// For the form that starts a game.
fn openings() -> String {
    let row = |rule: &OpeningRule| {
        let OpeningRule { name, title, rules, board, .. } = rule;
        json!({ "name": name, "title": title, "rules": rules, "board": board, "meaning": summary(rule) })
    };
    json!(OpeningRule::ALL.map(row)).to_string()
}

pub fn router() -> Router<Arc<Shared>> {
    let paths = ["/", "/friend/{*file}", "/parts/{*file}", "/play/", "/play/{*file}"];
    let router = Router::new().route("/play", get(async || Redirect::temporary(PROGRAM)));
    paths.into_iter().fold(router, |router, path| router.route(path, get(file)))
}

async fn file(State(shared): State<Arc<Shared>>, uri: Uri) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    let content = shared.pages.0.get(path).ok_or(Refusal::NOTHING_HERE)?.clone();
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("text/html; charset=utf-8");
    // The program's folder of one version never changes.
    let is_versioned = path.strip_prefix(PROGRAM).is_some_and(|rest| rest.contains('/'));
    let caching = if is_versioned { "max-age=31536000, immutable" } else { "no-cache" };
    let mut response =
        ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], content).into_response();
    if path.starts_with(PROGRAM) {
        let policy = HeaderValue::from_static(PROGRAMS_POLICY);
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    Ok(response)
}
