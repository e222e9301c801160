//! The New game dialog of k in a row.

use gridwise_core::Cell;
use gridwise_core::line::ai::Level;
use gridwise_core::line::{Rule, Shape, Side};

use super::{Args, Name, Opponent, Options, RulesArgs, SetupArgs};
use crate::dialog::{Form, Input};
use crate::store::Shelf;
use crate::{Result, Start};

const BOARD: &str = "Board";
const SIZE: &str = "Size";
const RULE: &str = "Rule";
const OPPONENT: &str = "Opponent";
const SIDE: &str = "You play";
const FIRST: &str = "First move";
const START: &str = "Start from";
const X_STONES: &str = "X's stones";
const O_STONES: &str = "O's stones";
const NAME: &str = "Your name";
const OPPONENT_NAME: &str = "Their name";

const BOARDS: [Shape; 2] = [Shape::TIC_TAC_TOE, Shape::GOMOKU];
const OTHER_BOARD: usize = 2;
const SUGGESTED_SIZE: &str = "4x4x4";
const PERSON: usize = 0;
const SET_UP: usize = 1;
const EVEN_OPENING: usize = 2;

pub(super) fn form(options: &Options) -> Form {
    let board = BOARDS.iter().position(|&board| board == options.board).unwrap_or(OTHER_BOARD);
    let size = if board == OTHER_BOARD { options.board.to_string() } else { String::new() };
    let sides: &[&str] =
        if options.shelf() == Shelf::Gomoku { &["X (black)", "O (white)"] } else { &["X", "O"] };
    let (opponent, opponent_name) = match options.opponent {
        Opponent::Human => (PERSON, &options.opponent_name),
        Opponent::Computer(level) => (level as usize + 1, &None),
    };
    let start =
        if options.is_set_up() { SET_UP } else { usize::from(options.even_opening) * EVEN_OPENING };
    let name = |name: &Option<Name>| name.as_ref().map(Name::to_string).unwrap_or_default();
    let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    Form(vec![
        Input::choice(
            OPPONENT,
            &["Person", "Easy", "Medium", "Hard", "Expert", "Master"],
            opponent,
        ),
        Input::choice(SIDE, sides, options.side as usize),
        Input::choice(FIRST, sides, options.first as usize),
        Input::text(NAME, name(&options.name), "optional"),
        Input::text(OPPONENT_NAME, name(opponent_name), "optional").when(OPPONENT, &[PERSON]),
        Input::choice(BOARD, &["Tic-tac-toe", "Gomoku", "Other"], board),
        Input::text(SIZE, size, format_args!("{SUGGESTED_SIZE}: columns x rows x in a row"))
            .when(BOARD, &[OTHER_BOARD]),
        Input::choice(RULE, &["Freestyle", "Exact", "Renju"], options.rule as usize)
            .when(BOARD, &[1, OTHER_BOARD]),
        Input::choice(START, &["Empty board", "Set-up", "Even opening"], start)
            .when(BOARD, &[1, OTHER_BOARD]),
        Input::text(X_STONES, cells(&options.x), "cells, such as h8 i9").when(START, &[SET_UP]),
        Input::text(O_STONES, cells(&options.o), "cells, such as g7").when(START, &[SET_UP]),
    ])
}

pub(super) fn start(form: &Form, before: &Options) -> Result<Start> {
    let size = || form.text(SIZE).unwrap_or(SUGGESTED_SIZE.into());
    let game = BOARDS.get(form.chosen(BOARD)).map_or_else(size, Shape::to_string);
    let level = form.chosen(OPPONENT).checked_sub(1).map(|level| Level::ALL[level]);
    let name = |label| form.text(label).map(|name| name.parse()).transpose();
    let args = Args {
        rules: RulesArgs { game: Some(game), rule: Some(Rule::ALL[form.chosen(RULE)]) },
        opponent: Some(level.map_or(Opponent::Human, Opponent::Computer)),
        side: Some(Side::BOTH[form.chosen(SIDE)]),
        name: name(NAME)?,
        opponent_name: name(OPPONENT_NAME)?,
        setup: SetupArgs {
            x: form.text(X_STONES),
            o: form.text(O_STONES),
            first: Some(Side::BOTH[form.chosen(FIRST)]),
        },
        even_opening: form.chosen(START) == EVEN_OPENING,
        ..Args::default()
    };
    args.new_game(Options { thinking: before.again().thinking, ..Options::default() })
}
