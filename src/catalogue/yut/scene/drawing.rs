//! The board and poses that `view.js` draws: a ring, crossed by the shortcuts.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::step::{YutStep, name};
use crate::Lang;
use crate::catalogue::dice::scene::{Drawing, Fields, fields};
use crate::catalogue::yut::Square;

const RADIUS: f64 = 208.0;

pub(super) fn draw(plays: &[Vec<YutStep>], lang: Lang) -> Drawing {
    let poses = |steps: &Vec<YutStep>| steps.iter().map(|step| pose(step, lang)).collect();
    Drawing {
        board: board(lang),
        poses: plays.iter().map(poses).collect(),
        remark: None,
    }
}

fn pose(step: &YutStep, lang: Lang) -> Fields {
    let indexes = |squares: &[Square]| -> Value { squares.iter().map(|it| it.index()).collect() };
    let walk = step.walk.as_ref();
    let ends = walk.map(|walk| walk.ends().map(|square| name(square).get(lang).to_owned()));
    fields! {
        "pieces": indexes(&step.pieces),
        "piece": walk.map(|walk| walk.piece - 1),
        "roll": step.roll,
        "route": indexes(walk.map_or(&[], |walk| &walk.route)),
        "blocked": step.blocked.iter().map(|it| indexes(&it.walk.route)).collect::<Value>(),
        "disputed": step.disputed.is_some(),
        "unrelated": step.unrelated_since.is_some(),
        "ends": ends,
        "gain": step.gain,
    }
}

/// A square's centre, right of and below the centre of the ring.
fn centre(square: Square) -> [f64; 2] {
    let shares = match (square, square.is_inner(), square.number()) {
        (Square::START, ..) => [-0.62, -1.19],
        (Square::FINISH, ..) => [0.62, -1.19],
        (_, false, number) => {
            let (sine, cosine) = (f64::from(number) / 40.0 * TAU).sin_cos();
            [-sine, -cosine]
        }
        (_, true, 13) => [-0.75, 0.0],
        (_, true, 16) => [-0.5, 0.0],
        (_, true, 19) => [-0.25, 0.0],
        (_, true, 28) => [0.75, 0.0],
        (_, true, 27) => [0.5, 0.0],
        (_, true, 26) => [0.25, 0.0],
        (_, true, 22) => [0.0, 2.0 / 3.0],
        (_, true, 24) => [0.0, 1.0 / 3.0],
        (_, true, 30) => [0.0, -1.0 / 3.0],
        (_, true, 35) => [0.0, -2.0 / 3.0],
        (_, true, _) => [0.0, 0.0],
    };
    shares.map(|share| share * RADIUS)
}

fn board(lang: Lang) -> Value {
    let squares = Square::all().map(|square| {
        let [x, y] = centre(square).map(|length| length.round() as i32);
        let name = name(square).get(lang).to_owned();
        let (kind, label) = match square {
            Square::START | Square::FINISH => ("end", name.clone()),
            _ if square.shortcut().is_some() => ("corner", square.number().to_string()),
            _ => ("plain", square.number().to_string()),
        };
        json!({ "x": x, "y": y, "label": label, "name": name, "kind": kind })
    });
    let links = Square::all().filter(|&from| from != Square::FINISH).flat_map(|from| {
        let link = move |to: Square| json!({ "from": from.index(), "to": to.index(), "shortcut": to != from.next() });
        from.shortcut().into_iter().chain([from.next()]).map(link)
    });
    json!({
        "squares": squares.collect::<Value>(),
        "links": links.collect::<Value>(),
        "words": {
            "board": lang.pick("The board, with its pieces", "말판과 말"),
            "unused": lang.pick("unused", "쓰지 않음"),
            "blocked": lang.pick("Another move was blocked", "막힌 이동이 있습니다"),
        },
    })
}
