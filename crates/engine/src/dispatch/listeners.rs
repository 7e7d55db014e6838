//! The working abilities of one dispatcher, and the quick test of whether any could care about an event.

use crate::prelude::*;

/// An outline of some events, or of those that an ability listens to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Signal {
    pub topics: Topics,
    pub objects: Slots,
}

impl Signal {
    #[inline]
    pub const fn about(topics: Topics, object: ObjectId) -> Self {
        Self { topics, objects: Slots::of(object) }
    }

    #[inline]
    pub const fn about_anything(topics: Topics) -> Self {
        Self { topics, objects: Slots::ALL }
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self { topics: self.topics.with(other.topics), objects: self.objects | other.objects }
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        self.topics.intersects(other.topics) && self.objects.intersects(other.objects)
    }
}

impl Event {
    #[inline(always)]
    pub(crate) fn signal(&self) -> Signal {
        let about = |object| Signal::about(self.kind().topic(), object);
        match *self {
            Self::Move(Move { object, from, to, .. }) => {
                Signal::about(Topics::of_move(from, to), object)
            }
            Self::Damage(Damage { source, target, .. }) => {
                about(source).with(about(target.object().unwrap_or(source)))
            }
            Self::Tap { object, .. }
            | Self::Untap { object }
            | Self::Attack { attacker: object, .. }
            | Self::Block { blocker: object, .. }
            | Self::Unblocked { attacker: object, .. } => about(object),
            Self::BeginStep { step, .. } => Signal::about_anything(Topics::of_step(step)),
            Self::Play(Action { kind, .. }) => Signal::about_anything(match kind {
                ActionKind::Spell => Topics::SPELL,
                ActionKind::Land => Topics::LAND,
                _ => Topics::ABILITY,
            }),
            _ => Signal::about_anything(self.kind().topic()),
        }
    }
}

/// A trigger, replacement or static that is working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Active {
    pub(crate) listens: Signal,
    pub(crate) looks_back: bool,
    pub host: ObjectId,
    pub ability: AbilityId,
    pub controller: PlayerId,
    pub grantor: Option<ObjectId>,
}

impl Active {
    #[inline]
    pub fn scope<'a>(&self, events: &'a [Event]) -> Scope<'a> {
        Scope { events, grantor: self.grantor, ..Scope::new(self.host, self.controller) }
    }
}

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Listeners {
    /// All that any of them listens to.
    pub topics: Topics,
    /// What they listen to whichever object it is about, and the objects that the rest are tied to.
    untied: Topics,
    tied: Slots,
    /// Whether one of them looks back in time.
    pub looks_back: bool,
    pub active: Vec<Active>,
}

impl Listeners {
    #[inline]
    pub fn push(&mut self, active: Active) {
        self.count(&active);
        self.active.push(active);
    }

    #[inline]
    fn count(&mut self, &Active { listens: Signal { topics, objects }, looks_back, .. }: &Active) {
        self.looks_back |= looks_back;
        self.topics = self.topics.with(topics);
        if objects == Slots::ALL {
            self.untied = self.untied.with(topics);
        } else {
            self.tied |= objects;
        }
    }

    pub fn remove(&mut self, host: ObjectId) {
        if self.active.iter().all(|active| active.host != host) {
            return;
        }
        let mut active = std::mem::take(self).active;
        active.retain(|active| active.host != host);
        active.iter().for_each(|active| self.count(active));
        self.active = active;
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.topics, self.untied, self.tied, self.looks_back) = Default::default();
        self.active.clear();
    }

    #[inline]
    pub fn may_hear(&self, signal: Signal) -> bool {
        self.topics.intersects(signal.topics)
            && (self.untied.intersects(signal.topics) || self.tied.intersects(signal.objects))
    }

    #[inline]
    pub fn on(&self, topics: Topics) -> impl Iterator<Item = &Active> {
        let listening = if self.topics.intersects(topics) { self.active.as_slice() } else { &[] };
        listening.iter().filter(move |active| active.listens.topics.intersects(topics))
    }

    #[inline]
    pub fn hearing(&self, signal: Signal) -> impl Iterator<Item = &Active> {
        let listening = if self.may_hear(signal) { self.active.as_slice() } else { &[] };
        listening.iter().filter(move |active| active.listens.meets(signal))
    }
}
