//! The pictures, labels and panels that scripts have put on the screen.

use crate::load::{Assets, Result, suggestion};
use crate::map::{Animation, GamePath, SourceLocation};
use crate::sim::save::{Anchor, Widget, WidgetContent};
use crate::sim::{Tick, Tween};
use rustc_hash::FxHashMap;

const MOST_WIDGETS: usize = 1000;

/// What a script says of a widget. Whatever it leaves out stays as it is.
#[derive(Default)]
pub(crate) struct WidgetChange {
    pub content: Option<WidgetContent>,
    pub anchor: Option<Anchor>,
    pub on: Option<String>,
    pub z: Option<i32>,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub scale: Option<f64>,
    pub opacity: Option<f64>,
    pub colour: Option<[u8; 4]>,
    pub has_window: Option<bool>,
    /// How long the change takes, and how long from now the widget stays.
    pub time: Tick,
    pub life: Option<Tick>,
}

#[derive(Default)]
pub(crate) struct Widgets {
    /// From the back to the front.
    list: Vec<Widget>,
    art: FxHashMap<GamePath, Animation>,
}

impl Widgets {
    /// Those of a save. A picture that cannot be read any more is reported, and shows nothing.
    pub(crate) fn restore(list: Vec<Widget>, assets: &mut Assets) -> Self {
        let mut widgets = Self::default();
        for widget in list.iter().take(MOST_WIDGETS) {
            let loaded = widgets.load_art(&widget.content, assets);
            assets.or_report(loaded);
            widgets.list.push(widget.clone());
        }
        widgets
    }

    pub(crate) fn all(&self) -> &[Widget] {
        &self.list
    }

    pub(crate) fn art(&self, path: &GamePath) -> Option<&Animation> {
        self.art.get(path)
    }

    fn load_art(&mut self, content: &WidgetContent, assets: &mut Assets) -> Result<()> {
        if let WidgetContent::Picture(path) = content
            && !self.art.contains_key(path)
        {
            self.art.insert(path.clone(), assets.animation(path)?);
        }
        Ok(())
    }

    /// Changes the widget `id`, or adds it. `location` is who asks.
    pub(crate) fn change(
        &mut self,
        id: &str,
        change: WidgetChange,
        now: Tick,
        assets: &mut Assets,
        location: &SourceLocation,
    ) -> Result<()> {
        if let Some(content) = &change.content {
            self.load_art(content, assets)?;
        }
        let index = match (self.list.iter().position(|widget| widget.id == id), &change.content) {
            (Some(index), _) => index,
            (None, None) => {
                let hint = suggestion(id, self.list.iter().map(|widget| widget.id.as_str()));
                return Err(
                    location.problem(format!("nothing on the screen is called {id:?}{hint}"))
                );
            }
            (None, _) if self.list.len() == MOST_WIDGETS => {
                return Err(location
                    .problem(format!("the limit is {MOST_WIDGETS} pictures, labels and panels")));
            }
            (None, Some(content)) => {
                self.list.push(unseen(id, content.clone(), &change, now));
                self.list.len() - 1
            }
        };
        apply(change, &mut self.list[index], now);
        self.list.sort_by_key(|widget| widget.z);
        Ok(())
    }

    /// Fades a widget out over `time`, if there is one of that name.
    pub(crate) fn erase(&mut self, id: &str, now: Tick, time: Tick) {
        if let Some(widget) = self.list.iter_mut().find(|widget| widget.id == id) {
            widget.opacity.head_for(0.0, now, time);
            widget.end = Some(now + time);
        }
        self.tick(now);
    }

    /// Removes those whose time is up.
    pub(crate) fn tick(&mut self, now: Tick) {
        self.list.retain(|widget| widget.end.is_none_or(|end| now < end));
    }

    /// Removes those that are over a character who has not come along to a new map.
    pub(crate) fn leave_map(&mut self, has_come: impl Fn(&str) -> bool) {
        self.list.retain(|widget| widget.on.as_deref().is_none_or(&has_come));
    }
}

/// A new widget, which is in its place and has yet to fade in.
fn unseen(id: &str, content: WidgetContent, change: &WidgetChange, now: Tick) -> Widget {
    Widget {
        id: id.to_owned(),
        content,
        anchor: None,
        on: None,
        z: 0,
        x: Tween::still(change.x.unwrap_or(0.0)),
        y: Tween::still(change.y.unwrap_or(0.0)),
        width: None,
        height: None,
        scale: Tween::still(change.scale.unwrap_or(1.0)),
        opacity: Tween::still(0.0),
        colour: None,
        has_window: false,
        start: now,
        end: Some(now),
    }
}

fn apply(change: WidgetChange, widget: &mut Widget, now: Tick) {
    let mut opacity = change.opacity;
    if let Some(content) = change.content {
        // One that is new, or on its way out, comes into view and stays.
        if widget.end.take().is_some() && widget.opacity.to == 0.0 {
            opacity = opacity.or(Some(1.0));
        }
        if content != widget.content {
            widget.content = content;
            widget.start = now;
        }
    }
    let numbers = [
        (&mut widget.x, change.x),
        (&mut widget.y, change.y),
        (&mut widget.scale, change.scale),
        (&mut widget.opacity, opacity),
    ];
    for (tween, to) in numbers {
        if let Some(to) = to {
            tween.head_for(to, now, change.time);
        }
    }
    for (side, to) in [(&mut widget.width, change.width), (&mut widget.height, change.height)] {
        if let Some(to) = to {
            side.get_or_insert(Tween::still(to)).head_for(to, now, change.time);
        }
    }
    widget.anchor = change.anchor.or(widget.anchor);
    widget.on = change.on.or(widget.on.take());
    widget.z = change.z.unwrap_or(widget.z);
    widget.colour = change.colour.or(widget.colour);
    widget.has_window = change.has_window.unwrap_or(widget.has_window);
    widget.end = change.life.map(|life| now + life).or(widget.end);
}
