//! The fields that choose a board and its rule, in any dialog that sets up a game.

use gridwise_core::line::{Rule, Rules, Shape, Side, TimeControl};
use gridwise_core::{Cell, Grid};
use itertools::Itertools;

use super::Args;
use crate::games::line::wording::{self, named_boards};
use crate::store::Settings;
use crate::ui::{Form, Look, Picture, whole_number};
use crate::{Error, Result};

/// Columns, rows and in a row.
type Size = [usize; 3];

const SMALLEST: Size = [*Shape::SIDES.start(), *Shape::SIDES.start(), *Shape::KS.start()];
const PROPOSED_SIZE: Size = [4, 4, 4];

/// Of any dialog that sets up a game. `more` is what that dialog alone asks.
#[derive(Clone)]
pub struct Answers<T> {
    pub args: Args,
    pub more: T,
    /// While a size is wrong, a board with those of its parts that are right.
    pub board: Shape,
    /// None for a board that has a name.
    typed: Option<Size>,
    settings: Settings,
}

impl<T> Answers<T> {
    pub fn look(&self) -> Look {
        Look::of(self.board, &self.settings)
    }

    pub fn rule(&self) -> Rule {
        self.args.rules.rule.unwrap_or_default()
    }

    fn set_board(&mut self, board: Shape) {
        (self.board, self.args.rules.game) = (board, Some(board.to_string()));
    }

    /// The parts that are not read yet are the smallest, so that an error falls on the field that has caused it.
    fn type_size(&mut self, part: usize, text: &str) -> Result<()> {
        let size = self.typed.get_or_insert(SMALLEST);
        size[part] = whole_number(text)?;
        let [width, height, k] = *size;
        self.set_board(Shape::new(width, height, k)?);
        Ok(())
    }
}

/// A form that begins with the board: a named one, or any other by its size.
pub fn board_form<T: Clone + Default + 'static>(
    like: Shape,
    settings: &Settings,
) -> Form<Answers<T>> {
    let (args, more, settings) = (Args::default(), T::default(), *settings);
    let named = named_boards().map(|(_, board)| board).find(|&board| board == like);
    let boards = named_boards().map(|(name, board)| (name, Some(board))).chain([("Other", None)]);
    let mut form = Form::new(Answers { args, more, board: like, typed: None, settings })
        .choice("Board", boards, named, |it, board| match board {
            Some(board) => it.set_board(board),
            None => it.typed = Some(SMALLEST),
        })
        .pictured(named_boards().map(|(_, board)| picture(board, &settings)).collect());
    let own = [like.width(), like.height(), like.k()].map(usize::from);
    let size = if named.is_some() { PROPOSED_SIZE } else { own };
    for (part, label) in ["Columns", "Rows", "In a row"].into_iter().enumerate() {
        form = form
            .text(label, "", size[part], move |it, text| it.type_size(part, text))
            .proposing()
            .when(|it| it.typed.is_some());
    }
    form
}

/// The whole board, on which X has just won along the diagonal.
fn picture(board: Shape, settings: &Settings) -> Picture {
    let start = (board.width() - board.k()) / 2;
    let line = start..start + board.k();
    let stone = |Cell { column, row }| match column.checked_sub(row) {
        _ if !line.contains(&column) || !line.contains(&row) => None,
        Some(0) => Some(Side::X),
        Some(1) => Some(Side::O),
        _ => None,
    };
    Picture::new(Look::of(board, settings), Grid::from_fn(board.width(), board.height(), stone))
}

/// With the rules that the board allows.
pub fn rule_field<T: Clone + 'static>(form: Form<Answers<T>>, like: Rule) -> Form<Answers<T>> {
    let name = |it: &Answers<T>, &rule: &Rule| {
        Rules::new(it.board, rule).ok().map(|_| wording::rule_title(rule))
    };
    form.varying_choice("Rule", Rule::ALL, name, like, |it, rule| it.args.rules.rule = Some(rule))
        .when(|it| it.board != Shape::TIC_TAC_TOE)
}

pub fn tournament_field<T: Clone + 'static>(
    form: Form<Answers<T>>,
    is_on: bool,
) -> Form<Answers<T>> {
    let ways = [("Points marked", false), ("Tournament", true)];
    form.choice("Forbidden", ways, is_on, |it, is_on| it.args.tournament = is_on)
        .explained(|it| match it.args.tournament {
            true => "Forbidden points are hidden, and Black loses by playing one.",
            false => "",
        })
        .when(|it| it.rule() == Rule::Renju)
}

pub fn clock_field<T: Clone + 'static>(
    form: Form<Answers<T>>,
    clock: Option<TimeControl>,
) -> Form<Answers<T>> {
    form.text("Clock", clock.iter().join(""), wording::CLOCK_HINT, |it, clock| {
        clock.parse().map(|clock| it.args.clock = Some(clock)).map_err(Error::new)
    })
}
