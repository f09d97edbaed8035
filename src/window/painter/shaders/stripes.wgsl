// Slanting stripes that keep their place on the screen. Own numbers: the period in pixels.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat) period: i32,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    return Fragment(to_clip(position), i32(own_numbers().x), blended_as_srgb(colour.rgb, colour.a));
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let is_stripe = (i32(in.position.x) + i32(in.position.y)) % in.period < in.period / 3;
    return select(vec4(0.0), in.colour, is_stripe);
}
