//! The Rust programs that were written against each release.

#[path = "489e101/program.rs"]
mod release_489e101;
#[path = "80b2bae/program.rs"]
mod release_80b2bae;
