//! The Friends tab: several games at once, invitations, and presses that must not do more than was meant.

use std::time::Duration;

use gridwise_app::api::Link;
use gridwise_app::games::line::LineOptions;
use gridwise_app::ui::{Key, View, Widget};
use gridwise_app::{Action, App, Control, Page, Start};
use gridwise_core::line::Reason;
use serde_json::json;

use crate::club::{ADDRESSES, Club, act, play, state};

/// All that can be read, a line each, with what a click on it does.
fn lines(view: &View) -> Vec<(String, Option<Action>)> {
    fn of(widget: &Widget) -> Vec<(String, Option<Action>)> {
        let button = |it: &gridwise_app::ui::Button| (it.label.into(), Some(it.action.clone()));
        match widget {
            Widget::Heading { title, detail, .. } => {
                vec![(format!("{} {detail}", title.text), None)]
            }
            Widget::Text(span) => vec![(span.text.clone(), None)],
            Widget::QrCode { caption, .. } => vec![(format!("CODE {caption}"), None)],
            Widget::Card { body, .. } => body.iter().flat_map(of).collect(),
            Widget::Buttons(buttons) => buttons.iter().map(button).collect(),
            Widget::Choice(choice) => choice.options.iter().map(button).collect(),
            Widget::Field(it) => {
                vec![(format!("{}: {}", it.label, it.text), Some(it.action.clone()))]
            }
            Widget::List(list) => {
                Vec::from_iter(list.rows.iter().enumerate().map(|(place, row)| {
                    let cells = Vec::from_iter(row.cells.iter().map(|cell| cell.text.as_str()));
                    (cells.join(": "), list.action(place))
                }))
            }
            _ => Vec::new(),
        }
    }
    match &view.dialog {
        Some(dialog) => [(dialog.title.clone(), None)]
            .into_iter()
            .chain(dialog.body.iter().flat_map(of))
            .collect(),
        None => view.panel.column(view.notice.as_ref()).iter().flat_map(of).collect(),
    }
}

fn text(app: &App) -> String {
    Vec::from_iter(lines(&app.view()).into_iter().map(|line| line.0)).join("\n")
}

#[track_caller]
fn wait_for(app: &mut App, expected: &str) {
    let start = std::time::Instant::now();
    while !text(app).contains(expected) {
        assert!(start.elapsed().as_secs() < 60, "no {expected:?} in:\n{}", text(app));
        app.poll();
        std::thread::yield_now();
    }
}

#[track_caller]
fn click(app: &mut App, label: &str) {
    let action = lines(&app.view())
        .into_iter()
        .find_map(|(text, action)| action.filter(|_| text.starts_with(label)));
    app.click(action.unwrap_or_else(|| panic!("no {label:?} in:\n{}", text(app))));
}

fn show(app: &mut App, title: &str) {
    app.click(app.view().tabs.into_iter().find(|tab| tab.label == title).unwrap().action);
}

fn lobby(club: &Club) -> App {
    let mut app = club.world.open(Start::Resume);
    show(&mut app, "Friends");
    app
}

fn join(app: &mut App, link: &Link) {
    app.paste(&link.to_string());
    app.settle();
}

fn seated(club: &Club, link: &Link) -> App {
    club.world.open(Start::Typed(vec![link.to_string()]))
}

fn shown_link(app: &mut App) -> Link {
    wait_for(app, "Your invitation");
    text(app).lines().find_map(|line| line.parse().ok()).unwrap()
}

fn invite(app: &mut App, open_to: &str) -> Link {
    for label in ["Invite", open_to, "Invite"] {
        click(app, label);
    }
    shown_link(app)
}

fn fill_in_server(app: &mut App, address: &str) {
    for label in ["Invite", "A server", "Address"] {
        click(app, label);
    }
    app.paste(address);
}

fn moves(app: &App) -> usize {
    app.report().state["moves"].as_array().unwrap().len()
}

