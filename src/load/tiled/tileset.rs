//! A tileset, and the cutting of chips from it.

use super::{Node, cells, objects::outline};
use crate::load::classes::Classes;
use crate::load::known::Holder;
use crate::load::properties::Properties;
use crate::load::vocabulary::Vocabulary;
use crate::load::{Assets, FileRole, Problem, Result, colour_key, drafts, limits};
use crate::map::{
    Animation, CellSize, Chip, Fit, Frame, GamePath, Motion, Offset, Picture, PixelSize, Shape,
    SourceLocation, TexelBox, Texels,
};
use euclid::{Angle, Box2D, Size2D, point2, size2};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// An image that is decoded only if a chip is cut from it.
pub(crate) enum Image {
    File(GamePath, Option<[u8; 3]>),
    Embedded(Picture),
}

impl Image {
    /// The `image` child of `node`, if it has one that names or holds something.
    pub(crate) fn of(node: &Node, file: &GamePath, assets: &mut Assets) -> Result<Option<Self>> {
        let Some(image) = node.child("image") else { return Ok(None) };
        let key = image.get("trans").and_then(colour_key);
        if let Some(source) = image.filled("source") {
            return Ok(Some(Self::File(file.resolve(source), key)));
        }
        let embedded = image
            .child("data")
            .map(|data| assets.embedded_picture(cells::base64(data)?, key, &data.location()));
        Ok(embedded.transpose()?.map(Self::Embedded))
    }

    pub(crate) fn file(&self) -> Option<&GamePath> {
        match self {
            Self::File(path, _) => Some(path),
            Self::Embedded(_) => None,
        }
    }

    /// Fails if it is a file that is not to be found.
    pub(crate) fn expect(&self, assets: &mut Assets) -> Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        let path = assets.wherever_it_is(file);
        assets.expect(&path)
    }

    pub(crate) fn picture(&self, assets: &mut Assets) -> Result<Picture> {
        match self {
            Self::File(path, key) => {
                let path = assets.wherever_it_is(path);
                assets.picture(&path, *key)
            }
            Self::Embedded(picture) => Ok(picture.clone()),
        }
    }
}

/// An image that holds chips in a grid.
pub(crate) struct ChipSheet {
    pub image: Image,
    pub chip: Size2D<i32, Texels>,
    pub margin: i32,
    pub spacing: i32,
    /// How many chips a row has, if they are numbered so whatever the image is.
    pub columns: Option<i32>,
}

impl ChipSheet {
    /// The chip `id`. The grid comes from the real image, whatever size the tileset states.
    pub(crate) fn cut(&self, id: u32, assets: &mut Assets) -> Result<Option<Picture>> {
        let picture = self.image.picture(assets)?;
        let pitch = self.chip + size2(self.spacing, self.spacing);
        let count = |length: i32, pitch: i32| (length - self.margin + self.spacing).max(0) / pitch;
        let whole_columns = count(picture.size().width, pitch.width);
        let columns = self.columns.unwrap_or(whole_columns);
        // LDtk also has chips that the image's edge cuts through.
        let rows = count(picture.size().height, pitch.height) + i32::from(self.columns.is_some());
        let Some(id) = i32::try_from(id).ok().filter(|&id| id < columns.saturating_mul(rows))
        else {
            return Ok(None);
        };
        let corner = point2(
            self.margin + id % columns * pitch.width,
            self.margin + id / columns * pitch.height,
        );
        Ok(picture.part(Box2D::from_origin_and_size(corner, self.chip)))
    }
}

/// What a tileset says of one of its tiles.
#[derive(Default)]
pub(crate) struct Entry {
    pub class: String,
    /// More classes, which have no defaults.
    tags: Vec<Arc<str>>,
    /// Without the defaults of its class.
    pub properties: Properties,
    image: Option<(Image, Option<TexelBox>)>,
    /// Tile ids and their milliseconds.
    frames: Vec<(u32, u32)>,
    shapes: Vec<Shape>,
    location: SourceLocation,
}

/// A grid of chips or a collection of images.
pub(crate) struct Tileset {
    pub name: String,
    /// The file that holds it, which is the map's if it is embedded.
    pub file: GamePath,
    /// The point of a tile object that its position names, from (0, 0) at the top left to (1, 1).
    /// With none, it goes by the map's orientation.
    pub anchor: Option<[f64; 2]>,
    pub entries: FxHashMap<u32, Entry>,
    sheet: Option<ChipSheet>,
    pub offset: Offset,
    /// The size of its tiles, or of the largest, as it states it.
    pub tile_size: PixelSize,
    fills_cell: bool,
    keep_aspect: bool,
    classes: Arc<Classes>,
    location: SourceLocation,
}

