//! Functions that take the place of the C library's, for Luau and for Rust alike.
//!
//! Each C library rounds them in its own way, so a replay would end differently on each system.

use std::mem::MaybeUninit;

macro_rules! from_libm {
    ($($name:ident($($argument:ident),+)),+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            libm::$name($($argument),+)
        }
    )+};
}

from_libm!(sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), atan2(y, x), hypot(x, y));
from_libm!(sinh(x), cosh(x), tanh(x), exp(x), exp2(x), log(x), log2(x), log10(x), pow(x, y));

/// Compilers make one call of this out of a `sin` and a `cos`.
#[unsafe(no_mangle)]
extern "C" fn sincos(angle: f64, sine: &mut MaybeUninit<f64>, cosine: &mut MaybeUninit<f64>) {
    sine.write(libm::sin(angle));
    cosine.write(libm::cos(angle));
}

/// MinGW has both in one file, so linking its own would bring a second `sincos`.
#[unsafe(no_mangle)]
extern "C" fn sincosf(angle: f32, sine: &mut MaybeUninit<f32>, cosine: &mut MaybeUninit<f32>) {
    sine.write(libm::sinf(angle));
    cosine.write(libm::cosf(angle));
}
