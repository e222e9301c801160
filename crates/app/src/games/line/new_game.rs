//! The New game dialog of k in a row. It fills in the same [`Args`] as a command line does.

use gridwise_core::Cell;
use gridwise_core::line::ai::{Level, Strength};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Rule, Shape, Side};
use gridwise_net::api::opening::summary;

use super::kind::GOMOKU;
use super::{Args, Name, NamedOpponent, Opponent, Options, wording};
use crate::Error;
use crate::games::{Effect, Listed};
use crate::session::Kind;
use crate::ui::{Form, OpenDialog};

const BOARDS: [(&str, Option<Shape>); 3] =
    [("Tic-tac-toe", Some(Shape::TIC_TAC_TOE)), ("Gomoku", Some(Shape::GOMOKU)), ("Other", None)];
const SUGGESTED_SIZE: &str = "4x4x4";
const LEVELS: [&str; 5] = ["Easy", "Medium", "Hard", "Expert", "Master"];
const STRENGTHS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

#[derive(Clone, Default)]
struct Answers {
    args: Args,
    /// The opponent is chosen by its number.
    is_by_strength: bool,
    /// None for a size that is typed.
    board: Option<Shape>,
    opening: Opening,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    Empty,
    SetUp,
    Even,
    Rule(&'static OpeningRule),
}

impl Answers {
    fn is_five_in_a_row(&self) -> bool {
        self.args.rules.asked(None).is_ok_and(|asked| asked.shape.is_some_and(|it| it.k() == 5))
    }

