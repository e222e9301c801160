//! The study board as the screens use it: its editor, its dialogs, the pointer and the clipboard.

use gridwise_app::ui::{Board, Control, Figure, Key, List, Note, PieceBoard, Widget};
use gridwise_app::{Action, App, Page, Start, Travel};
use serde_json::{Value, json};

use crate::world::World;

pub fn study() -> (World, App) {
    let world = World::new();
    let mut app = App::new(world.store(), Start::Resume).unwrap();
    app.click(app.view().tabs.pop().unwrap().action);
    (world, app)
}

pub fn play(app: &mut App, cells: &str) {
    for cell in cells.split(' ') {
        app.act(Action::touch(cell.parse().unwrap())).unwrap();
    }
}

pub fn press(app: &mut App, keys: &str) {
    let key = |typed| match typed {
        '\n' => Key::Enter,
        '\x1b' => Key::Escape,
        typed => Key::Char(typed),
    };
    keys.chars().for_each(|typed| app.press(key(typed)));
}

pub fn list_in(widgets: &[Widget]) -> Option<List> {
    widgets.iter().find_map(|widget| match widget {
        Widget::List(list) => Some(list.clone()),
        Widget::Card { body, .. } => list_in(body),
        _ => None,
    })
}

/// The row of the open dialog that has this in one of its cells.
pub fn choose(app: &mut App, name: &str) {
    let list = list_in(&app.view().dialog.unwrap().body).unwrap();
    let row = list.rows.iter().find(|row| row.cells.iter().any(|cell| cell.text == name));
    app.act(row.unwrap_or_else(|| panic!("no {name} in {list:?}")).action.clone().unwrap())
        .unwrap();
}

pub fn tool(app: &mut App, name: &str) {
    press(app, "/");
    choose(app, name);
}

fn board(app: &App) -> PieceBoard {
    let Board::Pieces(board) = app.view().board else { panic!("the board has tiles") };
    board
}

fn note(app: &App, cell: &str) -> Option<Note> {
    match &board(app).at(cell.parse().unwrap()).shapes.last()?.figure {
        Figure::Note(note) => Some(note.clone()),
        _ => None,
    }
}

pub fn state(app: &App, key: &str) -> Value {
    app.report().state[key].clone()
}

#[test]
fn the_editor_refuses_an_impossible_position_and_starts_from_any_other() {
    let (_world, mut app) = study();
    tool(&mut app, "Set up a position");
    play(&mut app, "a1 a2 a3 a4 a5");
    press(&mut app, "d");
    assert!(app.view().notice.unwrap().text.contains("Black has a winning line already"));
    play(&mut app, "a5");
    press(&mut app, "ctm");
    play(&mut app, "h8");
    press(&mut app, "d");
    let stones = board(&app)
        .spots
        .iter()
        .filter_map(|(cell, spot)| Some(format!("{}{cell}", spot.stone?)))
        .collect::<Vec<_>>();
    assert_eq!(
        (stones.join(" "), state(&app, "to_move")),
        ("xo1 xo2 xo3 xo4 oh8".into(), json!("o"))
    );
}

#[test]
fn variations_are_lettered_and_clicks_can_label_and_mark() {
    let (_world, mut app) = study();
    for cell in ["h8", "i9"] {
        play(&mut app, cell);
        app.act(Travel::Back.into()).unwrap();
    }
    assert_eq!(
        ["h8", "i9"].map(|cell| note(&app, cell)),
        ['a', 'b'].map(|it| Some(Note::Variation(it)))
    );
    tool(&mut app, "Label the board");
    play(&mut app, "a1 a2 a1 h8");
    tool(&mut app, "Mark the board");
    play(&mut app, "b1 b1");
    let notes = json!({"labels": {"a2": "B", "h8": "A"}, "marks": {"b1": "square"}});
    assert_eq!((state(&app, "notes"), state(&app, "current")), (notes, json!(0)));
}

#[test]
fn a_form_changes_only_what_was_typed_in() {
    let (_world, mut app) = study();
    app.paste("(;SZ[15]PB[Ann]C[two\nlines\twith a tab];B[hh])");
    app.act(Travel::Back.into()).unwrap();
    press(&mut app, "w");
    app.press(Key::Ctrl('k'));
    press(&mut app, "Start\n");
    assert_eq!(state(&app, "notes"), json!({"name": "Start", "comment": "two\nlines\twith a tab"}));
    tool(&mut app, "Game details");
    app.press(Key::Tab);
    press(&mut app, "Bo\n");
    tool(&mut app, "Copy game");
    assert!(app.take_clipboard().unwrap().contains("PB[Ann]PW[Bo]"));
}

#[test]
fn a_copied_position_can_be_pasted() {
    let (_world, mut app) = study();
    play(&mut app, "h8 i9 j10");
    app.act(Travel::Back.into()).unwrap();
    tool(&mut app, "Copy position");
    let (text, before) = (app.take_clipboard().unwrap(), app.session().file().id.clone());
    app.paste(&text);
    assert_eq!(state(&app, "moves"), json!(["h8", "i9"]));
    assert_ne!(app.session().file().id, before);
}

#[test]
fn an_engine_line_shows_on_the_board_under_the_pointer() {
    let (_world, mut app) = study();
    play(&mut app, "h8 a1 i8 a3 j8 a5");
    press(&mut app, "e");
    app.settle();
    let steps = |app: &App| {
        board(app).shapes().iter().filter(|it| matches!(it.figure, Figure::Step { .. })).count()
    };
    let line = list_in(&app.view().panel.coach).unwrap().action(0);
    assert!(app.hover(line.as_ref()));
    assert_eq!(steps(&app), 3);
    assert!(app.hover(None));
    assert_eq!(steps(&app), 0);
}

