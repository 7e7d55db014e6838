//! Setting a position up.

use cardc_core::{Types, Zone};
use cardc_engine::turn::Progress;
use cardc_engine::{Flow, Game, Marks, Move, ObjectId, ObjectKind, PlayerId, Rules};
use cardc_ir::{CardId, Layout, RuleCard};
use cardc_pool::fold_name;

use super::orders::halted;
use super::table::Table;
use crate::format::Entry;

const BLANK_CARDS: usize = 40;

impl<'s> Table<'s> {
    pub fn set_up(&mut self) -> Result<(), String> {
        let mut permanents = Vec::new();
        for player in self.game.seats() {
            let side = self
                .scenario
                .players
                .iter()
                .find(|(seat, _)| seat.id() == player)
                .map(|(_, side)| side);
            if side.is_none_or(|side| side.library.is_none()) {
                for _ in 0..BLANK_CARDS {
                    self.game
                        .add_card(RuleCard::Blank.id(), player, Zone::Library)
                        .map_err(|fault| fault.to_string())?;
                }
            }
            let Some(side) = side else { continue };
            for entry in side.nontraditional.iter().rev() {
                self.add(entry, player, Zone::Library)?;
            }
            if let Some(life) = side.life {
                self.game.player_mut(player).life = life;
            }
            for entry in side.library.iter().flatten().rev() {
                self.add(entry, player, Zone::Library)?;
            }
            let lists = [
                (&side.hand, Zone::Hand),
                (&side.graveyard, Zone::Graveyard),
                (&side.exile, Zone::Exile),
                (&side.sideboard, Zone::Sideboard),
                (&side.commanders, Zone::Command),
            ];
            for (entries, zone) in lists {
                entries.iter().try_for_each(|entry| self.add(entry, player, zone).map(drop))?;
            }
            for entry in &side.battlefield {
                permanents.extend(
                    self.add(entry, player, Zone::Nowhere)?.into_iter().map(|id| (id, entry)),
                );
            }
        }
        for (id, entry) in permanents {
            if !self.enter(id, entry).map_err(halted)? && !self.scenario.loose {
                return Err(format!("{} could not enter the battlefield", entry.card));
            }
        }
        self.game.refresh();
        self.game.turn.progress =
            if self.scenario.opening { Progress::OpeningHands } else { Progress::BeginTurn };
        Ok(())
    }

    fn add(
        &mut self,
        entry: &'s Entry,
        owner: PlayerId,
        zone: Zone,
    ) -> Result<Vec<ObjectId>, String> {
        let card: CardId = self.pool.playable(&entry.card).map_err(|error| error.to_string())?;
        let add = |_| {
            let id = match zone {
                Zone::Nowhere => self.game.create(ObjectKind::Card, card, owner),
                _ => self.game.add_card(card, owner, zone),
            };
            let id = id.map_err(|fault| fault.to_string())?;
            if zone == Zone::Command {
                self.game.object_mut(id).marks.insert(Marks::COMMANDER);
            }
            self.director.labels.extend(entry.label.as_deref().map(|label| (label, id)));
            Ok(id)
        };
        (0..entry.count).map(add).collect()
    }

    /// Says whether the card came to any zone. One that did not goes to the graveyard.
    fn enter(&mut self, id: ObjectId, entry: &Entry) -> Flow<bool> {
        Rules::new(&mut self.game, &mut self.director).silently(|rules| {
            let marks = if entry.tapped { Marks::TAPPED } else { Marks::empty() };
            let change = Move {
                marks,
                face: named_back_face(rules, id, entry),
                ..rules.moving(id, Zone::Battlefield)
            };
            let Some(new) = rules.move_object(change)? else {
                let change = rules.moving(id, Zone::Graveyard);
                return rules.move_object(change).map(|_| false);
            };
            rules.object_mut(new).marks.remove(Marks::SUMMONING_SICK);
            Ok(true)
        })
    }
}

/// The back face of a double-faced permanent, if that is the one that its entry names.
fn named_back_face(game: &Game<'_>, id: ObjectId, entry: &Entry) -> Option<u16> {
    let card = game.catalog.card(game.object(id).face.card());
    let back = &card.faces.get(1)?.printed;
    let is_named = back.name != card.faces[0].printed.name
        && fold_name(back.name.as_str()) == fold_name(&entry.card);
    (is_named
        && back.is(Types::PERMANENT)
        && matches!(card.layout, Layout::DoubleFaced | Layout::Modal))
    .then_some(1)
}
