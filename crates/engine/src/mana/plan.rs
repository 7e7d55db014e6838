//! Matching sources of mana to a cost.
//!
//! A source that leaves nothing to decide but the type of each mana is a [`Lot`], and whether lots
//! cover a cost is arithmetic on masks. The other sources, such as those that cost mana, are searched.

use super::aid::Way;
use super::demand::{Demand, Mask, SNOW};
use super::sources::{Rank, Source, Toll};
use super::{Amounts, Purse, Terms};
use crate::prelude::*;

/// How many positions one search may try.
const MOST_TRIES: u32 = 4_000;

/// Where mana comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// A place in the pool.
    Pool(u16),
    /// Whichever source of a group suits.
    Group(u16),
    /// A place in the purse.
    Source(u16),
    /// What stands in for mana.
    Aid,
    /// A permanent that stands in for mana, unless a searched source of this group is used.
    Helper(u16),
}

/// Mana of which each may be any of some types.
#[derive(Clone, Copy, Debug)]
struct Lot {
    origin: Origin,
    types: ManaTypes,
    pays: Mask,
    /// Those of its types that may pay for using another source.
    free: ManaTypes,
    count: u32,
    rank: Rank,
}

impl Lot {
    fn of_aid(origin: Origin, types: ManaTypes, count: u32) -> Self {
        Self { origin, types, pays: types.bits(), free: ManaTypes::NONE, count, rank: Rank::Costly }
    }
}

/// Some mana from one origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draw {
    pub origin: Origin,
    pub mana: ManaType,
    pub count: u32,
}

/// A way to pay, finished or not.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    lots: SmallVec<[Lot; 12]>,
    pub draws: SmallVec<[Draw; 8]>,
    /// The searched sources in the order of use, each with the mana that pays for it.
    pub searched: SmallVec<[(u16, Amounts); 2]>,
}

impl Plan {
    fn supply(&self, mask: Option<Mask>) -> u64 {
        let fitting = self.lots.iter().filter(|lot| mask.is_none_or(|mask| lot.pays & mask != 0));
        fitting.map(|lot| u64::from(lot.count)).sum()
    }

    /// Hall's condition: every set of types has as much mana as there are symbols that need it.
    fn covers(&self, demand: &Demand) -> bool {
        let all = demand.typed.iter().fold(0, |all, entry| all | entry.0);
        let mut subsets =
            std::iter::successors(Some(all), |&mask| Some(mask.checked_sub(1)? & all));
        self.supply(None) >= demand.total()
            && subsets.all(|mask| {
                let within = demand.typed.iter().filter(|entry| entry.0 & !mask == 0);
                let needed: u64 = within.map(|entry| u64::from(entry.1)).sum();
                needed == 0 || self.supply(Some(mask)) >= needed
            })
    }

    fn draw(&mut self, lot: usize, mana: ManaType, count: u32) {
        let origin = self.lots[lot].origin;
        self.lots[lot].count -= count;
        self.draws.push(Draw { origin, mana, count });
        // What else the source adds would otherwise go to waste.
        self.lots
            .iter_mut()
            .filter(|lot| lot.origin == origin)
            .for_each(|lot| lot.rank = Rank::Unspent);
    }
}

/// Plans one payment.
pub(super) struct Planner<'a, 'p> {
    game: &'a Game<'p>,
    purse: &'a Purse<'p>,
    terms: &'a Terms,
    start: Plan,
    /// The places in the purse of the sources that must be searched, those that cost mana last.
    open: SmallVec<[u16; 8]>,
}

