//! RenLib's libraries and .pos files.

use gridwise_core::line::record::{
    Annotation, Format, Limit, Loss, Note, Options, ReadError, Record, WriteError, read,
};
use gridwise_core::line::{PASS, Rule, Rules, Setup};
use gridwise_core::{Cell, Random};
use proptest::prelude::*;

use crate::annotations::{outline, random_study, random_text};
use crate::record::{assert_sound, history};
use crate::support::write;
use crate::support::{cells, corpus, corpus_rows, seeded};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn open(bytes: &[u8]) -> (Record, Vec<Note>) {
    read(bytes, &Options::default()).unwrap()
}

fn write_library(record: &Record) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    gridwise_core::line::record::write(record, Format::Library).map(|it| (it.bytes, it.losses))
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [HEADER, nodes].concat()
}

#[test]
fn a_library_has_variations_comments_labels_and_passes() {
    let bytes = library(
        b"\x00\x00\x78\x18Start\x08a\r\nb\x00\x00\x69\x81\x00\x01A\x00\x00\x40\x68\xc0\x88\x43\x00\x01no\x00\x00",
    );
    let (record, notes) = open(&bytes);
    assert_eq!((record.setup.rules.rule(), record.tree.current, notes), (Rule::Renju, 0, vec![]));
    assert_eq!(record.main_line(), [&cells("h8 i9")[..], &[PASS]].concat());
    let (next, notes) = &outline(&record)[&cells("h8")];
    assert_eq!((next, &*notes.comment), (&cells("i9 h9"), "Start\na\nb"));
    assert_eq!(notes.labels, cells("i9 h7").into_iter().zip(["A".into(), "no".into()]).collect());
    assert_eq!(write_library(&record), Ok((bytes, vec![])));
    assert_eq!(write(&record, Format::Psq), Err(WriteError::Pass));
}

#[test]
fn a_library_keeps_its_code_page_while_that_can_hold_its_text() {
    let comment = encoding_rs::WINDOWS_1251.encode("Чёрные выигрывают на четвёрках").0;
    let bytes = library(&[b"\x00\x00\x78\x48", &comment[..], b"\x00\x00"].concat());
    let (mut record, notes) = open(&bytes);
    assert_eq!(notes, [Note::AssumedEncoding("cp1251".parse().unwrap())]);
    assert_eq!(record.annotations[&1].comment, "Чёрные выигрывают на четвёрках");
    assert_eq!(write_library(&record), Ok((bytes, vec![])));
    record.annotations.get_mut(&1).unwrap().comment += "\u{fffd}";
    assert_eq!(write_library(&record).unwrap().1, []);
    record.annotations.get_mut(&1).unwrap().comment += " 黑胜";
    let (bytes, losses) = write_library(&record).unwrap();
    assert_eq!(
        (&open(&bytes).0.annotations[&1], losses),
        (&record.annotations[&1], vec![Loss::CodePage])
    );
}

#[test]
fn an_old_comment_ends_with_its_last_letter() {
    let (record, _) = open(&library(b"\x78\x20p} v{\xe7\x69\x40"));
    assert_eq!((&*record.annotations[&1].comment, record.main_line()), ("på väg", cells("h8 i9")));
}

#[test]
fn what_renju_forbids_is_kept_and_the_rule_stays() {
    // Black's last stone makes two open threes.
    let (record, notes) =
        open(&library(b"\x77\x00\x01\x00\x79\x00\x03\x00\x68\x00\x05\x00\x88\x00\x07\x00\x78\x40"));
    assert_eq!(
        (record.setup.rules.rule(), notes),
        (Rule::Renju, vec![Note::Forbidden { moves: 1 }])
    );
    assert_eq!(record.main_line().len(), 9);
}

#[test]
fn damage_and_excess_are_named() {
    let refusal = |bytes: &[u8]| read(bytes, &Options::default()).unwrap_err();
    assert_eq!(open(&library(b"\x78\x80\x69\x00")).1, [Note::Truncated]);
    assert_eq!(refusal(&HEADER[..12]), ReadError::Empty);
    let newer = [&HEADER[..8], &[3, 5], &HEADER[10..]].concat();
    assert_eq!(refusal(&newer), ReadError::NewerRenLib { major: 3, minor: 5 });
    let endless = library(&b"\x78\xc0".repeat(Limit::Moves.most() + 2));
    assert_eq!(refusal(&endless), ReadError::TooLarge(Limit::Moves));
}

