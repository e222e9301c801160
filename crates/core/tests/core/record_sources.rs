//! Games as web sites, collections and other programs give them, and files that are no game.

use gridwise_core::line::record::{Format, Note, Options, ReadError, Record, read};
use gridwise_core::line::{Rule, Rules, Shape};

use crate::support::cells;
use crate::support::write;

const TAGS: &str = "[Event \"?\"]\n[Black \"ann\"]\n[White \"bob\"]\n[GameType \"61,15\"]\n\n";

fn game(content: impl AsRef<[u8]>, index: Option<usize>) -> Result<(Record, Vec<Note>), ReadError> {
    read(content.as_ref(), &Options { index, ..Options::default() })
}

fn open(content: &str) -> Record {
    game(content, None).unwrap_or_else(|error| panic!("{content}: {error}")).0
}

fn names(record: &Record) -> [&str; 2] {
    record.names.each_ref().map(|name| name.as_deref().unwrap_or_default())
}

#[test]
fn playok_text_opens_with_each_name_on_the_colour_that_it_chose() {
    for (moves, players) in [
        ("1. h8 a1 2. h9 a2 3. h10 1-0", ["ann", "bob"]),
        ("1. h8 a1 2. h9 white 3. -- a2 4. h10 0-1", ["ann", "bob"]),
        ("1. h8 a1 2. h9 black 3. a2 h10 1/2-1/2", ["bob", "ann"]),
        ("1.h8 a1\r\n2.h9 a2\r\n3.h10", ["ann", "bob"]),
    ] {
        let (record, notes) = game(format!("{TAGS}{moves}"), None).unwrap();
        assert_eq!((record.main_line(), notes), (cells("h8 a1 h9 a2 h10"), vec![]), "{moves}");
        assert_eq!((names(&record), record.setup.rules.rule()), (players, Rule::Exact), "{moves}");
        assert_eq!(open(moves).main_line(), record.main_line());
    }
}

#[test]
fn an_address_stands_for_its_moves() {
    for address in [
        "https://www.gomocalc.com/#/h8i9j10",
        "gomocalc.com/#/H8I9J10",
        "[InternetShortcut]\r\nURL=https://gomocalc.com/#/h8i9j10\r\n",
        "Look at <https://gomocalc.com/#/h8i9j10>.",
    ] {
        assert_eq!(open(address).main_line(), cells("h8 i9 j10"), "{address}");
    }
    assert_eq!(open("https://gomocalc.com/#/a1b2").setup.rules.shape(), Shape::GOMOKU);
    assert_eq!(game("https://gomocalc.com/#/", None), Err(ReadError::BareAddress { line: 1 }));
}

#[test]
fn the_index_picks_one_game_of_a_collection() {
    for content in [
        "h8 i9 j10\nh8 h9 g7\n".to_owned(),
        "h8i9j10\r\nh8h9g7".to_owned(),
        "h8 i9\nj10\n\nh8 h9\ng7".to_owned(),
        "1. h8 i9 2. j10\n1. h8 h9 2. g7".to_owned(),
        "1. h8 i9 j10\n2. h8 h9 g7".to_owned(),
        "game: renju\nh8 i9 j10 1-0\nh8 h9 g7 0-1".to_owned(),
        "Game 1: h8 i9 j10\nGame 2: h8 h9 g7".to_owned(),
        "https://gomocalc.com/#/h8i9j10\nhttps://gomocalc.com/#/h8h9g7".to_owned(),
        format!("{TAGS}1. h8 i9 2. j10 1-0\n\n{TAGS}1. h8 h9 2. g7 0-1"),
    ] {
        for (index, moves) in [(None, "h8 i9 j10"), (Some(2), "h8 h9 g7")] {
            let (record, notes) = game(&content, index).unwrap();
            let note = Note::OneOfSeveral { index: index.unwrap_or(1), count: 2 };
            assert_eq!((record.main_line(), &notes[0]), (cells(moves), &note), "{content}");
        }
        assert_eq!(game(&content, Some(3)), Err(ReadError::NoSuchGame { index: 3, count: 2 }));
    }
}

#[test]
fn lines_that_make_one_game_are_one_unless_an_index_is_given() {
    let (record, notes) = game("h8i9j10\ng7h9k4", None).unwrap();
    assert!(record.main_line().len() == 6 && notes.contains(&Note::Joined { lines: 2 }));
    for (index, moves) in [(1, "h8 i9 j10"), (2, "g7 h9 k4")] {
        assert_eq!(game("h8i9j10\ng7h9k4", Some(index)).unwrap().0.main_line(), cells(moves));
    }
}

