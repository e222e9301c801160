//! A review that fits its player.

use gridwise_app::games::line::wording::coach::Voice;
use gridwise_app::games::line::{LineOptions, Role, Who, WordedReview};
use gridwise_app::session::Request;
use gridwise_app::ui::{Key, Look, Widget};
use gridwise_app::{Action, App, Start, Travel};
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Assessment, Grade, review};
use gridwise_core::line::notation::parse_moves;
use gridwise_core::line::{Position, Rule, Rules};
use gridwise_core::{Budget, Game, Random};
use serde_json::{Value, json};

use crate::wording::assert_drawn;
use crate::world::World;

/// Black wastes a four at move 7, allows a deep win at move 9, and ignores an open three at move 11.
const BEGINNERS: &str = "h8 f10 i8 g8 j8 g11 k8 l8 j7 g10 j6 g9 k6 g7";

fn graded(moves: &str) -> Vec<Grade> {
    let moves = parse_moves(moves, Rules::GOMOKU.shape()).unwrap();
    review(&Position::new(Rules::GOMOKU), &moves, &Budget::default(), |_, _| {})
}

fn worded(rules: Rules, grades: &[Grade], strength: u8) -> WordedReview<'_> {
    let (start, strength) = (Position::new(rules), Strength::new(strength).unwrap());
    WordedReview { start, grades, look: Look::Stones, learner: None, strength, foul: None }
}

fn text(widgets: &[Widget]) -> String {
    let of = |widget: &Widget| match widget {
        Widget::Card { title, body } => format!("{} {}", title.text, text(body)),
        Widget::Text(span) => span.text.clone(),
        _ => String::new(),
    };
    widgets.iter().map(of).collect::<Vec<_>>().join("\n")
}

fn said(app: &App) -> String {
    text(&app.view().panel.coach)
}

fn reviewed(world: World, options: LineOptions, moves: &str) -> App {
    let mut app = world.open(LineOptions { opponent: Who::Person.into(), ..options });
    app.act(Action::Paste(moves.into())).unwrap();
    request(&mut app, Request::Review);
    app
}

fn request(app: &mut App, request: impl Into<Action>) {
    app.act(request.into()).unwrap();
    app.settle();
}

/// For each mistake that is kept, the number of the move.
fn kept(world: World) -> Vec<usize> {
    let training: Value = serde_json::from_str(&world.read("store/training.json")).unwrap();
    let stones = |it: &Value| ["x", "o"].map(|side| it[side].as_array().unwrap().len());
    let mistakes = training["progress"]["mistakes"].as_array().unwrap();
    mistakes.iter().map(|it| stones(it).iter().sum::<usize>() + 1).collect()
}

#[test]
fn a_beginner_hears_of_the_ignored_three_and_the_wasted_four() {
    let grades = graded(BEGINNERS);
    let [weak, strong] = [2, 12].map(|strength| worded(Rules::GOMOKU, &grades, strength).to_json());
    let (own, of) =
        (&weak["summary"]["x"], |step: usize, key| weak["moves"][step - 1][key].clone());
    assert_eq!(
        own["practice"],
        json!({"topic": "open_threes", "moves": [11], "lesson": "open-threes"})
    );
    assert_eq!((&own["deeper"], &strong["summary"]["x"]["deeper"]), (&json!([9]), &json!([])));
    assert_eq!([7, 11, 13].map(|step| of(step, "difficulty")), [json!(3), json!(2), Value::Null]);
    assert!(of(9, "difficulty").as_u64() > Some(6));
    assert_eq!([7, 11].map(|step| of(step, "differences")[0]["kind"].clone()), ["wasted", "block"]);
    let reasons = |review: &Value| {
        (0..14).map(|at| format!("{}\n", review["moves"][at]["reason"])).collect::<String>()
    };
    let summary = text(&worded(Rules::GOMOKU, &grades, 2).widgets());
    insta::assert_snapshot!(format!(
        "{summary}{}\n{}",
        reasons(&weak),
        strong["moves"][8]["reason"]
    ));
}

#[test]
fn a_newcomers_review_leads_to_the_simplest_error_and_back_to_its_summary() {
    let world = World::new();
    let mut app = reviewed(world, LineOptions::gomoku(), BEGINNERS);
    let summary = said(&app);
    assert!(
        summary.contains("Black ignored an open three (move 11) and wasted a four (move 7)."),
        "{summary}"
    );
    assert!(!world.has("store/training.json"), "the deep error is no puzzle yet");
    request(&mut app, Request::NextMistake);
    assert!(said(&app).contains("Block at"), "{}", said(&app));
    for _ in 0..4 {
        request(&mut app, Request::NextMistake);
        assert!(!said(&app).contains("more to see"), "{}", said(&app));
    }
    request(&mut app, Travel::Latest);
    assert_eq!(said(&app), summary);
}

