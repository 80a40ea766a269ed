//! chipwalk as its users meet it: through its commands, its files and its window.

mod bad_input;
mod cases;
mod conventions;
#[cfg(target_os = "linux")]
mod drivers;
mod edits;
mod formats;
mod ldtk;
mod library;
mod light;
mod limits;
mod making;
mod orientations;
mod outputs;
mod packs;
mod pictures;
mod properties;
mod saves;
mod screen;
mod scripting;
mod seamless;
mod shipping;
mod support;
#[cfg(target_os = "linux")]
mod window;
mod world;
