//! `NameCard`.

use cardc_ir::effect::choices::NameCard;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for NameCard {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            valid_cards,
            choose_from_list,
            choose_from_defined_cards,
            exclude_chosen,
            at_random,
        } = self;
        let (probe, open) = (
            rules.probe(cx.you())?,
            choose_from_list.is_empty() && choose_from_defined_cards.is_none(),
        );

        if !exclude_chosen {
            // A name takes the place of those that the same ability had chosen.
            let Chosen { names, namers, .. } = rules.chosen_mut(cx.host());
            (*names, *namers) = names
                .iter()
                .zip(namers.iter())
                .filter(|(_, namer)| namer.1 != cx.action.ability)
                .map(|(&name, &namer)| (name, namer))
                .unzip();
        }
        for player in rules.acting_players(cx, defined) {
            let mut cards: Vec<CardId> = match choose_from_defined_cards {
                Some(objects) => rules
                    .defined_objects(objects, cx.scope())
                    .iter()
                    .map(|&id| rules.object(id).shown.card())
                    .collect(),
                None if !open => choose_from_list.clone(),
                None if *at_random => {
                    random_card(valid_cards, probe, rules, cx)?.into_iter().collect()
                }
                None => cards_in_game(rules),
            };
            if open {
                // So that their order says nothing of where the cards are.
                cards.sort_unstable();
                cards.dedup();
            }
            let mut names = Vec::new();
            for card in cards {
                let faces = &rules.catalog.card(card).faces;
                for (index, face) in (0..).zip(faces.iter().take(if *at_random { 1 } else { 2 })) {
                    let name = face.printed.name;
                    let known = name == Symbol::EMPTY
                        || names.contains(&name)
                        || *exclude_chosen && rules.chosen(cx.host()).names.contains(&name);
                    if !known && rules.printed_matches(probe, card.face(index), valid_cards, cx) {
                        names.push(name);
                    }
                }
            }
            // `Done` stands for all the names that no card in this game has.
            let name = if *at_random {
                rules.choose_at_random(player, &names)?
            } else {
                rules.choose_next(player, Purpose::Other, &names, 0, open)?
            };
            let chosen = rules.chosen_mut(cx.host());
            chosen.names.extend(name);
            chosen.namers.extend(name.map(|_| (player, cx.action.ability)));
        }
        Ok(())
    }
}

fn cards_in_game(game: &Game<'_>) -> Vec<CardId> {
    let proper = game.catalog.source().cards();
    game.all_objects()
        .iter()
        .map(|object| object.face.card())
        .filter(|card| proper.contains(&card.0))
        .collect()
}

/// Each playable card that matches is as likely as any other.
pub(in crate::effects) fn random_card(
    filter: &Filter,
    probe: ObjectId,
    rules: &mut Rules<'_, '_>,
    cx: &Context,
) -> Flow<Option<CardId>> {
    let mut untried: Vec<u32> = rules.catalog.source().cards().collect();
    while !untried.is_empty() {
        rules.spend(1)?;
        let card = CardId(untried.swap_remove(rules.random_below(untried.len())));
        if rules.catalog.get(card).is_some()
            && rules.printed_matches(probe, card.front(), filter, cx)
        {
            return Ok(Some(card));
        }
    }
    Ok(None)
}

impl Game<'_> {
    /// An object in no zone, for [`Game::printed_matches`] to try faces on.
    pub(crate) fn probe(&mut self, owner: PlayerId) -> Flow<ObjectId> {
        Ok(self.create(ObjectKind::Copy, RuleCard::Blank.id(), owner)?)
    }

    /// Whether a face, as it is printed, matches a filter.
    pub(crate) fn printed_matches(
        &mut self,
        probe: ObjectId,
        face: FaceId,
        filter: &Filter,
        cx: &Context,
    ) -> bool {
        self.set_face(probe, face);
        let matches = self.matches(filter, probe, cx.scope());
        self.set_face(probe, RuleCard::Blank.id().front());
        matches
    }

    /// The card with a face of this name, if the pool has one that can be played.
    pub(crate) fn playable_named(&self, name: Symbol) -> Option<CardId> {
        self.catalog.source().find(name).filter(|&card| self.catalog.get(card).is_some())
    }
}
