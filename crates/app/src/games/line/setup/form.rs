//! The New game dialog of k in a row. It fills in the same [`Args`] as a command line does.

use gridwise_core::line::ai::{Level, Strength};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Rule, Shape, Side, TimeControl};
use itertools::Itertools;

use super::Args;
use crate::games::line::game::tabs::GOMOKU;
use crate::games::line::game::{LineOptions, NEEDS_PATH, Program, Who};
use crate::games::line::wording::{self, opening::summary};
use crate::games::{Effect, Listed};
use crate::platform::browser;
use crate::ui::{Form, OpenDialog};
use crate::{Error, refuse};

const BOARDS: [(&str, Option<Shape>); 3] =
    [("Tic-tac-toe", Some(Shape::TIC_TAC_TOE)), ("Gomoku", Some(Shape::GOMOKU)), ("Other", None)];
pub const SUGGESTED_SIZE: &str = "4x4x4";
const LEVELS: [&str; 5] = ["Easy", "Medium", "Hard", "Expert", "Master"];
const STRENGTHS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// Of any dialog that sets up a game. `more` is what that dialog alone asks.
#[derive(Clone, Default)]
pub struct Answers<T> {
    pub args: Args,
    pub more: T,
    /// None for a size that is typed.
    board: Option<Shape>,
}

#[derive(Clone, Default)]
struct More {
    opponent: Option<Pick>,
    opening: Opening,
}

type NewGame = Answers<More>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    Empty,
    SetUp,
    Even,
    Rule(&'static OpeningRule),
}

#[derive(Clone, PartialEq)]
enum Pick {
    Named(Who),
    /// These two need a further field.
    Number,
    Engine,
}

impl NewGame {
    fn is_five_in_a_row(&self) -> bool {
        self.args.rules.asked(None).is_ok_and(|asked| asked.shape.is_some_and(|it| it.k() == 5))
    }

    fn is_by_strength(&self) -> bool {
        self.more.opponent == Some(Pick::Number)
    }
}

pub fn dialog(like: &LineOptions) -> OpenDialog<Effect> {
    let hint = format!("{SUGGESTED_SIZE}: columns x rows x in a row");
    let form = board_fields(player_fields(opponent_fields(like), like), like, &hint)
        .explained(|it| wording::rule_meaning(it.args.rules.rule.unwrap_or_default()));
    let form = clock_field(opening_fields(form, like), like.clock).when(NewGame::is_five_in_a_row);
    let base = LineOptions { thinking: like.thinking, ..LineOptions::default() };
    let dialog = OpenDialog::new("New game");
    let dialog = if like.board.k() == 5 { dialog.wide() } else { dialog };
    dialog.with_form(form, "Start", move |mut answers: NewGame| {
        if answers.args.opponent.is_none() {
            refuse!("{NEEDS_PATH}");
        }
        answers.args.even_opening = answers.more.opening == Opening::Even;
        if let Opening::Rule(rule) = answers.more.opening {
            answers.args.open_with(Some(rule));
        }
        answers.args.new_game(base.clone()).map(Effect::Start)
    })
}

pub fn levels() -> impl Iterator<Item = (&'static str, Who)> {
    LEVELS.into_iter().zip(Level::ALL.map(Who::from))
}

pub fn strengths() -> impl Iterator<Item = (&'static str, Who)> {
    STRENGTHS.into_iter().zip(Strength::all().map(Who::Computer))
}

/// Tic-tac-toe keeps to its five levels; the ladder is offered once the player has left it.
fn opponent_fields(like: &LineOptions) -> Form<NewGame> {
    let mut picks = vec![("Person", Pick::Named(Who::Person))];
    picks.extend(levels().map(|(name, level)| (name, Pick::Named(level))));
    let (chosen, program) = match &like.opponent.who {
        Who::Computer(strength) if strength.level().is_none() => (Pick::Number, String::new()),
        Who::Adaptive(_) => (Pick::Named(Who::Adaptive(None)), String::new()),
        Who::Engine(program) => (Pick::Engine, program.path().display().to_string()),
        who => (Pick::Named(who.clone()), String::new()),
    };
    if like.board != Shape::TIC_TAC_TOE || picks.iter().all(|(_, pick)| *pick != chosen) {
        picks.extend([("Adaptive", Pick::Named(Who::Adaptive(None))), ("1 to 12", Pick::Number)]);
    }
    picks.extend((like.board.k() == 5 && browser().is_none()).then_some(("Engine", Pick::Engine)));
    let strength = Who::Computer(like.opponent.who.strength().unwrap_or(Level::Medium.into()));
    Form::new(NewGame::default())
        .choice("Opponent", picks, chosen, |it, pick| {
            it.args.opponent = if let Pick::Named(who) = &pick { Some(who.clone()) } else { None };
            it.more.opponent = Some(pick);
        })
        .choice("Strength", strengths(), strength, |it, who| it.args.opponent = Some(who))
        .when(NewGame::is_by_strength)
        .text("Program", program, "the path of a Gomocup engine", |it, path| {
            Program::find(path).map(|program| it.args.opponent = Some(Who::Engine(program)))
        })
        .when(|it| it.more.opponent == Some(Pick::Engine))
}

