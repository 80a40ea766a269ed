//! The art of a character.

use super::{Animation, Direction, Picture};

/// What a character is doing, as far as its art can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gait {
    #[default]
    Stand,
    Walk,
    Run,
    Jump,
}

/// An animation for each gait and direction.
#[derive(Clone)]
pub(crate) struct SpriteSheet {
    /// By gait, then by direction.
    pub poses: [[Animation; 4]; 4],
    /// Whether it is scaled to be one cell wide.
    pub fits_cell: bool,
    /// Whether it plays by the clock in every gait, as a GIF does, and not in time with the steps.
    pub timed: bool,
}

impl SpriteSheet {
    /// A character that shows one animation whatever it does.
    pub(crate) fn timed(animation: &Animation) -> Self {
        let pose = || std::array::from_fn(|_| animation.clone());
        Self { poses: std::array::from_fn(|_| pose()), fits_cell: false, timed: true }
    }

    /// The picture at `millis` of game time and `cycle` (0 to 1) of the way through the gait.
    pub(crate) fn picture(
        &self,
        gait: Gait,
        facing: Direction,
        millis: u64,
        cycle: f64,
    ) -> &Picture {
        let animation = &self.poses[gait as usize][facing as usize];
        if self.timed || gait == Gait::Stand {
            return animation.at(millis);
        }
        let frames = &animation.0;
        &frames[((cycle * frames.len() as f64) as usize).min(frames.len() - 1)].picture
    }
}
