//! An LDtk project: its definitions, and where each of its levels is.

use super::json::{self, Layout};
use crate::load::world::{WorldEntry, WorldFile};
use crate::load::{Assets, FileRole, Result, Text, limits, suggestion};
use crate::map::{GamePath, Offset, PixelSize, SourceLocation};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::LazyLock;

/// The pixels between one world and the next, in a picture of them all.
const WORLD_GAP: f64 = 64.0;

pub(in crate::load) struct Project {
    pub(super) file: GamePath,
    pub(super) text: Text,
    pub(super) definitions: json::Definitions,
    pub(super) exports_background: bool,
    pub(super) usual_grid: u32,
    levels: Vec<Level>,
    /// The numbers of the levels, by their name in lower case and by their `iid`.
    numbers: FxHashMap<String, usize>,
}

/// A level that has yet to be read.
pub(super) struct Level {
    pub place: WorldEntry,
    pub size: PixelSize,
    /// Its own file, or else its bytes in the project's.
    pub external_file: Option<GamePath>,
    pub bytes: Range<usize>,
}

impl Project {
    /// The project in `file`, which is read only once.
    pub(in crate::load) fn of(file: &GamePath, assets: &mut Assets) -> Result<Arc<Self>> {
        if let Some(known) = assets.cache().projects.get(file) {
            return Ok(known.clone());
        }
        let project = Self::read(file, assets.text(file)?);
        let project = Arc::new(assets.read_as(FileRole::Named, file, project)?);
        assets.cache().projects.insert(file.clone(), project.clone());
        Ok(project)
    }

    fn read(file: &GamePath, text: Text) -> Result<Self> {
        let json::Project {
            defs,
            export_level_bg,
            default_grid_size,
            world_layout,
            levels,
            mut worlds,
        } = text.json()?;
        worlds.insert(0, json::World { identifier: String::new(), world_layout, levels });
        limits::WORLD_MAPS
            .check(worlds.iter().map(|world| world.levels.len()).sum::<usize>(), &text.location)?;
        let mut levels: Vec<Level> = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut bottom: Option<f64> = None;
        for (world_number, world) in worlds.iter().enumerate() {
            let first = levels.len();
            let mut line_end = Offset::zero();
            for raw in &world.levels {
                let heading: json::LevelHeading = text.json_in(raw.get())?;
                limits::DISTANCE.check(heading.px_wid.max(heading.px_hei), &text.location)?;
                let size = PixelSize::new(heading.px_wid as i32, heading.px_hei as i32);
                let extent = size.to_f64().to_vector();
                let origin = match world.world_layout.unwrap_or(Layout::LinearHorizontal) {
                    Layout::LinearHorizontal => Offset::new(line_end.x, 0.0),
                    Layout::LinearVertical => Offset::new(0.0, line_end.y),
                    Layout::Placed => Offset::new(heading.world_x.into(), heading.world_y.into()),
                };
                line_end += extent;
                // Two worlds may each have a level of one name.
                let full_name = format!("{}:{}", world.identifier, heading.identifier);
                let name = if numbers.contains_key(&heading.identifier.to_lowercase()) {
                    &full_name
                } else {
                    &heading.identifier
                };
                for key in [name, &full_name].into_iter().chain(&heading.iid) {
                    numbers.insert(key.to_lowercase(), levels.len());
                }
                let start = text.offset_of(raw.get());
                levels.push(Level {
                    place: WorldEntry {
                        map: file.with_level(name),
                        origin,
                        size: Some(extent),
                        is_listed: true,
                        plane: (world_number, heading.world_depth),
                    },
                    size,
                    external_file: heading.external_rel_path.map(|path| file.resolve(&path)),
                    bytes: start..start + raw.get().len(),
                });
            }
            bottom = stack_under(&mut levels[first..], bottom, &text.location)?;
        }
        Ok(Self {
            file: file.clone(),
            definitions: defs,
            exports_background: export_level_bg.unwrap_or(true),
            usual_grid: default_grid_size.unwrap_or(16),
            levels,
            numbers,
            text,
        })
    }

    /// Its levels as the maps of a world.
    pub(in crate::load) fn world(&self) -> Result<WorldFile> {
        if self.levels.is_empty() {
            return Err(self.text.location.problem("the project has no levels"));
        }
        Ok(WorldFile(self.levels.iter().map(|level| level.place.clone()).collect()))
    }

    /// The path of the level with this name or `iid`.
    pub(in crate::load) fn path_of(&self, name: &str) -> Result<GamePath> {
        self.level(name).map(|level| level.place.map.clone())
    }

    pub(super) fn layer_definition(&self, layer: &json::Layer) -> &json::LayerDefinition {
        static UNKNOWN: LazyLock<json::LayerDefinition> =
            LazyLock::new(json::LayerDefinition::default);
        self.definitions
            .layers
            .iter()
            .find(|definition| definition.uid == layer.layer_def_uid)
            .unwrap_or(&UNKNOWN)
    }

    pub(super) fn level(&self, name: &str) -> Result<&Level> {
        let number = self.numbers.get(&name.trim().to_lowercase()).ok_or_else(|| {
            let names =
                self.levels.iter().filter_map(|level| Some(level.place.map.split_level()?.1));
            self.text.location.problem(format!("has no level {name:?}{}", suggestion(name, names)))
        })?;
        Ok(&self.levels[*number])
    }
}

/// Moves the `levels` of one world below the `bottom` of those before it, and gives the new bottom.
fn stack_under(
    levels: &mut [Level],
    bottom: Option<f64>,
    location: &SourceLocation,
) -> Result<Option<f64>> {
    let top = levels.iter().map(|level| level.place.origin.y).fold(f64::INFINITY, f64::min);
    let shift = bottom.map_or(0.0, |bottom| bottom + WORLD_GAP - top);
    let mut ends = Vec::from_iter(bottom);
    for Level { place, size, .. } in levels {
        place.origin.y += shift;
        limits::DISTANCE.check(place.origin.x.abs().max(place.origin.y.abs()) as u64, location)?;
        ends.push(place.origin.y + f64::from(size.height));
    }
    Ok(ends.into_iter().reduce(f64::max))
}