impl<'a, 'p> Planner<'a, 'p> {
    pub fn new(game: &'a Game<'p>, purse: &'a Purse<'p>, terms: &'a Terms) -> Self {
        let mut planner =
            Self { game, purse, terms, start: Plan::default(), open: SmallVec::new() };
        for (place, stock) in (0..).zip(&game.player(terms.player).mana.stocks) {
            if !terms.takes_mana_of(stock.source)
                || stock.rider.is_some_and(|node| !game.may_spend(node, stock.source, terms))
            {
                continue;
            }
            let lot = planner.lot(
                Origin::Pool(place),
                stock.mana.into(),
                stock.amount,
                stock.snow,
                Rank::Unspent,
            );
            let free = planner.free_types(lot.types, stock.rider);
            planner.start.lots.push(Lot { free, ..lot });
        }
        for group in purse.sources.chunk_by(|a, b| a.group == b.group) {
            planner.add_group(group);
        }
        if !terms.aid.is_none() {
            planner.add_helpers();
        }
        planner.open.sort_by_key(|&place| purse.sources[usize::from(place)].cost.is_some());
        planner
    }

    /// A permanent that can also be tapped for mana does one or the other.
    fn add_helpers(&mut self) {
        let Terms { player, aid, .. } = *self.terms;
        let mut waterbenders = 0;
        for helper in self.game.helpers(self.terms) {
            let taps = |source: &&Source<'_>| {
                source.object == helper.object
                    && (source.taps || source.leaves)
                    && self.is_usable(source)
            };
            match self.purse.sources.iter().find(taps) {
                Some(source) => self.add_either(source.group, helper.types),
                None if helper.way == Way::Waterbend => waterbenders += 1,
                None => self.add_aid(helper.types, 1),
            }
        }
        self.add_aid(ManaTypes::NONE, aid.waterbend.min(waterbenders));
        if aid.assist {
            self.add_aid(ManaTypes::NONE, self.game.most_assistance(player));
        }
    }

    /// Lets the permanent of a group stand in for mana, or make it.
    fn add_either(&mut self, group: u16, types: ManaTypes) {
        let (purse, lots) = (self.purse, &mut self.start.lots);
        let is_member = |place: u16| purse.sources[usize::from(place)].group == group;
        if let Some(lot) = lots.iter_mut().find(|lot| lot.origin == Origin::Group(group)) {
            lot.pays |= types.bits();
            return;
        }
        let only = lots.iter().find_map(|lot| match lot.origin {
            Origin::Source(place) if is_member(place) => Some(place),
            _ => None,
        });
        if let Some(place) = only {
            // Its mana pays for generic mana at least as well.
            if types.is_empty() {
                return;
            }
            lots.retain(|lot| lot.origin != Origin::Source(place));
            self.open.push(place);
        }
        lots.push(Lot::of_aid(Origin::Helper(group), types, 1));
    }

    fn add_aid(&mut self, types: ManaTypes, count: u32) {
        let lots = &mut self.start.lots;
        match lots.iter_mut().find(|lot| lot.origin == Origin::Aid && lot.types == types) {
            Some(lot) => lot.count = lot.count.saturating_add(count),
            None => lots.push(Lot::of_aid(Origin::Aid, types, count)),
        }
    }

    pub fn is_usable(&self, source: &Source<'_>) -> bool {
        self.game.is_usable(source, self.terms)
    }

    fn add_group(&mut self, group: &[Source<'p>]) {
        let usable: SmallVec<[(u16, &Source<'p>); 6]> =
            (group[0].group..).zip(group).filter(|entry| self.is_usable(entry.1)).pack();
        let Some(&(place, first)) = usable.first() else { return };
        if usable.iter().all(|(_, source)| source.cost.is_none() && source.output.total() == 1) {
            let (types, rank) =
                usable.iter().fold((ManaTypes::NONE, first.rank), |(types, rank), (_, source)| {
                    (types | source.output.all_types(), rank.min(source.rank))
                });
            let free = usable.iter().fold(ManaTypes::NONE, |free, (_, source)| {
                free | self.free_types(source.output.all_types(), source.rider)
            });
            self.start.lots.push(Lot {
                free,
                ..self.lot(Origin::Group(first.group), types, 1, first.snow, rank)
            });
        } else if usable.len() == 1 && first.cost.is_none() {
            self.start.lots.extend(self.lots_of(place));
        } else {
            self.open.extend(usable.iter().map(|entry| entry.0));
        }
    }

    fn lot(&self, origin: Origin, types: ManaTypes, count: u32, snow: bool, rank: Rank) -> Lot {
        let pays = self.terms.accepted(types).bits() | if snow { SNOW } else { 0 };
        Lot { origin, types, pays, free: types, count, rank }
    }

    /// Mana that is restricted is kept for the payment itself (CR 106.6).
    fn free_types(&self, types: ManaTypes, rider: Option<NodeId>) -> ManaTypes {
        let rider = rider.and_then(|node| self.game.rider(node));
        if rider.is_none_or(|rider| rider.restrict_valid.is_empty()) {
            types
        } else {
            ManaTypes::NONE
        }
    }

    fn lots_of(&self, place: u16) -> SmallVec<[Lot; 3]> {
        let Source { output, snow, rank, rider, .. } = self.purse.sources[usize::from(place)];
        let fixed = ManaType::ALL.into_iter().map(ManaTypes::of).zip(output.fixed);
        let parts = fixed.chain([(output.types, output.open)]).filter(|part| part.1 > 0);
        parts
            .map(|(types, count)| Lot {
                free: self.free_types(types, rider),
                ..self.lot(Origin::Source(place), types, count.into(), snow, rank)
            })
            .pack()
    }

    pub fn can_pay(&self, demand: &Demand) -> bool {
        self.start.covers(demand) || self.search(&self.start, &self.open, demand, &mut 0).is_some()
    }

    /// The best plan found. It takes nothing costly that it can do without.
    pub fn plan(&self, demand: &Demand) -> Option<Plan> {
        let mut plan = if self.open.is_empty() {
            self.start.covers(demand).then(|| self.start.clone())?
        } else {
            let mut thrifty = self.start.clone();
            thrifty.lots.retain(|lot| lot.rank < Rank::Costly);
            let mut open = self.open.clone();
            open.retain(|place| self.purse.sources[usize::from(*place)].rank < Rank::Costly);
            self.shortest(&thrifty, &open, demand)
                .or_else(|| self.shortest(&self.start, &self.open, demand))?
        };
        self.assign(&mut plan, demand.clone());
        Some(plan)
    }

    /// A plan that uses no searched source in vain.
    fn shortest(&self, start: &Plan, open: &[u16], demand: &Demand) -> Option<Plan> {
        let mut plan = self.search(start, open, demand, &mut 0)?;
        for (spared, _) in plan.searched.clone().into_iter().rev() {
            let used =
                |place: &u16| *place != spared && plan.searched.iter().any(|step| step.0 == *place);
            let rest: SmallVec<[u16; 8]> = open.iter().copied().filter(used).collect();
            plan = self.search(start, &rest, demand, &mut 0).unwrap_or(plan);
        }
        Some(plan)
    }

    fn search(&self, plan: &Plan, open: &[u16], demand: &Demand, tries: &mut u32) -> Option<Plan> {
        if plan.covers(demand) {
            return Some(plan.clone());
        }
        *tries += 1;
        if *tries > MOST_TRIES || !self.is_within_reach(plan, open, demand) {
            return None;
        }
        let source = |place: u16| &self.purse.sources[usize::from(place)];
        open.iter().enumerate().find_map(|(at, &place)| {
            // Only among sources that cost mana does the order matter.
            let earlier = open[..at].iter().filter(|&&other| source(other).cost.is_some());
            let mut rest: SmallVec<[u16; 8]> = earlier.chain(&open[at..]).copied().collect();
            rest.retain(|other| source(*other).group != source(place).group);
            let due = source(place).cost.map(Toll::due).unwrap_or_default();
            self.each_payment(plan, Demand::new(&due, 0), [0; 6], &mut |paid, spent| {
                let mut next = paid.clone();
                next.lots.retain(|lot| lot.origin != Origin::Helper(source(place).group));
                next.lots.extend(self.lots_of(place));
                next.searched.push((place, spent));
                self.search(&next, &rest, demand, tries)
            })
        })
    }

    /// Whether the cost could be paid if no source kept another from being used.
    fn is_within_reach(&self, plan: &Plan, open: &[u16], demand: &Demand) -> bool {
        let mut hopeful = Plan { lots: plan.lots.clone(), ..Plan::default() };
        let mut gains = SmallVec::<[(u16, u64); 8]>::new();
        for &place in open {
            hopeful.lots.extend(self.lots_of(place));
            let Source { group, output, cost, .. } = self.purse.sources[usize::from(place)];
            let gain = u64::from(output.total().saturating_sub(cost.map_or(0, Toll::total)));
            match gains.iter_mut().find(|entry| entry.0 == group) {
                Some(entry) => entry.1 = entry.1.max(gain),
                None => gains.push((group, gain)),
            }
        }
        let most = plan.supply(None) + gains.iter().map(|entry| entry.1).sum::<u64>();
        most >= demand.total() && hopeful.covers(demand)
    }

    /// Tries each different way of paying the cost of a source.
    fn each_payment(
        &self,
        plan: &Plan,
        mut cost: Demand,
        spent: Amounts,
        then: &mut dyn FnMut(&Plan, Amounts) -> Option<Plan>,
    ) -> Option<Plan> {
        let mask = match cost.typed.iter_mut().find(|entry| entry.1 > 0) {
            Some(entry) => {
                entry.1 -= 1;
                Some(entry.0)
            }
            None if cost.generic == 0 => return then(plan, spent),
            None if cost.generic > 8 => return None,
            None => {
                cost.generic -= 1;
                None
            }
        };
        let mut fitting: SmallVec<[usize; 12]> = (0..plan.lots.len()).collect();
        fitting.retain(|at| {
            plan.lots[*at].count > 0 && self.type_for_toll(&plan.lots[*at], mask).is_some()
        });
        fitting.sort_by_key(|&at| (plan.lots[at].pays, plan.lots[at].rank));
        fitting.dedup_by_key(|at| plan.lots[*at].pays);
        fitting.sort_by_key(|&at| (plan.lots[at].rank, plan.lots[at].pays.count_ones()));
        fitting.into_iter().find_map(|at| {
            let (mut next, mut spent, mana) =
                (plan.clone(), spent, self.type_for_toll(&plan.lots[at], mask)?);
            next.draw(at, mana, 1);
            spent[mana as usize] += 1;
            self.each_payment(&next, cost.clone(), spent, then)
        })
    }

    /// The type of mana with which a lot can pay a symbol of the cost of a source.
    fn type_for_toll(&self, lot: &Lot, mask: Option<Mask>) -> Option<ManaType> {
        let pays = self.terms.accepted(lot.free).bits() | lot.pays & SNOW;
        (!lot.free.is_empty() && mask.is_none_or(|mask| pays & mask != 0))
            .then(|| self.type_for(&Lot { types: lot.free, ..*lot }, mask))
    }

    /// The type of mana with which a lot pays a symbol.
    fn type_for(&self, lot: &Lot, mask: Option<Mask>) -> ManaType {
        let fits = |mana: &ManaType| {
            mask.is_none_or(|mask| {
                mask == SNOW || self.terms.spent_as[*mana as usize].bits() & mask != 0
            })
        };
        let rank = |mana: &ManaType| match lot.origin {
            Origin::Group(group) if lot.types.len() > 1 => {
                self.source_in(group, *mana).map(|source| (source.rank, source.rider.is_none()))
            }
            _ => None,
        };
        lot.types.iter().filter(fits).min_by_key(rank).unwrap_or(ManaType::Colorless)
    }

    /// The best source of a group for one mana of a type.
    pub fn source_in(&self, group: u16, mana: ManaType) -> Option<&'a Source<'p>> {
        let members = self.purse.sources[usize::from(group)..]
            .iter()
            .take_while(|source| source.group == group);
        let fitting = members
            .filter(|source| self.is_usable(source) && source.output.all_types().contains(mana));
        fitting.min_by_key(|source| (source.rank, source.rider.is_none()))
    }

    /// Draws on lots that cover the demand, and spares the colours that the player's hand calls for.
    fn assign(&self, plan: &mut Plan, mut demand: Demand) {
        let alike = plan.lots.windows(2).all(|pair| pair[0].types == pair[1].types);
        let mut spare = if alike { [0; 6] } else { self.spare_mana(plan) };
        while demand.total() > 0 {
            let symbol = demand.typed.iter().position(|entry| entry.1 > 0);
            let (mask, left) = match symbol {
                Some(at) => (Some(demand.typed[at].0), &mut demand.typed[at].1),
                None => (None, &mut demand.generic),
            };
            let needed = *left;
            *left -= 1;
            let mut best = None;
            for at in 0..plan.lots.len() {
                let lot = plan.lots[at];
                if lot.count == 0 || mask.is_some_and(|mask| lot.pays & mask == 0) {
                    continue;
                }
                let scarcity = lot.types.iter().map(|mana| -spare[mana as usize]).max();
                let wasteful = lot.rank != Rank::Unspent && lot.count > needed;
                let key = (
                    lot.rank,
                    !self.has_rider(lot.origin),
                    wasteful,
                    scarcity,
                    lot.pays.count_ones(),
                );
                if best.is_none_or(|(best, _)| key < best) {
                    plan.lots[at].count -= 1;
                    // It pays for nothing but this one type, or only generic mana is left to pay.
                    let is_harmless = mask.is_none_or(|it| it == lot.pays && it.is_power_of_two())
                        || demand.typed.iter().all(|entry| entry.1 == 0);
                    if is_harmless || plan.covers(&demand) {
                        best = Some((key, at));
                    }
                    plan.lots[at].count += 1;
                }
            }
            let Some((_, at)) = best else { return };
            let lot = plan.lots[at];
            let count = if mask.is_none() { lot.count.min(needed) } else { 1 };
            demand.generic -= if mask.is_none() { count - 1 } else { 0 };
            lot.types.iter().for_each(|mana| spare[mana as usize] -= i64::from(count));
            plan.draw(at, self.type_for(&lot, mask), count);
        }
    }

    /// Mana with a rider is spent first, since it is of less use elsewhere or does something here.
    fn has_rider(&self, origin: Origin) -> bool {
        match origin {
            Origin::Pool(place) => {
                self.game.player(self.terms.player).mana.stocks[usize::from(place)].rider.is_some()
            }
            Origin::Source(place) => self.purse.sources[usize::from(place)].rider.is_some(),
            Origin::Group(group) => {
                let mut members = self.purse.sources[usize::from(group)..]
                    .iter()
                    .take_while(|source| source.group == group);
                members.any(|source| source.rider.is_some() && self.is_usable(source))
            }
            Origin::Aid | Origin::Helper(_) => false,
        }
    }

    /// How much mana of each type there is beyond what the player's hand could use.
    fn spare_mana(&self, plan: &Plan) -> [i64; 6] {
        let mut spare = [0; 6];
        for lot in &plan.lots {
            lot.types.iter().for_each(|mana| spare[mana as usize] += i64::from(lot.count));
        }
        let mut wanted = [0; 6];
        let hand = self.game.cards(self.terms.player, Zone::Hand).iter();
        for symbols in hand.map(|&card| self.game.occupant(card).summary.symbols) {
            wanted.iter_mut().zip(symbols).for_each(|(sum, count)| *sum += i64::from(count));
        }
        // A colour that nothing in the hand needs goes first, and colourless mana before that.
        const UNWANTED: i64 = 1 << 40;
        for (spare, wanted) in spare.iter_mut().zip(wanted) {
            *spare += if wanted == 0 { UNWANTED } else { -wanted };
        }
        spare[ManaType::Colorless as usize] += 1 << 20;
        spare
    }
}
