//! Ids: `name` or `name:key=value:key=value`, safe in any shell without quotes.

use std::fmt;

use super::{Catalogued, Kind, Mistake};
use crate::text::{Text, printable, text};

/// A parameter that narrows a family, and is left out of the id while it does not.
const UNNARROWED: &str = "any";

impl<Draft> fmt::Display for Mistake<Draft> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.kind.name)?;
        for (parameter, &value) in self.kind.parameters.iter().zip(&self.values) {
            let spelled = parameter.domain.spell(value);
            let implied =
                spelled == parameter.default && (self.kind.listed || spelled == UNNARROWED);
            if !implied {
                write!(out, ":{}={spelled}", parameter.key)?;
            }
        }
        Ok(())
    }
}

pub(super) fn parse<P: Catalogued>(id: &str) -> Result<Mistake<P::Draft>, Text> {
    let id = printable(id);
    let mut parts = id.split(':');
    let name = parts.next().unwrap_or_default();
    let kind = P::kinds()
        .find(|kind| kind.name == name)
        .ok_or_else(|| unknown::<P>(name))?;
    let mut mistake = kind.usual();
    for part in parts {
        let (key, spelled) = part.split_once('=').unwrap_or((part, ""));
        let position = kind
            .parameters
            .iter()
            .position(|parameter| parameter.key == key);
        let position = position.ok_or_else(|| unknown_key(kind, key))?;
        let domain = kind.parameters[position].domain;
        mistake.values[position] = domain.parse(spelled).ok_or_else(|| {
            let notation = domain.notation();
            text!(
                "in {name}, {key} cannot be '{spelled}'; expected {notation}",
                "{name}의 {key}에 쓸 수 없는 값입니다: '{spelled}'. 가능한 값: {notation}"
            )
        })?;
    }
    if !(kind.admits)(mistake.values) {
        let puzzle = P::NAME;
        return Err(text!(
            "the values in {mistake} do not go together, or change nothing; see: jusawi mistakes {puzzle} {name}",
            "{mistake}: 함께 쓸 수 없거나 규칙을 바꾸지 않는 값입니다. 설명: jusawi mistakes {puzzle} {name}"
        ));
    }
    Ok(mistake)
}

fn unknown<P: Catalogued>(name: &str) -> Text {
    if P::SLIPS.iter().any(|slip| slip.name == name) {
        let puzzle = P::NAME;
        return text!(
            "{name} is a slip in the code that changes no rule, so it cannot be played; see: jusawi mistakes {puzzle} {name}",
            "{name}: 규칙을 바꾸지 않는 코딩 실수라서 진행 과정을 만들 수 없습니다. 설명: jusawi mistakes {puzzle} {name}"
        );
    }
    let likeness = |known: &&str| strsim::jaro_winkler(name, known);
    let names = P::kinds()
        .map(|kind| kind.name)
        .chain(P::SLIPS.iter().map(|slip| slip.name));
    let nearest = names.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let hint = nearest
        .filter(|near| likeness(near) > 0.8)
        .map_or_else(Text::default, |near| {
            text!(" Did you mean {near}?", " 혹시 {near} 아닌가요?")
        });
    let puzzle = P::NAME;
    text!(
        "{puzzle} has no mistake named '{name}'.{hint} For the list: jusawi mistakes {puzzle}",
        "{puzzle}의 실수 목록에 없는 이름입니다: '{name}'.{hint} 전체 목록: jusawi mistakes {puzzle}";
        hint = hint
    )
}

fn unknown_key<Draft>(kind: &Kind<Draft>, key: &str) -> Text {
    let name = kind.name;
    let keys: Vec<_> = kind
        .parameters
        .iter()
        .map(|parameter| parameter.key)
        .collect();
    if keys.is_empty() {
        return text!(
            "{name} takes no parameters",
            "{name}에는 매개변수가 없습니다"
        );
    }
    let keys = keys.join(", ");
    text!(
        "{name} has no parameter '{key}'; it has: {keys}",
        "{name}에는 '{key}' 매개변수가 없습니다. 가능한 매개변수: {keys}"
    )
}
