//! Judging the ordinary plays at a glance.
//!
//! Most cards can be played in just one way, and most games have no static with a say in that. Then
//! timing, mana and targets settle it. [`Game::check_invariants`] holds this to the full checks.

use cardc_ir::statics::{RaiseCost, ReduceCost};

use super::outlook::{Outlook, Sway};
use super::{Manner, Play, Proposal};
use crate::costs::Bill;
use crate::dispatch::{Fixed, Held, Lever, topic_of};
use crate::mana::{Due, Funds, Supply, Terms};
use crate::prelude::*;

/// What a glance at a card shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Glance {
    /// With its spell ability, if it has one.
    Playable(Option<AbilityId>),
    Unplayable,
    Unsure,
}

impl Play {
    #[inline]
    pub(super) fn of_card(card: &Object, ability: Option<AbilityId>) -> Self {
        let kind = if card.is(Types::LAND) { ActionKind::Land } else { ActionKind::Spell };
        Self { ability, ..Self::new(kind, card) }
    }

    #[inline]
    pub(super) fn of_lever(permanent: &Object, fixed: &Fixed) -> Self {
        let (place, keyword, ability) = (fixed.place, fixed.keyword, Some(fixed.ability));
        Self { ability, keyword, place, ..Self::new(ActionKind::Activated, permanent) }
    }
}

impl Object {
    /// Whether it is a card with just one way to be played from a hand.
    #[inline]
    pub(super) fn is_played_plainly(&self) -> bool {
        self.summary.is_plain && self.plays_as_printed() && self.kind == ObjectKind::Card
    }
}

impl<'p> Game<'p> {
    /// A card in a player's hand that is played plainly.
    #[inline]
    pub(super) fn glance(&self, card: &Object, outlook: &Outlook, funds: &Funds<'p>) -> Glance {
        if outlook.rules_out_land(card) {
            return Glance::Unplayable;
        } else if outlook.cards != Sway::None {
            return Glance::Unsure;
        } else if card.is(Types::LAND) {
            return Glance::Playable(None);
        }
        let Some((cost, plain, action)) = self.plain_spell(card, outlook.player) else {
            return Glance::Unsure;
        };
        let is_playable =
            (outlook.is_slow() || card.is(Types::INSTANT) || card.has(Keyword::Flash))
                && self.can_pay_symbols(cost, action, None, funds)
                && plain.spell.is_none_or(|(_, root)| self.has_aim(&plain.aim, root, action, None));
        match is_playable {
            true => Glance::Playable(action.ability),
            false if plain.is_fixed => Glance::Unplayable,
            false => Glance::Unsure,
        }
    }

    /// The one spell of a card that is played plainly, with its cost, unless a static changes that.
    #[inline(always)]
    fn plain_spell(
        &self,
        card: &Object,
        player: PlayerId,
    ) -> Option<(&'p ManaCost, &'p PlainPlay, Action)> {
        const REPRICING: Topics = topic_of::<RaiseCost>().with(topic_of::<ReduceCost>());
        let Face { mana_cost: Some(cost), plain: Some(plain), .. } = self.catalog.face(card.shown)
        else {
            return None;
        };
        let action = Action::new(ActionKind::Spell, card.id, player, plain.spell.map(|it| it.0));
        let is_repriced =
            rarely(self.index.statics.topics.intersects(REPRICING)) && self.is_repriced(action);
        (!is_repriced).then_some((cost, plain, action))
    }

    /// Whether a player has the time, the mana and the untapped permanent that a lever takes.
    #[inline(always)]
    pub(super) fn can_pull(&self, lever: &Lever, outlook: &Outlook) -> bool {
        let Threshold { mana, taps, sorcery_speed, .. } = lever.threshold;
        mana <= outlook.mana
            && (!sorcery_speed || self.is_sorcery_time(outlook.player))
            && (!taps || self.can_pay_tap(self.occupant(lever.object)))
            || outlook.abilities == Sway::Eased
    }

    /// Whether the ability of such a lever can be activated.
    #[inline(always)]
    pub(super) fn can_activate(&self, lever: &Lever, fixed: &Fixed, funds: &Funds<'p>) -> bool {
        fixed.is_bare && funds.is_sure_of(lever.threshold.mana)
            || self.meets_each_term(self.occupant(lever.object), fixed, funds)
    }

    fn meets_each_term(&self, permanent: &Object, fixed: &Fixed, funds: &Funds<'p>) -> bool {
        let ability = self.catalog.ability(fixed.ability);
        let AbilityKind::Activated(root) = ability.kind else { return false };
        let action = Action::new(
            ActionKind::Activated,
            permanent.id,
            permanent.controller,
            Some(fixed.ability),
        );
        self.has_aim(&ability.aim, root, action, fixed.grantor)
            && self.can_meet_cost(permanent, fixed, ability, action, funds)
    }

    #[inline(never)]
    fn can_meet_cost(
        &self,
        permanent: &Object,
        fixed: &Fixed,
        ability: &Ability,
        action: Action,
        funds: &Funds<'p>,
    ) -> bool {
        let Threshold { mana, taps, is_simple, .. } = ability.threshold;
        let Some(node @ Node { cost: Some(cost), .. }) =
            ability.node().map(|it| self.catalog.node(it))
        else {
            return false;
        };
        // A permanent that is to be sacrificed may not give itself up for mana too.
        let is_apart = taps || !permanent.summary.has_mana_ability;
        let has_parts = match is_simple {
            true => Some(true),
            false => self
                .has_parts_at_hand(&cost.parts, permanent, action.controller)
                .filter(|_| is_apart),
        };
        has_parts != Some(false)
            && (node.activation.is_none() || self.may_be_activated(permanent, fixed))
            && match has_parts {
                Some(_) => {
                    mana == 0
                        || self.can_pay_symbols(
                            &cost.mana,
                            action,
                            taps.then_some(permanent),
                            funds,
                        )
                }
                None => self.can_pay_parts(cost, &self.proposal_of(permanent, fixed), funds),
            }
    }

