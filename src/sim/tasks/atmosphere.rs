//! The commands that change the light, the weather and the picture of the world. None of them waits.

use crate::load::Result;
use crate::map::{Lamp, LightColour, SourceLocation, Weather};
use crate::sim::save::CarriedLamp;
use crate::sim::world::World;
use crate::sim::world::zone::HERO_CHARACTER;
use crate::sim::{Tick, Tween};

/// A change that takes place over some time.
pub(crate) enum AtmosphereChange {
    Ambient(LightColour),
    Weather(Weather),
    /// With no colour, the character's lamp keeps the one that it has.
    Lamp {
        who: String,
        radius: f64,
        colour: Option<LightColour>,
    },
    Tint(LightColour),
    Flash([u8; 4]),
    /// By so many pixels at first.
    Shake(f64),
}

impl AtmosphereChange {
    /// `location` is who asks.
    pub(super) fn start(
        self,
        time: Tick,
        world: &mut World,
        location: &SourceLocation,
    ) -> Result<()> {
        let now = world.now;
        let dying_from = |height: f64| {
            let mut tween = Tween::still(height);
            tween.head_for(0.0, now, time);
            tween
        };
        let mut climate = world.zone.climate();
        match self {
            Self::Ambient(colour) => {
                climate.ambient.head_for(colour, now, time);
                world.zone.scripted_climate = Some(climate);
            }
            Self::Weather(weather) => {
                climate.weather.head_for(weather, now, time);
                world.zone.scripted_climate = Some(climate);
            }
            Self::Lamp { who, radius, colour } => {
                let number = world.zone.find_character(&who, location)?;
                let first = CarriedLamp::new(colour.map(|colour| Lamp { radius: 0.0, colour }));
                let mut lamp = world.lamp_of(number).unwrap_or(first);
                lamp.radius.head_for(radius, now, time);
                lamp.colour.head_for(colour.unwrap_or(lamp.colour.to), now, time);
                if number == HERO_CHARACTER {
                    world.party.lamp = Some(lamp);
                } else {
                    world.zone.characters[number].changes.lamp = Some(lamp);
                }
            }
            Self::Tint(colour) => world.filters.tint.head_for(colour, now, time),
            Self::Flash(colour) => {
                world.filters.flash_colour = colour;
                world.filters.flash = dying_from(1.0);
            }
            Self::Shake(pixels) => world.filters.shake = dying_from(pixels),
        }
        Ok(())
    }
}
