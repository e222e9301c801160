//! The two boards as lines of text. Every mark can also be read without colour.

use anstyle::{AnsiColor, Style};
use gridwise_app::platform::text::capitalised;
use gridwise_app::ui::{
    Board, Figure, Keycap, Note, Picture, PieceBoard, Shape, Tile, TileBoard, Tone,
};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use gridwise_core::word::Mark;

use super::{span, style, styled};

pub fn board(board: &Board) -> String {
    match board {
        Board::Pieces(board) => line_board(board),
        Board::Tiles(board) => word_board(board),
    }
}

pub fn line_board(board: &PieceBoard) -> String {
    let muted = |text: &str| span(&Tone::Muted.span(text));
    let (columns, rows) = (0..board.spots.width(), (0..board.spots.height()).rev());
    let spots =
        |row| columns.clone().map(|column| spot(board, Cell::new(column, row))).collect::<Vec<_>>();
    if !board.has_axes {
        let lines: Vec<_> =
            rows.map(|row| format!("  {}\n", spots(row).join(&muted("|")))).collect();
        return lines.join(&format!("  {}\n", muted("---+---+---")));
    }
    let letters: String =
        columns.clone().map(|column| format!(" {} ", PieceBoard::column_name(column))).collect();
    let lines: String = rows
        .map(|row| format!("{}{}\n", muted(&format!("{:>3} ", row + 1)), spots(row).concat()))
        .collect();
    format!("{lines}    {}\n", muted(letters.trim_end()))
}

pub fn picture(picture: &Picture) -> Vec<String> {
    let point = |cell| match picture.stones[cell] {
        Some(side) if picture.key_stone == Some(cell) => {
            Tone::Side(side).span(format_args!("({})", capitalised(side)))
        }
        Some(side) => Tone::Side(side).span(format_args!(" {} ", capitalised(side))),
        None => Tone::Muted.span(" . "),
    };
    picture
        .rows()
        .map(|row| row.fold("  ".into(), |line: String, cell| line + &span(&point(cell))))
        .collect()
}

/// Three characters, for the topmost shape that can be shown or else for what the cell holds.
fn spot(board: &PieceBoard, cell: Cell) -> String {
    let spot = board.at(cell);
    if let Some(text) = spot.shapes.iter().rev().find_map(|it| shape(it, spot.stone)) {
        return text;
    }
    match (spot.stone, spot.number) {
        (Some(side), _) => styled(style(Tone::Side(side)), &format!(" {} ", capitalised(side))),
        (None, Some(digit)) => styled(style(Tone::Muted), &format!(" {digit} ")),
        _ => styled(style(Tone::Muted), if board.is_star_point(cell) { " + " } else { " . " }),
    }
}

/// A stone is never hidden, and an empty cell has nothing to put brackets around.
fn shape(shape: &Shape, stone: Option<Side>) -> Option<String> {
    let around =
        |side, left, right| (Tone::Side(side), format!("{left}{}{right}", capitalised(side)));
    let (usual, text) = match (&shape.figure, stone) {
        (Figure::Note(written), _) => (Tone::Coach, note(written, stone)),
        (Figure::Line { .. }, Some(side)) => around(side, '[', ']'),
        (Figure::Dot, Some(side)) => around(side, '(', ')'),
        (Figure::Ring, Some(side)) => around(side, '=', '='),
        (Figure::Step { side, number }, None) => {
            (Tone::Coach, format!("{:>3}", format!("{side}{number}")))
        }
        (Figure::Badge { short, .. }, None) => (Tone::Plain, format!("{short:^3}")),
        (Figure::Ghost(side), None) => (Tone::Coach, format!("?{side}?")),
        (Figure::Cross, None) => (Tone::Bad, " ! ".into()),
        (Figure::Diamond, None) => (Tone::Coach, " * ".into()),
        _ => return None,
    };
    let style = style(shape.brush.unwrap_or(usual));
    Some(styled(
        if matches!(shape.figure, Figure::Line { .. }) { style.invert() } else { style },
        &text,
    ))
}

/// On its point, or after the stone there.
fn note(note: &Note, stone: Option<Side>) -> String {
    let (text, width) = note.within(if stone.is_some() { 1 } else { 3 });
    match (stone, width) {
        (Some(side), 0) => format!(" {} ", capitalised(side)),
        (Some(side), _) => format!(" {}{text}", capitalised(side)),
        (None, 3) => text,
        (None, _) => format!(" {text}{}", " ".repeat(2 - width)),
    }
}

fn word_board(board: &TileBoard) -> String {
    let rows: String = (0..board.tiles.height())
        .map(|row| format!("  {}\n", tiles(board.tiles.row(row).iter().copied())))
        .collect();
    let key = |key: &Keycap| Some(Tile { letter: Some(key.label.parse().ok()?), mark: key.mark });
    let keys =
        board.keyboard.iter().map(|row| row.iter().filter_map(key).map(tile).collect::<String>());
    keys.fold(rows + "\n", |text, row| format!("{text}  {row}\n"))
}

pub fn tiles(tiles: impl Iterator<Item = Tile>) -> String {
    tiles.map(tile).collect::<Vec<_>>().join(" ")
}

fn tile(tile: Tile) -> String {
    let style = match tile.mark {
        Some(Mark::Right) => AnsiColor::Black.on(AnsiColor::Green),
        Some(Mark::Elsewhere) => AnsiColor::Black.on(AnsiColor::Yellow),
        Some(Mark::Absent) => Style::new().dimmed(),
        None => Style::new(),
    };
    styled(style, &tile.in_brackets())
}
