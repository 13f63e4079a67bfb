//! The time that a program has spent computing or asleep.
//!
//! A job does not say whether its threads are asleep or waiting for a processor. But a waiting thread soon has
//! its turn, so a program whose processor time stands still for longer is taken to be asleep.

use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_millis(200);
/// The most that is counted of one gap between samples. A longer gap means that the tester itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Meter {
    cpu: Duration,
    /// How long `cpu` has stood still.
    idle: Duration,
    asleep: Duration,
}

impl Meter {
    /// Takes the processor time so far, `gap` after the last sample, and returns the total.
    pub fn record(&mut self, gap: Duration, cpu: Duration) -> Duration {
        let gap = gap.min(LONGEST_GAP);
        self.idle = if cpu > self.cpu { Duration::ZERO } else { self.idle + gap };
        self.asleep += gap.min(self.idle.saturating_sub(LONGEST_WAIT));
        self.cpu = self.cpu.max(cpu);
        self.cpu + self.asleep
    }
}

#[test]
fn computing_and_sleeping_count_but_waiting_for_a_turn_does_not() {
    let total = |samples: &[u64]| {
        let (mut meter, gap) = (Meter::default(), Duration::from_millis(100));
        samples.iter().fold(0, |_, &cpu| meter.record(gap, Duration::from_millis(cpu)).as_millis())
    };
    assert_eq!(total(&[100, 200, 300]), 300);
    assert_eq!(total(&[30, 30, 30, 60, 60, 60, 90]), 90);
    assert_eq!(total(&[30, 30, 30, 30, 30, 30, 90]), 90 + 300);
}
