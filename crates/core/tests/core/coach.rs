//! The coach against plain minimax, with every reason checked against the board.

use std::collections::HashSet;

use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::shapes::Effect;
use gridwise_core::line::coach::{
    Advice, Assessment, Grade, Miss, Performance, Reason, Topic, Value, Verdict, retry, review,
    turning_point,
};
use gridwise_core::line::{Ending, Position, Rule, Rules, Setup, Side};
use gridwise_core::{Budget, Cell, Game, Random};
use proptest::prelude::*;

use crate::checker::{after, assert_effect, assert_forced_win, winning_cells};
use crate::minimax::{Minimax, Outcome, endgame, rank};
use crate::shapes::corpus_games;
use crate::support::{cells, played, seeded, set_up};

/// So many that only the proof ends a search on a small board.
const PLENTY: u64 = 1 << 40;

/// The position after `side` has played on `cell`, whoever's turn it was; none if that is illegal.
fn with_stone(position: &Position, cell: Cell, to_move: Side) -> Option<Position> {
    let mut position = Position::from_setup(&Setup { to_move, ..position.to_setup() }).unwrap();
    position.play(&cell).ok().map(|()| position)
}

fn is_fork(position: &Position, cell: Cell, side: Side) -> bool {
    with_stone(position, cell, side).is_some_and(|after| winning_cells(&after, side).len() >= 2)
}

fn is_true(before: &Position, advice: &Advice) -> bool {
    let (me, cell) = (before.turn(), advice.cell);
    let after = &with_stone(before, cell, me).unwrap();
    let completes =
        |side, line| with_stone(before, cell, side).unwrap().winning_lines().contains(line);
    let threatens = |position: &Position, side, [a, b]: [Cell; 2]| {
        let wins = winning_cells(position, side);
        a != b
            && wins.contains(&a)
            && wins.contains(&b)
            && winning_cells(position, !side).is_empty()
    };
    let reply = advice.line.get(1).copied();
    match advice.reason {
        Reason::WinsNow { ref line } => completes(me, line),
        Reason::Blocks { ref line } => completes(!me, line),
        Reason::MakesFork { threats } => threatens(after, me, threats),
        Reason::StartsForcedWin => matches!(advice.value, Value::Win { .. }),
        Reason::StopsFork { fork } => {
            is_fork(before, fork, !me) && !after.empty_cells().any(|cell| is_fork(after, cell, !me))
        }
        Reason::ThreatensWin { cell } => {
            winning_cells(after, me).contains(&cell) && winning_cells(after, !me).is_empty()
        }
        Reason::ThreatensFork { fork } => is_fork(after, fork, me) && !is_fork(before, fork, me),
        Reason::Preference | Reason::Ordinary => {
            winning_cells(after, !me).is_empty()
                && !matches!(advice.value, Value::Win { .. } | Value::Loss { .. })
        }
        Reason::AllowsWin { cell } => {
            winning_cells(after, !me).contains(&cell) && reply == Some(cell)
        }
        Reason::AllowsFork { fork, threats } => {
            threatens(&with_stone(after, fork, !me).unwrap(), !me, threats) && reply == Some(fork)
        }
        Reason::AllowsForcedWin { cell } => {
            matches!(advice.value, Value::Loss { .. }) && reply == cell
        }
    }
}

/// The reason and the shapes are true, and the line is legal. Gives the position at the end of the line.
fn assert_honest(position: &Position, advice: &Advice) -> Position {
    assert!(is_true(position, advice), "{advice:?} in {position:?}");
    assert_eq!(advice.line[0], advice.cell);
    assert_effect(position, advice.cell, &Effect::of(position, advice.cell).unwrap());
    match advice.forced_win(position).filter(|_| position.rules().shape().k() > 3) {
        Some(win) if win.winner == position.turn() => assert_forced_win(position, &win),
        Some(win) => assert_forced_win(&after(position, advice.cell), &win),
        None => {}
    }
    let mut end = position.clone();
    advice.line.iter().for_each(|cell| end.play(cell).unwrap());
    end
}

fn value(mover: Side, (ending, plies): Outcome) -> Value {
    match ending {
        Ending::Win(winner) if winner == mover => Value::Win { moves: Some(plies.div_ceil(2)) },
        Ending::Win(_) => Value::Loss { moves: Some(plies / 2) },
        Ending::Draw => Value::Draw,
    }
}

fn assert_agrees_with_minimax(position: &Position) {
    let (mover, budget) = (position.turn(), Budget::nodes(PLENTY));
    let mut minimax = Minimax::new(position);
    let best = minimax.outcome();
    let analysis = analyse(position, &budget, |_| {});
    assert_eq!(analysis.len(), position.legal_moves().len());
    assert!(
        analysis.iter().rev().is_sorted_by_key(|advice| rank(mover, minimax.after(advice.cell)))
    );
    let hint = hint(position, &budget).unwrap();
    assert_eq!(hint.value, value(mover, best), "{position:?}");
    for advice in analysis.iter().chain([&hint]) {
        let outcome = minimax.after(advice.cell);
        assert_eq!(advice.value, value(mover, outcome), "{advice:?} in {position:?}");
        let end = assert_honest(position, advice);
        if outcome.0 != Ending::Draw {
            assert_eq!(
                (end.ending(), advice.line.len()),
                (Some(outcome.0), outcome.1.into()),
                "{advice:?} in {position:?}"
            );
        }
        let grade = review(position, &[advice.cell], &budget, |_, _| {}).remove(0);
        assert_eq!(grade.verdict == Verdict::Blunder, outcome.0 != best.0);
        assert_eq!(grade.verdict == Verdict::Best, advice.value == hint.value);
        assert_eq!(grade.better.map_or(grade.played.value, |better| better.value), hint.value);
    }
}

