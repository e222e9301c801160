//! Which games a file holds, and where.
//!
//! Each outermost tree is a game, unless it is a book: a tree without a move, whose branches set up positions of their
//! own. Then each branch is a game or, as a chapter, a book again.

use std::ops::Range;

use super::tokens::{Token, Tokens, identifier};
use crate::line::record::ReadError;

#[derive(Default)]
pub(super) struct Contents<'a> {
    pub count: usize,
    /// The game that was asked for.
    pub wanted: Option<Entry<'a>>,
    /// The lines on which text stands between the games.
    pub stray_lines: Vec<usize>,
}

pub(super) struct Entry<'a> {
    /// The start of each book around it, the outermost first.
    pub books: Vec<Tokens<'a>>,
    /// How many of those have had a problem before this one.
    pub begun: usize,
    pub tokens: Tokens<'a>,
    pub span: Range<usize>,
}

/// A tree that no move leads to.
#[derive(Default)]
struct Tree {
    parent: Option<usize>,
    span: Range<usize>,
    line: usize,
    has_move: bool,
    /// In itself or further in, before any move.
    sets_up: bool,
    branches: usize,
    has_set_up_branch: bool,
    is_book: bool,
}

impl<'a> Contents<'a> {
    pub fn of(content: &'a str, index: usize) -> Result<Self, ReadError> {
        let (mut contents, mut tokens) = (Self::default(), Tokens::at(content, 0, 1));
        loop {
            contents.stray_lines.extend(tokens.skip_to_game());
            if tokens.is_at_end() {
                return Ok(contents);
            }
            let trees = match trees(&mut tokens) {
                Ok(trees) => trees,
                // Damage further down does not spoil the game that was asked for.
                Err(_) if contents.wanted.is_some() => {
                    return Ok(Self { count: contents.count + 1, ..contents });
                }
                Err(error) => return Err(error),
            };
            let is_game = |it: &&Tree| !it.is_book && it.parent.is_none_or(|at| trees[at].is_book);
            let mut earlier = 0;
            for game in trees.iter().filter(is_game) {
                contents.count += 1;
                if contents.count == index {
                    contents.wanted = Some(entry(content, game, &trees, earlier));
                }
                earlier = game.span.start;
            }
        }
    }
}

/// `earlier` is where the game before it starts.
fn entry<'a>(content: &'a str, game: &Tree, trees: &[Tree], earlier: usize) -> Entry<'a> {
    let start = |tree: &Tree| Tokens::at(content, tree.span.start, tree.line);
    let books = std::iter::successors(game.parent, |&book| trees[book].parent);
    let begun = books.clone().filter(|&book| trees[book].span.start < earlier).count();
    let mut books = Vec::from_iter(books.map(|book| start(&trees[book])));
    books.reverse();
    Entry { books, begun, tokens: start(game), span: game.span.clone() }
}

/// The outermost tree that starts here, and those within it that no move leads to.
fn trees(tokens: &mut Tokens) -> Result<Vec<Tree>, ReadError> {
    let mut trees = Vec::<Tree>::new();
    // For each open bracket, its tree if no move leads there.
    let mut open = Vec::<Option<usize>>::new();
    for token in tokens.game() {
        let ((line, token), inner) = (token?, open.last().copied().flatten());
        let unplayed = inner.filter(|&tree| !trees[tree].has_move);
        match (token, unplayed) {
            (Token::Open(at), _) if open.is_empty() || unplayed.is_some() => {
                open.push(Some(trees.len()));
                trees.push(Tree { parent: inner, span: at..at, line, ..Tree::default() });
            }
            (Token::Open(_), _) => open.push(None),
            (Token::Close(end), _) => {
                if let Some(tree) = open.pop().flatten() {
                    close(&mut trees, tree, end);
                }
            }
            (Token::Value(name, _), Some(tree)) => {
                let name = identifier(name);
                trees[tree].has_move = ["B", "W", "QPR"].contains(&&*name);
                trees[tree].sets_up |= ["AB", "AW"].contains(&&*name);
            }
            _ => {}
        }
    }
    Ok(trees)
}

fn close(trees: &mut [Tree], index: usize, end: usize) {
    let tree = &mut trees[index];
    tree.span.end = end;
    tree.is_book |= tree.branches > 1 && tree.has_set_up_branch;
    let (sets_up, is_book) = (tree.sets_up || tree.has_set_up_branch, tree.is_book);
    if let Some(parent) = tree.parent {
        let parent = &mut trees[parent];
        parent.branches += 1;
        parent.has_set_up_branch |= sets_up;
        parent.is_book |= is_book;
    }
}
