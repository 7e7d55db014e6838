//! The questions that the rules put to players.
//!
//! Every decision is a choice of one option. Choosing several things is a run of decisions, with
//! [`Choice::Done`] on offer once enough are picked. So the legal answers can always be listed, and a
//! game is recorded as a list of numbers.

use crate::casting::{Lull, Play, Refusal};
use crate::prelude::*;

/// Whoever answers for the players of a game.
pub trait Agent {
    /// What a player with priority does. [`Game::legal_plays`] lists the options, and is left to the
    /// agent because it often has no need of them.
    fn act(&mut self, game: &Game<'_>, player: PlayerId) -> Flow<Act>;

    /// The index of the chosen option. There are always at least two.
    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize>;

    /// The index of the result of a coin, a die or a random pick. `drawn` is the game's own.
    fn chance(&mut self, _game: &Game<'_>, _decision: &Decision<'_>, drawn: usize) -> Flow<usize> {
        Ok(drawn)
    }

    /// The play that [`Agent::act`] gave could not be made, and was rewound.
    fn refused(&mut self, _game: &Game<'_>, _play: Play, _why: Refusal) -> Flow {
        Ok(())
    }

    /// Whether it gives only plays that have just been listed, and can start over after
    /// [`Halt::Unrewound`]. They are then not checked again, and no copy is kept to rewind to. Asked
    /// once for each [`Rules`].
    fn vouches(&self) -> bool {
        false
    }

    /// Whether a player wants to be asked which sources pay for a mana cost.
    fn picks_mana_sources(&self, _player: PlayerId) -> bool {
        false
    }

    /// Whether it wants to be offered even the modes, values and further targets with which a play
    /// could not be finished.
    fn wants_every_option(&self) -> bool {
        false
    }

    /// Whether [`Agent::observe`] is to be called. Asked once for each [`Rules`].
    fn observes(&self) -> bool {
        false
    }

    /// A decision had only one option, so nobody was asked. Called only for an agent that observes.
    fn forced(&mut self, _game: &Game<'_>, _decision: &Decision<'_>) {}

    /// The effect of the context's node is about to be carried out. Called only for an agent that observes.
    fn follows(&mut self, _cx: &Context) {}

    /// An event has happened.
    fn observe(&mut self, _game: &Game<'_>, _event: &Event) {}
}

/// What a player does with priority.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    Play(Play),
    /// With the lull that a listing has just given, they are not asked again while it lasts.
    Pass(Lull),
}

impl Act {
    pub const PASS: Self = Self::Pass(Lull::NONE);

    #[inline]
    pub fn play(self) -> Option<Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }
}

impl From<Option<Play>> for Act {
    #[inline]
    fn from(play: Option<Play>) -> Self {
        play.map_or(Self::PASS, Self::Play)
    }
}

/// What an onlooker is told of.
#[derive(Clone, Copy, Debug)]
pub enum Happening<'a> {
    Event(&'a Event),
    /// A play turned out to be illegal, and all that it did was undone.
    Refused(Play, Refusal),
}

/// One question to one player.
#[derive(Clone, Copy, Debug)]
pub struct Decision<'a> {
    pub player: PlayerId,
    pub purpose: Purpose,
    pub options: Options<'a>,
    /// How many things have been picked so far, when this is one of a run.
    pub picked: usize,
    /// The spell or ability that asks, and its node, whose effect says what the answer will do.
    pub cause: Option<Action>,
    pub node: Option<NodeId>,
}

#[derive(Clone, Copy, Debug)]
pub enum Options<'a> {
    List(&'a [Choice]),
    /// Each number from the first to the second.
    Numbers(i32, i32),
}

impl Options<'_> {
    #[inline]
    pub fn count(&self) -> usize {
        match *self {
            Self::List(choices) => choices.len(),
            Self::Numbers(least, most) => (i64::from(most) - i64::from(least) + 1).max(0) as usize,
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Choice> {
        match *self {
            Self::List(choices) => choices.get(index).copied(),
            Self::Numbers(least, _) => (index < self.count())
                .then(|| Choice::Number((i64::from(least) + index as i64) as i32)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Choice> + '_ {
        (0..self.count()).filter_map(|index| self.get(index))
    }
}

/// What a decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// `Yes` keeps the hand.
    KeepHand,
    /// Cards for the bottom of the library after a mulligan.
    Bottom,
    Target,
    Mode,
    /// How much of a divided amount this gets.
    Share(Entity),
    X,
    /// Which way to cast a card.
    Way,
    /// Whether, or how often, to pay the additional cost of this keyword.
    OptionalCost(Option<Keyword>),
    /// Whether to pay a cost during resolution.
    Pay,
    /// What to pay a part of a cost with.
    Payment,
    ManaSource,
    ManaType,
    /// What this creature attacks, or `Done`.
    Attack(ObjectId),
    /// What this creature blocks, or `Done`.
    Block(ObjectId),
    /// How much of a creature's combat damage goes to one recipient, and how much would be lethal.
    AssignDamage {
        source: ObjectId,
        to: Entity,
        lethal: i32,
    },
    /// Which triggered ability goes on the stack next.
    OrderTriggers,
    /// Which replacement effect applies next.
    Replacement,
    /// Whether to do something optional.
    May,
    /// Something that the player is glad of: a card to find, a legend to keep.
    Gain,
    /// Something that the player gives up: a card to discard, a permanent to sacrifice.
    Lose,
    /// Which card is placed next.
    Order,
    /// Any other choice that an effect calls for.
    Other,
}

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
    /// No more, or none.
    Done,
    Number(i32),
    Object(ObjectId),
    Player(PlayerId),
    /// A mode, with its place from 0 as printed.
    Mode(u8, NodeId),
    /// A trigger, replacement or other ability of this source.
    Ability(ObjectId, AbilityId),
    Play(Play),
    /// A way to pay: the cost of a keyword, or with `None` an alternative cost that has no name.
    Cost(Option<Keyword>),
    Color(Color),
    Mana(ManaType),
    Type(TypeWord),
    Name(Symbol),
    Counter(CounterKind),
    Keyword(Keyword),
    Zone(Zone),
    Top,
    Bottom,
    Heads,
    Tails,
    /// A face of a die.
    Die(i32),
}

impl Choice {
    #[inline]
    pub fn entity(self) -> Option<Entity> {
        match self {
            Self::Object(object) => Some(object.into()),
            Self::Player(player) => Some(player.into()),
            _ => None,
        }
    }
}

/// What can be offered as an option.
pub trait Offer: Copy {
    fn choice(self) -> Choice;
}

macro_rules! offers {
    ($($ty:ty => $variant:ident),*) => {$(
        impl Offer for $ty {
            #[inline]
            fn choice(self) -> Choice {
                Choice::$variant(self)
            }
        }
    )*};
}

offers!(
    i32 => Number, ObjectId => Object, PlayerId => Player, Play => Play, Color => Color, ManaType => Mana,
    TypeWord => Type, Symbol => Name, CounterKind => Counter, Keyword => Keyword, Zone => Zone
);

impl Offer for Choice {
    #[inline]
    fn choice(self) -> Choice {
        self
    }
}

impl Offer for Entity {
    #[inline]
    fn choice(self) -> Choice {
        match self {
            Self::Object(object) => Choice::Object(object),
            Self::Player(player) => Choice::Player(player),
        }
    }
}
