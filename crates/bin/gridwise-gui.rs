fn main() -> std::process::ExitCode {
    gridwise_gui::main()
}
