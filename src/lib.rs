//! Exact solvers for two dice problems: [`roll`] and [`yut`].
//!
//! Build or parse a case, solve it, and iterate over its moves. Input that is not a legal case
//! gives an [`InputError`] with its place and a message in either [`Lang`].
//!
//! ```
//! use jusawi::{Site, roll, yut};
//!
//! let board = roll::Case::parse("2 3 4\n1 1 2\n3 1 2\n", Site::Boj)?;
//! assert_eq!(board.solve(), board.moves().map(|made| u128::from(made.gain)).sum());
//!
//! let game = yut::Case::parse("5 5 5 5 5 5 5 1 1 1")?;
//! assert_eq!(game.solve(), 138);
//! # Ok::<(), jusawi::InputError>(())
//! ```
//!
//! The default `cli` feature adds the `jusawi` command. Turn it off to build the solvers alone.

#![warn(missing_docs)]

mod input;
pub mod roll;
mod site;
mod text;
pub mod yut;

#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod exec;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod view;

#[cfg(any(feature = "choose-cases", all(test, feature = "cli")))]
#[doc(hidden)]
pub use catalogue::cover;
pub use input::{ErrorKind, InputError};
pub use site::Site;
pub use text::Lang;
