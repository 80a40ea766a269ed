//! The part of the frame that the game is shown in.

use super::{ScreenBox, ScreenSize, View, Zoom};
use crate::map::PixelSize;
use euclid::size2;

/// Where the game's screen is in the frame. Black bars fill the rest.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub area: ScreenBox,
    /// How large one pixel of the game's screen is.
    pub zoom: Zoom,
}

impl Viewport {
    pub(crate) fn whole(frame: ScreenSize, zoom: Zoom) -> Self {
        Self { area: ScreenBox::from_size(frame), zoom }
    }

    /// A screen of a fixed `size`, as many whole times as large as fits in the frame.
    pub(crate) fn fixed(size: PixelSize, frame: ScreenSize) -> Self {
        let fit = (frame.width as f64 / f64::from(size.width))
            .min(frame.height as f64 / f64::from(size.height));
        let zoom = Zoom::new(if fit >= 1.0 { fit.floor() } else { fit });
        let shown = ScreenSize::new(zoom.scale(size.width), zoom.scale(size.height))
            .clamp(size2(1, 1), frame.max(size2(1, 1)));
        Self {
            area: ScreenBox::from_origin_and_size(
                ((frame - shown) / 2).to_vector().to_point(),
                shown,
            ),
            zoom,
        }
    }

    /// The view of the whole `frame` that shows `inner` in this part of it.
    pub(crate) fn widen(self, inner: View, frame: ScreenSize) -> View {
        View {
            area: ScreenBox::from_origin_and_size(
                inner.area.min - self.area.min.to_vector(),
                frame,
            ),
            ..inner
        }
    }
}
