//! Tiled's maps, in XML or JSON.

mod cells;
mod json;
mod layers;
mod lettering;
mod node;
mod objects;
mod orientation;
mod tileset;
mod turning;
mod xml;

pub(crate) use self::node::Node;
pub(crate) use self::tileset::{ChipSheet, Image, Tileset};

use super::classes::Classes;
use super::drafts::{self, Draft};
use super::properties::Properties;
use super::vocabulary::Vocabulary;
use super::{Assets, Palette, Result, check_bounds, limits};
use crate::map::PixelBox;
use crate::map::colour;
use crate::map::{Cell, CellBox, GamePath, Map, Purpose, Style, Tile, lone, premultiply};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// One map on its way from nodes to plain data.
struct Reader<'a> {
    assets: &'a mut Assets,
    file: &'a GamePath,
    purpose: Purpose,
    classes: Arc<Classes>,
    map: Map,
    palette: Palette,
    drafts: Vec<Draft>,
    templates: FxHashMap<GamePath, objects::Stated>,
    /// The chips that are turned, by their global ids.
    turned: FxHashMap<u32, Tile>,
    reversed: [bool; 2],
    /// How many cells the layers so far have data for.
    cells: i64,
    /// How many layers the map has, and one more for the work that follows them.
    stages: usize,
}

pub(crate) fn read(
    file: &GamePath,
    purpose: Purpose,
    assets: &mut Assets,
) -> Result<(Map, Palette)> {
    let text = assets.text(file)?;
    let root = Node::parse(&text, "map")?;
    let order = root.get("renderorder").unwrap_or_default().to_lowercase();
    let mut reader = Reader {
        map: blank_map(&root)?,
        classes: assets.classes_for(file),
        assets,
        file,
        purpose,
        palette: Palette::default(),
        drafts: Vec::new(),
        templates: FxHashMap::default(),
        reversed: [order.starts_with("left"), order.ends_with("up")],
        cells: 0,
        stages: count_layers(&root) + 1,
        turned: FxHashMap::default(),
    };
    limits::TILESETS.check(root.all("tileset").count(), &root.location())?;
    for node in root.all("tileset") {
        let tileset = Tileset::read(node, file, &reader.classes, reader.assets)
            .map_err(|problem| problem.needed_at(&node.location()));
        reader.palette.add(tileset, Some(node.number("firstgid")?.unwrap_or(1)));
    }
    if let Err(problem) = reader.layers(&root, &Style::default()) {
        reader.palette.report_unread(Some(&problem), reader.assets);
        return Err(problem);
    }

    let Reader { mut map, palette, drafts, classes, .. } = reader;
    if map.bounds.is_empty() {
        map.bounds = lone(Cell::zero());
    }
    check_bounds(map.bounds, map.projection, !map.infinite, &root.location())?;
    map.fit_canvas(orientation::canvas(&map));
    map.find_tall_chips();
    // Each corner of a line that many objects have from one template is gone through for each.
    let corners: u64 = drafts.iter().map(|draft| draft.shape.outline.complexity()).sum();
    limits::OBJECT_ROWS.check(corners, &root.location())?;
    map.objects = drafts::finish(drafts, map.projection, assets);
    let properties =
        &classes.complete(root.class().unwrap_or_default(), Properties::of(&root, file));
    Vocabulary { properties, assets }.read_map(&mut map);
    Ok((map, palette))
}

/// The pixels of a map that is not infinite, without reading its layers.
pub(super) fn stated_pixels(file: &GamePath, assets: &mut Assets) -> Option<PixelBox> {
    let text = assets.text(file).ok()?;
    let map = blank_map(&Node::parse(&text, "map").ok()?).ok()?;
    (!map.infinite).then(|| map.pixels())
}

fn count_layers(parent: &Node) -> usize {
    let count = |node: &Node| match &*node.tag {
        "group" => count_layers(node),
        tag => usize::from(matches!(tag, "layer" | "objectgroup" | "imagelayer")),
    };
    parent.children.iter().map(count).sum()
}

fn blank_map(root: &Node) -> Result<Map> {
    let location = root.location();
    let projection = orientation::projection(root)?;
    let infinite = root.flag("infinite") == Some(true);
    let mut bounds = CellBox::zero();
    if !infinite {
        let [width, height]: [u64; 2] = [root.required("width")?, root.required("height")?];
        limits::MAP_SIDE.check(width.max(height), &location)?;
        if width.min(height) == 0 {
            return Err(location.problem(format!(
                "the map's size is {width}x{height} cells; neither can be zero"
            )));
        }
        bounds.max = Cell::new(width as i32, height as i32);
        check_bounds(bounds, projection, true, &location)?;
    }
    let mut map = Map::new(projection, bounds);
    map.infinite = infinite;
    map.background = root.get("backgroundcolor").and_then(colour).map(premultiply);
    map.parallax_origin = root.vector("parallaxoriginx", "parallaxoriginy")?.to_point();
    Ok(map)
}
