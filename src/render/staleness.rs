//! Which parts of a scroll cache are out of date.

use crate::scene::{ScreenBox, ScreenPixel, ScreenPixels, ScreenSize, surround};
use euclid::{Box2D, Vector2D, point2, size2, vec2};

/// Changes are tracked in squares of this many screen pixels.
pub(crate) const BLOCK: i64 = 16;

pub(crate) struct Staleness {
    pub size: ScreenSize,
    /// The part of the zoomed map that the cache is for.
    pub held: ScreenBox,
    /// A flag for each block of that, by rows.
    blocks: Vec<bool>,
    any: bool,
    /// Kept for its memory.
    boxes: Vec<ScreenBox>,
}

impl Staleness {
    pub(crate) fn new(size: ScreenSize) -> Self {
        let blocks = vec![false; (size / BLOCK + size2(2, 2)).area() as usize];
        Self { size, held: ScreenBox::zero(), blocks, any: false, boxes: Vec::with_capacity(256) }
    }

    /// Has the cache be for `area`. Whatever is new to it is stale.
    pub(crate) fn scroll(&mut self, area: ScreenBox) {
        if area == self.held {
            return;
        }
        let mut stale = std::mem::take(&mut self.boxes);
        self.take(i64::MAX, |old| stale.push(old));
        stale.extend(surround(area, self.held.intersection(&area).unwrap_or_default()));
        self.held = area;
        for area in stale.drain(..) {
            self.mark(area);
        }
        self.boxes = stale;
    }

    pub(crate) fn forget(&mut self) {
        self.mark(self.held);
    }

    fn columns(&self) -> i64 {
        self.size.width / BLOCK + 2
    }

    fn first_block(&self) -> Vector2D<i64, ScreenPixels> {
        block_of(self.held.min).to_vector()
    }

    /// About how many screen pixels are stale.
    pub(crate) fn area(&self) -> i64 {
        self.blocks.iter().filter(|&&marked| marked).count() as i64 * BLOCK * BLOCK
    }

    pub(crate) fn mark(&mut self, area: ScreenBox) {
        let Some(area) = area.intersection(&self.held) else { return };
        let first = block_of(area.min) - self.first_block();
        let last = block_of(area.max - vec2(1, 1)) - self.first_block();
        let columns = self.columns();
        for row in first.y..=last.y {
            self.blocks[(row * columns + first.x) as usize..=(row * columns + last.x) as usize]
                .fill(true);
        }
        self.any = true;
    }

    /// Visits disjoint stale boxes, of about `budget` screen pixels at most, and takes them to be drawn.
    /// It gives how many pixels they have.
    pub(crate) fn take(&mut self, budget: i64, mut visit: impl FnMut(ScreenBox)) -> i64 {
        let columns = self.columns() as usize;
        let mut taken = 0;
        let mut at = 0;
        // Each box is a run of blocks, grown down for as long as the rows below have it too.
        while self.any && taken < budget {
            let Some(skip) = self.blocks[at..].iter().position(|&marked| marked) else {
                self.any = false;
                break;
            };
            at += skip;
            let width = self.blocks[at..][..columns - at % columns]
                .iter()
                .take_while(|&&marked| marked)
                .count();
            let most_rows =
                1 + ((budget - taken) / (width as i64 * BLOCK * BLOCK)).min(self.size.height);
            let rows = self.blocks[at..]
                .chunks_mut(columns)
                .map_while(|row| row.get_mut(..width).filter(|run| !run.contains(&false)));
            let height = rows.take(most_rows as usize).map(|run| run.fill(false)).count();
            let blocks = Box2D::from_origin_and_size(
                point2(at % columns, at / columns),
                size2(width, height),
            )
            .to_i64();
            if let Some(area) =
                (blocks.translate(self.first_block()) * BLOCK).intersection(&self.held)
            {
                taken += area.area();
                visit(area);
            }
        }
        taken
    }
}

fn block_of(screen_pixel: ScreenPixel) -> ScreenPixel {
    screen_pixel.map(|along| along.div_euclid(BLOCK))
}
