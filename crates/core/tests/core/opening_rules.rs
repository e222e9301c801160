//! Renju's opening rules, against tables that follow their texts, and the computer's part in them.

use std::collections::BTreeSet;

use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{
    Choice, Misstep, Opening, OpeningRule, RIF, SOOSYRV, TARAGUCHI, YAMAGUCHI,
};
use gridwise_core::line::{NamedOpening, Position, Rules, Side};
use gridwise_core::{Budget, Game, Random};

const RULES: [&OpeningRule; 4] = [&RIF, &YAMAGUCHI, &SOOSYRV, &TARAGUCHI];
const TEN: &str = "offer a1 b1 c1 d1 e1 f1 g1 h1 i1 o15";

#[derive(Clone)]
struct Table {
    opening: Opening,
    position: Position,
}

impl Table {
    fn new(rule: &'static OpeningRule) -> Self {
        Self { opening: Opening::new(rule), position: Position::new(Rules::RENJU) }
    }

    fn after(rule: &'static OpeningRule, steps: &str) -> Self {
        let mut table = Self::new(rule);
        steps.split(", ").for_each(|step| table.step(step).unwrap());
        table
    }

    fn step(&mut self, step: &str) -> Result<(), Misstep> {
        match step.parse() {
            Ok(cell) => {
                self.opening.check_stone(&self.position, cell)?;
                self.position.play(&cell)?;
            }
            Err(_) => self.opening = self.opening.after(step.parse()?, &self.position)?,
        }
        assert_eq!(
            serde_json::from_value(serde_json::json!(self.opening)).ok(),
            Some(self.opening)
        );
        Ok(())
    }

    /// 1 for the player who began, and 2 for the other.
    fn actor(&self) -> u8 {
        let stage = self.opening.stage(self.position.moves().len());
        let side = stage.map_or(self.position.turn(), |stage| stage.actor);
        1 + u8::from((side == Side::O) != self.opening.is_swapped())
    }

    fn pick(&self, random: &mut Random) -> Choice {
        let budget = Budget::nodes(20_000);
        Strength::STRONGEST.pick(&self.position, self.opening, &budget, random).unwrap()
    }
}

/// Each row has the player who acts, the steps that they may not take, and the one that they take. The last is move 6.
fn check(rule: &'static OpeningRule, rows: &[(u8, &str, &str)]) {
    let (mut table, mut placers) = (Table::new(rule), Vec::new());
    for &(player, illegal, legal) in rows {
        assert_eq!(table.actor(), player, "{legal}");
        for step in illegal.split(", ").filter(|it| !it.is_empty()) {
            assert!(table.clone().step(step).is_err(), "{step} in place of {legal}");
        }
        table.step(legal).unwrap_or_else(|misstep| panic!("{legal}: {misstep}"));
        placers.resize(table.position.moves().len(), player);
    }
    assert_eq!((placers.len(), table.opening.length()), (6, Some(5)));
    for (step, player) in placers.into_iter().enumerate() {
        let holds_x = (player == 1) != table.opening.is_swapped();
        assert_eq!(table.opening.placer(step) == Side::X, holds_x, "stone {step}");
    }
}

#[test]
fn rif() {
    check(
        &RIF,
        &[
            (1, "h9, a1, swap, stay, declare 2, offer a1 a2", "h8"),
            (1, "h8, h10, j9, swap", "i9"),
            (1, "k8, h11, e5, swap, stay", "j6"),
            (2, "g7, declare 2, offer a1 a2, offer, black", "swap"),
            (1, "swap, stay, declare 2, h8, p1", "a15"),
            (
                2,
                "g7, swap, offer g7, offer g7 g8 g9, offer g7 g7, offer g7 h8, offer g7 p1",
                "offer g7 o1",
            ),
            (1, "g8, swap, stay, offer g8 g9", "o1"),
            (1, "swap, stay, o1", "g7"),
        ],
    );
}

#[test]
fn yamaguchi() {
    check(
        &YAMAGUCHI,
        &[
            (1, "g8, declare 3", "h8"),
            (1, "f8", "h9"),
            (1, "h11, declare 3", "h6"),
            (1, "g7, swap, stay, declare 0, declare 13, declare 258, declare", "declare 3"),
            (2, "g7, declare 4", "stay"),
            (2, "declare 3, swap", "h7"),
            (1, "swap, offer g7 g8, offer g7 g8 g9 g6, offer g7 g8 i7", "offer g7 g8 h10"),
            (2, "i7, swap", "g8"),
            (2, "swap", "a1"),
        ],
    );
}

#[test]
fn soosyrv() {
    check(
        &SOOSYRV,
        &[
            (1, "i8", "h8"),
            (1, "j10", "g7"),
            (1, "k11", "j10"),
            (2, "declare 2, a1", "swap"),
            (1, "swap, declare 2", "b2"),
            (1, "g8, swap, stay, declare 0, declare 9, offer g8", "declare 2"),
            (2, "g8, declare 3, offer g8 g9", "swap"),
            // All four stones are on one diagonal.
            (1, "swap, offer g8, offer g8 h7", "offer g8 i9"),
            (2, "h7, swap", "i9"),
            (2, "swap, stay", "h7"),
        ],
    );
}

