//! The commonest tests of a filter, as masks.

use crate::prelude::*;

/// What every object that matches a filter must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sieve {
    /// It has one of these types, unless there are none.
    pub types: Types,
    pub lacks: Types,
    /// It has this too, unless the text has been changed.
    pub subtype: Option<Subtype>,
    /// One bit for each [`Sieve::stance`] that it can have.
    pub stances: u8,
    /// Whether the host remembers it.
    pub is_remembered: bool,
    /// Whether every permanent that is so matches, and whether every card elsewhere does.
    pub is_exact: bool,
    pub is_exact_for_cards: bool,
    /// Whether a player could match, and whether each does.
    pub lets_players: bool,
    pub takes_any_player: bool,
}

const YOU_CONTROL: u8 = 0b1010_1010;
const YOU_OWN: u8 = 0b1100_1100;
const IS_HOST: u8 = 0b1111_0000;

impl Sieve {
    const OPEN: Self = Self {
        types: Types::empty(),
        lacks: Types::empty(),
        subtype: None,
        stances: u8::MAX,
        is_remembered: false,
        is_exact: false,
        is_exact_for_cards: false,
        lets_players: false,
        takes_any_player: false,
    };

    /// How an object stands to the ability that looks at it.
    #[inline]
    pub fn stance(you_control: bool, you_own: bool, is_host: bool) -> u8 {
        u8::from(you_control) | u8::from(you_own) << 1 | u8::from(is_host) << 2
    }

    #[inline]
    pub fn lets_types(&self, types: Types) -> bool {
        (self.types.is_empty() || types.intersects(self.types)) && !types.intersects(self.lacks)
    }

    /// Whether a card that you own could match, or one that you do not.
    #[inline]
    pub fn lets_owner(&self, is_you: bool) -> bool {
        self.stances & if is_you { YOU_OWN } else { !YOU_OWN } != 0
    }

    pub(crate) fn of(alternatives: &[Alternative]) -> Self {
        let clauses = alternatives.iter().filter_map(|alternative| match alternative {
            Alternative::Object(clause) => Some(clause),
            Alternative::Player(_) => None,
        });
        let lets_players = alternatives.iter().any(|alternative| {
            matches!(
                alternative,
                Alternative::Player(_)
                    | Alternative::Object(Clause { head: Head::Relative(_), .. })
            )
        });
        let objects = clauses.map(Self::of_clause).reduce(Self::or).unwrap_or_default();
        let takes_any_player = alternatives.iter().any(|alternative| matches!(alternative, Alternative::Player(Clause { negated: false, head: PlayerHead::Player, tests }) if tests.is_empty()));
        Self { lets_players, takes_any_player, ..objects }
    }

    fn of_clause(Clause { negated, head, tests }: &Clause<Head, Property>) -> Self {
        let mut sieve = Self { is_exact: true, ..Self::OPEN };
        match head {
            _ if *negated => return Self::OPEN,
            Head::Relative(_) => return Self::OPEN,
            Head::Card | Head::Permanent => {}
            Head::Type(TypeWord::Type(types)) => sieve.types = *types,
            Head::Type(TypeWord::Subtype(subtype)) => sieve.subtype = Some(*subtype),
            Head::Any => sieve.types = Types::CREATURE | Types::PLANESWALKER | Types::BATTLE,
            _ => sieve.is_exact = false,
        }
        for Test { negated, property } in tests {
            let holding = |stances: u8| if *negated { !stances } else { stances };
            match property {
                Property::YouControl => sieve.stances &= holding(YOU_CONTROL),
                Property::OpponentControls => sieve.stances &= holding(!YOU_CONTROL),
                Property::YouOwn => sieve.stances &= holding(YOU_OWN),
                Property::OpponentOwns => sieve.stances &= holding(!YOU_OWN),
                Property::This => sieve.stances &= holding(IS_HOST),
                Property::Other => sieve.stances &= holding(!IS_HOST),
                Property::Type(TypeWord::Type(types)) if *negated => sieve.lacks |= *types,
                Property::Type(TypeWord::Type(types)) if sieve.types.is_empty() => {
                    sieve.types = *types
                }
                Property::Type(TypeWord::Subtype(subtype))
                    if !negated && sieve.subtype.is_none() =>
                {
                    sieve.subtype = Some(*subtype)
                }
                Property::IsRemembered if !negated => {
                    (sieve.is_remembered, sieve.is_exact) = (true, false)
                }
                _ => sieve.is_exact = false,
            }
        }
        Self { is_exact_for_cards: sieve.is_exact && !matches!(head, Head::Permanent), ..sieve }
    }

    fn or(self, other: Self) -> Self {
        let are_typed = !self.types.is_empty() && !other.types.is_empty();
        let are_alike =
            (self.lacks, self.subtype, self.stances) == (other.lacks, other.subtype, other.stances);
        Self {
            types: if are_typed { self.types | other.types } else { Types::empty() },
            lacks: self.lacks & other.lacks,
            subtype: self.subtype.filter(|_| self.subtype == other.subtype),
            stances: self.stances | other.stances,
            is_remembered: self.is_remembered && other.is_remembered,
            is_exact: are_alike && self.is_exact && other.is_exact,
            is_exact_for_cards: are_alike && self.is_exact_for_cards && other.is_exact_for_cards,
            lets_players: false,
            takes_any_player: false,
        }
    }
}
