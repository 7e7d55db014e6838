//! Choosing colours, types, numbers and players.

use cardc_ir::effect::choices::{
    ChooseColor, ChooseDirection, ChooseEvenOdd, ChooseNumber, ChoosePlayer, ChooseType, Guess,
    KindOfType, NumbersCompared, OfferedType, ZoneOf,
};

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for ChooseColor {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, choices, colors_from, exclude, two_colors, or_colors, up_to, random } =
            self;
        let from = colors_from.as_ref().map(|cards| rules.defined_objects(cards, cx.scope()));
        let offered = |color: &Color| {
            (choices.is_empty() || choices.contains(color))
                && !exclude.contains(color)
                && from.as_ref().is_none_or(|cards| {
                    cards.iter().any(|&id| rules.object(id).now.colors.contains(*color))
                })
        };
        let options: SmallVec<[Color; 5]> = Color::ALL.into_iter().filter(offered).collect();
        let usual = 1 + usize::from(*two_colors);
        let (least, most) =
            (if *up_to { 0 } else { usual }, if *or_colors { options.len() } else { usual });
        for player in rules.acting_players(cx, defined) {
            let colors = if *random {
                rules.several_at_random(player, &options, most)?
            } else {
                rules.choose_many(player, Purpose::Other, &options, least..=most)?
            };
            rules.chosen_mut(cx.host()).colors = colors.into_iter().collect();
        }
        Ok(())
    }
}

impl Resolve for ChooseType {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            kind,
            valid_types,
            invalid_types,
            types_from_defined,
            at_random,
            second,
            note,
            choose_noted,
            most_prevalent,
        } = self;
        let subtypes = |kinds: &[SubtypeKind]| {
            kinds.iter().flat_map(|kind| kind.members()).map(TypeWord::Subtype).collect()
        };
        let mut options: Vec<TypeWord> =
            match kind {
                _ if !valid_types.is_empty() => valid_types
                    .iter()
                    .filter_map(|&offered| {
                        if let OfferedType::Type(word) = offered { Some(word) } else { None }
                    })
                    .collect(),
                KindOfType::Card | KindOfType::Shared => {
                    (Types::PERMANENT | Types::INSTANT | Types::SORCERY | Types::KINDRED)
                        .iter()
                        .map(TypeWord::Type)
                        .collect()
                }
                KindOfType::Creature => subtypes(&[SubtypeKind::Creature]),
                KindOfType::BasicLand => subtypes(&[SubtypeKind::BasicLand]),
                KindOfType::NonbasicLand => subtypes(&[SubtypeKind::Land]),
                KindOfType::Land => subtypes(&[SubtypeKind::BasicLand, SubtypeKind::Land]),
                KindOfType::Planeswalker => subtypes(&[SubtypeKind::Planeswalker]),
            };
        let from =
            types_from_defined.as_ref().map(|cards| rules.defined_objects(cards, cx.scope()));
        let is_offered = |word: &TypeWord| {
            let has = |&id: &ObjectId| rules.object(id).now.has_type(*word);
            let is_noted = *note && rules.memory(cx.host()).noted_types.contains(word);
            !invalid_types.contains(word)
                && !is_noted
                && from.as_ref().is_none_or(|cards| {
                    if let KindOfType::Shared = kind {
                        cards.iter().all(has)
                    } else {
                        cards.iter().any(has)
                    }
                })
        };
        if *note || from.is_some() || !invalid_types.is_empty() {
            options.retain(is_offered);
        }
        if let Some(ZoneOf::Players(players, zone)) = most_prevalent {
            let cards: Vec<ObjectId> = rules
                .defined_players(players, cx.scope())
                .iter()
                .flat_map(|&player| rules.objects_of(player, (*zone).into()))
                .collect();
            let share = |word: &TypeWord| {
                cards.iter().filter(|&&id| rules.object(id).now.has_type(*word)).count()
            };
            let most = options.iter().map(share).fold(1, usize::max);
            options.retain(|word| share(word) == most);
        }
        let nonland = valid_types
            .iter()
            .any(|offered| matches!(offered, OfferedType::Nonland))
            .then(|| Choice::Name(Symbol::new("Nonland")));
        let options: Vec<Choice> = options.into_iter().map(Choice::Type).chain(nonland).collect();
        for player in rules.acting_players(cx, defined) {
            let choice = if *at_random {
                rules.choose_at_random(player, &options)?
            } else {
                rules.choose(player, Purpose::Other, &options)?
            };
            let word = if let Some(Choice::Type(word)) = choice { Some(word) } else { None };
            rules.chosen_mut(cx.host()).excluded_type =
                choice.filter(|_| word.is_none()).map(|_| Types::LAND);
            if *note {
                rules.memory_mut(cx.host()).noted_types.extend(word);
            }
            if *second {
                rules.chosen_mut(cx.host()).second_type = word;
            } else if !note || *choose_noted {
                rules.chosen_mut(cx.host()).types = word.into_iter().collect();
            }
        }
        Ok(())
    }
}

