//! What a screen reader says for the things that are told by a place, a colour or a sign.

use gridwise_core::Cell;
use gridwise_core::line::Side;
use gridwise_core::word::Mark;
use itertools::Itertools;

use super::{Board, Figure, Look, PieceBoard, Tile, TileBoard, Tone, View, Widget};

/// What the smallest board calls its rows and its columns.
pub const ROWS: [&str; 3] = ["bottom", "middle", "top"];
pub const COLUMNS: [&str; 3] = ["left", "middle", "right"];

/// "top right", on the smallest board.
pub fn place(cell: Cell) -> String {
    match (usize::from(cell.row), usize::from(cell.column)) {
        (1, 1) => "centre".into(),
        (row, column) => format!("{} {}", ROWS[row], COLUMNS[column]),
    }
}

/// What is worth saying of a view unasked: the last move, how the game stands, and the coach's words. A frontend says
/// those sentences that the view before did not have.
pub fn news(view: &View) -> Vec<String> {
    let mut news = Vec::from_iter(match &view.board {
        Board::Pieces(board) => last_move(board),
        Board::Tiles(board) => board.refusal.clone().or_else(|| last_guess(board)),
    });
    news.push(view.panel.status.text.clone());
    news.extend(view.panel.coach.iter().flat_map(sentences));
    news.extend(view.notice.iter().map(|notice| notice.text.clone()));
    news.extend(view.dialog.iter().flat_map(|dialog| &dialog.body).flat_map(sentences));
    news
}

fn last_move(board: &PieceBoard) -> Option<String> {
    let dot = board.shapes().iter().find(|shape| shape.figure == Figure::Dot)?;
    Some(format!("{}, {}", name(board, dot.cell), content(board, dot.cell)))
}

fn last_guess(board: &TileBoard) -> Option<String> {
    let rows = (0..board.tiles.height()).map(|row| board.tiles.row(row));
    let row = rows.rev().find(|row| row.iter().all(|it| it.letter.and(it.mark).is_some()))?;
    Some(row.iter().map(|tile| letter(&String::from_iter(tile.letter), tile.mark)).join(". "))
}

/// What is muted is an aside, or a count that changes all the time.
fn sentences(widget: &Widget) -> Vec<String> {
    match widget {
        Widget::Text(span) if span.tone != Tone::Muted => vec![span.text.clone()],
        Widget::Card { title, body } => {
            [title.text.clone()].into_iter().chain(body.iter().flat_map(sentences)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn spot(board: &PieceBoard, cell: Cell) -> String {
    let spot = board.at(cell);
    let mut parts = vec![name(board, cell), content(board, cell).into()];
    parts.extend(spot.stone.and(spot.number).map(|number| format!("move {number}")));
    parts.extend(spot.shapes.iter().map(|it| it.name.clone()).filter(|name| !name.is_empty()));
    parts.join(", ")
}

fn name(board: &PieceBoard, cell: Cell) -> String {
    if board.has_axes { cell.to_string() } else { place(cell) }
}

fn content(board: &PieceBoard, cell: Cell) -> &'static str {
    match (board.spots[cell].stone, board.look) {
        (None, _) => "empty",
        (Some(Side::X), Look::Marks) => "X",
        (Some(Side::O), Look::Marks) => "O",
        (Some(Side::X), Look::Stones) => "black",
        (Some(Side::O), Look::Stones) => "white",
    }
}

pub fn tile(cell: Cell, tile: Tile) -> String {
    let content = tile.letter.map_or("empty".into(), |it| letter(&it.to_string(), tile.mark));
    format!("Row {}, letter {}, {content}", cell.row + 1, cell.column + 1)
}

pub fn letter(letter: &str, mark: Option<Mark>) -> String {
    match mark {
        None => label(letter).into(),
        Some(Mark::Right) => format!("{letter}, in the right place"),
        Some(Mark::Elsewhere) => format!("{letter}, elsewhere in the word"),
        Some(Mark::Absent) => format!("{letter}, absent"),
    }
}

/// Words stand for themselves.
pub fn label(label: &str) -> &str {
    match label {
        "<" => "Previous move",
        ">" => "Next move",
        "<<" => "Previous page",
        ">>" => "Next page",
        "!!" => "Brilliant",
        "!" => "Good",
        "!?" => "Interesting",
        "?!" => "Doubtful",
        "?" => "Bad",
        "??" => "Blunder",
        words => words,
    }
}
