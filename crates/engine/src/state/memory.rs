//! What a card's abilities note and choose for each other (CR 607).

use crate::prelude::*;

impl Game<'_> {
    #[inline]
    fn keeper_of_memory(&self, host: ObjectId) -> ObjectId {
        if self.store.estranged == Some(host) { host } else { self.current(host) }
    }

    /// Has an ability of a permanent that has left and come back use the old permanent's memory, since
    /// it is not linked to the new one's abilities (CR 400.7, 607.2). Gives that memory as it is.
    #[cold]
    pub(crate) fn estrange(&mut self, host: ObjectId) -> Option<Memory> {
        let is_back =
            [host, self.current(host)].iter().all(|&id| self.object(id).zone == Zone::Battlefield);
        is_back.then(|| {
            self.store.estranged = Some(host);
            self.memory(host).clone()
        })
    }

    /// Ends that. The card forgets what it had carried along and the ability has forgotten.
    #[cold]
    pub(crate) fn reconcile(&mut self, host: ObjectId, before: &Memory) {
        let after = self.memory(host).clone();
        self.store.estranged = None;
        if self.memory(host) != &Memory::default() {
            let Memory { remembered, imprinted, .. } = self.memory_mut(host);
            remembered
                .retain(|it| !before.remembered.contains(it) || after.remembered.contains(it));
            imprinted.retain(|it| !before.imprinted.contains(it) || after.imprinted.contains(it));
        }
    }

    /// What a card remembers, wherever it is now.
    #[inline]
    pub fn memory(&self, host: ObjectId) -> &Memory {
        &self.extra(self.keeper_of_memory(host)).memory
    }

    pub fn memory_mut(&mut self, host: ObjectId) -> &mut Memory {
        &mut self.write_extra(self.keeper_of_memory(host), Aspects::OTHER).memory
    }

    /// Adds to what `host` remembers. A card is there once, as it was last remembered.
    pub fn remember<E: Into<Entity>>(
        &mut self,
        host: ObjectId,
        entities: impl IntoIterator<Item = E>,
    ) {
        for entity in entities.into_iter().map(Into::into) {
            let Memory { remembered, fading, .. } = self.memory_mut(host);
            fading.retain(|&known| !is_same_card(known, entity));
            match remembered.iter_mut().find(|known| is_same_card(**known, entity)) {
                Some(known) => *known = entity,
                None => remembered.push(entity),
            }
        }
    }

    pub fn forget(&mut self, host: ObjectId, entity: impl Into<Entity>) {
        let entity = entity.into();
        self.memory_mut(host).remembered.retain(|&known| !is_same_card(known, entity));
    }

    /// Whether `host` remembers this player, or this card in any of its zones.
    #[inline]
    pub fn remembers(&self, host: ObjectId, entity: impl Into<Entity>) -> bool {
        let entity = entity.into();
        self.memory(host).remembered.iter().any(|&known| is_same_card(known, entity))
    }

    pub fn imprint(&mut self, host: ObjectId, objects: impl IntoIterator<Item = ObjectId>) {
        for object in objects {
            let imprinted = &mut self.memory_mut(host).imprinted;
            imprinted.retain(|known| !known.same_card(object));
            imprinted.push(object);
        }
    }

    #[inline]
    pub fn chosen(&self, host: ObjectId) -> &Chosen {
        &self.extra(host).chosen
    }

    pub fn chosen_mut(&mut self, host: ObjectId) -> &mut Chosen {
        &mut self.write_extra(host, Aspects::OTHER).chosen
    }

    pub fn set_variable(&mut self, host: ObjectId, variable: Variable, value: i32) {
        let variables = &mut self.chosen_mut(host).variables;
        variables.retain(|entry| entry.0 != variable);
        variables.push((variable, value));
    }
}

fn is_same_card(a: Entity, b: Entity) -> bool {
    match (a, b) {
        (Entity::Object(a), Entity::Object(b)) => a.same_card(b),
        _ => a == b,
    }
}
