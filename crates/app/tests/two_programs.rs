//! What one program does must hold in another that has the same game open.

use gridwise_app::games::line;
use gridwise_app::games::word;
use gridwise_app::store::{Shelf, Store, Theme};
use gridwise_app::{Action, App, Coaching, Control, Page, Start, Travel};
use tempfile::TempDir;

fn pair(start: Start) -> (TempDir, Store, [App; 2]) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path());
    let first = App::new(store.clone(), start).unwrap();
    let second = App::new(store.clone(), Start::Resume(&Shelf::ALL)).unwrap();
    (home, store, [first, second])
}

fn two_people() -> Start {
    Start::Line(line::Options { opponent: line::Opponent::Human, ..line::Options::default() })
}

fn daily(hard: bool) -> Start {
    let lists = word::ListArgs { hard, ..word::ListArgs::default() };
    word::Args { date: Some("2024-02-29".into()), lists, ..word::Args::default() }.start().unwrap()
}

fn play(app: &mut App, moves: &str) {
    moves.split(' ').for_each(|step| app.act(Action::Submit(step.into())).unwrap());
}

#[test]
fn a_hint_in_one_makes_the_win_in_the_other_assisted() {
    let (_home, store, [mut first, mut second]) = pair(two_people());
    play(&mut second, "a1 b1 a2 b2");
    first.act(Action::Coach(Coaching::Hint)).unwrap();
    play(&mut second, "a3");
    assert!(store.archive().entries[0].outcome.as_ref().unwrap().assisted);
}

#[test]
fn a_daily_word_gets_no_second_try_in_the_other() {
    let (_home, _, [mut first, mut second]) = pair(daily(false));
    play(&mut first, "crane");
    assert!(
        second.act(Action::Submit("maybe".into())).unwrap_err().to_string().contains("no undo")
    );
}

#[test]
fn a_daily_word_begun_with_other_options_is_not_replaced() {
    let (_home, store, [mut first, mut second]) = pair(daily(false));
    first.start(daily(true)).unwrap();
    play(&mut first, "crane");
    play(&mut second, "maybe");
    let entries = store.archive().entries;
    assert_eq!(
        entries.iter().find(|entry| entry.id == *first.game_id()).map(|entry| &entry.options),
        Some(first.options())
    );
    assert!(gridwise_app::statistics::Statistics::of(&store.archive()).wordie.is_empty());
}

#[test]
fn a_deleted_game_comes_back_only_with_a_move() {
    let (_home, store, [mut first, _]) = pair(two_people());
    play(&mut first, "a1");
    store.delete_game(first.game_id()).unwrap();
    first.act(Action::Travel(Travel::Back)).unwrap();
    assert_eq!(store.archive().entries.len(), 0);
    play(&mut first, "b2");
    assert_eq!(store.archive().entries[0].size, 2);
}

#[test]
fn a_setting_changes_alone_and_a_file_with_a_typo_not_at_all() {
    let (home, store, [mut first, _]) = pair(two_people());
    let path = home.path().join("settings.toml");
    let mut choose_theme = |option| {
        first.act(Action::Open(Page::Settings)).unwrap();
        first.act(Action::Dialog(Control::Choose { field: 0, option }))
    };
    std::fs::write(&path, "# mine\ntheme = \"dark\" # for now\nanimations = false\n").unwrap();
    choose_theme(1).unwrap();
    assert_eq!(
        std::fs::read_to_string(&path).unwrap(),
        "# mine\ntheme = \"light\" # for now\nanimations = false\nformat = 1\n"
    );
    assert_eq!(store.settings().unwrap().theme, Theme::Light);
    std::fs::write(&path, "thme = 1").unwrap();
    assert!(choose_theme(2).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "thme = 1");
}
