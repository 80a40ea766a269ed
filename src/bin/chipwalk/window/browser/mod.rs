//! What a page in a browser does in another way than a window on a desktop. The page itself is in `web/`.

mod bench;
mod exports;
mod page;
mod sound;
mod tab;

pub(super) use self::sound::Speaker;
use super::{App, Options};
use chipwalk::{Effect, Player};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::platform::web::WindowAttributesExtWebSys;
use winit::platform::web::WindowExtWebSys;
use winit::window::{Window, WindowAttributes};

pub(super) const NO_DISPLAY: &str = "This browser cannot draw the game: it needs WebGPU or WebGL2. Its hardware acceleration may be off";

/// Has a panic, after which nothing can run, shown on the page.
pub(crate) fn start() {
    chipwalk_runtime::start_cpp();
    chipwalk::supply_ideographs(|letter| page::bitmap_of(letter).try_into().unwrap_or_default());
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
}

/// The page gives the canvas its size, and chooses which keys the browser may have.
pub(super) fn window_attributes(_: &Options, _: &Player) -> WindowAttributes {
    Window::default_attributes().with_canvas(Some(page::new_canvas())).with_prevent_default(false)
}

/// A browser that emulates another screen gives a canvas's size without the scale that it gives pointers.
pub(super) fn frame_size(window: &Window) -> PhysicalSize<u32> {
    let exact = window.inner_size();
    let Some(canvas) = window.canvas() else { return exact };
    let scale = window.scale_factor();
    let about: PhysicalSize<u32> =
        LogicalSize::new(canvas.client_width(), canvas.client_height()).to_physical(scale);
    if f64::from(exact.width.abs_diff(about.width)) <= scale + 1.0 { exact } else { about }
}

pub(super) fn set_title(_: &Window, title: &str) {
    page::set_title(title);
}

pub(super) fn set_fullscreen(_: &Window, is_on: bool) {
    page::set_fullscreen(is_on);
}

pub(super) fn log(text: &str) {
    page::log(text);
}

pub(super) fn screenshot(_: &mut App) {
    page::download_screenshot();
}

/// Does what the menu asks for only in a browser.
pub(super) fn act_on(effect: &Effect, player: &mut Player) {
    match effect {
        Effect::ExportSaves => {
            page::download_text(&format!("{} saves.json", player.title()), &player.export_saves())
        }
        Effect::ImportSaves => page::pick_saves(),
        Effect::ShowLicenses => page::show_licenses(),
        _ => {}
    }
}
