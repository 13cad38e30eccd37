//! The generators are `async` only so that they can be paused. They wait for nothing.

use std::future::poll_fn;
use std::task::Poll;

/// About a millisecond's worth.
const STEPS_A_SLICE: u32 = 1 << 14;

/// Counts the steps of a loop, and pauses it now and then.
#[derive(Default)]
pub(super) struct Pace(u32);

impl Pace {
    #[inline(always)]
    pub fn step(&mut self) -> impl Future<Output = ()> {
        poll_fn(|_| {
            self.0 += 1;
            if self.0.is_multiple_of(STEPS_A_SLICE) { Poll::Pending } else { Poll::Ready(()) }
        })
    }
}
