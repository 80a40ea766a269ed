//! How time and the camera move in a benchmark.

use chipwalk::{Camera, Player, Zoom};

/// A frame is a sixtieth of a second.
pub(crate) const TICKS_PER_FRAME: usize = 2;

pub(crate) fn map_pixels(player: &Player) -> [f64; 2] {
    [0, 1].map(|axis| f64::from(player.map_size()[axis]) * f64::from(player.cell_size()[axis]))
}

/// The camera of frame `number`. It starts in the middle, moves one map pixel a frame along each
/// axis, and turns back at the edges.
pub(crate) fn sweep(map_pixels: [f64; 2], number: u64, size: [u32; 2], zoom: Zoom) -> Camera {
    let corner = [0, 1].map(|axis| {
        let room = map_pixels[axis] - f64::from(size[axis]) / zoom.factor();
        let travelled = (room / 2.0).floor() + number as f64;
        let reflected = room - (travelled % (2.0 * room) - room).abs();
        (reflected * zoom.factor()).round() as i64
    });
    Camera::Fixed { zoom, corner }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_sweeps_back_and_forth_from_the_middle() {
        let zoom = Zoom::new(2.0);
        let left = |frame| match sweep([176.0, 32.0], frame, [342, 100], zoom) {
            Camera::Fixed { corner, .. } => corner[0],
            other => panic!("{other:?}"),
        };
        assert_eq!([0, 1, 3, 4, 8, 9].map(left), [4, 6, 10, 8, 0, 2]);
    }
}
