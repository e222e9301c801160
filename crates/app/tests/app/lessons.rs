//! Every lesson against the solver or the engine, and against the judge that a player meets.

use gridwise_app::games::line::training::{Course, Lesson, Step, lessons, progress};
use gridwise_app::ui::{Board, Figure, Key, Tone, Widget};
use gridwise_app::{Action, App};
use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::ai::{Engine, Estimate, Query, solver};
use gridwise_core::line::coach::Practice;
use gridwise_core::line::coach::{Calibration, Topic};
use gridwise_core::line::puzzle::{Aim, Puzzle, keeps_goal};
use gridwise_core::line::{Position, Shape};
use gridwise_core::{Budget, Cell, Game};

use crate::world::World;

const NODES: u64 = 5_000_000;
const ENGINE_NODES: u64 = 20_000;
/// In points of the chance to win: the least between an answer and a wrong move, and the most between two answers.
const MARGIN: f32 = 20.0;
const CLOSE: f32 = 12.0;
/// So short a search values a move and its mirror image several points apart.
const NOISE: f32 = 2.0;

/// What the solver says of a first move.
fn reaches_goal(puzzle: &Puzzle, cell: Cell) -> Option<bool> {
    let (player, moves) = (puzzle.start.turn(), puzzle.goal.within?);
    let (mut after, budget) = (puzzle.start.clone(), Budget::nodes(NODES));
    after.play(&cell).ok()?;
    match puzzle.goal.aim {
        Aim::Win => solver::wins_within(&after, player, moves - 1, &budget),
        Aim::Hold => solver::wins_within(&after, !player, moves, &budget).map(|loses| !loses),
    }
}

/// Every first move that the judge's search accepts.
fn right_moves(puzzle: &Puzzle) -> Vec<Cell> {
    let (start, goal) = (&puzzle.start, (puzzle.goal.aim, puzzle.goal.within.unwrap()));
    let attacker = if goal.0 == Aim::Win { start.turn() } else { !start.turn() };
    let mut search = MateSearch::new(attacker, 10 * NODES);
    let mut moves = start.legal_moves();
    moves.retain(|&cell| keeps_goal(&mut search, start, goal, cell).unwrap());
    moves
}

/// Each with its lesson, and a name for it.
pub fn steps() -> impl Iterator<Item = (&'static Lesson, &'static Step, String)> {
    lessons().iter().flat_map(|lesson| {
        let named = move |(step, number)| (lesson, step, format!("{} {number}", lesson.name));
        lesson.steps.iter().zip(1..).map(named)
    })
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut after = position.clone();
    after.play(&cell).unwrap();
    after
}

/// The engine's chance for the best of these moves, in percent, as the coach would show it.
fn estimate(position: &Position, moves: &[Cell], nodes: u64) -> f32 {
    let query = Query { only: Some(moves.to_vec()), ..Query::default() };
    let analysis = Engine::default().analyse(position, &query, &Budget::nodes(nodes));
    let mut estimate = analysis.estimate().unwrap();
    if let Estimate::Open { log_odds } = &mut estimate {
        *log_odds = Calibration::of(position.rules().rule()).apply(*log_odds, position.turn());
    }
    100.0 * estimate.winning_chance()
}

fn open(world: World, name: &str, step: usize) -> App {
    let lesson = lessons().iter().find(|lesson| lesson.name == name).unwrap();
    world.open(Course::Lesson(lesson, step - 1))
}

/// Moves, and words such as `next`.
fn enter(app: &mut App, words: &str) {
    for word in words.split(' ') {
        app.act(app.keymap().action_named(word).unwrap_or_else(|| Action::submit(word))).unwrap();
        app.settle();
    }
}

/// The card's title and its paragraphs.
fn card(app: &App) -> String {
    let Widget::Card { title, body } = app.view().panel.coach.remove(0) else { panic!("no card") };
    let texts = body.into_iter().filter_map(|widget| match widget {
        Widget::Text(span) => Some(span.text),
        _ => None,
    });
    format!("{}: {}", title.text, texts.collect::<Vec<_>>().join(" "))
}

fn is_done(world: World, name: &str) -> bool {
    progress(&world.store()).unwrap().lessons.contains(name)
}

