//! A frame as a list of instances, and of what to do with them.

use super::atlas::Atlas;
use super::pipelines::PipelineKind;
use crate::map::Pixels;
use crate::map::Texels;
use crate::map::{Blend, Cell, Rgba};
use crate::scene::{Quad, ScreenBox, ScreenPixel, ScreenPixels, ScreenSize};
use euclid::Box2D;
use euclid::Point2D;
use euclid::{Vector2D, vec2};
use std::ops::Range;

/// One instance. The twin of `Instance` in `common.wgsl`, where the fields are explained.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Instance {
    corners: [f32; 4],
    shift: [i32; 2],
    flags: i32,
    depth: i32,
    colour: Rgba,
    source: [i32; 4],
    columns: [f32; 4],
    origin: [f32; 2],
}

const TINTED: i32 = 1;
const REPEAT: [i32; 2] = [2, 4];
const NUDGED: i32 = 8;
const AHEAD: i32 = 16;
const BLEND_SHIFT: u32 = 8;

/// A screen pixel's centre that falls on the border of two texels takes the first of them, as in Tiled.
/// The nudge, in texels, is more than floats lose and less than `EDGE` in `common.wgsl`.
const NUDGE: f64 = 1.0 / 512.0;

impl Instance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Sint32x4, 2 => Unorm8x4, 3 => Sint32x4, 4 => Float32x4, 5 => Float32x2],
    };

    pub(crate) fn plain(colour: Rgba, blend: Blend) -> Self {
        Self { colour, flags: (blend as i32) << BLEND_SHIFT, ..Self::default() }
    }

    /// An instance for a shader that gives these fields a meaning of its own.
    pub(crate) fn custom(
        colour: Rgba,
        source: [i32; 4],
        columns: [f32; 4],
        origin: [f32; 2],
    ) -> Self {
        Self { colour, source, columns, origin, ..Self::default() }
    }

    /// An instance that has the texel `origin` at its top left corner. `across` and `down` lead to the next two corners.
    pub(crate) fn sampled(
        origin: Point2D<f64, Texels>,
        [across, down]: [Vector2D<f64, Texels>; 2],
        tint: Rgba,
    ) -> Self {
        Self {
            colour: tint,
            columns: [across.x, across.y, down.x, down.y].map(|texels| texels as f32),
            origin: origin.to_f32().to_array(),
            ..Self::default()
        }
    }

    /// One [sampled](Self::sampled) instance under another, unless that is tinted or lies on its side.
    pub(crate) fn under(self, cover: Self) -> Option<Self> {
        let [left, top] = cover.origin;
        let [width, slant, _, height] = cover.columns;
        let source = [left, top, left + width, top + height].map(bytemuck::cast);
        (slant == 0.0 && cover.colour == [u8::MAX; 4]).then_some(Self { source, ..self })
    }

    /// The instance for piece number `piece` of `cell`, whose first screen pixel is centred on `pixel` of it.
    pub(crate) fn piece(cell: Cell, piece: u16, pixel: [f32; 2]) -> Self {
        Self { source: [cell.x, cell.y, piece.into(), 0], origin: pixel, ..Self::default() }
    }

    /// The same for a sampler, over the `pixels` of the cell.
    pub(crate) fn sampled_piece(cell: Cell, piece: u16, pixels: Box2D<f32, Pixels>) -> Self {
        let Box2D { min, max } = pixels;
        Self { columns: [min.x, min.y, max.x, max.y], ..Self::piece(cell, piece, [0.0; 2]) }
    }

    /// The instance for `quad`, and the screen pixel that it counts from. `near` is a screen pixel in view.
    pub(crate) fn of(
        quad: &Quad,
        blend: Blend,
        atlas: &mut Atlas,
        reduction: i32,
        near: ScreenPixel,
    ) -> Option<(Self, ScreenPixel)> {
        // A picture that is drawn large is not reduced, even from far off.
        let shrink = (1.0 / quad.transform.determinant().abs().sqrt()).min(reduction.into()) as u32;
        let source = atlas.place(&quad.picture, 1 << shrink.max(1).ilog2());
        let full = quad.picture.size().to_f64();
        let size = source.size().to_f64();
        let to_texels = quad
            .transform
            .inverse()?
            .then_scale(size.width / full.width, size.height / full.height);

        // Counting from a screen pixel that depends on the quad alone makes it the same in every view.
        // One that repeats has no corner, and counts from a round number of screen pixels.
        let corner = quad.bounds().min.to_array();
        let anchor: ScreenPixel = [0, 1]
            .map(
                |axis| if quad.repeat[axis] { near.to_array()[axis] & !1023 } else { corner[axis] },
            )
            .into();
        let first = to_texels
            .transform_point(anchor.to_f64() + vec2(0.5, 0.5))
            .to_array()
            .map(|texel| texel - NUDGE);
        let repeats = |axis: usize| i32::from(quad.repeat[axis]) * REPEAT[axis];
        let instance = Self {
            flags: (blend as i32) << BLEND_SHIFT | NUDGED | repeats(0) | repeats(1) | (i32::from(quad.tint.lightens()) * TINTED),
            depth: quad.depth,
            colour: quad.tint.bytes(),
            source: [source.min.x, source.min.y, source.width(), source.height()],
            columns: [to_texels.m11, to_texels.m12, to_texels.m21, to_texels.m22].map(|factor| factor as f32),
            origin: [0, 1].map(|axis| if quad.repeat[axis] { first[axis].rem_euclid(size.to_array()[axis]) } else { first[axis] } as f32),
            ..Self::default()
        };
        Some((instance, anchor))
    }
}

