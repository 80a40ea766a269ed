// Pictures that a sampler can read exactly: upright ones, at a whole scale. Nearly every pixel of a frame is drawn by these.
// Keep the fragment shaders as bare as they are. llvmpipe runs such a shader on bytes and not on floats, at
// several times the speed, provided that it takes no built-in, that its inputs are smooth vectors of four, and that
// its texture and its sampler are the first of the pipeline.

struct SampledFragment {
    @builtin(position) position: vec4<f32>,
    // The place in `picture`, in `xy`.
    @location(0) place: vec4<f32>,
    @location(1) colour: vec4<f32>,
}

fn sampled_fragment(position: vec4<f32>, texel: vec2<f32>, tint: vec4<f32>) -> SampledFragment {
    let place = texel / vec2<f32>(textureDimensions(picture));
    return SampledFragment(position, vec4(place, 0.0, 0.0), vec4(tint.rgb, 1.0) * tint.a);
}

// `origin` is the texel at the top left corner, and `columns` the ways from there to the right and to the bottom.
fn sampled_instance(index: u32, instance: Instance) -> SampledFragment {
    let far = vec2<f32>(far_sides(index));
    let texel = instance.origin + instance.columns.xy * far.x + instance.columns.zw * far.y;
    return sampled_fragment(position_of(index, instance), texel, instance.colour);
}

@vertex
fn sampled_corner(@builtin(vertex_index) index: u32, instance: Instance) -> SampledFragment {
    return sampled_instance(index, instance);
}

// One piece of one cell, as for `piece_corner`. `columns` has the pixels of the cell at the quad's two corners.
@vertex
fn sampled_piece_corner(@builtin(vertex_index) index: u32, instance: Instance) -> SampledFragment {
    let art = art_of_instance(instance);
    let pixel = select(instance.columns.xy, instance.columns.zw, far_sides(index));
    return sampled_fragment(position_of(index, instance), vec2<f32>(art.source.xy) + texel_at(art, pixel), art.tint);
}

// A picture that goes under one tile, whose place is in `zw`. `source` has the bits of that tile's
// texels at the quad's two corners.
@vertex
fn under_tile_corner(@builtin(vertex_index) index: u32, instance: Instance) -> SampledFragment {
    let own = sampled_instance(index, instance);
    let texels = bitcast<vec4<f32>>(instance.source);
    let cover = select(texels.xy, texels.zw, far_sides(index)) / vec2<f32>(textureDimensions(picture));
    return SampledFragment(own.position, vec4(own.place.xy, cover), own.colour);
}

@fragment
fn under_tile(@location(0) place: vec4<f32>, @location(1) colour: vec4<f32>) -> @location(0) vec4<f32> {
    return under(textureSample(picture, crisply, place.zw), textureSample(picture, crisply, place.xy) * colour);
}

@fragment
fn sampled(@location(0) place: vec4<f32>) -> @location(0) vec4<f32> {
    return textureSample(picture, crisply, place.xy);
}

@fragment
fn sampled_tinted(@location(0) place: vec4<f32>, @location(1) colour: vec4<f32>) -> @location(0) vec4<f32> {
    return textureSample(picture, crisply, place.xy) * colour;
}

struct PlainFragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
}

@vertex
fn plain_corner(@builtin(vertex_index) index: u32, instance: Instance) -> PlainFragment {
    return PlainFragment(position_of(index, instance), instance.colour);
}

@fragment
fn fill(@location(0) colour: vec4<f32>) -> @location(0) vec4<f32> {
    return colour;
}
