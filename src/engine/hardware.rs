//! The places where the search asks more of the machine than safe, portable Rust can. On other machines they
//! reduce to plain code. None changes any result; docs/engine.md gives what they gain.
#![allow(unsafe_code)]

/// Starts loading the memory of `value` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction is part of SSE, which every x86-64 processor has, and it reads and writes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Asks Linux to back `memory` with huge pages, so that a leap to anywhere in it seldom waits for the page tables.
pub(super) fn prefer_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_ptr().cast::<u8>();
        let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range is empty or within `memory`, and this advice changes no contents. A refusal does no harm.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}

/// Runs `work`, with whatever is inlined into it compiled for AVX2 and its bit instructions if the processor has them.
/// On 64-bit ARM there is nothing to choose: every processor has NEON, and the plain code uses it.
#[inline(always)]
pub(super) fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn accelerated<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the only demands of `accelerated` are the features that have just been detected.
        return unsafe { accelerated(work) };
    }
    work()
}
