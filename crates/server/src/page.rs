//! The page's files, which are part of the program.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::{MethodRouter, get};
use gridwise_assets::fonts;

use super::Shared;

/// Each file of the folder `page`, under its own path.
macro_rules! files {
    ($($path:literal),* $(,)?) => {
        [$((concat!("/", $path), include_bytes!(concat!("../page/", $path)).as_slice())),*]
    };
}

pub fn router() -> Router<Arc<Shared>> {
    let files = files![
        "icon.svg",
        "css/base.css",
        "css/board.css",
        "css/game.css",
        "css/start.css",
        "js/api.js",
        "js/board.js",
        "js/cells.js",
        "js/dialogs.js",
        "js/dom.js",
        "js/drawing.js",
        "js/game.js",
        "js/main.js",
        "js/memory.js",
        "js/moves.js",
        "js/opening.js",
        "js/panel.js",
        "js/pieces.js",
        "js/players.js",
        "js/start.js",
    ];
    let fonts = [
        ("/fonts/regular.otf", fonts::REGULAR),
        ("/fonts/semi-bold.otf", fonts::SEMI_BOLD),
        ("/fonts/licence.txt", fonts::LICENCE.as_bytes()),
    ];
    let mut router = Router::new()
        .route("/", file(".html", include_str!("../page/index.html").into()))
        .route("/css/themes.css", file(".css", crate::themes::style_sheet().into()));
    for (path, content) in files.into_iter().chain(fonts) {
        router = router.route(path, file(path, content.into()));
    }
    router
}

fn file(name: &str, content: Bytes) -> MethodRouter<Arc<Shared>> {
    // Only the fonts are large, and only they are the same from one release to the next.
    let (kind, caching) = match name.rsplit('.').next() {
        Some("html") => ("text/html; charset=utf-8", "no-cache"),
        Some("css") => ("text/css; charset=utf-8", "no-cache"),
        Some("js") => ("text/javascript; charset=utf-8", "no-cache"),
        Some("svg") => ("image/svg+xml", "no-cache"),
        Some("otf") => ("font/otf", "max-age=604800"),
        _ => ("text/plain; charset=utf-8", "no-cache"),
    };
    get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], content))
}
