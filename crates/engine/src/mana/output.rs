//! Which mana an effect adds.

use cardc_ir::effect::mana::*;

use super::Amounts;
use crate::casting::Proposal;
use crate::prelude::*;

/// Mana about to be added, some of it of types still to be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    pub fixed: Amounts,
    /// How much more there is, of any of `types`.
    pub open: u16,
    pub types: ManaTypes,
    pub mix: Mix,
}

/// How the types of the open part of an [`Output`] relate to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mix {
    #[default]
    Free,
    Same,
    /// Each choice is of another type, and gives this much.
    Different(u16),
}

impl Output {
    #[inline]
    pub fn one_of(types: ManaTypes) -> Self {
        Self { open: 1, types, ..Self::default() }
    }

    #[inline]
    pub fn total(&self) -> u32 {
        self.fixed.iter().fold(self.open.into(), |sum, &amount| sum + u32::from(amount))
    }

    /// Every type that could be among it.
    #[inline]
    pub fn all_types(&self) -> ManaTypes {
        let fixed = ManaType::ALL.into_iter().filter(|&mana| self.fixed[mana as usize] > 0);
        fixed.collect::<ManaTypes>() | self.types
    }

    pub fn join(&mut self, more: Self) {
        self.fixed = std::array::from_fn(|at| self.fixed[at].saturating_add(more.fixed[at]));
        if more.open > 0 {
            self.mix = if self.open == 0 { more.mix } else { Mix::Free };
            self.add(more.types, more.open.into());
        }
    }

    /// What it is if the first type is chosen throughout.
    pub fn sample(&self) -> Amounts {
        let mut sample = Self { fixed: self.fixed, ..Self::default() };
        sample.add(self.types.iter().take(1).collect(), self.open.into());
        sample.fixed
    }

    /// Each way to choose the open part, where it is not chosen mana by mana.
    pub fn choices(&self) -> impl Iterator<Item = Amounts> + use<> {
        let Self { open, types, mix, .. } = *self;
        let (count, each) = match mix {
            Mix::Different(each) => ((open / each.max(1)).into(), each),
            Mix::Free | Mix::Same => (1, open),
        };
        let sets = (0..=types.bits())
            .filter(move |&set| set & !types.bits() == 0 && set.count_ones() == count);
        sets.map(move |set| {
            ManaType::ALL.map(|mana| if set & ManaTypes::of(mana).bits() == 0 { 0 } else { each })
        })
    }

    /// Adds mana of any of `types`. Where there is no type, there is no mana (CR 106.5).
    pub fn add(&mut self, types: ManaTypes, amount: usize) {
        let amount = u16::try_from(amount).unwrap_or(u16::MAX);
        let count = match (types.iter().next(), types.len()) {
            (Some(mana), 1) => &mut self.fixed[mana as usize],
            (Some(_), _) if amount > 0 => {
                self.types |= types;
                &mut self.open
            }
            _ => return,
        };
        *count = count.saturating_add(amount);
    }
}

