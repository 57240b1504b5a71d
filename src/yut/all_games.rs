//! The answers of all 9,765,625 ten-roll games at once.
//!
//! **Idea.** What the rest of a game can gain depends only on the position and the rolls to come.
//! So work backward from the last roll, holding for each position a row with one lane for every
//! sequence of rolls to come. A move then costs one add and one max over a whole row.
//!
//! **Why it is exact.** It is the plain recurrence, over every position that can be reached.
//!
//! **Cost.** About 300 million lane operations. The lanes for the last three rolls never mix, so
//! they go through the first seven in five slices, which keeps the rows to a few megabytes.

use super::rules::{Position, Rules};

pub(crate) const ROLLS: usize = super::Case::JUDGE_ROLLS;
pub(crate) const GAMES: usize = 5usize.pow(ROLLS as u32);
const PIECES: usize = 4;
const LAST_ROLLS: usize = 3;
const LAST_LANES: usize = 5usize.pow(LAST_ROLLS as u32);
const SLICE: usize = 25;
/// Stays negative whatever ten moves add.
const DEAD_END: i16 = -10_000;

/// A game's place in the table: its rolls, less one, as a number in base five.
pub(crate) fn game_index(rolls: &[u8]) -> usize {
    rolls
        .iter()
        .fold(0, |index, &roll| index * 5 + usize::from(roll - 1))
}

pub(crate) fn game_rolls(index: usize) -> [u8; ROLLS] {
    std::array::from_fn(|turn| (index / 5usize.pow((ROLLS - 1 - turn) as u32) % 5) as u8 + 1)
}

pub(crate) fn true_answers() -> Vec<u16> {
    answers(&Rules::TRUE)
}

/// By [`game_index`], for four pieces and rules that leave no marks and treat all pieces alike. 0 where no game is legal.
pub(crate) fn answers(rules: &Rules) -> Vec<u16> {
    let layers = layers(rules);
    let (first, last) = layers.split_at(ROLLS - LAST_ROLLS);
    let (mut rows, mut spare) = (Rows::default(), Rows::default());
    rows.reshape(1, 1)[0] = 0;
    back_through(last, &mut rows, &mut spare);
    let endings = rows.values().to_vec();

    let mut answers = vec![0; GAMES];
    for start in (0..LAST_LANES).step_by(SLICE) {
        let slices = rows
            .reshape(endings.len() / LAST_LANES, SLICE)
            .chunks_exact_mut(SLICE);
        for (slice, ending) in slices.zip(endings.chunks_exact(LAST_LANES)) {
            slice.copy_from_slice(&ending[start..start + SLICE]);
        }
        back_through(first, &mut rows, &mut spare);
        for (games, totals) in answers
            .chunks_exact_mut(LAST_LANES)
            .zip(rows.values().as_chunks::<SLICE>().0)
        {
            for (answer, &total) in games[start..start + SLICE].iter_mut().zip(totals) {
                *answer = total.max(0).cast_unsigned();
            }
        }
    }
    answers
}

/// Takes `rows` from after the last of `layers` to before the first.
fn back_through(layers: &[Layer], rows: &mut Rows, spare: &mut Rows) {
    for layer in layers.iter().rev() {
        layer.back(rows, spare);
        std::mem::swap(rows, spare);
    }
}

/// A row of `lanes` values for each position of a layer. Its memory is used again and again,
/// since fresh pages would cost as much as the arithmetic.
#[derive(Default)]
struct Rows {
    count: usize,
    lanes: usize,
    memory: Vec<i16>,
}

impl Rows {
    /// The values are whatever was there, so all of them are to be written.
    fn reshape(&mut self, count: usize, lanes: usize) -> &mut [i16] {
        (self.count, self.lanes) = (count, lanes);
        if self.memory.len() < count * lanes {
            self.memory.resize(count * lanes, 0);
        }
        &mut self.memory[..count * lanes]
    }

    fn values(&self) -> &[i16] {
        &self.memory[..self.count * self.lanes]
    }
}

/// The moves out of every position that some number of rolls can reach.
#[derive(Default)]
struct Layer {
    edges: Vec<Edge>,
    /// By position, then by roll.
    groups: Vec<Group>,
}

struct Edge {
    /// A position of the next layer.
    to: u32,
    gain: i16,
}

struct Group {
    edges: u8,
    may_end: bool,
}

impl Layer {
    fn back(&self, later: &Rows, earlier: &mut Rows) {
        let lanes = later.lanes;
        let values = earlier.reshape(self.groups.len() / 5, lanes * 5);
        let mut edges = self.edges.iter();
        for (best, group) in values.chunks_exact_mut(lanes).zip(&self.groups) {
            best.fill(if group.may_end { 0 } else { DEAD_END });
            for &Edge { to, gain } in edges.by_ref().take(group.edges.into()) {
                let rest = &later.values()[to as usize * lanes..][..lanes];
                for (best, rest) in best.iter_mut().zip(rest) {
                    *best = (*best).max(rest + gain);
                }
            }
        }
    }
}

fn layers(rules: &Rules) -> Vec<Layer> {
    const UNSEEN: u32 = u32::MAX;
    let mut numbers = vec![UNSEEN; rank(&[rules.nodes as u8; PIECES])];
    let mut positions = vec![Position::start(PIECES)];
    let mut layers = Vec::new();
    for turn in 1..=ROLLS {
        numbers.fill(UNSEEN);
        let (mut layer, mut reached) = (Layer::default(), Vec::new());
        // After the last roll nothing is left to gain, so all positions are one.
        let mut number_of = |position: Position| {
            if turn == ROLLS {
                return 0;
            }
            let position = position.sorted();
            let number = &mut numbers[rank(position.nodes())];
            if *number == UNSEEN {
                *number = reached.len() as u32;
                reached.push(position);
            }
            *number
        };
        for position in &positions {
            for roll in 1..=5 {
                let mut group = Group {
                    edges: 0,
                    may_end: false,
                };
                rules.each_choice(position, roll, |choice| {
                    if let Some((next, gain)) = rules.follow(*position, roll, choice) {
                        layer.edges.push(Edge {
                            to: number_of(next),
                            gain: gain.into(),
                        });
                        group.edges += 1;
                    } else {
                        group.may_end = true;
                    }
                });
                layer.groups.push(group);
            }
        }
        layers.push(layer);
        positions = reached;
    }
    layers
}

/// Numbers the sorted lists of four nodes without gaps.
fn rank(nodes: &[u8]) -> usize {
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|piece| usize::from(nodes[piece]));
    first
        + second * (second + 1) / 2
        + third * (third + 1) * (third + 2) / 6
        + fourth * (fourth + 1) * (fourth + 2) * (fourth + 3) / 24
}
