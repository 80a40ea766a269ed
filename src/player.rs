//! The library's face: a game to step, and a painter to draw it.

use crate::load::Source;
use crate::map::Cell;
use crate::render::{Gpu, Renderer};
use crate::scene::{Composer, ScreenSize, Zoom};
use crate::sim::{Effect, Game, Input, Key, Setup, State, Ticker};
use anyhow::Result;
use std::path::Path;
use std::time::Duration;

/// A game in progress. It needs no GPU, and the same calls always give the same game.
pub struct Player {
    game: Game,
    ticker: Ticker,
    messages: Vec<String>,
}

impl Player {
    /// Begins the game at `path`: a game's folder, its `game.toml`, a pack or a bare map.
    ///
    /// # Errors
    ///
    /// If the game or its first map cannot be read. The error names the file and the cause.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let (source, entry) = Source::open(path.as_ref())?;
        let mut player = Self {
            game: Game::new(source, entry, Setup::default())?,
            ticker: Ticker::default(),
            messages: Vec::new(),
        };
        player.collect();
        Ok(player)
    }

    /// Puts a key down. The press counts once, however soon it is released.
    pub fn press(&mut self, key: Key) {
        self.game.input(Input::Press(key));
    }

    /// Lets a key go.
    pub fn release(&mut self, key: Key) {
        self.game.input(Input::Release(key));
    }

    /// Sends the hero to the cell at column `x` and row `y`, as a click there does.
    pub fn click(&mut self, [x, y]: [i32; 2]) {
        self.game.input(Input::Click(Cell::new(x, y)));
    }

    /// Lets `time` pass. The game runs in ticks of 1/120 s, and what is left over is kept.
    pub fn advance(&mut self, time: Duration) {
        for _ in 0..self.ticker.advance(time.as_secs_f64()) {
            self.game.tick();
            self.collect();
        }
    }

    /// Reads the game's files again, keeping the hero, the flags and the items.
    ///
    /// # Errors
    ///
    /// If a file is broken. The game then goes on as it was.
    pub fn reload(&mut self) -> Result<()> {
        Ok(self.game.reload()?)
    }

    /// What has the player's attention.
    pub fn state(&self) -> State {
        self.game.state()
    }

    /// The name of the current map's file.
    pub fn map(&self) -> &str {
        self.game.zone.path.name()
    }

    /// The column and row that the hero stands on, or is leaving.
    pub fn hero_cell(&self) -> [i32; 2] {
        self.game.zone.crowd[crate::sim::zone::HERO].cell.to_array()
    }

    /// How many of an item the hero has.
    pub fn count(&self, item: &str) -> u32 {
        self.game.story.count(item)
    }

    /// Whether a flag is set.
    pub fn flag(&self, name: &str) -> bool {
        self.game.story.flags.contains(name)
    }

    /// The texts that have been shown since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// What has gone wrong since the last call without stopping the game, such as a script's error.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.game.take_warnings().map(|problem| problem.to_string()).collect()
    }

    fn collect(&mut self) {
        self.messages.extend(self.game.effects.drain(..).filter_map(Effect::into_said));
    }
}

/// Draws a [`Player`] on a device of yours. It keeps what it can from frame to frame.
pub struct Painter {
    renderer: Renderer,
    composer: Composer,
    zoom: Option<Zoom>,
}

impl Painter {
    /// A painter for any device that meets [`wgpu::Limits::downlevel_webgl2_defaults`].
    ///
    /// # Errors
    ///
    /// If the device's limits are lower than that.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self> {
        Ok(Self {
            renderer: Renderer::new(Gpu::new(device.clone(), queue.clone()))?,
            composer: Composer::default(),
            zoom: None,
        })
    }

    /// Sets how many screen pixels show one of the map's. With `None`, it suits the map and target.
    pub fn set_zoom(&mut self, zoom: Option<f64>) {
        self.zoom = zoom.map(Zoom::new);
    }

    /// Draws the game over the whole of `target`, and submits the work to the queue.
    ///
    /// The texture needs the `RENDER_ATTACHMENT` usage and a colour format. It is fastest as
    /// `Rgba8Unorm` or `Bgra8Unorm` with `COPY_SRC` and `COPY_DST` as well.
    ///
    /// # Errors
    ///
    /// If the map's art is more than the device can hold.
    pub fn draw(&mut self, player: &Player, target: &wgpu::Texture) -> Result<()> {
        let game = &player.game;
        let at = player.game.moment(player.ticker.fraction());
        let view = Composer::follow(
            game,
            at,
            ScreenSize::new(target.width().into(), target.height().into()),
            self.zoom,
        );
        self.composer.compose(game, at, &view);
        let target = target.create_view(&wgpu::TextureViewDescriptor {
            label: Some("chipwalk target"),
            ..Default::default()
        });
        self.renderer.draw(&self.composer.scene(game, at, view), &target).map(drop)
    }
}
