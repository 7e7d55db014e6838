//! Which objects and options a name fits.

use cardc_core::{Symbol, Zone};
use cardc_engine::{ActionKind, Choice, Entity, Game, Marks, Object, ObjectId, ObjectKind};
use cardc_ir::Face;
use cardc_narrator::Narrator;

use crate::format::{Base, Name, Qualifier};

/// The labels of a position, each with its card.
pub type Labels<'s> = Vec<(&'s str, ObjectId)>;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub game: &'a Game<'a>,
    pub labels: &'a Labels<'a>,
}

impl Names<'_> {
    pub fn entity(&self, name: &Name, entity: Entity) -> bool {
        match entity {
            Entity::Player(player) => name.base == Base::Seat(player),
            Entity::Object(id) => self.object(name, id),
        }
    }

    pub fn object(&self, name: &Name, id: ObjectId) -> bool {
        match self.game.object(id).kind {
            ObjectKind::Ability => {
                name.qualifier == Some(Qualifier::Ability) && self.source(name, id)
            }
            _ => name.qualifier != Some(Qualifier::Ability) && self.card(name, id),
        }
    }

    /// Whether it names the card behind an ability or effect, as it is or as it is printed.
    pub fn source(&self, name: &Name, id: ObjectId) -> bool {
        let origin = Narrator::new(self.game).origin(id);
        self.card(name, origin)
            || name.qualifier.is_none() && self.any_face(name, self.game.object(origin))
    }

    fn card(&self, name: &Name, id: ObjectId) -> bool {
        let object = self.game.object(id);
        let is_copy = object.kind != ObjectKind::Card || object.shown.card() != object.face.card();
        let qualifies = match name.qualifier {
            Some(Qualifier::FaceDown) => object.marked(Marks::FACE_DOWN),
            Some(Qualifier::Copy) => is_copy,
            Some(Qualifier::Original) => !is_copy,
            Some(Qualifier::AlternativeCost) => false,
            Some(Qualifier::Ability) | None => true,
        };
        qualifies
            && match &name.base {
                Base::Any => true,
                Base::Seat(_) => false,
                Base::Label(label) => {
                    self.labels.iter().any(|known| known.0 == label && known.1.same_card(id))
                }
                Base::Words(_) => {
                    let current = object.now.name.as_str();
                    // A face-down spell has no name, and goes by that of its card.
                    let is_shown_spell =
                        object.zone == Zone::Stack && !object.marked(Marks::FACE_DOWN);
                    let by_current_name = (object.zone == Zone::Battlefield || is_shown_spell)
                        && name.qualifier != Some(Qualifier::FaceDown);
                    name.spells(current)
                        || current.split(" // ").any(|half| name.spells(half))
                        || !by_current_name && self.any_face(name, object)
                }
            }
    }

    /// Whether it names only a part of an object, which is enough to pick it but not to count it: one
    /// door of an open Room, or a back face where the card has only its front (CR 712.8a).
    pub fn is_part_of(&self, name: &Name, object: &Object) -> bool {
        let (card, current) =
            (self.game.catalog.card(object.face.card()), object.now.name.as_str());
        let is_spelt = |face: &Face| name.spells(face.printed.name.as_str());
        match object.zone {
            _ if name.spells(current) => false,
            Zone::Battlefield => current.split(" // ").any(|half| name.spells(half)),
            Zone::Stack => false,
            _ => card.layout.transforms() && card.faces.get(1).is_some_and(is_spelt),
        }
    }

    pub fn any_face(&self, name: &Name, object: &Object) -> bool {
        let faces = &self.game.catalog.card(object.face.card()).faces;
        faces.iter().any(|face| {
            face.printed.name != Symbol::EMPTY && name.spells(face.printed.name.as_str())
        })
    }

    pub fn is_on_stack(&self, name: &Name) -> bool {
        self.game.stack.iter().any(|item| self.object(name, item.id))
    }

    /// Whether `Pick(name)` fits an option.
    pub fn choice(&self, name: &Name, choice: Choice) -> bool {
        let alternative = name.qualifier == Some(Qualifier::AlternativeCost);
        match choice {
            Choice::Object(id) => self.object(name, id),
            Choice::Player(player) => name.base == Base::Seat(player),
            Choice::Ability(source, ability) => {
                self.source(name, source)
                    || self
                        .game
                        .catalog
                        .ability(ability)
                        .keyword
                        .is_some_and(|keyword| name.spells(keyword.name()))
            }
            Choice::Play(play) => match play.keyword {
                _ if alternative => {
                    play.kind == ActionKind::Spell && super::orders::is_alternative(self.game, play)
                }
                Some(keyword) if name.spells(keyword.name()) => true,
                _ if matches!(name.base, Base::Words(_)) && name.qualifier.is_none() => {
                    name.spells(self.game.catalog.face(play.face).printed.name.as_str())
                }
                _ => self.object(name, play.object),
            },
            Choice::Cost(keyword) => {
                alternative || keyword.is_some_and(|keyword| name.spells(keyword.name()))
            }
            Choice::Keyword(keyword) => name.spells(keyword.name()),
            Choice::Color(color) => name.spells(color.name()),
            Choice::Mana(mana) => {
                name.spells(mana.name())
                    || name.spells(mana.color().map_or("Colorless", |color| color.name()))
            }
            Choice::Type(word) => name.spells(&Narrator::type_word(word)),
            Choice::Name(symbol) => name.spells(symbol.as_str()),
            Choice::Counter(kind) => cardc_core::CounterKind::named(&name.text) == kind,
            Choice::Zone(zone) => name.spells(zone.name()),
            Choice::Top => name.spells("Top"),
            Choice::Bottom => name.spells("Bottom"),
            Choice::Heads => name.spells("Heads"),
            Choice::Tails => name.spells("Tails"),
            _ => false,
        }
    }

    /// How far one option could stand in for another.
    pub fn likeness(&self, a: Choice, b: Choice) -> Likeness {
        match (a, b) {
            _ if a == b => Likeness::Same,
            (Choice::Object(a), Choice::Object(b)) => self.object_likeness(a, b),
            (Choice::Ability(a, first), Choice::Ability(b, second)) if first == second => {
                self.object_likeness(a, b)
            }
            (Choice::Play(a), Choice::Play(b))
                if a == cardc_engine::Play { object: a.object, ..b } =>
            {
                self.object_likeness(a.object, b.object)
            }
            _ => Likeness::Different,
        }
    }

    fn object_likeness(&self, a: ObjectId, b: ObjectId) -> Likeness {
        let looks = |id| {
            let object = self.game.object(id);
            let Object {
                kind,
                zone,
                owner,
                controller,
                face,
                shown,
                marks,
                damage,
                attached_to,
                now,
                ..
            } = *object;
            (
                face,
                zone,
                kind,
                owner,
                controller,
                shown,
                marks,
                damage,
                attached_to,
                now,
                self.game.counters(id),
            )
        };
        let stands_out = |id| {
            self.labels.iter().any(|label| label.1.same_card(id))
                || self.game.attachments(id).next().is_some()
        };
        if looks(a) != looks(b) || stands_out(a) || stands_out(b) {
            return Likeness::Different;
        }
        // A permanent, a spell or an exiled card may be what some effect is waiting for.
        let untouched = |id| match self.game.object(id) {
            object if object.zone == Zone::Battlefield => {
                object.now.types.contains(cardc_core::Types::LAND)
                    && !object.is(cardc_core::Types::CREATURE)
            }
            object => object.zone.is_hidden(),
        };
        let targeted = |id: ObjectId| {
            self.game
                .stack
                .iter()
                .any(|item| item.cx.all_targets().any(|target| target == id.into()))
        };
        if untouched(a) && !targeted(a) && !targeted(b) { Likeness::Same } else { Likeness::Alike }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Nothing on the table tells them apart, though an effect might.
    Alike,
    Same,
}
