//! Drawing with no window, on a device that is opened again if it is lost.

use anyhow::Result;
use chipwalk::gpu::{Gpu, Offscreen};
use chipwalk::{Camera, Painter, Player};

/// How many devices may be lost on one piece of work before the command gives up.
const MOST_LOSSES: u32 = 4;

pub(super) struct Headless {
    pub painter: Painter,
    /// Made at the size of the first frame.
    target: Option<Offscreen>,
    downlevel: bool,
}

impl Headless {
    /// With `downlevel`, textures are as small as any device's.
    pub(super) fn new(downlevel: bool) -> Result<Self> {
        Ok(Self { painter: Painter::with_gpu(Gpu::headless(downlevel)?)?, target: None, downlevel })
    }

    /// Opens a device while `load` runs, since each takes about as long as the other.
    pub(super) fn beside<T>(
        downlevel: bool,
        load: impl FnOnce() -> Result<T>,
    ) -> Result<(T, Self)> {
        std::thread::scope(|scope| {
            let opening = scope.spawn(|| Self::new(downlevel));
            let loaded = load();
            let headless = opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok((loaded?, headless?))
        })
    }

    /// Does `work` with a target of `size`, and again on a new device if the old one is lost in it.
    pub(super) fn retrying<T>(
        &mut self,
        size: [u32; 2],
        mut work: impl FnMut(&mut Painter, &mut Offscreen) -> Result<T>,
    ) -> Result<T> {
        let mut losses = 0;
        loop {
            let target = match &mut self.target {
                Some(target) => target,
                None => self.target.insert(Offscreen::new(self.painter.gpu(), size)?),
            };
            let result = work(&mut self.painter, target);
            match self.painter.gpu().failure() {
                Some(why) if result.is_err() && losses < MOST_LOSSES => {
                    anstream::eprintln!("warning: opening the graphics device again: {why}");
                }
                _ => return result,
            }
            losses += 1;
            let number = self.painter.frame_number();
            *self = Self::new(self.downlevel)?;
            self.painter.set_frame_number(number);
        }
    }

    /// Draws the game, and gives its pixels in reading order.
    pub(super) fn capture(
        &mut self,
        player: &Player,
        camera: Camera,
        size: [u32; 2],
    ) -> Result<Vec<[u8; 4]>> {
        self.retrying(size, |painter, target| {
            painter.set_camera(camera);
            painter.compose(player, size);
            painter.submit(player, target.view())?;
            target.read(painter.gpu())
        })
    }
}
