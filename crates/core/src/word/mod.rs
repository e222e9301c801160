//! Wordie: find a hidden word in a few guesses, each marked letter by letter.
//!
//! A [`Board`] holds the [`Row`]s of one game under its [`Rules`]. The words that may be hidden or guessed are a
//! [`Lexicon`], shipped or read from a [`list`]. [`ai`] searches for the best play, and [`coach`] advises a person.
//!
//! ```
//! use gridwise_core::History;
//! use gridwise_core::word::{Board, Draft, Ending, Lexicon, Rules};
//!
//! let lexicon = Lexicon::shipped(5).unwrap();
//! let mut history = History::new(Board::new(Rules::STANDARD, "wedge".parse().unwrap()).unwrap());
//!
//! // The row being typed lives outside the history, and the board knows no word list.
//! let mut draft = Draft::new(5);
//! "DODGE".chars().for_each(|key| _ = draft.type_letter(key));
//! let guess = draft.word().unwrap();
//! assert!(lexicon.accepts(&guess));
//! history.play(guess).unwrap();
//! assert_eq!(history.game().rows()[0].marks.to_string(), "bbggg");
//!
//! history.play("wedge".parse().unwrap()).unwrap();
//! assert_eq!(history.game().ending(), Some(Ending::Won));
//! ```

pub mod ai;
mod board;
pub mod challenge;
pub mod coach;
mod commonness;
mod daily;
mod draft;
mod entry;
mod language;
mod lexicon;
pub mod list;
mod marks;
mod orthography;
mod rules;
mod shipped;
mod spelling;

pub use board::{Board, Ending};
pub use daily::{daily, streaks};
pub use draft::{Draft, Slot};
pub use entry::{Entry, EntryError, split_clue};
pub use language::{Language, UnknownLanguage};
pub use lexicon::{Lexicon, LexiconError, Role};
#[doc(inline)]
pub use list::{List, ListError};
pub use marks::{Mark, Marks, MarksError, ScoreError, score, score_text};
pub use orthography::{Orthography, is_right_to_left};
pub use rules::{Refusal, Row, Rules, RulesError};
pub use spelling::{Word, WordError, final_form, letter};
