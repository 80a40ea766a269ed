//! What the chipwalk program needs of the system below Rust's standard library. All of the
//! project's `unsafe` code is here.

#[cfg(target_family = "wasm")]
mod browser;
mod maths;
#[cfg(windows)]
pub mod windows;

#[cfg(target_family = "wasm")]
pub use self::browser::start_cpp;