impl Tileset {
    /// Reads the tileset that `node` of `file` holds or refers to.
    pub(crate) fn read(
        node: &Node,
        file: &GamePath,
        classes: &Arc<Classes>,
        assets: &mut Assets,
    ) -> Result<Arc<Self>> {
        let Some(source) = node.filled("source") else {
            return Self::embedded(node, file, classes, assets).map(Arc::new);
        };
        let folder = file.folder();
        let file = assets.wherever_it_is(&file.resolve(source));
        let key = (file.clone(), folder);
        if let Some(known) = assets.cache().tilesets.get(&key) {
            return Ok(known.clone());
        }
        let text = assets.text(&file)?;
        let tileset = Self::embedded(&Node::parse(&text, "tileset")?, &file, classes, assets);
        let tileset = Arc::new(assets.read_as(FileRole::Named, &file, tileset)?);
        assets.cache().tilesets.insert(key, tileset.clone());
        Ok(tileset)
    }

    /// A tileset of nothing but a sheet.
    pub(crate) fn plain(
        name: &str,
        sheet: ChipSheet,
        file: &GamePath,
        location: SourceLocation,
    ) -> Self {
        Self {
            tile_size: sheet.chip.cast_unit(),
            sheet: Some(sheet),
            ..Self::empty(name, file, location)
        }
    }

    /// A tileset whose tiles are yet to be added, and each fill a cell.
    pub(crate) fn of_colours(name: &str, file: &GamePath, location: SourceLocation) -> Self {
        Self { fills_cell: true, ..Self::empty(name, file, location) }
    }

    /// Gives the tile `id` properties and tags, and perhaps a picture of its own.
    pub(crate) fn add_entry(
        &mut self,
        id: u32,
        properties: Properties,
        tags: Vec<Arc<str>>,
        picture: Option<Picture>,
    ) {
        let image = picture.map(|picture| (Image::Embedded(picture), None));
        self.entries.insert(
            id,
            Entry { tags, properties, image, location: self.location.clone(), ..Entry::default() },
        );
    }

    fn empty(name: &str, file: &GamePath, location: SourceLocation) -> Self {
        Self {
            name: name.to_owned(),
            file: file.clone(),
            anchor: None,
            entries: FxHashMap::default(),
            sheet: None,
            offset: Offset::zero(),
            tile_size: PixelSize::zero(),
            fills_cell: false,
            keep_aspect: false,
            classes: Arc::default(),
            location,
        }
    }

    fn embedded(
        node: &Node,
        file: &GamePath,
        classes: &Arc<Classes>,
        assets: &mut Assets,
    ) -> Result<Self> {
        let word = |name: &str| node.get(name).unwrap_or_default().to_lowercase();
        let mut set = Self {
            anchor: anchor(&word("objectalignment")),
            offset: node
                .child("tileoffset")
                .map_or(Ok(Offset::zero()), |at| at.vector("x", "y"))?,
            tile_size: node.vector("tilewidth", "tileheight")?.to_size().to_i32(),
            fills_cell: word("tilerendersize") == "grid",
            keep_aspect: word("fillmode") == "preserve-aspect-fit",
            classes: classes.clone(),
            ..Self::empty(node.get("name").unwrap_or_default(), file, node.location())
        };
        Vocabulary { properties: &Properties::of(node, file), assets }
            .report_strays(Holder::Tileset);
        if let Some(image) = Image::of(node, file, assets)? {
            let chip = size2::<u16, _>(node.required("tilewidth")?, node.required("tileheight")?);
            if chip.is_empty() {
                return Err(node.problem("the tileset's tiles have a size of zero"));
            }
            let gap = |name| node.number::<u16>(name).map(|gap| gap.unwrap_or(0).into());
            set.sheet = Some(ChipSheet {
                image,
                chip: chip.cast(),
                margin: gap("margin")?,
                spacing: gap("spacing")?,
                columns: None,
            });
        }
        for tile in node.all("tile") {
            set.entries.entry(tile.required("id")?).or_default().read(tile, file, assets)?;
        }
        Ok(set)
    }

    /// Cuts the chip `id` for a map with cells of `cell`, if the tileset has it.
    pub(crate) fn chip(
        &self,
        id: u32,
        cell: CellSize,
        assets: &mut Assets,
    ) -> Result<Option<Chip>> {
        let blank = Entry::default();
        let entry = self.entries.get(&id).unwrap_or(&blank);
        let Some(own) = self.picture(id, assets)? else { return Ok(None) };
        let size = own.size().to_f64().cast_unit();
        let mut frames = Vec::new();
        for &(frame, millis) in &entry.frames {
            match self.picture(frame, assets)? {
                Some(picture) => frames.push(Frame { picture, millis }),
                None => assets.warn(
                    entry
                        .location
                        .problem(format!("the animation shows a tile {frame}, which is not there")),
                ),
            }
        }
        let animation = if frames.is_empty() { Animation::still(own) } else { Animation(frames) };
        let fit = Fit { size, offset: self.offset, keep_aspect: self.keep_aspect };
        let frame = if self.fills_cell { cell.0.to_f64() } else { size };
        let scale = (frame.width / size.width).max(frame.height / size.height);
        let reach = self.offset.abs().to_array().into_iter().fold(0.0, f64::max) * scale;
        limits::TILE_REACH.check((reach + frame.width.max(frame.height)) as u64, &self.location)?;

        Ok(Some(self.explained(Chip::new(animation, fit, frame), id, assets)))
    }

