//! A link for a phone's camera.

use gridwise_core::Grid;
use qrcode::{Color, EcLevel, QrCode};

use crate::Link;

/// The dark modules of the link's QR code, top row first and without the light margin that it needs. None if the
/// link is too long for one.
pub fn qr_code(link: &Link) -> Option<Grid<bool>> {
    // A screen does not get scratched, and the least correction gives the smallest code.
    let code = QrCode::with_error_correction_level(link.to_string(), EcLevel::L).ok()?;
    let width = u8::try_from(code.width()).ok()?;
    Some(Grid::from_fn(width, width, |cell| {
        code[(cell.column.into(), cell.row.into())] == Color::Dark
    }))
}
