fn main() -> std::process::ExitCode {
    gridwise_cli::main()
}
