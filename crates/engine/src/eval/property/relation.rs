//! Relations to other objects and to players.

use crate::eval::tally;
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn has_relation(&self, object: &Object, test: &Relation, scope: &Scope<'_>) -> bool {
        use Relation::*;
        let (id, host, you) = (object.id, scope.host, scope.you);
        let among = |cards: &[ObjectId]| cards.iter().any(|card| card.same_card(id));
        let exiled_with = |host| object.zone == Zone::Exile && self.is_linked(object, host);
        let controlled = |player, filter| {
            tally(
                self.permanents_of(player)
                    .filter(|other| self.matches_object(filter, other, scope)),
            )
        };
        let protector = || self.extra_of(object).protector;
        let any_of = |referent: Option<&Referent>, test: &dyn Fn(&Object) -> bool| match referent {
            Some(referent) => {
                self.referents(referent, scope).iter().any(|&other| test(self.object(other)))
            }
            None => test(self.object(host)),
        };
        let types = |object: &Object| object.now.types & Types::CARD_TYPES;
        let shares = |other: &Object, kind| {
            let (ours, theirs) = (&object.now.subtypes, &other.now.subtypes);
            ours.of_kind(kind).any(|subtype| theirs.contains(subtype))
        };
        let shares_name = |other: &Object| {
            self.names_of(other).iter().any(|name| self.names_of(object).contains(name))
        };
        let shares_color = |other: &Object| object.now.colors.intersects(other.now.colors);
        let can_attach = |bearer| self.can_attach(id, bearer);

        match test {
            Imprinted => among(&self.memory(host).imprinted),
            IsTriggerRemembered => {
                self.names(&Defined::TriggerRemembered, id.into(), scope)
                    && !self.has_returned(object, scope)
            }
            ChosenCard => among(&self.choices(scope).cards),
            ChosenCardStrict => self
                .choices(scope)
                .cards
                .iter()
                .any(|&card| card == id || self.became(card, object)),
            NotChosenCard => !among(&self.choices(scope).cards),
            EffectSource => {
                self.object(host).moved_by.is_some_and(|source| self.is_still(source, object, host))
            }
            ThisSpell => {
                id == host || self.became(id, self.object(host)) || self.became(host, object)
            }
            ExiledWithHost => exiled_with(host),
            WasExiledWithHost => {
                let left_exile = |change: &Move| change.new == id && change.from == Zone::Exile;
                let last_move = self.history.moves().rfind(|change| left_exile(change));
                exiled_with(host)
                    || last_move.is_some_and(|it| self.is_linked(self.object(it.object), host))
                    || object.came_from == Zone::Exile
                        && self
                            .memory(host)
                            .remembered
                            .iter()
                            .filter_map(|entity| entity.object())
                            .chain(self.memory(host).imprinted.iter().copied())
                            .any(|card| card.same_card(id))
            }
            ExiledWithEffectSource => self.object(host).moved_by.is_some_and(exiled_with),
            ExiledByYou => {
                object.zone == Zone::Exile
                    && object.moved_by.is_some_and(|mover| self.object(mover).controller == you)
            }
            PairedWith => self.extra(host).paired_with == Some(id),
            Targeted => self.names(&Defined::Targeted, id.into(), scope),
            Event(part) => self.names(&Defined::Event(*part), id.into(), scope),
            CanBeTargetedByTriggeredSpellAbility => {
                self.event_action(scope).and_then(|scope| scope.cx).is_some_and(|cx| {
                    let mut nodes = self
                        .announced_nodes(cx)
                        .into_iter()
                        .filter(|link| link.2.targeting.is_some())
                        .peekable();
                    nodes.peek().is_some()
                        && nodes.all(|link| self.is_legal_target(id.into(), link.2, cx))
                })
            }
            HasProducedColor => scope.events.iter().any(|event| match event {
                crate::Event::AddMana { mana, .. } => {
                    object.now.colors.iter().any(|color| mana[color as usize] > 0)
                }
                _ => false,
            }),
            NotAmong(word) => !self.names(word, id.into(), scope),
            Targets(word) => {
                self.targets_of(id, scope).iter().any(|&target| self.names(word, target, scope))
            }

            Controlled(whose) => self.is_whose(object.controller, *whose, scope),
            Owned(whose) => self.is_whose(object.owner, *whose, scope),
            ControlledBy(word) => self.names(word, object.controller.into(), scope),
            OwnedBy(word) => self.names(word, object.owner.into(), scope),
            OwnerDoesntControl => object.owner != object.controller,
            OppProtect => protector().is_some_and(|player| player != you),
            ProtectedBy(word) => {
                protector().is_some_and(|player| self.names(word, player.into(), scope))
            }
            ControllerHasMore(filter) => {
                controlled(object.controller, filter) > controlled(you, filter)
            }
            ControllerHasAsMany(filter) => {
                controlled(object.controller, filter) >= controlled(you, filter)
            }
            ControllerControls(filter, compare) => {
                self.is_enough(controlled(object.controller, filter), compare, scope)
            }

            Attached => {
                object.attached_to == Some(host.into())
                    || self.live(host).is_none() && among(&self.last_attachments(host.into()))
            }
            AttachedTo(referent) => {
                object.attached_to.is_some_and(|bearer| self.refers(referent, bearer, scope))
            }
            BearerOf(referent) => self
                .last_attachments(id.into())
                .iter()
                .any(|&attached| self.refers(referent, attached.into(), scope)),
            // CR 301.5e: an Equipment enters even when what it was meant for is gone.
            CanEnchantSource => {
                // CR 400.7j: the ability may itself have put its source there.
                can_attach(
                    scope.cx.filter(|cx| cx.host() == host).map_or(host, |cx| cx.this).into(),
                ) || object.now.subtypes.contains(Subtype::EQUIPMENT) && self.live(host).is_none()
            }
            CanEnchantEquippedBy => self.object(host).attached_to.is_some_and(can_attach),
            CanEnchant(word) => self.defined(word, *scope).into_iter().any(can_attach),
            CanBeEnchantedBy => self.can_attach(host, id.into()),

            SharesName(referent) => any_of(referent.as_ref(), &shares_name),
            SharesNoName(referent) => !any_of(Some(referent), &|other| {
                shares_name(other)
                    && !(other.id == id && matches!(referent, Referent::OtherYourBattlefield))
            }),
            NameNotEnchantingEnchantedPlayer => {
                self.object(host).attached_to.is_some_and(|player| {
                    !self.attachments(player).any(|other| shares_name(self.object(other)))
                })
            }
            NotedType => {
                self.memory(host).noted_types.iter().any(|&word| object.now.has_type(word))
            }
            NotedInDraft => false,
            NotedFor(label) => self
                .player(you)
                .noted_cards
                .iter()
                .any(|noted| noted.0 == *label && noted.1.same_card(id)),
            NamedByRememberedPlayer => {
                let chosen = self.chosen(host);
                chosen.names.iter().zip(&chosen.namers).any(|(name, &(namer, _))| {
                    self.remembers(host, namer) && self.names_of(object).contains(name)
                })
            }
            MostProminentCreatureTypeInLibrary => {
                let library = || self.library(you).map(|card| &self.object(card).now.subtypes);
                let share = |subtype| library().filter(|theirs| theirs.contains(subtype)).count();
                let kinds = crate::eval::distinct(
                    library()
                        .flat_map(|theirs| theirs.listed())
                        .filter(|subtype| subtype.kind() == SubtypeKind::Creature),
                );
                let most = kinds.into_iter().map(|&subtype| share(subtype)).max().unwrap_or(0);
                object
                    .now
                    .subtypes
                    .of_kind(SubtypeKind::Creature)
                    .any(|subtype| share(subtype) >= most)
            }
            HasProminentColor => object.now.colors.intersects(self.prominent_colors()),
            ColorIsProminent(color) => self.prominent_colors().contains(*color),
            SharesColor(referent) => any_of(referent.as_ref(), &shares_color),
            SharesColorWithOther(referent) => {
                any_of(Some(referent), &|other| !other.id.same_card(id) && shares_color(other))
            }
            SharesCardType(referent) => {
                any_of(referent.as_ref(), &|other| types(object).intersects(types(other)))
            }
            SharesPermanentType => {
                any_of(None, &|other| (types(object) & types(other)).intersects(Types::PERMANENT))
            }
            SharesCardTypeWithOther(referent) => any_of(Some(referent), &|other| {
                !other.id.same_card(id) && types(object).intersects(types(other))
            }),
            SharesAllCardTypes(referent) => any_of(Some(referent), &|other| {
                !other.id.same_card(id) && types(object) == types(other)
            }),
            SharesCreatureType(referent) => {
                any_of(referent.as_ref(), &|other| shares(other, SubtypeKind::Creature))
            }
            SharesCreatureTypeWithAll(referent) => {
                !any_of(Some(referent), &|other| !shares(other, SubtypeKind::Creature))
            }
            SharesLandType(referent) => any_of(Some(referent), &|other| {
                shares(other, SubtypeKind::BasicLand) || shares(other, SubtypeKind::Land)
            }),
            SharesManaValue(referent) => any_of(referent.as_ref(), &|other| {
                self.mana_value_of(other) == self.mana_value_of(object)
            }),
            SharesController(referent) => {
                any_of(referent.as_ref(), &|other| other.controller == object.controller)
            }
            SharesOwner(referent) => any_of(Some(referent), &|other| other.owner == object.owner),

            GreatestPower(whose) => {
                self.rivals(Types::CREATURE, whose.as_ref(), object, scope, |other| {
                    other.now.power <= object.now.power
                })
            }
            LeastPower(whose) => {
                self.rivals(Types::CREATURE, whose.as_ref(), object, scope, |other| {
                    other.now.power >= object.now.power
                })
            }
            LeastToughness(whose) => {
                self.rivals(Types::CREATURE, whose.as_ref(), object, scope, |other| {
                    other.now.toughness >= object.now.toughness
                })
            }
            GreatestPowerInGraveyard => !any_of(Some(&Referent::YourGraveyard), &|other| {
                other.is(Types::CREATURE) && other.now.power > object.now.power
            }),
            GreatestNonlandManaValue(whose) => {
                !object.is(Types::LAND)
                    && self.rivals(Types::all(), Some(whose), object, scope, |other| {
                        other.is(Types::LAND) || other.now.mana_value <= object.now.mana_value
                    })
            }
            GreatestManaValue(word, whose) => {
                self.rivals(Types::all(), whose.as_ref(), object, scope, |other| {
                    !other.now.has_type(*word) || other.now.mana_value <= object.now.mana_value
                })
            }
            LeastManaValue => self.rivals(Types::all(), None, object, scope, |other| {
                other.is(Types::LAND) || other.now.mana_value >= object.now.mana_value
            }),
            GreatestRemembered | LeastRemembered => {
                let beats = if matches!(test, GreatestRemembered) { i32::gt } else { i32::lt };
                self.remembers(host, id)
                    && !any_of(Some(&Referent::Defined(Defined::Remembered)), &|other| {
                        beats(&other.now.mana_value, &object.now.mana_value)
                    })
            }
        }
    }

    fn is_whose(&self, player: PlayerId, whose: Whose, scope: &Scope<'_>) -> bool {
        let property = match whose {
            Whose::ActivePlayer => PlayerProperty::Active,
            Whose::Chosen => PlayerProperty::Chosen,
            Whose::RememberedPlayer => PlayerProperty::IsRemembered,
            Whose::EnchantedPlayer => PlayerProperty::EnchantedBy,
            Whose::EnchantedController => PlayerProperty::EnchantedController,
            Whose::TargetedPlayer => {
                return self.names(&Defined::TargetedPlayer, player.into(), scope);
            }
        };
        self.player_has(player, &property, scope)
    }

    /// Whether a permanent is what a spell became by resolving.
    fn became(&self, spell: ObjectId, permanent: &Object) -> bool {
        permanent.id == spell.next()
            && permanent.came_from == Zone::Stack
            && permanent.zone == Zone::Battlefield
    }

    /// Whether a card that a delayed trigger remembers has since changed zones more than the once
    /// that the trigger may be waiting for (CR 603.7c).
    fn has_returned(&self, object: &Object, scope: &Scope<'_>) -> bool {
        let remembered =
            self.stored(&Defined::TriggerRemembered, scope).into_iter().filter_map(Entity::object);
        remembered
            .filter(|card| card.same_card(object.id))
            .all(|card| object.id > card && object.id.moves_since(card) > 1)
    }

    /// Whether an object is among some players' permanents, and each of those with one of `types` passes.
    fn rivals(
        &self,
        types: Types,
        whose: Option<&Defined>,
        object: &Object,
        scope: &Scope<'_>,
        passes: impl Fn(&Object) -> bool,
    ) -> bool {
        let players = whose.map(|whose| self.defined_players(whose, *scope));
        let counts = |other: &Object| {
            players.as_ref().is_none_or(|players| players.contains(&other.controller))
        };
        counts(object)
            && self.permanents().filter(|other| other.is(types) && counts(other)).all(passes)
    }

    /// The colours that the most permanents have.
    fn prominent_colors(&self) -> Colors {
        let counts = Color::ALL.map(|color| {
            self.permanents().filter(|object| object.now.colors.contains(color)).count()
        });
        let most = counts.iter().max();
        Color::ALL.into_iter().filter(|&color| Some(&counts[color as usize]) == most).collect()
    }

    pub(super) fn refers(&self, referent: &Referent, entity: Entity, scope: &Scope<'_>) -> bool {
        match referent {
            Referent::Matching(filter) => self.matches(filter, entity, *scope),
            Referent::Defined(word) => self.names(word, entity, scope),
            _ => entity.object().is_some_and(|id| self.referents(referent, scope).contains(&id)),
        }
    }

    fn referents(&self, referent: &Referent, scope: &Scope<'_>) -> Objects {
        let permanents = |wanted: &dyn Fn(&Object) -> bool| {
            self.permanents().filter(|object| wanted(object)).map(|object| object.id).collect()
        };
        match referent {
            Referent::Battlefield => self.battlefield().into(),
            Referent::NonToken => permanents(&|object| object.kind != ObjectKind::Token),
            Referent::OtherYourBattlefield => permanents(&|object| object.controller == scope.you),
            Referent::Graveyard => self.objects_in(Zone::Graveyard.into()).collect(),
            Referent::YourGraveyard => self.cards(scope.you, Zone::Graveyard).into(),
            Referent::EachTopLibrary => {
                self.players().iter().filter_map(|&player| self.library(player).next()).collect()
            }
            Referent::MovedToGrave => {
                let paid =
                    scope.cx.into_iter().flat_map(|cx| &cx.paid).map(|paid| self.current(paid.1));
                paid.filter(|&id| self.object(id).zone == Zone::Graveyard).collect()
            }
            Referent::ThisTurnCast => self.history.spells().map(|spell| spell.source).collect(),
            Referent::LastCastThisTurn => {
                self.history.spells().next_back().map(|spell| spell.source).into_iter().collect()
            }
            Referent::Defined(word) => self
                .stored(word, scope)
                .into_iter()
                .filter_map(Entity::object)
                .map(|id| self.source_of(id))
                .collect(),
            Referent::Matching(filter) => self.matching(filter, Zones::BATTLEFIELD, *scope),
        }
    }
}
