//! Wordie through pipes.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, stderr};

fn answer(home: &Home, args: &str) -> String {
    home.after(args, ":resign")["answer"].as_str().unwrap().to_owned()
}

#[test]
fn refused_rows_cost_no_turn_and_a_win_can_be_shared() {
    let states = Home::new()
        .play("wordie --answer those --hard", "GEESE, geese, cat, zzzzz, ab_de, chase, those");
    for (state, cause) in states[2..].iter().zip([
        "already guessed",
        "Too short",
        "not in the word list",
        "not a letter",
    ]) {
        assert_has(&state["error"], cause);
        assert_eq!(
            (&state["rows"], &state["answer"]),
            (&json!([{ "guess": "geese", "marks": "bbbgg" }]), &Value::Null)
        );
    }
    assert_eq!(states[7]["result"], "won");
    assert_eq!(states[7]["share"], "Wordie 3/6*\n\n⬛⬛⬛🟩🟩\n⬛🟩⬛🟩🟩\n🟩🟩🟩🟩🟩");
}

#[test]
fn a_loss_shows_the_answer() {
    let state =
        Home::new().after("wordie play --answer those", "crane, plumb, fight, woods, jumpy, vixen");
    assert_eq!((&state["result"], &state["answer"]), (&json!("lost"), &json!("those")));
    assert_has(&state["share"], "X/6");
}

#[test]
fn hard_mode_counts_letters_also_after_a_restart() {
    let home = Home::new();
    home.after("wordie --answer cynic --hard", "cecum");
    assert_has(&home.play("wordie", "candy")[1]["error"], "two Cs are needed");
}

#[test]
fn every_size_of_board_plays() {
    for (rows, length) in [(1, 4), (6, 5), (10, 10), (20, 10)] {
        let args = format!("wordie --rows {rows} --length {length} --seed 1");
        let word = answer(&Home::new(), &args);
        assert_eq!(
            (word.len(), &Home::new().after(&args, &word)["result"]),
            (length, &json!("won"))
        );
    }
}

#[test]
fn practice_has_undo_and_variations() {
    let state = Home::new().after("wordie --answer those", "crane, plumb, :undo, fight, :switch 1");
    assert_eq!(state["rows"][1]["guess"], "plumb");
}

#[test]
fn a_daily_word_is_one_game_with_no_undo_and_no_coach() {
    let home = Home::new();
    let day = "wordie --daily --date 2024-02-29";
    let states = home.play(day, "fuzzy, :undo, :hint, :back, jumpy, :forward");
    for (index, cause) in [(2, "no undo"), (3, "no coaching"), (5, "no undo")] {
        assert_has(&states[index]["error"], cause);
    }
    home.after("wordie --seed 1", "crane");
    assert_eq!(home.json(day)["rows"][0]["guess"], "fuzzy");
    assert_eq!(answer(&home, day), answer(&Home::new(), day));
}

