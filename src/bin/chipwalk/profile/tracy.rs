//! The same spans, streamed to a Tracy profiler that connects over loopback.

use chipwalk::gpu::PASSES;
use tracy_client::{Client, GpuContext, GpuContextType, Span};
use web_time::Instant;

pub(super) struct Tracy {
    client: Client,
    /// Its clock is the nanoseconds since `start`.
    gpu: Option<GpuContext>,
    start: Instant,
    gpu_free: i64,
}

impl Tracy {
    pub(super) fn start() -> Self {
        let client = Client::start();
        let gpu = client.clone().new_gpu_context(Some("GPU"), GpuContextType::Invalid, 0, 1.0).ok();
        Self { client, gpu, start: Instant::now(), gpu_free: 0 }
    }

    pub(super) fn span(&self, name: &str) -> Span {
        self.client.clone().span_alloc(Some(name), "frame", file!(), line!(), 0)
    }

    pub(super) fn end_frame(&self) {
        self.client.frame_mark();
    }

    pub(super) fn gpu(&mut self, submitted: Instant, millis: [f64; 3]) {
        let Some(gpu) = self.gpu.as_ref().filter(|_| Client::is_connected()) else { return };
        self.gpu_free = self.gpu_free.max((submitted - self.start).as_nanos() as i64);
        for (name, millis) in PASSES.into_iter().zip(millis) {
            let Ok(mut span) = gpu.span_alloc(name, "frame", file!(), line!()) else { return };
            span.end_zone();
            span.upload_timestamp_start(self.gpu_free);
            self.gpu_free += (millis * 1e6) as i64;
            span.upload_timestamp_end(self.gpu_free);
        }
    }
}
