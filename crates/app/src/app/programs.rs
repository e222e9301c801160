//! The command lines of the two screens. They are here so that `gridwise` can write their manual pages too.

use super::ScreenArgs;

/// Tic-tac-toe, gomoku, renju and Wordie in the terminal. With no options it carries on with your last game.
#[derive(clap::Parser)]
#[command(name = "gridwise-tui", version, after_help = ScreenArgs::examples("gridwise-tui"))]
#[group(skip)]
pub struct TerminalArgs {
    #[command(flatten)]
    pub game: ScreenArgs,
    /// Draw with plain ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

/// Tic-tac-toe, gomoku, renju and Wordie in a window. With no options it carries on with your last game.
#[derive(clap::Parser)]
#[command(name = "gridwise-gui", version, after_help = ScreenArgs::examples("gridwise-gui"))]
#[group(skip)]
pub struct WindowArgs {
    #[command(flatten)]
    pub game: ScreenArgs,
}
