//! Where the answer stands in output that holds other text too.
//!
//! Looking for the right number would let off a wrong program whose debug lines happen to show it.
//! So the spots are ranked by the output's shape alone, as a reader would rank them, and the first
//! one that behaves at all like an answer is the answer, however often it is wrong. The right
//! answers serve only to pass over spots that plainly hold something else, such as a counter.

use super::printed::{Line, Printed, REACH};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerSpot {
    /// A line that is a number and no more, counted from the last such line.
    Lone(usize),
    /// After a word such as "answer".
    Labelled,
    /// In a line with numbers, counted from the last such line.
    Last(usize, Column),
    First(Column),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    FromLeft(usize),
    FromRight(usize),
}

/// One run's output beside its right answer.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    pub(crate) printed: &'a Printed,
    expected: i128,
}

impl AnswerSpot {
    pub(crate) const END: Self = Self::Last(0, Column::FromRight(0));

    pub(crate) fn read(self, printed: &Printed) -> Option<i128> {
        let pick = |line: &Line, column| match column {
            Column::FromLeft(index) => line.numbers.get(index).copied(),
            Column::FromRight(index) => line.numbers.iter().rev().nth(index).copied(),
        };
        printed.sole.or_else(|| match self {
            Self::Lone(index) => printed.lone.get(index).copied(),
            Self::Labelled => printed.labelled,
            Self::Last(index, column) => pick(printed.last.get(index)?, column),
            Self::First(column) => pick(printed.first.as_ref()?, column),
        })
    }

    /// The answer's spot in `samples`, other than those seen to change between runs of one input.
    pub(crate) fn fit(samples: &[Sample], changing: &[Self]) -> Self {
        let with_numbers = samples.iter().filter(|it| !it.printed.last.is_empty());
        let samples: Vec<Sample> = with_numbers.copied().collect();
        let in_all = |holds: &dyn Fn(&Printed) -> bool| samples.iter().all(|it| holds(it.printed));
        let steady = in_all(&|it| it.lone_count == samples[0].printed.lone_count);
        let always_right = |spot: &Self| samples.iter().all(|it| it.is_right(*spot));
        let plausible = |spot: &Self| {
            let count = |holds: fn(&Sample, Self) -> bool| {
                samples.iter().filter(|it| holds(it, *spot)).count()
            };
            in_all(&|it| spot.read(it).is_some())
                && (count(|it, spot| it.is_right(spot)) * 3 >= samples.len()
                    || count(|it, spot| it.is_near(spot)) * 2 > samples.len())
        };

        let ranked = Self::ranked(steady);
        let choice = if in_all(&|it| it.last[0].is_lone) {
            // A number printed last and alone is the answer, unless it is plainly a remark after it.
            let earlier = (1..REACH).filter(|_| steady).map(Self::Lone);
            let opening = in_all(&|it| it.first.as_ref().is_some_and(|line| line.is_lone));
            let opening = opening.then_some(Self::First(Column::FromLeft(0)));
            let varies = !in_all(&|it| Self::END.read(it) == Self::END.read(samples[0].printed));
            let labelled = varies.then_some(Self::Labelled);
            let other = earlier.chain(opening).chain(labelled).find(always_right);
            // Against a spot that is always right, being near now and then is not enough.
            let like_an_answer = samples.iter().all(|it| it.is_near(Self::END))
                || samples.iter().filter(|it| it.is_right(Self::END)).count() * 3 >= samples.len();
            other.filter(|_| !like_an_answer).unwrap_or(Self::END)
        } else if in_all(&|it| it.last[0].labelled.is_some())
            && !(steady && plausible(&Self::Lone(0)))
        {
            Self::Labelled
        } else {
            let lone = Some(Self::Lone(0)).filter(|_| in_all(&|it| it.lone_count == 1));
            ranked
                .iter()
                .copied()
                .find(plausible)
                .or(lone)
                .unwrap_or(Self::END)
        };
        if !changing.contains(&choice) {
            return choice;
        }
        let mut settled = Self::ranked(true)
            .into_iter()
            .filter(|spot| !changing.contains(spot));
        settled.find(always_right).unwrap_or(choice)
    }

