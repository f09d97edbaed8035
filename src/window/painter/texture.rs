//! Images on the GPU.

use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use glam::IVec2;

/// An image from sRGB pixels.
pub fn new(gfx: &GraphicsContext, pixels: &[[u8; 4]], size: IVec2) -> Image {
    Image::from_pixels(gfx, pixels.as_flattened(), ImageFormat::Rgba8UnormSrgb, size.x as u32, size.y as u32)
}

/// Copies pixels into part of an image. Their rows are `stride` apart.
pub fn upload(gfx: &GraphicsContext, image: &Image, [min, max]: [IVec2; 2], pixels: &[[u8; 4]], stride: i32) {
    let at = min.as_uvec2();
    let size = (max - min).as_uvec2();
    let target = wgpu::TexelCopyTextureInfo {
        origin: wgpu::Origin3d { x: at.x, y: at.y, z: 0 },
        ..image.wgpu().texture().as_image_copy()
    };
    let layout =
        wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride as u32 * 4), rows_per_image: None };
    gfx.wgpu().queue.write_texture(
        target,
        pixels.as_flattened(),
        layout,
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
