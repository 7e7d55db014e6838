//! The additional costs that are chosen as a spell is announced (CR 601.2b).

use cardc_ir::effect::flow::{Charm, FlowEffect};
use cardc_ir::statics::{EitherCost, KeywordCost, OptionalExtra, Splice, StaticMode, Trade};

use super::bill::{Addition, Additions};
use super::{Cast, CastMarks, Proposal, Refusal};
use crate::dispatch::Held;
use crate::mana::Funds;
use crate::prelude::*;

/// How often a cost that may be paid any number of times can be.
const MOST_REPEATS: u8 = 100;

/// How many ways to meet the obligations of a spell are tried.
const MOST_WAYS: usize = 1 << 12;

/// A cost that a player may choose to pay.
#[derive(Clone, Copy)]
pub(super) enum Extra<'p> {
    Keyword(Held<'p>, &'p KeywordCost),
    Static(&'p OptionalExtra),
}

/// Choices of which one each must be made.
pub(super) type Obligations<'p> = SmallVec<[Additions<'p>; 1]>;

impl<'p> Extra<'p> {
    pub fn keyword(&self) -> Option<Keyword> {
        if let Self::Keyword(held, _) = self { held.ability.keyword } else { None }
    }

    fn repeats(&self) -> bool {
        match self {
            Self::Keyword(_, keys) => keys.repeats,
            Self::Static(keys) => keys.buys_counters,
        }
    }

    fn as_reduction(&self) -> Option<Addition<'p>> {
        if let Self::Static(keys) = self { keys.reduce_color.map(Addition::Less) } else { None }
    }

    /// Adds one payment of it to a spell's record and costs.
    pub fn note(&self, cast: &mut Cast, additions: &mut Additions<'p>) {
        let (cost, second) = match self {
            Self::Keyword(_, keys) => (&keys.cost, keys.second),
            Self::Static(keys) => {
                additions.extend(keys.reduce_color.map(Addition::Less));
                (&keys.cost, false)
            }
        };
        additions.push(Addition::Cost(cost));
        match self.keyword() {
            Some(Keyword::Kicker | Keyword::Multikicker) => {
                cast.kicked = cast.kicked.saturating_add(1);
                cast.marks |=
                    if second { CastMarks::SECOND_KICKER } else { CastMarks::FIRST_KICKER };
            }
            Some(Keyword::Squad) => cast.repeated = cast.repeated.saturating_add(1),
            // Who is promised the gift is chosen afterwards.
            Some(Keyword::Gift) => cast.promised = Some(cast.by),
            Some(Keyword::Bargain) => cast.marks |= CastMarks::BARGAINED,
            Some(Keyword::Buyback) => cast.marks |= CastMarks::BUYBACK,
            Some(Keyword::Casualty) => cast.marks |= CastMarks::CASUALTY,
            Some(Keyword::Conspire) => cast.marks |= CastMarks::CONSPIRED,
            Some(Keyword::Entwine) => cast.marks |= CastMarks::ENTWINED,
            Some(Keyword::Offspring) => cast.offspring = cast.offspring.saturating_add(1),
            Some(Keyword::Teamwork) => cast.marks |= CastMarks::TEAMWORK,
            Some(_) => {}
            None => match self {
                Self::Static(keys) if keys.buys_counters => {
                    cast.counters = cast.counters.saturating_add(1)
                }
                Self::Static(keys) if keys.is_hosts_own() => cast.marks |= CastMarks::OPTIONAL_COST,
                _ => {}
            },
        }
    }
}

impl<'p> Game<'p> {
    /// The optional additional costs of a spell.
    pub(super) fn extras(&self, action: Action) -> SmallVec<[Extra<'p>; 2]> {
        let (spell, mut extras) = (self.object(action.source), SmallVec::new());
        let applies = |keys: &OptionalExtra, scope| {
            self.allows(&keys.valid_card, spell.id, scope)
                && self.allows_action(&keys.valid_action, action, scope)
                && self.allows(&keys.activator, action.controller, scope)
        };
        let scope = Scope::new(spell.id, action.controller);
        for held in self.abilities(spell).take_while(|_| spell.summary.has_casting_option) {
            let AbilityKind::Static(effect) = &held.ability.kind else { continue };
            match &effect.mode {
                StaticMode::KeywordCost(keys) => extras.push(Extra::Keyword(held, keys)),
                StaticMode::OptionalExtra(keys)
                    if keys.is_hosts_own()
                        && self.meets(&effect.requirements, scope)
                        && applies(keys, scope) =>
                {
                    extras.push(Extra::Static(keys));
                }
                _ => {}
            }
        }
        let statics = self.statics::<Box<OptionalExtra>>();
        extras.extend(
            statics
                .filter(|(keys, scope)| applies(keys, *scope))
                .map(|found| Extra::Static(found.0)),
        );
        extras
    }

