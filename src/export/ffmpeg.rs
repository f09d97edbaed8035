//! Running ffmpeg. No text of the user's reaches its command line but a path.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Mutex, MutexGuard};

/// So many frames may wait for ffmpeg, so that neither it nor the painter stands idle.
const QUEUE: usize = 6;
/// The most bytes of ffmpeg's complaint that are passed on.
const COMPLAINT: u64 = 300;

/// A path as an argument that cannot be taken for an option or a protocol.
pub fn file(path: &Path) -> OsString {
    ["file:".as_ref(), path.as_os_str()].into_iter().collect()
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<Vec<u8>> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
    output.status.success().then_some(output.stdout)
}

/// Buffers that ffmpeg has read. Filling one again spares the system clearing a new one.
#[derive(Default)]
pub struct SpareBuffers(Mutex<Vec<Vec<u8>>>);

impl SpareBuffers {
    fn all(&self) -> MutexGuard<'_, Vec<Vec<u8>>> {
        self.0.lock().expect("nothing panics while it is locked")
    }

    /// A buffer of some length, with anything in it.
    pub fn take(&self, length: usize) -> Vec<u8> {
        let mut buffer = self.all().pop().unwrap_or_default();
        buffer.resize(length, 0);
        buffer
    }
}

/// Runs a command, with another thread writing to its input each buffer that `produce` sends, so many times over.
pub fn feed(
    command: &mut Command,
    spare: &SpareBuffers,
    produce: impl FnOnce(SyncSender<(Vec<u8>, u64)>) -> io::Result<()>,
) -> io::Result<()> {
    let mut log = tempfile::tempfile()?;
    let mut ffmpeg = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone()?).spawn()?;
    let mut pipe = ffmpeg.stdin.take().expect("its input is piped");
    // The usual pipe holds a fiftieth of a frame, and the two programs would wake each other for every part.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe, 1 << 20);
    let (queue, queued) = sync_channel::<(Vec<u8>, u64)>(QUEUE);
    let produced = std::thread::scope(|scope| {
        let write = move |(bytes, times): (Vec<u8>, u64)| {
            (0..times).try_for_each(|_| pipe.write_all(&bytes)).map(|()| spare.all().push(bytes))
        };
        scope.spawn(move || queued.into_iter().try_for_each(write));
        produce(queue).inspect_err(|_| _ = ffmpeg.kill())
    });
    if !ffmpeg.wait()?.success() {
        let mut complaint = Vec::new();
        log.rewind().and_then(|()| log.take(COMPLAINT).read_to_end(&mut complaint))?;
        return Err(io::Error::other(format!("ffmpeg: {}", String::from_utf8_lossy(&complaint).trim())));
    }
    produced
}
