//! What each property means: ours, and those of other engines.

use super::known::{self, Holder};
use super::properties::{Form, Properties, Property};
use super::{Assets, Severity, boolean, keyword, list};
use crate::map::{
    Behaviour, BodySize, Cell, Condition, DAYLIGHT, Event, Flag, GamePath, GroundFlags,
    HIGHEST_LEVEL, Heading, Lamp, Map, Npc, Rules, SourceLocation, Traits, Trigger, Voice,
    WarpTarget, WeatherKind, light_colour, named_colour,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

type Parsed<T> = Result<T, String>;

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Jump {
    Over,
    Onto,
    #[serde(alias = "false")]
    None,
}

/// Reads one thing's properties. A value that means nothing here is reported and left out.
pub(crate) struct Vocabulary<'a> {
    pub properties: &'a Properties,
    pub assets: &'a mut Assets,
}

impl<'a> Vocabulary<'a> {
    /// The traits of a tile or an object.
    pub(crate) fn traits(&mut self, holder: Holder, location: SourceLocation) -> Traits {
        let custom = self.properties.custom.clone();
        if self.properties.by_name.is_empty() {
            return Traits { custom, location, ..Traits::default() };
        }
        self.report_strays(holder);
        let event = self.event();
        let above = self.flag("above");
        let marks = [
            (GroundFlags::EVENT, event != Event::default()),
            (GroundFlags::WARP, event.warps() && event.trigger != Some(Trigger::Arrive)),
            (GroundFlags::LOCK, event.has_lock() && event.trigger != Some(Trigger::Arrive)),
            (GroundFlags::COVERED, above == Some(true)),
        ];
        let marks = marks.into_iter().filter(|&(_, applies)| applies);
        Traits {
            rules: marks.fold(self.rules(), |rules, (field, _)| rules.with(field, true)),
            above,
            level: self.level(),
            to_level: self.parse("to_level", level),
            lamp: self.lamp(),
            condition: self.parse("if", conditions).unwrap_or_default(),
            event: (event != Event::default()).then(|| Arc::new(event)),
            classes: Vec::new(),
            custom,
            location,
        }
    }

    /// The traits of a layer: those of its ground, and its `if`.
    pub(crate) fn layer_traits(&mut self, holder: Holder, location: SourceLocation) -> Traits {
        self.report_strays(holder);
        let condition = self.parse("if", conditions).unwrap_or_default();
        Traits {
            rules: self.rules(),
            above: self.flag("above"),
            level: self.level(),
            to_level: None,
            lamp: None,
            condition,
            event: None,
            classes: Vec::new(),
            custom: self.properties.custom.clone(),
            location,
        }
    }

    /// Gives `map` what these, its own properties, say.
    pub(crate) fn read_map(&mut self, map: &mut Map) {
        self.report_strays(Holder::Map);
        map.custom = self.properties.custom.clone();
        map.music = self.path("music");
        let strength = self
            .parse("weather_strength", |text| up_to(text, WeatherKind::MOST_STRENGTH))
            .unwrap_or(1.0);
        map.weather = self.parse("weather", keyword).unwrap_or(WeatherKind::None).at(strength);
        map.ambient = self.parse("ambient", named_colour).map_or(DAYLIGHT, light_colour);
        map.loops = self.parse("loop", axes).unwrap_or_default();
    }

    /// An NPC. `route` finds the cells of a line by its object's id or name.
    pub(crate) fn npc(&mut self, route: impl Fn(&str) -> Option<Arc<[Cell]>>) -> Npc {
        let plain = Npc::default();
        let habit_or_route = |text: &str| match text.trim() {
            // An object property that points at nothing.
            "0" => Ok(Behaviour::Stand),
            name => behaviour(name).or_else(|why| {
                route(name).map(Behaviour::Patrol).ok_or(why + ", or the name of a polyline")
            }),
        };
        Npc {
            sprite: self.path("sprite"),
            facing: self.parse("facing", keyword).unwrap_or(plain.facing),
            speed: self.parse("speed", |text| speed(number(text)?)).unwrap_or(plain.speed),
            behaviour: self.parse("move", habit_or_route).unwrap_or(plain.behaviour),
            rest: self.parse("rest", rest),
            solid: self.flag("solid").unwrap_or(true),
            size: self.parse("size", body_size).unwrap_or_default(),
        }
    }

