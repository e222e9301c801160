fn main() -> std::process::ExitCode {
    gridwise_tui::main()
}
