//! The labels by which a save knows the layers, tilesets and objects of a map.

use super::terrain::walked_layers;
use crate::load::Palette;
use crate::map::{Cell, Map, Object, Role};
use crate::sim::save::Label;

/// As much of a text as tells one object from another.
const LABEL_LETTERS: usize = 40;

pub(super) fn of_layers(map: &Map) -> Vec<Label> {
    let styles = map.tile_layers().map(|(_, style, _)| style);
    styles.map(|style| label(style.name(), style.id.map(|id| id.to_string()))).collect()
}

pub(super) fn of_tilesets(palette: &Palette) -> Vec<Label> {
    let tilesets = palette.names_and_images();
    tilesets.map(|(name, image)| label(name, image.map(ToString::to_string))).collect()
}

/// The objects that a save can hold something about, with their ids.
pub(super) fn of_objects(map: &Map) -> impl Iterator<Item = (&Object, Label)> {
    let objects = map.objects.iter();
    let matters =
        |object: &&Object| object.traits.event.is_some() || matches!(object.role, Role::Npc(_));
    objects.filter(matters).map(|object| {
        let Cell { x, y, .. } = object.shape.home(map.projection);
        let name = if object.name.is_empty() { purpose(object) } else { object.name.clone() };
        (object, label(&name, Some(format!("{x},{y}"))))
    })
}

/// The tileset of the tile with this `id` that has an event on `cell`.
pub(super) fn tileset_at(map: &Map, cell: Cell, id: u32) -> Option<usize> {
    let mut chips = walked_layers(map).map(|(_, _, tiles)| map.chip(tiles.grid.get(cell)));
    chips.find(|chip| chip.id == id && chip.traits.event.is_some()).map(|chip| chip.tileset)
}

/// What stands in for the name of an object that has none: what it gives, takes, runs or says.
fn purpose(object: &Object) -> String {
    let Some(event) = &object.traits.event else { return String::new() };
    let items = event.item.as_ref().or(event.takes.as_ref()).map(|items| items.join(","));
    let script = event.script.as_ref().map(ToString::to_string);
    let text = items.or(script).or_else(|| Some(event.say.as_ref()?.first()?.to_string()));
    text.unwrap_or_default().chars().take(LABEL_LETTERS).collect()
}

fn label(name: &str, mark: Option<String>) -> Label {
    Label { name: name.to_owned(), mark, gone: false }
}
