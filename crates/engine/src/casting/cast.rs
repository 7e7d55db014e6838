//! Playing a land and casting a spell (CR 305.1, 601.2).

use cardc_ir::statics::Look;

use super::additions::Announcement;
use super::bill::Additions;
use super::{Cast, CastMarks, Proposal, Refusal};
use crate::history::Instance;
use crate::prelude::*;

/// The keywords by which a spell's modes have costs.
const PRICED_MODES: KeywordSet =
    KeywordSet::of(&[Keyword::Escalate, Keyword::Spree, Keyword::Tiered]);

impl<'p> Game<'p> {
    /// The move that begins a play.
    #[inline(always)]
    fn first_move(&self, proposal: &Proposal<'p>, to: Zone, why: Why) -> Move {
        let (card, face) = (proposal.play.object, proposal.play.face);
        let face = (face.card() == self.object(card).face.card()).then_some(face.index());
        let marks = if proposal.manner.is_face_down() { Marks::FACE_DOWN } else { Marks::empty() };
        Move { why, controller: proposal.player, face, marks, ..self.moving(card, to) }
    }

    /// The changes that would give again a keyword that an object has been given.
    pub(super) fn granted_keyword(&self, id: ObjectId, keyword: Keyword) -> Changes {
        let granted = self
            .abilities(self.object(id))
            .filter(|held| held.grantor.is_some() && held.ability.keyword == Some(keyword));
        granted.map(|held| Change::Grant(held.id)).chain([Change::AddKeyword(keyword)]).collect()
    }

    /// The keywords and abilities that an object has and that are not printed on it.
    fn given_abilities(&self, id: ObjectId) -> Changes {
        let (object, printed) = (self.object(id), &self.face(id).printed);
        let keywords = object.now.keywords.iter().filter(|&keyword| !printed.has(keyword));
        let granted = self.abilities(object).filter(|held| held.grantor.is_some());
        keywords.map(Change::AddKeyword).chain(granted.map(|held| Change::Grant(held.id))).collect()
    }

    fn use_licences(&mut self, proposal: &Proposal<'p>) {
        for licence in proposal.manner.licences().filter(|licence| licence.keys.limit.is_some()) {
            self.history.note_use(Instance::of(licence.host, licence.ability));
        }
    }
}

