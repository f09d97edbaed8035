// Opaque triangles in their vertices' colours.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    return Fragment(to_clip(position), colour);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}
