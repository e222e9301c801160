//! The window's typeface: Inter, unchanged from Debian's `fonts-inter`.

pub static REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
pub static SEMI_BOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