    /// Other games use the word too, so nothing is said of a value that is no level.
    fn level(&self) -> Option<u8> {
        level(&self.get("level")?.value).ok()
    }

    fn lamp(&mut self) -> Option<Lamp> {
        // Other games have a `light` that is true or false.
        self.get("light").filter(|property| !matches!(property.value.trim(), "true" | "false"))?;
        let radius = self.parse("light", |text| up_to(text, Lamp::LONGEST_RADIUS));
        let colour = self.parse("light_color", named_colour).map_or(DAYLIGHT, light_colour);
        Some(Lamp { radius: radius.filter(|&radius| radius > 0.0)?, colour })
    }

    fn rules(&mut self) -> Rules {
        let mut rules = self.foreign_rules();
        if let Some(is_solid) = self.flag("solid") {
            rules = rules.with_solid(is_solid);
        }
        for (name, field) in [("counter", GroundFlags::COUNTER), ("pit", GroundFlags::PIT)] {
            if let Some(on) = self.flag(name) {
                rules = rules.with(field, on);
            }
        }
        if let Some(casts) = self.get("shadow").and_then(|property| boolean(&property.value)) {
            rules = rules.with(GroundFlags::NO_SHADOW, !casts);
        }
        if let Some(closed) = self.parse("blocks", sides) {
            rules = rules.with_sides(GroundFlags::BLOCKS, |side| covers(&closed, side));
        }
        if let Some(ways) = self.parse("oneway", sides) {
            rules = rules
                .with_sides(GroundFlags::WRONG_WAYS, |way| !ways.is_empty() && !covers(&ways, way));
        }
        if let Some(jump) = self.parse("jump", keyword::<Jump>) {
            rules = rules
                .with(GroundFlags::JUMP_OVER, jump == Jump::Over)
                .with(GroundFlags::RAISED, jump == Jump::Onto);
            // What is made to be jumped is no longer a wall to a jump.
            rules = if jump == Jump::None { rules } else { rules.with_solid(false) };
        }
        rules
    }

    fn foreign_rules(&mut self) -> Rules {
        let entries = self.parse("enter_from", sides);
        let exits = self.parse("exit_from", sides);
        let mut rules = Rules::default();
        if entries.is_some() || exits.is_some() {
            let open = |list: &Option<Vec<Heading>>, side| list.as_ref().map(|l| covers(l, side));
            rules = rules
                .with_sides(GroundFlags::NO_EXIT, |side| open(&exits, side) == Some(false))
                .with_sides(GroundFlags::NO_ENTRY, |side| match open(&entries, side) {
                    Some(open) => !open,
                    None => open(&exits, side) == Some(true),
                });
        }
        rules
    }

    fn event(&mut self) -> Event {
        let to = self.path("to");
        let item = self.names("item");
        Event {
            trigger: self.parse("trigger", keyword),
            once: self.flag("once"),
            needs: self.names("needs"),
            takes: self.names("takes"),
            locked: self.texts("locked"),
            sound: self.path("sound"),
            say: self.texts("say"),
            voice: Voice {
                speaker: self.single("speaker").map(|name| name.value.trim().to_owned()),
                portrait: self.path("portrait"),
            },
            count: if item.is_some() { self.parse("count", count) } else { None },
            item,
            set: self.parse("set", flags),
            script: self.path("script"),
            background: self.flag("background").unwrap_or(false),
            at: self.destination(to.as_ref()),
            to,
        }
    }

