//! How a spell resolves, and where it goes as it leaves the stack (CR 608.2, 608.3).

use cardc_ir::statics::StaticMode;

use super::CastMarks;
use crate::prelude::*;

impl Context {
    /// How many chains a spell can have.
    pub(super) const MOST_ROOTS: usize = 64;

    /// The [`Target::part`] of a chain. They count down from the top, away from those of modes.
    #[inline]
    pub(crate) fn part_of_root(place: usize) -> u8 {
        0u8.wrapping_sub(place as u8)
    }
}

impl Rules<'_, '_> {
    /// Resolves an instant or sorcery. `legal` is false if it had targets and all are now illegal.
    #[inline(never)]
    pub(crate) fn resolve_spell(&mut self, id: ObjectId, cx: &mut Context, legal: bool) -> Flow {
        if !legal {
            return self.put_spell_away(id, Why::Fizzle);
        }
        self.ascend(id);
        self.mention(Did::new(Deed::Resolve, cx.you()).object(id))?;
        let spell = self.object(id);
        let epilogues = self.casting_options(spell).filter_map(|(_, option)| match &option.mode {
            StaticMode::Epilogue(epilogue) => Some(epilogue.spell),
            _ => None,
        });
        let epilogues: SmallVec<[NodeId; 1]> = epilogues.pack();
        if spell.cast.way == Some(Keyword::Overload) {
            self.overload(cx);
        }
        self.run_texts(cx)?;
        epilogues.into_iter().try_for_each(|node| self.run_chain(node, cx))?;
        let Some(&Object { shown, controller, .. }) = self.live(id) else { return Ok(()) };
        match (self.catalog.card(shown.card()).layout, shown.index()) {
            // CR 715.3d.
            (Layout::Adventure, 1) => {
                let change = Move {
                    why: Why::Resolve,
                    marks: Marks::ON_ADVENTURE,
                    ..self.moving(id, Zone::Exile)
                };
                if let Some(card) = self.move_object(change)? {
                    self.write(card, Aspects::OTHER).cast.by = controller;
                }
                Ok(())
            }
            // CR 720.3d.
            (Layout::Omen, 1) => {
                self.move_to(&[id], Zone::Library, Why::Resolve)?;
                self.shuffle(self.object(id).owner)
            }
            _ => self.put_spell_away(id, Why::Resolve),
        }
    }

    /// Follows each chain of a spell, with only its own targets: a fused half, or a spliced card,
    /// knows nothing of the other's.
    fn run_texts(&mut self, cx: &mut Context) -> Flow {
        if cx.roots.len() <= 1 {
            return self.run_all(cx);
        }
        let (all, modes) = (std::mem::take(&mut cx.targets), 1..=cx.modes.len());
        for at in 0..cx.roots.len() {
            cx.part = Context::part_of_root(at);
            let is_modal = self.modes_of(Some(cx.roots[at])).is_some();
            let is_own = |target: &&Target| {
                target.part == cx.part || is_modal && modes.contains(&target.part.into())
            };
            cx.targets = all.iter().filter(is_own).copied().collect();
            self.run_chain(cx.roots[at], cx)?;
        }
        (cx.targets, cx.part) = (all, 0);
        Ok(())
    }

    /// CR 702.96a: the spell acts on all that it could name, and targets none of it.
    fn overload(&self, cx: &mut Context) {
        for (part, id, node) in self.announced_nodes(cx) {
            let Some(targeting) = node.targeting.as_deref() else { continue };
            let zones = targeting.zones_for(node);
            let is_meant = |&other: &ObjectId| {
                other != cx.host() && self.object(other).kind != ObjectKind::Ability
            };
            let objects = self.objects_in(zones).filter(is_meant).map(Entity::from);
            let all = self.players().into_iter().map(Entity::from).chain(objects);
            let each: Entities =
                all.filter(|&one| self.matches(&targeting.valid, one, cx.scope())).collect();
            let target = |entity| Target::new(entity, id, part);
            cx.targets.extend(each.into_iter().map(target));
        }
    }

