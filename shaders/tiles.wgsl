// The tile layers of one run: the tile-index texture, sampled against the chip atlas.

// The twin of `Camera` in `src/render/index.rs`. It counts from an anchor near the view's corner,
// where a screen pixel and a pixel begin together, so its numbers are small anywhere on any map.
struct Camera {
    // The view's corner from the anchor, in screen pixels.
    phase: vec2<i32>,
    // So many screen pixels for so many pixels.
    zoom: vec2<i32>,
    // The anchor's cell, and its pixel within that.
    cell: vec2<i32>,
    pixel: vec2<i32>,
    cell_size: vec2<i32>,
    // The map's `y` of the top of row 0, in `x`.
    top: vec2<i32>,
    // The cells that the index holds.
    first_cell: vec2<i32>,
    last_cell: vec2<i32>,
    // One less than the size of the index, which wraps around.
    wrap: vec2<i32>,
    // The frame's corner from the view's, which may have a cache's margin around it.
    frame: vec2<i32>,
}

// The twins of `Stack` and `Piece` in `src/render/stacks.rs`.
struct Stack {
    first: u32,
    pieces: u32,
    covering: u32,
}

struct Piece {
    tile: u32,
    corner: vec2<i32>,
    tint: vec4<f32>,
    depth: i32,
}

// Where a screen pixel is on the run's grid.
struct CellPoint {
    cell: vec2<i32>,
    pixel: vec2<i32>,
}

const FLIP_X: u32 = 0x80000000u;
const FLIP_Y: u32 = 0x40000000u;
const TRANSPOSE: u32 = 0x20000000u;
const PIECE_TINTED: u32 = 0x10000000u;
const COARSE: u32 = 0xffffu;
const ABOVE: i32 = 0x40000000;
// The tables are this many texels wide.
const TABLE_BITS: u32 = 10u;

// For each chip, now and then ahead: its corner in the atlas, its size there, and the size that it is drawn at.
@group(3) @binding(0) var chips: texture_2d<u32>;
@group(2) @binding(0) var<uniform> camera: Camera;
@group(2) @binding(1) var tile_index: texture_2d<u32>;
@group(2) @binding(2) var pieces: texture_2d<u32>;

// Exact division of what is not negative. A float's guess is off by one at most, and is
// many times faster than integer division on a software driver.
fn divide(number: vec2<i32>, by: vec2<i32>) -> vec2<i32> {
    let guess = vec2<i32>(vec2<f32>(number) / vec2<f32>(by));
    let rest = number - guess * by;
    return guess + vec2<i32>(rest >= by) - vec2<i32>(rest < vec2(0));
}

fn cell_point_of(screen_pixel: vec2<i32>) -> CellPoint {
    let centre = 2 * (screen_pixel + camera.phase) + 1;
    let pixel = camera.pixel + divide(centre * camera.zoom.y - 1, vec2(2 * camera.zoom.x));
    let cells = divide(pixel, camera.cell_size);
    return CellPoint(camera.cell + cells, pixel - cells * camera.cell_size);
}

fn stack_at(cell: vec2<i32>) -> Stack {
    let is_held = all(cell >= camera.first_cell) && all(cell <= camera.last_cell);
    let texel = textureLoad(tile_index, cell & camera.wrap, 0).xy * u32(is_held);
    return Stack(texel.x, texel.y & 0xffffu, texel.y >> 16u);
}

fn in_table(number: u32) -> vec2<u32> {
    return vec2(number & ((1u << TABLE_BITS) - 1u), number >> TABLE_BITS);
}

fn halves(word: u32) -> vec2<i32> {
    return vec2(bitcast<i32>(word << 16u), bitcast<i32>(word)) >> vec2(16u);
}

