//! A file is a document: it is read as its author meant, opens where it was left, and loses nothing when saved.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, cells, objects, stderr};

const THREE_GAMES: &str = "(;PB[Ann];B[hh];W[ig])\n(;PB[Bo];B[hh];W[hg])\n(;PB[Cy];B[aa])\n";

fn with_fixture(name: &str) -> Home {
    let home = Home::new();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games");
    home.write(name, std::fs::read(folder.join(name)).unwrap());
    home
}

fn with_file(name: &str, content: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(name, content);
    home
}

fn stored(home: &Home) -> usize {
    objects(&home.text("games --json", "")).len()
}

#[test]
fn files_are_read_as_their_authors_meant() {
    let files = [
        ("side-to-move.sgf", "", "renju", json!("o"), Value::Null),
        ("fifth-moves.sgf", "h8 i9 j9 h7 i7 g9 j8", "renju", Value::Null, json!("x")),
        ("rule-tag.txt", "h8 a15 h9 a13 f7 a11 g7 a9", "renju", json!("x"), Value::Null),
        ("rule-name.sgf", "h8 o1 i8 o3 g10 o5 g9 o7", "renju", json!("x"), Value::Null),
        ("quest-opening.sgf", "h8 h9 i8 i9 j8 j9 k8 g8 l8", "freestyle", Value::Null, json!("x")),
        ("contest-c5.txt", "h8 h9 i8 g8 j8", "renju", Value::Null, json!("x")),
        ("chinese-commas.txt", "h8 i9 j10 g7", "freestyle", json!("x"), Value::Null),
        ("problem-book.sgf", "i8 j8 e8", "freestyle", Value::Null, json!("x")),
    ];
    for (name, moves, rule, to_move, result) in files {
        let shown = with_fixture(name).json(&format!("show {name}"));
        let found = (cells(&shown["moves"]), &shown["rule"], &shown["to_move"], &shown["result"]);
        assert_eq!(found, (moves.into(), &json!(rule), &to_move, &result), "{name}");
    }
}

#[test]
fn a_rule_is_known_by_any_of_its_names() {
    let names = [("RIF rule", "renju"), ("连珠", "renju"), ("連珠", "renju"), ("Рэндзю", "renju")];
    let others = [("Taraguchi-10", "renju"), ("无禁手", "freestyle"), ("Gomoku Standard", "exact")];
    for (name, rule) in names.into_iter().chain(others) {
        for form in ["(;RU[?];B[hh])", "[Rule \"?\"]\n1. h8", "rule: ?\nh8"] {
            let home = with_file("game", form.replace('?', name));
            assert_eq!(home.json("show game")["rule"], rule, "{name} in {form}");
        }
    }
    assert_eq!(with_file("a", "(;GN[Griffin v Tara];B[hh])").json("show a")["rule"], "freestyle");
}

#[test]
fn a_book_of_problems_is_a_collection() {
    let home = with_fixture("problem-book.sgf");
    assert_has(
        stderr(&home.run("convert problem-book.sgf second.sgf --index 2", "")),
        "2 of the 2",
    );
    assert_has(home.read("second.sgf"), "AB[cc][cd][ce]AW[dd][de][kk]PL[B]RE[B+]C[Problem 2]");
    home.after("play problem-book.sgf", "next, rotate, save");
    assert_has(home.read("problem-book.sgf"), "GN[Two problems]\n(;AB[fh][gh][hh]AW[fg][gg][jj]");
    assert_eq!(cells(&home.json("show problem-book.sgf --index 2")["moves"]), "j13 i13 n13");
}

#[test]
fn code_pages_go_by_their_numbers_and_a_library_needs_no_header() {
    let home = with_file("a.sgf", b"(;CA[CP932]PB[\x98\x41\x8e\xec];B[hh])");
    home.write("b.sgf", b"(;PB[\xbc\xd7];B[hh])");
    home.write("c.lib", b"\x78\x00\x69\x80\x5a\x40\x68\x40");
    for (file, text) in
        [("a.sgf", "PB[連珠]"), ("b.sgf --encoding cp936", "PB[甲]"), ("c.lib", "(;W[hg])")]
    {
        home.text(&format!("convert {file} out.sgf --force"), "");
        assert_has(home.read("out.sgf"), text);
    }
}

#[test]
fn a_stated_result_is_shown_and_the_position_can_still_be_studied() {
    let home = with_file("a.sgf", "(;RE[W+R];B[hh];W[ig])");
    let text = home.text("play a.sgf", "j10\n");
    for part in ["White wins", "Black resigned", "White to move"] {
        assert_has(&text, part);
    }
    assert_eq!(home.after("play a.sgf --opponent easy", "j10")["current"], 4);
}

