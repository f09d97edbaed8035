// A colour that has spread from a point, behind an edge in the draw's colour. A vertex's `uv` is its offset from
// that point. Own numbers: the radius and the edge's width. All are in pixels.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) sizes: vec2<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) edge: vec3<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    // Square roots are near enough to sRGB for the two colours to mix as they do in exports.
    return Fragment(to_clip(position), uv, own_numbers().xy, vec4(sqrt(colour.rgb), colour.a), sqrt(uniforms.color.rgb));
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let behind = in.sizes.x - length(in.offset);
    let colour = mix(vec4(in.edge, 1.0), in.colour, saturate(behind / in.sizes.y));
    return blended_as_srgb(colour.rgb * colour.rgb, colour.a * saturate(behind + 0.5));
}
