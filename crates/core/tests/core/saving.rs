//! Saving over a file: whatever else was in it is still there.

use gridwise_core::line::record::{
    Annotation, Format, Loss, Note, Options, Record, WriteError, read, write, write_over,
};
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape};
use gridwise_core::{Cell, History, Random};
use proptest::prelude::*;

use crate::annotations::{outline, random_study, random_text};
use crate::record::history;
use crate::support::{cells, corpus, seeded};

fn game(bytes: &[u8], index: usize) -> Record {
    read(bytes, &numbered(index)).unwrap().0
}

fn numbered(index: usize) -> Options {
    Options { index: Some(index), ..Options::default() }
}

fn count(bytes: &[u8]) -> usize {
    Note::games_told(&read(bytes, &Options::default()).unwrap().1)
}

fn of_moves(rules: Rules, moves: &[Cell]) -> Record {
    let mut history = History::new(Position::new(rules));
    moves.iter().for_each(|&cell| history.play(cell).unwrap());
    Record::new(Setup::empty(rules), history.tree())
}

/// With one more move at the end of its main line unless that is over.
fn changed(record: &Record) -> Record {
    let mut history = history(record);
    history.jump(history.last_step());
    match history.game().legal_moves().first() {
        Some(&cell) => history.play(cell).unwrap(),
        None => return record.clone(),
    }
    let mut changed = Record { tree: history.tree(), ..record.clone() };
    changed.follow_first_moves();
    changed
}

/// Changes one game of the file and saves it. Gives whether the original has to be kept.
#[track_caller]
fn assert_only_one_thing_changes(old: &[u8], index: usize, format: Format) -> bool {
    let record = changed(&game(old, index));
    let options = if count(old) > 1 { numbered(index) } else { Options::default() };
    let written = write_over(old, &options, &record, format).unwrap();
    let again = game(&written.bytes, index);
    assert_eq!((&again.setup.rules, &again.names), (&record.setup.rules, &record.names));
    let is_garbled = read(old, &options).unwrap().1.contains(&Note::Garbled);
    assert!(is_garbled || !written.losses.is_empty() || outline(&again) == outline(&record));
    assert_eq!(count(&written.bytes), count(old));
    for other in (1..=count(old)).filter(|&other| other != index) {
        assert_eq!(game(&written.bytes, other), game(old, other));
    }
    written.needs_original
}

fn notes(random: &mut Random, cells: &[Cell]) -> Annotation {
    let labels = cells.iter().map(|&cell| (cell, random_text(random))).collect();
    Annotation { comment: random_text(random), labels, ..Annotation::default() }
}

fn random_game(random: &mut Random, format: Format) -> Record {
    if matches!(format, Format::Sgf | Format::Library) {
        return random_study(random, notes);
    }
    let mut all = Vec::from_iter(Position::new(Rules::GOMOKU).empty_cells());
    random.shuffle(&mut all);
    let rules = Rules::new(Shape::GOMOKU, *random.pick(&Rule::ALL).unwrap()).unwrap();
    Record {
        names: [Some("Ann".into()), Some("Bø".into())],
        ..of_moves(rules, &all[..3 + random.below(5)])
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everything_else_is_still_there_in_every_format(seed: u64) {
        let random = &mut Random::new(seed);
        let format = *random.pick(&[Format::Sgf, Format::Psq, Format::Text, Format::Library]).unwrap();
        let games = if format == Format::Library { 1 } else { 1 + random.below(4) };
        let title = if format == Format::Library { "" } else { "From the club's evening\n\n" };
        let mut old = title.as_bytes().to_vec();
        for _ in 0..games {
            old.extend(write(&random_game(random, format), format).unwrap().bytes);
        }
        let index = 1 + random.below(games);
        assert!(!assert_only_one_thing_changes(&old, index, format));
        let saved = write_over(&old, &numbered(index), &changed(&game(&old, index)), format);
        assert!(saved.unwrap().bytes.starts_with(title.trim_end().as_bytes()));
    }
}

#[test]
fn the_other_games_stay_byte_for_byte_in_their_own_encoding() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let (before, after) =
        ("(;CA[gb2312]C[黑棋先行];B[hh])\r\nsome words\r\n", "\r\n(;B[aa]XY[ 1 ])");
    let old = gbk(&format!("{before}(;GM[1]AP[Go:1]CA[gb2312]RU[0]PB[甲];B[hh]){after}"));
    let mut record = changed(&game(&old, 2));
    let written = write_over(&old, &numbered(2), &record, Format::Sgf).unwrap();
    assert!(written.bytes.starts_with(&gbk(before)) && written.bytes.ends_with(&gbk(after)));
    assert!(!written.needs_original);
    assert_eq!(game(&written.bytes, 2), record);

    record.names[1] = Some("민수".into());
    let written = write_over(&old, &numbered(2), &record, Format::Sgf).unwrap();
    assert_eq!((game(&written.bytes, 2), game(&written.bytes, 1)), (record, game(&old, 1)));
    assert_eq!((written.needs_original, written.losses), (true, vec![Loss::Encoding]));
    assert_eq!(String::from_utf8(written.bytes).unwrap().matches("CA[UTF-8]").count(), 2);
}

