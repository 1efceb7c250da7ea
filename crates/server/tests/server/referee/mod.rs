//! The rules of a table, with time as an argument.

mod absence;
mod clocks;
mod codes;
mod endings;
mod leases;
mod lobby;
mod random_acts;
mod scene;
mod strangers;
mod takebacks;
