//! A run as a quad for each piece, which is the cheaper way where cells are large on the screen.

use super::batch::{Attachment, Batch, DrawState, Instance, RunId};
use super::cache::Window;
use super::index::Index;
use super::paint::PlaneDrawer;
use super::pipelines::PipelineKind;
use super::plan::LayerRun;
use super::stacks::Piece;
use crate::map::{Cell, CellBox, Rgba, lone, points};
use crate::scene::{ScreenBox, surround};

pub(super) struct PieceDrawer<'a> {
    plane: &'a PlaneDrawer<'a>,
    id: RunId,
    run: &'a LayerRun,
    index: &'a Index,
}

/// Which pieces of each stack are meant.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// The lowest, if it fills its cell.
    Opaque,
    Rest,
}

/// The shaders for pieces. Each can draw all that the one before it can, and costs more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shader {
    Sampled,
    Tinted,
    General,
}

impl<'a> PieceDrawer<'a> {
    pub(super) fn new(plane: &'a PlaneDrawer<'a>, run: usize) -> Self {
        let renderer = plane.renderer;
        Self {
            plane,
            id: renderer.run_id(run),
            run: &renderer.plan.runs[run],
            index: &renderer.indexes[run],
        }
    }

    /// Adds three draws: the `base` colour if there is one, what is opaque, and the rest.
    pub(super) fn draw(&self, batch: &mut Batch, base: Option<Rgba>) {
        if let Some(colour) = base {
            self.fill_gaps(batch, colour);
        }
        for part in [Part::Opaque, Part::Rest] {
            let mut shader = Shader::Sampled;
            self.each_piece(part, |_, _, _, piece| shader = shader.max(self.shader_for(piece)));
            let pipeline = match (shader, part) {
                (Shader::Sampled, Part::Opaque) => PipelineKind::SAMPLED_OPAQUE_PIECE,
                (Shader::Sampled, Part::Rest) => PipelineKind::SAMPLED_PIECE,
                (Shader::Tinted, _) => PipelineKind::SAMPLED_TINTED_PIECE,
                (Shader::General, Part::Opaque) => PipelineKind::OPAQUE_PIECE,
                (Shader::General, Part::Rest) => PipelineKind::PIECE,
            };
            let state = DrawState {
                run: Some(self.id),
                picture: Some(Attachment::Sheet),
                ..DrawState::new(self.plane.on, pipeline)
            };
            self.each_piece(part, |(window, to_surface), cell, number, piece| {
                let whole = self.screen_area(lone(cell));
                let corner = self.run.cell.corner(cell) + self.run.origin;
                let zoom = self.plane.view.zoom;
                let tile =
                    zoom.screen_area(piece.area(self.plane.map).translate(corner.to_vector()));
                let Some(area) =
                    whole.intersection(&window).and_then(|area| area.intersection(&tile))
                else {
                    return;
                };
                let instance = if shader == Shader::General {
                    Instance::piece(cell, number, self.first_pixel(cell, whole))
                } else {
                    let pixels =
                        area.translate(-whole.min.to_vector()).to_f32() / zoom.factor() as f32;
                    Instance::sampled_piece(cell, number, pixels.cast_unit())
                };
                batch.draw(
                    state,
                    area.translate(to_surface),
                    -to_surface - whole.min.to_vector(),
                    instance,
                );
            });
        }
    }

    /// Fills whatever the pieces may leave uncovered.
    fn fill_gaps(&self, batch: &mut Batch, colour: Rgba) {
        for &(window, to_surface) in self.plane.windows {
            let cells = self.index.cells_under(self.run, self.plane.view, window);
            let within = |cells: CellBox| self.screen_area(cells).intersection(&window);
            let sheer = points(cells)
                .filter(|&cell| !self.index.summary(cell).is_closed)
                .filter_map(|cell| within(lone(cell)));
            for area in surround(window, within(cells).unwrap_or_default()).chain(sheer) {
                batch.fill(self.plane.on, area.translate(to_surface), colour, false);
            }
        }
    }

    /// Visits each piece with its window, its cell and its number in the stack.
    fn each_piece(&self, part: Part, mut visit: impl FnMut(Window, Cell, u16, Piece)) {
        for &window in self.plane.windows {
            for cell in points(self.index.cells_under(self.run, self.plane.view, window.0)) {
                let stack = self.index.summary(cell);
                let opaque = u16::from(stack.opaque);
                let numbers = if part == Part::Opaque { 0..opaque } else { opaque..stack.pieces };
                for number in numbers {
                    visit(window, cell, number, self.index.pieces(stack)[usize::from(number)]);
                }
            }
        }
    }

    fn shader_for(&self, piece: Piece) -> Shader {
        if !self.plane.view.zoom.is_whole()
            || !self.plane.renderer.chips.is_sampled[piece.tile().chip()]
            || piece.is_coloured()
        {
            Shader::General
        } else if piece.tint == [u8::MAX; 4] {
            Shader::Sampled
        } else {
            Shader::Tinted
        }
    }

    fn screen_area(&self, cells: CellBox) -> ScreenBox {
        self.index.screen_area(self.run, self.plane.view, cells)
    }

    /// Where in `cell` the first screen pixel of its `area` is centred: a hair short, so that no centre is on a border.
    fn first_pixel(&self, cell: Cell, area: ScreenBox) -> [f32; 2] {
        let zoom = self.plane.view.zoom;
        let corner = (self.run.cell.corner(cell) + self.run.origin).to_i64();
        let along = |screen_pixel: i64, pixel: i64| {
            ((4 * screen_pixel + 2) * zoom.map_pixels - 1 - 4 * zoom.screen_pixels * pixel) as f32
                / (4 * zoom.screen_pixels) as f32
        };
        [along(area.min.x, corner.x), along(area.min.y, corner.y)]
    }
}
