// A segment of a line whose width is in pixels, whatever the camera does. Each of its four vertices has both of
// its ends. Own numbers: half the frame's size, half the line's width, and the width of a realm whose border is
// that wide. All are in pixels.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Along the segment from its start, and across it.
    @location(0) place: vec2<f32>,
    // The segment's length, and half its width.
    @location(1) @interpolate(flat) size: vec2<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

// `corner` is which end, which side, the width of the smaller realm in map units, and a packed colour.
@vertex
fn vs_main(@location(0) start: vec2<f32>, @location(1) end: vec2<f32>, @location(2) corner: vec4<f32>) -> Fragment {
    let numbers = own_numbers();
    let pixels_per_unit = uniforms.transform[0][0] * numbers.x;
    let half_width = numbers.z * saturate(corner.z * pixels_per_unit / numbers.w - NO_WEIGHT);
    let reach = select(0.0, half_width + 0.5, half_width > 0.0);
    // Round ends would show as beads where a translucent line's segments overlap.
    let cap = select(0.0, reach, uniforms.color.a == 1.0);

    let first = to_clip(start).xy * numbers.xy;
    let along = to_clip(end).xy * numbers.xy - first;
    let span = length(along);
    let heading = select(vec2(1.0, 0.0), along / span, span > 0.0);
    let place = vec2(mix(-cap, span + cap, corner.x), corner.y * reach);
    let pixel = first + heading * place.x + vec2(-heading.y, heading.x) * place.y;
    let colour = uniforms.color * vec4(to_linear(unpacked(corner.w)), 1.0);
    return Fragment(vec4(pixel / numbers.xy, 0.0, 1.0), place, vec2(span, half_width), colour);
}

fn distance_from_segment(in: Fragment) -> f32 {
    return length(vec2(max(max(-in.place.x, in.place.x - in.size.x), 0.0), in.place.y));
}
