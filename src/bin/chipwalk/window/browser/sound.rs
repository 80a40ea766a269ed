//! Music and effects. The browser decodes and mixes them on threads of its own, as `web/sound.js` asks.

use crate::window::audio::{Order, gain};
use chipwalk::SoundFiles;
use rustc_hash::FxHashSet;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    type Mixer;
    #[wasm_bindgen(constructor)]
    fn new() -> Mixer;
    #[wasm_bindgen(method, js_name = addEffect)]
    fn add_effect(this: &Mixer, file: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = playEffect)]
    fn play_effect(this: &Mixer, file: &str);
    #[wasm_bindgen(method, js_name = playMusic)]
    fn play_music(this: &Mixer, file: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = stopMusic)]
    fn stop_music(this: &Mixer);
    #[wasm_bindgen(method, js_name = setGain)]
    fn set_gain(this: &Mixer, gain: f32);
    #[wasm_bindgen(method, js_name = setPaused)]
    fn set_paused(this: &Mixer, is_paused: bool);
    #[wasm_bindgen(method, js_name = takeProblem)]
    fn take_problem(this: &Mixer) -> Option<String>;
}

pub(crate) struct Speaker {
    mixer: Mixer,
    files: SoundFiles,
    /// Those that the mixer has been given.
    effects: FxHashSet<String>,
    problems: Vec<String>,
}

impl Speaker {
    pub(crate) fn new(files: SoundFiles) -> Self {
        Self { mixer: Mixer::new(), files, effects: FxHashSet::default(), problems: Vec::new() }
    }

    /// Says that there was room for the order, as there always is.
    pub(crate) fn send(&mut self, order: Order) -> bool {
        match order {
            Order::Effect(file) => {
                if self.effects.insert(file.clone())
                    && let Some(bytes) = self.read(&file)
                {
                    self.mixer.add_effect(&file, &bytes);
                }
                self.mixer.play_effect(&file);
            }
            Order::Music(file) => {
                self.mixer.stop_music();
                if let Some(file) = file
                    && let Some(bytes) = self.read(&file)
                {
                    self.mixer.play_music(&file, &bytes);
                }
            }
            Order::Volume(volume) => self.mixer.set_gain(gain(volume)),
            Order::Pause(is_paused) => self.mixer.set_paused(is_paused),
        }
        true
    }

    pub(crate) fn take_problem(&mut self) -> Option<String> {
        self.problems.pop().or_else(|| self.mixer.take_problem())
    }

    fn read(&mut self, file: &str) -> Option<Vec<u8>> {
        self.files.read(file).map_err(|problem| self.problems.push(problem.to_string())).ok()
    }
}

impl Drop for Speaker {
    /// The page may go on with another game.
    fn drop(&mut self) {
        self.mixer.stop_music();
    }
}
