//! What it takes, at the least, to use a card that is not on the battlefield.

use super::plays::{PAID_OTHERWISE, Relief};
use crate::prelude::*;
use crate::statics::{CastingWay, Look, StaticMode};
use crate::{Aim, Static};

/// The kind of moment at which a player has priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    /// The stack is empty, and it is no time for a sorcery.
    Quiet,
    Response,
    /// It is time for a sorcery, with no land play left.
    Main,
    LandPlay,
    /// A static may have made it time for anything.
    Any,
}

impl Opening {
    const ALL: [Self; 5] = [Self::Quiet, Self::Response, Self::Main, Self::LandPlay, Self::Any];
}

/// When something can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timing {
    Instant,
    /// An instant that targets something on the stack.
    Answer,
    Sorcery,
    Land,
}

impl Timing {
    fn aimed(self, aim: Aim) -> Self {
        if (self, aim) == (Self::Instant, Aim::OnStack) { Self::Answer } else { self }
    }
}

/// What one of a card's own plays takes, at the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    /// Where the card must be. The hand also stands for anywhere that it is permitted to be played from.
    pub zones: Zones,
    /// Its place in [`Card::faces`].
    pub face: u16,
    pub mana: u8,
    /// How much of that must be of each [`ManaType`].
    pub plain: [u8; 6],
    timing: Timing,
}

/// The least mana with which a card in a hand is of any use, at each [`Opening`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeastMana([u8; Opening::ALL.len()]);

impl LeastMana {
    /// No floor is higher, so a player with this much is short of none.
    pub const PLENTY: u8 = u8::MAX - 1;

    pub(crate) fn of(floors: &[Floor]) -> Self {
        Self(Opening::ALL.map(|opening| {
            let open = floors.iter().filter(|floor| floor.is_open(Zone::Hand.into(), opening));
            open.map(|floor| floor.mana).min().unwrap_or(u8::MAX)
        }))
    }

    #[inline]
    pub fn at(&self, opening: Opening) -> u8 {
        self.0[opening as usize]
    }
}

impl Floor {
    #[inline]
    pub fn is_open(&self, zones: Zones, opening: Opening) -> bool {
        self.zones.intersects(zones)
            && match self.timing {
                Timing::Instant => true,
                Timing::Answer => matches!(opening, Opening::Response | Opening::Any),
                Timing::Sorcery => opening >= Opening::Main,
                Timing::Land => opening >= Opening::LandPlay,
            }
    }

    fn new(zones: Zones, cost: &ManaCost, relief: Relief, timing: Timing) -> Self {
        let (mana, plain) = relief.leaves(cost);
        Self { zones, face: 0, mana, plain, timing }
    }

    /// Those of all of a card's plays.
    pub(crate) fn of(card: &Card) -> Vec<Self> {
        let mut floors = Vec::new();
        for (place, face) in (0..).zip(&card.faces) {
            let first = floors.len();
            let plays = Plays { card, face, floors: &mut floors };
            let passages = plays.passages();
            plays.add();
            for floor in &mut floors[first..] {
                floor.face = place;
                if floor.zones.contains(Zone::Hand) {
                    floor.zones |= passages;
                }
            }
        }
        floors.dedup();
        floors
    }
}

/// The plays of one face.
struct Plays<'a> {
    card: &'a Card,
    face: &'a Face,
    floors: &'a mut Vec<Floor>,
}

impl<'a> Plays<'a> {
    fn abilities(&self) -> impl Iterator<Item = &'a Ability> + use<'a> {
        let card = self.card;
        self.face.abilities.iter().map(|id| &card.abilities[usize::from(id.index())])
    }

    fn statics(&self) -> impl Iterator<Item = &'a Static> + use<'a> {
        self.abilities().filter_map(|ability| match &ability.kind {
            AbilityKind::Static(effect) => Some(&**effect),
            _ => None,
        })
    }

    /// The zones from which a way such as retrace lets it be cast at any price that it has in a hand.
    fn passages(&self) -> Zones {
        let zones = self.statics().filter_map(|effect| match &effect.mode {
            StaticMode::CastingWay(way) => way.passage(),
            _ => None,
        });
        zones.fold(Zones::NONE, |all, more| all | more)
    }

    fn relief(&self) -> Relief {
        let of_statics = self.statics().map(|effect| match &effect.mode {
            StaticMode::OptionalExtra(extra) if extra.reduce_color.is_some() => Relief::All,
            _ if !effect.changes_own_cost() => Relief::Nothing,
            StaticMode::RaiseCost(_) => Relief::Nothing,
            StaticMode::ReduceCost(reduce) if reduce.color.is_none() => Relief::Generic,
            _ => Relief::All,
        });
        let of_keywords = match &self.face.printed {
            printed if printed.has(Keyword::Convoke) => Relief::All,
            printed if printed.keywords.intersects(&PAID_OTHERWISE) => Relief::Generic,
            _ => Relief::Nothing,
        };
        of_statics.fold(of_keywords, Relief::max)
    }