/// The two zones are 24 hours apart, and it is about noon in both, so that no date changes during the test.
#[test]
#[cfg(unix)]
fn the_local_calendar_decides_the_day_and_a_game_counts_for_the_day_it_began() {
    use crate::home::{CLI, finish, objects};

    let play = |home: &Home, zone: &str, args: &str, input: &str| {
        objects(
            &String::from_utf8(
                finish(home.command(CLI, &format!("{args} --json")).env("TZ", zone), input).stdout,
            )
            .unwrap(),
        )
        .pop()
        .unwrap()
    };
    let hours = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600;
    let west = (hours as i64 + 12) % 24;
    let zones = [west, west - 24].map(|west| format!("ZONE{west}"));
    let [yesterday, today] = zones.each_ref().map(String::as_str);
    let word = |zone| {
        play(&Home::new(), zone, "wordie --daily", ":resign\n")["answer"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_ne!(word(yesterday), word(today));

    let home = Home::new();
    play(&home, yesterday, "wordie --daily", "soare\n");
    assert_eq!(play(&home, today, "wordie", &word(yesterday))["result"], "won");
    assert_eq!(play(&home, today, "wordie", "")["rows"], json!([]));
    assert_eq!(play(&home, today, "wordie", &word(today))["result"], "won");
    assert_eq!(play(&home, today, "stats", "")["streak"], json!({ "current": 2, "best": 2 }));
}

#[test]
fn statistics_have_a_histogram_but_leave_out_chosen_words_and_late_dailies_from_the_streak() {
    let home = Home::new();
    let day = "wordie --date 2024-02-29";
    home.after(day, &format!("soare, {}", answer(&Home::new(), day)));
    home.after("wordie --answer those", "those");
    let stats = home.json("stats");
    assert_eq!(
        (&stats["wordie"][0]["guesses"], &stats["streak"]["best"]),
        (&json!([0, 1, 0, 0, 0, 0]), &json!(0))
    );
}

#[test]
fn a_players_list_in_any_alphabet_plays_and_may_then_go_missing() {
    let home = Home::new();
    home.write("de.txt", b"# W\xf6rter\r\nK\xe4fig\t12\r\n\r\nK\xd6NIG\t9\r\nHaus\t3\r\n");
    let state = home.after("wordie --answers de.txt --answer Ka\u{308}fig", "könig");
    assert_eq!(state["rows"], json!([{ "guess": "könig", "marks": "gbbgg" }]));
    std::fs::remove_file(home.folder().join("de.txt")).unwrap();
    std::fs::remove_file(home.store().join("list-de.json")).unwrap();
    let output = home.run("wordie", "KÄFIG\n");
    assert_has(stderr(&output), "de.txt");
    assert_has(String::from_utf8_lossy(&output.stdout), "Solved in 2");
}

#[test]
fn score_takes_any_two_words() {
    assert_eq!(Home::new().json("wordie score added dread"), json!({ "marks": "yybyg" }));
}

#[test]
fn suggest_helps_with_a_game_played_elsewhere() {
    let home = Home::new();
    let best = home.json("wordie suggest crane:⬛🟩🟨⬛⬛");
    assert!(best["proven"] == true && best["total"].as_u64() >= best["left"].as_u64());
    assert_has(home.text("wordie suggest soars:ggggb", ""), "wider list");
    assert_has(
        home.refusal("wordie suggest crane:gbbbb plumb:bbbbb clasp:bbbbb"),
        "Clues 1 (crane:gbbbb) and 3 (clasp:bbbbb) contradict",
    );
}

#[test]
fn solve_writes_a_tree_that_adds_up_and_spares_other_files() {
    let home = Home::new();
    home.write("words.txt", "light\nmight\nnight\nsight\nmelon\n");
    for _ in 0..2 {
        let solution = home.json("wordie solve --answers words.txt --tree tree.txt");
        assert_eq!(
            (&solution["opener"], &solution["total"], &solution["proven"]),
            (&json!("melon"), &json!(9), &json!(true))
        );
    }
    assert_eq!(home.read("tree.txt").split([',', '\n']).filter(|word| !word.is_empty()).count(), 9);
    assert_eq!(home.json("wordie solve --answers words.txt --rows 1")["total"], Value::Null);
    assert_has(home.refusal("wordie solve --answers words.txt --tree words.txt"), "--force");
}

#[test]
fn a_new_game_keeps_what_was_left_unsaid() {
    let home = Home::new();
    assert_has(
        home.text("wordie --length 7 --rows 10", ":new --hard\n"),
        "Guess 1 of 10  Practice · 7 letters · hard mode",
    );
    assert_has(
        home.text("wordie", ":new --no-hard --answer word\n"),
        "Guess 1 of 10  Chosen word · 4 letters\n",
    );
}

#[test]
fn the_shared_result_is_the_recorded_one() {
    let state = Home::new().after("wordie --answer those", "crane, :resign, :goto 0, those");
    assert_eq!(
        (&state["result"], &state["share"]),
        (&json!("won"), &json!("Wordie X/6\n\n⬛⬛⬛⬛🟩"))
    );
}
