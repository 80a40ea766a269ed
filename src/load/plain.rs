//! Plain grids: a chip sheet, a list of cells, and a small TOML file that explains them.

use super::drafts::{self, Draft};
use super::legend::{Legend, Tables};
use super::numbers::{Numbers, numbers};
use super::properties::{Properties, Property};
use super::tiled::{ChipSheet, Image, Tileset};
use super::vocabulary::Vocabulary;
use super::{
    Assets, FileRole, Keyword, Palette, Result, Text, cell_size, check_bounds, colour_key, limits,
};
use crate::map::{
    Cell, CellBox, Content, GamePath, Layer, Map, Motion, Outline, Projection, Shape,
    SourceLocation, Style, Tile, TileGrid, Tiles, points,
};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::{Spanned, Table, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    chips: String,
    chip_size: Size,
    transparent: Option<Spanned<String>>,
    width: Option<u32>,
    cells: List,
    format: Option<Keyword<Format>>,
    /// The cell value that shows the sheet's first chip.
    #[serde(default)]
    first: i32,
    attributes: Option<List>,
    #[serde(default)]
    cell: BTreeMap<Spanned<String>, Table>,
    #[serde(default)]
    attribute: BTreeMap<Spanned<String>, Table>,
    start: Option<[i32; 2]>,
    music: Option<String>,
    #[serde(rename = "loop")]
    loops: Option<String>,
    ambient: Option<String>,
    weather: Option<String>,
    #[serde(default)]
    npc: Vec<Spanned<Table>>,
    #[serde(default)]
    object: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a size in pixels, or [width, height]")]
pub(crate) enum Size {
    Square(u32),
    Sides([u32; 2]),
}

impl Size {
    pub(crate) fn sides(&self) -> [u32; 2] {
        match *self {
            Self::Square(side) => [side; 2],
            Self::Sides(sides) => sides,
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "the name of a file, or an array of numbers")]
enum List {
    File(String),
    Inline(Vec<i64>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Bytes,
    Text,
}

struct Reader<'a> {
    file: &'a GamePath,
    text: &'a Text,
    assets: &'a mut Assets,
}

pub(crate) fn read(file: &GamePath, assets: &mut Assets) -> Result<(Map, Palette)> {
    let text = &assets.text(file)?;
    let described: Description = text.toml()?;
    let mut reader = Reader { file, text, assets };
    let cell = cell_size(described.chip_size.sides(), &text.location)?;
    let projection = Projection::orthogonal(cell);
    let (cells, location) = reader.list(&described.cells, described.format)?;
    let bounds = bounds(&cells, described.width, &location)?;
    check_bounds(bounds, projection, true, &location)?;
    let mut map = Map::new(projection, bounds);

    let key = described.transparent.as_ref().map(|key| {
        colour_key(key.get_ref()).ok_or_else(|| {
            text.location_at(key.span().start).problem("a colour is written as #ff00ff")
        })
    });
    let image = Image::File(file.resolve(&described.chips), key.transpose()?);
    let sheet = ChipSheet { image, chip: cell.0.cast_unit(), margin: 0, spacing: 0, columns: None };
    let tileset = Arc::new(Tileset::plain("chips", sheet, file, text.location.clone()));
    let mut legend = Legend {
        tileset,
        first: described.first.into(),
        attributes: described
            .attributes
            .as_ref()
            .map(|list| reader.list(list, None))
            .transpose()?,
        by_value: reader.table(&described.cell)?,
        by_attribute: reader.table(&described.attribute)?,
        value_of_chip: FxHashMap::default(),
    };
    let grid = reader.grid(&described.chips, &cells, &mut legend, &mut map, &location)?;
    let content = Content::Tiles(Box::new(Tiles::new(grid, (1..map.chips.len()).collect(), &map)));
    map.layers
        .push(Layer { style: Style { names: vec!["cells".into()], ..Style::default() }, content });

    let start =
        described.start.map(|at| Table::from_iter([("cell".to_owned(), at.to_vec().into())]));
    let things = (start.iter().map(|table| ("start", table, 0)))
        .chain(described.npc.iter().map(|table| ("npc", table.get_ref(), table.span().start)))
        .chain(described.object.iter().map(|table| ("", table.get_ref(), table.span().start)));
    let drafts = things.map(|(class, table, offset)| reader.draft(class, table, offset, &map));
    map.objects = drafts::finish(drafts.collect::<Result<_>>()?, projection, assets);
    let mut properties = Properties::default();
    for (name, value) in [
        ("music", described.music),
        ("loop", described.loops),
        ("ambient", described.ambient),
        ("weather", described.weather),
    ] {
        if let Some(value) = value {
            properties.insert(name, Property::plain(&value, file, text.location.clone()));
        }
    }
    Vocabulary { properties: &properties, assets }.read_map(&mut map);
    Ok((map, Palette::of_plain_grid(legend)))
}

fn bounds(cells: &Numbers, width: Option<u32>, location: &SourceLocation) -> Result<CellBox> {
    let count = cells.len();
    let width = match (width, cells) {
        _ if count == 0 => return Err(location.problem("holds no cells")),
        (Some(width), _) => width as usize,
        (None, Numbers::Listed(_, row)) => row.clone()?,
        (None, Numbers::Bytes(_)) => {
            return Err(location.problem("has no rows to go by; give the grid a width"));
        }
    };
    if !count.is_multiple_of(width) {
        return Err(location.problem(format!(
            "holds {count} cells, which do not make whole rows of width {width}"
        )));
    }
    limits::MAP_SIDE.check(width.max(count / width), location)?;
    Ok(CellBox::from_size((width as i32, (count / width) as i32).into()))
}

impl Reader<'_> {
    fn list(
        &mut self,
        list: &List,
        format: Option<Keyword<Format>>,
    ) -> Result<(Numbers, SourceLocation)> {
        let reference = match list {
            List::Inline(values) => {
                return Ok((
                    Numbers::Listed(
                        values.clone(),
                        Err(self.text.location.problem("the grid needs a width")),
                    ),
                    self.text.location.clone(),
                ));
            }
            List::File(reference) => reference,
        };
        let (file, name) = reference
            .rsplit_once('#')
            .map_or((&**reference, None), |(file, name)| (file, Some(name)));
        let file = self.file.resolve(file);
        let is_text =
            matches!(file.extension().as_str(), "csv" | "tsv" | "txt" | "js" | "json" | "c" | "h");
        let numbers = match format
            .map_or(if is_text { Format::Text } else { Format::Bytes }, |format| format.0)
        {
            Format::Text => numbers(&self.assets.text(&file)?, name)?,
            Format::Bytes => {
                let bytes = self.assets.bytes(&file)?;
                limits::MAP_CELLS.check(bytes.len(), &self.assets.location(&file))?;
                Numbers::Bytes(bytes.into_owned())
            }
        };
        self.assets.roles.insert(file.clone(), FileRole::Data);
        Ok((numbers, self.assets.location(&file)))
    }

    /// Makes a chip for each distinct value, and lays them out.
    fn grid(
        &mut self,
        sheet: &str,
        values: &Numbers,
        legend: &mut Legend,
        map: &mut Map,
        location: &SourceLocation,
    ) -> Result<TileGrid> {
        let mut grid = TileGrid::new(map.bounds);
        let mut tiles = FxHashMap::default();
        for (at, value) in points(map.bounds).zip((0..).map_while(|index| values.get(index))) {
            if let Some(&tile) = tiles.get(&value) {
                grid.set(at, tile);
                continue;
            }
            let id = legend.chip_id(value)?;
            let mut tile = Tile::NONE;
            if id >= 0 {
                let chip = legend
                    .chip(id, Some(value), map.projection.size, self.assets)?
                    .ok_or_else(|| {
                        location.problem(format!(
                            "cell {},{} holds {value}, but {sheet} has no chip {id}",
                            at.x, at.y
                        ))
                    })?;
                tile = map.add_chip(chip);
            }
            tiles.insert(value, tile);
            grid.set(at, tile);
        }
        legend.settle(tiles.into_keys());
        Ok(grid)
    }

    /// A table whose keys are numbers.
    fn table(&self, table: &BTreeMap<Spanned<String>, Table>) -> Result<Tables> {
        let entry = |(key, entry): (&Spanned<String>, &Table)| {
            let location = self.text.location_at(key.span().start);
            let number = key
                .get_ref()
                .trim()
                .parse()
                .map_err(|_| location.problem(format!("{key} should be a whole number")))?;
            Ok((number, (self.properties(entry, &location), location)))
        };
        table.iter().map(entry).collect()
    }

    fn properties(&self, table: &Table, location: &SourceLocation) -> Properties {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let mut properties = Properties::default();
        for (name, value) in table {
            let property = match value {
                Value::Array(items) => {
                    let items = items.iter().map(|item| text(item).into()).collect();
                    Property::list(items, self.file, location.clone())
                }
                single => Property::plain(&text(single), self.file, location.clone()),
            };
            properties.insert(name, property);
        }
        properties
    }

    fn draft(&self, class: &str, table: &Table, offset: usize, map: &Map) -> Result<Draft> {
        let location = self.text.location_at(offset);
        let cell = table.get("cell").and_then(|cell| cell.clone().try_into::<Cell>().ok());
        let cell = cell.filter(|&cell| map.bounds.contains(cell));
        let cell =
            cell.ok_or_else(|| location.problem("it needs a cell = [x, y] that is on the map"))?;
        let mut properties = self.properties(table, &location);
        properties.by_name.remove("cell");
        let corner = map.projection.corner(cell);
        Ok(Draft {
            id: None,
            name: properties
                .by_name
                .remove("name")
                .map(|name| name.value.to_string())
                .unwrap_or_default(),
            classes: drafts::classes(class),
            properties,
            shape: Shape {
                outline: Outline::Rectangle(map.projection.size.0.to_f64()),
                motion: Motion::translation(corner.x, corner.y),
            },
            stamp: None,
            layer: Arc::default(),
            location,
        })
    }
}
