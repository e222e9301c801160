//! The path: its first page, and players who follow it.

use std::time::Duration;

use clap::Parser;
use gridwise_app::api::Shared;
use gridwise_app::games::line::history_of;
use gridwise_app::games::line::training::{Course, Proposal, Work, lessons, next_step, units};
use gridwise_app::ui::{Button, Consent, Key, Widget};
use gridwise_app::{Action, App, Page, Request, ScreenArgs, Start};
use gridwise_core::line::Rules;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::puzzle::{Aim, Shipped, Theme, by_id, shipped};
use gridwise_core::{Budget, Cell, Random};
use serde_json::{Value, json};

use crate::world::World;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Enough for every strength up to 9 to play as it always does.
const NODES: u64 = 1_500;

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    game: ScreenArgs,
}

fn start(command: &str) -> Start {
    let words = command.split(' ').filter(|&word| word != "play");
    CommandLine::parse_from(["gridwise"].into_iter().chain(words)).game.start().unwrap()
}

fn play(app: &mut App, cell: impl ToString) {
    app.act(Action::submit(cell.to_string())).unwrap();
    app.settle();
}

fn say(app: &mut App, word: &str) {
    app.act(app.keymap().action_named(word).unwrap()).unwrap();
    app.settle();
}

/// Every button and row of the dialog, or else of the screen.
fn controls(app: &App) -> Vec<(String, Action)> {
    let view = app.view();
    let page = [vec![Widget::Buttons(view.tabs)], view.panel.column(None)].concat();
    let of = |widget| match widget {
        Widget::Buttons(all) => {
            all.into_iter().map(|it: Button| (it.label.into(), it.action)).collect()
        }
        Widget::List(list) => {
            let row = |row: usize| Some((list.rows[row].cells[0].text.clone(), list.action(row)?));
            (0..list.rows.len()).filter_map(row).collect()
        }
        _ => Vec::new(),
    };
    view.dialog.map_or(page, |dialog| dialog.body).into_iter().flat_map(of).collect()
}

fn offers(app: &App, label: &str) -> bool {
    controls(app).iter().any(|it| it.0 == label)
}

#[track_caller]
fn click(app: &mut App, label: &str) {
    let all = controls(app);
    let found =
        all.iter().find(|it| it.0 == label).unwrap_or_else(|| panic!("no {label} in {all:?}"));
    app.act(found.1.clone()).unwrap();
    app.settle();
}

fn first_page(world: World) -> App {
    world.open(Start::Typed(vec!["path".into()]))
}

fn next(world: World) -> Proposal {
    next_step(&world.store()).unwrap()
}

fn set_progress(world: World, progress: Value) {
    world.write("store/training.json", json!({"format": 3, "progress": progress}).to_string());
}

/// Leaves the game as the next step.
fn skip_to_game(world: World, name: &str) {
    let unit = units().iter().find(|unit| unit.lesson.name == name).unwrap();
    let tried = unit.puzzles().iter().map(|it| (it.id.to_string(), json!("clean")));
    set_progress(
        world,
        json!({"start": name, "lessons": [name], "puzzles": Value::from_iter(tried)}),
    );
}

fn puzzle_on(app: &App) -> &'static Shipped {
    by_id(app.report().state["puzzle"].as_u64().unwrap() as u32).unwrap()
}

fn progress_page(app: &mut App) -> String {
    app.archive();
    app.act(Page::Progress.into()).unwrap();
    format!("{:?}", app.view().dialog.unwrap().body)
}

/// Makes every move as the computer of its strength would.
struct Pupil {
    world: World,
    strength: Strength,
    random: Random,
    /// For each game: 1, a half or 0.
    points: Vec<f32>,
}

impl Pupil {
    fn new(strength: u8, seed: u64) -> Self {
        let (strength, random) = (Strength::new(strength).unwrap(), Random::new(seed));
        Self { world: World::new(), strength, random, points: Vec::new() }
    }

