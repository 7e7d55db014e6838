//! Mana (CR 106): the pool, what abilities add, and paying mana costs.
//!
//! A payment is planned before anything is tapped. The [`funds`] judge the plain cases, and [`coins`]
//! pay them. For the rest, [`sources`] lists what a player could use, [`plan`] matches that to what is
//! [`Due`], and [`pay`] carries the plan out.

mod aid;
mod coins;
mod demand;
mod due;
mod foresight;
mod funds;
mod output;
mod pay;
mod plan;
mod pool;
mod riders;
mod sources;
mod spare;
mod supply;
mod vouchers;
mod wallet;
mod weighing;

pub(crate) use aid::Aid;
pub(crate) use coins::{Charge, Tapping};
pub(crate) use due::{Due, Terms};
pub(crate) use funds::Funds;
pub(crate) use pay::Spent;
pub use pool::ManaPool;
pub(crate) use pool::{Amounts, Stock};
pub(crate) use sources::Purse;
pub(crate) use supply::Supply;
