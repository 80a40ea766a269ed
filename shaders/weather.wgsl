// Rain, snow and fog, on the pixels of the map's art. Nothing of them is kept from frame to frame:
// a drop's place follows from its number and the time. The instances are made in `src/render/weather.rs`.

// A small picture of one colour. It has a bit for each pixel, in reading order from the lowest.
struct Shape {
    size: vec2<u32>,
    bits: u32,
}

struct Speck {
    @builtin(position) position: vec4<f32>,
    // In pixels from its top left corner.
    @location(0) @interpolate(perspective) within: vec2<f32>,
    // The width and the bits of its shape.
    @location(1) @interpolate(flat, either) shape: vec2<u32>,
    @location(2) @interpolate(flat, either) colour: vec4<f32>,
}

// One life of one drop or flake.
struct Life {
    // Where it ends, from 0 to 1 across and down.
    end: vec2<f32>,
    // From 0 to 1.
    age: f32,
    // From 0 to 1, and the same in all its lives.
    quirk: f32,
}

const STREAK: Shape = Shape(vec2(3u, 9u), 0x1252524u);
const SPLASH: Shape = Shape(vec2(5u, 2u), 0x151u);
const SMALL_FLAKE: Shape = Shape(vec2(1u, 1u), 0x1u);
const FLAKE: Shape = Shape(vec2(2u, 2u), 0xfu);
const LARGE_FLAKE: Shape = Shape(vec2(3u, 3u), 0xbau);
// A drop falls for this part of its life, and then splashes.
const FALLING: f32 = 0.8;
// The twin of `MARGIN` in `weather.rs`.
const MARGIN: f32 = 16.0;
// The twins of `FOG_SIDE` and `FOG_MILLIS` there: the fog repeats after so many pixels, and so long.
const FOG_SIDE: f32 = 2048.0;
const FOG_MILLIS: f32 = 524288.0;
const FOG_BANDS: f32 = 16.0;

fn scrambled(number: u32) -> u32 {
    var bits = number * 0x9e3779b1u;
    bits = (bits ^ (bits >> 15u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

// Each speck has six vertices. Its lives last 2 to the power `time_bits` milliseconds, and `source.z` is the time.
fn life_of(index: u32, instance: Instance, time_bits: u32) -> Life {
    let own = scrambled(index / 6u + 1u);
    let time = bitcast<u32>(instance.source.z) + own;
    let place = scrambled(own ^ scrambled(time >> time_bits));
    let span = 1u << time_bits;
    return Life(
        vec2(f32(place & 0xffffu), f32(place >> 16u)) / 65536.0,
        f32(time & (span - 1u)) / f32(span),
        f32(own >> 24u) / 256.0,
    );
}

// The specks lie on the map, in a pattern that repeats every `source.xy` pixels, a little more than the
// view. `columns.zw` is the view's corner in that pattern, and `columns.xy` one pixel in clip space.
fn speck(index: u32, instance: Instance, life: Life, lift: vec2<f32>, shape: Shape, opacity: f32) -> Speck {
    let period = vec2<f32>(instance.source.xy);
    let seen = floor(life.end * period + lift) - instance.columns.zw + MARGIN;
    let corner = seen - floor(seen / period) * period - MARGIN;
    // Two triangles, whose corners are the bits of these two numbers.
    let far = (vec2(0x32u, 0x2cu) >> vec2(index % 6u)) & vec2(1u);
    let within = vec2<f32>(far * shape.size);
    let position = (corner + within) * instance.columns.xy + vec2(-1.0, 1.0);
    return Speck(vec4(position, 0.0, 1.0), within, vec2(shape.size.x, shape.bits), instance.colour * opacity);
}

@vertex
fn rain(@builtin(vertex_index) index: u32, instance: Instance) -> Speck {
    let life = life_of(index, instance, 9u);
    let opacity = 0.55 + 0.45 * life.quirk;
    if life.age > FALLING {
        return speck(index, instance, life, vec2(-2.0, 7.0), SPLASH, opacity);
    }
    let height = (FALLING - life.age) * (110.0 + 50.0 * life.quirk);
    return speck(index, instance, life, vec2(height / 3.0, -height), STREAK, opacity);
}

@vertex
fn snow(@builtin(vertex_index) index: u32, instance: Instance) -> Speck {
    let life = life_of(index, instance, 12u);
    let sway = sin(life.age * 9.0 + life.quirk * 40.0) * 5.0;
    let height = (1.0 - life.age) * (50.0 + 60.0 * life.quirk);
    var shape = FLAKE;
    if life.quirk < 0.35 {
        shape = SMALL_FLAKE;
    } else if life.quirk > 0.85 {
        shape = LARGE_FLAKE;
    }
    let opacity = saturate(min(life.age, 1.0 - life.age) * 8.0);
    return speck(index, instance, life, vec2(sway + height / 5.0, -height), shape, opacity);
}

@fragment
fn speck_pixel(speck: Speck) -> @location(0) vec4<f32> {
    let pixel = vec2<u32>(speck.within);
    return speck.colour * f32((speck.shape.y >> (pixel.y * speck.shape.x + pixel.x)) & 1u);
}

// Like a sine with a period of 1, from 0 to 1.
fn wave(turns: vec2<f32>) -> vec2<f32> {
    return smoothstep(vec2(0.0), vec2(1.0), abs(fract(turns) * 2.0 - 1.0));
}

// Banks that drift through each other. `source.z` is the time, and `columns.y` the strength.
// Every factor of `place` and `drift` is whole, so that neither shows where it starts again.
@fragment
fn fog(fragment: Fragment) -> @location(0) vec4<f32> {
    let pixel = art_pixel_of(fragment);
    let place = pixel / FOG_SIDE;
    let drift = f32(fragment.source.z) / FOG_MILLIS;
    let bends = wave(place.x * vec2(9.0, 14.0) + place.y * vec2(5.0, -8.0) + drift * vec2(17.0, -11.0));
    let banks = wave(place.x * vec2(5.0, -3.0) + place.y * vec2(17.0, 29.0) + drift * vec2(13.0, 9.0) + bends * 0.45);
    let thickness = (0.16 + 0.2 * (banks.x + banks.y)) * fragment.columns.y;
    return fragment.colour * min(floor(thickness * FOG_BANDS + dither(pixel)) / FOG_BANDS, 0.875);
}