impl Game<'_> {
    /// What an effect adds. `asking` has the objects whose own mana is being worked out (CR 106.7).
    #[inline]
    pub(crate) fn output(
        &self,
        effect: &ManaEffect,
        scope: Scope<'_>,
        asking: &mut Objects,
    ) -> Output {
        match effect {
            ManaEffect::Mana(effect) => self.produced(effect, scope),
            ManaEffect::ManaReflected(effect) => self.reflected(effect, scope, asking),
            ManaEffect::DrainMana(_) => Output::default(),
        }
    }

    fn produced(&self, effect: &Mana, scope: Scope<'_>) -> Output {
        let Mana { produced, amount, each, defined: _, chooser: _, optional: _, rider: _ } = effect;
        let each = each.as_ref().map(|each| self.count(each, scope));
        let times = self.count(amount, scope).saturating_mul(each.unwrap_or(1));
        let types = |word: &ManaWord| match *word {
            ManaWord::Any => ManaTypes::COLORED,
            ManaWord::Chosen => self.chosen(scope.host).colors.into(),
            ManaWord::Identity => self.commander_colors(scope.you).into(),
            ManaWord::Type(mana) => mana.into(),
        };
        let mut output = Output::default();
        match produced {
            Produced::Combination(ManaWords(words)) => {
                output.mix = if each.is_some() { Mix::Same } else { Mix::Free };
                output.add(words.iter().fold(ManaTypes::NONE, |all, word| all | types(word)), times)
            }
            Produced::All(ManaWords(words)) => {
                output.mix = Mix::Same;
                words.iter().for_each(|word| output.add(types(word), times));
            }
            Produced::Different => {
                let each = each.unwrap_or(1).min(u16::MAX.into());
                output.mix = Mix::Different(each as u16);
                output.add(ManaTypes::COLORED, times.min(each * 5));
            }
            Produced::Unspent => {
                for stock in &self.player(scope.you).mana.stocks {
                    output.add(stock.mana.into(), (stock.amount as usize).saturating_mul(times));
                }
            }
            Produced::EachColor(among) => {
                let colors = self.colors_among(&self.defined_objects(among, scope));
                colors.iter().for_each(|mana| output.add(mana.into(), times));
            }
        }
        output
    }

    fn colors_among(&self, objects: &[ObjectId]) -> ManaTypes {
        objects.iter().fold(Colors::NONE, |all, &id| all | self.object(id).now.colors).into()
    }

    fn reflected(&self, effect: &ManaReflected, scope: Scope<'_>, asking: &mut Objects) -> Output {
        let ManaReflected {
            reflect_property,
            valid,
            color_or_type,
            produced,
            amount,
            defined: _,
            rider: _,
        } = effect;
        let objects = match valid {
            Some(Reflected::Defined(defined)) => self.defined_objects(defined, scope),
            Some(Reflected::Matching(filter)) => self.matching(filter, Zones::BATTLEFIELD, scope),
            None => Objects::new(),
        };
        let types = match (reflect_property, scope.events) {
            (Reflection::Is, _) => self.colors_among(&objects),
            (Reflection::Produce, _) => objects
                .iter()
                .fold(ManaTypes::NONE, |all, &id| all | self.could_produce(id, asking)),
            (Reflection::Produced, [Event::AddMana { mana, .. }, ..]) => {
                Output { fixed: *mana, ..Output::default() }.all_types()
            }
            (Reflection::Produced, _) => ManaTypes::NONE,
        };
        let colorless = types.without(ManaTypes::COLORED);
        let types =
            if *color_or_type == ColorOrType::Color { types.without(colorless) } else { types };
        let mix = if produced.is_some() { Mix::Free } else { Mix::Same };
        let mut output = Output { mix, ..Output::default() };
        output.add(types, self.count(amount, scope));
        output
    }

    /// The types of mana that an object could produce (CR 106.7). One that is asked about twice
    /// has given its answer already.
    fn could_produce(&self, id: ObjectId, asking: &mut Objects) -> ManaTypes {
        if asking.contains(&id) || asking.len() > usize::from(MAX_DEPTH) {
            return ManaTypes::NONE;
        }
        let object = self.object(id);
        if object.tallied.count > 0 && !self.watches_mana() {
            return object.tallied.types;
        }
        let mut types = object.intrinsic_mana();
        for held in self.abilities(object) {
            let AbilityKind::Mana(root) = held.ability.kind else { continue };
            let scope = Scope { grantor: held.grantor, ..self.scope_of(id) };
            if let Some(rest) = self.after_color_choice(root) {
                let cx = Proposal::of_ability(object.controller, object, held).context();
                let outputs = self.foreseen_by_color(rest, &cx);
                types = outputs.iter().fold(types, |types, (output, _)| types | output.all_types());
                continue;
            }
            for (_, node) in self.chain(root) {
                if let Effect::Mana(effect) = &node.effect
                    && self.conditions_hold(&node.conditions, scope)
                {
                    asking.extend(matches!(effect, ManaEffect::ManaReflected(_)).then_some(id));
                    types |= self.output(effect, scope, asking).all_types();
                }
            }
        }
        if !self.watches_mana() || object.zone != Zone::Battlefield {
            return types;
        }
        let replaced = |mana: ManaType| {
            let mut output = Output::default();
            output.add(mana.into(), 1);
            self.with_replacements(object.controller, id, output).all_types()
        };
        types.iter().map(replaced).fold(ManaTypes::NONE, |all, more| all | more)
    }

    /// The colour identity of a player's commanders (CR 903.4).
    pub fn commander_colors(&self, player: PlayerId) -> Colors {
        let commanders = self
            .all_objects()
            .iter()
            .filter(|object| object.owner == player && self.is_commander_card(object));
        commanders.fold(Colors::NONE, |colors, object| {
            colors | self.catalog.card(object.face.card()).identity()
        })
    }

    /// CR 106.12.
    pub(crate) fn taps_for_mana(&self, cx: &Context) -> bool {
        let cost = cx.roots.first().and_then(|&root| self.catalog.node(root).cost.as_ref());
        cx.action.kind == ActionKind::Mana
            && cost.is_some_and(|cost| cost.parts.iter().any(|part| matches!(part, CostPart::Tap)))
    }
}

impl Rules<'_, '_> {
    /// Settles the types of mana: as a payment under way needs them, or else as `player` says.
    pub(crate) fn choose_mana(&mut self, player: PlayerId, output: Output) -> Flow<Amounts> {
        let Output { fixed: mut mana, mut open, mut types, mix } = output;
        let mut picked = 0;
        while open > 0 {
            self.spend(1)?;
            let wanted = types.iter().find(|&kind| self.casting.wanted[kind as usize] > 0);
            let options: SmallVec<[ManaType; 6]> = types.iter().collect();
            let kind = match wanted {
                Some(kind) => Some(kind),
                None => self.choose_next(player, Purpose::ManaType, &options, picked, false)?,
            };
            let Some(kind) = kind else { break };
            let amount = match mix {
                Mix::Free => 1,
                Mix::Same => open,
                Mix::Different(each) => {
                    types = types.without(kind.into());
                    each.clamp(1, open)
                }
            };
            self.game.casting.note_chosen(kind, amount);
            mana[kind as usize] = mana[kind as usize].saturating_add(amount);
            (open, picked) = (open - amount, picked + 1);
        }
        Ok(mana)
    }
}
