//! `Defined` words.

use super::filter::all_hold;
use crate::history::attacks_in;
use crate::prelude::*;

fn entities<E: Into<Entity>>(items: impl IntoIterator<Item = E>) -> Entities {
    items.into_iter().map(Into::into).pack()
}

/// The same, with each only once.
fn set_of<E: Into<Entity>>(items: impl IntoIterator<Item = E>) -> Entities {
    let mut found = Entities::new();
    for entity in items.into_iter().map(Into::into) {
        if !found.contains(&entity) {
            found.push(entity);
        }
    }
    found
}

fn objects(found: Entities) -> impl Iterator<Item = ObjectId> {
    found.into_iter().filter_map(Entity::object)
}

fn players(found: Entities) -> impl Iterator<Item = PlayerId> {
    found.into_iter().filter_map(Entity::player)
}

/// Whether a word follows a card through changes of zone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Now,
    AsStored,
}

impl Game<'_> {
    /// What a word names. An id may be stale, and then stands for last known information; to act on
    /// objects, use [`Game::subjects`].
    #[inline]
    pub fn defined(&self, defined: &Defined, scope: Scope<'_>) -> Entities {
        self.resolve_word(defined, Sight::Now, &scope)
    }

    /// What a word names, without following any card to another zone.
    pub(crate) fn stored(&self, defined: &Defined, scope: &Scope<'_>) -> Entities {
        self.resolve_word(defined, Sight::AsStored, scope)
    }

    pub fn defined_objects(&self, defined: &Defined, scope: Scope<'_>) -> Objects {
        objects(self.defined(defined, scope)).pack()
    }

    /// The players that a word names and who are still in the game.
    pub fn defined_players(&self, defined: &Defined, scope: Scope<'_>) -> Players {
        players(self.defined(defined, scope)).filter(|&player| self.is_playing(player)).pack()
    }

    /// Whether a word names this player, or this card in any of its zones.
    pub(super) fn names(&self, defined: &Defined, entity: Entity, scope: &Scope<'_>) -> bool {
        self.stored(defined, scope).iter().any(|named| match (*named, entity) {
            (Entity::Object(named), Entity::Object(id)) => named.same_card(id),
            (named, entity) => named == entity,
        })
    }

    fn resolve_word(&self, defined: &Defined, sight: Sight, scope: &Scope<'_>) -> Entities {
        let (host, you) = (scope.host, scope.you);
        let same = |inner: &Defined| self.resolve_word(inner, sight, scope);
        let stored = |inner: &Defined| self.stored(inner, scope);
        let follow = |entity: Entity| match entity {
            Entity::Object(id)
                if sight == Sight::Now && self.object(id).kind != ObjectKind::Ability =>
            {
                self.current(id).into()
            }
            _ => entity,
        };
        // CR 712.21c, 729.3c: a permanent that has come apart is followed to each of its cards.
        let cards = |entity: Entity| {
            let left = entity.object().filter(|&id| sight == Sight::Now && self.current(id) != id);
            let parts = left.into_iter().flat_map(|id| self.extra(id).other_cards());
            std::iter::once(entity).chain(parts.map(Entity::from))
        };
        let recall =
            |entity| if self.is_exiled_anew(entity, host) { entity } else { follow(entity) };
        let remembered =
            || self.memory(host).remembered.iter().copied().flat_map(cards).map(recall);
        let meant = || scope.cx.into_iter().flat_map(Context::targets_meant);
        let targets = || meant().map(|target| target.entity);
        let own_targets =
            || scope.cx.into_iter().flat_map(Context::own_targets).map(|target| target.entity);
        let is_object = |entity: &Entity| entity.object().is_some();
        let is_player = |entity: &Entity| entity.player().is_some();
        let paid = |with: PaidWith| {
            // A spell that has resolved has only the record of its payment.
            let recorded = scope.cx.is_none().then(|| self.paid_for(host)).into_iter().flatten();
            let all = scope.cx.into_iter().flat_map(|cx| &cx.paid).copied().chain(recorded);
            all.filter(move |paid| paid.0 == with.into()).map(|paid| paid.1)
        };
        let all_but = |candidates: Players, inner| {
            let named = stored(inner);
            entities(candidates.into_iter().filter(|&player| !named.contains(&player.into())))
        };

        // "Its controller" and "its owner" are those of the node's own target, if it has one. A
        // targeted player has neither.
        let its = |inner: &Defined| {
            let has_own = |cx: &Context| {
                cx.targets.iter().any(|target| cx.is_own(target) && is_object(&target.entity))
            };
            match inner {
                Defined::Targeted if scope.cx.is_some_and(has_own) => {
                    own_targets().filter(is_object).collect()
                }
                Defined::Targeted => targets().filter(is_object).collect(),
                _ => stored(inner),
            }
        };

        match defined {
            Defined::This => smallvec![host.into()],
            Defined::ThisCard => smallvec![self.current(host).into()],
            Defined::OriginalHost => smallvec![scope.grantor.unwrap_or(host).into()],
            Defined::EffectSource => entities(self.object(host).moved_by),
            Defined::Bearer => entities(self.object(host).attached_to),
            Defined::EnchantedPlayer => entities(self.object(host).attached_to.filter(is_player)),

            Defined::You => smallvec![you.into()],
            Defined::Opponent => entities(self.opponents(you)),
            Defined::Player => entities(self.players()),
            Defined::ActivePlayer => smallvec![self.turn.active.into()],
            Defined::DefendingPlayer => entities(self.defending_players(scope)),
            Defined::AttackedPlayers => set_of(
                attacks_in(self.history.this_combat()).map(|attack| attack.1).filter(is_player),
            ),
            Defined::CardController => smallvec![self.object(host).controller.into()],
            Defined::CardOwner => smallvec![self.object(host).owner.into()],
            Defined::Exiler => {
                let mover = self.object(host).moved_by.map(|mover| self.object(mover).controller);
                entities(self.extra(host).exiled_by.or(mover))
            }
            Defined::Left | Defined::Right => {
                let mut others = self.players_from(you).into_iter().filter(|&player| player != you);
                let is_next = matches!(defined, Defined::Left) != self.is_order_reversed();
                entities(if is_next { others.next() } else { others.next_back() })
            }
            Defined::ChosenPlayer => entities(self.choices(scope).player),

            Defined::Targeted => set_of(targets()),
            Defined::AllTargeted => set_of(scope.cx.into_iter().flat_map(Context::all_targets)),
            Defined::SpellTargeted => {
                let is_action = |target: &&Target| {
                    let targeting = self.catalog.node(target.node).targeting.as_ref();
                    targeting.is_some_and(|targeting| targeting.action.is_some())
                };
                set_of(meant().filter(is_action).map(|target| target.entity))
            }
            Defined::TargetedCard => set_of(targets().filter(is_object)),
            Defined::TargetedPlayer => set_of(targets().filter(is_player)),
            Defined::TargetedSource => {
                set_of(targets().filter_map(Entity::object).map(|id| self.source_of(id)))
            }
            Defined::TargetedByTarget => set_of(
                targets().filter_map(Entity::object).flat_map(|id| self.targets_of(id, scope)),
            ),
            Defined::ThisTargeted => own_targets().collect(),
            Defined::ThisTargetedCard => own_targets().filter(is_object).collect(),
            Defined::ThisTargetedPlayer => own_targets().filter(is_player).collect(),
            Defined::ParentTarget => scope.cx.map(|cx| self.parent_targets(cx)).unwrap_or_default(),

            Defined::DirectRemembered => stored(&Defined::Remembered),
            Defined::Remembered => remembered().collect(),
            Defined::RememberedCard => remembered().filter(is_object).collect(),
            Defined::RememberedPlayer => remembered().filter(is_player).collect(),
            Defined::RememberedFirst => entities(remembered().next()),
            Defined::RememberedLast => entities(remembered().next_back()),
            Defined::Imprinted => {
                self.memory(host).imprinted.iter().map(|&id| recall(id.into())).collect()
            }
            Defined::ChosenCard => {
                self.choices(scope).cards.iter().map(|&id| follow(id.into())).collect()
            }
            Defined::TriggerRemembered => scope
                .trigger_memory()
                .iter()
                .flat_map(|memory| &memory.remembered)
                .map(
                    |&entity| if self.is_expected(entity, scope) { follow(entity) } else { entity },
                )
                .collect(),
            Defined::ExiledWith => entities(
                self.objects_in(Zone::Exile.into())
                    .filter(|&id| self.is_linked(self.object(id), host)),
            ),
            Defined::Convoked => entities(
                self.paid_for(host).filter(|paid| paid.0 == Paid::Convoked).map(|paid| paid.1),
            ),
            Defined::Emerged => entities(
                self.paid_for(host).filter(|paid| paid.0 == Paid::Sacrificed).map(|paid| paid.1),
            ),
            Defined::Crewed => set_of(
                self.history
                    .deeds(Deed::Crew)
                    .filter(|did| did.object == Some(host))
                    .filter_map(|did| did.other),
            ),
            Defined::Promised => entities(self.object(host).cast.promised),
            Defined::Entering => entities(self.pipeline.entering.iter().copied()),
            Defined::SpellsSoFar => {
                let is_later = |spell: &Action| {
                    scope.events.first().is_some_and(|event| *event != Event::Play(*spell))
                };
                entities(self.history.spells().rev().skip_while(is_later).map(|spell| spell.source))
            }
            Defined::FlippedTails => set_of(self.memory(host).tails.iter().copied()),
            Defined::ChoosingPlayer => entities(self.chosen(host).chooser_of_modes),
            Defined::VotedAlike | Defined::VotedOtherwise => {
                let votes = || scope.events.iter().map(|vote| (vote.affected(), vote.amount()));
                let is_yours = |option| votes().any(|vote| vote == (you.into(), option));
                let wanted = matches!(defined, Defined::VotedAlike);
                set_of(
                    votes()
                        .filter(|vote| vote.0 != you.into() && is_yours(vote.1) == wanted)
                        .map(|vote| vote.0),
                )
            }
            Defined::NonActive => entities(self.opponents(self.turn.active)),
            Defined::OwnSpell(inner) => self.resolve_word(inner, sight, &self.own_spell(scope)),
            Defined::Commander => {
                let yours = |object: &&Object| {
                    object.marked(Marks::COMMANDER)
                        && object.owner == you
                        && object.zone != Zone::Nowhere
                };
                entities(self.all_objects().iter().filter(yours).map(|object| object.id))
            }
            Defined::TopOfLibrary(count) => {
                entities(self.library(you).take(count.map_or(1, |count| count.max(0) as usize)))
            }
            Defined::TopThirdOfLibrary => {
                entities(self.library(you).take(self.library(you).len().div_ceil(3)))
            }
            Defined::BottomOfLibrary => entities(self.library(you).next_back()),

            Defined::EventCardBefore => match scope.events.first() {
                Some(Event::Move(change)) => smallvec![change.object.into()],
                _ => stored(&Defined::EventCard),
            },
            Defined::EventCard => same(&Defined::Event(EventVariable::Card)),
            Defined::Event(part @ (EventVariable::Cause | EventVariable::Causer)) => entities(
                scope.events.first().and_then(|event| self.cause_part(event, *part, scope.cx)),
            ),
            Defined::Event(part) => {
                let parts = scope.events.iter().filter_map(|event| self.event_part(event, *part));
                let is_lost =
                    |part| self.has_moved_on(part, host) || self.has_left_since(part, scope);
                set_of(parts.map(|part| if is_lost(part) { part } else { follow(part) }))
            }
            Defined::EventPlayers(part) => entities(players(stored(&Defined::Event(*part)))),
            Defined::Paid(with) => entities(paid(*with)),
            Defined::PaidCards(with) => entities(paid(*with).map(|id| self.current(id))),

            Defined::Union(first, second) | Defined::List(first, second) => {
                set_of(same(first).into_iter().chain(same(second)))
            }
            Defined::Permanents(filter) => {
                entities(self.matching(filter, Zones::BATTLEFIELD, *scope))
            }
            Defined::OnStack(filter) => entities(self.matching_actions(filter, *scope)),
            Defined::Matching(zones, filter) => entities(self.matching(filter, *zones, *scope)),
            Defined::Players(PlayerFilter(filter)) => entities(
                self.players().into_iter().filter(|&player| self.matches(filter, player, *scope)),
            ),
            Defined::Spawner(inner) => scope
                .spawner()
                .map(|scope| self.resolve_word(inner, sight, &scope))
                .unwrap_or_default(),
            Defined::EventAction(inner) => self
                .event_action(scope)
                .map(|scope| self.resolve_word(inner, sight, &scope))
                .unwrap_or_default(),
            Defined::Narrowed(inner, narrowing) => same(inner)
                .into_iter()
                .filter(|&entity| self.is_within(narrowing, entity, scope))
                .collect(),
            Defined::AttachedTo(inner) => set_of(
                stored(inner)
                    .into_iter()
                    .flat_map(|bearer| self.last_attachments(bearer))
                    .map(|id| follow(id.into())),
            ),
            Defined::AttachedBy(inner) => {
                set_of(objects(stored(inner)).filter_map(|id| self.object(id).attached_to))
            }
            Defined::OtherOpponents(inner) => all_but(self.opponents(you), inner),
            Defined::OtherPlayers(inner) => all_but(self.players(), inner),
            Defined::AndYou(inner) => set_of(same(inner).into_iter().chain([you.into()])),
            Defined::OrController(inner) => {
                set_of(stored(inner).into_iter().map(|entity| self.controller_of(entity)))
            }
            Defined::Controller(inner) => {
                self.players_behind(its(inner), |object| object.controller)
            }
            Defined::Owner(inner) => self.players_behind(its(inner), |object| object.owner),
            Defined::OpponentsOf(inner) => set_of(
                stored(inner)
                    .into_iter()
                    .flat_map(|entity| self.opponents(self.controller_of(entity))),
            ),
            Defined::TargetsOf(inner) => {
                set_of(objects(stored(inner)).flat_map(|id| self.targets_of(id, scope)))
            }
            Defined::SourceOf(inner) => set_of(objects(stored(inner)).map(|id| self.source_of(id))),
            Defined::Exactly(inner) => stored(inner),
        }
    }

    /// A player of each object. Players stand for themselves where there is no object.
    fn players_behind(&self, named: Entities, player_of: impl Fn(&Object) -> PlayerId) -> Entities {
        let behind = set_of(
            named.iter().filter_map(|entity| entity.object()).map(|id| player_of(self.object(id))),
        );
        if behind.is_empty() { named } else { behind }
    }

    /// Whether a card has changed zones again by another's doing, so that an ability of `host` that
    /// could follow it once cannot find it (CR 400.7).
    fn has_moved_on(&self, entity: Entity, host: ObjectId) -> bool {
        entity.object().is_some_and(|id| {
            let now = self.occupant(id);
            now.id.moves_since(id) > 1 && !now.was_moved_by(host)
        })
    }

    /// Whether a permanent has left by another's doing since the events, which left it on the
    /// battlefield. What it has become is another object (CR 400.7).
    fn has_left_since(&self, entity: Entity, scope: &Scope<'_>) -> bool {
        let keeps = |event: &Event| {
            matches!(
                event,
                Event::Move(Move { to: Zone::Battlefield, .. })
                    | Event::Attack { .. }
                    | Event::Block { .. }
            )
        };
        entity.object().is_some_and(|id| {
            let now = self.occupant(id);
            now.id != id
                && self.object(id).zone == Zone::Battlefield
                && !now.was_moved_by(scope.host)
                && scope.events.iter().all(keeps)
        })
    }

    /// Whether another has exiled a card that `host` had lost sight of (CR 400.7, 607.2a).
    fn is_exiled_anew(&self, entity: Entity, host: ObjectId) -> bool {
        let is_exiled = |id| self.occupant(id).zone == Zone::Exile;
        entity.object().is_some_and(is_exiled)
            && self.has_moved_on(entity, host)
            && self.object(host).moved_by.is_none_or(|maker| {
                self.object(host).kind != ObjectKind::Effect || self.has_moved_on(entity, maker)
            })
    }

    /// Whether a card is where a delayed trigger expects it: where the event that it waited for put
    /// it, or its own source did (CR 603.7c).
    fn is_expected(&self, entity: Entity, scope: &Scope<'_>) -> bool {
        entity.object().is_some_and(|id| {
            let now = self.occupant(id);
            now.was_moved_by(scope.host)
                || scope.events.iter().any(|it| matches!(it, Event::Move(to) if to.new == now.id))
        })
    }

    fn is_within(
        &self,
        Narrowing(alternatives): &Narrowing,
        entity: Entity,
        scope: &Scope<'_>,
    ) -> bool {
        alternatives.iter().any(|tests| {
            all_hold(tests, |property| match (property, entity) {
                (AnyProperty::Card, Entity::Object(_)) => true,
                (AnyProperty::Object(property), Entity::Object(id)) => {
                    self.has_property(self.object(id), property, scope)
                }
                (AnyProperty::Player(property), Entity::Player(player)) => {
                    self.player_has(player, property, scope)
                }
                (AnyProperty::Object(Property::Other), Entity::Player(player)) => {
                    player != scope.you
                }
                _ => false,
            })
        })
    }

    /// The objects, and the players, that the nearest earlier node with such a target targets.
    pub(super) fn parent_targets(&self, cx: &Context) -> Entities {
        let is_earlier = |target: &&Target| {
            let is_ahead = |node| self.chain(node).any(|(id, _)| id == target.node);
            if target.part == cx.part {
                !cx.node.is_some_and(is_ahead)
            } else {
                target.part < cx.part && !cx.is_of_other_mode(target)
            }
        };
        let nearest = |objects: bool| {
            let of_kind = move |target: &&Target| target.entity.object().is_some() == objects;
            let parent = cx
                .targets
                .iter()
                .filter(is_earlier)
                .rfind(of_kind)
                .map(|target| (target.node, target.part));
            cx.targets
                .iter()
                .filter(of_kind)
                .filter(move |target| target.legal && Some((target.node, target.part)) == parent)
        };
        nearest(true).chain(nearest(false)).map(|target| target.entity).collect()
    }

    /// The point of view of the spell that the host is or was.
    pub(super) fn own_spell<'a>(&'a self, scope: &Scope<'a>) -> Scope<'a> {
        self.context_of(scope.host, scope).map_or(Scope::new(scope.host, scope.you), Context::scope)
    }

    /// The point of view of the spell or ability that the event is about.
    pub(super) fn event_action<'a>(&'a self, scope: &Scope<'a>) -> Option<Scope<'a>> {
        let id = self.event_part(scope.events.first()?, EventVariable::SpellAbility)?.object()?;
        Some(
            self.context_of(id, scope)
                .map_or_else(|| self.scope_of(self.source_of(id)), Context::scope),
        )
    }
}

impl<'a> Scope<'a> {
    /// The point of view of the ability that created this delayed or reflexive trigger.
    pub(super) fn spawner(&self) -> Option<Scope<'a>> {
        Some(self.cx?.origin.as_ref()?.spawner.scope())
    }

    pub(super) fn trigger_memory(&self) -> Option<&'a Memory> {
        Some(&self.cx?.origin.as_ref()?.memory)
    }
}
