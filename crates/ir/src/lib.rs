//! The typed effect IR, and with it the declaration of the script language.
//!
//! Internal to cardc, with no stable API. This crate is data: it parses nothing and runs nothing.
//! Each struct and enum declares the script text that gives it (see [`declare`]), so the lowering,
//! the checker, the editor and the reference all follow from one place.

mod ability;
mod aspects;
mod card;
pub mod catalog;
pub mod declare;
pub mod effect;
mod event;
mod identity;
mod ids;
mod keyword;
mod layout;
mod node;
mod qualifier;
pub mod replacement;
mod shortcuts;
pub mod statics;
pub mod trigger;
mod value;

pub use ability::*;
pub use aspects::*;
pub use card::*;
pub use catalog::{CardSource, Catalog, RuleCard};
pub use effect::Effect;
pub use event::*;
pub use ids::*;
pub use keyword::*;
pub use layout::*;
pub use node::*;
pub use qualifier::*;
pub use replacement::Replacement;
pub use shortcuts::*;
pub use statics::Static;
pub use trigger::Trigger;
pub use value::*;

/// What a file of declarations needs.
mod prelude {
    pub use cardc_core::*;
    pub use cardc_macros::{Modes, Params, Words};
    pub use serde::Serialize;

    pub use crate::{
        ability::*, card::*, event::*, ids::*, keyword::*, layout::*, node::*, qualifier::*,
        value::*,
    };
}
