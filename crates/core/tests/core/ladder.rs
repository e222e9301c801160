use std::cmp::Ordering::{Equal, Greater, Less};

use gridwise_core::line::ai::{self, Level, Rating, Strength};
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Random};

use crate::support::{cells, played, set_up};

fn strength(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

fn choice(position: &Position, strength: Strength, seed: u64) -> Option<Cell> {
    ai::choose(position, strength, &Budget::nodes(300), &mut Random::new(seed))
}

/// Under how many of 200 seeds the strength plays one of these cells.
fn times_played(position: &Position, number: u8, expected: &str) -> usize {
    let expected = cells(expected);
    (0..200)
        .filter(|&seed| expected.contains(&choice(position, strength(number), seed).unwrap()))
        .count()
}

#[test]
fn a_strength_is_a_number_or_a_levels_name() {
    let names: Vec<_> = Strength::all().map(|strength| strength.to_string()).collect();
    assert_eq!(names.join(" "), "easy 2 3 medium 5 6 hard 8 9 expert 11 master");
    for each in Strength::all() {
        assert_eq!(each.to_string().parse(), Ok(each));
        assert_eq!(each.number().to_string().parse(), Ok(each));
    }
    for text in ["0", "13", "-1", "4.5", "", "260", "strong"] {
        assert!(text.parse::<Strength>().is_err(), "{text}");
    }
}

#[test]
fn in_tic_tac_toe_a_strength_plays_as_the_nearest_level() {
    let position = played(Rules::TIC_TAC_TOE, "a1 b2 c3");
    let levels = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4].map(|index| Level::ALL[index]);
    for (strength, level) in Strength::all().zip(levels) {
        for seed in 0..10 {
            let as_level = ai::choose(&position, level, &Budget::default(), &mut Random::new(seed));
            assert_eq!(choice(&position, strength, seed), as_level);
        }
    }
}

#[test]
fn every_strength_takes_a_win() {
    let position = set_up(Rules::GOMOKU, "a1 b2 d4 e5", "h8 i8 j8 k8", Side::X);
    for number in 1..=12 {
        assert_eq!(times_played(&position, number, "c3"), 200, "strength {number}");
    }
}

#[test]
fn a_beginner_misses_diagonals_and_split_shapes_sooner_than_plain_rows() {
    let blocks = |stones, answers| {
        times_played(&set_up(Rules::GOMOKU, "c3 c13 m13", stones, Side::X), 2, answers)
    };
    let plain = blocks("g8 h8 i8", "f8 j8");
    let diagonal = blocks("g7 h8 i9", "f6 j10");
    let split_diagonal = blocks("g7 h8 j10", "f6 i9 k11");
    assert!(plain > 140 && plain > diagonal + 15, "{plain} and {diagonal}");
    assert!(diagonal > split_diagonal + 15, "{diagonal} and {split_diagonal}");
}

#[test]
fn from_six_up_an_open_three_is_always_answered() {
    let position = set_up(Rules::GOMOKU, "c3 c13 m13", "g7 h8 j10", Side::X);
    for number in 6..=8 {
        assert_eq!(times_played(&position, number, "f6 i9 k11"), 200, "strength {number}");
    }
}

#[test]
fn no_strength_strays_from_the_stones() {
    let position = played(Rules::GOMOKU, "h8 i9 j8");
    for (strength, seed) in Strength::all().flat_map(|each| (0..20).map(move |seed| (each, seed))) {
        let cell = choice(&position, strength, seed).unwrap();
        assert!(
            position.moves().iter().any(|stone| stone.distance(cell) <= 3),
            "{strength}: {cell}"
        );
        assert_eq!(choice(&position, strength, seed), Some(cell));
    }
}

#[test]
fn three_rungs_up_is_clearly_stronger_under_any_rules() {
    // Six in a row is a draw between players who block, so only its lowest rungs differ so much.
    for (width, k, rule, lower) in [
        (15, 5, Rule::Renju, 1),
        (15, 5, Rule::Renju, 4),
        (15, 5, Rule::Exact, 4),
        (7, 4, Rule::Freestyle, 1),
        (7, 4, Rule::Freestyle, 4),
        (15, 6, Rule::Freestyle, 1),
    ] {
        let rules = Rules::new(Shape::new(width, width, k).unwrap(), rule).unwrap();
        let mut lead = 0;
        for game in 0..60 {
            let (mut position, side) = (Position::new(rules), Side::BOTH[game % 2]);
            while position.ending().is_none() {
                let number = if position.turn() == side { lower + 3 } else { lower };
                let seed = (1000 * game + position.moves().len()) as u64;
                position.play(&choice(&position, strength(number), seed).unwrap()).unwrap();
            }
            if let Some(Ending::Win(winner)) = position.ending() {
                lead += if winner == side { 1 } else { -1 };
            }
        }
        assert!(lead >= 18, "{lower} is only {lead} behind under {rules:?}");
    }
}

#[test]
fn a_rating_climbs_quickly_and_then_takes_finer_steps() {
    let mut rating = Rating::default();
    let mut shown = vec![rating.to_string()];
    for result in [Greater, Greater, Greater, Less, Equal, Greater, Less, Greater, Less] {
        rating = rating.after(rating.opponent(), result);
        shown.push(rating.to_string());
    }
    assert_eq!(shown.join(" "), "3.0 4.0 5.0 6.0 5.3 5.3 5.8 5.4 5.7 5.4");
}

#[test]
fn a_rating_ignores_the_expected_and_stays_on_the_ladder() {
    let new = Rating::default();
    assert_eq!(new.after(Strength::STRONGEST, Less), new);
    assert_eq!(new.after(Strength::STRONGEST, Greater).to_string(), "5.0");
    for (result, end) in [(Greater, Strength::STRONGEST), (Less, Strength::WEAKEST)] {
        let rating = (0..30).fold(new, |rating, _| rating.after(rating.opponent(), result));
        assert_eq!((rating.opponent(), rating.tenths()), (end, 10 * i32::from(end.number())));
    }
}
