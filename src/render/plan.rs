//! The order in which a map's layers are drawn, and which of them can be drawn as one.
//!
//! Tiles that cover the characters are drawn with the ground, before the characters. The
//! characters' shader then looks them up, so they cost nothing where nobody is.

use super::props::{Prop, PropSorter, Props};
use crate::map::{
    Blend, CellSize, Chip, Content, Height, Layer, Map, PixelBox, Pixels, Projection, Style,
};
use crate::scene::{ABOVE, Depth, Purpose, floor_depth, standing_depth};
use euclid::Vector2D;

/// The number of the lowest plane.
pub(crate) const GROUND: usize = 0;

/// How many planes may each have a picture of the screen's size.
const MOST_CACHED: usize = 8;

/// Which of a layer's tiles are meant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TileFilter {
    All,
    Low,
    /// Those that can cover a character by themselves.
    High,
}

/// A tile layer's part in a run.
#[derive(Clone, Copy)]
pub(crate) struct RunLayer {
    pub layer: usize,
    pub height: Height,
    pub level: u8,
    pub filter: TileFilter,
}

impl RunLayer {
    /// The depth of `chip` when it stands with its foot at `y`, unless it is not picked.
    pub(crate) fn depth(&self, chip: &Chip, y: i32) -> Option<Depth> {
        let is_high = chip.can_cover();
        let depth = match self.height {
            _ if chip.traits.above == Some(true) => ABOVE + self.layer as Depth,
            _ if chip.traits.above == Some(false) => floor_depth(self.level),
            Height::Above => ABOVE + self.layer as Depth,
            Height::Fringe => standing_depth(self.level, y),
            Height::Unstated if chip.is_tall => standing_depth(self.level, y),
            Height::Below | Height::Unstated => floor_depth(self.level),
        };
        (chip.exists
            && (self.filter == TileFilter::All || is_high == (self.filter == TileFilter::High)))
            .then_some(depth)
    }
}

/// Tile layers that are drawn in one pass, cut along one grid.
pub(crate) struct LayerRun {
    pub layers: Vec<RunLayer>,
    /// That of its lowest layer.
    pub projection: Projection,
    /// The size of the cells of its index, which is always an upright grid.
    pub cell: CellSize,
    pub origin: Vector2D<i32, Pixels>,
    /// All that its tiles can fill.
    pub bounds: PixelBox,
}

/// One thing to draw.
pub(crate) enum DrawStep {
    /// A run, by its number.
    Tiles(usize, Blend),
    Props(Props, Blend),
}

impl Plane {
    /// The numbers of its runs.
    pub(crate) fn runs(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter_map(|step| match *step {
            DrawStep::Tiles(run, _) => Some(run),
            DrawStep::Props(..) => None,
        })
    }
}

/// Steps that move together.
pub(crate) struct Plane {
    pub parallax: [f64; 2],
    pub steps: Vec<DrawStep>,
    /// Whether its picture is kept between frames. Then its first step is a plain run.
    pub cached: bool,
}

/// How to draw one map.
pub(crate) struct Plan {
    /// From the back. The first is cached and lies on the background.
    pub planes: Vec<Plane>,
    pub runs: Vec<LayerRun>,
    /// How many planes are drawn before the characters.
    pub behind: usize,
    /// The run that holds every tile that can cover a character.
    pub cover: Option<usize>,
    /// The pictures that are sorted with the characters.
    pub standing: Props,
}

fn is_flat(style: &Style) -> bool {
    !style.has_parallax() && style.blend == Blend::Normal
}

impl Plan {
    pub(crate) fn new(map: &Map, purpose: Purpose) -> Self {
        let plays = purpose == Purpose::Play;
        let is_drawn = |&(number, layer): &(usize, &Layer)| {
            let has_content =
                layer.tiles().is_some() || !Prop::all(map, number, purpose).is_empty();
            layer.style.is_drawn(purpose) && layer.style.exists && has_content
        };
        let layers: Vec<(usize, &Layer)> = map.layers.iter().enumerate().filter(is_drawn).collect();
        let mut plan = Self {
            planes: Vec::new(),
            runs: Vec::new(),
            behind: 0,
            cover: None,
            standing: Props::new(map, Vec::new()),
        };
        // Joined maps share the ground, which so cannot move at a rate of its own.
        let first = layers
            .first()
            .filter(|_| plays && map.place.is_none())
            .map_or([1.0; 2], |(_, layer)| layer.style.parallax);
        plan.add_run(map, first, Blend::Normal);

        // The stage is the layers that the characters are among, or under.
        let is_over = |(_, layer): &(usize, &Layer)| {
            let has_raised_objects = matches!(&layer.content, Content::Objects { range, .. }
    if map.objects[range.clone()].iter().any(|object| object.level() > 0 && object.stamp.is_some()));
            matches!(layer.style.height, Height::Fringe | Height::Above)
                || layer.style.level > 0
                || has_raised_objects
        };
        let may_stand = |(_, layer): &(usize, &Layer)| {
            matches!(layer.content, Content::Objects { .. })
                && is_flat(&layer.style)
                && layer.style.height == Height::Unstated
        };
        let over = layers.iter().position(is_over).unwrap_or(layers.len());
        let start = if plays {
            layers[..over].iter().rposition(|layer| !may_stand(layer)).map_or(0, |last| last + 1)
        } else {
            layers.len()
        };
        let end =
            start + layers[start..].iter().take_while(|(_, layer)| is_flat(&layer.style)).count();

        for &(number, _) in layers[..start].iter() {
            plan.add_layer(map, number, purpose);
        }
        if plays {
            plan.add_stage(map, &layers[..start], &layers[start..end]);
        }
        plan.behind = plan.planes.len();
        for &(number, _) in layers[end..].iter() {
            plan.add_layer(map, number, purpose);
        }
        for run in &mut plan.runs {
            run.measure(map);
        }
        plan
    }

