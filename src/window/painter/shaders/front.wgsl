// Colours that have each spread from a point, behind an edge of another colour. A vertex's `uv` is its offset from
// its point. Own number: the edge's width. All are in pixels.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) sizes: vec2<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) edge: vec3<f32>,
}

// `front` is the packed colour, its opacity, the edge's packed colour and the radius.
@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) front: vec4<f32>) -> Fragment {
    let sizes = vec2(front.w, own_numbers().x);
    return Fragment(to_clip(position), uv, sizes, vec4(unpacked(front.x), front.y), unpacked(front.z));
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let behind = in.sizes.x - length(in.offset);
    // The two colours mix as sRGB values, as they do in exports.
    let colour = mix(vec4(in.edge, 1.0), in.colour, saturate(behind / in.sizes.y));
    return blended_as_srgb(to_linear(colour.rgb), colour.a * saturate(behind + 0.5));
}