#[test]
fn taraguchi_with_one_fifth_move() {
    check(
        &TARAGUCHI,
        &[
            (1, "h9, swap", "h8"),
            (2, "h9, offer", "swap"),
            (1, "h10, f6, swap", "i9"),
            (2, "j10", "stay"),
            (2, "k8, e5", "f6"),
            (1, "k11, offer, declare 10", "swap"),
            (2, "l8, h4, a1", "k5"),
            (1, "g8, declare 10, offer g8 g9", "swap"),
            (2, &format!("m8, h3, swap, offer, {TEN}"), "l12"),
            (1, "g8, offer", "stay"),
            (1, "swap, stay", "a1"),
        ],
    );
}

#[test]
fn taraguchi_with_ten() {
    let start = [(1, "", "h8"), (2, "", "stay"), (2, "", "h9"), (1, "", "stay"), (1, "", "h10")];
    let fourth = [(2, "", "stay"), (2, "", "h7")];
    let (mirrored, nine) = (TEN.replace("o15", "o1"), TEN.replace(" o15", ""));
    let ten = TEN.replace("i1", "h2");
    let illegal = format!("{TEN}, {mirrored}, {nine}, {ten} c3");
    let end = [(2, "g8, swap, stay", "o15"), (2, "swap", "g8")];
    check(&TARAGUCHI, &[&start[..], &fourth, &[(1, &*illegal, &*ten)], &end].concat());
    let in_two_steps = [(1, "", "offer"), (1, "swap, stay, g8", &*ten)];
    check(&TARAGUCHI, &[&start[..], &fourth, &in_two_steps, &end].concat());
}

#[test]
fn the_first_three_stones_are_just_the_26_openings() {
    let mut tables = vec![Table::new(&RIF)];
    for _ in 0..3 {
        let each = |table: &Table| {
            let points = table.opening.points(&table.position).into_iter();
            Vec::from_iter(points.map(|cell| {
                let mut next = table.clone();
                next.step(&cell.to_string()).map(|()| next).unwrap()
            }))
        };
        tables = tables.iter().flat_map(each).collect();
    }
    let names =
        BTreeSet::from_iter(tables.iter().map(|it| NamedOpening::of(&it.position).unwrap().name));
    assert_eq!((tables.len(), names.len()), (8 * 23, 26));
}

#[test]
fn an_offer_can_be_made_point_by_point() {
    let mut table = Table::after(&YAMAGUCHI, "h8, h9, h6, declare 2, stay, h7, mark g7");
    assert_eq!(table.opening.twins(&table.position), ["i7".parse().unwrap()]);
    assert!(matches!(table.step("mark i7"), Err(Misstep::Symmetrical(..))));
    for step in ["mark g7", "mark i7", "mark g9", "i7"] {
        table.step(step).unwrap();
    }
    assert_eq!(table.opening.offers().len(), 2);
}

#[test]
fn the_computer_takes_no_illegal_step_at_any_strength_or_budget() {
    for (rule, strength) in RULES.iter().flat_map(|rule| Strength::all().map(move |it| (rule, it)))
    {
        let (mut table, random) = (Table::new(rule), &mut Random::new(strength.number().into()));
        let budget = Budget::nodes([0, 1, 300, 3_000][usize::from(strength.number()) % 4]);
        while table.position.moves().len() < 6 {
            let Table { opening, position } = table.clone();
            let steps = match strength.pick(&position, opening, &budget, random) {
                Some(choice) => vec![choice.to_string()],
                None => {
                    let cells = strength.place(&position, Some(opening), &budget, random);
                    cells.iter().map(ToString::to_string).collect()
                }
            };
            assert!(!steps.is_empty(), "{} at {strength}: {position:?}", rule.name);
            steps.iter().for_each(|step| table.step(step).unwrap());
        }
    }
}

#[test]
fn the_computer_swaps_declares_offers_and_keeps_sensibly() {
    let random = &mut Random::new(1);
    // Kagetsu wins for Black, and a fourth move in the corner loses for White.
    assert_eq!(Table::after(&RIF, "h8, h9, i9").pick(random), Choice::Swap);
    let declared = Table::after(&SOOSYRV, "h8, h9, i9, stay, a1").pick(random);
    assert!(matches!(declared, Choice::Declare(6..)), "{declared}");
    assert_eq!(
        Table::after(&SOOSYRV, "h8, h9, i9, stay, a1, declare 1").pick(random),
        Choice::Stay
    );
    let far = Table::after(&TARAGUCHI, "h8, stay, h9, stay, i9, stay, e5");
    assert_eq!(far.pick(random), Choice::Ten);

    let mut table = Table::after(&RIF, "h8, h9, i9, stay, g7");
    let Choice::Offer(offers) = table.pick(random) else { panic!("no offer") };
    assert!(offers.iter().all(|cell| cell.distance("h8".parse().unwrap()) <= 3), "{offers:?}");
    table.step(&format!("offer {} a1", offers[0])).unwrap();
    let kept =
        Strength::WEAKEST.place(&table.position, Some(table.opening), &Budget::default(), random);
    assert_eq!(kept, ["a1".parse().unwrap()]);
}
