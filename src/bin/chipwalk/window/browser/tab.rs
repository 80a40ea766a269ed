//! The window's loop in a browser, where a device comes some time after it is asked for, and each needs a new canvas.

use super::{NO_DISPLAY, page};
use crate::window::display::Display;
use crate::window::frame::MOST_REBUILDS;
use crate::window::{App, Options, Session};
use anyhow::Result;
use std::cell::RefCell;
use web_time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::web::EventLoopExtWebSys;
use winit::window::WindowId;

/// How long after a device has failed to open another is asked for.
const RETRY: Duration = Duration::from_millis(500);

thread_local! {
    /// Both the event loop and the page reach it here.
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

struct Tab {
    app: App,
    /// When to ask for a device if there is none, unless one is on its way.
    next_request: Option<Instant>,
    has_drawn: bool,
    /// What the page has been told: the language of its buttons, and whether a text is asked for.
    language: Option<String>,
    wants_text: bool,
}

/// Does `work` on the game in play, if there is one.
pub(super) fn with_app<T>(work: impl FnOnce(&mut App) -> T) -> Option<T> {
    with_tab(|tab| work(&mut tab.app))
}

fn with_tab<T>(work: impl FnOnce(&mut Tab) -> T) -> Option<T> {
    TAB.with_borrow_mut(|tab| tab.as_mut().map(work))
}

pub(super) async fn instance() -> wgpu::Instance {
    wgpu::util::new_instance_with_webgpu_detection(
        wgpu::InstanceDescriptor::new_without_display_handle(),
    )
    .await
}

/// Plays `session`, in place of any other.
pub(super) async fn play(session: Session) -> Result<()> {
    page::set_title(session.player.title());
    if let Some(([width, _], colours)) = session.player.icon() {
        page::set_icon(width, &colours);
    }
    let is_first = TAB.with_borrow(Option::is_none);
    let app = App::new(session, Options::default(), instance().await)?;
    let tab = Tab {
        app,
        next_request: Some(Instant::now()),
        has_drawn: false,
        language: None,
        wants_text: false,
    };
    page::set_answer(None);
    TAB.set(Some(tab));
    if is_first {
        EventLoop::new()?.spawn_app(Handler);
    }
    Ok(())
}

impl Tab {
    /// Whether it has a device that works. WebGL does not say when its context is lost.
    fn has_device(&mut self) -> bool {
        if self.app.display.is_some() && page::is_context_lost() {
            self.app.display = None;
            page::log("warning: opening the graphics device again: its context was lost");
        }
        self.app.display.is_some()
    }

    fn request_device(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(20)));
        if self.next_request.take_if(|due| *due <= Instant::now()).is_none() {
            return;
        }
        // The old canvas will never hear its keys being let go.
        self.app.session.release(|_, _| true);
        self.app.resumed(events);
        let Some(window) = self.app.window.clone() else { return };
        let instance = self.app.instance.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let display = Display::new(&instance, window.clone()).await;
            with_tab(|tab| tab.take_device(window.id(), display));
        });
    }

    fn take_device(&mut self, window: WindowId, display: Result<Display>) {
        if !self.is_own(window) {
            return;
        }
        match display {
            Ok(display) => {
                self.app.display = Some(display);
                self.app.configured = None;
                self.next_request = Some(Instant::now());
                self.has_drawn = true;
                page::show_game();
            }
            Err(_) if self.has_drawn && self.app.rebuilds < MOST_REBUILDS => {
                self.app.rebuilds += 1;
                self.next_request = Some(Instant::now() + RETRY);
            }
            Err(error) => page::fail(&format!("{NO_DISPLAY}.\n({})", error.root_cause())),
        }
    }

    /// Whether `window` is the canvas in use, and not an earlier one.
    fn is_own(&self, window: WindowId) -> bool {
        self.app.window.as_ref().is_some_and(|own| own.id() == window)
    }

    /// Keeps the page's buttons and its text field in step with the game.
    fn update_page(&mut self) {
        let player = &self.app.session.player;
        if self.language.as_deref() != Some(player.language()) {
            self.language = Some(player.language().to_owned());
            let (keys, labels) = player
                .keys_in_use()
                .map(|(key, label)| (key.to_string(), label.to_owned()))
                .unzip();
            page::set_buttons(keys, labels);
        }
        if std::mem::replace(&mut self.wants_text, player.wants_text()) != self.wants_text {
            page::set_answer(
                player.message().and_then(|message| message.answer).filter(|_| self.wants_text),
            );
        }
    }
}

struct Handler;

impl ApplicationHandler for Handler {
    /// The window is made along with the device.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        with_tab(|tab| {
            if tab.is_own(window) && (event != WindowEvent::RedrawRequested || tab.has_device()) {
                tab.app.window_event(events, window, event);
            }
        });
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        with_tab(|tab| {
            if tab.has_device() {
                tab.app.about_to_wait(events);
                tab.update_page();
            } else {
                tab.request_device(events);
            }
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        match TAB.take().map(|tab| tab.app.outcome) {
            Some(Err(error)) => page::fail(&format!("{error:#}")),
            _ => page::restart(),
        }
    }
}
