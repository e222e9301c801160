//! Comments, labels, marks and details in SGF.

use std::collections::BTreeMap;

use gridwise_core::line::record::{
    Annotation, Format, Judgement, Mark, Note, Options, Record, read,
};
use gridwise_core::line::{PASS, Position, Rules, Setup};
use gridwise_core::{Cell, History, Random};
use proptest::prelude::*;

use crate::support::write;
use crate::support::{cells, seeded};

fn open(sgf: &str) -> Record {
    let (record, notes) = read(sgf.as_bytes(), &Options::default()).unwrap();
    assert_eq!(notes, []);
    record
}

/// Each node by the moves that lead to it, with the moves that follow it in their order, and its notes.
pub fn outline(record: &Record) -> BTreeMap<Vec<Cell>, (Vec<Cell>, Annotation)> {
    let mut nodes = vec![(Vec::new(), Vec::new())];
    for branch in &record.tree.branches {
        nodes[branch.parent].1.push(branch.step);
        nodes.push(([&nodes[branch.parent].0[..], &[branch.step]].concat(), Vec::new()));
    }
    let notes = (0..).map(|node| record.annotations.get(&node).cloned().unwrap_or_default());
    nodes.into_iter().zip(notes).map(|((path, next), notes)| (path, (next, notes))).collect()
}

pub fn random_text(random: &mut Random) -> String {
    let pieces = ["a", "]", "\\", ":", "[", ";B[aa]", ")", " ", "\n", "\n\n", "é", "黑胜", "<b>"];
    let middle: String = (0..random.below(6)).map(|_| *random.pick(&pieces).unwrap()).collect();
    format!("x{middle}y")
}

/// A tree on 15x15 with a pass here and there, and with what `annotate` writes on some of its nodes.
pub fn random_study(
    random: &mut Random,
    annotate: fn(&mut Random, &[Cell]) -> Annotation,
) -> Record {
    let mut history = History::new(Position::new(Rules::RENJU).for_study());
    let board = history.game().legal_moves();
    for _ in 0..random.below(60) {
        let cell = if random.below(12) == 0 { PASS } else { *random.pick(&board).unwrap() };
        if random.below(5) == 0 || history.play(cell).is_err() {
            history.jump(random.below(history.step() + 1));
        }
    }
    let mut record = Record::new(Setup::empty(Rules::RENJU), history.tree());
    record.follow_first_moves();
    for _ in 0..random.below(20) {
        let node = random.below(history.size() + 1);
        let next = record.tree.branches.iter().filter(|it| it.parent == node && it.step != PASS);
        let mut cells: Vec<_> = next.map(|branch| branch.step).collect();
        cells.extend((0..2).map(|_| *random.pick(&board).unwrap()));
        record.annotations.insert(node, annotate(random, &cells));
    }
    record
}

fn any_annotation(random: &mut Random, cells: &[Cell]) -> Annotation {
    let property = *random.pick(&["EV", "RE", "XY", "BL", "HO"]).unwrap();
    let values = (0..=random.below(2)).map(|_| random_text(random)).collect();
    Annotation {
        name: random_text(random),
        comment: random_text(random),
        judgement: Judgement::ALL.get(random.below(8)).copied(),
        labels: cells.iter().map(|&cell| (cell, random_text(random))).collect(),
        marks: cells.iter().map(|&cell| (cell, Mark::ALL[random.below(4)])).collect(),
        properties: [(property.into(), values)].into(),
        ..Annotation::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sgf_keeps_every_note_also_through_json(seed: u64) {
        let mut record = random_study(&mut Random::new(seed), any_annotation);
        let json = serde_json::to_string(&record.annotations).unwrap();
        let expected = outline(&record);
        record.annotations = serde_json::from_str(&json).unwrap();
        let (sgf, losses) = write(&record, Format::Sgf).unwrap();
        assert_eq!((outline(&open(&sgf)), losses), (expected, vec![]));
    }
}

#[test]
fn notes_belong_to_their_node_wherever_they_stand_in_it() {
    let record = open(
        "(;SZ[15]RE[B+R]XX[1][2]C[start];C[first]B[hh]TE[2]LB [ig:A][gg:a:b];C[more]TR[aa:ab]\
         (;W[ig]BM[]N[soft\\\nbreak])(;W[]DO[])(;W[ig]C[again]))",
    );
    let notes = outline(&record);
    let at = |moves| &notes[&cells(moves)].1;
    assert_eq!(
        (&*at("").comment, &at("").properties["XX"]),
        ("start", &vec!["1".into(), "2".into()])
    );
    assert_eq!(at("h8").comment, "first\n\nmore");
    assert_eq!(at("h8").judgement, Some(Judgement::Brilliant));
    assert_eq!(Vec::from_iter(at("h8").labels.values()), ["a:b", "A"]);
    assert_eq!(Vec::from_iter(at("h8").marks.keys().copied()), cells("a14 a15"));
    let reply = at("h8 i9");
    assert_eq!((&*reply.name, &*reply.comment), ("softbreak", "again"));
    assert_eq!(reply.judgement, Some(Judgement::Bad));
    assert_eq!(notes[&vec![cells("h8")[0], PASS]].1.judgement, Some(Judgement::Doubtful));
}

#[test]
fn a_label_off_the_board_is_told_and_an_opening_rule_is_kept() {
    let (record, notes) = read(b"(;SZ[9]RU[Soosyrv-8]LB[zz:A])", &Options::default()).unwrap();
    assert_eq!(notes, [Note::Ignored { line: 1, text: "LB[zz:A]".into() }]);
    assert!(write(&record, Format::Sgf).unwrap().0.contains("RU[Soosyrv-8]"));
}

#[test]
fn no_stored_property_turns_into_a_move() {
    let mut record = open("(;SZ[15];B[hh])");
    let properties = ["W", "X[];W", "SZ"].map(|name| (name.into(), vec!["aa".into()])).into();
    record.annotations.insert(1, Annotation { properties, ..Annotation::default() });
    assert_eq!(open(&write(&record, Format::Sgf).unwrap().0), open("(;SZ[15];B[hh])"));
}
