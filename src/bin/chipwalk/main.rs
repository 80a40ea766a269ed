//! The `chipwalk` program. It is a crate of its own, so it can use only what the library offers to any other.

mod cli;
mod profile;
mod report;
mod sweep;
mod window;

use chipwalk_runtime as _;

fn main() -> std::process::ExitCode {
    cli::run()
}
