//! `chipwalk render`: a picture of any size, drawn in strips and written as it goes.

use super::args::Render;
use super::headless::Headless;
use super::outputs::{self, Output};
use anyhow::{Result, ensure};
use chipwalk::files::write_png;
use chipwalk::tools::{MapPicture, PictureView};
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::mpsc;

/// About how many pixels a strip holds. Three strips are in memory at most.
const STRIP: i64 = 1 << 22;
/// The widest part of a strip that is drawn at once.
const WIDEST: i64 = 2048;
const LONGEST_SIDE: i64 = 1 << 20;
const MOST_PIXELS: i64 = 1 << 36;
/// A picture of fewer pixels is done before a progress bar could be read.
const LONG_WORK: i64 = 1 << 24;

pub(crate) fn run(args: &Render) -> Result<()> {
    let (picture, mut headless) = Headless::beside(false, || {
        MapPicture::open_level(&args.map, args.level.as_deref(), &args.hide_layer)
    })?;
    super::warn(&picture.warnings);
    outputs::ensure_safe(&[(Output::Png, Some(&args.output))], Some(&args.map))?;
    let file = args.map.display();
    let [whole_width, whole_height] = picture.size();
    let [x, y, region_width, region_height] =
        args.region.unwrap_or([0, 0, whole_width, whole_height]);
    ensure!(
        x < whole_width && y < whole_height && x + region_width > 0 && y + region_height > 0,
        "{file}: the region is outside its picture of {whole_width}x{whole_height}"
    );
    let [width, height] = [region_width, region_height].map(|side| args.zoom.scale(side).max(1));
    ensure!(
        width.max(height) <= LONGEST_SIDE && width * height <= MOST_PIXELS,
        "{file}: its picture would be {width}x{height}, and the limit is {LONGEST_SIDE} a side and {MOST_PIXELS} in all; use --zoom or --region"
    );
    let view = PictureView {
        corner: picture.corner([x, y], args.zoom),
        zoom: args.zoom,
        millis: args.time,
    };
    let bar = if width * height < LONG_WORK {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(height as u64)
    };
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);

    // One thread draws the next strip while this one compresses the last.
    let written = write_png(&args.output, [width as u32, height as u32], |rows| {
        std::thread::scope(|scope| {
            let (sender, strips) = mpsc::sync_channel(1);
            let drawing = scope.spawn(move || {
                draw_strips(&mut headless, &picture, view, [width, height], |strip| {
                    sender.send(strip).is_ok()
                })
            });
            for strip in strips {
                rows(&strip)?;
                bar.inc(strip.len() as u64 / width as u64);
            }
            drawing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    });
    bar.finish_and_clear();
    Ok(written?)
}

/// Draws an area of the picture from the top down, for as long as `take` wants more.
fn draw_strips(
    headless: &mut Headless,
    picture: &MapPicture,
    view: PictureView,
    [width, height]: [i64; 2],
    take: impl Fn(Vec<[u8; 4]>) -> bool,
) -> Result<()> {
    let columns = (width + WIDEST - 1) / WIDEST;
    let part_width = (width + columns - 1) / columns;
    // A power of two seldom cuts through a row of cells, which would then be drawn twice.
    let strip_height = (1 << (STRIP / width).ilog2()).min(WIDEST).min(height);
    for top in (0..height).step_by(strip_height as usize) {
        let mut strip = vec![[0; 4]; (width * strip_height.min(height - top)) as usize];
        for left in (0..width).step_by(part_width as usize) {
            let part =
                PictureView { corner: [view.corner[0] + left, view.corner[1] + top], ..view };
            let length = part_width.min(width - left) as usize;
            headless.retrying([part_width as u32, strip_height as u32], |painter, target| {
                picture.draw(painter, part, target.view())?;
                let mut rows = strip.chunks_mut(width as usize);
                target.read_rows(painter.gpu(), |drawn| {
                    if let Some(row) = rows.next() {
                        row[left as usize..][..length].copy_from_slice(&drawn[..length]);
                    }
                })
            })?;
        }
        if !take(strip) {
            break;
        }
    }
    Ok(())
}
