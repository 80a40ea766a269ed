//! The keyboard, the mouse, a finger and the pads.

use super::bindings::Control;
use super::{App, platform, typing};
use chipwalk::Key;
use winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::keyboard::{KeyCode, PhysicalKey};

/// How far a touchpad scrolls, in screen pixels, for one step of zoom.
const SCROLL_STEP: f64 = 60.0;

impl App {
    /// Takes an event of the keyboard or the mouse.
    pub(super) fn control(&mut self, event: WindowEvent) {
        let player = &mut self.session.player;
        if let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = &event
            && event.state.is_pressed()
            && player.wants_text()
            && !self.alt
            && typing::press(event, player)
        {
            return;
        }
        match event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat, .. },
                is_synthetic,
                ..
            } => {
                match state {
                    ElementState::Released => {
                        self.session.release(|_, control| control == Control::Key(code))
                    }
                    // A key that was down before the window had the focus was not pressed for it.
                    ElementState::Pressed if repeat || is_synthetic => {}
                    ElementState::Pressed if code == KeyCode::Enter && self.alt => {
                        self.shortcut(KeyCode::F11)
                    }
                    ElementState::Pressed if self.session.press(None, Control::Key(code)) => {}
                    ElementState::Pressed => self.shortcut(code),
                }
            }
            WindowEvent::Ime(event) => typing::compose(&event, player),
            WindowEvent::ModifiersChanged(modifiers) => self.alt = modifiers.state().alt_key(),
            WindowEvent::CursorMoved { position, .. } => self.hover([position.x, position.y]),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.click(),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right,
                ..
            } => self.tap(Key::Cancel),
            WindowEvent::Touch(Touch { phase: TouchPhase::Started, location, .. }) => {
                self.cursor = [location.x, location.y];
                self.click();
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(screen_pixels) => screen_pixels.y / SCROLL_STEP,
                };
                if self.scrolled.abs() >= 1.0 {
                    let is_up = std::mem::take(&mut self.scrolled) > 0.0;
                    if self.display.as_ref().is_some_and(|display| display.painter.shows_list()) {
                        self.tap(if is_up { Key::Up } else { Key::Down });
                    } else if !self.session.player.is_shipped() {
                        self.step_zoom(is_up);
                    }
                }
            }
            _ => {}
        }
    }

    fn hover(&mut self, point: [f64; 2]) {
        let last = std::mem::replace(&mut self.cursor, point);
        if let Some(input) =
            self.display.as_ref().and_then(|display| display.painter.hover(last, point))
        {
            self.session.player.input(input);
        }
    }

    fn click(&mut self) {
        let Some(display) = &mut self.display else { return };
        if let Some(input) = display.painter.click(&self.session.player, self.cursor) {
            self.session.player.input(input);
        }
    }

    fn tap(&mut self, key: Key) {
        self.session.player.press(key);
        self.session.player.release(key);
    }

    #[cfg(feature = "pads")]
    pub(super) fn poll_pads(&mut self) {
        use super::pads::Change;
        for (pad, change) in self.pads.poll() {
            match change {
                Change::Down(button) => {
                    _ = self.focused && self.session.press(Some(pad), Control::Button(button))
                }
                Change::Up(button) => self.session.release(|device, control| {
                    (device, control) == (Some(pad), Control::Button(button))
                }),
                Change::Unplugged => self.session.release(|device, _| device == Some(pad)),
            }
        }
    }

    /// The keys that are the program's, and not the game's.
    fn shortcut(&mut self, code: KeyCode) {
        match code {
            KeyCode::F2 => platform::screenshot(self),
            KeyCode::F11 => self.session.toggle_fullscreen(),
            _ if self.session.player.is_shipped() => {}
            KeyCode::Equal | KeyCode::NumpadAdd => self.step_zoom(true),
            KeyCode::Minus | KeyCode::NumpadSubtract => self.step_zoom(false),
            KeyCode::Digit0 | KeyCode::Numpad0 => (self.zoom, self.overview) = (None, false),
            KeyCode::KeyM => self.overview = !self.overview,
            KeyCode::F3 => self.hud.shown = !self.hud.shown,
            KeyCode::F4 => self.shows_debug_view = !self.shows_debug_view,
            KeyCode::F9 => {
                if let Some(display) = &self.display {
                    display.lose_device();
                }
            }
            _ => {}
        }
    }

    fn step_zoom(&mut self, inward: bool) {
        let Some(display) = self.display.as_ref().filter(|_| self.session.player.view().is_none())
        else {
            return;
        };
        // Several steps may come before the next frame.
        let chosen = self.zoom.filter(|_| !self.overview);
        if let Some(zoom) = chosen.or(display.painter.zoom()) {
            self.zoom = Some(display.painter.step_zoom(&self.session.player, zoom, inward));
            self.overview = false;
        }
    }
}
