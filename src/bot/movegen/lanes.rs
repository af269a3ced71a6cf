//! Four 64-bit words worked on together, with vector instructions where the processor has them.

use std::ops::{BitAnd, BitOr};

/// One word for each facing. Shift counts are below 64.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(words: [u64; 4]) -> Self;
    fn store(self) -> [u64; 4];
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn shift_left(self, counts: [u64; 4]) -> Self;
    fn shift_right(self, counts: [u64; 4]) -> Self;
    /// Each facing's word moves to the next facing clockwise.
    fn cw(self) -> Self;
    /// Each facing's word moves to the next facing counter-clockwise.
    fn ccw(self) -> Self;
    fn is_empty(self) -> bool;
}

/// Work that is compiled once for each instruction set. `run` must be `#[inline(always)]`, as must
/// all that it calls, or that code stays on the oldest one.
pub trait Job {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs a job with the best instructions that this processor has.
pub fn run<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match x86::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<Plain>()
}

/// Lanes for any processor.
#[derive(Clone, Copy)]
pub struct Plain([u64; 4]);

impl Plain {
    #[inline(always)]
    fn each(self, other: [u64; 4], op: impl Fn(u64, u64) -> u64) -> Plain {
        Plain(std::array::from_fn(|lane| op(self.0[lane], other[lane])))
    }
}

impl BitAnd for Plain {
    type Output = Plain;
    #[inline(always)]
    fn bitand(self, other: Plain) -> Plain {
        self.each(other.0, |a, b| a & b)
    }
}

impl BitOr for Plain {
    type Output = Plain;
    #[inline(always)]
    fn bitor(self, other: Plain) -> Plain {
        self.each(other.0, |a, b| a | b)
    }
}

impl Lanes for Plain {
    #[inline(always)]
    fn load(words: [u64; 4]) -> Plain {
        Plain(words)
    }
    #[inline(always)]
    fn store(self) -> [u64; 4] {
        self.0
    }
    #[inline(always)]
    fn without(self, other: Plain) -> Plain {
        self.each(other.0, |a, b| a & !b)
    }
    #[inline(always)]
    fn shift_left(self, counts: [u64; 4]) -> Plain {
        self.each(counts, |word, count| word << count)
    }
    #[inline(always)]
    fn shift_right(self, counts: [u64; 4]) -> Plain {
        self.each(counts, |word, count| word >> count)
    }
    #[inline(always)]
    fn cw(self) -> Plain {
        let [north, east, south, west] = self.0;
        Plain([west, north, east, south])
    }
    #[inline(always)]
    fn ccw(self) -> Plain {
        let [north, east, south, west] = self.0;
        Plain([east, south, west, north])
    }
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{BitAnd, BitOr, Job, Lanes};
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// Runs the job with vector instructions, or hands it back if there are none.
    pub fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
        use std::is_x86_feature_detected as has;
        if !(has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")) {
            return Err(job);
        }
        let avx512 = has!("avx512vl") && has!("avx512cd") && has!("avx512vpopcntdq");
        // SAFETY: every feature that the chosen function enables has just been detected.
        Ok(unsafe {
            if avx512 {
                with_avx512(job)
            } else {
                with_avx2(job)
            }
        })
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn with_avx2<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }

    /// The same vectors, with twice the registers and three-way logic.
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512vl,avx512cd,avx512vpopcntdq")]
    fn with_avx512<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    macro_rules! avx2 {
        ($instruction:expr) => {
            // SAFETY: `Avx2` is private, and only named after `try_run` has detected AVX2.
            // Any 32 bytes are valid both as a vector and as four words.
            unsafe { $instruction }
        };
    }

    impl BitAnd for Avx2 {
        type Output = Avx2;
        #[inline(always)]
        fn bitand(self, other: Avx2) -> Avx2 {
            Avx2(avx2!(_mm256_and_si256(self.0, other.0)))
        }
    }

    impl BitOr for Avx2 {
        type Output = Avx2;
        #[inline(always)]
        fn bitor(self, other: Avx2) -> Avx2 {
            Avx2(avx2!(_mm256_or_si256(self.0, other.0)))
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn load(words: [u64; 4]) -> Avx2 {
            Avx2(avx2!(transmute::<[u64; 4], __m256i>(words)))
        }
        #[inline(always)]
        fn store(self) -> [u64; 4] {
            avx2!(transmute::<__m256i, [u64; 4]>(self.0))
        }
        #[inline(always)]
        fn without(self, other: Avx2) -> Avx2 {
            Avx2(avx2!(_mm256_andnot_si256(other.0, self.0)))
        }
        #[inline(always)]
        fn shift_left(self, counts: [u64; 4]) -> Avx2 {
            Avx2(avx2!(_mm256_sllv_epi64(self.0, Avx2::load(counts).0)))
        }
        #[inline(always)]
        fn shift_right(self, counts: [u64; 4]) -> Avx2 {
            Avx2(avx2!(_mm256_srlv_epi64(self.0, Avx2::load(counts).0)))
        }
        #[inline(always)]
        fn cw(self) -> Avx2 {
            Avx2(avx2!(_mm256_permute4x64_epi64::<0b10_01_00_11>(self.0)))
        }
        #[inline(always)]
        fn ccw(self) -> Avx2 {
            Avx2(avx2!(_mm256_permute4x64_epi64::<0b00_11_10_01>(self.0)))
        }
        #[inline(always)]
        fn is_empty(self) -> bool {
            avx2!(_mm256_testz_si256(self.0, self.0)) == 1
        }
    }
}
