//! Ctrl-C and the other requests to stop, which must leave no draft or lock behind.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::progress::Progress;
use crate::storage;

static EXPORT: Mutex<Weak<Progress>> = Mutex::new(Weak::new());

/// While an export lives, the first request cancels it, so that it can stop ffmpeg and end by itself.
pub fn cancel_instead(progress: &Arc<Progress>) {
    *EXPORT.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(progress);
}

fn stop(end_process: impl FnOnce()) {
    let export = std::mem::take(&mut *EXPORT.lock().unwrap_or_else(PoisonError::into_inner));
    match export.upgrade() {
        Some(progress) => progress.cancel(),
        None => {
            storage::remove_all_and_stop();
            end_process();
        }
    }
}

/// Starts listening. If that fails, whatever an interruption leaves is cleared by the next run.
#[cfg(unix)]
pub fn watch() {
    use std::io::{IsTerminal, stderr};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Under nohup there is no terminal, and a hang-up must stay ignored.
    let wanted = [SIGINT, SIGTERM].into_iter().chain(stderr().is_terminal().then_some(SIGHUP));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                stop(|| _ = signal_hook::low_level::emulate_default_handler(signal));
            }
        });
    }
}

/// Starts listening. If that fails, an interruption still leaves nothing under a final name.
#[cfg(not(unix))]
pub fn watch() {
    _ = ctrlc::set_handler(|| stop(|| std::process::exit(130)));
}