#[test]
fn a_pos_file_is_one_only_if_it_is_no_text() {
    let (record, _) = open(b"\x03\x70\xf0\x00");
    assert_eq!(record.main_line(), [cells("h8")[0], PASS, cells("a15")[0]]);
    // A tab counts nine, and nine different bytes follow it.
    assert_eq!(open(b"\th8 i9,j7\n").0.main_line(), cells("h8 i9 j7"));
}

fn comment_and_labels(random: &mut Random, cells: &[Cell]) -> Annotation {
    let labels = cells.iter().map(|&cell| (cell, random_text(random))).collect();
    Annotation { comment: random_text(random), labels, ..Annotation::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_library_keeps_the_tree_the_comments_and_the_labels(seed: u64) {
        let record = random_study(&mut Random::new(seed), comment_and_labels);
        assert_eq!(outline(&open(&write_library(&record).unwrap().0).0), outline(&record));
    }

    #[test]
    fn damaged_libraries_are_refused_or_read_soundly(seed: u64) {
        let random = &mut Random::new(seed);
        let (mut bytes, _) = write_library(&random_study(random, comment_and_labels)).unwrap();
        for _ in 0..4 {
            let at = random.below(bytes.len());
            bytes.splice(at..=at, vec![random.next_u64() as u8; random.below(3)]);
            assert_sound(&bytes);
        }
    }
}

/// The columns of expected.tsv from `nodes` to `passes`.
fn counts(record: &Record) -> Vec<String> {
    let nodes = outline(record);
    let total =
        |count: fn(&Annotation) -> usize| record.annotations.values().map(count).sum::<usize>();
    let main_line: Vec<_> = history(record).line().map(Cell::to_string).collect();
    vec![
        record.tree.branches.len().to_string(),
        nodes.values().filter(|(next, _)| next.is_empty()).count().to_string(),
        nodes.keys().map(Vec::len).max().unwrap().to_string(),
        main_line.len().to_string(),
        main_line[..main_line.len().min(8)].join(" "),
        total(|notes| usize::from(!notes.comment.is_empty())).to_string(),
        total(|notes| notes.labels.len()).to_string(),
        total(|notes| notes.marks.len()).to_string(),
        record.tree.branches.iter().filter(|branch| branch.step == PASS).count().to_string(),
    ]
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn real_libraries_open_whole_and_convert_without_loss() {
    let rows = corpus_rows("libraries/expected.tsv");
    assert_eq!(rows.len(), 14);
    for row in rows {
        let (record, notes) = open(&std::fs::read(corpus("libraries").join(&row[0])).unwrap());
        assert_eq!(counts(&record), row[2..11], "{}: {notes:?}", row[0]);
        assert!(row[1] == "SGF" || record.setup.rules.rule() == Rule::Renju, "{}", row[0]);
        let texts = |record: &Record| {
            let nodes = outline(record).into_iter();
            let words = |text: String| {
                text.replace('\x08', "\n").replace('\u{fffd}', "?").trim().to_owned()
            };
            Vec::from_iter(
                nodes.map(|(path, (next, it))| (path, next, words(it.comment), it.labels)),
            )
        };
        let sgf = write(&record, Format::Sgf).unwrap().0.into_bytes();
        let renju = Record { setup: Setup::empty(Rules::RENJU), ..record.clone() };
        for bytes in [sgf, write_library(&renju).unwrap().0] {
            assert!(texts(&open(&bytes).0) == texts(&record), "{}", row[0]);
        }
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn a_comment_in_another_code_page_does_not_spoil_the_rest() {
    let (record, notes) = open(&std::fs::read(corpus("libraries/Allrenjuopenings.lib")).unwrap());
    let comments = || record.annotations.values().map(|notes| &notes.comment);
    let is_chinese = |letter: char| letter >= '\u{2000}';
    assert_eq!(comments().filter(|text| !text.is_ascii()).count(), 137);
    let is_garbled = |text: &&String| text.contains(char::REPLACEMENT_CHARACTER);
    assert_eq!(
        comments().filter(|text| text.contains(is_chinese) && !is_garbled(text)).count(),
        136
    );
    assert_eq!((comments().filter(is_garbled).count(), notes.contains(&Note::Garbled)), (1, true));
    let (bytes, losses) = write_library(&record).unwrap();
    assert_eq!(
        (open(&bytes).0.annotations[&0].renlib.encoding, losses),
        ("gbk".parse().ok(), vec![])
    );
}

#[test]
fn a_library_that_is_cut_off_in_its_last_line_says_so() {
    assert_eq!(open(&library(b"\x00\x00\x78\x00\x69\x00")).1, [Note::Truncated]);
}
