//! Keeps what is heard in step with the game.

use super::platform::Speaker;
use chipwalk::Player;
use rustc_hash::FxHashSet;

/// What a speaker is told to do.
pub(crate) enum Order {
    Effect(String),
    Music(Option<String>),
    Volume(u8),
    Pause(bool),
}

pub(crate) struct Audio {
    speaker: Speaker,
    reported: FxHashSet<String>,
    /// What the speaker has been told.
    music: Option<String>,
    volume: Option<u8>,
}

/// What samples are multiplied by at a `volume` from 0 to 100. Loudness is heard as about the root of that.
pub(super) fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

impl Audio {
    pub(crate) fn new(player: &Player) -> Self {
        Self {
            speaker: Speaker::new(player.sound_files()),
            reported: FxHashSet::default(),
            music: None,
            volume: None,
        }
    }

    /// Makes what is heard agree with the player's volume and the game's music.
    pub(crate) fn follow(&mut self, player: &Player) {
        let volume = player.preferences().volume;
        if self.volume != Some(volume) && self.speaker.send(Order::Volume(volume)) {
            self.volume = Some(volume);
        }
        let music = || player.music().map(str::to_owned);
        if self.music.as_deref() != player.music() && self.speaker.send(Order::Music(music())) {
            self.music = music();
        }
    }

    pub(crate) fn play(&mut self, effect: String) {
        self.speaker.send(Order::Effect(effect));
    }

    /// Holds every sound where it is, or lets them go on.
    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.speaker.send(Order::Pause(is_paused));
    }

    /// The next sound that could not be played. Each is told of once.
    pub(crate) fn take_problem(&mut self) -> Option<String> {
        std::iter::from_fn(|| self.speaker.take_problem())
            .find(|problem| self.reported.insert(problem.clone()))
    }
}
