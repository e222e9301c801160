//! The coach's shapes: known cases, and the plain checker on random and real games.

use gridwise_core::line::ai::win_by_fours;
use gridwise_core::line::coach::shapes::{
    Combination, Effect, Finish, ForcedWin, Method, PatternKind, Purpose, patterns, threats,
};
use gridwise_core::line::record::{Options, read};
use gridwise_core::line::{Position, Rule, Rules, Side};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::checker::{
    after, assert_effect, assert_forced_win, assert_pattern, made_four, made_open_three, passed,
};
use crate::support::{cells, corpus, corpus_rows, set_up};

fn rules(shape: &str, rule: Rule) -> Rules {
    Rules::new(shape.parse().unwrap(), rule).unwrap()
}

fn strongest(rule: Rule, x: &str, o: &str) -> Option<(PatternKind, Vec<Cell>)> {
    let position = set_up(rules("15x15x5", rule), x, o, Side::O);
    patterns(&position, Side::X).first().map(|pattern| (pattern.kind, pattern.answers.clone()))
}

#[test]
fn each_pattern_has_its_name_and_its_answers() {
    for (x, o, kind, answers) in [
        ("g8 h8", "", PatternKind::OpenTwo, "f8 i8"),
        ("g8 h8 i8", "f8", PatternKind::ClosedThree, "j8 k8"),
        ("g8 h8 i8", "e8 k8", PatternKind::ClosedThree, "f8 j8"),
        ("g8 h8 i8", "", PatternKind::OpenThree, "f8 j8"),
        ("g8 h8 i8", "e8", PatternKind::OpenThree, "f8 j8 k8"),
        ("g8 h8 j8", "", PatternKind::SplitThree, "f8 i8 k8"),
        ("g8 h8 j8 k8", "", PatternKind::Four, "i8"),
        ("g8 h8 i8 j8", "", PatternKind::OpenFour, ""),
    ] {
        assert_eq!(strongest(Rule::Freestyle, x, o), Some((kind, cells(answers))), "{x}");
    }
}

#[test]
fn an_overline_is_no_threat_where_it_does_not_win() {
    let kind = |rule| strongest(rule, "f8 g8 h8 j8 k8", "").map(|(kind, _)| kind);
    assert_eq!(kind(Rule::Freestyle), Some(PatternKind::Four));
    assert_eq!([kind(Rule::Exact), kind(Rule::Renju)], [Some(PatternKind::ClosedThree); 2]);
}

#[test]
fn a_three_is_not_open_if_renju_forbids_its_open_four() {
    let kind = |rule| {
        let position = set_up(rules("15x15x5", rule), "g8 h8 j8 i9 i10 i11", "i12", Side::O);
        threats(&position).first().map(|threat| threat.kind)
    };
    assert_eq!([kind(Rule::Freestyle), kind(Rule::Renju)], [Some(PatternKind::SplitThree), None]);
}

#[test]
fn combinations_are_named() {
    for (x, o, combination) in [
        ("f8 g8 h9 h10", "", Some(Combination::DoubleThree)),
        ("e8 f8 g8 h9 h10", "d8", Some(Combination::FourThree)),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", Some(Combination::DoubleFour)),
        ("e8 g8 i8 k8", "", Some(Combination::DoubleFour)),
        ("f8 g8 j8 k8", "", None),
        ("e8 g8 j8", "", None),
    ] {
        let effect = Effect::of(&set_up(Rules::GOMOKU, x, o, Side::X), cells("h8")[0]).unwrap();
        assert_eq!(effect.combination().map(|(combination, _)| combination), combination, "{x}");
    }
}

#[test]
fn a_win_by_fours_ends_in_its_four_three() {
    let position = set_up(Rules::GOMOKU, "e8 f8 g8 h9 h10", "d8", Side::X);
    let win = ForcedWin::of(&position, &cells("h8 i8 h7 h6 h11")).unwrap();
    let finish = (cells("h8")[0], Finish::Combination(Combination::FourThree));
    assert_eq!((win.method, win.finish), (Method::Fours, Some(finish)));
    assert_eq!(win.up_to_finish(), cells("h8"));
}

