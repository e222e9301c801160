//! The book, collections in every format, their index, and merging.

use gridwise_core::line::explorer::book::{self, Departure};
use gridwise_core::line::explorer::{self, Filter, Index, Tally};
use gridwise_core::line::record::{self, Collection, Format, Limit, Merger, Options, ReadError};
use gridwise_core::line::{Fingerprint, NamedOpening, Position, Rule, Rules, Shape, Symmetry};
use gridwise_core::{Cell, Game, History, Random};

use crate::support::{cells, corpus, played};

const CLUB: &[u8] = include_bytes!("../../../../tests/fixtures/games/club.rif");

fn open(bytes: impl AsRef<[u8]>) -> Collection {
    Collection::open(bytes.as_ref(), &Options::default()).unwrap()
}

fn index(bytes: impl AsRef<[u8]>) -> Index {
    let (collection, mut index) = (open(bytes), Index::default());
    for number in 1..=collection.count() {
        collection.read(number).iter().for_each(|member| index.add(number, member));
    }
    index
}

/// The moves that were played, each with its games, wins of X, wins of O and draws.
fn played_from(index: &Index, rules: Rules, moves: &str) -> Vec<(String, [usize; 4])> {
    let moves = explorer::moves(&played(rules, moves), &[index]).into_iter();
    let figures = |Tally { games, x_won, o_won, drawn }| [games, x_won, o_won, drawn];
    moves.map(|it| (it.cell.to_string(), figures(it.tally))).filter(|it| it.1[0] > 0).collect()
}

#[test]
fn a_database_gives_its_games_with_their_players_and_names_a_damaged_one() {
    let club = open(CLUB);
    let first = club.read(1).unwrap().record;
    assert_eq!(first.names, ["Ann Põld", "Bo O'Berg"].map(|it| Some(it.into())));
    let details = ["EV", "DT", "RE", "GC"].map(|it| first.detail(it).unwrap());
    let about = "Rule: RIF\nSwaps: R\nOther fifth moves: j10";
    assert_eq!(details, ["Spring Cup", "2019-04-06", "B+", about]);
    assert_eq!(first.annotations[&6].comment, "White lost on time, with < 1 second");
    let fault = club.read(3).unwrap_err().to_string();
    assert_eq!(fault, "Cy 井 v Ann Põld, id 13: line 29, move 3: h8 is already taken.");
    assert_eq!((club.count(), club.read(5).unwrap().rule), (5, Some(Rule::Exact)));
    let asked = Options { index: Some(1), ..Options::default() };
    assert_eq!(record::read(CLUB, &asked).unwrap().0, first);
}

#[test]
fn a_database_that_is_cut_or_has_a_bad_byte_keeps_all_that_is_whole() {
    let text = String::from_utf8_lossy(CLUB).replace("Spring", "Spr\x7fng");
    let bad = Vec::from_iter(text.bytes().map(|byte| if byte == 0x7f { 0xed } else { byte }));
    assert_eq!(open(bad).read(1).unwrap().record.names[0].as_deref(), Some("Ann Põld"));
    let second = text.find("<game id=\"12\"").unwrap();
    for end in second..text.find("</game>\n<game id=\"13\"").unwrap() {
        let cut = open(&text[..end]);
        assert!(cut.read(1).is_ok() && cut.read(2).is_err(), "{end}");
    }
    let huge = Collection::open(&vec![0; Limit::Collection.most() + 1], &Options::default());
    assert_eq!(huge.err(), Some(ReadError::TooLarge(Limit::Collection)));
}

#[test]
fn a_database_that_is_scrambled_is_read_or_refused() {
    let mut random = Random::new(1);
    let mut found = 0;
    for _ in 0..2000 {
        let mut bytes = CLUB.to_vec();
        for _ in 0..=random.below(6) {
            let [from, to] = [(); 2].map(|()| random.below(bytes.len()));
            let piece = bytes[from..bytes.len().min(from + random.below(30))].to_vec();
            let odd = vec![*random.pick(b"<>&\"'=/;#!- \n\xc3\xff0z").unwrap()];
            let end = bytes.len().min(to + random.below(8));
            bytes.splice(to..end, if random.below(2) == 0 { piece } else { odd });
        }
        if Collection::open(&bytes, &Options::default()).is_ok() {
            found += played_from(&index(bytes), Rules::RENJU, "").len();
        }
    }
    assert!(found > 1500, "{found}");
}

