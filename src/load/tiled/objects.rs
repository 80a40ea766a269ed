//! Objects, with what they take from templates, tiles and classes.

use super::lettering::Lettering;
use super::{Node, Reader, Tileset};
use crate::load::properties::Properties;
use crate::load::{
    FileRole, Result,
    drafts::{self, Draft},
    limits,
};
use crate::map::{
    Animation, Chip, GamePath, Motion, Orientation, Outline, Pixels, Placement, Point, Projection,
    Shape, Stamp, Style, Tile, snap,
};
use euclid::{Angle, Size2D, vec2};
use std::sync::Arc;

/// What an object or its template states. An object's own word wins.
#[derive(Clone, Default)]
pub(crate) struct Stated {
    name: Option<String>,
    class: Option<String>,
    size: Option<Size2D<f64, Pixels>>,
    rotation: Option<f64>,
    opacity: Option<f64>,
    visible: Option<bool>,
    outline: Option<Outline>,
    lettering: Option<Lettering>,
    /// A tileset of the palette, an id in it, and the flips.
    tile: Option<(usize, u32, u32)>,
    properties: Properties,
}

impl Stated {
    fn read(node: &Node, file: &GamePath, base: Self) -> Result<Self> {
        let size = node.vector("width", "height")?.to_size();
        Ok(Self {
            name: node.filled("name").map(str::to_owned).or(base.name),
            class: node.class().map(str::to_owned).or(base.class),
            size: if size.is_empty() { base.size.or(Some(size)) } else { Some(size) },
            rotation: node.real("rotation")?.or(base.rotation),
            opacity: node.real("opacity")?.or(base.opacity),
            visible: node.flag("visible").or(base.visible),
            outline: outline(node)?.or(base.outline),
            lettering: node.child("text").map(Lettering::read).transpose()?.or(base.lettering),
            tile: base.tile,
            properties: Properties::of(node, file).over(&base.properties),
        })
    }
}

/// The kind of outline that `object` states, with no size yet.
pub(crate) fn outline(object: &Node) -> Result<Option<Outline>> {
    let corners = |line: &Node| -> Result<Arc<[Point]>> {
        let corner = |pair: &str| {
            let parsed = pair.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
            let (x, y) = parsed.ok_or_else(|| line.problem(format!("{pair:?} is not a point")))?;
            Ok(Point::new(line.in_range(x)?, line.in_range(y)?))
        };
        line.get("points").unwrap_or_default().split_whitespace().map(corner).collect()
    };
    for child in &object.children {
        return Ok(Some(match &*child.tag {
            "point" | "text" => Outline::default(),
            "ellipse" => Outline::Ellipse(Size2D::zero()),
            "capsule" => Outline::Capsule(Size2D::zero()),
            "polygon" => Outline::Polygon(corners(child)?),
            "polyline" => Outline::Polyline(corners(child)?),
            _ => continue,
        }));
    }
    Ok(None)
}

