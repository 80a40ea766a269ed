//! The cells of a tile layer, in every encoding and compression, a row at a time.

use super::Node;
use crate::load::Result;
use crate::map::CellBox;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use std::io::{ErrorKind, Read};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The bytes that a node's text holds in base64.
pub(crate) fn base64(node: &Node) -> Result<Vec<u8>> {
    let digits: String = node.text.split_ascii_whitespace().collect();
    BASE64.decode(digits).map_err(|error| node.problem(format!("bad base64: {error}")))
}

/// Calls `row` with each `y` of `area` and its global ids. They are in the text of `part`,
/// which is `data` or one of its chunks.
pub(crate) fn read_rows(
    data: &Node,
    part: &Node,
    area: CellBox,
    mut row: impl FnMut(i32, &[u32]) -> Result<()>,
) -> Result<()> {
    let (width, height) = area.size().to_tuple();
    let miscount = |how: &str| {
        part.problem(format!("the layer has too {how} data for {width}x{height} cells"))
    };
    let mut ids = vec![0_u32; width as usize];
    match data.get("encoding").unwrap_or_default().to_lowercase().as_str() {
        "" | "csv" => {
            let fields =
                part.text.as_bytes().split(|byte| *byte == b',' || byte.is_ascii_whitespace());
            let mut fields = fields.filter(|field| !field.is_empty());
            for y in area.y_range() {
                for id in &mut ids {
                    let field = fields.next().ok_or_else(|| miscount("little"))?;
                    *id = str::from_utf8(field)
                        .ok()
                        .and_then(|text| text.parse().ok())
                        .ok_or_else(|| {
                            let field = String::from_utf8_lossy(&field[..field.len().min(20)]);
                            part.problem(format!("{field:?} in row {y} is not a tile id"))
                        })?;
                }
                row(y, &ids)?;
            }
            fields.next().map_or(Ok(()), |_| Err(miscount("much")))
        }
        "base64" => {
            let bytes = base64(part)?;
            let mut stream = decompress(data, &bytes)?;
            let broken = |error: std::io::Error| match error.kind() {
                ErrorKind::UnexpectedEof => miscount("little"),
                _ => part.problem(format!("the layer's compressed data is damaged: {error}")),
            };
            for y in area.y_range() {
                stream.read_exact(bytemuck::cast_slice_mut(&mut ids)).map_err(broken)?;
                for id in ids.iter_mut() {
                    *id = u32::from_le(*id);
                }
                row(y, &ids)?;
            }
            if stream.read(&mut [0]).map_err(broken)? == 0 { Ok(()) } else { Err(miscount("much")) }
        }
        other => Err(data.problem(format!("unknown encoding {other:?}; use csv or base64"))),
    }
}

fn decompress<'a>(data: &Node, bytes: &'a [u8]) -> Result<Box<dyn Read + 'a>> {
    Ok(match data.get("compression").unwrap_or_default().to_lowercase().as_str() {
        "" => Box::new(bytes),
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(bytes).map_err(|error| {
                data.problem(format!("the layer's zstd data is damaged: {error}"))
            })?)
        }
        other => {
            return Err(
                data.problem(format!("unknown compression {other:?}; use zlib, gzip or zstd"))
            );
        }
    })
}
