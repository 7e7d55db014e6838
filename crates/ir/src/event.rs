//! The kinds of event that abilities listen to, and the variables that events provide.

use crate::prelude::*;

/// A kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Move,
    Damage,
    Draw,
    GainLife,
    LoseLife,
    AddCounters,
    RemoveCounters,
    Tap,
    Untap,
    Destroy,
    CreateTokens,
    AddMana,
    Attach,
    Unattach,
    ChangeControl,
    /// A spell is cast, an ability is activated or put on the stack, or a land is played.
    Play,
    Target,
    Attack,
    Block,
    Unblocked,
    BeginStep,
    BeginTurn,
    Lose,
    Win,
    /// No event: the game's state, as state triggers watch it (CR 603.8).
    State,
    Deed(Deed),
}

/// A keyword action (CR 701), or another happening that is just who did what, to what, and how much.
///
/// Its object is the permanent that acts (it explores, exploits, enlists, mentors, fights), or else the
/// card or spell acted on. What else takes part is its "other": the card revealed, the creature
/// exploited, one member of a Vehicle's crew, the source of what countered a spell. A deed that can go
/// two ways (a flip, a clash, a payment) has the amount 1 if it was won or paid, and else 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[rustfmt::skip]
pub enum Deed {
    Abandon, Chaos, IgnoreEffect, PlaneswalkFrom, PlaneswalkTo, RollPlanarDie, SetInMotion,
    Adapt, Airbend, BecomeBlocked, BeginGame, Champion, Clash, CollectEvidence, CommitCrime, CompleteDungeon, Conjure, Connive,
    CopySpell, Counter, Crew, Crewed, Cycle, DayNight, Devour, Discard, Discover, DrawCards, Earthbend, EmptyMana, Enlist,
    EnterRoom, Evolve, Exert, Expend, Exploit, Explore, Fight, Firebend, FlipCoin, Forage, Foretell, FullyUnlock,
    GainLevel, GiveGift, Investigate, Learn, ManifestDread, Mentor, Mill, MillCards, Monarch, Monstrous, Mutate,
    PayCumulativeUpkeep, PayEcho, PayLife, PhaseIn, PhaseOut, Plot, PreventDamage, Proliferate, Regenerate, Renown,
    Resolve, Reveal, RingTempts, RollDice, RollDie, Sacrifice, Saddle, Saddled, Scry, Search, Seek, Shuffle, Solve,
    Specialize, Station, Surveil, TakeInitiative, Train, Transform, TurnFaceUp, Unlock, Vote, Waterbend,
}

/// A set of kinds of event, or of static modes. Each dispatcher keeps one, so that what nothing
/// listens to costs one bit test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(u128);

impl Topics {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    // The commonest kinds of event have several topics, and each event has one of them.
    const ENTERS: Self = Self::bit(127);
    const LEAVES: Self = Self::bit(126);
    const BURIED: Self = Self::bit(125);
    const OTHER_MOVE: Self = Self::bit(0);
    const UPKEEP: Self = Self::bit(124);
    const COMBAT: Self = Self::bit(123);
    const END_STEP: Self = Self::bit(122);
    const OTHER_STEP: Self = Self::bit(20);
    pub const SPELL: Self = Self::bit(121);
    pub const LAND: Self = Self::bit(120);
    pub const ABILITY: Self = Self::bit(15);

    #[inline]
    pub fn of_move(from: Zone, to: Zone) -> Self {
        match (from, to) {
            (_, Zone::Battlefield) => Self::ENTERS,
            (Zone::Battlefield, _) => Self::LEAVES,
            (_, Zone::Graveyard) => Self::BURIED,
            _ => Self::OTHER_MOVE,
        }
    }

    pub(crate) fn of_moves(origin: Zones, destination: Zones) -> Self {
        let moves = origin.iter().flat_map(|from| destination.iter().map(move |to| (from, to)));
        moves.fold(Self::NONE, |topics, (from, to)| topics.with(Self::of_move(from, to)))
    }

