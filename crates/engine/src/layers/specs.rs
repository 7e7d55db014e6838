//! From the values of keys to changes.

use crate::prelude::*;

impl Game<'_> {
    /// The changes that reset, remove and add types, in that order.
    pub(crate) fn type_changes(
        &self,
        resets: &Option<Box<TypeResets>>,
        remove: &[TypeSpec],
        add: &[TypeSpec],
        host: ObjectId,
        out: &mut Changes,
    ) {
        use SubtypeKind::*;
        let mut sets_land_types = false;
        if let Some(resets) = resets {
            let TypeResets {
                remove_card_types,
                remove_sub_types,
                remove_creature_types,
                remove_land_types,
                remove_artifact_types,
                remove_enchantment_types,
                add_all_creature_types,
            } = **resets;
            // CR 205.1a: an instant or sorcery stays one.
            let card_types = Types::CARD_TYPES - Types::INSTANT - Types::SORCERY;
            out.put(remove_card_types.then_some(Change::RemoveType(TypeWord::Type(card_types))));
            let lost = |kind: &SubtypeKind| match kind {
                Creature => remove_creature_types,
                BasicLand | Land => remove_land_types,
                Artifact => remove_artifact_types,
                Enchantment => remove_enchantment_types,
                _ => false,
            };
            if remove_sub_types
                | remove_land_types
                | remove_artifact_types
                | remove_enchantment_types
            {
                let kinds =
                    SubtypeKind::ALL.into_iter().filter(|kind| remove_sub_types || lost(kind));
                out.put(kinds.map(Change::RemoveEvery));
            } else {
                out.put(remove_creature_types.then_some(Change::RemoveEvery(Creature)));
            }
            out.put(add_all_creature_types.then_some(Change::AddEvery(Creature)));
            sets_land_types = remove_land_types;
        }
        let start = out.len();
        self.spec_changes(remove, host, Change::RemoveType, Change::RemoveEvery, out);
        self.spec_changes(add, host, Change::AddType, Change::AddEvery, out);
        // A subtype needs its card type first (CR 205.3d). Only a choice can upset that order.
        if add.iter().any(|spec| !matches!(spec, TypeSpec::Type(_))) {
            let is_late = |change: &Change| matches!(change, Change::AddType(TypeWord::Subtype(_)));
            out[start..].sort_by_key(is_late);
        }
        let is_basic = |change: &Change| match change {
            Change::AddType(TypeWord::Subtype(subtype)) => subtype.kind() == BasicLand,
            _ => false,
        };
        if sets_land_types && out[start..].iter().any(is_basic) {
            out.push(Change::LoseText);
        }
    }

    #[inline(always)]
    fn spec_changes(
        &self,
        specs: &[TypeSpec],
        host: ObjectId,
        one: fn(TypeWord) -> Change,
        every: fn(SubtypeKind) -> Change,
        out: &mut Changes,
    ) {
        let types = specs.iter().fold(Types::empty(), |all, spec| match *spec {
            TypeSpec::Type(TypeWord::Type(types)) => all | types,
            _ => all,
        });
        if !types.is_empty() {
            out.push(one(TypeWord::Type(types)));
        }
        for spec in specs {
            match *spec {
                TypeSpec::Type(TypeWord::Type(_)) => {}
                TypeSpec::Type(word) if !self.layers.reworded => out.push(one(word)),
                _ => self.work_out_spec(spec, host, one, every, out),
            }
        }
    }

    #[cold]
    fn work_out_spec(
        &self,
        spec: &TypeSpec,
        host: ObjectId,
        one: fn(TypeWord) -> Change,
        every: fn(SubtypeKind) -> Change,
        out: &mut Changes,
    ) {
        use SubtypeKind::*;
        match *spec {
            TypeSpec::ChosenType => out.put(self.chosen(host).types.iter().copied().map(one)),
            TypeSpec::SecondChosenType => out.put(self.chosen(host).second_type.map(one)),
            TypeSpec::ImprintedCreatureType => {
                let mut cards = self.memory(host).imprinted.iter().filter_map(|&id| self.live(id));
                if let Some(last) = cards.rfind(|card| card.is(Types::CREATURE)) {
                    let subtypes = &last.now.subtypes;
                    let listed = subtypes.listed().iter().filter(|it| it.kind() == Creature);
                    out.put(listed.map(|&subtype| one(TypeWord::Subtype(subtype))));
                    out.put(subtypes.has_every(Creature).then(|| every(Creature)));
                }
            }
            TypeSpec::EveryBasicLand => out.push(every(BasicLand)),
            TypeSpec::EveryNonbasicLand => out.push(every(Land)),

            TypeSpec::Type(word) => out.push(one(self.reword(word, &self.scope_of(host)))),
        }
    }

    /// The colours that a key gives, unless it is absent.
    #[inline]
    pub(crate) fn colors_of(&self, specs: &[ColorSpec], host: ObjectId) -> Option<Colors> {
        let colors = specs.iter().map(|spec| match *spec {
            ColorSpec::Colorless => Colors::NONE,
            ColorSpec::All => Colors::ALL,
            ColorSpec::ChosenColor => self.chosen(host).colors,
            ColorSpec::Color(color) => self.recolor(color, &self.scope_of(host)).into(),
        });
        colors.reduce(|all, more| all | more)
    }

    /// The changes that give keywords, leaving out any that `shared` does not find elsewhere.
    pub(crate) fn keyword_changes(
        &self,
        keywords: &[GrantedKeyword],
        shared: &Option<Box<SharedKeywords>>,
        scope: Scope<'_>,
        out: &mut Changes,
    ) {
        let Some(SharedKeywords { zones, valid }) = shared.as_deref() else {
            return out.put(Change::granting(keywords));
        };
        let lenders = self.matching(valid, *zones, scope);
        for keyword in
            keywords.iter().filter_map(|granted| granted.keyword).flat_map(super::kinds_of)
        {
            for lender in
                lenders.iter().map(|&id| self.object(id)).filter(|lender| lender.has(keyword))
            {
                let parts =
                    self.abilities(lender).filter(|held| held.ability.keyword == Some(keyword));
                for change in
                    parts.map(|held| Change::Grant(held.id)).chain([Change::AddKeyword(keyword)])
                {
                    if !out.contains(&change) {
                        out.push(change);
                    }
                }
            }
        }
    }

    #[inline]
    pub(crate) fn base_stat_changes(
        &self,
        power: &Option<Amount>,
        toughness: &Option<Amount>,
        scope: Scope<'_>,
        out: &mut Changes,
    ) {
        out.put(power.as_ref().map(|power| Change::SetPower(self.amount(power, scope))));
        out.put(
            toughness.as_ref().map(|toughness| Change::SetToughness(self.amount(toughness, scope))),
        );
    }
}

impl Change {
    /// The changes that take these keywords away.
    pub fn losing(keywords: &[LostKeyword]) -> impl Iterator<Item = Self> {
        keywords.iter().map(|&lost| match lost {
            LostKeyword::Protection(color) => Self::RemoveProtection(color),
            LostKeyword::Landwalk(word) => Self::RemoveLandwalk(word),
            LostKeyword::Keyword(keyword) => Self::RemoveKeyword(keyword),
        })
    }

    /// The changes that give the abilities in these lists.
    pub fn giving<'a, const N: usize>(
        lists: [&'a Vec<AbilityId>; N],
    ) -> impl Iterator<Item = Self> + 'a {
        lists.into_iter().flatten().copied().map(Self::Grant)
    }
}
