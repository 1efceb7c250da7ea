//! The server for online play. `docs/server.md` says how to run it, and `docs/architecture.md` how it is built.
//!
//! Each module uses only those that are declared above it here. This crate promises no stable interface.
#![allow(missing_docs, reason = "it serves its own program alone, and most names say it all")]

pub mod identity;

pub mod time;

pub mod limits;

pub mod metrics;

pub mod referee;

pub mod store;

pub mod campers;

pub mod push;

pub mod camp;

pub mod web;
