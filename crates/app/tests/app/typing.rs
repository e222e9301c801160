//! Pasting and erasing, on the boards and in text fields.

use std::collections::HashSet;

use gridwise_app::ui::{Board, Key, Widget};
use gridwise_app::{Action, App, Page, Start};

use crate::world::World;

fn game(world: &World, options: &str) -> App {
    let app = App::new(world.store(), Start::Resume).unwrap();
    let words: Vec<_> = options.split(' ').map(String::from).collect();
    let start = app.catalog().typed_game(&words, Some(&app.session().header().unwrap().options));
    App::new(world.store(), start.unwrap()).unwrap()
}

fn moves(app: &App) -> String {
    let state = app.report().state;
    let moves = state["moves"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap());
    moves.collect::<Vec<_>>().join(" ")
}

fn notice(app: &App) -> String {
    app.view().notice.unwrap_or_default().text
}

fn field(app: &App) -> String {
    let text = |widget| if let Widget::Field(field) = widget { Some(field.text) } else { None };
    app.view().dialog.unwrap().body.into_iter().find_map(text).unwrap()
}

fn letters(app: &App) -> String {
    let Board::Tiles(board) = app.view().board else { panic!("no Wordie") };
    board.tiles.iter().filter_map(|(_, tile)| tile.letter).collect()
}

#[test]
fn pasted_moves_are_played_for_both_sides_and_the_computer_replies() {
    let world = World::new();
    let mut app = game(&world, "gomoku --opponent easy");
    app.paste("h8i9c7n8");
    assert_eq!((moves(&app), app.view().dialog), ("h8 i9 c7 n8".into(), None));
    app.paste("1. h8 i9\r\n2. c7 n8\r\n3. a1\r\n");
    app.settle();
    assert!(moves(&app).starts_with("h8 i9 c7 n8 a1 "), "{}", moves(&app));
    assert!(app.session().to_saved().unwrap().assisted);
}

#[test]
fn a_paste_that_cannot_be_played_whole_plays_nothing() {
    let world = World::new();
    let mut app = game(&world, "gomoku --opponent human");
    let long = "h8 ".repeat(5000);
    let cases = [
        ("h8 i9 h8", "Move 3"),
        ("h8 quit", "not a cell"),
        (" ", "no text"),
        (",", "no move"),
        (&long, "too long"),
    ];
    for (text, cause) in cases {
        app.paste(text);
        assert!(notice(&app).contains(cause), "{}", notice(&app));
        assert_eq!((moves(&app), app.has_quit()), (String::new(), false));
    }
}

#[test]
fn a_dialog_takes_a_paste_only_in_a_text_field() {
    let world = World::new();
    let mut app = game(&world, "tictactoe");
    app.click(Action::submit("b2"));
    app.archive();
    app.click(Page::Games.into());
    app.paste("d d");
    assert_eq!(app.view().dialog.unwrap().title, "Games");
    app.click(Page::SAVE_AS.into());
    app.paste("my\r\ngames/old/a.sgf\n");
    assert_eq!(field(&app), "my games/old/a.sgf");
    for (key, left) in [('w', "my games/old/"), ('w', "my games/"), ('u', ""), ('w', "")] {
        app.press(Key::Ctrl(key));
        assert_eq!(field(&app), left);
    }
}

#[test]
fn a_pasted_word_is_typed_and_erased_whole() {
    let world = World::new();
    let mut app = game(&world, "wordie --answer shake");
    for key in ['w', 'u'] {
        app.paste("crane\n");
        assert_eq!(letters(&app), "CRANE");
        app.press(Key::Ctrl(key));
        assert_eq!(letters(&app), "");
    }
}

#[test]
fn every_letter_of_a_large_alphabet_is_on_some_page_of_the_keyboard() {
    let kana: Vec<char> = ('ぁ'..='ゖ').chain('ァ'..='ヶ').take(170).collect();
    for latin in ["", "crane\n"] {
        let world = World::new();
        let words = kana.chunks(5).map(|word| String::from_iter(word) + "\n");
        world.write("list.txt", words.collect::<String>() + latin);
        let mut app = game(&world, "wordie --answers list.txt");
        let (mut seen, mut heights) = (HashSet::new(), HashSet::new());
        for _ in 0..10 {
            let Board::Tiles(board) = app.view().board else { panic!("no Wordie") };
            heights.insert(board.keyboard.len());
            let keys = board.keyboard.concat();
            app.click(keys.iter().find(|key| key.label == ">>").unwrap().action.clone());
            seen.extend(keys.into_iter().map(|key| key.label));
        }
        assert!(kana.iter().all(|letter| seen.contains(&letter.to_string())));
        assert_eq!(heights.len(), 1);
    }
}

#[test]
fn each_layout_has_every_letter_once() {
    for layout in ["qwerty", "azerty", "qwertz", "dvorak", "colemak"] {
        let world = World::new();
        world.write("store/settings.toml", format!("keyboard = '{layout}'"));
        let view = game(&world, "wordie").view();
        let Board::Tiles(board) = view.board else { panic!("no Wordie") };
        let mut keys = Vec::from_iter(board.keyboard.concat().into_iter().map(|key| key.label));
        keys.sort_by_key(|key| (key.len(), key.clone()));
        assert_eq!(
            (keys.concat(), view.notice),
            ("ABCDEFGHIJKLMNOPQRSTUVWXYZBackEnter".into(), None)
        );
    }
}

#[test]
fn points_are_typed_until_escape() {
    let world = World::new();
    let mut app = game(&world, "gomoku --opponent human");
    // The first letter is no shortcut; after it, none is.
    "i9 h8 ".chars().for_each(|key| app.press(Key::Char(key)));
    assert_eq!((moves(&app), app.view().panel.detail), ("i9 h8".into(), "Type a point: _".into()));
    "n14".chars().for_each(|key| app.press(Key::Char(key)));
    [Key::Backspace, Key::Enter, Key::Escape, Key::Char('u')]
        .into_iter()
        .for_each(|key| app.press(key));
    assert_eq!((moves(&app), &app.report().state["current"]), ("i9 h8 n1".into(), &2.into()));
}
