//! Tells from a character sheet's picture how its frames are laid out.

use crate::map::{Direction, Picture, Rgba, points};
use euclid::{Box2D, point2, size2};

use Direction::{Down, Left, Right, Up};

/// A sheet's grid, and which way its directions run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub columns: i32,
    pub rows: i32,
    pub directions_in_rows: bool,
}

/// RPG Maker's sheet of eight characters.
pub(crate) const EIGHT: (i32, i32) = (12, 8);

/// Columns, rows, and how much being common counts for.
const GRIDS: [(i32, i32, f64); 10] = [
    (3, 4, 0.12),
    (4, 4, 0.04),
    (EIGHT.0, EIGHT.1, 0.11),
    (4, 7, 0.0),
    (2, 4, 0.0),
    (4, 2, 0.0),
    (4, 3, 0.0),
    (4, 1, -0.05),
    (1, 4, -0.05),
    (1, 1, -0.35),
];

impl Layout {
    /// One character of RPG Maker's.
    pub(crate) const RPG_MAKER: Self = Self { columns: 3, rows: 4, directions_in_rows: true };

    /// The grid whose frames are most alike in outline, and nearest to a cell in width.
    pub(crate) fn of(picture: &Picture, cell_width: i32) -> Self {
        let size = picture.size();
        let scored = GRIDS.into_iter().filter_map(|(columns, rows, bonus)| {
            let frame = size2::<_, ()>(size.width / columns, size.height / rows);
            let whole = size.width % columns == 0 && size.height % rows == 0;
            let aspect = f64::from(frame.width) / f64::from(frame.height);
            let grid = Self { columns, rows, directions_in_rows: columns != 4 };
            let plausible =
                whole && frame.width >= 8.min(cell_width) && (0.45..=1.35).contains(&aspect);
            let misfit = (f64::from(frame.width) / f64::from(cell_width)).log2().abs();
            (plausible && !grid.cuts_through(picture) || columns * rows == 1)
                .then(|| (grid.likeness(picture) + bonus - 0.12 * misfit, grid))
        });
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
        let mut layout =
            best.map_or(Self { columns: 1, rows: 1, directions_in_rows: true }, |(_, grid)| grid);
        if (layout.columns, layout.rows) == (4, 4) {
            // The frames of one direction differ less than those of two.
            layout.directions_in_rows =
                layout.change(picture, 1, 0) <= layout.change(picture, 0, 1);
        }
        layout
    }

    /// The order that is usual for directions in rows, or in columns.
    pub(crate) fn usual_order(in_rows: bool) -> [Direction; 4] {
        if in_rows { [Down, Left, Right, Up] } else { [Down, Up, Left, Right] }
    }

    pub(crate) fn frame(self, picture: &Picture, column: i32, row: i32) -> Option<Picture> {
        let size = size2(picture.size().width / self.columns, picture.size().height / self.rows);
        picture
            .part(Box2D::from_origin_and_size(point2(column * size.width, row * size.height), size))
    }

    fn frames(self, picture: &Picture) -> impl Iterator<Item = Picture> {
        let grid = euclid::default::Box2D::from_size(size2(self.columns, self.rows));
        points(grid).filter_map(move |at| self.frame(picture, at.x, at.y))
    }

    /// Whether the picture runs on across the grid's lines, as one figure does and frames do not.
    fn cuts_through(self, picture: &Picture) -> bool {
        let size = picture.size();
        let is_opaque = picture.is_opaque();
        let texel = |x: i32, y: i32| picture.row(y)[x as usize];
        let runs_on = |pairs: &mut dyn Iterator<Item = (Rgba, Rgba)>| {
            let joins = |(a, b): (Rgba, Rgba)| {
                a[3] > 0
                    && b[3] > 0
                    && (!is_opaque || a.iter().zip(b).all(|(a, b)| a.abs_diff(b) < 12))
            };
            let drawn = pairs.filter(|(a, b)| a[3] > 0 || b[3] > 0).map(joins);
            let (joined, all) = drawn
                .fold((0_u64, 0_u64), |(joined, all), joins| (joined + u64::from(joins), all + 1));
            joined * 10 > all * 8
        };
        let lines = |count: i32, length: i32| (1..count).map(move |line| line * length / count);
        let mut across = lines(self.columns, size.width)
            .flat_map(|x| (0..size.height).map(move |y| (texel(x - 1, y), texel(x, y))));
        let mut down = lines(self.rows, size.height)
            .flat_map(|y| (0..size.width).map(move |x| (texel(x, y - 1), texel(x, y))));
        (self.columns == 1 || runs_on(&mut across)) && (self.rows == 1 || runs_on(&mut down))
    }

    /// From 0 to 1, how well the outlines of neighbouring frames agree.
    fn likeness(self, picture: &Picture) -> f64 {
        let filled = |frame: &Picture| frame.texels().any(|texel| texel[3] > 0);
        // A sheet of eight may have places to spare.
        let spare = (self.columns, self.rows) == EIGHT;
        let frames: Vec<Picture> =
            self.frames(picture).filter(|frame| !spare || filled(frame)).collect();
        let mut both = 0_u32;
        let mut either = 0_u32;
        for (a, b) in frames.iter().zip(frames.iter().cycle().skip(1)) {
            for (a, b) in a.texels().zip(b.texels()) {
                both += u32::from(a[3] > 0 && b[3] > 0);
                either += u32::from(a[3] > 0 || b[3] > 0);
            }
        }
        f64::from(both) / f64::from(either.max(1))
    }

    /// How much the colours change between frames that are `across` and `down` apart.
    fn change(self, picture: &Picture, across: i32, down: i32) -> u64 {
        let grid = euclid::default::Box2D::from_size(size2(self.columns, self.rows));
        // Two frames apart, a walk cycle is back near the same pose.
        let pairs = points(grid).filter_map(|at| {
            self.frame(picture, at.x, at.y).zip(self.frame(
                picture,
                at.x + 2 * across,
                at.y + 2 * down,
            ))
        });
        let difference = |(a, b): (Picture, Picture)| -> u64 {
            a.texels()
                .flatten()
                .zip(b.texels().flatten())
                .map(|(a, b)| u64::from(a.abs_diff(b)))
                .sum()
        };
        pairs.map(difference).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid_of(width: i32, height: i32, texel: impl Fn(i32, i32) -> Rgba) -> (i32, i32) {
        let texels = (0..width * height).flat_map(|at| texel(at % width, at / width));
        let layout = Layout::of(&Picture::new(width as usize, texels.collect()), 16);
        (layout.columns, layout.rows)
    }

    #[test]
    fn one_figure_is_a_still_whatever_its_size() {
        for (width, height) in [(16, 32), (24, 32), (32, 32), (48, 64), (64, 64)] {
            let inside = |x: i32, y: i32| {
                ((2 * x + 1 - width) * height).pow(2) + ((2 * y + 1 - height) * width).pow(2)
                    < (width * height).pow(2)
            };
            assert_eq!(grid_of(width, height, |_, _| [200, 0, 0, 255]), (1, 1));
            assert_eq!(grid_of(width, height, |x, y| [u8::from(inside(x, y)) * 255; 4]), (1, 1));
        }
    }

    #[test]
    fn frames_with_no_gaps_between_them_are_told_by_their_colours() {
        for (width, height) in [(16, 16), (16, 32), (24, 32), (32, 32)] {
            assert_eq!(
                grid_of(3 * width, 4 * height, |_, y| [(y / height * 60) as u8, 0, 0, 255]),
                (3, 4)
            );
        }
    }
}