#[test]
fn the_browser_leads_through_folders_to_one_of_a_files_games() {
    let (world, mut app) = study();

    let game =
        |number: usize| format!("(;SZ[15]PB[A{number}]PW[B];B[hh];W[a{}])", ["a", "b"][number % 2]);
    world.write("club/Night.SGF", String::from_iter((1..=51).map(game)));
    app.act(Page::OpenFile(world.path("")).into()).unwrap();
    ["club/", "Night.SGF"].iter().for_each(|row| choose(&mut app, row));
    tool(&mut app, "Games");
    ["More games", "A51 v B"].iter().for_each(|row| choose(&mut app, row));
    assert_eq!((app.view().dialog, state(&app, "moves")), (None, json!(["h8", "a14"])));
    app.act(Page::OPEN_FILE.into()).unwrap();
    choose(&mut app, "Night.SGF");
    assert_eq!(app.session().file().document.as_ref().unwrap().number(), Some(51));
}

#[test]
fn the_open_button_takes_the_file_that_was_clicked() {
    let (world, mut app) = study();
    world.make_folder("club");
    world.write("club/one.sgf", "(;SZ[15];B[hh])");
    app.act(Page::OpenFile(world.path("club")).into()).unwrap();
    assert!(app.act(Control::Accept.into()).is_err());
    for control in [Control::Row(1), Control::Accept] {
        app.act(control.into()).unwrap();
    }
    assert_eq!((app.view().dialog, state(&app, "moves")), (None, json!(["h8"])));
}

#[test]
fn a_note_changed_in_one_program_survives_a_move_in_another() {
    let (world, mut first) = study();
    play(&mut first, "h8");
    press(&mut first, "wold\x1b");
    let mut second = App::new(world.store(), Start::Resume).unwrap();
    press(&mut first, "w and new\x1b");
    play(&mut second, "i9");
    drop((first, second));
    let mut resumed = App::new(world.store(), Start::Resume).unwrap();
    resumed.act(Travel::To(1).into()).unwrap();
    assert_eq!(state(&resumed, "notes")["comment"], "old and new");
}

#[test]
fn every_deletion_can_be_restored_however_many_there_are() {
    let (_world, mut app) = study();
    play(&mut app, "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1");
    press(&mut app, "wlast\x1b");
    (0..14).for_each(|_| app.press(Key::Delete));
    assert_eq!(state(&app, "moves"), json!([]));
    (0..10).for_each(|_| tool(&mut app, "Restore"));
    assert_eq!(
        (state(&app, "current"), &state(&app, "notes")["comment"]),
        (json!(14), &json!("last"))
    );
}

#[test]
fn a_study_that_one_program_turns_is_not_merged_with_the_others() {
    let (world, mut first) = study();
    play(&mut first, "a1");
    let mut second = App::new(world.store(), Start::Resume).unwrap();
    tool(&mut first, "Mirror");
    play(&mut second, "b1");
    play(&mut first, "h8");
    assert_ne!(first.session().file().id, second.session().file().id);
    for app in [&mut first, &mut second] {
        app.act(Travel::To(0).into()).unwrap();
        assert!(
            board(app).shapes().iter().all(|it| it.figure != Figure::Note(Note::Variation('b')))
        );
    }
    assert_eq!(state(&first, "moves"), json!(["o1", "h8"]));
    assert_eq!(state(&second, "moves"), json!(["a1", "b1"]));
}

#[test]
fn a_comment_of_several_lines_is_written_beside_the_board_and_stored_at_a_pause() {
    let (world, mut app) = study();
    app.paste(r"(;SZ[15];B[hh]C[C:\\new ¶])");
    press(&mut app, "w\nwhy? [a/b]\n");
    app.paste("pasted\r\nlines");
    let (view, text) = (app.view(), "C:\\new ¶\nwhy? [a/b]\npasted\nlines");
    assert!(
        view.dialog.is_none()
            && matches!(&view.panel.coach[..], [Widget::TextBox(it)] if it.text == text)
    );
    world.pass(std::time::Duration::from_secs(1));
    app.poll();
    assert_eq!(state(&world.open(Start::Resume), "notes")["comment"], text);
}

#[test]
fn every_variation_is_listed() {
    let (_world, mut app) = study();
    let cells = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1";
    for cell in cells.split(' ') {
        play(&mut app, cell);
        app.act(Travel::Back.into()).unwrap();
    }
    let Some(Widget::Card { body, .. }) = app.view().panel.coach.pop() else { panic!() };
    let [Widget::Chips(chips)] = &body[..] else { panic!("{body:?}") };
    assert!(chips.iter().map(|it| &it.text).eq(cells.split(' ')));
    app.click(chips[12].action.clone());
    assert_eq!(state(&app, "moves"), json!(["m1"]));
}

#[test]
fn escape_ends_typing_before_it_closes_the_editor() {
    let (_world, mut app) = study();
    tool(&mut app, "Set up a position");
    press(&mut app, ":a1\n");
    app.press(Key::Escape);
    press(&mut app, "d");
    assert!(board(&app).spots["a1".parse().unwrap()].stone.is_some());
}

#[test]
fn pasted_moves_that_begin_on_a_stone_are_a_new_study() {
    let (_world, mut app) = study();
    play(&mut app, "h8 h9");
    app.paste("h8i9j10");
    assert_eq!(state(&app, "moves"), json!(["h8", "i9", "j10"]));
}
