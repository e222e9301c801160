//! Game files: real ones, damaged ones and our own.

use std::collections::BTreeSet;

use gridwise_core::line::record::{
    BadStep, Flaw, Format, Limit, Loss, Note, Options, ReadError, Record, WriteError, read,
};
use gridwise_core::line::{Ending, Position, Refusal, Rule, Rules, Setup, Shape, Side};
use gridwise_core::{Cell, History, Random};
use proptest::prelude::*;

use crate::support::write;
use crate::support::{cells, corpus, corpus_rows, seeded};

const FORMATS: [Format; 3] = [Format::Psq, Format::Sgf, Format::Text];
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7\n1,15,0\nblack\nwhite\n-1\n0,Renju\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[4]PB[black]PW[white]\n;B[hh];W[ig]\n;B[ao])\n";
const TEXT: &str = "game: 15x15x5\nrule: renju\nx name: black\no name: white\n1. h8 i9\n2. a1\n";

fn open(content: &str) -> (Record, Vec<Note>) {
    read(content.as_bytes(), &Options::default()).unwrap()
}

fn refusal(content: &str) -> ReadError {
    read(content.as_bytes(), &Options::default()).unwrap_err()
}

pub fn history(record: &Record) -> History<Position> {
    let start = Position::from_setup(&record.setup).unwrap().for_study();
    History::from_tree(start, &record.tree).unwrap()
}

/// The way to every node, whatever the order of the nodes.
fn paths(record: &Record) -> BTreeSet<Vec<Cell>> {
    let mut paths = vec![Vec::new()];
    for branch in &record.tree.branches {
        paths.push([&paths[branch.parent][..], &[branch.step]].concat());
    }
    paths.into_iter().collect()
}

fn cut(line: usize, number: usize, flaw: Flaw, moves: usize) -> Note {
    Note::Cut { step: BadStep { line, number, flaw }, moves }
}

#[test]
fn the_three_formats_agree_on_cells_names_and_rule() {
    for content in [PSQ, SGF, TEXT] {
        let (record, notes) = open(content);
        assert_eq!(record.setup, Setup::empty(Rules::RENJU));
        assert_eq!(history(&record).game().moves(), cells("h8 i9 a1"));
        assert_eq!(record.names, [Some("black".into()), Some("white".into())]);
        assert_eq!(notes, []);
    }
}

#[test]
fn files_as_people_have_them_read_like_clean_ones() {
    for clean in [PSQ, SGF, TEXT] {
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n\n\t"),
            clean.to_uppercase(),
            clean.to_lowercase(),
            format!("\u{feff}{clean}\x1a"),
            format!("Game: the final (round 2), 2024\n\n{clean}"),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            let (record, _) = read(&bytes, &Options::default()).unwrap();
            assert_eq!((record.setup, record.tree), (open(clean).0.setup, open(clean).0.tree));
        }
    }
}

