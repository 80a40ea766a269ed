//! Layers of every kind, with their groups flattened away.

use super::{Node, Reader, cells, orientation, tileset::Image, turning};
use crate::load::known::Holder;
use crate::load::properties::Properties;
use crate::load::vocabulary::Vocabulary;
use crate::load::{Result, check_bounds, drafts, keyword, limits};
use crate::map::CHUNK_SIDE;
use crate::map::colour;
use crate::map::{
    Blend, Cell, CellBox, Content, Layer, Orientation, SourceLocation, Style, Tile, TileGrid,
    Tiles, Tint, lone,
};
use euclid::{Box2D, point2, size2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Global ids from this one up are rare, or flipped.
const MOST_PLAIN: usize = 1 << 18;
const UNKNOWN: u32 = u32::MAX;

/// A tile layer that is being read.
struct LayerCells {
    grid: TileGrid,
    chips: BTreeSet<usize>,
    /// The numbers that its grid has for tiles, by their global ids.
    plain: Vec<u32>,
    others: FxHashMap<u32, u32>,
}

impl LayerCells {
    /// Gives each of `ids` its number, up to the first that is not a plain one that it knows. It gives how many.
    fn look_up(&self, ids: &[u32], numbers: &mut [u32]) -> usize {
        for (index, (&global, number)) in ids.iter().zip(numbers).enumerate() {
            *number = self.plain.get(global as usize).copied().unwrap_or(UNKNOWN);
            if *number == UNKNOWN {
                return index;
            }
        }
        ids.len()
    }
}

impl Reader<'_> {
    /// Adds the layers that `parent`, the map or a group with `style`, holds.
    pub(super) fn layers(&mut self, parent: &Node, style: &Style) -> Result<()> {
        let kinds = ["layer", "objectgroup", "imagelayer", "group"];
        for node in parent.children.iter().filter(|node| kinds.contains(&&*node.tag)) {
            let style = self.style(node, style)?;
            let content = match &*node.tag {
                "layer" => Content::Tiles(Box::new(self.tiles(node)?)),
                "objectgroup" => {
                    let first = self.drafts.len();
                    for object in node.all("object") {
                        self.object(object, &style)?;
                    }
                    let listed = node
                        .get("draworder")
                        .is_some_and(|order| order.eq_ignore_ascii_case("index"));
                    Content::Objects { range: first..self.drafts.len(), top_down: !listed }
                }
                "imagelayer" => {
                    let image = Image::of(node, self.file, self.assets)?;
                    let image =
                        image.filter(|image| style.visible || image.expect(self.assets).is_ok());
                    let picture = image.map(|image| image.picture(self.assets)).transpose()?;
                    Content::Image {
                        picture,
                        repeat: ["repeatx", "repeaty"].map(|name| node.flag(name) == Some(true)),
                    }
                }
                _ => {
                    self.layers(node, &style)?;
                    continue;
                }
            };
            limits::LAYERS.check(self.map.layers.len() + 1, &node.location())?;
            self.map.layers.push(Layer { style, content });
        }
        Ok(())
    }

    fn style(&mut self, node: &Node, group: &Style) -> Result<Style> {
        let name = node.get("name").unwrap_or_default();
        let properties = &self
            .classes
            .complete(node.class().unwrap_or_default(), Properties::of(node, self.file));
        let holder = if node.tag == "imagelayer" { Holder::ImageLayer } else { Holder::Layer };
        let mut traits =
            Vocabulary { properties, assets: self.assets }.layer_traits(holder, node.location());
        traits.rules = group.traits.rules.then(traits.rules);
        traits.condition.extend_from_slice(&group.traits.condition);
        traits.classes = drafts::classes(node.class().unwrap_or_default());
        let mut groups = group.groups.clone();
        groups.extend((!group.names.is_empty()).then(|| group.traits.clone()));
        // Before Tiled 0.15 an image layer had a position in place of an offset.
        let positioned = node.tag == "imagelayer" && node.get("offsetx").is_none();
        let offset =
            if positioned { node.vector("x", "y")? } else { node.vector("offsetx", "offsety")? };
        let offset = group.offset + offset;
        let factor =
            |name: &str, outer: f64| node.in_range(node.real(name)?.unwrap_or(1.0) * outer);
        let tint = node.get("tintcolor").and_then(colour).unwrap_or([255; 4]);
        let blend = node.filled("mode").map(keyword).transpose();
        let blend = blend.map_err(|why| node.problem(format!("bad blend mode: {why}")))?;
        Ok(Style {
            names: group.names.iter().cloned().chain([name.to_owned()]).collect(),
            id: node.number("id").unwrap_or(None).filter(|&id| id != 0),
            visible: group.visible && node.flag("visible") != Some(false),
            offset: (node.in_range(offset.x)?, node.in_range(offset.y)?).into(),
            parallax: [
                factor("parallaxx", group.parallax[0])?,
                factor("parallaxy", group.parallax[1])?,
            ],
            tint: Tint::new(tint, node.real("opacity")?.unwrap_or(1.0) as f32).and(group.tint),
            // Tiled draws each layer in its own mode, whatever its group has.
            blend: blend.unwrap_or(Blend::Normal),
            groups,
            traits: Arc::new(traits),
            ..Style::default()
        })
    }

    fn tiles(&mut self, layer: &Node) -> Result<Tiles> {
        let location = layer.location();
        let origin = corner(layer)?;
        let data = layer.child("data");
        let mut parts = Vec::new();
        for chunk in data.iter().flat_map(|data| data.all("chunk")) {
            let area = self.area(chunk, corner(chunk)? + origin.to_vector())?;
            parts.push((chunk, area));
        }
        if let Some(data) = data
            .filter(|data| parts.is_empty() && !(self.map.infinite && data.text.trim().is_empty()))
        {
            parts.push((data, self.area(layer, origin)?));
        }
        let mut bounds =
            parts.iter().fold(Box2D::zero(), |bounds: CellBox, (_, area)| bounds.union(area));
        if self.map.infinite {
            bounds = whole_chunks(bounds);
        }
        check_bounds(bounds, self.map.projection, !self.map.infinite, &location)?;

        let mut cells = LayerCells {
            grid: TileGrid::new(bounds),
            chips: BTreeSet::new(),
            plain: Vec::new(),
            others: FxHashMap::default(),
        };
        let mut row = Vec::new();
        let mut filled = CellBox::zero();
        let has_odd_diamonds = orientation::has_odd_diamonds(self.map.projection);
        for (data, (part, area)) in data.into_iter().cycle().zip(parts) {
            cells::read_rows(data, part, area, |y, ids| {
                row.resize(ids.len(), 0);
                let mut done = 0;
                loop {
                    done += cells.look_up(&ids[done..], &mut row[done..]);
                    let Some(&global) = ids.get(done) else { break };
                    row[done] = self.learn(global, &mut cells, &location)?;
                    done += 1;
                }
                cells.grid.set_numbers(point2(area.min.x, y), &row);
                if (y + 1) % CHUNK_SIDE == 0 && !self.map.infinite {
                    cells.grid.share_chunks();
                    let rows = (y - area.min.y) as f32 / area.height() as f32;
                    self.assets
                        .progress
                        .set((self.map.layers.len() as f32 + rows) / self.stages as f32);
                }
                if self.map.infinite || has_odd_diamonds {
                    for (x, _) in area.x_range().zip(&row).filter(|(_, number)| **number != 0) {
                        filled = filled.union(&whole_chunks(lone(point2(x, y))));
                    }
                }
                Ok(())
            })?;
        }
        let LayerCells { grid, chips, .. } = cells;
        if self.map.infinite {
            self.map.bounds = self.map.bounds.union(&filled);
        }

        let mut tiles = Tiles {
            reversed: self.reversed,
            ..Tiles::new(grid, chips.into_iter().collect(), &self.map)
        };
        if has_odd_diamonds {
            let chips = tiles.chips.iter().map(|&chip| &self.map.chips[chip]);
            let tilesets: Vec<_> =
                chips.filter_map(|chip| self.palette.tileset(chip.tileset).ok()).collect();
            tiles.nudges = orientation::nudges(self.map.projection, filled, &tilesets);
        }
        Ok(tiles)
    }

    /// The number in a layer's grid of the tile with a `global` id that is not among its plain ones.
    fn learn(
        &mut self,
        global: u32,
        cells: &mut LayerCells,
        location: &SourceLocation,
    ) -> Result<u32> {
        if let Some(&known) = cells.others.get(&global) {
            return Ok(known);
        }
        let mut tile = Tile::NONE;
        if global & Tile::NUMBER != 0 {
            let (tileset, local) = self.palette.locate(global, location)?;
            tile = self.palette.chip(tileset, local, &mut self.map, self.assets, location)?;
        }
        if tile != Tile::NONE {
            cells.chips.insert(tile.chip());
            tile.0 |= global & Tile::FLIPS;
            if matches!(self.map.projection.orientation, Orientation::Hexagonal(_))
                && global & turning::TURNS != 0
            {
                tile = self.turned_tile(tile, global, location)?;
                cells.chips.insert(tile.chip());
            }
        }
        let number = cells.grid.number_of(tile);
        if (global as usize) < MOST_PLAIN {
            cells.plain.resize(cells.plain.len().max(global as usize + 1), UNKNOWN);
            cells.plain[global as usize] = number;
        } else {
            cells.others.insert(global, number);
        }
        Ok(number)
    }

    /// The tile that shows `plain` turned as its `global` id says.
    fn turned_tile(&mut self, plain: Tile, global: u32, location: &SourceLocation) -> Result<Tile> {
        if let Some(&known) = self.turned.get(&global) {
            return Ok(known);
        }
        let chip = self.map.chip(plain);
        // Turned, a picture fits in a square as wide as its diagonal.
        let most_pixels =
            chip.fit.size.to_vector().square_length() as u64 * chip.animation.0.len() as u64;
        self.assets.count_drawn_pixels(most_pixels, location)?;
        let tile = self.map.add_chip(turning::turned(chip, global));
        self.turned.insert(global, tile);
        Ok(tile)
    }

    /// The cells that a layer or a chunk at `corner` has data for.
    fn area(&mut self, node: &Node, corner: Cell) -> Result<CellBox> {
        let location = node.location();
        let side = |name: &str, whole: i32| -> Result<i32> {
            let side = node.number::<u64>(name)?.unwrap_or(whole as u64);
            limits::MAP_SIDE.check(side, &location).map(|()| side as i32)
        };
        let size = size2(
            side("width", self.map.bounds.width())?,
            side("height", self.map.bounds.height())?,
        );
        self.cells += size.to_i64().area();
        limits::LAYER_CELLS.check(self.cells, &location)?;
        Ok(Box2D::from_origin_and_size(corner, size))
    }
}

fn corner(node: &Node) -> Result<Cell> {
    Ok(node.vector("x", "y")?.to_point().to_i32().cast_unit())
}

/// Tiled measures an infinite map in the blocks of 16 by 16 cells that hold a tile.
fn whole_chunks(area: CellBox) -> CellBox {
    let chunks: CellBox = crate::map::blocks(area, 16, 16);
    chunks * 16
}
