//! Applying the layers to one permanent alone, where it has only effects that concern nothing else.

use crate::prelude::*;

/// For more permanents than this, a pass through the layers is quicker.
const MOST_TOUCH_UPS: usize = 6;

impl Change {
    /// What has to be seen to when it begins or ceases to apply. That takes no pass through the layers
    /// if it leaves alone who controls what, and which abilities the index and the rosters hold.
    #[inline]
    pub(super) fn upheaval(self) -> Aspects {
        use Change::*;
        match self {
            AddType(TypeWord::Type(types)) if types.contains(Types::LAND) => Aspects::EFFECTS,
            AddType(_) | RemoveEvery(_) => Aspects::ADDITIONS | Aspects::TYPES,
            SetColors(_) | AddColors(_) => Aspects::ADDITIONS | Aspects::COLORS,
            AddKeyword(_) | SetPower(_) | SetToughness(_) | Boost(..) => Aspects::ADDITIONS,
            _ => Aspects::EFFECTS,
        }
    }
}

impl Game<'_> {
    /// Notes the [upheaval](Change::upheaval) of changes that have begun or ceased to apply.
    #[inline]
    pub(super) fn note_reordering(&mut self, to: Entity, upheaval: Aspects) {
        let due = &mut self.layers.touch_ups;
        match to {
            _ if upheaval.contains(Aspects::EFFECTS) => return self.touch(Aspects::EFFECTS),
            Entity::Object(id) if due.contains(&id) => {}
            Entity::Object(id) if due.len() < MOST_TOUCH_UPS => due.push(id),
            _ => return self.touch(Aspects::EFFECTS),
        }
        self.touch(upheaval);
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
        let (mut changes, mut layers, mut is_sorted) = (Changes::new(), 0, true);
        for lasting in self.layers.lasting.iter().filter(|lasting| lasting.to == id.into()) {
            if lasting.change.upheaval() == Aspects::EFFECTS || lasting.layer == Layer::Copy {
                return false;
            }
            is_sorted &= layers < 2 * lasting.layer.bit();
            layers |= lasting.layer.bit();
            changes.push(lasting.change);
        }
        if !is_sorted {
            changes.sort_by_key(|change| change.layer());
        }
        self.layers.sets_stats |= layers & Layer::SetStats.bit() != 0;
        self.layers.additions.retain(|addition| addition.0 != id);
        self.suspects |= Slots::of(id);
        self.note_means_of(id);
        if !was.is_empty() {
            if let Some(at) = self.layers.changed.iter().position(|&other| other == id) {
                self.layers.changed.remove(at);
            }
            self.write(id, Aspects::empty()).layered = Layered::empty();
            self.reset_characteristics(id);
        }
        self.apply_to_object(id, &changes, id);
        if self.occupant(id).has_extra() {
            self.apply_counters_on(id);
        }
        if self.occupant(id).layered.is_empty() && self.occupant(id).tallied.count == 0 {
            self.trust_source(id);
        }
        true
    }
}
