//! Objects as a file lists them, into objects that have a meaning.

use super::known::Holder;
use super::properties::Properties;
use super::vocabulary::Vocabulary;
use super::{Assets, Severity, likely};
use crate::map::{Behaviour, Cell, Object, Projection, Role, Shape, SourceLocation, Stamp, Traits};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

const CLASSES: [&str; 4] = ["npc", "start", "collision", "collision-line"];

/// An object whose properties are not yet read, since they may name a later object.
pub(crate) struct Draft {
    pub id: Option<u32>,
    pub name: String,
    /// Tiled gives it one at most. An LDtk entity has its tags too.
    pub classes: Vec<Arc<str>>,
    pub properties: Properties,
    pub shape: Shape,
    pub stamp: Option<Stamp>,
    /// The traits of its layer, whose `if` holds for it too.
    pub layer: Arc<Traits>,
    pub location: SourceLocation,
}

pub(crate) fn finish(
    drafts: Vec<Draft>,
    projection: Projection,
    assets: &mut Assets,
) -> Vec<Object> {
    let mut routes = FxHashMap::default();
    for draft in &drafts {
        if let Some(route) = route(&draft.shape, projection) {
            routes.extend(draft.id.map(|id| (id.to_string(), route.clone())));
            routes.insert(draft.name.to_lowercase(), route);
        }
    }
    let mut taken = FxHashSet::default();
    let object = |(index, draft): (u32, Draft)| {
        let mut words = Vocabulary { properties: &draft.properties, assets };
        let class = draft.classes.first().map_or(String::new(), |class| class.to_lowercase());
        let is_npc = draft.classes.iter().any(|class| class.eq_ignore_ascii_case("npc"));
        let mut traits =
            words.traits(if is_npc { Holder::Npc } else { Holder::Object }, draft.location);
        traits.condition.extend_from_slice(&draft.layer.condition);
        traits.classes = draft.classes;
        if let Some(known) = likely(&class, CLASSES).filter(|_| !CLASSES.contains(&class.as_str()))
        {
            words.assets.report(
                Severity::Hint,
                traits
                    .location
                    .problem(format!("unknown class {class:?}; did you mean {known:?}?")),
            );
        }
        let role = if is_npc {
            let mut npc = words.npc(|name| routes.get(&name.to_lowercase()).cloned());
            if let Some(route) =
                route(&draft.shape, projection).filter(|_| npc.behaviour == Behaviour::Stand)
            {
                npc.behaviour = Behaviour::Patrol(route);
            }
            Role::Npc(Box::new(npc))
        } else {
            Role::Area
        };
        // Old files have no ids, and merged ones may repeat them.
        let id = draft.id.filter(|&id| taken.insert(id)).unwrap_or(Object::stand_in_id(index));
        Object {
            id,
            name: draft.name,
            shape: draft.shape,
            stamp: draft.stamp,
            traits,
            role,
            exists: true,
        }
    };
    (0..).zip(drafts).map(object).collect()
}

/// The cells to visit in one round: around a closed line, and there and back along an open one.
fn route(shape: &Shape, projection: Projection) -> Option<Arc<[Cell]>> {
    let mut cells: Vec<Cell> = shape.line().into_iter().map(|at| projection.cell_at(at)).collect();
    cells.dedup();
    if cells.first() != cells.last() {
        let back: Vec<Cell> = cells.iter().rev().skip(1).copied().collect();
        cells.extend(back);
    }
    // The round now ends where it began, which need not be visited twice.
    cells.truncate(cells.len().saturating_sub(1).max(1));
    (!cells.is_empty()).then(|| cells.into())
}

/// The classes of something that has `class`, which may be blank.
pub(crate) fn classes(class: &str) -> Vec<Arc<str>> {
    Some(class.trim()).filter(|class| !class.is_empty()).map(Arc::from).into_iter().collect()
}
