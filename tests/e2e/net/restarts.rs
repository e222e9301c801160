//! The server is killed, and comes back.

use std::time::Duration;

use gridwise_core::Random;
use serde_json::{Value, json};

use super::served::{Served, Table, get};
use crate::home::{Home, assert_has};

#[test]
fn everyone_goes_on_from_where_they_were() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let table = served.create(json!({ "names": ["Ann", "Bo"], "clock": "60+0" })).after("a1 b2");
    table.act(0, "offer_draw").ok();
    let mut before = table.state();
    drop(served);
    let served = Served::start(&home, "");
    let table = table.on(&served);
    let mut after = table.state();
    for state in [&mut before, &mut after] {
        state["clocks"]["left_ms"][0] = Value::Null;
    }
    assert_eq!(after, before);
    assert_eq!(table.act(1, "accept_draw").ok()["result"], "draw");
}

#[test]
fn an_unfinished_line_is_passed_over_and_a_damaged_file_is_left_alone() {
    let home = Home::new();
    let served = Served::start(&home, "");
    let [torn, damaged] = [(); 2].map(|()| served.create(json!({})).after("a1"));
    drop(served);
    let path = |table: &Table| format!("store/served/{}.jsonl", table.id);
    home.write(&path(&torn), home.read(path(&torn)) + r#"{"format":2,"vers"#);
    let nonsense = home.read(path(&damaged)).replace(r#""a1""#, r#""z9""#);
    home.write(&path(&damaged), &nonsense);

    let mut served = Served::start(&home, "");
    torn.on(&served).play(1, "b2", 1).ok();
    assert_eq!(get(&damaged.on(&served).url, &[]).status, 404);
    assert_has(served.kill(), &format!("{}.jsonl cannot be read", damaged.id));
    assert_eq!(home.read(path(&damaged)), nonsense);
    assert_eq!(torn.on(&Served::start(&home, "")).moves(), "a1 b2");
}

#[test]
fn the_last_whole_line_counts_whatever_garbage_follows() {
    let home = Home::new();
    let table = Served::start(&home, "").create(json!({})).after("a1");
    let path = format!("store/served/{}.jsonl", table.id);
    let whole = home.read(&path);
    let lines: [&[u8]; 5] =
        [b"garbage", b"\0\xff\0", b"{}", br#"{"format":3}"#, br#"{"format":9,"round":1}"#];
    for garbage in lines {
        home.write(&path, [whole.as_bytes(), garbage, b"\n"].concat());
        table.on(&Served::start(&home, "")).play(1, "b2", 1).ok();
        assert_eq!(table.on(&Served::start(&home, "")).moves(), "a1 b2");
    }
    home.write(&path, whole.clone() + &whole.replace(r#""format":3"#, r#""format":99"#));
    assert_eq!(get(&table.on(&Served::start(&home, "")).url, &[]).status, 404);
}

#[test]
fn ten_kills_lose_no_acknowledged_move() {
    kill_during_play(10);
}

#[test]
#[ignore = "takes several seconds"]
fn two_hundred_kills_lose_no_acknowledged_move() {
    kill_during_play(200);
}

/// No game of this many moves ends, for the colours alternate along each row and in pairs up each column.
const LONGEST: usize = 26 * 26;

fn cell_at(step: usize) -> String {
    let (row, column) = (step / 26, step % 26);
    format!("{}{}", char::from(b'a' + ((column + row / 2) % 26) as u8), row + 1)
}

fn kill_during_play(kills: usize) {
    let (home, mut random) = (Home::new(), Random::new(1));
    let mut served = Served::start(&home, "");
    let new_table = |served: &Served| (served.create(json!({ "game": "26x26x9" })), 0);
    let mut tables = [(); 3].map(|()| new_table(&served));
    let mut total = 0;
    for _ in 0..kills {
        let acknowledged = std::thread::scope(|scope| {
            let players =
                tables.each_ref().map(|(table, step)| scope.spawn(|| play_on(table, *step)));
            tables[0].0.until(|state| state["current"] != tables[0].1);
            std::thread::sleep(Duration::from_micros(random.below(10_000) as u64));
            served.kill();
            players.map(|player| player.join().unwrap())
        });
        served = Served::start(&home, "");
        for ((table, step), acknowledged) in tables.iter_mut().zip(acknowledged) {
            *table = table.on(&served);
            let kept = table.moves();
            // The move that was under way may have been kept too. It is sent again either way.
            let lines = [acknowledged, acknowledged + 1].map(|moves| (0..moves).map(cell_at));
            assert!(lines.into_iter().any(|line| line.eq(kept.split_whitespace())), "{kept}");
            table.play(acknowledged % 2, &cell_at(acknowledged), acknowledged).ok();
            total += acknowledged + 1 - *step;
            *step = acknowledged + 1;
            if *step > LONGEST / 2 {
                (*table, *step) = new_table(&served);
            }
        }
    }
    println!("{total} acknowledged moves outlived {kills} kills");
}

/// Plays until the server is gone, and returns how many moves it has acknowledged.
fn play_on(table: &Table, mut step: usize) -> usize {
    while step < LONGEST - 1 {
        let body = json!({ "move": cell_at(step), "step": step }).to_string();
        let Ok(answer) = table.send(step % 2, "moves", &body) else { break };
        answer.ok();
        step += 1;
    }
    step
}
