//! A kill loses at most what was being written: a move, a note, a review or a puzzle's result.

use std::time::Duration;

use gridwise_core::Random;
use serde_json::Value;

use crate::home::{Home, cells, objects, stderr};
use crate::running::Running;

/// Gives the program all these lines and kills it on the way. Returns its home, and the lines that it had answered.
fn killed<'a>(args: &str, lines: &'a [String], random: &mut Random) -> (Home, &'a [String]) {
    let home = Home::new();
    let mut running = Running::start(&home, args);
    running.send(&lines.join("\n"));
    let awaited = 1 + random.below(lines.len() - 1);
    (0..awaited).for_each(|_| _ = running.answer());
    std::thread::sleep(Duration::from_micros(random.below(5_000) as u64));
    let answered = awaited + running.kill().len();
    assert_eq!(stderr(&home.run("stats", "")), "", "a file is damaged");
    (home, &lines[..answered])
}

fn starting_with(word: &str, lines: &[String]) -> usize {
    lines.iter().filter(|line| line.starts_with(word)).count()
}

#[track_caller]
fn assert_kept(kept: usize, answered: usize) {
    assert!([answered, answered + 1].contains(&kept), "{answered} answered, {kept} kept");
}

/// Null if nothing has been written yet.
fn progress(home: &Home) -> Value {
    let text = std::fs::read_to_string(home.store().join("training.json"));
    text.map_or(Value::Null, |text| {
        serde_json::from_str::<Value>(&text).unwrap()["progress"].take()
    })
}

fn kill_during_moves(kills: usize, random: &mut Random) {
    let column = |letter| (1..=8).map(move |row| format!("{letter}{row}"));
    let moves = Vec::from_iter(('a'..='c').flat_map(column));
    for _ in 0..kills {
        let (home, answered) = killed("play --game 9x9x9 --opponent human", &moves, random);
        let kept = home.on_board();
        assert!(moves.join(" ").starts_with(&kept), "{kept}");
        assert_kept(kept.split_whitespace().count(), answered.len());
        assert_eq!(home.game_files().len(), 1);
    }
}

fn kill_during_notes(kills: usize, random: &mut Random) {
    let noted = |row| [format!("a{row}"), format!("comment Row {row}")];
    let lines = Vec::from_iter((1..=8).flat_map(noted));
    for _ in 0..kills {
        let (home, answered) = killed("play --study --game gomoku", &lines, random);
        home.after("games open 1", "save study.sgf");
        let study = home.read("study.sgf");
        let kept = (1..).take_while(|row| study.contains(&format!("C[Row {row}]"))).count();
        assert_kept(kept, starting_with("comment", answered));
    }
}

fn kill_during_reviews(kills: usize, random: &mut Random) {
    let blunders = [["b2", "a2"], ["a1", "b1"], ["b1", "a2"]];
    let lines = Vec::from_iter(
        blunders.iter().flat_map(|&[x, o]| [x, o, "review", "new"]).map(String::from),
    );
    for _ in 0..kills {
        let (home, answered) = killed("play --opponent human", &lines, random);
        let is_reviewed = |file: &_| home.read(file).contains("\"summary\"");
        let reviews = starting_with("review", answered);
        assert_kept(home.game_files().into_iter().filter(is_reviewed).count(), reviews);
        assert_kept(progress(&home)["mistakes"].as_array().map_or(0, Vec::len), reviews);
    }
}

fn kill_during_puzzles(kills: usize, random: &mut Random) {
    let puzzles = objects(&Home::new().text("puzzles --json", ""));
    let one_move = puzzles.iter().filter(|puzzle| puzzle["goal"] == "win" && puzzle["in"] == 1);
    let solved =
        |puzzle: &Value| [format!("puzzle --id {}", puzzle["id"]), cells(&puzzle["solution"])];
    let lines = Vec::from_iter(one_move.take(6).flat_map(solved));
    for _ in 0..kills {
        let (home, answered) = killed("play", &lines, random);
        let kept = progress(&home)["ratings"].as_array().map_or(0, Vec::len);
        assert_kept(kept, answered.len() / 2);
    }
}

fn kill_during_each(kills: usize) {
    for kill in [kill_during_moves, kill_during_notes, kill_during_reviews, kill_during_puzzles] {
        kill(kills, &mut Random::new(1));
    }
}

#[test]
fn a_kill_loses_at_most_what_was_in_flight() {
    kill_during_each(10);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills_during_each_kind_of_writing() {
    kill_during_each(1000);
}
