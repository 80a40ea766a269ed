// What every draw shares. The files of this folder are joined into one module.
// All colours are premultiplied, and all geometry is upright rectangles of whole screen pixels.

// One instance. The twin of `Instance` in `src/render/batch.rs`.
struct Instance {
    // Two opposite corners, in clip space.
    @location(0) corners: vec4<f32>,
    // Added to a screen pixel of the target, `xy` gives the screen pixel that the fragment shader works from.
    // Then come the flags and the depth.
    @location(1) facts: vec4<i32>,
    @location(2) colour: vec4<f32>,
    // A picture's corner in the atlas, and its size.
    @location(3) source: vec4<i32>,
    // The map from screen pixels to a picture's texels: two columns, and the texel of screen pixel zero.
    @location(4) columns: vec4<f32>,
    @location(5) origin: vec2<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(1) @interpolate(flat, either) facts: vec4<i32>,
    @location(2) @interpolate(flat, either) colour: vec4<f32>,
    @location(3) @interpolate(flat, either) source: vec4<i32>,
    @location(4) @interpolate(flat, either) columns: vec4<f32>,
    @location(5) @interpolate(flat, either) origin: vec2<f32>,
}

// A picture of the atlas, and how to draw it. The fields are those of an instance.
struct Art {
    source: vec4<i32>,
    columns: vec4<f32>,
    origin: vec2<f32>,
    tint: vec4<f32>,
    flags: i32,
}

const TINTED: i32 = 1;
const REPEAT_X: i32 = 2;
const REPEAT_Y: i32 = 4;
const NUDGED: i32 = 8;
// Chips are drawn as they will be at the next large step of their animations.
const AHEAD: i32 = 16;
const BLEND_SHIFT: u32 = 8u;

// With the flag `NUDGED`, a screen pixel this near the start of a picture, in texels, shows its first texel.
const EDGE: f32 = 1.0 / 256.0;

// The atlas is one wide picture, cut into square pages and stacked.
const PAGE_BITS: u32 = 10u;

struct Atlas {
    // How many pages wide the picture is, in `x`.
    columns: vec4<i32>,
}

@group(1) @binding(0) var<uniform> atlas_shape: Atlas;
@group(1) @binding(1) var atlas: texture_2d_array<f32>;
// The atlas's sheet, a cached plane, a finished frame, a copy of what a blend mode draws over, or a step of the light.
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var crisply: sampler;
@group(0) @binding(2) var smoothly: sampler;

// Whether a quad's vertex is on its right side, and on its bottom.
fn far_sides(index: u32) -> vec2<bool> {
    return vec2((index & 1u) != 0u, (index & 2u) != 0u);
}

fn position_of(index: u32, instance: Instance) -> vec4<f32> {
    return vec4(select(instance.corners.xy, instance.corners.zw, far_sides(index)), 0.0, 1.0);
}

@vertex
fn corner(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let position = position_of(index, instance);
    return Fragment(
        position, instance.facts, instance.colour, instance.source, instance.columns, instance.origin,
    );
}

fn screen_pixel_of(fragment: Fragment) -> vec2<i32> {
    return vec2<i32>(fragment.position.xy) + fragment.facts.xy;
}

fn atlas_texel(at: vec2<i32>) -> vec4<f32> {
    let page = at >> vec2(PAGE_BITS);
    return textureLoad(atlas, at - (page << vec2(PAGE_BITS)), page.y * atlas_shape.columns.x + page.x, 0);
}

fn texel_at(art: Art, place: vec2<f32>) -> vec2<f32> {
    return art.columns.xy * place.x + art.columns.zw * place.y + art.origin;
}

// Nothing outside the picture's own rectangle is ever read, so nothing can bleed in.
fn art_texel(art: Art, at: vec2<f32>) -> vec4<f32> {
    let start = select(0.0, -EDGE, (art.flags & NUDGED) != 0);
    let is_inside = all(at >= vec2(start)) & all(at < vec2<f32>(art.source.zw));
    let texel = atlas_texel(art.source.xy + vec2<i32>(select(vec2(0.0), at, is_inside)));
    // Tiled multiplies by a tint as if the texel lay on white, and then puts its alpha back.
    let lightened = (texel.rgb + (1.0 - texel.a)) * texel.a;
    let colour = select(texel.rgb, lightened, (art.flags & TINTED) != 0) * art.tint.rgb;
    return vec4(colour, texel.a) * select(0.0, art.tint.a, is_inside);
}

fn art_colour(art: Art, place: vec2<f32>) -> vec4<f32> {
    return art_texel(art, texel_at(art, place));
}

fn over(top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    return top + under * (1.0 - top.a);
}

// For a target that will encode what it is given as sRGB, which the picture already is.
@fragment
fn copy_to_srgb(fragment: Fragment) -> @location(0) vec4<f32> {
    let texel = textureLoad(picture, screen_pixel_of(fragment), 0);
    let curve = pow((texel.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(select(curve, texel.rgb / 12.92, texel.rgb <= vec3(0.04045)), texel.a);
}
