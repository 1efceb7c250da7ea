//! The game as a player meets it, with no browser in sight, so that all of it is tested natively.
//!
//! The page hands each [`app::Event`] to [`app::App::update`], carries out the effects, and shows the [`app::View`].
//! Each folder uses only those that are declared above it here. This crate promises no stable interface.

#![allow(missing_docs, reason = "it serves the page alone, and most names say it all")]

pub mod words;

pub mod notation;

pub mod advice;

pub mod board;

pub mod session;

pub mod exercises;

pub mod profile;

pub mod kinds;

pub mod online;

pub mod context;

pub mod views;

pub mod screens;

pub mod sheets;

pub mod app;