#[test]
fn a_saved_game_has_its_result_and_its_date() {
    let home = Home::new();
    let games = [("a1, b1, a2, b2, a3", "RE[B+]"), ("a1, resign", "RE[B+R]")];
    for (moves, result) in games {
        home.after("play --opponent human", &format!("{moves}, save a.sgf --force"));
        assert_has(home.read("a.sgf"), result);
        assert_has(home.read("a.sgf"), "DT[20");
    }
}

#[test]
fn what_is_only_passed_on_stays_true() {
    let home = with_fixture("arrows.sgf");
    home.after("play arrows.sgf", "rotate, save");
    assert_has(home.read("arrows.sgf"), "AR[hh:oh]LN[oa:nb]TR[oh]");
    let root = "(;TE[Black win by five connection];B[hh]V[1]C[  a\n  b];V[2];W[aa]SL[aa:bc])";
    home.write("a.sgf", root);
    assert_has(home.text("play a.sgf", "mirror\nsave\n"), "Black win by five connection");
    for part in ["TE[Black win by five connection]", ";B[hh]V[1]C[  a\n  b];V[2];W[oa]SL[na:oc]"] {
        assert_has(home.read("a.sgf"), part);
    }
}

#[test]
fn a_forbidden_move_is_kept_and_flagged_and_the_rule_can_be_changed() {
    let nodes = b"\x77\0\x01\0\x79\0\x03\0\x68\0\x05\0\x88\0\x07\0\x78\0\x09\x40";
    let home = with_file("a.lib", [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], nodes].concat());
    let state = home.after("play a.lib", "goto 9");
    assert_eq!(state["rule"], "renju");
    assert_has(&state["text"], "h8 is forbidden to Black in renju");
    assert_has(&home.play("play", "review")[1]["error"], "cannot be reviewed");
    assert_eq!(home.after("play", "back, h8, forward, rule freestyle")["rule"], "freestyle");
    assert_has(&home.after("play a.lib", "save")["text"], "lack the rule");

    home.write("six.txt", "rule: exact\na1 h8 a3 i8 a5 j8 a7 l8 a9 m8 a11 k8 o1");
    assert_has(&home.play("play six.txt", "rule freestyle")[1]["error"], "does not fit");
    assert_has(&home.play("play", "save six.lib")[1]["error"], "another game");
    assert!(!home.folder().join("six.lib").exists());
}

#[test]
fn a_file_opens_where_it_was_left_until_something_else_changes_it() {
    let home = with_file("a.sgf", "(;B[hh];W[ig])");
    home.after("play a.sgf", "back, comment mine");
    assert_eq!(home.json("play ./a.sgf")["notes"]["comment"], "mine");
    assert_has(home.text("games", ""), "a.sgf");
    assert_eq!(stored(&home), 1);

    home.write("a.sgf", "(;B[aa])");
    assert_has(&home.play("play", "save")[1]["error"], "Something else has changed a.sgf");
    assert_has(&home.json("play a.sgf")["text"], "earlier study stays under Games");
    home.after("games open 2", "save --force");
    assert_has(home.read("a.sgf"), "C[mine]");
    assert_eq!((home.read("a.original.sgf").as_str(), stored(&home)), ("(;B[aa])", 2));
}

#[test]
fn a_collection_is_one_document() {
    let home = with_file("all.sgf", THREE_GAMES);
    assert_eq!(cells(&home.after("play all.sgf", "next, next, previous")["moves"]), "h8 h9");
    assert_eq!(stored(&home), 1);
    home.after("play all.sgf", "comment second, game 1, comment first, game 3, save");
    let saved = home.read("all.sgf");
    assert!(saved.contains("W[ig]C[first]") && saved.contains("W[hg]C[second]"), "{saved}");
    assert_has(home.text("games", ""), "all.sgf, game 3");
    assert_eq!((stored(&home), cells(&home.json("play all.sgf")["moves"])), (1, "a15".into()));
    assert!(!home.folder().join("all.original.sgf").exists());
}

#[test]
fn saving_over_a_file_by_name_destroys_nothing() {
    let home = with_file("all.sgf", THREE_GAMES);
    home.after("play all.sgf --index 2", "comment x, save all.sgf --force");
    home.text("convert all.sgf all.sgf --force", "");
    assert_eq!(home.read("all.sgf").matches("PB[").count(), 3);
    home.after("play --game gomoku", "save all.sgf --force");
    assert_eq!(home.read("all.original.sgf").matches("PB[").count(), 3);

    let illegal = "(;B[hh];W[hh];B[aa])";
    home.write("cut.sgf", illegal);
    assert_has(&home.after("play cut.sgf", "save")["text"], "kept as cut.original.sgf");
    assert_eq!(home.read("cut.original.sgf"), illegal);
}

