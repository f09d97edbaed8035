//! Files that are dropped on the window under Windows, where ggez turns winit's own handling off.

#![expect(unsafe_code, reason = "Windows has no safe interface for this")]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::Mutex;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

/// The longest path that Windows has, in UTF-16 units.
const LONGEST_PATH: usize = 32_768;

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Lets files be dropped on a window of this thread, and returns whether they can be.
pub fn accept(window: std::num::NonZeroIsize) -> bool {
    let window = window.get() as HWND;
    // SAFETY: both calls check the handle, and `receive` has the signature of a subclass procedure and no state of its own.
    unsafe {
        DragAcceptFiles(window, 1);
        SetWindowSubclass(window, Some(receive), 0, 0) != 0
    }
}

/// The file that has been dropped since the last call, if one has.
pub fn take() -> Option<PathBuf> {
    DROPPED.lock().ok()?.take()
}

unsafe extern "system" fn receive(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: the message is passed on as Windows gave it.
        return unsafe { DefSubclassProc(window, message, first, second) };
    }
    let mut path = vec![0; LONGEST_PATH];
    // SAFETY: this message's first parameter is a drop, which is the receiver's to free, and the buffer has that length.
    let length = unsafe {
        let length = DragQueryFileW(first as HDROP, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(first as HDROP);
        length as usize
    };
    if let Ok(mut dropped) = DROPPED.lock() {
        *dropped = (length > 0).then(|| OsString::from_wide(&path[..length]).into());
    }
    0
}