#[test]
fn unfinished_games_are_listed_your_turn_first_and_going_between_them_loses_none() {
    let club = Club::new();
    let ann = club.game(json!({ "names": ["Ann", "Me"], "game": "gomoku" }));
    let bo = club.game(json!({ "names": ["Bo", "Me"] }));
    drop(seated(&club, &ann[1]));
    club.world.pass(Duration::from_hours(48));
    drop(seated(&club, &bo[1]));
    act(&bo[0], "join");
    play(&ann[0], "h8");
    let mut app = lobby(&club);
    wait_for(&mut app, "Ann · Gomoku: your turn\nBo · Tic-tac-toe: their turn");

    play(&bo[0], "b2");
    club.world.pass(Duration::from_secs(10));
    wait_for(&mut app, "Bo · Tic-tac-toe: your turn\nAnn");
    click(&mut app, "Ann");
    wait_for(&mut app, "Your turn Gomoku");
    app.click(Action::submit("h9"));
    wait_for(&mut app, "Ann's turn");
    app.click(Page::NewGame.into());
    wait_for(&mut app, "Bo · Tic-tac-toe: your turn");
    click(&mut app, "Bo");
    wait_for(&mut app, "Your turn Tic-tac-toe");
    app.click(Page::NewGame.into());
    wait_for(&mut app, "Ann · Gomoku: their turn");
}

#[test]
fn a_game_that_ended_meanwhile_is_stored_and_one_that_is_gone_keeps_its_seat() {
    let club = Club::new();
    let ann = club.game(json!({ "names": ["Ann", "Me"] }));
    play(&ann[0], "b2");
    drop(seated(&club, &ann[1]));
    act(&ann[0], "resign");
    let gone = json!({ "own": club.lost(&ann[1]), "title": "Bo · Renju" });
    let seat = crc32fast::hash(ann[1].token.as_ref().unwrap().as_bytes()) as u16;
    club.world.write(&format!("store/invited/000000000000-{seat:04x}.json"), gone.to_string());

    let mut app = lobby(&club);
    wait_for(&mut app, "Ann · Tic-tac-toe has ended. You win: Ann resigned.");
    wait_for(&mut app, "Bo · Renju: unreachable");
    assert_eq!(app.archive().finished::<LineOptions>().count(), 1);
    let listed = text(&lobby(&club));
    assert!(listed.contains("Bo · Renju") && !listed.contains("Ann · "), "{listed}");
}

#[test]
fn a_rematch_that_was_offered_meanwhile_keeps_the_game_listed() {
    let club = Club::new();
    let ann = club.game(json!({ "names": ["Ann", "Me"] }));
    drop(seated(&club, &ann[1]));
    act(&ann[0], "resign");
    act(&ann[0], "offer_rematch");
    wait_for(&mut lobby(&club), "Ann · Tic-tac-toe: rematch?");
}

#[test]
fn a_rematch_is_seen_for_a_week_after_the_game_has_left_the_list() {
    let club = Club::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| club.game(json!({ "names": [name, "Me"] })));
    for (game, days) in [(&bo, 2), (&ann, 6)] {
        act(&game[0], "resign");
        act(&game[0], "offer_rematch");
        let mut app = seated(&club, &game[1]);
        click(&mut app, "Decline");
        wait_for(&mut app, "You declined");
        drop(app);
        club.world.pass(Duration::from_hours(24 * days));
    }
    assert!(text(&lobby(&club)).contains("Invite: "));
    [&ann, &bo].into_iter().for_each(|game| act(&game[0], "offer_rematch"));
    let mut app = lobby(&club);
    wait_for(&mut app, "Ann · Tic-tac-toe: rematch?");
    assert!(!text(&app).contains("Bo"));
}

