//! Piskvork's and Gomocup's .psq: a header, one `x,y,ms` a move, and a footer of names, a code and the tournament.

use super::collection::span_in;
use super::draft::{Draft, Step, cell_from_top};
use super::report::excerpt;
use super::{
    Extra, Flaw, Line, Loss, Options, Place, ReadError, Reading, Record, WriteError, clean_name,
    lines,
};
use crate::line::{Rule, Side};

const MAGIC: &str = "Piskvorky";
/// Piskvork takes any name without this for the file of an engine, and tries to load it.
const PERSON: &str = "homo-";
/// The format has no rule, but Gomocup's tournaments are named after theirs.
const TOURNAMENTS: [(&str, Rule); 2] = [("Renju", Rule::Renju), ("Standard", Rule::Exact)];

/// The columns and rows that a header line states.
pub(super) fn board_size(line: &str) -> Option<(usize, usize)> {
    let (magic, rest) = line.trim_start().trim_start_matches('"').split_at_checked(MAGIC.len())?;
    let (width, rest) =
        rest.split_once(['x', 'X']).filter(|_| magic.eq_ignore_ascii_case(MAGIC))?;
    let height = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
    Some((width.trim().parse().ok()?, height.parse().ok()?))
}

/// Where each game begins.
pub(super) fn starts(content: &str) -> Vec<usize> {
    let headers = lines(content).filter(|(_, text)| board_size(text).is_some());
    headers.map(|(_, text)| span_in(content, text).start).collect()
}

/// A file may hold several games, since people join them.
pub(super) fn read(content: &str, options: &Options) -> Reading {
    let index = options.index();
    let mut draft = Draft::default();
    let mut footer = Vec::new();
    let (mut count, mut is_swapped, mut own_lines) = (0, false, 1..=1);
    for (line, text) in lines(content).filter(|(_, text)| fields(text).next().is_some()) {
        if let Some(size) = board_size(text) {
            count += 1;
            if count == index {
                // The header ends with the player who began, and the footer names the players in their own order.
                (draft.size, is_swapped) = (Some(size), fields(text).last() == Some("1"));
                own_lines = line..=line;
            }
        } else if count == 0 {
            draft.leave_out(Extra::Text, line);
        } else if count == index {
            read_line(&mut draft, &mut footer, (line, text))?;
            own_lines = *own_lines.start()..=line;
        }
    }
    draft.place = Place::Psq(own_lines);
    read_footer(&mut draft, &footer);
    if is_swapped {
        draft.names.reverse();
    }
    draft.check(count, options)
}

fn read_line<'a>(
    draft: &mut Draft,
    footer: &mut Vec<Line<'a>>,
    (line, text): Line<'a>,
) -> Result<(), ReadError> {
    // After the code comes the tournament, whose name might be a number.
    let follows_code = matches!(footer[..], [_, _, (_, code)] if numbers(code).is_some());
    match (numbers(text).as_deref(), footer.first()) {
        (Some(&[x, y, ..]), None) => {
            let from_zero = |n: i64| usize::try_from(n).ok()?.checked_sub(1);
            let cell = || cell_from_top(from_zero(x)?, from_zero(y)?, draft.size?);
            let cell = cell().ok_or_else(|| Flaw::NoCell(format!("{x},{y}")));
            draft.add_step(Step { line, number: draft.step_count() + 1, side: None, cell })
        }
        // More moves: what looked like the start of the footer is a damaged one.
        (Some([_, _, more @ ..]), Some(&(line, text))) if !more.is_empty() || !follows_code => {
            Err(ReadError::unreadable(line, text))
        }
        _ => {
            footer.push((line, text));
            Ok(())
        }
    }
}

fn read_footer(draft: &mut Draft, mut footer: &[Line]) {
    let is_name = |line: &str| numbers(line).is_none();
    if let [(_, x), (_, o), rest @ ..] = footer
        && is_name(x)
        && is_name(o)
    {
        draft.names = [player(x, Side::X), player(o, Side::O)];
        footer = rest;
    }
    for &(line, text) in footer {
        match text.trim().split_once([',', ';', '\t']) {
            Some((result, name)) if numbers(result).is_some() => {
                draft.rule = draft.rule.or(rule_of(name));
            }
            _ if numbers(text).is_some() => {}
            _ => draft.leave_out(Extra::Text, line),
        }
    }
}

fn player(line: &str, side: Side) -> Option<String> {
    let name = clean_name(line)?;
    match name.split_at_checked(PERSON.len()) {
        Some((prefix, name)) if prefix.eq_ignore_ascii_case(PERSON) => {
            clean_name(name).filter(|name| name != nameless(side))
        }
        _ => Some(name),
    }
}

/// Piskvork only numbers its people.
fn nameless(side: Side) -> &'static str {
    ["1", "2"][side as usize]
}

fn rule_of(tournament: &str) -> Option<Rule> {
    let name = excerpt(tournament).to_lowercase();
    let hint = TOURNAMENTS.into_iter().find(|(word, _)| name.contains(&word.to_lowercase()));
    hint.map(|(_, rule)| rule)
}

/// Spreadsheets change the separator, and add quotes and empty fields.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    line.split(is_gap).filter(|field| !field.is_empty())
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(|field| field.parse().ok()).collect()
}

pub(super) fn write(record: &Record) -> Result<(String, Vec<Loss>), WriteError> {
    let (setup, shape) = (&record.setup, record.setup.rules.shape());
    if shape.k() != 5 {
        return Err(WriteError::K(shape.k()));
    } else if !setup.stones.is_empty() {
        return Err(WriteError::SetUpStones);
    } else if setup.to_move != Side::X {
        return Err(WriteError::OFirst);
    }
    let (moves, losses) = record.main_line_alone(|name, _| name == "RU")?;
    // `0:0` are the levels of two people. Our own computer is no engine that Piskvork could load either.
    let mut lines = vec![format!("{MAGIC} {}x{}, 0:0, 0", shape.width(), shape.height())];
    lines.extend(
        moves.iter().map(|cell| format!("{},{},0", cell.column + 1, shape.height() - cell.row)),
    );
    for (side, name) in Side::BOTH.into_iter().zip(record.clean_names()) {
        lines.push(format!("{PERSON}{}", name.as_deref().unwrap_or(nameless(side))));
    }
    // The code for a game without an error.
    lines.push("0".into());
    let tournament = TOURNAMENTS.into_iter().find(|&(_, rule)| rule == setup.rules.rule());
    lines.extend(tournament.map(|(name, _)| format!("0,{name}")));
    Ok((lines.join("\r\n") + "\r\n", losses))
}
