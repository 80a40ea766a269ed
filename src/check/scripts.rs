//! The files, items and flags that a script names.

use super::scan::{Call, Scan};
use super::{Checker, Use};
use crate::load::{Severity, likely};
use crate::map::{Cell, GamePath, Spot};
use crate::sim::script::VERBS;

impl Checker<'_> {
    /// Checks a script that runs on the map `home`, or on any.
    pub(super) fn script(&mut self, path: &GamePath, home: Option<&GamePath>) {
        self.scripts.prepare_one(path, self.assets);
        let Ok(text) = self.assets.text(path) else { return };
        let scan = Scan::new(&text);
        for call in scan.calls() {
            self.call(&call, &scan, path, home);
        }
        for (text, given_to, place) in scan.strings() {
            self.script_strings.insert(text.to_lowercase());
            let file = path.resolve(text);
            let stated = match given_to {
                "sprite" => Some(Use::Sprite),
                "portrait" => Some(Use::Picture),
                "sound" | "music" => Some(Use::Sound),
                _ => None,
            };
            // A file's name that is kept in a variable is most likely used as what the file is.
            let is_said = ["say", "choose", "print", "warp"].contains(&given_to);
            let guessed = || Use::of(&file).filter(|_| !is_said && self.assets.source.holds(&file));
            if let Some(how) = stated.or_else(guessed) {
                self.uncertain.extend((how == Use::Map).then(|| file.clone()));
                self.need(&file, how, place);
            }
        }
    }

    fn call(&mut self, call: &Call, scan: &Scan, path: &GamePath, home: Option<&GamePath>) {
        let name = call.text(0).map(str::to_owned);
        match (call.name, name) {
            ("give" | "set_flag", Some(name)) => drop(self.given.insert(name)),
            ("give" | "set_flag", None) => self.gives_anything = true,
            ("take", Some(item)) => self.wanted.push((item, call.place.clone(), Severity::Warning)),
            ("set_tile", _) => self.uncertain.extend(home.cloned()),
            ("set_sprite", _) => call
                .text(1)
                .into_iter()
                .for_each(|sprite| self.need(&path.resolve(sprite), Use::Sprite, call.place)),
            ("warp", Some(map)) => {
                let cell =
                    call.number(1).zip(call.number(2)).map(|(x, y)| Spot::Cell(Cell::new(x, y)));
                let spot = call.text(1).map(|name| Spot::Named(name.to_owned())).or(cell);
                if spot.is_none() && call.arguments.len() > 1 {
                    self.uncertain.insert(path.resolve(&map));
                }
                self.warp(&path.resolve(&map), spot, call.place);
            }
            ("warp", None) => self.uncertain.extend(home.cloned()),
            (other, _) => {
                let verbs = || VERBS.into_iter().chain(["give", "end_game", "print"]);
                let near = likely(other, verbs()).filter(|_| {
                    other.len() > 2 && verbs().all(|verb| verb != other) && !scan.defines(other)
                });
                if let Some(verb) = near {
                    self.assets
                        .warn(call.place.problem(format!(
                            "there is no function {other}; did you mean {verb}?"
                        )));
                }
            }
        }
    }
}
