//! A player's own word lists, from the file to the game.

use crate::home::{Home, assert_has, stderr};

#[test]
fn the_program_says_what_it_read_and_what_it_left_out() {
    let home = Home::new();
    home.write("mine.txt", "crane\nmoist\nice cream\nplanet\ncrane\n");
    let account =
        "mine.txt: read 2 words of 5 letters, and left out 3: 1 of other lengths, 1 phrase";
    assert_has(home.text("wordie --answers mine.txt", ""), account);
    assert_has(stderr(&home.run("wordie suggest --answers mine.txt", "")), account);
}

#[test]
fn flags_settle_a_list_and_are_kept_with_the_game() {
    let home = Home::new();
    home.write("pairs.csv", b"es,en\n\xe1rbol,trees\nsue\xf1o,dream\n");
    assert_has(home.refusal("wordie --answers pairs.csv"), "--column");
    let flags = "--column es --encoding latin1 --ignore-accents --answer sueño";
    let first = home.after(&format!("wordie --answers pairs.csv {flags}"), "ÁRBOL");
    assert_eq!(first["rows"][0]["guess"], "arbol");
    assert_has(&home.play("wordie", "sueno")[1]["error"], "not in the word list");
    assert_eq!(home.after("wordie", "sueño")["result"], "won");
}

#[test]
fn a_capital_i_is_dotless_in_a_turkish_game() {
    let home = Home::new();
    home.write("tr.txt", "kalın\nincir\n");
    assert_eq!(home.after("wordie --answers tr.txt --answer kalın", "KALIN")["result"], "won");
}