fn player_fields(form: Form<NewGame>, like: &LineOptions) -> Form<NewGame> {
    let [x, o] = if like.tab() == GOMOKU { ["X (black)", "O (white)"] } else { ["X", "O"] };
    let sides = [(x, Some(Side::X)), (o, Some(Side::O)), ("Neither", None)];
    let side = (like.player.who == Who::Person).then_some(like.side);
    let player = Who::Computer(like.player.who.strength().unwrap_or(Level::Medium.into()));
    let their_name =
        if like.opponent.who == Who::Person { like.opponent.given_name() } else { None };
    form.choice("You play", sides, side, |it, side| it.args.side = side)
        .choice("X is", levels(), player.clone(), |it, who| it.args.player = Some(who))
        .when(|it| it.args.side.is_none() && !it.is_by_strength())
        .choice("X's strength", strengths(), player, |it, who| it.args.player = Some(who))
        .when(|it| it.args.side.is_none() && it.is_by_strength())
        .choice("First move", [(x, Side::X), (o, Side::O)], like.first, |it, side| {
            it.args.setup.first = Some(side);
        })
        .text("Your name", like.player.given_name().unwrap_or_default(), "optional", |it, name| {
            name.parse().map(|name| it.args.name = Some(name))
        })
        .when(|it| it.args.side.is_some())
        .text("Their name", their_name.unwrap_or_default(), "optional", |it, name| {
            name.parse().map(|name| it.args.opponent_name = Some(name))
        })
        .when(|it| it.args.opponent == Some(Who::Person))
}

/// The board, its size and, last, the rule.
pub fn board_fields<T: Clone + 'static>(
    form: Form<Answers<T>>,
    like: &LineOptions,
    size_hint: &str,
) -> Form<Answers<T>> {
    let board = BOARDS.iter().find_map(|(_, board)| board.filter(|&board| board == like.board));
    let size = if board.is_none() { like.board.to_string() } else { String::new() };
    let rules = Rule::ALL.map(|rule| (wording::rule_title(rule), rule));
    form.choice("Board", BOARDS, board, |it, board| {
        it.board = board;
        it.args.rules.game = Some(board.map_or(SUGGESTED_SIZE.into(), |board| board.to_string()));
    })
    .text("Size", size, size_hint, |it, size| {
        it.args.rules.game = Some(size.into());
        it.args.rules.asked(None).map(drop)
    })
    .when(|it| it.board.is_none())
    .choice("Rule", rules, like.rule, |it, rule| it.args.rules.rule = Some(rule))
    .when(|it| it.board != Some(Shape::TIC_TAC_TOE))
}

pub fn clock_field<T: Clone + 'static>(
    form: Form<Answers<T>>,
    clock: Option<TimeControl>,
) -> Form<Answers<T>> {
    form.text("Clock", clock.iter().join(""), wording::CLOCK_HINT, |it, clock| {
        clock.parse().map(|clock| it.args.clock = Some(clock)).map_err(Error::new)
    })
}

fn opening_fields(form: Form<NewGame>, like: &LineOptions) -> Form<NewGame> {
    let opening = match like.opening {
        _ if like.is_set_up() => Opening::SetUp,
        Some(opening) => Opening::Rule(opening.rule()),
        None if like.even_opening => Opening::Even,
        None => Opening::Empty,
    };
    let openings = [
        ("Empty board", Opening::Empty),
        ("Set-up", Opening::SetUp),
        ("Even opening", Opening::Even),
    ];
    let by_rule = OpeningRule::ALL.map(|rule| (rule.title, Opening::Rule(rule)));
    form.choice("Start from", openings, opening, |it, opening| it.more.opening = opening)
        .when(|it| it.board != Some(Shape::TIC_TAC_TOE) && !it.is_five_in_a_row())
        .choice("Start from", openings.into_iter().chain(by_rule), opening, |it, opening| {
            it.more.opening = opening
        })
        .explained(|it| match it.more.opening {
            Opening::Rule(rule) => summary(rule),
            Opening::Empty | Opening::SetUp | Opening::Even => "",
        })
        .when(NewGame::is_five_in_a_row)
        .any_text("X's stones", like.x.iter().join(" "), "cells, such as h8 i9", |it, cells| {
            it.args.setup.x = Some(cells.into());
        })
        .when(|it| it.more.opening == Opening::SetUp)
        .any_text("O's stones", like.o.iter().join(" "), "cells, such as g7", |it, cells| {
            it.args.setup.o = Some(cells.into());
        })
        .when(|it| it.more.opening == Opening::SetUp)
}
