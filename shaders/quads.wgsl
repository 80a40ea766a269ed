// Pictures that are not on the grid: characters, tile objects, image layers and letters.

fn art_in(fragment: Fragment) -> Art {
    return Art(fragment.source, fragment.columns, fragment.origin, fragment.colour, fragment.facts.z);
}

// Any quad, one that repeats too.
fn quad_colour(fragment: Fragment) -> vec4<f32> {
    let art = art_in(fragment);
    let size = vec2<f32>(art.source.zw);
    let at = texel_at(art, vec2<f32>(screen_pixel_of(fragment)));
    let repeats = (vec2(art.flags) & vec2(REPEAT_X, REPEAT_Y)) != vec2(0);
    return art_texel(art, select(at, floor(at) - floor((floor(at) + 0.5) / size) * size, repeats));
}

@fragment
fn quad(fragment: Fragment) -> @location(0) vec4<f32> {
    return art_colour(art_in(fragment), vec2<f32>(screen_pixel_of(fragment)));
}

// A piece that fills its cell has no outside and no alpha. Most of a map is drawn by this.
@fragment
fn opaque_quad(fragment: Fragment) -> @location(0) vec4<f32> {
    let art = art_in(fragment);
    let at = vec2<i32>(texel_at(art, vec2<f32>(screen_pixel_of(fragment))));
    return vec4(atlas_texel(art.source.xy + min(at, art.source.zw - 1)).rgb * art.tint.rgb, 1.0);
}

@fragment
fn repeating_quad(fragment: Fragment) -> @location(0) vec4<f32> {
    return quad_colour(fragment);
}

// The target holds `over(cover, ground)`, and should come to hold `over(cover, over(own, ground))`.
// That is what ordinary blending makes of this colour, whatever the ground is.
fn under(cover: vec4<f32>, own: vec4<f32>) -> vec4<f32> {
    return vec4(cover.rgb * own.a + own.rgb * (1.0 - cover.a), own.a);
}

// A quad that goes under tiles that are already drawn.
@fragment
fn covered_quad(fragment: Fragment) -> @location(0) vec4<f32> {
    let cover = cover_at(vec2<i32>(fragment.position.xy) + camera.frame, fragment.facts.w);
    return under(cover, quad_colour(fragment));
}