    #[inline(never)]
    fn proposal_of(
        &self,
        permanent: &Object,
        &Fixed { ability: id, grantor, .. }: &Fixed,
    ) -> Proposal<'p> {
        let held = Held { id, ability: self.catalog.ability(id), grantor };
        Proposal::of_ability(permanent.controller, permanent, held)
    }

    #[inline(never)]
    fn may_be_activated(&self, permanent: &Object, fixed: &Fixed) -> bool {
        self.check_activation(&self.proposal_of(permanent, fixed)).is_ok()
    }

    /// Whether a play's mana can be paid, leaving alone a permanent that it taps.
    #[inline]
    fn can_pay_symbols(
        &self,
        cost: &ManaCost,
        action: Action,
        tapping: Option<&Object>,
        funds: &Funds<'p>,
    ) -> bool {
        let is_generic = cost.plain == [0; 6] && cost.special.is_empty() && tapping.is_none();
        if is_generic && u8::try_from(cost.generic).is_ok_and(|it| funds.is_sure_of(it)) {
            return true;
        }
        let verdict =
            Supply::needed(cost.generic, cost.plain, &cost.special).and_then(|mut needs| {
                tapping
                    .inspect(|permanent| self.set_aside(permanent, action.controller, &mut needs));
                funds.judge(self, &needs, Some(action.kind))
            });
        verdict.unwrap_or_else(|| self.can_find_mana(cost, action, tapping.map(|it| it.id), funds))
    }

    #[inline(never)]
    fn can_find_mana(
        &self,
        cost: &ManaCost,
        action: Action,
        tapping: Option<ObjectId>,
        funds: &Funds<'p>,
    ) -> bool {
        funds.search(self, &Due::of(cost), &Terms::fixed(cost, action, tapping.as_slice()))
    }

    #[inline(never)]
    fn can_pay_parts(&self, cost: &Cost, proposal: &Proposal<'p>, funds: &Funds<'p>) -> bool {
        let (cx, mut bill) = (proposal.context(), Bill::new(proposal.player));
        bill.add(self, cost, cx.scope());
        bill.terms.play = Some(cx.action);
        self.check_bill(&mut bill, cx.scope(), funds).is_ok()
    }

    #[inline]
    fn has_aim(&self, aim: &Aim, root: NodeId, action: Action, grantor: Option<ObjectId>) -> bool {
        self.can_aim(aim, action).unwrap_or_else(|| self.can_choose(root, action, grantor))
    }

    #[inline(never)]
    fn can_choose(&self, root: NodeId, action: Action, grantor: Option<ObjectId>) -> bool {
        let mut cx = Context { grantor, ..Context::new(action) };
        cx.roots.push(root);
        self.has_targets_for(root, &cx)
    }

    /// Whether a play needs a target of a kind that there is none of, however it is made.
    #[inline]
    pub(super) fn is_aimless(&self, proposal: &Proposal<'p>) -> bool {
        let Proposal { play, player, ability, .. } = *proposal;
        let is_lacking = match ability.map(|ability| &ability.aim) {
            Some(Aim::OnStack) => self.stack.is_empty(),
            Some(Aim::Permanent(sieve)) if !sieve.lets_players => self
                .permanents_for(sieve)
                .all(|it| self.sift(sieve, it, play.object, player) == Some(false)),
            _ => false,
        };
        is_lacking && play.keyword != Some(Keyword::Overload)
    }

    /// The ability of a lever and its mana, if [`Rules::activate_simply`] is enough for it.
    #[inline(always)]
    pub(super) fn simple_cost(
        &self,
        proposal: &Proposal<'p>,
    ) -> Option<(&'p Ability, &'p ManaCost)> {
        let ability = proposal.ability.filter(|it| {
            proposal.is_fixed
                && it.threshold.is_simple
                && it.keyword.is_none()
                && matches!(it.aim, Aim::Nothing)
        })?;
        Some((ability, &self.catalog.node(proposal.root?).cost.as_ref()?.mana))
    }

    /// The proposal of a play that is of a kind for a glance. It need not be allowed now.
    #[inline]
    pub(super) fn fixed_proposal(&self, player: PlayerId, play: &Play) -> Option<Proposal<'p>> {
        let object =
            self.all_objects().get(play.object.index()).filter(|it| it.id == play.object)?;
        let grantor = if (object.zone, object.owner) == (Zone::Hand, player) {
            let is_fixed = !self.sways_cards()
                && object.is_played_plainly()
                && match object.is(Types::LAND) {
                    true => *play == Play::of_card(object, None),
                    false => self.plain_spell(object, player).is_some_and(|(_, plain, action)| {
                        plain.is_fixed && *play == Play::of_card(object, action.ability)
                    }),
                };
            is_fixed.then_some(None)?
        } else {
            let levers = self.roster(player).levers.iter().filter(|it| it.object == play.object);
            let fixed = levers.flat_map(|lever| &lever.fixed).find(|it| it.place == play.place)?;
            let is_fixed = !self.sways_abilities() && *play == Play::of_lever(object, fixed);
            is_fixed.then_some(fixed.grantor)?
        };
        let ability = play.ability.map(|id| self.catalog.ability(id));
        let (root, manner) = (ability.and_then(Ability::node), Manner::default());
        Some(Proposal { play: *play, player, root, ability, grantor, manner, is_fixed: true })
    }
}
