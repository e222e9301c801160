//! The New game dialog of k in a row.

use gridwise_app::games::line::LineOptions;
use gridwise_app::ui::{Choice, Look, Widget};
use gridwise_app::{App, Control, Page};

use crate::world::World;

fn dialog(world: World) -> App {
    let mut app = world.open(LineOptions::default());
    app.act(Page::NewGame.into()).unwrap();
    app
}

fn choices(app: &App) -> Vec<Choice> {
    let choice = |widget| if let Widget::Choice(choice) = widget { Some(choice) } else { None };
    app.view().dialog.unwrap().body.into_iter().filter_map(choice).collect()
}

fn choice(app: &App, label: &str) -> Option<Choice> {
    choices(app).into_iter().find(|choice| choice.label == label)
}

fn options(app: &App, label: &str) -> Vec<&'static str> {
    choice(app, label).iter().flat_map(|it| &it.options).map(|it| it.label).collect()
}

fn choose(app: &mut App, label: &str, option: &str) {
    let chosen = choice(app, label).unwrap().options.into_iter().find(|it| it.label == option);
    app.act(chosen.unwrap().action).unwrap();
}

#[test]
fn the_named_boards_come_first_with_a_picture_and_name_their_games() {
    let boards = choices(&dialog(World::new())).remove(0);
    let sizes = Vec::from_iter(boards.pictures.iter().map(|it| it.size()));
    assert_eq!(sizes, ["3x3", "6x6", "9x9", "15x15"]);
    for (option, picture) in boards.options.iter().zip(&boards.pictures) {
        let mut app = dialog(World::new());
        choose(&mut app, "Board", option.label);
        let sides = if picture.look == Look::Stones { ["Black", "White"] } else { ["X", "O"] };
        assert_eq!(options(&app, "You play")[..2], sides);
        app.act(Control::Accept.into()).unwrap();
        assert_eq!(app.view().panel.detail, format!("{} · {} to move", option.label, sides[0]));
        assert!(app.report().state["game"].as_str().unwrap().starts_with(&picture.size()));
    }
}

#[test]
fn tic_tac_toe_asks_little() {
    let app = dialog(World::new());
    let labels = Vec::from_iter(choices(&app).iter().map(|choice| choice.label));
    assert_eq!(labels, ["Board", "Opponent", "Level", "You play", "First move"]);
    assert_eq!(options(&app, "Opponent"), ["Computer", "Person"]);
    assert_eq!(options(&app, "Level").len(), 5);
}

#[test]
fn another_board_is_three_numbers_and_a_wrong_one_is_named() {
    let mut app = dialog(World::new());
    choose(&mut app, "Board", "Other");
    let mut start = |size: [&str; 3]| {
        for (text, field) in size.into_iter().zip(1..) {
            app.act(Control::Fill { field, text: text.into() }.into()).unwrap();
        }
        app.act(Control::Accept.into()).map_err(|error| error.to_string())
    };
    assert!(start(["7", "60", "4"]).unwrap_err().starts_with("Rows: "));
    assert!(start(["7", "6", "8"]).unwrap_err().starts_with("In a row: "));
    start(["7", "6", ""]).unwrap();
    assert_eq!(app.report().state["game"], "7x6x4");
}

#[test]
fn renju_has_no_swap2_and_a_choice_comes_back_when_it_suits_again() {
    let mut app = dialog(World::new());
    for (label, option) in [("Board", "Gomoku"), ("Start from", "Swap2"), ("Rule", "Renju")] {
        choose(&mut app, label, option);
    }
    assert_eq!(options(&app, "Start from")[3..], ["RIF", "Yamaguchi", "Soosõrv-8", "Taraguchi-10"]);
    choose(&mut app, "Rule", "Exact");
    app.act(Control::Accept.into()).unwrap();
    assert_eq!(app.view().panel.detail, "Gomoku, exact · stone 1 of 3");
}

/// Every way to answer the rest of `labels`, after `path`. Returns how many there are.
fn start_each(labels: &[&'static str], path: &[(&'static str, &'static str)]) -> usize {
    let mut app = dialog(World::new());
    path.iter().for_each(|(label, option)| choose(&mut app, label, option));
    let Some(at) = labels.iter().position(|label| choice(&app, label).is_some()) else {
        app.act(Control::Accept.into()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        return 1;
    };
    // An engine needs its path, and a set-up its stones.
    let offered = options(&app, labels[at])
        .into_iter()
        .filter(|it| !["Another engine", "Set-up"].contains(it));
    offered.map(|it| start_each(&labels[at + 1..], &[path, &[(labels[at], it)]].concat())).sum()
}

#[test]
fn nothing_that_is_offered_is_refused() {
    let labels = ["Board", "Opponent", "You play", "First move", "Rule", "Start from", "Forbidden"];
    assert_eq!(start_each(&labels, &[]), 262);
}
