//! The painter that uses the GPU. It draws a picture's land as meshes, its shapes as sprites, and then egui.

mod atlas;
mod chunk_meshes;
mod controls;
mod frame;
mod glows;
mod land;
mod mesh_data;
mod pace;
mod shaders;
mod shapes;
mod texture;
mod triangles;

pub use frame::Painter;
