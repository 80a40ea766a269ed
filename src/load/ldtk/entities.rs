//! Entities as objects.

use super::fields::{self, FieldReader};
use super::json;
use super::project::Project;
use crate::load::drafts::Draft;
use crate::load::{Assets, Result, Text};
use crate::map::{
    Animation, Chip, GamePath, Map, Motion, Offset, Outline, Placement, Shape, Stamp,
};
use euclid::{Box2D, point2, size2, vec2};
use rustc_hash::FxHashMap;
use serde_json::value::RawValue;
use std::sync::Arc;

/// Reads the entities of one layer.
pub(super) struct EntityReader<'a> {
    pub project: &'a Project,
    pub level: &'a GamePath,
    /// The file that they are in.
    pub text: &'a Text,
    pub layer: &'a json::Layer<'a>,
    pub map: &'a mut Map,
    pub assets: &'a mut Assets,
    /// The chips that entities show, by tileset and by their area in it.
    pub chips: FxHashMap<(i64, [u16; 4]), Option<crate::map::Tile>>,
}

impl EntityReader<'_> {
    pub(super) fn read(&mut self, raw: &RawValue) -> Result<Draft> {
        let entity: json::Entity = self.text.json_in(raw.get())?;
        let location = self.text.location_at(self.text.offset_of(raw.get()));
        let definition = self
            .project
            .definitions
            .entities
            .iter()
            .find(|definition| definition.uid == entity.def_uid);
        let grid = self.layer.grid_size.get();
        let size = size2(entity.width.unwrap_or(grid), entity.height.unwrap_or(grid)).to_f64();
        let offset = vec2(self.layer.offset_x, self.layer.offset_y).to_f64();
        let pivot = Offset::from(entity.pivot.map(|part| f64::from(part.clamp(0.0, 1.0))));
        let anchor = Offset::from(entity.px.map(f64::from)) + offset;
        crate::load::limits::DISTANCE
            .check(anchor.x.abs().max(anchor.y.abs()) as u64, &location)?;
        let corner = anchor - size.to_vector().component_mul(pivot);
        let mut shape = Shape {
            outline: Outline::Rectangle(size),
            motion: Motion::translation(corner.x, corner.y),
        };

        let tags = definition.into_iter().flat_map(|definition| &definition.tags);
        let classes: Vec<Arc<str>> = [&entity.identifier]
            .into_iter()
            .chain(tags)
            .map(|class| class.as_str().into())
            .collect();
        let is_npc = classes.iter().any(|class| class.eq_ignore_ascii_case("npc"));
        let reader = FieldReader {
            project: self.project,
            level: self.level,
            location: location.clone(),
            projection: self.map.projection,
            from_grid: Motion::scale(grid.into(), grid.into()).then_translate(offset),
        };
        let mut properties = reader
            .properties(&entity.field_instances, &entity.identifier)
            .over(&fields::of_names(&classes, self.level, &location));
        if let Some(route) = reader.route(&entity.field_instances).filter(|_| is_npc) {
            let corners = [shape.bounds().center()].into_iter().chain(route);
            shape =
                Shape { outline: Outline::Polyline(corners.collect()), motion: Motion::identity() };
        }
        // NPCs of one name are one character, so those of one kind cannot all have the kind's.
        let name = properties
            .by_name
            .remove("name")
            .map(|name| name.value.trim().to_owned())
            .filter(|name| !name.is_empty());
        let name = name.or_else(|| (!is_npc).then(|| entity.identifier.clone()));

        let stamp = entity.tile.as_ref().and_then(|area| self.chip(area)).map(|tile| {
            let own = self.map.chip(tile).fit.size;
            let stretch = size.to_vector().component_div(own.to_vector());
            let scale = match definition.map_or("", |definition| &definition.tile_render_mode) {
                "FitInside" => Offset::splat(stretch.x.min(stretch.y)),
                "FullSizeCropped" | "FullSizeUncropped" => Offset::splat(1.0),
                _ => stretch,
            };
            let corner = anchor - own.to_vector().component_mul(scale).component_mul(pivot);
            let stamp = Stamp::new(
                tile,
                Placement::scale(scale.x, scale.y).then_translate(corner),
                anchor.y,
            );
            Stamp {
                opacity: definition.and_then(|definition| definition.tile_opacity).unwrap_or(1.0),
                ..stamp
            }
        });
        Ok(Draft {
            id: entity.iid.as_deref().map(fields::object_id),
            name: name.unwrap_or_default(),
            classes,
            properties,
            shape,
            stamp,
            layer: Arc::default(),
            location,
        })
    }

    /// The chip for an `area` of a tileset. The editor's own icons are not drawn.
    fn chip(&mut self, area: &json::TileArea) -> Option<crate::map::Tile> {
        let &json::TileArea { tileset_uid, x, y, w, h } = area;
        *self.chips.entry((tileset_uid, [x, y, w, h])).or_insert_with(|| {
            let tileset = self
                .project
                .definitions
                .tilesets
                .iter()
                .find(|tileset| tileset.uid == tileset_uid)?;
            let path =
                self.assets.wherever_it_is(&self.project.file.resolve(tileset.rel_path.as_ref()?));
            // An entity's picture is often only the editor's, so a missing one does not stop the game.
            let image = self
                .assets
                .picture(&path, None)
                .map_err(|problem| self.assets.warn(problem))
                .ok()?;
            let picture = image
                .part(Box2D::from_origin_and_size(point2(x, y).to_i32(), size2(w, h).to_i32()))?;
            Some(self.map.add_chip(Chip::plain(Animation::still(picture))))
        })
    }
}
