//! The window: its event loop, surface, pacing, keys, pads and sound.

#[cfg(feature = "sound")]
mod audio;
mod bindings;
#[cfg(target_family = "wasm")]
pub(crate) mod browser;
mod controls;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
mod display;
mod frame;
mod hud;

mod pacing;
#[cfg(feature = "pads")]
mod pads;
mod recording;
mod session;
mod settings;

#[cfg(test)]
mod tests;
mod typing;
mod visible;
mod watch;

#[cfg(target_family = "wasm")]
use self::browser as platform;
#[cfg(not(target_family = "wasm"))]
use self::desktop as platform;
use self::display::Display;
use self::pacing::{FrameOutcome, Pacer, RedrawWatch, Schedule};
pub(crate) use self::session::Session;
pub(crate) use self::settings::Settings;
use self::watch::Watch;
use crate::profile::Profiler;
use anyhow::{Result, anyhow};
use chipwalk::Zoom;
use std::path::PathBuf;
use std::sync::Arc;
use web_time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

/// What the command line says of the window.
#[derive(Default)]
pub(crate) struct Options {
    /// In logical pixels, as is the zoom.
    pub size: [u32; 2],
    pub zoom: Option<Zoom>,
    pub present_mode: Option<wgpu::PresentMode>,
    pub max_fps: Option<u32>,
    pub trace: Option<PathBuf>,
    /// Closes the window after so many frames.
    pub frames: Option<usize>,
}

pub(crate) fn is_vsync(mode: wgpu::PresentMode) -> bool {
    matches!(mode, wgpu::PresentMode::Fifo | wgpu::PresentMode::FifoRelaxed)
}

struct App {
    session: Session,
    options: Options,
    outcome: Result<()>,

    instance: wgpu::Instance,
    // The surface has to go before its window.
    display: Option<Display>,
    window: Option<Arc<Window>>,
    /// The present mode that the surface was configured for, unless it has to be again.
    configured: Option<wgpu::PresentMode>,
    rebuilds: u32,
    /// The game's title when the title bar was last set.
    title: String,
    fullscreen: bool,
    focused: bool,
    occluded: bool,
    visibility: visible::VisibilityProbe,

    start: Instant,
    schedule: Schedule,
    redraw: RedrawWatch,
    profiler: Profiler,
    shows_debug_view: bool,
    hud: hud::Hud,
    shaders: Option<Watch>,

    /// The zoom that the player has chosen.
    zoom: Option<Zoom>,
    overview: bool,
    cursor: [f64; 2],
    scrolled: f64,
    alt: bool,
    input_method: typing::InputMethod,
    #[cfg(feature = "pads")]
    pads: pads::Pads,
}

impl App {
    fn new(session: Session, options: Options, instance: wgpu::Instance) -> Result<Self> {
        let shaders = frame::shader_files().filter(|_| !session.player.is_shipped());
        Ok(Self {
            profiler: Profiler::new(
                options.frames.unwrap_or(hud::FRAMES),
                options.trace.as_deref(),
            )?,
            session,
            options,
            outcome: Ok(()),
            instance,
            display: None,
            window: None,
            configured: None,
            rebuilds: 0,
            title: String::new(),
            fullscreen: false,
            focused: true,
            occluded: false,
            visibility: Default::default(),
            start: Instant::now(),
            schedule: Schedule::default(),
            redraw: RedrawWatch::default(),
            shows_debug_view: false,
            hud: hud::Hud::default(),
            shaders: shaders.and_then(|files| Watch::new(files.into_iter())),
            zoom: None,
            overview: false,
            cursor: Default::default(),
            scrolled: 0.0,
            alt: false,
            input_method: Default::default(),
            #[cfg(feature = "pads")]
            pads: pads::Pads::new(),
        })
    }

    /// In seconds.
    fn clock(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    /// What the title bar should say. A game has its own name alone there.
    fn title_bar(&mut self) -> String {
        let player = &self.session.player;
        player.title().clone_into(&mut self.title);
        chipwalk::files::printable(&self.title)
            + if player.is_bare_map() { " - chipwalk" } else { "" }
    }

    /// Completes the recording and the trace, unless that has been done.
    fn finish_files(&mut self) {
        let finished = self.session.finish().and(self.profiler.finish());
        if self.outcome.is_ok() {
            self.outcome = finished;
        }
    }

    /// Draws a frame, and says whether it was shown.
    fn frame_or_fail(&mut self, events: &ActiveEventLoop) -> bool {
        let Some(window) = self.window.clone().filter(|_| !events.exiting()) else { return false };
        match self.frame(&window) {
            Ok(outcome) => matches!(outcome, FrameOutcome::Shown | FrameOutcome::Suboptimal),
            Err(error) => {
                self.fail(events, error);
                false
            }
        }
    }

    /// Shows a frame that was not asked for, which sets Wayland's redraws going again.
    fn force_frame(&mut self, events: &ActiveEventLoop) {
        // A new swap chain does not wait for the last frame to be shown, as the old one might for ever.
        self.configured = None;
        self.session.pacer.pause();
        if self.redraw.seems_hidden() {
            self.session.pause();
        }
        if self.frame_or_fail(events) {
            self.redraw.forced();
        }
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        events.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let attributes = platform::window_attributes(&self.options, &self.session.player)
            .with_title(self.title_bar());
        match events.create_window(attributes) {
            Ok(window) => {
                let rate =
                    window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
                self.session.pacer = Pacer::new(
                    rate.filter(|&rate| rate > 0).map_or(1.0 / 60.0, |rate| 1e3 / f64::from(rate)),
                );
                self.window = Some(Arc::new(window));
            }
            Err(error) => self.fail(events, anyhow!(error).context(platform::NO_DISPLAY)),
        }
    }

    /// The only one is a request to end.
    fn user_event(&mut self, events: &ActiveEventLoop, (): ()) {
        events.exit();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => {
                self.session.close();
                // If the game has a question, it has to be seen.
                if let Some(window) = self.window.as_ref().filter(|_| !self.session.wants_to_quit) {
                    window.set_minimized(false);
                    window.focus_window();
                }
            }
            WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(size) => {
                (self.configured, self.schedule.empty) = (None, size.width == 0 || size.height == 0)
            }
            WindowEvent::ScaleFactorChanged { .. } => (self.configured, self.zoom) = (None, None),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(focused) => {
                self.focused = focused;
                self.session.release(|_, _| !focused);
            }
            WindowEvent::RedrawRequested => {
                self.redraw.granted();
                if self.schedule.due().is_some() {
                    self.frame_or_fail(events);
                }
            }
            other => self.control(other),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = &self.window else { return };
        if self.session.wants_to_quit {
            return events.exit();
        }
        self.schedule.hidden = self.occluded || self.visibility.is_away(window);
        let now = self.clock();
        let wake = match self.schedule.due() {
            Some(due) if due > now => due,
            Some(_) => {
                window.request_redraw();
                let deadline = self.redraw.deadline(now);
                if deadline <= now {
                    self.force_frame(events);
                }
                deadline
            }
            None => {
                self.session.pacer.pause();
                self.session.pause();
                now + visible::POLL_INTERVAL.as_secs_f64()
            }
        };
        events.set_control_flow(ControlFlow::WaitUntil(self.start + Duration::from_secs_f64(wake)));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After the system's Quit on macOS, this is the last of the program that runs.
        self.finish_files();
        // Some systems need the surface gone while their connection is still open.
        self.display = None;
        self.window = None;
    }
}
