// An image that is stretched over a box, with the draw's opacity. Own numbers: the box's corner and size, in map units.
// Nothing is drawn where a vertex's `uv` is longer than 1.

@group(1) @binding(0)
var image: texture_2d<f32>;
@group(1) @binding(1)
var image_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) reach: vec2<f32>,
    @location(2) @interpolate(flat) opacity: f32,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>) -> Fragment {
    let bounds = own_numbers();
    return Fragment(to_clip(position), (position - bounds.xy) / bounds.zw, uv, uniforms.color.a);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let colour = textureSampleLevel(image, image_sampler, in.place, 0.0);
    return blended_as_srgb(colour.rgb, colour.a * in.opacity * step(dot(in.reach, in.reach), 1.0));
}
