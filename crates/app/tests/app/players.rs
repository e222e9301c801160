//! The same players from game to game, how a game ends for them, and their results.

use std::time::Duration;

use clap::Parser;
use gridwise_app::ui::{Button, Tone, Widget};
use gridwise_app::{Action, App, Page, Request, Travel, WindowArgs};

use crate::world::World;

const TWO: &str = "--opponent human --name Mia --opponent-name Dad";
const FIRST_WINS: &str = "a1 b1 a2 b2 a3";

fn after(world: World, arguments: &str, moves: &str) -> App {
    let args = WindowArgs::parse_from(["gridwise"].into_iter().chain(arguments.split(' ')));
    let mut app = world.open(args.game.start().unwrap());
    play(&mut app, moves);
    app
}

fn act(app: &mut App, action: impl Into<Action>) {
    app.act(action.into()).unwrap();
    app.settle();
}

fn play(app: &mut App, moves: &str) {
    moves.split_whitespace().for_each(|cell| act(app, Action::submit(cell)));
}

fn show(app: &mut App, tab: &str) {
    act(app, app.view().tabs.into_iter().find(|it| it.label == tab).unwrap().action);
}

fn cards(app: &App) -> [String; 2] {
    app.view().panel.players.unwrap().map(|it| format!("{} {}", it.side, it.name))
}

fn buttons(app: &App) -> Vec<Button> {
    let panel = app.view().panel;
    [panel.offer, panel.actions].concat()
}

#[test]
fn a_name_and_a_level_come_along_to_gomoku() {
    let mut app = after(World::new(), "--opponent easy --name Mia", "b2");
    show(&mut app, "Gomoku");
    assert_eq!(cards(&app), ["x Mia", "o Easy"]);
}

#[test]
fn a_game_of_the_path_takes_the_name_and_is_played_again_as_it_was() {
    let world = World::new();
    drop(after(world, TWO, "b2"));
    let mut app = after(world, "--game 6x6x4 --unit four-in-a-row", "");
    assert_eq!(cards(&app), ["x Mia", "o Medium"]);
    act(&mut app, Request::Resign);
    let offer = Vec::from_iter(app.view().panel.offer.iter().map(|it| it.label));
    assert_eq!(offer, ["Go on", "Play again"]);
    act(&mut app, Action::PlayAgain);
    assert_eq!(app.view().panel.detail, "Four in a row · X to move");
}

#[test]
fn they_reach_a_board_that_was_only_looked_at_but_change_no_choice_and_no_game() {
    for (gomoku, moves, expected) in [
        ("--game gomoku", "", ["x Mia", "o Easy"]),
        ("--game gomoku --opponent hard", "", ["x Mia", "o Hard"]),
        ("--game gomoku --nodes 100", "h8", ["x You", "o Medium"]),
    ] {
        let world = World::new();
        drop(after(world, gomoku, moves));
        world.pass(Duration::from_secs(60));
        let mut app = after(world, "--opponent easy --name Mia", "b2");
        show(&mut app, "Gomoku");
        assert_eq!(cards(&app), expected, "{gomoku}");
    }
}

#[test]
fn new_game_remembers_the_level_through_a_game_of_two() {
    let world = World::new();
    act(&mut after(world, "--opponent easy", ""), Request::Resign);
    let mut app = after(world, TWO, "");
    app.archive();
    act(&mut app, Page::NewGame);
    act(&mut app, gridwise_app::Control::Choose { field: 1, option: 0 });
    act(&mut app, gridwise_app::Control::Accept);
    assert_eq!(cards(&app), ["x Mia", "o Easy"]);
}

#[test]
fn play_again_takes_turns_at_starting_and_says_whose_turn_that_is() {
    let mut app = after(World::new(), TWO, "");
    for next in ["Dad", "Mia"] {
        play(&mut app, FIRST_WINS);
        let said = Tone::Plain.paragraph(format!("{next} starts the next game."));
        assert_eq!(app.view().panel.summary, [said]);
        act(&mut app, Action::PlayAgain);
        assert_eq!(app.view().panel.status.text, format!("{next}'s turn"));
        assert_eq!(cards(&app), ["x Mia", "o Dad"]);
    }
}

#[test]
fn black_always_starts_so_the_colours_change_and_only_after_a_result() {
    let mut app = after(World::new(), &format!("{TWO} --game renju"), "h8");
    act(&mut app, Action::PlayAgain);
    assert_eq!(cards(&app), ["x Mia", "o Dad"]);
    act(&mut app, Request::Resign);
    act(&mut app, Action::PlayAgain);
    assert_eq!(cards(&app), ["o Mia", "x Dad"]);
    assert_eq!(app.view().panel.detail, "Renju · Black to move");
}

#[test]
fn only_a_win_of_someone_here_is_made_much_of() {
    assert!(after(World::new(), TWO, FIRST_WINS).view().panel.is_won);
    let mut lost = after(World::new(), "--opponent easy", "");
    act(&mut lost, Request::Resign);
    assert!(!lost.view().panel.is_won);
}

#[test]
fn a_review_has_one_button_and_keeps_play_again_and_the_steps_in_reach() {
    let mut app = after(World::new(), TWO, FIRST_WINS);
    let count = |app: &App, label| buttons(app).iter().filter(|it| it.label == label).count();
    assert_eq!([count(&app, "Review"), count(&app, "Play again")], [1, 1]);
    for request in [Request::Review, Travel::To(2).into(), Request::TryAgain] {
        act(&mut app, request);
        assert_eq!(["Done", "Play again", "<", ">"].map(|label| count(&app, label)), [1; 4]);
    }
    act(&mut app, Request::BackToGame);
    act(&mut app, Travel::To(3));
    let back = buttons(&app).into_iter().find(|it| it.label == "<").unwrap();
    act(&mut app, back.action);
    assert_eq!(app.view().panel.status.text, "Move 2 of 5");
    let done = buttons(&app).into_iter().find(|it| it.label == "Done").unwrap();
    act(&mut app, done.action);
    assert_eq!((app.view().panel.status.text.contains("wins"), count(&app, "Review")), (true, 1));
}

#[test]
fn results_say_whose_they_are_and_add_up_to_the_cards() {
    let world = World::new();
    drop(after(world, TWO, FIRST_WINS));
    let mut app = after(world, TWO, "");
    act(&mut app, gridwise_app::games::line::Command::Hint);
    play(&mut app, FIRST_WINS);
    app.archive();
    assert_eq!(app.view().panel.players.unwrap()[0].tally, "2 won");
    let Widget::List(list) = app.statistics().widgets().remove(0) else { panic!() };
    let rows = list.header().into_iter().chain(list.rows.iter().cloned());
    let rows = rows.map(|row| Vec::from_iter(row.cells.into_iter().map(|it| it.text)).join("|"));
    let expected = [
        "Game|Player|Won|Lost|Tied|Against|Last five",
        "Tic-tac-toe|Dad|0|1|0|Mia|L",
        "Tic-tac-toe, with help|Dad|0|1|0|Mia|L",
        "Tic-tac-toe|Mia|1|0|0|Dad|W",
        "Tic-tac-toe, with help|Mia|1|0|0|Dad|W",
    ];
    assert_eq!(Vec::from_iter(rows), expected);
}
