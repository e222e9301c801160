//! What the server borrows from the programs that run it.

use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::{Position, Refusal, Rules, Shape, Side};

/// How the programs read what people type, word the board and colour the screen. They hand it to the server, so
/// that the page does the same without a second copy. An error is a sentence for the player.
pub trait Conventions: Sync {
    /// Reads `--game` and `--rule`.
    fn read_rules(&self, game: Option<&str>, rule: Option<&str>) -> Result<Rules, String>;
    fn read_cell(&self, text: &str, shape: Shape) -> Result<Cell, String>;
    fn read_level(&self, text: &str) -> Result<Strength, String>;
    /// A player's name, made safe to show on one line.
    fn read_name(&self, text: &str) -> Result<String, String>;

    /// "Tic-tac-toe".
    fn title(&self, rules: Rules) -> String;
    /// "Expert" or "Strength 5".
    fn level(&self, level: Strength) -> String;
    /// A name that leaves room for the rest of a heading.
    fn short_name(&self, name: &str) -> String;
    /// "X" or "Black".
    fn side(&self, side: Side, shape: Shape) -> String;
    /// "top right" or "h8".
    fn place(&self, cell: Cell, shape: Shape) -> String;
    fn refusal(&self, refusal: Refusal, shape: Shape) -> String;
    /// What ended the game on the board: "X has 3 in a row".
    fn ending(&self, position: &Position) -> String;

    /// Whether such a board is drawn with stones, not marks.
    fn has_stones(&self, shape: Shape) -> bool;
    /// A style sheet that gives the colours of each `data-theme` as custom properties.
    fn themes(&self) -> String;
}
