//! Wordie in other languages, and on remembered lists of the player's own.

use std::fs;

use serde_json::json;

use crate::home::{Home, assert_has, objects};

#[test]
fn every_language_is_listed_licensed_and_coached() {
    let home = Home::new();
    let (languages, licences) =
        (home.text("wordie languages --json", ""), home.text("licenses", ""));
    assert_eq!(objects(&languages).len(), 9);
    for language in &objects(&languages)[1..] {
        assert!(language["answers"].as_u64() < language["guesses"].as_u64());
        assert_has(&licences, &format!("-- {} --", language["name"].as_str().unwrap()));
    }
    let advice = home.json("wordie suggest --language es señor:gggbb --time-ms 50 --all");
    assert_has(&advice["words"], "señal");
    assert_has(home.refusal("wordie --language fr --length 6"), "five letters only");
}

#[test]
fn each_language_has_its_own_daily_word_and_streak() {
    let spanish = Home::new().after("wordie --language es --daily", ":resign")["answer"].clone();
    let home = Home::new();
    let state = home.after("wordie --language es --daily", spanish.as_str().unwrap());
    assert_has(&state["share"], "Wordie (Spanish) 20");
    assert_eq!(home.json("wordie --daily")["result"], json!(null));
    let stats = home.json("stats");
    assert_eq!(
        (&stats["streak"]["current"], &stats["streaks"]["es"]["current"]),
        (&json!(0), &json!(1))
    );
}

#[test]
fn the_language_stays_until_another_is_asked_for() {
    let home = Home::new();
    home.after("wordie --length 7", ":new --language pl, łóżko, :new, łóżko, :daily, łóżko");
    home.after("wordie", "żółty, :new --language en, crane");
}

#[test]
fn a_challenge_is_played_in_its_language() {
    let code = Home::new().json("wordie challenge --language es Árbol")["challenge"].clone();
    let states = Home::new().play(&format!("wordie --challenge {code}"), "fight, señor, árbol");
    assert_has(&states[1]["error"], "not in the word list");
    assert_eq!((&states[3]["result"], &states[3]["challenge"]), (&json!("won"), &code));
}

#[test]
fn neither_a_challenge_nor_a_list_changes_the_chosen_language() {
    let home = Home::new();
    let code = home.json("wordie challenge --language es árbol")["challenge"].clone();
    home.write("birds.txt", "heron\n");
    home.after("wordie --language pl --practice", "łóżko");
    home.after(&format!("wordie --challenge {code}"), "árbol, :new, łóżko");
    home.after("wordie --answers birds.txt", "heron, :new, heron, :daily, łóżko");
}

#[test]
fn a_letter_of_another_script_is_named() {
    let states = Home::new().play("wordie --language ru --answer слово", "cлово, ковид");
    assert_has(&states[1]["error"], "This C is not among the Russian letters");
    assert_eq!(states[2]["rows"][0]["guess"], "ковид");
}

#[test]
fn a_game_keeps_its_own_list_among_others_of_that_name() {
    let home = Home::new();
    home.write("words.txt", "heron\n");
    home.write("words.csv", "robin\n");
    home.write("words.json", r#"["egret"]"#);
    home.after("wordie --answers words.txt --guesses words.csv", "robin");
    home.after("wordie --answers words.json", "egret");
    home.write("words.txt", "heron\nswift\n");
    assert_has(home.text("games open 2", ""), "has changed since this game began");

    for file in ["words.txt", "words.csv", "words.json"] {
        fs::remove_file(home.folder().join(file)).unwrap();
    }
    assert_has(&home.play("games open 2", "egret")[1]["error"], "not in the word list");
    home.after("games open 2", ":undo, robin, heron, :new, robin");
    home.after("wordie --answers words-3", "egret");
    let results = &home.json("stats")["wordie"];
    assert_eq!((&results[0]["list"], &results[1]["list"]), (&json!("words"), &json!("words-3")));
    assert_eq!(results[1]["won"], 2);
}

#[test]
fn editing_a_copy_of_a_list_leaves_the_first_as_it_was() {
    let home = Home::new();
    for (file, word) in [("unit-1.txt", "heron"), ("unit-2.txt", "heron"), ("unit-2.txt", "robin")]
    {
        home.write(file, word);
        home.after(&format!("wordie --answers {file}"), word);
    }
    home.after("wordie --answers unit-1", "heron");
    home.after("wordie --answers unit-2", "robin");
}

#[test]
fn a_list_is_remembered_by_name_and_travels_with_an_export() {
    let (home, other) = (Home::new(), Home::new());
    home.write("Birds.csv", b"en;de\ncrane;kr\xe4he\nrobin;meise\n");
    home.after("wordie --answers Birds.csv --column de --encoding latin1 --answer meise", "krähe");
    fs::remove_file(home.folder().join("Birds.csv")).unwrap();
    assert_has(&home.play("wordie", "crane")[1]["error"], "not in the word list");
    fs::write(home.store().join("list-damaged.json"), "{").unwrap();
    home.text("export all.json", "");

    other.write("birds.txt", "heron\n");
    other.after("wordie --answers birds.txt", "heron");
    other.write("all.json", home.read("all.json"));
    assert_eq!(other.json("import all.json")["lists"], 1);
    assert_eq!(other.json("import all.json")["lists"], 0);
    assert_has(&other.play("games open 2", "heron")[1]["error"], "not in the word list");
    let state = other.after("wordie --answers birds-2 --answer meise", "krähe, meise");
    assert_has(&state["share"], "Wordie (birds-2) 2/6");
    other.after("wordie --answers BIRDS", "heron, :new, heron");

    other.write("bad.json", home.read("all.json").replace("\"birds\":", "\"../birds\":"));
    assert_has(other.refusal("import bad.json"), "no word list that gridwise has exported");
}
