//! `trace --json`: an object a move.

use std::io::{self, Write};

use serde_json::Value;

use super::plays::{Plays, side_by_side};
use crate::catalogue::dice::mistake::Prediction;
use crate::catalogue::dice::scene::{Fields, Step, Viewable, fields};

/// With mistakes, each object is the wrong play's move, as `solve` gives the wrong play's
/// answer, and holds the right play's move under `right`.
pub(crate) fn write_json<P: Viewable>(plays: Plays<'_, P>, out: &mut impl Write) -> io::Result<()> {
    let mut steps = plays.steps;
    let openings: Vec<_> = steps.iter_mut().filter_map(Iterator::next).collect();
    let mut total = openings.last().map_or(0, Step::total);
    for (number, steps) in (plays.window.first..).zip(side_by_side(steps)) {
        let mut object = fields! { "move": number };
        if let Some(step) = &steps[steps.len() - 1] {
            total = step.total();
            object.extend(describe(step));
        } else if let Some(model) = &plays.model {
            object.extend(match model.answer {
                Prediction::Answer(_) => fields! { "gain": 0, "total": total.to_string() },
                Prediction::Undefined => fields! { "gain": Value::Null, "total": Value::Null },
            });
            object.extend(fields! { "ended": true });
        }
        if let Some(model) = &plays.model {
            let diverges = model
                .divergence
                .as_ref()
                .is_some_and(|it| it.number == number);
            object.extend(fields! { "parts": diverges, "right": steps[0].as_ref().map(describe) });
        }
        writeln!(out, "{}", Value::Object(object))?;
    }
    Ok(())
}

fn describe(step: &impl Step) -> Fields {
    let mut object = step.fields();
    // Only a mistake that counts cells many times over can outgrow 64 bits in one move.
    let gain = i64::try_from(step.gain()).map_or_else(|_| (step.gain() as f64).into(), Value::from);
    object.extend(fields! { "gain": gain, "total": step.total().to_string() });
    object
}
