//! Transforming, flipping, and turning face up or face down.

use cardc_ir::effect::faces::*;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for SetState {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            mode,
            reveal_first,
            valid_new_face,
            defined,
            choices,
            amount,
            min_amount,
            optional,
            face_down_power,
            face_down_toughness,
            face_down_set_type,
            remember_changed,
        } = self;
        let mut objects = match choices {
            Some(filter) => {
                let most = rules.count(amount, cx.scope());
                let least =
                    min_amount.as_ref().map_or(most, |least| rules.count(least, cx.scope()));
                rules.choose_many(
                    cx.you(),
                    Purpose::Gain,
                    &rules.matching(filter, Zones::BATTLEFIELD, cx.scope()),
                    least..=most,
                )?
            }
            None => rules.subject_objects(cx, defined),
        };
        if *reveal_first {
            rules.reveal_lastingly(&objects)?;
        }
        if let Some(filter) = valid_new_face {
            let probe = rules.probe(cx.you())?;
            objects.retain(|id| {
                let face = rules.object(*id).face;
                rules.printed_matches(probe, face, filter, cx)
            });
        }
        if objects.is_empty() || *optional && !rules.confirm(cx.you(), Purpose::May)? {
            return Ok(());
        }
        let mut values = Changes::new();
        values.extend(
            (!face_down_set_type.is_empty())
                .then_some(Change::RemoveType(TypeWord::Type(Types::CREATURE))),
        );
        rules.type_changes(&None, &[], face_down_set_type, cx.host(), &mut values);
        rules.base_stat_changes(face_down_power, face_down_toughness, cx.scope(), &mut values);
        rules.simultaneously(|rules| {
            for id in objects {
                let changed = match mode {
                    Turning::Transform => {
                        !rules.has_transformed_since(id, cx) && rules.transform(id)?
                    }
                    Turning::Flip => rules.flip(id),
                    Turning::Unspecialize => {
                        let face = rules.object(id).face;
                        rules.show_face(id, face.card().face(0));
                        face.index() > 0
                    }
                    Turning::TurnFaceUp => rules.turn_face_up(id)?,
                    Turning::TurnFaceDown => rules.turn_face_down(id, &values),
                };
                if changed && *remember_changed {
                    rules.remember(cx.host(), [id]);
                }
            }
            Ok(())
        })
    }
}

impl Resolve for Meld {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { primary, secondary, tapped, attacking } = self;
        let you = cx.you();
        let named = |game: &Game<'_>, name| -> Objects {
            game.permanents_of(you)
                .filter(|object| object.owner == you && object.now.name == name)
                .map(|object| object.id)
                .collect()
        };
        let partner = rules.choose(you, Purpose::Other, &named(rules, *secondary))?;
        let Some(partner) = partner.filter(|_| named(rules, *primary).contains(&cx.host())) else {
            return Ok(());
        };
        let exiled = rules.move_to(&[cx.host(), partner], Zone::Exile, Why::Effect)?;
        // CR 701.42b, 701.42c: tokens and copies stay in exile.
        let is_card = |id, name| {
            rules
                .live(id)
                .is_some_and(|card| card.kind == ObjectKind::Card && card.now.name == name)
        };
        let [main, other] = *exiled else { return Ok(()) };
        let face = rules.object(main).face;
        if !is_card(main, *primary)
            || !is_card(other, *secondary)
            || rules.catalog.card(face.card()).faces.len() < 2
        {
            return Ok(());
        }
        let marks = if *tapped { Marks::TAPPED } else { Marks::empty() };
        rules.simultaneously(|rules| {
            let entry = Move { face: Some(1), marks, ..rules.moving(main, Zone::Battlefield) };
            let Some(melded) =
                rules.move_object(entry)?.filter(|&id| rules.permanent(id).is_some())
            else {
                return Ok(());
            };
            let value = rules.object(melded).now.mana_value + rules.object(other).now.mana_value;
            let other = rules.absorb(melded, other);
            rules.extra_mut(melded).melded_with = Some(other);
            rules.change([melded], &[Change::ManaValue(value)], Duration::Permanent, cx);
            if *attacking
                && let Some(defender) =
                    rules.choose(you, Purpose::Attack(melded), &rules.defenders(you))?
            {
                rules.join_attack(melded, defender);
            }
            Ok(())
        })
    }
}

