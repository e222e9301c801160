//! The computer's move is for the position that it was asked about, and no other.

use gridwise_app::games::line::{Opponent, Options, Thinking};
use gridwise_app::store::Store;
use gridwise_app::{Action, App, Coaching, Start, State, Travel};
use gridwise_core::line::ai::Level;

#[test]
fn trying_again_drops_the_move_that_was_being_thought_about() {
    let home = tempfile::tempdir().unwrap();
    let options = Options {
        opponent: Opponent::Computer(Level::Expert),
        thinking: Thinking { seed: Some(1), ..Thinking::default() },
        ..Options::default()
    };
    let mut app = App::new(Store::at(home.path()), Start::Line(options)).unwrap();
    // Going back at once leaves each of X's moves unanswered, so that both sides can be played by hand.
    for (cell, step) in ["a3", "c1", "c3"].into_iter().zip(1..) {
        app.act(Action::Submit(cell.into())).unwrap();
        app.act(Action::Travel(Travel::Back)).unwrap();
        app.act(Action::Travel(Travel::To(step))).unwrap();
    }
    app.act(Action::Undo).unwrap();
    app.act(Action::Coach(Coaching::Review)).unwrap();
    app.settle();
    app.act(Action::Redo).unwrap();
    app.act(Action::Coach(Coaching::TryAgain)).unwrap();
    app.settle();
    let State::Line(state) = app.state() else { panic!("not k in a row") };
    assert_eq!((state.position.current, state.position.moves.len()), (1, 3));
}
