//! Whether a window is off the screen, which winit has no event for.

use web_time::{Duration, Instant};
use winit::window::Window;

/// How often the system is asked.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct VisibilityProbe {
    /// The last answer, and when it was given.
    last: Option<(bool, Instant)>,
    #[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
    x11: std::cell::OnceCell<Option<x11rb::rust_connection::RustConnection>>,
}

impl VisibilityProbe {
    /// Whether `window` is minimised or on another desktop. One that has the focus is neither.
    pub(crate) fn is_away(&mut self, window: &Window) -> bool {
        match self.last {
            _ if window.has_focus() => false,
            Some((away, asked)) if asked.elapsed() < POLL_INTERVAL => away,
            _ => {
                let away =
                    window.is_minimized() == Some(true) || self.is_unmapped(window) == Some(true);
                self.last.insert((away, Instant::now())).0
            }
        }
    }

    #[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
    fn is_unmapped(&self, window: &Window) -> Option<bool> {
        use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
        use x11rb::protocol::xproto::{ConnectionExt, MapState};
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let server = self
            .x11
            .get_or_init(|| Some(x11rb::rust_connection::RustConnection::connect(None).ok()?.0));
        let attributes =
            server.as_ref()?.get_window_attributes(handle.window as u32).ok()?.reply().ok()?;
        Some(attributes.map_state != MapState::VIEWABLE)
    }

    #[cfg(not(all(unix, not(any(target_vendor = "apple", target_os = "android")))))]
    fn is_unmapped(&self, _: &Window) -> Option<bool> {
        None
    }
}
