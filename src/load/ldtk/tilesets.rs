//! LDtk's tilesets as the map's own. The values of an IntGrid are one too, of plain colours.

use super::project::Project;
use super::{fields, json};
use crate::load::Result;
use crate::load::properties::Properties;
use crate::load::tiled::{ChipSheet, Image, Tileset};
use crate::map::Picture;
use crate::map::colour;
use euclid::Size2D;
use std::collections::BTreeMap;
use std::sync::Arc;

impl json::Tileset {
    fn pitch(&self) -> i32 {
        (i32::from(self.tile_grid_size) + i32::from(self.spacing)).max(1)
    }

    /// LDtk counts a column that the image's edge cuts through.
    fn columns(&self) -> i32 {
        let width = i32::from(self.px_wid) - 2 * i32::from(self.padding);
        ((width + self.pitch() - 1) / self.pitch()).max(1)
    }

    /// The id of the tile whose corner is at `source` in the image.
    pub(super) fn id_at(&self, source: [u16; 2]) -> u32 {
        let [column, row] =
            source.map(|along| (i32::from(along) - i32::from(self.padding)).max(0) / self.pitch());
        row as u32 * self.columns() as u32 + column as u32
    }
}

/// The tileset of `definition`, unless it has no image of its own.
pub(super) fn of_image(
    definition: &json::Tileset,
    project: &Project,
) -> Option<Result<Arc<Tileset>>> {
    let Project { file, text, .. } = project;
    let sheet = ChipSheet {
        image: Image::File(file.resolve(definition.rel_path.as_ref()?), None),
        chip: Size2D::splat(definition.tile_grid_size.into()),
        margin: definition.padding.into(),
        spacing: definition.spacing.into(),
        columns: Some(definition.columns()),
    };
    if definition.tile_grid_size == 0 {
        return Some(Err(text
            .location
            .problem(format!("the tiles of {:?} have a size of zero", definition.identifier))));
    }
    let mut tiles = BTreeMap::<u32, (Properties, Vec<Arc<str>>)>::new();
    for json::CustomData { tile_id, data } in &definition.custom_data {
        tiles.insert(*tile_id, fields::of_custom_data(data, file, &text.location));
    }
    for tag in &definition.enum_tags {
        let name: Arc<str> = tag.enum_value_id.as_str().into();
        for &id in &tag.tile_ids {
            tiles.entry(id).or_default().1.push(name.clone());
        }
    }
    let mut tileset = Tileset::plain(&definition.identifier, sheet, file, text.location.clone());
    for (id, (properties, tags)) in tiles {
        tileset.add_entry(
            id,
            properties.over(&fields::of_names(&tags, file, &text.location)),
            tags,
            None,
        );
    }
    Some(Ok(Arc::new(tileset)))
}

/// The tileset of an IntGrid layer called `name`, whose ids are its values.
pub(super) fn of_values(
    name: &str,
    definition: &json::LayerDefinition,
    project: &Project,
) -> Arc<Tileset> {
    let Project { file, text, .. } = project;
    let mut tileset = Tileset::of_colours(name, file, text.location.clone());
    for (position, value) in (1..).zip(&definition.int_grid_values) {
        let group =
            definition.int_grid_values_groups.iter().find(|group| group.uid == value.group_uid);
        let names =
            value.identifier.iter().chain(group.and_then(|group| group.identifier.as_ref()));
        let names: Vec<Arc<str>> = names.map(|name| name.as_str().into()).collect();
        let picture = Picture::new(1, colour(&value.color).unwrap_or([0, 0, 0, 255]).to_vec());
        tileset.add_entry(
            value.value.unwrap_or(position),
            fields::of_names(&names, file, &text.location),
            names,
            Some(picture),
        );
    }
    Arc::new(tileset)
}
