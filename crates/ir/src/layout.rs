//! How the faces of a card belong together.

use crate::prelude::*;
use crate::statics::{Prototype, StaticMode};

/// How a card's faces belong together (`AlternateMode:`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Words)]
#[what("layout")]
pub enum Layout {
    /// One face.
    #[word("None")]
    Single,
    /// A card that transforms (CR 712.2).
    DoubleFaced,
    /// A double-faced card of which either face can be played (CR 712.3).
    Modal,
    /// A split card or a Room (CR 709).
    Split,
    /// A card that can be cast as an Adventure (CR 715).
    Adventure,
    /// A card that can be cast as an Omen (CR 720).
    Omen,
    /// A permanent with a spell, a copy of which can be cast while it is prepared.
    Prepare,
    /// A card with a further face for each colour that it can specialize into.
    Specialize,
    /// A flip card (CR 710).
    Flip,
    /// One of a meld pair (CR 712.4).
    Meld,
}

impl Layout {
    /// Whether a permanent with this layout has another face to turn to (CR 701.27).
    pub fn transforms(self) -> bool {
        matches!(self, Self::DoubleFaced | Self::Modal)
    }
}

impl Card {
    /// The face of a split card that is both its halves (CR 709.4).
    pub const BOTH_HALVES: u16 = 2;
    /// The face of a Room with both its doors locked (CR 709.5).
    pub const NEITHER_HALF: u16 = 3;

    /// The face that a card has when it is neither on the battlefield nor on the stack.
    #[inline]
    pub fn resting_face(&self) -> u16 {
        if self.layout == Layout::Split { Self::BOTH_HALVES } else { 0 }
    }

    #[inline]
    pub fn is_room(&self) -> bool {
        self.layout == Layout::Split && self.faces[0].printed.is(Types::PERMANENT)
    }

    /// Whether its second face is the first, prototyped (CR 718).
    #[inline]
    pub fn is_prototype(&self) -> bool {
        self.layout == Layout::Single && self.faces.len() > 1
    }

    /// Adds the faces that no script writes, and what a face takes from another.
    pub(crate) fn derive_faces(&mut self) {
        // CR 710.1c, 712.8e.
        if let (Layout::DoubleFaced | Layout::Flip | Layout::Meld, [front, back]) =
            (self.layout, &mut self.faces[..])
        {
            back.printed.mana_value = front.printed.mana_value;
            if self.layout == Layout::Flip {
                back.printed.colors = front.printed.colors;
            }
        }
        let derived = match self.faces.first() {
            Some(left) if self.is_room() => Some(locked(left)),
            Some(front) if self.layout == Layout::Single => self.prototyped(front),
            _ => None,
        };
        self.faces.extend(derived);
    }

    /// CR 718.3b.
    fn prototyped(&self, front: &Face) -> Option<Face> {
        let Prototype { mana_cost, power, toughness } = front.abilities.iter().find_map(|id| {
            match &self.abilities[usize::from(id.index())].kind {
                AbilityKind::Static(effect) => match &effect.mode {
                    StaticMode::Prototype(prototype) => Some(&**prototype),
                    _ => None,
                },
                _ => None,
            }
        })?;
        let printed = Characteristics {
            colors: mana_cost.colors(),
            mana_value: mana_cost.mana_value().try_into().unwrap_or(i32::MAX),
            power: *power,
            toughness: *toughness,
            ..front.printed
        };
        Some(Face {
            mana_cost: Some(mana_cost.clone()),
            abilities: front.abilities.clone(),
            oracle: front.oracle.clone(),
            ..bare(printed)
        })
    }
}

/// A Room with nothing but its shared type line.
fn locked(half: &Face) -> Face {
    let Characteristics { types, subtypes, .. } = half.printed;
    bare(Characteristics { types, subtypes, ..Characteristics::default() })
}

fn bare(printed: Characteristics) -> Face {
    Face {
        printed,
        mana_cost: None,
        needed_x: None,
        loyalty: None,
        defense: None,
        hand_and_life: None,
        abilities: Vec::new(),
        oracle: Box::default(),
        summary: Summary::default(),
        plain: None,
    }
}