    #[inline]
    pub(super) fn obligations(&self, proposal: &Proposal<'p>, cx: &Context) -> Obligations<'p> {
        let mut obligations = Obligations::new();
        if proposal.play.kind != ActionKind::Spell {
            return obligations;
        }
        for (_, option) in self.casting_options(self.object(cx.host())) {
            if let StaticMode::EitherCost(costs) = &option.mode {
                let EitherCost { cost, second, third } = &**costs;
                obligations.push(
                    [cost].into_iter().chain(second).chain(third).map(Addition::Cost).collect(),
                );
            }
        }
        if let Some(trade) = proposal.manner.way.and_then(|way| way.trade.as_ref()) {
            let (Trade::ManaValue(filter) | Trade::ManaCost(filter) | Trade::Power(filter)) = trade;
            let taps = matches!(trade, Trade::Power(_));
            let can_go = |object: &&Object| {
                let sacrifice = self.deed_on(Deed::Sacrifice, object.id).into();
                self.matches(filter, object.id, cx.scope())
                    && if taps {
                        !object.is_tapped()
                    } else {
                        !self.forbids_as_cost(&sacrifice, cx.scope())
                    }
            };
            let traded = self.permanents_of(cx.you()).filter(can_go);
            let options = traded.map(|object| Addition::Trade(trade, object.id));
            obligations.push(options.chain(taps.then_some(Addition::Nothing)).collect());
        }
        obligations
    }

    /// Whether a play can be paid for, with the least X and some choice for each obligation. If so,
    /// those choices are left in `additions`.
    pub(super) fn check_affordable(
        &self,
        proposal: &Proposal<'p>,
        cx: &mut Context,
        additions: &mut Additions<'p>,
        obligations: &[Additions<'p>],
        funds: &Funds<'p>,
    ) -> Result<(), Refusal> {
        let ways = obligations.iter().fold(1usize, |ways, it| ways.saturating_mul(it.len()));
        let (mut verdict, before) = (Err(Refusal::NothingToPayWith), additions.len());
        for mut way in 0..ways.min(MOST_WAYS) {
            for options in obligations {
                additions.push(options[way % options.len()]);
                way /= options.len();
            }
            verdict = self.check_price(cx, funds, |cx| self.bill_with(proposal, additions, cx));
            if verdict.is_ok() {
                break;
            }
            additions.truncate(before);
        }
        verdict
    }

    /// The modes of a spell, if it has any, with their node.
    pub(super) fn modes_of(&self, root: Option<NodeId>) -> Option<(NodeId, &'p Charm)> {
        self.chain(root?).find_map(|(id, node)| match &node.effect {
            Effect::Flow(FlowEffect::Charm(charm)) => Some((id, &**charm)),
            _ => None,
        })
    }
}

/// What has been chosen so far for a spell that is being announced.
pub(super) struct Announcement<'a, 'p> {
    pub proposal: &'a Proposal<'p>,
    pub additions: Additions<'p>,
    /// What triggers once the spell is cast, for the costs that were paid.
    pub triggers: Vec<Context>,
}

impl<'p> Announcement<'_, 'p> {
    fn can_add(
        &self,
        game: &Game<'p>,
        more: &[Addition<'p>],
        obligations: &[Additions<'p>],
        cx: &Context,
    ) -> bool {
        let mut all: Additions<'p> = self.additions.iter().chain(more).copied().collect();
        let funds = Funds::of(game, cx.you());
        game.check_affordable(self.proposal, &mut cx.clone(), &mut all, obligations, &funds).is_ok()
    }

    /// Whether it can be paid for with the choices of `cx`, its X among them.
    pub(super) fn is_affordable(&self, game: &Game<'p>, cx: &Context) -> bool {
        let mut bill = game.estimate(game.bill_with(self.proposal, &self.additions, cx), cx);
        game.check_bill(&mut bill, cx.scope(), &Funds::of(game, cx.you())).is_ok()
    }
}

impl<'p> Rules<'_, 'p> {
    /// Has a spell's controller say which additional costs they will pay.
    #[inline(never)]
    pub(super) fn choose_additions(
        &mut self,
        made: &mut Announcement<'_, 'p>,
        cx: &mut Context,
    ) -> Flow {
        let obligations = self.obligations(made.proposal, cx);
        let extras = self.extras(cx.action);
        for (at, &extra) in extras.iter().enumerate() {
            // A cost that lowers the total may be affordable only together with others that do.
            let later = extras[at + 1..].iter().filter_map(Extra::as_reduction);
            let mut open = obligations.clone();
            open.extend(later.map(|less| smallvec![less]));
            self.spend(extras.len())?;
            self.offer_extra(extra, made, &open, cx)?;
        }
        if self.object(cx.host()).is(Types::INSTANT | Types::SORCERY) {
            self.offer_splices(made, &obligations, cx)?;
        }
        for (at, options) in obligations.iter().enumerate() {
            let mut options = options.clone();
            options.retain(|option| made.can_add(self, &[*option], &obligations[at + 1..], cx));
            made.additions.push(self.choose_addition(&options, cx.you())?);
        }
        Ok(())
    }

    fn choose_addition(&mut self, options: &[Addition<'p>], you: PlayerId) -> Flow<Addition<'p>> {
        let (last, others) =
            options.split_last().ok_or(Halt::Illegal(Refusal::NothingToPayWith))?;
        if let Addition::Cost(_) = last {
            for option in others {
                if self.confirm(you, Purpose::OptionalCost(None))? {
                    return Ok(*option);
                }
            }
            return Ok(*last);
        }
        let choices = options.iter().map(|option| match option {
            Addition::Trade(_, id) => Choice::Object(*id),
            _ => Choice::Done,
        });
        let choices: SmallVec<[Choice; 8]> = choices.collect();
        Ok(options[self.ask(you, Purpose::Payment, Options::List(&choices), 0)?])
    }

    fn offer_extra(
        &mut self,
        extra: Extra<'p>,
        made: &mut Announcement<'_, 'p>,
        obligations: &[Additions<'p>],
        cx: &mut Context,
    ) -> Flow {
        let (spell, you, keyword) = (cx.host(), cx.you(), extra.keyword());
        let modes =
            self.modes_of(made.proposal.root).into_iter().flat_map(|found| &found.1.choices);
        if keyword == Some(Keyword::Entwine)
            && !{ modes }.all(|&mode| self.has_targets_for(mode, cx))
        {
            return Ok(());
        }
        let limit = if extra.repeats() { MOST_REPEATS } else { 1 };
        // What a spell costs can depend on what was paid for it, so each payment is tried on the spell.
        let (before, mut more, mut most) = (self.object(spell).cast, Additions::new(), 0);
        while most < limit {
            extra.note(&mut self.write(spell, Aspects::OTHER).cast, &mut more);
            if !made.can_add(self, &more, obligations, cx) {
                break;
            }
            most += 1;
        }
        self.write(spell, Aspects::OTHER).cast = before;
        let times = match most {
            0 => 0,
            // CR 601.2h: a spell that cannot be paid for without it leaves no choice.
            _ if !made.can_add(self, &[], obligations, cx) => 1,
            _ if limit == 1 => self.confirm(you, Purpose::OptionalCost(keyword))?.into(),
            _ => self.choose_number(you, Purpose::OptionalCost(keyword), 0..=most.into())?,
        };
        for _ in 0..times {
            extra.note(&mut self.write(spell, Aspects::OTHER).cast, &mut made.additions);
        }
        let (Extra::Keyword(held, keys), 1..) = (extra, times) else { return Ok(()) };
        if keyword == Some(Keyword::Gift) {
            let promised = self.choose(you, Purpose::Other, &self.opponents(you))?;
            self.write(spell, Aspects::OTHER).cast.promised = promised;
        }
        if let Some(first) = keys.first.filter(|_| !self.object(spell).is(Types::PERMANENT)) {
            cx.roots.insert(0, first);
        }
        if let Some(root) = keys.when_cast {
            let action = Action::new(ActionKind::Triggered, spell, you, Some(held.id));
            made.triggers.push(Context {
                x: times,
                roots: smallvec![root],
                ..Context::new(action)
            });
        }
        self.refresh();
        Ok(())
    }

    /// CR 702.47.
    fn offer_splices(
        &mut self,
        made: &mut Announcement<'_, 'p>,
        obligations: &[Additions<'p>],
        cx: &mut Context,
    ) -> Flow {
        let hand = self.cards(cx.you(), Zone::Hand).iter().copied();
        let cards: Objects = hand.filter(|&id| self.object(id).has(Keyword::Splice)).collect();
        for card in cards {
            let object = self.object(card);
            let cost = self.casting_options(object).find_map(|(_, option)| match &option.mode {
                StaticMode::Splice(splice) => {
                    let Splice { valid_card, cost } = &**splice;
                    self.matches(valid_card, cx.host(), cx.scope()).then_some(Addition::Cost(cost))
                }
                _ => None,
            });
            let text = self.abilities(object).find_map(|held| match held.ability.kind {
                AbilityKind::Spell(root) => Some(root),
                _ => None,
            });
            let Some((cost, text)) = cost.zip(text) else { continue };
            let asking = Action::new(ActionKind::Special, card, cx.you(), None);
            if cx.roots.len() < Context::MOST_ROOTS
                && self.has_targets_for(text, cx)
                && made.can_add(self, &[cost], obligations, cx)
                && self.caused_by(asking, |rules| {
                    rules.confirm(asking.controller, Purpose::OptionalCost(Some(Keyword::Splice)))
                })?
            {
                self.reveal(&[card])?;
                made.additions.push(cost);
                cx.roots.push(text);
            }
        }
        Ok(())
    }
}
