//! What the explorer has found, as lists and as JSON. The keys are those of `gridwise explore`.

use gridwise_core::Cell;
use gridwise_core::line::explorer::{Comment, Game, Move, Tally};
use gridwise_core::line::{NamedOpening, Position, Rule, Side};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Home;
use crate::games::line::wording::coach::percent;
use crate::games::line::wording::{place, score, side};
use crate::platform::files::name_of;
use crate::platform::text::{count, printable, shortened};
use crate::ui::{Action, Column, List, Look, Row, Span, Tone};

pub const NO_MOVES: &str = "No source goes on from here.";
/// Of a comment in a row.
const COMMENT_SHOWN: usize = 60;
/// Of those that lead to a comment.
const MOVES_SHOWN: usize = 3;

pub fn json_of_moves(position: &Position, moves: &[Move]) -> Value {
    let row = |Move { cell, book, tally, comment }: &Move| {
        let Tally { games, x_won, o_won, drawn } = tally;
        // The book has three digits, and a wider float would print many more.
        let book = book.map(|chances| (f64::from(chances) * 1000.0).round() / 1000.0);
        json!({
            "move": cell, "book": book, "games": games, "x_won": x_won, "o_won": o_won, "drawn": drawn,
            "comment": comment,
        })
    };
    let name = NamedOpening::of(position).map(|it| it.name);
    json!({ "name": name, "moves": Vec::from_iter(moves.iter().map(row)) })
}

pub fn json_of_game((home, game): &(Home, &Game)) -> Value {
    let known = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let mut json = json!({
        "x": known(&game.names[0]), "o": known(&game.names[1]), "tournament": known(&game.event),
        "date": known(&game.date), "opening": known(&game.opening), "result": game.ending,
    });
    add_home(&mut json, home);
    json
}

pub fn json_of_comment((home, comment): &(Home, &Comment)) -> Value {
    let mut json = json!({ "moves": comment.line, "comment": comment.text });
    add_home(&mut json, home);
    json
}

fn add_home(json: &mut Value, home: &Home) {
    match home {
        Home::Stored(id) => json["id"] = id.as_str().into(),
        Home::File(path, index) => {
            (json["file"], json["index"]) = (path.to_string_lossy().into(), json!(index))
        }
        Home::Here => {}
    }
}

/// What the figures of [`moves`] mean.
pub fn legend(position: &Position, moves: &[Move], look: Look) -> Option<String> {
    let is_before_offer = position.rules().rule() == Rule::Renju && position.moves().len() < 4;
    let proviso = if is_before_offer { " under the RIF rule" } else { "" };
    let mover = side(position.turn(), look);
    let legend = || format!("Book: an estimate of {mover}'s chances{proviso}.");
    moves.iter().any(|it| it.book.is_some()).then(legend)
}

/// With all their figures. A column in which no move has anything is left out.
pub fn moves(
    position: &Position,
    moves: &[Move],
    look: Look,
    action: impl Fn(Cell) -> Option<Action>,
) -> List {
    let won = Side::BOTH.map(|of| Column::figure(side(of, look)));
    let number = |of: fn(&Tally) -> usize| {
        move |it: &Move| (it.tally.games > 0).then(|| Tone::Plain.span(of(&it.tally)))
    };
    let name = |it: &Move| Some(Tone::Strong.span(place(it.cell, position.rules().shape())));
    table(
        moves,
        action,
        &[
            (Column::text("Move"), &name),
            (Column::figure("Book"), &|it| book(it, position.turn())),
            (Column::figure("Games"), &number(|it| it.games)),
            (won[0], &number(|it| it.x_won)),
            (won[1], &number(|it| it.o_won)),
            (Column::figure("Drawn"), &number(|it| it.drawn)),
            (Column::text("Comment"), &comment),
        ],
    )
}

/// For the panel. Where the games leave no room for a comment, a star tells of it.
pub fn brief_moves(
    mover: Side,
    moves: &[Move],
    look: Look,
    name: impl Fn(&Move) -> String,
    action: impl Fn(Cell) -> Option<Action>,
) -> List {
    let has_games = moves.iter().any(|it| it.tally.games > 0);
    let star = |it: &Move| if has_games && it.comment.is_some() { "*" } else { "" };
    let score = |it: &Move| {
        Some(Tone::Plain.span(format_args!("{:.0}%", 100.0 * share_of(mover, it.tally.score()?))))
    };
    table(
        moves,
        action,
        &[
            (Column::text("Move"), &|it| Some(Tone::Strong.span(name(it) + star(it)))),
            (Column::figure("Book"), &|it| book(it, mover)),
            (Column::figure("Games"), &|it| {
                (it.tally.games > 0).then(|| Tone::Plain.span(it.tally.games))
            }),
            (Column::figure(side(mover, look)), &score),
            (Column::text("Comment"), &|it| comment(it).filter(|_| !has_games)),
        ],
    )
}

