//! A game as a person plays it: with settings, sound, a recording, and files that may change.

use super::bindings::{Bindings, Control, Device, HeldControls};
use super::pacing::Pacer;
use super::recording::Recording;
use super::settings::{Folders, Settings};
use super::watch::Watch;
use crate::load::Word;
use crate::sim::{Effect, Game, Input, Key, Moment, Preferences, RELOADED, Ticker, Unsaved};
use anyhow::Result;
use rustc_hash::FxHashSet;
use std::path::Path;
use std::time::{Duration, Instant};
use winit::keyboard::KeyCode;

const NOTICE_TIME: Duration = Duration::from_secs(5);

/// A game that is slower than this slows down, so that its window still answers.
const LONGEST_SIMULATION: Duration = Duration::from_millis(250);

/// Words from the program, at the top of the screen.
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
    /// With no end, it stays until what it reports is mended.
    pub until: Option<Instant>,
}

pub(crate) struct Session {
    pub game: Game,
    pub folders: Folders,
    pub notice: Option<Notice>,
    pub wants_to_quit: bool,
    pub pacer: Pacer,
    bindings: Bindings,
    /// The preferences as they were last stored or given, so that only a change is stored.
    known: Preferences,
    held: HeldControls,
    /// The key that the next control is to be bound to.
    rebinding: Option<Key>,
    ticker: Ticker,
    is_paused: bool,
    recording: Option<Recording>,
    /// The watch on the game's files, and how many of them it has been given.
    watch: Option<(Watch, usize)>,
    #[cfg(feature = "sound")]
    mixer: super::sound::Mixer,
}

impl Session {
    pub(crate) fn new(
        mut game: Game,
        bindings: Bindings,
        folders: Folders,
        record: Option<&Path>,
    ) -> Result<Self> {
        game.bindings = bindings.labels();
        Ok(Self {
            recording: record.map(|path| Recording::new(path, &game)).transpose()?,
            watch: game
                .assets
                .source
                .on_disk(&game.zone.path)
                .and_then(|_| Some((Watch::new().ok()?, 0))),
            known: game.preferences.clone(),
            game,
            folders,
            notice: None,
            wants_to_quit: false,
            pacer: Pacer::new(1.0 / 60.0),
            bindings,
            held: HeldControls::default(),
            rebinding: None,
            ticker: Ticker::default(),
            is_paused: false,
            #[cfg(feature = "sound")]
            mixer: super::sound::Mixer::new(),
        })
    }

    pub(crate) fn moment(&self) -> Moment {
        self.game.moment(self.ticker.fraction())
    }

    pub(crate) fn input(&mut self, input: Input) {
        if let Some(recording) = &mut self.recording {
            recording.recorder.input(input);
        }
        self.game.input(input);
    }

    /// Stops the sound, and has pads ignored, while the window is hidden.
    pub(crate) fn pause(&mut self) {
        self.set_paused(true);
    }

    /// Ends the pause. What pads have done during it has to have been polled by then.
    pub(crate) fn unpause(&mut self) {
        self.set_paused(false);
    }

    fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            #[cfg(feature = "sound")]
            self.mixer.set_paused(is_paused);
        }
    }

    /// Takes a request to close the window. With progress unsaved the first asks, and the next quits.
    pub(crate) fn close(&mut self) {
        if self.game.unsaved() == Unsaved::Progress && !self.game.is_asking_to_quit() {
            self.input(Input::Close);
        } else {
            self.wants_to_quit = true;
        }
    }

    /// Takes a control that has gone down, and says if it meant anything to the game.
    pub(crate) fn press(&mut self, device: Device, control: Control) -> bool {
        // Pads go on reporting to a hidden window, and their presses were meant for another.
        if self.is_paused && device.is_some() {
            return false;
        }
        if let Some(key) = self.rebinding.take() {
            self.notice = None;
            if control != Control::Key(KeyCode::Escape) || key == Key::Cancel {
                self.rebind(|bindings| bindings.bind(key, control));
            }
            return true;
        }
        let key = self.bindings.key(control);
        if let Some(input) = key.and_then(|key| self.held.press(device, control, key)) {
            self.input(input);
        }
        key.is_some()
    }

    pub(crate) fn release(&mut self, which: impl Fn(Device, Control) -> bool) {
        for input in self.held.release(which) {
            self.input(input);
        }
    }

    /// Steps the game for a frame that begins at `now`, in seconds on a steady clock.
    pub(crate) fn frame(&mut self, now: f64) {
        let seconds = self.pacer.advance(now);
        self.advance(seconds);
    }

    /// Lets `seconds` of game time pass, and does what the game asks for.
    pub(crate) fn advance(&mut self, seconds: f64) {
        self.follow_files();
        let began = Instant::now();
        for _ in 0..self.ticker.advance(seconds) {
            if began.elapsed() > LONGEST_SIMULATION {
                break;
            }
            if let Some(recording) = &mut self.recording {
                recording.recorder.tick();
            }
            self.game.tick();
        }
        let mut sounds = FxHashSet::default();
        for effect in std::mem::take(&mut self.game.effects) {
            // One sound that starts many times at once is heard as one.
            if !matches!(&effect, Effect::Sound(sound) if !sounds.insert(sound.clone())) {
                self.act_on(effect);
            }
        }
        #[cfg(feature = "sound")]
        self.mixer.follow(
            self.game.music.as_ref(),
            self.game.preferences.volume,
            &mut self.game.assets,
        );
        if let Some(Err(error)) = self.recording.as_mut().map(Recording::flush) {
            self.recording = None;
            self.warn(format!("{error:#}; recording has stopped"));
        }
        for problem in self.game.take_warnings() {
            self.warn(problem.to_string());
        }
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until < Instant::now()));
    }

    fn act_on(&mut self, effect: Effect) {
        match effect {
            #[cfg(feature = "sound")]
            Effect::Sound(sound) => self.mixer.play(&sound, &mut self.game.assets),
            Effect::Print(text) => anstream::eprintln!("{}", crate::load::printable(&text)),
            Effect::Preferences => self.store_preferences(),
            Effect::Rebind(None) => self.rebind(|bindings| *bindings = Bindings::default()),
            Effect::Rebind(key) => {
                self.rebinding = key;
                self.notice = Some(Notice {
                    text: self.game.word(Word::PressKey).to_owned(),
                    is_error: false,
                    until: None,
                });
            }
            Effect::Quit => self.wants_to_quit = true,
            _ => {}
        }
    }

    /// Stores what the player has changed. What came from the command line is not theirs to keep.
    pub(crate) fn store_preferences(&mut self) {
        let now = self.game.preferences.clone();
        let before = std::mem::replace(&mut self.known, now.clone());
        self.store(|Settings { preferences: stored, .. }| {
            if now.volume != before.volume {
                stored.volume = now.volume;
            }
            if now.vsync != before.vsync {
                stored.vsync = now.vsync;
            }
            if now.fullscreen != before.fullscreen {
                stored.fullscreen = now.fullscreen;
            }
            if now.language != before.language {
                stored.language = now.language;
            }
        });
    }

    /// Makes one change to the bindings in use, and the same to those on the disk.
    fn rebind(&mut self, change: impl Fn(&mut Bindings)) {
        change(&mut self.bindings);
        self.game.bindings = self.bindings.labels();
        self.store(|settings| change(&mut settings.controls));
    }

    fn store(&mut self, change: impl FnOnce(&mut Settings)) {
        self.game.fill_menu();
        if let Err(problem) = Settings::update(&self.folders.settings, change) {
            self.warn(format!("{problem}; the settings are not stored"));
        }
    }

    /// Reloads the game if one of its files has been saved.
    fn follow_files(&mut self) {
        let Some((watch, watched)) = &mut self.watch else { return };
        if watch.take_change() {
            // The reload may read other files, which are watched from the next frame on.
            *watched = 0;
            return self.reload();
        }
        let assets = &self.game.assets;
        if std::mem::replace(watched, assets.touched.len()) != assets.touched.len() {
            for file in assets.touched.iter().filter_map(|path| assets.source.on_disk(path)) {
                watch.add(&file);
            }
        }
    }

    pub(super) fn reload(&mut self) {
        let outcome = self.game.reload();
        let recording = self.recording.as_mut().filter(|_| outcome.is_ok());
        let is_recorded = recording.map(|recording| recording.recorder.reload()).is_some();
        self.report_reload(outcome.map_err(Into::into));
        if is_recorded {
            anstream::eprintln!("warning: {RELOADED}");
        }
    }

    /// Shows a failed reload until one succeeds.
    pub(crate) fn report_reload(&mut self, outcome: Result<()>) {
        self.notice = outcome.err().map(|error| {
            anstream::eprintln!("error: {}", crate::load::printable(&format!("{error:#}")));
            Notice { text: format!("{error:#}"), is_error: true, until: None }
        });
    }

    pub(crate) fn warn(&mut self, text: String) {
        anstream::eprintln!("warning: {}", crate::load::printable(&text));
        self.show(text, true);
    }

    /// Shows a notice for a while, unless one is showing that has to stay.
    pub(crate) fn show(&mut self, text: String, is_error: bool) {
        if self.notice.as_ref().is_none_or(|notice| notice.until.is_some()) {
            self.notice =
                Some(Notice { text, is_error, until: Some(Instant::now() + NOTICE_TIME) });
        }
    }

    /// Completes the recording.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.recording.take().map_or(Ok(()), |recording| recording.finish(&self.game))
    }
}
