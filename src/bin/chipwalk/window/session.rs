//! A game as a person plays it: with settings, sound, a recording, and files that may change.

use super::bindings::{Bindings, Control, Device, HeldControls};
use super::pacing::Pacer;
use super::platform;
use super::recording::Recording;
use super::settings::Settings;
use super::watch::Watch;
use anyhow::Result;
use chipwalk::files::UserFolders;
use chipwalk::{Effect, Input, Key, Player, Preferences, Replay, Unsaved};
use rustc_hash::FxHashSet;
use std::path::Path;
use web_time::{Duration, Instant};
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
    pub player: Player,
    pub folders: UserFolders,
    pub notice: Option<Notice>,
    pub wants_to_quit: bool,
    pub pacer: Pacer,
    bindings: Bindings,
    /// The preferences as they were last stored or given, so that only a change is stored.
    known: Preferences,
    held: HeldControls,
    /// The key that the next control is to be bound to.
    rebinding: Option<Key>,
    is_paused: bool,
    recording: Option<Recording>,
    /// The watch on the game's files, and the version of their list that it has been given.
    watch: Option<(Watch, usize)>,
    #[cfg(feature = "sound")]
    audio: super::audio::Audio,
}

impl Session {
    pub(crate) fn new(
        mut player: Player,
        bindings: Bindings,
        folders: UserFolders,
        record: Option<&Path>,
    ) -> Result<Self> {
        player.set_key_labels(bindings.labels());
        let is_on_disk = player.files().next().is_some();
        Ok(Self {
            recording: record.map(|path| Recording::new(path, &mut player)).transpose()?,
            watch: if is_on_disk {
                Watch::new(player.files()).map(|watch| (watch, player.files_version()))
            } else {
                None
            },
            known: player.preferences().clone(),
            #[cfg(feature = "sound")]
            audio: super::audio::Audio::new(&player),
            player,
            folders,
            notice: None,
            wants_to_quit: false,
            pacer: Pacer::new(1.0 / 60.0),
            bindings,
            held: HeldControls::default(),
            rebinding: None,
            is_paused: false,
        })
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
            self.audio.set_paused(is_paused);
        }
    }

    /// Takes a request to close the window. With progress unsaved the first asks, and the next quits.
    pub(crate) fn close(&mut self) {
        if self.player.unsaved() == Unsaved::Progress && !self.player.is_asking_to_quit() {
            self.player.input(Input::Close);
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
            self.player.input(input);
        }
        key.is_some()
    }

    pub(crate) fn release(&mut self, which: impl Fn(Device, Control) -> bool) {
        for input in self.held.release(which) {
            self.player.input(input);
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
        for _ in 0..self.player.due_ticks(seconds) {
            if began.elapsed() > LONGEST_SIMULATION {
                break;
            }
            self.player.tick();
        }
        #[cfg(feature = "sound")]
        {
            self.audio.follow(&self.player);
            if let Some(problem) = self.audio.take_problem() {
                self.warn(problem);
            }
        }
        let mut sounds = FxHashSet::default();
        for effect in self.player.take_effects() {
            // One sound that starts many times at once is heard as one.
            if !matches!(&effect, Effect::Sound(sound) if !sounds.insert(sound.clone())) {
                self.act_on(effect);
            }
        }

        if let Some(recording) = &mut self.recording
            && let Err(error) = recording.append(&self.player.take_recording())
        {
            self.recording = None;
            self.player.stop_recording();
            self.warn(format!("{error:#}; recording has stopped"));
        }
        for warning in self.player.take_warnings() {
            self.warn(warning);
        }
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until < Instant::now()));
    }

    fn act_on(&mut self, effect: Effect) {
        match effect {
            #[cfg(feature = "sound")]
            Effect::Sound(sound) => self.audio.play(sound),
            Effect::Print(text) => platform::log(&text),
            Effect::PreferencesChanged => self.store_preferences(),
            Effect::Rebind(None) => self.rebind(|bindings| *bindings = Bindings::default()),
            Effect::Rebind(key) => {
                self.rebinding = key;
                self.notice = Some(Notice {
                    text: self.player.rebind_prompt().to_owned(),
                    is_error: false,
                    until: None,
                });
            }
            Effect::Quit => self.wants_to_quit = true,
            #[cfg(target_family = "wasm")]
            other => platform::act_on(&other, &mut self.player),
            #[cfg(not(target_family = "wasm"))]
            _ => {}
        }
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let old = self.player.preferences().clone();
        self.player.set_preferences(Preferences { fullscreen: !old.fullscreen, ..old });
        self.store_preferences();
    }

    /// Stores what the player has changed. What came from the command line is not theirs to keep.
    fn store_preferences(&mut self) {
        let now = self.player.preferences().clone();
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
        self.player.set_key_labels(self.bindings.labels());
        self.store(|settings| change(&mut settings.controls));
    }

    fn store(&mut self, change: impl FnOnce(&mut Settings)) {
        if let Err(problem) = Settings::update(&self.folders.settings, change) {
            self.warn(format!("{problem:#}; the settings are not stored"));
        }
    }

    /// Reloads the game if one of its files has been saved.
    fn follow_files(&mut self) {
        if let Some(outcome) = self.player.finish_reload() {
            self.after_reload(outcome);
        }
        let Some((watch, watched)) = &mut self.watch else { return };
        if watch.take_change() {
            self.player.start_reload();
        }
        if *watched != self.player.files_version() {
            watch.add(self.player.files_since(*watched));
            *watched = self.player.files_version();
        }
    }

    pub(super) fn after_reload(&mut self, outcome: Result<()>) {
        // Folders may have been replaced, so all are watched afresh.
        if let Some((_, watched)) = &mut self.watch {
            *watched = 0;
        }
        if outcome.is_ok() && self.recording.is_some() {
            platform::log(&format!("warning: {}", Replay::RELOADED));
        }
        self.report_reload(outcome);
    }

    /// Shows a failed reload until one succeeds.
    pub(crate) fn report_reload(&mut self, outcome: Result<()>) {
        self.notice = outcome.err().map(|error| {
            platform::log(&format!("error: {error:#}"));
            Notice { text: format!("{error:#}"), is_error: true, until: None }
        });
    }

    pub(crate) fn warn(&mut self, text: String) {
        platform::log(&format!("warning: {text}"));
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
        self.recording.take().map_or(Ok(()), |recording| recording.finish(&mut self.player))
    }
}