#[test]
fn games_count_in_any_orientation_and_order_but_only_under_their_own_rule() {
    let club = index(CLUB);
    let of = |rules, moves| played_from(&club, rules, moves);
    assert_eq!(of(Rules::RENJU, "h8 h9 i9 g10 i8"), [("g7".into(), [2, 1, 0, 1])]);
    assert_eq!(of(Rules::RENJU, "h8 g8 h7 f9 g7"), [("i9".into(), [2, 1, 0, 1])]);
    assert_eq!(of(Rules::RENJU, "h8"), [("h9".into(), [2, 1, 0, 1])]);
    assert_eq!(of(Rules::GOMOKU, "h8 h9 g9"), [("f10".into(), [1, 0, 1, 0])]);
}

#[test]
fn games_are_found_by_player_tournament_and_opening() {
    let club = index(CLUB);
    let found = |player: &str, tournament: &str, opening: &str| {
        let filter = Filter {
            player: player.into(),
            tournament: tournament.into(),
            opening: opening.into(),
        };
        let is_wanted = filter.test();
        Vec::from_iter(club.games().filter(|it| is_wanted(it)).map(|it| it.number))
    };
    assert_eq!(found("POLD, ann", "", ""), [1, 4, 5]);
    assert_eq!(found("ann berg", "", ""), [1]);
    assert_eq!(found("", "& stones 2021", ""), [5]);
    assert_eq!(found("", "spring", "d4"), [1]);
    assert_eq!(found("", "", "hogetsu"), [4]);
    assert_eq!(club.games_at(&played(Rules::RENJU, "h8 h9 i9 g10 i8 g7")).count(), 2);
}

#[test]
fn every_format_is_parted_as_its_reader_counts() {
    let files = [
        "(;B[hh];W[hg])\n(;SZ[15]RE[W+];B[hh];W[ig])",
        "(;SZ[9]C[A book](;AB[aa];W[bb])(;AB[cc];W[dd]))",
        "(;FF[4];B[hh];W[hg\n(;FF[4];B[hh]\n(;FF[4];B[aa])",
        "rule: renju\nGame 1: h8 h9 1-0\nGame 2: h8 i9 0-1",
        "Club night\nh8 h9 i9\nh8 i9 j10\nh8 g7 g8",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\nPiskvorky 15x15, 0:0, 0\n1,1,0\n",
        "[GameType \"61,15\"]\n1. h8 h9 1-0\n[GameType \"61,15\"]\n1. h8 i9 0-1",
        "{[C5][ann][bo];B(H,8)}\n{[C5][bo][ann];B(A,1)}",
    ];
    for file in files {
        let collection = open(file);
        assert!(collection.count() > 1 && collection.read(collection.count()).is_ok(), "{file}");
        for index in 1..=collection.count() + 1 {
            let alone = record::read(
                file.as_bytes(),
                &Options { index: Some(index), ..Options::default() },
            );
            assert_eq!(
                collection.read(index).ok().map(|it| it.record),
                alone.ok().map(|it| it.0),
                "{file}"
            );
        }
    }
}

#[test]
fn a_library_has_moves_and_comments_but_no_games() {
    let library = index("(;B[hh];W[hg];B[ig](;W[gf]C[Très fort])(;W[aa]N[Far]C[and weak]))");
    let moves = explorer::moves(&played(Rules::RENJU, "h8 h9 g9"), &[&library]);
    let comment =
        |cell| moves.iter().find(|it| it.cell == cells(cell)[0]).unwrap().comment.as_deref();
    assert_eq!([comment("i10"), comment("o15")], [Some("Très fort"), Some("Far\nand weak")]);
    assert!(moves.iter().all(|it| it.tally.games == 0));
    let found = Vec::from_iter(library.comments_with("FORT tres").map(|it| &it.line));
    assert_eq!(found, [&cells("h8 h9 i9 g10")]);
}

#[test]
fn a_merged_game_is_turned_to_fit_and_a_second_merge_adds_nothing() {
    let read = |text: &str| record::read(text.as_bytes(), &Options::default()).unwrap().0;
    let mut merger = Merger::new(read("(;B[hh];W[hg];B[ig]C[ours];W[gf])")).unwrap();
    let game = read("(;EV[Cup];B[hh];W[gh];B[gi]C[theirs]LB[fj:A];W[fj])");
    (0..2).for_each(|_| merger.add(&game, "Ann v Bo").unwrap());
    assert!(merger.add(&read("(;SZ[9];B[aa])"), "").is_err());
    let sgf =
        |it: &record::Record| String::from_utf8(record::write(it, Format::Sgf).unwrap().bytes);
    let wanted = read("(;B[hh];W[hg];B[ig]C[ours\n\ntheirs]LB[jf:A](;W[gf])(;W[jf]C[Ann v Bo]))");
    assert_eq!(sgf(&merger.finish()), sgf(&wanted));
}

