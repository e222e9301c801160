// No console opens beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gridwise_gui::main()
}
