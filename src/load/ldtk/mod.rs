//! LDtk's levels. A project is a world, and each level is a map with the path `project.ldtk#Name`.

mod background;
mod entities;
mod fields;
mod json;
mod project;
mod stacking;
mod tilesets;

pub(super) use self::project::Project;

use self::entities::EntityReader;
use self::fields::FieldReader;
use self::json::LayerKind;
use self::stacking::{PlacedTile, Stacker};
use super::drafts::{self, Draft};
use super::vocabulary::Vocabulary;
use super::{
    Assets, FileRole, Palette, Result, Text, cell_size, check_bounds, conventions, limits,
};
use crate::map::colour;
use crate::map::{
    CellBox, Content, GamePath, Layer, LayerUse, Map, Motion, Pixel, PixelBox, Projection, Purpose,
    SourceLocation, Style, Tile, TileGrid, Tiles, Tint, points,
};
use euclid::{size2, vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// One level on its way to plain data.
struct Reader<'a> {
    project: &'a Project,
    path: &'a GamePath,
    /// The file that holds the level.
    text: &'a Text,
    location: SourceLocation,
    assets: &'a mut Assets,
    map: Map,
    palette: Palette,
    /// The numbers of the palette's tilesets, by LDtk's.
    tilesets: FxHashMap<i64, (usize, &'a json::Tileset)>,
    drafts: Vec<Draft>,
}

/// Reads the level `name` of the project in `file`. A picture of it has no entities.
pub(super) fn read(
    file: &GamePath,
    name: &str,
    purpose: Purpose,
    assets: &mut Assets,
) -> Result<(Map, Palette)> {
    let project = &*Project::of(file, assets)?;
    let entry = project.level(name)?;
    let external = entry.external_file.as_ref().map(|file| {
        let file = assets.wherever_it_is(file);
        let text = assets.text(&file);
        assets.read_as(FileRole::Named, &file, text)
    });
    let external = external.transpose()?;
    let (text, body) = match &external {
        Some(text) => (text, &text.body[..]),
        None => (&project.text, &project.text.body[entry.bytes.clone()]),
    };
    let location = text.location_at(text.offset_of(body));
    let level: json::Level = text.json_in(body)?;
    let layers = level.layer_instances.as_deref().unwrap_or_default();

    let projection =
        Projection::orthogonal(cell_size([walking_grid(layers, project); 2], &location)?);
    let extent = PixelBox::from_size(entry.size.max(size2(1, 1)));
    let bounds: CellBox = projection.cells(extent);
    check_bounds(bounds, projection, true, &location)?;
    let mut map = Map::new(projection, bounds);
    map.fit_canvas(extent);
    map.background = level.bg_color.as_deref().and_then(colour);
    map.parallax_origin = extent.to_f64().center();
    if purpose == Purpose::Play || project.exports_background {
        if let Some(colour) = map.background.filter(|_| purpose == Purpose::Picture) {
            background::add_colour(&mut map, colour);
        }
        background::add_image(&mut map, &level, file, assets, &location)?;
    }

    let path = &entry.place.map;
    let mut reader = Reader {
        project,
        path,
        text,
        location,
        assets,
        map,
        palette: Palette::default(),
        tilesets: FxHashMap::default(),
        drafts: Vec::new(),
    };
    reader.add_tilesets()?;
    let has_tiles = layers
        .iter()
        .any(|layer| !layer.auto_layer_tiles.is_empty() || !layer.grid_tiles.is_empty());
    for layer in layers.iter().rev() {
        match layer.kind {
            LayerKind::Entities if purpose == Purpose::Picture => {}
            LayerKind::Entities => reader.add_entities(layer)?,
            LayerKind::IntGrid => reader.add_int_grid(layer, !has_tiles)?,
            LayerKind::Tiles | LayerKind::AutoLayer => {
                reader.add_tiles(layer, reader.style(layer))?
            }
        }
        limits::LAYERS.check(reader.map.layers.len(), &reader.location)?;
    }

    let Reader { mut map, palette, drafts, location, .. } = reader;
    map.objects.extend(drafts::finish(drafts, projection, assets));
    let fields = FieldReader {
        project,
        level: path,
        location,
        projection,
        from_grid: Motion::scale(project.usual_grid.into(), project.usual_grid.into()),
    };
    Vocabulary { properties: &fields.properties(&level.field_instances, ""), assets }
        .read_map(&mut map);
    Ok((map, palette))
}

/// The side of the cells that are walked: those of the IntGrid that has the walls, or else the commonest.
fn walking_grid(layers: &[json::Layer], project: &Project) -> u32 {
    let has_walls = |layer: &&json::Layer| {
        let values = project
            .layer_definition(layer)
            .int_grid_values
            .iter()
            .filter_map(|value| value.identifier.as_ref());
        layer.kind == LayerKind::IntGrid
            && values.chain([&layer.identifier]).any(|name| conventions::names_wall(name))
    };
    let sharers = |layer: &&json::Layer| {
        layers
            .iter()
            .take(limits::LAYERS.most as usize)
            .filter(|other| other.grid_size == layer.grid_size)
            .count()
    };
    let walked = layers.iter().find(has_walls).or_else(|| layers.iter().max_by_key(sharers));
    walked.map_or(project.usual_grid, |layer| layer.grid_size.get().into())
}

impl Reader<'_> {
    fn add_tilesets(&mut self) -> Result<()> {
        limits::TILESETS.check(self.project.definitions.tilesets.len(), &self.location)?;
        for definition in &self.project.definitions.tilesets {
            if let Some(tileset) = tilesets::of_image(definition, self.project) {
                self.tilesets.insert(definition.uid, (self.palette.add(tileset, None), definition));
            }
        }
        Ok(())
    }

    fn style(&self, layer: &json::Layer) -> Style {
        let definition = self.project.layer_definition(layer);
        Style {
            names: vec![layer.identifier.clone()],
            id: u32::try_from(layer.layer_def_uid).ok(),
            visible: layer.visible.unwrap_or(true),
            parallax: [definition.parallax_factor_x, definition.parallax_factor_y]
                .map(|factor| 1.0 - factor.clamp(-1.0, 1.0)),
            tint: Tint::new([255; 4], layer.opacity.unwrap_or(1.0)),
            ..Style::default()
        }
    }

    fn add_entities(&mut self, layer: &json::Layer) -> Result<()> {
        let first = self.map.objects.len() + self.drafts.len();
        limits::OBJECTS.check(first + layer.entity_instances.len(), &self.location)?;
        let Self { project, path, text, .. } = *self;
        let mut reader = EntityReader {
            project,
            level: path,
            text,
            layer,
            map: &mut self.map,
            assets: self.assets,
            chips: FxHashMap::default(),
        };
        for raw in &layer.entity_instances {
            self.drafts.push(reader.read(raw)?);
        }
        let content =
            Content::Objects { range: first..first + layer.entity_instances.len(), top_down: true };
        self.map.layers.push(Layer { style: self.style(layer), content });
        Ok(())
    }

    /// Adds a layer of its values, which are drawn as colours if it `shows_colours`, and then its tiles.
    fn add_int_grid(&mut self, layer: &json::Layer, shows_colours: bool) -> Result<()> {
        let values = tilesets::of_values(
            &layer.identifier,
            self.project.layer_definition(layer),
            self.project,
        );
        let tileset = self.palette.add(Ok(values), None);
        let mut grid = TileGrid::new(self.map.bounds);
        let mut chips = BTreeSet::new();
        let side = i32::from(layer.grid_size.get());
        limits::LAYER_CELLS.check(
            (self.map.layers.len() as i64 + 1) * self.map.bounds.to_i64().area(),
            &self.location,
        )?;
        for cell in points(self.map.bounds) {
            let centre = self.map.projection.box_of(cell).center()
                - vec2(layer.offset_x, layer.offset_y).to_i32();
            let [column, row] =
                centre.to_array().map(|along| u64::try_from(along.div_euclid(side)).ok());
            let index = column
                .zip(row)
                .filter(|&(column, _)| column < layer.columns.into())
                .map(|(column, row)| row * u64::from(layer.columns) + column);
            if let Some(&value) = index
                .and_then(|index| layer.int_grid_csv.get(index as usize))
                .filter(|&&value| value != 0)
            {
                let tile = self.palette.chip(
                    tileset,
                    value,
                    &mut self.map,
                    self.assets,
                    &self.location,
                )?;
                grid.set(cell, tile);
                chips.extend(Some(tile.chip()).filter(|&chip| chip != 0));
            }
        }
        let style = self.style(layer);
        let content =
            Content::Tiles(Box::new(Tiles::new(grid, chips.into_iter().collect(), &self.map)));
        self.map.layers.push(Layer {
            style: Style {
                visible: style.visible && shows_colours,
                usage: LayerUse::Values,
                ..style.clone()
            },
            content,
        });
        if layer.auto_layer_tiles.is_empty() {
            return Ok(());
        }
        self.add_tiles(layer, Style { usage: LayerUse::Art, ..part_of(&style, "tiles") })
    }

    fn add_tiles(&mut self, layer: &json::Layer, style: Style) -> Result<()> {
        let definition = self.project.layer_definition(layer);
        let uid = layer.tileset.or(definition.tileset_def_uid).or(definition.auto_tileset_def_uid);
        let tileset = uid.and_then(|uid| self.tilesets.get(&uid)).copied();
        let side = i32::from(layer.grid_size.get());
        let pivot =
            [definition.tile_pivot_x, definition.tile_pivot_y].map(|part| part.clamp(0.0, 1.0));
        let mut stacker = Stacker::new(&mut self.map, self.assets, &self.location);
        for (placed, (tileset, sheet)) in
            layer.grid_tiles.iter().chain(&layer.auto_layer_tiles).zip(tileset.into_iter().cycle())
        {
            limits::DISTANCE.check(
                placed.px[0].unsigned_abs().max(placed.px[1].unsigned_abs()),
                &self.location,
            )?;
            let chip = self.palette.chip(
                tileset,
                sheet.id_at(placed.src),
                stacker.map,
                stacker.assets,
                &self.location,
            )?;
            let size = stacker.map.chip(chip).fit.size.to_i32();
            let is_flipped = [placed.flips & 1 != 0, placed.flips & 2 != 0];
            // A tile that is not of its layer's size hangs from the layer's pivot, and is flipped within its cell.
            let corner = [0, 1].map(|axis| {
                let part = if is_flipped[axis] { 1.0 - pivot[axis] } else { pivot[axis] };
                placed.px[axis] + (part * f64::from(side - size.to_array()[axis])) as i32
            });
            stacker.add(&PlacedTile {
                tile: Tile(
                    chip.0
                        | (u32::from(is_flipped[0]) * Tile::FLIP_X)
                        | (u32::from(is_flipped[1]) * Tile::FLIP_Y),
                ),
                area: PixelBox::from_origin_and_size(
                    Pixel::from(corner) + vec2(layer.offset_x, layer.offset_y).to_i32(),
                    size,
                ),
                alpha: (placed.alpha.unwrap_or(1.0) * 255.0).round() as u8,
            })?;
        }
        for (number, tiles) in (1..).zip(stacker.finish()) {
            let style =
                if number == 1 { style.clone() } else { part_of(&style, &number.to_string()) };
            self.map.layers.push(Layer { style, content: Content::Tiles(Box::new(tiles)) });
        }
        Ok(())
    }
}

/// The style of one of several tile layers that an LDtk layer becomes. It answers to that one's name too.
fn part_of(whole: &Style, suffix: &str) -> Style {
    let mut part = Style { id: None, ..whole.clone() };
    part.names.push(format!("{} {suffix}", whole.name()));
    part
}
