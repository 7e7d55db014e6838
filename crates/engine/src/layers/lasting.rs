//! The continuous effects of resolved spells and abilities, and how they end (CR 611.2).

use super::{Expiry, Moment};
use crate::prelude::*;

/// One change that lasts on one object or player.
#[derive(Clone, Copy, Debug)]
pub struct Lasting {
    pub to: Entity,
    pub change: Change,
    pub layer: Layer,
    /// It says what the object is while face down (CR 708.2).
    pub face_down: bool,
    pub source: ObjectId,
    pub timestamp: u32,
    pub expiry: Expiry,
}

/// What is done when a duration ends, other than dropping a change.
#[derive(Clone, Copy, Debug)]
pub enum Ending {
    /// An effect in the command zone ceases to exist.
    Effect(ObjectId),
    /// An object that was moved "until" goes back to this zone (CR 610.3).
    Return(ObjectId, Zone),
    /// A permanent that phased out "until" phases in (CR 610.4).
    PhaseIn(ObjectId),
}

impl super::Layers<'_> {
    #[inline]
    fn note_expiry(&mut self, expiry: Expiry) {
        if rarely(expiry.may_end_early()) {
            self.conditions |= expiry.conditions();
            self.awaits_check |= expiry.duration == Duration::UntilStateBasedActionChecked;
            self.may_end_early = true;
        }
    }

    fn gather_conditions(&mut self) {
        if std::mem::take(&mut self.may_end_early) {
            (self.conditions, self.awaits_check) = Default::default();
            (0..self.lasting.len()).for_each(|at| self.note_expiry(self.lasting[at].expiry));
            (0..self.endings.len()).for_each(|at| self.note_expiry(self.endings[at].0));
        }
    }
}

impl Game<'_> {
    /// Starts one continuous effect that makes the same changes to each of `affected`.
    pub fn add_lasting<E: Into<Entity>>(
        &mut self,
        affected: impl IntoIterator<Item = E>,
        changes: &[Change],
        expiry: Expiry,
    ) {
        self.add_lasting_from(expiry.host, affected, changes, expiry);
    }

    /// The same, with another object as what gives the abilities.
    pub(crate) fn add_lasting_from<E: Into<Entity>>(
        &mut self,
        source: ObjectId,
        affected: impl IntoIterator<Item = E>,
        changes: &[Change],
        expiry: Expiry,
    ) {
        let timestamp = self.next_timestamp();
        for to in affected.into_iter().map(Into::into) {
            self.push_lasting(
                to,
                changes,
                expiry,
                #[inline(always)]
                |change| Lasting {
                    to,
                    change,
                    layer: change.layer(),
                    face_down: false,
                    source,
                    timestamp,
                    expiry,
                },
            );
        }
    }

    /// Starts a copy effect: `values` from [`Game::copiable_values`], then any exceptions (CR 707.9).
    pub fn add_copy_effect(&mut self, id: ObjectId, values: &[Change], expiry: Expiry) {
        self.add_copiable(id, values, expiry, false);
    }

    /// Says what an object is while it is face down, beyond a plain 2/2 creature (CR 708.2).
    pub fn set_face_down_values(&mut self, id: ObjectId, values: &[Change]) {
        self.layers.lasting.retain(|lasting| !(lasting.face_down && lasting.to == id.into()));
        self.add_copiable(id, values, self.indefinitely(id), true);
    }

    fn add_copiable(&mut self, id: ObjectId, values: &[Change], expiry: Expiry, face_down: bool) {
        let timestamp = self.next_timestamp();
        self.push_lasting(id.into(), values, expiry, |change| Lasting {
            to: id.into(),
            change,
            layer: Layer::Copy,
            face_down,
            source: id,
            timestamp,
            expiry,
        });
        self.touch(Aspects::EFFECTS);
    }

    #[inline]
    fn push_lasting(
        &mut self,
        to: Entity,
        changes: &[Change],
        expiry: Expiry,
        record: impl Fn(Change) -> Lasting,
    ) {
        self.layers.note_expiry(expiry);
        self.layers.reworded |= changes.iter().any(|change| matches!(change, Change::Reword(_)));
        self.layers.lasting.extend(changes.iter().copied().map(record));
        self.note_changes(to, changes);
    }

    /// The changes that make something a copy of an object, or of what it last was (CR 707.2). The
    /// first is always [`Change::Become`].
    pub fn copiable_values(&self, id: ObjectId) -> Changes {
        let object = self.object(id);
        let face_down = object.marked(Marks::FACE_DOWN);
        let mut values: Changes = smallvec![Change::Become(object.shown)];
        values.extend(face_down.then_some(Change::Name(Symbol::EMPTY)));
        for lasting in &self.layers.lasting {
            match lasting.change {
                _ if lasting.to != id.into()
                    || lasting.layer != Layer::Copy
                    || lasting.face_down != face_down => {}
                Change::Become(_) => values.truncate(1),
                exception => values.push(exception),
            }
        }
        values
    }

    /// The lasting changes, for those who judge a position.
    pub fn lasting_effects(&self) -> &[Lasting] {
        &self.layers.lasting
    }

    /// Ends the lasting changes of which `ends` holds.
    pub(crate) fn remove_lasting(&mut self, ends: impl Fn(&Self, &Lasting) -> bool) {
        let Some(first) = self.layers.lasting.iter().position(|it| ends(self, it)) else { return };
        let (mut all, mut kept) = (std::mem::take(&mut self.layers.lasting), first);
        // The changes to one object lie side by side, and are noted together.
        let (mut to, mut upheaval) = (all[first].to, Aspects::empty());
        for at in first..all.len() {
            let lasting = &all[at];
            if at > first && !ends(self, lasting) {
                all.copy_within(at..=at, kept);
                kept += 1;
                continue;
            }
            if lasting.to != to {
                self.note_reordering(to, upheaval);
                (to, upheaval) = (lasting.to, Aspects::empty());
            }
            upheaval |= match lasting.layer {
                Layer::Copy => Aspects::EFFECTS,
                _ => lasting.change.upheaval(),
            };
        }
        self.note_reordering(to, upheaval);
        all.truncate(kept);
        self.layers.lasting = all;
        self.layers.gather_conditions();
    }

    /// Has something done when a duration ends.
    pub fn add_ending(&mut self, expiry: Expiry, ending: Ending) {
        if !matches!(expiry.duration, Duration::Permanent | Duration::Perpetual) {
            self.layers.endings.push((expiry, ending));
            self.layers.note_expiry(expiry);
            self.untimed = Aspects::all();
        }
    }

    /// Whether a permanent is phased out "until" something, so that it does not phase in by itself.
    pub(crate) fn is_held_phased_out(&self, id: ObjectId) -> bool {
        self.layers
            .endings
            .iter()
            .any(|(_, ending)| matches!(ending, Ending::PhaseIn(held) if *held == id))
    }

    /// Takes along to a card's new object what is perpetual, and what began at `since` or later.
    #[inline(always)]
    pub(crate) fn carry_lasting_effects(
        &mut self,
        old: ObjectId,
        new: ObjectId,
        since: Option<u32>,
    ) {
        if !self.layers.lasting.is_empty() || !self.layers.endings.is_empty() {
            self.carry_each_effect(old, new, since);
        }
    }

    fn carry_each_effect(&mut self, old: ObjectId, new: ObjectId, since: Option<u32>) {
        // A token's copiable values are its own, so it keeps them until it ceases to exist.
        let own_values = self.object(new).kind != ObjectKind::Card;
        let face_down = self.object(new).marked(Marks::FACE_DOWN);
        let mut carried = false;
        for lasting in &mut self.layers.lasting {
            if lasting.to == old.into()
                && (lasting.expiry.duration == Duration::Perpetual
                    || since.is_some_and(|since| lasting.timestamp >= since)
                    || own_values && lasting.layer == Layer::Copy
                    || face_down && lasting.face_down)
            {
                lasting.to = new.into();
                carried = true;
            }
        }
        if since.is_some() {
            let expiries = self.layers.lasting.iter_mut().map(|lasting| &mut lasting.expiry);
            let expiries =
                expiries.chain(self.layers.endings.iter_mut().map(|ending| &mut ending.0));
            expiries.filter(|expiry| expiry.host == old).for_each(|expiry| expiry.host = new);
        }
        if carried {
            self.touch(Aspects::EFFECTS);
        }
    }

    /// Drops the changes to objects that are gone. Copiable values stay while the object's last known
    /// information does.
    pub(super) fn drop_stale_lasting_effects(&mut self) {
        self.remove_lasting(|game, lasting| {
            lasting.to.object().is_some_and(|id| {
                game.current(id) != id && (lasting.layer != Layer::Copy || game.object(id).id != id)
            })
        });
    }

    /// CR 800.4a.
    pub(crate) fn end_control_by(&mut self, player: PlayerId) {
        self.remove_lasting(|_, lasting| lasting.change == Change::Control(player));
    }
}

