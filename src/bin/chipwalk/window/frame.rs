//! One turn of the window's loop: wait for the display, step the game, draw it.

use super::display::Display;
use super::hud::Subject;
use super::pacing::{FrameOutcome, Remedy};
use super::{App, platform};
use crate::profile::Phase;
use anyhow::{Context, Result};
use chipwalk::gpu::SHADERS;
use chipwalk::{Camera, Zoom};
use std::path::PathBuf;
use std::sync::Arc;
use winit::window::Window;

/// How many times in a row a new device may fail before the program gives up.
pub(super) const MOST_REBUILDS: u32 = 8;
/// With vsync, frames are also held to this many times the display's rate, because some
/// drivers stop waiting for a window that cannot be seen.
const HEADROOM: f64 = 1.25;
const UNKNOWN_RATE: f64 = 400.0;

/// The shaders of the checkout that this binary was built from, if it is still there.
pub(crate) fn shader_files() -> Option<[PathBuf; SHADERS.len()]> {
    let files = SHADERS
        .map(|(name, _)| [env!("CARGO_MANIFEST_DIR"), "shaders", name].iter().collect::<PathBuf>());
    files[0].exists().then_some(files)
}

impl App {
    pub(super) fn frame(&mut self, window: &Arc<Window>) -> Result<FrameOutcome> {
        let began = self.clock();
        let outcome = match self.prepare(window) {
            Ok(mut display) => {
                let outcome = self.draw(&mut display, window);
                self.display = Some(display);
                outcome?
            }
            // A device that has worked may be back in a moment, as after a driver's reset.
            Err(_) if (1..MOST_REBUILDS).contains(&self.rebuilds) => FrameOutcome::Lost,
            Err(error) => return Err(error),
        };
        match self.schedule.tried(outcome, began) {
            Remedy::None => {}
            Remedy::Configure => self.configured = None,
            Remedy::Rebuild => {
                let why =
                    self.display.take().and_then(|display| display.failure().map(str::to_owned));
                let why = why.unwrap_or_else(|| "the surface was lost".to_owned());
                anyhow::ensure!(
                    self.rebuilds < MOST_REBUILDS,
                    "the graphics device keeps failing: {why}"
                );
                platform::log(&format!("warning: opening the graphics device again: {why}"));
                self.rebuilds += 1;
            }
        }
        Ok(outcome)
    }

    /// A display that suits the window and the player's preferences.
    fn prepare(&mut self, window: &Arc<Window>) -> Result<Display> {
        let mut display = match self.display.take() {
            Some(display) => display,
            None => {
                self.configured = None;
                pollster::block_on(Display::new(&self.instance, window.clone()))?
            }
        };
        if self.title != self.session.player.title() {
            platform::set_title(window, &self.title_bar());
        }
        let preferences = self.session.player.preferences();
        if std::mem::replace(&mut self.fullscreen, preferences.fullscreen) != preferences.fullscreen
        {
            platform::set_fullscreen(window, preferences.fullscreen);
        }
        let asked =
            self.options.present_mode.filter(|&mode| super::is_vsync(mode) == preferences.vsync);
        let wanted = asked.unwrap_or(if preferences.vsync {
            wgpu::PresentMode::Fifo
        } else {
            wgpu::PresentMode::Immediate
        });
        if self.configured.replace(wanted) != Some(wanted) {
            display.configure(platform::frame_size(window), wanted);
            let mode = display.present_mode();
            if mode != wanted && self.options.present_mode.take().is_some() {
                self.session.warn(format!(
                    "the display does not offer the present mode {wanted:?}; using {mode:?}"
                ));
            }
            let rates =
                window.available_monitors().filter_map(|monitor| monitor.refresh_rate_millihertz());
            let rate = rates
                .max()
                .filter(|&rate| rate > 0)
                .map_or(UNKNOWN_RATE, |rate| f64::from(rate) / 1e3);
            let guard = if super::is_vsync(mode) { 1.0 / (rate * HEADROOM) } else { 0.0 };
            self.schedule.interval =
                self.options.max_fps.map_or(guard, |most| guard.max(1.0 / f64::from(most)));
        }
        display.painter.set_timed(self.hud.shown || self.profiler.is_streaming());
        if self.shaders.as_mut().is_some_and(|watch| watch.take_change()) {
            let read = |file: PathBuf| {
                std::fs::read_to_string(&file).with_context(|| file.display().to_string())
            };
            let source: Result<String> = shader_files().into_iter().flatten().map(read).collect();
            self.session
                .report_reload(source.and_then(|source| display.painter.reload_shaders(&source)));
        }
        Ok(display)
    }

    /// The texture comes first, so that the game is stepped with the latest input, and so that
    /// nothing is uploaded for a frame that cannot be shown.
    fn draw(&mut self, display: &mut Display, window: &Window) -> Result<FrameOutcome> {
        self.profiler.begin(display.painter.frame_number());
        let (texture, outcome) = self.profiler.time(Phase::Wait, || display.acquire());
        let Some(texture) = texture else { return Ok(outcome) };
        #[cfg(feature = "pads")]
        self.poll_pads();
        if !self.redraw.seems_hidden() {
            self.session.unpause();
        }
        let now = self.clock();
        self.profiler.time(Phase::Simulation, || self.session.frame(now));

        let player = &self.session.player;
        let stated = self.options.zoom.map(Zoom::factor).or(player.game_zoom());
        let zoom = self.zoom.or(stated.map(|zoom| Zoom::new(zoom * window.scale_factor())));
        let size = display.size();
        let present_mode = display.present_mode();
        let painter = &mut display.painter;
        painter.set_camera(if self.overview { Camera::Overview } else { Camera::Follow(zoom) });
        painter.set_debug_view(self.shows_debug_view);
        self.profiler.time(Phase::Scene, || painter.compose(player, size));
        self.input_method.follow(painter.caret(), window);
        if self.hud.shown {
            let subject = Subject { player, present_mode, pacer: &self.session.pacer };
            self.hud.draw(&subject, &self.profiler.frames, painter);
        }
        if let Some(notice) = &self.session.notice {
            painter.notice(&notice.text, notice.is_error);
        }

        let target = texture.texture.create_view(&wgpu::TextureViewDescriptor {
            label: Some("window"),
            ..Default::default()
        });
        let stats = self.profiler.time(Phase::Encoding, || painter.submit(player, &target))?;
        // On Wayland this holds the next redraw back until the display is ready for it.
        if super::is_vsync(display.present_mode()) {
            window.pre_present_notify();
        }
        self.profiler.time(Phase::Wait, || display.painter.gpu().queue.present(texture));
        self.profiler.end(stats);
        for times in std::iter::from_fn(|| display.painter.gpu_times()) {
            self.profiler.add(times);
        }
        if display.failure().is_none() {
            self.rebuilds = 0;
        }
        self.session.wants_to_quit |=
            self.options.frames.is_some_and(|frames| self.profiler.frames.len() >= frames);
        Ok(outcome)
    }
}
