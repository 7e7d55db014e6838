//! Applying the layers to one permanent alone, where it has only effects that concern nothing else.

use crate::prelude::*;

/// For more permanents than this, a pass through the layers is quicker.
const MOST_TOUCH_UPS: usize = 6;

impl Change {
    /// Whether it leaves alone who controls what, and which abilities the index and the rosters hold.
    #[inline]
    fn is_local(self) -> bool {
        use Change::*;
        match self {
            AddType(TypeWord::Type(types)) => !types.contains(Types::LAND),
            AddType(TypeWord::Subtype(_))
            | RemoveEvery(_)
            | SetColors(_)
            | AddColors(_)
            | AddKeyword(_)
            | SetPower(_)
            | SetToughness(_)
            | Boost(..) => true,
            _ => false,
        }
    }
}

impl Game<'_> {
    /// Notes that a change has begun or ceased to apply, under those that have come since.
    #[inline]
    pub(super) fn note_reordering(&mut self, to: Entity, change: Change) {
        let due = &mut self.layers.touch_ups;
        match to {
            Entity::Object(id) if change.is_local() && due.contains(&id) => {}
            Entity::Object(id) if change.is_local() && due.len() < MOST_TOUCH_UPS => due.push(id),
            _ => return self.touch(Aspects::EFFECTS),
        }
        self.touch(
            Aspects::ADDITIONS
                | match change.layer() {
                    Layer::Type => Aspects::TYPES,
                    Layer::Color => Aspects::COLORS,
                    _ => Aspects::empty(),
                },
        );
    }

    /// Touches up each permanent that is due, and says whether that could be done.
    pub(super) fn touch_up(&mut self) -> bool {
        if self.layers.touch_ups.is_empty() {
            return true;
        }
        self.toil(self.layers.lasting.len());
        while let Some(id) = self.layers.touch_ups.pop() {
            if self.current(id) == id && !self.touch_up_one(id) {
                return false;
            }
        }
        self.index.rebuilds = self.index.rebuilds.wrapping_add(1);
        true
    }

    fn touch_up_one(&mut self, id: ObjectId) -> bool {
        let object = self.occupant(id);
        let was = object.layered;
        if !object.is_permanent()
            || object.marked(Marks::FACE_DOWN)
            || was.intersects(!(Layered::CHANGED | Layered::RESHAPED))
            || self.layers.entangled.contains(id)
        {
            return false;
        }
        let mut changes = Changes::new();
        for lasting in self.layers.lasting.iter().filter(|lasting| lasting.to == id.into()) {
            if !lasting.change.is_local() || lasting.layer == Layer::Copy {
                return false;
            }
            changes.push(lasting.change);
        }
        if !changes.is_sorted_by_key(|change| change.layer()) {
            changes.sort_by_key(|change| change.layer());
        }
        self.layers.additions.retain(|addition| addition.0 != id);
        self.suspects |= Slots::of(id);
        if !was.is_empty() {
            self.layers.changed.retain(|&other| other != id);
            self.write(id, Aspects::empty()).layered = Layered::empty();
            self.reset_characteristics(id);
        }
        for &change in &changes {
            self.layers.sets_stats |= change.layer() == Layer::SetStats;
            self.apply(id.into(), change, id);
        }
        self.apply_counters_on(id);
        if self.occupant(id).layered.is_empty() {
            self.trust_source(id);
        }
        true
    }
}
