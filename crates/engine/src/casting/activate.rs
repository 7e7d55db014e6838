//! Activating abilities and taking special actions (CR 602, 605, 116).

use super::{Proposal, Refusal};
use crate::dispatch::Held;
use crate::mana::{Spent, Tapping};
use crate::prelude::*;
use crate::stack::StackItem;

impl<'p> Rules<'_, 'p> {
    #[inline(never)]
    pub(super) fn activate(&mut self, proposal: &Proposal<'p>) -> Flow<ObjectId> {
        let mut cx = proposal.context();
        let (source, kind) = (proposal.play.object, proposal.play.kind);
        if kind == ActionKind::Activated {
            self.put_ability_on_stack(&mut cx)?;
        }
        // CR 602.2a.
        if self.object(source).zone.is_hidden() && kind != ActionKind::Special {
            self.reveal(&[source])?;
        }
        if kind == ActionKind::Mana {
            self.game.casting.activating.push(source);
        }
        let paid = self.caused_by(cx.action, |rules| rules.announce_and_pay(proposal, &mut cx));
        self.game.casting.activating.pop_if(|_| kind == ActionKind::Mana);
        paid?;
        if proposal.ability.is_some_and(|ability| ability.is_conditional) {
            self.game.history.note_use(cx.instance());
        }
        match kind {
            ActionKind::Activated => self.finish_announcing(&cx)?,
            _ => self.resolve_at_once(&mut cx)?,
        }
        Ok(source)
    }

    /// The same for an ability that leaves nothing to announce, and costs just mana and perhaps {T}.
    #[inline(always)]
    pub(super) fn activate_simply(
        &mut self,
        proposal: &Proposal<'p>,
        ability: &Ability,
        cost: &ManaCost,
    ) -> Flow<ObjectId> {
        let (source, mut spent) = (proposal.play.object, Spent::default());
        let id = self.open_ability(source, proposal.player)?;
        let action = Action { on_stack: Some(id), ..proposal.action() };
        let context = || Context { action, node: proposal.root, ..proposal.context() };
        self.game.stack.push_with(
            #[inline(always)]
            || StackItem { id, cx: context() },
        );
        self.caused_by(action, |rules| {
            rules.node = proposal.root;
            rules.pay_fixed(cost, ability.threshold.taps, action, &mut spent)?;
            if spent.has_riders() {
                rules.honour_riders(&spent, &context())?;
            }
            Ok(())
        })?;
        self.note_payment(id, &spent, &[]);
        if rarely(ability.is_conditional) {
            self.game.history.note_use(context().instance());
        }
        self.announce_here(|| Event::Play(Action { kind: ActionKind::Activated, ..action }))
            .map(|()| source)
    }

    /// A mana ability or a special action does not use the stack.
    #[inline(never)]
    fn resolve_at_once(&mut self, cx: &mut Context) -> Flow {
        if cx.action.kind == ActionKind::Mana {
            self.mention(Event::Play(cx.action))?;
        }
        // What it does is an effect, even while something else is being paid for.
        let paying = std::mem::take(&mut self.game.pipeline.replacing.paying);
        let result = self.caused_by(cx.action, |rules| match rules.choose_planned_color(cx) {
            Some(rest) => rules.run_chain(rest, cx),
            None => rules.run_all(cx),
        });
        self.game.pipeline.replacing.paying = paying;
        result
    }

    /// Makes the choice of colour with which a mana ability begins, if a payment has planned it.
    /// Gives the rest of the ability.
    #[inline]
    fn choose_planned_color(&mut self, cx: &Context) -> Option<NodeId> {
        if let Some(rest) = cx.roots.first().and_then(|&root| self.after_color_choice(root))
            && let Some(color) =
                Color::ALL.into_iter().find(|&color| self.casting.wanted[color as usize] > 0)
        {
            self.chosen_mut(cx.host()).colors = color.into();
            return Some(rest);
        }
        None
    }

    /// Activates a mana ability that a payment has been planned with.
    pub(crate) fn use_mana_source(
        &mut self,
        player: PlayerId,
        source: ObjectId,
        id: AbilityId,
    ) -> Flow {
        let gone = Halt::Illegal(Refusal::NotEnoughMana);
        let object = self.live(source).ok_or(gone)?;
        if id.card() != RuleCard::BasicLand.id() {
            let held: Held<'p> = self.abilities(object).find(|held| held.id == id).ok_or(gone)?;
            let (Coin { types, count }, rider) = held.ability.taps_for();
            let wanted = types
                .iter()
                .find(|&mana| types.len() == 1 || self.casting.wanted[mana as usize] > 0);
            if let Some(mana) = wanted.filter(|_| self.takes_coins_as_written(object)) {
                if types.len() > 1 {
                    self.game.casting.note_chosen(mana, count.into());
                }
                return self.tap_for_mana(player, Tapping { source, mana, count, rider });
            }
            let mut proposal = Proposal::of_ability(player, object, held);
            proposal.is_fixed =
                matches!(held.ability.threshold, Threshold { is_fixed: true, mana: 0, .. })
                    && !self.sways_abilities()
                    && !object.summary.changes_own_cost;
            self.check_ability(&proposal).map_err(Halt::Illegal)?;
            return self.activate(&proposal).map(drop);
        }
        let mana = ManaType::ALL[usize::from(id.index())];
        self.game.casting.note_chosen(mana, 1);
        self.tap_for_mana(player, Tapping { source, mana, count: 1, rider: None })
    }
}