fn hint(position: &Position, budget: &Budget) -> Option<Advice> {
    Assessment::of_best_move(position, budget).advice.pop()
}

fn analyse(position: &Position, budget: &Budget, mut report: impl FnMut(&[Advice])) -> Vec<Advice> {
    Assessment::of_moves(position, budget, |assessment| report(&assessment.advice)).advice
}

#[test]
fn every_tic_tac_toe_position_agrees_with_minimax() {
    let (mut seen, mut waiting) = (HashSet::new(), vec![Position::new(Rules::TIC_TAC_TOE)]);
    while let Some(position) = waiting.pop() {
        if position.ending().is_none() && seen.insert(position.stones().clone()) {
            assert_agrees_with_minimax(&position);
            let moves = position.legal_moves().into_iter();
            waiting.extend(moves.filter_map(|cell| with_stone(&position, cell, position.turn())));
        }
    }
    assert_eq!(seen.len(), 4520);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn endgames_agree_with_minimax_under_each_rule(seed: u64, empty in 4..=9usize) {
        for rule in Rule::ALL {
            assert_agrees_with_minimax(&endgame(rule, empty, &mut Random::new(seed)));
        }
    }
}

#[test]
fn hints_on_a_large_board_name_their_cells() {
    let reason = |x, o, to_move| {
        let position = set_up(Rules::GOMOKU, x, o, to_move);
        let advice = hint(&position, &Budget::nodes(20_000)).unwrap();
        assert_honest(&position, &advice);
        advice.reason
    };
    let line = cells("a1 b1 c1 d1 e1");
    assert_eq!(reason("a1 b1 c1 d1", "h8", Side::X), Reason::WinsNow { line: line.clone() });
    assert_eq!(reason("a1 b1 c1 d1", "h8", Side::O), Reason::Blocks { line });
    let threats = cells("g8 l8").try_into().unwrap();
    assert_eq!(reason("h8 i8 k8", "a1", Side::X), Reason::MakesFork { threats });
    assert!(matches!(reason("b2 c2 e2", "h8", Side::O), Reason::StopsFork { .. }));
    assert_eq!(reason("h8 i8 j9 j10", "a1", Side::X), Reason::StartsForcedWin);
    assert_eq!(reason("", "", Side::X), Reason::Preference);
}

#[test]
fn any_board_gets_advice_from_any_budget() {
    for (shape, rule) in
        [("26x26x9", Rule::Exact), ("3x26x4", Rule::Freestyle), ("7x7x5", Rule::Renju)]
    {
        let position = played(Rules::new(shape.parse().unwrap(), rule).unwrap(), "b2 c3");
        let stopped = Budget::default();
        stopped.stop.raise();
        for budget in [stopped, Budget::nodes(0), Budget::nodes(3_000)] {
            let analysis = analyse(&position, &budget, |advice| assert!(!advice.is_empty()));
            for advice in analysis.iter().chain([&hint(&position, &budget).unwrap()]) {
                assert_honest(&position, advice);
            }
        }
    }
}

#[test]
fn a_finished_game_gets_no_advice() {
    let position = played(Rules::TIC_TAC_TOE, "a1 b1 a2 b2 a3");
    assert_eq!(hint(&position, &Budget::default()), None);
    assert_eq!(analyse(&position, &Budget::default(), |_| {}), []);
}

#[test]
fn a_review_finds_where_the_game_turned() {
    let (start, mut reported) = (Position::new(Rules::TIC_TAC_TOE), Vec::new());
    let moves = cells("b2 b3 a1 c3 a3 a2 c1 b1");
    let grades = review(&start, &moves, &Budget::nodes(PLENTY), |index, _| reported.push(index));
    assert_eq!(reported[..7], Vec::from_iter(0..7));
    assert_eq!(grades.len(), 7, "the last move comes after the end");
    assert_eq!(turning_point(&grades), Some(1));
    assert_eq!(
        Vec::from_iter(grades.iter().map(|grade| grade.advantage)),
        [0., 1., 1., 1., 1., 1., 1.]
    );
    assert_eq!(turning_point(&grades[..1]), None);
}

#[test]
fn an_error_that_was_given_back_is_not_the_turning_point() {
    let (start, budget) = (Position::new(Rules::TIC_TAC_TOE), Budget::nodes(PLENTY));
    let grades = review(&start, &cells("b2 b3 a1 c3 c1 a3"), &budget, |_, _| {});
    assert_eq!([grades[1].verdict, grades[4].verdict], [Verdict::Blunder; 2]);
    assert_eq!(turning_point(&grades), Some(4));
}

