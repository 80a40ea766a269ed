//! The frames of `chipwalk bench` on a canvas, for a page that times them.

use super::exports::{Files, for_page};
use super::tab;
use crate::sweep::{TICKS_PER_FRAME, map_pixels, sweep};
use crate::window::display::Display;
use anyhow::Context;
use chipwalk::{Options, Player, Saves, Zoom};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_sys::HtmlCanvasElement;

/// A game with no hero, and a camera that sweeps over it.
#[wasm_bindgen]
pub struct Bench {
    player: Player,
    display: Display,
    zoom: Zoom,
}

#[wasm_bindgen]
impl Bench {
    /// Opens the first start of `files`, with so many wanderers.
    pub async fn open(
        files: &Files,
        canvas: HtmlCanvasElement,
        zoom: f64,
        wanderers: usize,
    ) -> Result<Self, JsError> {
        let options =
            Options { hero: false, wanderers, saves: Saves::memory(), ..Options::default() };
        let player =
            Player::open_archive(&files.0, &files.0.starts()[0], options).map_err(for_page)?;
        let size = (canvas.width(), canvas.height()).into();
        let target = wgpu::SurfaceTarget::Canvas(canvas);
        let mut display = Display::new(&tab::instance().await, target).await.map_err(for_page)?;
        display.configure(size, wgpu::PresentMode::Fifo);
        Ok(Self { player, display, zoom: Zoom::new(zoom) })
    }

    /// Runs and draws the frame with this number. The caller waits for the GPU.
    pub fn frame(&mut self, number: u32) -> Result<(), JsError> {
        for _ in 0..TICKS_PER_FRAME {
            self.player.tick();
        }
        let texture = self.display.acquire().0.context("the canvas was lost").map_err(for_page)?;
        let camera = sweep(map_pixels(&self.player), number.into(), self.display.size(), self.zoom);
        let painter = &mut self.display.painter;
        painter.set_camera(camera);
        painter.draw(&self.player, &texture.texture).map_err(for_page)?;
        painter.gpu().queue.present(texture);
        Ok(())
    }
}
