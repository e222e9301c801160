//! Nothing is lost to a second program, a damaged file or a folder that cannot be written.

use crate::home::{Home, assert_has, cells, objects, stderr};
use crate::running::Running;

#[test]
fn three_programs_on_one_game_lose_no_move_and_keep_the_first_result() {
    let home = Home::new();
    let mut sessions = [
        Running::start(&home, "play --opponent human"),
        Running::start(&home, "play"),
        Running::start(&home, "play"),
    ];
    let lines = ["a1 b1 a2 b2 a3", "c1 a1 c2 a2 b2 a3", "b2 b1"];
    for (session, line) in sessions.iter_mut().zip(lines) {
        session.play(line);
    }
    sessions.into_iter().for_each(|session| _ = session.kill());
    let found: Vec<_> = home.play("play", "switch 1, switch 2, switch 3")[1..]
        .iter()
        .map(|state| cells(&state["moves"]))
        .collect();
    assert!(lines.iter().all(|line| found.contains(&line.to_string())), "{found:?}");
    assert_eq!(
        objects(&home.text("games --json", ""))
            .iter()
            .map(|game| &game["result"])
            .collect::<Vec<_>>(),
        ["x"]
    );
}

#[test]
fn an_unwritable_folder_gives_one_warning_and_another_at_the_exit() {
    let home = Home::new();
    home.write("store", "a file, where the folder should be");
    let output = home.run("play --opponent human", "a1\nb1\nnew\na1\nb1\na2\nb2\na3\n");
    assert_has(String::from_utf8_lossy(&output.stdout), "Player 1 wins");
    assert_has(stderr(&output), "cannot be saved");
    assert_has(stderr(&output).lines().last().unwrap(), "Your latest play was not saved.");
    assert_eq!((stderr(&output).lines().count(), output.status.code()), (2, Some(0)));
}

#[test]
fn a_damaged_or_newer_game_is_reported_by_name_and_left_as_it_is() {
    type Edit = fn(String) -> String;
    let edits: [(Edit, &str); 3] = [
        (|text| text[..40].into(), "not a whole saved game"),
        (|text| text.replace("\"format\":3", "\"format\":4"), "newer gridwise"),
        (|text| text.replace("\"b2\"", "\"a1\""), "move 2"),
    ];
    for (edit, cause) in edits {
        let home = Home::new();
        home.after("play --opponent human", "a1, b2");
        let path = &home.game_files()[0];
        let damaged = edit(home.read(path));
        std::fs::write(path, &damaged).unwrap();
        let output = home.run("play", "c3\n");
        assert_has(stderr(&output), cause);
        assert_has(stderr(&output), path.file_name().unwrap().to_str().unwrap());
        assert_eq!((home.read(path), home.game_files().len()), (damaged, 2));
    }
}

#[test]
fn a_game_damaged_during_play_goes_on_in_a_new_file() {
    let home = Home::new();
    let mut session = Running::start(&home, "play --opponent human");
    session.play("a1");
    let path = &home.game_files()[0];
    std::fs::write(path, "scribble").unwrap();
    session.play("b2");
    session.kill();
    assert_eq!((home.read(path), home.on_board()), ("scribble".into(), "a1 b2".into()));
}

#[test]
fn a_typo_in_the_settings_is_reported_with_its_line() {
    let home = Home::new();
    home.write("store/settings.toml", "theme = \"light\"\nanimatoins = false\n");
    assert_has(
        stderr(&home.run("play", "b2\n")),
        "settings.toml: line 2: unknown field `animatoins`",
    );
    assert_has(home.read("store/settings.toml"), "animatoins");
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_read_is_warned_of_in_the_same_way() {
    let home = Home::new();
    home.write("store/lock", "");
    std::os::unix::fs::symlink("games", home.store().join("games")).unwrap();
    let output = home.run("play --opponent human", "a1\nb2\nc3\n");
    assert_eq!(stderr(&output).lines().count(), 2, "{}", stderr(&output));
}

#[test]
fn a_saved_game_with_an_unknown_key_is_left_alone() {
    let home = Home::new();
    home.after("play --opponent human", "a1");
    let file = &home.game_files()[0];
    let edited = home.read(file).replace("\"rule\"", "\"nmae\":\"Ann\",\"rule\"");
    std::fs::write(file, &edited).unwrap();
    assert_has(stderr(&home.run("play", "b2\n")), "unknown field `nmae`");
    assert_eq!(home.read(file), edited);
}

#[test]
fn a_saved_game_under_another_rule_can_end_anew() {
    let home = Home::new();
    home.after("play --game 5x3x3 --opponent human", "a1, a3, b1, c3, d1, e3, c1, save won.json");
    assert_eq!(home.after("play won.json --rule exact", "resign")["result"], "x");
}
