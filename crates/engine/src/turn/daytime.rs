//! Day and night (CR 730), and the permanents that follow them (CR 702.145).

use crate::prelude::*;

impl Rules<'_, '_> {
    /// CR 502.2, asked as the turn that it looks at ends.
    #[inline]
    pub(super) fn turn_day_and_night(&mut self) -> Flow {
        let Some(daytime) = self.designations().daytime.filter(|_| self.turn.number > 0) else {
            return Ok(());
        };
        let by_active = |event: &&Event| match event {
            Event::Play(action) => {
                action.kind == ActionKind::Spell && action.controller == self.turn.active
            }
            _ => false,
        };
        match (daytime, self.history.events.iter().filter(by_active).count()) {
            (Daytime::Day, 0) => self.set_daytime(Daytime::Night),
            (Daytime::Night, 2..) => self.set_daytime(Daytime::Day),
            _ => Ok(()),
        }
    }

    /// CR 702.145c–d, 702.145f–g: "any time", so also for one that has just got its ability back.
    pub(crate) fn keep_daytime(&mut self) -> Flow {
        for keyword in [Keyword::Daybound, Keyword::Nightbound] {
            if self.index.keywords.contains(keyword) {
                let bound = self.permanents_where(|object| object.has(keyword));
                self.simultaneously(|rules| {
                    bound.iter().try_for_each(|&id| rules.follow_daytime(id))
                })?;
            }
        }
        Ok(())
    }

    /// Has a permanent with daybound or nightbound start the cycle, or show the right face for it.
    pub(crate) fn follow_daytime(&mut self, id: ObjectId) -> Flow {
        let object = self.object(id);
        let (face, entering) = (object.face, object.marked(Marks::ENTERING));
        let bound = match (object.has(Keyword::Daybound), object.has(Keyword::Nightbound)) {
            (true, _) => Daytime::Day,
            (_, true) => Daytime::Night,
            _ => return Ok(()),
        };
        let Some(daytime) = self.designations().daytime else { return self.set_daytime(bound) };
        if daytime != bound
            && self.catalog.card(face.card()).faces.len() == 2
            && object.shown == face
        {
            self.set_face(id, face.card().face(1 - face.index()));
            if !entering {
                self.finish_transforming(id)?;
            }
        }
        Ok(())
    }
}
