//! Filters.

use crate::prelude::*;

/// The zones that hold nothing but cards and their like, each under its owner's control (CR 108.4a).
const PILES: Zones = Zones::of(Zone::Hand).with(Zone::Library).with(Zone::Graveyard);

pub(super) fn all_hold<P>(tests: &[Test<P>], test: impl Fn(&P) -> bool) -> bool {
    tests.iter().all(|Test { negated, property }| test(property) != *negated)
}

/// Whether a filter looks for phased-out permanents, which nothing else can see (CR 702.26b).
fn wants_phased_out(filter: &Filter) -> bool {
    filter.0.iter().any(|alternative| {
        matches!(alternative, Alternative::Object(clause) if clause.tests.iter().any(|test| {
            !test.negated && matches!(test.property, Property::Status(Status::PhasedOut(_)))
        }))
    })
}

impl Object {
    #[inline(always)]
    fn stance(&self, host: ObjectId, you: PlayerId) -> u8 {
        Sieve::stance(self.controller == you, self.owner == you, self.id.same_card(host))
    }

    #[inline]
    fn traits(&self) -> Traits {
        let mut traits = Traits::from(self.now.colors);
        traits.set(Traits::TAPPED, self.is_tapped());
        traits.set(Traits::ATTACKING, self.marked(Marks::ATTACKING));
        traits.set(Traits::BLOCKING, self.marked(Marks::BLOCKING));
        traits
    }
}

