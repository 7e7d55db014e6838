//! The change that each kind of event makes to the game.

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Makes the change, and gives the event with what is now known of it, unless nothing came of it.
    pub(super) fn commit(&mut self, event: Event) -> Flow<Option<Event>> {
        let happened = match event {
            Event::Move(change) => return Ok(self.commit_move(change)?.map(Event::Move)),
            Event::Damage(damage) => return Ok(self.commit_damage(damage)?.map(Event::Damage)),
            Event::Draw { player, card: _ } => return self.commit_draw(player),
            Event::AddCounters { on, kind, amount, by, total: _ } => {
                if let (Entity::Player(player), CounterKind::Rad) = (on, kind) {
                    self.ensure_rule(RuleCard::Radiation, player)?;
                }
                let total = (amount > 0).then(|| self.change_counters(on, kind, amount)).flatten();
                return Ok(total.map(|total| Event::AddCounters { on, kind, amount, by, total }));
            }
            Event::RemoveCounters { from, kind, amount, total: _ } => {
                let amount = amount.min(self.counters(from).get(kind));
                let total =
                    (amount > 0).then(|| self.change_counters(from, kind, -amount)).flatten();
                return Ok(total.map(|total| Event::RemoveCounters { from, kind, amount, total }));
            }
            Event::GainLife { player, amount } => amount > 0 && self.change_life(player, amount),
            Event::LoseLife { player, amount, by_damage: _ } => {
                amount > 0 && self.change_life(player, -amount)
            }
            Event::Tap { object, by: _ } => self.set_tapped(object, true),
            Event::Untap { object } => self.set_tapped(object, false),
            Event::Attach { object, to } => self.commit_attach(object, to)?,
            Event::Unattach { object, from } => {
                let attached =
                    self.live(object).is_some_and(|object| object.attached_to == Some(from));
                if attached {
                    self.write(object, Aspects::ATTACHMENTS | Aspects::LISTENERS).attached_to =
                        None;
                }
                attached
            }
            // Those who propose the rest carry them out.
            _ => true,
        };
        Ok(happened.then_some(event))
    }

    fn commit_draw(&mut self, player: PlayerId) -> Flow<Option<Event>> {
        let from_bottom = self.player(player).keywords.contains(Keyword::DrawsFromBottom);
        let top = if from_bottom {
            self.library(player).next_back()
        } else {
            self.library(player).next()
        };
        let Some(top) = top else {
            self.write_player(player, Aspects::LIFE).drew_from_empty = true;
            return Ok(None);
        };
        let card = self.move_object(Move { why: Why::Draw, ..self.moving(top, Zone::Hand) })?;
        Ok(card.map(|card| Event::Draw { player, card: Some(card) }))
    }

    #[inline(never)]
    fn commit_attach(&mut self, id: ObjectId, to: Entity) -> Flow<bool> {
        let Some(before) = self.permanent(id).map(|object| object.attached_to) else {
            return Ok(false);
        };
        if before == Some(to) || !self.can_attach(id, to) {
            return Ok(false);
        }
        if let Some(from) = before {
            self.perform(Event::Unattach { object: id, from })?;
        }
        // CR 613.7e.
        let timestamp = self.next_timestamp();
        let object = self.write(id, Aspects::ATTACHMENTS | Aspects::EFFECTS | Aspects::LISTENERS);
        (object.attached_to, object.timestamp) = (Some(to), timestamp);
        Ok(true)
    }
}

impl Game<'_> {
    #[inline(never)]
    fn change_life(&mut self, player: PlayerId, change: i32) -> bool {
        let player = self.write_player(player, Aspects::LIFE);
        player.life = player.life.saturating_add(change);
        let (life, is_playing) = (player.life, player.lost.is_none());
        self.check_size(life);
        is_playing
    }

    #[inline]
    pub(crate) fn set_tapped(&mut self, id: ObjectId, tapped: bool) -> bool {
        let changes = self.permanent(id).is_some_and(|object| object.is_tapped() != tapped);
        if changes {
            self.write_tapped(id, tapped);
        }
        changes
    }

    /// Gives how many there are afterwards, unless the object is gone.
    pub(super) fn change_counters(
        &mut self,
        on: Entity,
        kind: CounterKind,
        change: i32,
    ) -> Option<i32> {
        let counters = match on {
            Entity::Player(player) => &mut self.write_player(player, Aspects::COUNTERS).counters,
            Entity::Object(object) => {
                // CR 702.26b.
                self.live(object).filter(|object| !object.marked(Marks::PHASED_OUT))?;
                self.note_counters(object, kind, change);
                &mut self.write_extra(object, Aspects::COUNTERS).counters
            }
        };
        counters.add(kind, change);
        let count = counters.get(kind);
        self.check_size(count);
        Some(count)
    }
}
