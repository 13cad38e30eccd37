use std::fmt;

/// A number shown to one decimal, or to none if that is 0. Integers format faster than floats, and in 6 KB
/// less wasm.
pub struct Tenths(pub f64);

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u64;
        debug_assert!(self.0.is_finite());
        write!(out, "{}{}", if self.0 < 0.0 { "-" } else { "" }, tenths / 10)?;
        if tenths.is_multiple_of(10) { Ok(()) } else { write!(out, ".{}", tenths % 10) }
    }
}
