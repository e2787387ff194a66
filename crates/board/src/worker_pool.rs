//! Where runs are re-played: a few at once, a few more waiting, and the rest turned away.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::api::{ErrorCode, Failure};

const WAITING_PER_WORKER: usize = 32;

pub(crate) struct WorkerPool {
    workers: Arc<Semaphore>,
    /// One permit for each job that is running or waiting.
    places: Arc<Semaphore>,
}

impl WorkerPool {
    pub(crate) fn new(workers: usize) -> Self {
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            places: Arc::new(Semaphore::new(workers * (1 + WAITING_PER_WORKER))),
        }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let busy = || ErrorCode::Busy.because("The board is busy re-playing runs. Try again soon.");
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| busy())?;
        let worker = Arc::clone(&self.workers).acquire_owned().await.map_err(|_| busy())?;
        // The job holds the permits, since it goes on even if its client hangs up.
        let outcome = tokio::task::spawn_blocking(move || {
            let _permits = (place, worker);
            job()
        });
        outcome.await.map_err(|error| {
            tracing::error!(%error, "a re-play failed");
            ErrorCode::Unavailable.because("The board hit a bug in re-playing this run.")
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[tokio::test]
    async fn one_job_more_than_can_wait_is_refused_at_once_and_the_rest_run_in_turn() {
        let (pool, at_work) = (Arc::new(WorkerPool::new(1)), Arc::new(AtomicUsize::new(0)));
        let gate = Arc::new(std::sync::OnceLock::new());
        let mut jobs = tokio::task::JoinSet::new();
        for _ in 0..=WAITING_PER_WORKER {
            let (pool, at_work, gate) = (pool.clone(), at_work.clone(), gate.clone());
            let job = move || {
                at_work.fetch_add(1, SeqCst);
                gate.wait();
                at_work.fetch_sub(1, SeqCst)
            };
            jobs.spawn(async move { pool.run(job).await });
        }
        while pool.places.available_permits() > 0 {
            tokio::task::yield_now().await;
        }
        let one_more = pool.run(|| ()).await;
        gate.set(()).unwrap();

        assert_eq!(one_more.unwrap_err().code, ErrorCode::Busy);
        assert!(jobs.join_all().await.into_iter().all(|at_work| at_work.unwrap() == 1));
        pool.run(|| ()).await.unwrap();
    }

    #[tokio::test]
    async fn a_job_that_panics_gives_its_worker_back() {
        let pool = WorkerPool::new(1);
        assert!(pool.run(|| panic!("a bug")).await.unwrap_err().retry);
        pool.run(|| ()).await.unwrap();
    }
}
