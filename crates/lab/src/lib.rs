//! What the development tools in `src/bin` share. None of them is ever installed.
