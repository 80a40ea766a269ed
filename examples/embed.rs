//! Plays a game inside another wgpu program: steps it, and draws it into that program's texture.
//!
//!     cargo run --example embed -- assets/starter embed.png

use chipwalk::{Error, Key, Painter, Player, wgpu};
use std::time::Duration;

const WIDTH: u32 = 640;
const HEIGHT: u32 = 360;

fn main() -> Result<(), Error> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, picture] = &arguments[..] else { anyhow::bail!("usage: embed GAME OUT.png") };

    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let limits = wgpu::DeviceDescriptor {
        required_limits: wgpu::Limits::downlevel_webgl2_defaults(),
        ..Default::default()
    };
    let (device, queue) = pollster::block_on(adapter.request_device(&limits))?;
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("our own texture"),
        size: wgpu::Extent3d { width: WIDTH, height: HEIGHT, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8UnormSrgb,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });

    let mut player = Player::open(game)?;
    let mut painter = Painter::new(&device, &queue)?;
    player.press(Key::Left);
    for _ in 0..45 {
        player.advance(Duration::from_secs(1) / 60);
        painter.draw(&player, &texture)?;
    }
    println!("the hero is at {:?} on {}", player.hero_cell(), player.map());

    let pixels = read_back(&device, &queue, &texture)?;
    Ok(image::save_buffer(picture, &pixels, WIDTH, HEIGHT, image::ColorType::Rgba8)?)
}

fn read_back(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
) -> Result<Vec<u8>, Error> {
    let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("our own readback"),
        size: (4 * WIDTH * HEIGHT).into(),
        usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * WIDTH), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer, layout },
        texture.size(),
    );
    encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
    queue.submit([encoder.finish()]);
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(buffer.get_mapped_range(..)?.to_vec())
}
