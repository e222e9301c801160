//! Outside engines as opponents: our own, and stand-ins that hang, crash and cheat.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::home::{CLI, Home, assert_has, cells, eventually, objects, stderr};

const PLAY: &str = "play --game gomoku --opponent engine:pbrain-rival --time-ms 20";

fn with_script(script: &str) -> Home {
    let home = Home::new();
    home.write("pbrain-rival", format!("#!/bin/sh\necho $$ >> started\n{script}\n"));
    let mode = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(home.folder().join("pbrain-rival"), mode).unwrap();
    home
}

/// It notes what it hears, and runs `reply` whenever an answer is due.
fn stand_in(reply: &str) -> Home {
    with_script(&format!(
        "echo A banner; while read -r line; do echo \"$line\" >> heard; case $line in \
         START*) echo OK;; END*) exit;; BEGIN*|TURN*|DONE*) {reply};; esac; done"
    ))
}

fn is_any_running(home: &Home) -> bool {
    let is_running = |id: &str| {
        // An orphan that has ended may wait a while to be reaped.
        let probe = std::process::Command::new("ps").args(["-o", "stat=", "-p", id]).output();
        probe.unwrap().stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    home.read("started").lines().any(is_running)
}

#[test]
fn our_own_engine_plays_in_either_seat_and_is_started_once() {
    let home = with_script(&format!("exec '{CLI}' engine"));
    assert_eq!(home.after(PLAY, "a1, a15, o1")["current"], 6);
    assert_eq!(home.read("started").lines().count(), 1);
    assert_eq!(home.after(&format!("{PLAY} --as o"), "a1, undo, a15")["current"], 3);
    assert_eq!(home.after("play", "o1, resign")["current"], 5);
    assert_has(home.text("games", ""), "You v Rival");
    assert_eq!(home.json("stats")["games"][0]["opponent"], "engine:rival");
    assert!(!is_any_running(&home));
}

#[test]
fn an_engine_takes_part_in_swap2() {
    let home = with_script(&format!("exec '{CLI}' engine"));
    let swap2 = format!("{PLAY} --swap2").replace("20", "200");
    assert_eq!(home.after(&swap2, "h8, a1, i9")["you"], "o");
    assert_eq!(home.after(&swap2, "a1, h8, o15")["current"], 4);
    assert_eq!(home.after(&format!("{swap2} --as o"), "black")["current"], 4);
}

#[test]
fn an_engine_is_told_the_rule_the_stones_and_its_clock() {
    let home = stand_in("echo MESSAGE 1,1; echo $((n += 1)),0");
    let state = home.after(&format!("{PLAY} --rule exact --clock 10+0"), "a1, b1");
    assert_eq!(cells(&state["moves"]), "a1 b15 b1 c15");
    let heard = home.read("heard").replace("\r\n", ";");
    assert_has(&heard, "START 15;INFO rule 1;INFO timeout_turn 20;INFO timeout_match 600000;");
    assert_has(&heard, "INFO time_left 600000;BOARD;0,14,2;DONE;");
    assert_has(&heard, "TURN 1,14;");
}

#[test]
fn an_engine_may_end_its_lines_with_a_carriage_return_alone() {
    let home = stand_in("printf 'MESSAGE thinking\\r%s,0\\r' $((n += 1))");
    assert_eq!(cells(&home.after(PLAY, "a1, b1")["moves"]), "a1 b15 b1 c15");
}

#[test]
fn an_engine_that_hangs_crashes_or_cheats_is_named_and_the_game_is_kept() {
    let faults = [
        ("exec sleep 600", "Rival gave no answer in 5 seconds"),
        ("exit 3", "Rival stopped without answering. It ended with exit status: 3."),
        ("echo 7,7", "Rival played an illegal move."),
        ("echo 15,-1", "15,-1 is not on the board."),
        ("printf 'ERROR \\033[2Jno\\n'", "Rival refused, saying \"ERROR \\u{1b}[2Jno\""),
    ];
    for (reply, message) in faults {
        let home = stand_in(reply);
        let output = home.run(&format!("{PLAY} --json"), "h8\n");
        assert_has(stderr(&output), message);
        assert_has(stderr(&output), "The game is kept.");
        let state = objects(&String::from_utf8(output.stdout).unwrap()).pop().unwrap();
        assert_eq!((&state["moves"], &state["result"]), (&json!(["h8"]), &Value::Null));
        assert_has(&state["error"], "The game is kept.");
        assert_eq!(home.on_board(), "h8");
        assert!(!is_any_running(&home));
    }
}

#[test]
fn a_failed_engine_is_started_again_on_request() {
    let home = stand_in("[ -e failed ] || { : > failed; exit 1; }; echo 0,0");
    assert_eq!(cells(&home.play(PLAY, "h8, go")[2]["moves"]), "h8 a15");
}

#[test]
fn the_player_may_choose_a_colour_for_an_engine_that_knows_no_swap2() {
    let home = stand_in("echo UNKNOWN");
    let state = &home.play(&format!("{PLAY} --swap2"), "h8, a1, i9, go, black")[5];
    assert_eq!((&state["you"], &state["swap2"]), (&json!("o"), &Value::Null));
    assert_eq!(home.read("started").lines().count(), 2);
}

#[test]
fn a_file_never_starts_the_program_that_it_names() {
    let home = stand_in("echo 0,0");
    home.after(PLAY, "save game.json");
    assert_has(home.read("game.json"), "pbrain-rival");
    assert_eq!(home.after("play game.json --as o", "h8, i9, new, a1")["current"], 3);
    assert_eq!(home.after("play", "open game.json, h8")["current"], 1);
    assert_eq!(home.after("play", "i9, j10")["current"], 3);
    assert_has(stderr(&home.run("play game.json --opponent engine", "")), "needs the path");
    assert!(!home.folder().join("started").exists());

    let chosen = home.after("play game.json --opponent engine:pbrain-rival", "h8");
    assert_eq!(cells(&chosen["moves"]), "h8 a15");
}

#[test]
fn what_cannot_play_is_refused_with_the_reason() {
    let home = stand_in("echo 0,0");
    assert_has(home.refusal("play --opponent engine:pbrain-rival"), "only five in a row");
    assert_has(stderr(&home.run("play --opponent engine:nothing", "")), "There is no program");
    home.write("notes.txt", "");
    let output = home.run("play --game gomoku --opponent engine:notes.txt", "h8\n");
    assert_has(stderr(&output), "Notes could not be started");
}

#[test]
fn set_up_stones_are_sent_in_turns_from_black_to_the_opponent() {
    let home = stand_in("echo 0,0");
    home.after(
        "play --game renju --x 'h8 h9' --o 'g7 k10' --as o --opponent engine:pbrain-rival",
        "",
    );
    assert_has(home.read("heard").replace("\r\n", ";"), "BOARD;7,7,1;6,8,2;7,6,1;10,5,2;DONE;");
}

#[test]
fn a_second_move_is_ignored_and_a_suggestion_is_played() {
    let home = stand_in("n=$((n + 1)); printf '%s,0\\n%s,5\\n' $n $n");
    assert_eq!(cells(&home.after(PLAY, "a1, b1")["moves"]), "a1 b15 b1 c15");
    let home = stand_in("echo SUGGEST 3,0; read -r line; echo \"$line\" >> heard; echo 3,0");
    assert_eq!(cells(&home.after(PLAY, "a1")["moves"]), "a1 d15");
    assert_has(home.read("heard"), "PLAY 3,0");
}

/// A script whose child hangs.
const HANGS: &str = "sleep 600 & echo $! >> started; wait";

#[test]
fn an_engine_that_hangs_is_ended_with_its_children() {
    let home = stand_in(HANGS);
    home.play(PLAY, "h8");
    assert_eq!(home.read("started").lines().count(), 2);
    assert!(eventually(|| !is_any_running(&home)));
}

#[test]
fn a_signal_ends_the_engine_and_refunds_no_time() {
    let home = stand_in(&format!("[ -e once ] && {{ {HANGS}; }}; : > once; echo 0,0"));
    let args = "play --game gomoku --opponent engine:pbrain-rival --clock 10+0";
    let mut child = home.command(CLI, args).spawn().unwrap();
    std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"h8\nh9\n").unwrap();
    let started = || std::fs::read_to_string(home.folder().join("started")).unwrap_or_default();
    assert!(eventually(|| started().lines().count() == 2));
    std::process::Command::new("kill").arg(child.id().to_string()).status().unwrap();
    let _input = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(143));
    assert!(eventually(|| !is_any_running(&home)));
    let saved: Value = serde_json::from_str(&home.read(&home.game_files()[0])).unwrap();
    assert!(saved["left_ms"][1].as_u64().unwrap() < 600_000);
}
