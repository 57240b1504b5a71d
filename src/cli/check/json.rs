//! `check --json`: an object for each program, on one line.

use serde_json::{Value, json};

use crate::check::diagnose::Diagnosis;
use crate::check::{Counterexample, Finding};
use crate::cli::language::local;
use crate::puzzle::Puzzle;
use crate::source::Note;
use crate::text::Text;

pub(super) fn judged(report: &Finding<impl Puzzle>) -> String {
    let compiler_output = report.compiler_output.join("\n");
    json!({
        "source": report.source,
        "verdict": report.verdict.id(),
        "runs": report.runs,
        "truncated": report.truncated,
        "notes": report.notes.iter().map(note).collect::<Value>(),
        "counterexample": report.counterexample.as_ref().map(counterexample),
        "first_wrong_score": report.first_wrong_move.as_ref().map(|wrong| wrong.number),
        "diagnosis": report.diagnosis.as_ref().map(diagnosis),
        "inputs": report.inputs,
        "compiler_output": (!compiler_output.is_empty()).then_some(compiler_output),
    })
    .to_string()
}

/// One of several files that could not be judged.
pub(super) fn unjudged(source: &str, why: &Text) -> String {
    json!({ "source": source, "verdict": null, "error": local(why) }).to_string()
}

fn note(note: &Note) -> Value {
    json!({
        "id": note.id,
        "line": note.line,
        "judge_rejects": note.judge_rejects,
        "text": local(&note.text),
    })
}

fn counterexample(found: &Counterexample<impl ToString>) -> Value {
    let mut object = json!({
        "input": found.case.to_string(),
        "expected": found.expected.to_string(),
        "got": found.got,
    });
    if let Some(ending) = &found.ending {
        object["ending"] = local(ending).into();
        object["stderr"] = found.stderr.join("\n").into();
    }
    object
}

fn diagnosis<Case>(diagnosis: &Diagnosis<Case>) -> Value {
    let ids = |mistakes: &Vec<_>| mistakes.iter().map(ToString::to_string).collect::<Vec<_>>();
    let paragraphs = diagnosis.paragraphs();
    let paragraphs: Vec<&str> = paragraphs.iter().map(local).collect();
    json!({
        "stage": diagnosis.stage.map(|stage| stage.id),
        "mistakes": ids(&diagnosis.mistakes),
        "agreed": diagnosis.agreed,
        "compared": diagnosis.compared,
        "parts_at_move": diagnosis.parts_at_move,
        "alternatives": diagnosis.alternatives.iter().map(ids).collect::<Vec<_>>(),
        "text": paragraphs.join("\n"),
    })
}
