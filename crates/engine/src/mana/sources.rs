//! What a player could get mana from.

use cardc_ir::statics::CantBeActivated;

use super::output::{Mix, Output};
use super::{Amounts, Due, Terms};
use crate::casting::{Play, Proposal};
use crate::costs::Bill;
use crate::prelude::*;

/// How loath a player is to use a source. Automatic payment goes from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// In the pool, or about to be.
    Unspent,
    Plain,
    /// A creature, or a permanent that has other uses while untapped.
    Useful,
    /// It does more than add mana.
    Mixed,
    /// It takes something that untapping does not give back.
    Costly,
}

/// One way to get mana.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source<'p> {
    pub object: ObjectId,
    /// `None` stands for the abilities of its basic land types.
    pub ability: Option<AbilityId>,
    /// Of the sources of one group, which lie side by side, only one can be used.
    pub group: u16,
    pub output: Output,
    /// The choices of type that it takes to get the fixed part of that.
    pub choice: Amounts,
    /// The node that says how its mana may be spent.
    pub rider: Option<NodeId>,
    pub cost: Option<Toll<'p>>,
    pub rank: Rank,
    pub taps: bool,
    pub leaves: bool,
    pub snow: bool,
}

/// The mana that it takes to use a source.
#[derive(Clone, Copy, Debug)]
pub(super) struct Toll<'p> {
    written: &'p ManaCost,
    /// Its generic mana, after increases and reductions.
    generic: u32,
}

impl Toll<'_> {
    pub fn due(self) -> Due {
        Due { generic: self.generic, ..Due::of(self.written) }
    }

    pub fn total(self) -> u32 {
        (self.written.mana_value() - self.written.generic).saturating_add(self.generic)
    }
}

/// All the mana that a player could come by now.
#[derive(Debug, Default)]
pub(crate) struct Purse<'p> {
    pub(super) sources: SmallVec<[Source<'p>; 12]>,
    /// No more than this can be paid.
    pub most: u32,
}

/// How often one payment will use an ability that could be used without end.
const MOST_REPEATS: usize = 20;

