//! The glossary's pictures, held against what the coach itself sees in them.

use gridwise_app::games::line::wording::coach::{Term, Terms};
use gridwise_app::games::line::{Command, LineOptions};
use gridwise_app::ui::{Picture, Widget};
use gridwise_core::Cell;
use gridwise_core::line::coach::shapes::{Effect, patterns};
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};

use crate::world::World;

/// With the picture in the middle of a large board.
fn term_in(picture: &Picture, board: Shape) -> Term {
    let placed = |cell: Cell| Cell::new(cell.column + 5, cell.row + 5);
    let others = picture.stones.iter().filter(|&(cell, _)| Some(cell) != picture.key_stone);
    let stones = others.filter_map(|(cell, &stone)| Some((placed(cell), stone?))).collect();
    let rules = Rules::new(board, Rule::Freestyle).unwrap();
    let position = Position::from_setup(&Setup { rules, stones, to_move: Side::X }).unwrap();
    match picture.key_stone {
        Some(key) => {
            Term::Combination(Effect::of(&position, placed(key)).unwrap().combination().unwrap().0)
        }
        None => Term::Pattern(patterns(&position, Side::X).iter().map(|it| it.kind).max().unwrap()),
    }
}

#[test]
fn each_picture_is_the_shape_that_it_is_named_for() {
    for k in 4..=9 {
        let board = Shape::new(20, 20, k).unwrap();
        let terms = Terms::new(board);
        let mut app = World::new().open(LineOptions { board, ..LineOptions::default() });
        app.act(Command::Glossary.into()).unwrap();
        let Widget::Gallery(gallery) = app.view().dialog.unwrap().body.remove(1) else { panic!() };
        assert_eq!(gallery.exhibits.len(), terms.all().count());
        for (exhibit, term) in gallery.exhibits.iter().zip(terms.all()) {
            let is_shape = matches!(term, Term::Pattern(_) | Term::Combination(_));
            let seen = exhibit.picture.as_ref().map(|picture| term_in(picture, board));
            assert_eq!(seen, is_shape.then_some(term), "{} with {k} in a row", exhibit.name);
        }
    }
}
