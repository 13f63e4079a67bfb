//! The one place that picks the searches' vector instructions.

use fearless_simd::{Level, Simd};

/// A level of vector instructions that this processor has, by default its best.
#[derive(Clone, Copy)]
pub struct Cpu(Level);

/// Work that is compiled once for each level. Its `run`, and all that it calls with vectors, must always be inlined.
pub trait Vectorised {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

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
    pub fn run<W: Vectorised>(self, work: W) -> W::Output {
        #[cfg(test)]
        if let Level::Fallback(portable) = self.0 {
            return run_with(portable, work);
        }
        #[cfg(target_arch = "x86_64")]
        return match (self.0.as_avx2(), self.0.as_sse2()) {
            (Some(avx2), _) => run_with(avx2, work),
            (_, sse2) => run_with(sse2.expect("every x86-64 processor has SSE2"), work),
        };
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(self.0, simd => run_with(simd, work))
    }
}

#[inline]
fn run_with<S: Simd, W: Vectorised>(simd: S, work: W) -> W::Output {
    simd.vectorize(
        #[inline(always)]
        || work.run(simd),
    )
}

/// The engines are compared with the reference search at each of these levels. That would say nothing of the
/// vector code if every level led to the portable path.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[test]
fn the_levels_that_are_tested_run_vector_code() {
    struct Name;

    impl Vectorised for Name {
        type Output = &'static str;

        fn run<S: Simd>(self, _: S) -> &'static str {
            std::any::type_name::<S>().rsplit(':').next().unwrap()
        }
    }

    let [best, baseline, portable] = Cpu::all().map(|cpu| cpu.run(Name));
    let vectors: &[_] = if cfg!(target_arch = "aarch64") { &["Neon"] } else { &["Avx2", "Sse2"] };
    assert!(vectors.contains(&best) && vectors.contains(&baseline), "{best} and {baseline}");
    assert_eq!((Cpu::default().run(Name), portable), (best, "Fallback"));
}
