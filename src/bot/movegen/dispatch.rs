//! Choosing the instructions when the program runs, so that one build suits every processor.

use super::lanes::{Kernel, Plain};

/// Runs a kernel with the best instructions that this processor has.
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match super::x86::try_run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<Plain>()
}
