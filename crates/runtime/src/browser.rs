//! The part of a C runtime that Luau needs in a browser. The rest comes from emscripten's libraries.

use std::alloc::{self, Layout};
use std::ptr;

/// Each block starts with its size, which `free` is not told. This much room keeps C's alignment.
const HEADER: usize = 16;
/// What a call to the system gives where there is no such call.
const ENOSYS: i32 = 52;

unsafe extern "C" {
    safe fn __wasm_call_ctors();
}

/// Runs C++'s static constructors. If nothing did, the linker would have each call from the page run them again.
pub fn start_cpp() {
    __wasm_call_ctors();
}

fn layout_for(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.checked_add(HEADER)?, HEADER).ok()
}

/// Notes the `size` in a `block` that is null or has room for it, and gives the part that is C's.
unsafe fn hand_over(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        return block;
    }
    // SAFETY: the block is aligned, and begins with a header.
    unsafe {
        block.cast::<usize>().write(size);
        block.add(HEADER)
    }
}

/// The block that `data` was handed over from, and its layout.
unsafe fn take_back(data: *mut u8) -> (*mut u8, Layout) {
    // SAFETY: the header lies before the data, and holds a size that had a layout.
    unsafe {
        let block = data.sub(HEADER);
        (block, layout_for(block.cast::<usize>().read()).unwrap_unchecked())
    }
}

#[unsafe(no_mangle)]
extern "C" fn malloc(size: usize) -> *mut u8 {
    let Some(layout) = layout_for(size) else { return ptr::null_mut() };
    // SAFETY: the layout is not empty, and has room for the header.
    unsafe { hand_over(alloc::alloc(layout), size) }
}

#[unsafe(no_mangle)]
extern "C" fn aligned_alloc(alignment: usize, size: usize) -> *mut u8 {
    if alignment > HEADER { ptr::null_mut() } else { malloc(size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(data: *mut u8, size: usize) -> *mut u8 {
    let Some(new) = layout_for(size) else { return ptr::null_mut() };
    if data.is_null() {
        return malloc(size);
    }
    // SAFETY: C passes only what `malloc` has given it.
    unsafe {
        let (block, old) = take_back(data);
        hand_over(alloc::realloc(block, old, new.size()), size)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(data: *mut u8) {
    if !data.is_null() {
        // SAFETY: C passes only what `malloc` has given it.
        unsafe {
            let (block, layout) = take_back(data);
            alloc::dealloc(block, layout);
        }
    }
}

/// Luau's `os` library is linked, but no script is given it. These are what it would reach the clock by.
mod clock {
    #[unsafe(no_mangle)]
    extern "C" fn emscripten_date_now() -> f64 {
        0.0
    }

    #[unsafe(no_mangle)]
    extern "C" fn emscripten_get_now() -> f64 {
        0.0
    }

    #[unsafe(no_mangle)]
    extern "C" fn __wasi_clock_time_get(_clock: i32, _precision: i64, _time: usize) -> i32 {
        super::ENOSYS
    }

    #[unsafe(no_mangle)]
    extern "C" fn _tzset_js(_offset: usize, _has_summer: usize, _name: usize, _summer_name: usize) {
    }

    #[unsafe(no_mangle)]
    extern "C" fn _gmtime_js(_time: i64, _parts: usize) {}

    #[unsafe(no_mangle)]
    extern "C" fn _localtime_js(_time: i64, _parts: usize) {}
}

#[unsafe(no_mangle)]
extern "C" fn __wasi_fd_write(_file: i32, _parts: usize, _count: usize, _written: usize) -> i32 {
    ENOSYS
}

/// A page never exits, so no destructor is kept.
#[unsafe(no_mangle)]
extern "C" fn __cxa_atexit(_destructor: usize, _object: usize, _library: usize) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn _abort_js() {
    panic!("Luau has aborted");
}