impl Rules<'_, '_> {
    /// Ends whatever lasts until this moment.
    #[inline(always)]
    pub(crate) fn reach(&mut self, moment: Moment) -> Flow {
        let may_end = match moment {
            Moment::EndOfTurn => !self.layers.lasting.is_empty() || self.layers.has_endings(),
            _ => rarely(self.layers.may_end_early),
        };
        if may_end { self.end_what_lasts_until(moment) } else { Ok(()) }
    }

    #[inline(never)]
    fn end_what_lasts_until(&mut self, moment: Moment) -> Flow {
        self.simultaneously(|rules| {
            rules.end_lasting_effects(moment)?;
            rules.run_endings(moment)
        })
    }

    pub(crate) fn end_lasting_effects(&mut self, moment: Moment) -> Flow {
        self.remove_lasting(|game, lasting| lasting.expiry.ends(game, moment));
        self.refresh();
        self.note_control_changes()
    }

    pub(crate) fn run_endings(&mut self, moment: Moment) -> Flow {
        if !self.layers.endings.iter().any(|(expiry, _)| expiry.ends(self, moment)) {
            return Ok(());
        }
        let all = std::mem::take(&mut self.game.layers.endings);
        let (due, rest): (Vec<_>, _) =
            all.into_iter().partition(|(expiry, _)| expiry.ends(self, moment));
        self.game.layers.endings = rest;
        self.game.layers.gather_conditions();
        self.simultaneously(|rules| {
            let mut returning = Vec::new();
            for (_, ending) in due {
                match ending {
                    Ending::Effect(effect) => rules.remove_from_game(effect),
                    Ending::Return(object, zone) => returning.push(rules.moving(object, zone)),
                    Ending::PhaseIn(object) => rules.phase_in(&[object])?,
                }
            }
            rules.move_all(returning).map(drop)
        })
    }
}