#[test]
fn a_steps_answers_are_proven_by_the_solver_and_there_are_no_others() {
    let mut faults = Vec::new();
    for (lesson, step, name) in steps().filter(|(_, step, _)| !step.is_estimated()) {
        let puzzle = lesson.puzzle(step).unwrap();
        let mut answers = lesson.cells(&step.answers).unwrap();
        let mut right = right_moves(&puzzle);
        answers.sort();
        right.sort();
        let is_proven = answers.iter().all(|&cell| reaches_goal(&puzzle, cell) == Some(true));
        if right != answers || !is_proven || !step.wrong.is_empty() {
            let right: Vec<_> = right.iter().map(Cell::to_string).collect();
            faults.push(format!("{name}: {right:?} are right"));
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn faults_of_estimate(lesson: &Lesson, step: &Step, name: &str, nodes: u64) -> Vec<String> {
    let estimate = |position: &Position, moves: &[Cell]| estimate(position, moves, nodes);
    let mut faults = Vec::new();
    let start = lesson.puzzle(step).unwrap().start;
    let answers = lesson.cells(&step.answers).unwrap();
    let values: Vec<_> = answers.iter().map(|&cell| estimate(&start, &[cell])).collect();
    let [worst, best] = [f32::min, f32::max].map(|it| values.iter().copied().reduce(it).unwrap());
    let mut others = start.legal_moves();
    others.retain(|cell| !answers.contains(cell));
    let other = estimate(&start, &others);
    if other >= best + NOISE
        || best - worst > CLOSE + NOISE
        || step.wrong.is_empty()
        || step.hint.is_none()
    {
        faults.push(format!("{name}: the answers have {values:?}, and another move {other}"));
    }
    for wrong in &step.wrong {
        let moves = lesson.cells(&wrong.moves).unwrap();
        let value = estimate(&start, &moves);
        let mut after_replies = moves
            .iter()
            .filter_map(|&cell| Some(100.0 - estimate(&after(&start, cell), &[wrong.reply?])));
        if worst - value < MARGIN || after_replies.any(|value| worst - value < MARGIN) {
            faults.push(format!("{name}: {} has {value}, against {worst}", wrong.moves));
        }
    }
    faults
}

#[test]
fn the_engine_puts_a_wide_margin_between_an_estimated_steps_answers_and_its_wrong_moves() {
    let mut faults = Vec::new();
    for (lesson, step, name) in steps().filter(|(_, step, _)| step.is_estimated()) {
        // A short search can misjudge one move, so a longer one has the last word on a fault.
        if !faults_of_estimate(lesson, step, &name, ENGINE_NODES).is_empty() {
            faults.extend(faults_of_estimate(lesson, step, &name, 10 * ENGINE_NODES));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn answers_are_accepted_and_every_listed_wrong_move_gets_its_own_sentence() {
    for (lesson, step, name) in steps() {
        let number = name.rsplit(' ').next().unwrap().parse().unwrap();
        let answer_to = |cell: Cell| {
            let mut app = open(World::new(), lesson.name, number);
            enter(&mut app, &cell.to_string());
            (app.report().state["verdict"].clone(), card(&app))
        };
        for cell in lesson.cells(&step.answers).unwrap().into_iter().take(4) {
            let (verdict, card) = answer_to(cell);
            assert!(verdict == "right" || verdict == "solved", "{name} {cell}: {card}");
            assert_eq!(card.starts_with("Estimate"), step.is_estimated(), "{name}");
        }
        for wrong in &step.wrong {
            let (verdict, card) = answer_to(lesson.cells(&wrong.moves).unwrap()[0]);
            assert!(verdict == "wrong" && card.ends_with(&wrong.why), "{name}: {card}");
        }
    }
}

#[test]
fn a_move_between_right_and_wrong_is_answered_kindly_and_one_that_loses_is_refuted() {
    let world = World::new();
    let mut app = open(world, "staying-close", 1);
    enter(&mut app, "j7");
    assert!(card(&app).starts_with("Estimate: not the best: j7 may be playable"));
    enter(&mut app, "d4");
    assert!(card(&app).contains("d4 is far from every stone"));
    enter(&mut app, "i9 next f8 next f9");
    assert!(card(&app).starts_with("Not that one") && card(&app).contains("open three"));
    enter(&mut app, "g7");
    assert!(is_done(world, "staying-close"));
    assert_eq!(app.report().state["player_rating"], 800);
}

#[test]
fn a_lesson_that_was_watched_or_skipped_is_not_done_and_says_how_to_finish() {
    let world = World::new();
    let mut app = open(world, "three-in-a-row", 1);
    enter(&mut app, "solution");
    assert!(card(&app).contains("Now try it yourself"));
    enter(&mut app, "next skip 9");
    assert!(card(&app).contains("go back to step 1") && !is_done(world, "three-in-a-row"));

    app.click(app.view().panel.offer[0].action.clone());
    enter(&mut app, "3 next 5 next solution");
    assert!(!is_done(world, "three-in-a-row"));
    app.press(Key::Enter);
    enter(&mut app, "9");
    assert!(is_done(world, "three-in-a-row"));
}

#[test]
fn a_refutation_is_numbered_as_the_list_is_and_the_wrong_stone_is_marked() {
    let mut app = World::new().open(Course::One(2730));
    enter(&mut app, "d9");
    let view = app.view();
    let Board::Pieces(board) = &view.board else { panic!("no pieces") };
    let list: Vec<_> = view.panel.moves.unwrap().rows.into_iter().flatten().skip(1).collect();
    assert_eq!(list.len(), 4);
    for step in list {
        let cell: Cell = step.text.parse().unwrap();
        let ghost = board.at(cell).shapes.iter().find_map(|shape| match shape.figure {
            Figure::Step { number, .. } => Some(number),
            _ => None,
        });
        assert_eq!(ghost.or(board.spots[cell].number), step.number, "{cell}");
    }
    let mark = board.shapes().iter().find(|shape| shape.brush == Some(Tone::Bad)).unwrap();
    assert_eq!(mark.cell.to_string(), "d9");
}

#[test]
fn the_lessons_of_the_small_boards_use_plain_words_whatever_is_played() {
    const HARD: &str = "threat opponent force defend within cell column diagonal slow open split \
                        closed double complete reply";
    let is_small = |lesson: &Lesson| lesson.rules().unwrap().shape() != Shape::GOMOKU;
    for (lesson, step, name) in steps().filter(|(lesson, ..)| is_small(lesson)) {
        let number = name.rsplit(' ').next().unwrap().parse().unwrap();
        let moves = lesson.puzzle(step).unwrap().start.legal_moves();
        let tries = moves.iter().step_by(moves.len().div_ceil(9)).map(Cell::to_string);
        for words in tries.chain(["hint", "hint hint", "solution"].map(String::from)) {
            let mut app = open(World::new(), lesson.name, number);
            let task = card(&app);
            enter(&mut app, &words);
            let said = format!("{task} {}. {}", app.view().panel.status.text, card(&app));
            let hard = HARD.split(' ').find(|word| said.to_lowercase().contains(word));
            assert_eq!(hard, None, "{name}: {said}");
        }
    }
}

#[test]
fn every_lesson_has_puzzles_to_end_in() {
    for lesson in lessons() {
        assert!(lesson.filter().unwrap().puzzles().count() >= 5, "{}", lesson.name);
    }
}

#[test]
fn whatever_a_review_says_to_practise_has_a_lesson() {
    use Topic::*;
    let lesson = |topic, is_attack, board| {
        Some(Lesson::on(&Practice { topic, is_attack, moves: Vec::new() }, board)?.name)
    };
    let basics = [TakingWins, Blocking, Forks, OpenThrees, Building, Combinations];
    let tactics = [WinsByFours, WinsByThreats, Defence, ForbiddenPoints, SavingFours, Initiative];
    let quiet =
        [WhereToStart, StayingClose, ChoosingABlock, CrossingLines, QuietMoves, PlayingWhite];
    for topic in [basics, tactics, quiet].concat() {
        for board in [Shape::TIC_TAC_TOE, "6x6x4".parse().unwrap(), Shape::GOMOKU] {
            assert!(
                lesson(topic, true, board).and(lesson(topic, false, board)).is_some(),
                "{topic:?}"
            );
        }
    }
    assert_eq!(lesson(OpenThrees, true, Shape::GOMOKU), Some("open-fours"));
    assert_eq!(lesson(Forks, false, Shape::TIC_TAC_TOE), Some("stopping-forks"));
    assert_eq!(lesson(Blocking, false, "9x9x5".parse().unwrap()), Some("small-five"));
}
