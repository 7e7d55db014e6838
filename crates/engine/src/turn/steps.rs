//! What each step begins and ends with (CR 501 to 514).

use super::Progress;
use crate::layers::Moment;
use crate::prelude::*;

impl Game<'_> {
    /// Whether the rules have a step at all, if it is about to begin.
    #[inline]
    pub fn step_takes_place(&self, step: Step) -> bool {
        match step {
            // CR 103.8a.
            Step::Draw => self.turn.number > 1 || self.seats().len() > 2,
            // CR 508.8, 510.4.
            Step::DeclareBlockers | Step::CombatDamage => self.combat.has_begun(),
            Step::FirstStrikeDamage => self.combat.has_begun() && self.has_first_strikers(),
            _ => true,
        }
    }
}

impl Rules<'_, '_> {
    #[inline(always)]
    pub(super) fn begin_step(&mut self) -> Flow {
        let (player, step) = (self.turn.active, self.turn.step);
        let event = || Event::BeginStep { player, step };
        if !self.step_takes_place(step)
            || self.is_skipped(player, Some(step))
            || self.propose(event())?.is_none()
        {
            std::hint::cold_path();
            // CR 500.11: to skip the beginning of combat is to skip the phase.
            if step == Step::BeginCombat {
                self.game.turn.skip_rest_of_combat();
            }
            self.move_on();
            return Ok(());
        }
        self.touch_clock();
        let turn = &mut self.game.turn;
        turn.rounds = 0;
        turn.give_priority(player);
        turn.upkeeps = turn.upkeeps.saturating_add(u8::from(step == Step::Upkeep));
        turn.combats = turn.combats.saturating_add(u8::from(step == Step::BeginCombat));
        turn.main_phases = turn.main_phases.saturating_add(u8::from(step.is_main()));
        if rarely(self.has_puppets()) && step == Step::BeginCombat {
            self.begin_puppetry(true);
        }
        if matches!(step, Step::Upkeep | Step::End) {
            self.reach(Moment::Begins(step))?;
        }
        if step == Step::Untap {
            // What ends at once "at the untap step" lasts through its untapping.
            return self.simultaneously(|rules| {
                rules.announce_here(event).and_then(|()| rules.untap_step())
            });
        }
        self.announce_here(event)?;
        match step {
            Step::Draw if self.is_playing(player) => self.draw(player, 1).map(drop),
            // CR 505.3, 505.4.
            Step::Main1 => self.set_in_motion(player).and_then(|()| self.advance_sagas()),
            Step::DeclareAttackers => self.declare_attackers(),
            Step::DeclareBlockers => self.declare_blockers(),
            Step::FirstStrikeDamage | Step::CombatDamage => self.deal_combat_damage(),
            Step::Cleanup => self.cleanup_step(),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) fn end_step(&mut self) -> Flow {
        let step = self.turn.step;
        self.empty_mana_pools()?;
        if matches!(step, Step::Untap | Step::Upkeep | Step::EndCombat) {
            self.reach(Moment::Ends(step))?;
        }
        match step {
            Step::Upkeep => self.clear_marks_of(self.turn.active, Marks::NEW_SINCE_UPKEEP),
            Step::EndCombat => self.end_combat(),
            // CR 514.3a: players had priority in this cleanup step, so there is another.
            Step::Cleanup if self.turn.passes > 0 => {
                self.spend(10_000)?;
                self.game.turn.progress = Progress::BeginStep;
                return Ok(());
            }
            _ => {}
        }
        self.move_on();
        Ok(())
    }

    #[inline(always)]
    fn move_on(&mut self) {
        if self.turn.extra_steps.is_empty() && self.turn.inserted.is_empty() {
            self.game.turn.resume_course();
        } else {
            self.move_on_among_extras();
        }
    }

    #[cold]
    fn move_on_among_extras(&mut self) {
        let trigger = self.game.turn.take_extra_step().and_then(|extra| extra.trigger);
        self.await_this_turn(trigger);
    }

    /// CR 502. Nobody gets priority.
    #[inline(never)]
    fn untap_step(&mut self) -> Flow {
        let player = self.turn.active;
        self.game.turn.progress = Progress::EndStep;
        let going = self.permanents_with(Keyword::Phasing, player);
        if rarely(!going.is_empty() || !self.phased_out().is_empty()) {
            let comes = |&id: &ObjectId| {
                let object = self.object(id);
                self.keeper(object) == player
                    && !object.marked(Marks::PHASED_INDIRECTLY | Marks::HELD_OUT)
                    && !self.is_held_phased_out(id)
            };
            let coming: Objects = self.phased_out().iter().copied().filter(comes).pack();
            self.simultaneously(|rules| {
                rules.phase_out(&going).and_then(|()| rules.phase_in(&coming))
            })?;
        }

        let (mut untapping, mut optional) = (Objects::new(), Objects::new());
        let mut held = Objects::new();
        for object in self.permanents() {
            let exerted =
                rarely(object.has_extra() && self.extra_of(object).exerted_by.contains(&player));
            if exerted || object.controller == player && object.has(Keyword::SkipsNextUntap) {
                held.push(object.id);
            } else if object.controller == player && object.is_tapped() {
                if object.has(Keyword::MayStayTapped) { &mut optional } else { &mut untapping }
                    .push(object.id);
            }
        }
        for id in held {
            self.extra_mut(id).exerted_by.retain(|other| *other != player);
            self.remove_lasting(|_, lasting| {
                lasting.to == id.into()
                    && lasting.change == Change::AddKeyword(Keyword::SkipsNextUntap)
            });
        }
        for id in optional {
            let asker = Action::new(ActionKind::Special, id, player, None);
            untapping.extend(
                self.caused_by(asker, |rules| rules.confirm(player, Purpose::May))?.then_some(id),
            );
        }
        self.adjust_untapping(&mut untapping)?;
        self.untap(&untapping).map(drop)
    }

    /// CR 714.3c.
    fn advance_sagas(&mut self) -> Flow {
        let player = self.turn.active;
        let sagas = self.permanents_with(Keyword::Chapter, player);
        sagas
            .iter()
            .try_for_each(|&saga| self.add_counters(saga, CounterKind::Lore, 1, player).map(drop))
    }

    /// CR 514.
    #[inline(never)]
    fn cleanup_step(&mut self) -> Flow {
        let player = self.turn.active;
        let hand = self.cards(player, Zone::Hand);
        if let Some(excess @ 1..) =
            self.maximum_hand_size(player).map(|most| hand.len().saturating_sub(most))
        {
            let discards = self.choose_many(
                player,
                Purpose::Lose,
                &Objects::from_slice(hand),
                excess..=excess,
            )?;
            self.discard(&discards)?;
        }
        let changes = std::mem::take(&mut self.game.turn.changes) | self.unchecked;
        if changes.intersects(Aspects::STATS | Aspects::OTHER) {
            self.remove_wear();
        }
        self.reach(Moment::EndOfTurn)?;
        self.game.turn.progress =
            if self.settle()? { Progress::Priority } else { Progress::EndStep };
        Ok(())
    }

    /// CR 514.2.
    fn remove_wear(&mut self) {
        let worn = |object: &Object| {
            object.damage > 0
                || object.marked(Marks::SADDLED)
                || object.has_extra() && self.extra_of(object).regeneration_shields > 0
        };
        for id in self.all_permanents_where(worn) {
            let kept = self.keeps_damage(id);
            let object = self.write(id, Aspects::STATS | Aspects::OTHER);
            object.damage = if kept { object.damage } else { 0 };
            object.marks.remove(Marks::SADDLED);
            if object.has_extra() {
                self.write_extra(id, Aspects::OTHER).regeneration_shields = 0;
            }
        }
    }
}

impl super::Turn {
    /// Goes to the next step of the ordinary course, or to the next turn.
    #[inline(always)]
    fn resume_course(&mut self) {
        match self.ordinary.next() {
            Some(step) => {
                (self.ordinary, self.step, self.progress) = (step, step, Progress::BeginStep)
            }
            None => self.progress = Progress::BeginTurn,
        }
    }

    /// The same, unless an effect has added a step here, which it then gives.
    fn take_extra_step(&mut self) -> Option<super::ExtraStep> {
        let ended = |after: Step| after == self.step || after == Step::Main1 && self.step.is_main();
        let due: Vec<_> = self.extra_steps.extract_if(.., |entry| ended(entry.0)).collect();
        self.inserted.extend(due.into_iter().rev().map(|entry| entry.1));
        let extra = self.inserted.pop();
        match &extra {
            Some(extra) => (self.step, self.progress) = (extra.step, Progress::BeginStep),
            None => self.resume_course(),
        }
        extra
    }

    /// Passes over what is left of this combat phase, as if its last step had been reached.
    pub(crate) fn skip_rest_of_combat(&mut self) {
        if self.step != Step::EndCombat {
            match self.inserted.iter().rposition(|extra| extra.step == Step::EndCombat) {
                Some(at) => self.inserted.truncate(at),
                None => self.ordinary = Step::EndCombat,
            }
            self.step = Step::EndCombat;
        }
    }
}
