//! Seeded properties of the store, through the app as every frontend uses it.

use std::collections::BTreeSet;

use gridwise_app::games::line::{Opponent, Options};
use gridwise_app::store::{Shelf, Store};
use gridwise_app::{Action, App, Start, Travel, games};
use gridwise_core::Cell;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => (0..3u8, 0..3u8).prop_map(|(column, row)| Action::Touch(Cell::new(column, row))),
        1 => Just(Action::Undo),
        1 => Just(Action::Redo),
        1 => (0..9usize).prop_map(|step| Action::Travel(Travel::To(step))),
        1 => (0..5usize, 0..3usize).prop_map(|(step, index)| Action::Travel(Travel::Switch { step, index })),
    ]
}

fn new_game(store: &Store) -> App {
    App::new(
        store.clone(),
        Start::Line(Options { opponent: Opponent::Human, ..Options::default() }),
    )
    .unwrap()
}

fn resumed(store: &Store) -> App {
    App::new(store.clone(), Start::Resume(&Shelf::ALL)).unwrap()
}

fn on_board(app: &App) -> Vec<Cell> {
    let gridwise_app::State::Line(state) = app.state() else { panic!("not k in a row") };
    state.position.moves[..state.position.current].to_vec()
}

/// Every position in the stored tree, as the moves that lead to it.
fn stored_lines(store: &Store) -> BTreeSet<Vec<Cell>> {
    let saved = games::last_line_game(store, |error| panic!("{error}")).unwrap().unwrap();
    let mut lines = vec![Vec::new()];
    for branch in games::line_history(&saved).unwrap().tree().branches {
        lines.push([&lines[branch.parent][..], &[branch.step]].concat());
    }
    lines.into_iter().collect()
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn restarting_after_every_action_changes_nothing(actions in prop::collection::vec(action(), 0..40)) {
        let homes = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
        let [steady, restarted] = homes.each_ref().map(|home| Store::at(home.path()));
        let mut app = new_game(&steady);
        new_game(&restarted);
        for action in actions {
            prop_assert_eq!(app.act(action.clone()), resumed(&restarted).act(action));
            let again = resumed(&restarted);
            prop_assert_eq!((app.view().panel, app.variations()), (again.view().panel, again.variations()));
        }
        prop_assert_eq!(stored_lines(&steady), stored_lines(&restarted));
    }

    #[test]
    fn two_writers_of_one_game_lose_no_move(scripts in [prop::collection::vec(action(), 0..40), prop::collection::vec(action(), 0..40)]) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let id = new_game(&store).game_id().clone();
        let write = |script: Vec<Action>| {
            let mut app = App::new(store.clone(), Start::Reopen(id.clone())).unwrap();
            script.into_iter().map(|action| (app.act(action), on_board(&app)).1).collect::<Vec<_>>()
        };
        let seen = std::thread::scope(|scope| scripts.map(|script| scope.spawn(|| write(script))).map(|writer| writer.join().unwrap()));
        prop_assert_eq!(stored_lines(&store), seen.concat().into_iter().chain([Vec::new()]).collect());
    }
}
