//! What a save holds of the things that scripts have put on the screen.

use crate::map::GamePath;
use crate::sim::{Tick, Tween};
use serde::{Deserialize, Serialize};

/// A picture, a label or a panel. Its lengths are in the pixels of the game's screen.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Widget {
    pub id: String,
    pub content: WidgetContent,
    /// With none, it is the top left, or the bottom of one that is over a character.
    pub anchor: Option<Anchor>,
    /// The character that it is over, in lower case.
    pub on: Option<String>,
    /// Higher ones are drawn later.
    pub z: i32,
    pub x: Tween<f64>,
    pub y: Tween<f64>,
    /// With none, it is what its content needs.
    pub width: Option<Tween<f64>>,
    pub height: Option<Tween<f64>>,
    pub scale: Tween<f64>,
    pub opacity: Tween<f64>,
    /// In straight alpha.
    pub colour: Option<[u8; 4]>,
    /// Whether a label has a window around it.
    pub has_window: bool,
    /// When it got its content, and when it goes by itself.
    pub start: Tick,
    pub end: Option<Tick>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WidgetContent {
    Picture(GamePath),
    /// As the script wrote it. It is translated and filled in whenever it is drawn.
    Label(String),
    Panel,
}

impl WidgetContent {
    pub(crate) fn file(&self) -> Option<&GamePath> {
        if let Self::Picture(file) = self { Some(file) } else { None }
    }
}

/// The point of a widget that lies on the same point of the screen.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Left,
    #[serde(alias = "centre")]
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    /// How far across and down it is, each from 0 to 1.
    pub(crate) fn parts(self) -> [f64; 2] {
        [self as u8 % 3, self as u8 / 3].map(|halves| f64::from(halves) / 2.0)
    }
}
