//! The server's tests. They are one program, since each program takes long to link.

#[macro_use]
mod support;

mod attendance;
mod copies;
mod documents;
mod guards;
mod pages;
mod pairing;
mod passes;
mod processes;
mod program;
mod push;
mod races;
mod referee;
mod retention;
mod sockets;
mod time;
mod web;
