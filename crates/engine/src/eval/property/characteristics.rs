//! Types, colours, numbers, names and abilities.

use crate::Play;
use crate::eval::amount::PARTY;
use crate::eval::tally;
use crate::layers::kinds_of;
use crate::prelude::*;

/// CR 700.12.
const OUTLAWS: [Subtype; 5] = [
    Subtype::known("Assassin"),
    Subtype::known("Mercenary"),
    Subtype::known("Pirate"),
    Subtype::known("Rogue"),
    Subtype::known("Warlock"),
];

impl Game<'_> {
    pub(super) fn has_characteristic(
        &self,
        object: &Object,
        test: &Characteristic,
        scope: &Scope<'_>,
    ) -> bool {
        let now = &object.now;
        let number = |value, test| self.number_is(value, test, object, scope);
        let has_any =
            |subtypes: &[Subtype]| subtypes.iter().any(|&subtype| now.subtypes.contains(subtype));

        let cost = || self.mana_cost_of(object);
        match test {
            Characteristic::Permanent => {
                object.zone == Zone::Battlefield || now.is(Types::PERMANENT)
            }
            Characteristic::Historic => {
                now.is(Types::ARTIFACT | Types::LEGENDARY) || has_any(&[Subtype::SAGA])
            }
            Characteristic::Outlaw => has_any(&OUTLAWS),
            Characteristic::Party => has_any(&PARTY),
            Characteristic::IsNotChosenType => !self.has_chosen_type(object, scope),
            Characteristic::BasicLandType => {
                now.subtypes.of_kind(SubtypeKind::BasicLand).next().is_some()
            }
            Characteristic::NonbasicLandType => {
                now.subtypes.of_kind(SubtypeKind::Land).next().is_some()
            }
            Characteristic::Color(hue) => self.has_hue(now.colors, *hue, scope),
            Characteristic::NotColor(hue) => !self.has_hue(now.colors, *hue, scope),
            Characteristic::NotType(word) => !now.has_type(self.reword(*word, scope)),
            Characteristic::Power(test) => number(now.power, test),
            Characteristic::Toughness(test) => number(now.toughness, test),
            Characteristic::ManaValue(test) => number(self.mana_value_of(object), test),
            Characteristic::BasePower(test) => number(object.base_stats.0, test),
            Characteristic::BaseToughness(test) => number(object.base_stats.1, test),
            Characteristic::TotalStats(test) => {
                number(now.power.saturating_add(now.toughness), test)
            }
            Characteristic::EqualStats => now.power == now.toughness,
            Characteristic::ColorCount(test) => number(tally(now.colors.iter()), test),
            Characteristic::TypeCount(test) => number(tally(now.types & Types::CARD_TYPES), test),
            Characteristic::Without(keyword) => !kinds_of(*keyword).any(|kind| now.has(kind)),
            Characteristic::With(keyword) => kinds_of(*keyword).any(|kind| now.has(kind)),
            // Enemies are two apart on the wheel.
            Characteristic::EnemyColor => now.colors.iter().any(|color| {
                now.colors.contains(Color::ALL[(color as usize + 2) % Color::ALL.len()])
            }),
            Characteristic::WithInstance(wanted) => {
                self.rule_keywords(object.id).any(|instance| wanted.takes_in(instance))
            }
            Characteristic::ManaAbility => {
                self.activations(object).any(|action| action.kind == ActionKind::Mana)
            }
            Characteristic::Named(CardName(name)) => {
                object.now.name == *name && *name != Symbol::EMPTY
                    || object.shown.index() == Card::BOTH_HALVES
                        && self.names_of(object).contains(name)
            }
            Characteristic::NamedCard => {
                self.names_of(object).iter().any(|name| self.choices(scope).names.contains(name))
            }
            Characteristic::OtherActivatedAbility => {
                self.activations(object).any(|action| action.kind == ActionKind::Activated)
            }
            Characteristic::Ability(filter) => {
                self.activations(object).any(|action| self.matches_action(filter, action, *scope))
            }
            Characteristic::NoAbilities => self.has_no_abilities(object),
            Characteristic::CouldProduce(mana) => {
                self.producible(object).intersects(mana.map_or(ManaTypes::ALL, ManaTypes::of))
            }
            Characteristic::CouldProduceSame => {
                self.producible(object).intersects(self.producible(self.object(scope.host)))
            }
            Characteristic::Worthy => {
                now.types.contains(Types::LEGENDARY | Types::CREATURE)
                    && !has_any(&[const { Subtype::known("Villain") }])
                    && now.colors.intersects(Colors::of(Color::Red).with(Color::White))
            }
            Characteristic::Nameless => now.name == Symbol::EMPTY,
            Characteristic::XCost => cost().is_some_and(|cost| cost.x > 0),
            Characteristic::CostsPhyrexianMana => cost().is_some_and(|cost| {
                cost.special.iter().any(|symbol| symbol.fallback == Fallback::TwoLife)
            }),
            Characteristic::CostsColor(color) => {
                cost().is_some_and(|cost| cost.colors().contains(*color))
            }
            Characteristic::SameManaCost(others) => self
                .defined_objects(others, *scope)
                .iter()
                .any(|&other| self.mana_cost_of(self.object(other)) == cost()),
            Characteristic::ManaCost(wanted) => cost() == Some(wanted),
        }
    }

    pub(in crate::eval) fn has_chosen_type(&self, object: &Object, scope: &Scope<'_>) -> bool {
        let chosen = self.choices(scope);
        chosen.types.iter().any(|&word| object.now.has_type(word))
            || chosen.excluded_type.is_some_and(|types| !object.is(types))
    }

    fn has_hue(&self, colors: Colors, hue: Hue, scope: &Scope<'_>) -> bool {
        let has = |color| colors.contains(self.recolor(color, scope));
        match hue {
            Hue::White => has(Color::White),
            Hue::Blue => has(Color::Blue),
            Hue::Black => has(Color::Black),
            Hue::Red => has(Color::Red),
            Hue::Green => has(Color::Green),

            Hue::Colorless => colors.is_empty(),
            Hue::MonoColor => colors.len() == 1,
            Hue::MultiColor => colors.len() > 1,
            Hue::AllColors => colors == Colors::ALL,
            Hue::Chosen => colors.intersects(self.choices(scope).colors),
        }
    }

    fn number_is(&self, value: i32, test: &NumberTest, object: &Object, scope: &Scope<'_>) -> bool {
        let has_chosen_parity = || {
            let label = self.choices(scope).label?;
            Some(label.as_str().eq_ignore_ascii_case("even") == (value % 2 == 0))
        };
        match test {
            NumberTest::Is(comparison) => self.compare(value, comparison, *scope),
            NumberTest::Chosen => self.choices(scope).number == Some(value),
            NumberTest::NotChosen => {
                self.choices(scope).number.is_some_and(|chosen| chosen != value)
            }
            NumberTest::ChosenEvenOdd => has_chosen_parity() == Some(true),
            NumberTest::NotChosenEvenOdd => has_chosen_parity() == Some(false),
            NumberTest::BelowToughness => value < object.now.toughness,
            NumberTest::AboveBasePower => value > object.base_stats.0,
            NumberTest::NotBasePower => value != object.base_stats.0,
        }
    }

    /// An object's activated abilities, as its controller would use them.
    fn activations<'a>(&'a self, object: &'a Object) -> impl Iterator<Item = Action> + 'a {
        let own = self.abilities(object).filter_map(|held| match held.ability.kind {
            AbilityKind::Activated(_) => Some((ActionKind::Activated, held.id)),
            AbilityKind::Mana(_) => Some((ActionKind::Mana, held.id)),
            _ => None,
        });
        let intrinsic = object
            .intrinsic_mana()
            .iter()
            .map(|mana| (ActionKind::Mana, AbilityId::new(RuleCard::BasicLand.id(), mana as u16)));
        own.chain(intrinsic)
            .map(|(kind, id)| Action::new(kind, object.id, object.controller, Some(id)))
    }

    /// The types of mana that an object could produce (CR 106.7).
    fn producible(&self, object: &Object) -> ManaTypes {
        let abilities = self.activations(object).filter(|action| action.kind == ActionKind::Mana);
        abilities.fold(ManaTypes::NONE, |types, Action { kind, ability, .. }| {
            types
                | self.mana_of(Play {
                    kind,
                    object: object.id,
                    face: object.shown,
                    ability,
                    keyword: None,
                    alternative: false,
                    place: 0,
                })
        })
    }

    /// An object's mana value, which on the stack counts X (CR 202.3e).
    #[inline]
    pub fn mana_value_of(&self, object: &Object) -> i32 {
        if object.zone != Zone::Stack || object.cast.x == 0 {
            return object.now.mana_value;
        }
        let symbols = self.catalog.face(object.shown).mana_cost.as_ref().map_or(0, |cost| cost.x);
        object.now.mana_value.saturating_add(object.cast.x.saturating_mul(symbols.into()))
    }

    /// An object's names: none, one, or those of both halves of a split card (CR 709.4a).
    pub(in crate::eval) fn names_of(&self, object: &Object) -> SmallVec<[Symbol; 3]> {
        let mut names = SmallVec::new();
        names.put(Some(object.now.name).filter(|&name| name != Symbol::EMPTY));
        if object.shown.index() == Card::BOTH_HALVES
            && let [left, right, both, ..] = self.catalog.card(object.shown.card()).faces.as_slice()
            && both.printed.name == object.now.name
        {
            names.extend([left.printed.name, right.printed.name]);
        }
        names
    }
}