impl Game<'_> {
    /// Whether an object matches a filter, if the filter's sieve settles that.
    #[inline(always)]
    pub(crate) fn sift(
        &self,
        sieve: &Sieve,
        object: &Object,
        host: ObjectId,
        you: PlayerId,
    ) -> Option<bool> {
        if !sieve.lets_types(object.now.types) || !sieve.lets_stance(object.stance(host, you)) {
            return Some(false);
        }
        if sieve.is_fine() {
            if self.layers.reworded {
                return None;
            }
            let has_subtype = || sieve.subtype.is_none_or(|it| object.now.subtypes.contains(it));
            if !sieve.lets_traits(object.traits()) || !has_subtype() {
                return Some(false);
            }
        }
        match object.zone {
            Zone::Battlefield => sieve.is_exact.then_some(true),
            _ => (sieve.is_exact_for_cards && object.kind == ObjectKind::Card).then_some(true),
        }
    }

    /// Whether a filter matches. A stale id is tested as the object last was.
    #[inline]
    pub fn matches(&self, filter: &Filter, entity: impl Into<Entity>, scope: Scope<'_>) -> bool {
        self.matches_entity(filter, entity.into(), &scope)
    }

    /// Whether a filter matches or is absent.
    #[inline]
    pub fn allows(
        &self,
        filter: &Option<Filter>,
        entity: impl Into<Entity>,
        scope: Scope<'_>,
    ) -> bool {
        filter.as_ref().is_none_or(|filter| self.matches(filter, entity, scope))
    }

    /// The objects in these zones that match.
    pub fn matching(&self, filter: &Filter, zones: Zones, scope: Scope<'_>) -> Objects {
        let mut found = Objects::new();
        self.each_matching(filter, zones, scope, |id| found.push(id));
        found
    }

    /// How many they are.
    pub(crate) fn count_matching(&self, filter: &Filter, zones: Zones, scope: Scope<'_>) -> i32 {
        let (sieve, mut count) = (filter.sieve(), 0);
        let is_coarse = !sieve.is_fine() && !sieve.is_remembered;
        if zones == Zones::BATTLEFIELD && is_coarse && sieve.is_exact {
            return self.count_coarsely(sieve, self.permanents_for(sieve), &scope);
        }
        if zones.without(PILES).is_empty() && is_coarse && sieve.is_exact_for_cards {
            return self.count_in_piles(sieve, zones, &scope);
        }
        self.each_matching(filter, zones, scope, |_| count += 1);
        count
    }

    fn count_in_piles(&self, sieve: &Sieve, zones: Zones, scope: &Scope<'_>) -> i32 {
        let mut count = 0;
        for zone in zones.iter() {
            for seat in self.seats().filter(|&seat| sieve.lets_owner(seat == scope.you)) {
                let cards = self.cards(seat, zone);
                count += match sieve.lets_whole_pile(seat == scope.you) {
                    true => cards.len() as i32,
                    false => {
                        self.count_coarsely(sieve, cards.iter().map(|&id| self.occupant(id)), scope)
                    }
                };
            }
        }
        count
    }

    /// How many objects have the types and the stance of a sieve. No branch depends on an object.
    #[inline(always)]
    fn count_coarsely<'a>(
        &self,
        sieve: &Sieve,
        objects: impl Iterator<Item = &'a Object>,
        scope: &Scope<'_>,
    ) -> i32 {
        let passes = |object: &Object| {
            sieve.lets_types(object.now.types)
                & sieve.lets_stance(object.stance(scope.host, scope.you))
        };
        objects.map(|object| i32::from(passes(object))).sum()
    }

    #[inline(always)]
    fn each_matching(
        &self,
        filter: &Filter,
        zones: Zones,
        scope: Scope<'_>,
        mut found: impl FnMut(ObjectId),
    ) {
        let matches = |&id: &ObjectId| self.matches(filter, id, scope);
        let test = self.test_for(filter, &scope);
        self.each_object_for(
            filter.sieve(),
            scope.you,
            zones,
            #[inline(always)]
            |object| {
                if test(object) {
                    found(object.id);
                }
            },
        );
        if !self.phased_out().is_empty()
            && zones.contains(Zone::Battlefield)
            && wants_phased_out(filter)
        {
            self.phased_out().iter().copied().filter(matches).for_each(&mut found);
        }
        // Cards see an effect in the command zone only by asking for one.
        let wants_effect = |alternative: &Alternative| {
            matches!(
                alternative,
                Alternative::Object(Clause { head: Head::Effect | Head::Boon, .. })
            )
        };
        if zones.contains(Zone::Command) && filter.0.iter().any(wants_effect) {
            self.effects().iter().copied().filter(matches).for_each(found);
        }
    }

    /// As [`Self::matches_object`], for many objects.
    #[inline(always)]
    pub(crate) fn test_for<'a>(
        &'a self,
        filter: &'a Filter,
        scope: &'a Scope<'a>,
    ) -> impl Fn(&Object) -> bool + 'a {
        let (sieve, &Scope { host, you, .. }) = (*filter.sieve(), scope);
        let slots =
            if rarely(sieve.is_remembered) { self.remembered_slots(host) } else { Slots::ALL };
        #[inline(always)]
        move |object| {
            slots.contains(object.id)
                && self
                    .sift(&sieve, object, host, you)
                    .unwrap_or_else(|| self.matches_in_full(filter, object, scope))
        }
    }

    fn remembered_slots(&self, host: ObjectId) -> Slots {
        let objects = self.memory(host).remembered.iter().filter_map(|entity| entity.object());
        objects.fold(Slots::NONE, |slots, id| slots | Slots::of(id))
    }

    fn matches_entity(&self, filter: &Filter, entity: Entity, scope: &Scope<'_>) -> bool {
        match entity {
            Entity::Object(id) => self.matches_object(filter, self.object(id), scope),
            Entity::Player(player) => filter.0.iter().any(|alternative| match alternative {
                Alternative::Player(Clause { negated, head, tests }) => {
                    let fits = match head {
                        PlayerHead::Player => true,
                        PlayerHead::You => player == scope.you,
                        PlayerHead::Opponent => player != scope.you,
                    };
                    (fits && all_hold(tests, |property| self.player_has(player, property, scope)))
                        != *negated
                }
                Alternative::Object(Clause {
                    negated,
                    head: Head::Relative(StandIn(word)),
                    tests,
                }) if tests.is_empty() => self.names(word, entity, scope) != *negated,
                Alternative::Object(_) => false,
            }),
        }
    }

    /// Whether a filter matches an object as it is given, which need not be as the game has it.
    pub(crate) fn matches_object(
        &self,
        filter: &Filter,
        object: &Object,
        scope: &Scope<'_>,
    ) -> bool {
        let sifted = self.sift(filter.sieve(), object, scope.host, scope.you);
        debug_assert!(sifted.is_none_or(|it| it == self.matches_in_full(filter, object, scope)));
        sifted.unwrap_or_else(|| self.matches_in_full(filter, object, scope))
    }

    #[inline(never)]
    fn matches_in_full(&self, filter: &Filter, object: &Object, scope: &Scope<'_>) -> bool {
        filter.0.iter().any(|alternative| self.matches_alternative(alternative, object, scope))
    }

    #[inline]
    pub(crate) fn matches_alternative(
        &self,
        alternative: &Alternative,
        object: &Object,
        scope: &Scope<'_>,
    ) -> bool {
        let Alternative::Object(Clause { negated, head, tests }) = alternative else {
            return false;
        };
        let passes = |scope: &Scope<'_>| {
            all_hold(tests, |property| self.has_property(object, property, scope))
        };
        let holds = match head {
            Head::Relative(StandIn(word)) if !tests.is_empty() => {
                let mut hosts = self.stored(word, scope).into_iter().filter_map(Entity::object);
                self.has_head(object, &Head::Card, scope)
                    && hosts.any(|host| passes(&Scope { host: self.source_of(host), ..*scope }))
            }
            _ => self.has_head(object, head, scope) && passes(scope),
        };
        holds != *negated
    }

    #[inline]
    fn has_head(&self, object: &Object, head: &Head, scope: &Scope<'_>) -> bool {
        match head {
            Head::Type(word) => object.now.has_type(self.reword(*word, scope)),
            Head::Card => {
                matches!(object.kind, ObjectKind::Card | ObjectKind::Token | ObjectKind::Copy)
            }
            Head::Permanent => object.zone == Zone::Battlefield || object.is(Types::PERMANENT),
            Head::Spell => object.zone == Zone::Stack && object.kind != ObjectKind::Ability,
            Head::Effect => object.kind == ObjectKind::Effect,
            Head::Boon => self.is_boon(object),
            Head::ChosenType => self.has_chosen_type(object, scope),
            Head::Emblem => object.kind == ObjectKind::Emblem,
            Head::Any => object.is(Types::CREATURE | Types::PLANESWALKER | Types::BATTLE),
            Head::Relative(StandIn(word)) => self.names(word, object.id.into(), scope),
        }
    }

    pub fn matches_action(&self, filter: &ActionFilter, action: Action, scope: Scope<'_>) -> bool {
        use ActionKind::*;
        let taken;
        let mut source = self.object(action.source);
        if action.kind == Spell && source.zone != Zone::Stack && source.cast.from.is_none() {
            taken = source.cast_by(action.controller);
            source = &taken;
        } else if source.controller != action.controller {
            taken = source.under(action.controller);
            source = &taken;
        }
        filter.0.iter().any(|Clause { negated, head, tests }| {
            let fits = match head {
                ActionHead::Any => true,
                ActionHead::Spell => action.kind == Spell,
                ActionHead::Activated => matches!(action.kind, Activated | Mana),
                ActionHead::Triggered => action.kind == Triggered,
                ActionHead::Ability => action.kind != Spell,
                ActionHead::Special => action.kind == Special,
                ActionHead::Land => action.kind == Land,
                ActionHead::Instant => action.kind == Spell && source.is(Types::INSTANT),
                ActionHead::Sorcery => action.kind == Spell && source.is(Types::SORCERY),
                ActionHead::Source(head) => self.has_head(source, head, &scope),
            };
            (fits && all_hold(tests, |property| self.action_has(action, source, property, &scope)))
                != *negated
        })
    }

    /// The spells and abilities on the stack that match.
    pub fn matching_actions(&self, filter: &ActionFilter, scope: Scope<'_>) -> Objects {
        let items =
            self.stack.iter().filter(|item| self.matches_action(filter, item.cx.action, scope));
        items.map(|item| item.id).collect()
    }
}
