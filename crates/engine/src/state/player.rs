//! Players (CR 102).

use crate::mana::ManaPool;
use crate::prelude::*;

/// One player's part of the game.
#[derive(CloneInPlace, Debug, Default)]
pub struct Player {
    pub life: i32,
    pub starting_life: i32,
    /// Why they left the game, if they have.
    pub lost: Option<LossReason>,
    pub counters: Counters,
    pub mana: ManaPool,
    pub lands_played: u16,
    pub turns_taken: u16,
    /// Tried to draw from an empty library since state-based actions were last checked.
    pub drew_from_empty: bool,
    /// Combat damage taken from each commander, by its slot (CR 903.10a).
    pub commander_damage: Vec<(u16, i32)>,
    /// The keywords that continuous effects give them. The layers compute it.
    pub keywords: KeywordSet,
    /// CR 702.131.
    pub city_blessing: bool,
    /// CR 702.179.
    pub speed: u8,
    /// How often the Ring has tempted them, and who bears it (CR 701.54).
    pub ring_temptations: u16,
    pub ring_bearer: Option<ObjectId>,
    /// CR 309.7.
    pub dungeons_completed: Vec<Symbol>,
    /// Their dungeon, and the room that their venture marker is in (CR 309.4).
    pub venture: Option<(ObjectId, NodeId)>,
    /// The labels that cards have noted for them.
    pub notes: Vec<Symbol>,
    /// The cards that have been noted for them, each under a label.
    pub noted_cards: Vec<(Symbol, ObjectId)>,
    /// Indexed by [`Zone`], as far as the sideboard. A library's top card is its last.
    pub(super) zones: [Vec<ObjectId>; 6],
}

impl Player {
    /// With room in each zone for what it usually comes to hold.
    pub(super) fn new(life: i32) -> Self {
        let mut player = Self { life, starting_life: life, ..Self::default() };
        for (zone, room) in [(Zone::Library, 64), (Zone::Hand, 16), (Zone::Graveyard, 32)] {
            player.zones[zone as usize].reserve_exact(room);
        }
        player
    }
}

/// CR 104.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossReason {
    Conceded,
    Life,
    EmptyLibrary,
    Poison,
    CommanderDamage,
    Effect,
    OpponentWon,
}
