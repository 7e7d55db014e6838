//! Paying mana (CR 601.2g, 601.2h).

use super::demand::Demand;
use super::plan::{Draw, Origin, Plan, Planner};
use super::sources::Source;
use super::{Amounts, Charge, Due, Purse, Stock, Terms};
use crate::casting::Refusal;
use crate::prelude::*;

/// One use of a mana ability.
#[derive(Clone, Copy, Debug)]
struct Step {
    object: ObjectId,
    ability: AbilityId,
    /// The types to choose, where there is a choice.
    wanted: Amounts,
    /// The mana in the pool that pays for it.
    spent: Option<Amounts>,
}

impl Step {
    fn new(source: &Source<'_>, wanted: Amounts, spent: Option<Amounts>) -> Self {
        let mut open = source.choice;
        for (at, open) in open.iter_mut().enumerate() {
            *open = open.saturating_add(wanted[at].saturating_sub(source.output.fixed[at]));
        }
        let mana = ManaType::ALL.into_iter().find(|&mana| source.choice[mana as usize] > 0);
        let mana =
            mana.or_else(|| source.output.types.iter().max_by_key(|&mana| wanted[mana as usize]));
        let intrinsic =
            AbilityId::new(RuleCard::BasicLand.id(), mana.map_or(0, |mana| mana as u16));
        Self {
            object: source.object,
            ability: source.ability.unwrap_or(intrinsic),
            wanted: open,
            spent,
        }
    }
}

type Steps = SmallVec<[Step; 8]>;

/// What a payment took.
#[derive(Debug, Default)]
pub(crate) struct Spent {
    pub stocks: SmallVec<[Stock; 6]>,
    /// How many Phyrexian symbols were paid with life.
    pub with_life: u8,
}

impl Spent {
    #[inline]
    pub fn has_riders(&self) -> bool {
        self.stocks.iter().any(|stock| rarely(stock.rider.is_some()))
    }
}

/// The most symbols with two ways of being paid whose every combination is tried.
const MOST_FALLBACKS: usize = 10;

/// How often a payment may use sources and have no more mana for it.
const MOST_BARREN: u32 = 32;

/// Each way to pay the special symbols, with how many of them it pays with life.
fn fallbacks(due: &Due) -> impl Iterator<Item = (u32, u32)> + use<> {
    let bits = |fallback| {
        let places = due.special.iter().take(MOST_FALLBACKS).enumerate();
        places
            .filter(|(_, symbol)| symbol.fallback == fallback)
            .fold(0u32, |bits, (place, _)| bits | 1 << place)
    };
    let (life, all) =
        (bits(Fallback::TwoLife), bits(Fallback::TwoLife) | bits(Fallback::TwoGeneric));
    let next = move |&bits: &u32| Some(bits.wrapping_sub(all) & all).filter(|&next| next != 0);
    std::iter::successors(Some(0), next).map(move |bits| (bits, (bits & life).count_ones()))
}

impl<'p> Game<'p> {
    pub(crate) fn can_pay_mana(&self, due: &Due, purse: &Purse<'p>, terms: &Terms) -> bool {
        if due.is_zero() {
            return true;
        }
        (due.least() <= purse.most || !terms.aid.is_none()) && {
            let planner = Planner::new(self, purse, terms);
            self.ways_to_pay(due, &planner, terms).next().is_some()
        }
    }

    fn ways_to_pay(
        &self,
        due: &Due,
        planner: &Planner<'_, 'p>,
        terms: &Terms,
    ) -> impl Iterator<Item = (u32, u32)> {
        fallbacks(due).filter(move |&(bits, with_life)| {
            let life = terms.life.saturating_add(2 * with_life as i32);
            (with_life == 0 || self.can_pay_life_for(terms.play, terms.player, life))
                && planner.can_pay(&Demand::new(due, bits))
        })
    }
}

