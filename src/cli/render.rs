//! `chipwalk render`: a picture of any size, drawn in strips and written as it goes.

use super::args::Render;
use super::headless::Headless;
use super::outputs::{self, Output};
use crate::load::{Assets, Source, suggestion, write_png};
use crate::map::{GamePath, Map, PixelBox, Rgba, SourceLocation};
use crate::scene::{Purpose, Scene, ScreenBox, ScreenSize, View};
use anyhow::{Result, ensure};
use euclid::{point2, size2, vec2};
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
    let (source, entry) = Source::open(&args.map)?;
    let (map, mut headless) = Headless::beside(false, || load(&source, &entry, args))?;
    outputs::ensure_safe(&[(Output::Png, Some(&args.output))], Some(&args.map))?;
    let region = args.region.map_or(map.canvas, |[x, y, width, height]| {
        PixelBox::from_origin_and_size(map.canvas.min + vec2(x, y), size2(width, height))
    });
    let whole = map.canvas.size();
    let file = args.map.display();
    ensure!(
        region.intersects(&map.canvas),
        "{file}: the region is outside its picture of {}x{}",
        whole.width,
        whole.height
    );
    let size = (region.size().to_i64() * args.zoom.screen_pixels / args.zoom.map_pixels)
        .max(size2(1, 1))
        .cast_unit();
    ensure!(
        size.width.max(size.height) <= LONGEST_SIDE && size.area() <= MOST_PIXELS,
        "{}: its picture would be {}x{}, and the limit is {LONGEST_SIDE} a side and {MOST_PIXELS} in all; use --zoom or --region",
        args.map.display(),
        size.width,
        size.height
    );
    let area = ScreenBox::from_origin_and_size(args.zoom.screen_area(region).min, size);
    let bar = if size.area() < LONG_WORK {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(size.height as u64)
    };
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);

    // One thread draws the next strip while this one compresses the last.
    let written = write_png(&args.output, size.to_u32().to_array(), |rows| {
        std::thread::scope(|scope| {
            let (sender, strips) = mpsc::sync_channel(1);
            let drawing = scope.spawn(move || {
                draw_strips(&mut headless, &map, args, area, |strip| sender.send(strip).is_ok())
            });
            for strip in strips {
                rows(&strip)?;
                bar.inc(strip.len() as u64 / size.width as u64);
            }
            drawing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    });
    bar.finish_and_clear();
    Ok(written?)
}

fn load(source: &Source, entry: &GamePath, args: &Render) -> Result<Map> {
    let mut assets = Assets::new(source.clone());
    let config = assets.config(entry)?;
    let mut map = match &config.world {
        Some(world) => assets.whole_world(world)?,
        None => assets.map(&config.start)?.0,
    };
    super::warn(assets.take_warnings());
    for name in &args.hide_layer {
        if !map.layers.iter().any(|layer| layer.style.answers_to(name)) {
            let names = map.layers.iter().flat_map(|layer| &layer.style.names).map(String::as_str);
            super::warn([SourceLocation::of(&args.map)
                .problem(format!("has no layer {name:?} to hide{}", suggestion(name, names)))]);
        }
        for layer in &mut map.layers {
            layer.style.visible &= !layer.style.answers_to(name);
        }
    }
    Ok(map)
}

/// Draws `area` from the top down, for as long as `take` wants more.
fn draw_strips(
    headless: &mut Headless,
    map: &Map,
    args: &Render,
    area: ScreenBox,
    take: impl Fn(Vec<Rgba>) -> bool,
) -> Result<()> {
    let width = area.width();
    let columns = (area.width() + WIDEST - 1) / WIDEST;
    let size = ScreenSize::new(
        (width + columns - 1) / columns,
        // A power of two seldom cuts through a row of cells, which would then be drawn twice.
        (1 << (STRIP / width).ilog2()).min(WIDEST).min(area.height()),
    );
    for top in area.y_range().step_by(size.height as usize) {
        let mut strip = vec![[0; 4]; (width * size.height.min(area.max.y - top)) as usize];
        for left in (0..width).step_by(size.width as usize) {
            let view = View {
                area: ScreenBox::from_origin_and_size(point2(area.min.x + left, top), size),
                zoom: args.zoom,
            };
            let length = size.width.min(width - left) as usize;
            headless.retrying(size.to_u32().to_array(), |painter, target| {
                let renderer = &mut painter.renderer;
                renderer
                    .draw(&Scene::bare(map, Purpose::Picture, view, args.time), target.view())?;
                let mut rows = strip.chunks_mut(width as usize);
                target.read_rows(&renderer.gpu, |drawn| {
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
