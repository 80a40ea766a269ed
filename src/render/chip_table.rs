//! Where in the atlas each chip of one map is, as its animation goes on.

use super::atlas::Atlas;
use super::gpu::Gpu;
use super::pipelines::Layouts;
use super::table::Table;
use crate::map::{Chip, Map, Tile};
use anyhow::Result;
use std::ops::Range;

/// A texel of `chips` in `tiles.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
struct ChipTexel {
    corner: [i32; 2],
    size: [i16; 2],
    drawn: [i16; 2],
}

/// The table has each chip twice: as it is, and as it will be in the cache that is drawn ahead.
#[derive(Clone, Copy)]
pub(crate) enum ChipTime {
    Now,
    Ahead,
}

pub(crate) struct ChipTable {
    /// By chip, and then by time.
    texels: Vec<[ChipTexel; 2]>,
    /// Those that the GPU lacks.
    fresh: Range<usize>,
    reduction: i32,
    /// The numbers of the chips that have several frames.
    animated: Vec<usize>,
    /// Kept for its memory.
    moved: Vec<bool>,
    /// For each chip, whether a sampler can draw it.
    pub is_sampled: Vec<bool>,
    table: Table,
    pub group: wgpu::BindGroup,
}

impl ChipTable {
    /// A table of chips that are reduced by `reduction`.
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, reduction: i32) -> Result<Self> {
        let table = Table::new(gpu, "chip table")?;
        Ok(Self {
            texels: Vec::new(),
            fresh: 0..0,
            reduction,
            animated: Vec::new(),
            moved: Vec::new(),
            is_sampled: Vec::new(),
            group: bind(gpu, layouts, &table),
            table,
        })
    }

    /// Points each chip of `map` at its frame for `millis`.
    pub(crate) fn animate(&mut self, map: &Map, time: ChipTime, millis: u64, atlas: &mut Atlas) {
        for (number, chip) in map.chips.iter().enumerate().skip(self.texels.len()) {
            let mut is_sampled = chip.is_unscaled();
            for frame in &chip.animation.0 {
                is_sampled &= Atlas::is_on_sheet(atlas.place(&frame.picture, self.reduction));
            }
            self.is_sampled.push(is_sampled);
            if chip.animation.moves() {
                self.animated.push(number);
            }
            self.texels.push([self.texel(chip, millis, atlas); 2]);
            widen(&mut self.fresh, number..number + 1);
        }
        for &number in &self.animated {
            let texel = self.texel(&map.chips[number], millis, atlas);
            if std::mem::replace(&mut self.texels[number][time as usize], texel) != texel {
                widen(&mut self.fresh, number..number + 1);
            }
        }
    }

    /// For each chip, whether it shows different frames at two `times`, if any does.
    pub(crate) fn moved(&mut self, map: &Map, times: [u64; 2]) -> Option<&[bool]> {
        self.moved.resize(map.chips.len(), false);
        let mut any = false;
        for &number in &self.animated {
            let [first, second] = times.map(|millis| map.chips[number].animation.at(millis));
            self.moved[number] = first != second;
            any |= first != second;
        }
        any.then_some(&self.moved)
    }

    fn texel(&self, chip: &Chip, millis: u64, atlas: &mut Atlas) -> ChipTexel {
        let area = atlas.place(chip.animation.at(millis), self.reduction);
        ChipTexel {
            corner: area.min.to_array(),
            size: area.size().cast().to_array(),
            drawn: chip.area(Tile::NONE).size().cast().to_array(),
        }
    }

    /// Gives the GPU whatever it lacks.
    pub(crate) fn upload(&mut self, gpu: &Gpu, layouts: &Layouts) -> Result<()> {
        let Range { start, end } = std::mem::take(&mut self.fresh);
        if self.table.write(gpu, self.texels.as_flattened(), 2 * start..2 * end)? {
            self.group = bind(gpu, layouts, &self.table);
        }
        Ok(())
    }
}

fn bind(gpu: &Gpu, layouts: &Layouts, table: &Table) -> wgpu::BindGroup {
    gpu.bind("chips", &layouts.chips, [wgpu::BindingResource::TextureView(&table.image.view)])
}

fn widen(range: &mut Range<usize>, more: Range<usize>) {
    *range = if range.start >= range.end {
        more
    } else {
        range.start.min(more.start)..range.end.max(more.end)
    };
}
