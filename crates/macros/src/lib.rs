//! The derives that declare the script language (see `cardc_ir::declare` for how to use them), and one
//! for the state of a game.
//!
//! Internal to cardc, with no stable API. What the former generate only builds tables and calls a
//! `Reader`; all parsing and every message belong to the compiler.

mod attributes;
mod modes;
mod params;
mod reuse;
mod words;

use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

/// Declares the keys of a record, one for each field.
#[proc_macro_derive(Params, attributes(key, or, flatten, inert, assumes, unplayed, gives, refuse))]
pub fn derive_params(input: TokenStream) -> TokenStream {
    params::derive(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Declares the values of `DB$`, `Mode$` or `Event$`, one for each variant.
#[proc_macro_derive(Modes, attributes(what, word, flatten, unplayed))]
pub fn derive_modes(input: TokenStream) -> TokenStream {
    modes::derive(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Declares a vocabulary of words and patterns, one entry for each variant.
#[proc_macro_derive(Words, attributes(what, word, reads, unplayed))]
pub fn derive_words(input: TokenStream) -> TokenStream {
    words::derive(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// As `Clone`, but `clone_from` goes field by field, so that lists keep the room that they have.
#[proc_macro_derive(CloneInPlace)]
pub fn derive_clone_in_place(input: TokenStream) -> TokenStream {
    reuse::derive(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
