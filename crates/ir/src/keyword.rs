//! Keywords with arguments.
//!
//! A keyword is a bit in its object's characteristics, plus the abilities that the prelude expands it
//! to, plus a [`RuleKeyword`] where the engine itself needs the arguments.

use crate::prelude::*;

/// A keyword as an effect grants it.
#[derive(Debug, Serialize)]
pub struct GrantedKeyword {
    /// `None` for a sentence that only stands for abilities.
    pub keyword: Option<Keyword>,
    pub abilities: Vec<AbilityId>,
    /// The effect says it of the object, which gains no ability by it (CR 113.12).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub imposed: bool,
}

/// A keyword whose arguments the rules read.
#[derive(Debug, Serialize, Words)]
#[what("keyword")]
pub enum RuleKeyword {
    /// What an Aura can be attached to (CR 702.5).
    #[word("Enchant:{}:{_}", "Enchant:{}")]
    #[reads()]
    Enchant(Filter),
    /// Combat damage to a player also gives this many poison counters (CR 702.164).
    #[word("Toxic:{}")]
    Toxic(Amount),
    /// Protection from a quality, and the attachments that it does not remove (CR 702.16).
    #[word(
        "Protection from {}",
        "Protection:{}:{_}:{}:SBA",
        "Protection:{}:{_}:{}",
        "Protection:{}:{_}",
        "Protection:{}"
    )]
    Protection(Qualifier, Option<Qualifier>),
    /// Hexproof from a quality (CR 702.11d).
    #[word("Hexproof:{}:{_}", "Hexproof:{}")]
    HexproofFrom(Qualifier),
    /// It can't be blocked while the defending player controls such a land (CR 702.14).
    #[word("Landwalk:{}:{_}", "Landwalk:{}")]
    Landwalk(Qualifier),
    /// It can attack in a band with creatures of this kind, if it is one (CR 702.22c).
    #[word("Bands with other:{}:{_}", "Bands with other:{}")]
    BandsWithOther(Filter),
    /// A player can't untap more than this many such permanents in their untap step.
    #[word("UntapAdjust:{}:{}")]
    UntapLimit(Filter, i32),
    /// The number of a Saga's final chapter (CR 714.2d).
    #[word("Chapter:{}:{_}")]
    Chapters(i32),
    /// The intensity that a card has before anything changes it.
    #[word("Starting intensity:{}")]
    StartingIntensity(i32),
    /// Its points of bushido (CR 702.45).
    #[word("Bushido:{}")]
    Bushido(Amount),

    /// It counts as a card of this name for that card's effects.
    #[word("CARDNAME count as {}")]
    CountsAs(Symbol),
}