/// White's win is out of sight of a short search until long after the move that allowed it.
#[test]
fn hindsight_finds_a_turning_point_in_a_lost_game() {
    let moves = cells(
        "h7 i8 h5 h8 j8 i7 i6 g9 j6 k6 g8 j5 j7 g4 k7 l9 f6 i4 l7 h4 j4 f5 h3 m7 i10 j10 k11 j11 k9 k10 m8 j12 \
         j13 i12 h13 k12 f9 e10 h12 i11 h6 g6 f8 k13",
    );
    let start = Position::new(Rules::new(Rules::GOMOKU.shape(), Rule::Renju).unwrap());
    let mut latest = vec![None; moves.len()];
    let report = |index: usize, grade: &Grade| latest[index] = Some(grade.clone());
    let grades = review(&start, &moves, &Budget::nodes(5_000), report);
    assert!(latest.iter().flatten().eq(&grades));
    let turn = &grades[turning_point(&grades).unwrap()];
    assert!(turn.side == Side::X && turn.verdict >= Verdict::Mistake, "{turn:?}");
}

#[test]
fn a_review_repeats_exactly() {
    let moves = cells("h8 i9 i8 g8 j8 h9 g9 j9 k8 l8 k9 h10");
    let run = || review(&Position::new(Rules::GOMOKU), &moves, &Budget::nodes(4_000), |_, _| {});
    assert_eq!(run(), run());
}

#[test]
fn a_summary_names_the_missed_win_and_what_to_practise() {
    let start = set_up(Rules::GOMOKU, "h8 i8 j8", "c3 d3 e3", Side::X);
    let grades = review(&start, &cells("o1 f3 k8 g3"), &Budget::nodes(4_000), |_, _| {});
    let [x, o] = Side::BOTH.map(|side| Performance::of(side, &grades, Strength::STRONGEST));
    assert_eq!((grades[0].miss(), turning_point(&grades)), (Some(Miss::Win), Some(0)));
    assert_eq!((&x.missed_wins, x.practice.as_ref().unwrap().topic), (&vec![0], Topic::OpenThrees));
    assert_eq!((x.accuracy, o.accuracy, &o.practice), (Some(0), Some(100), &None));
}

#[test]
fn another_try_is_judged_against_the_best_move() {
    let (start, budget) =
        (set_up(Rules::GOMOKU, "h8 i8 j8", "c3 d3 e3", Side::X), Budget::nodes(4_000));
    let error = review(&start, &cells("o1"), &budget, |_, _| {}).remove(0);
    let is_right =
        |cell| retry(&start, &error, cell, &budget).map(|grade| !grade.verdict.is_error());
    let tries = cells("g8 k8 l8 o1 o2 h8").into_iter().map(is_right);
    assert!(tries.eq([Some(true), Some(true), Some(false), Some(false), Some(false), None]));
}

#[test]
fn a_move_that_was_not_searched_has_no_estimate() {
    let position = played(Rules::GOMOKU, "h8 g7 a1 g8 a3 h7 a5 h9");
    let analysis = |nodes| analyse(&position, &Budget::nodes(nodes), |_| {});
    assert_eq!(analysis(0).len(), 1, "only the one move that there must be");
    for nodes in [0, 3_000, 10_000, 30_000] {
        assert!(analysis(nodes).iter().all(|advice| advice.value.chance() < 0.2), "{nodes}");
    }
    assert!(analysis(100_000).iter().all(|advice| advice.value.chance() <= Value::HOPELESS));
}

#[test]
fn a_position_is_lost_only_if_every_move_is() {
    let is_lost = |x| {
        let position = set_up(Rules::GOMOKU, x, "a1", Side::O);
        Assessment::of_best_move(&position, &Budget::nodes(20_000)).is_lost
    };
    assert_eq!(["h8", "h8 i8 j8 k8", "h8 i8 j8 h9 h10"].map(is_lost), [false, true, true]);
}

#[test]
fn a_review_ends_when_it_is_stopped() {
    let budget = Budget::nodes(1_000);
    let stop = |_, _: &Grade| budget.stop.raise();
    assert_eq!(review(&Position::new(Rules::GOMOKU), &cells("h8 i9 j10"), &budget, stop).len(), 1);
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn reviews_of_tournament_games_say_nothing_false() {
    for (mut position, moves) in corpus_games() {
        let grades = review(&position, &moves, &Budget::nodes(2_000), |_, _| {});
        assert_eq!(grades.len(), moves.len());
        for grade in grades {
            for advice in grade.better.iter().chain([&grade.played]) {
                let ending = assert_honest(&position, advice).ending();
                let proven = match advice.value {
                    Value::Win { .. } => Ending::Win(grade.side),
                    Value::Draw => Ending::Draw,
                    Value::Loss { .. } => Ending::Win(!grade.side),
                    Value::Estimate(_) => continue,
                };
                assert!(ending.is_none_or(|end| end == proven), "{advice:?} in {position:?}");
            }
            position.play(&grade.played.cell).unwrap();
        }
    }
}
