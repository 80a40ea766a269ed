//! The real shaders on every backend, held against a painter on the CPU.

mod drawing;
mod keeping;
mod maps;
mod reference;

use super::batch::FrameStart;
use super::{Gpu, Offscreen, Renderer};
use crate::map::Rgba;
use crate::scene::{Scene, ScreenBox, View, Zoom};
use std::sync::{LazyLock, Mutex, PoisonError};
use wgpu::Backends;

const BACKENDS: &[Backends] = if cfg!(target_os = "linux") {
    &[Backends::VULKAN, Backends::GL]
} else {
    &[Backends::PRIMARY]
};

/// Runs `test` with a renderer on each backend, within the smallest limits. A missing driver fails it.
fn on_each_backend(test: impl Fn(&mut Renderer)) {
    static GPUS: LazyLock<Vec<Mutex<Gpu>>> = LazyLock::new(|| {
        let open = |&backends: &Backends| {
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_without_display_handle()
            });
            let adapter = super::adapter(&instance, None)
                .unwrap_or_else(|error| panic!("{backends:?}: {error}"));
            Mutex::new(Gpu::open(&adapter, true).unwrap())
        };
        BACKENDS.iter().map(open).collect()
    });
    for gpu in GPUS.iter() {
        let gpu = gpu.lock().unwrap_or_else(PoisonError::into_inner);
        let mut renderer = Renderer::new(Gpu::new(gpu.device.clone(), gpu.queue.clone())).unwrap();
        // Between them, the backends try both ways of starting a frame.
        if gpu.backend() == wgpu::Backend::Gl {
            renderer.best_start = FrameStart::Draw;
        }
        test(&mut renderer);
        gpu.finish().unwrap();
    }
}

fn view(corner: (i64, i64), size: (i64, i64), zoom: f64) -> View {
    View {
        area: ScreenBox::from_origin_and_size(corner.into(), size.into()),
        zoom: Zoom::new(zoom),
    }
}

fn draw(renderer: &mut Renderer, scene: &Scene) -> Vec<Rgba> {
    let mut target =
        Offscreen::new(&renderer.gpu, scene.view.area.size().to_u32().to_array()).unwrap();
    renderer.draw(scene, target.view()).unwrap();
    target.read(&renderer.gpu).unwrap()
}

/// Fails with the first screen pixel of `drawn` that is more than `tolerance` from the one `expected`.
#[track_caller]
fn assert_near(
    renderer: &Renderer,
    scene: &Scene,
    drawn: &[Rgba],
    expected: &[Rgba],
    tolerance: u8,
) {
    let is_off = |&index: &usize| {
        drawn[index].iter().zip(expected[index]).any(|(a, b)| a.abs_diff(b) > tolerance)
    };
    let (wrong, width): (Vec<usize>, _) =
        ((0..expected.len()).filter(is_off).collect(), scene.view.area.width() as usize);
    if let Some(&first) = wrong.first() {
        let backend = renderer.gpu.backend();
        let view = scene.view;
        let x = first % width;
        let y = first / width;
        panic!(
            "{backend}, {view:?}: {} pixels differ, first {x},{y}: {:?} for {:?}",
            wrong.len(),
            drawn[first],
            expected[first]
        );
    }
}

/// Draws `scene` and holds it against the reference. The tolerance is for the rounding of blending.
#[track_caller]
fn assert_painted(renderer: &mut Renderer, scene: &Scene, tolerance: u8) {
    let drawn = draw(renderer, scene);
    assert_near(renderer, scene, &drawn, &reference::paint(scene), tolerance);
}