#[test]
fn joined_games_are_each_read_in_their_character_set_and_saved_in_one() {
    let second = encoding_rs::WINDOWS_1251.encode("(;PB[Ян]CA[cp1251];B[hh]C[Привет мир])").0;
    let old = ["(;CA[UTF-8];B[hh]C[привет, CA[x])\n".as_bytes(), &second].concat();
    assert_eq!(game(&old, 1).annotations[&1].comment, "привет, CA[x");
    assert_eq!(game(&old, 2).names[0].as_deref(), Some("Ян"));
    let marked = [&second, "\u{feff}(;CA[UTF-8]SZ[15]PB[Ян])".as_bytes()].concat();
    assert_eq!(read(&marked, &numbered(2)).unwrap().1, [Note::OneOfSeveral { index: 2, count: 2 }]);
    for index in [1, 2] {
        assert!(assert_only_one_thing_changes(&old, index, Format::Sgf));
        let new = write_over(&old, &numbered(index), &game(&old, index), Format::Sgf).unwrap();
        assert_eq!(String::from_utf8(new.bytes).unwrap().matches("CA[UTF-8]").count(), 2);
    }
}

#[test]
fn utf_16_does_not_become_utf_8_unsaid() {
    let old = Vec::from_iter("\u{feff}h8 i9".encode_utf16().flat_map(u16::to_le_bytes));
    let written = write_over(&old, &Options::default(), &game(&old, 1), Format::Text).unwrap();
    assert_eq!((written.needs_original, written.losses), (true, vec![Loss::Encoding]));
}

#[test]
fn a_file_with_more_than_can_be_written_back_needs_its_original() {
    let files = [
        (&*format!("(;PB[{}];B[hh])", "n".repeat(250)), Format::Sgf),
        ("(;B[hh];W[hh];B[aa])", Format::Sgf),
        ("(;B[hh];AB[aa];W[bb])", Format::Sgf),
        ("(;B[hh]PL[B];W[bb]TR[zz])", Format::Sgf),
        ("Piskvorky 15x15, 0:0, 0\n8,8,250\n", Format::Psq),
        ("h8 i9! # a strong reply\n", Format::Text),
        ("[Black \"ann\"]\n[BlackElo \"1500\"]\n1. h8 i9", Format::Text),
    ];
    for (old, format) in files {
        assert!(assert_only_one_thing_changes(old.as_bytes(), 1, format), "{old}");
    }
    let cut = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x00\x78\x40";
    assert!(assert_only_one_thing_changes(cut, 1, Format::Library));
}