#[test]
fn a_running_clock_is_told_before_quitting_and_in_the_list() {
    let club = Club::new();
    let ann = club.game(json!({ "names": ["Ann", "Me"], "clock": "60+0" }));
    let mut app = seated(&club, &ann[1]);
    assert!(!app.asks_before_quitting());
    [(0, "b2"), (1, "a1"), (0, "c3")].into_iter().for_each(|(seat, cell)| play(&ann[seat], cell));
    wait_for(&mut app, "Your turn");
    while moves(&app) < 3 {
        app.poll();
    }
    app.click(Action::Quit);
    wait_for(&mut app, "you may lose on time");
    wait_for(&mut lobby(&club), "Ann · Tic-tac-toe: clock runs");
}

#[test]
fn the_link_to_a_review_stores_the_game_once_with_its_end_and_only_your_mistakes() {
    let club = Club::new();
    let game = club.game(json!({ "names": ["Ann & Co", "Bo"] }));
    ["a1", "b1", "b2"].iter().zip(game.iter().cycle()).for_each(|(cell, seat)| play(seat, cell));
    act(&game[1], "resign");
    let mut app = club.world.open(Start::Resume);
    let mut review = |seat: &Link| {
        app.paste(&format!("http://example.org/#{}", state(seat).rounds[0].review));
        app.settle();
        let games = app.archive().finished::<LineOptions>().count();
        (games, app.view().notice.map(|it| it.text), app.view().panel.players.unwrap())
    };
    let (games, notice, [you, friend]) = review(&game[0]);
    assert_eq!((games, notice, &*you.name, &*friend.name), (1, None, "Ann & Co", "Bo"));
    assert_eq!(review(&game[0]).0, 1);
    assert_eq!(review(&game[1]).1.unwrap(), "1 new mistake to practise under Train.");
    assert_eq!(
        app.session().header().unwrap().outcome.unwrap().reason(),
        Some(Reason::Resignation)
    );
}

#[test]
fn the_link_to_a_review_keeps_the_swaps_and_offers() {
    let club = Club::new();
    let game = club.game(json!({ "opening": "rif", "tournament": true }));
    ["h8", "h9", "h6"].iter().for_each(|cell| play(&game[0], cell));
    act(&game[1], "swap");
    play(&game[0], "h7");
    act(&game[1], "offer g7 g9");
    play(&game[0], "g9");
    act(&game[0], "resign");
    let mut app = club.world.open(Start::Resume);
    app.paste(&format!("http://example.org/#{}", state(&game[0]).rounds[0].review));
    app.settle();
    let (options, _) = app.archive().finished::<LineOptions>().next().unwrap();
    assert_eq!((options.opening, options.tournament), (state(&game[0]).opening_record, true));
}

#[test]
fn games_with_the_same_moves_all_count_and_each_once_however_it_is_opened() {
    let club = Club::new();
    let mut app = club.world.open(Start::Resume);
    for games in [1, 2] {
        let game = club.game(json!({}));
        let moves = ["a1", "b1", "a2", "b2", "a3"];
        moves.iter().zip(game.iter().cycle()).for_each(|(cell, seat)| play(seat, cell));
        app.paste(&format!("http://example.org/#{}", state(&game[0]).rounds[0].review));
        app.settle();
        assert_eq!(app.archive().finished::<LineOptions>().count(), games);
        assert_eq!(seated(&club, &game[0]).archive().finished::<LineOptions>().count(), games);
    }
}

#[test]
fn a_server_that_cannot_be_reached_is_said_so_and_its_game_can_be_forgotten() {
    let mut club = Club::new();
    drop(seated(&club, &club.game(json!({ "names": ["Ann", "Me"] }))[1]));
    club.close();
    let mut app = lobby(&club);
    wait_for(&mut app, "Ann · Tic-tac-toe: unreachable");
    click(&mut app, "Ann");
    wait_for(&mut app, "The server cannot be reached");
    click(&mut app, "Try again");
    wait_for(&mut app, "The server cannot be reached");
    click(&mut app, "Ann");
    click(&mut app, "Forget this game");
    assert!(!text(&app).contains("Ann"));
}

