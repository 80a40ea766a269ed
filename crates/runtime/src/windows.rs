//! The console, which a Windows program has or lacks by how it was linked and started.

use std::ptr;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleProcessList, GetStdHandle,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Has a game, which gets no console of its own, print in the one that it was started from, if any.
pub fn join_console() {
    // SAFETY: it takes no pointer, and fails harmlessly if there is a console already.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Closes the console if Windows has opened it for this program alone, as it does at a double click.
pub fn leave_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given. The handles are forgotten once they are closed.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}

/// Shows an error in a box, if standard error leads nowhere.
pub fn show_unseen_error(text: &str) {
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: any handle may be asked for its type, and the text ends with a zero.
    unsafe {
        if GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN {
            MessageBoxW(ptr::null_mut(), text.as_ptr(), ptr::null(), MB_ICONERROR);
        }
    }
}