    fn choose(&mut self, app: &App) -> Cell {
        let history = history_of(&app.session().to_saved().unwrap()).unwrap();
        self.strength.choose(history.game(), &Budget::nodes(NODES), &mut self.random).unwrap()
    }

    /// From the step's command until it leads back to the first page.
    fn take(&mut self, step: &Proposal) {
        let mut command = step.command().join(" ");
        if step.kind() == "game" {
            command += &format!(" --seed {} --nodes {NODES}", self.random.next_u64());
        }
        let mut app = self.world.open(start(&command));
        app.settle();
        if step.kind() == "game" {
            self.play_game(&mut app);
            return click(&mut app, "Go on");
        }
        // A lesson goes on into its puzzles, but those are the next step.
        let is_in_step =
            |id: &Value| if step.work == Work::Lesson { id.is_string() } else { !id.is_null() };
        while is_in_step(&app.report().state["puzzle"]) {
            self.solve(&mut app);
            say(&mut app, "next");
        }
    }

    fn play_game(&mut self, app: &mut App) {
        let side = app.view().panel.players.unwrap()[0].side;
        while app.session().result().is_none() {
            let cell = self.choose(app);
            play(app, cell);
        }
        let winner = app.session().result().unwrap().winner();
        self.points.push(winner.map_or(0.5, |winner| f32::from(winner == side)));
    }

    /// With a second try after a miss. After another it watches the solution, and plays that.
    fn solve(&mut self, app: &mut App) {
        let mut misses = 0;
        while misses < 2 {
            let cell = self.choose(app);
            play(app, cell);
            match app.report().state["verdict"].as_str() {
                Some("solved") => return,
                Some("wrong") => misses += 1,
                _ => continue,
            }
            say(app, "retry");
        }
        say(app, "solution");
        let solution = app.report().state["moves"].clone();
        say(app, "retry");
        solution
            .as_array()
            .unwrap()
            .iter()
            .step_by(2)
            .for_each(|it| play(app, it.as_str().unwrap()));
        assert_eq!(app.report().state["verdict"], "solved", "{}", app.report().state);
    }

    /// Five a day.
    fn follow(&mut self, steps: usize) -> Vec<Proposal> {
        let step = |_| {
            let step = next(self.world);
            self.take(&step);
            self.world.pass(DAY / 5);
            step
        };
        (0..steps).map(step).collect()
    }

    fn percent(&self) -> f32 {
        100.0 * self.points.iter().sum::<f32>() / self.points.len() as f32
    }
}