    /// The `at` of a warp that leads `to` a map, or else stays on this one.
    fn destination(&mut self, to: Option<&GamePath>) -> Option<WarpTarget> {
        let property = self.get("at")?;
        let is_reference = matches!(property.form, Form::Object);
        let leaves_map = to.is_some_and(|map| *map != property.file);
        self.parse("at", |text| match text.trim().parse() {
            Ok(_) if is_reference && leaves_map => {
                Err("an object reference is to this map, and `to` names another; \
                make it a string that holds the object's name"
                    .to_owned())
            }
            Ok(id) if is_reference => Ok(WarpTarget::Object(id)),
            _ => Ok(target(text)),
        })
    }

    /// A property that has a value. Tiled's class defaults leave many empty, or pointing at no object.
    fn get(&self, name: &str) -> Option<&'a Property> {
        let has_value = |property: &&Property| match property.form {
            Form::Object => !matches!(property.value.trim(), "" | "0"),
            _ => !property.value.trim().is_empty(),
        };
        self.properties.by_name.get(name).filter(has_value)
    }

    /// The same, unless it is a class value, whose members count and not it.
    fn usable(&mut self, name: &str) -> Option<&'a Property> {
        let property = self.get(name)?;
        if matches!(property.form, Form::Class) {
            self.assets.warn(
                property.location.problem(format!("{name} is ignored: it cannot be a class value")),
            );
            return None;
        }
        Some(property)
    }

    /// The same, unless it is a list of several.
    fn single(&mut self, name: &str) -> Option<&'a Property> {
        let property = self.usable(name)?;
        if property.items().len() > 1 {
            return self.parse(name, |_| Err("it takes one value, and not a list".to_owned()));
        }
        Some(property)
    }

    fn texts(&mut self, name: &str) -> Option<Vec<Arc<str>>> {
        Some(self.usable(name)?.items().to_vec())
    }

    fn names(&mut self, name: &str) -> Option<Vec<String>> {
        Some(self.usable(name)?.items().iter().map(|item| item.trim().to_owned()).collect())
    }

    pub(crate) fn path(&mut self, name: &str) -> Option<GamePath> {
        let property = self.single(name)?;
        Some(self.assets.in_any_case(property.file.resolve(property.value.trim())))
    }

    pub(crate) fn flag(&mut self, name: &str) -> Option<bool> {
        self.parse(name, |text| {
            boolean(text).ok_or_else(|| "it should be true or false".to_owned())
        })
    }

    fn parse<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Parsed<T>) -> Option<T> {
        let Property { value, location, .. } = self.usable(name)?;
        let parsed = parse(value)
            .map_err(|why| location.problem(format!("{name} = {value:?} is ignored: {why}")));
        parsed.map_err(|problem| self.assets.warn(problem)).ok()
    }

    /// Reports the properties that are misspelt, and those that mean nothing on `holder`.
    pub(crate) fn report_strays(&mut self, holder: Holder) {
        for (name, property) in &self.properties.by_name {
            if let Some(known) = known::slip_for(name) {
                let message = format!("unknown property {name:?}; did you mean {known:?}?");
                self.assets.report(Severity::Hint, property.location.problem(message));
            }
            let is_on = self.get(name).is_some() && boolean(&property.value) != Some(false);
            if is_on && known::is_misplaced(name, holder) {
                // Other engines' objects are full of words such as `speed`, so only `check` speaks of those.
                let is_common = matches!(holder, Holder::Tile | Holder::Object | Holder::Npc);
                let severity = if is_common { Severity::Hint } else { Severity::Warning };
                let message = format!("{name} is ignored: it means nothing on {}", holder.noun());
                self.assets.report(severity, property.location.problem(message));
            }
        }
    }
}

fn number(text: &str) -> Parsed<f64> {
    text.trim().parse().map_err(|_| "it should be a number, such as 2.5".to_owned())
}