impl<'p> Rules<'_, 'p> {
    #[inline(never)]
    pub(super) fn play_land(&mut self, proposal: &Proposal<'p>) -> Flow<ObjectId> {
        let (player, card) = (proposal.player, proposal.play.object);
        let played = &mut self.write_player(player, Aspects::HISTORY).lands_played;
        *played = played.saturating_add(1);
        self.use_licences(proposal);
        let permitted_by = proposal.manner.licences().next().map(|licence| licence.host.slot());
        let note = |game: &mut Game<'p>, id| {
            if rarely(permitted_by.is_some()) {
                game.write(id, Aspects::OTHER).cast = Cast { permitted_by, ..Cast::default() };
            }
        };
        note(self, card);
        self.simultaneously(|rules| {
            let change = rules.first_move(proposal, Zone::Battlefield, Why::PlayLand);
            let land = rules.caused_by(
                proposal.action(),
                #[inline(always)]
                |rules| rules.move_from(Zone::Hand, change),
            );
            let land = land?.unwrap_or(card);
            note(rules, land);
            rules.announce(Event::Play(Action { source: land, ..proposal.action() }))?;
            Ok(land)
        })
    }

    #[inline(never)]
    pub(super) fn cast(&mut self, proposal: &Proposal<'p>) -> Flow<ObjectId> {
        let awaits_flash = rarely(!proposal.is_fixed) && self.awaits_flash(proposal);
        let proposal = &self.with_card(proposal)?;
        let record = self.record_of(proposal);
        self.use_licences(proposal);
        if rarely(proposal.manner.look() == Some(Look::Disguised)) {
            let warded =
                [Change::Become(RuleCard::Warded.id().front()), Change::Name(Symbol::EMPTY)];
            self.set_face_down_values(proposal.play.object, &warded);
        }
        // CR 400.7g: a card that was given evoke or dash keeps it.
        let lasting = rare(record.way).filter(|way| matches!(way, Keyword::Evoke | Keyword::Dash));
        let kept = lasting.map(|way| self.granted_keyword(proposal.play.object, way));
        let change = self.first_move(proposal, Zone::Stack, Why::Cast);
        let spell =
            self.move_from(Zone::Hand, change)?.filter(|&id| self.object(id).zone == Zone::Stack);
        let spell = spell.ok_or(Halt::Illegal(Refusal::Forbidden))?;
        *self.write_cast(spell) = record;
        if let Some(kept) = kept {
            let expiry = self.indefinitely(spell);
            self.add_lasting([spell], &kept, expiry);
        }
        self.refresh();
        let mut cx = proposal.context();
        (cx.action.source, cx.this, cx.action.on_stack) = (spell, spell, Some(spell));
        if let Some(item) = self.stack_item_mut(spell) {
            item.cx.action = cx.action;
        }
        let triggers = self.caused_by(cx.action, |rules| {
            let made = rules.announce_choices(proposal, &mut cx)?;
            // CR 601.2e.
            let in_time = !awaits_flash || rules.has_kept_flash(&cx);
            Refusal::NotSorceryTime.unless(in_time).map_err(Halt::Illegal)?;
            rules.check_terms(proposal, cx.action).map_err(Halt::Illegal)?;
            if rarely(rules.face(spell).mana_cost.as_ref().is_some_and(|cost| cost.x > 0)) {
                rules.check_announced(cx.action).map_err(Halt::Illegal)?;
                rules.check_x(proposal, &cx).map_err(Halt::Illegal)?;
            }
            rules.pay_for(&made, &mut cx)?;
            let mut triggers = made.triggers;
            triggers.iter_mut().for_each(|trigger| trigger.paid.clone_from(&cx.paid));
            Ok(triggers)
        })?;
        if rarely(self.index.statics.topics.intersects(Static::CHANGES_SPELLS)) {
            self.finish_keeping_grants(spell, &cx)?;
        } else {
            self.finish_announcing(&cx)?;
        }
        if rarely(!triggers.is_empty()) {
            self.game.triggering.pending.extend(triggers);
        }
        Ok(spell)
    }

    /// CR 611.2f: what "the first spell" or "the next spell" is given stays once it is cast,
    /// though casting it ends the effect.
    #[cold]
    fn finish_keeping_grants(&mut self, spell: ObjectId, cx: &Context) -> Flow {
        let given = self.given_abilities(spell);
        let restore = |game: &mut Game<'p>| {
            game.refresh();
            let mut lost = given.clone();
            for kept in game.given_abilities(spell) {
                if let Some(at) = lost.iter().position(|&change| change == kept) {
                    lost.remove(at);
                }
            }
            if !lost.is_empty() {
                let expiry = game.indefinitely(spell);
                game.add_lasting([spell], &lost, expiry);
            }
        };
        self.simultaneously(|rules| rules.finish_announcing(cx).map(|()| restore(rules)))?;
        restore(self);
        self.catch_up()
    }

    /// CR 601.2b to 601.2h, which abilities follow too (CR 602.2b).
    #[inline(always)]
    pub(super) fn announce_and_pay(&mut self, proposal: &Proposal<'p>, cx: &mut Context) -> Flow {
        let made = self.announce_choices(proposal, cx)?;
        // CR 702.37f: the X of a morph cost is that of the permanent's other abilities.
        if cx.action.kind == ActionKind::Special && self.object(cx.host()).marked(Marks::FACE_DOWN)
        {
            self.write(cx.host(), Aspects::OTHER).cast.x = cx.x;
        }
        self.pay_for(&made, cx)
    }

    /// CR 601.2b to 601.2d.
    #[inline(always)]
    fn announce_choices<'a>(
        &mut self,
        proposal: &'a Proposal<'p>,
        cx: &mut Context,
    ) -> Flow<Announcement<'a, 'p>> {
        self.node = proposal.root;
        let mut made = Announcement { proposal, additions: Additions::new(), triggers: Vec::new() };
        let is_spell = cx.action.kind == ActionKind::Spell;
        // Even a plain instant or sorcery can be spliced on to.
        let splices = |&id: &ObjectId| self.occupant(id).has(Keyword::Splice);
        let may_splice = || {
            self.index.keywords.contains(Keyword::Splice)
                && self.cards(cx.you(), Zone::Hand).iter().any(splices)
        };
        if is_spell && rarely(!proposal.is_fixed || may_splice()) {
            self.choose_additions(&mut made, cx)?;
        }
        if rarely(!proposal.is_fixed || !made.additions.is_empty()) {
            let needs_targets = proposal.may_lack_targets() && !self.agent.wants_every_option();
            self.announce_variables(cx, needs_targets, |game, cx| {
                game.bill_with(proposal, &made.additions, cx)
            })?;
        }
        if cx.roots.len() > 1
            || !proposal.is_fixed
            || proposal.ability.is_some_and(|it| it.aim != Aim::Nothing)
        {
            self.choose_modes_and_targets(&made, cx)?;
        }
        (self.node, cx.node) = (proposal.root, proposal.root);
        Ok(made)
    }

    #[inline(never)]
    fn choose_modes_and_targets(&mut self, made: &Announcement<'_, 'p>, cx: &mut Context) -> Flow {
        let source = self.object(cx.host());
        let cast = if cx.action.kind == ActionKind::Spell { source.cast } else { Cast::default() };
        let affords = |game: &Game<'p>, cx: &Context| made.is_affordable(game, cx);
        let budget = |is_priced: bool| {
            (is_priced && !self.agent.wants_every_option())
                .then_some(&affords as &dyn Fn(&_, &_) -> _)
        };
        let for_modes = budget(source.now.keywords.intersects(&PRICED_MODES));
        let for_targets = budget(source.summary.changes_own_cost);
        let entwined = cast.marks.contains(CastMarks::ENTWINED);
        match entwined.then(|| self.modes_of(made.proposal.root)).flatten() {
            Some((id, charm)) => cx.modes.extend(charm.choices.iter().map(|&mode| (id, mode))),
            None => {
                Refusal::NoMode.unless(self.choose_modes(cx, for_modes)?).map_err(Halt::Illegal)?
            }
        }
        if cast.way != Some(Keyword::Overload) {
            Refusal::NoTarget
                .unless(self.choose_targets(cx, for_targets)?)
                .map_err(Halt::Illegal)?;
        }
        Ok(())
    }

    /// The mana of a play, and whether it taps its source, if that is all that it costs.
    #[inline(always)]
    fn fixed_price(
        &self,
        made: &Announcement<'_, 'p>,
        cx: &Context,
    ) -> Option<(&'p ManaCost, bool)> {
        let Proposal { is_fixed, play, root, .. } = *made.proposal;
        // A spell that was not repriced as a card may be now that it has its choices.
        let is_changed = play.kind == ActionKind::Spell
            && self.index.statics.topics.intersects(crate::costs::PRICING)
            && self.is_repriced(cx.action);
        if !is_fixed || is_changed || !made.additions.is_empty() || !cx.modes.is_empty() {
            return None;
        }
        match root.and_then(|root| self.catalog.node(root).cost.as_ref()) {
            None => Some((self.catalog.face(play.face).mana_cost.as_ref()?, false)),
            Some(Cost { mana, parts, .. }) => match parts[..] {
                [] => Some((mana, false)),
                [CostPart::Tap] => Some((mana, true)),
                _ => None,
            },
        }
    }

    /// CR 601.2f to 601.2h.
    #[inline(always)]
    fn pay_for(&mut self, made: &Announcement<'_, 'p>, cx: &mut Context) -> Flow {
        let sneaks = made.proposal.play.keyword == Some(Keyword::Sneak);
        if sneaks { self.pay_for_sneaking(made, cx) } else { self.pay_in_full(made, cx) }
    }

    /// What a sneaking creature will attack is known only while the returned one still does.
    #[cold]
    fn pay_for_sneaking(&mut self, made: &Announcement<'_, 'p>, cx: &mut Context) -> Flow {
        let attacks = self.combat.attackers.clone();
        self.pay_in_full(made, cx)?;
        if let Some(attack) =
            attacks.iter().find(|attack| cx.paid.contains(&(Paid::Returned, attack.0)))
        {
            self.write_extra(cx.host(), Aspects::OTHER).will_attack = Some(attack.1);
        }
        Ok(())
    }

    #[inline(never)]
    fn pay_as_billed(
        &mut self,
        made: &Announcement<'_, 'p>,
        cx: &mut Context,
    ) -> Flow<crate::mana::Spent> {
        self.pay_price(self.bill_with(made.proposal, &made.additions, cx), cx)
    }

    #[inline(always)]
    fn pay_in_full(&mut self, made: &Announcement<'_, 'p>, cx: &mut Context) -> Flow {
        let mut spent = crate::mana::Spent::default();
        match self.fixed_price(made, cx) {
            Some((mana, taps)) => {
                self.pay_fixed(mana, taps, cx.action, &mut spent)?;
                self.honour_riders(&spent, cx)?;
            }
            None => spent = self.pay_as_billed(made, cx)?,
        }
        if rarely(!made.additions.is_empty()) {
            self.pay_trades(&made.additions, cx)?;
        }
        if let Some(id) = cx.action.on_stack {
            self.note_payment(id, &spent, &cx.paid);
        }

        Ok(())
    }
}
