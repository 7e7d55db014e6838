//! Making cards in the course of a game.

use cardc_ir::effect::tokens::{Draft, MadeCard, MakeCard};

use crate::actions::Arranged;
use crate::effects::Resolve;
use crate::effects::transfer::Transfer;
use crate::prelude::*;

/// How many cards a draft offers.
const DRAFT_OFFER: usize = 3;

impl Resolve for MakeCard {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            conjure,
            optional,
            name,
            names,
            defined_name,
            spellbook,
            filter,
            spellbook_amount,
            at_random,
            amount,
            zone,
            library_position,
            reveal,
            remember_made,
            imprint_made,
            arrival,
        } = self;
        let originals = defined_name
            .as_ref()
            .map(|cards| rules.defined_objects(cards, cx.scope()))
            .unwrap_or_default();
        let mut spellbook = spellbook.clone();
        if let Some(filter) = filter {
            let probe = rules.probe(cx.you())?;
            spellbook.retain(|card| rules.printed_matches(probe, card.front(), filter, cx));
        }
        let players = if originals.is_empty() {
            rules.acting_players(cx, defined)
        } else {
            rules.defined_players(defined, cx.scope())
        };
        for player in players {
            if !rules.agrees(player, *optional)? {
                continue;
            }
            let mut cards = names.clone();
            cards.extend(name.and_then(|name| match name {
                MadeCard::Card(card) => Some(card),
                MadeCard::ChosenName => {
                    rules.playable_named(*rules.chosen(cx.host()).names.last()?)
                }
            }));
            for _ in
                0..if spellbook.is_empty() { 0 } else { rules.count(spellbook_amount, cx.scope()) }
            {
                rules.spend(spellbook.len())?;
                cards.extend(rules.choose_card(player, &spellbook, *at_random)?);
            }
            let mut made = Objects::new();
            for _ in 0..rules.count(amount, cx.scope()) {
                rules.spend(1)?;
                for &card in &cards {
                    made.push(rules.create(ObjectKind::Card, card, player)?);
                }
                for &original in &originals {
                    made.push(rules.duplicate(original, player)?);
                }
            }
            let position = Position::counted(
                library_position.as_ref().map_or(0, |place| rules.amount(place, cx.scope())),
            );
            let transfer = Transfer {
                to: *zone,
                position,
                order: Arranged::AsTheyAre,
                arrival: arrival.as_deref(),
                counters: None,
            };
            let made = rules.bring_cards(&made, transfer, *conjure, cx)?;
            if *reveal {
                rules.reveal(&made)?;
            }
            rules.note_cards(cx, &made, *remember_made, *imprint_made);
            if *zone == Zone::Library && library_position.is_none() {
                rules.shuffle(player)?;
            }
        }
        Ok(())
    }
}

impl Resolve for Draft {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, spellbook, draft_num, remember_drafted } = self;
        for player in rules.acting_players(cx, defined) {
            for _ in 0..rules.count(draft_num, cx.scope()) {
                let mut offered = spellbook.clone();
                rules.spend(offered.len().max(1))?;
                rules.shuffle_slice(&mut offered);
                offered.truncate(DRAFT_OFFER);
                let Some(card) = rules.choose_card(player, &offered, false)? else { break };
                let card = rules.create(ObjectKind::Card, card, player)?;
                let drafted = rules.bring_cards(&[card], Transfer::to(Zone::Hand), true, cx)?;
                rules.note_cards(cx, &drafted, *remember_drafted, false);
            }
        }
        Ok(())
    }
}

impl Rules<'_, '_> {
    pub(crate) fn choose_card(
        &mut self,
        player: PlayerId,
        cards: &[CardId],
        at_random: bool,
    ) -> Flow<Option<CardId>> {
        let names: Vec<Symbol> =
            cards.iter().map(|card| self.catalog.face(card.front()).printed.name).collect();
        let name = if at_random {
            self.choose_at_random(player, &names)?
        } else {
            self.choose(player, Purpose::Gain, &names)?
        };
        Ok(names.iter().position(|&other| Some(other) == name).map(|at| cards[at]))
    }

    /// A new card like another, with all that has been done to that one perpetually.
    fn duplicate(&mut self, original: ObjectId, owner: PlayerId) -> Flow<ObjectId> {
        let object = self.object(original);
        let face = if object.kind == ObjectKind::Card { object.face } else { object.shown };
        let card = self.create(ObjectKind::Card, face.card(), owner)?;
        let now = self.current(original);
        let perpetual = self.lasting_effects().iter().filter(|lasting| {
            lasting.to == now.into() && lasting.expiry.duration == Duration::Perpetual
        });
        for lasting in perpetual.copied().collect::<Vec<_>>() {
            self.add_lasting([card], &[lasting.change], lasting.expiry);
        }
        Ok(card)
    }

    fn bring_cards(
        &mut self,
        cards: &[ObjectId],
        transfer: Transfer<'_>,
        conjured: bool,
        cx: &Context,
    ) -> Flow<Objects> {
        self.simultaneously(|rules| {
            let cards: Objects =
                rules.transfer(cards, transfer, cx)?.iter().map(|pair| pair.1).collect();
            for &card in cards.iter().filter(|_| conjured) {
                rules.announce(Did::new(Deed::Conjure, rules.object(card).owner).object(card))?;
            }
            Ok(cards)
        })
    }
}
