//! The parts of LDtk's files that chipwalk reads, under LDtk's own names.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project<'a> {
    pub defs: Definitions,
    pub export_level_bg: Option<bool>,
    pub default_grid_size: Option<u32>,
    /// A project with one world has these two itself, and no `worlds`.
    pub world_layout: Option<Layout>,
    #[serde(default, borrow)]
    pub levels: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    pub worlds: Vec<World<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World<'a> {
    pub identifier: String,
    pub world_layout: Option<Layout>,
    #[serde(borrow)]
    pub levels: Vec<&'a RawValue>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Layout {
    LinearHorizontal,
    LinearVertical,
    /// Each level states its place.
    #[serde(other)]
    Placed,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    #[serde(default)]
    pub layers: Vec<LayerDefinition>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub entities: Vec<EntityDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<IntGridValue>,
    pub int_grid_values_groups: Vec<IntGridGroup>,
    pub tileset_def_uid: Option<i64>,
    pub auto_tileset_def_uid: Option<i64>,
    pub tile_pivot_x: f64,
    pub tile_pivot_y: f64,
    pub parallax_factor_x: f64,
    pub parallax_factor_y: f64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct IntGridValue {
    pub value: Option<u32>,
    pub identifier: Option<String>,
    pub color: String,
    pub group_uid: i64,
}

#[derive(Deserialize)]
pub(super) struct IntGridGroup {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct Tileset {
    pub uid: i64,
    pub identifier: String,
    /// The editor's own icons have none.
    pub rel_path: Option<String>,
    pub px_wid: u16,
    pub tile_grid_size: u16,
    pub spacing: u16,
    pub padding: u16,
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct EntityDefinition {
    pub uid: i64,
    pub tags: Vec<String>,
    pub tile_render_mode: String,
    pub tile_opacity: Option<f32>,
}

/// What a project says of a level without its layers.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelHeading {
    pub identifier: String,
    pub iid: Option<String>,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    pub external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level<'a> {
    #[serde(rename = "__bgColor")]
    pub bg_color: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    pub bg_pivot_x: Option<f64>,
    pub bg_pivot_y: Option<f64>,
    #[serde(rename = "__bgPos")]
    pub bg_place: Option<BackgroundPlace>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// From the top down.
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlace {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    pub crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: LayerKind,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: std::num::NonZeroU16,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: i16,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: i16,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: Option<bool>,
    #[serde(default)]
    pub int_grid_csv: Vec<u32>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default, borrow)]
    pub entity_instances: Vec<&'a RawValue>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: [i32; 2],
    pub src: [u16; 2],
    /// Bit 0 flips it across, and bit 1 flips it down.
    #[serde(rename = "f", default)]
    pub flips: u8,
    #[serde(rename = "a")]
    pub alpha: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__pivot", default)]
    pub pivot: [f32; 2],
    #[serde(rename = "__tile")]
    pub tile: Option<TileArea>,
    pub iid: Option<String>,
    pub def_uid: i64,
    pub px: [i32; 2],
    pub width: Option<u16>,
    pub height: Option<u16>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct TileArea {
    pub tileset_uid: i64,
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value", default)]
    pub value: Value,
}

#[derive(Deserialize)]
pub(super) struct GridPoint {
    pub cx: i32,
    pub cy: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityReference {
    pub entity_iid: String,
    pub level_iid: String,
}
