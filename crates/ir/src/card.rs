//! Cards and their faces.

use crate::declare::{Kind, Reader, Text, Value};
use crate::prelude::*;
use crate::{Coin, Floor, LeastMana, ManaYield, PlainPlay, Threshold};

/// A token script, named by its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct TokenScript(pub CardId);

impl Value for TokenScript {
    fn kind() -> Kind {
        Kind::Token
    }

    fn read(reader: &mut dyn Reader, text: Text) -> Option<Self> {
        reader.token(text).map(Self)
    }
}

/// One compiled script: a card or a token.
#[derive(Debug, Serialize)]
pub struct Card {
    pub layout: Layout,
    /// The faces as written. A split card has a third: both halves together (CR 709.4).
    pub faces: Vec<Face>,
    /// Every ability of every face, and those that they grant or create.
    pub abilities: Vec<Ability>,
    pub nodes: Vec<Node>,
    #[serde(skip)]
    pub floors: Vec<Floor>,
}

/// One set of printed characteristics, with its abilities.
#[derive(Debug, Serialize)]
pub struct Face {
    pub printed: Characteristics,
    /// `None` is no mana cost at all, which cannot be paid (CR 118.6).
    pub mana_cost: Option<ManaCost>,
    /// The least that the X of the mana cost can be, given the spell's targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed_x: Option<Box<Amount>>,
    pub loyalty: Option<Amount>,
    pub defense: Option<Amount>,
    /// A vanguard's hand and life modifiers (CR 313.6, 313.7).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_and_life: Option<(i32, i32)>,
    /// In the order written, with each keyword's abilities in its place.
    pub abilities: Vec<AbilityId>,
    /// Display text.
    #[serde(skip)]
    pub oracle: Box<str>,
    #[serde(skip)]
    pub summary: Summary,
    #[serde(skip)]
    pub plain: Option<PlainPlay>,
}

/// The characteristics that continuous effects change (CR 109.3), apart from abilities with rules text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[repr(C)]
pub struct Characteristics {
    pub name: Symbol,
    pub types: Types,
    pub subtypes: Subtypes,
    pub colors: Colors,
    pub mana_value: i32,
    pub power: i32,
    pub toughness: i32,
    pub keywords: KeywordSet,
}

impl Characteristics {
    /// Whether it has any of these types.
    #[inline]
    pub fn is(&self, types: Types) -> bool {
        self.types.intersects(types)
    }

    #[inline]
    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords.contains(keyword)
    }

    #[inline]
    pub fn has_type(&self, word: TypeWord) -> bool {
        match word {
            TypeWord::Type(types) => self.is(types),
            TypeWord::Subtype(subtype) => self.subtypes.contains(subtype),
        }
    }
}

/// What the engine would otherwise find out by looking through a face's abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The zones in which one of its triggers, replacements or statics works.
    pub listens_in: Zones,
    /// The zones in which it has an activated ability, other than a mana ability, or a special action.
    pub acts_in: Zones,
    /// What the easiest of those takes.
    pub threshold: Threshold,
    pub has_mana_ability: bool,
    pub mana: ManaYield,
    /// Of a noncreature that taps for mana and has no other way to it, by its land types too.
    pub taps_for: Coin,
    /// Whether it has a static with a continuous effect.
    pub has_continuous: bool,
    /// Whether its face has a [`PlainPlay`], and its card no other face to play.
    pub is_plain: bool,
    /// Whether its card can go to any zone, and has this face up there unless a move names another.
    pub keeps_its_face: bool,
    /// That of its whole card, as printed.
    pub least: LeastMana,
    /// How many symbols of each [`ManaType`] its mana cost has.
    pub symbols: [u8; 6],
    pub has_rule_keyword: bool,
    /// Whether one of its replacements changes how it enters (CR 614.12).
    pub changes_own_entry: bool,
    /// Whether there is more to casting it than its mana cost: another face, way or cost.
    pub has_casting_option: bool,
    /// The zones from which one of its own abilities lets it be cast.
    pub casts_from: Zones,
    /// Whether it is a face of a Room (CR 709.5).
    pub has_doors: bool,
    /// Its card's colour identity (CR 903.4).
    pub identity: Colors,
    /// Whether one of its statics is about its own costs.
    pub changes_own_cost: bool,
    /// Whether a player other than its controller may have an ability to activate.
    pub serves_others: bool,
}

