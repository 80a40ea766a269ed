//! Writes the JavaScript that goes with the web player: `chipwalk-bindgen MODULE.wasm FOLDER`.
//!
//! wasm-bindgen's own command would do, but has to be of the very version in `Cargo.lock`, as this always is.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        bail!("usage: chipwalk-bindgen MODULE.wasm FOLDER")
    };
    Bindgen::new().input_path(module).web(true)?.typescript(true).generate(folder)
}
