// Tiled's blend modes, by the formulas of the W3C's Compositing and Blending.
// They read what they draw over from `picture`, and replace it.

const ADD: i32 = 1;

fn hard_light(under: vec3<f32>, top: vec3<f32>) -> vec3<f32> {
    return select(1.0 - 2.0 * (1.0 - under) * (1.0 - top), 2.0 * under * top, top <= vec3(0.5));
}

fn soft_light(under: vec3<f32>, top: vec3<f32>) -> vec3<f32> {
    let lifted = select(sqrt(under), ((16.0 * under - 12.0) * under + 4.0) * under, under <= vec3(0.25));
    let range = select(lifted - under, under * (1.0 - under), top <= vec3(0.5));
    return under + (2.0 * top - 1.0) * range;
}

// Straight colours. The modes are numbered as `Blend` is in `src/map/picture.rs`.
fn mix_colours(mode: i32, under: vec3<f32>, top: vec3<f32>) -> vec3<f32> {
    switch mode {
        case 2: { return under * top; }
        case 3: { return under + top - under * top; }
        case 4: { return hard_light(top, under); }
        case 5: { return min(under, top); }
        case 6: { return max(under, top); }
        case 7: { return min(under / max(1.0 - top, vec3(1e-4)), vec3(1.0)); }
        case 8: { return 1.0 - min(max(0.9999 - under, vec3(0.0)) / max(top, vec3(1e-4)), vec3(1.0)); }
        case 9: { return hard_light(under, top); }
        case 10: { return soft_light(under, top); }
        case 11: { return abs(under - top); }
        case 12: { return under + top - 2.0 * under * top; }
        default: { return top; }
    }
}

fn blend(fragment: Fragment, top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    let mode = fragment.facts.z >> BLEND_SHIFT;
    if mode == ADD {
        return min(top + under, vec4(1.0));
    }
    let mixed = mix_colours(mode, saturate(under.rgb / max(under.a, 1e-6)), saturate(top.rgb / max(top.a, 1e-6)));
    return top * (1.0 - under.a) + under * (1.0 - top.a) + vec4(mixed, 1.0) * top.a * under.a;
}

fn backdrop(fragment: Fragment) -> vec4<f32> {
    return textureLoad(picture, vec2<i32>(fragment.position.xy), 0);
}

@fragment
fn blended_tiles(fragment: Fragment) -> @location(0) vec4<f32> {
    let point = cell_point_of(screen_pixel_of(fragment));
    let stack = stack_at(point.cell);
    var colour = blend(fragment, coarse_colour(stack), backdrop(fragment));
    for (var number = 0u; number < stack.pieces; number++) {
        colour = blend(fragment, piece_colour(piece_at(stack.first + number), point.pixel, fragment.facts.z), colour);
    }
    return colour;
}

@fragment
fn blended_quad(fragment: Fragment) -> @location(0) vec4<f32> {
    return blend(fragment, quad_colour(fragment), backdrop(fragment));
}
