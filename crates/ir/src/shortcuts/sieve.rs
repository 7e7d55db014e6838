//! The commonest tests of a filter, as masks.

use crate::prelude::*;

bitflags::bitflags! {
    /// What filters most often ask about, types apart. The low bits are those of [`Colors`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u8 {
        const COLORS = 0b1_1111;
        const TAPPED = 1 << 5;
        const ATTACKING = 1 << 6;
        const BLOCKING = 1 << 7;
    }
}

impl From<Colors> for Traits {
    #[inline]
    fn from(colors: Colors) -> Self {
        Self::from_bits_retain(colors.bits())
    }
}

/// What every object that matches a filter must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sieve {
    /// It has one of these types, unless there are none.
    pub types: Types,
    /// It has all of these, and none of those.
    also: Types,
    lacks: Types,
    /// It has one of these, unless there are none, and none of those. This and what follows hold
    /// unless the text has been changed.
    traits: Traits,
    lacks_traits: Traits,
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
    /// Whether every object that matches [is a figure](Sieve::is_figure).
    pub wants_figure: bool,
}

const YOU_CONTROL: u8 = 0b1010_1010;
const YOU_OWN: u8 = 0b1100_1100;
const IS_HOST: u8 = 0b1111_0000;

impl Sieve {
    /// What can fight or be fought.
    pub const FIGURES: Types = Types::CREATURE.union(Types::PLANESWALKER).union(Types::BATTLE);

    /// It rules nothing out.
    pub const OPEN: Self = Self {
        types: Types::empty(),
        also: Types::empty(),
        lacks: Types::empty(),
        traits: Traits::empty(),
        lacks_traits: Traits::empty(),
        subtype: None,
        stances: u8::MAX,
        is_remembered: false,
        is_exact: false,
        is_exact_for_cards: false,
        lets_players: false,
        takes_any_player: false,
        wants_figure: false,
    };

    /// Whether it has one of [`Self::FIGURES`], or a creature type.
    #[inline]
    pub fn is_figure(object: &Characteristics) -> bool {
        let (subtypes, kind) = (&object.subtypes, SubtypeKind::Creature);
        object.is(Self::FIGURES)
            || subtypes.has_every(kind)
            || subtypes.listed().iter().any(|subtype| subtype.kind() == kind)
    }

    /// How an object stands to the ability that looks at it.
    #[inline]
    pub fn stance(you_control: bool, you_own: bool, is_host: bool) -> u8 {
        u8::from(you_control) | u8::from(you_own) << 1 | u8::from(is_host) << 2
    }

    #[inline]
    pub fn lets_types(&self, types: Types) -> bool {
        (self.types.is_empty() | types.intersects(self.types))
            & (types & (self.also | self.lacks) == self.also)
    }

    #[inline]
    pub fn lets_stance(&self, stance: u8) -> bool {
        self.stances >> stance & 1 != 0
    }

    /// Whether it asks for more than types and stance.
    #[inline]
    pub fn is_fine(&self) -> bool {
        self.subtype.is_some() || !(self.traits | self.lacks_traits).is_empty()
    }

    #[inline]
    pub fn lets_traits(&self, traits: Traits) -> bool {
        (self.traits.is_empty() || traits.intersects(self.traits))
            && !traits.intersects(self.lacks_traits)
    }

    /// Whether a card that you own could match, or one that you do not.
    #[inline]
    pub fn lets_owner(&self, is_you: bool) -> bool {
        self.stances & if is_you { YOU_OWN } else { !YOU_OWN } != 0
    }

