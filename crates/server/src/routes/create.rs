//! Starting a game.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Extension, State};
use axum::http::StatusCode;
use gridwise_app::Error;
use gridwise_app::api::{BaseUrl, Created, CreatedSeat, Level, Link, NewGame, TOKEN_LENGTH};
use gridwise_app::games::line::wording::opening;
use gridwise_app::games::line::{Name, read_rules, strength};
use gridwise_core::line::opening::Opening;
use gridwise_core::line::{Rule, Side};

use super::extract::JsonBody;
use crate::game::{Game, Holder, Seat};
use crate::guard::Caller;
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::{Shared, secret};

pub async fn create(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    JsonBody(request): JsonBody<NewGame>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    if shared.config.is_for_invitations {
        let sentence = "This server has only the games that its host invites to.";
        return Err(Refusal::Other(StatusCode::FORBIDDEN, sentence));
    }
    let is_within_rate = shared.rates.games.check_key(&caller.ip);
    is_within_rate.or(Err(Refusal::TooMany("new games from your address")))?;
    let adding = tokio::task::spawn_blocking(move || start(&shared.rooms, &request, &caller.base));
    let created = adding.await.map_err(|_| Refusal::Unsaved)??;
    Ok((StatusCode::CREATED, Json(created)))
}

/// The links begin with `base`. This blocks.
pub fn start(rooms: &Rooms, request: &NewGame, base: &BaseUrl) -> Result<Created, Refusal> {
    let asked = request.opening();
    let game = request.game.clone().or(asked.and_then(|it| it.board).map(|it| it.to_string()));
    let rule = request.rule.clone().or(asked.map(|it| it.usual_rule.to_string()));
    let rules = read_rules(game.as_deref(), rule.as_deref())?;
    if let Some(asked) = asked.filter(|it| !it.suits(rules)) {
        return Err(Error::new(opening::unsuited(asked)).into());
    } else if request.tournament && rules.rule() != Rule::Renju {
        return Err(Error::new(opening::NEEDS_RENJU).into());
    }
    let (x, x_token) = seat(request, Side::X)?;
    let (o, o_token) = seat(request, Side::O)?;
    let mut game = Game::new(rules, [x, o], request.clock);
    (game.opening, game.tournament) = (asked.map(Opening::new), request.tournament);
    let id = rooms.add(game)?;

    let link = |token| Link { base: base.clone(), id: id.clone(), token };
    let seats = [(Side::X, x_token), (Side::O, o_token)].map(|(side, token)| CreatedSeat {
        side,
        link: token.is_some().then(|| link(token.clone())),
        token,
    });
    Ok(Created { watch: link(None), id, seats })
}

/// A seat, with its token if it is for a person.
fn seat(request: &NewGame, side: Side) -> Result<(Seat, Option<String>), Refusal> {
    let name = request.names[side as usize].as_ref().map(|name| name.parse::<Name>());
    let name = name.transpose()?.map(|name| name.to_string());
    let (holder, token) = match &request.levels[side as usize] {
        Some(Level::Name(level)) => (Holder::Computer(strength(level)?), None),
        Some(Level::Strength(number)) => (Holder::Computer(strength(&number.to_string())?), None),
        None => {
            let token = secret::new(TOKEN_LENGTH)?;
            (Holder::TokenHash(secret::hash(&token)), Some(token))
        }
    };
    Ok((Seat::new(holder, name), token))
}
