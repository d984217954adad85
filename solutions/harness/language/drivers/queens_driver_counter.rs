/// Counts the calls to the solution's `put`, and tells the total on stderr as each thread ends.
/// That also covers a program that ends with `exit`.
mod queens_driver_counter {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    static CALLS: AtomicU64 = AtomicU64::new(0);

    struct Report;

    impl Drop for Report {
        fn drop(&mut self) {
            std::eprintln!("\ncalls to put: {}", CALLS.load(Relaxed));
        }
    }

    thread_local!(static REPORT: Report = const { Report });

    pub(crate) fn report_at_end() {
        REPORT.with(|_| {});
    }

    pub(crate) fn add() {
        report_at_end();
        CALLS.fetch_add(1, Relaxed);
    }
}
