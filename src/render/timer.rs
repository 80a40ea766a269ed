//! How long the GPU spends on each part of a frame. Asking never makes a frame wait.

use super::gpu::{Counted, Gpu};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

/// The parts of a frame on the GPU, in order. Each lies between two timestamps.
pub const PASSES: [&str; 3] = ["cache", "copy", "frame"];
const STAMPS: u32 = PASSES.len() as u32 + 1;
const BYTES: u64 = 8 * STAMPS as u64;
/// How many frames may be on their way before one goes untimed.
const IN_FLIGHT: usize = 4;

const FREE: u8 = 0;
const PENDING: u8 = 1;
const READY: u8 = 2;

/// The milliseconds of each of [`PASSES`] in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GpuTimes {
    /// The frame's number.
    pub frame: u64,
    /// In the order of the passes.
    pub millis: [f64; 3],
}

impl GpuTimes {
    /// Stamps that are zero, or that run backwards, are a driver's way of having none.
    pub(crate) fn from_stamps(frame: u64, stamps: [u64; 4], nanos_per_stamp: f32) -> Option<Self> {
        let is_sound = stamps[0] != 0 && stamps.is_sorted() && stamps[0] < stamps[3];
        is_sound.then(|| Self {
            frame,
            millis: [0, 1, 2]
                .map(|i| (stamps[i + 1] - stamps[i]) as f64 * f64::from(nanos_per_stamp) / 1e6),
        })
    }
}

struct Reading {
    buffer: Counted<wgpu::Buffer>,
    state: Arc<AtomicU8>,
    frame: u64,
}

pub(crate) struct Timer {
    pub queries: wgpu::QuerySet,
    resolved: Counted<wgpu::Buffer>,
    readings: [Reading; IN_FLIGHT],
}

impl Timer {
    /// A timer, if the device has timestamps.
    pub(crate) fn new(gpu: &Gpu) -> Option<Self> {
        use wgpu::BufferUsages as Use;
        let reading = |_| Reading {
            buffer: gpu.buffer("timestamp readback", BYTES, Use::MAP_READ | Use::COPY_DST),
            state: Arc::default(),
            frame: 0,
        };
        gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some("timestamps"),
                ty: wgpu::QueryType::Timestamp,
                count: STAMPS,
            }),
            resolved: gpu.buffer("timestamps", BYTES, Use::QUERY_RESOLVE | Use::COPY_SRC),
            readings: std::array::from_fn(reading),
        })
    }

    /// Has the stamps of `frame`, which `encoder` holds, read back once it has run.
    pub(crate) fn resolve(&mut self, encoder: &mut wgpu::CommandEncoder, frame: u64) {
        let Some(reading) =
            self.readings.iter_mut().find(|reading| reading.state.load(Ordering::Acquire) == FREE)
        else {
            return;
        };
        encoder.resolve_query_set(&self.queries, 0..STAMPS, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &reading.buffer, 0, BYTES);
        reading.frame = frame;
        reading.state.store(PENDING, Ordering::Release);
        let state = reading.state.clone();
        encoder.map_buffer_on_submit(&reading.buffer, wgpu::MapMode::Read, .., move |mapped| {
            state.store(if mapped.is_ok() { READY } else { FREE }, Ordering::Release);
        });
    }

    /// The times of the oldest frame whose stamps have come back. wgpu looks for those at each submission.
    pub(crate) fn take(&mut self, gpu: &Gpu) -> Option<GpuTimes> {
        let ready =
            self.readings.iter().filter(|reading| reading.state.load(Ordering::Acquire) == READY);
        let reading = ready.min_by_key(|reading| reading.frame)?;
        let stamps = reading
            .buffer
            .get_mapped_range(..)
            .map(|bytes| bytemuck::pod_read_unaligned(&bytes))
            .ok();
        reading.buffer.unmap();
        reading.state.store(FREE, Ordering::Release);
        GpuTimes::from_stamps(reading.frame, stamps?, gpu.queue.get_timestamp_period())
    }
}
