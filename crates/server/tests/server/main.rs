//! The server's tests. They are one program, since each program takes long to link.
#![allow(dead_code)]

mod support;

mod program;