fn follows_the_path(strength: u8) {
    let seed = std::env::var("GRIDWISE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut pupil = Pupil::new(strength, seed);
    let steps = pupil.follow(100);
    let runs = steps.chunk_by(|a, b| (a.kind(), a.unit.number) == (b.kind(), b.unit.number));
    for run in runs {
        assert!(run.len() <= if run[0].kind() == "game" { 3 } else { 1 }, "{:?}", run[0].command());
    }
    let (percent, games) = (pupil.percent(), pupil.points.len());
    let unit = steps.iter().map(|step| step.unit.number).max().unwrap();
    println!("strength {strength}: {percent:.0}% in {games} games, and as far as unit {unit}");
    assert!(unit >= 15 && (35.0..=70.0).contains(&percent), "{:?}", pupil.points);
}

#[test]
fn strength_1_follows_the_path_and_gets_even_games() {
    follows_the_path(1);
}

#[test]
fn strength_4_follows_the_path_and_gets_even_games() {
    follows_the_path(4);
}

#[test]
fn strength_7_follows_the_path_and_gets_even_games() {
    follows_the_path(7);
}

#[test]
fn every_lesson_is_a_unit_with_three_puzzles_of_its_own_on_its_board() {
    assert_eq!(units().len(), lessons().len());
    let mut taken = std::collections::BTreeSet::new();
    for unit in lessons().iter().map(|lesson| lesson.unit()) {
        let is_own = |it: &&&Shipped| it.setup.rules == unit.rules && taken.insert(it.id);
        assert_eq!(unit.puzzles().iter().filter(is_own).count(), 3, "{}", unit.lesson.name);
    }
    assert!(units().is_sorted_by_key(|unit| unit.rules.shape().width()));
}

#[test]
fn one_button_leads_from_the_first_launch_through_a_unit() {
    let mut pupil = Pupil::new(12, 1);
    let mut app = pupil.world.open(Start::Resume);
    app.archive();
    click(&mut app, "Learn to play well");
    assert!(app.view().panel.detail.starts_with("Unit 1 of "));
    assert!(!pupil.world.has("store/training.json"));
    let mut labels = Vec::new();
    while !app.view().panel.detail.starts_with("Unit 2 of ") {
        let first = app.view().panel.offer.remove(0);
        assert!(first.is_primary);
        click(&mut app, first.label);
        labels.push(first.label);
        if first.label == "Play the game" {
            pupil.play_game(&mut app);
        } else if first.label != "Go on" {
            pupil.solve(&mut app);
        }
    }
    labels.dedup();
    let puzzles = ["Take the lesson", "Next step", "To the puzzles", "Next puzzle", "Go on"];
    assert_eq!(labels[..7], [&puzzles[..], &["Play the game", "Go on"]].concat());
    pupil.world.pass(DAY);
    pupil.follow(1);
    assert!(format!("{:?}", first_page(pupil.world).view().panel.summary).contains("2 days"));
    assert!(progress_page(&mut app).contains("2 days"));
    pupil.world.pass(2 * DAY);
    assert_eq!(first_page(pupil.world).view().panel.summary, []);
}

#[test]
fn a_board_that_is_new_to_the_player_states_its_goal_and_offers_its_lesson() {
    let world = World::new();
    let mut app = world.open(start("--game gomoku"));
    app.archive();
    assert!(format!("{:?}", app.view().panel.aside).contains("5 in a row"));
    click(&mut app, "Take the lesson");
    assert_eq!(app.report().state["puzzle"], "five-in-a-row-1");
    click(&mut app, "Gomoku");
    play(&mut app, "h8");
    assert!(!offers(&app, "Take the lesson"));
    app.act(Request::Resign.into()).unwrap();
    app.act(Action::PlayAgain).unwrap();
    assert!(!offers(&app, "Take the lesson"));
    click(&mut app, "Tic-tac-toe");
    assert!(!offers(&app, "Learn to play well"));
}

#[test]
fn placement_moves_the_path_and_the_puzzles_and_locks_nothing() {
    let world = World::new();
    let mut app = first_page(world);
    let keeps_to = |app: &mut App, rules| {
        click(app, "Puzzles");
        for _ in 0..10 {
            assert_eq!(puzzle_on(app).setup.rules, rules);
            say(app, "skip");
        }
        click(app, "Path");
    };
    keeps_to(&mut app, Rules::TIC_TAC_TOE);
    click(&mut app, "I know more");
    click(&mut app, "I have played five in a row");
    assert_eq!(next(world).command(), ["lesson", "five-in-a-row"]);
    keeps_to(&mut app, Rules::GOMOKU);
    ["Units", "3. Forks", "Game"].into_iter().for_each(|label| click(&mut app, label));
    assert_eq!(app.view().panel.players.unwrap()[1].name, "Medium");
    ["Train", "Units", "3. Forks", "Go on from here"]
        .into_iter()
        .for_each(|it| click(&mut app, it));
    assert_eq!(app.view().panel.status.text, "Forks");
}

#[test]
fn a_game_is_resumed_gets_easier_and_is_left_behind_after_three_losses() {
    let world = World::new();
    skip_to_game(world, "five-in-a-row");
    let mut app = first_page(world);
    for strength in ["3", "2", "easy"] {
        assert_eq!(next(world).command()[3..5], ["--opponent", strength]);
        click(&mut app, "Play the game");
        play(&mut app, "h8");
        click(&mut app, "Train");
        click(&mut app, "Finish the game");
        assert_eq!(app.report().state["moves"][0], "h8");
        app.act(Request::Resign.into()).unwrap();
        app.press(Key::Char('x'));
        world.pass(DAY);
    }
    assert_eq!(next(world).command(), ["lesson", "fours"]);
}

#[test]
fn a_game_is_played_under_the_name_and_at_the_strength_that_the_player_last_had() {
    let world = World::new();
    skip_to_game(world, "five-in-a-row");
    let mut app = world.open(start("--game 9x9x5 --opponent 3 --name Mia"));
    play(&mut app, "e5");
    app.act(Request::Resign.into()).unwrap();
    ["Train", "Play the game"].into_iter().for_each(|label| click(&mut app, label));
    assert_eq!(app.view().panel.players.unwrap().map(|it| it.name), ["Mia", "Strength 2"]);
}

#[test]
fn a_game_of_the_path_that_is_played_again_counts_for_its_unit() {
    let world = World::new();
    skip_to_game(world, "forks");
    let mut app = first_page(world);
    for label in ["Play the game", "Play again", "Play again"] {
        click(&mut app, label);
        play(&mut app, "b2");
        app.act(Request::Resign.into()).unwrap();
    }
    assert_eq!(next(world).command(), ["lesson", "stopping-forks"]);
}

#[test]
fn after_a_unit_is_won_play_again_is_an_ordinary_game() {
    let world = World::new();
    let mut app = world.open(start("--opponent human --unit forks"));
    ["a1", "b1", "a2", "b2", "a3"].into_iter().for_each(|cell| play(&mut app, cell));
    click(&mut app, "Play again");
    assert_eq!(app.view().panel.status.text, "Player 2's turn");
    assert!(!format!("{:?}", app.view().panel.aside).contains("unit"));
}

#[test]
fn a_player_who_knows_more_starts_higher_on_the_ladder() {
    let world = World::new();
    set_progress(world, json!({"lessons": ["five-in-a-row"]}));
    assert!(offers(&first_page(world), "I know more"));
    skip_to_game(world, "wins-by-fours");
    assert_eq!(next(world).command()[3..5], ["--opponent", "hard"]);
    let mut app = first_page(world);
    click(&mut app, "Play the game");
    play(&mut app, "h8");
    app.act(Request::Resign.into()).unwrap();
    assert_eq!(next(world).command()[3..5], ["--opponent", "6"]);
    assert!(progress_page(&mut app).contains("from 7.0"));
}

#[test]
fn the_steps_that_were_played_outlast_the_program_and_skipped_ones_stay_owed() {
    let (world, lesson) = (World::new(), units()[0].lesson);
    let play_step = |index: usize| {
        let mut app = world.open(Course::Lesson(lesson, index));
        let solution = lesson.puzzle(&lesson.steps[index]).unwrap().solution;
        solution.iter().step_by(2).for_each(|cell| play(&mut app, cell));
        next(world).kind()
    };
    assert_eq!(lesson.steps.len(), 3);
    assert_eq!([2, 0, 1, 2].map(play_step), ["lesson", "lesson", "lesson", "puzzles"]);
}

#[test]
fn beyond_the_last_unit_drills_and_games_take_turns() {
    let mut pupil = Pupil::new(4, 1);
    skip_to_game(pupil.world, units().last().unwrap().lesson.name);
    let mut kinds = Vec::from_iter(pupil.follow(14).iter().map(Proposal::kind));
    kinds.retain(|&kind| kind != "mistakes");
    let first_drill = kinds.iter().position(|&kind| kind == "drill").unwrap();
    assert_eq!(kinds[first_drill..][..6], ["drill", "game"].repeat(3));
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_even_after_an_export() {
    let old = World::new();
    let puzzle = shipped().iter().find(|it| (it.aim, it.within) == (Aim::Win, 1)).unwrap();
    set_progress(old, json!({"start": "forks"}));
    say(&mut old.open(Course::One(puzzle.id)), "solution");
    let mut app = first_page(old);
    app.act(Action::Export { path: old.path("all.json"), consent: Consent::Everything }).unwrap();
    let (backup, world) = (old.read("all.json"), World::new());
    world.write("all.json", backup);
    first_page(world).act(Action::Import(world.path("all.json"))).unwrap();
    assert!(format!("{:?}", first_page(world).view().panel.summary).contains("1 day"));

    let mut days = Vec::new();
    for day in 0..100 {
        if next(world).kind() == "mistakes" {
            let mut app = first_page(world);
            click(&mut app, "Retry mistakes");
            play(&mut app, puzzle.solution[0]);
            click(&mut app, "Go on");
            assert_eq!(app.view().panel.status.text, "Forks");
            days.push(day);
        }
        world.pass(DAY);
    }
    assert_eq!(days, [1, 4, 11, 32]);
}

#[test]
fn a_bookmark_leads_back_to_the_same_exercise() {
    let world = World::new();
    let mut app = world.open(start("--opponent human"));
    ["b2", "a2", "c2", "a1", "c1"].into_iter().for_each(|cell| play(&mut app, cell));
    say(&mut app, "review");
    for command in ["puzzle --mistakes", "lesson forks", "lesson forks --puzzles", "puzzle --drill"]
    {
        let mut app = world.open(start(command));
        say(&mut app, "skip");
        let link = Shared::read(&app.bookmark().expect(command).to_string());
        assert_eq!(world.open(Start::Link(link)).report().state, app.report().state, "{command}");
    }
}

#[test]
fn progress_names_a_weak_theme_and_leads_to_its_puzzles() {
    let world = World::new();
    let of = |theme| {
        shipped().iter().filter(move |it| (it.theme, it.setup.rules) == (theme, Rules::GOMOKU))
    };
    let forks = of(Theme::Fork).zip(["failed", "helped", "clean", "failed"]);
    let tried = forks.chain(of(Theme::Win).zip(["clean", "clean", "failed"]));
    let puzzles = Value::from_iter(tried.map(|(it, score)| (it.id.to_string(), score)));
    set_progress(world, json!({"puzzles": puzzles, "ratings": [927, 969]}));
    let mut app = world.open(Start::Resume);
    assert_eq!(
        app.statistics().json["weak_themes"],
        json!([{"theme": "fork", "solved": 1, "tried": 4}])
    );
    assert!(progress_page(&mut app).contains("up 169"));
    click(&mut app, "Practise: Fork");
    assert_eq!((puzzle_on(&app).theme, puzzle_on(&app).setup.rules), (Theme::Fork, Rules::GOMOKU));
}

#[test]
fn after_a_loss_to_a_far_stronger_opponent_progress_proposes_an_even_game() {
    let mut app = World::new().open(start("--game gomoku --opponent hard --seed 1"));
    play(&mut app, "h8");
    app.act(Request::Resign.into()).unwrap();
    progress_page(&mut app);
    assert!(offers(&app, "Play Adaptive") && !offers(&app, "Play Hard"));
}

#[test]
fn accuracy_is_kept_by_board_and_one_value_makes_no_chart() {
    let mut pupil = Pupil::new(1, 1);
    for game in ["3x3x3", "3x3x3", "4x4x3"] {
        let mut app = pupil.world.open(start(&format!("--game {game} --seed 1")));
        pupil.play_game(&mut app);
        say(&mut app, "review");
        pupil.world.pass(DAY);
    }
    let statistics = pupil.world.open(Start::Resume).statistics();
    let sentences = format!("{:?}", statistics.sentences);
    assert!(sentences.contains("Accuracy in Tic-tac-toe") && sentences.contains("in 2 reviews"));
    let [.., Widget::Text(accuracy), Widget::Trends(charts)] = &statistics.overview()[..] else {
        panic!()
    };
    assert!(
        accuracy.text.starts_with("Accuracy in 4x4x3") && accuracy.text.ends_with("one review")
    );
    assert_eq!(Vec::from_iter(charts.iter().map(|chart| chart.heights.len())), [2]);
}
