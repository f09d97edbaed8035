//! What the campaign screen keeps between frames.

use super::camera::MapCamera;
use super::chances::Chances;
use super::dialog::Dialog;
use super::mode::Mode;
use crate::game::Audience;
use crate::map::RegionId;
use crate::picture::PictureBuilder;
use crate::show::Director;
use crate::window::playback::Playback;
use crate::window::session::Handle;

pub struct Campaign {
    pub(super) session: Handle,
    pub(super) audience: Audience,
    pub(super) builder: PictureBuilder,
    pub(super) camera: MapCamera,
    pub(super) director: Director,
    pub(super) playback: Playback,
    pub(super) mode: Mode,
    /// The region that the pointer or a control is pointing at.
    pub(super) pointed: Option<RegionId>,
    pub(super) chances: Chances,
    pub(super) dialog: Option<Dialog>,
}
