//! Which games a file holds, and where.
//!
//! Each outermost tree is a game, unless it is a book: a tree without a move, whose branches set up positions of their
//! own. Then each branch is a game or, as a chapter, a book again.

use std::ops::Range;
use std::rc::Rc;

use super::tokens::{Token, Tokens, identifier};
use crate::line::record::ReadError;

/// What a game is known by after damage, where brackets can no longer be counted.
const ROOT_PROPERTIES: [&str; 5] = ["FF[", "GM[", "SZ[", "CA[", "AP["];

#[derive(Default)]
pub(super) struct Contents {
    pub games: Vec<Result<Entry, ReadError>>,
    /// The lines on which text stands between the games.
    pub stray_lines: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// The innermost one around it.
    book: Option<Rc<Book>>,
    /// Where the game before it in the same tree starts.
    earlier: usize,
    pub span: Range<usize>,
    pub line: usize,
}

struct Book {
    outer: Option<Rc<Book>>,
    start: usize,
    line: usize,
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

impl Contents {
    /// Damage to one game does not spoil the others.
    pub fn of(content: &str) -> Self {
        let (mut contents, mut tokens) = (Self::default(), Tokens::at(content, 0, 1));
        let mut is_damaged = false;
        loop {
            contents.stray_lines.extend(tokens.skip_to_game());
            if tokens.is_at_end() {
                return contents;
            }
            let (start, line) = tokens.place();
            // Or each open bracket would be followed to the end of the file.
            let end = if is_damaged { next_root(content, start) } else { content.len() };
            let mut game = Tokens::at(&content[..end], start, line);
            match trees(&mut game) {
                Ok(trees) => {
                    contents.add(&trees);
                    tokens.skip_to(game.place().0);
                }
                Err(error) => {
                    contents.games.push(Err(error));
                    tokens.skip_to(next_root(content, start));
                    is_damaged = true;
                }
            }
        }
    }

    fn add(&mut self, trees: &[Tree]) {
        let (mut books, mut earlier) = (Vec::<Option<Rc<Book>>>::new(), 0);
        for Tree { parent, span, line, is_book, .. } in trees {
            let (book, line) = (parent.and_then(|at| books[at].clone()), *line);
            if !is_book && parent.is_none_or(|at| trees[at].is_book) {
                let (book, span) = (book.clone(), span.clone());
                let earlier = std::mem::replace(&mut earlier, span.start);
                self.games.push(Ok(Entry { book, earlier, span, line }));
            }
            books.push(is_book.then(|| Rc::new(Book { outer: book, start: span.start, line })));
        }
    }
}

impl Entry {
    /// The start of each book around it, the outermost first, and whether this is its first problem.
    pub fn books<'a>(&self, content: &'a str) -> Vec<(Tokens<'a>, bool)> {
        let books = std::iter::successors(self.book.as_deref(), |book| book.outer.as_deref());
        let start = |it: &Book| (Tokens::at(content, it.start, it.line), it.start >= self.earlier);
        let mut books = Vec::from_iter(books.map(start));
        books.reverse();
        books
    }
}

fn next_root(content: &str, after: usize) -> usize {
    let mut starts = content[after..].match_indices("(;").map(|(at, _)| after + at);
    let is_root = |at: usize| {
        ROOT_PROPERTIES.iter().any(|name| content[at + 2..].trim_start().starts_with(name))
    };
    starts.find(|&at| at > after && is_root(at)).unwrap_or(content.len())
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
