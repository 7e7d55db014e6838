//! Choosing among things to do.

use cardc_ir::effect::choices::{
    AssignGroup, Candidates, FaceDownPiles, GenericChoice, MultiplePiles, Piles, TwoPiles,
    VillainousChoice, Vote,
};
use std::sync::LazyLock;

use crate::effects::Resolve;
use crate::prelude::*;

static VOTE_NUM: LazyLock<Variable> = LazyLock::new(|| Variable(Symbol::new("VoteNum")));

type Modes = SmallVec<[Choice; 4]>;

fn as_modes(nodes: impl IntoIterator<Item = NodeId>) -> Modes {
    (0..=u8::MAX).zip(nodes).map(|(place, node)| Choice::Mode(place, node)).collect()
}

impl Rules<'_, '_> {
    /// Follows a node while the host remembers `items` and nothing that it did before.
    pub(super) fn run_with_only(
        &mut self,
        node: NodeId,
        items: &[Entity],
        cx: &mut Context,
    ) -> Flow {
        let before = std::mem::replace(&mut self.memory_mut(cx.host()).remembered, items.to_vec());
        self.run_chain(node, cx)?;
        items.iter().for_each(|&item| self.forget(cx.host(), item));
        let since = std::mem::replace(&mut self.memory_mut(cx.host()).remembered, before);
        self.remember(cx.host(), since);
        Ok(())
    }

    /// Runs something while the host remembers this player and no other.
    fn with_player(
        &mut self,
        player: PlayerId,
        host: ObjectId,
        run: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let remembered = &mut self.memory_mut(host).remembered;
        let others: Entities = remembered.extract_if(.., |item| item.player().is_some()).collect();
        remembered.push(player.into());
        run(self)?;
        self.forget(host, player);
        self.remember(host, others);
        Ok(())
    }
}

impl Resolve for GenericChoice {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, temp_remember, at_once, .. } = self;
        let mut run = |rules: &mut Rules<'_, '_>| {
            for player in rules.players_preferring(cx, defined) {
                match temp_remember {
                    Some(_) => rules
                        .with_player(player, cx.host(), |rules| offer(self, player, rules, cx))?,
                    None => offer(self, player, rules, cx)?,
                }
            }
            Ok(())
        };
        if *at_once { rules.simultaneously(run) } else { run(rules) }
    }
}

fn offer(
    effect: &GenericChoice,
    player: PlayerId,
    rules: &mut Rules<'_, '_>,
    cx: &mut Context,
) -> Flow {
    let GenericChoice {
        choices,
        num_random_choices,
        at_random,
        fallback_ability,
        set_chosen_mode,
        defined: _,
        temp_remember: _,
        at_once: _,
    } = effect;
    let mut options = as_modes(choices.iter().map(|option| option.node));
    options.retain(|option| matches!(*option, Choice::Mode(_, node) if is_on_offer(rules.catalog.node(node), player, rules, cx)));
    if let Some(count) = num_random_choices {
        options = rules
            .several_at_random(player, &options, rules.count(count, cx.scope()))?
            .into_iter()
            .collect();
    }
    let choice = if at_random.is_some() {
        rules.choose_at_random(player, &options)?
    } else {
        rules.choose(player, Purpose::Mode, &options)?
    };
    let Some(Choice::Mode(place, node)) = choice else {
        return fallback_ability.map_or(Ok(()), |node| rules.run_chain(node, cx));
    };
    if *set_chosen_mode {
        rules.chosen_mut(cx.host()).label = Some(choices[usize::from(place)].label);
    }
    rules.run_chain(node, cx)
}

fn is_on_offer(node: &Node, player: PlayerId, game: &Game<'_>, cx: &Context) -> bool {
    node.activation.as_ref().is_none_or(|limits| game.meets(&limits.requirements, cx.scope()))
        && node.unless.as_ref().is_none_or(|unless| {
            let mut bill = crate::costs::Bill::new(player);
            bill.add(game, &unless.cost, cx.scope());
            game.check_bill(&mut bill, cx.scope(), &crate::mana::Funds::of(game, player)).is_ok()
        })
}

