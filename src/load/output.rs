//! Files that are written whole or not at all.

use super::{Problem, Result};
use crate::map::unpremultiply;
use crate::map::{Rgba, SourceLocation};
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

/// Has `write` fill a file, which takes the place of `path` once it is whole and safely on the disk.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> anyhow::Result<()>,
) -> Result<()> {
    let replace = || -> anyhow::Result<()> {
        // A link is written through, and a device or a pipe is written to: neither is replaced.
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(path).ok();
        let is_special = old.as_ref().is_some_and(|old| !old.is_file());
        let folder = if is_special { std::env::temp_dir() } else { real.with_file_name(".") };
        // The long part of the work goes to a file with no name, which a killed process cannot leave behind.
        let mut content =
            tempfile::tempfile_in(&folder).map_err(|error| io::Error::from(error.kind()))?;
        let mut out = BufWriter::new(&content);
        write(&mut out)?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.rewind()?;
        if is_special {
            return Ok(io::copy(&mut content, &mut File::create(path)?).map(drop)?);
        }
        let mut draft = tempfile::Builder::new()
            .prefix(".chipwalk-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(old) = &old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        io::copy(&mut content, draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(real).map(drop).map_err(|failure| failure.error)?)
    };
    replace().map_err(|error| match error.downcast::<Problem>() {
        Ok(problem) => problem,
        Err(error) => {
            SourceLocation::of(path).problem(format!("cannot be written: {}", error.root_cause()))
        }
    })
}

/// Writes a PNG of `[width, height]`. `draw` hands over its rows from the top, any number at a time.
pub fn write_png(
    path: &Path,
    [width, height]: [u32; 2],
    draw: impl FnOnce(&mut dyn FnMut(&[Rgba]) -> anyhow::Result<()>) -> anyhow::Result<()>,
) -> Result<()> {
    write_whole(path, |out| {
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgba);
        // Tiles repeat exactly, which the search for matches finds and a filter would only hide.
        encoder.set_compression(png::Compression::Balanced);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.add_text_chunk(SOFTWARE_KEY.to_owned(), SOFTWARE.to_owned())?;
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let mut row = Vec::new();
        draw(&mut |rows| {
            rows.chunks(width as usize).try_for_each(|premultiplied| {
                if !premultiplied.iter().fold(false, |any, &colour| any | is_translucent(colour)) {
                    return Ok(stream.write_all(premultiplied.as_flattened())?);
                }
                row.clear();
                row.extend(premultiplied.iter().copied().map(unpremultiply));
                Ok(stream.write_all(row.as_flattened())?)
            })
        })?;
        stream.finish()?;
        Ok(writer.finish()?)
    })
}

/// What a PNG of ours says of the program that made it.
const SOFTWARE_KEY: &str = "Software";
const SOFTWARE: &str = "chipwalk";

/// Whether `file` is a picture that [`write_png`] wrote.
pub fn is_own_png(file: &Path) -> bool {
    let Ok(file) = std::fs::File::open(file) else { return false };
    let Ok(reader) = png::Decoder::new(std::io::BufReader::new(file)).read_info() else {
        return false;
    };
    let texts = &reader.info().uncompressed_latin1_text;
    texts.iter().any(|chunk| chunk.keyword == SOFTWARE_KEY && chunk.text == SOFTWARE)
}

fn is_translucent(colour: Rgba) -> bool {
    (1..255).contains(&(u32::from_le_bytes(colour) >> 24))
}