impl<'p> Game<'p> {
    pub(crate) fn purse(&self, player: PlayerId) -> Purse<'p> {
        let mut purse = Purse { most: self.player(player).mana.total(), ..Purse::default() };
        self.fill_purse(player, &self.roster(player).sources, &mut purse);
        purse
    }

    /// Adds these permanents, and the cards that make mana from the player's hand.
    pub(super) fn fill_purse(
        &self,
        player: PlayerId,
        permanents: &[ObjectId],
        purse: &mut Purse<'p>,
    ) {
        for object in permanents.iter().map(|&id| self.occupant(id)).filter(|it| !it.is_spent()) {
            self.add_sources(player, object, purse);
        }
        if self.index.has_hidden_sources {
            let hand = self.cards(player, Zone::Hand).iter().map(|&id| self.occupant(id));
            for card in hand.filter(|card| card.summary.mana.others.contains(OtherMana::ELSEWHERE))
            {
                self.add_sources(player, card, purse);
            }
        }
    }

    /// Whether a source may go to a payment.
    pub(super) fn is_usable(&self, source: &Source<'_>, terms: &Terms) -> bool {
        let Terms { tapping, taking, .. } = terms;
        !(source.taps && tapping.contains(&source.object)
            || source.leaves
                && (taking.contains(&source.object) || tapping.contains(&source.object)))
            && terms.takes_mana_of(source.object)
            && source.rider.is_none_or(|node| self.may_spend(node, source.object, terms))
    }

    #[inline]
    fn add_sources(&self, player: PlayerId, object: &Object, purse: &mut Purse<'p>) {
        let can_tap = object.zone == Zone::Battlefield && self.can_pay_tap(object);
        let intrinsic = if can_tap { object.intrinsic_mana() } else { ManaTypes::NONE };
        if intrinsic.is_empty() && !object.summary.has_mana_ability {
            return;
        }
        let first = purse.sources.len();
        let useful = object.is(Types::CREATURE) || !object.summary.acts_in.is_empty();
        let model = Source {
            object: object.id,
            ability: None,
            group: first as u16,
            output: Output::one_of(intrinsic),
            choice: [0; 6],
            rider: None,
            cost: None,
            rank: if useful { Rank::Useful } else { Rank::Plain },
            taps: true,
            leaves: false,
            snow: object.is(Types::SNOW),
        };
        if !intrinsic.is_empty() && !self.forbids_intrinsic(player, object) {
            self.push_source(player, model, purse);
        }
        if object.summary.has_mana_ability && !self.casting.activating.contains(&object.id) {
            self.add_written_sources(player, object, can_tap, model, purse);
        }
        for group in purse.sources[first..].chunk_by(|a, b| a.group == b.group) {
            let most = group.iter().map(|source| source.output.total()).max();
            purse.most = purse.most.saturating_add(most.unwrap_or(0));
        }
    }

    /// Whether the abilities of an object that are coins need no more than tapping it.
    #[inline]
    pub(crate) fn takes_coins_as_written(&self, object: &Object) -> bool {
        !object.summary.changes_own_cost
            && !self.index.statics.topics.intersects(Static::HINDERS_ABILITIES)
    }

    #[inline]
    fn forbids_intrinsic(&self, player: PlayerId, object: &Object) -> bool {
        let ability = AbilityId::new(RuleCard::BasicLand.id(), 0);
        self.has_statics::<CantBeActivated>()
            && self
                .check_unforbidden(Action::new(ActionKind::Mana, object.id, player, Some(ability)))
                .is_err()
    }

    /// "Three mana of any one colour" is five sources, and so is a choice that something watches.
    #[inline]
    fn push_source(&self, player: PlayerId, source: Source<'p>, purse: &mut Purse<'p>) {
        let Output { fixed, open, mix, .. } = source.output;
        let watched = source.taps && self.watches_mana();
        let mut push = |source| {
            if watched {
                self.push_watched(player, source, purse)
            } else {
                purse.sources.push(source)
            }
        };
        if open == 0 || mix == Mix::Free && open > 1 || open == 1 && !watched {
            return push(source);
        }
        for choice in source.output.choices() {
            let mut output = Output { fixed, ..Output::default() };
            output.join(Output { fixed: choice, ..Output::default() });
            push(Source { output, choice, ..source });
        }
    }

    /// Adds a source with what replacements and triggered mana abilities make of it.
    fn push_watched(&self, player: PlayerId, source: Source<'p>, purse: &mut Purse<'p>) {
        let mut output = self.with_replacements(player, source.object, source.output);
        let bonus = self.bonus(player, source.object, &output);
        output.join(bonus);
        purse.sources.push(Source { output, ..source });
        // CR 106.6: the rider is on the source's own mana alone.
        if source.rider.is_some() && bonus.total() > 0 {
            purse.sources.push(Source { output: bonus, rider: None, ..source });
        }
    }

    fn add_written_sources(
        &self,
        player: PlayerId,
        object: &Object,
        can_tap: bool,
        model: Source<'p>,
        purse: &mut Purse<'p>,
    ) {
        let mut repeatable = SmallVec::<[(Source<'p>, usize); 1]>::new();
        for held in self.abilities(object) {
            let AbilityKind::Mana(root) = held.ability.kind else { continue };
            let (Coin { types, count }, rider) = held.ability.taps_for();
            if count > 0 && self.takes_coins_as_written(object) {
                if can_tap {
                    let mut output = Output::default();
                    output.add(types, count.into());
                    self.push_source(
                        player,
                        Source { ability: Some(held.id), output, rider, ..model },
                        purse,
                    );
                }
                continue;
            }
            let node = self.catalog.node(root);
            let parts = node.cost.as_ref().map_or(&[][..], |cost| &cost.parts);
            let taps = parts.iter().any(|part| matches!(part, CostPart::Tap));
            if taps && object.is_tapped() {
                continue;
            }
            let proposal = Proposal::of_ability(player, object, held);
            let waits = node.activation.as_ref().is_some_and(|keys| keys.instant_speed);
            if waits || self.check_ability(&proposal).is_err() {
                continue;
            }
            let cx = proposal.context();
            let times = |most| self.times_payable(parts, cx.scope(), most);
            let leaves = parts.iter().any(crate::costs::takes_host);
            let once = || {
                self.has_parts_at_hand(parts, object, player).map_or_else(|| times(1), usize::from)
            };
            let times = if taps || leaves { once() } else { times(MOST_REPEATS) };
            let limit = node.activation.as_ref().filter(|keys| keys.frequency.is_some());
            let times = limit.map_or(times, |_| times.min(1));
            let rank = if parts.len() > usize::from(taps) || object.summary.changes_own_cost {
                Rank::Costly
            } else if node.sub_ability.is_some() {
                Rank::Mixed
            } else {
                model.rank
            };
            let cost = node
                .cost
                .as_ref()
                .map(|cost| self.toll(&cost.mana, &cx))
                .filter(|toll| toll.total() > 0);
            let (output, rider) = self.foreseen_output(root, &cx);
            let source =
                Source { ability: Some(held.id), output, rider, cost, rank, taps, leaves, ..model };
            if let Some(rest) = self.after_color_choice(root).filter(|_| taps && times > 0) {
                for (color, (output, rider)) in
                    self.foreseen_by_color(rest, &cx).into_iter().enumerate()
                {
                    let choice = std::array::from_fn(|at| u16::from(at == color));
                    if output.total() > 0 {
                        self.push_source(player, Source { output, rider, choice, ..source }, purse);
                    }
                }
                continue;
            }
            match times {
                _ if output.total() == 0 => {}
                0 => {}
                _ if taps || leaves => self.push_source(player, source, purse),
                _ => repeatable.push((source, times)),
            }
        }
        for (source, times) in repeatable {
            for _ in 0..times {
                self.push_source(
                    player,
                    Source { group: purse.sources.len() as u16, ..source },
                    purse,
                );
            }
        }
    }

    fn toll(&self, written: &'p ManaCost, cx: &Context) -> Toll<'p> {
        if !self
            .index
            .statics
            .topics
            .intersects(Static::EASES_ABILITIES.with(Static::HINDERS_ABILITIES))
        {
            return Toll { written, generic: written.generic };
        }
        let mut bill = Bill::new(cx.you());
        bill.add_mana(written, 0);
        Toll { written, generic: self.estimate(bill, cx).mana.generic }
    }

    /// The types of mana that a mana ability could add now.
    pub fn mana_of(&self, play: Play) -> ManaTypes {
        let root = play.ability.and_then(|ability| self.catalog.ability(ability).node());
        let action =
            Action::new(play.kind, play.object, self.object(play.object).controller, play.ability);
        root.map_or(ManaTypes::NONE, |root| {
            self.foreseen_output(root, &Context::new(action)).0.all_types()
        })
    }
}
