//! What each effect does. The families are those of `cardc_ir::effect`.

mod casting;
mod choices;
mod combat;
mod continuous;
mod counters;
mod faces;
mod flow;
mod game;
mod keywords;
mod library;
mod life;
mod mana;
mod permanents;
mod picking;
mod replacing;
mod stack;
mod subjects;
mod tokens;
mod transfer;
mod zones;

use crate::prelude::*;

/// An effect's handler. It takes its declaration apart without `..`, so that a key it does not
/// execute fails the build.
pub(crate) trait Resolve {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow;
}

impl Resolve for Effect {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        if rarely(rules.observed) {
            rules.agent.follows(cx);
        }
        match self {
            Self::Zones(effect) => effect.resolve(rules, cx),
            Self::Library(effect) => effect.resolve(rules, cx),
            Self::Tokens(effect) => effect.resolve(rules, cx),
            Self::Counters(effect) => effect.resolve(rules, cx),
            Self::Permanents(effect) => effect.resolve(rules, cx),
            Self::Life(effect) => effect.resolve(rules, cx),
            Self::Continuous(effect) => effect.resolve(rules, cx),
            Self::Stack(effect) => effect.resolve(rules, cx),
            Self::Faces(effect) => effect.resolve(rules, cx),
            Self::Mana(effect) => effect.resolve(rules, cx),
            Self::Choices(effect) => effect.resolve(rules, cx),
            Self::Flow(effect) => effect.resolve(rules, cx),
            Self::Combat(effect) => effect.resolve(rules, cx),
            Self::Replacing(effect) => effect.resolve(rules, cx),
            Self::Keywords(effect) => effect.resolve(rules, cx),
            Self::Casting(effect) => effect.resolve(rules, cx),
            Self::Game(effect) => effect.resolve(rules, cx),
        }
    }
}
