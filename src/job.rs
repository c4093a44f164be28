//! Long work that can be run in slices.
//!
//! A page cannot count on a worker: a strict CSP, a script from another origin and `file://` each
//! refuse one. So slow methods are `async` functions that report their work to a [`Meter`], which
//! pauses them when a slice is used up. They read as plain loops, and no runtime is involved.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Counts a method's basic operations, each of a few nanoseconds.
#[derive(Debug)]
pub struct Meter {
    spent: Cell<u64>,
    planned: Cell<u64>,
    pause_at: Cell<u64>,
}

impl Default for Meter {
    /// A meter that never pauses.
    fn default() -> Self {
        Self { spent: Cell::new(0), planned: Cell::new(0), pause_at: Cell::new(u64::MAX) }
    }
}

impl Meter {
    /// The work counted so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Adds `work` to the total that [`Job::progress`] measures against.
    pub fn plan(&self, work: u64) {
        self.planned.set(self.planned.get() + work);
    }

    /// Counts work without pausing.
    pub fn count(&self, work: u64) {
        self.spent.set(self.spent.get() + work);
    }

    /// Counts work, and pauses if the slice is used up.
    pub async fn spend(&self, work: u64) {
        self.count(work);
        let in_slice = || self.spent.get() < self.pause_at.get();
        poll_fn(|_| if in_slice() { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}

/// Work in progress. Dropping it abandons the work.
pub struct Job<T> {
    meter: Rc<Meter>,
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Job<T> {
    /// Prepares `work`, which does nothing until [`advance`](Self::advance) is called.
    pub fn new<F: Future<Output = T> + 'static>(work: impl FnOnce(Rc<Meter>) -> F) -> Self {
        let meter = Rc::new(Meter::default());
        Self { work: Some(Box::pin(work(meter.clone()))), meter }
    }

    /// Does about `budget` more operations. The call that finishes the job returns its result.
    pub fn advance(&mut self, budget: u64) -> Option<T> {
        self.meter.pause_at.set(self.meter.spent().saturating_add(budget.max(1)));
        let result = poll(self.work.as_mut()?.as_mut())?;
        self.work = None;
        Some(result)
    }

    /// The share of the planned work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.meter.spent() as f64 / self.meter.planned.get().max(1) as f64).min(1.0)
    }
}

/// Runs work whose meter never pauses.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = poll(work.as_mut()) {
            return result;
        }
    }
}

fn poll<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
