//! Light and weather, as a map's properties state them.

use serde::Deserialize;

/// A colour of light: how much it has of red, green and blue, each from 0 to 1.
pub(crate) type LightColour = [f64; 3];

pub(crate) const DAYLIGHT: LightColour = [1.0; 3];

pub(crate) fn light_colour([red, green, blue, _]: [u8; 4]) -> LightColour {
    [red, green, blue].map(|channel| f64::from(channel) / 255.0)
}

/// A source of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lamp {
    /// How many cells far it shines.
    pub radius: f64,
    pub colour: LightColour,
}

impl Lamp {
    pub(crate) const LONGEST_RADIUS: f64 = 32.0;
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WeatherKind {
    Rain,
    Snow,
    Fog,
    #[serde(alias = "clear")]
    None,
}

/// How strong the rain, the snow and the fog are. The usual strength of each is 1.
pub(crate) type Weather = [f64; 3];

impl WeatherKind {
    pub(crate) const MOST_STRENGTH: f64 = 20.0;

    pub(crate) fn at(self, strength: f64) -> Weather {
        [Self::Rain, Self::Snow, Self::Fog].map(|kind| if kind == self { strength } else { 0.0 })
    }
}
