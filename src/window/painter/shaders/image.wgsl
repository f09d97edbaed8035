// An image with straight alpha, multiplied by its vertices' colours.

@group(1) @binding(0)
var image: texture_2d<f32>;
@group(1) @binding(1)
var image_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Fragment {
    return Fragment(to_clip(position), uv, tint);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let colour = in.tint * textureSample(image, image_sampler, in.uv);
    return blended_as_srgb(colour.rgb, colour.a);
}
