//! Sound on Linux, through the PulseAudio protocol, which PipeWire serves too. It needs no system library.

use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use crate::sound::{Block, RATE};

/// The bytes that the server is asked to hold: a twentieth of a second, so that effects come on time.
const BUFFER: u32 = RATE / 20 * size_of::<[f32; 2]>() as u32;
/// A server that needs no cookie, as PipeWire does not, still refuses one of another length.
const NO_COOKIE: [u8; 256] = [0; 256];

/// Starts playing blocks as they come, for as long as the result is kept.
pub fn open(blocks: Receiver<Block>) -> Option<impl Sized> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let client = Client::new_unix(c"kunitori", socket, Some(cookie.unwrap_or(NO_COOKIE.into()))).ok()?;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr { target_length: BUFFER, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let mut bytes = blocks.into_iter().flatten().flat_map(|sample| sample.to_array()).flat_map(f32::to_le_bytes);
    let fill = move |buffer: &mut [u8]| buffer.iter_mut().zip(&mut bytes).map(|(place, byte)| *place = byte).count();
    let stream = pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source())).ok()?;
    Some((client, stream))
}
