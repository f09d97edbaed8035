//! The shaders that the window draws with, and colours as they take them.

use std::sync::LazyLock;

use ggez::GameResult;
use ggez::graphics::{Color, GraphicsContext, LinearColor, Shader, ShaderBuilder};

use crate::game::Colour;
use crate::picture::land::NO_WEIGHT;
use crate::picture::theme;

pub struct Shaders {
    pub fill: Shader,
    pub image: Shader,
    pub stretched: Shader,
    pub stripes: Shader,
    pub front: Shader,
    pub line: Shader,
    pub shallows: Shader,
}

impl Shaders {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        let [red, green, blue, _] = linear(theme::SEA);
        let constants = format!("const NO_WEIGHT = {NO_WEIGHT:?}; const SEA = vec3({red:?}, {green:?}, {blue:?});");
        let build = |parts: &[&str]| {
            let code = [&[&constants, include_str!("shaders/common.wgsl")], parts].concat().join("\n");
            ShaderBuilder::from_code(&code).build(gfx)
        };
        let segment = include_str!("shaders/segment.wgsl");
        Ok(Self {
            fill: build(&[include_str!("shaders/fill.wgsl")])?,
            image: build(&[include_str!("shaders/image.wgsl")])?,
            stretched: build(&[include_str!("shaders/stretched.wgsl")])?,
            stripes: build(&[include_str!("shaders/stripes.wgsl")])?,
            front: build(&[include_str!("shaders/front.wgsl")])?,
            line: build(&[segment, include_str!("shaders/line.wgsl")])?,
            shallows: build(&[segment, include_str!("shaders/shallows.wgsl")])?,
        })
    }
}

/// A colour for a whole draw.
pub fn srgb(colour: Colour) -> Color {
    <(u8, u8, u8, u8)>::from(colour.0).into()
}

/// A colour for a vertex.
pub fn linear(colour: Colour) -> [f32; 4] {
    static LIGHT: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|level| LinearColor::from(srgb(Colour([level as u8; 4]))).r));
    let Colour([red, green, blue, alpha]) = colour;
    let [red, green, blue] = [red, green, blue].map(|level| LIGHT[usize::from(level)]);
    [red, green, blue, f32::from(alpha) / 255.0]
}

/// A colour without its opacity, as one number that a shader unpacks.
pub fn packed(colour: Colour) -> f32 {
    (u32::from_be_bytes(colour.0) >> 8) as f32
}
