//! What a key press means under the layout in force.

use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};
use x11rb::protocol::xproto::{KeyPressEvent, Keysym};
use x11rb::rust_connection::RustConnection;

use crate::input::KeyDetail;

const DEAD_GRAVE: Keysym = 0xfe50;
/// The combining accent of each dead key, in the order of their keysyms from `dead_grave` to `dead_horn`.
const ACCENTS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}\
                       \u{345}\u{3099}\u{309a}\u{323}\u{309}\u{31b}";
/// The first key code of each row of letters.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

pub fn detail(server: &RustConnection, press: &KeyPressEvent) -> Option<KeyDetail> {
    let dead = keysym(server, press)?.checked_sub(DEAD_GRAVE);
    let in_row =
        |&(first, row): &(u8, &str)| row.chars().nth(press.detail.checked_sub(first)?.into());
    Some(KeyDetail {
        accent: dead.and_then(|index| ACCENTS.chars().nth(index as usize)),
        place: ROWS.iter().find_map(in_row),
    })
}

/// As the XKB protocol has it: the state names a group, and the key's type turns the modifiers into a level.
fn keysym(server: &RustConnection, press: &KeyPressEvent) -> Option<Keysym> {
    let (keyboard, types, symbols) =
        (ID::USE_CORE_KBD.into(), MapPart::KEY_TYPES, MapPart::KEY_SYMS);
    #[rustfmt::skip]
    let asked = server.xkb_get_map(keyboard, types, symbols, 0, 0, press.detail, 1, 0, 0, 0, 0, 0u16.into(), 0, 0, 0, 0, 0, 0);
    let map = asked.ok()?.reply().ok()?.map;
    let (key, state) = (map.syms_rtrn?.pop()?, u16::from(press.state));
    let group = usize::from(state >> 13 & 3).checked_rem(usize::from(key.group_info & 0xf))?;
    let types = map.types_rtrn?;
    let kind = types.get(usize::from(key.kt_index[group]))?;
    let held = state & u16::from(kind.mods_mask);
    let entry = kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == held);
    let level = usize::from(entry.map_or(0, |entry| entry.level));
    key.syms.get(group * usize::from(key.width) + level).copied()
}
