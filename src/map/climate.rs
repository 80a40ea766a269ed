//! Light and weather, as a map's properties state them.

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
