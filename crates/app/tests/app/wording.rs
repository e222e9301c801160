//! What the coach says of gomoku's shapes, and that the board shows all of it.

use gridwise_app::games::line::WordedReview;
use gridwise_app::games::line::wording::coach::{Remark, Voice};
use gridwise_app::ui::Look;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::shapes::Effect;
use gridwise_core::line::coach::{Assessment, Grade, Verdict, review};
use gridwise_core::line::notation::{parse_cell, parse_moves};
use gridwise_core::line::record::{Options, read};
use gridwise_core::line::{Position, Rule, Rules, Setup, Side};
use gridwise_core::{Budget, Cell, Game};

const NODES: u64 = 5_000;

fn cells(text: &str) -> Vec<Cell> {
    parse_moves(text, Rules::GOMOKU.shape()).unwrap()
}

fn set_up(rules: Rules, x: &str, o: &str, to_move: Side) -> Position {
    let of = |text, side| cells(text).into_iter().map(move |cell| (cell, side));
    let stones = of(x, Side::X).chain(of(o, Side::O)).collect();
    Position::from_setup(&Setup { rules, stones, to_move }).unwrap()
}

fn rules(shape: &str, rule: Rule) -> Rules {
    Rules::new(shape.parse().unwrap(), rule).unwrap()
}

fn voice(position: &Position) -> Voice<'_> {
    Voice { position, look: Look::Stones }
}

/// Every cell in the text is the move that is spoken of, or is marked.
pub fn assert_drawn(position: &Position, subject: Cell, Remark { text, markup, .. }: &Remark) {
    let moves = markup.line.iter().chain(&markup.suggestion).map(|(cell, _)| cell);
    let marked: Vec<_> =
        markup.shapes.iter().flatten().chain(&markup.key_points).chain(moves).collect();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    for cell in words.filter_map(|word| parse_cell(word, position.rules().shape()).ok()) {
        assert!(cell == subject || marked.contains(&&cell), "{cell} of \"{text}\" in {position:?}");
    }
}

