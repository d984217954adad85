//! The kernel for AVX2, where a vector is two registers.

use super::cells::Job;
use super::vector::{Lanes, Vector, CHUNK};
use super::worker::{Kernel, Worker};
use std::arch::x86_64::*;

/// Private to this module, so only `kernel` can lead to its methods.
#[derive(Clone, Copy)]
struct Avx2([__m256i; 2]);

pub fn kernel() -> Option<Kernel> {
    #[target_feature(enable = "avx2")]
    unsafe fn run(worker: &mut Worker, job: &Job) -> u64 {
        worker.count::<Avx2>(job)
    }
    // SAFETY: the kernel is handed out only if the processor has AVX2.
    let kernel = Kernel(|worker, job| unsafe { run(worker, job) });
    is_x86_feature_detected!("avx2").then_some(kernel)
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(from: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes of plain integers.
        Avx2(unsafe { std::mem::transmute::<Lanes, [__m256i; 2]>(*from) })
    }
    #[inline(always)]
    fn store(self, to: &mut Lanes) {
        // SAFETY: both types are 64 bytes of plain integers.
        *to = unsafe { std::mem::transmute::<[__m256i; 2], Lanes>(self.0) };
    }
    #[inline(always)]
    fn and(self, Avx2([low, high]): Self) -> Self {
        // SAFETY: `kernel` has detected AVX2.
        unsafe { Avx2([_mm256_and_si256(self.0[0], low), _mm256_and_si256(self.0[1], high)]) }
    }
    #[inline(always)]
    fn or(self, Avx2([low, high]): Self) -> Self {
        // SAFETY: `kernel` has detected AVX2.
        unsafe { Avx2([_mm256_or_si256(self.0[0], low), _mm256_or_si256(self.0[1], high)]) }
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `kernel` has detected AVX2.
        unsafe {
            let both = _mm256_or_si256(self.0[0], self.0[1]);
            _mm256_testz_si256(both, both) == 1
        }
    }
    #[inline(always)]
    fn saturating_add(self, Avx2([low, high]): Self) -> Self {
        // SAFETY: `kernel` has detected AVX2.
        unsafe { Avx2([_mm256_adds_epu16(self.0[0], low), _mm256_adds_epu16(self.0[1], high)]) }
    }
    /// AVX2 has no bit count, but it can look up each four bits in a table of sixteen.
    #[inline(always)]
    fn count_bits(vectors: [Self; CHUNK]) -> Self {
        // SAFETY: `kernel` has detected AVX2.
        unsafe {
            let bits_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let bits_in = _mm256_broadcastsi128_si256(bits_in);
            let mut sums = [_mm256_setzero_si256(); 2];
            for (half, sum) in sums.iter_mut().enumerate() {
                for vector in vectors {
                    for bytes in [vector.0[half], _mm256_srli_epi16(vector.0[half], 4)] {
                        let low_bits = _mm256_and_si256(bytes, _mm256_set1_epi8(15));
                        *sum = _mm256_add_epi8(*sum, _mm256_shuffle_epi8(bits_in, low_bits));
                    }
                }
                // Add the two bytes of each lane.
                *sum = _mm256_maddubs_epi16(*sum, _mm256_set1_epi8(1));
            }
            Avx2(sums)
        }
    }
    #[inline(always)]
    fn interleave(self, Avx2([low, high]): Self) -> [Self; 2] {
        // SAFETY: `kernel` has detected AVX2.
        unsafe {
            [
                Avx2([
                    _mm256_unpacklo_epi16(self.0[0], low),
                    _mm256_unpacklo_epi16(self.0[1], high),
                ]),
                Avx2([
                    _mm256_unpackhi_epi16(self.0[0], low),
                    _mm256_unpackhi_epi16(self.0[1], high),
                ]),
            ]
        }
    }
}