#[test]
fn move_text_without_a_header_gets_a_usual_board() {
    for (text, shape) in
        [("5 1 9", "3x3x3"), ("b2,a1", "3x3x3"), ("h8i9", "15x15x5"), ("h8 p3", "20x20x5")]
    {
        assert_eq!(open(text).1, [Note::AssumedShape(shape.parse().unwrap())]);
    }
    let shape = Shape::new(4, 4, 3).unwrap();
    let options = Options { shape: Some(shape), ..Options::default() };
    assert_eq!(read(b"b2", &options).unwrap().0.setup.rules.shape(), shape);
    let other = ReadError::OtherShape { stated: Shape::GOMOKU, asked: shape };
    assert_eq!(read(TEXT.as_bytes(), &options), Err(other));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let bad = |line, number, flaw| ReadError::Move(BadStep { line, number, flaw });
    let unreadable = |line, text: &str| ReadError::Unreadable { line, text: text.into() };
    let taken = Flaw::Refused(Refusal::Occupied(cells("h8")[0]));
    assert_eq!(refusal(" \n"), ReadError::Empty);
    assert_eq!(refusal("h8 i9\nh8"), bad(2, 3, taken));
    assert_eq!(refusal("hh8 i9 j10\nk11"), bad(1, 1, Flaw::NoCell("hh8".into())));
    assert_eq!(refusal("h8i9jj\nk11"), bad(1, 3, Flaw::NoCell("h8i9jj".into())));
    assert_eq!(refusal("\nDear \x1b[2Jdiary"), ReadError::OtherFormat);
    assert_eq!(refusal("rule: \x1b[2J"), unreadable(1, "\u{fffd}[2J"));
    assert_eq!(refusal("rule: caro\nh8"), unreadable(1, "caro"));
    assert_eq!(refusal(&PSQ.replace("9,7", "9,?")), unreadable(3, "9,?"));
    assert_eq!(refusal("(;SZ[15]\n;B[hh]\n(;W[ii]"), ReadError::Unclosed { line: 3 });
    assert_eq!(refusal("(;SZ[15]\n;B[hh] 7)"), unreadable(2, "7)"));
}

#[test]
fn a_losing_move_on_a_stone_is_dropped_and_told() {
    let (record, notes) = open("Piskvorky 20x20, 11:11, 0\n8,8,31\n8,8,5\n0\n");
    let taken = Flaw::Refused(Refusal::Occupied(cells("h13")[0]));
    assert_eq!(record.main_line(), cells("h13"));
    assert_eq!(notes, [cut(3, 2, taken, 1)]);
}

#[test]
fn play_after_an_overline_means_the_exact_rule_unless_another_is_asked_for() {
    let text = "game: 15x15x5\na1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9";
    let (record, notes) = open(text);
    assert_eq!((record.setup.rules.rule(), notes), (Rule::Exact, vec![Note::AssumedExact]));
    let options = Options { rule: Some(Rule::Freestyle), ..Options::default() };
    let over = BadStep { line: 2, number: 12, flaw: Flaw::Refused(Refusal::GameOver) };
    assert_eq!(read(text.as_bytes(), &options), Err(ReadError::Move(over)));
}

#[test]
fn sgf_keeps_what_is_legal_and_tells_the_rest() {
    let (record, notes) = open(
        "(;AB[aa:ab]AW[cc][dd]AE[dd]SZ[9:7]RU[Caro]C[a \\] b];W[ee]\n\
         (;)(;B[ff]W[gg]LB[aa:1][bb:2])\n(;W[ff];B[gg])\n(;B[ff];W[])(;AB[ia];B[ib]))",
    );
    let stones = cells("a6 a7 c5").into_iter().zip([Side::X, Side::X, Side::O]);
    assert_eq!(record.setup.stones, Vec::from_iter(stones));
    assert_eq!((record.setup.to_move, record.main_line()), (Side::O, cells("e3 f2 g1")));
    assert_eq!(record.tree.branches.len(), 4);
    let expected = [
        Note::UnknownRule { name: "Caro".into(), assumed: Rule::Freestyle },
        cut(3, 2, Flaw::OutOfTurn(Side::O), 2),
        cut(4, 2, Flaw::LateSetUp, 2),
    ];
    assert_eq!(notes, expected);
}

#[test]
fn a_declared_character_set_is_believed_only_where_it_fits() {
    let name = |bytes: &[u8]| read(bytes, &Options::default()).unwrap().0.names[0].clone().unwrap();
    assert_eq!(name(b"(;CA[gb2312]PB[\xcc\xec\xd4\xaa])"), "天元");
    assert_eq!(name(b"(;CA [gb2312]PB[\xcc\xec\xd4\xaa])"), "天元");
    assert_eq!(name("(;CA[gb2312]PB[天元])".as_bytes()), "天元");
    assert_eq!(name(b"(;CA[UTF-8]PB[K\xe4fig])"), "Käfig");
}

