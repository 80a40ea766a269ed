//! A timeline in the Trace Event format, which Perfetto opens.

use anyhow::{Context, Result};
use chipwalk::files::write_whole;
use chipwalk::gpu::PASSES;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use web_time::Instant;

/// Events go to a nameless file as they happen, so memory does not grow with the run.
pub(crate) struct Trace {
    path: PathBuf,
    events: BufWriter<File>,
    start: Instant,
    /// When the GPU finished the last frame, in microseconds.
    gpu_free: f64,
    failure: io::Result<()>,
}

/// How every trace begins.
pub(crate) const TRACE_START: &str = r#"{"displayTimeUnit":"ms","traceEvents":["#;
const THREADS: &str = r#"
{"name":"process_name","ph":"M","pid":1,"args":{"name":"chipwalk"}},
{"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"CPU"}},
{"name":"thread_name","ph":"M","pid":1,"tid":2,"args":{"name":"GPU"}}"#;

impl Trace {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let folder = path.parent().map_or_else(PathBuf::new, Path::to_owned).join(".");
        let file = tempfile::tempfile_in(folder)
            .with_context(|| format!("{}: cannot be written", path.display()))?;
        Ok(Self {
            path: path.into(),
            events: BufWriter::new(file),
            start: Instant::now(),
            gpu_free: 0.0,
            failure: Ok(()),
        })
    }

    pub(crate) fn cpu(&mut self, name: &str, from: Instant, to: Instant) {
        self.event(name, "cpu", 1, self.micros(from), self.micros(to));
    }

    /// The GPU's clock is its own, so a frame is placed at its submission or when the last one ended.
    pub(crate) fn gpu(&mut self, submitted: Instant, millis: [f64; 3]) {
        self.gpu_free = self.gpu_free.max(self.micros(submitted));
        for (name, millis) in PASSES.into_iter().zip(millis) {
            let end = self.gpu_free + (millis * 1e3).floor();
            self.event(name, "gpu", 2, self.gpu_free, end);
            self.gpu_free = end;
        }
    }

    /// Whole microseconds, so that spans that nest still do once they are printed.
    fn micros(&self, at: Instant) -> f64 {
        (at - self.start).as_micros() as f64
    }

    fn event(&mut self, name: &str, category: &str, thread: u32, from: f64, to: f64) {
        if self.failure.is_ok() {
            let length = to - from;
            self.failure = write!(
                self.events,
                r#",{}{{"name":"{name}","cat":"{category}","ph":"X","pid":1,"tid":{thread},"ts":{from},"dur":{length}}}"#,
                '\n'
            );
        }
    }

    pub(crate) fn finish(self) -> Result<()> {
        Ok(write_whole(&self.path, |out| {
            self.failure?;
            let mut events = self.events.into_inner()?;
            events.rewind()?;
            out.write_all(TRACE_START.as_bytes())?;
            out.write_all(THREADS.as_bytes())?;
            io::copy(&mut events, out)?;
            Ok(out.write_all(b"\n]}\n")?)
        })?)
    }
}