#[test]
fn a_quiet_move_threatens_or_stops_a_four_three() {
    let purpose = |x, to_move, cell| {
        Purpose::of(&set_up(Rules::GOMOKU, x, "d8", to_move), cells(cell)[0]).unwrap()
    };
    let finish = Some((cells("h8")[0], Finish::Combination(Combination::FourThree)));
    assert_eq!(purpose("e8 f8 g8 h11", Side::X, "h10").threatens.unwrap().finish, finish);
    assert_eq!(purpose("e8 f8 g8 h10 h11", Side::O, "h8").stops.unwrap().finish, finish);
    assert_eq!(purpose("e8 f8 g8 h10 h11", Side::O, "a1"), Purpose::default());
}

/// Checks all that is said of each move. Gives how many made a four or an open three; each of them is told so.
fn check_game(mut position: Position, moves: &[Cell]) -> usize {
    let mut threatening = 0;
    for &cell in moves {
        let (effect, next) = (Effect::of(&position, cell).unwrap(), after(&position, cell));
        assert_effect(&position, cell, &effect);
        if next.ending().is_none() {
            let is_threat = made_four(&next) || made_open_three(&next);
            assert!(effect.makes_threat() || !is_threat, "{cell} in {position:?}");
            assert!(effect.makes_four() || !made_four(&next), "{cell} in {position:?}");
            threatening += usize::from(is_threat);
            for threat in threats(&next) {
                assert_pattern(&next, &threat);
            }
            let Purpose { threatens, stops } = Purpose::of(&position, cell).unwrap();
            for (start, win) in [(passed(&next), threatens), (passed(&position), stops)] {
                if let Some(win) = win {
                    assert_eq!(win.method, Method::Fours, "{win:?} in {start:?}");
                    assert_forced_win(&start, &win);
                }
            }
            for start in [passed(&next), next.clone()] {
                if let Some(line) = win_by_fours(&start, &Budget::nodes(500)) {
                    let win = ForcedWin::of(&start, &line).unwrap();
                    assert_eq!(win.method, Method::Fours, "{win:?} in {start:?}");
                    assert_forced_win(&start, &win);
                }
            }
        }
        position = next;
    }
    threatening
}

/// Random moves that win only when nothing else is left, so that the board fills with threats.
fn crowded_game(rules: Rules, random: &mut Random) -> Vec<Cell> {
    let mut position = Position::new(rules);
    while position.moves().len() < rules.shape().area() * 2 / 3 {
        let mut moves = position.legal_moves();
        moves.retain(|&cell| !position.would_win(cell, position.turn()));
        let Some(cell) = random.pick(&moves) else { break };
        position.play(cell).unwrap();
    }
    position.moves().to_vec()
}

#[test]
fn shapes_in_random_games_are_true_under_each_rule() {
    let mut all = vec![
        rules("5x5x3", Rule::Freestyle),
        rules("7x6x4", Rule::Exact),
        rules("10x10x6", Rule::Freestyle),
    ];
    all.extend(Rule::ALL.map(|rule| rules("9x9x5", rule)));
    for rules in all {
        let mut random = Random::new(1);
        let games = (0..6).map(|_| crowded_game(rules, &mut random));
        let threatening: usize = games.map(|moves| check_game(Position::new(rules), &moves)).sum();
        assert!(threatening >= 10, "{rules:?}");
    }
}

/// Each game of the corpus, as its first position and its moves.
pub fn corpus_games() -> Vec<(Position, Vec<Cell>)> {
    let game = |row: Vec<String>| {
        let bytes = std::fs::read(corpus("games").join(&row[0])).unwrap();
        let (record, _) = read(&bytes, &Options::default()).unwrap();
        (Position::from_setup(&record.setup).unwrap(), record.main_line())
    };
    corpus_rows("games/expected.tsv").into_iter().map(game).collect()
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn shapes_in_tournament_games_are_true_and_no_threat_is_missed() {
    let games = corpus_games().into_iter();
    let threatening: usize = games.map(|(start, moves)| check_game(start, &moves)).sum();
    println!("{threatening} moves made a four or an open three");
    assert!(threatening > 300);
}
