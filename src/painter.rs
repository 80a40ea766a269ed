//! Draws a player into a texture. The window, `replay`, `bench` and other programs all draw through it.

use crate::map::{Point, Rgba, overlap};
use crate::player::Player;
use crate::render::{FrameStats, Gpu, GpuTimes, Renderer};
use crate::scene::draw_progress;
use crate::scene::overlay::{Overlay, Target, TextStyle, UiBox};
use crate::scene::{
    Composer, ScreenBox, ScreenPixel, ScreenSize, View, Viewport, Zoom, draw_notice,
};
use crate::sim::{Input, State};
use anyhow::{Context, Result};

/// What part of the map is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    /// The hero, or whatever a script is showing. With no zoom, the zoom suits the game and the target.
    Follow(Option<Zoom>),
    /// The whole map.
    Overview,
    /// One place, but never past the map's edges.
    Fixed {
        /// The zoom.
        zoom: Zoom,
        /// How many screen pixels the top left corner of the picture is from that of the map.
        corner: [i64; 2],
    },
}

/// Draws a [`Player`] on a device of yours. It keeps what it can from frame to frame.
pub struct Painter {
    pub(crate) renderer: Renderer,
    composer: Composer,
    camera: Camera,
    /// That of the last frame composed.
    view: Option<View>,
    /// The part of that frame that is not black bars.
    shown: ScreenBox,
}