fn steps_of(plan: &Plan, planner: &Planner<'_, '_>, purse: &Purse<'_>) -> Steps {
    let wanted = |origin| {
        let mut wanted: Amounts = [0; 6];
        for draw in plan.draws.iter().filter(|draw| draw.origin == origin) {
            let count = &mut wanted[draw.mana as usize];
            *count = count.saturating_add(u16::try_from(draw.count).unwrap_or(u16::MAX));
        }
        wanted
    };
    let mut steps = Steps::new();
    for (at, &Draw { origin, mana, .. }) in plan.draws.iter().enumerate() {
        let source = match origin {
            Origin::Group(group) => planner.source_in(group, mana),
            Origin::Source(place) if plan.searched.iter().all(|step| step.0 != place) => {
                purse.sources.get(usize::from(place))
            }
            _ => None,
        };
        if let Some(source) =
            source.filter(|_| plan.draws[..at].iter().all(|draw| draw.origin != origin))
        {
            steps.push(Step::new(source, wanted(origin), None));
        }
    }
    steps.extend(plan.searched.iter().map(|&(place, spent)| {
        let source = &purse.sources[usize::from(place)];
        Step::new(source, wanted(Origin::Source(place)), source.cost.map(|_| spent))
    }));
    steps
}

impl<'p> Rules<'_, 'p> {
    /// Activates mana abilities as needed, and takes the mana from the pool.
    #[inline]
    pub(crate) fn pay_mana(&mut self, due: &Due, terms: &Terms, spent: &mut Spent) -> Flow {
        if due.is_zero() {
            return Ok(());
        }
        if let Some(charge) = Charge::of(due, terms).filter(|_| self.casting.earmarked.is_none())
            && self.pay_with_coins(&charge, spent)?
        {
            return Ok(());
        }
        self.pay_as_planned(due, terms, spent)
    }

    #[inline(never)]
    pub(crate) fn pay_as_planned(&mut self, due: &Due, terms: &Terms, spent: &mut Spent) -> Flow {
        let (demand, with_life) = match self.game.casting.earmarked.take() {
            Some(mana) => {
                (Demand::new(&Due { plain: mana.map(u32::from), ..Due::default() }, 0), 0)
            }
            None => self.settle_symbols(due, terms)?,
        };
        let mut barren = 0;
        let plan = loop {
            self.spend(10)?;
            let unspent = u64::from(self.player(terms.player).mana.total());
            if unspent == demand.total()
                && with_life == 0
                && self.spend_whole_pool(&demand, terms, spent)
            {
                return Ok(());
            }
            if unspent >= demand.total()
                && let Some(plan) = Planner::new(self, &Purse::default(), terms).plan(&demand)
            {
                break plan;
            }
            self.raise_mana(&demand, terms)?;
            barren += u32::from(u64::from(self.player(terms.player).mana.total()) <= unspent);
            Refusal::NotEnoughMana.unless(barren < MOST_BARREN).map_err(Halt::Illegal)?;
        };
        let stocks = &mut self.game.pool_mut(terms.player).stocks;
        for Draw { origin, count, .. } in plan.draws {
            if let Origin::Pool(place) = origin {
                let stock = &mut stocks[usize::from(place)];
                stock.amount -= count;
                spent.stocks.push(Stock { amount: count, ..*stock });
            }
        }
        stocks.retain(|stock| stock.amount > 0);
        self.pay_life(terms.player, 2 * with_life as i32)?;
        spent.with_life = with_life as u8;
        Ok(())
    }

    /// Pays with all of a player's unspent mana, which is as much as is due, if it is of the right kinds.
    fn spend_whole_pool(&mut self, demand: &Demand, terms: &Terms, spent: &mut Spent) -> bool {
        let (stocks, mut mana) = (&self.player(terms.player).mana.stocks, [0; 6]);
        stocks.iter().for_each(|stock| mana[stock.mana as usize] += u64::from(stock.amount));
        let is_spendable = |stock: &Stock| {
            stock.rider.is_none_or(|node| self.may_spend(node, stock.source, terms))
        };
        let suits =
            terms.are_plain() && demand.has_its_types_in(mana) && stocks.iter().all(is_spendable);
        if suits {
            spent.stocks.put(self.game.pool_mut(terms.player).stocks.drain(..));
        }
        suits
    }

    /// Settles how Phyrexian and monocoloured hybrid symbols are paid (CR 601.2b).
    fn settle_symbols(&mut self, due: &Due, terms: &Terms) -> Flow<(Demand, u32)> {
        if fallbacks(due).nth(1).is_none() {
            return Ok((Demand::new(due, 0), 0));
        }
        let purse = self.purse(terms.player);
        let planner = Planner::new(self, &purse, terms);
        let mut ways: SmallVec<[(u32, u32); 8]> = self.ways_to_pay(due, &planner, terms).collect();
        drop(planner);
        ways.sort_by_key(|&(bits, with_life)| {
            (with_life, Demand::new(due, bits).total(), bits.count_ones())
        });
        ways.dedup_by_key(|way| way.1);
        let life: SmallVec<[Choice; 8]> =
            ways.iter().map(|way| Choice::Number(2 * way.1 as i32)).collect();
        let way = ways.get(self.ask(terms.player, Purpose::Payment, Options::List(&life), 0)?);
        let &(bits, with_life) = way.ok_or(Halt::Illegal(Refusal::NotEnoughMana))?;
        Ok((Demand::new(due, bits), with_life))
    }

    /// Activates mana abilities: all that the plan has, or the one that the player picks.
    fn raise_mana(&mut self, demand: &Demand, terms: &Terms) -> Flow {
        let player = terms.player;
        let purse = self.purse(player);
        let planner = Planner::new(self, &purse, terms);
        let mut steps =
            planner.plan(demand).map(|plan| steps_of(&plan, &planner, &purse)).unwrap_or_default();
        let Some(&first) = steps.first() else { return Err(Halt::Illegal(Refusal::NotEnoughMana)) };
        if self.agent.picks_mana_sources(player) {
            let mut options = self.other_steps(first, &planner, &purse);
            drop(planner);
            // The whole payment is planned again for each source that is picked.
            self.spend(purse.sources.len() * steps.len() / 2)?;
            let choices: SmallVec<[Choice; 8]> =
                options.iter().map(|step| Choice::Ability(step.object, step.ability)).collect();
            let picked = self.ask(player, Purpose::ManaSource, Options::List(&choices), 0)?;
            steps = smallvec![options.swap_remove(picked)];
        } else {
            drop(planner);
        }
        for Step { object, ability, wanted, spent } in steps {
            (self.game.casting.wanted, self.game.casting.earmarked) = (wanted, spent);
            let result = self.use_mana_source(player, object, ability);
            (self.game.casting.wanted, self.game.casting.earmarked) = ([0; 6], None);
            result?;
        }
        Ok(())
    }

    /// The planned step, then one for each thing that could be done instead and would differ.
    fn other_steps(&self, planned: Step, planner: &Planner<'_, 'p>, purse: &Purse<'p>) -> Steps {
        let mut steps: Steps = smallvec![planned];
        for source in
            purse.sources.iter().filter(|source| planner.is_usable(source) && source.cost.is_none())
        {
            let choices = source
                .output
                .types
                .iter()
                .map(Some)
                .chain(source.output.types.is_empty().then_some(None));
            for mana in choices {
                let mut wanted = source.output.fixed;
                mana.into_iter().for_each(|mana| {
                    wanted[mana as usize] = wanted[mana as usize].saturating_add(1)
                });
                let step = Step::new(source, wanted, None);
                let look = |step: &Step| {
                    let object = self.object(step.object);
                    let plain = !object.has_extra() && self.attachments(object.id).next().is_none();
                    (object.now, step.ability, step.wanted, (!plain).then_some(object.id))
                };
                if steps.iter().all(|other| look(other) != look(&step)) {
                    steps.push(step);
                }
            }
        }
        steps
    }
}
