//! The continuous effects of resolved spells and abilities, and how they end (CR 611.2).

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

/// A duration, with the player, object and turn that its words refer to.
#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    pub duration: Duration,
    pub you: PlayerId,
    pub host: ObjectId,
    pub turn: u16,
    /// It also ends once this node's test holds of this object.
    pub test: Option<(NodeId, ObjectId)>,
    /// What the host was attached to.
    pub bearer: Option<Entity>,
}

/// A point at which durations can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Begins(Step),
    Ends(Step),
    /// CR 514.2.
    EndOfTurn,
    /// State-based actions have been checked, and there are none left.
    Settled,
    /// Something has happened.
    Change,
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

impl Expiry {
    /// What [`Self::ends`] reads of the game, other than the time.
    fn conditions(&self) -> Aspects {
        use Duration::*;
        let host = Aspects::BATTLEFIELD | Aspects::EFFECTS;
        match self.duration {
            _ if self.test.is_some() => Aspects::all(),
            UntilHostLeavesPlay
            | UntilHostLeavesPlayOrEOT
            | UntilHostLeavesPlayOrEndOfCombat
            | AsLongAsInPlay
            | AsLongAsControl
            | UntilFacedown => host,
            UntilUntaps | UntilTargetedUntaps | WhileControlledAndTapped => host | Aspects::TAPPED,
            UntilUnattached => host | Aspects::ATTACHMENTS,
            _ => Aspects::empty(),
        }
    }

    /// Whether it could end at some moment before the end of the turn.
    fn may_end_early(&self) -> bool {
        use Duration::*;
        self.test.is_some() || !matches!(self.duration, Permanent | Perpetual | UntilEndOfTurn)
    }

    #[inline]
    fn ends(&self, game: &Game<'_>, moment: Moment) -> bool {
        match (self.duration, self.test) {
            (Duration::UntilEndOfTurn, None) => moment == Moment::EndOfTurn,
            (Duration::Permanent, None) => false,
            _ => self.is_over(game, moment),
        }
    }

    fn is_over(&self, game: &Game<'_>, moment: Moment) -> bool {
        use {Duration::*, Moment::*};
        // CR 800.4m: the turn of a player who has left would have come just before the next player's.
        let passed_over = || {
            !game.turn.is_extra
                && game.last_turn_of(self.you) + 1 != game.turn.number
                && game.next_player(self.you) == game.turn.active
        };
        let yours = game.turn.active == self.you || !game.is_playing(self.you) && passed_over();
        let next = yours && game.turn.number > self.turn;
        let host = || game.permanent(self.host);
        let gone = || {
            game.current(self.host) != self.host
                || game.object(self.host).zone != Zone::Battlefield
                    && !game.object(self.host).marked(Marks::ENTERING)
        };
        self.test.is_some_and(|(node, id)| {
            game.control_lapses(node, id, Scope::new(self.host, self.you))
        }) || match self.duration {
            Permanent | Perpetual => false,
            UntilEndOfTurn => moment == EndOfTurn,
            UntilStateBasedActionChecked => moment == Settled,
            UntilEndOfCombat => matches!(moment, Ends(Step::EndCombat) | EndOfTurn),
            UntilEndOfCombatYourNextTurn => {
                next && matches!(moment, Ends(Step::EndCombat) | EndOfTurn)
            }
            UntilYourNextTurn => yours && moment == Begins(Step::Untap),
            UntilYourNextUpkeep => yours && moment == Begins(Step::Upkeep),
            UntilYourNextEndStep => yours && moment == Begins(Step::End),
            UntilNextEndStep => moment == Begins(Step::End),
            UntilTheEndOfYourNextUntap => yours && moment == Ends(Step::Untap),
            UntilTheEndOfYourNextUpkeep => next && moment == Ends(Step::Upkeep),
            UntilTheEndOfYourNextTurn => next && moment == EndOfTurn,
            UntilHostLeavesPlay => gone(),
            UntilHostLeavesPlayOrEOT => moment == EndOfTurn || gone(),
            AsLongAsInPlay => gone() || game.object(self.host).marked(Marks::PHASED_OUT),
            AsLongAsControl => host().is_none_or(|host| host.controller != self.you),
            UntilHostLeavesPlayOrEndOfCombat => {
                matches!(moment, Ends(Step::EndCombat) | EndOfTurn) || gone()
            }
            UntilFacedown => game.object(self.host).marked(Marks::FACE_DOWN),
            ThisTurnAndNextTurn => moment == EndOfTurn && game.turn.number > self.turn,
            UntilUntaps | UntilTargetedUntaps => host().is_none_or(|host| !host.is_tapped()),
            WhileControlledAndTapped => {
                host().is_none_or(|host| host.controller != self.you || !host.is_tapped())
            }
            UntilUnattached => host()
                .is_none_or(|host| host.attached_to.is_none() || host.attached_to != self.bearer),
        }
    }
}

