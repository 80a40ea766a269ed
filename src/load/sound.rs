//! Sound files into samples. Play and `check` share this, so what passes the one is heard in the other.

use super::Source;
use super::{Assets, FileRole, Result};
use crate::map::{GamePath, SourceLocation};
use std::io::Cursor;
use std::sync::Arc;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions, well_known::CODEC_ID_MP3};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::MediaSourceStream;

/// A sound that is decoded a piece at a time, so that a long one costs neither memory nor a frame.
pub struct Sound {
    /// In samples a second.
    pub sample_rate: u32,
    /// How many samples each channel has.
    pub length: usize,
    /// How many the file says that it has, where that is more than a guess.
    stated_length: Option<u64>,
    bytes: Arc<[u8]>,
    stream: Stream,
    location: SourceLocation,
}

struct Stream {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// Whether the encoder's padding is cut from both ends.
    is_trimmed: bool,
}

impl Assets {
    pub(crate) fn sound(&mut self, path: &GamePath) -> Result<Sound> {
        let sound = Sound::new(self.bytes(path)?.into(), self.location(path));
        self.read_as(FileRole::Named, path, sound)
    }
}

/// Opens the sounds of one game, on any thread.
#[derive(Clone)]
pub struct SoundFiles(pub(crate) Source);

impl SoundFiles {
    /// The bytes of such a file, for a decoder of your own.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        Ok(self.0.read(&GamePath::new(file))?.into_owned())
    }

    /// Opens the file that [`Player::music`](crate::Player::music) or an [`Effect::Sound`](crate::Effect::Sound) names.
    ///
    /// # Errors
    ///
    /// If it cannot be read or played.
    pub fn open(&self, file: &str) -> Result<Sound> {
        Assets::new(self.0.clone()).sound(&GamePath::new(file))
    }
}

impl Sound {
    fn new(bytes: Arc<[u8]>, location: SourceLocation) -> Result<Self> {
        let unreadable = |error: Error| {
            location.problem(format!("cannot be played as Ogg Vorbis, WAV, MP3 or FLAC: {error}"))
        };
        let mut scan = Stream::open(&bytes).map_err(unreadable)?;
        let parameters = scan.decoder.codec_params();
        let sample_rate = parameters.sample_rate.filter(|&rate| rate > 0);
        let sample_rate = sample_rate.ok_or_else(|| location.problem("has no sample rate"))?;
        let is_mp3 = parameters.codec == CODEC_ID_MP3;
        let track = scan.reader.default_track(TrackType::Audio);
        let stated_length = track.and_then(|track| track.num_frames).filter(|_| !is_mp3);

        // The stated length may be missing or wrong, and a loop has to end where the sound does.
        let mut length = 0;
        while let Ok(Some(packet)) = scan.reader.next_packet() {
            if packet.track_id == scan.track {
                // The MP3 reader leaves the padding in a packet's duration, though it is not played.
                let padding = if is_mp3 && scan.is_trimmed {
                    packet.trim_start.get() + packet.trim_end.get()
                } else {
                    0
                };
                length += packet.dur.get().saturating_sub(padding) as usize;
            }
        }
        let stream = Stream::open(&bytes).map_err(unreadable)?;
        Ok(Self { sample_rate, length, stated_length, bytes, stream, location })
    }

    /// The next samples, each as left and right, or none at the end.
    pub fn next_samples(&mut self) -> Result<Option<Vec<[f32; 2]>>> {
        self.stream
            .next_samples()
            .map_err(|error| self.location.problem(format!("is damaged: {error}")))
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        if let Ok(stream) = Stream::open(&self.bytes) {
            self.stream = stream;
        }
    }

    /// Decodes all of it, and fails if any part is damaged or missing.
    pub(crate) fn verify(mut self) -> Result<()> {
        while self.next_samples()?.is_some() {}
        // A tenth of a second is more than any encoder pads its end with.
        let slack = u64::from(self.sample_rate / 10);
        if self.length == 0
            || self.stated_length.is_some_and(|stated| stated > self.length as u64 + slack)
        {
            return Err(self.location.problem("is damaged: it is cut off"));
        }
        Ok(())
    }
}

impl Stream {
    fn open(bytes: &Arc<[u8]>) -> std::result::Result<Self, Error> {
        let source =
            MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let reader =
            probe.probe(&Default::default(), source, Default::default(), Default::default())?;
        let track = reader.default_track(TrackType::Audio);
        let Some(Track {
            id, delay, codec_params: Some(CodecParameters::Audio(parameters)), ..
        }) = track
        else {
            return Err(Error::Unsupported("it has no audio track"));
        };
        // The length of an MP3 that does not state its padding is a guess, and no place to cut.
        let is_trimmed = parameters.codec != CODEC_ID_MP3 || delay.is_some();
        let options = AudioDecoderOptions::default().gapless(is_trimmed);
        let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &options)?;
        Ok(Self { track: *id, reader, decoder, is_trimmed })
    }

    fn next_samples(&mut self) -> std::result::Result<Option<Vec<[f32; 2]>>, Error> {
        while let Some(packet) = self.reader.next_packet()? {
            if packet.track_id == self.track {
                let mut channels: Vec<Vec<f32>> = Vec::new();
                self.decoder.decode(&packet)?.copy_to_vecs_planar(&mut channels);
                let (left, right) = match &channels[..] {
                    [] => continue,
                    [mono] => (mono, mono),
                    [left, right, ..] => (left, right),
                };
                return Ok(Some(
                    left.iter().zip(right).map(|(&left, &right)| [left, right]).collect(),
                ));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Source;

    #[test]
    fn every_format_decodes_to_just_its_length() {
        let mut assets = Assets::new(Source::Folder(env!("CARGO_MANIFEST_DIR").into()));
        for name in [
            "tests/sounds/tone.flac",
            "tests/sounds/tone.mp3",
            "tests/sounds/no-length.mp3",
            "assets/demo/sounds/item.wav",
            "assets/demo/sounds/fanfare.ogg",
        ] {
            let mut sound = assets.sound(&GamePath::new(name)).unwrap();
            let samples: Vec<_> =
                std::iter::from_fn(|| sound.next_samples().unwrap()).flatten().collect();
            assert_eq!(samples.len(), sound.length, "{name}");
            assert!(samples.iter().any(|[_, right]| *right > 0.05), "{name}");
            assert_eq!(sound.verify(), Ok(()));
        }
    }
}
