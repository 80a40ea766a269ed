//! What the chipwalk program needs of the system below Rust's standard library. All of the
//! project's `unsafe` code is here.

mod maths;
