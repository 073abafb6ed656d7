fn main() -> std::process::ExitCode {
    arbitre::run()
}
