//! Nothing is lost: not to a kill, a second program, a damaged file or a later release.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};
use std::time::Duration;

use gridwise_core::Random;
use serde_json::{Value, json};

use crate::home::{CLI, Home, assert_has, cells, objects, stderr};

/// A `play --json` that stays open.
struct Session {
    child: Child,
    states: Lines<BufReader<ChildStdout>>,
}

impl Session {
    fn open(home: &Home, args: &str) -> Self {
        let mut child = home.command(CLI, &format!("play --json {args}")).spawn().unwrap();
        let mut states = BufReader::new(child.stdout.take().unwrap()).lines();
        states.next().unwrap().unwrap();
        Self { child, states }
    }

    fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", lines.replace(' ', "\n")).unwrap();
    }

    fn play(&mut self, lines: &str) {
        self.send(lines);
        for state in self.states.by_ref().take(lines.split(' ').count()) {
            assert_has(state.unwrap(), "\"error\":null");
        }
    }

    /// The last whole state that was printed before the kill.
    fn kill(mut self) -> Option<Value> {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.states.filter_map(|line| serde_json::from_str(&line.ok()?).ok()).last()
    }
}

fn kill_at_random_moments(kills: usize) {
    let mut random = Random::new(1);
    let moves: Vec<String> =
        ('a'..='h').flat_map(|column| (1..=8).map(move |row| format!("{column}{row}"))).collect();
    for _ in 0..kills {
        let home = Home::new();
        let mut session = Session::open(&home, "--game 9x9x9 --opponent human");
        session.send(&moves.join(" "));
        std::thread::sleep(Duration::from_micros(random.below(20_000) as u64));
        let seen = session.kill().map_or(0, |state| state["current"].as_u64().unwrap() as usize);
        let kept = home.on_board();
        assert!(
            [seen, seen + 1]
                .iter()
                .any(|&length| moves.get(..length).is_some_and(|moves| moves.join(" ") == kept)),
            "saw {seen}, kept {kept}"
        );
        assert_eq!((stderr(&home.run("games", "")), home.game_files().len()), (String::new(), 1));
    }
}

#[test]
fn a_kill_loses_at_most_the_move_in_flight() {
    kill_at_random_moments(25);
}

#[test]
#[ignore = "takes about a minute"]
fn a_thousand_kills_lose_at_most_the_move_in_flight() {
    kill_at_random_moments(1000);
}

#[test]
fn three_programs_on_one_game_lose_no_move_and_keep_the_first_result() {
    let home = Home::new();
    let mut sessions = [
        Session::open(&home, "--opponent human"),
        Session::open(&home, ""),
        Session::open(&home, ""),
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
        (|text| text.replace("\"format\":2", "\"format\":3"), "newer gridwise"),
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
    let mut session = Session::open(&home, "--opponent human");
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

/// These files are what the first release wrote. They never change, and every later release must pass this test.
#[test]
fn format_1_opens_whole() {
    let home = Home::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    for folder in ["", "games"] {
        for file in
            fixtures.join(folder).read_dir().unwrap().flatten().filter(|file| file.path().is_file())
        {
            home.write(
                &format!("store/{folder}/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            );
        }
    }
    let listed = home.run("games --json", "");
    assert_eq!(
        (objects(&String::from_utf8_lossy(&listed.stdout)).len(), stderr(&listed)),
        (8, String::new())
    );
    assert_eq!(stderr(&home.run("play", "")), "");

    let states = home.play("play", "review, switch 2");
    assert_eq!(
        (cells(&states[0]["moves"]), &states[0]["current"]),
        ("a3 c1 c3 b3 a1 a2 b2".into(), &json!(5))
    );
    assert_has(&states[1]["text"], "The game turned at move 2");
    assert_eq!(cells(&states[2]["moves"]), "a3 b2 c3");
    let renju = home.json("games open 2");
    assert_eq!(
        (cells(&renju["forbidden"]), &renju["rule"], cells(&renju["moves"])),
        ("h8".into(), &json!("renju"), "a1".into())
    );
    assert_eq!(home.json("games open 3")["result"], "o");
    assert_eq!(home.json("games open 4")["share"], "Wordie 2024-02-29 X/6*\n\n⬜⬜⬜⬜🟨");
    assert_eq!(home.json("games open 5")["rows"][0], json!({ "guess": "könig", "marks": "gbbgg" }));
    assert_eq!(home.json("games open 6")["result"], "won");
    assert_eq!(home.json("games open 7")["result"], "draw");
    assert_eq!(home.json("games open 8")["game"], "15x15x5");
    let stats = home.json("stats");
    assert_eq!(
        (&stats["games"][0]["player"], &stats["games"][0]["won"], &stats["wordie"][1]["lost"]),
        (&json!("Ann"), &json!(1), &json!(1))
    );
}
