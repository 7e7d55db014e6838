//! Modes (CR 700.2).

use cardc_ir::effect::flow::{Charm, FlowEffect, ModeRestriction};

use super::Budget;
use crate::prelude::*;

pub(super) fn as_charm(node: &Node) -> Option<&Charm> {
    if let Effect::Flow(FlowEffect::Charm(charm)) = &node.effect { Some(charm) } else { None }
}

impl Context {
    /// The [`Target::part`] and first node of one of its chains: the roots, and then the modes.
    #[inline]
    pub(super) fn chain_at(&self, at: usize) -> Option<(u8, NodeId)> {
        match at.checked_sub(self.roots.len()) {
            None => Some((Self::part_of_root(at), self.roots[at])),
            Some(at) => u8::try_from(at + 1).ok().zip(self.modes.get(at).map(|mode| mode.1)),
        }
    }
}

impl<'p> Game<'p> {
    /// A node and its sub-abilities. A modal node ends its chain: its modes take over.
    #[inline]
    pub fn chain(&self, first: NodeId) -> impl Iterator<Item = (NodeId, &'p Node)> + use<'p> {
        let catalog = self.catalog;
        std::iter::successors(Some((first, catalog.node(first))), move |(_, node)| {
            node.sub_ability.filter(|_| as_charm(node).is_none()).map(|id| (id, catalog.node(id)))
        })
    }

    /// Every node that a spell or ability will follow, with its [`Target::part`].
    pub fn announced_nodes(&self, cx: &Context) -> SmallVec<[(u8, NodeId, &'p Node); 4]> {
        let chains = (0..).map_while(|at| cx.chain_at(at));
        chains
            .flat_map(|(part, first)| self.chain(first).map(move |(id, node)| (part, id, node)))
            .pack()
    }

    /// Whether one of the nodes outside its modes is such.
    #[inline]
    fn has_node(&self, cx: &Context, such: impl Fn(&Node) -> bool) -> bool {
        cx.roots.iter().any(|&root| self.chain(root).any(|(_, node)| such(node)))
    }

    /// The modes that could be chosen, and how many must and may be.
    pub(super) fn mode_options(
        &self,
        charm: &Charm,
        cx: &Context,
    ) -> (SmallVec<[Choice; 4]>, usize, usize) {
        let Charm {
            choices,
            max,
            min,
            can_repeat_modes: _,
            choice_restriction,
            chooser: _,
            random: _,
            optional: _,
        } = charm;
        let used = |mode| {
            let mut uses = self.extra(cx.host()).modes_used.iter().filter(|used| used.0 == mode);
            choice_restriction.is_some_and(|since| {
                uses.any(|used| match since {
                    ModeRestriction::ThisGame => true,
                    ModeRestriction::YourLastCombat if self.clock().combats <= 1 => {
                        used.1 == self.last_turn_of(cx.you())
                    }
                    ModeRestriction::ThisTurn | ModeRestriction::YourLastCombat => {
                        used.1 == self.turn.number
                    }
                })
            })
        };
        let possible = (0..=u8::MAX)
            .zip(choices)
            .filter(|&(_, &mode)| !used(mode) && self.has_targets_for(mode, cx));
        let options = possible.map(|(place, &mode)| Choice::Mode(place, mode)).collect();
        let most = self.count(max, cx.scope()).min(u8::MAX.into());
        (options, min.as_ref().map_or(most, |min| self.count(min, cx.scope())).min(most), most)
    }
}

impl<'p> Rules<'_, 'p> {
    /// Chooses the modes of a spell or ability (CR 601.2b). False if too few can be chosen.
    pub(crate) fn choose_modes(&mut self, cx: &mut Context, budget: Budget<'_, 'p>) -> Flow<bool> {
        if cx.modes.is_empty() && !self.has_node(cx, |node| as_charm(node).is_some()) {
            return Ok(true);
        }
        for (_, id, node) in self.announced_nodes(cx) {
            if let Some(charm) = as_charm(node)
                && !self.choose_modes_of(id, charm, cx, budget)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(crate) fn choose_modes_of(
        &mut self,
        id: NodeId,
        charm: &Charm,
        cx: &mut Context,
        budget: Budget<'_, 'p>,
    ) -> Flow<bool> {
        (self.node, cx.node) = (Some(id), Some(id));
        let (mut options, least, most) = self.mode_options(charm, cx);
        let choosers = self.defined_players(&charm.chooser, cx.scope());
        let chooser = self.choose(cx.you(), Purpose::Other, &choosers)?.unwrap_or(cx.you());
        if chooser != cx.you() {
            self.chosen_mut(cx.host()).chooser_of_modes = Some(chooser);
        }
        let catalog = self.catalog;
        let weight = |mode| {
            catalog
                .node(mode)
                .riders
                .as_ref()
                .and_then(|riders| riders.pawprint)
                .map_or(1, |paws| paws.max(1) as usize)
        };
        let (mut picked, mut room) = (SmallVec::<[(u8, NodeId); 4]>::new(), most);
        loop {
            options
                .retain(|option| matches!(*option, Choice::Mode(_, mode) if weight(mode) <= room));
            if let Some(affords) = budget {
                let announced = cx.modes.len();
                options.retain(|option| {
                    let Choice::Mode(_, next) = *option else { return true };
                    cx.modes.extend(picked.iter().map(|it| it.1).chain([next]).map(|it| (id, it)));
                    let is_affordable = affords(self, cx);
                    cx.modes.truncate(announced);
                    is_affordable
                });
            }
            let may_stop = picked.len() >= least || charm.optional && picked.is_empty();
            let choice = match charm.random {
                true => self.choose_at_random(chooser, &options)?,
                false => {
                    self.choose_next(chooser, Purpose::Mode, &options, picked.len(), may_stop)?
                }
            };
            let Some(Choice::Mode(place, mode)) = choice else { break };
            picked.push((place, mode));
            room -= weight(mode);
            options.retain(|option| charm.can_repeat_modes || Some(*option) != choice);
        }
        picked.sort_unstable();
        cx.modes.extend(picked.iter().map(|&(_, mode)| (id, mode)));
        if charm.choice_restriction.is_some() {
            let turn = self.turn.number;
            self.write_extra(cx.host(), Aspects::OTHER)
                .modes_used
                .extend(picked.iter().map(|&(_, mode)| (mode, turn)));
        }
        Ok(picked.len() >= least)
    }
}
