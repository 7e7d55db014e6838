//! `#[derive(CloneInPlace)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Result};

pub fn derive(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new_spanned(input, "only a struct is cloned in place"));
    };
    let (name, fields) = (&input.ident, Vec::from_iter(data.fields.members()));
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #generics Clone for #name #arguments #bounds {
            #[inline]
            fn clone(&self) -> Self {
                Self { #(#fields: Clone::clone(&self.#fields)),* }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                #(Clone::clone_from(&mut self.#fields, &source.#fields);)*
            }
        }
    })
}
