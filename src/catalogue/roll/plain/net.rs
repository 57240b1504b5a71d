//! A die that may be broken: six free faces, held as the row and the column of its net.

use super::super::rules::Tipping;
use super::super::{Die, Face, Heading};

const ROW: usize = 0;
const COLUMN: usize = 1;
const TOP: usize = Face::Top as usize;
const BOTTOM: usize = Face::Bottom as usize;

/// Each strip has its own copy of the top and the bottom; the side faces are common to both.
#[derive(Clone, Copy)]
pub(super) struct Net {
    strips: [Die; 2],
    last_rolled: usize,
}

impl Net {
    pub(super) fn new(die: Die) -> Self {
        Self {
            strips: [die; 2],
            last_rolled: COLUMN,
        }
    }

    pub(super) fn die(&self, tipping: &Tipping) -> Die {
        self.strips[tipping.read_strip.unwrap_or(self.last_rolled)]
    }

    pub(super) fn tip(&mut self, tipping: &Tipping, heading: Heading) {
        let strip = if heading.offset().0 == 0 { ROW } else { COLUMN };
        let before = self.strips[strip];
        let after = match &tipping.bottom_table {
            None => Die(tipping.maps[heading as usize].map(|source| before.0[usize::from(source)])),
            Some(table) => resting_on(table[usize::from(before.0[BOTTOM]) - 1][heading as usize]),
        };
        let stale = self.strips[1 - strip];
        self.strips = [after; 2];
        if !tipping.shares_top[strip] {
            self.strips[1 - strip].0[TOP] = stale.0[TOP];
        }
        if !tipping.shares_bottom[strip] {
            self.strips[1 - strip].0[BOTTOM] = stale.0[BOTTOM];
        }
        self.last_rolled = strip;
    }

    /// Spins clockwise about the vertical axis.
    pub(super) fn spin(&mut self, quarters: usize) {
        if quarters.is_multiple_of(4) {
            return;
        }
        for strip in &mut self.strips {
            let before = *strip;
            for side in Heading::ALL {
                strip.0[Heading::ALL[(side as usize + quarters) % 4].face() as usize] =
                    before.face(side.face());
            }
        }
    }
}

/// Some real die with this bottom, to draw a program that knows no other face.
fn resting_on(bottom: u8) -> Die {
    let [north, east] = match bottom {
        1 => [5, 3],
        2 => [1, 3],
        3 => [2, 1],
        4 => [2, 6],
        5 => [6, 3],
        _ => [2, 3],
    };
    Die([7 - bottom, bottom, north, 7 - north, east, 7 - east])
}
