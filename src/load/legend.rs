//! What the values in a plain grid's cells stand for: a chip, and its properties.

use super::known::Holder;
use super::numbers::Numbers;
use super::properties::Properties;
use super::tiled::Tileset;
use super::vocabulary::Vocabulary;
use super::{Assets, Result};
use crate::map::{CellSize, Chip, SourceLocation};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The tables `[cell.N]` or `[attribute.N]`, by their number.
pub(super) type Tables = BTreeMap<i64, (Properties, SourceLocation)>;

pub(super) struct Legend {
    pub tileset: Arc<Tileset>,
    /// The value that shows the sheet's first chip.
    pub first: i64,
    pub by_value: Tables,
    /// An attribute's number for each chip, and where that list is.
    pub attributes: Option<(Numbers, SourceLocation)>,
    pub by_attribute: Tables,
    /// For each chip, the value that it stands for when a script sets it.
    pub value_of_chip: FxHashMap<i64, i64>,
}

impl Legend {
    /// The chip that `value` shows. One below zero is none.
    pub(super) fn chip_id(&self, value: i64) -> Result<i64> {
        let table = self.by_value.get(&value);
        match table.and_then(|(properties, _)| properties.by_name.get("chip")) {
            Some(chip) => chip
                .value
                .parse()
                .map_err(|_| chip.location.problem("chip should be a whole number")),
            None => Ok(value.saturating_sub(self.first)),
        }
    }

    /// Settles which value each chip stands for, given those that the grid has `used`. A chip's own
    /// value comes first if the grid uses or explains it, and then the lowest that names the chip.
    pub(super) fn settle(&mut self, used: impl Iterator<Item = i64>) {
        let explained: Vec<i64> = self.by_value.keys().copied().collect();
        for value in explained.into_iter().chain(used) {
            let Ok(id) = self.chip_id(value) else { continue };
            if value.saturating_sub(self.first) == id {
                self.value_of_chip.insert(id, value);
            } else {
                self.value_of_chip.entry(id).or_insert(value);
            }
        }
    }

    /// The chip `id` as a script's `set_tile` puts it, if the sheet has it.
    pub(super) fn chip_for_script(
        &self,
        id: u32,
        cell: CellSize,
        assets: &mut Assets,
    ) -> Result<Option<Chip>> {
        self.chip(id.into(), self.value_of_chip.get(&id.into()).copied(), cell, assets)
    }

    /// The chip `id` with the properties of its attribute, under those of `value`.
    pub(super) fn chip(
        &self,
        id: i64,
        value: Option<i64>,
        cell: CellSize,
        assets: &mut Assets,
    ) -> Result<Option<Chip>> {
        let Some(mut chip) = self.tileset.chip(id.try_into().unwrap_or(u32::MAX), cell, assets)?
        else {
            return Ok(None);
        };
        let own = value.and_then(|value| self.by_value.get(&value));
        let (mut properties, location) = own.cloned().unwrap_or_default();
        if let Some((list, list_place)) = &self.attributes {
            let number = list.get(id as usize).ok_or_else(|| {
                list_place
                    .problem(format!("holds {} attributes, so chip {id} has none", list.len()))
            })?;
            if let Some((defaults, _)) = self.by_attribute.get(&number) {
                properties = properties.over(defaults);
            }
        }
        chip.traits = Vocabulary { properties: &properties, assets }.traits(Holder::Tile, location);
        chip.id = value.unwrap_or(id + self.first) as u32;
        Ok(Some(chip))
    }

    /// The chips that have properties.
    pub(super) fn explained_chips(&self) -> Vec<u32> {
        let listed = self.attributes.iter().flat_map(|(list, _)| {
            (0..list.len()).filter(|&id| {
                list.get(id).is_some_and(|number| self.by_attribute.contains_key(&number))
            })
        });
        let named = self.value_of_chip.keys().filter_map(|&id| u32::try_from(id).ok());
        named.chain(listed.map(|id| id as u32)).collect()
    }
}
