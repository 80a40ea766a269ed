//! Music and effects. With no sound device, the game is silent and otherwise the same.

use crate::window::audio::{Order, gain};
use chipwalk::{Problem, Sound, SoundFiles};
use kira::backend::Backend;
use kira::sound::streaming::{Decoder, StreamingSoundData, StreamingSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween};
use std::cell::OnceCell;
use std::convert::Infallible;
use std::sync::mpsc::Sender;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

const CROSSFADE: Duration = Duration::from_millis(400);
/// How many samples of silence stand in for a piece that is damaged or missing.
const GAP: usize = 1024;
/// Effects that come faster than they can be opened are dropped past this many.
const MOST_WAITING: usize = 64;

/// The way to the mixer's own thread. Opening a device or a long piece of music would make a frame late.
pub(crate) struct Speaker {
    orders: SyncSender<Order>,
    problems: Receiver<Problem>,
}

impl Speaker {
    pub(crate) fn new(files: SoundFiles) -> Self {
        let (orders, their_orders) = mpsc::sync_channel(MOST_WAITING);
        let (their_problems, problems) = mpsc::channel();
        std::thread::spawn(move || {
            let mut mixer: Mixer = Mixer::new(files, their_problems);
            for order in their_orders {
                match order {
                    Order::Effect(file) => mixer.play(&file),
                    Order::Music(file) => mixer.set_music(file.as_deref()),
                    Order::Volume(volume) => mixer.set_volume(volume),
                    Order::Pause(is_paused) => mixer.set_paused(is_paused),
                }
            }
        });
        Self { orders, problems }
    }

    /// Says whether there was room for the order. A pause waits until there is.
    pub(crate) fn send(&mut self, order: Order) -> bool {
        match order {
            Order::Pause(_) => self.orders.send(order).is_ok(),
            _ => self.orders.try_send(order).is_ok(),
        }
    }

    pub(crate) fn take_problem(&mut self) -> Option<String> {
        self.problems.try_recv().ok().map(|problem| problem.to_string())
    }
}

type Handle = StreamingSoundHandle<Infallible>;

struct Stream(Sound);

impl Decoder for Stream {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.0.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.0.length
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        let samples = self.0.next_samples().ok().flatten().unwrap_or_else(|| vec![[0.0; 2]; GAP]);
        Ok(samples.into_iter().map(|[left, right]| Frame::new(left, right)).collect())
    }

    /// Only a loop seeks, and only to its start.
    fn seek(&mut self, _: usize) -> Result<usize, Infallible> {
        self.0.rewind();
        Ok(0)
    }
}

/// An open device, and the one track that all sounds play on.
pub(crate) struct Output<B: Backend> {
    pub manager: AudioManager<B>,
    track: TrackHandle,
}

impl<B: Backend> Output<B> {
    fn set_volume(&mut self, volume: u8) {
        let level = Decibels((20.0 * gain(volume).log10()).max(Decibels::SILENCE.0));
        self.manager
            .main_track()
            .set_volume(level, Tween { duration: Duration::ZERO, ..Tween::default() });
    }
}

pub(crate) struct Mixer<B: Backend = DefaultBackend> {
    /// The device is opened when there is first something to play.
    output: OnceCell<Option<Output<B>>>,
    volume: u8,
    playing: Option<Handle>,
    files: SoundFiles,
    /// Where to tell of a sound that cannot be played.
    problems: Sender<Problem>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub(crate) fn new(files: SoundFiles, problems: Sender<Problem>) -> Self {
        Self { output: OnceCell::new(), volume: 100, playing: None, files, problems }
    }

    pub(crate) fn set_music(&mut self, music: Option<&str>) {
        if let Some(mut old) = self.playing.take() {
            old.stop(Tween { duration: CROSSFADE, ..Tween::default() });
        }
        self.playing = music.and_then(|music| self.start(music, true));
    }

    pub(crate) fn set_volume(&mut self, volume: u8) {
        self.volume = volume;
        if let Some(Some(output)) = self.output.get_mut() {
            output.set_volume(volume);
        }
    }

    pub(crate) fn play(&mut self, effect: &str) {
        self.start(effect, false);
    }

    /// Holds every sound where it is, or lets them go on.
    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        let Some(Some(Output { track, .. })) = self.output.get_mut() else { return };
        if is_paused { track.pause(Tween::default()) } else { track.resume(Tween::default()) }
    }

    fn start(&mut self, path: &str, looping: bool) -> Option<Handle> {
        let sound = self.files.open(path).map_err(|problem| self.problems.send(problem)).ok()?;
        let sound = StreamingSoundData::from_decoder(Stream(sound));
        let sound = if looping && sound.num_frames() > 0 { sound.loop_region(..) } else { sound };
        // Once too many are playing, one more is not missed. Trying would leave a thread behind.
        let track = &mut self.output()?.track;
        if track.num_sounds() < track.sound_capacity() { track.play(sound).ok() } else { None }
    }

    pub(crate) fn output(&mut self) -> Option<&mut Output<B>> {
        self.output.get_or_init(|| {
            // This keeps ALSA from printing each thing that it has tried.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let Ok(mut manager) = AudioManager::new(AudioManagerSettings::default()) else {
                anstream::eprintln!("warning: found no sound device, so the game is silent");
                return None;
            };
            let track = manager.add_sub_track(TrackBuilder::default()).ok()?;
            let mut output = Output { manager, track };
            output.set_volume(self.volume);
            Some(output)
        });
        self.output.get_mut()?.as_mut()
    }
}
