//! Triggers on deeds.

use cardc_ir::trigger::*;

use super::modes::{Fires, Group};
use crate::prelude::*;

impl Game<'_> {
    /// Whether a filter is absent, or there is something that matches it.
    pub(crate) fn allows_some(
        &self,
        filter: Option<&Filter>,
        entity: Option<impl Into<Entity>>,
        scope: Scope<'_>,
    ) -> bool {
        filter.is_none_or(|filter| entity.is_some_and(|entity| self.matches(filter, entity, scope)))
    }

    fn is_number(&self, value: i32, number: &Number, scope: Scope<'_>) -> bool {
        match number {
            Number::Exactly(number) => value == *number,
            Number::Highest => scope.events.iter().any(|event| match event {
                Event::Did(Did { die: Some(die), .. }) => die.sides == value,
                _ => false,
            }),
            Number::Compared(test) => self.compare(value, test, scope),
        }
    }

    /// Whether a face of the host, counted from 0, has this trigger.
    fn face_has(&self, host: ObjectId, face: i32, mode: &DeedTrigger) -> bool {
        let card = self.catalog.card(self.object(host).shown.card());
        let face = usize::try_from(face).ok().and_then(|face| card.faces.get(face));
        face.into_iter().flat_map(|face| &face.abilities).filter_map(|&id| self.trigger(id)).any(
            |trigger| matches!(&trigger.mode, TriggerMode::Deed(own) if std::ptr::eq(own, mode)),
        )
    }
}

impl Fires for DeedTrigger {
    fn fires(&self, game: &Game<'_>, event: &Event, scope: Scope<'_>) -> bool {
        let DeedTests {
            player,
            object,
            other,
            cause,
            amount,
            success,
            first_time,
            first_for_object,
            own,
            from_effect,
            own_effect,
            together: _,
            this_face,
            paying_for,
            nth,
            natural,
            sides,
            planar_face,
            first_other,
        } = self.tests();
        let Event::Did(did) = *event else { return false };
        let holds = |key: Option<&Truth>, fact: &dyn Fn() -> bool| {
            key.is_none() || Truth::allows(key.copied(), fact())
        };
        let again = |earlier: &Event| match earlier {
            Event::Did(earlier) => (earlier.deed, earlier.object) == (did.deed, did.object),
            _ => false,
        };
        let is_alike =
            |other: &Event| (other.kind(), other.affected()) == (event.kind(), event.affected());
        game.allows_some(player, Some(did.player), scope)
            && game.allows_some(object, did.object, scope)
            && game.allows_some(other, did.other, scope)
            && game.allows_cause(cause, scope)
            && (did.deed != Deed::BeginGame || did.player == scope.you)
            && amount.is_none_or(|any| {
                let die = did.die.filter(|_| natural == Some(&Truth::True));
                let value = die.map_or(did.amount, |die| die.natural);
                // CR 901.9d: the planar die shows no number.
                (did.deed != Deed::RollDie || did.die.is_some())
                    && any.iter().any(|number| game.is_number(value, number, scope))
            })
            && planar_face.is_none_or(|&face| did.amount == face as i32)
            && sides.is_none_or(|number| {
                did.die.is_some_and(|die| game.is_number(die.sides, number, scope))
            })
            && nth.is_none_or(|number| {
                let own = game.history.deeds(did.deed).filter(|other| other.player == did.player);
                let mut together = own
                    .zip(1..)
                    .skip(game.earlier_events().filter(|earlier| is_alike(earlier)).count());
                together.any(|(other, place)| *other == did && game.is_number(place, number, scope))
            })
            && first_other.is_none_or(|filter| {
                let first = game.history.deeds(did.deed).next();
                game.allows_some(Some(filter), first.and_then(|first| first.other), scope)
            })
            && game.is_paying_for(paying_for, scope)
            && success.is_none_or(|success| did.amount == i32::from(*success == Success::Yes))
            && holds(first_time, &|| game.is_first_time(event))
            && holds(first_for_object, &|| !game.earlier_events().any(again))
            && holds(own, &|| did.other == Some(did.player.into()))
            && holds(from_effect, &|| game.cause.is_some())
            && holds(own_effect, &|| game.cause.is_some_and(|cause| cause.controller == did.player))
            && holds(this_face, &|| game.face_has(scope.host, did.amount, self))
    }

    fn fires_for(&self, game: &Game<'_>, group: &mut Group, scope: Scope<'_>) -> bool {
        // "That many" counts the cards of a deed that has no amount of its own.
        for event in group.iter_mut() {
            if let Event::Did(Did {
                deed: Deed::Discard | Deed::Mill | Deed::Sacrifice | Deed::Conjure | Deed::Seek,
                amount,
                ..
            }) = event
            {
                *amount = 1;
            }
        }
        self.tests().together.is_none_or(|number| game.is_number(group.len() as i32, number, scope))
    }

    fn is_first_only(&self) -> bool {
        let tests = self.tests();
        tests.nth.is_some() || tests.first_time == Some(&Truth::True)
    }
}