#[test]
fn a_game_goes_back_among_the_lines_and_problems_of_its_file() {
    let files = [
        ("rule: renju\nh8 i9 j10\nh8 h9 h10\nh8 g7 g8\n", Format::Text),
        ("h8 a1 i8 a3 j8 a5 k8 a7 l8 1-0\nh8 h9 i9 0-1\nh8 g7 j9 *\n", Format::Text),
        (
            "Game 1: h8 i9 j10 # Ann\nGame 2: h8 h9 h10 # Bo\nGame 3: h8 g7 g8 1-0 # Cy",
            Format::Text,
        ),
        (
            "(;SZ[9]RU[exact]AB[aa]C[Book](;AW[bb];B[cc])(;AE[aa]AB[dd];W[ee])(;(;AW[ff])(;AW[gg])))",
            Format::Sgf,
        ),
    ];
    for (old, format) in files {
        assert!(count(old.as_bytes()) > 1);
        for index in 1..=count(old.as_bytes()) {
            assert!(!assert_only_one_thing_changes(old.as_bytes(), index, format), "{old}");
        }
    }
    let playok = b"[Black \"a\"]\n1. h8 i9\n[Black \"b\"]\n1. h8 h9";
    assert_eq!(
        write_over(playok, &numbered(1), &game(playok, 1), Format::Text),
        Err(WriteError::OnlyRead)
    );
    let contest = b"{[C5][a][b];B(H,8)}";
    let written = write_over(contest, &numbered(1), &game(contest, 1), Format::Text).unwrap();
    assert_eq!(written.losses, [Loss::Format(Format::Text)]);
}

#[test]
fn a_library_is_refused_where_renju_would_make_it_another_game() {
    let exact = Rules::new(Shape::GOMOKU, Rule::Exact).unwrap();
    let overline = of_moves(exact, &cells("a1 h8 a3 i8 a5 j8 a7 l8 a9 m8 a11 k8"));
    let double_three = of_moves(Rules::GOMOKU, &cells("g8 a15 i8 c15 h9 e15 h7 g15 h8"));
    let over = |old: &Record, new: &Record| {
        let old = Record { setup: Setup::empty(Rules::RENJU), ..old.clone() };
        let old = write(&old, Format::Library).unwrap().bytes;
        write_over(&old, &Options::default(), new, Format::Library).map(|it| it.losses)
    };
    assert_eq!(over(&double_three, &double_three), Ok(vec![Loss::Rule]));
    for record in [overline, double_three] {
        assert_eq!(write(&record, Format::Library), Err(WriteError::Rule));
        assert_eq!(over(&of_moves(exact, &cells("h8")), &record), Err(WriteError::Rule));
    }
    assert_eq!(
        write(&of_moves(exact, &cells("h8 i9")), Format::Library).unwrap().losses,
        [Loss::Rule]
    );
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn real_files_lose_nothing_when_saved_over() {
    let files = ["games", "libraries"].into_iter().flat_map(|it| corpus(it).read_dir().unwrap());
    let mut kept = Vec::new();
    for path in files.map(|file| file.unwrap().path()) {
        let format = match path.extension().unwrap().to_str().unwrap() {
            "sgf" => Format::Sgf,
            "psq" => Format::Psq,
            "lib" => Format::Library,
            "txt" => Format::Text,
            _ => continue,
        };
        let old = std::fs::read(&path).unwrap();
        if assert_only_one_thing_changes(&old, count(&old).div_ceil(2), format) {
            kept.push(path.file_name().unwrap().to_owned());
        }
    }
    assert!(kept.contains(&"gowrite_19.sgf".into()), "{kept:?}");
    assert!(!kept.contains(&"cgomokucli_24games.sgf".into()) && !kept.contains(&"D4.lib".into()));
}

#[test]
fn a_rule_is_added_to_sgf_only_where_it_would_not_be_read_without() {
    for (old, rules, has_rule) in [
        ("(;B[hh])", Rules::GOMOKU, false),
        ("(;GN[Renju];B[hh])", Rules::RENJU, false),
        ("(;B[hh])", Rules::RENJU, true),
        ("(;RU[renju];B[hh])", Rules::GOMOKU, true),
    ] {
        let record = Record { setup: Setup::empty(rules), ..game(old.as_bytes(), 1) };
        let new = write_over(old.as_bytes(), &numbered(1), &record, Format::Sgf).unwrap().bytes;
        assert_eq!(String::from_utf8(new).unwrap().contains("RU["), has_rule, "{old}");
    }
}
