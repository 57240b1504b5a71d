//! The command as a user runs it. One test binary, so that it is linked once.

mod catalogue;
mod check;
mod check_programs;
mod class;
mod common;
mod diagnosis;
mod docs;
mod export;
mod input_forms;
mod input_large;
mod input_refusals;
mod layers;
mod outputs;
mod replay;
mod rules;
mod solve_batch;
mod solve_command;
mod solve_roll;
mod solve_yut;
mod time_outs;
mod trace;
mod usage;
mod warm;
mod watch;
