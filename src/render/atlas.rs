//! The pictures in use, packed into one texture.

use super::atlas_textures::{AtlasTextures, PAGE, SHEET_PAGES, texels_of};
use super::gpu::{Gpu, copy_colours};
use super::pipelines::Layouts;
use crate::map::{Picture, Rgba, TexelBox, blocks, overlap, points};
use crate::scene::{Quad, ScreenBox};
use anyhow::Result;
use euclid::{Box2D, point2, size2};
use rustc_hash::FxHashMap;

/// An atlas that is taller than this may leave the next map no room on the sheet.
const CROWDED_HEIGHT: i32 = SHEET_PAGES * PAGE * 3 / 4;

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
    /// The pictures that the GPU lacks, each with its place.
    fresh: Vec<(TexelBox, Picture)>,
    /// Kept for its memory.
    strip: Vec<Rgba>,
    pub textures: AtlasTextures,
}

impl Atlas {
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts) -> Result<Self> {
        Ok(Self {
            places: FxHashMap::with_capacity_and_hasher(512, Default::default()),
            contents: FxHashMap::with_capacity_and_hasher(512, Default::default()),
            shelves: FxHashMap::default(),
            columns: 1,
            height: 0,
            settled_height: None,
            fresh: Vec::new(),
            strip: Vec::new(),
            textures: AtlasTextures::new(gpu, layouts)?,
        })
    }

    /// Forgets every picture if it has grown so much that many must be out of use, and says whether it has.
    /// The texture is kept for the next.
    pub(crate) fn clear_if_crowded(&mut self) -> bool {
        let is_crowded = self.height > CROWDED_HEIGHT.max(2 * self.settled_height.unwrap_or(0));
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
        self.fresh.clear();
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

        self.fresh.push((area, picture.clone()));
        area
    }

    /// Gives the GPU whatever it lacks.
    pub(crate) fn upload(&mut self, gpu: &Gpu, layouts: &Layouts) -> Result<()> {
        self.settled_height.get_or_insert(self.height);
        if self.fresh.is_empty() {
            return Ok(());
        }
        self.textures.make_room(
            gpu,
            layouts,
            size2(self.columns, (self.height + PAGE - 1) / PAGE),
        )?;
        // The new pictures of a shelf lie side by side, and go up as one strip.
        self.fresh.sort_unstable_by_key(|(area, _)| (area.min.y, area.min.x));
        let mut written = Vec::new();
        for pictures in self.fresh.chunk_by(|(a, _), (b, _)| a.min.y == b.min.y) {
            let strip = pictures.iter().fold(TexelBox::zero(), |all, (area, _)| all.union(area));
            for page in points(blocks(strip, PAGE, PAGE)) {
                let part = overlap(strip, texels_of(page));
                self.strip.clear();
                self.strip.resize(part.area() as usize, [0; 4]);
                for (area, picture) in pictures {
                    let own = overlap(*area, part);
                    for y in own.y_range() {
                        let row = &picture.row(y - area.min.y)[(own.min.x - area.min.x) as usize..]
                            [..own.width() as usize];
                        let start =
                            ((y - part.min.y) * part.width() + own.min.x - part.min.x) as usize;
                        copy_colours(
                            row,
                            &mut self.strip[start..][..row.len()],
                            gpu.colour_format(),
                        );
                    }
                }
                self.textures.write(gpu, part, &self.strip);
                written.push(part);
            }
        }
        self.fresh.clear();
        self.textures.copy_to_sheet(gpu, &written);
        Ok(())
    }
}
