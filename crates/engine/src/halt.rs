//! The ways in which a procedure of the rules stops early.

use crate::casting::Refusal;
use crate::prelude::*;

/// The result of a procedure that may ask a player something.
pub type Flow<T = ()> = Result<T, Halt>;

/// Why a procedure stopped part of the way through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The agent wants to answer later. The game is now half-changed: go back to a copy taken before
    /// [`Rules::advance`], and answer again.
    Suspend,
    /// The game has its [`Outcome`].
    Over,
    /// The play being made cannot be finished, and is to be rewound (CR 733).
    Illegal(Refusal),
    /// The same, but the agent had [vouched](Agent::vouches) for it. The game is now half-changed: go
    /// back to a copy, and play on without vouching.
    Unrewound(Refusal),
    Fault(Fault),
}

/// A game that the engine cannot go on with. It counts as neither a win nor a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the game has more than {MAX_OBJECTS} objects")]
    TooManyObjects,
    #[error("an object has more than {} subtypes", Subtypes::CAPACITY)]
    TooManySubtypes,
    #[error("effects are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("one turn took more than {MAX_WORK} steps of work")]
    TooMuchWork,
    #[error("continuous effects made more than {MAX_TOIL} changes in one turn")]
    TooMuchToil,
    #[error("a life total, power, toughness or number of counters has reached {}", i32::MAX)]
    TooLarge,
    #[error("a player gave an answer that was not on offer")]
    BadAnswer,
}

impl Halt {
    /// The end of the game is no error to whoever plays it.
    pub(crate) fn unless_over(self) -> Flow {
        if self == Self::Over { Ok(()) } else { Err(self) }
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Arithmetic stops at the ends of `i32`. The game cannot go on truly from a number that has.
#[inline]
pub(crate) fn is_too_large(number: i32) -> bool {
    number.unsigned_abs() >= i32::MAX.unsigned_abs()
}

impl crate::Game<'_> {
    #[inline]
    pub(crate) fn check_size(&mut self, number: i32) {
        if is_too_large(number) {
            self.turn.fault = Some(Fault::TooLarge);
        }
    }
}

/// How a game ended (CR 104).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(PlayerId),
    Draw(DrawReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawReason {
    /// CR 104.4a.
    AllLost,
    /// CR 104.4b.
    MandatoryLoop,
    /// CR 104.4c.
    Effect,
    TurnLimit,
}

pub const MAX_OBJECTS: usize = 30_000;
pub const MAX_TURNS: u16 = 500;
/// How deep effects may run inside effects, which bounds the call stack.
pub const MAX_DEPTH: u16 = 64;
/// How much one turn may take, in events, nodes and options offered.
pub const MAX_WORK: u32 = 20_000_000;
/// How many changes the layers may make in one turn, over all their passes.
pub const MAX_TOIL: usize = 50_000_000;
/// How often the game may go round by itself, with no play made, before that is a mandatory loop.
pub const MAX_ROUNDS: u32 = 2_000;
