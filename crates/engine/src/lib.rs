//! The rules of Magic, run over the effect IR.
//!
//! Internal to cardc, with no stable API. The engine does no I/O, reads no script text and knows no
//! card by name.
//!
//! A [`Game`] is plain data, and its methods are questions. [`Rules`] is a game together with the
//! [`Agent`] that answers for its players, and its methods are the rulebook's procedures.

mod actions;
pub mod casting;
pub mod combat;
mod context;
mod costs;
mod decision;
pub mod dispatch;
mod effects;
mod eval;
mod event;
mod halt;
mod hint;
pub mod history;
pub mod layers;
pub mod mana;
mod pack;
mod pipeline;
mod rules;
mod sba;

pub mod stack;
mod state;
pub mod turn;
mod variants;

pub use casting::Play;
pub use context::*;
pub use decision::*;
pub use event::*;
pub use halt::*;
pub use pack::Pack;
pub use rules::*;
pub use state::*;

/// What a file of rules needs.
mod prelude {
    pub use cardc_core::*;
    pub use cardc_ir::*;
    pub use cardc_macros::CloneInPlace;
    pub use smallvec::{SmallVec, smallvec};

    pub(crate) use crate::hint::{rare, rarely};
    pub use crate::layers::{Change, Changes};
    pub(crate) use crate::pack::{Pack, PushWith, Put};

    pub use crate::{context::*, decision::*, event::*, halt::*, rules::*, state::*};
}