impl Resolve for VillainousChoice {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, choices } = self;
        let options = as_modes(choices.iter().copied());
        for player in rules.players_preferring(cx, defined) {
            for _ in
                0..=rules.further_turns_to_choose(player, |more| &more.additional_villainous_choice)
            {
                rules.spend(1)?;
                if let Some(Choice::Mode(_, node)) =
                    rules.choose(player, Purpose::Mode, &options)?
                {
                    rules.with_player(player, cx.host(), |rules| rules.run_chain(node, cx))?;
                }
            }
        }
        Ok(())
    }
}

impl Resolve for AssignGroup {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, choices } = self;
        let (options, mut assigned) = (as_modes(choices.iter().copied()), Vec::new());
        for player in rules.acting_players(cx, defined) {
            assigned
                .push((player, rules.choose(cx.you(), Purpose::Share(player.into()), &options)?));
        }
        for (&node, &option) in choices.iter().zip(&options) {
            let members: Entities = assigned
                .iter()
                .filter(|entry| entry.1 == Some(option))
                .map(|entry| entry.0.into())
                .collect();
            if !members.is_empty() {
                rules.run_with_only(node, &members, cx)?;
            }
        }
        Ok(())
    }
}

impl Resolve for Vote {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            choices,
            vote_card,
            zone,
            vote_player,
            up_to,
            vote_tied_ability,
            vote_sub_ability,
            each_vote,
            store_vote_num,
            remember_voted_objects,
        } = self;
        let mut options = as_modes(choices.iter().copied());
        options.extend(
            vote_card
                .iter()
                .flat_map(|filter| rules.matching(filter, *zone, cx.scope()))
                .map(Choice::Object),
        );
        options.extend(
            vote_player
                .iter()
                .flat_map(|candidates| match candidates {
                    Candidates::Other => rules.players(),
                    Candidates::Named(who) => rules.defined_players(who, cx.scope()),
                })
                .map(Choice::Player),
        );

        let (voters, mut votes) = (rules.defined_players(defined, cx.scope()), Vec::new());
        for voter in
            rules.players_from(cx.you()).into_iter().filter(|player| voters.contains(player))
        {
            let mut own = options.clone();
            own.retain(|option| {
                !matches!(vote_player, Some(Candidates::Other)) || *option != Choice::Player(voter)
            });
            votes.extend(
                cast_votes(voter, &own, *up_to, rules)?.into_iter().map(|vote| (voter, vote)),
            );
        }
        rules.simultaneously(|rules| {
            votes.iter().try_for_each(|&(voter, vote)| {
                let place = options.iter().take_while(|&&option| option != vote).count();
                rules.announce(Did::new(Deed::Vote, voter).amount(place as i32))
            })
        })?;

        let tally = |option: Choice| votes.iter().filter(|vote| vote.1 == option).count();
        let most = options.iter().map(|&option| tally(option)).max().unwrap_or(0);
        let winners: Modes =
            options.iter().copied().filter(|&option| most > 0 && tally(option) == most).collect();
        let entity = |option: &Choice| option.entity();
        rules.remember(
            cx.host(),
            votes.iter().filter_map(|vote| entity(&vote.1)).filter(|_| *remember_voted_objects),
        );
        if *store_vote_num {
            rules.chosen_mut(cx.host()).votes =
                votes.iter().filter_map(|vote| entity(&vote.1)).collect();
        }
        if let Some(node) = *vote_sub_ability {
            return rules.run_with_only(
                node,
                &winners.iter().filter_map(entity).collect::<Entities>(),
                cx,
            );
        }
        if let Some(node) = vote_tied_ability.filter(|_| winners.len() > 1) {
            return rules.run_chain(node, cx);
        }
        for (&node, &option) in choices.iter().zip(&options) {
            if *each_vote {
                for &(voter, _) in votes.iter().filter(|vote| vote.1 == option) {
                    rules.with_player(voter, cx.host(), |rules| rules.run_chain(node, cx))?;
                }
            } else if *store_vote_num || winners.contains(&option) {
                rules.set_variable(cx.host(), *VOTE_NUM, tally(option) as i32);
                rules.run_chain(node, cx)?;
            }
        }
        Ok(())
    }
}

