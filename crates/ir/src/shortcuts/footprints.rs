//! How a static ability's continuous effect bears on the layers (CR 613).

use crate::prelude::*;
use crate::statics::{AbilityChanges, Continuous, Modifications, StaticMode};
use crate::{Aspects, Static};

/// CR 613.1, 613.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Copy,
    Control,
    Text,
    Type,
    Color,
    Ability,
    /// Power and toughness are set, by characteristic-defining abilities first.
    SetStats,
    ModifyStats,
    SwitchStats,
    /// Rules about objects, which look at what all the layers have made of them (CR 613.11).
    Rules,
}

impl Layer {
    /// Its place in a set of layers.
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// What this layer and those after it write.
    pub fn onward_writes(self) -> Aspects {
        const WRITES: [(Layer, Aspects); 5] = [
            (Layer::Control, Aspects::CONTROL),
            (Layer::Type, Aspects::TYPES),
            (Layer::Color, Aspects::COLORS),
            (Layer::Ability, Aspects::ABILITIES),
            (Layer::SwitchStats, Aspects::STATS),
        ];
        WRITES.iter().filter(|write| write.0 >= self).fold(Aspects::empty(), |all, it| all | it.1)
    }
}

/// What a continuous effect can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Host,
    /// What the host is attached to.
    Bearer,
    Others,
}

bitflags::bitflags! {
    /// What a continuous effect may do that a pass through the layers has to allow for.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Quirks: u16 {
        /// It changes the types of a permanent that is entering, or gives it a replacement (CR 614.12).
        const SHAPES_ENTRIES = 1 << 0;
        /// It takes the abilities of whatever fits a description.
        const STRIPS_KINDS = 1 << 1;
        /// It is applied after effects of a later timestamp, in their own layer or the one before.
        const HAS_LAST_WORD = 1 << 2;
        /// Its changes differ from one affected object to the next.
        const VARIES = 1 << 3;
        /// It gives the abilities that other objects have.
        const BORROWS = 1 << 4;
        /// What it affects becomes a creature and nothing else.
        const ANIMATES = 1 << 5;
        /// Players can pay to ignore it.
        const IGNORABLE = 1 << 6;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// The [`Layer::bit`] of each layer that it has a part in, and of each in which it takes abilities away.
    pub layers: u16,
    pub strips_in: u16,
    /// What its words read, and the zones that it has to look through.
    pub reads: Aspects,
    pub span: Span,
    /// Types of which a permanent needs one to be affected, where it need not be any one permanent.
    pub reach: Types,
    pub quirks: Quirks,
    /// Whether it defines a characteristic, unless it is granted (CR 604.3a).
    pub is_defining: bool,
    /// Whether it would come to the same if it were looked at after a pass, and can then differ from what
    /// it was only in what it affects and in the sizes that it gives.
    pub is_reviewable: bool,
}

impl Footprint {
    /// That of a static which changes objects, and whose words read `words`.
    pub(crate) fn of(effect: &Static, words: Aspects) -> Option<Self> {
        let StaticMode::Continuous(continuous) = &effect.mode else { return None };
        let changes = continuous.changes.as_deref()?;
        let (layers, strips_in, span) = (changes.layers(), changes.strips_in(), continuous.span());
        let filter = continuous.affected.as_ref().filter(|_| span == Span::Others);
        let reach = filter.map_or(Types::empty(), |filter| filter.sieve().types);
        let is_defining = continuous.characteristic_defining && effect.requirements.is_none();

        let mut reads = words;
        if span == Span::Others && !is_defining {
            let is_searched = |&zone: &Zone| zone != Zone::Battlefield || reach.is_empty();
            reads.extend(continuous.affected_zone.iter().filter(is_searched).map(Aspects::of));
        }
        let is_ignorable = !effect.ignored_by.0.is_empty();
        if is_ignorable || continuous.affected_defined.is_some() {
            reads |= Aspects::BATTLEFIELD | Aspects::CARDS | Aspects::HISTORY;
        }

        let has =
            |test: fn(&AbilityChanges) -> bool| changes.abilities.as_deref().is_some_and(test);
        let early = Layer::Control.bit() | Layer::Text.bit() | Layer::Type.bit();
        let shapes = layers & early != 0 || has(AbilityChanges::may_give_replacement);
        let quirks = [
            (Quirks::SHAPES_ENTRIES, span == Span::Others && shapes),
            (Quirks::STRIPS_KINDS, span == Span::Others && strips_in != 0),
            (Quirks::HAS_LAST_WORD, has(AbilityChanges::has_last_word)),
            (Quirks::VARIES, changes.varies()),
            (Quirks::BORROWS, has(|it| it.borrowed.is_some() || it.shared.is_some())),
            (Quirks::ANIMATES, changes.animates()),
            (Quirks::IGNORABLE, is_ignorable),
        ];
        let quirks: Quirks = quirks.into_iter().filter(|it| it.1).map(|it| it.0).collect();

        let first = changes.parts().find(|part| part.1).map_or(Layer::Rules, |part| part.0);
        let is_reviewable = first != Layer::Control
            && !changes.follows_choices()
            && !quirks.intersects(Quirks::VARIES | Quirks::BORROWS)
            && !reads.intersects(first.onward_writes());
        Some(Self { layers, strips_in, reads, span, reach, quirks, is_defining, is_reviewable })
    }

