//! The pictures in use, packed into one texture.
//!
//! The atlas is one picture of any size, cut into pages that any device can hold. What is packed
//! may straddle pages, so no device limit caps the size of an image.
//!
//! A sampler cannot cross pages, so the top left of the atlas is also kept as one plain texture, the sheet.
//! That holds all the art of most games.

use super::cache::RenderTexture;
use super::gpu::{Counted, Gpu, Image, copy_colours};
use super::pipelines::Layouts;
use crate::map::{Picture, Rgba, TexelBox, blocks, overlap, points};
use crate::scene::{Quad, ScreenBox};
use anyhow::Result;
use euclid::default::Point2D;
use euclid::default::Size2D;
use euclid::{Box2D, point2, size2};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The side of a page. The twin of `PAGE_BITS` in `common.wgsl`.
const PAGE: i32 = 1024;

/// The most pages that the sheet has across and down. Every device can hold as many.
const SHEET_PAGES: i32 = 2;

/// A page's texels, and the rows of it that the GPU lacks.
struct Page {
    texels: Vec<Rgba>,
    fresh: Range<i32>,
}

/// A row of pictures of about one height.
struct Shelf {
    top: i32,
    used: i32,
}

pub(crate) struct Atlas {
    /// By picture and by how much it is reduced.
    places: FxHashMap<(Picture, i32), TexelBox>,
    /// The part of each quad's picture that shows.
    contents: FxHashMap<Picture, TexelBox>,
    /// The open shelf of each height.
    shelves: FxHashMap<i32, Shelf>,
    /// In pages, and in texels.
    columns: i32,
    height: i32,
    /// That after the first frame since it was last cleared.
    settled_height: Option<i32>,
    pages: FxHashMap<Point2D<i32>, Page>,
    image: Counted<Image>,
    /// How many pages wide the texture takes the atlas to be.
    shape: (i32, Counted<wgpu::Buffer>),
    pub group: wgpu::BindGroup,
    pub sheet: RenderTexture,
}

impl Atlas {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts) -> Result<Self> {
        let image = pages(gpu, 1)?;
        let shape = gpu.uniform::<[i32; 4]>("atlas shape");

