//! The two dialogs of an invitation: what to play, and the link to pass on.

use super::commands::Command;
use super::host::Hosting;
use super::join::Join;
use super::seats::KeptSeat;
use super::{FriendGame, Lobby};
use crate::api::{Link, NewGame};
use crate::games::line::game::{LineOptions, Name};
use crate::games::line::setup::RulesArgs;
use crate::games::line::wording;
use crate::games::{Effect, Start};
use crate::platform::Reach;
use crate::store::Store;
use crate::ui::{Button, Control, Form, OpenDialog, Tone, Widget};
use crate::{Error, Result};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Rule, Side, TimeControl};

const WHAT_IT_OPENS: &str = "Inviting opens the game to your local network until you leave it, \
    unless it is for this computer only. Your friend needs a browser, on the same network.";
const NAMED_BOARDS: [(&str, &str); 2] = [("Tic-tac-toe", "3x3x3"), ("Gomoku", "15x15x5")];

#[derive(Clone, Default)]
struct Answers {
    /// None for a size that is typed.
    board: Option<&'static str>,
    rules: RulesArgs,
    opening: Option<&'static OpeningRule>,
    is_second: bool,
    clock: Option<TimeControl>,
    name: Option<Name>,
    reach: Reach,
}

/// It proposes the board and the name of `like`.
pub(super) fn invite_dialog(store: &Store, like: &LineOptions) -> OpenDialog<Effect> {
    let last = KeptSeat::all(store).into_iter().find_map(|seat| seat.invitation);
    let reach = last.map(|last| last.reach).unwrap_or_default();
    let form = player_fields(board_fields(Form::new(Answers::default()), like), like, reach);
    OpenDialog::new("Invite a friend").with_intro([Tone::Plain.paragraph(WHAT_IT_OPENS)]).with_form(
        form,
        "Invite",
        |it| Ok(Effect::Start(Start::new(|store| open(store, it)))),
    )
}

fn board_fields(form: Form<Answers>, like: &LineOptions) -> Form<Answers> {
    let size = like.board.to_string();
    let board = NAMED_BOARDS.iter().map(|&(_, board)| board).find(|board| *board == size);
    let boards = NAMED_BOARDS.map(|(title, board)| (title, Some(board)));
    let rules = Rule::ALL.map(|rule| (wording::rule_title(rule), rule));
    // With one opening rule, the choice is a switch.
    let [opening] = OpeningRule::ALL;
    let switch = [("Off", None), ("On", Some(opening))];
    form.choice("Board", boards.into_iter().chain([("Other", None)]), board, |it, board| {
        it.board = board;
        it.rules.game = Some(board.unwrap_or("4x4x4").into());
    })
    .text("Size", if board.is_none() { &size } else { "" }, "4x4x4", |it, size| {
        it.rules.game = Some(size.into());
        it.rules.asked(None).map(drop)
    })
    .when(|it| it.board.is_none())
    .choice("Rule", rules, like.rule, |it, rule| it.rules.rule = Some(rule))
    .when(|it| it.board != Some(NAMED_BOARDS[0].1))
    .choice(opening.title, switch, like.opening.map(|it| it.rule()), |it, rule| it.opening = rule)
    .when(|it| {
        let setup = it.rules.apply(LineOptions::default()).and_then(|options| options.setup());
        setup.is_ok_and(|setup| OpeningRule::ALL.iter().any(|it| it.suits(setup.rules)))
    })
}

fn player_fields(form: Form<Answers>, like: &LineOptions, reach: Reach) -> Form<Answers> {
    let name = like.player.given_name().unwrap_or_default();
    let reaches = [("The local network", Reach::Network), ("This computer only", Reach::Computer)];
    form.choice("You move", [("First", false), ("Second", true)], false, |it, is_second| {
        it.is_second = is_second;
    })
    .text("Clock", "", wording::CLOCK_HINT, |it, clock| {
        clock.parse().map(|clock| it.clock = Some(clock)).map_err(Error::new)
    })
    .text("Your name", name, "optional", |it, name| name.parse().map(|name| it.name = Some(name)))
    .choice("Open to", reaches, reach, |it, reach| it.reach = reach)
}

fn open(store: &Store, answers: Answers) -> Result<FriendGame> {
    let LineOptions { board, rule, .. } = answers.rules.apply(LineOptions::default())?;
    let (game, rule) = (Some(board.to_string()), Some(rule.to_string()));
    let game = NewGame {
        game,
        rule,
        clock: answers.clock,
        opening: answers.opening,
        ..NewGame::default()
    };
    let side = if answers.is_second { Side::O } else { Side::X };
    let host = Hosting::invite(store, answers.reach, &game, side)?;
    FriendGame::new(store, Join(host.own.clone(), answers.name).wait()?, Some(host))
}

/// Takes a seat again.
pub(super) fn go_on(seat: KeptSeat) -> Start {
    let Some(invitation) = seat.invitation else { return Lobby::joining(seat.own, None) };
    Start::new(|store| {
        let host = Hosting::resume(store, seat.own, invitation)?;
        FriendGame::new(store, Join(host.own.clone(), None).wait()?, Some(host))
    })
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
    let caption = format!("{how} {who}");
    let code = match link.qr_code() {
        Some(modules) => Widget::QrCode { modules, caption },
        None => Tone::Plain.paragraph(caption),
    };
    let copy = Button::new(if is_copied { "Copied" } else { "Copy link" }, Command::CopyLink);
    OpenDialog::new(title)
        .wide()
        .with_intro([Tone::Strong.paragraph(link), code])
        .with_buttons([copy.primary(true), Button::new("Close", Control::Close)])
}
