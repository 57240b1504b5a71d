//! Finds the lines at which a program goes wrong, by experiments on a watched copy of it.
//!
//! docs/locating.md gives the method.

mod choice;
mod copy;
mod places;
mod search;
mod simulation;
mod spectrum;

use super::failing::Failing;
use super::finding::{Location, WatchedVariable};
use crate::exec::Error;
use crate::puzzle::roles::{Locatable, Model};
use crate::source::instrument::Detail;
use choice::MAX_LOCATIONS;
pub(crate) use choice::{merged, reconciled};
use copy::WatchedCopy;

#[derive(Default)]
pub(crate) struct Located {
    pub(crate) locations: Vec<Location>,
    pub(crate) watched: Vec<WatchedVariable>,
    /// Its causes account for every failure that was seen.
    pub(crate) is_settled: bool,
}

/// Finds nothing if the source cannot be watched.
pub(crate) fn locate<P: Locatable>(failing: &Failing<P>) -> Result<Located, Error> {
    let model = failing.puzzle.model();
    let detail = match model {
        Model::Simulation(_) => Detail::Steps,
        Model::Search(_) => Detail::Search,
    };
    let Some(copy) = WatchedCopy::build(failing, detail)? else {
        return Ok(Located::default());
    };
    let located = match &model {
        Model::Simulation(simulation) => simulation::locate(&copy, simulation.as_ref()),
        Model::Search(search) => search::locate(&copy, search.as_ref()),
    };
    copy.finish()?;
    Ok(Located {
        locations: choice::choose(located.locations),
        ..located
    })
}