    /// The image file of the chip `id`, if that is not to be found.
    pub(crate) fn missing_image(&self, id: u32, assets: &mut Assets) -> Option<Problem> {
        let own = self.entries.get(&id).and_then(|entry| entry.image.as_ref());
        let image =
            own.map(|(image, _)| image).or(self.sheet.as_ref().map(|sheet| &sheet.image))?;
        image.expect(assets).err()
    }

    /// The chip `id` with nothing to show, for when its image is missing.
    pub(crate) fn unseen_chip(&self, id: u32, assets: &mut Assets) -> Chip {
        let size = self
            .tile_size
            .clamp(PixelSize::new(1, 1), PixelSize::splat(limits::CELL_SIDE.most as i32));
        self.explained(Chip::unseen(size), id, assets)
    }

    /// `chip` with the properties and shapes of the tile `id`.
    fn explained(&self, mut chip: Chip, id: u32, assets: &mut Assets) -> Chip {
        let blank = Entry::default();
        let entry = self.entries.get(&id).unwrap_or(&blank);
        let properties = &self.classes.complete(&entry.class, entry.properties.clone());
        chip.traits =
            Vocabulary { properties, assets }.traits(Holder::Tile, entry.location.clone());
        chip.traits.classes = [&drafts::classes(&entry.class)[..], &entry.tags].concat();
        chip.shapes.clone_from(&entry.shapes);
        chip
    }

    fn picture(&self, id: u32, assets: &mut Assets) -> Result<Option<Picture>> {
        match (self.entries.get(&id).and_then(|entry| entry.image.as_ref()), &self.sheet) {
            (Some((image, part)), _) => {
                let whole = image.picture(assets)?;
                Ok(part.map_or(Some(whole.clone()), |part| whole.part(part)))
            }
            (None, Some(sheet)) => sheet.cut(id, assets),
            (None, None) => Ok(None),
        }
    }

    pub(crate) fn sheet_file(&self) -> Option<&GamePath> {
        self.sheet.as_ref()?.image.file()
    }

    /// Its sheet, or the image of each of its tiles.
    pub(crate) fn images(&self) -> impl Iterator<Item = &Image> {
        let own = self.entries.values().filter_map(|entry| Some(&entry.image.as_ref()?.0));
        own.chain(self.sheet.iter().map(|sheet| &sheet.image))
    }

    /// Asks for each of its image files, whether or not the map uses it.
    pub(crate) fn touch_all(&self, assets: &mut Assets) {
        for image in self.images() {
            if let Err(problem) = image.picture(assets) {
                assets.warn(problem);
            }
        }
    }
}

impl Entry {
    /// Adds what `tile` says. Old JSON files speak of a tile in two places.
    fn read(&mut self, tile: &Node, file: &GamePath, assets: &mut Assets) -> Result<()> {
        self.location = tile.location();
        self.properties = Properties::of(tile, file).over(&self.properties);
        // Before Tiled 1.1, a tile's collision shapes could hold its properties.
        if let Some(shapes) = tile.child("objectgroup") {
            self.properties =
                std::mem::take(&mut self.properties).over(&Properties::of(shapes, file));
        }
        if let Some(class) = tile.class() {
            class.clone_into(&mut self.class);
        }
        if let Some(image) = Image::of(tile, file, assets)? {
            let texels = |name| tile.number::<u16>(name).map(|value| i32::from(value.unwrap_or(0)));
            let size = size2(texels("width")?, texels("height")?);
            let part = Box2D::from_origin_and_size(point2(texels("x")?, texels("y")?), size);
            self.image = Some((image, (!part.is_empty()).then_some(part)));
        }
        for frame in tile.all("animation").flat_map(|animation| animation.all("frame")) {
            self.frames.push((frame.required("tileid")?, frame.number("duration")?.unwrap_or(0)));
        }
        // Tiled reads The Mana World's animations from properties, in hundredths of a second.
        let number =
            |name: String| self.properties.by_name.get(&name)?.value.trim().parse::<u32>().ok();
        let frame = |index: u32| {
            number(format!("animation-frame{index}")).zip(number(format!("animation-delay{index}")))
        };
        if self.frames.is_empty() {
            self.frames =
                (0..).map_while(frame).map(|(id, delay)| (id, delay.saturating_mul(10))).collect();
        }
        for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
            let turn = Angle::degrees(object.real("rotation")?.unwrap_or(0.0));
            let motion = Motion::rotation(turn).then_translate(object.vector("x", "y")?);
            let size = object.vector("width", "height")?.to_size();
            self.shapes
                .push(Shape { outline: outline(object)?.unwrap_or_default().sized(size), motion });
        }
        Ok(())
    }
}

fn anchor(alignment: &str) -> Option<[f64; 2]> {
    if matches!(alignment, "" | "unspecified") {
        return None;
    }
    let along = |near: &str, far: &str| match (alignment.contains(near), alignment.contains(far)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Some([along("left", "right"), along("top", "bottom")])
}
