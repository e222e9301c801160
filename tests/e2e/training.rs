//! Puzzles, lessons and own mistakes, line by line, and the file that keeps the progress.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, cells, objects, stderr};

const PROGRESS: &str = "store/training.json";

fn listed(home: &Home, options: &str) -> Vec<Value> {
    objects(&home.text(&format!("puzzles --json {options}"), ""))
}

/// The player's moves of a listed puzzle, as lines.
fn answer(puzzle: &Value) -> String {
    cells(&puzzle["solution"]).split(' ').step_by(2).collect::<Vec<_>>().join(", ")
}

fn by_id(puzzle: &Value) -> String {
    format!("puzzle --id {}", puzzle["id"])
}

fn verdicts(states: &[Value]) -> Vec<&str> {
    states.iter().map(|state| state["verdict"].as_str().unwrap_or("-")).collect()
}

fn progress(home: &Home) -> Value {
    serde_json::from_str::<Value>(&home.read(PROGRESS)).unwrap()["progress"].clone()
}

#[test]
fn a_listed_solution_solves_its_puzzle_and_no_game_is_kept() {
    let home = Home::new();
    let fours = listed(&home, "--game gomoku --theme fours");
    assert!(fours.len() >= 300);
    let puzzle = fours.iter().find(|puzzle| puzzle["in"] == 4).unwrap();
    assert_eq!((&puzzle["game"], &puzzle["rule"]), (&json!("15x15x5"), &json!("freestyle")));

    let states = home.play(&by_id(puzzle), &answer(puzzle));
    assert_eq!(verdicts(&states), ["-", "right", "right", "right", "solved"]);
    let last = &states[4];
    assert_eq!((&last["puzzle"], &last["moves"]), (&puzzle["id"], &puzzle["solution"]));
    assert!(last["player_rating"].as_u64() > states[0]["player_rating"].as_u64());
    assert_has(&last["text"], "a win by fours");

    assert_eq!(home.after(&by_id(puzzle), &answer(puzzle))["player_rating"], last["player_rating"]);
    home.after(&by_id(puzzle), &format!("solution, analyze, {}", answer(puzzle)));
    assert!(home.game_files().is_empty() && home.text("games --json", "").is_empty());
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_costs_rating_once() {
    let home = Home::new();
    let puzzle = &listed(&home, "--game gomoku --theme block")[0];
    let states = home.play(&by_id(puzzle), &format!("a1, zz9, undo, a15, {}", answer(puzzle)));
    assert_eq!(verdicts(&states), ["-", "wrong", "wrong", "-", "wrong", "solved"]);
    assert!(states[1]["moves"].as_array().unwrap().len() >= 2 && states[1]["current"] == 2);
    assert!(states[2]["error"].is_string() && states[2]["moves"] == states[1]["moves"]);
    assert_eq!(states[3]["moves"], json!([]));
    assert!(states[1]["player_rating"].as_u64() < states[0]["player_rating"].as_u64());
    assert_eq!(states[5]["player_rating"], states[1]["player_rating"]);
}

#[test]
fn hints_give_the_theme_then_the_region_then_the_move() {
    let states = Home::new().play("lesson forks", "hint, hint, hint");
    assert_has(&states[1]["text"], "two of your lines");
    assert_has(&states[2]["text"], "top row");
    assert_eq!((&states[2]["hint"], &states[3]["hint"]), (&Value::Null, &json!("a3")));
}

#[test]
fn the_next_puzzle_suits_the_rating() {
    let home = Home::new();
    let all = listed(&home, "");
    for rating in [700, 1900] {
        let file = json!({"format": 2, "progress": {"rating": [rating, 100, 0.06]}});
        home.write(PROGRESS, file.to_string());
        let id = &home.json("puzzle")["puzzle"];
        let puzzle = all.iter().find(|puzzle| puzzle["id"] == *id).unwrap();
        assert!(puzzle["rating"].as_i64().unwrap().abs_diff(rating) <= 250, "{puzzle}");
    }
}

#[test]
fn a_lesson_ends_in_puzzles_and_then_leads_back_to_the_path() {
    let home = Home::new();
    let states = home.play("lesson", "3, next, 5, next, 9, next, skip, skip, skip");
    assert_eq!(states[0]["puzzle"], "three-in-a-row-1");
    assert!(states[6..9].iter().all(|state| state["puzzle"].is_u64() && state["game"] == "3x3x3"));
    assert_eq!(states[9]["next"], "puzzles");
    assert_eq!(home.json("lesson")["puzzle"], "blocking-1");
    assert_eq!(objects(&home.text("lessons --json", ""))[0]["done"], true);
}

#[test]
fn the_command_of_next_starts_its_step() {
    let home = Home::new();
    let take = |kind: &str, lines: &str| {
        let step = home.json("next");
        assert_eq!((&step["kind"], &step["unit"]), (&json!(kind), &json!("three-in-a-row")));
        let command = cells(&step["command"]);
        assert_has(home.text("next", ""), &format!("gridwise {command}"));
        home.play(&command, lines)
    };
    assert_eq!(take("lesson", "3, next, 5, next, 9")[0]["puzzle"], "three-in-a-row-1");
    assert!(take("puzzles", "solution, next, solution, next, solution")[0]["puzzle"].is_u64());
    let moves = take("game", "b2")[1]["moves"].clone();
    let resumed = take("game", "resign, next");
    assert_eq!((&resumed[0]["moves"], &resumed[2]["next"]), (&moves, &json!("game")));

    let mut file: Value = serde_json::from_str(&home.read(PROGRESS)).unwrap();
    let retries = file["progress"]["retries"].as_object_mut().unwrap();
    retries.values_mut().for_each(|retry| retry["due"] = json!("2020-01-01"));
    home.write(PROGRESS, file.to_string());
    assert!(take("mistakes", "solution")[0]["puzzle"].is_u64());
}

#[test]
fn a_reviewed_mistake_comes_back_at_growing_intervals_until_it_is_known() {
    let home = Home::new();
    assert_has(home.refusal("puzzle --mistakes"), "Review a game");
    // O answers the centre on an edge, which loses.
    assert_has(&home.after("play --opponent human", "b2, a2, review")["text"], "1 new mistake");
    let mut dates = Vec::new();
    for _ in 0..4 {
        assert_eq!(home.after("puzzle --mistakes", "a1")["verdict"], "solved");
        assert_has(home.refusal("puzzle --mistakes"), "No mistake is");
        let due = progress(&home)["mistakes"][0]["due"].clone();
        home.write(
            PROGRESS,
            home.read(PROGRESS).replace(&format!("\"due\":{due}"), "\"due\":\"2020-01-01\""),
        );
        dates.extend(due.as_str().map(String::from));
    }
    assert!(dates.len() == 3 && dates.is_sorted_by(|a, b| a < b), "{dates:?}");

    assert_eq!(home.after("puzzle --mistakes", "a2")["verdict"], "wrong");
    assert_has(home.refusal("puzzle --mistakes"), "tomorrow");
    home.after("play", "review");
    assert_has(home.refusal("puzzle --mistakes"), "tomorrow");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let bad_rating = r#"{"format": 2, "progress": {"rating": [1e300, 0, 0]}}"#;
    for damaged in ["", "{\"format\": 2, \"progress\": {\"stre", bad_rating] {
        let home = Home::new();
        home.write(PROGRESS, damaged);
        assert_has(stderr(&home.run("lesson", "3\n")), "It is kept as training-damaged-");
        let files = std::fs::read_dir(home.store()).unwrap().map(|file| file.unwrap().path());
        let kept: Vec<_> =
            files.filter(|path| path.to_string_lossy().contains("damaged")).collect();
        assert!(kept.len() == 1 && home.read(&kept[0]) == damaged);
    }
    let (home, newer) = (Home::new(), r#"{"format": 99, "other": 1}"#);
    home.write(PROGRESS, newer);
    assert_has(stderr(&home.run("puzzle", "solution\n")), "newer gridwise");
    assert_eq!(home.read(PROGRESS), newer);
}

#[test]
fn what_does_not_exist_is_refused() {
    let home = Home::new();
    assert_has(home.refusal("puzzle --id 999999"), "no puzzle 999999");
    assert_has(home.refusal("puzzle --game tictactoe --theme trap"), "no puzzles on the theme");
    for args in ["puzzle --theme pins", "play --unit pins", "puzzle --daily --id 1", "lesson 99"] {
        assert_eq!(home.run(args, "").status.code(), Some(2), "{args}");
    }
}