        Ok(Self {
            places: FxHashMap::with_capacity_and_hasher(512, Default::default()),
            contents: FxHashMap::with_capacity_and_hasher(512, Default::default()),
            shelves: FxHashMap::default(),
            columns: 1,
            height: 0,
            settled_height: None,
            pages: FxHashMap::default(),
            group: bind(gpu, layouts, &shape, &image),
            image,
            shape: (0, shape),
            sheet: sheet(gpu, layouts, size2(1, 1))?,
        })
    }

    /// Forgets every picture if it has grown so much that many must be out of use, and says whether it has.
    /// The texture is kept for the next.
    pub(crate) fn clear_if_crowded(&mut self) -> bool {
        let is_crowded = self.height > PAGE.max(2 * self.settled_height.unwrap_or(0));
        if is_crowded {
            self.clear();
        }
        is_crowded
    }

    pub(crate) fn clear(&mut self) {
        self.settled_height = None;
        self.places.clear();
        self.contents.clear();
        self.shelves.clear();
        self.pages.clear();
        self.columns = 1;
        self.height = 0;
    }

    /// Where `picture` is, reduced by `reduction`. It is packed now if it is new.
    pub(crate) fn place(&mut self, picture: &Picture, reduction: i32) -> TexelBox {
        let key = (
            picture.clone(),
            reduction
                .min((picture.size().width.max(picture.size().height) as u32).next_power_of_two()
                    as i32),
        );
        if let Some(&known) = self.places.get(&key) {
            return known;
        }
        let area = self.pack(&if key.1 == 1 { picture.clone() } else { picture.reduced(key.1) });
        self.places.insert(key, area);
        area
    }

    /// Whether the sheet has this part of the atlas.
    pub(crate) fn is_on_sheet(area: TexelBox) -> bool {
        area.max.x.max(area.max.y) <= SHEET_PAGES * PAGE
    }

    /// The screen pixels in which `quad` can show anything. Most pictures have empty margins.
    pub(crate) fn extent(&mut self, quad: &Quad) -> ScreenBox {
        let is_plain =
            quad.transform.m11 >= 1.0 && quad.transform.m22 >= 1.0 && quad.repeat == [false; 2];
        if !is_plain {
            return quad.bounds();
        }
        let content =
            *self.contents.entry(quad.picture.clone()).or_insert_with(|| quad.picture.content());
        let area = quad.transform.outer_transformed_box(&content.to_f64()).round_out().try_cast();
        area.and_then(|area| area.intersection(&quad.bounds())).unwrap_or_default()
    }

    fn pack(&mut self, picture: &Picture) -> TexelBox {
        let size = picture.size();
        self.columns = self.columns.max((size.width + PAGE - 1) / PAGE);
        // Heights within an eighth of each other share shelves.
        let step = (size.height as u32).next_power_of_two().div_ceil(8);
        let height = (size.height as u32).next_multiple_of(step) as i32;
        let shelf = self.shelves.entry(height).or_insert(Shelf { top: 0, used: i32::MAX });
        if size.width > self.columns * PAGE - shelf.used {
            *shelf = Shelf { top: self.height, used: 0 };
            self.height += height;
        }
        let area: TexelBox = Box2D::from_origin_and_size(point2(shelf.used, shelf.top), size);
        shelf.used += size.width;

        for at in points(blocks(area, PAGE, PAGE)) {
            let blank = || Page { texels: vec![[0; 4]; (PAGE * PAGE) as usize], fresh: 0..0 };
            let page = self.pages.entry(at).or_insert_with(blank);
            let corner = (at * PAGE).cast_unit();
            let part = overlap(area, Box2D::from_origin_and_size(corner, size2(PAGE, PAGE)));
            for y in part.y_range() {
                let row = &picture.row(y - area.min.y)[(part.min.x - area.min.x) as usize..]
                    [..part.width() as usize];
                let start = ((y - corner.y) * PAGE + part.min.x - corner.x) as usize;
                copy_colours(
                    row,
                    &mut page.texels[start..][..row.len()],
                    self.image.texture.format(),
                );
            }
            widen(&mut page.fresh, part.min.y - corner.y..part.max.y - corner.y);
        }
        area
    }

    /// Gives the GPU whatever it lacks.
    pub(crate) fn upload(&mut self, gpu: &Gpu, layouts: &Layouts) -> Result<()> {
        self.settled_height.get_or_insert(self.height);
        let size = size2(self.columns, (self.height + PAGE - 1) / PAGE);
        let layers = size.area() as u32;
        let sheet_size = size2(self.sheet.image.texture.width(), self.sheet.image.texture.height())
            .to_i32()
            / PAGE;
        let wanted = size.min(Size2D::splat(SHEET_PAGES)).max(sheet_size);
        if wanted != sheet_size {
            self.sheet = sheet(gpu, layouts, wanted)?;
        }
        let grows = layers > self.image.texture.depth_or_array_layers();
        if grows {
            self.image = pages(gpu, layers)?;
        }
        let reshaped = std::mem::replace(&mut self.shape.0, self.columns) != self.columns;
        if reshaped {
            gpu.write(&self.shape.1, bytemuck::bytes_of(&[self.columns; 4]));
        }
        for (at, page) in &mut self.pages {
            let fresh = std::mem::take(&mut page.fresh);
            let rows = if grows || reshaped || wanted != sheet_size {
                0..(self.height - at.y * PAGE).min(PAGE)
            } else {
                fresh
            };
            if !rows.is_empty() {
                let texels = &page.texels[(rows.start * PAGE) as usize..(rows.end * PAGE) as usize];
                gpu.upload(
                    &self.image,
                    [0, rows.start as u32, (at.y * self.columns + at.x) as u32],
                    PAGE as u32,
                    texels,
                );
                if at.x.max(at.y) < SHEET_PAGES {
                    let corner =
                        [at.x * PAGE, at.y * PAGE + rows.start, 0].map(|along| along as u32);
                    gpu.upload(&self.sheet.image, corner, PAGE as u32, texels);
                }
            }
        }
        if grows {
            self.group = bind(gpu, layouts, &self.shape.1, &self.image);
        }
        Ok(())
    }

    #[cfg(test)]
    pub(crate) fn page_count(&self) -> u32 {
        self.image.texture.depth_or_array_layers()
    }
}

pub(super) fn widen<T: Ord + Copy>(range: &mut Range<T>, more: Range<T>) {
    *range = if range.start >= range.end {
        more
    } else {
        range.start.min(more.start)..range.end.max(more.end)
    };
}

fn bind(gpu: &Gpu, layouts: &Layouts, shape: &wgpu::Buffer, image: &Image) -> wgpu::BindGroup {
    gpu.bind(
        "atlas",
        &layouts.atlas,
        [shape.as_entire_binding(), wgpu::BindingResource::TextureView(&image.view)],
    )
}

fn sheet(gpu: &Gpu, layouts: &Layouts, pages: Size2D<i32>) -> Result<RenderTexture> {
    RenderTexture::new(
        gpu,
        layouts,
        "atlas sheet",
        (pages * PAGE).to_i64().cast_unit(),
        gpu.colour_format(),
    )
}

fn pages(gpu: &Gpu, count: u32) -> Result<Counted<Image>> {
    gpu.data("chip atlas", [PAGE as u32; 2], Some(count), gpu.colour_format())
}
