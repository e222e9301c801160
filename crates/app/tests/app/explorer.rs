//! The explorer on the study board: its sources, finding, and merging.

use gridwise_app::games::line::LineOptions;
use gridwise_app::games::line::Who;
use gridwise_app::ui::{Control, Key, Widget};
use gridwise_app::{Action, App, Request, Start};
use serde_json::{Value, json};

use crate::study::{choose, list_in, play, press, state, study, tool};

const CLUB: &str = include_str!("../../../../tests/fixtures/games/club.rif");
const LIBRARY: &str = "(;B[hh];W[hg];B[ig](;W[gf]C[The usual defence])(;W[aa]C[Too far]))";

/// A button of the dialog or of the panel.
fn click(app: &mut App, label: &str) {
    fn find(widgets: &[Widget], label: &str) -> Option<Action> {
        widgets.iter().find_map(|widget| match widget {
            Widget::Buttons(all) => Some(all.iter().find(|it| it.label == label)?.action.clone()),
            Widget::Card { body, .. } => find(body, label),
            _ => None,
        })
    }
    let view = app.view();
    let widgets = view.dialog.map_or(view.panel.column(None), |dialog| dialog.body);
    app.act(find(&widgets, label).unwrap_or_else(|| panic!("no {label} in {widgets:?}"))).unwrap();
}

fn add(app: &mut App, name: &str) {
    ["Sources", "Add a file"].iter().for_each(|label| click(app, label));
    choose(app, name);
}

fn row(app: &App, cell: &str) -> Value {
    let moves = state(app, "explorer")["moves"].as_array().unwrap().clone();
    moves.into_iter().find(|it| it["move"] == cell).unwrap_or_default()
}

#[test]
fn a_file_is_remembered_until_it_is_removed_and_is_read_again_when_it_changes() {
    let (world, mut app) = study();
    world.write("mine.sgf", LIBRARY);
    play(&mut app, "h8 h9 g9");
    press(&mut app, "x");
    add(&mut app, "mine.sgf");
    drop(app);
    let mut app = world.open(Start::Resume);
    press(&mut app, "x");
    assert_eq!(row(&app, "o15")["comment"], "Too far");
    world.write("mine.sgf", LIBRARY.replace("Too", "Very"));
    press(&mut app, "xx");
    assert_eq!(row(&app, "o15")["comment"], "Very far");
    click(&mut app, "Sources");
    choose(&mut app, "mine.sgf");
    click(&mut app, "Remove");
    assert_eq!((row(&app, "o15"), world.store().libraries().unwrap()), (Value::Null, Vec::new()));
}

#[test]
fn the_study_itself_and_finished_games_are_sources() {
    let (world, mut app) = study();
    let mut game =
        world.open(LineOptions { opponent: Who::Person.into(), ..LineOptions::gomoku() });
    play(&mut game, "h8 h9 i9 a1");
    game.act(Request::Resign.into()).unwrap();
    app.paste(LIBRARY);
    app.click(gridwise_app::Travel::To(2).into());
    play(&mut app, "g9");
    press(&mut app, "x");
    assert_eq!(
        (&row(&app, "o1")["o_won"], &row(&app, "o15")["comment"]),
        (&json!(1), &json!("Too far"))
    );
    app.click(list_in(&app.view().panel.coach).unwrap().action(0).unwrap());
    assert_eq!(state(&app, "moves"), json!(["h8", "h9", "g9", "o1"]));
}

#[test]
fn a_database_names_its_damaged_game_and_leads_to_a_players_games() {
    let (world, mut app) = study();
    world.write("club.rif", CLUB);
    press(&mut app, "x");
    add(&mut app, "club.rif");
    assert!(app.view().notice.unwrap().text.contains("club.rif: 4 games, 1 comment, 1 damaged"));
    click(&mut app, "Sources");
    choose(&mut app, "club.rif");
    assert!(format!("{:?}", app.view().dialog).contains("Game 3 cannot be read: Cy"));
    app.press(Key::Escape);
    click(&mut app, "Find");
    app.click(Control::Fill { field: 1, text: "berg cy".into() }.into());
    app.click(Control::Accept.into());
    choose(&mut app, "Bo O'Berg v Cy 井");
    assert_eq!(state(&app, "moves"), json!(["h8", "h9", "g8", "i10", "g9", "i7"]));
    app.act(app.keymap().action_named("previous").unwrap()).unwrap();
    assert_eq!((state(&app, "moves")[2].as_str(), world.times_read("club.rif")), (Some("i9"), 1));
    press(&mut app, "wmine");
    app.press(Key::Ctrl('s'));
    assert_eq!(world.read("club.rif"), CLUB);
}

#[test]
fn a_comment_that_is_found_opens_its_library_there() {
    let (world, mut app) = study();
    world.write("mine.sgf", LIBRARY);
    press(&mut app, "x");
    add(&mut app, "mine.sgf");
    app.press(Key::Ctrl('f'));
    press(&mut app, "FAR\n");
    choose(&mut app, "Too far");
    assert_eq!(state(&app, "notes")["comment"], "Too far");
    assert_eq!(app.session().file().document.as_ref().unwrap().name(), "mine.sgf");
}

#[test]
fn a_game_of_ones_own_is_merged_into_a_library_and_saved_there() {
    let (world, mut app) = study();
    let mut game =
        world.open(LineOptions { opponent: Who::Person.into(), ..LineOptions::gomoku() });
    play(&mut game, "h8 h9 g9 o1");
    world.write("mine.sgf", LIBRARY);
    app.act(Action::OpenFile(world.path("mine.sgf"))).unwrap();
    app.archive();
    tool(&mut app, "Merge a game");
    choose(&mut app, "4 moves so far");
    assert_eq!(app.view().notice.unwrap().text, "Merged 1 game, with 1 new move.");
    app.press(Key::Ctrl('s'));
    assert!(world.read("mine.sgf").contains("(;W[ao])"), "{}", world.read("mine.sgf"));
}

#[test]
fn a_collection_is_merged_without_its_damaged_games_and_those_of_another_rule() {
    let (world, mut app) = study();
    world.write("mine.sgf", "(;RU[renju];B[hh])");
    world.write("club.rif", CLUB);
    app.act(Action::OpenFile(world.path("mine.sgf"))).unwrap();
    app.act((app.keymap().typed)("merge", "club.rif").unwrap().unwrap()).unwrap();
    let notice = app.view().notice.unwrap().text;
    let parts = ["Merged 3 games", "1 game under another rule", "1 damaged game"];
    assert!(parts.iter().all(|part| notice.contains(part)), "{notice}");
    app.press(Key::Ctrl('s'));
    let saved = world.read("mine.sgf");
    assert!(saved.contains("Spring Cup, 2019-04-06, 1-0") && !saved.contains("0-1"), "{saved}");
}
