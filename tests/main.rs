//! End-to-end tests: each runs the `cardc` program, or the library, as a user would.
//!
//! The `#[ignore]`d ones need the corpus. `cargo test --test end_to_end -- --ignored` runs them.

mod built_in;
mod check;
mod corpus;
mod damage;
mod editor;
mod games;
mod library;
mod limits;
mod lints;
mod mistakes;
mod mutations;
mod offers;
mod play;
mod players;
mod pools;
mod reference;
mod support;
mod trying;
mod tutorial;
