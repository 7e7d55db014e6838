//! `Play`.

use cardc_ir::effect::casting::*;
use cardc_ir::effect::groups::HowMany;

use crate::casting::{CastMarks, Invitation, Manner, Permit, Price};
use crate::prelude::*;

/// A card that may be played, and the card that it is or is a copy of.
#[derive(Clone, Copy)]
struct Candidate {
    card: ObjectId,
    original: ObjectId,
}

/// The terms of a spell outlive the handler, so it takes its keys from the catalog.
pub(super) fn resolve<'p>(rules: &mut Rules<'_, 'p>, cx: &mut Context) -> Flow {
    let node = cx.node.map(|node| &rules.catalog.node(node).effect);
    let Some(Effect::Casting(CastingEffect::Play(effect))) = node else { return Ok(()) };
    let PlayCards {
        controller,
        show_cards,
        valid_zone,
        valid_action,
        amount,
        total_mana_value,
        optional,
        copy_card,
        allow_repeats,
        copy_from_chosen_name,
        remember_played,
        imprint_played,
        forget_played,
        forget_remembered,
        terms,
        // These say which cards.
        defined: _,
        valid: _,
        zone_regardless: _,
    } = &**effect;
    let Some(&player) = rules.defined_players(controller, cx.scope()).first() else {
        return Ok(());
    };
    let mut candidates = candidates(effect, player, rules, cx)?;
    let mut shown: Objects = candidates.iter().map(|one| one.original).collect();
    shown.extend(show_cards.iter().flat_map(|more| rules.matching(more, *valid_zone, cx.scope())));
    shown.retain(|card| rules.live(*card).is_some() && !rules.can_see(player, *card));
    rules.disclose(&shown, player);
    let copies = *copy_card || *copy_from_chosen_name;
    let (count, optional) = match amount {
        HowMany::All => (usize::MAX, *optional),
        HowMany::Any => (usize::MAX, true),
        HowMany::Exactly(count) => (rules.count(count, cx.scope()), *optional),
    };
    let mut budget =
        total_mana_value.as_ref().map_or(i32::MAX, |most| rules.amount(most, cx.scope()));
    let manner = manner(terms, rules, cx);
    let mut made = 0;
    while made < count {
        let accepts = &|game: &Game<'p>, action: Action| {
            game.allows_action(valid_action, action, cx.scope())
                && game.object(action.source).now.mana_value <= budget
                && !(copies && action.kind == ActionKind::Land)
        };
        let invitation =
            Invitation { player, manner, transformed: terms.cast_transformed, accepts };
        rules.spend(candidates.len() * 100)?;
        let playable = |card: &ObjectId| !rules.invited_plays(*card, &invitation).is_empty();
        let options: Objects = candidates.iter().map(|one| one.card).filter(playable).collect();
        if options.is_empty() || !rules.agrees(player, optional)? {
            break;
        }
        let chosen = rules.choose(player, Purpose::Gain, &options)?;
        let Some(at) = candidates.iter().position(|one| Some(one.card) == chosen) else { break };
        let Candidate { card, original } = candidates.remove(at);
        let Some(played) =
            rules.make_one_of(rules.invited_plays(card, &invitation), &invitation)?
        else {
            if copies {
                rules.remove_from_game(card);
            }
            continue;
        };
        made += 1;
        budget = budget.saturating_sub(rules.mana_value_of(rules.object(played)));
        if terms.replace_graveyard.is_some()
            && rules.allows(&terms.replace_graveyard_valid, played, cx.scope())
        {
            rules.write(played, Aspects::OTHER).cast.marks |= CastMarks::EXILE_AFTERWARDS;
        }
        if *forget_remembered {
            rules.memory_mut(cx.host()).remembered.clear();
        }
        if *forget_played {
            rules.forget(cx.host(), original);
        }
        rules.note_cards(cx, &[played], *remember_played, *imprint_played);
        if *allow_repeats && copies {
            candidates.push(copy_of(original, player, rules)?);
        }
    }
    // CR 704.5e.
    candidates.iter().filter(|_| copies).for_each(|one| rules.remove_from_game(one.card));
    Ok(())
}

fn manner<'p>(terms: &'p PlayTerms, game: &Game<'p>, cx: &Context) -> Manner<'p> {
    let PlayTerms {
        without_mana_cost,
        play_cost,
        play_raise_cost,
        play_reduce_cost,
        mana_conversion,
        way,
        // These bear on what is offered, and on the spell once it is cast.
        cast_transformed: _,
        replace_graveyard: _,
        replace_graveyard_valid: _,
    } = terms;
    let manner = Manner {
        permit: Permit::Effect,
        keyword: *way,
        additional: play_raise_cost.as_ref(),
        discount: play_reduce_cost.as_ref().map_or(0, |less| game.amount(less, cx.scope())),
        spending: *mana_conversion,
        ..Manner::default()
    };
    manner.at(match play_cost {
        Some(PlayCost::Cost(cost)) => Price::Instead(cost),
        Some(PlayCost::SuspendCost) => Price::Suspend,
        None if *without_mana_cost => Price::Free,
        None => Price::Written,
    })
}

fn candidates(
    effect: &PlayCards,
    player: PlayerId,
    rules: &mut Rules<'_, '_>,
    cx: &Context,
) -> Flow<Vec<Candidate>> {
    let PlayCards {
        defined,
        valid,
        valid_zone,
        copy_card,
        zone_regardless,
        copy_from_chosen_name,
        ..
    } = effect;
    if *copy_from_chosen_name {
        let named = rules
            .chosen(cx.host())
            .names
            .last()
            .and_then(|&name| rules.catalog.source().find(name));
        let Some(card) = named.filter(|&card| rules.catalog.get(card).is_some()) else {
            return Ok(Vec::new());
        };
        let card = rules.copy_card(card, player, Zone::Exile)?;
        return Ok(vec![Candidate { card, original: card }]);
    }
    let cards = match valid {
        Some(filter) => rules.matching(filter, *valid_zone, cx.scope()),
        None if rules.is_targeting(cx) && !rules.targets_kinds(cx).1 => {
            rules.named_objects(cx, defined)
        }
        None if *zone_regardless && !rules.is_targeting(cx) => {
            rules.defined_objects(defined, cx.scope())
        }
        None => rules.subject_objects(cx, defined),
    };
    let candidate = |card| match copy_card {
        true => copy_of(card, player, rules),
        false => Ok(Candidate { card, original: card }),
    };
    cards.into_iter().map(candidate).collect()
}

/// CR 707.12: the copy is made in the zone that the card is in, where that is one to cast from.
fn copy_of(original: ObjectId, player: PlayerId, rules: &mut Rules<'_, '_>) -> Flow<Candidate> {
    let Object { face, zone, .. } = *rules.object(original);
    let zone = if matches!(zone, Zone::Hand | Zone::Graveyard) { zone } else { Zone::Exile };
    Ok(Candidate { card: rules.copy_card(face.card(), player, zone)?, original })
}
