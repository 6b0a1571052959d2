fn main() -> std::process::ExitCode {
    chessbot::cli::run()
}