#[test]
fn a_hosted_game_is_listed_without_its_server() {
    let club = Club::new();
    let mut app = lobby(&club);
    let guest = invite(&mut app, "This computer only");
    assert!(!text(&app).contains("CODE"));
    app.click(Action::submit("b2"));
    wait_for(&mut app, "Friend's turn");
    play(&guest, "a1");
    drop(app);
    let mut app = lobby(&club);
    wait_for(&mut app, "A friend · Tic-tac-toe: your turn");
    app.press(Key::Char('g'));
    assert_eq!(moves(&app), 2);
}

#[test]
fn an_invitation_through_a_server_outlives_the_program_and_the_address_is_remembered() {
    let club = Club::new();
    let mut app = lobby(&club);
    fill_in_server(&mut app, club.url.authority());
    let stall = club.door.lock().unwrap();
    click(&mut app, "Invite");
    app.poll();
    assert!(
        text(&app).starts_with("Invite a friend") && text(&app).contains("Asking the server...")
    );
    drop(stall);
    let guest = shown_link(&mut app);
    app.click(Action::Quit);
    assert!(app.has_quit());
    drop(app);

    act(&guest, "join");
    let mut app = lobby(&club);
    click(&mut app, "Invite");
    assert!(text(&app).contains(&format!("Address: {}", club.url)));
    click(&mut app, "Cancel");
    click(&mut app, "A friend");
    wait_for(&mut app, "Your turn");
    click(&mut app, "Link");
    assert_eq!(shown_link(&mut app), guest);
}

#[test]
fn a_wrong_address_keeps_the_dialog() {
    let mut club = Club::new();
    club.close();
    let elsewhere = club.url.to_string();
    let faults = [("my club", "It should look like"), (&elsewhere, "The server cannot be reached")];
    for (address, sentence) in faults {
        let mut app = lobby(&club);
        fill_in_server(&mut app, address);
        click(&mut app, "Invite");
        wait_for(&mut app, sentence);
        assert!(text(&app).contains(&format!("Address: {address}")));
    }
    assert!(!club.world.has("store/invited/server"));
}

#[test]
fn your_own_invitation_leads_to_your_own_seat() {
    let club = Club::new();
    for open_to in ["This computer only", "A server"] {
        club.world.write("store/invited/server", json!(club.url).to_string());
        let mut app = lobby(&club);
        let guest = invite(&mut app, open_to);
        click(&mut app, "Close");
        join(&mut app, &guest);
        assert!(text(&app).contains("your own invitation"));
        assert_eq!(shown_link(&mut app), guest);
        assert_eq!(state(&guest).joined, [true, false]);

        act(&guest, "resign");
        wait_for(&mut app, "You win");
        join(&mut app, &guest);
        assert_eq!(app.report().state["you"], "x");
    }
}

#[test]
fn the_link_can_carry_any_of_this_computers_addresses_and_keeps_it() {
    let club = Club::new();
    let mut app = lobby(&club);
    assert_eq!(invite(&mut app, "The local network").base.host(), ADDRESSES[0]);
    assert!(text(&app).contains("CODE"));
    click(&mut app, "Other address");
    click(&mut app, "Copy link");
    assert!(app.take_clipboard().unwrap().contains(ADDRESSES[1]));
    drop(app);
    let mut app = lobby(&club);
    click(&mut app, "A friend");
    assert_eq!(shown_link(&mut app).base.host(), ADDRESSES[1]);
    click(&mut app, "Other address");
    assert_eq!(shown_link(&mut app).base.host(), ADDRESSES[0]);
}

