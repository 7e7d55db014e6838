//! The change that each kind of event makes to the game.

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Makes the change, and adds to the event what is now known of it. Says whether anything came of it.
    #[inline]
    pub(super) fn commit(&mut self, event: &mut Event) -> Flow<bool> {
        Ok(match *event {
            Event::Move(ref mut change) => return self.commit_move(change),
            Event::Damage(ref mut damage) => return self.commit_damage(damage),
            Event::Draw { player, ref mut card } => {
                *card = self.commit_draw(player)?;
                card.is_some()
            }
            Event::AddCounters { on, kind, amount, by: _, ref mut total } => {
                if let (Entity::Player(player), CounterKind::Rad) = (on, kind) {
                    self.ensure_rule(RuleCard::Radiation, player)?;
                }
                amount > 0 && self.change_counters(on, kind, amount).map(|it| *total = it).is_some()
            }
            Event::RemoveCounters { from, kind, ref mut amount, ref mut total } => {
                *amount = self.counters(from).get(kind).min(*amount);
                *amount > 0
                    && self.change_counters(from, kind, -*amount).map(|it| *total = it).is_some()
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
        })
    }

    fn commit_draw(&mut self, player: PlayerId) -> Flow<Option<ObjectId>> {
        let Some(top) = self.next_draw(player) else {
            self.write_player(player, Aspects::LIFE).drew_from_empty = true;
            return Ok(None);
        };
        self.move_object(Move { why: Why::Draw, ..self.moving(top, Zone::Hand) })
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
    /// The card that a player would draw.
    #[inline]
    pub(crate) fn next_draw(&self, player: PlayerId) -> Option<ObjectId> {
        let from_bottom = self.player(player).keywords.contains(Keyword::DrawsFromBottom);
        if from_bottom { self.library(player).next_back() } else { self.library(player).next() }
    }

    #[inline(never)]
    fn change_life(&mut self, player: PlayerId, change: i32) -> bool {
        let player = self.write_player(player, Aspects::LIFE);
        player.life = player.life.saturating_add(change);
        let (life, is_playing) = (player.life, player.lost.is_none());
        self.check_size(life);
        is_playing
    }

    #[inline(always)]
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
