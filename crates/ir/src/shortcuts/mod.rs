//! What the engine asks of abilities at every priority and event, worked out once.

mod aims;
mod cues;
mod floors;
mod footprints;
mod plays;
mod sieve;
mod sways;
mod yields;

pub use aims::*;
pub use cues::*;
pub use floors::*;
pub use footprints::*;
pub use plays::*;
pub use sieve::*;
pub use yields::*;