/// Accepts a speed in cells a second. A step takes a tick at least.
pub(crate) fn speed(cells: f64) -> Parsed<f64> {
    let usable = (0.01..=120.0).contains(&cells).then_some(cells);
    usable.ok_or_else(|| "a speed should be from 0.01 to 120 cells a second".to_owned())
}

pub(crate) fn behaviour<T: DeserializeOwned>(text: &str) -> Parsed<T> {
    keyword(text).map_err(|_| "a way to move is stand, wander or follow".to_owned())
}

/// Seconds, or a range of them such as `1-3`.
pub(crate) fn rest(text: &str) -> Parsed<[f64; 2]> {
    let (least, most) = text.split_once(['-', ',', '–']).unwrap_or((text, text));
    let range = [number(least)?, number(most)?];
    let usable = (0.0 <= range[0] && range[0] <= range[1] && range[1] <= 86_400.0).then_some(range);
    usable.ok_or_else(|| "it should be seconds, or a range of them such as 1-3".to_owned())
}

fn sides(text: &str) -> Parsed<Vec<Heading>> {
    let words = list(text).flat_map(str::split_whitespace);
    words.filter(|word| !word.eq_ignore_ascii_case("none")).map(keyword).collect()
}

fn covers(named: &[Heading], side: Heading) -> bool {
    named.iter().any(|heading| heading.covers(side))
}

fn conditions(text: &str) -> Parsed<Vec<Condition>> {
    Ok(list(text).map(Condition::parse).collect())
}

pub(crate) fn level(text: &str) -> Parsed<u8> {
    let level = number(text)
        .ok()
        .filter(|level| level.fract() == 0.0 && (0.0..=HIGHEST_LEVEL.into()).contains(level));
    level
        .map(|level| level as u8)
        .ok_or_else(|| format!("a level is a whole number from 0 to {HIGHEST_LEVEL}"))
}

pub(crate) fn body_size(text: &str) -> Parsed<BodySize> {
    let (width, height) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let side = |text: &str| {
        text.trim().parse().ok().filter(|side| (1..=BodySize::LARGEST_SIDE).contains(side))
    };
    let size = side(width).zip(side(height)).map(|(width, height)| BodySize(width, height));
    size.ok_or_else(|| {
        format!("a size is written as 2x2, with sides from 1 to {} cells", BodySize::LARGEST_SIDE)
    })
}

fn axes(text: &str) -> Parsed<[bool; 2]> {
    match text.to_lowercase().replace([',', ' '], "").as_str() {
        "x" => Ok([true, false]),
        "y" => Ok([false, true]),
        "xy" | "yx" => Ok([true, true]),
        "none" | "false" => Ok([false, false]),
        _ => Err("it should be x, y or x,y".to_owned()),
    }
}

fn up_to(text: &str, most: f64) -> Parsed<f64> {
    let number = number(text).ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| format!("it should be a number from 0 to {most}"))
}

fn count(text: &str) -> Parsed<u32> {
    let count =
        number(text).ok().filter(|count| count.fract() == 0.0 && (1.0..=1e9).contains(count));
    count.map(|count| count as u32).ok_or_else(|| "it should be a whole number from 1".to_owned())
}

fn flags(text: &str) -> Parsed<Vec<Flag>> {
    let flag = |item: &str| match item.strip_prefix('!') {
        Some(name) => Flag { name: name.trim().to_owned(), on: false },
        None => Flag { name: item.to_owned(), on: true },
    };
    Ok(list(text).map(flag).collect())
}

/// `x,y` in cells, or else the name of an object.
pub(crate) fn target(text: &str) -> WarpTarget {
    match list(text).map(str::parse).collect::<Result<Vec<i32>, _>>().as_deref() {
        Ok(&[x, y]) => WarpTarget::Cell(Cell::new(x, y)),
        _ => WarpTarget::Named(text.trim().to_owned()),
    }
}