    /// Every spot, the likeliest first. Lone lines whose count is not `steady` come from a loop.
    pub(crate) fn ranked(steady: bool) -> Vec<Self> {
        let columns =
            || (0..REACH).flat_map(|index| [Column::FromRight(index), Column::FromLeft(index)]);
        let mut spots = Vec::from_iter(steady.then_some(Self::Lone(0)));
        spots.push(Self::Labelled);
        spots.extend(columns().map(|column| Self::Last(0, column)));
        spots.extend((0..REACH).map(Self::Lone));
        spots.extend(
            (1..REACH).flat_map(|line| columns().map(move |column| Self::Last(line, column))),
        );
        spots.extend(columns().map(Self::First));
        spots
    }
}

impl<'a> Sample<'a> {
    /// `None` if the right answer is not one number.
    pub(crate) fn new(printed: &'a Printed, expected: &str) -> Option<Self> {
        let expected = expected.parse().ok()?;
        Some(Self { printed, expected })
    }

    pub(crate) fn is_right(&self, spot: AnswerSpot) -> bool {
        spot.read(self.printed) == Some(self.expected)
    }

    /// Within a factor of two, as the answers of most wrong programs are.
    pub(crate) fn is_near(&self, spot: AnswerSpot) -> bool {
        let (half, double) = (self.expected / 2, self.expected.saturating_mul(2));
        let near = half.min(double)..=half.max(double);
        spot.read(self.printed).is_some_and(|it| near.contains(&it))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWERS: [i128; 6] = [13, 40, 7, 3901, 250, 96];

    /// How many of the answers are read as right. `{}` is the answer, `{+}` one more, `{/}` a number
    /// that is sometimes near it, `{loop}` a varying number of lines that end with the answer.
    fn read_as_right(format: &str) -> usize {
        let outputs = ANSWERS.map(|answer| {
            let running = (answer - answer % 4..=answer).map(|total| format!("{total}\n"));
            let output = format.replace("{loop}", &running.collect::<String>());
            Printed::read(
                &output
                    .replace("{/}", &(answer / 2 + answer % 3 * 40 + 1).to_string())
                    .replace("{+}", &(answer + 1).to_string())
                    .replace("{}", &answer.to_string()),
            )
        });
        let samples = outputs.iter().zip(ANSWERS);
        let samples: Vec<_> = samples
            .map(|(printed, expected)| Sample { printed, expected })
            .collect();
        let spot = AnswerSpot::fit(&samples, &[]);
        samples
            .iter()
            .filter(|sample| sample.is_right(spot))
            .count()
    }

    #[test]
    fn a_right_answer_is_found_among_other_text() {
        let formats = [
            "move 1: 5 {+}\n{}",
            "{loop}{}",
            "{}실행 시간: 0.0003",
            "N M K를 입력하세요: {}",
            "{loop}정답: {}\ntime: 3",
            "{}\n[1, 6, 2, 5, 3, 4]\nlast total {+}",
            "{}\n1048576",
            "{} [0, 1, 1, 2, 3, 0, 0, 1, 2, 3]",
            "1 2 3 4 {}",
            "#1 {}",
            "최대 점수: {}\n끝",
            "5\nscore {}",
            "answer: {}\n{/}",
        ];
        for format in formats {
            assert_eq!(read_as_right(format), ANSWERS.len(), "{format:?}");
        }
    }

    #[test]
    fn the_right_number_in_a_debug_line_does_not_excuse_a_wrong_answer() {
        let formats = [
            "total = {}\n{+}",
            "ans = {}\n0",
            "{}\n{+}",
            "{loop}0",
            "{loop}score: {+}",
            "total {}\nanswer: 0",
            "{+}\ndebug: ans = {}",
            "{} {+}",
        ];
        for format in formats {
            assert_eq!(read_as_right(format), 0, "{format:?}");
        }
    }
}
