//! Which parts of which cards a game ran.

use std::collections::BTreeSet;

use cardc_core::{Types, Zone};
use cardc_engine::{Action, ActionKind, Game, Marks, Object};
use cardc_ir::statics::StaticMode;
use cardc_ir::{Ability, AbilityId, AbilityKind, CardId, NodeId};

#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// The nodes whose effects were carried out.
    pub nodes: BTreeSet<NodeId>,
    /// The abilities that were cast, activated, triggered or applied, and those with nothing to run
    /// that were in force when a player had priority.
    pub abilities: BTreeSet<AbilityId>,
    /// The cards that were on the battlefield or the stack then, or at work in the command zone.
    pub cards: BTreeSet<CardId>,
}

impl Usage {
    pub(super) fn follow(&mut self, action: Action, node: Option<NodeId>) {
        self.abilities.extend(action.ability);
        self.nodes.extend(node);
    }

    pub(super) fn play(&mut self, game: &Game<'_>, action: Action) {
        // The engine carries these out itself, with no handler.
        let is_direct = match action.kind {
            ActionKind::Spell => game.object(action.source).is(Types::PERMANENT),
            kind => kind == ActionKind::Mana,
        };
        let root = action.ability.and_then(|id| game.catalog.ability(id).node());
        self.follow(action, root.filter(|_| is_direct));
    }

    pub(super) fn look(&mut self, game: &Game<'_>) {
        let is_static =
            |id: &AbilityId| matches!(game.catalog.ability(*id).kind, AbilityKind::Static(_));
        self.abilities.extend(game.seats().flat_map(|it| game.abilities_of(it)).filter(is_static));
        for object in game.all_objects().iter().filter(|object| object.zone != Zone::Nowhere) {
            let is_at_work = object.zone == Zone::Command && !object.marked(Marks::COMMANDER);
            if is_at_work || matches!(object.zone, Zone::Battlefield | Zone::Stack) {
                self.cards.insert(object.face.card());
            }
            for held in game.abilities(object) {
                if self.is_in_force(held.ability, object, game) {
                    self.abilities.insert(held.id);
                }
            }
        }
    }

    fn is_in_force(&self, ability: &Ability, host: &Object, game: &Game<'_>) -> bool {
        let is_in_zone = ability.zones.contains(host.zone) || host.zone == Zone::Command;
        match &ability.kind {
            AbilityKind::Static(option) if option.is_casting_option() => match option.mode {
                StaticMode::CastingWay(_) | StaticMode::Prototype(_) => {
                    host.zone == Zone::Stack && host.cast.way == ability.keyword
                }
                // Its text has run, and yet it is in the hand.
                StaticMode::Splice(_) => {
                    let mut roots = game.abilities(host).filter_map(|held| held.ability.node());
                    host.zone == Zone::Hand && roots.any(|root| self.nodes.contains(&root))
                }
                _ => host.zone == Zone::Stack,
            },
            AbilityKind::Static(_) => is_in_zone,
            AbilityKind::Replacement(replacement) => {
                replacement.replace_with.is_none() && is_in_zone
            }
            _ => false,
        }
    }

    pub fn merge(mut self, mut other: Self) -> Self {
        self.nodes.append(&mut other.nodes);
        self.abilities.append(&mut other.abilities);
        self.cards.append(&mut other.cards);
        self
    }
}