    /// Whether it does nothing but say how large its host is.
    #[inline]
    pub fn defines_size(&self) -> bool {
        self.is_defining && self.layers == Layer::SetStats.bit()
    }
}

impl Continuous {
    fn span(&self) -> Span {
        match &self.affected {
            _ if self.affected_defined.is_some() => Span::Others,
            Some(filter) if filter.is_only_host() => Span::Host,
            Some(filter) if filter.is_only_bearer() => Span::Bearer,
            Some(_) => Span::Others,
            None => Span::Host,
        }
    }
}

impl Modifications {
    /// Each layer in order, and whether it has a part in it.
    fn parts(&self) -> impl Iterator<Item = (Layer, bool)> {
        let Self {
            gain_control,
            set_name,
            resets,
            add_type,
            remove_type,
            set_color,
            add_color,
            abilities,
            set_power,
            set_toughness,
            add_power,
            add_toughness,
        } = self;
        let imposes = |it: &AbilityChanges| !it.add_hidden_keyword.is_empty();
        let abilities = abilities.as_deref();
        [
            (Layer::Control, gain_control.is_some()),
            (Layer::Text, set_name.is_some()),
            (Layer::Type, resets.is_some() || !add_type.is_empty() || !remove_type.is_empty()),
            (Layer::Color, !set_color.is_empty() || !add_color.is_empty()),
            (Layer::Ability, abilities.is_some_and(|it| !imposes(it) || it.gives_or_takes())),
            (Layer::SetStats, set_power.is_some() || set_toughness.is_some()),
            (Layer::ModifyStats, add_power.is_some() || add_toughness.is_some()),
            (Layer::Rules, abilities.is_some_and(imposes)),
        ]
        .into_iter()
    }

    fn layers(&self) -> u16 {
        self.parts().filter(|part| part.1).fold(0, |all, part| all | part.0.bit())
    }

    fn strips_in(&self) -> u16 {
        let by_type = self.resets.as_ref().is_some_and(|resets| resets.remove_land_types);
        let outright = self
            .abilities
            .as_ref()
            .is_some_and(|it| it.remove_all_abilities || it.remove_non_mana_abilities);
        (u16::from(by_type) * Layer::Type.bit()) | (u16::from(outright) * Layer::Ability.bit())
    }

    fn animates(&self) -> bool {
        let is_creature =
            |spec: &TypeSpec| matches!(spec, TypeSpec::Type(TypeWord::Type(Types::CREATURE)));
        self.resets.as_ref().is_some_and(|resets| resets.remove_card_types)
            && self.add_type.iter().any(is_creature)
    }

    /// Whether the types or colours that it gives or takes are noted on its host, and not written.
    fn follows_choices(&self) -> bool {
        use TypeSpec::{EveryBasicLand, EveryNonbasicLand, Type};
        let mut types = self.add_type.iter().chain(&self.remove_type);
        let mut colors = self.set_color.iter().chain(&self.add_color);
        !types.all(|spec| matches!(spec, Type(_) | EveryBasicLand | EveryNonbasicLand))
            || colors.any(|spec| matches!(spec, ColorSpec::ChosenColor))
    }

    fn varies(&self) -> bool {
        let amounts = [&self.set_power, &self.set_toughness, &self.add_power, &self.add_toughness];
        amounts.into_iter().flatten().any(|amount| match amount {
            Amount::Negated(inner) => matches!(**inner, Amount::ForAffected(_)),
            amount => matches!(amount, Amount::ForAffected(_)),
        })
    }
}

impl AbilityChanges {
    fn gives_or_takes(&self) -> bool {
        let Self {
            remove_all_abilities,
            remove_non_mana_abilities,
            remove_keyword,
            cant_have_keyword,
            add_keyword,
            add_hidden_keyword: _,
            shared: _,
            add_ability,
            add_trigger,
            add_static_ability,
            add_replacement_effect,
            borrowed,
        } = self;
        let given =
            [&add_ability.0, &add_trigger.0, &add_static_ability.0, &add_replacement_effect.0];
        !add_keyword.is_empty()
            || borrowed.is_some()
            || given.iter().any(|it| !it.is_empty())
            || *remove_all_abilities
            || *remove_non_mana_abilities
            || !remove_keyword.is_empty()
            || !cant_have_keyword.is_empty()
    }

    fn keywords(&self) -> impl Iterator<Item = &GrantedKeyword> {
        self.add_keyword.iter().chain(&self.add_hidden_keyword)
    }

    fn may_give_replacement(&self) -> bool {
        self.keywords().any(|keyword| !keyword.abilities.is_empty())
            || !self.add_replacement_effect.0.is_empty()
            || !self.add_static_ability.0.is_empty()
            || self.shared.is_some()
    }

    fn has_last_word(&self) -> bool {
        !self.cant_have_keyword.is_empty()
            || !self.add_static_ability.0.is_empty()
            || self.keywords().any(|granted| granted.keyword == Some(Keyword::Switched))
    }
}