#[test]
fn one_game_of_several_is_picked_by_its_index() {
    for content in [SGF.to_owned() + "(;SZ[15];B[aa])", format!("{PSQ}Piskvorky 15x15\n1,1\n")] {
        let game = |index| read(content.as_bytes(), &Options { index, ..Options::default() });
        let (record, notes) = game(Some(2)).unwrap();
        assert_eq!(record.main_line(), cells("a15"));
        assert_eq!(notes, [Note::OneOfSeveral { index: 2, count: 2 }]);
        assert_eq!(game(None).unwrap().0.main_line().len(), 3);
        for index in [0, 3] {
            assert_eq!(game(Some(index)), Err(ReadError::NoSuchGame { index, count: 2 }));
        }
    }
}

#[test]
fn each_limit_is_kept_to_the_unit() {
    let nested = |depth: usize| "(;".repeat(depth) + &")".repeat(depth);
    let wide = |moves: usize| format!("(;SZ[15]{})", "(;B[zz])".repeat(moves));
    assert_eq!(open(&nested(Limit::Nesting.most())).0.main_line(), []);
    assert_eq!(refusal(&nested(Limit::Nesting.most() + 1)), ReadError::TooLarge(Limit::Nesting));
    assert_eq!(open(&wide(Limit::Moves.most())).1.len(), 11);
    assert_eq!(refusal(&wide(Limit::Moves.most() + 1)), ReadError::TooLarge(Limit::Moves));
    assert_eq!(refusal(&" ".repeat(Limit::Bytes.most() + 1)), ReadError::TooLarge(Limit::Bytes));
}

#[test]
fn no_name_breaks_an_export() {
    let names = [
        ("a]b\\", "a]b\\"),
        ("two\nlines\x1b[0m", "two lines [0m"),
        ("(;B[aa]) # Piskvorky 9x9", "(;B[aa]) # Piskvorky 9x9"),
    ];
    for (name, kept) in names {
        let record = Record { names: [None, Some(name.into())], ..open(SGF).0 };
        for format in FORMATS {
            let expected = Record { names: [None, Some(kept.into())], ..record.clone() };
            assert_eq!(open(&write(&record, format).unwrap().0), (expected, vec![]));
        }
    }
    let record = Record { names: [Some("3,3".into()), None], ..open(SGF).0 };
    assert_eq!(open(&write(&record, Format::Psq).unwrap().0), (record, vec![]));
}

/// A game with variations on any board; every other one is of the kind that .psq holds.
fn random_record(random: &mut Random) -> Record {
    let is_plain = random.below(2) == 0;
    let rules = std::iter::repeat_with(|| {
        let k = if is_plain { 5 } else { 3 + random.below(7) };
        let shape = Shape::new(3 + random.below(24), 3 + random.below(24), k).ok()?;
        Rules::new(shape, Rule::ALL[random.below(3)]).ok()
    });
    let mut setup = Setup::empty(rules.flatten().next().unwrap());
    if !is_plain {
        let mut free = Position::new(setup.rules).legal_moves();
        random.shuffle(&mut free);
        let sides = [Side::X, Side::X, Side::O].into_iter().skip(random.below(4));
        setup.stones = free.into_iter().zip(sides).collect();
        setup.to_move = Side::BOTH[random.below(2)];
    }
    let mut history = History::new(Position::from_setup(&setup).unwrap());
    let board: Vec<_> = history.game().stones().cells().collect();
    for _ in 0..random.below(60) {
        if random.below(8) == 0 || history.play(*random.pick(&board).unwrap()).is_err() {
            history.jump(random.below(history.step() + 1));
        }
    }
    let names = ["Å ]x", "o:\\"].map(|name| (random.below(2) == 0).then(|| name.to_owned()));
    Record { names, ..Record::new(setup, history.tree()) }
}

