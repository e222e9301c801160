//! `puzzles`, `lessons` and `next`, which say what there is to train.

use gridwise_app::Result;
use gridwise_app::games::line::training::{self, FilterArgs, Unit};
use gridwise_app::games::line::wording::game_title;
use gridwise_app::ui::{Column, List, Look, Row, Tone, Widget};
use gridwise_core::line::Side;
use gridwise_core::line::puzzle::{Goal, Shipped};
use serde_json::{Value, json};

use crate::output::Output;
use crate::position::settings;
use crate::print;

pub fn puzzles(args: &FilterArgs, output: &mut Output) -> Result<()> {
    let puzzles = args.puzzles()?;
    if output.is_json {
        return puzzles.iter().try_for_each(|puzzle| output.answer(to_json(puzzle), String::new));
    }
    if puzzles.is_empty() {
        return output.document("There is no such puzzle.");
    }
    let [game, theme, goal] = ["Game", "Theme", "Goal"].map(Column::text);
    let columns = [Column::figure("Id"), Column::figure("Rating"), game, theme, goal];
    let list = List::new(columns, puzzles.into_iter().map(to_row));
    output.document(&print::widgets(&[Widget::List(list)]))
}

fn to_json(puzzle: &Shipped) -> Value {
    let [x, o] = Side::BOTH.map(|side| puzzle.stones(side).collect::<Vec<_>>());
    json!({
        "id": puzzle.id,
        "game": puzzle.setup.rules.shape().to_string(),
        "rule": puzzle.setup.rules.rule().to_string(),
        "theme": puzzle.theme.to_string(),
        "goal": puzzle.aim.to_string(),
        "in": puzzle.within,
        "x": x,
        "o": o,
        "to_move": puzzle.setup.to_move,
        "rating": puzzle.rating,
        "solution": puzzle.solution,
    })
}

fn to_row(puzzle: &Shipped) -> Row {
    let (board, rule) = (puzzle.setup.rules.shape(), puzzle.setup.rules.rule());
    let goal = Goal { aim: puzzle.aim, within: Some(puzzle.within) };
    Row::new([
        Tone::Strong.span(format_args!("{:>4}", puzzle.id)),
        Tone::Plain.span(puzzle.rating),
        Tone::Plain.span(game_title(board, rule)),
        Tone::Plain.span(puzzle.theme),
        Tone::Muted.span(training::goal(goal, puzzle.setup.to_move, Look::of(board, settings()))),
    ])
}

pub fn lessons(output: &mut Output) -> Result<()> {
    let progress = training::progress(&gridwise_native::store())?;
    if !output.is_json {
        let row = |Unit { number, lesson, .. }: &Unit| {
            let done = Tone::Good.span(if progress.has_finished(lesson) { "done" } else { "" });
            let [number, name] = [Tone::Muted.span(number), Tone::Plain.span(lesson.name)];
            Row::new([number, Tone::Strong.span(&lesson.title), name, done])
        };
        let columns =
            [Column::figure("Unit")].into_iter().chain(["Lesson", "Name", ""].map(Column::text));
        let list = List::new(columns, training::units().iter().map(row));
        let how = Tone::Muted.paragraph("\"gridwise lesson NAME\" starts one.");
        return output.document(&print::widgets(&[Widget::List(list), how]));
    }
    training::lessons().iter().try_for_each(|lesson| {
        let row = json!({
            "number": lesson.number,
            "name": lesson.name,
            "title": lesson.title,
            "summary": lesson.summary,
            "done": progress.has_finished(lesson),
        });
        output.answer(row, String::new)
    })
}

pub fn next(output: &mut Output) -> Result<()> {
    let step = training::next_step(&gridwise_native::store())?;
    let (unit, text, command) = (step.unit, step.text(), step.command());
    let json =
        json!({ "kind": step.kind(), "unit": unit.lesson.name, "text": text, "command": command });
    output.answer(json, || {
        let quoted = |word: &String| match word
            .chars()
            .all(|it| it.is_alphanumeric() || "-=".contains(it))
        {
            true => word.clone(),
            false => format!("{word:?}"),
        };
        let typed = Vec::from_iter(command.iter().map(quoted)).join(" ");
        let words = [Tone::Strong.paragraph(unit.title()), Tone::Plain.paragraph(&text)];
        format!("{}\n{}:\n  gridwise {typed}", print::widgets(&words), step.label())
    })
}
