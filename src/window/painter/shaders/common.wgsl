// What ggez gives every draw. `src_rect` is its (x, y, x + w, y + h), and carries four numbers of our own.
struct DrawUniforms {
    color: vec4<f32>,
    src_rect: vec4<f32>,
    transform: mat4x4<f32>,
}

@group(0) @binding(0)
var<uniform> uniforms: DrawUniforms;

fn own_numbers() -> vec4<f32> {
    return vec4(uniforms.src_rect.xy, uniforms.src_rect.zw - uniforms.src_rect.xy);
}

fn to_clip(position: vec2<f32>) -> vec4<f32> {
    return uniforms.transform * vec4(position, 0.0, 1.0);
}

// The sRGB values of a colour that is packed into one number.
fn unpacked(packed: f32) -> vec3<f32> {
    let bits = u32(packed);
    return vec3(f32(bits >> 16u), f32((bits >> 8u) & 255u), f32(bits & 255u)) / 255.0;
}

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// The GPU blends light, and exports blend sRGB values. This opacity gives nearly the exports' result.
fn blended_as_srgb(colour: vec3<f32>, opacity: f32) -> vec4<f32> {
    let lightness = sqrt(dot(colour, vec3(0.21, 0.72, 0.07)));
    return vec4(colour, mix(opacity * (2.0 - opacity), opacity * opacity, lightness * lightness));
}
