//! How objects are tied to each other: by exile, attachment, combat and the stack.

use crate::history::attacks_in;
use crate::prelude::*;

impl Object {
    /// A copy of it that this player controls.
    pub(crate) fn under(&self, controller: PlayerId) -> Self {
        let mut copy = *self;
        copy.controller = controller;
        copy
    }

    /// Whether an ability of this card, in any of its zones, put it where it is.
    pub(crate) fn was_moved_by(&self, card: ObjectId) -> bool {
        self.moved_by.is_some_and(|mover| mover.same_card(card))
    }

    /// A copy of it as this player's spell. A card that is yet to be cast is cast from where it is.
    #[inline]
    pub(crate) fn cast_by(&self, player: PlayerId) -> Self {
        let mut spell = self.under(player);
        if spell.zone != Zone::Stack {
            (spell.cast.from, spell.cast.by) = (Some(spell.zone), player);
        }
        spell
    }
}

impl Game<'_> {
    /// What was chosen for the host, or if nothing was, for the object that granted the ability.
    pub(super) fn choices(&self, scope: &Scope<'_>) -> &Chosen {
        let own = self.chosen(scope.host);
        scope
            .grantor
            .filter(|_| *own == Chosen::default())
            .map_or(own, |grantor| self.chosen(grantor))
    }

    /// A card as it is in a hand, a library or a graveyard, whatever it has since become.
    pub(crate) fn card_at_rest(&self, id: ObjectId) -> Object {
        let now = self.occupant(id);
        let mut card = now.under(now.owner);
        if matches!(now.zone, Zone::Battlefield | Zone::Stack) || now.marked(Marks::ENTERING) {
            card.marks.remove(Marks::ENTERING);
            let script = now.face.card();
            card.show(script.face(self.catalog.card(script).resting_face()), self.catalog);
        }
        card
    }

    /// Whether a card that was neither a permanent nor a spell has gone straight to the battlefield.
    pub(super) fn has_entered_since(&self, id: ObjectId) -> bool {
        let now = self.occupant(id);
        now.id == id.next()
            && now.zone == Zone::Battlefield
            && !matches!(now.came_from, Zone::Stack | Zone::Nowhere)
    }

    /// What a word names, with each permanent that has since left as it last was (CR 608.2h).
    pub(crate) fn last_known(&self, word: &Defined, scope: Scope<'_>) -> Entities {
        let mut named = self.defined(word, scope);
        for id in self.stored(word, &scope).into_iter().filter_map(Entity::object) {
            let was = self.object(id);
            if (was.id, was.zone) == (id, Zone::Battlefield) {
                let now = Entity::from(self.current(id));
                named.iter_mut().filter(|it| **it == now).for_each(|it| *it = id.into());
            }
        }
        named
    }

    pub(crate) fn last_known_objects(&self, word: &Defined, scope: Scope<'_>) -> Objects {
        self.last_known(word, scope).into_iter().filter_map(Entity::object).pack()
    }

    /// Whether an object is a card that `host` knows. An effect loses a permanent that leaves and
    /// comes back, unless by its own doing or its source's (CR 400.7).
    #[inline]
    pub(super) fn is_still(&self, known: ObjectId, object: &Object, host: ObjectId) -> bool {
        let is_lost = || {
            let (was, effect) = (self.object(known), self.object(host));
            effect.kind == ObjectKind::Effect
                && (was.id, was.zone, object.zone) == (known, Zone::Battlefield, Zone::Battlefield)
                && !effect.moved_by.into_iter().chain([host]).any(|by| object.was_moved_by(by))
        };
        known == object.id || known.same_card(object.id) && !is_lost()
    }

    /// The source of an ability on the stack, and any other object itself.
    pub(crate) fn source_of(&self, id: ObjectId) -> ObjectId {
        let object = self.object(id);
        object.moved_by.filter(|_| object.kind == ObjectKind::Ability).unwrap_or(id)
    }

    /// What counts as the source of an object's abilities: for an effect, what created it (CR 603.7d).
    #[inline]
    pub(crate) fn author_of(&self, id: ObjectId) -> ObjectId {
        let object = self.object(id);
        object.moved_by.filter(|_| object.kind == ObjectKind::Effect).unwrap_or(id)
    }

    /// The choices of the spell or ability that this object on the stack is.
    pub(super) fn context_of<'a>(&'a self, id: ObjectId, scope: &Scope<'a>) -> Option<&'a Context> {
        // One that is still being announced has not stored them yet.
        let own = scope.cx.filter(|cx| cx.action.on_stack == Some(id));
        own.or_else(|| self.stack_item(id).map(|item| &item.cx))
    }

    /// What a spell or ability targets, or targeted before it left the stack.
    pub(super) fn targets_of(&self, id: ObjectId, scope: &Scope<'_>) -> Entities {
        match self.context_of(id, scope) {
            Some(cx) => cx.all_targets().collect(),
            None => self
                .history
                .events
                .iter()
                .filter_map(|event| match *event {
                    Event::Target { target, by } if by.on_stack == Some(id) => Some(target),
                    _ => None,
                })
                .collect(),
        }
    }

    /// Whether an ability of `host`, or an effect that it created, put an object in its zone (CR 607.2a).
    pub(crate) fn is_linked(&self, object: &Object, host: ObjectId) -> bool {
        let is_host = |mover: ObjectId| {
            // The spell that a permanent was counts, and so does a card that exiled itself to return.
            let reach = if self.object(host).came_from == Zone::Exile
                && self.object(host).face.index() > 0
            {
                2
            } else {
                1
            };
            mover.same_card(host) && host.moves_since(mover) <= reach
        };
        object.moved_by.is_some_and(|mover| {
            let carrier = self.object(mover);
            is_host(mover)
                || carrier.kind == ObjectKind::Effect && carrier.moved_by.is_some_and(is_host)
        })
    }

    /// The permanents that are attached to an object, or were when it left the battlefield.
    pub(super) fn last_attachments(&self, bearer: Entity) -> Objects {
        let mut found: Objects = self.attachments(bearer).collect();
        let Some(gone) = bearer.object().filter(|&id| self.live(id).is_none()) else {
            return found;
        };
        let events = &self.history.events;
        let Some(left) = events
            .iter()
            .rposition(|event| matches!(event, Event::Move(change) if change.object == gone))
        else {
            return found;
        };
        // What left at the same time may be listed just before it.
        let together =
            events[..left].iter().rev().take_while(|event| matches!(event, Event::Move(_))).count();
        for event in &events[left - together..] {
            match *event {
                Event::Unattach { object, from } if from == bearer => found.push(object),
                Event::Move(change)
                    if change.from == Zone::Battlefield
                        && self.object(change.object).attached_to == Some(bearer) =>
                {
                    found.push(change.object)
                }
                _ => {}
            }
        }
        super::distinct(found).into()
    }

    /// The other objects that changed zones at the same time as this one did, as they last were.
    pub(super) fn departures_with(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let mover = |event: &Event| {
            if let Event::Move(change) = event { Some(change.object) } else { None }
        };
        let mut runs = self.history.events.split(move |event| mover(event).is_none());
        let run = runs.rfind(|run| run.iter().any(|event| mover(event) == Some(id)));
        run.into_iter().flatten().filter_map(mover).filter(move |&other| other != id)
    }

    /// What a creature attacks, or attacked as it left the battlefield.
    pub(super) fn last_attack_target(&self, attacker: &Object) -> Option<Entity> {
        let declared =
            || attacks_in(self.history.this_combat()).rfind(|attack| attack.0 == attacker.id);
        attacker
            .marked(Marks::ATTACKING)
            .then(|| self.attack_target(attacker.id).or_else(|| Some(declared()?.1)))?
    }

    /// The defending player from an ability's point of view (CR 508.5, 802.2a).
    pub(super) fn defending_players(&self, scope: &Scope<'_>) -> Players {
        let host = self.object(scope.host);
        let of_event = scope
            .events
            .iter()
            .filter_map(|event| self.event_part(event, EventVariable::Attacker)?.object());
        let mut attackers =
            [host.id].into_iter().chain(host.attached_to.and_then(Entity::object)).chain(of_event);
        if let Some(defender) = attackers.find_map(|id| self.last_attack_target(self.object(id))) {
            return smallvec![self.defended_by(defender)];
        }
        if self.clock().step.is_combat() {
            self.opponents(self.turn.active)
        } else {
            Players::new()
        }
    }
}