    fn timing(&self) -> Timing {
        let hastens = |effect: &Static| {
            matches!(effect.mode, StaticMode::CastWithFlash(_)) && effect.is_about_casting_host()
        };
        let is_quick = is_quick(self.face) || self.statics().any(hastens);
        if is_quick { Timing::Instant } else { Timing::Sorcery }
    }

    /// That of its spell, if it has just one.
    fn aim(&self) -> Aim {
        let mut spells = self.abilities().filter(|it| matches!(it.kind, AbilityKind::Spell(_)));
        match (spells.next(), spells.next()) {
            (Some(only), None) => only.aim,
            _ => Aim::Other,
        }
    }

    fn add(mut self) {
        let (hand, relief, timing) = (Zone::Hand.into(), self.relief(), self.timing());
        let written = self.face.mana_cost.as_ref();
        if self.face.printed.is(Types::LAND) {
            self.floors.push(Floor::new(hand, &ManaCost::default(), relief, Timing::Land));
        } else if !self.abilities().any(|ability| ability.is_spell_of(Zone::Hand)) {
            self.floors.extend(written.map(|cost| Floor::new(hand, cost, relief, timing)));
        }
        for ability in self.abilities() {
            match &ability.kind {
                AbilityKind::Spell(root) => self.add_spell(ability, *root, relief, timing),
                AbilityKind::Activated(root) | AbilityKind::Special(root) => {
                    self.add_activated(ability, *root)
                }
                AbilityKind::Static(effect) => self.add_way(effect, relief, timing),
                _ => {}
            }
        }
    }

    fn add_spell(&mut self, ability: &Ability, root: NodeId, relief: Relief, timing: Timing) {
        let node = &self.card.nodes[usize::from(root.index())];
        let relief = relief.max(node.discount());
        let timing = timing.aimed(ability.aim);
        let cost = node.cost.as_ref().map(|cost| &cost.mana).or(self.face.mana_cost.as_ref());
        self.floors.extend(cost.map(|cost| Floor::new(ability.zones, cost, relief, timing)));
    }

    fn add_activated(&mut self, ability: &Ability, root: NodeId) {
        if ability.zones == Zones::BATTLEFIELD {
            return;
        }
        let (node, free) = (&self.card.nodes[usize::from(root.index())], ManaCost::default());
        let relief = if self.face.summary.changes_own_cost { Relief::All } else { node.relief() };
        let timing =
            if ability.threshold.sorcery_speed { Timing::Sorcery } else { Timing::Instant };
        let cost = node.cost.as_ref().map_or(&free, |cost| &cost.mana);
        self.floors.push(Floor::new(ability.zones, cost, relief, timing.aimed(ability.aim)));
    }

    fn add_way(&mut self, effect: &Static, relief: Relief, timing: Timing) {
        let (hand, free) = (Zones::of(Zone::Hand), ManaCost::default());
        self.floors.push(match &effect.mode {
            StaticMode::CastingWay(way) => {
                let turns = way.look == Some(Look::Transformed);
                let is_whole = way.trade.is_none() && way.reduce_cost.is_none();
                let is_quick = way.flash || turns && self.card.faces.iter().any(is_quick);
                let cost = way.cost.as_ref().map(|cost| &cost.mana);
                Floor::new(
                    way.from.unwrap_or(hand),
                    cost.or(self.face.mana_cost.as_ref()).unwrap_or(&free),
                    if is_whole { relief } else { Relief::All },
                    if is_quick { Timing::Instant } else { timing },
                )
            }
            StaticMode::AlternativeCost(offer) if effect.is_casting_option() => {
                let timing = timing.aimed(self.aim());
                Floor::new(hand | effect.casts_from(), &offer.cost.mana, relief, timing)
            }
            _ => return,
        });
    }
}

impl CastingWay {
    /// The zones from which it lets a card be cast, if it leaves the price open, as retrace does.
    #[inline]
    pub fn passage(&self) -> Option<Zones> {
        self.from.filter(|_| self.cost.is_none())
    }
}

fn is_quick(face: &Face) -> bool {
    face.printed.is(Types::INSTANT) || face.printed.has(Keyword::Flash)
}

impl Ability {
    /// Whether it is a spell that is not cast just from a hand.
    pub(crate) fn is_spell_from_elsewhere(&self) -> bool {
        matches!(self.kind, AbilityKind::Spell(_)) && self.zones != Zone::Hand.into()
    }

    fn is_spell_of(&self, zone: Zone) -> bool {
        matches!(self.kind, AbilityKind::Spell(_)) && self.zones.contains(zone)
    }
}
