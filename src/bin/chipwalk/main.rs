//! The `chipwalk` program. It is a crate of its own, so it can use only what the library offers to any other.

// The web player has no commands, and so no use for some of what it shares with them.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod profile;
mod report;
mod sweep;
mod window;

use chipwalk_runtime as _;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

/// The page goes on from here, by what `window::browser` exports.
#[cfg(target_family = "wasm")]
fn main() {
    window::browser::start();
}
