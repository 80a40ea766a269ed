//! Layers of every kind, with their groups flattened away.

use super::{Node, Reader, cells, orientation, tileset::Image, turning};
use crate::load::known::Holder;
use crate::load::properties::Properties;
use crate::load::vocabulary::Vocabulary;
use crate::load::{Result, check_bounds, drafts, keyword, limits};
use crate::map::colour;
use crate::map::{
    Blend, Cell, CellBox, Content, Layer, Orientation, SourceLocation, Style, Tile, TileGrid,
    Tiles, Tint, lone,
};
use euclid::{Box2D, point2, size2};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Global ids from this one up are rare, and are looked up every time.
const MOST_KNOWN: usize = 1 << 18;

impl Reader<'_> {
    /// Adds the layers that `parent`, the map or a group with `style`, holds.
    pub(super) fn layers(&mut self, parent: &Node, style: &Style) -> Result<()> {
        let kinds = ["layer", "objectgroup", "imagelayer", "group"];
        for node in parent.children.iter().filter(|node| kinds.contains(&&*node.tag)) {
            let style = self.style(node, style)?;
            let content = match &*node.tag {
                "layer" => Content::Tiles(self.tiles(node)?),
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

        let mut grid = TileGrid::new(bounds);
        let mut row = Vec::new();
        let mut chips = BTreeSet::new();
        let mut filled = CellBox::zero();
        let has_odd_diamonds = orientation::has_odd_diamonds(self.map.projection);
        // The chips of this layer by their global ids, or zero where not yet known.
        let mut known = vec![0; 1];
        for (data, (part, area)) in data.into_iter().cycle().zip(parts) {
            cells::read_rows(data, part, area, |y, ids| {
                row.resize(ids.len(), Tile::NONE);
                for (tile, &global) in row.iter_mut().zip(ids) {
                    let id = (global & Tile::NUMBER) as usize;
                    let mut chip = known.get(id).copied().unwrap_or(0);
                    if (chip == 0) != (id == 0) {
                        chip = self.learn(id, &mut known, &location)?;
                        chips.insert(chip as usize);
                    }
                    *tile = Tile(chip | global & if chip == 0 { 0 } else { Tile::FLIPS });
                }
                if matches!(self.map.projection.orientation, Orientation::Hexagonal(_)) {
                    for (tile, &global) in row.iter_mut().zip(ids) {
                        if global & turning::TURNS != 0 && *tile != Tile::NONE {
                            *tile = self.turned_tile(*tile, global, &location)?;
                            chips.insert(tile.chip());
                        }
                    }
                }
                grid.set_row(point2(area.min.x, y), &row);
                let rows = (y - area.min.y) as f32 / area.height() as f32;
                self.assets
                    .progress
                    .set((self.map.layers.len() as f32 + rows) / self.stages as f32);
                if self.map.infinite || has_odd_diamonds {
                    for (x, _) in area.x_range().zip(&row).filter(|(_, tile)| **tile != Tile::NONE)
                    {
                        filled = filled.union(&whole_chunks(lone(point2(x, y))));
                    }
                }
                Ok(())
            })?;
        }
        if self.map.infinite {
            self.map.bounds = self.map.bounds.union(&filled);
        }
        chips.remove(&Tile::NONE.chip());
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

    /// The chip for a global id that is new to a layer, whose `known` ids it adds to.
    #[cold]
    fn learn(&mut self, id: usize, known: &mut Vec<u32>, location: &SourceLocation) -> Result<u32> {
        let (tileset, local) = self.palette.locate(id as u32, location)?;
        let tile = self.palette.chip(tileset, local, &mut self.map, self.assets, location)?;
        if id < MOST_KNOWN {
            known.resize(known.len().max(id + 1), 0);
            known[id] = tile.0;
        }
        Ok(tile.0)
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
