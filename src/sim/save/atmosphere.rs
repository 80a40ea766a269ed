//! What a save holds of the light and the weather that scripts have set.

use crate::map::Weather;
use crate::map::{DAYLIGHT, Lamp, LightColour, Map};
use crate::sim::{Moment, Tween};
use serde::{Deserialize, Serialize};

/// The light and the weather of one map.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Climate {
    pub ambient: Tween<LightColour>,
    pub weather: Tween<Weather>,
}

impl Climate {
    /// As the map's own properties have it.
    pub(crate) fn of(map: &Map) -> Self {
        Self { ambient: Tween::still(map.ambient), weather: Tween::still(map.weather) }
    }
}

/// The lamp that a script has given a character.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CarriedLamp {
    /// In cells.
    pub radius: Tween<f64>,
    pub colour: Tween<LightColour>,
}

impl CarriedLamp {
    pub(crate) fn new(lamp: Option<Lamp>) -> Self {
        let Lamp { radius, colour } = lamp.unwrap_or(Lamp { radius: 0.0, colour: DAYLIGHT });
        Self { radius: Tween::still(radius), colour: Tween::still(colour) }
    }

    pub(crate) fn at(&self, moment: Moment) -> Lamp {
        Lamp {
            radius: self.radius.at(moment).clamp(0.0, Lamp::LONGEST_RADIUS),
            colour: self.colour.at(moment),
        }
    }
}

/// What is done to the picture of the world, on whatever map.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filters {
    pub tint: Tween<LightColour>,
    pub flash_colour: [u8; 4],
    /// From 0 to 1.
    pub flash: Tween<f64>,
    /// In pixels.
    pub shake: Tween<f64>,
}

impl Default for Filters {
    fn default() -> Self {
        Self {
            tint: Tween::still(DAYLIGHT),
            flash_colour: [0; 4],
            flash: Tween::default(),
            shake: Tween::default(),
        }
    }
}