fn bytes(word: u32) -> vec4<f32> {
    return vec4<f32>((vec4(word) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) * (1.0 / 255.0);
}

fn piece_at(number: u32) -> Piece {
    let texel = textureLoad(pieces, in_table(number), 0);
    return Piece(texel.x, halves(texel.y), bytes(texel.z), bitcast<i32>(texel.w));
}

// Where a piece's chip now is in the atlas, and the way there from a place in the piece's cell.
fn art_of(piece: Piece, flags: i32) -> Art {
    let chip = textureLoad(chips, in_table(2u * (piece.tile & (PIECE_TINTED - 1u)) + u32((flags & AHEAD) != 0)), 0);
    let drawn = vec2<f32>(halves(chip.w));
    let scale = vec2<f32>(halves(chip.z)) / drawn;
    let transposed = (piece.tile & TRANSPOSE) != 0u;
    let flipped = (vec2(piece.tile) & vec2(FLIP_X, FLIP_Y)) != vec2(0u);

    let corner = vec2<f32>(piece.corner);
    let step = select(vec2(1.0), vec2(-1.0), flipped);
    let start = select(-corner, corner + select(drawn, drawn.yx, transposed), flipped);
    return Art(
        vec4(vec2<i32>(chip.xy), halves(chip.z)),
        select(vec4(step.x, 0.0, 0.0, step.y), vec4(0.0, step.x, step.y, 0.0), transposed) * scale.xyxy,
        select(start, start.yx, transposed) * scale,
        piece.tint,
        i32((piece.tile & PIECE_TINTED) != 0u) * TINTED,
    );
}

// A centre on the border of two texels takes the one up and to the left, as in Tiled.
fn piece_colour(piece: Piece, pixel: vec2<i32>, flags: i32) -> vec4<f32> {
    return art_colour(art_of(piece, flags), vec2<f32>(pixel) + 0.499);
}

// The instance's `source` has a cell, and the piece's place in the stack there.
fn art_of_instance(instance: Instance) -> Art {
    return art_of(piece_at(stack_at(instance.source.xy).first + u32(instance.source.z)), instance.facts.z);
}

// One piece of one cell, looked up once for each corner and then drawn as a quad. `origin` is the pixel
// of the cell's first screen pixel.
@vertex
fn piece_corner(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let art = art_of_instance(instance);
    let pixels_per_screen_pixel = f32(camera.zoom.y) / f32(camera.zoom.x);
    return Fragment(
        position_of(index, instance),
        vec4(instance.facts.xy, art.flags, 0),
        art.tint,
        art.source,
        art.columns * pixels_per_screen_pixel,
        texel_at(art, instance.origin),
    );
}

// What a stack shows before any piece: nothing, or its one colour if it is seen from far off.
fn coarse_colour(stack: Stack) -> vec4<f32> {
    return bytes(stack.first) * f32(stack.covering == COARSE);
}

// The pieces at `screen_pixel` that are nearer than `depth`, laid on one another.
fn cover_at(screen_pixel: vec2<i32>, depth: i32) -> vec4<f32> {
    let point = cell_point_of(screen_pixel);
    let stack = stack_at(point.cell);
    let row_depth = select(depth - point.cell.y * camera.cell_size.y - camera.top.x, depth, depth >= ABOVE);
    let end = stack.first + stack.pieces;
    var colour = vec4(0.0);
    for (var number = end - min(stack.covering, stack.pieces); number < end; number++) {
        let piece = piece_at(number);
        colour = over(piece_colour(piece, point.pixel, 0) * f32(piece.depth > row_depth), colour);
    }
    return colour;
}

// Every piece of each screen pixel's stack, on the instance's colour. Where cells are only a few screen pixels across,
// this is cheaper than a quad for each piece.
@fragment
fn tiles(fragment: Fragment) -> @location(0) vec4<f32> {
    let point = cell_point_of(screen_pixel_of(fragment));
    let stack = stack_at(point.cell);
    var colour = over(coarse_colour(stack), fragment.colour);
    for (var number = 0u; number < stack.pieces; number++) {
        colour = over(piece_colour(piece_at(stack.first + number), point.pixel, fragment.facts.z), colour);
    }
    return colour;
}