/// All of one player's votes (CR 701.38d). Whether to use an optional one is always up to them.
fn cast_votes(
    voter: PlayerId,
    options: &[Choice],
    up_to: bool,
    rules: &mut Rules<'_, '_>,
) -> Flow<Modes> {
    let mut more = rules.further_turns_to_choose(voter, |more| &more.additional_vote);
    for _ in 0..rules.further_turns_to_choose(voter, |more| &more.additional_optional_vote) {
        rules.spend(1)?;
        more = more.saturating_add(rules.confirm(voter, Purpose::May)?.into());
    }
    let (chooser, mut votes) = (rules.vote_rigger().unwrap_or(voter), Modes::new());
    for _ in 0..=more {
        rules.spend(1)?;
        votes.extend(rules.choose_next(chooser, Purpose::Other, options, 0, up_to)?);
    }
    Ok(votes)
}
impl Resolve for TwoPiles {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            defined_cards,
            zone,
            valid_cards,
            defined_piles,
            separator,
            chooser,
            face_down,
            chosen_pile,
            unchosen_pile,
            remember_chosen,
            keep_remembered,
        } = self;
        for player in rules.players_preferring(cx, defined) {
            let (first, second) = if let Some(Piles::Pair(first, second)) = defined_piles {
                (rules.named_objects(cx, first), rules.named_objects(cx, second))
            } else {
                let mut cards = defined_cards.as_ref().map_or_else(
                    || rules.objects_of(player, *zone).collect(),
                    |cards| rules.named_objects(cx, cards),
                );
                cards.retain(|card| rules.allows(valid_cards, *card, cx.scope()));
                let Some(separator) =
                    rules.one_player(cx, separator)?.filter(|_| !cards.is_empty())
                else {
                    continue;
                };
                let first =
                    rules.choose_many(separator, Purpose::Other, &cards, 0..=cards.len())?;
                cards.retain(|card| !first.contains(card));
                (first, cards)
            };
            let chooser = match chooser {
                Some(who) => rules.one_player(cx, who)?.unwrap_or(player),
                None => player,
            };
            match face_down {
                None => {
                    [&first, &second].into_iter().for_each(|pile| rules.disclose(pile, chooser))
                }
                Some(FaceDownPiles::One) => rules.disclose(&second, chooser),
                Some(FaceDownPiles::Both) => {}
            }
            let sizes = [first.len(), second.len()].map(|size| Choice::Number(size as i32));
            let takes_first = rules.ask(chooser, Purpose::Other, Options::List(&sizes), 0)? == 0;
            let (chosen, other) = if takes_first { (first, second) } else { (second, first) };
            if !keep_remembered {
                rules.memory_mut(cx.host()).remembered.retain(|item| item.player().is_some());
            }
            for (node, pile) in [(chosen_pile, &chosen), (unchosen_pile, &other)] {
                if let Some(node) = *node {
                    rules.run_with_only(
                        node,
                        &pile.iter().copied().map(Entity::from).collect::<Entities>(),
                        cx,
                    )?;
                }
            }
            rules.note_cards(cx, &chosen, *remember_chosen, false);
        }
        Ok(())
    }
}

impl Resolve for MultiplePiles {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { random_chosen, defined, zone, valid_cards, piles, chosen_pile } = self;
        rules.spend(piles.unsigned_abs() as usize)?;
        let (numbers, mut sorted): (Vec<i32>, _) = ((1..=*piles).collect(), Vec::new());
        for player in rules.acting_players(cx, defined) {
            let mut own = Vec::new();
            for id in rules.matching_of(player, valid_cards, *zone, cx.scope()) {
                own.push((id, rules.choose(player, Purpose::Share(id.into()), &numbers)?));
            }
            sorted.push((player, own));
        }
        let mut chosen = Entities::new();
        for (player, own) in sorted {
            let pile = if *random_chosen {
                rules.choose_at_random(player, &numbers)?
            } else {
                rules.choose(cx.you(), Purpose::Other, &numbers)?
            };
            chosen.extend(
                own.iter().filter(|entry| entry.1 == pile).map(|entry| Entity::from(entry.0)),
            );
        }
        rules.run_with_only(*chosen_pile, &chosen, cx)
    }
}