/// The textures that light is worked out in, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LightStep {
    Walls,
    Rays,
    Lamps,
}

/// The effects that have an [art layer](super::art_layer).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ArtEffect {
    Weather,
    Light,
}

/// A plane, by its own number and that of its map in the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaneId {
    pub map: usize,
    pub plane: usize,
}

/// The same for a run.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct RunId {
    pub map: usize,
    pub run: usize,
}

/// A texture that is drawn to or read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attachment {
    /// The ground's two caches, and that of any other plane.
    Ground,
    GroundAhead,
    Plane(PlaneId),
    /// Where the frame is put together: the target itself, if its format and usage allow.
    Frame,
    /// A copy of what a blend mode is about to draw over.
    Backdrop,
    Light(LightStep),
    Art(ArtEffect),
    /// The part of the atlas that a sampler can read.
    Sheet,
    Target,
}

/// All that the instances of one draw call share.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DrawState {
    pub on: Attachment,
    pub pipeline: PipelineKind,
    /// The run whose index it reads, and the picture that it does.
    pub run: Option<RunId>,
    pub picture: Option<Attachment>,
    /// How many each instance has.
    pub vertices: u32,
}

impl DrawState {
    pub(crate) fn new(on: Attachment, pipeline: PipelineKind) -> Self {
        Self { on, pipeline, run: None, picture: None, vertices: 4 }
    }
}

pub(crate) enum Op {
    Draw(DrawState, Range<u32>),
    /// Copies `area` of one surface to `corner` of another.
    Copy {
        from: Attachment,
        to: Attachment,
        area: ScreenBox,
        corner: ScreenPixel,
    },
}

/// How the ground gets from its cache into the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum FrameStart {
    /// As a quad, in a pass that clears the frame and goes on to draw the rest. A GPU never has to load the frame.
    #[default]
    Draw,
    /// By a copy before that pass, which a software driver does at the speed of memory.
    Copy,
}

/// The work of one frame.
#[derive(Default)]
pub(crate) struct Batch {
    /// Of the frame, and of the caches and the backdrop.
    pub size: ScreenSize,
    pub cache_size: ScreenSize,
    /// By step.
    pub light_sizes: [ScreenSize; 3],
    pub art_size: ScreenSize,
    pub instances: Vec<Instance>,
    pub ops: Vec<Op>,
    /// How many of those come before the frame is started, and how it is.
    pub cache_ops: usize,
    pub start: FrameStart,
}