impl Painter {
    /// A painter for any device that meets [`wgpu::Limits::downlevel_webgl2_defaults`].
    ///
    /// # Errors
    ///
    /// If the device's limits are lower than that.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self> {
        Self::with_gpu(Gpu::new(device.clone(), queue.clone()))
    }

    /// A painter for a device that [`Gpu`] has opened, and so watches for faults.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn with_gpu(gpu: Gpu) -> Result<Self> {
        Ok(Self {
            renderer: Renderer::new(gpu)?,
            composer: Composer::default(),
            camera: Camera::Follow(None),
            view: None,
            shown: ScreenBox::zero(),
        })
    }

    /// Follows the hero with so many screen pixels for each of the map's. With `None`, it suits the map and target.
    pub fn set_zoom(&mut self, zoom: Option<f64>) {
        self.set_camera(Camera::Follow(zoom.map(Zoom::new)));
    }

    /// Chooses what the next frames show.
    pub fn set_camera(&mut self, camera: Camera) {
        self.camera = camera;
    }

    /// Shows or hides what the rules see: walls, events, held cells and paths.
    pub fn set_debug_view(&mut self, is_shown: bool) {
        self.composer.debug = is_shown;
    }

    /// Draws the game over the whole of `target`, and submits the work to the queue.
    ///
    /// The texture needs the `RENDER_ATTACHMENT` usage and a colour format. It is fastest as
    /// `Bgra8Unorm` or `Rgba8Unorm`, and on a software driver as the first, with `COPY_DST` as well.
    ///
    /// # Errors
    ///
    /// If the map's art is more than the device can hold.
    pub fn draw(&mut self, player: &Player, target: &wgpu::Texture) -> Result<()> {
        self.compose(player, [target.width(), target.height()]);
        let target = target.create_view(&wgpu::TextureViewDescriptor {
            label: Some("chipwalk target"),
            ..Default::default()
        });
        self.submit(player, &target).map(drop)
    }

    /// The first half of [`draw`](Self::draw): works out a frame of this size, without the GPU.
    /// You may then add to it on the [`canvas`](Self::canvas).
    pub fn compose(&mut self, player: &Player, [width, height]: [u32; 2]) {
        let game = &player.game;
        let map = &game.world.zone.map;
        let size = ScreenSize::new(width.into(), height.into());
        let at = player.moment();
        let (viewport, view) = match self.camera {
            Camera::Follow(zoom) => {
                let viewport = Composer::viewport(game, size, zoom);
                let inner = self.composer.follow(
                    game,
                    at,
                    viewport.area.size(),
                    zoom.unwrap_or(viewport.zoom),
                );
                (viewport, viewport.widen(inner, size))
            }
            Camera::Overview => {
                let usual = Composer::viewport(game, size, None).zoom;
                let zoom = Zoom::whole(map, size);
                let view = if map.place.is_some() {
                    View::fixed(map, [0, 0], size, zoom)
                } else {
                    self.composer.follow(game, at, size, zoom)
                };
                (Viewport::whole(size, usual), view)
            }
            Camera::Fixed { zoom, corner } => {
                (Viewport::whole(size, zoom), View::fixed(map, corner, size, zoom))
            }
        };
        self.shown = viewport.area;
        self.composer.compose(game, at, self.view.insert(view), viewport);
        if let Some(progress) = player.loading_progress().filter(|_| game.ui.has_windows) {
            draw_progress(progress, &mut self.composer.overlay);
        }
    }

    /// Draws over the frame that has been composed, in units that grow with it: whole numbers of
    /// screen pixels, such that the frame is at least `width` units wide and about `height` tall.
    pub fn canvas(&mut self, [width, height]: [i32; 2]) -> Canvas<'_> {
        let screen = self.composer.overlay.lay_out_frame(width.max(1), height.max(1));
        Canvas { overlay: &mut self.composer.overlay, screen }
    }

    /// Puts words from the program across the top of the frame that has been composed.
    pub fn notice(&mut self, text: &str, is_error: bool) {
        draw_notice(text, is_error, &mut self.composer.overlay);
    }

    /// The second half of [`draw`](Self::draw): draws the frame that has been composed.
    ///
    /// # Errors
    ///
    /// If no frame of the target's size has been, or the map's art is more than the device can hold.
    pub fn submit(&mut self, player: &Player, target: &wgpu::TextureView) -> Result<FrameStats> {
        let view = self.view.context("no frame has been composed")?;
        self.renderer.draw(&self.composer.scene(&player.game, player.moment(), view), target)
    }

    /// The column and row that the last frame shows at `point`, in pixels from the target's top left.
    /// The cell may be past the map's edge. Before the first frame there is none.
    pub fn cell_at(&self, player: &Player, [x, y]: [f64; 2]) -> Option<[i32; 2]> {
        let view = self.view?;
        let corner = view.area.min.to_f64();
        let point = Point::new(corner.x + x, corner.y + y) / view.zoom.factor()
            - player.game.world.zone.map.origin().to_f64();
        Some(player.game.world.zone.topology.position_at(point).cell.to_array())
    }

    /// The input that a click at `point` of the last frame is: on a row of a list, or else on a cell.
    pub fn click(&mut self, player: &Player, point: [f64; 2]) -> Option<Input> {
        if player.state() == State::Playing {
            let is_shown = self.shown.to_f64().contains(point.into());
            return self.cell_at(player, point).filter(|_| is_shown).map(Input::Click);
        }
        let input = match self.target_at(point) {
            Some(Target::Arrow(row)) => Input::Point(row),
            Some(Target::Row(row)) => Input::Pick(Some(row)),
            None => Input::Pick(None),
        };
        // A second click must not pick from a list that has yet to be drawn.
        self.composer.overlay.forget_targets();
        Some(input)
    }

    /// The input that moving the pointer `from` one point `to` another is, if it comes onto a row of a list.
    pub fn hover(&self, from: [f64; 2], to: [f64; 2]) -> Option<Input> {
        let target = self.target_at(to).filter(|&target| Some(target) != self.target_at(from))?;
        if let Target::Row(row) = target { Some(Input::Point(row)) } else { None }
    }

    fn target_at(&self, point: [f64; 2]) -> Option<Target> {
        self.composer.overlay.target_at(ScreenPixel::from(point.map(|along| along.floor() as i64)))
    }

    /// Whether the last frame shows a menu or a message's choices.
    pub fn shows_list(&self) -> bool {
        self.composer.overlay.has_targets()
    }

    /// The left, top, width and height of the caret in the last frame, if that asks for a text.
    /// An input method shows its own window beside it.
    pub fn caret(&self) -> Option<[i64; 4]> {
        let caret = self.composer.overlay.caret?;
        Some([caret.min.x, caret.min.y, caret.width(), caret.height()])
    }

    /// The zoom of the last frame.
    pub fn zoom(&self) -> Option<Zoom> {
        self.view.map(|view| view.zoom)
    }

    /// The next zoom in or out from `zoom`, between 8 and the one at which the last frame would show the whole map.
    pub fn step_zoom(&self, player: &Player, zoom: Zoom, inward: bool) -> Zoom {
        let Some(view) = self.view else { return zoom };
        zoom.stepped(inward, Zoom::whole(&player.game.world.zone.map, view.area.size()))
    }

    /// The top left and the bottom right cell of the map that the last frame shows.
    pub fn visible_cells(&self, player: &Player) -> Option<[[i32; 2]; 2]> {
        let map = &player.game.world.zone.map;
        let seen =
            overlap(map.projection.cells(self.view?.pixels().translate(-map.origin())), map.bounds);
        Some([seen.min.to_array(), [seen.max.x - 1, seen.max.y - 1]])
    }

    /// The device that it draws on.
    pub fn gpu(&self) -> &Gpu {
        &self.renderer.gpu
    }

    /// The number of the next frame, by which [`gpu_times`](Self::gpu_times) knows it. Each counts one up.
    pub fn frame_number(&self) -> u64 {
        self.renderer.frames
    }

    /// Goes on from another painter's count, after its device was lost.
    pub fn set_frame_number(&mut self, number: u64) {
        self.renderer.frames = number;
    }

    /// Turns the GPU's timestamps on or off, if the device has them.
    pub fn set_timed(&mut self, is_timed: bool) {
        self.renderer.set_timed(is_timed);
    }

    /// The GPU's times for the oldest timed frame that has finished since they were last asked for.
    pub fn gpu_times(&mut self) -> Option<GpuTimes> {
        self.renderer.gpu_times()
    }

    /// Draws with this WGSL from now on: the files of [`SHADERS`](crate::gpu::SHADERS), joined in order.
    ///
    /// # Errors
    ///
    /// If it does not compile. The old shaders then stay.
    pub fn reload_shaders(&mut self, source: &str) -> Result<()> {
        self.renderer.reload_shaders(source)
    }
}

/// Boxes and text over a frame. An area is its left, top, width and height. A colour is red, green,
/// blue and alpha, premultiplied.
pub struct Canvas<'a> {
    overlay: &'a mut Overlay,
    screen: UiBox,
}

impl Canvas<'_> {
    /// The width and height of the frame.
    pub fn size(&self) -> [i32; 2] {
        self.screen.size().to_array()
    }

    /// Fills an area with a colour.
    pub fn fill(&mut self, area: [i32; 4], colour: Rgba) {
        self.overlay.fill(ui_box(area), colour);
    }

    /// Draws a window like that of a message.
    pub fn panel(&mut self, area: [i32; 4]) {
        self.overlay.panel(ui_box(area));
    }

    /// Writes one line, 16 units tall, from its top left corner. It is cut off at `width`.
    pub fn text(&mut self, text: &str, corner: [i32; 2], width: i32, colour: Rgba) {
        let style =
            TextStyle { end: corner[0].saturating_add(width), ..TextStyle::new(colour, &[]) };
        self.overlay.text(text, corner.into(), style);
    }
}

fn ui_box([left, top, width, height]: [i32; 4]) -> UiBox {
    UiBox::from_origin_and_size((left, top).into(), (width, height).into())
}
