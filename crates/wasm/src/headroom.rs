use mazewalk_base::{Result, memory};

/// Passes `kept` on only if it leaves room for the small allocations that cannot fail gracefully, such as an
/// error's message.
pub(crate) fn with_headroom<T>(kept: T) -> Result<T> {
    const HEADROOM: usize = 256 << 10;
    // Without `black_box` the compiler removes an allocation that is never used.
    memory::reserve(std::hint::black_box(&mut Vec::<u8>::new()), HEADROOM)?;
    Ok(kept)
}
