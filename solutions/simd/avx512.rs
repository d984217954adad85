//! The kernel for AVX-512.

use super::cells::Job;
use super::vector::{Lanes, Vector, CHUNK};
use super::worker::{Kernel, Worker};
use std::arch::x86_64::*;

/// Private to this module, so only `kernel` can lead to its methods.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

pub fn kernel() -> Option<Kernel> {
    #[target_feature(enable = "avx512bw,avx512bitalg")]
    unsafe fn run(worker: &mut Worker, job: &Job) -> u64 {
        worker.count::<Avx512>(job)
    }
    // SAFETY: the kernel is handed out only if the processor has both extensions.
    let kernel = Kernel(|worker, job| unsafe { run(worker, job) });
    (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512bitalg"))
        .then_some(kernel)
}

impl Vector for Avx512 {
    #[inline(always)]
    fn load(from: &Lanes) -> Self {
        // SAFETY: both types are 64 bytes of plain integers.
        Avx512(unsafe { std::mem::transmute::<Lanes, __m512i>(*from) })
    }
    #[inline(always)]
    fn store(self, to: &mut Lanes) {
        // SAFETY: both types are 64 bytes of plain integers.
        *to = unsafe { std::mem::transmute::<__m512i, Lanes>(self.0) };
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `kernel` has detected AVX-512.
        Avx512(unsafe { _mm512_and_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `kernel` has detected AVX-512.
        Avx512(unsafe { _mm512_or_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `kernel` has detected AVX-512.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }
    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        // SAFETY: `kernel` has detected AVX-512 BW.
        Avx512(unsafe { _mm512_adds_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn count_bits(vectors: [Self; CHUNK]) -> Self {
        // SAFETY: `kernel` has detected AVX-512 BW and BITALG.
        unsafe {
            let mut sum = _mm512_setzero_si512();
            for vector in vectors {
                sum = _mm512_add_epi16(sum, _mm512_popcnt_epi16(vector.0));
            }
            Avx512(sum)
        }
    }
    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: `kernel` has detected AVX-512 BW.
        unsafe {
            [
                Avx512(_mm512_unpacklo_epi16(self.0, other.0)),
                Avx512(_mm512_unpackhi_epi16(self.0, other.0)),
            ]
        }
    }
}
