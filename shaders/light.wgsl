// Light, in three steps. Each reads the one before it from `picture`.
//
// 1. `shadow_rays` finds how far each lamp's rays get through the walls: a row for each lamp.
// 2. `lamp` adds each lamp to the light map, which has a few texels for each cell.
// 3. `light` multiplies the frame by that map and the ambient colour, a pixel of the art at a time.
//
// The instances are made in `src/render/light_map.rs`.

// The twin of `RAYS` there.
const RAYS: i32 = 128;
// Light goes this far into a wall, in cells, so that the wall's own face is lit. It fades between the two.
const WALL_DEPTH: vec2<f32> = vec2(0.45, 1.05);
// A lamp is at its full strength out to this part of its radius.
const CORE: f32 = 0.2;
// How many bands there are from dark to bright.
const BANDS: f32 = 10.0;

// Angles go round a diamond and not a circle, which needs no trigonometry. A whole turn is 4.
fn way_at(angle: f32) -> vec2<f32> {
    let across = abs(angle - 2.0) - 1.0;
    return normalize(vec2(across, (1.0 - abs(across)) * sign(2.0 - angle)));
}

fn angle_of(way: vec2<f32>) -> f32 {
    let across = way.x / max(abs(way.x) + abs(way.y), 1e-6);
    return select(3.0 + across, 1.0 - across, way.y >= 0.0);
}

// How far one ray gets, as a part of the lamp's radius. In texels of the walls, `origin` is the lamp,
// `columns.x` its radius, and `columns.y` how near to it a wall is its own.
@fragment
fn shadow_rays(fragment: Fragment) -> @location(0) vec4<f32> {
    let radius = fragment.columns.x;
    let way = way_at(fragment.position.x * 4.0 / f32(RAYS));
    // The ray's length across one texel, and to the next border, along each axis.
    let stride = 1.0 / abs(way);
    var next = select(fract(fragment.origin), 1.0 - fract(fragment.origin), way > vec2(0.0)) * stride;
    var texel = vec2<i32>(floor(fragment.origin));
    var travelled = min(next.x, next.y);
    while travelled < radius {
        let crosses = vec2(next.x <= next.y, next.x > next.y);
        texel += select(vec2(0), vec2<i32>(sign(way)), crosses);
        next += select(vec2(0.0), stride, crosses);
        let held = clamp(texel, vec2(0), fragment.source.xy - 1);
        if textureLoad(picture, held, 0).r > 0.5 && travelled >= fragment.columns.y {
            break;
        }
        travelled = min(next.x, next.y);
    }
    return vec4(min(travelled / radius, 1.0));
}

fn passes_ray(fragment: Fragment, ray: i32, distance: f32) -> f32 {
    let reach = textureLoad(picture, vec2(ray & (RAYS - 1), fragment.source.x), 0).r;
    let depth = (distance - reach) * fragment.columns.y;
    return saturate((WALL_DEPTH.y - depth) / (WALL_DEPTH.y - WALL_DEPTH.x));
}

// `origin` is the lamp and `columns.x` its radius, in texels of the light map. `columns.y` is that
// radius in cells, and `source.x` the lamp's row of rays. Three rays are mixed, so a shadow's edge
// grows softer with distance.
@fragment
fn lamp(fragment: Fragment) -> @location(0) vec4<f32> {
    let way = (fragment.position.xy - fragment.origin) / fragment.columns.x;
    let distance = length(way);
    let place = angle_of(way) * f32(RAYS) / 4.0;
    let ray = i32(place);
    let part = fract(place);
    let before = 0.5 * (1.0 - part) * (1.0 - part);
    let after = 0.5 * part * part;
    let lit = before * passes_ray(fragment, ray - 1, distance)
        + (1.0 - before - after) * passes_ray(fragment, ray, distance)
        + after * passes_ray(fragment, ray + 1, distance);
    return fragment.colour * lit * (1.0 - smoothstep(CORE, 1.0, distance));
}

// A pattern of thresholds, from 0 to 1, by which one band is stippled into the next.
fn dither(pixel: vec2<f32>) -> f32 {
    return fract(pixel.x * 0.5 + fract(pixel.y * 0.5) * 1.5) + 0.125;
}

// The pixel of the map's art that a fragment is on. `columns.x` is the size of a screen pixel in those.
fn art_pixel_of(fragment: Fragment) -> vec2<f32> {
    return floor(fragment.position.xy * fragment.columns.x + fragment.origin);
}

// `columns.zw` takes a pixel to its place on the light map. `source.xyz` is the ambient colour, and
// `colour` the tint.
@fragment
fn light(fragment: Fragment) -> @location(0) vec4<f32> {
    let pixel = art_pixel_of(fragment);
    let lamps = textureSampleLevel(picture, smoothly, (pixel + 0.5) * fragment.columns.zw, 0.0).rgb;
    let brightest = max(max(lamps.r, lamps.g), max(lamps.b, 1e-3));
    let banded = lamps * (floor(brightest * BANDS + dither(pixel)) / (BANDS * brightest));
    let ambient = vec3<f32>(fragment.source.xyz) * (1.0 / 255.0);
    return vec4(mix(ambient, vec3(1.0), banded) * fragment.colour.rgb, 1.0);
}
