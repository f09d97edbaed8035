// A segment with smooth edges. One that is thinner than a pixel is fainter instead.

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let cover = saturate(min(in.size.y + 0.5 - distance_from_segment(in), in.size.y * 2.0));
    return blended_as_srgb(in.colour.rgb, in.colour.a * cover);
}
