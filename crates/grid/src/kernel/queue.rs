use crate::Result;

/// A priority queue for keys that exceed the last one served.
pub(crate) trait MonotoneQueue {
    /// Empties the queue, as if `key` had just been served.
    fn restart(&mut self, key: u64);
    /// Before taking more room it drops the items of which `is_waiting` is false. With four directions nearly
    /// every cell is queued and then reached more cheaply, so those would fill it.
    fn push(&mut self, key: u64, item: u32, is_waiting: &dyn Fn(u32) -> bool) -> Result<()>;
    /// Hands every item with the least key to `serve`, and returns that key.
    fn serve_least(&mut self, serve: impl FnMut(u32) -> Result<()>) -> Result<Option<u64>>;
}
