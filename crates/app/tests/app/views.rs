//! What the screens are given to draw, pinned as text. `cargo insta review` shows a change.

use std::collections::BTreeMap;
use std::fmt::Write;

use clap::Parser;
use gridwise_app::ui::{
    Arrow, Board, Button, Day, Figure, Key, PieceBoard, Span, TileBoard, View, Widget,
};
use gridwise_app::{Action, App, ScreenArgs};
use gridwise_core::Cell;

use crate::world::World;

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    game: ScreenArgs,
}

/// An app, and the outline of every view that was looked at.
struct Tour {
    app: App,
    seen: String,
    world: World,
}

impl Tour {
    fn new(args: &str) -> Self {
        let world = World::new();
        let args = CommandLine::parse_from(["gridwise"].into_iter().chain(args.split(' ')));
        let mut app = App::new(world.store(), args.game.start().unwrap()).unwrap();
        app.archive();
        Self { app, seen: String::new(), world }
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for step in moves.split(' ') {
            self.app.click(Action::submit(step));
            self.app.settle();
        }
        self
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.app.press(key);
            self.app.poll();
            self.app.settle();
        }
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.press(&text.chars().map(Key::Char).collect::<Vec<_>>())
    }

    /// Opens the menu's row of that name.
    fn menu(&mut self, name: &str) -> &mut Self {
        self.press(&[Key::Escape]);
        let body = self.app.view().dialog.unwrap().body;
        let Some(Widget::List(list)) = body.first() else { panic!("the menu has no list") };
        let row = list.rows.iter().position(|row| row.cells[0].text == name).unwrap();
        self.app.click(list.action(row).unwrap());
        // The last step is saved only after a rest.
        self.world.pass(std::time::Duration::from_secs(1));
        while self.app.is_busy() {
            self.app.poll();
        }
        self
    }

    fn look(&mut self, title: &str) -> &mut Self {
        _ = writeln!(self.seen, "==== {title}\n{}", outline(&self.app.view()));
        self
    }
}

fn outline(view: &View) -> String {
    let mut lines = Vec::new();
    match &view.dialog {
        Some(dialog) => {
            lines.push(format!("dialog: {}", dialog.title));
            lines.extend(dialog.body.iter().flat_map(widget));
        }
        None => {
            lines.push(format!("tabs: {} | {}", buttons(&view.tabs), buttons(&view.menu)));
            lines.extend(match &view.board {
                Board::Pieces(board) => line_board(board),
                Board::Tiles(board) => word_board(board),
            });
            lines.extend(view.panel.column(None).iter().flat_map(widget));
        }
    }
    lines.extend(view.notice.iter().map(|notice| format!("notice: {}", span(notice))));
    let keys = view.keys.iter().map(|hint| format!("{} {}", hint.key, hint.meaning));
    lines.push(format!("keys: {}", joined(keys, ", ")));
    lines.iter().map(|line| without_dates(line.trim_end()) + "\n").collect()
}

/// Whatever has the form of a date, or of a time of day.
fn without_dates(line: &str) -> String {
    if let Some((start, _)) = line.split_once("Your game of ") {
        return format!("{start}Your game of DATE");
    }
    let masked = |word: &str| {
        let form = word.replace(|c: char| c.is_ascii_digit(), "0");
        if form.contains("0000-00-00") || form.starts_with("00:00") { form } else { word.into() }
    };
    joined(line.split(' ').map(masked), " ")
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

fn span(span: &Span) -> String {
    format!("{} <{:?}>", span.text, span.tone)
}

/// `*` is primary, `-` disabled and `>` focused.
fn buttons(buttons: &[Button]) -> String {
    let button = |button: &Button| {
        let signs = [(button.is_focused, '>'), (button.is_primary, '*'), (!button.is_enabled, '-')];
        let signs: String = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).collect();
        format!("[{signs}{}]", button.label)
    };
    joined(buttons.iter().map(button), " ")
}

