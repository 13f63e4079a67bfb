//! The one place that picks the search's vector instructions.

use fearless_simd::{Level, Simd};

use super::kernel::{self, Pause};
use super::layout::Layout;
use super::wave::Wave;
use crate::model::Grid;

/// A level of vector instructions that this processor has, by default its best.
#[derive(Clone, Copy)]
pub struct Cpu(Level);

impl Default for Cpu {
    fn default() -> Self {
        Cpu(Level::new())
    }
}

impl Cpu {
    /// The best level, the one that the build's target promises, and the portable path.
    #[cfg(test)]
    pub fn all() -> [Self; 3] {
        [Level::new(), Level::baseline(), Level::fallback()].map(Cpu)
    }

    /// On x86 only AVX2 and SSE2 are compiled: the levels between and above them have nothing that a tile
    /// needs, and each adds to the build time.
    #[inline]
    pub fn run_kernel<L: Layout>(self, wave: &mut Wave<L>, grid: &Grid, allowance: usize) -> (Pause, usize) {
        #[cfg(test)]
        if let Level::Fallback(portable) = self.0 {
            return run_with(portable, wave, grid, allowance);
        }
        #[cfg(target_arch = "x86_64")]
        return match (self.0.as_avx2(), self.0.as_sse2()) {
            (Some(avx2), _) => run_with(avx2, wave, grid, allowance),
            (_, sse2) => run_with(sse2.expect("every x86-64 processor has SSE2"), wave, grid, allowance),
        };
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(self.0, simd => run_with(simd, wave, grid, allowance))
    }
}

#[inline]
fn run_with<S: Simd, L: Layout>(
    simd: S,
    wave: &mut Wave<L>,
    grid: &Grid,
    allowance: usize,
) -> (Pause, usize) {
    simd.vectorize(
        #[inline(always)]
        || kernel::run(simd, wave, grid, allowance),
    )
}
