//! The files, items and flags that a script names.

use super::scan::{Call, Scan, Token};
use super::{Checker, Use};
use crate::load::{Severity, likely};
use crate::map::{Cell, GamePath, Spot};
use crate::sim::script::VERBS;
use std::collections::BTreeSet;

impl Checker<'_> {
    /// Checks a script that runs on the map `home`, or on any.
    pub(super) fn script(&mut self, path: &GamePath, home: Option<&GamePath>) {
        self.scripts.prepare_one(path, self.assets);
        let Ok(text) = self.assets.text(path) else { return };
        let scan = Scan::new(&text);
        let mentions = scan.mentions();
        self.gives_anything |= mentions.contains("give") || mentions.contains("set_flag");
        for call in scan.calls() {
            self.call(&call, &mentions, path, home);
        }
        for (text, given_to, place) in scan.strings() {
            self.script_strings.insert(text.to_lowercase());
            let file = path.resolve(text);
            match given_to {
                "say" | "choose" | "print" | "warp" => {}
                "sprite" if text.contains(['.', '/']) => self.need(&file, Use::Sprite, place),
                "portrait" if text.contains('.') => self.need(&file, Use::Picture, place),
                "sound" | "music" if text.contains('.') => self.need(&file, Use::Sound, place),
                // A file's name that is kept in a variable is most likely used as what the file is.
                _ => self.need_if_usable(&file, place),
            }
        }
        // A name that is put together may be that of any file that fits.
        for (start, end, place) in scan.patterns().filter(|(_, end, _)| end.contains('.')) {
            let (folder, start) = start.rsplit_once(['/', '\\']).unwrap_or(("", start));
            let folder = path.resolve(folder);
            for name in self
                .assets
                .source
                .list(&folder)
                .iter()
                .filter(|name| name.starts_with(start) && name.ends_with(end))
            {
                self.need_if_usable(&folder.join(name), place);
            }
        }
    }

    fn call(
        &mut self,
        call: &Call,
        mentions: &BTreeSet<&str>,
        path: &GamePath,
        home: Option<&GamePath>,
    ) {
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
            ("warp", map) => {
                let is_nil = matches!(call.arguments.first(), Some(Some(Token::Word(word))) if word == "nil");
                let Some(map) =
                    map.map(|map| path.resolve(&map)).or(home.filter(|_| is_nil).cloned())
                else {
                    return;
                };
                let cell =
                    call.number(1).zip(call.number(2)).map(|(x, y)| Spot::Cell(Cell::new(x, y)));
                let spot = call.text(1).map(|name| Spot::Named(name.to_owned())).or(cell);
                if spot.is_none() && call.arguments.len() > 1 {
                    self.uncertain.insert(map.clone());
                }
                self.warp(&map, spot, call.place);
            }
            (other, _) => {
                let verbs = || VERBS.into_iter().chain(["give", "end_game", "print"]);
                let near = likely(other, verbs()).filter(|_| {
                    other.len() > 2
                        && verbs().all(|verb| verb != other)
                        && !mentions.contains(other)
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