type Filling<'a> = (Column, &'a dyn Fn(&Move) -> Option<Span>);

fn table(moves: &[Move], action: impl Fn(Cell) -> Option<Action>, columns: &[Filling]) -> List {
    let used = Vec::from_iter(
        columns.iter().filter(|(_, fill)| moves.iter().any(|it| fill(it).is_some())),
    );
    let row = |each: &Move| {
        let cells = used.iter().map(|(_, fill)| fill(each).unwrap_or_default());
        Row { action: action(each.cell), ..Row::new(cells) }
    };
    List::new(used.iter().map(|it| it.0), moves.iter().map(row))
}

fn book(each: &Move, mover: Side) -> Option<Span> {
    Some(Tone::Coach.span(format_args!("{}%", percent(share_of(mover, each.book?)))))
}

/// Figures are kept for X, but shown for the side to move, as the engine's beside them are.
fn share_of(side: Side, of_x: f32) -> f32 {
    if side == Side::X { of_x } else { 1.0 - of_x }
}

fn comment(each: &Move) -> Option<Span> {
    each.comment.as_deref().map(|text| Tone::Muted.span(in_one_line(text, COMMENT_SHOWN)))
}

pub fn games(games: &[(Home, &Game)], action: impl Fn(&Home) -> Option<Action>) -> List {
    let row = |(home, game): &(Home, &Game)| {
        let names = game.names.each_ref().map(|it| if it.is_empty() { "?" } else { it });
        let cells = [
            Tone::Strong.span(names.map(|it| in_one_line(it, 22)).join(" v ")),
            Tone::Plain.span(game.ending.map_or("", score)),
            Tone::Muted.span(in_one_line(&game.opening, 16)),
            Tone::Muted.span(in_one_line(&game.date, 10)),
            Tone::Muted.span(if game.event.is_empty() {
                source(home)
            } else {
                in_one_line(&game.event, 20)
            }),
        ];
        Row { action: action(home), ..Row::new(cells) }
    };
    List::new(
        ["Players", "Result", "Opening", "Date", "From"].map(Column::text),
        games.iter().map(row),
    )
}

/// Each shows the first line that has the first of `words`.
pub fn comments(
    found: &[(Home, &Comment)],
    words: &str,
    action: impl Fn(&Home, &Comment) -> Option<Action>,
) -> List {
    let word = words.split_whitespace().next().unwrap_or_default().to_lowercase();
    let row = |(home, comment): &(Home, &Comment)| {
        let line = comment.text.lines().find(|line| line.to_lowercase().contains(&word));
        let first = comment.line.len().saturating_sub(MOVES_SHOWN);
        let moves = comment.line[first..].iter().join(" ");
        let last = (!moves.is_empty()).then(|| format!("{}. {moves}", first + 1));
        let cells = [
            Tone::Strong.span(last.as_deref().unwrap_or("Start")),
            Tone::Plain.span(in_one_line(line.unwrap_or(&comment.text), COMMENT_SHOWN)),
            Tone::Muted.span(source(home)),
        ];
        Row { action: action(home, comment), ..Row::new(cells) }
    };
    List::new(["After", "Comment", "From"].map(Column::text), found.iter().map(row))
}

/// How many were found, if only `most` are listed.
pub fn found(all: usize, noun: &str, most: usize) -> String {
    let part = if all > most { format!(", of which {most} are listed") } else { String::new() };
    format!("Found {}{part}.", count(all, noun))
}

pub fn source(home: &Home) -> String {
    match home {
        Home::Stored(_) => "your games".into(),
        Home::File(path, _) => shortened(&name_of(path), 30),
        Home::Here => "this study".into(),
    }
}

fn in_one_line(text: &str, characters: usize) -> String {
    shortened(&printable(&text.split_whitespace().take(characters).join(" ")), characters)
}
