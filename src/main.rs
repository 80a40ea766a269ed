//! The `chipwalk` command.

fn main() -> std::process::ExitCode {
    chipwalk::run()
}
