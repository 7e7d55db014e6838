//! Locking and unlocking the doors of Rooms (CR 709.5).

use cardc_ir::effect::faces::{Latch, UnlockDoor};

use crate::effects::Resolve;
use crate::prelude::*;

const DOORS: [Marks; 2] = [Marks::LEFT_DOOR, Marks::RIGHT_DOOR];

impl Resolve for UnlockDoor {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { mode, defined, choices } = self;
        let rooms = match choices {
            Some(filter) => {
                let options = rules.matching(filter, Zones::BATTLEFIELD, cx.scope());
                rules.choose(cx.you(), Purpose::Gain, &options)?.into_iter().collect()
            }
            None => rules.subject_permanents(cx, defined),
        };
        for id in rooms {
            let room = rules.object(id);
            let is_offered = |&door: &u16| {
                let locked = !room.marked(DOORS[usize::from(door)]);
                room.summary.has_doors
                    && match mode {
                        Latch::LockOrUnlock => true,
                        Latch::Unlock => locked,
                        Latch::UnlockLeft => locked && door == 0,
                        Latch::UnlockRight => locked && door == 1,
                    }
            };
            let doors: SmallVec<[u16; 2]> = (0..2).filter(is_offered).collect();
            let name =
                |&door| Choice::Name(rules.catalog.face(room.shown.card().face(door)).printed.name);
            let names: SmallVec<[Choice; 2]> = doors.iter().map(name).collect();
            let chosen = rules.ask(cx.you(), Purpose::Other, Options::List(&names), 0)?;
            if let Some(&door) = doors.get(chosen) {
                rules.turn_key(id, door, cx.you())?;
            }
        }
        Ok(())
    }
}

impl Rules<'_, '_> {
    /// Unlocks a locked door, or locks an unlocked one.
    fn turn_key(&mut self, id: ObjectId, door: u16, player: PlayerId) -> Flow {
        let mark = DOORS[usize::from(door)];
        self.object_mut(id).marks.toggle(mark);
        let Object { marks, face, .. } = *self.object(id);
        let half = self.behind_doors(id, face);
        self.set_face(id, half);
        self.simultaneously(|rules| {
            if marks.contains(mark) {
                rules.announce(Did::new(Deed::Unlock, player).object(id).amount(door.into()))?;
                if marks.contains(Marks::LEFT_DOOR | Marks::RIGHT_DOOR) {
                    rules.announce(Did::new(Deed::FullyUnlock, player).object(id))?;
                }
            }
            Ok(())
        })
    }
}
