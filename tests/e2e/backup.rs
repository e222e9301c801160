//! `export` and `import`, and the links that the browser shares.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::formats::home_of;
use crate::home::{Home, assert_has, cells, objects};

const SITE: &str = "https://example.org/play/";

fn carry(from: &Home, to: &Home) -> Value {
    from.text("export all.json --force", "");
    to.write("all.json", from.read("all.json"));
    to.json("import all.json")
}

fn nothing_new() -> Value {
    json!({ "added": 0, "updated": 0, "copies": 0, "training": false, "settings": false, "lists": 0 })
}

fn files(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let others = ["training.json", "settings.toml"].map(|name| home.store().join(name));
    let read = |path: PathBuf| Some((path.clone(), std::fs::read(path).ok()?));
    home.game_files().into_iter().chain(others).filter_map(read).collect()
}

fn games(home: &Home) -> Vec<Value> {
    objects(&home.text("games --json", ""))
}

#[test]
fn all_of_each_released_format_moves_to_another_store_and_a_second_import_changes_nothing() {
    for (format, count) in [("format-1", 8), ("format-2", 9), ("format-3", 10)] {
        let (old, new) = (home_of(format, count), Home::new());
        assert_eq!(carry(&old, &new)["added"], count);
        assert_eq!(games(&new), games(&old));
        let results =
            |home: &Home| ["games", "wordie", "training"].map(|it| home.json("stats")[it].clone());
        assert_eq!(results(&new)[1..], results(&old)[1..]);
        for (from, to) in [(&old, &new), (&new, &old)] {
            let before = files(to);
            assert_eq!(carry(from, to), nothing_new());
            assert_eq!(files(to), before);
        }
    }
}

#[test]
fn an_export_holds_no_token_and_no_program() {
    let home = home_of("format-2", 9);
    home.text("export all.json", "");
    let seat: Value = serde_json::from_str(&home.read("store/invited/last.json")).unwrap();
    let token = seat["own"].as_str().unwrap().split('#').nth(1).unwrap();
    let export = home.read("all.json");
    assert!(
        !export.contains(token) && !export.contains("\"engine\"") && !export.contains("\"path\"")
    );
    assert_has(home.refusal("export all.json"), "--force");
}

#[test]
fn a_game_that_went_on_elsewhere_is_brought_level_and_keeps_the_moves_of_both() {
    let (desk, phone) = (Home::new(), Home::new());
    desk.after("play --opponent human", "a1, b1");
    carry(&desk, &phone);
    phone.after("games open 1", "a2, b2, a3");
    desk.after("play", "c3");
    assert_eq!(carry(&phone, &desk)["updated"], 1);
    let [game] = &games(&desk)[..] else { panic!("{:?}", games(&desk)) };
    assert_eq!((&game["moves"], &game["result"]), (&json!(6), &json!("x")));
    assert_eq!(cells(&desk.json("play")["moves"]), "a1 b1 a2 b2 a3");
    assert_eq!(carry(&phone, &desk), nothing_new());
}

#[test]
fn a_game_that_was_finished_elsewhere_under_other_options_is_no_copy() {
    let (desk, phone) = (Home::new(), Home::new());
    desk.after("play --game gomoku --opponent human --swap2", "h8, a1, h9");
    carry(&desk, &phone);
    phone.after("games open 1", "black, a3, h10, a5, h11, a7, h12");
    assert_eq!(carry(&desk, &phone), nothing_new());
    assert_eq!(carry(&phone, &desk)["updated"], 1);
    assert_eq!(
        (games(&desk), desk.json("stats")["games"].clone()),
        (games(&phone), phone.json("stats")["games"].clone())
    );
}

#[test]
fn a_backup_restores_damaged_training_with_its_rating_and_its_mistakes() {
    let (old, new) = (home_of("format-2", 9), Home::new());
    let progress = |home: &Home| {
        serde_json::from_str::<Value>(&home.read("store/training.json")).unwrap()["progress"]
            .clone()
    };
    new.write("store/training.json", "{\"format\": 3, \"prog");
    assert_eq!(carry(&old, &new)["training"], true);
    assert_eq!(progress(&new), progress(&old));
    assert_ne!(progress(&new)["mistakes"], json!([]));
}