impl Resolve for ChooseNumber {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, min, max, random, remember_chosen, remove_choices, guess, comparison } =
            self;
        let least = rules.amount(min, cx.scope());
        let most = rules.amount(max, cx.scope()).max(least);
        let fresh: Option<Vec<i32>> = remove_choices.map(|_| {
            (least..=most)
                .take(MAX_OBJECTS)
                .filter(|number| !rules.memory(cx.host()).numbers.contains(number))
                .collect()
        });
        // None is told to the host until all are chosen, so that no player knows another's.
        let mut numbers = SmallVec::<[(PlayerId, i32); MAX_PLAYERS]>::new();
        for player in rules.acting_players(cx, defined) {
            let number = match (&fresh, random) {
                (Some(fresh), _) => match rules.choose(player, Purpose::Other, fresh)? {
                    Some(number) => number,
                    None => continue,
                },
                (None, true) => least.saturating_add_unsigned(
                    rules.random_below(most.abs_diff(least) as usize + 1) as u32,
                ),
                (None, false) => rules.choose_number(player, Purpose::Other, least..=most)?,
            };
            numbers.push((player, number));
        }
        for &(_, number) in &numbers {
            rules.chosen_mut(cx.host()).number = Some(number);
            rules.memory_mut(cx.host()).numbers.extend(remember_chosen.then_some(number));
        }
        if let (Some(Guess { guesser, guess_correct, guess_wrong }), Some(&(_, number))) =
            (guess.as_deref(), numbers.first())
            && let Some(guesser) = rules.one_player(cx, guesser)?
        {
            let guess = rules.choose_number(guesser, Purpose::Other, least..=most)?;
            rules.chosen_mut(cx.host()).number = Some(guess);
            rules.run_with_only(
                if guess == number { *guess_correct } else { *guess_wrong },
                &[guesser.into()],
                cx,
            )?;
        }
        comparison.as_ref().map_or(Ok(()), |comparison| compare(comparison, &numbers, rules, cx))
    }
}

fn compare(
    comparison: &NumbersCompared,
    numbers: &[(PlayerId, i32)],
    rules: &mut Rules<'_, '_>,
    cx: &mut Context,
) -> Flow {
    let NumbersCompared {
        each,
        highest,
        lowest,
        not_lowest,
        matched_ability,
        unmatched_ability,
        remember_highest,
    } = comparison;
    let (low, high) =
        (numbers.iter().map(|entry| entry.1).min(), numbers.iter().map(|entry| entry.1).max());
    let who = |holds: &dyn Fn(Option<i32>) -> bool| -> Vec<_> {
        numbers.iter().copied().filter(|entry| holds(Some(entry.1))).collect()
    };
    let winners = who(&|number| number == high);
    let rounds = [
        (each, who(&|_| true)),
        (lowest, who(&|number| number == low)),
        (highest, winners.clone()),
        (not_lowest, who(&|number| number != low)),
    ];
    for (node, players) in rounds {
        for (node, (player, number)) in
            node.iter().flat_map(|&node| players.iter().map(move |&entry| (node, entry)))
        {
            rules.chosen_mut(cx.host()).number = Some(number);
            rules.run_with_only(node, &[player.into()], cx)?;
        }
    }
    rules.remember(cx.host(), winners.iter().map(|entry| entry.0).filter(|_| *remember_highest));
    if low == high { matched_ability } else { unmatched_ability }
        .map_or(Ok(()), |node| rules.run_chain(node, cx))
}

impl Resolve for ChoosePlayer {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            choices,
            optional,
            random,
            remember_chosen,
            choose_sub_ability,
            cant_choose_sub_ability,
        } = self;
        let options = rules.defined_players(choices, cx.scope());
        // Targets that are among the options are not the ones who choose.
        let choosers =
            if defined.is_none() && !matches!(choices, Defined::Player | Defined::Opponent) {
                smallvec![cx.you()]
            } else {
                rules.players_preferring(cx, defined)
            };
        for chooser in choosers {
            let chosen = if *random {
                rules.choose_at_random(chooser, &options)?
            } else {
                rules.choose_next(chooser, Purpose::Other, &options, 0, *optional)?
            };
            rules.chosen_mut(cx.host()).player = chosen;
            rules.remember(cx.host(), chosen.filter(|_| *remember_chosen));
            if let Some(node) =
                *if chosen.is_some() { choose_sub_ability } else { cant_choose_sub_ability }
            {
                rules.run_chain(node, cx)?;
            }
        }
        Ok(())
    }
}

impl Resolve for ChooseEvenOdd {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined } = self;
        for player in rules.acting_players(cx, defined) {
            let label = rules.choose(player, Purpose::Other, &["Odd", "Even"].map(Symbol::new))?;
            rules.chosen_mut(cx.host()).label = label;
        }
        Ok(())
    }
}

impl Resolve for ChooseDirection {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {} = self;
        let names = ["Left", "Right"].map(|name| Choice::Name(Symbol::new(name)));
        let answer = rules.ask(cx.you(), Purpose::Other, Options::List(&names), 0)?;
        rules.chosen_mut(cx.host()).direction = Some([Direction::Left, Direction::Right][answer]);
        Ok(())
    }
}

impl Game<'_> {
    /// The direction last chosen for an object.
    pub(crate) fn direction(&self, host: ObjectId) -> Direction {
        self.chosen(host).direction.unwrap_or(Direction::Left)
    }

    /// The nearest player in a direction who is still in the game.
    pub(crate) fn neighbour(&self, player: PlayerId, direction: Direction) -> PlayerId {
        if (direction == Direction::Left) != self.is_order_reversed() {
            self.next_player(player)
        } else {
            self.players_from(player).last().copied().unwrap_or(player)
        }
    }
}
