//! The state of a game.
//!
//! Whatever the layers or state-based actions could read is written through a method that says
//! which [`Aspects`] changed, so nobody has to remember to invalidate anything.

mod extra;
mod figures;
mod hidden;
mod ids;
mod invariants;
mod memory;
mod object;
mod player;
mod seating;
mod store;
mod zones;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub use extra::*;
pub use ids::*;
pub use object::*;
pub use player::*;
pub use zones::Position;

use crate::casting::CastingState;
use crate::combat::Combat;
use crate::dispatch::{Index, Triggering};
use crate::history::History;
use crate::layers::Layers;
use crate::pipeline::Pipeline;
use crate::prelude::*;
use crate::stack::StackItem;
use crate::turn::Turn;

/// The variant being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Constructed,
    /// CR 903.
    Commander,
}

/// CR 731.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daytime {
    Day,
    Night,
}

/// What the game as a whole can have, or give to one player at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Designations {
    pub monarch: Option<PlayerId>,
    pub initiative: Option<PlayerId>,
    /// The dungeon that the initiative leads into.
    pub undercity: Option<CardId>,
    pub daytime: Option<Daytime>,
}

/// A whole game: vectors of small records that point by id into the catalog.
///
/// What is read most comes first, where it takes shorter instructions.
#[derive(CloneInPlace, Debug)]
#[repr(C)]
pub struct Game<'p> {
    pub catalog: &'p Catalog,
    /// What has changed since the layers were last computed.
    pub(crate) stale: Aspects,
    /// What has changed since state-based actions were last checked.
    pub(crate) unchecked: Aspects,
    /// The permanents that have changed since then.
    pub(crate) suspects: Slots,
    /// What has changed since durations were last tested.
    pub(crate) untimed: Aspects,
    timestamp: u32,
    players: Vec<Player>,
    store: store::Store,
    pub format: Format,
    pub turn: Turn,
    pub outcome: Option<Outcome>,
    /// The top is last.
    pub stack: Vec<StackItem>,
    /// The spells and countered abilities that have left the stack since it was last empty.
    pub(crate) departed: Vec<StackItem>,
    pub combat: Combat,
    pub history: History,
    /// The spell or ability that is resolving or being paid for: the cause of what happens now.
    pub cause: Option<Action>,
    pub(crate) casting: CastingState,
    pub(crate) layers: Layers<'p>,
    pub(crate) index: Index,
    pub(crate) triggering: Triggering,
    pub(crate) pipeline: Pipeline,
    /// `None` in a game without nontraditional cards.
    pub(crate) variants: Option<Box<crate::variants::Variants>>,
    designations: Designations,
    seating: seating::Seating,
    shared: zones::SharedZones,
    rng: Xoshiro256PlusPlus,
}

impl<'p> Game<'p> {
    /// A game of two to four players, with no cards yet.
    pub fn new(catalog: &'p Catalog, format: Format, players: usize, seed: u64) -> Self {
        assert!((2..=MAX_PLAYERS).contains(&players), "a game has two to four players");
        let life = match format {
            Format::Constructed => 20,
            Format::Commander => 40,
        };
        Self {
            catalog,
            format,
            turn: Turn::default(),
            outcome: None,
            stack: Vec::with_capacity(8),
            departed: Vec::new(),
            combat: Combat::default(),
            history: History::new(),
            cause: None,
            casting: CastingState::default(),
            layers: Layers::default(),
            index: Index::new(players),
            triggering: Triggering::default(),
            pipeline: Pipeline::default(),
            variants: None,
            stale: Aspects::all(),
            unchecked: Aspects::all(),
            suspects: Slots::ALL,
            untimed: Aspects::all(),
            designations: Designations::default(),
            players: (0..players).map(|_| Player::new(life)).collect(),
            seating: seating::Seating::new(players),
            store: store::Store::new(players),
            shared: zones::SharedZones::new(),
            timestamp: 0,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Notes that these aspects have changed.
    #[inline]
    pub(crate) fn touch(&mut self, aspects: Aspects) {
        self.stale |= aspects;
        self.unchecked |= aspects;
        self.untimed |= aspects;
        self.casting.lulls.disturb(aspects);
    }

    #[inline]
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    /// A player, to change anything about.
    #[inline]
    pub fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        self.write_player(id, Aspects::all())
    }

    /// A player, to change only these aspects of.
    #[inline]
    pub(crate) fn write_player(&mut self, id: PlayerId, aspects: Aspects) -> &mut Player {
        self.touch(aspects);
        &mut self.players[id.index()]
    }

    pub fn designations(&self) -> &Designations {
        &self.designations
    }

    pub fn designations_mut(&mut self) -> &mut Designations {
        self.touch(Aspects::OTHER);
        &mut self.designations
    }

    #[inline]
    pub(crate) fn has_unspent_mana(&self) -> bool {
        self.players.iter().any(|player| rarely(!player.mana.is_empty()))
    }

    /// An object's controller, or the player.
    #[inline]
    pub fn controller_of(&self, entity: Entity) -> PlayerId {
        match entity {
            Entity::Object(object) => self.object(object).controller,
            Entity::Player(player) => player,
        }
    }

    #[inline]
    pub fn counters(&self, entity: impl Into<Entity>) -> &Counters {
        match entity.into() {
            Entity::Object(object) => &self.extra(object).counters,
            Entity::Player(player) => &self.player(player).counters,
        }
    }

    /// A timestamp later than every one before it.
    #[inline]
    pub(crate) fn next_timestamp(&mut self) -> u32 {
        self.timestamp += 1;
        self.timestamp
    }

    pub(crate) fn last_timestamp(&self) -> u32 {
        self.timestamp
    }

    /// A uniform number below `bound`, from the game's own generator.
    #[inline]
    pub fn random_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.rng.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A uniform number below `bound`, for a question that cannot change the game. It stays the same
    /// until something happens.
    pub(crate) fn glimpse_random(&self, bound: u32) -> u32 {
        crate::casting::tell_time();
        let moment = u64::from(self.timestamp) << 32 | self.history.events.len() as u64;
        let number =
            Xoshiro256PlusPlus::seed_from_u64(self.rng.clone().next_u64() ^ moment).next_u32();
        ((u64::from(number) * u64::from(bound)) >> 32) as u32
    }

    pub fn shuffle_slice<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.random_below(last + 1));
        }
    }

    /// Replaces the generator, so that a copy's future is not the original's.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    }
}