#[test]
fn passing_up_a_win_in_four_is_an_error_in_grade_graph_and_summary() {
    let json = worded(
        Rules::GOMOKU,
        &graded("h7 h5 i8 f7 g6 j9 h9 j6 h8 h10 j7 g10 g8 f8 f9 e10 f10 g5 g9"),
        12,
    )
    .to_json();
    let (before, error) = (&json["moves"][13], &json["moves"][14]);
    assert_eq!((&error["instead"]["in"], &error["result"]), (&json!(4), &Value::Null), "{error}");
    assert!(error["verdict"] == "inaccuracy" && error["estimate"].as_f64() > Some(0.95), "{error}");
    assert!(error["advantage"].as_i64() < before["advantage"].as_i64());
    assert!(json["summary"]["x"]["missed_wins"].as_array().unwrap().contains(&json!(15)));
}

#[test]
fn a_game_that_was_lost_without_a_simple_error_gives_something_to_practise() {
    let grades = graded("g8 f7 g6 e8 g7 g9 h6");
    let loser = &worded(Rules::GOMOKU, &grades, 1).to_json()["summary"]["o"];
    assert_eq!((&loser["lapses"], &loser["deeper"]), (&json!([]), &json!([4])));
    assert_eq!(loser["practice"]["lesson"], "playing-white");
}

#[test]
fn mistakes_are_kept_of_both_sides_of_a_file_and_of_ones_own_against_a_friend() {
    let world = World::new();
    reviewed(world, LineOptions { role: Role::Friend, ..LineOptions::default() }, "b2 b3 a1 c3 c1");
    assert_eq!(kept(world), [5]);

    let world = World::new();
    world.write("game.sgf", "(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[];B[jh];W[ca];B[oo])");
    let mut app = world.open(Start::Resume);
    app.act(Action::OpenFile(world.path("game.sgf"))).unwrap();
    request(&mut app, Request::Review);
    assert!(kept(world).contains(&6), "{:?}", kept(world));
    request(&mut app, Travel::To(4));
    assert!(said(&app).contains("White passes."), "{}", said(&app));
}

#[test]
fn the_analysis_says_what_its_badges_mean() {
    let (board, opponent) = ("4x3x3".parse().unwrap(), Who::Person.into());
    let mut app = World::new().open(LineOptions { board, opponent, ..LineOptions::default() });
    app.act(Action::Paste("b2 a1 c2".into())).unwrap();
    app.press(Key::Char('a'));
    app.settle();
    assert!(said(&app).contains("On the board: L1 loses in 1."), "{}", said(&app));
}

#[test]
fn on_small_boards_the_coach_uses_a_childs_words_and_draws_what_it_names() {
    const HARD: [&str; 12] = [
        "%",
        "by threats",
        "by threes",
        "by force",
        "double",
        "-two",
        "split",
        "closed",
        "engine",
        "proven",
        "initiative",
        "VC",
    ];
    let (budget, random) = (Budget::nodes(2_000), &mut Random::new(1));
    for shape in ["4x4x3", "6x6x4", "7x6x4", "9x9x4"] {
        let rules = Rules::new(shape.parse().unwrap(), Rule::Freestyle).unwrap();
        let (mut position, mut all) = (Position::new(rules), Vec::new());
        while let Some(cell) = Strength::WEAKEST.choose(&position, &budget, random) {
            let Assessment { advice, is_lost } = Assessment::of_best_move(&position, &budget);
            all.push(
                Voice { position: &position, look: Look::Marks }.hint(&advice[0], is_lost).text,
            );
            position.play(&cell).unwrap();
        }
        let (moves, mut position) = (position.moves().to_vec(), Position::new(rules));
        let grades = review(&position, &moves, &budget, |_, _| {});
        for (index, cell) in moves.iter().enumerate() {
            for remark in [1, 12].map(|strength| worded(rules, &grades, strength).remark(index)) {
                if rules.shape().k() > 3 {
                    assert_drawn(&position, *cell, &remark);
                }
                let terms = Voice { position: &position, look: Look::Marks }.terms();
                all.extend(
                    remark.terms.iter().map(|&it| terms.definition(it)).chain([remark.text]),
                );
            }
            position.play(cell).unwrap();
        }
        let summary = text(&worded(rules, &grades, 12).widgets());
        all.extend(summary.lines().filter(|line| !line.starts_with("Accuracy")).map(String::from));
        all.retain(|text| HARD.iter().any(|word| text.contains(word)));
        assert_eq!(all, [""; 0]);
    }
}
