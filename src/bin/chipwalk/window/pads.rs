//! Gamepads, which may come and go while the game runs.

use super::bindings::Button;
use gilrs::{Axis, Button as Raw, EventType, Gilrs};

/// A stick is pushed past the first of these, and let go under the second.
const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.35;

/// What a pad has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Down(Button),
    Up(Button),
    Unplugged,
}

/// The pads, if the system has a way to find them.
pub(crate) struct Pads {
    gilrs: Option<Gilrs>,
    sticks: Sticks,
}

impl Pads {
    pub(crate) fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), sticks: Sticks::default() }
    }

    /// What each pad, by its number, has done since the last call.
    pub(crate) fn poll(&mut self) -> Vec<(usize, Change)> {
        let mut changes = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            match event.event {
                EventType::ButtonPressed(raw, _) => {
                    changes.extend(button(raw).map(|button| (pad, Change::Down(button))))
                }
                EventType::ButtonReleased(raw, _) => {
                    changes.extend(button(raw).map(|button| (pad, Change::Up(button))))
                }
                EventType::AxisChanged(axis, value, _) => {
                    changes.extend(self.sticks.moved(pad, axis, value).map(|change| (pad, change)))
                }
                EventType::Disconnected => {
                    self.sticks.0.retain(|&(own, _)| own != pad);
                    changes.push((pad, Change::Unplugged));
                }
                _ => {}
            }
        }
        changes
    }
}

/// The ways that each pad's left stick is pushed.
#[derive(Default)]
pub(crate) struct Sticks(Vec<(usize, Button)>);

impl Sticks {
    pub(crate) fn moved(
        &mut self,
        pad: usize,
        axis: Axis,
        value: f32,
    ) -> impl Iterator<Item = Change> {
        let ways = match axis {
            Axis::LeftStickX => Some([(Button::PadLeft, -value), (Button::PadRight, value)]),
            Axis::LeftStickY => Some([(Button::PadDown, -value), (Button::PadUp, value)]),
            _ => None,
        };
        ways.into_iter().flatten().filter_map(move |(way, push)| {
            match self.0.iter().position(|&held| held == (pad, way)) {
                Some(index) if push < RELEASED => Some(Change::Up(self.0.swap_remove(index).1)),
                None if push > PUSHED => {
                    self.0.push((pad, way));
                    Some(Change::Down(way))
                }
                _ => None,
            }
        })
    }
}

fn button(raw: Raw) -> Option<Button> {
    Some(match raw {
        Raw::DPadUp => Button::PadUp,
        Raw::DPadDown => Button::PadDown,
        Raw::DPadLeft => Button::PadLeft,
        Raw::DPadRight => Button::PadRight,
        Raw::South => Button::South,
        Raw::East => Button::East,
        Raw::West => Button::West,
        Raw::North => Button::North,
        Raw::LeftTrigger => Button::LeftBumper,
        Raw::RightTrigger => Button::RightBumper,
        Raw::LeftTrigger2 => Button::LeftTrigger,
        Raw::RightTrigger2 => Button::RightTrigger,
        Raw::Select => Button::Back,
        Raw::Start => Button::Start,
        _ => return None,
    })
}
