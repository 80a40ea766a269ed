//! Which keys and buttons of the machine are which keys of the game.

use chipwalk::{Input, Key};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use winit::keyboard::KeyCode;

/// A gamepad's button, by its place on the pad. The left stick counts as the cross.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Button {
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
}

/// A key by its physical position, or a button.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "the name of a key, such as KeyW or ArrowUp, or of a button, such as South"
)]
pub(crate) enum Control {
    Key(KeyCode),
    Button(Button),
}

impl Control {
    fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    fn name(self) -> String {
        match self {
            Self::Key(code) => format!("{code:?}")
                .replace("Key", "")
                .replace("Arrow", "")
                .replace("tLeft", "tL")
                .replace("tRight", "tR"),
            Self::Button(button) => format!("({button:?})"),
        }
    }
}

/// The controls of each key. A key that is not listed has its usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Key, Vec<Control>>);

fn usual(key: Key) -> Vec<Control> {
    use {Button::*, KeyCode::*};
    let (codes, buttons): (&[KeyCode], &[Button]) = match key {
        Key::Up => (&[ArrowUp, KeyW], &[PadUp]),
        Key::Down => (&[ArrowDown, KeyS], &[PadDown]),
        Key::Left => (&[ArrowLeft, KeyA], &[PadLeft]),
        Key::Right => (&[ArrowRight, KeyD], &[PadRight]),
        Key::Confirm => (&[KeyZ, Enter], &[South]),
        Key::Cancel => (&[KeyX, Escape], &[East, Start]),
        Key::Jump => (&[Space], &[North]),
        Key::Run => (&[ShiftLeft, ShiftRight], &[West]),
        Key::Extra1 => (&[KeyQ], &[LeftBumper]),
        Key::Extra2 => (&[KeyE], &[RightBumper]),
        Key::Extra3 => (&[KeyR], &[LeftTrigger]),
        Key::Extra4 => (&[KeyF], &[RightTrigger]),
    };
    codes
        .iter()
        .copied()
        .map(Control::Key)
        .chain(buttons.iter().copied().map(Control::Button))
        .collect()
}

impl Bindings {
    fn controls(&self, key: Key) -> Vec<Control> {
        self.0.get(&key).cloned().unwrap_or_else(|| usual(key))
    }

    /// The key that `control` is. One that the player bound it to beats one that usually has it.
    pub(crate) fn key(&self, control: Control) -> Option<Key> {
        self.0.keys().copied().chain(Key::ALL).find(|&key| self.controls(key).contains(&control))
    }

    /// Makes `control` the only one of its kind for `key`. A key that this leaves with none
    /// gets those that `key` had, so that no key can be lost.
    pub(crate) fn bind(&mut self, key: Key, control: Control) {
        let (freed, mut kept): (Vec<_>, Vec<_>) =
            self.controls(key).into_iter().partition(|own| own.is_like(control));
        if let Some(robbed) = self.key(control).filter(|&other| other != key) {
            let mut left = self.controls(robbed);
            left.retain(|&own| own != control);
            if !left.iter().any(|own| own.is_like(control)) {
                left.extend(freed);
            }
            self.0.insert(robbed, left);
        }
        kept.insert(0, control);
        self.0.insert(key, kept);
    }

    /// The controls of each key, as the menu shows them.
    pub(crate) fn labels(&self) -> Vec<String> {
        Key::ALL
            .map(|key| {
                self.controls(key).into_iter().map(Control::name).collect::<Vec<_>>().join(" ")
            })
            .into()
    }
}

/// The keyboard, or a pad by its number.
pub(crate) type Device = Option<usize>;

/// The controls that are down. A key is down for as long as any of its controls is.
#[derive(Default)]
pub(crate) struct HeldControls(Vec<(Device, Control, Key)>);

impl HeldControls {
    pub(crate) fn press(&mut self, device: Device, control: Control, key: Key) -> Option<Input> {
        let was_down = self.holds(key);
        self.0.retain(|held| (held.0, held.1) != (device, control));
        self.0.push((device, control, key));
        (!was_down).then_some(Input::Press(key))
    }

    /// Lets go of the controls that `which` picks.
    pub(crate) fn release(&mut self, which: impl Fn(Device, Control) -> bool) -> Vec<Input> {
        let freed: Vec<Key> =
            self.0.extract_if(.., |held| which(held.0, held.1)).map(|(.., key)| key).collect();
        Key::ALL
            .into_iter()
            .filter(|&key| freed.contains(&key) && !self.holds(key))
            .map(Input::Release)
            .collect()
    }

    fn holds(&self, key: Key) -> bool {
        self.0.iter().any(|held| held.2 == key)
    }
}
