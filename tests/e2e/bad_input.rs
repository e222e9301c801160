//! Bad options, a closed pipe, and a program started where it cannot run.

use std::io::Write;

use crate::home::{CLI, Home, TUI, assert_has, finish, stderr};

#[test]
fn refused_input_names_its_cause_and_place_and_stores_nothing() {
    let home = Home::new();
    for (args, cause) in [
        ("show --moves 'b2 a1 b2'", "move 3"),
        ("show --moves 'b2 z9'", "off the board"),
        ("show --moves 'b2 ??'", "move 2"),
        ("show --x a1 --o a1", "two stones on a1"),
        ("best --moves 'a1 b1 a2 b2 a3'", "over"),
        ("play --game 27x3x3", "3 to 26"),
        ("play --game 3x4x5", "does not fit"),
        ("play --game chess", "not a game"),
        ("play --game renju --rule exact", "contradicts"),
        ("play --rule renju", "five in a row"),
        ("play --game renju --first o", "moves first"),
        (
            "play nowhere.sgf",
            if cfg!(unix) { "nowhere.sgf: No such file" } else { "nowhere.sgf: " },
        ),
        ("wordie --length 11", "4 to 10"),
        ("wordie --rows 0", "1 to 20"),
        ("wordie --daily --rows 7", "same for everyone"),
        ("wordie --daily --date 2999-01-01", "not out yet"),
        ("wordie --answer cat", "4 to 10"),
        ("wordie score four seven", "4 letters"),
    ] {
        assert_has(home.refusal(args), cause);
    }
    assert!(!home.store().exists());
}

#[test]
fn wrong_usage_is_status_2() {
    for args in [
        "plya",
        "play --opponent godlike",
        "perft",
        "--seed 1 stats",
        "wordie --hard score a b",
        "best --threads 0",
    ] {
        assert_eq!(Home::new().run(args, "").status.code(), Some(2), "{args}");
    }
}

#[test]
fn a_bad_number_is_told_what_it_should_be() {
    for (args, advice) in [
        ("best --threads 0", "from 1 to 255"),
        ("wordie solve --threads 256", "from 1 to 255"),
        ("wordie solve --width 0", "at least 1"),
        ("best --time-ms 2s", "a whole number"),
    ] {
        assert_has(stderr(&Home::new().run(args, "")), advice);
    }
}

#[test]
fn a_control_character_in_an_argument_is_shown_escaped() {
    for args in ["show --game '@'", "best --level '@'", "show '@.sgf'", "best '--@'", "'@'"] {
        let said = stderr(&Home::new().run(&args.replace('@', "a\x1b[2J\u{9b}"), ""));
        assert_has(&said, r"a\u{1b}[2J\u{9b}");
        assert!(!said.contains(['\x1b', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn deleting_in_a_locked_store_names_the_lock() {
    let home = Home::new();
    home.play("play --opponent human", "b2");
    let lock = std::fs::File::create(home.store().join("lock")).unwrap();
    lock.lock().unwrap();
    let refusal = home.refusal("games delete 1 --force");
    assert_has(&refusal, "The game was not deleted");
    assert_has(&refusal, "Another gridwise keeps the folder locked");
    assert_eq!(home.game_files().len(), 1);
}

#[test]
fn a_closed_pipe_ends_play_quietly() {
    let home = Home::new();
    let mut child = home.command(CLI, "play").spawn().unwrap();
    drop(child.stdout.take());
    _ = child.stdin.as_mut().unwrap().write_all(b"history\nhistory\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), stderr(&output)), (Some(0), String::new()));
}

#[test]
fn an_endless_line_is_refused_as_one_line() {
    let states =
        Home::new().play("play --opponent human", &format!("{}, b2", "a1".repeat(100_000)));
    assert!(states[1]["error"].is_string());
    assert_eq!(states[2]["current"], 1);
}

#[test]
fn no_control_sequence_in_a_name_or_a_line_reaches_the_terminal() {
    let home = Home::new();
    let mut command = home.command(CLI, "play --opponent human --name 'A\x1b]0;x\x07\nB]'");
    let output = finish(command.env("CLICOLOR_FORCE", "1"), "\x1b[2J9\nb2\nsave out.sgf\ngames\n");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        !text.contains("\x1b]") && !text.contains("\x1b[2J") && !text.contains('\x07'),
        "{text:?}"
    );
    assert_eq!(home.json("show out.sgf")["moves"][0], "b2");
}

#[test]
fn without_a_terminal_the_terminal_ui_names_the_program_that_works() {
    let home = Home::new();
    let output = finish(&mut home.command(TUI, ""), "");
    assert_eq!(output.status.code(), Some(1));
    assert_has(stderr(&output), "needs a terminal. \"gridwise\" plays through pipes");
    assert!(!home.store().exists());
}

#[test]
#[cfg(all(target_os = "linux", feature = "gui"))]
fn without_a_display_the_window_names_the_program_that_works() {
    let home = Home::new();
    let output = finish(
        home.command(crate::window::GUI, "").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"),
        "",
    );
    assert_eq!((output.status.code(), stderr(&output).lines().count()), (Some(1), 1));
    assert_has(stderr(&output), "\"gridwise-tui\" plays in a terminal");
    assert!(!home.store().exists());
}