impl Summary {
    pub fn add(&mut self, ability: &Ability) {
        self.serves_others |= ability.serves_others;
        self.has_continuous |= matches!(&ability.kind, AbilityKind::Static(effect)
            if matches!(effect.mode, crate::statics::StaticMode::Continuous(_)));
        match &ability.kind {
            AbilityKind::Spell(_) => {
                self.casts_from |= ability.zones;
                self.has_casting_option |= ability.is_spell_from_elsewhere();
            }
            AbilityKind::Static(effect) if effect.is_casting_option() => {
                self.has_casting_option = true;
                self.casts_from |= effect.casts_from();
            }
            AbilityKind::Mana(_) => {
                (self.has_mana_ability, self.mana) = (true, self.mana.join(ability.mana));
            }
            AbilityKind::Activated(_) | AbilityKind::Special(_) => {
                let easiest = self.threshold.meet(ability.threshold);
                self.threshold = if self.acts_in.is_empty() { ability.threshold } else { easiest };
                self.acts_in |= ability.zones;
            }
            AbilityKind::Replacement(replacement) if replacement.changes_own_entry() => {
                self.changes_own_entry = true
            }
            AbilityKind::Static(effect) if effect.changes_own_cost() => {
                self.changes_own_cost = true
            }
            AbilityKind::Trigger(_) | AbilityKind::Static(_) | AbilityKind::Replacement(_) => {
                self.listens_in |= ability.zones;
            }
            AbilityKind::Keyword(_) => self.has_rule_keyword = true,
        }
    }
}

impl Face {
    fn taps_for(&self) -> Coin {
        let Self { printed, summary, .. } = self;
        let basic = if printed.is(Types::LAND) { printed.subtypes.mana() } else { ManaTypes::NONE };
        let ManaYield { coin, others, .. } = summary.mana.join(Coin::one_of(basic).into());
        let is_plain =
            others.is_empty() && !summary.changes_own_cost && !printed.is(Types::CREATURE);
        if is_plain { coin } else { Coin::NONE }
    }
}

impl Card {
    /// Works out all that follows from the nodes and abilities. The compiler calls it last.
    pub fn summarize(&mut self) {
        self.derive_faces();
        let (has_doors, identity) = (self.is_room(), self.find_identity());
        let has_other_face =
            matches!(self.layout, Layout::Modal | Layout::Split | Layout::Adventure | Layout::Omen);
        self.abilities.iter_mut().for_each(|ability| ability.summarize(&self.nodes));
        for face in &mut self.faces {
            face.summary.identity = identity;
            for at in 0..face.abilities.len() {
                if let crate::AbilityKind::Static(effect) =
                    &self.abilities[usize::from(face.abilities[at].index())].kind
                {
                    let actions =
                        effect.ignored_by.0.iter().filter(|id| !face.abilities.contains(id));
                    face.abilities.extend(actions.copied().collect::<Vec<_>>());
                }
            }
            // CR 311.4, 313.4, 314.4.
            for id in face.abilities.iter().filter(|_| face.printed.is(Types::NONTRADITIONAL)) {
                let ability = &mut self.abilities[usize::from(id.index())];
                if !matches!(ability.kind, crate::AbilityKind::Spell(_)) {
                    ability.zones = Zone::Command.into();
                }
            }
            face.summary.has_doors = has_doors;
            face.abilities
                .iter()
                .for_each(|id| face.summary.add(&self.abilities[usize::from(id.index())]));
            face.summary.taps_for = face.taps_for();
            face.plain = PlainPlay::of(face, &self.abilities, &self.nodes);
            face.summary.is_plain = face.plain.is_some() && !has_other_face;
            face.summary.has_casting_option |= has_other_face;
        }
        if !matches!(self.layout, Layout::Split | Layout::Specialize)
            && let Some(front) = self.faces.first_mut()
        {
            front.summary.keeps_its_face = !front.printed.is(Types::NONTRADITIONAL);
        }
        self.floors = Floor::of(self);
        let least = LeastMana::of(&self.floors);
        for Face { summary, mana_cost, .. } in &mut self.faces {
            summary.least = least;
            summary.symbols = mana_cost.as_ref().map_or([0; 6], |cost| cost.plain);
        }
    }
}
