//! The records of China's computer games contests: `{[C5][first][second][result][date and place][event];B(H,8);..}`.

use super::draft::{Draft, Step};
use super::report::excerpt;
use super::{Extra, Flaw, Options, ReadError, Reading, Stated, clean_name};
use crate::line::Side;
use crate::line::notation::half_width;

/// Their name for five in a row. They write their other games in the same way.
const MARK: &str = "[C5]";

pub(super) fn starts_game(line: &str) -> bool {
    line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// Where each game begins.
pub(super) fn starts(content: &str) -> Vec<usize> {
    content.match_indices('{').map(|(at, _)| at).filter(|&at| starts_game(&content[at..])).collect()
}

pub(super) fn read(content: &str, options: &Options) -> Reading {
    let games = starts(content);
    let mut draft = Draft::of_renju();
    if let Some(&start) = games.get(options.index().wrapping_sub(1)) {
        let line = content[..start].matches('\n').count() + 1;
        let (game, _) = content[start + 1..].split_once('}').ok_or(ReadError::Unclosed { line })?;
        let (head, moves) = game.split_once(';').unwrap_or((game, ""));
        read_head(&mut draft, head.trim().strip_prefix(MARK).ok_or(ReadError::OtherFormat)?);
        read_moves(&mut draft, line, &half_width(moves))?;
    }
    draft.check(games.len(), options)
}

fn read_head(draft: &mut Draft, head: &str) {
    let mut fields = head.split('[').skip(1).map(|it| clean_name(it.trim().trim_end_matches(']')));
    let [first, second, result, date, event] = [(); 5].map(|()| fields.next().flatten());
    draft.names = [first, second];
    draft.result = result.as_deref().and_then(Stated::read);
    for (name, text) in [("DT", date), ("EV", event)] {
        draft.details.properties.extend(text.map(|text| (name.into(), vec![text])));
    }
}

fn read_moves(draft: &mut Draft, line: usize, moves: &str) -> Result<(), ReadError> {
    for (text, number) in moves.split(';').map(str::trim).filter(|it| !it.is_empty()).zip(1..) {
        let unreadable = || ReadError::unreadable(line, text);
        let (colour, rest) = text.split_once('(').ok_or_else(unreadable)?;
        let (point, remark) = rest.split_once(')').ok_or_else(unreadable)?;
        let side = match colour.trim() {
            "B" | "b" => Side::X,
            "W" | "w" => Side::O,
            _ => return Err(unreadable()),
        };
        if !remark.trim().is_empty() {
            draft.leave_out(Extra::Comments, line);
        }
        let cell = point.replace([',', ' '], "").parse().map_err(|_| Flaw::NoCell(excerpt(point)));
        draft.add_step(Step { line, number, side: Some(side), cell })?;
    }
    Ok(())
}
