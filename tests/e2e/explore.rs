//! `gridwise explore`, and what the coach says of an opening.

use serde_json::json;

use crate::home::{Home, assert_has, stderr};

const CLUB: &str = include_str!("../fixtures/games/club.rif");
const MIRRORED: &str = "explore --game renju --moves h8h9g9";

#[test]
fn a_move_has_the_books_value_its_games_and_its_comment() {
    let home = Home::new();
    home.write("club.rif", CLUB);
    home.write("mine.sgf", "(;B[hh];W[hg];B[ig](;W[gf]C[Usual])(;W[aa]))");
    let args = format!("{MIRRORED} --library club.rif mine.sgf");
    let mut found = home.json(&args);
    assert_eq!(found["name"], "Kagetsu");
    assert!(found["moves"][1]["book"].as_f64().unwrap() > 0.5);
    found["moves"][0]["book"].take();
    let first = json!({
        "move": "i10", "book": null, "games": 1, "x_won": 1, "o_won": 0, "drawn": 0, "comment": "Usual",
    });
    assert_eq!(found["moves"][0], first);
    assert_has(stderr(&home.run(&args, "")), "club.rif: Game 3 cannot be read");
    assert_has(home.text(&args, ""), "Book: an estimate");
    assert_has(home.refusal(&format!("{MIRRORED} --library gone.lib")), "gone.lib");
}

#[test]
fn added_files_are_searched_and_travel_through_an_export() {
    let (home, other) = (Home::new(), Home::new());
    home.write("club.rif", CLUB);
    home.write("letter.txt", "Dear Ann, see you on Monday.");
    assert_has(home.refusal("explore --add letter.txt"), "no game");
    assert_has(home.text("explore --add club.rif", ""), "4 games");
    home.text("export all.json", "");
    other.write("all.json", home.read("all.json"));
    other.text("import all.json", "");
    let games = other.json("explore --player pold --tournament 2019 --opening d4")["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["index"]), (1, &json!(1)));
    assert_eq!(home.json("explore --search time")["comments"][0]["moves"][5], "g7");
    assert_eq!(home.json("explore --remove club.rif")["sources"], json!([]));
}

#[test]
fn a_review_names_the_opening_and_the_move_that_left_the_book() {
    let args = "review --game renju --moves h8h9i9a1 --time-ms 1";
    let review = Home::new().json(args);
    assert_eq!((&review["opening"], &review["left_book"]), (&json!("Kagetsu"), &json!(4)));
    assert_has(
        Home::new().text(args, ""),
        "The opening is Kagetsu (D4). Move 4, a1, left the book",
    );
}
