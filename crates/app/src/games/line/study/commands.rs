//! What can be asked of the study board: by button, by key and in words.

use gridwise_core::Cell;
use gridwise_core::line::record::{Judgement, Mark};
use gridwise_core::line::{Rule, Shape, Side};
use gridwise_core::text::Encoding;

use super::engine::EngineSettings;
use super::explorer::Explore;
use super::file::Turn;
use super::merging::Merge;
use super::writing::Pen;
use crate::games::Help;
use crate::games::line::game::Name;
use crate::games::line::game::annotations::DETAILS;
use crate::games::line::{setup, wording};
use crate::platform::files::{encoding_named, typed_path};
use crate::platform::text::{listed, quoted};
use crate::ui::Key::{Char, Ctrl, Delete, Escape};
use crate::ui::{Action, Binding, bind, whole_number};
use crate::{Result, refuse};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    /// Change the notes on the position, or the game's details.
    Write(Vec<Entry>),
    /// Write the review's grades and sentences into the game.
    KeepReview,
    /// What a click on the board does from now on.
    Take(Tool),
    Pass,
    Rotate,
    Mirror,
    /// Switch the engine's lines on or off.
    Engine,
    ConfigureEngine(EngineSettings),
    /// Step into the engine's line that starts here.
    ShowLine(Cell),
    /// Start a proof, or cancel it.
    Prove,
    Rule(Rule),
    /// Read the file again in this one.
    Encoding(Encoding),
    CopyGame,
    CopyPosition,
    /// Play this side's moves from memory, on the Train tab.
    Drill(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialog {
    Tools,
    /// The heading and the judgement.
    Notes,
    Details,
    /// All of a long comment.
    Comment,
    Engine,
    Rule,
    Encoding,
    /// Those of the file, from this number on.
    Games(usize),
}

/// One thing that is written down. An empty text rubs it out.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Heading(String),
    Comment(String),
    Judgement(Option<Judgement>),
    Label(Cell, String),
    Mark(Cell, Option<Mark>),
    /// By its SGF property.
    Detail(&'static str, String),
    Player(Side, Option<Name>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Moves,
    Labels,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TreeEdit {
    Promote,
    Delete,
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EditorStep {
    Begin,
    Colour(Side),
    ToMove(Side),
    OtherColour,
    OtherToMove,
    Clear,
    Finish,
    Cancel,
}

crate::commands!(Command, Dialog, TreeEdit, EditorStep, Turn);

pub(super) fn bindings(tool: Tool) -> Vec<Binding> {
    let mut bindings = vec![
        bind(&[Char('e'), Ctrl('e')], &["engine"], Command::Engine, "engine"),
        bind(&[Char('!')], &["prove"], Command::Prove, "prove it"),
        bind(&[Char('w'), Ctrl('k')], &[], Pen::Take, "write notes"),
        bind(&[Char('x'), Ctrl('x')], &["explore"], Explore::Switch, "explorer"),
        bind(&[Ctrl('f')], &[], Explore::Ask, "find games or comments"),
        bind(&[Char('/')], &[], Dialog::Tools, "tools"),
        bind(&[Char('^')], &["promote"], TreeEdit::Promote, "make main line"),
        bind(&[Delete], &["cut"], TreeEdit::Delete, "delete move"),
        bind(&[Char('<')], &["previous"], Turn::Previous, "previous game of the file"),
        bind(&[Char('>')], &["next"], Turn::Next, "next game of the file"),
        bind(&[], &["restore"], TreeEdit::Restore, "undo the deletion"),
        bind(&[], &["annotate"], Command::KeepReview, "keep the review"),
        bind(&[], &["pass"], Command::Pass, "pass"),
        bind(&[], &["rotate"], Command::Rotate, "rotate"),
        bind(&[], &["mirror"], Command::Mirror, "mirror"),
    ];
    if tool != Tool::Moves {
        bindings.push(bind(&[Escape], &[], Command::Take(Tool::Moves), "done"));
    }
    bindings
}

/// They come before the game's keys, which the editor refuses.
pub(super) fn editor_bindings() -> Vec<Binding> {
    vec![
        bind(&[Char('c')], &[], EditorStep::OtherColour, "colour"),
        bind(&[Char('t')], &[], EditorStep::OtherToMove, "turn"),
        bind(&[Char('r')], &[], Command::Rotate, "rotate"),
        bind(&[Char('m')], &[], Command::Mirror, "mirror"),
        bind(&[Delete], &[], EditorStep::Clear, "clear"),
        bind(&[Char('d')], &[], EditorStep::Finish, "done"),
        bind(&[Escape], &[], EditorStep::Cancel, "cancel"),
    ]
}

pub(super) fn help(usual: Help) -> Help {
    let own = " Here you move for both sides. Letters on the board are the variations, and Tools has all \
        that can be done to the game.";
    Help { rules: usual.rules + own, lead: TYPED_HELP, ..usual }
}

const TYPED_HELP: &str = "\
Type a cell, such as h8, or one of:
comment TEXT         write on this position; also heading TEXT, and judge ! or ?!
label h8 TEXT        write on the board; also mark h8 triangle, square, circle or cross
detail NAME TEXT     the event, the date, the result and so on
promote, cut         make this the main line; delete this move, which restore undoes
annotate             write the review into the game
explore              switch the book, your games and your libraries on or off
merge FILE           add the games of a file to this study
engine [N [all]]     its N best lines, on all cores; prove tries to prove the result
rule NAME            freestyle, exact or renju; also encoding NAME, to read the file again
game N               another game of the file; also next, previous
pass, rotate, mirror";

/// A command with something after it; none if `word` is no such command.
pub(super) fn typed(word: &str, rest: &str, shape: Shape) -> Result<Option<Action>> {
    let (first, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let text = text.trim();
    let cell = || wording::read_cell(first, shape);
    let write = |entry| Command::Write(vec![entry]);
    let command = match word {
        "comment" => write(Entry::Comment(rest.into())),
        "heading" => write(Entry::Heading(rest.into())),
        "judge" => write(Entry::Judgement(one_of(Judgement::ALL, Judgement::symbol, rest)?)),
        "label" => write(Entry::Label(cell()?, text.into())),
        "mark" => write(Entry::Mark(cell()?, one_of(Mark::ALL, Mark::into, text)?)),
        "detail" => write(detail(first, text)?),
        "rule" => Command::Rule(setup::rule(rest)?),
        "encoding" => Command::Encoding(encoding_named(rest)?),
        "engine" if !rest.is_empty() => {
            let on_all_cores = one_of([()], |()| "all", text)?.is_some();
            Command::ConfigureEngine(EngineSettings::new(whole_number(first)?, on_all_cores)?)
        }
        "merge" if rest.is_empty() => refuse!("\"merge\" needs the name of a file."),
        "merge" => return Ok(Some(Merge::File(typed_path(rest)).into())),
        "game" => return Ok(Some(Turn::To(whole_number(rest)?).into())),
        _ => return Ok(None),
    };
    Ok(Some(command.into()))
}

fn detail(name: &str, text: &str) -> Result<Entry> {
    let word = |(_, title): (&str, &str)| title.to_lowercase().replace("'s ", "-");
    match DETAILS.into_iter().find(|&detail| word(detail).eq_ignore_ascii_case(name)) {
        Some((property, _)) => Ok(Entry::Detail(property, text.into())),
        None => refuse!("The details are {}.", listed(DETAILS.map(word), "and")),
    }
}

/// None for no text at all.
fn one_of<T: Copy, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<Option<T>> {
    match all.into_iter().find(|&each| name(each).eq_ignore_ascii_case(text)) {
        None if !text.is_empty() => {
            refuse!("{} makes no sense here: use {}.", quoted(text), listed(all.map(name), "or"))
        }
        found => Ok(found),
    }
}
