//! The cards that a game can reach, each compiled on first use.

use std::sync::{Arc, OnceLock};

use crate::{Ability, AbilityId, Card, CardId, Face, FaceId, Node, NodeId};

/// Where a catalog's cards come from. Ids count from 0, and the [`RuleCard`]s come first, in order.
pub trait CardSource: Send + Sync {
    /// How many ids there are.
    fn count(&self) -> usize;

    /// The compiled script, if it is playable together with all that it names.
    fn compile(&self, id: CardId) -> Option<Card>;

    /// The card (not token) with a face of this name.
    fn find(&self, name: cardc_core::Symbol) -> Option<CardId>;

    /// The ids of the cards proper, without tokens and rule cards.
    fn cards(&self) -> std::ops::Range<u32>;
}

/// The immutable pool that games point into.
pub struct Catalog {
    cards: Arc<[Slot]>,
    /// Those that follow `cards`, which another catalog may share.
    added: Box<[Slot]>,
    source: Arc<dyn CardSource>,
}

type Slot = OnceLock<Option<Box<Card>>>;

impl Catalog {
    pub fn new(source: Arc<dyn CardSource>) -> Self {
        let cards = (0..source.count()).map(|_| Slot::new()).collect();
        Self { cards, added: Box::default(), source }
    }

    /// The catalog of a source that has this one's cards under the same ids, and more after them.
    pub fn extended(&self, source: Arc<dyn CardSource>) -> Self {
        let added = (self.cards.len()..source.count()).map(|_| Slot::new()).collect();
        Self { cards: self.cards.clone(), added, source }
    }

    pub fn source(&self) -> &dyn CardSource {
        &*self.source
    }

    /// The card, if it is playable.
    #[inline]
    pub fn get(&self, id: CardId) -> Option<&Card> {
        match self.cards.get(id.0 as usize).and_then(Slot::get) {
            Some(card) => card.as_deref(),
            None => self.compile(id),
        }
    }

    #[cold]
    fn compile(&self, id: CardId) -> Option<&Card> {
        let place = id.0 as usize;
        let slot = self.cards.get(place).or_else(|| self.added.get(place - self.cards.len()))?;
        slot.get_or_init(|| self.source.compile(id).map(Box::new)).as_deref()
    }

    /// A card that is in a game, or that such a card names. Only playable cards get there.
    #[inline]
    pub fn card(&self, id: CardId) -> &Card {
        match self.cards.get(id.0 as usize).and_then(Slot::get) {
            Some(Some(card)) => card,
            _ => self.admit(id),
        }
    }

    #[cold]
    #[inline(never)]
    fn admit(&self, id: CardId) -> &Card {
        self.compile(id).expect("an unplayable card was let into a game")
    }

    #[inline]
    pub fn face(&self, id: FaceId) -> &Face {
        &self.card(id.card()).faces[usize::from(id.index())]
    }

    #[inline]
    pub fn ability(&self, id: AbilityId) -> &Ability {
        &self.card(id.card()).abilities[usize::from(id.index())]
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.card(id.card()).nodes[usize::from(id.index())]
    }
}

impl std::fmt::Debug for Catalog {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Catalog").field("cards", &self.cards.len()).finish()
    }
}

macro_rules! rule_cards {
    ($($(#[$doc:meta])* $name:ident = $file:literal,)*) => {
        /// An object that the rules themselves define, written as a script in `cardscripts/prelude/rules`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RuleCard { $($(#[$doc])* $name),* }

        impl RuleCard {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The script's file name, without its extension.
            pub const fn file(self) -> &'static str {
                match self { $(Self::$name => $file),* }
            }

            #[inline]
            pub const fn id(self) -> CardId {
                CardId(self as u32)
            }
        }
    };
}

rule_cards! {
    /// No characteristics at all: effects, emblems, abilities on the stack, a scenario's blank cards.
    Blank = "blank",
    /// A face-down spell or permanent (CR 708.2).
    FaceDown = "face_down",
    /// The five mana abilities of the basic land types, in the order W, U, B, R, G (CR 305.6).
    BasicLand = "basic_land",
    /// A cloaked or disguised permanent.
    Warded = "warded",
    /// The special actions that cost a face's mana cost.
    SpecialActions = "special_actions",
    /// The special action of a player who has revealed a companion (CR 116.2g).
    Companion = "companion",
    /// The permission to cast a heisted card.
    Heisted = "heisted",
    /// The permission to cast an airbent card.
    Airbent = "airbent",
    /// What a suspected permanent has.
    Suspected = "suspected",
    /// The tokens that keyword actions create.
    Clue = "clue",
    Army = "army",
    Spirit = "spirit",
    Incubator = "incubator",
    /// The abilities of `AtEOTTrig$`, in the order of [`Fleeting`](crate::effect::tokens::Fleeting).
    Fleeting = "fleeting",
    /// The delayed triggers of `AtEOT$`, in the order of [`AtEnd`](crate::AtEnd).
    AtEnd = "at_end",
    /// What holds of detained permanents (CR 701.35).
    Detained = "detained",
    /// "If it would die this turn, exile it instead."
    DiesToExile = "dies_to_exile",
    /// The delayed trigger that returns an earthbent land.
    Earthbent = "earthbent",
    /// "If it would leave the battlefield, exile it instead."
    LeavesForExile = "leaves_for_exile",
    /// The triggered abilities of the player who has the initiative (CR 725.2).
    Initiative = "initiative",
    /// The triggered ability of a player who has rad counters (CR 727.1).
    Radiation = "radiation",
    /// The keywords that counters can give and that stand for abilities (CR 122.1b).
    KeywordCounters = "keyword_counters",
    /// The monarch's triggered abilities (CR 724.2).
    Monarch = "monarch",
    /// The delayed trigger that does something as a player's turn begins.
    NextTurn = "next_turn",
    /// Rolling the planar die, and the planeswalking ability (CR 901.8, 901.9).
    Planechase = "planechase",
    /// Protection from each colour, from colourless and from each card type.
    Protections = "protections",
    /// The trigger that stands for any reflexive triggered ability (CR 603.12).
    Reflexive = "reflexive",
    /// The Ring (CR 701.54c).
    Ring = "ring",
    /// Prevention shields (CR 615.7).
    Shields = "shields",
    /// The triggered ability of a player who has speed (CR 702.179d).
    Speed = "speed",
    /// An effect that forgets permanents as they leave the battlefield.
    Watcher = "watcher",
}
