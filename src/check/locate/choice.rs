//! Chooses the few locations that a report shows, from all that were found.

use crate::check::finding::{Location, Role};
use crate::text::Text;

pub(super) const MAX_LOCATIONS: usize = 3;

fn overlap(one: &Location, other: &Location) -> bool {
    one.line <= other.end_line && other.line <= one.end_line
}

/// Keeps their order. Causes get a place before symptoms do, and no line is shown twice.
pub(super) fn choose(locations: Vec<Location>) -> Vec<Location> {
    let mut ranked: Vec<_> = locations.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, location)| location.role != Role::Cause);
    let mut kept: Vec<(usize, Location)> = Vec::new();
    for (order, new) in ranked {
        if kept.len() < MAX_LOCATIONS && !kept.iter().any(|(_, old)| overlap(old, &new)) {
            kept.push((order, new));
        }
    }
    kept.sort_by_key(|(order, _)| *order);
    kept.into_iter().map(|(_, location)| location).collect()
}

/// What watching found, with other symptoms, such as the places of a crash: after its causes, and before its later guesses.
pub(crate) fn merged(mut watched: Vec<Location>, crash: Vec<Location>) -> Vec<Location> {
    let last_cause = watched.iter().rposition(|it| it.role == Role::Cause);
    let guesses = watched.split_off(last_cause.map_or(watched.len().min(1), |at| at + 1));
    choose([watched, crash, guesses].concat())
}

/// What a search for a patch has found.
#[derive(Default)]
pub(crate) struct Patched {
    /// The places of its best change: causes if that removed every failure.
    pub(crate) locations: Vec<Location>,
    /// The places of other changes that would do as well.
    pub(crate) alternatives: Vec<Location>,
}

impl From<Vec<Location>> for Patched {
    fn from(locations: Vec<Location>) -> Self {
        Self {
            locations,
            alternatives: Vec::new(),
        }
    }
}

fn as_symptom(location: Location) -> Location {
    Location {
        role: Role::Symptom,
        ..location
    }
}

/// The final locations. Only an edit makes a cause, since a forced value also mends a fault that
/// lies before it; and only if no edit elsewhere does as well. A patch's lines keep what was seen to
/// go wrong there, and the likeliest suspect stays if the patch is elsewhere.
pub(crate) fn reconciled(suspects: Vec<Location>, patched: Patched) -> Vec<Location> {
    let Patched {
        mut locations,
        mut alternatives,
    } = patched;
    if locations.iter().all(|it| it.role == Role::Symptom) {
        return merged(suspects, locations)
            .into_iter()
            .map(as_symptom)
            .collect();
    }
    let is_beside = |one: &Location, other: &Location| {
        one.line <= other.end_line + 1 && other.line <= one.end_line + 1
    };
    alternatives.retain(|other| !locations.iter().any(|it| is_beside(it, other)));
    if !alternatives.is_empty() {
        locations = rivals([locations, alternatives].concat(), suspects.first());
    }
    let mut elsewhere = Vec::new();
    for (rank, suspect) in suspects.into_iter().enumerate() {
        match locations.iter_mut().find(|it| overlap(it, &suspect)) {
            Some(same) if rank == 0 || suspect.role == Role::Cause => same.text = suspect.text,
            None if rank == 0 => elsewhere.push(as_symptom(suspect)),
            _ => {}
        }
    }
    choose([locations, elsewhere].concat())
}

/// Places of patches that do equally well, so none is blamed. One that watching also found leads.
fn rivals(mut places: Vec<Location>, likeliest: Option<&Location>) -> Vec<Location> {
    places.sort_by_key(|it| !likeliest.is_some_and(|suspect| overlap(it, suspect)));
    let doubtful = |place| Location {
        text: Text::fixed(
            "The mistake may be here.",
            "실수가 여기에 있을 수 있습니다.",
        ),
        ..as_symptom(place)
    };
    places.into_iter().map(doubtful).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Role::{Cause, Symptom};

    fn at(places: &[(usize, usize, Role)]) -> Vec<Location> {
        let location = |&(line, end_line, role)| Location {
            line,
            end_line,
            span: None,
            role,
            text: Text::default(),
            evidence: None,
        };
        places.iter().map(location).collect()
    }

    #[test]
    fn a_late_cause_displaces_a_symptom_and_no_line_repeats() {
        let found = at(&[
            (1, 2, Symptom),
            (2, 3, Symptom),
            (5, 5, Symptom),
            (7, 7, Symptom),
            (9, 9, Cause),
        ]);
        assert_eq!(
            choose(found),
            at(&[(1, 2, Symptom), (5, 5, Symptom), (9, 9, Cause)])
        );
    }

    #[test]
    fn a_patch_elsewhere_makes_a_cause_a_symptom() {
        let (suspects, patched) = (at(&[(1, 2, Cause), (5, 5, Symptom)]), at(&[(9, 9, Cause)]));
        assert_eq!(
            reconciled(suspects, patched.into()),
            at(&[(9, 9, Cause), (1, 2, Symptom)])
        );
    }

    #[test]
    fn no_place_is_a_cause_without_an_edit_or_beside_a_rival_edit() {
        let unpatched = reconciled(at(&[(1, 2, Cause)]), Patched::default());
        assert_eq!(unpatched, at(&[(1, 2, Symptom)]));
        assert_eq!(with_alternative(10, &[]), [(9, Cause, String::new())]);
        let doubtful = |line| (line, Symptom, "The mistake may be here.".to_owned());
        assert_eq!(with_alternative(3, &[]), [doubtful(9), doubtful(3)]);
    }

    #[test]
    fn of_rival_edits_the_one_that_was_seen_to_go_wrong_leads() {
        let places = with_alternative(3, &[(3, 4, Cause)]);
        assert_eq!(places[0], (3, Symptom, String::new()));
        assert_eq!((places.len(), places[1].0), (2, 9));
    }

    /// The places for a patch on line 9 and another on `line`.
    fn with_alternative(
        line: usize,
        suspects: &[(usize, usize, Role)],
    ) -> Vec<(usize, Role, String)> {
        let patched = Patched {
            locations: at(&[(9, 9, Cause)]),
            alternatives: at(&[(line, line, Cause)]),
        };
        let places = reconciled(at(suspects), patched).into_iter();
        places
            .map(|it| (it.line, it.role, it.text.en.into_owned()))
            .collect()
    }
}