fn openings() -> Vec<(NamedOpening, Position, f32)> {
    let after = |start: &'static str| {
        book::moves(&played(Rules::RENJU, start)).into_iter().map(move |(cell, chances)| {
            let position = played(Rules::RENJU, &format!("{start} {cell}"));
            (NamedOpening::of(&position).unwrap(), position, chances)
        })
    };
    let mut all = Vec::from_iter(["h8 h9", "h8 i9"].into_iter().flat_map(after));
    all.sort_by_key(|(it, ..)| (!it.is_direct, it.number));
    all
}

#[test]
fn the_book_has_every_opening_to_the_fifth_move_and_knows_where_a_game_leaves_it() {
    let start = Position::new(Rules::RENJU);
    assert_eq!(openings().len(), 26);
    for (_, mut position, chances) in openings() {
        let fourth = book::moves(&position);
        assert!(fourth.len() >= 5 && fourth[0].1 == chances && fourth.is_sorted_by_key(|it| it.1));
        position.play(&fourth[0].0).unwrap();
        let (fifth, mut line) = (book::moves(&position), position.moves().to_vec());
        assert!(fifth.len() >= 5 && book::departure(&start, &line).is_none());
        let ((best, chances), played) = (fifth[0], Cell::new(0, 0));
        line.extend([played, best]);
        assert_eq!(
            book::departure(&start, &line),
            Some(Departure::Left { number: 5, played, best, chances })
        );
        line.swap(4, 5);
        assert_eq!(book::departure(&start, &line), Some(Departure::Ended { number: 5, chances }));
    }
    assert!(!book::moves(&played(Rules::GOMOKU, "h8 g7")).is_empty());
}

/// Spearman's, with ties at their mean rank.
#[test]
fn the_book_ranks_the_openings_much_as_players_do() {
    // From D1 to I13: 5 is "Black wins", then better, slightly better, even, White slightly better, and White wins.
    let verdicts = "5525455434240 1555155545340".chars().filter_map(|it| it.to_digit(10));
    let ranks = |values: Vec<f32>| {
        let rank = |own: &f32| values.iter().map(|it| f32::from(own.total_cmp(it) as i8)).sum();
        Vec::<f32>::from_iter(values.iter().map(rank))
    };
    let players = ranks(verdicts.map(|it| it as f32).collect());
    let ours = ranks(openings().iter().map(|it| it.2).collect());
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let correlation =
        product(&players, &ours) / (product(&players, &players) * product(&ours, &ours)).sqrt();
    println!("rank correlation: {correlation:.3}");
    assert!(correlation >= 0.8, "{correlation}");
}

#[test]
#[ignore = "needs other people's libraries in GRIDWISE_CORPUS"]
fn every_position_of_a_real_library_is_found_in_every_orientation() {
    let bytes = std::fs::read(corpus("libraries/D4.lib")).unwrap();
    let (record, library) = (open(&bytes).read(1).unwrap().record, index(&bytes));
    let start = Position::new(Rules::RENJU).for_study();
    let mut history = History::from_tree(start.clone(), &record.tree).unwrap();
    let nodes = history.nodes_of(&record.tree);
    assert_eq!(nodes.len(), 3058 + 1);
    for (number, &node) in nodes.iter().enumerate().skip(1) {
        history.go_to(node);
        let comment = record.annotations.get(&number).map_or("", |it| it.comment.trim());
        for way in Symmetry::all(Shape::GOMOKU) {
            let mut line = Vec::from_iter(
                history.game().moves().iter().map(|&it| way.apply(it, Shape::GOMOKU)),
            );
            let (last, mut position) = (line.pop().unwrap(), start.clone());
            line.iter().for_each(|cell| position.replay(cell).unwrap());
            let alike = Fingerprint::of(&position).alike(last);
            let found = explorer::moves(&position, &[&library])
                .into_iter()
                .find(|it| alike.contains(&it.cell));
            assert!(
                found.unwrap().comment.unwrap_or_default().contains(comment),
                "{line:?} {last}"
            );
        }
    }
}