#[test]
fn a_move_is_told_by_its_shapes() {
    let renju = rules("15x15x5", Rule::Renju);
    let cases = [
        (Rules::GOMOKU, "h8 i8", "a1", Side::X, "j8"),
        (Rules::GOMOKU, "h8 i8", "a1 b1 c1", Side::X, "k8"),
        (Rules::GOMOKU, "h8 i8 j8", "g8", Side::X, "k8"),
        (Rules::GOMOKU, "h8 i8 j8", "a1", Side::X, "k8"),
        (Rules::GOMOKU, "e8 f8 g8 h9 h10", "d8", Side::X, "h8"),
        (Rules::GOMOKU, "e8 f8 g8 h11", "d8", Side::X, "h10"),
        (Rules::GOMOKU, "e8 f8 g8 h10 h11", "d8", Side::O, "h8"),
        (Rules::GOMOKU, "h8 i8 j8 k8", "a1", Side::O, "g8"),
        (Rules::GOMOKU, "h8 j9", "a1", Side::X, "i8"),
        (Rules::GOMOKU, "h8", "", Side::O, "a1"),
        (renju, "g8 i8 h7 h9 c3", "d4 e5 f6", Side::O, "g7"),
        (rules("7x7x4", Rule::Freestyle), "d4", "a1", Side::X, "e4"),
        (rules("11x11x6", Rule::Freestyle), "c3 d3 e3 f3", "b3", Side::X, "g3"),
    ];
    let said = cases.map(|(rules, x, o, to_move, cell)| {
        let (position, cell) = (set_up(rules, x, o, to_move), cells(cell)[0]);
        let remark = voice(&position).action(cell).unwrap();
        assert_drawn(&position, cell, &remark);
        remark.text
    });
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn an_error_is_told_by_what_it_overlooks() {
    for (x, o, to_move, cell, expected) in [
        ("h8 i8 j8", "h9 i9", Side::O, "a1", "a1 leaves Black's open three (h8 to j8) unanswered"),
        ("h8 i8 j8 k8", "g8 h9 i9", Side::O, "a1", "l8 wins. Block at l8."),
        (
            "e8 f8 g8 h9 h10",
            "d8 m13",
            Side::X,
            "a1",
            "Black had a win here with a four-three at h8.",
        ),
    ] {
        let position = set_up(Rules::GOMOKU, x, o, to_move);
        let grade = review(&position, &cells(cell), &Budget::nodes(NODES), |_, _| {}).remove(0);
        let remark = voice(&position).grade(&grade);
        assert!(remark.text.contains(expected), "{remark}");
        assert_drawn(&position, grade.played.cell, &remark);
        let fault = voice(&position).fault(&grade);
        assert_eq!(fault.markup.suggestion, None, "an exercise keeps its answer: {fault}");
    }
}

#[test]
fn a_hint_in_the_opening_gives_a_reason() {
    for (x, to_move, reason) in [
        ("", Side::X, "h8 starts where there is most room: it lies in 20 possible fives."),
        ("h8", Side::O, "keeps next to h8, where it takes 4 possible fives from Black."),
    ] {
        let position = set_up(Rules::GOMOKU, x, "", to_move);
        let advice = Assessment::of_best_move(&position, &Budget::nodes(NODES)).advice.remove(0);
        let remark = voice(&position).hint(&advice, false);
        assert!(remark.text.contains(reason), "{remark}");
        assert_drawn(&position, advice.cell, &remark);
    }
}

#[test]
fn a_hint_in_a_lost_position_says_so_first() {
    let position = set_up(Rules::GOMOKU, "h8 i8 j8 h9 h10", "a1", Side::O);
    let Assessment { advice, is_lost } =
        Assessment::of_best_move(&position, &Budget::nodes(20_000));
    let remark = voice(&position).hint(&advice[0], is_lost);
    assert!(remark.text.starts_with("White is lost, whatever the move."), "{remark}");
    assert!(!remark.text.contains('%'), "{remark}");
}

/// How many moves were of a kind, and how many of those were told so.
#[derive(Debug, Default)]
struct Coverage {
    told: usize,
    all: usize,
}

impl Coverage {
    fn count(&mut self, is_of_kind: bool, is_told: bool) {
        self.all += usize::from(is_of_kind);
        self.told += usize::from(is_of_kind && is_told);
    }

    fn percent(&self) -> usize {
        100 * self.told / self.all
    }
}

/// `GRIDWISE_FULL_REVIEWS` asks for the reviews that a player gets, which take minutes.
#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn tournament_games_are_told_in_shapes() {
    let folder = std::path::Path::new(&std::env::var_os("GRIDWISE_CORPUS").unwrap()).join("games");
    let is_full = std::env::var_os("GRIDWISE_FULL_REVIEWS").is_some();
    let budget = if is_full { Budget::default() } else { Budget::nodes(2_000) };
    let (mut threats, mut errors) = (Coverage::default(), Coverage::default());
    for row in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let bytes = std::fs::read(folder.join(row.split('\t').next().unwrap())).unwrap();
        let (record, _) = read(&bytes, &Options::default()).unwrap();
        let mut position = Position::from_setup(&record.setup).unwrap();
        let grades = review(&position, &record.main_line(), &budget, |_, _| {});
        let worded = WordedReview {
            foul: None,
            start: position.clone(),
            grades: &grades,
            look: Look::Stones,
            learner: None,
            strength: Strength::STRONGEST,
        };
        for (index, Grade { played, verdict, .. }) in grades.iter().enumerate() {
            let remark = worded.remark(index);
            assert_drawn(&position, played.cell, &remark);
            let made = Effect::of(&position, played.cell).unwrap().makes;
            let threat = made.first().filter(|made| made.kind.is_threat());
            threats.count(
                threat.is_some(),
                threat.is_some_and(|it| remark.markup.shapes.contains(&it.stones)),
            );
            let is_forced = played.value.is_proven() && !remark.markup.line.is_empty();
            errors.count(*verdict >= Verdict::Mistake, is_forced || !remark.terms.is_empty());
            position.play(&played.cell).unwrap();
        }
    }
    println!("fours and open threes: {threats:?}; mistakes and blunders: {errors:?}");
    assert!(threats.percent() >= 95 && errors.percent() >= 90);
}
