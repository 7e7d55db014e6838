//! Actions that move cards.

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Moves an object, and gives the new object, even if a replacement sent it elsewhere.
    #[inline(never)]
    pub fn move_object(&mut self, change: Move) -> Flow<Option<ObjectId>> {
        self.perform_one(&mut change.into())?;
        Ok(self.successor(change.object))
    }

    /// Moves objects at the same time, and gives the new object of each that went anywhere.
    pub fn move_all(&mut self, changes: impl IntoIterator<Item = Move>) -> Flow<Objects> {
        let (mut events, mut before) = (Events::new(), Objects::new());
        for change in changes.into_iter().filter(|change| self.is_possible(change)) {
            before.push(change.object);
            events.push(Event::Move(change));
        }
        self.perform_all(&mut events)?;
        // CR 712.21c, 729.3c: an effect that can find one card of a melded or merged permanent finds all.
        let mut cards = Objects::new();
        for &old in before.iter().filter(|&&old| self.current(old) != old) {
            cards.push(self.current(old));
            cards.put(self.extra(old).other_cards().map(|other| self.current(other)));
        }
        Ok(cards)
    }

    /// Moves objects at the same time, in the plain way.
    pub fn move_to(&mut self, objects: &[ObjectId], zone: Zone, why: Why) -> Flow<Objects> {
        if objects.is_empty() {
            return Ok(Objects::new());
        }
        let changes: SmallVec<[Move; 2]> =
            objects.iter().map(|&id| Move { why, ..self.moving(id, zone) }).pack();
        self.move_all(changes)
    }

    fn successor(&self, old: ObjectId) -> Option<ObjectId> {
        Some(self.current(old)).filter(|&new| new != old)
    }

    /// CR 121. Gives the cards drawn.
    #[inline(never)]
    pub fn draw(&mut self, player: PlayerId, count: i32) -> Flow<Objects> {
        let mut drawn = Objects::new();
        if count <= 0 {
            return Ok(drawn);
        }
        let Some(order) = self.propose(Did::new(Deed::DrawCards, player).amount(count).into())?
        else {
            return Ok(drawn);
        };
        for _ in 0..order.amount() {
            if let Some(card) = self.draw_routinely(player)? {
                drawn.push(card);
                continue;
            }
            match self.perform(Event::Draw { player, card: None })? {
                Some(Event::Draw { card, .. }) => drawn.put(card),
                _ if self.player(player).drew_from_empty => break,
                _ => {}
            }
        }
        Ok(drawn)
    }

    /// Draws one card, if nothing has a say in that.
    #[inline(always)]
    fn draw_routinely(&mut self, player: PlayerId) -> Flow<Option<ObjectId>> {
        self.refresh();
        let Some(top) = self.next_draw(player) else { return Ok(None) };
        let change = Move { from: Zone::Library, why: Why::Draw, ..self.moving(top, Zone::Hand) };
        if self.may_be_opposed(Event::Draw { player, card: None }.signal())
            || !self.is_routine(&change)
        {
            return Ok(None);
        }
        self.simultaneously(
            #[inline(always)]
            |rules| {
                let card = Some(rules.move_routinely(change)?);
                rules.announce_here(|| Event::Draw { player, card })?;
                Ok(card)
            },
        )
    }

    /// CR 701.8. Gives the permanents destroyed, as they last were.
    pub fn destroy(&mut self, objects: &[ObjectId], can_regenerate: bool) -> Flow<Objects> {
        self.destroy_each(objects, |_, _| can_regenerate)
    }

    /// The same, where only some can be regenerated.
    pub(crate) fn destroy_each(
        &mut self,
        objects: &[ObjectId],
        can_regenerate: impl Fn(&Game<'_>, ObjectId) -> bool,
    ) -> Flow<Objects> {
        self.graveyard_action(objects, Why::Destroy, |game, object| Event::Destroy {
            object,
            can_regenerate: can_regenerate(game, object),
        })
    }

    /// CR 701.21. Each is sacrificed by its controller. Gives those that were, as they last were.
    pub fn sacrifice(&mut self, objects: &[ObjectId]) -> Flow<Objects> {
        self.graveyard_action(objects, Why::Sacrifice, |game, id| {
            game.deed_on(Deed::Sacrifice, id).into()
        })
    }

    /// CR 701.9. Gives the cards discarded, as they were in the hand.
    pub fn discard(&mut self, cards: &[ObjectId]) -> Flow<Objects> {
        self.graveyard_action(cards, Why::Discard, |game, id| {
            game.deed_on(Deed::Discard, id).into()
        })
    }

    /// CR 701.17. Gives the cards milled, where they now are.
    pub fn mill(&mut self, player: PlayerId, count: i32) -> Flow<Objects> {
        let order = Did::new(Deed::MillCards, player).amount(count);
        let count =
            if count > 0 { self.propose(order.into())?.map_or(0, Event::amount) } else { 0 };
        let cards: Objects = self.library(player).take(count.max(0) as usize).collect();
        let milled = self
            .graveyard_action(&cards, Why::Mill, |game, id| game.deed_on(Deed::Mill, id).into())?;
        Ok(milled.iter().map(|&card| self.current(card)).collect())
    }

    /// An action that puts objects into their owners' graveyards, and has happened wherever they end
    /// up. Its event names a permanent as it last was, and any other card in its new zone.
    fn graveyard_action(
        &mut self,
        objects: &[ObjectId],
        why: Why,
        event: impl Fn(&Game<'_>, ObjectId) -> Event,
    ) -> Flow<Objects> {
        if objects.is_empty() {
            return self.catch_up().map(|()| Objects::new());
        }
        let from = match why {
            Why::Discard => Zone::Hand,
            Why::Mill => Zone::Library,
            _ => Zone::Battlefield,
        };
        self.simultaneously(|rules| {
            rules.frozen(|rules| {
                let mut going = Objects::new();
                for &id in objects {
                    let there = rules.live(id).is_some_and(|object| {
                        object.zone == from && !object.marked(Marks::PHASED_OUT)
                    });
                    if there && rules.propose(event(rules, id))?.is_some() {
                        going.push(id);
                    }
                }
                rules.move_to(&going, Zone::Graveyard, why)?;
                going.retain(|id| rules.current(*id) != *id);
                for &id in &going {
                    let subject = if from == Zone::Battlefield { id } else { rules.current(id) };
                    rules.announce(event(rules, subject))?;
                }
                Ok(going)
            })
        })
    }

    /// Reveals cards that stay hidden where they are, so that the other players go on knowing them.
    pub(crate) fn reveal_lastingly(&mut self, cards: &[ObjectId]) -> Flow {
        self.players().into_iter().for_each(|player| self.disclose(cards, player));
        self.reveal(cards)
    }

    /// Shows cards to every player (CR 701.20).
    pub fn reveal(&mut self, cards: &[ObjectId]) -> Flow {
        self.simultaneously(|rules| {
            cards.iter().try_for_each(|&card| rules.announce(rules.deed_on(Deed::Reveal, card)))
        })
    }
}

impl Game<'_> {
    /// A deed that an object's controller does with or to it.
    pub fn deed_on(&self, deed: Deed, object: ObjectId) -> Did {
        Did::new(deed, self.object(object).controller).object(object)
    }
}
