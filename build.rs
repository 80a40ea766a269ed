//! Has the binary rebuilt when the art that is built into it changes.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