    #[inline]
    pub fn of_step(step: Step) -> Self {
        static TOPICS: [Topics; Step::ALL.len()] = {
            let mut topics = [Topics::OTHER_STEP; _];
            topics[Step::Upkeep as usize] = Topics::UPKEEP;
            topics[Step::BeginCombat as usize] = Topics::COMBAT;
            topics[Step::End as usize] = Topics::END_STEP;
            topics
        };
        TOPICS[step as usize]
    }

    pub(crate) fn of_steps(steps: Steps) -> Self {
        steps.iter().map(Self::of_step).fold(Self::NONE, Self::with)
    }

    #[inline]
    pub const fn bit(place: usize) -> Self {
        Self(1 << place)
    }

    #[inline]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl EventKind {
    /// Every topic that an event of this kind can have.
    #[rustfmt::skip]
    #[inline(always)]
    pub const fn topic(self) -> Topics {
        use {EventKind::*, Topics as T};
        const { assert!(25 + (self::Deed::Waterbend as usize) < 120, "the deeds need more topics") };
        Topics::bit(match self {
            Move => return T::ENTERS.with(T::LEAVES).with(T::BURIED).with(T::OTHER_MOVE),
            BeginStep => return T::UPKEEP.with(T::COMBAT).with(T::END_STEP).with(T::OTHER_STEP),
            Play => return T::SPELL.with(T::LAND).with(T::ABILITY),
            Damage => 1, Draw => 2, GainLife => 3, LoseLife => 4, AddCounters => 5, RemoveCounters => 6,
            Tap => 7, Untap => 8, Destroy => 9, CreateTokens => 10, AddMana => 11, Attach => 12, Unattach => 13,
            ChangeControl => 14, Target => 16, Attack => 17, Block => 18, Unblocked => 19,
            BeginTurn => 21, Lose => 22, Win => 23, State => 24,
            Deed(deed) => 25 + deed as usize,
        })
    }
}

/// A part of an event, read as `Triggered…` or `Replaced…`, or as a number by `TriggerCount$…` or
/// `ReplaceCount$…`. Where an ability triggers once for many events, it gives the part of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Words)]
#[what("event variable")]
#[reads()]
pub enum EventVariable {
    /// The card concerned. For one that left the battlefield, the permanent as it was.
    #[word("Card", "Cards", "Fighter", "Explorer")]
    Card,
    /// The card in its new zone.
    NewCard,
    /// The player concerned.
    Player,
    /// The source of the damage, or what was attached, or the source of what targeted.
    #[word("Source", "Sources")]
    Source,
    /// What was dealt damage, attached to or targeted.
    #[word("Target", "Targets")]
    Target,
    /// The object or player that got or lost counters.
    Object,
    /// The attacking creature.
    #[word("Attacker", "Attackers")]
    Attacker,
    /// The blocking creature.
    #[word("Blocker", "Blockers")]
    Blocker,
    /// The player, planeswalker or battle attacked.
    #[word("Defender", "Defenders", "AttackedTarget")]
    Defender,
    /// The player who is attacked, or whose planeswalker or battle is.
    DefendingPlayer,
    /// The player who attacks.
    AttackingPlayer,
    /// The spell or ability on the stack.
    #[word("SpellAbility", "SourceSA", "StackInstance")]
    SpellAbility,
    /// The player who cast or activated it.
    Activator,
    /// The second object of a keyword action: what was exploited, enlisted or devoured, or what crewed.
    #[word("Exploited", "Enlisted", "Devoured", "Crew", "Explored")]
    Other,
    /// The player who lost control.
    OriginalController,
    /// The spell or ability that causes the event.
    Cause,
    /// The controller of that spell or ability.
    Causer,
    /// How much or how many.
    #[word(
        "Amount",
        "DamageAmount",
        "LifeAmount",
        "LifeGained",
        "CounterNum",
        "Number",
        "Num",
        "Ignore",
        "Result",
        "ScryNum"
    )]
    Amount,
}
