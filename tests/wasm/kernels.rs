//! The vector kernels alone. `tests/node/kernels.test.js` builds this for wasm and runs it.

#[allow(dead_code)]
#[path = "../../src/bot/kernel/mod.rs"]
mod kernel;

/// The largest difference between the SIMD128 kernels and the plain ones, or infinity if they were not compiled in.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn largest_disagreement() -> f32 {
    if cfg!(target_feature = "simd128") { kernel::largest_disagreement() } else { f32::INFINITY }
}
