//! `render` and `bench`.

use crate::support::*;
use image::imageops::{self, FilterType};
use serde_json::Value;

#[test]
fn the_picture_is_tileds_on_every_backend_from_xml_and_json() {
    // features.png is what tmxrasterizer 1.8.2 --no-smoothing makes of features.tmx.
    let (desk, backends) = (
        Desk::new(),
        if cfg!(target_os = "linux") { &["vulkan", "gl"][..] } else { &["vulkan,metal,dx12"] },
    );
    for (backend, map) in backends.iter().flat_map(|backend| {
        ["tmx", "tmj"].map(|kind| (backend, ours(&format!("tests/maps/features.{kind}"))))
    }) {
        finish(
            desk.command(PROGRAM)
                .env("WGPU_BACKEND", backend)
                .args(["render", &map, "-o", "out.png"]),
        )
        .ok();
        assert_eq!(
            differences(
                &desk.picture("out.png"),
                &desk.picture(&ours("tests/maps/features.png")),
                3
            ),
            0,
            "{backend} {map}"
        );
    }
}

#[test]
fn maps_of_every_orientation_are_drawn_as_tiled_draws_them() {
    // Each PNG is what tmxrasterizer 1.8.2 --no-smoothing makes of the map of its name.
    let desk = Desk::new();
    let files = std::fs::read_dir(ours("tests/maps/orientations"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let maps: Vec<_> = files.filter(|file| file.extension().unwrap() == "tmx").collect();
    assert_eq!(maps.len(), 7);
    for map in maps {
        let tileds = desk.picture(map.with_extension("png").to_str().unwrap());
        assert_eq!(differences(&desk.render(map.to_str().unwrap(), &[]), &tileds, 3), 0, "{map:?}");
    }
}

#[test]
fn region_zoom_time_and_hidden_layers_do_as_they_say() {
    let (desk, map) = (Desk::new(), &ours("assets/demo/maps/town.tmx"));
    let whole = desk.render(map, &[]);
    let part = imageops::crop_imm(&whole, 301, 207, 90, 50).to_image();
    assert_eq!(desk.render(map, &["--region", "301,207,90,50"]), part);
    assert_eq!(
        desk.render(map, &["--region", "301,207,90,50", "--zoom", "3"]),
        imageops::resize(&part, 270, 150, FilterType::Nearest)
    );
    assert_ne!(desk.render(map, &["--hide-layer", "above"]), whole);

    // The second cell's frames last 50 and 300 ms.
    let at = |time: &str| desk.render(&ours("tests/maps/features.tmx"), &["--time", time]);
    assert!(
        at("49") == at("0") && at("50") != at("0") && at("349") == at("50") && at("350") == at("0")
    );
}

#[test]
fn a_picture_wider_than_any_texture_is_whole() {
    let (desk, cells): (_, Vec<u8>) =
        (Desk::new(), (0..2200 * 3).map(|cell| (cell % 7) as u8).collect());
    desk.write("cells", &cells)
        .write("map.toml", "chips = 'tiles.png'\nchip_size = 16\nwidth = 2200\ncells = 'cells'");
    let (picture, chips) = (desk.render("map.toml", &[]), desk.picture("tiles.png"));
    assert_eq!(picture.dimensions(), (35_200, 48));
    assert!(picture.enumerate_pixels().all(|(x, y, &pixel)| pixel
        == chips[(u32::from(cells[(y / 16 * 2200 + x / 16) as usize]) * 16 + x % 16, y % 16)]));
}

#[test]
fn bench_draws_the_view_that_it_promises_and_reports_on_it() {
    let (desk, map) = (Desk::new(), &ours("tests/cases/grid-numbers/map.toml"));
    let report = desk
        .run(&[
            "bench",
            map,
            "--size",
            "200x100",
            "--zoom",
            "2",
            "--frames",
            "5",
            "--json",
            "--screenshot",
            "last.png",
            "--trace",
            "trace.json",
        ])
        .json();
    assert_eq!(
        desk.picture("last.png"),
        desk.render(map, &["--region", "476,245,100,50", "--zoom", "2"])
    );
    for figure in [
        "/frame_ms/median",
        "/frame_ms/p99",
        "/frame_ms/max",
        "/tick_ms/mean",
        "/tick_ms/p99",
        "/first_frame_ms",
        "/draw_calls",
    ] {
        assert!(report.pointer(figure).unwrap().is_number(), "{figure}");
    }
    let trace: Value = serde_json::from_str(&desk.read("trace.json")).unwrap();
    let count = |name: &str| {
        trace["traceEvents"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["name"] == name)
            .count()
    };
    assert_eq!((count("simulation"), count("copy") > 0), (15, !report["gpu_ms"].is_null()));

    let crowd = desk
        .run(&["bench", map, "--size", "64x64", "--npcs", "300", "--frames", "240", "--json"])
        .json();
    assert!(
        crowd["npcs"] == 300 && (300..900).contains(&crowd["steps"].as_u64().unwrap()),
        "{crowd}"
    );
}

#[test]
fn a_replay_becomes_an_animation_as_long_as_the_run() {
    use image::AnimationDecoder;
    let desk = Desk::new();
    desk.replay(
        &ours("tests/cases/walk-held"),
        "hold right 500;wait 1450",
        &["--animation", "run.gif", "--size", "64x32"],
    )
    .ok();
    let decoder = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(
        std::fs::read(desk.path("run.gif")).unwrap(),
    ))
    .unwrap();
    let delays: Vec<_> = decoder
        .into_frames()
        .map(|frame| std::time::Duration::from(frame.unwrap().delay()).as_millis())
        .collect();
    assert!((6..14).contains(&delays.len()) && delays.iter().sum::<u128>() == 2000, "{delays:?}");
}
