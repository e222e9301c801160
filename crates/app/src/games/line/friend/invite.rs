//! Inviting to a game on a server that this program runs itself: what to play, and the link to pass on.

use gridwise_core::line::Side;
use gridwise_core::line::opening::OpeningRule;

use super::commands::Share;
use super::join::Join;
use super::seats::{Invitation, KeptSeat, keep_reach, last_reach};
use super::{FriendGame, Lobby};
use crate::api::{Link, NewGame};
use crate::games::line::game::{LineOptions, Name};
use crate::games::line::setup::form::{Answers, SUGGESTED_SIZE, board_fields, clock_field};
use crate::games::{Effect, Start};
use crate::platform::{Host, Reach, platform};
use crate::store::Store;
use crate::ui::{Button, Control, Form, OpenDialog, Tone, Widget};
use crate::{Result, refuse};

const WHAT_IT_OPENS: &str = "Inviting opens the game to your local network until you leave it, \
    unless it is for this computer only. Your friend needs a browser, on the same network.";

/// It proposes the board and the name of `like`.
pub(super) fn invite_dialog(store: &Store, like: &LineOptions) -> OpenDialog<Effect> {
    let form = invite_form(like, last_reach(store));
    let dialog =
        OpenDialog::new("Invite a friend").with_intro([Tone::Plain.paragraph(WHAT_IT_OPENS)]);
    dialog.with_form(form, "Invite", |it| Ok(Effect::Start(Start::new(|store| invite(store, it)))))
}

fn invite_form(like: &LineOptions, reach: Reach) -> Form<Answers<Reach>> {
    // With one opening rule, the choice is a switch.
    let [opening] = OpeningRule::ALL;
    let switch = [("Off", None), ("On", Some(opening))];
    let proposed = like.opening.map(|it| it.rule());
    let form = board_fields(Form::new(Answers::default()), like, SUGGESTED_SIZE)
        .choice(opening.title, switch, proposed, |it, rule| it.args.open_with(rule))
        .when(|it| {
            let rules = it.args.rules.read();
            rules.is_ok_and(|rules| OpeningRule::ALL.iter().any(|it| it.suits(rules)))
        })
        .choice("You move", [("First", Side::X), ("Second", Side::O)], Side::X, |it, side| {
            it.args.side = Some(side);
        });
    let name = like.player.given_name().unwrap_or_default();
    let reaches = [("The local network", Reach::Network), ("This computer only", Reach::Computer)];
    clock_field(form, None)
        .text("Your name", name, "optional", |it, name| {
            name.parse().map(|name| it.args.name = Some(name))
        })
        .choice("Open to", reaches, reach, |it, reach| it.more = reach)
}

fn invite(store: &Store, Answers { args, more: reach, .. }: Answers<Reach>) -> Result<FriendGame> {
    let (rules, side) = (args.rules.read()?, args.side.unwrap_or(Side::X));
    let (game, rule) = (Some(rules.shape().to_string()), Some(rules.rule().to_string()));
    let game =
        NewGame { game, rule, clock: args.clock, opening: args.opening(), ..NewGame::default() };
    // Beside the port of `gridwise serve`. Each reach has its own, since Windows and macOS would let both servers
    // listen on one.
    let host = host(store, reach, if reach == Reach::Network { 8421 } else { 8422 })?;
    keep_reach(store, reach)?;
    let seats = platform().network.create(&host.own_url, &game)?.seats;
    let [Some(own), Some(guest)] = [side, !side].map(|it| seats[it as usize].link.clone()) else {
        refuse!("An invitation is for two people.")
    };
    sit_down(store, own, args.name, Invitation { reach, port: host.port, guest }, host)
}

/// Takes a seat again: on the same port if that is free, so that the friend's page finds the game again by itself.
pub(super) fn go_on(seat: KeptSeat) -> Start {
    let Some(invitation) = seat.invitation else { return Lobby::joining(seat.own, None) };
    Start::new(|store| {
        let host = host(store, invitation.reach, invitation.port)?;
        sit_down(store, seat.own, None, invitation, host)
    })
}

/// Each reach has its own games, so that one meant for this computer never shows on the network.
fn host(store: &Store, reach: Reach, port: u16) -> Result<Host> {
    let name = if reach == Reach::Network { "network" } else { "computer" };
    platform().network.host(&store.invited_folder().join(name), reach, port)
}

fn sit_down(
    store: &Store,
    mut own: Link,
    name: Option<Name>,
    mut invitation: Invitation,
    host: Host,
) -> Result<FriendGame> {
    (own.base, invitation.guest.base) = (host.own_url.clone(), host.guest_urls[0].clone());
    FriendGame::new(store, Join(own, name).wait()?, Some((invitation, host)))
}

pub(super) fn link_dialog(link: &Link, is_copied: bool) -> OpenDialog<Effect> {
    let (title, who) = match link.token {
        Some(_) => ("Your invitation", "Whoever opens it plays against you."),
        None => ("Let others watch", "Whoever opens it sees the game, and cannot move."),
    };
    let how = if link.base.is_loopback() {
        "This link works only on this computer."
    } else {
        "Send the link, or let them scan the code with a phone."
    };
    let copy = Button::new(if is_copied { "Copied" } else { "Copy link" }, Share::Copy);
    OpenDialog::new(title)
        .wide()
        .with_intro(Widget::link(link.to_string(), format!("{how} {who}")))
        .with_buttons([copy.primary(true), Button::new("Close", Control::Close)])
}