#[test]
fn two_comments_on_one_move_are_both_kept_in_one_copy() {
    let (desk, phone) = (Home::new(), Home::new());
    desk.after("play --study", "h8");
    carry(&desk, &phone);
    desk.after("games open 1", "comment at the desk");
    phone.after("games open 1", "comment on the bus");
    assert_eq!(carry(&phone, &desk)["copies"], 1);
    assert_eq!(carry(&phone, &desk), nothing_new());
    let comments =
        ["1", "2"].map(|it| desk.json(&format!("games open {it}"))["notes"]["comment"].clone());
    assert!(comments.contains(&json!("at the desk")) && comments.contains(&json!("on the bus")));
}

#[test]
fn training_is_added_up_and_only_settings_that_were_not_set_are_taken() {
    let (desk, phone) = (Home::new(), Home::new());
    desk.after("puzzle --id 1", "solution");
    phone.after("puzzle --id 2", "solution");
    desk.write("store/settings.toml", "theme = light # mine\n");
    phone.write("store/settings.toml", "theme = contrast\nkeyboard = azerty\n");
    assert_eq!(
        carry(&phone, &desk),
        json!({ "added": 0, "updated": 0, "copies": 0, "training": true, "settings": true, "lists": 0 })
    );
    let training: Value = serde_json::from_str(&desk.read("store/training.json")).unwrap();
    assert_eq!(training["progress"]["puzzles"], json!({ "1": "failed", "2": "failed" }));
    assert_has(desk.read("store/settings.toml"), "theme = light # mine\n");
    assert_has(desk.read("store/settings.toml"), "keyboard = \"azerty\"");
    assert_eq!(carry(&phone, &desk), nothing_new());
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_changes_nothing() {
    let (from, to) = (home_of("format-2", 9), Home::new());
    from.text("export all.json", "");
    let whole = from.read("all.json");
    let last = |old: &str, new: &str| {
        let (before, after) = whole.rsplit_once(old).unwrap();
        format!("{before}{new}{after}")
    };
    let cases = [
        (whole[..whole.len() / 2].into(), "not a whole export"),
        (whole.replacen("\"format\":3", "\"format\":4", 1), "newer gridwise"),
        (last("\"format\":3", "\"format\":4"), "newer gridwise"),
        (last("\"move\":\"", "\"move\":\"z9"), "game online-"),
        (last("\"online-", "\"../online-"), "not the id of a game"),
        (last("\"streak\":", "\"streek\":"), "training is damaged"),
        (last("\"theme\":\"", "\"theme\":\"pink"), "pink"),
        (from.read(&from.game_files()[0]), "Open it instead"),
    ];
    for (content, cause) in cases {
        to.write("bad.json", content);
        assert_has(to.refusal("import bad.json"), cause);
        assert_eq!(files(&to), BTreeMap::new(), "{cause}");
    }
    assert_has(from.refusal("show all.json"), "Import it instead");
}

#[test]
fn a_shared_link_opens_in_place_of_a_file() {
    let home = Home::new();
    let game = format!("'{SITE}#moves=h8-pass-i9&x=a1&first=o&rule=renju&game=15x15x5'");
    for command in ["show", "play"] {
        let state = home.json(&format!("{command} {game}"));
        assert_eq!(
            (cells(&state["moves"]), &state["rule"]),
            ("h8 pass i9".into(), &json!("renju"))
        );
    }
    assert_eq!(home.json(&format!("'{SITE}#puzzle=12'"))["puzzle"], 12);
    assert_eq!(home.json(&format!("'{SITE}#lesson=forks&step=2'"))["puzzle"], "forks-2");
    let code = home.json("wordie challenge dumpy")["challenge"].as_str().unwrap().to_owned();
    assert_eq!(home.after(&format!("'{SITE}#wordie={code}'"), "dumpy")["result"], "won");
}

#[test]
fn a_link_that_is_cut_short_never_passes_for_another_game() {
    let (home, link) = (Home::new(), format!("{SITE}#moves=h8-i9&rule=renju&game=15x15x5"));
    for length in link.find('=').unwrap() + 1..link.len() {
        assert_has(home.refusal(&format!("play '{}'", &link[..length])), "cut short");
    }
    assert_has(home.refusal(&format!("play '{SITE}#moves=h8-h8&game=15x15x5'")), "move 2");
    assert_has(home.refusal(&format!("play '{SITE}#puzzle=99999999'")), "no puzzle");
}
