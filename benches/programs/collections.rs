//! Opening a large database in the explorer, and looking positions up in it.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridwise_core::line::explorer::{self, Index};
use gridwise_core::line::record::{Collection, Options};
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Cell, Game, Random};
use tempfile::TempDir;

use crate::{CLI, median, program, report};

const GAMES: usize = 200_000;
const PLAYERS: usize = 7_000;
const TOURNAMENTS: usize = 3_000;

/// Each against a tenth of the games. Memory is the peak that GNU time reports, if that is installed.
pub fn explore() {
    let home = TempDir::new().unwrap();
    let mut baselines = None;
    for games in [GAMES / 10, GAMES] {
        let (file, content) = (home.path().join("games.rif"), generated(games));
        std::fs::write(&file, &content).unwrap();
        let has_time = Command::new("time").args(["-f", "", "true"]).output().is_ok();
        let mut command = Command::new(if has_time { "time".into() } else { program(CLI) });
        if has_time {
            command
                .args(["-f", "    %U s + %S s of processor time, %M KiB at the peak"])
                .arg(program(CLI));
        }
        command.args(["explore", "--game", "renju", "--library"]).arg(&file);
        command.env("GRIDWISE_HOME", home.path()).stdout(Stdio::null());
        let opening = median(3, || timed(|| assert!(command.status().unwrap().success())));
        let look_up = slowest_look_up(&content);
        let (first_opening, first_look_up) = *baselines.get_or_insert((opening, look_up));
        report(
            &format!("explore {games} games, {} MB", content.len() / 1_000_000),
            opening,
            first_opening,
        );
        report("the slowest look-up along a game", look_up, first_look_up);
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// The first positions, which every game has, are among them.
fn slowest_look_up(content: &str) -> Duration {
    let (collection, mut index) =
        (Collection::open(content.as_bytes(), &Options::default()).unwrap(), Index::default());
    (1..=collection.count())
        .for_each(|number| index.add(number, &collection.read(number).unwrap()));
    let mut position = Position::new(Rules::RENJU);
    let look_up = |cell| {
        let time = median(9, || timed(|| explorer::moves(&position, &[&index])));
        position.play(&cell).unwrap();
        time
    };
    collection.read(1).unwrap().record.main_line().into_iter().map(look_up).max().unwrap()
}

/// Games of up to 80 moves and about 45 on average, each move near an earlier one.
fn generated(games: usize) -> String {
    let mut random = Random::new(1);
    let mut text =
        String::from("<?xml version=\"1.0\"?>\n<database>\n<rule id=\"1\" name=\"RIF\" />\n");
    for id in 0..PLAYERS {
        _ = writeln!(
            text,
            r#"<player id="{id}" name="Player" surname="No. {id}" country="1" city="1" />"#
        );
    }
    for id in 0..TOURNAMENTS {
        _ = writeln!(
            text,
            r#"<tournament id="{id}" name="Open Cup {id}" start="2020-01-01" rule="1" />"#
        );
    }
    for id in 0..games {
        let [black, white, event, result] =
            [PLAYERS, PLAYERS, TOURNAMENTS, 3].map(|it| random.below(it));
        let (result, moves) = (["1", "0.5", "0"][result], game(&mut random));
        _ = writeln!(
            text,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="1" rule="1" black="{black}" white="{white}" bresult="{result}" btime="60" wtime="60" opening="1" alt="g9" swap="R">
<move>{moves}</move>
</game>"#
        );
    }
    text + "</database>\n"
}

fn game(random: &mut Random) -> String {
    let (mut position, length) = (Position::new(Rules::RENJU), 15 + random.below(66));
    position.play(&Cell::new(7, 7)).unwrap();
    while position.moves().len() < length && position.winning_lines().is_empty() {
        let near = *random.pick(position.moves()).unwrap();
        let step = (random.below(5) as i8 - 2, random.below(5) as i8 - 2);
        if let Some(cell) = position.stones().step(near, step) {
            _ = position.play(&cell);
        }
    }
    Vec::from_iter(position.moves().iter().map(Cell::to_string)).join(" ")
}