#[test]
fn a_save_of_our_own_names_no_other_file() {
    let home = with_file("a.sgf", "(;B[hh])");
    home.after("play a.sgf", "");
    home.write("sent.json", home.read(&home.game_files()[0]));
    home.after("play sent.json", "comment x, save");
    assert!(
        home.read("sent.json").contains("comment") && !home.read("sent.json").contains("a.sgf")
    );
    assert_eq!(home.read("a.sgf"), "(;B[hh])");
}

#[test]
fn damage_in_the_store_is_reported_by_name() {
    let home = Home::new();
    home.after("play --study", "h8, comment mine");
    let path = home.game_files().remove(0);
    std::fs::write(&path, home.read(&path).replace("\"comment\"", "\"comment\":\"a\",\"coment\""))
        .unwrap();
    let refusal = home.refusal("games open 1");
    assert!(refusal.contains("coment") && refusal.contains(path.to_str().unwrap()), "{refusal}");

    for content in ["{\"format\": 2, \"progress\": {\"rat", "{\"format\": 99}"] {
        home.write("store/training.json", content);
        assert_has(stderr(&home.run("stats", "")), "training.json");
        assert_has(home.refusal("lessons"), "training.json");
        assert_eq!(home.read("store/training.json"), content);
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn the_largest_file_that_opens_can_be_stored_and_saved() {
    let point = |n: usize| {
        format!("{}{}", char::from(b'a' + (n / 15) as u8), char::from(b'a' + (n % 15) as u8))
    };
    let mut sgf = String::from("(;SZ[15]");
    for first in 0..10 {
        sgf += &format!("(;B[{}]", point(first));
        for second in (0..225).filter(|&it| it != first) {
            sgf += &format!("(;W[{}]", point(second));
            for third in (0..220).filter(|&it| it != first && it != second) {
                sgf += &format!("(;B[{}]C[a]N[b]TR[aa]V[1]IT[])", point(third));
            }
            sgf += ")";
        }
        sgf += ")";
    }
    let home = with_file("big.sgf", sgf + ")");
    home.after("play big.sgf", "comment kept");
    assert_eq!(home.json("play")["notes"]["comment"], "kept");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_first_save_is_flushed_with_its_folder() {
    let home = Home::new();
    let args = format!(
        "-f -y -e trace=fsync,fdatasync -o calls '{}' play --opponent human",
        crate::home::CLI
    );
    crate::home::finish(&mut home.command("strace", &args), "");
    for flushed in ["games/.draft>)", "games>)", "store>)"] {
        assert_has(home.read("calls"), flushed);
    }
}

#[test]
fn a_study_under_another_encoding_is_neither_lost_nor_mixed_in() {
    let home = with_file("all.sgf", THREE_GAMES);
    let answers =
        home.play("play all.sgf", "comment FIRST, encoding gbk, comment SECOND, next, save");
    assert_has(&answers[2]["text"], "earlier study stays under Games");
    let saved = home.read("all.sgf");
    assert!(saved.contains("SECOND") && !saved.contains("FIRST"), "{saved}");
    assert!(home.game_files().iter().any(|file| home.read(file).contains("FIRST")));
}

#[test]
fn a_game_is_not_written_into_a_collection_that_has_grown() {
    let home = with_file("all.sgf", THREE_GAMES);
    home.after("play all.sgf", "comment mine");
    let grown = format!("(;PB[New];B[aa])\n{THREE_GAMES}");
    home.write("all.sgf", &grown);
    assert_has(&home.play("play", "save --force")[1]["error"], "Save it under another name");
    assert_eq!(home.read("all.sgf"), grown);
    assert_has(&home.json("play all.sgf --index 3")["text"], "earlier study stays under Games");
}

#[test]
fn a_file_keeps_its_format_whatever_it_is_called() {
    let home = with_file("all.json", THREE_GAMES);
    home.after("play all.json", "comment mine, save");
    let saved = home.read("all.json");
    assert!(saved.contains("C[mine]") && saved.matches("PB[").count() == 3, "{saved}");
}

#[test]
fn only_the_player_s_own_save_changes_a_file() {
    let home = with_file("all.sgf", THREE_GAMES);
    home.after("play all.sgf --index 2", "comment unsaved");
    home.text("convert all.sgf all.sgf --force", "");
    assert!(!home.read("all.sgf").contains("unsaved"));

    home.write("a.sgf", "(;B[hh])(;B[aa])");
    let state = home.after("play a.sgf --rule renju", "rule exact, save, next, previous");
    assert_eq!(state["rule"], "exact");
}

#[test]
fn next_passes_over_a_game_that_cannot_be_read() {
    let home = with_file("all.sgf", "(;B[hh])(;SZ[99];B[aa])(;B[bb])");
    let state = home.after("play all.sgf", "next");
    assert_has(&state["text"], "Game 2 cannot be read");
    assert_eq!(cells(&state["moves"]), "b14");
}
