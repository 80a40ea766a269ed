// Pictures that are not on the grid: characters, tile objects, image layers and letters.

fn quad_colour(fragment: Fragment) -> vec4<f32> {
    let flags = fragment.facts.z;
    let size = vec2<f32>(fragment.source.zw);
    let to_texels = mat2x2(fragment.columns.xy, fragment.columns.zw);
    var at = floor(to_texels * vec2<f32>(dot_of(fragment)) + fragment.origin);
    let repeats = (vec2(flags) & vec2(REPEAT_X, REPEAT_Y)) != vec2(0);
    at = select(at, at - floor((at + 0.5) / size) * size, repeats);
    // Nothing outside the picture's own rectangle is ever read, so nothing can bleed in.
    let is_inside = all(at >= vec2(0.0)) && all(at < size);
    let texel = atlas_texel(fragment.source.xy + vec2<i32>(at) * i32(is_inside));
    return tinted(texel, fragment.colour, (flags & TINTED) != 0) * f32(is_inside);
}

@fragment
fn quad(fragment: Fragment) -> @location(0) vec4<f32> {
    return quad_colour(fragment);
}

// A quad that goes under tiles that are already drawn.
//
// The target holds `over(cover, ground)`, and should come to hold `over(cover, over(own, ground))`.
// That is what ordinary blending makes of the colour returned here, whatever the ground is.
@fragment
fn covered_quad(fragment: Fragment) -> @location(0) vec4<f32> {
    let own = quad_colour(fragment);
    let cover = cover_at(vec2<i32>(fragment.position.xy), fragment.facts.w);
    return vec4(cover.rgb * own.a + own.rgb * (1.0 - cover.a), own.a);
}