fn widget(part: &Widget) -> Vec<String> {
    match part {
        Widget::Players(players) => Vec::from(players.each_ref().map(|player| {
            let turn = if player.is_outlined { "*" } else { "" };
            format!("player: {turn}{} {} ({})", player.side, player.name, player.tally)
        })),
        Widget::Heading { title, detail, .. } => vec![format!("{} {detail}", span(title))],
        Widget::Text(text) if text.text.starts_with("Names start from") => vec!["(folder)".into()],
        Widget::Text(text) => vec![span(text)],
        Widget::Card { title, body } => {
            let body = body.iter().flat_map(widget).map(|line| format!("  {line}"));
            [format!("card: {}", span(title))].into_iter().chain(body).collect()
        }
        Widget::Buttons(row) => vec![buttons(row)],
        Widget::Choice(choice) => {
            let focus = if choice.is_focused { ">" } else { "" };
            vec![format!("{focus}{}: {}", choice.label, buttons(&choice.options))]
        }
        Widget::Field(field) => {
            let focus = if field.caret.is_some() { ">" } else { "" };
            vec![format!("{focus}{}: {:?} ({})", field.label, field.text, field.placeholder)]
        }
        Widget::TextBox(text) => vec![format!("{}: {:?}", text.label, text.text)],
        Widget::Chips(chips) => {
            vec![joined(chips.iter().map(|it| format!("{}:{}", it.mark, it.text)), " ")]
        }
        Widget::List(list) => {
            let rows = list.header().into_iter().chain(list.rows.iter().cloned());
            rows.map(|row| joined(row.cells.into_iter().map(|cell| cell.text), " | ")).collect()
        }
        Widget::Moves(moves) => {
            let step = |step: &gridwise_app::ui::Step| {
                let badge = step.badge.as_ref().map_or("", |badge| &badge.text);
                format!("{}{badge} <{:?}>", step.text, step.place)
            };
            moves.rows.iter().map(|row| joined(row.iter().map(step), "  ")).collect()
        }
        Widget::Gallery(gallery) => gallery.exhibits.iter().map(|it| it.name.clone()).collect(),
        Widget::Bars(bars) => {
            vec![joined(bars.iter().map(|bar| format!("{}:{}", bar.label, bar.count)), " ")]
        }
        Widget::Graph(graph) => vec![format!("graph: {:?} at {}", graph.values, graph.current)],
        Widget::Trends(trends) => {
            trends.iter().map(|it| format!("{}: {} {}", it.title, it.figure, it.blocks())).collect()
        }
        Widget::Calendar(month) => {
            let day = |(number, day, _): (usize, &Day, _)| format!("{number}:{}", day.result.text);
            vec![joined(month.places().map(day), " ")]
        }
        Widget::QrCode { caption, .. } => vec![format!("code: {caption}")],
        Widget::Squares(rows) => rows.iter().map(ToString::to_string).collect(),
    }
}

/// Only the cells that show something.
fn line_board(board: &PieceBoard) -> Vec<String> {
    let spot = |cell: Cell| {
        let spot = board.at(cell);
        let figure = |figure: &Figure| match figure {
            Figure::Dot => Some((0, "last".into())),
            Figure::Line { .. } => Some((1, "winning".into())),
            Figure::Cross => Some((2, "forbidden".into())),
            Figure::Ghost(side) => Some((3, format!("ghost {side}"))),
            Figure::Ring => Some((4, "shape".into())),
            Figure::Diamond => Some((5, "key".into())),
            Figure::Step { side, number } => Some((6, format!("step {number} {side}"))),
            Figure::Badge { short, .. } => Some((7, short.clone())),
            Figure::Band(_) | Figure::Note(_) => None,
        };
        let figures = BTreeMap::from_iter(spot.shapes.iter().filter_map(|it| figure(&it.figure)));
        let notes = [
            spot.stone.map(|side| side.to_string()),
            spot.stone.and(spot.number).map(|number| format!("#{number}")),
            (!figures.is_empty()).then(|| joined(figures.into_values(), " ")),
            (board.cursor == Some(cell)).then(|| "cursor".into()),
        ];
        let notes = joined(notes.into_iter().flatten(), " ");
        (!notes.is_empty()).then(|| format!("{cell}({notes})"))
    };
    let spots = joined(board.spots.cells().filter_map(spot), " ");
    vec![format!("board: {:?}, {:?} to place: {spots}", board.look, board.to_place)]
}

fn word_board(board: &TileBoard) -> Vec<String> {
    let row = |row| board.tiles.row(row).iter().map(|tile| tile.in_brackets()).collect::<String>();
    let mut lines: Vec<_> = (0..board.tiles.height()).map(row).collect();
    for keys in &board.keyboard {
        let mark = |mark: gridwise_core::word::Mark| format!(":{mark}");
        let keys =
            keys.iter().map(|key| key.label.clone() + &key.mark.map(mark).unwrap_or_default());
        lines.push(joined(keys, " "));
    }
    lines
}

