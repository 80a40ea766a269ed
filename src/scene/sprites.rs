//! The characters in view, as quads.

use super::view::Zoom;
use super::{ABOVE, Quad, View, standing_depth};
use crate::map::{Gait, Lap, Tint};
use crate::sim::world::zone::{ActorId, HERO, Presence, Zone};
use crate::sim::{Game, Moment};
use euclid::{Transform2D, Vector2D, vec2};

/// How high a jump goes, in cells.
const JUMP_HEIGHT: f64 = 0.6;
/// How wide the hero is drawn, in screen pixels, where the map is too small to show anyone.
const MARKER: f64 = 24.0;

/// Adds a quad for each character that may show in `view`, in the order of their numbers by row.
pub(crate) fn gather(game: &Game, at: Moment, view: &View, quads: &mut Vec<(u32, Quad)>) {
    let own = &game.world.zone;
    let mut add = |zone: &Zone, id: ActorId, lap: Lap, width: Option<f64>| {
        let quad = quad(game, zone, id, at, view.zoom, lap, width);
        quads.extend(
            quad.filter(|quad| quad.bounds().intersects(&view.area)).map(|quad| (id.0, quad)),
        );
    };
    if view.zoom.coarseness(own.map.projection.size).is_some() {
        if own.crowd[HERO].presence != Presence::Absent {
            add(own, HERO, middle_lap(own, HERO, view), Some(MARKER / view.zoom.factor()));
        }
        return;
    }
    for zone in game.world.shown_zones() {
        // A character shows from as far off as its picture is large, plus the cells of a jump.
        let reach = zone.crowd.longest_reach();
        let largest = zone.characters.largest_sprite();
        let pixels = view.pixels().inflate(largest.width / 2, largest.height);
        for lap in zone.map.laps(pixels) {
            let area =
                zone.map.projection.cells(pixels.translate(-lap)).inflate(3 + reach.x, 3 + reach.y);
            zone.crowd.each_in(area, |id, _| {
                // On a neighbour, the hero only holds the cell that it is stepping onto.
                if id != HERO || std::ptr::eq(zone, own) {
                    add(zone, id, lap, None);
                }
            });
        }
    }
}

/// The way to the copy of an actor that is nearest to the middle of `view`.
pub(super) fn middle_lap(zone: &Zone, id: ActorId, view: &View) -> Lap {
    let own = zone.topology.centre(zone.crowd.position(id));
    let middle = view.pixels().translate(-zone.map.origin()).to_f64().center();
    (zone.topology.point_near(own, middle) - own).round().to_i32() + zone.map.origin()
}

/// `width` is in pixels, if the picture is not to have its usual one.
pub(super) fn quad(
    game: &Game,
    zone: &Zone,
    id: ActorId,
    at: Moment,
    zoom: Zoom,
    lap: Lap,
    width: Option<f64>,
) -> Option<Quad> {
    let actor = &zone.crowd[id];
    let character = zone.character(id);
    let projection = zone.map.projection;
    if id == HERO && game.ui.screen.hides_hero() {
        return None;
    }
    let progress = actor.step_time().progress(at);
    let stepping = match actor.gait {
        Gait::Jump => (Gait::Jump, progress),
        gait => (gait, (f64::from(u8::from(actor.is_odd_step)) + progress) / 2.0),
    };
    let drifting = game.world.party.motion.free.gait(game.world.now).filter(|_| id == HERO);
    let (gait, cycle) = drifting.unwrap_or(stepping);
    let picture = character.sheet.picture(gait, actor.facing.direction(), at.millis(), cycle);

    let size = picture.size().to_f64();
    let room = projection.size.0.to_f64();
    let feet = room.height - f64::from(projection.feet_inset());
    let reach = zone.crowd.reach_of(id);
    let fitted = character
        .sheet
        .fits_cell
        .then(|| room.width.min(room.height) * f64::from(1 + reach.x.min(reach.y)));
    let scale = width.or(fitted).map_or(1.0, |width| width / size.width);
    let mut corner = game.world.corner_on(zone, id, at) + lap.to_f64();
    if reach != Vector2D::zero() {
        // A large one stands in the middle of its bottom edge.
        let way = projection.corner(actor.cell + reach) - projection.corner(actor.cell);
        corner += vec2(way.x / 2.0, way.y);
    }
    let lift = if gait == Gait::Jump {
        4.0 * progress * (1.0 - progress) * JUMP_HEIGHT * room.height
    } else {
        0.0
    };
    // It stands halfway across its cell.
    let inset = vec2(
        ((room.width - size.width * scale) / 2.0).floor(),
        feet - size.height * scale - lift.round(),
    );
    let transform = Transform2D::scale(scale, scale).then_translate(inset).then(&zoom.transform());
    Some(Quad {
        picture: picture.clone(),
        transform: transform.then_translate(zoom.to_screen(corner).to_f64().to_vector()),
        tint: Tint::NONE,
        depth: if width.is_some() {
            ABOVE + (1 << 20)
        } else {
            standing_depth(
                actor.levels.own().max(actor.levels.next()),
                (corner.y + feet).round() as i32,
            )
        },
        repeat: [false; 2],
    })
}
