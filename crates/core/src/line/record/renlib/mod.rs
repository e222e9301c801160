//! RenLib's libraries: a header, then the tree depth first. A node is a point and a byte of flags, with its texts
//! after it.
//!
//! A label belongs to the node at its point, and shows while that node's parent is on the board. A label where no move
//! was tried gets a node of its own, which is flagged as no move.
//!
//! No rule is stated. Libraries are made for renju, but may show what it forbids.

mod read;
mod write;

pub(super) use read::{fits_without_header, read, read_nodes};
pub(super) use write::{is_the_same_in_renju, write};

pub(super) const SIZE: (usize, usize) = (15, 15);
pub(super) const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The newest that RenLib writes.
const VERSION: [u8; 2] = [3, 4];

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_START: u8 = 0x04;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the two further bytes.
const HAS_LABEL: u8 = 0x01;

/// Parts a comment's heading from the rest.
const END_OF_HEADING: char = '\x08';
