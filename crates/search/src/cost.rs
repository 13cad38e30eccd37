use std::ops::Add;

/// A cost that adds and compares exactly. The default is zero.
pub trait Cost: Copy + Default + Ord + Add<Output = Self> + 'static {
    /// An integer that orders as the cost does, so that one trace serves every kind.
    fn to_bits(self) -> u128;
    fn from_bits(bits: u128) -> Self;
    fn times(self, count: u32) -> Self;
}

macro_rules! impl_cost {
    ($($integer:ty),+) => {$(
        impl Cost for $integer {
            #[inline]
            fn to_bits(self) -> u128 {
                self.into()
            }

            #[inline]
            fn from_bits(bits: u128) -> Self {
                bits as Self
            }

            #[inline]
            fn times(self, count: u32) -> Self {
                self * Self::from(count)
            }
        }
    )+};
}
impl_cost!(u64, u128);
