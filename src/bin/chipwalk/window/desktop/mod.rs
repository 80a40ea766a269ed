//! What a window on a desktop does in another way than a page in a browser.

mod interrupt;
#[cfg(feature = "sound")]
pub(super) mod sound;

pub(crate) use self::interrupt::Interrupt;
#[cfg(feature = "sound")]
pub(super) use self::sound::Speaker;
use super::{App, Options, Session};
use crate::profile::Profiler;
use anyhow::{Context, Result, anyhow};
use chipwalk::Player;
use chipwalk::files::{printable, write_png};
use chipwalk::gpu::Offscreen;
use std::time::SystemTime;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::EventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

pub(super) const NO_DISPLAY: &str = "cannot open a window. Run chipwalk on a desktop, or under xvfb-run. On Debian and \
    Ubuntu it needs libxkbcommon-x11-0, libxcursor1 and libxi6. `chipwalk render` and `chipwalk replay` need no display";

/// Plays until the window is closed, and gives the timings of the last frames.
pub(crate) fn play(session: Session, options: Options) -> Result<Profiler> {
    let events = EventLoop::new().map_err(|_| anyhow!(NO_DISPLAY))?;
    let descriptor =
        wgpu::InstanceDescriptor::new_with_display_handle(Box::new(events.owned_display_handle()));
    let proxy = events.create_proxy();
    Interrupt::listen(move || _ = proxy.send_event(()));
    let mut app = App::new(session, options, chipwalk::gpu::instance(descriptor))?;
    let ran = events.run_app(&mut app);
    app.finish_files();
    app.outcome.and(ran.map_err(Into::into)).map(|()| app.profiler)
}

pub(super) fn window_attributes(options: &Options, player: &Player) -> WindowAttributes {
    let [width, height] = options.size;
    let icon = player
        .icon()
        .and_then(|([width, height], bytes)| Icon::from_rgba(bytes, width, height).ok());
    Window::default_attributes()
        .with_window_icon(icon)
        .with_inner_size(LogicalSize::new(width, height))
}

pub(super) fn frame_size(window: &Window) -> PhysicalSize<u32> {
    window.inner_size()
}

pub(super) fn set_title(window: &Window, title: &str) {
    window.set_title(title);
}

pub(super) fn set_fullscreen(window: &Window, is_on: bool) {
    window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
}

/// Writes a line for whoever makes the game.
pub(super) fn log(text: &str) {
    anstream::eprintln!("{}", printable(text));
}

/// Saves the game's picture, without the program's overlays, and says where.
pub(super) fn screenshot(app: &mut App) {
    match write_screenshot(app) {
        Ok(file) => app.session.show(file, false),
        Err(error) => app.session.warn(format!("{error:#}")),
    }
}

fn write_screenshot(app: &mut App) -> Result<String> {
    let display = app.display.as_mut().context("there is no picture yet")?;
    let size = display.size();
    let painter = &mut display.painter;
    let mut picture = Offscreen::new(painter.gpu(), size)?;
    painter.set_debug_view(false);
    painter.compose(&app.session.player, size);
    painter.submit(&app.session.player, picture.view())?;

    let folder = &app.session.folders.screenshots;
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let file = folder.join(format!("{}.png", SystemTime::UNIX_EPOCH.elapsed()?.as_millis()));
    write_png(&file, size, |rows| rows(&picture.read(painter.gpu())?))?;
    anstream::println!("{}", file.display());
    Ok(file.display().to_string())
}
