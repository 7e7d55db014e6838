//! Making one change to an object or player, and making an object as printed again.

use super::{Grant, kinds_of};
use crate::dispatch::Held;
use crate::halt::is_too_large;
use crate::prelude::*;

/// The keywords that only note a rule about an object, and are no abilities of it.
const IMPOSED: [Keyword; 2] = [Keyword::SkipsNextUntap, Keyword::LethalByPower];

impl Change {
    #[inline]
    fn is_of_size(self) -> bool {
        matches!(self, Self::SetPower(_) | Self::SetToughness(_) | Self::Boost(..) | Self::Switch)
    }

    /// Whether a source that it changes will still tap for the same mana.
    #[inline]
    fn spares_coin_of(self, source: &Object) -> bool {
        match self {
            Self::AddType(TypeWord::Type(types)) => {
                !types.contains(Types::LAND) && !source.marked(Marks::SUMMONING_SICK)
            }
            Self::AddType(TypeWord::Subtype(subtype)) => subtype.kind() == SubtypeKind::Creature,
            Self::RemoveEvery(kind) => kind == SubtypeKind::Creature,
            Self::SetColors(_) | Self::AddColors(_) | Self::AddKeyword(_) => true,
            _ => self.is_of_size(),
        }
    }
}

impl Object {
    /// Makes one of the common changes, which concern nothing else. False for any other, and for one
    /// that passes a limit.
    #[inline(always)]
    fn alter(&mut self, change: Change) -> bool {
        let now = &mut self.now;
        if !change.is_of_size() {
            self.layered |= Layered::RESHAPED;
        }
        match change {
            Change::AddType(TypeWord::Type(types)) => {
                if (types - now.types).contains(Types::LAND) {
                    self.layered |= Layered::MADE_LAND;
                }
                now.types |= types;
            }
            // CR 205.3d.
            Change::AddType(TypeWord::Subtype(subtype)) => {
                return !now.is(subtype.kind().card_types()) || now.subtypes.insert(subtype);
            }
            Change::RemoveEvery(kind) => now.subtypes.remove_kind(kind),
            Change::SetColors(colors) => now.colors = colors,
            Change::AddColors(colors) => now.colors |= colors,
            Change::SetPower(power) => (now.power, self.base_stats.0) = (power, power),
            Change::SetToughness(toughness) => {
                (now.toughness, self.base_stats.1) = (toughness, toughness)
            }
            // CR 208.3a.
            Change::Boost(..) | Change::Switch
                if self.zone == Zone::Battlefield && !now.is(Types::CREATURE) => {}
            Change::Boost(power, toughness) => {
                now.power = now.power.saturating_add(power);
                now.toughness = now.toughness.saturating_add(toughness);
                return !is_too_large(now.power) && !is_too_large(now.toughness);
            }
            Change::Switch => std::mem::swap(&mut now.power, &mut now.toughness),
            _ => return false,
        }
        true
    }
}

