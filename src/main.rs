fn main() -> std::process::ExitCode {
    empired::main()
}
