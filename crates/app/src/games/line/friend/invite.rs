//! Inviting to a new game, on a server that this program runs itself or on another.

use gridwise_core::Stop;
use gridwise_core::line::Side;
use gridwise_core::line::opening::OpeningRule;
use serde::{Deserialize, Serialize};

use super::FriendGame;
use super::join::{Join, host};
use super::reach::{OpenTo, keep_server, last_server, server_at};
use super::remote::Remote;
use super::seats::{Hosted, Invitation};
use crate::api::{BaseUrl, Link, NewGame, State};
use crate::games::line::game::{LineOptions, Name};
use crate::games::line::setup::Args;
use crate::games::line::setup::board::{
    Answers, board_form, clock_field, rule_field, tournament_field,
};
use crate::games::{Effect, Start};
use crate::platform::{Host, Reach, Task, platform};
use crate::store::{Settings, Store};
use crate::ui::{Form, OpenDialog};
use crate::{Error, Result, refuse};

/// Beside the port of `gridwise serve`. Each reach has its own, since Windows and macOS would let both servers listen
/// on one.
const ON_NETWORK: Hosted = Hosted { reach: Reach::Network, port: 8421 };
const ON_COMPUTER: Hosted = Hosted { reach: Reach::Computer, port: 8422 };

#[derive(Clone, Default)]
struct Place {
    open_to: OpenTo,
    server: Option<BaseUrl>,
}

/// It proposes the board and the name of `like`.
pub(super) fn invite_dialog(store: &Store, like: &LineOptions) -> OpenDialog<Effect> {
    let server = last_server(store).map(|it| it.to_string()).unwrap_or_default();
    let form = game_fields(like, &store.settings(drop))
        .choice("Open to", OpenTo::ALL, OpenTo::last(store), |it, to| it.more.open_to = to)
        .explained(|it| it.more.open_to.meaning())
        .text("Address", server, "example.org/gridwise", |it, address| {
            server_at(address).map(|server| it.more.server = Some(server))
        })
        .when(|it| it.more.open_to == OpenTo::Server);
    OpenDialog::new("Invite a friend")
        .wide()
        .with_form(form, "Invite", |it| invite(it).map(Effect::Start))
}

fn game_fields(like: &LineOptions, settings: &Settings) -> Form<Answers<Place>> {
    let name = |it: &Answers<Place>, rule: &Option<&'static OpeningRule>| match rule {
        Some(rule) => suits(it, rule).then_some(rule.title),
        None => Some("Empty board"),
    };
    let openings = [None].into_iter().chain(OpeningRule::ALL.map(Some));
    let proposed = like.opening.map(|it| it.rule());
    let form =
        tournament_field(rule_field(board_form(like.board, settings), like.rule), like.tournament)
            .varying_choice("Start from", openings, name, proposed, |it, rule| {
                it.args.opening = rule
            })
            .when(|it| OpeningRule::ALL.into_iter().any(|rule| suits(it, rule)))
            .choice("You move", [("First", Side::X), ("Second", Side::O)], Side::X, |it, side| {
                it.args.side = Some(side);
            });
    let name = like.player.given_name().unwrap_or_default();
    clock_field(form, None).text("Your name", name, "optional", |it, name| {
        name.parse().map(|name| it.args.name = Some(name))
    })
}

fn suits(answers: &Answers<Place>, rule: &OpeningRule) -> bool {
    answers.args.rules.read().is_ok_and(|rules| rule.suits(rules))
}

fn invite(Answers { args, more: Place { open_to, server }, .. }: Answers<Place>) -> Result<Start> {
    let hosted = match (open_to, server) {
        (OpenTo::Network, _) => ON_NETWORK,
        (OpenTo::Computer, _) => ON_COMPUTER,
        (OpenTo::Server, Some(server)) => return invite_through(server, &args),
        (OpenTo::Server, None) => refuse!("The server's address is missing."),
    };
    Ok(Start::new(move |store| {
        let host = host(store, hosted)?;
        open_to.keep(store);
        Create::of(host.own_url.clone(), &args)?.ask()?.sit_down(store, Some((hosted, host)))
    }))
}

fn invite_through(server: BaseUrl, args: &Args) -> Result<Start> {
    Ok(Start::after(Create::of(server.clone(), args)?, "Asking the server...", |seats| {
        Start::new(move |store| {
            keep_server(store, &server);
            seats.sit_down(store, None)
        })
    }))
}

/// Starts a game on a server, and takes one of its seats.
#[derive(Serialize, Deserialize)]
pub(super) struct Create {
    server: BaseUrl,
    game: NewGame,
    side: Side,
    name: Option<Name>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Seats {
    own: Link,
    guest: Link,
    state: State,
}

impl Create {
    fn of(server: BaseUrl, args: &Args) -> Result<Self> {
        let (rules, side) = (args.rules.read()?, args.side.unwrap_or(Side::X));
        let (game, rule) = (Some(rules.shape().to_string()), Some(rules.rule().to_string()));
        let game = NewGame {
            game,
            rule,
            clock: args.clock,
            opening: args.opening(),
            tournament: args.tournament,
            ..NewGame::default()
        };
        Ok(Self { server, game, side, name: args.name.clone() })
    }

    fn ask(self) -> Result<Seats> {
        let Self { server, game, side, name } = self;
        let seats = platform().network.create(&server, &game)?.seats;
        let [Some(own), Some(guest)] = [side, !side].map(|it| seats[it as usize].link.clone())
        else {
            refuse!("An invitation is for two people.")
        };
        // Its links have the address for everyone, and this one is known to work from here.
        let own = Link { base: server, ..own };
        Ok(Seats { state: Join(own.clone(), name).ask()?, own, guest })
    }
}

impl Task for Create {
    type Answer = Seats;

    fn run(self, _: Stop, answer: &dyn Fn(Seats)) -> Result<()> {
        let failed = format!("No game could be started at {}.", self.server);
        self.ask().map(answer).map_err(|cause| Error::new(format_args!("{failed} {cause}")))
    }
}

impl Seats {
    fn sit_down(self, store: &Store, hosting: Option<(Hosted, Host)>) -> Result<FriendGame> {
        let (hosted, host) = hosting.unzip();
        let invitation = Invitation { hosted, guest: self.guest };
        FriendGame::new(store, Remote::new(self.own, self.state)?, Some(invitation), host)
    }
}