impl Game<'_> {
    /// Whether an effect has taken this one printed ability from an object.
    #[inline]
    pub(crate) fn has_lost(&self, object: &Object, ability: AbilityId) -> bool {
        rarely(object.layered.contains(Layered::LOST_SOME))
            && self.layers.lost.contains(&(object.id, ability))
    }

    /// CR 113.12. A permanent card's own spell is no ability either.
    pub(crate) fn has_no_abilities(&self, object: &Object) -> bool {
        let mut keywords = object.now.keywords;
        IMPOSED.into_iter().for_each(|keyword| keywords.remove(keyword));
        let is_imposed = |ability| {
            self.layers.grants.iter().any(|grant| {
                grant.imposed && (grant.to, grant.ability) == (object.id.into(), ability)
            })
        };
        keywords.is_empty()
            && object.intrinsic_mana().is_empty()
            && self.abilities(object).all(|held| match held.grantor {
                Some(_) => is_imposed(held.id),
                None => {
                    matches!(held.ability.kind, AbilityKind::Spell(_))
                        && object.is(Types::PERMANENT)
                }
            })
    }

    /// Makes an object as printed again.
    pub(crate) fn reset_characteristics(&mut self, id: ObjectId) {
        let face = self.object(id).face;
        self.show(id, face);
        let object = self.write(id, Aspects::empty());
        object.controller = object.default_controller;
        self.note_types(id);
    }

    fn show(&mut self, id: ObjectId, face: FaceId) {
        let catalog = self.catalog;
        self.revoke_grants(id, |_| true);
        self.index.keywords.insert_all(&catalog.face(face).printed.keywords);
        let object = self.write(id, Aspects::empty());
        let name = object.now.name;
        object.show(face, catalog);
        object.layered &= Layered::CHANGED;
        // These have their name and abilities from what made them.
        if matches!(object.kind, ObjectKind::Effect | ObjectKind::Emblem) {
            object.now.name = name;
            self.sum_up_carried(id);
        }
    }

    /// Takes granted abilities from an object, and from its summary, which the rosters are made from.
    fn revoke_grants(&mut self, id: ObjectId, goes: impl Fn(AbilityId) -> bool) {
        if !rarely(self.object(id).layered.contains(Layered::HAS_GRANTS)) {
            return;
        }
        self.layers.grants.retain(|grant| grant.to != id.into() || !goes(grant.ability));
        let mut summary = self.catalog.face(self.object(id).shown).summary;
        for grant in self.layers.grants.iter().filter(|grant| grant.to == id.into()) {
            summary.add(self.catalog.ability(grant.ability));
        }
        let object = self.write(id, Aspects::empty());
        object.summary = summary;
        if matches!(object.kind, ObjectKind::Effect | ObjectKind::Emblem) {
            self.sum_up_carried(id);
        }
    }

    /// Takes from an object the abilities of which `goes` holds, printed or granted so far.
    fn revoke(&mut self, id: ObjectId, goes: impl Fn(Held<'_>) -> bool) {
        let held = self.abilities(self.object(id)).filter(|&held| goes(held));
        for Held { id: ability, grantor, .. } in held.collect::<SmallVec<[_; 2]>>() {
            if grantor.is_some() {
                self.revoke_grants(id, |granted| granted == ability);
            } else {
                self.write(id, Aspects::empty()).layered |= Layered::LOST_SOME;
                self.layers.lost.push((id, ability));
            }
        }
    }

    /// Takes away some instances of a keyword, and the keyword itself if none is left.
    fn revoke_instances(
        &mut self,
        id: ObjectId,
        keyword: Keyword,
        goes: impl Fn(&RuleKeyword) -> bool,
    ) {
        self.revoke(
            id,
            |held| matches!(&held.ability.kind, AbilityKind::Keyword(instance) if goes(instance)),
        );
        if self.abilities(self.object(id)).all(|held| held.ability.keyword != Some(keyword)) {
            self.write(id, Aspects::empty()).now.keywords.remove(keyword);
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, to: Entity, changes: &[Change], source: ObjectId) {
        match to {
            Entity::Object(id) => self.apply_to_object(id, changes, source),
            Entity::Player(player) => {
                changes.iter().for_each(|&it| self.apply_to_player(player, it, source))
            }
        }
    }

    #[cold]
    fn apply_to_player(&mut self, player: PlayerId, change: Change, source: ObjectId) {
        match change {
            Change::AddKeyword(keyword) => {
                self.index.keywords.insert(keyword);
                self.write_player(player, Aspects::empty()).keywords.insert(keyword);
            }
            Change::Grant(ability) | Change::Impose(ability) => self.add_grant(Grant {
                to: player.into(),
                ability,
                grantor: source,
                imposed: false,
            }),
            _ => {}
        }
    }

    fn add_grant(&mut self, grant: Grant) {
        let at = self.layers.grants.partition_point(|other| other.to <= grant.to);
        self.toil((self.layers.grants.len() - at) / 32);
        self.layers.grants.insert(at, grant);
    }

    pub(super) fn apply_to_object(&mut self, id: ObjectId, changes: &[Change], source: ObjectId) {
        if changes.is_empty() {
            return;
        }
        let object @ &Object { layered, tallied, .. } = self.object(id);
        if tallied.count > 0 && !changes.iter().all(|change| change.spares_coin_of(object)) {
            self.doubt_source(id);
        }
        if !layered.contains(Layered::CHANGED) {
            self.layers.changed.push(id);
            self.suspects |= Slots::of(id);
        }
        let mut object = self.write(id, Aspects::empty());
        for &change in changes {
            object.layered |= Layered::CHANGED;
            if !object.alter(change) {
                self.alter_further(id, change, source);
                object = self.write(id, Aspects::empty());
            }
        }
        self.note_types(id);
    }

    /// Makes a change that [`Object::alter`] could not finish.
    #[inline(never)]
    fn alter_further(&mut self, id: ObjectId, change: Change, source: ObjectId) {
        let catalog = self.catalog;
        let object = self.write(id, Aspects::empty());
        let now = &mut object.now;
        match change {
            Change::Become(face) => {
                // CR 707.2, 707.3: being flipped is the copy's own status.
                let (own, marked) = (object.face, object.marked(Marks::FLIPPED));
                let face = self.as_flipped(face, marked || self.as_flipped(own, false) != own);
                self.show(id, self.behind_doors(id, face));
                let copy = self.write(id, Aspects::empty());
                copy.show_as_copy(catalog);
                copy.layered |= Layered::RESHAPED;
            }
            Change::Control(player) => object.controller = player,
            Change::Name(name) => now.name = name,
            Change::ManaValue(value) if object.shown == object.face => now.mana_value = value,
            Change::NoManaCost => {
                now.mana_value = 0;
                object.layered |= Layered::COSTLESS;
            }
            Change::AddType(TypeWord::Subtype(_)) => self.turn.fault = Some(Fault::TooManySubtypes),
            Change::RemoveType(TypeWord::Type(types)) => {
                now.types -= types;
                object.layered |= Layered::UNTIDY;
            }
            Change::RemoveType(TypeWord::Subtype(subtype)) => now.subtypes.remove(subtype),
            Change::AddEvery(kind) => {
                now.subtypes.insert_every(kind);
                object.layered |= Layered::UNTIDY;
            }
            Change::LoseText | Change::LoseAbilities => {
                let had = std::mem::replace(&mut now.keywords, KeywordSet::NONE);
                IMPOSED
                    .into_iter()
                    .filter(|&it| had.contains(it))
                    .for_each(|it| now.keywords.insert(it));
                object.layered |= Layered::LOST_PRINTED;
                object.layered.set(Layered::LOST_INTRINSIC, change == Change::LoseAbilities);
                self.revoke_grants(id, |_| true);
            }
            Change::LoseNonManaAbilities => {
                let mana = self
                    .abilities(self.object(id))
                    .filter(|held| matches!(held.ability.kind, AbilityKind::Mana(_)));
                let kept: Vec<_> = mana.map(|held| (held.id, held.grantor.unwrap_or(id))).collect();
                let intrinsic = self.object(id).layered & Layered::LOST_INTRINSIC;
                self.apply_to_object(id, &[Change::LoseText], source);
                self.write(id, Aspects::empty()).layered |= intrinsic;
                kept.into_iter().for_each(|(ability, grantor)| {
                    self.apply_to_object(id, &[Change::Grant(ability)], grantor)
                });
            }
            Change::LoseAbility(ability) => self.revoke(id, |held| held.id == ability),
            Change::AddKeyword(keyword) => {
                now.keywords.insert(keyword);
                self.index.keywords.insert(keyword);
            }
            Change::Reword(super::Rewording::Subtype(old, new))
                if now.subtypes.listed().contains(&old) =>
            {
                now.subtypes.remove(old);
                self.apply_to_object(id, &[Change::AddType(TypeWord::Subtype(new))], source);
            }
            Change::RemoveKeyword(keyword) | Change::ForbidKeyword(keyword) => {
                // CR 702.22b.
                let banding = (keyword == Keyword::Banding).then_some(Keyword::BandsWithOther);
                for keyword in kinds_of(keyword).chain(banding) {
                    self.revoke(id, |held| held.ability.keyword == Some(keyword));
                    self.write(id, Aspects::empty()).now.keywords.remove(keyword);
                }
            }
            Change::RemoveProtection(color) => {
                self.revoke_instances(id, Keyword::Protection, |instance| match instance {
                    RuleKeyword::Protection(Qualifier::Color(from), _) => *from == color,
                    _ => false,
                })
            }
            Change::RemoveLandwalk(word) => {
                self.revoke_instances(id, Keyword::Landwalk, |instance| match instance {
                    RuleKeyword::Landwalk(quality) => quality.names_type(word),
                    _ => false,
                })
            }
            Change::Grant(ability) | Change::Impose(ability) => {
                object.layered |= Layered::HAS_GRANTS;
                object.summary.add(catalog.ability(ability));
                self.index.has_distant_cards |=
                    !matches!(object.zone, Zone::Battlefield | Zone::Stack | Zone::Hand);
                self.index.has_hidden_sources |=
                    catalog.ability(ability).mana.others.contains(OtherMana::ELSEWHERE);
                self.layers.grants_statics |=
                    matches!(catalog.ability(ability).kind, AbilityKind::Static(_));
                let imposed = matches!(change, Change::Impose(_));
                self.add_grant(Grant { to: id.into(), ability, grantor: source, imposed });
            }
            Change::Boost(..) => self.turn.fault = Some(Fault::TooLarge),
            Change::Duty(_) | Change::Reword(_) | Change::Loyalty(_) | Change::ManaValue(_) => {}
            Change::AddType(TypeWord::Type(_))
            | Change::RemoveEvery(_)
            | Change::SetColors(_)
            | Change::AddColors(_)
            | Change::SetPower(_)
            | Change::SetToughness(_)
            | Change::Switch => {}
        }
    }

    /// An object that has lost a card type loses the subtypes that went with it (CR 205.1a). A later
    /// effect that gives the type back does not give them back.
    pub(super) fn drop_orphaned_subtypes(&mut self, entity: Entity) {
        let is_untidy = |&id: &ObjectId| self.object(id).layered.contains(Layered::UNTIDY);
        let Some(id) = entity.object().filter(is_untidy) else { return };
        let now = &mut self.write(id, Aspects::empty()).now;
        for kind in SubtypeKind::ALL {
            if !now.is(kind.card_types()) {
                now.subtypes.remove_kind(kind);
            }
        }
    }
}
