//! The keyboard, the mouse and the pads.

use super::App;
use super::bindings::Control;
use crate::load::write_png;
use crate::map::Point;
use crate::render::Offscreen;
use crate::scene::{Composer, Zoom};
use crate::sim::{Input, Key, State};
use anyhow::Result;
use std::time::SystemTime;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

/// How far a touchpad scrolls, in screen pixels, for one step of zoom.
const SCROLL_STEP: f64 = 60.0;

impl App {
    /// Takes an event of the keyboard or the mouse.
    pub(super) fn control(&mut self, event: WindowEvent) {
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
            WindowEvent::ModifiersChanged(modifiers) => self.alt = modifiers.state().alt_key(),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = (position.x, position.y).into()
            }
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
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(screen_pixels) => screen_pixels.y / SCROLL_STEP,
                };
                if self.scrolled.abs() >= 1.0 {
                    let is_up = std::mem::take(&mut self.scrolled) > 0.0;
                    if self.composer.overlay.has_rows() {
                        self.tap(if is_up { Key::Up } else { Key::Down });
                    } else {
                        self.step_zoom(is_up);
                    }
                }
            }
            _ => {}
        }
    }

    fn click(&mut self) {
        let game = &self.session.game;
        if game.state() != State::Playing {
            let row = self.composer.overlay.row_at(self.cursor.to_point().floor().to_i64());
            self.session.input(Input::Pick(row));
            // A second click must not pick from a list that has yet to be drawn.
            self.composer.overlay.forget_rows();
        } else if let Some(view) = self.view {
            let point: Point =
                ((view.area.min.to_f64() + self.cursor) / view.zoom.factor()).cast_unit();
            self.session.input(Input::Click(game.zone.topology.position_at(point).cell));
        }
    }

    fn tap(&mut self, key: Key) {
        self.session.input(Input::Press(key));
        self.session.input(Input::Release(key));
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
            KeyCode::Equal | KeyCode::NumpadAdd => self.step_zoom(true),
            KeyCode::Minus | KeyCode::NumpadSubtract => self.step_zoom(false),
            KeyCode::Digit0 | KeyCode::Numpad0 => (self.zoom, self.overview) = (None, false),
            KeyCode::KeyM => self.overview = !self.overview,
            KeyCode::F2 => match self.screenshot() {
                Ok(file) => self.session.show(file, false),
                Err(error) => self.session.warn(format!("{error:#}")),
            },
            KeyCode::F3 => self.hud.shown = !self.hud.shown,
            KeyCode::F4 => self.composer.debug = !self.composer.debug,
            KeyCode::F9 => self.display.iter().for_each(super::display::Display::lose_device),
            KeyCode::F11 => {
                self.session.game.preferences.fullscreen ^= true;
                self.session.store_preferences();
            }
            _ => {}
        }
    }

    fn step_zoom(&mut self, inward: bool) {
        if let Some(view) = self.view.as_mut() {
            view.zoom = view
                .zoom
                .stepped(inward, Zoom::whole(&self.session.game.zone.map, view.area.size()));
            self.zoom = Some(view.zoom);
            self.overview = false;
        }
    }

    /// Saves the game's picture, without the program's overlays, and gives the file's path.
    fn screenshot(&mut self) -> Result<String> {
        let (Some(display), Some(view)) = (&mut self.display, self.view) else {
            anyhow::bail!("there is no picture yet")
        };
        let game = &self.session.game;
        let at = self.session.moment();
        let mut composer = Composer::default();
        let mut picture = Offscreen::new(&display.renderer.gpu, view.area.size())?;
        composer.compose(game, at, &view);
        display.renderer.draw(&composer.scene(game, at, view), picture.view())?;

        let folder = &self.session.folders.screenshots;
        std::fs::create_dir_all(folder)
            .map_err(|error| crate::map::SourceLocation::of(folder).problem(error))?;
        let file = folder.join(format!("{}.png", SystemTime::UNIX_EPOCH.elapsed()?.as_millis()));
        write_png(&file, view.area.size().to_u32().to_array(), |rows| {
            rows(&picture.read(&display.renderer.gpu)?)
        })?;
        anstream::println!("{}", file.display());
        Ok(file.display().to_string())
    }
}
