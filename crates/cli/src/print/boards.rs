//! The two boards as lines of text. Every mark can also be read without colour.

use anstyle::{AnsiColor, Style};
use gridwise_app::platform::text::capitalised;
use gridwise_app::ui::{Board, Keycap, LineStep, PieceBoard, Spot, Tile, TileBoard, Tone};
use gridwise_core::Cell;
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

/// Three characters: `[X]` is in the winning line, `(X)` the last move, `?x?` the hint and `!` forbidden. Of what the
/// coach names, `=X=` is in a shape, `*` a key point and `x1` the first move of a line. A study's note stands on
/// its point, or after the stone there.
fn spot(board: &PieceBoard, cell: Cell) -> String {
    match &board.spots[cell] {
        Spot { note: Some(note), stone, .. } => {
            let (text, width) = note.within(if stone.is_some() { 1 } else { 3 });
            let text = match (stone, width) {
                (Some(side), 0) => format!(" {} ", capitalised(side)),
                (Some(side), _) => format!(" {}{text}", capitalised(side)),
                (None, 3) => text,
                (None, _) => format!(" {text}{}", " ".repeat(2 - width)),
            };
            styled(style(Tone::Coach), &text)
        }
        &Spot { stone: Some(side), is_winning, is_last, is_in_shape, .. } => {
            let (mark, style) = (capitalised(side), style(Tone::Side(side)));
            match (is_winning, is_last) {
                (true, _) => styled(style.invert(), &format!("[{mark}]")),
                (_, true) => styled(style, &format!("({mark})")),
                _ if is_in_shape => styled(style, &format!("={mark}=")),
                _ => styled(style, &format!(" {mark} ")),
            }
        }
        Spot { step: Some(LineStep { side, number }), .. } => {
            styled(style(Tone::Coach), &format!("{:>3}", format!("{side}{number}")))
        }
        Spot { label: Some(label), .. } => {
            styled(style(label.tone), &format!("{:^3}", label.short))
        }
        Spot { ghost: Some(side), .. } => styled(style(Tone::Coach), &format!("?{side}?")),
        Spot { is_forbidden: true, .. } => styled(style(Tone::Bad), " ! "),
        Spot { is_key_point: true, .. } => styled(style(Tone::Coach), " * "),
        Spot { number: Some(digit), .. } => styled(style(Tone::Muted), &format!(" {digit} ")),
        _ => styled(style(Tone::Muted), if board.is_star_point(cell) { " + " } else { " . " }),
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
