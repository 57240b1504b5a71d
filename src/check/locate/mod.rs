//! Finds the lines at which a program goes wrong, by experiments on a watched copy of it.
//!
//! docs/locating.md gives the method.

mod build;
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
pub(crate) use build::WatchedBuild;
use choice::MAX_LOCATIONS;
pub(crate) use choice::{Patched, merged, reconciled};
use copy::WatchedCopy;

#[derive(Default)]
pub(crate) struct Located {
    pub(crate) locations: Vec<Location>,
    pub(crate) watched: Vec<WatchedVariable>,
}

pub(crate) fn locate<P: Locatable>(
    failing: &Failing<P>,
    build: WatchedBuild,
) -> Result<Located, Error> {
    let (model, copy) = (failing.puzzle.model(), WatchedCopy::new(failing, build));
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
