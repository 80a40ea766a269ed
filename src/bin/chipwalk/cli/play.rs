//! `chipwalk play`.

use super::args::{Play, PresentMode};
use super::outputs::{self, Output};
use crate::profile::{PHASES, Spread};
use crate::window::{self, Session, Settings};
use anyhow::Result;
use chipwalk::Options;
use chipwalk::files::UserFolders;
use std::time::SystemTime;

pub(crate) fn run(args: Play) -> Result<()> {
    let path = if args.path.is_some() { args.path.clone() } else { super::own_game::find()? };
    let outputs =
        [(Output::Recording, args.record.as_deref()), (Output::Trace, args.trace.as_deref())];
    outputs::ensure_safe(&outputs, path.as_deref())?;
    let folders = UserFolders::find()?;
    let settings = Settings::read(&folders.settings)
        .map_err(|problem| super::warn([format!("{problem:#}")]))
        .unwrap_or_default();
    let present_mode = args.present_mode.map(|mode| match mode {
        PresentMode::Fifo => wgpu::PresentMode::Fifo,
        PresentMode::FifoRelaxed => wgpu::PresentMode::FifoRelaxed,
        PresentMode::Mailbox => wgpu::PresentMode::Mailbox,
        PresentMode::Immediate => wgpu::PresentMode::Immediate,
    });

    let mut preferences = settings.first_preferences();
    preferences.fullscreen |= args.fullscreen;
    preferences.vsync = present_mode.map_or(preferences.vsync, window::is_vsync);
    let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.subsec_nanos().into());
    let player = args.start.begin(
        path.as_deref(),
        Options {
            seed,
            preferences,
            title_screen: args.frames.is_none(),
            background_loading: true,
            ..Options::default()
        },
    )?;

    let session = Session::new(player, settings.controls, folders, args.record.as_deref())?;
    let frames = args.frames.map(|frames| frames as usize);
    let profiler = window::desktop::play(
        session,
        window::Options {
            size: args.size,
            zoom: args.zoom,
            present_mode,
            max_fps: args.max_fps,
            trace: args.trace,
            frames,
        },
    )?;
    if frames.is_none() {
        return Ok(());
    }
    let median = |times: &dyn Fn(&crate::profile::FrameRecord) -> f64| {
        Spread::of(profiler.frames.iter().map(times)).map(|spread| spread.median)
    };
    let phases = PHASES
        .iter()
        .enumerate()
        .map(|(index, name)| (format!("{name}_ms"), median(&|frame| frame.phases[index]).into()));
    super::print(serde_json::Value::from_iter(
        phases.chain([("frame_ms".to_owned(), serde_json::json!(median(&|frame| frame.total)))]),
    ))
}