impl Reader<'_> {
    /// Adds an object of the layer that has `style`.
    pub(super) fn object(&mut self, node: &Node, style: &Style) -> Result<()> {
        let location = node.location();
        limits::OBJECTS.check(self.drafts.len() + 1, &location)?;
        let template = node.filled("template").map(|source| {
            let file = self.assets.wherever_it_is(&self.file.resolve(source));
            self.template(&file)
        });
        let mut stated = Stated::read(node, self.file, template.transpose()?.unwrap_or_default())?;
        if let Some(global) = node.number::<u32>("gid")?.filter(|global| global & Tile::NUMBER != 0)
        {
            let (tileset, id) = self.palette.locate(global, &location)?;
            stated.tile = Some((tileset, id, global & Tile::FLIPS));
        }

        let position = node.vector("x", "y")?;
        let projection = self.map.projection;
        // An isometric map's objects are measured along its rows and columns, but turned on the screen.
        let to_screen = projection.flattened().0.inverse().unwrap_or_else(Motion::identity);
        let slant = Motion { m31: 0.0, m32: 0.0, ..to_screen };
        let origin = projection.unflatten(position.to_point()).to_vector() + style.offset;
        let turn = Angle::degrees(stated.rotation.unwrap_or(0.0));
        let mut motion = Motion::rotation(turn).then_translate(origin);
        let mut size = stated.size.unwrap_or_default();
        let mut stamp = None;
        if let Some((number, id, flips)) = stated.tile {
            let tileset = self.palette.tileset(number).ok();
            if let Some(entry) = tileset.as_ref().and_then(|tileset| tileset.entries.get(&id)) {
                stated.properties = stated.properties.over(&entry.properties);
                stated.class = stated.class.or_else(|| Some(entry.class.clone()));
            }
            let chip = self.palette.chip(number, id, &mut self.map, self.assets, &location)?;
            let tile = Tile(chip.0 | flips);
            let fit = self.map.chip(chip).fit;
            size.width = if size.width == 0.0 { fit.size.width } else { size.width };
            size.height = if size.height == 0.0 { fit.size.height } else { size.height };
            let is_isometric = projection.orientation == Orientation::Isometric;
            let [x, y] = tileset.and_then(|tileset| tileset.anchor).unwrap_or(if is_isometric {
                [0.5, 1.0]
            } else {
                [0.0, 1.0]
            });
            motion = motion.pre_translate(vec2(-x * size.width, -y * size.height));
            let placement =
                fit.place(tile, size).then_translate(vec2(0.0, size.height)).then(&motion);
            stamp = (chip != Tile::NONE)
                .then(|| Stamp::new(tile, on_whole_pixels(placement, projection), position.y));
        }
        let is_shown = style.visible && stated.visible != Some(false);
        if let Some(lettering) = stated.lettering.as_ref().filter(|_| is_shown && stamp.is_none()) {
            let (picture, placement) =
                lettering.draw(size, self.purpose, self.assets, &location)?;
            let tile = self.map.add_chip(Chip::plain(Animation::still(picture)));
            stamp = Some(Stamp {
                is_text: true,
                ..Stamp::new(tile, placement.then(&motion), position.y)
            });
        }
        if let Some(stamp) = &mut stamp {
            stamp.opacity = stated.opacity.unwrap_or(1.0) as f32;
            stamp.visible = stated.visible.unwrap_or(true);
        }
        let shape = match stated.tile {
            // Such a picture stands upright on its foot, and does not lie on the cells that it hides.
            Some(_) if !projection.is_orthogonal() => {
                let foot = vec2(size.width / 2.0, size.height - f64::from(projection.feet_inset()));
                Shape { outline: Outline::default(), motion: motion.pre_translate(foot) }
            }
            _ => Shape {
                outline: stated.outline.unwrap_or_default().sized(size),
                motion: slant.then(&motion),
            },
        };
        let class = stated.class.unwrap_or_default();
        self.drafts.push(Draft {
            id: node.number("id")?.filter(|&id| id != 0),
            name: stated.name.unwrap_or_default(),
            properties: self.classes.complete(&class, stated.properties),
            classes: drafts::classes(&class),
            shape,
            stamp,
            layer: style.traits.clone(),
            location,
        });
        Ok(())
    }

    fn template(&mut self, file: &GamePath) -> Result<Stated> {
        if let Some(known) = self.templates.get(file) {
            return Ok(known.clone());
        }
        let text = self.assets.text(file)?;
        let root = Node::parse(&text, "template")?;
        let object =
            root.child("object").ok_or_else(|| root.problem("the template has no object"))?;
        if object.filled("template").is_some() {
            return Err(object.problem("a template cannot refer to a template, itself or another"));
        }
        let mut stated = Stated::read(object, file, Stated::default())?;
        if let Some(global) = object.number::<u32>("gid")?.filter(|&global| global != 0) {
            let set = root
                .child("tileset")
                .ok_or_else(|| object.problem("the template has a tile but no tileset"))?;
            let known = set.filled("source").and_then(|source| {
                self.palette.find(&self.assets.wherever_it_is(&file.resolve(source)))
            });
            let number = known.unwrap_or_else(|| {
                self.palette.add(Tileset::read(set, file, &self.classes, self.assets), None)
            });
            let id = (global & Tile::NUMBER).checked_sub(set.number("firstgid")?.unwrap_or(1));
            let id = id.ok_or_else(|| object.problem("the template's tile id is in no tileset"))?;
            stated.tile = Some((number, id, global & Tile::FLIPS));
        }
        self.assets.roles.insert(file.clone(), FileRole::Named);
        self.templates.insert(file.clone(), stated.clone());
        Ok(stated)
    }
}

/// On an isometric map, whole numbers put many pictures halfway between pixels, give or take the
/// error of a float. Tiled rounds that error too, so a picture that is only moved is snapped here.
fn on_whole_pixels(placement: Placement, projection: Projection) -> Placement {
    let Placement { m11, m22, m31, m32, .. } = placement;
    if projection.orientation != Orientation::Isometric || [m11, m22] != [1.0; 2] {
        return placement;
    }
    let corner = snap(Point::new(m31, m32)).to_f64();
    Placement { m31: corner.x, m32: corner.y, ..placement }
}