#[test]
fn the_name_of_a_game_brings_its_rule() {
    assert_eq!(open("game: renju\nh8").setup.rules, Rules::RENJU);
    assert_eq!(open("```\nGame: Renju (RIF)\nh8\n```").setup.rules, Rules::RENJU);
    assert_eq!(open("Game: Gomoku\nrule: exact\nb2").setup.rules.shape(), Shape::GOMOKU);
}

#[test]
fn a_senseless_property_costs_only_itself() {
    let (record, notes) = game("(;GM[4]SZ[15]AB[hh]AW[hi]PL[X];B[ii])", None).unwrap();
    assert_eq!((record.setup.stones.len(), record.main_line()), (2, cells("i7")));
    assert_eq!(notes, [Note::Ignored { line: 1, text: "PL[X]".into() }]);
}

#[test]
fn psq_is_written_and_read_as_piskvork_does() {
    let (content, _) = write(&open("x name: Ann\nh8 i9"), Format::Psq).unwrap();
    assert_eq!(content, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-Ann\r\nhomo-2\r\n0\r\n");
    let (record, notes) =
        game("Piskvorky 20x20, 0:7, 1\n8,8,456\nhomo-1\npisq7.exe\n0", None).unwrap();
    assert_eq!((names(&record), notes), (["pisq7.exe", ""], vec![]));
}

#[test]
fn a_named_encoding_overrides_the_guess() {
    let options = Options { encoding: "windows-1251".parse().ok(), ..Options::default() };
    let (record, notes) = read(b"(;CA[latin1]SZ[15]PB[\xdf\xed];B[hh])", &options).unwrap();
    assert_eq!((names(&record), notes), (["Ян", ""], vec![]));
}

#[test]
fn a_file_that_is_no_game_is_called_so() {
    for content in [
        &b"%PDF-1.4\n1 0 obj\n<< /Title (;B[hh]) >>"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"PK\x03\x04\x14\0",
        b"<?xml version=\"1.0\"?>\n<notes>\n<note id=\"1\">\n<move>h8 h9</move></note></notes>",
        b"Dear Bo,\nthanks for the game on Sunday.",
        b"crane\nmoist\n",
        b"[White \"ann\"]\n1. e4 e5 2. Nf3",
        b"[GameType \"30\"]\n1. f5 d6",
    ] {
        assert_eq!(game(content, None), Err(ReadError::OtherFormat), "{}", content.escape_ascii());
    }
}

#[test]
fn a_game_with_names_of_its_own_keeps_the_collections_rule() {
    let (record, _) =
        game("rule: renju\nBlack: Ann\nh8 i9 j10\nBlack: Bo\nh8 h9 h10", Some(2)).unwrap();
    assert_eq!((record.setup.rules.rule(), names(&record)), (Rule::Renju, ["Bo", ""]));
}

#[test]
fn moves_beside_an_address_are_read_or_reported() {
    assert_eq!(open("https://gomocalc.com/#/h8i9 j10 k11").main_line(), cells("h8 i9 j10 k11"));
    let (record, notes) = game("https://gomocalc.com/#/h8i9 and then j10", None).unwrap();
    assert_eq!(record.main_line(), cells("h8 i9"));
    assert!(notes.iter().any(|note| matches!(note, Note::Dropped { .. })), "{notes:?}");
}

#[test]
fn renju_is_not_read_into_every_mention_of_it() {
    for (root, rule) in [
        ("GN[RIF Gomoku World Championship]", Rule::Freestyle),
        ("GN[Gomoku game from renju.net]", Rule::Freestyle),
        ("GN[Gomoku]EV[Renju Club]", Rule::Freestyle),
        ("RU[free renju]", Rule::Freestyle),
        ("RU[禁手なし]", Rule::Freestyle),
        ("RU[Renju, free opening]", Rule::Renju),
        ("EV[Renju World Championship]", Rule::Renju),
    ] {
        assert_eq!(open(&format!("(;{root};B[hh])")).setup.rules.rule(), rule, "{root}");
    }
}

#[test]
fn a_book_and_its_chapters_are_introduced_at_their_first_problem() {
    let book = "(;C[Book](;C[One](;AB[aa])(;AB[bb]))(;C[Two](;AB[cc])(;AB[dd])))";
    for (index, texts) in (1..).zip([&["Book", "One"][..], &[], &["Two"], &[]]) {
        let mut notes = game(book, Some(index)).unwrap().1;
        notes.retain(|note| matches!(note, Note::Introduction(_)));
        assert_eq!(notes, Vec::from_iter(texts.iter().map(|&it| Note::Introduction(it.into()))));
    }
}

#[test]
fn a_result_may_be_put_in_words() {
    let result = |text| open(&format!("(;RE[{text}];B[hh])")).result().unwrap();
    assert_eq!(result("White wins"), result("W+"));
    assert_eq!(result("Black won by resignation"), result("B+R"));
    assert_eq!(result("Black wins on time"), result("B+T"));
}
