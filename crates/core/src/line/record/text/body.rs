//! A line of move text that is no header: moves with what people write around them, or a title.

use crate::Cell;
use crate::line::Shape;
use crate::line::notation::{
    BadMove, half_width, moves_in_address, parse_moves, without_move_number, words,
};
use crate::line::record::Stated;
use crate::line::record::playok::{is_choice, is_result};

#[derive(Default)]
pub struct Body {
    /// The words that should be moves.
    pub moves: String,
    /// The number before its first move.
    pub number: Option<usize>,
    /// Whether it starts with such as `Game 2`.
    pub is_labelled: bool,
    pub is_address: bool,
    pub has_result: bool,
    pub result: Option<Stated>,
    pub has_comment: bool,
}

impl Body {
    pub fn of(line: &str) -> Self {
        let line = &half_width(line);
        if !line.starts_with('#')
            && let Some(body) = Self::of_address(line)
        {
            return body;
        }
        let (text, comment) = line.split_once('#').unwrap_or((line, ""));
        let text = text.replace('"', " ");
        let (is_labelled, text) = without_label(&text);
        let mut words: Vec<_> = words(text).collect();
        let score = words.pop_if(|word| is_result(word));
        let number = words.first().and_then(|word| move_number(word));
        // Without numbers, `black h8 h9` would more likely be a list of one side's stones.
        words.retain(|word| number.is_none() || !is_choice(without_move_number(word)));
        Self {
            moves: words.join(" "),
            number,
            is_labelled,
            has_result: score.is_some(),
            result: score.and_then(Stated::read),
            has_comment: !comment.is_empty(),
            is_address: false,
        }
    }

    /// Moves that follow the address belong to the game. Any others on the line are a comment.
    fn of_address(line: &str) -> Option<Self> {
        let words = Vec::from_iter(line.split_whitespace());
        let at = words.iter().position(|word| moves_in_address(word).is_some())?;
        let after = &words[at + 1..];
        let are_moves = after.iter().all(|word| starts_with_cell(word));
        let is_move = |word: &&str| starts_with_cell(word) || moves_in_address(word).is_some();
        let (more, rest) = if are_moves { (after, &[][..]) } else { (&[][..], after) };
        Some(Self {
            moves: [&[moves_in_address(words[at])?], more].concat().join(" "),
            is_address: true,
            has_comment: words[..at].iter().chain(rest).any(is_move),
            ..Self::default()
        })
    }

    /// Unless the board is known, a digit names a cell only among digits.
    pub fn cells(&self, shape: Option<Shape>) -> Result<Vec<Cell>, BadMove> {
        parse_moves(&self.moves, shape.unwrap_or_else(|| notation(&self.moves)))
    }

    /// A first line of moves with a slip in it must not pass for a title, so a title does not start with a cell and
    /// is mostly other words.
    pub fn is_title(&self) -> bool {
        let words = words(&self.moves).filter(|word| word.contains(char::is_alphabetic));
        let are_cells: Vec<bool> = words.map(starts_with_cell).collect();
        let cells = are_cells.iter().filter(|&&is_cell| is_cell).count();
        match are_cells.first() {
            Some(&first) => !first && 2 * cells < are_cells.len(),
            None => !self.moves.starts_with(|c: char| c.is_ascii_digit()),
        }
    }
}

/// The board whose notation `text` seems to be in.
pub fn notation(text: &str) -> Shape {
    if text.contains(char::is_alphabetic) { Shape::GOMOKU } else { Shape::TIC_TAC_TOE }
}

pub fn starts_with_cell(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '"'));
    word.get(..2).is_some_and(|start| start.parse::<Cell>().is_ok())
}

fn move_number(word: &str) -> Option<usize> {
    word[..word.len() - without_move_number(word).len()].trim_end_matches(['.', ')']).parse().ok()
}

/// What a game's `lines` have around its moves: the label before them, whether a score follows, and the comment.
pub fn frame(lines: &str) -> (String, bool, String) {
    let first = &half_width(lines.lines().next().unwrap_or_default());
    let label = first.strip_suffix(without_label(first).1).unwrap_or_default();
    let last = lines.lines().last().unwrap_or_default();
    let body = Body::of(last.trim());
    let comment = last.find('#').filter(|_| !body.is_address).map_or("", |at| &last[at..]);
    (label.into(), body.has_result, comment.into())
}

/// The text after `Moves:` or `Game 2:`, and whether it was the latter.
fn without_label(text: &str) -> (bool, &str) {
    let (label, rest) = text.split_once(':').unwrap_or((text, ""));
    let label = label.trim().to_lowercase();
    match label.strip_prefix("game") {
        Some(number) if number.trim().parse::<usize>().is_ok() => (true, rest),
        _ if label == "moves" => (false, rest),
        _ => (false, text),
    }
}
