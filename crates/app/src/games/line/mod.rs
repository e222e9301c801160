//! K in a row: tic-tac-toe, gomoku, renju and every board between.
//!
//! There are four things to do with it, each in a folder that imports none of the other three: `play`, `study`,
//! [`training`] and [`friend`]. Each puts its own screen together from the `parts`. Below those lie, from the top, the
//! `coach`, the [`explorer`], the player's `progress`, the `setup` of a new game, other programs' `files`, the `game` as it is stored,
//! and all the [`wording`]. One sibling leads to another only through the app, as with `Start::Typed`.
//!
//! # How to add a mode
//!
//! A mode is another sibling, of about 150 lines. `games/line/play/mod.rs` is a short controller to copy
//! from, and `friend/mod.rs` a short `GameType`. The traits are in `games/controller.rs` and `games/catalog.rs`.
//!
//! 1. Name its `Tab` in `games/line/game/tabs.rs`. Make it a `pub mod` of `games/line/mod.rs`, and add that to `SIBLINGS`
//!    in the test of the layers.
//! 2. Give it a struct that holds a `Table` (`parts/`), and a `new(&Store) -> Result<Self>` that makes it with
//!    `Table::new(LineSession::scratch(store, options, TAB.name)?, Coach::default())`. A scratch session is neither stored
//!    nor listed. With `LineOptions { opponent: Who::Person.into(), ..LineOptions::gomoku() }` no computer answers a move.
//!    `session.set_line(&moves, moves.len())` puts a legal line on the board, and `set_line(&[], 0)` clears it.
//! 3. Implement `Controller`. In `handle`, answer `Action::PlayAgain` and `Action::Open(Page::NewGame)`, for example with
//!    `Effect::Start(Start::new(Self::new))`. To judge a move yourself, `table.pointer.read(input, table.session.game())?`
//!    gives the point that an `Action::Input` chooses. Pass the rest to the table, as also in `poll` and `report`.
//! 4. A table allows undo, pasted moves, hints and the computer's help. In `check`, `refuse!("A sentence.")` those of
//!    `Action::Request`, `Action::Paste` and `action.get::<coach::Command>()` that you do not want.
//! 5. In `view`, take `table.plain_board(settings)` and `table.panel(table.look(settings))`, and replace what differs in
//!    that `Panel` (`ui/panel.rs`), such as `status`, `offer`, `moves` and `actions`. A stone's number is
//!    `board.spots[cell].number`, and a mark is `board.draw(shape)`. Finish with `pointer.show(table.scene(board, panel))`,
//!    and give that scene your own `help` and `suggested` keys. While no move is wanted, clear `board.to_place` and
//!    `scene.move_keys`.
//! 6. Its own actions are any type with `Debug` and `PartialEq` that `commands!` names, and `Action::get` gives them back.
//!    Its keymap is `pointer.bind(table.keymap(vec![bind(keys, words, action, meaning)]))`; `ui/keys.rs` and
//!    `parts/keys.rs` have the keys that are taken.
//! 7. Implement `GameType`'s `name`, `tabs` and `first_game`, which returns the same `Start`. Add it to `app/list.rs`.
//! 8. Test it in a module of `crates/app/tests/app`, as `study.rs` does: `World::new().open(Start::Resume)` gives an app, in
//!    which you `click` the action of your tab in `view().tabs`, and then `Action::touch(cell)`. Snapshots that show the
//!    tabs will change.

mod catalog;
mod coach;
pub mod explorer;
mod files;
pub mod friend;
mod game;
mod parts;
mod play;
mod progress;
mod setup;
mod study;
pub mod training;
pub mod wording;

pub use catalog::{KInARow, last_game};
pub use coach::{
    Command, WordedReview, check_reviewable, facts, grade_line, opening_stones, title,
};
pub use files::{history_of, import, link, read};
pub use game::{
    LineOptions, Name, Role, Round, Seat, Thinking, Who, board_of, strength, summary_of,
};
pub use parts::opening::marks;
pub use setup::{Args, FileArgs, RulesArgs, SetupArgs, read_rules};