#[test]
fn an_offer_that_is_replaced_as_the_key_is_pressed_is_not_accepted() {
    let club = Club::new();
    let seats = club.game(json!({}));
    play(&seats[0], "b2");
    act(&seats[0], "offer_takeback");
    let mut app = seated(&club, &seats[1]);
    // The new offer has not come yet.
    act(&seats[0], "offer_draw");
    app.press(Key::Char('y'));
    app.settle();
    wait_for(&mut app, "offers a draw");
    // It has come, but nobody can have read it.
    app.press(Key::Char('y'));
    wait_for(&mut app, "The offer has just changed.");
    assert_eq!((state(&seats[0]).summary.result, moves(&app)), (None, 1));

    club.world.pass(Duration::from_secs(1));
    app.press(Key::Char('y'));
    wait_for(&mut app, "agreed to a draw");
}

#[test]
fn a_double_press_of_take_back_against_the_computer_takes_back_two_stones() {
    let club = Club::new();
    let mut app =
        seated(&club, &club.game(json!({ "game": "gomoku", "levels": [null, "easy"] }))[0]);
    for cell in ["a1", "o15"] {
        app.click(Action::submit(cell));
        wait_for(&mut app, "Your turn");
    }
    for (pause, left) in [(0, 2), (200, 2), (1000, 0)] {
        club.world.pass(Duration::from_millis(pause));
        click(&mut app, "Take back");
        app.settle();
        assert_eq!(moves(&app), left);
    }
}

#[test]
fn the_host_is_asked_before_a_join_and_one_that_fails_leaves_the_game_as_it_is() {
    let club = Club::new();
    let (mut app, other) = (lobby(&club), club.game(json!({})));
    let guest = invite(&mut app, "This computer only");
    act(&guest, "join");
    wait_for(&mut app, "Your turn");
    join(&mut app, &club.lost(&other[1]));
    assert!(text(&app).starts_with("Join another game?"));
    click(&mut app, "Join");
    wait_for(&mut app, "no such game");
    app.click(Control::Close.into());
    assert_eq!(state(&guest).text.notice, None);
    app.click(Action::submit("b2"));
    wait_for(&mut app, "Friend's turn");

    show(&mut app, "Wordie");
    app.click(Action::Quit);
    assert!(!app.has_quit());
    click(&mut app, "Quit");
    assert!(app.has_quit());
}

#[test]
fn a_friend_who_leaves_or_quits_is_missed() {
    let club = Club::new();
    let seats = club.game(json!({ "names": ["Ann", "Bo"] }));
    let (mut ann, mut bo) = (seated(&club, &seats[0]), seated(&club, &seats[1]));
    bo.click(Page::NewGame.into());
    click(&mut bo, "Leave");
    wait_for(&mut ann, "Bo has left.");
    drop(ann);
    assert_eq!(state(&seats[1]).text.notice.unwrap(), "Ann has left.");
}

#[test]
fn a_pasted_invitation_is_taken_on_every_tab_and_in_a_running_game() {
    let club = Club::new();
    let mut app = club.world.open(Start::Typed(["gomoku", "--name=Bo"].map(String::from).into()));
    app.archive();
    for tab in ["Study", "Train", "Wordie", "Friends", "Gomoku"] {
        let link = &club.game(json!({}))[1];
        show(&mut app, tab);
        join(&mut app, link);
        assert!(app.session().file().id.as_str().contains(&link.id), "{tab}: {}", text(&app));
    }
    assert_eq!(app.report().state["names"][1], "Bo");
}

#[test]
fn a_watcher_is_offered_no_rematch() {
    let club = Club::new();
    let seat = &club.game(json!({}))[0];
    act(seat, "resign");
    assert!(text(&seated(&club, seat)).contains("Rematch"));
    assert!(!text(&seated(&club, &Link { token: None, ..seat.clone() })).contains("Rematch"));
}

#[test]
fn the_lobby_reads_no_game() {
    let club = Club::new();
    let mut app = club.world.open(LineOptions::gomoku());
    app.archive();
    let id = app.session().file().id.clone();
    club.world.write(&format!("store/games/{id}.json"), "unreadable");
    show(&mut app, "Friends");
    assert_eq!(
        app.session().header().unwrap().options.parse::<LineOptions>().unwrap().board,
        LineOptions::gomoku().board
    );
}