    fn is_against(&self, opponent: Opponent) -> bool {
        self.args.opponent.as_ref().is_some_and(|named| named.opponent == opponent)
    }
}

pub(super) fn dialog(like: &Options) -> OpenDialog<Effect> {
    let form = board_fields(player_fields(opponent_fields(like), like), like);
    let base = Options { thinking: like.thinking, ..Options::default() };
    let dialog = OpenDialog::new("New game");
    let dialog = if like.board.k() == 5 { dialog.wide() } else { dialog };
    dialog.with_form(form, "Start", move |mut answers: Answers| {
        answers.args.even_opening = answers.opening == Opening::Even;
        if let Opening::Rule(rule) = answers.opening {
            answers.args.open_with(rule);
        }
        answers.args.new_game(base.clone()).map(Effect::Start)
    })
}

pub(super) fn levels() -> impl Iterator<Item = (&'static str, Opponent)> {
    LEVELS.into_iter().zip(Level::ALL.map(Opponent::from))
}

pub(super) fn strengths() -> impl Iterator<Item = (&'static str, Opponent)> {
    STRENGTHS.into_iter().zip(Strength::all().map(Opponent::Computer))
}

/// Tic-tac-toe keeps to its five levels; the ladder is offered once the player has left it.
fn opponent_fields(like: &Options) -> Form<Answers> {
    let mut opponents = vec![("Person", Some(Opponent::Human))];
    opponents.extend(levels().map(|(name, level)| (name, Some(level))));
    let is_named = opponents.iter().any(|(_, named)| *named == Some(like.opponent));
    if like.board != Shape::TIC_TAC_TOE || !is_named {
        opponents.extend([("Adaptive", Some(Opponent::Adaptive)), ("1 to 12", None)]);
    }
    if like.board.k() == 5 {
        opponents.push(("Engine", Some(Opponent::Engine)));
    }
    let chosen = Some(like.opponent).filter(|it| is_named || !matches!(it, Opponent::Computer(_)));
    let program = like.program().map(|it| it.path().display().to_string()).unwrap_or_default();
    let strength = Opponent::Computer(like.strength_of(!like.side).unwrap_or(Level::Medium.into()));
    Form::new(Answers::default())
        .choice("Opponent", opponents, chosen, |it, who| {
            (it.args.opponent, it.is_by_strength) = (who.map(Into::into), who.is_none());
        })
        .choice("Strength", strengths(), strength, |it, who| it.args.opponent = Some(who.into()))
        .when(|it| it.is_by_strength)
        .text("Program", program, "the path of a Gomocup engine", |it, path| {
            NamedOpponent::engine(path).map(|named| it.args.opponent = Some(named))
        })
        .when(|it| it.is_against(Opponent::Engine))
}

fn player_fields(form: Form<Answers>, like: &Options) -> Form<Answers> {
    let [x, o] = if like.tab() == GOMOKU { ["X (black)", "O (white)"] } else { ["X", "O"] };
    let sides = [(x, Some(Side::X)), (o, Some(Side::O)), ("Neither", None)];
    let side = if like.player.is_some() { None } else { Some(like.side) };
    let player = Opponent::Computer(like.player.unwrap_or(Level::Medium.into()));
    let name = |name: &Option<Name>| name.as_ref().map(Name::to_string).unwrap_or_default();
    let their_name = if like.opponent == Opponent::Human { &like.opponent_name } else { &None };
    form.choice("You play", sides, side, |it, side| it.args.side = side)
        .choice("X is", levels(), player, |it, who| it.args.player = Some(who))
        .when(|it| it.args.side.is_none() && !it.is_by_strength)
        .choice("X's strength", strengths(), player, |it, who| it.args.player = Some(who))
        .when(|it| it.args.side.is_none() && it.is_by_strength)
        .choice("First move", [(x, Side::X), (o, Side::O)], like.first, |it, side| {
            it.args.setup.first = Some(side);
        })
        .text("Your name", name(&like.name), "optional", |it, name| {
            name.parse().map(|name| it.args.name = Some(name))
        })
        .when(|it| it.args.side.is_some())
        .text("Their name", name(their_name), "optional", |it, name| {
            name.parse().map(|name| it.args.opponent_name = Some(name))
        })
        .when(|it| it.is_against(Opponent::Human))
}

fn board_fields(form: Form<Answers>, like: &Options) -> Form<Answers> {
    let board = BOARDS.iter().find_map(|(_, board)| board.filter(|&board| board == like.board));
    let size = if board.is_none() { like.board.to_string() } else { String::new() };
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
    let clock = like.clock.map(|clock| clock.to_string()).unwrap_or_default();
    let rules = Rule::ALL.map(|rule| (wording::rule_title(rule), rule));
    let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let is_large = |it: &Answers| it.board != Some(Shape::TIC_TAC_TOE);
    form.choice("Board", BOARDS, board, |it, board| {
        it.board = board;
        it.args.rules.game = Some(board.map_or(SUGGESTED_SIZE.into(), |board| board.to_string()));
    })
    .text("Size", size, format_args!("{SUGGESTED_SIZE}: columns x rows x in a row"), |it, size| {
        it.args.rules.game = Some(size.into());
        it.args.rules.asked(None).map(drop)
    })
    .when(|it| it.board.is_none())
    .choice("Rule", rules, like.rule, |it, rule| it.args.rules.rule = Some(rule))
    .explained(|it| wording::rule_meaning(it.args.rules.rule.unwrap_or_default()))
    .when(is_large)
    .choice("Start from", openings, opening, |it, opening| it.opening = opening)
    .when(|it| it.board != Some(Shape::TIC_TAC_TOE) && !it.is_five_in_a_row())
    .choice("Start from", openings.into_iter().chain(by_rule), opening, |it, opening| {
        it.opening = opening
    })
    .explained(|it| match it.opening {
        Opening::Rule(rule) => summary(rule),
        Opening::Empty | Opening::SetUp | Opening::Even => "",
    })
    .when(Answers::is_five_in_a_row)
    .text("X's stones", cells(&like.x), "cells, such as h8 i9", |it, cells| {
        it.args.setup.x = Some(cells.into());
        Ok(())
    })
    .when(|it| it.opening == Opening::SetUp)
    .text("O's stones", cells(&like.o), "cells, such as g7", |it, cells| {
        it.args.setup.o = Some(cells.into());
        Ok(())
    })
    .when(|it| it.opening == Opening::SetUp)
    .text("Clock", clock, wording::CLOCK_HINT, |it, clock| {
        clock.parse().map(|clock| it.args.clock = Some(clock)).map_err(Error::new)
    })
    .when(Answers::is_five_in_a_row)
}
