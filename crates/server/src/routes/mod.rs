//! The routes under `/api`.

pub mod create;
mod extract;
mod news;

use std::sync::Arc;

use axum::extract::Extension;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use gridwise_app::Error;
use gridwise_app::api::{Action, ActionRequest, Link, MoveRequest, State, qr_code};
use gridwise_app::games::line::{Name, wording};
use gridwise_core::History;
use gridwise_core::line::record::{self, Format, Record, Stated};
use gridwise_core::line::{Position, Setup, Side};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::guard::{Caller, guard};
use crate::refusal::Refusal;
use crate::room::now;
use crate::{Shared, page};
use extract::{Asked, JsonBody, Player, Visitor};

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/api/games", post(create::create))
        .route("/api/news", get(news::of_several))
        .route("/api/games/{id}", get(news::of_one))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/sgf", get(sgf))
        .route("/api/games/{id}/qr", get(qr))
        .merge(page::router())
        .fallback(async || Refusal::NOTHING_HERE)
        .method_not_allowed_fallback(async || {
            Refusal::Other(StatusCode::METHOD_NOT_ALLOWED, "This address takes another method.")
        })
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard))
        .with_state(shared)
}

async fn play(
    player: Player,
    JsonBody(request): JsonBody<MoveRequest>,
) -> Result<Json<State>, Refusal> {
    let cell = wording::read_cell(&request.cell, player.0.room.game().shape())?;
    let MoveRequest { step, version, .. } = request;
    player.change(|game, side| game.play(side, cell, step, version, now())).await.map(Json)
}

async fn act(
    player: Player,
    JsonBody(mut request): JsonBody<ActionRequest>,
) -> Result<Json<State>, Refusal> {
    if let Some(name) = &mut request.name {
        if request.action != Action::Join {
            return Err(Error::new("A name goes with the action join.").into());
        }
        *name = name.parse::<Name>()?.to_string();
    }
    player.change(|game, side| game.act(side, request, now())).await.map(Json)
}

#[derive(Deserialize)]
struct Which {
    round: Option<u32>,
}

async fn sgf(visitor: Visitor, Asked(which): Asked<Which>) -> Result<impl IntoResponse, Refusal> {
    let game = visitor.room.game();
    let round = game.find_round(which.round.unwrap_or(game.round));
    let round =
        round.ok_or(Refusal::Other(StatusCode::NOT_FOUND, "The game has no such round."))?;
    let rules = game.position.rules();
    let mut history = History::new(Position::new(rules));
    for &cell in &round.moves {
        _ = history.play(cell);
    }
    let names = Side::BOTH.map(|side| visitor.viewer(&game).in_round(&round).known_name(side));
    let mut record = Record { names, ..Record::new(Setup::empty(rules), history.tree()) };
    if let Some(end) = round.end {
        record.add_result(Stated { ending: end.result, reason: Some(end.reason) });
    }
    round.opening.into_iter().for_each(|opening| record.add_opening(opening));
    round.foul.into_iter().for_each(|cell| record.add_foul(cell));
    let written = record::write(&record, Format::Sgf).map_err(|_| {
        Refusal::Other(StatusCode::UNPROCESSABLE_ENTITY, "This game cannot be written as SGF.")
    })?;
    let file = format!("attachment; filename=\"gridwise-{}-{}.sgf\"", visitor.id, round.number);
    let kind = "application/x-go-sgf; charset=utf-8".to_owned();
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, file)], written.bytes))
}

/// The caller's own link as a QR code: rows in which `1` is dark.
async fn qr(visitor: Visitor, Extension(caller): Extension<Caller>) -> Json<Value> {
    let link = Link { base: caller.base, id: visitor.id, token: visitor.token };
    let digit = |&is_dark: &bool| if is_dark { '1' } else { '0' };
    let rows: Vec<String> = qr_code(&link.to_string()).map_or_else(Vec::new, |code| {
        (0..code.height()).map(|row| code.row(row).iter().map(digit).collect()).collect()
    });
    Json(json!({ "rows": rows }))
}