#[test]
fn tic_tac_toe_in_play() {
    let mut tour = Tour::new("--opponent expert --seed 1");
    tour.look("the start").play("b2").look("after the reply").play("b2").look("a taken cell");
    tour.write("h").look("a hint").write("a").look("the analysis").write("l").look("its line");
    tour.write("ba[").look("back one step").write("c").look("the computer goes on");
    tour.write("u").play("a2").look("a second line").write("}").look("the first line again");
    tour.menu("Resign").look("asked before resigning");
    tour.press(&[Key::Tab, Key::Enter]).look("resigned");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn tic_tac_toe_in_review() {
    let mut tour = Tour::new("--opponent human --name Ann");
    tour.play("a3 c1 c3 b3 a1 a2 b2").look("the end").write("v").look("the summary");
    tour.write("m").look("the mistake").write("l").look("its refutation");
    tour.write("]").look("a step on").write("b").look("back in the game");
    tour.write("t").look("trying again").play("b2").look("a better move");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn renju_in_play() {
    let mut tour = Tour::new("--game renju --opponent human");
    tour.play("g8 a1 i8 a3 h7 a5 h9 a7").look("a forbidden point").play("h8").look("refused");
    tour.press(&[Key::Arrow(gridwise_app::Arrow::Up), Key::Enter]).look("by the cursor");
    tour.write("n").look("new game");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn wordie_in_play_and_review() {
    let mut tour = Tour::new("wordie --answer night --length 5");
    tour.look("the start").play("sight").write("li h").look("typing").play("zzzzz").look("refused");
    for title in ["a first hint", "a second hint", "a third hint"] {
        tour.press(&[Key::Function(2)]).look(title);
    }
    tour.play("might night").look("solved").press(&[Key::Ctrl('s')]).look("share");
    tour.press(&[Key::Escape, Key::Function(4)]).look("the review");
    tour.press(&[Key::PageUp]).look("the guess before").press(&[Key::Ctrl('n')]).look("new game");
    tour.press(&[Key::Escape, Key::Function(1)]).look("help");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn dialogs() {
    let mut tour = Tour::new("--opponent human");
    tour.play("a1 b1 a2 b2 a3").press(&[Key::Escape]).look("the menu").press(&[Key::Escape]);
    for name in ["New game", "Games", "Progress", "Settings", "Help"] {
        tour.menu(name).look(name).press(&[Key::Escape]);
    }
    tour.menu("Games").press(&[Key::Delete]).look("deleting").press(&[Key::Escape, Key::Escape]);
    tour.menu("New game").write("o").press(&[Key::Tab]).write("2");
    tour.press(&[Key::Enter]).look("an impossible board");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn progress_leads_from_a_loss_to_its_review_and_on_to_training() {
    let mut tour = Tour::new("--opponent master --seed 1");
    tour.menu("Progress").look("before any game").press(&[Key::Escape]);
    while tour.app.session().header().unwrap().outcome.is_none() {
        let Board::Pieces(board) = tour.app.view().board else { panic!("no board") };
        let edges_first = "a2 c2 b1 b3 a1 a3 c1 c3 b2".split(' ');
        let is_free = |name: &&str| board.spots[name.parse::<Cell>().unwrap()].stone.is_none();
        tour.play(edges_first.into_iter().find(is_free).unwrap());
    }
    tour.press(&[Key::Char('p')]).menu("Progress").look("after a loss").press(&[Key::Enter]);
    assert!(!tour.app.report().review.is_empty());
    tour.menu("Progress").look("after its review");
    tour.app.click(gridwise_app::Page::Results("").into());
    tour.look("results").press(&[Key::Escape]).menu("Progress");
    tour.press(&[Key::Arrow(Arrow::Down), Key::Enter]).look("own mistakes");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn progress_proposes_the_next_level_after_three_wins() {
    let mut tour = Tour::new("--opponent easy");
    for _ in 0..3 {
        while tour.app.view().panel.status.text != "You win" {
            let is_over = tour.app.session().header().unwrap().outcome.is_some();
            if is_over {
                let tied = tour.app.session().file().id.clone();
                tour.app.click(Action::Delete(tied));
                tour.app.settle();
            }
            tour.press(&[Key::Char('h')]);
            let hint = tour.app.report().state["hint"].as_str().unwrap().to_owned();
            tour.play(&hint);
        }
        tour.press(&[Key::Char('p')]);
    }
    tour.menu("Progress").look("").press(&[Key::Enter]);
    assert!(tour.seen.contains("you beat Easy 3 times in a row"), "{}", tour.seen);
    assert_eq!(tour.app.view().panel.players.unwrap()[1].name, "Medium");
}

#[test]
fn the_friends_tab() {
    let mut tour = Tour::new("--game gomoku --opponent human --name Ann");
    tour.play("h8").press(&[Key::Tab; 3]).look("the lobby");
    tour.press(&[Key::Char('u')]).look("nothing to undo").press(&[Key::Enter]).look("the ways");
    tour.press(&[Key::Arrow(Arrow::Down), Key::Enter, Key::Enter]).look("joining without a link");
    tour.press(&[Key::Escape, Key::Char('t'), Key::Enter]).look("two players");
    insta::assert_snapshot!(tour.seen);
}

#[test]
fn a_finished_wordie_keeps_its_result_in_sight() {
    let mut tour = Tour::new("wordie --practice --seed 4");
    tour.write("crane").press(&[Key::Enter]).write("beech").press(&[Key::Enter]);
    tour.press(&[Key::Function(4), Key::Arrow(Arrow::Up), Key::Function(4)]);
    assert_eq!(tour.app.view().panel.status.text, "Solved in 2");
    tour.press(&[Key::Ctrl('z')]);
    assert_eq!(tour.app.view().panel.detail, "Your result stays: solved in 2");
}