impl Batch {
    pub(crate) fn clear(&mut self, size: ScreenSize, cache_size: ScreenSize) {
        self.size = size;
        self.cache_size = cache_size;
        self.instances.clear();
        self.ops.clear();
        self.cache_ops = 0;
    }

    /// Draws `instance` over `area` of the state's surface. Its shader adds `shift` to each screen pixel.
    pub(crate) fn draw(
        &mut self,
        state: DrawState,
        area: ScreenBox,
        shift: Vector2D<i64, ScreenPixels>,
        instance: Instance,
    ) {
        let size = match state.on {
            Attachment::Ground | Attachment::GroundAhead | Attachment::Plane(_) => self.cache_size,
            Attachment::Light(step) => self.light_sizes[step as usize],
            Attachment::Art(_) => self.art_size,
            _ => self.size,
        };
        let (width, height) = size.to_f32().to_tuple();
        let [min, max] = [area.min, area.max].map(|screen_pixel| {
            (2.0 * screen_pixel.x as f32 / width - 1.0, 1.0 - 2.0 * screen_pixel.y as f32 / height)
        });
        let shift = shift.map(|screen_pixels| screen_pixels as i32).to_array();
        let flags = instance.flags | if state.on == Attachment::GroundAhead { AHEAD } else { 0 };
        self.instances.push(Instance {
            corners: [min.0, min.1, max.0, max.1],
            shift,
            flags,
            ..instance
        });
        let end = self.instances.len() as u32;
        match self.ops.last_mut() {
            Some(Op::Draw(last, instances)) if *last == state => instances.end = end,
            _ => self.ops.push(Op::Draw(state, end - 1..end)),
        }
    }

    /// Draws `area` of one surface at `corner` of another, texel for pixel.
    pub(crate) fn draw_part(&mut self, state: DrawState, area: ScreenBox, corner: ScreenPixel) {
        let texels = area.to_f64().cast_unit();
        let sides = [vec2(texels.width(), 0.0), vec2(0.0, texels.height())];
        let instance = Instance::sampled(texels.min, sides, [u8::MAX; 4]);
        self.draw(
            state,
            ScreenBox::from_origin_and_size(corner, area.size()),
            Vector2D::zero(),
            instance,
        );
    }

    /// Fills `area` with `colour`, or lays the colour `over` it.
    pub(crate) fn fill(&mut self, on: Attachment, area: ScreenBox, colour: Rgba, over: bool) {
        let pipeline = if over { PipelineKind::FILL.over() } else { PipelineKind::FILL };
        self.draw(
            DrawState::new(on, pipeline),
            area,
            Vector2D::zero(),
            Instance::plain(colour, Blend::Normal),
        );
    }

    /// Draws with a blend mode. Any but the normal one has to read a copy of what it draws over.
    pub(crate) fn draw_with(
        &mut self,
        blend: Blend,
        state: DrawState,
        area: ScreenBox,
        shift: Vector2D<i64, ScreenPixels>,
        instance: Instance,
    ) {
        if blend == Blend::Normal {
            return self.draw(state, area, shift, instance);
        }
        let (state, copy) = (
            DrawState { picture: Some(Attachment::Backdrop), ..state },
            Op::Copy { from: state.on, to: Attachment::Backdrop, area, corner: area.min },
        );
        // It can join the last draw if it overlaps none of the copies made for that.
        let joins = matches!(self.ops.last(), Some(Op::Draw(last, instances)) if *last == state && instances.len() < 64)
            && {
                let mut copies = self.ops.iter().rev().skip(1).map_while(|op| match op {
                    Op::Copy { to: Attachment::Backdrop, area, .. } => Some(area),
                    _ => None,
                });
                !copies.any(|other| other.intersects(&area))
            };
        self.ops.insert(self.ops.len() - usize::from(joins), copy);
        self.draw(state, area, shift, instance);
    }
}
