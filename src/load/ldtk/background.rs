//! A level's background colour and image, as layers.

use super::json;
use crate::load::{Assets, Result};
use crate::map::{
    Animation, Chip, Content, GamePath, Layer, Map, Motion, Object, Outline, Picture, Placement,
    Point, Rgba, Role, Shape, SourceLocation, Stamp, Style, Traits, points,
};
use euclid::{Box2D, vec2};

fn style() -> Style {
    Style { names: vec!["background".to_owned()], ..Style::default() }
}

/// Adds a layer that fills the level with `colour`. In play, the map's own background does that.
pub(super) fn add_colour(map: &mut Map, colour: Rgba) {
    let tile = map.add_chip(Chip::plain(Animation::still(Picture::new(1, colour.to_vec()))));
    let size = map.extent.size().to_f64();
    let first = map.objects.len();
    map.objects.push(Object {
        id: Object::stand_in_id(first as u32),
        name: String::new(),
        shape: Shape { outline: Outline::default(), motion: Motion::identity() },
        stamp: Some(Stamp::new(tile, Placement::scale(size.width, size.height), 0.0)),
        traits: Traits::default(),
        role: Role::Area,
        exists: true,
    });
    map.layers.push(Layer {
        style: style(),
        content: Content::Objects { range: first..first + 1, top_down: false },
    });
}

/// Adds the image of `level`, if it has one: cropped, scaled or repeated into a picture of the level's size.
pub(super) fn add_image(
    map: &mut Map,
    level: &json::Level,
    project: &GamePath,
    assets: &mut Assets,
    location: &SourceLocation,
) -> Result<()> {
    let (Some(path), Some(place)) = (&level.bg_rel_path, &level.bg_place) else { return Ok(()) };
    let path = assets.wherever_it_is(&project.resolve(path));
    let image = assets.picture(&path, None)?;
    assets.count_drawn_pixels(map.extent.to_i64().area() as u64, location)?;
    let [left, top, width, height] = place.crop_rect;
    let crop = vec2(width, height);
    let repeats = level.bg_pos.as_deref() == Some("Repeat");
    let corner = if repeats {
        let pivot = vec2(level.bg_pivot_x.unwrap_or(0.5), level.bg_pivot_y.unwrap_or(0.5));
        (map.extent.size().to_f64().to_vector() - crop)
            .component_mul(pivot)
            .to_point()
            .map(f64::trunc)
    } else {
        Point::from(place.top_left_px)
    };
    let texels = points(map.extent).flat_map(|pixel| {
        let mut at = (pixel.to_f64() + vec2(0.5, 0.5) - corner).component_div(place.scale.into());
        if repeats {
            at = vec2(at.x.rem_euclid(width), at.y.rem_euclid(height));
        }
        // LDtk draws a whole number of the image's texels.
        let is_inside = Box2D::from_size(crop.floor().to_size()).contains(at.to_point());
        let texel = [left + at.x, top + at.y].map(|along| along.floor() as i32).into();
        if is_inside && Box2D::from_size(image.size()).contains(texel) {
            image.row(texel.y)[texel.x as usize]
        } else {
            [0; 4]
        }
    });
    let picture = Picture::new(map.extent.width() as usize, texels.collect());
    map.layers.push(Layer {
        style: style(),
        content: Content::Image { picture: Some(picture), repeat: [false; 2] },
    });
    Ok(())
}
