//! Image files into pictures.

use super::{Result, aseprite, limits};
use crate::map::{Animation, Frame, Picture, SourceLocation, premultiply};
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use std::io::Cursor;

/// Decodes an image, making the colour `key` transparent. `budget` counts the pixels decoded.
pub(crate) fn decode(
    bytes: &[u8],
    key: Option<[u8; 3]>,
    budget: &mut u64,
    location: &SourceLocation,
) -> Result<Picture> {
    if let Some(size) = aseprite::size(bytes) {
        spend(size, budget, location)?;
        return Ok(picture(aseprite::decode(bytes, location)?, key));
    }
    let broken =
        |error: image::ImageError| location.problem(format!("cannot be read as an image: {error}"));
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder =
        reader.map_err(|error| location.problem(error))?.into_decoder().map_err(broken)?;
    spend(decoder.dimensions(), budget, location)?;
    Ok(picture(DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgba8(), key))
}

/// Decodes every frame of a GIF.
pub(crate) fn decode_gif(
    bytes: &[u8],
    budget: &mut u64,
    location: &SourceLocation,
) -> Result<Animation> {
    let broken =
        |error: image::ImageError| location.problem(format!("cannot be read as a GIF: {error}"));
    let decoder = image::codecs::gif::GifDecoder::new(Cursor::new(bytes)).map_err(broken)?;
    let size = decoder.dimensions();
    let mut frames = Vec::new();
    let mut make_room = |count: usize| {
        limits::FRAME_PIXELS
            .check(count as u64 * u64::from(size.0) * u64::from(size.1), location)?;
        spend(size, budget, location)
    };
    make_room(1)?;
    for frame in decoder.into_frames() {
        let frame = frame.map_err(broken)?;
        // Browsers show a frame of no delay for a tenth of a second, and GIFs are made for them.
        let millis = match std::time::Duration::from(frame.delay()).as_millis() {
            0..=10 => 100,
            millis => millis as u32,
        };
        frames.push(Frame { picture: picture(frame.into_buffer(), None), millis });
        make_room(frames.len())?;
    }
    if frames.is_empty() { Err(location.problem("has no frames")) } else { Ok(Animation(frames)) }
}

fn spend((width, height): (u32, u32), budget: &mut u64, location: &SourceLocation) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(location.problem("is an image with no pixels"));
    }
    limits::IMAGE_SIDE.check(width.max(height), location)?;
    limits::IMAGE_PIXELS.check(pixels, location)?;
    limits::ART_PIXELS.check(*budget + pixels, location)?;
    *budget += pixels;
    Ok(())
}

fn picture(image: RgbaImage, key: Option<[u8; 3]>) -> Picture {
    let width = image.width() as usize;
    let key = key.map(|[r, g, b]| [r, g, b, 255]);
    let mut bytes = image.into_raw();
    for texel in bytes.as_chunks_mut().0 {
        if Some(*texel) == key || texel[3] == 0 {
            *texel = [0; 4];
        } else if texel[3] < 255 {
            *texel = premultiply(*texel);
        }
    }
    Picture::new(width, bytes)
}