    /// Whether it asks for no type, and lets every stance of what you own and control, or of what another does.
    #[inline]
    pub fn lets_whole_pile(&self, is_yours: bool) -> bool {
        let stances = if is_yours { YOU_OWN & YOU_CONTROL } else { !YOU_OWN & !YOU_CONTROL };
        (self.types | self.also | self.lacks).is_empty() && self.stances & stances == stances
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
            sieve.is_exact &= sieve.take_in(property, !negated);
        }
        sieve.wants_figure = !sieve.types.is_empty() && Self::FIGURES.contains(sieve.types)
            || sieve.also.intersects(Self::FIGURES)
            || sieve.subtype.is_some_and(|subtype| subtype.kind() == SubtypeKind::Creature);
        Self { is_exact_for_cards: sieve.is_exact && !matches!(head, Head::Permanent), ..sieve }
    }

    /// Adds that a property `holds` or does not, and says whether that is all there is to it.
    fn take_in(&mut self, property: &Property, holds: bool) -> bool {
        use Characteristic::{Color, NotColor, NotType};
        let mut stand = |stances: u8| {
            self.stances &= if holds { stances } else { !stances };
            true
        };
        match *property {
            Property::YouControl => stand(YOU_CONTROL),
            Property::OpponentControls => stand(!YOU_CONTROL),
            Property::YouOwn => stand(YOU_OWN),
            Property::OpponentOwns => stand(!YOU_OWN),
            Property::This => stand(IS_HOST),
            Property::Other => stand(!IS_HOST),
            Property::Type(word) => self.take_type(word, holds),
            Property::Characteristic(NotType(word)) => self.take_type(word, !holds),
            Property::Characteristic(Color(hue)) => self.take_hue(hue, holds),
            Property::Characteristic(NotColor(hue)) => self.take_hue(hue, !holds),
            Property::Status(Status::Tapped) => self.take_trait(Traits::TAPPED, holds),
            Property::Status(Status::Untapped) => self.take_trait(Traits::TAPPED, !holds),
            Property::Combat(CombatProperty::Attacking) => {
                self.take_trait(Traits::ATTACKING, holds)
            }
            Property::Combat(CombatProperty::Blocking) => self.take_trait(Traits::BLOCKING, holds),
            Property::IsRemembered => {
                self.is_remembered |= holds;
                false
            }
            _ => false,
        }
    }

    fn take_type(&mut self, word: TypeWord, has: bool) -> bool {
        match word {
            TypeWord::Type(types) if !has && !types.intersects(self.also) => self.lacks |= types,
            TypeWord::Type(types) if has && self.types.is_empty() => self.types = types,
            TypeWord::Type(types)
                if has && types.bits().is_power_of_two() && !types.intersects(self.lacks) =>
            {
                self.also |= types
            }
            TypeWord::Subtype(subtype) if has && self.subtype.is_none() => {
                self.subtype = Some(subtype)
            }
            _ => return false,
        }
        true
    }

    fn take_hue(&mut self, hue: Hue, has: bool) -> bool {
        let color = match hue {
            Hue::White => Color::White,
            Hue::Blue => Color::Blue,
            Hue::Black => Color::Black,
            Hue::Red => Color::Red,
            Hue::Green => Color::Green,
            Hue::Colorless => return self.take_trait(Traits::COLORS, !has),
            _ => return false,
        };
        self.take_trait(Colors::of(color).into(), has)
    }

    /// It has one of `traits`, or none.
    fn take_trait(&mut self, traits: Traits, has: bool) -> bool {
        match has {
            false => self.lacks_traits |= traits,
            true if self.traits.is_empty() => self.traits = traits,
            true => return false,
        }
        true
    }

    fn or(self, other: Self) -> Self {
        let are_typed = !self.types.is_empty() && !other.types.is_empty();
        let have_traits = !self.traits.is_empty() && !other.traits.is_empty();
        let rest = |it: Self| (it.also, it.lacks, it.lacks_traits, it.subtype, it.stances);
        let are_alike =
            rest(self) == rest(other) && (self.types == other.types || self.traits == other.traits);
        Self {
            types: if are_typed { self.types | other.types } else { Types::empty() },
            also: self.also & other.also,
            lacks: self.lacks & other.lacks,
            traits: if have_traits { self.traits | other.traits } else { Traits::empty() },
            lacks_traits: self.lacks_traits & other.lacks_traits,
            subtype: self.subtype.filter(|_| self.subtype == other.subtype),
            stances: self.stances | other.stances,
            is_remembered: self.is_remembered && other.is_remembered,
            is_exact: are_alike && self.is_exact && other.is_exact,
            is_exact_for_cards: are_alike && self.is_exact_for_cards && other.is_exact_for_cards,
            lets_players: false,
            takes_any_player: false,
            wants_figure: self.wants_figure && other.wants_figure,
        }
    }
}