    fn add_layer(&mut self, map: &Map, number: usize, purpose: Purpose) {
        let Layer { style, content } = &map.layers[number];
        let parallax = if purpose == Purpose::Play { style.parallax } else { [1.0; 2] };
        if let Content::Tiles(_) = content {
            let run = self.open_run(map, parallax, style.blend);
            self.runs[run].layers.push(RunLayer {
                layer: number,
                height: style.height,
                level: style.level,
                filter: TileFilter::All,
            });
        } else {
            self.add_step(
                parallax,
                DrawStep::Props(Props::new(map, Prop::all(map, number, purpose)), style.blend),
            );
        }
    }

    fn add_stage(&mut self, map: &Map, ground: &[(usize, &Layer)], stage: &[(usize, &Layer)]) {
        let run_layer = |&(layer, Layer { style, .. }): &(usize, &Layer), filter| RunLayer {
            layer,
            height: style.height,
            level: style.level,
            filter,
        };
        let has_high_tiles = map.chips.iter().any(Chip::can_cover);
        let walked = ground.iter().filter(|(_, layer)| {
            has_high_tiles && layer.tiles().is_some() && is_flat(&layer.style)
        });
        let high: Vec<RunLayer> = walked.map(|layer| run_layer(layer, TileFilter::High)).collect();

        let mut sorter = PropSorter::new(map, high.clone());
        let mut layers = Vec::new();
        for layer in stage {
            if layer.1.tiles().is_some() {
                layers.push(run_layer(layer, TileFilter::All));
                sorter.add_tiles(run_layer(layer, TileFilter::All));
            } else {
                sorter.add_props(layer.0);
            }
        }
        let (lying, standing) = sorter.finish();
        self.standing = Props::new(map, standing);
        if !lying.is_empty() {
            self.add_step([1.0; 2], DrawStep::Props(Props::new(map, lying), Blend::Normal));
        }
        if high.is_empty() && layers.is_empty() {
            return;
        }
        let cover = self.open_run(map, [1.0; 2], Blend::Normal);
        // High tiles in earlier runs move to this one, which is the one looked up.
        let mut lifted = Vec::new();
        for earlier in self.runs[..cover].iter_mut().flat_map(|run| &mut run.layers) {
            if let Some(&run_layer) = high.iter().find(|run_layer| run_layer.layer == earlier.layer)
            {
                earlier.filter = TileFilter::Low;
                lifted.push(run_layer);
            }
        }
        self.runs[cover].layers.extend(lifted.into_iter().chain(layers));
        self.cover = Some(cover);
    }

    /// The run that a tile layer can join: the last step if it is alike, or else a new one.
    fn open_run(&mut self, map: &Map, parallax: [f64; 2], blend: Blend) -> usize {
        let open = self.planes[self.behind..].last().filter(|plane| plane.parallax == parallax);
        match open.and_then(|plane| plane.steps.last()) {
            Some(&DrawStep::Tiles(run, Blend::Normal)) if blend == Blend::Normal => run,
            _ => self.add_run(map, parallax, blend),
        }
    }

    fn add_run(&mut self, map: &Map, parallax: [f64; 2], blend: Blend) -> usize {
        self.runs.push(LayerRun {
            layers: Vec::new(),
            projection: map.projection,
            cell: map.projection.size,
            origin: Vector2D::zero(),
            bounds: PixelBox::zero(),
        });
        self.add_step(parallax, DrawStep::Tiles(self.runs.len() - 1, blend));
        self.runs.len() - 1
    }

    /// Only the first plane has all that lies under its steps, so only it takes several.
    fn add_step(&mut self, parallax: [f64; 2], step: DrawStep) {
        match &mut self.planes[..] {
            [first] if self.behind == 0 && first.parallax == parallax => first.steps.push(step),
            planes => {
                let has_room = planes.iter().filter(|plane| plane.cached).count() < MOST_CACHED;
                let cached = has_room && matches!(step, DrawStep::Tiles(_, Blend::Normal));
                self.planes.push(Plane { parallax, steps: vec![step], cached });
            }
        }
    }
}

impl LayerRun {
    /// Takes the grid of the first layer, whose tiles then need no cutting.
    fn measure(&mut self, map: &Map) {
        for run_layer in self.layers.iter().rev() {
            let Layer { style, content: Content::Tiles(tiles) } = &map.layers[run_layer.layer]
            else {
                continue;
            };
            self.projection = tiles.projection;
            // Cut at the lattice, a cell of diamonds has two pieces in it, and not five.
            self.cell = CellSize(tiles.projection.pitch().ceil().to_i32().to_size());
            self.origin = style.shift() + map.origin();
            if !tiles.reach.is_empty() {
                self.bounds = self
                    .bounds
                    .union(&tiles.pixels_from(tiles.grid.bounds()).translate(self.origin));
            }
        }
        let [across, down] = map.endless_axes().map(|is_endless| i32::from(is_endless) << 29);
        self.bounds = self.bounds.inflate(across, down);
    }
}
