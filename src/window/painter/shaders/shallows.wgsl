// A segment that fades into the sea. It is blended by keeping the lighter colour, so overlaps do not show.

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let nearness = saturate(1.0 - distance_from_segment(in) / in.size.y);
    return vec4(mix(SEA, in.colour.rgb, nearness * nearness * (0.6 + 0.4 * nearness)), 1.0);
}
