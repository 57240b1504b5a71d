//! A mutant gets a few milliseconds for a run, and a busy machine can waste that many. Such a
//! failure would send the search after a bug that is not there.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::test::Credit;

/// A repeated run gets this many times the time.
const MORE_TIME: u32 = 2;

/// One mutant's right to repeat a run. A right answer earns it, so a mutant that never
/// ends is not run twice.
#[derive(Default)]
pub(super) struct SecondChance(AtomicBool);

impl SecondChance {
    /// `time` is a limit of ours. A run that passes the program's own limit is not repeated.
    pub(super) fn run(
        &self,
        time: Option<Duration>,
        run: impl Fn(Option<Duration>) -> Credit,
    ) -> Credit {
        let mut credit = run(time);
        if credit.ran_out_of_time && time.is_some() && self.0.swap(false, Relaxed) {
            credit = run(time.map(|it| it * MORE_TIME));
        }
        self.0.fetch_or(credit.is_right(), Relaxed);
        credit
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::check::mutants::RIGHT;

    /// For tests that need these times, under a limit of 10: whether each passed, and its runs.
    fn outcomes<const N: usize>(needed: [u64; N]) -> [(bool, usize); N] {
        let chance = SecondChance::default();
        needed.map(|needed| {
            let runs = Cell::new(0);
            let credit = chance.run(Some(Duration::from_millis(10)), |time| {
                runs.set(runs.get() + 1);
                let ran_out_of_time = time < Some(Duration::from_millis(needed));
                Credit {
                    points: if ran_out_of_time { 0 } else { RIGHT },
                    cpu: None,
                    cost: Duration::ZERO,
                    ran_out_of_time,
                }
            });
            (credit.is_right(), runs.get())
        })
    }

    #[test]
    fn a_slow_run_of_a_mutant_that_has_been_right_is_repeated() {
        assert_eq!(outcomes([1, 15, 15]), [(true, 1), (true, 2), (true, 2)]);
    }

    #[test]
    fn an_endless_mutant_is_not_run_twice_on_every_test() {
        assert_eq!(outcomes([99, 99]), [(false, 1), (false, 1)]);
        assert_eq!(outcomes([1, 99, 99]), [(true, 1), (false, 2), (false, 1)]);
    }
}