fn assert_round_trip(record: &Record, format: Format) {
    let record = &Record { annotations: Default::default(), ..record.clone() };
    let (content, losses) = match write(record, format) {
        Ok(written) => written,
        Err(WriteError::K(k)) => return assert!(format == Format::Psq && k != 5),
        Err(WriteError::SetUpStones) => return assert_ne!(record.setup.stones, []),
        Err(WriteError::OFirst) => return assert_eq!(record.setup.to_move, Side::O),
        Err(error) => panic!("{error}"),
    };
    let (back, notes) = open(&content);
    let line: Vec<_> = history(record).line().copied().collect();
    assert_eq!((&back.setup, &back.names, notes), (&record.setup, &record.names, vec![]));
    assert_eq!(history(&back).game().moves(), line);
    let moves = record.tree.branches.len() - line.len();
    if format == Format::Sgf || moves == 0 {
        assert_eq!((paths(&back), losses), (paths(record), vec![]));
    } else {
        assert_eq!(losses, [Loss::Variations { moves }]);
    }
}

/// Whatever is read must be legal, and must survive being saved.
pub fn assert_sound(bytes: &[u8]) {
    if let Ok((mut record, _)) = read(bytes, &Options::default()) {
        // A library may open in a variation.
        record.follow_first_moves();
        assert!(history(&record).line().eq(&record.main_line()));
        let (sgf, _) = write(&record, Format::Sgf).unwrap_or_else(|_| panic!("{record:?}"));
        assert_eq!(paths(&open(&sgf).0), paths(&record));
        assert!(!record.names.iter().flatten().any(|name| name.contains(char::is_control)));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_format_round_trips(seed: u64) {
        let record = random_record(&mut Random::new(seed));
        FORMATS.into_iter().for_each(|format| assert_round_trip(&record, format));
    }

    #[test]
    fn arbitrary_bytes_are_refused_or_read_soundly(bytes: Vec<u8>, start in 0..4usize) {
        let start = ["", "(;", "Piskvorky 15x15\n", "game: 9x9x4\n"][start];
        assert_sound(&[start.as_bytes(), &bytes].concat());
    }

    #[test]
    fn damaged_files_are_refused_or_read_soundly(seed: u64) {
        let random = &mut Random::new(seed);
        let record = random_record(random);
        for (content, _) in FORMATS.into_iter().flat_map(|format| write(&record, format)) {
            let mut bytes = content.into_bytes();
            for _ in 0..6 {
                let at = random.below(bytes.len());
                let byte = *random.pick(b"()[];:,\\\n 0129azABWE-\0\xff\xc3").unwrap();
                bytes.splice(at..at + random.below(2), vec![byte; random.below(3)]);
                assert_sound(&bytes);
            }
        }
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn tournament_games_open_as_their_judge_saw_them() {
    let rows = corpus_rows("games/expected.tsv");
    assert_eq!(rows.len(), 36);
    for row in rows {
        let bytes = std::fs::read(corpus("games").join(&row[0])).unwrap();
        let (record, _) = read(&bytes, &Options::default()).unwrap();
        let result = match history(&record).game().ending() {
            Some(Ending::Win(side)) => side.to_string(),
            Some(Ending::Draw) => "draw".into(),
            None => "-".into(),
        };
        let (rules, moves) = (record.setup.rules, record.main_line().len());
        let found =
            [rules.shape().to_string(), rules.rule().to_string(), moves.to_string(), result];
        assert_eq!(found, row[1..], "{}", row[0]);
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn every_real_file_opens_and_converts() {
    let files = std::fs::read_dir(corpus("games")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| !path.ends_with("expected.tsv")).collect();
    assert!(files.len() >= 49);
    for path in files {
        let (record, _) = read(&std::fs::read(&path).unwrap(), &Options::default()).unwrap();
        assert!(!record.main_line().is_empty(), "{path:?}");
        FORMATS.into_iter().for_each(|format| assert_round_trip(&record, format));
    }
}