impl Game<'_> {
    /// CR 712.1.
    pub(crate) fn is_double_faced(&self, id: ObjectId) -> bool {
        let layout = self.catalog.card(self.object(id).face.card()).layout;
        layout.transforms() || layout == Layout::Meld
    }

    /// Whether an object is a double-faced card or token whose other face could be up (CR 701.27c, 701.27d).
    pub fn can_transform(&self, id: ObjectId) -> bool {
        let object = self.object(id);
        let card = self.catalog.card(object.face.card());
        card.layout.transforms()
            && !object.marked(Marks::FACE_DOWN)
            && card
                .faces
                .get(usize::from(object.face.index() == 0))
                .is_some_and(|other| other.printed.is(Types::PERMANENT))
    }

    /// CR 701.27f: a permanent's own ability does nothing if it has transformed in the meantime.
    fn has_transformed_since(&self, id: ObjectId, cx: &Context) -> bool {
        let began = match &cx.origin {
            Some(origin) => Some(origin.created),
            None => cx.action.on_stack.map(|ability| self.object(ability).timestamp),
        };
        id == cx.host() && began.is_some_and(|began| self.extra(id).transformed_at > began)
    }

    fn flip(&mut self, id: ObjectId) -> bool {
        let Some(&Object { face, shown, .. }) = self.permanent(id) else { return false };
        let flips = self.catalog.card(shown.card()).layout == Layout::Flip && shown.index() == 0;
        if flips {
            self.object_mut(id).marks.insert(Marks::FLIPPED);
            self.set_face(id, self.as_flipped(face, true));
            self.touch(Aspects::EFFECTS);
        }
        flips
    }

    /// The half of a flip card that a status says. Any other face is as it is given.
    pub(crate) fn as_flipped(&self, face: FaceId, flipped: bool) -> FaceId {
        match self.catalog.card(face.card()).layout {
            Layout::Flip => face.card().face(flipped.into()),
            _ => face,
        }
    }

    /// CR 708.2b, 712.16: neither a face-down permanent nor a double-faced one can be turned down.
    fn turn_face_down(&mut self, id: ObjectId, values: &[Change]) -> bool {
        let turns = self.permanent(id).is_some_and(|object| {
            // CR 729.2j.
            let mut cards = self.extra_of(object).other_cards().chain([id]);
            !object.marked(Marks::FACE_DOWN) && !cards.any(|card| self.is_double_faced(card))
        });
        if turns {
            self.set_face_down(id, true);
            self.set_face_down_values(id, values);
            self.restamp(id);
        }
        turns
    }

    /// CR 613.7f, 613.7g.
    pub(crate) fn restamp(&mut self, id: ObjectId) -> u32 {
        let timestamp = self.next_timestamp();
        self.object_mut(id).timestamp = timestamp;
        timestamp
    }
}

impl Rules<'_, '_> {
    /// Says whether it did transform. One that is entering enters with its other face up.
    pub(crate) fn transform(&mut self, id: ObjectId) -> Flow<bool> {
        let (&Object { face, marks, .. }, event) =
            (self.object(id), self.deed_on(Deed::Transform, id));
        let entering = marks.contains(Marks::ENTERING);
        if !self.can_transform(id)
            || !entering && (self.permanent(id).is_none() || self.forbids(&event.into()))
        {
            return Ok(false);
        }
        self.set_face(id, face.card().face(u16::from(face.index() == 0)));
        if !entering {
            self.finish_transforming(id)?;
        }
        Ok(true)
    }

    /// What follows once a permanent has its other face up.
    pub(crate) fn finish_transforming(&mut self, id: ObjectId) -> Flow {
        let (now, event) = (self.restamp(id), self.deed_on(Deed::Transform, id));
        self.extra_mut(id).transformed_at = now;
        // "As this transforms" is an ability of the new face (CR 712.20).
        self.refresh();
        self.replace(event.into())?;
        self.announce(event)
    }

    /// Says whether it was turned face up. An instant or sorcery is only revealed (CR 701.40g).
    pub(crate) fn turn_face_up(&mut self, id: ObjectId) -> Flow<bool> {
        let Some(&Object { face, zone, .. }) =
            self.live(id).filter(|object| object.marked(Marks::FACE_DOWN))
        else {
            return Ok(false);
        };
        let event = self.deed_on(Deed::TurnFaceUp, id);
        if zone == Zone::Battlefield
            && (!self.catalog.face(face).printed.is(Types::PERMANENT)
                || self.forbids(&event.into()))
        {
            return Ok(false);
        }
        self.set_face_down(id, false);
        self.set_face_down_values(id, &[]);
        self.object_mut(id).marks -= Marks::MANIFESTED | Marks::CLOAKED;
        self.restamp(id);
        self.refresh();
        if zone == Zone::Battlefield {
            // CR 708.11.
            self.replace(event.into())?;
            self.announce(event)?;
        }
        Ok(true)
    }
}
