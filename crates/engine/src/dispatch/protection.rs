//! Protection (CR 702.16), and hexproof from a quality (CR 702.11d).

use crate::prelude::*;

impl Game<'_> {
    /// The keywords of a player, or of a permanent. They do nothing in other zones.
    #[inline(always)]
    pub(super) fn guards(&self, entity: Entity) -> &KeywordSet {
        match entity {
            Entity::Player(player) => &self.player(player).keywords,
            Entity::Object(id) if self.object(id).zone == Zone::Battlefield => {
                &self.object(id).now.keywords
            }
            Entity::Object(_) => &KeywordSet::NONE,
        }
    }

    /// Whether something can't be blocked by `source`.
    #[inline]
    pub fn is_protected_from(&self, entity: Entity, source: ObjectId) -> bool {
        self.guards(entity).contains(Keyword::Protection)
            && self.protects(entity, self.object(source), false)
    }

    /// Whether something can't be targeted by a spell or ability.
    #[inline]
    pub(super) fn is_protected_from_action(&self, entity: Entity, action: Action) -> bool {
        self.guards(entity).contains(Keyword::Protection)
            && self.protects(entity, &self.as_source_of_action(action), false)
    }

    /// A card that is yet to be cast is taken for the spell that it will be.
    fn as_source_of_action(&self, action: Action) -> Object {
        let source = self.object(action.source);
        if action.kind != ActionKind::Spell || source.zone == Zone::Stack {
            return *source;
        }
        let mut spell = source.cast_by(action.controller);
        spell.zone = Zone::Stack;
        spell
    }

    /// The same for damage, whose source an effect may have made colourless.
    pub(super) fn is_protected_from_damage(&self, Damage { source, target, .. }: &Damage) -> bool {
        self.guards(*target).contains(Keyword::Protection)
            && self.protects(*target, &self.as_source_of_damage(*source), false)
    }

    /// Whether something can't be enchanted, equipped or fortified by `attachment`.
    pub(super) fn repels(&self, bearer: Entity, attachment: ObjectId) -> bool {
        self.guards(bearer).contains(Keyword::Protection)
            && self.protects(bearer, self.object(attachment), true)
    }

    fn protects(&self, entity: Entity, source: &Object, attaching: bool) -> bool {
        self.keywords_in_scope(entity).any(|(keyword, scope)| {
            let RuleKeyword::Protection(quality, spared) = keyword else { return false };
            // CR 702.16n, 702.16p: only what is already attached.
            let is_spared = |spared| {
                attaching
                    && source.attached_to == Some(entity)
                    && self.has_quality(source, spared, scope)
            };
            self.has_quality(source, quality, scope) && !spared.as_ref().is_some_and(is_spared)
        })
    }

    /// Whether something has hexproof from an opponent's spell or ability.
    pub(super) fn has_hexproof_from(&self, entity: Entity, action: Action) -> bool {
        self.guards(entity).contains(Keyword::HexproofFrom)
            && self.keywords_in_scope(entity).any(|(keyword, scope)| match keyword {
                RuleKeyword::HexproofFrom(Qualifier::Activated) => {
                    action.kind == ActionKind::Activated
                }
                RuleKeyword::HexproofFrom(Qualifier::Triggered) => {
                    action.kind == ActionKind::Triggered
                }
                RuleKeyword::HexproofFrom(quality) => {
                    self.has_quality(&self.as_source_of_action(action), quality, scope)
                }
                _ => false,
            })
    }

    pub(crate) fn has_quality(
        &self,
        object: &Object,
        quality: &Qualifier,
        scope: Scope<'_>,
    ) -> bool {
        let (chosen, giver) = (self.chosen(scope.host), self.object(scope.host).controller);
        let shares_color = |other: &Object| other.now.colors.intersects(object.now.colors);
        match quality {
            Qualifier::Everything => true,
            Qualifier::EachColor => !object.now.colors.is_empty(),
            Qualifier::ChosenColor => object.now.colors.intersects(chosen.colors),
            Qualifier::ChosenType => chosen.types.iter().any(|&word| object.now.has_type(word)),
            Qualifier::ChosenName => chosen.names.contains(&object.now.name),
            Qualifier::ChosenPlayer => chosen.player == Some(object.controller),
            Qualifier::OwnColors => {
                scope.affected.is_some_and(|holder| shares_color(self.object(holder)))
            }
            Qualifier::YourColors => self.permanents_of(giver).any(shares_color),
            Qualifier::YourBasicLandTypes => self.permanents_of(giver).any(|land| {
                land.now
                    .subtypes
                    .of_kind(SubtypeKind::BasicLand)
                    .any(|subtype| object.now.subtypes.contains(subtype))
            }),
            Qualifier::OutsideIdentity => {
                !object.now.colors.without(self.commander_colors(giver)).is_empty()
            }
            Qualifier::Opponents => object.controller != giver,
            Qualifier::Grantor => object.id == scope.host,
            Qualifier::GrantorsAttachments => object.controller == giver,
            // These are qualities of abilities, which no object has.
            Qualifier::Activated | Qualifier::Triggered => false,
            Qualifier::Color(color) => object.now.colors.contains(self.recolor(*color, &scope)),
            Qualifier::Matching(filter) => {
                self.matches_object(filter, object, &scope)
                    || self.matches(filter, object.controller, scope)
            }
        }
    }
}
