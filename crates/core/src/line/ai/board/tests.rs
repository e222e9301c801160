//! The board and the network's state against ones built from scratch, and against the plain rules.

use std::sync::Arc;

use super::{Board, Outlook, Site, Spot, Spots, Threat};
use crate::line::ai::network::{Evaluator, Judgement, Network};
use crate::line::{Ending, Position, Rule, Rules, Shape, Side};
use crate::{Cell, Game, Random};

/// Half of them five in a row, where all three rules apply.
fn any_rules(random: &mut Random) -> Rules {
    loop {
        let k = if random.below(2) == 0 { 5 } else { 3 + random.below(7) };
        let shape = Shape::new(3 + random.below(24), 3 + random.below(24), k);
        if let Ok(rules) = shape.and_then(|shape| Rules::new(shape, Rule::ALL[random.below(3)])) {
            return rules;
        }
    }
}

/// Plays and takes back moves in one part of the board, where threats soon arise, and checks after each step.
fn wander(seed: u64, mut check: impl FnMut(&Position, &mut Board, &mut Evaluator)) {
    let random = &mut Random::new(seed);
    let mut position = Position::new(any_rules(random));
    let mut board = Board::new(&position);
    let mut evaluator = Evaluator::new(Network::shipped(), &board);
    let middle = *random.pick(&position.legal_moves()).unwrap();
    for _ in 0..100 {
        let near: Vec<_> =
            position.empty_cells().filter(|cell| cell.distance(middle) <= 4).collect();
        match random.pick(&near) {
            Some(cell) if random.below(5) > 0 && position.play(cell).is_ok() => {
                board.play((*cell).into())
            }
            _ if board.ply() > 0 => {
                position.take_back();
                evaluator.before_undo(&board);
                board.undo();
            }
            _ => {}
        }
        // The evaluator follows lazily, so it must be left behind now and then.
        if random.below(3) == 0 {
            check(&position, &mut board, &mut evaluator);
        }
    }
}

fn state(board: &Board, side: Side) -> (Vec<(Site, Threat)>, [Spots; 6]) {
    use Threat::*;
    let sites = board.empty.iter().map(|spot| (*board.site(spot, side), board.threat(spot, side)));
    let kinds = [DoubleThree, Four, FourAndMore, FourThree, WinningFour, Five];
    (sites.collect(), kinds.map(|threat| *board.threats(side, threat)))
}

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (Judgement, Vec<(i16, Spot)>) {
    let mut rated = Vec::new();
    evaluator.rate(board, board.empty(), &mut rated);
    (evaluator.value(board), rated)
}

#[test]
fn the_incremental_state_equals_one_rebuilt_after_any_moves_and_undos() {
    let network = Network::shipped();
    for seed in 0..150 {
        wander(seed, |position, board, evaluator| {
            let rebuilt = Board::new(position);
            assert_eq!(
                (board.key(), board.stones, board.empty),
                (rebuilt.key(), rebuilt.stones, rebuilt.empty)
            );
            for side in Side::BOTH {
                assert_eq!(state(board, side), state(&rebuilt, side), "{position:?}");
            }
            let mut fresh = Evaluator::new(Arc::clone(&network), &rebuilt);
            assert_eq!(opinion(evaluator, board), opinion(&mut fresh, &rebuilt), "{position:?}");
        });
    }
}

#[test]
fn fives_and_bans_agree_with_the_rules() {
    let (mut fives, mut bans) = (0, 0);
    for seed in 0..250 {
        wander(seed, |position, board, _| {
            for (cell, side) in
                position.empty_cells().flat_map(|cell| Side::BOTH.map(|side| (cell, side)))
            {
                let wins = board.threat(cell.into(), side) == Threat::Five;
                assert_eq!(wins, position.would_win(cell, side), "{cell} in {position:?}");
                let banned = !board.allows(cell.into(), side);
                assert_eq!(banned, position.ban(cell, side).is_some(), "{cell} in {position:?}");
                (fives, bans) = (fives + u32::from(wins), bans + u32::from(banned));
            }
        });
    }
    assert!(fives > 500 && bans > 100, "only {fives} fives and {bans} bans were met");
}

/// Whether the side to move wins within `plies`, by the plain rules, if it plays what the board suggests.
fn wins_as_promised(position: &mut Position, plies: usize) -> bool {
    let me = position.turn();
    let Outlook::Wins(spot, needed) = Board::new(position).outlook() else { return false };
    if needed > plies || position.play(&Cell::from(spot)).is_err() {
        return false;
    }
    let no_escape = |position: &mut Position| {
        position.ending().is_none() && wins_as_promised(position, plies - 2)
    };
    let wins = position.ending() == Some(Ending::Win(me))
        || position.legal_moves().into_iter().all(|reply| position.after(reply, no_escape));
    position.take_back();
    wins
}

#[test]
fn a_win_that_the_threats_promise_survives_every_reply() {
    let mut checked = [0; 6];
    for seed in 0..400 {
        let random = &mut Random::new(seed);
        let rules = Rules::new(Shape::new(8, 7, 5).unwrap(), Rule::ALL[random.below(3)]).unwrap();
        let mut position = Position::new(rules);
        while let Some(&cell) = random.pick(&position.legal_moves()) {
            if let Outlook::Wins(_, plies) = Board::new(&position).outlook() {
                assert!(wins_as_promised(&mut position.clone(), plies), "{position:?}");
                checked[plies] += 1;
                break;
            }
            position.play(&cell).unwrap();
        }
    }
    assert!(checked[3] > 50 && checked[5] > 20, "only {checked:?} were checked");
}
