//! Telling the optimiser which way a test goes.
//!
//! A turn runs more code than the processor's first cache holds, so it pays to keep rare work out of its way.

/// The same truth, which is seldom so.
#[inline(always)]
pub(crate) fn rarely(holds: bool) -> bool {
    if holds {
        std::hint::cold_path();
    }
    holds
}

/// The same option, which seldom has anything.
#[inline(always)]
pub(crate) fn rare<T>(option: Option<T>) -> Option<T> {
    option.inspect(|_| std::hint::cold_path())
}