impl super::Layers<'_> {
    #[inline]
    fn note_expiry(&mut self, expiry: &Expiry) {
        if expiry.may_end_early() {
            self.conditions |= expiry.conditions();
            self.may_end_early = true;
        }
    }

    fn gather_conditions(&mut self) {
        if std::mem::take(&mut self.may_end_early) {
            let expiries = self.lasting.iter().map(|lasting| &lasting.expiry);
            let expiries = expiries.chain(self.endings.iter().map(|ending| &ending.0));
            self.conditions = Aspects::empty();
            for expiry in expiries.filter(|expiry| expiry.may_end_early()) {
                self.conditions |= expiry.conditions();
                self.may_end_early = true;
            }
        }
    }
}

impl Game<'_> {
    /// A duration as a resolving ability means it, unless it is over before it starts (CR 611.2b).
    pub fn expiry(&self, duration: Duration, cx: &Context) -> Option<Expiry> {
        let replaces_entry = |spawner: &Context| match (spawner.action.kind, spawner.events.first())
        {
            (ActionKind::Replacement, Some(Event::Move(entry))) => {
                entry.object == cx.host() && entry.to == Zone::Battlefield
            }
            _ => false,
        };
        let host = match duration {
            Duration::UntilTargetedUntaps => cx.all_targets().find_map(Entity::object)?,
            // "When you do" after "as this enters" belongs to the permanent.
            _ if cx.origin.as_ref().is_some_and(|origin| replaces_entry(&origin.spawner)) => {
                self.current(cx.host())
            }
            _ => cx.host(),
        };
        let expiry = Expiry {
            duration,
            you: cx.you(),
            host,
            turn: self.turn.number,
            test: None,
            bearer: self.object(host).attached_to,
        };
        (!expiry.ends(self, Moment::Change) && !self.was_interrupted(&expiry, cx)).then_some(expiry)
    }

    /// Whether a duration that holds now has ended once since its ability went on the stack.
    #[inline]
    fn was_interrupted(&self, &Expiry { duration, host, .. }: &Expiry, cx: &Context) -> bool {
        let Some(ability) = cx.action.on_stack else { return false };
        let changed_hands = || self.extra(host).taken_at > self.object(ability).timestamp;
        let untapped = || {
            let is_play =
                |event: &Event| matches!(event, Event::Play(it) if it.on_stack == Some(ability));
            let events = &self.history.events;
            let since = events.iter().rposition(is_play).map_or(&[][..], |at| &events[at..]);
            since.iter().any(|event| matches!(event, Event::Untap { object } if *object == host))
        };
        match duration {
            Duration::AsLongAsControl => changed_hands(),
            Duration::UntilUntaps => untapped(),
            Duration::WhileControlledAndTapped => changed_hands() || untapped(),
            _ => false,
        }
    }

    /// For as long as the affected object stays where it is.
    pub fn indefinitely(&self, host: ObjectId) -> Expiry {
        Expiry {
            duration: Duration::Permanent,
            you: self.object(host).controller,
            host,
            turn: self.turn.number,
            test: None,
            bearer: None,
        }
    }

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
            self.push_lasting(changes.iter().map(|&change| Lasting {
                to,
                change,
                layer: change.layer(),
                face_down: false,
                source,
                timestamp,
                expiry,
            }));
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
        self.push_lasting(values.iter().map(|&change| Lasting {
            to: id.into(),
            change,
            layer: Layer::Copy,
            face_down,
            source: id,
            timestamp,
            expiry,
        }));
        self.touch(Aspects::EFFECTS);
    }

    fn push_lasting(&mut self, lasting: impl Iterator<Item = Lasting>) {
        for lasting in lasting {
            self.layers.note_expiry(&lasting.expiry);
            self.layers.reworded |= matches!(lasting.change, Change::Reword(_));
            self.layers.lasting.push(lasting);
            self.note_change(lasting.to, lasting.change);
        }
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
        if self.layers.lasting.iter().any(|lasting| ends(self, lasting)) {
            let mut all = std::mem::take(&mut self.layers.lasting);
            all.retain(|lasting| {
                let is_over = ends(self, lasting);
                match lasting.layer {
                    _ if !is_over => {}
                    Layer::Copy => self.touch(Aspects::EFFECTS),
                    _ => self.note_reordering(lasting.to, lasting.change),
                }
                !is_over
            });
            self.layers.lasting = all;
            self.layers.gather_conditions();
        }
    }

    /// Has something done when a duration ends.
    pub fn add_ending(&mut self, expiry: Expiry, ending: Ending) {
        if !matches!(expiry.duration, Duration::Permanent | Duration::Perpetual) {
            self.layers.endings.push((expiry, ending));
            self.layers.note_expiry(&expiry);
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
            _ => self.layers.may_end_early,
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