    /// CR 608.3. `legal` is false if it had targets and all are now illegal.
    #[inline(never)]
    pub(crate) fn resolve_permanent_spell(
        &mut self,
        id: ObjectId,
        cx: &Context,
        legal: bool,
    ) -> Flow {
        let way = self.object(id).cast.way;
        match (way, cx.all_targets().find_map(Entity::object)) {
            (Some(Keyword::Mutate), Some(target)) => return self.merge(id, target),
            _ if legal => {}
            // CR 608.3b.
            (Some(Keyword::Bestow | Keyword::Mutate), _) => {
                self.write(id, Aspects::EFFECTS).cast.way = None;
                self.refresh();
            }
            _ => return self.put_spell_away(id, Why::Fizzle),
        }
        self.keep_paid_keywords(id);
        let bought = self.object(id).cast.counters;
        self.arrive_with_counters(id, CounterKind::PLUS_ONE, bought.into());
        let spell = self.object(id);
        let mut marks = spell.marks & Marks::FACE_DOWN | self.doors_of(spell.shown);
        marks.set(Marks::TAPPED, way == Some(Keyword::Sneak));
        let change = Move {
            why: Why::Resolve,
            controller: spell.default_controller,
            marks,
            attach_to: cx.all_targets().next(),
            ..self.moving(id, Zone::Battlefield)
        };
        self.simultaneously(|rules| {
            match rules
                .move_from(Zone::Stack, change)?
                .filter(|&new| rules.permanent(new).is_some())
            {
                Some(permanent) => rules.finish_entering(id, permanent, cx),
                None => Ok(()),
            }
        })?;
        if self.current(id) == id { self.put_spell_away(id, Why::Fizzle) } else { Ok(()) }
    }

    /// CR 400.7b: offspring that a spell was given, and paid for, goes on to its permanent.
    #[inline]
    fn keep_paid_keywords(&mut self, id: ObjectId) {
        if let paid @ 1.. = self.object(id).cast.offspring {
            // CR 702.175b: as many instances trigger as were paid for.
            let given = paid - u8::from(self.face(id).printed.has(Keyword::Offspring));
            let (mut kept, mut triggers) = (self.granted_keyword(id, Keyword::Offspring), 0..given);
            kept.retain(|change| match *change {
                Change::Grant(ability) if self.trigger(ability).is_some() => {
                    triggers.next().is_some()
                }
                _ => true,
            });
            let expiry = self.indefinitely(id);
            self.add_lasting([id], &kept, expiry);
        }
    }

    /// What the way in which a spell was cast does to the permanent that it has become.
    fn finish_entering(&mut self, spell: ObjectId, id: ObjectId, cx: &Context) -> Flow {
        let Object { marks, cast, controller, .. } = *self.object(id);
        if marks.intersects(Marks::LEFT_DOOR | Marks::RIGHT_DOOR) {
            let door = i32::from(marks.contains(Marks::RIGHT_DOOR));
            self.announce(Did::new(Deed::Unlock, controller).object(id).amount(door))?;
        }
        if cast.way.is_none() {
            return Ok(());
        }
        let mut own =
            Context { this: id, action: Action { source: id, ..cx.action }, ..cx.clone() };
        let is_creature = self.object(id).is(Types::CREATURE);
        match (cast.way, self.extra(spell).will_attack) {
            // CR 702.62a.
            (Some(Keyword::Suspend), _) if is_creature => {
                self.change(
                    [id],
                    &[Change::AddKeyword(Keyword::Haste)],
                    Duration::AsLongAsControl,
                    &own,
                );
            }
            (_, Some(defender)) if is_creature => self.join_attack(id, defender),
            _ => {}
        }
        let written = cx.action.ability.and_then(|ability| self.catalog.ability(ability).node());
        own.roots.retain(|root| Some(*root) != written);
        for at in 0..own.roots.len() {
            if self.catalog.node(own.roots[at]).targeting.is_none() {
                self.run_chain(own.roots[at], &mut own)?;
            }
        }
        Ok(())
    }

    /// Puts a spell that is still on the stack where it goes afterwards (CR 608.2n).
    pub(crate) fn put_spell_away(&mut self, id: ObjectId, why: Why) -> Flow {
        if self.live(id).is_some() {
            self.move_from(Zone::Stack, Move { why, ..self.moving(id, Zone::Graveyard) })?;
        }
        Ok(())
    }

    /// Settles where a card goes in the end, once every other replacement has had its say.
    #[inline(always)]
    pub(crate) fn divert(&mut self, change: &mut Move) -> Flow {
        let cast = &self.object(change.object).cast;
        if change.from == Zone::Stack {
            let exiled = match change.to {
                Zone::Battlefield => CastMarks::empty(),
                Zone::Graveyard => CastMarks::EXILE_ON_LEAVING | CastMarks::EXILE_AFTERWARDS,
                _ => CastMarks::EXILE_ON_LEAVING,
            };
            if cast.marks.intersects(exiled) {
                change.to = Zone::Exile;
            }
        }
        // CR 903.9b.
        if self.is_commander_card(self.object(change.object))
            && matches!(change.to, Zone::Hand | Zone::Library)
            && change.from != change.to
            && self.wants_back_in_command(change.object)?
        {
            change.to = Zone::Command;
        }
        Ok(())
    }

    /// Asks the owner of a commander whether it goes to the command zone (CR 903.9).
    #[cold]
    pub(crate) fn wants_back_in_command(&mut self, card: ObjectId) -> Flow<bool> {
        let owner = self.object(card).owner;
        let asking = Action::new(ActionKind::Special, card, owner, None);
        self.caused_by(asking, |rules| rules.confirm(owner, Purpose::May))
    }
}
