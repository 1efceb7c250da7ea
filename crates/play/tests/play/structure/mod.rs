//! The shape of the source: who may import whom, and a catalogue that has just the messages that are used.

mod borders;
mod crates;
mod messages;
mod source;
