//! Nothing is lost, changed by something else, sent unasked or misreported.

mod backups;
mod dates;
mod full_storage;
mod independence;
mod lessons;
mod names;
mod scale;
mod scenes;
mod statements;
mod two_tabs;
