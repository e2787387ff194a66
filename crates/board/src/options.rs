use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

/// How one instance behaves.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// For each client; `None` for no limit.
    pub reads_per_minute: Option<NonZeroU32>,
    pub submissions_per_minute: Option<NonZeroU32>,
    /// How many proxies stand in front, each of which adds an address to `X-Forwarded-For`.
    pub proxies: usize,
    /// How many runs are re-played at once.
    pub workers: NonZeroUsize,
    /// Milliseconds since 1970.
    pub clock: Arc<dyn Fn() -> u64 + Send + Sync>,
}

impl Default for Options {
    fn default() -> Self {
        let now_ms =
            || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as u64);
        Self {
            reads_per_minute: NonZeroU32::new(600),
            submissions_per_minute: NonZeroU32::new(30),
            proxies: 0,
            workers: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            clock: Arc::new(now_ms),
        }
    }
}
