//! Amounts. Arithmetic saturates: no number wraps round.

mod count;
mod measure;
mod past;
mod player;

pub(super) use player::PARTY;

use super::{distinct, tally, total};
use crate::prelude::*;

/// Whether an amount is a measure of the game, to which its script gives no sign.
fn is_unsigned(amount: &Amount) -> bool {
    match amount {
        Amount::Fixed(value) => *value >= 0,
        Amount::Negated(_) | Amount::Stored(..) => false,
        Amount::ForAffected(inner) => is_unsigned(inner),
        Amount::Computed(quantity, operator) => {
            let measures = match &**quantity {
                Quantity::Count(
                    Count::If(_, then, otherwise) | Count::Compare(_, _, then, otherwise),
                ) => is_unsigned(then) && is_unsigned(otherwise),
                Quantity::Value(inner)
                | Quantity::Spawner(inner)
                | Quantity::EventAction(inner)
                | Quantity::OwnSpell(inner) => is_unsigned(inner),
                _ => true,
            };
            measures
                && match operator.as_deref() {
                    Some(Operator::Negative) => false,
                    Some(Operator::Times(other) | Operator::Plus(other)) => is_unsigned(other),
                    _ => true,
                }
        }
    }
}

impl Game<'_> {
    #[inline]
    pub fn amount(&self, amount: &Amount, scope: Scope<'_>) -> i32 {
        if let Amount::Fixed(value) = amount {
            return *value;
        }
        std::hint::cold_path();
        self.compute(amount, &scope)
    }

    /// An amount as a number of things, which is never negative (CR 107.1b).
    #[inline]
    pub fn count(&self, amount: &Amount, scope: Scope<'_>) -> usize {
        self.amount(amount, scope).max(0) as usize
    }

    /// An amount as the change in "+X" or "-X". A measure of the game that comes out below zero
    /// counts as zero there (CR 107.1b), and only the script can give it a sign.
    #[inline]
    pub(crate) fn modifier(&self, amount: &Amount, scope: Scope<'_>) -> i32 {
        match amount {
            Amount::Fixed(value) => *value,
            Amount::Negated(inner) => self.modifier(inner, scope).saturating_neg(),
            _ => match self.compute(amount, &scope) {
                ..0 if is_unsigned(amount) => 0,
                value => value,
            },
        }
    }

    pub fn compare(&self, value: i32, comparison: &Comparison, scope: Scope<'_>) -> bool {
        match comparison {
            Comparison::Less(other) => value < self.amount(other, scope),
            Comparison::AtMost(other) => value <= self.amount(other, scope),
            Comparison::Equal(other) => value == self.amount(other, scope),
            Comparison::Unequal(other) => value != self.amount(other, scope),
            Comparison::AtLeast(other) => value >= self.amount(other, scope),
            Comparison::Greater(other) => value > self.amount(other, scope),
            Comparison::Even => value % 2 == 0,
            Comparison::Odd => value % 2 != 0,
        }
    }

    fn compute(&self, amount: &Amount, scope: &Scope<'_>) -> i32 {
        match amount {
            Amount::Fixed(value) => *value,
            Amount::Negated(inner) => self.compute(inner, scope).saturating_neg(),
            Amount::Computed(quantity, operator) => self.quantity(
                quantity,
                &|value| {
                    operator.as_ref().map_or(value, |operator| self.operate(value, operator, scope))
                },
                scope,
            ),
            Amount::Stored(variable, initial) => {
                let announced = scope.cx.into_iter().flat_map(|cx| &cx.variables);
                let mut values = announced.chain(&self.chosen(scope.host).variables);
                let stored = values.find(|entry| entry.0 == *variable);
                stored.map_or_else(|| self.compute(initial, scope), |entry| entry.1)
            }
            Amount::ForAffected(inner) => {
                self.compute(inner, &Scope { host: scope.affected.unwrap_or(scope.host), ..*scope })
            }
        }
    }

    fn operate(&self, value: i32, operator: &Operator, scope: &Scope<'_>) -> i32 {
        let other = |amount| self.compute(amount, scope);
        let down = |divisor: i32| value.checked_div_euclid(divisor).unwrap_or(0);
        let up = |divisor: i32| {
            value.saturating_neg().checked_div_euclid(divisor).map_or(0, i32::saturating_neg)
        };
        match operator {
            Operator::Plus(amount) => value.saturating_add(other(amount)),
            Operator::Minus(amount) => value.saturating_sub(other(amount)),
            Operator::SubtractFrom(amount) => other(amount).saturating_sub(value),
            Operator::Times(amount) => value.saturating_mul(other(amount)),
            Operator::Twice => value.saturating_mul(2),
            Operator::Thrice => value.saturating_mul(3),
            Operator::HalfUp => up(2),
            Operator::HalfDown => down(2),
            Operator::ThirdUp => up(3),
            Operator::ThirdDown => down(3),
            Operator::DivideUp(amount) => up(other(amount)),
            Operator::DivideDown(amount) => down(other(amount)),
            Operator::Remainder(amount) => value.checked_rem_euclid(other(amount)).unwrap_or(0),
            Operator::Power(amount) => value.saturating_pow(other(amount).max(0).unsigned_abs()),
            Operator::AtMost(amount) => value.min(other(amount)),
            Operator::AtLeast(amount) => value.max(other(amount)),
            Operator::Abs => value.saturating_abs(),
            Operator::Negative => value.saturating_neg(),
        }
    }

    /// A quantity, with its operator applied.
    fn quantity(
        &self,
        quantity: &Quantity,
        operate: &dyn Fn(i32) -> i32,
        scope: &Scope<'_>,
    ) -> i32 {
        let dungeons = || &self.player(scope.you).dungeons_completed;
        let of_players = |players: &mut dyn Iterator<Item = PlayerId>, measure| {
            self.measure(&players.map(Entity::from).collect::<Entities>(), measure, operate, scope)
        };
        operate(match quantity {
            Quantity::Count(count) => self.work_out(count, scope),
            Quantity::Value(amount) => self.compute(amount, scope),
            Quantity::Event(_) => total(scope.events.iter().map(|event| event.amount())),
            Quantity::GreatestOfEvents(_) => {
                scope.events.iter().map(|event| event.amount()).max().unwrap_or(0)
            }
            Quantity::Spawner(amount) => {
                scope.spawner().map_or(0, |scope| self.compute(amount, &scope))
            }
            Quantity::EventAction(amount) => {
                self.event_action(scope).map_or(0, |scope| self.compute(amount, &scope))
            }
            Quantity::OwnSpell(amount) => self.compute(amount, &self.own_spell(scope)),
            Quantity::Dungeons => tally(dungeons()),
            Quantity::DifferentDungeons => tally(distinct(dungeons())),
            Quantity::Dungeon(CardName(name)) => {
                tally(dungeons().iter().filter(|&completed| completed == name))
            }
            Quantity::StartingLife => self.player(scope.you).starting_life,
            Quantity::Losers => tally(self.seats().filter(|&seat| !self.is_playing(seat))),
            Quantity::AllPlayers(measure) | Quantity::Players(Defined::Player, measure)
                if player::is_of_the_past(measure) =>
            {
                return of_players(&mut self.seats(), measure);
            }
            Quantity::Players(Defined::Opponent, measure) if player::is_of_the_past(measure) => {
                return of_players(&mut self.seats().filter(|&seat| seat != scope.you), measure);
            }
            Quantity::AllPlayers(measure) => {
                return of_players(&mut self.players().into_iter(), measure);
            }
            Quantity::PlayersWith(property, measure) => {
                return of_players(
                    &mut self
                        .players()
                        .into_iter()
                        .filter(|&player| self.player_has(player, property, scope)),
                    measure,
                );
            }
            Quantity::Players(word, measure) => {
                return of_players(&mut self.defined_players(word, *scope).into_iter(), measure);
            }
            Quantity::Cards(word, measure) => {
                return self.measure(&self.measured(word, measure, scope), measure, operate, scope);
            }
        })
    }

    /// What a word stands for in front of a measure.
    fn measured(&self, word: &Defined, measure: &Measure, scope: &Scope<'_>) -> Entities {
        let of_players = matches!(
            measure,
            Measure::Players(_)
                | Measure::Highest(_)
                | Measure::Lowest(_)
                | Measure::Having(_)
                | Measure::Comparing(..)
        );
        let mut found = match (word, scope.cx) {
            (Defined::AllTargeted, _) => {
                return self.stored(word, scope);
            }
            // The node's own targets, or else those of the nearest node before it.
            (Defined::Targeted, Some(cx)) if !of_players => {
                let own = self.stored(&Defined::ThisTargetedCard, scope);
                let nearest = if own.is_empty() { self.parent_targets(cx) } else { own };
                let has_own = cx
                    .targets
                    .iter()
                    .any(|target| Some(target.node) == cx.node && target.entity.object().is_some());
                if nearest.is_empty() && !has_own { self.stored(word, scope) } else { nearest }
            }
            (Defined::Event(_) | Defined::TriggerRemembered, _) => return self.stored(word, scope),
            (Defined::Remembered, _) => self.last_known(word, *scope),
            _ => self.defined(word, *scope),
        };
        if !of_players && !word.names_players() {
            found.retain(|entity| entity.object().is_some());
        }
        found
    }
}
