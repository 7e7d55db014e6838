//! What a spell or ability knows as it is announced and resolves.

use std::sync::Arc;

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    Spell,
    Activated,
    /// An activated mana ability.
    Mana,
    Special,
    Triggered,
    Replacement,
    Land,
}

/// A spell, an ability in use or a land play: what filters of spells and abilities test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub kind: ActionKind,
    /// The spell itself, or the ability's source (CR 113.7).
    pub source: ObjectId,
    pub controller: PlayerId,
    /// `None` for a permanent spell or a land.
    pub ability: Option<AbilityId>,
    /// Its object on the stack, once it has one.
    pub on_stack: Option<ObjectId>,
}

impl Action {
    pub fn new(
        kind: ActionKind,
        source: ObjectId,
        controller: PlayerId,
        ability: Option<AbilityId>,
    ) -> Self {
        Self { kind, source, controller, ability, on_stack: None }
    }
}

/// One target of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub entity: Entity,
    pub node: NodeId,
    /// 0, or the place from 1 in [`Context::modes`] of the mode that the node is in.
    pub part: u8,
    /// Its share of a divided amount.
    pub share: i32,
    /// The player whose it must be, if there is one target "for each player".
    pub chosen_for: Option<PlayerId>,
    /// False once it has been found illegal on resolution.
    pub legal: bool,
}

impl Target {
    #[inline]
    pub(crate) fn new(entity: Entity, node: NodeId, part: u8) -> Self {
        Self { entity, node, part, share: 0, chosen_for: None, legal: true }
    }

    /// Whether it may be something of this player's.
    pub(crate) fn may_be_of(&self, player: PlayerId) -> bool {
        self.chosen_for.is_none_or(|own| own == player)
    }
}

/// The choices and circumstances of one spell or ability.
#[derive(Debug)]
pub struct Context {
    pub action: Action,
    /// The source's card where this ability can find it: it follows moves that the ability's own
    /// trigger event, cost or effect made (CR 400.7e, 400.7j).
    pub this: ObjectId,
    /// The object whose effect gave the source this ability.
    pub grantor: Option<ObjectId>,
    pub x: i32,
    /// The other values that were announced for it, or that paying its cost gave.
    pub variables: Vec<(Variable, i32)>,
    /// The chains to follow: one, or more when fused or spliced.
    pub roots: SmallVec<[NodeId; 2]>,
    /// The chosen modes, each with its `Charm` node.
    pub modes: Vec<(NodeId, NodeId)>,
    pub targets: SmallVec<[Target; 2]>,
    /// The events that it triggered on, or the one that it is replacing.
    pub events: SmallVec<[Event; 1]>,
    /// The spell or ability that caused the events that it triggered on.
    pub event_cause: Option<Action>,
    /// What its costs were paid with, as those objects were.
    pub paid: Vec<(Paid, ObjectId)>,
    /// Damage that is to be dealt all at once, later in the chain.
    pub waiting_damage: Option<Vec<Event>>,
    /// For a delayed or reflexive trigger: where it came from.
    pub origin: Option<Arc<Origin>>,
    /// The node being announced or followed, and its [`Target::part`].
    pub node: Option<NodeId>,
    pub part: u8,
}

/// What a delayed or reflexive trigger keeps from its creation (CR 603.7).
#[derive(Clone, Debug)]
pub struct Origin {
    pub spawner: Context,
    pub memory: Memory,
    /// What it does, where its trigger does not say.
    pub execute: Option<NodeId>,
    /// The latest timestamp at its creation.
    pub created: u32,
}

impl Clone for Context {
    #[inline(never)]
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.action);
        copy.clone_from(self);
        copy
    }

    /// Costs little where the lists of both are short or empty, as they nearly always are.
    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            action,
            this,
            grantor,
            x,
            variables: _,
            roots,
            modes: _,
            targets,
            events,
            event_cause,
            paid: _,
            waiting_damage: _,
            origin: _,
            node,
            part,
        } = source;
        (self.action, self.this, self.grantor, self.x) = (*action, *this, *grantor, *x);
        (self.event_cause, self.node, self.part) = (*event_cause, *node, *part);
        copy_short(&mut self.roots, roots);
        copy_short(&mut self.targets, targets);
        copy_short(&mut self.events, events);
        if self.has_rarities() || source.has_rarities() {
            self.copy_rarities(source);
        }
    }
}

#[inline(always)]
fn copy_short<T: Copy, const N: usize>(list: &mut SmallVec<[T; N]>, items: &[T]) {
    match *items {
        [] if list.is_empty() => {}
        [only] => *list = SmallVec::from_buf_and_len([only; N], 1),
        _ => copy_long(list, items),
    }
}

#[cold]
fn copy_long<T: Copy, const N: usize>(list: &mut SmallVec<[T; N]>, items: &[T]) {
    *list = SmallVec::from_slice(items);
}

impl Context {
    #[inline(always)]
    pub fn new(action: Action) -> Self {
        Self {
            action,
            this: action.source,
            grantor: None,
            x: 0,
            variables: Vec::new(),
            roots: SmallVec::new(),
            modes: Vec::new(),
            targets: SmallVec::new(),
            events: SmallVec::new(),
            event_cause: None,
            paid: Vec::new(),
            waiting_damage: None,
            origin: None,
            node: None,
            part: 0,
        }
    }

    #[inline]
    pub fn host(&self) -> ObjectId {
        self.action.source
    }

    #[inline(always)]
    fn has_rarities(&self) -> bool {
        self.variables.len() | self.modes.len() | self.paid.len() != 0
            || self.waiting_damage.is_some()
            || self.origin.is_some()
    }

    #[cold]
    fn copy_rarities(&mut self, source: &Self) {
        self.variables.clone_from(&source.variables);
        self.modes.clone_from(&source.modes);
        self.paid.clone_from(&source.paid);
        self.waiting_damage.clone_from(&source.waiting_damage);
        self.origin.clone_from(&source.origin);
    }

    #[inline]
    pub fn you(&self) -> PlayerId {
        self.action.controller
    }

    #[inline]
    pub fn scope(&self) -> Scope<'_> {
        Scope {
            cx: Some(self),
            events: &self.events,
            grantor: self.grantor,
            ..Scope::new(self.host(), self.you())
        }
    }

    pub(crate) fn set_variable(&mut self, variable: Variable, value: i32) {
        self.variables.retain(|entry| entry.0 != variable);
        self.variables.push((variable, value));
    }

    /// The legal targets of the whole chain.
    pub fn all_targets(&self) -> impl DoubleEndedIterator<Item = Entity> + '_ {
        self.targets.iter().filter(|target| target.legal).map(|target| target.entity)
    }

    /// Whether a target is one of the current node's.
    #[inline]
    pub(crate) fn is_own(&self, target: &Target) -> bool {
        Some(target.node) == self.node && target.part == self.part
    }

    /// Whether the current node is in one mode and a target in another, of which it knows nothing.
    pub(crate) fn is_of_other_mode(&self, target: &Target) -> bool {
        let is_mode = |part: u8| (1..=self.modes.len()).contains(&part.into());
        target.part != self.part && is_mode(target.part) && is_mode(self.part)
    }

    /// The legal targets that the words of the current node can mean. Those of another mode are not
    /// among them, nor are later ones of a kind, player or object, that the node has itself.
    pub(crate) fn targets_meant(&self) -> impl Iterator<Item = &Target> {
        let is_meant = |&(at, target): &(usize, &Target)| {
            let hides = |own: &Target| {
                self.is_own(own)
                    && own.entity.player().is_some() == target.entity.player().is_some()
            };
            target.legal
                && (self.is_own(target)
                    || !self.is_of_other_mode(target) && !self.targets[..at].iter().any(hides))
        };
        self.targets.iter().enumerate().filter(is_meant).map(|(_, target)| target)
    }

    /// The legal targets of the current node.
    pub fn own_targets(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| target.legal && self.is_own(target))
    }
}

/// The point of view from which filters and amounts are worked out.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub host: ObjectId,
    pub you: PlayerId,
    pub cx: Option<&'a Context>,
    /// What `Triggered…` and `Replaced…` read.
    pub events: &'a [Event],
    /// The object that a static ability is being applied to.
    pub affected: Option<ObjectId>,
    pub grantor: Option<ObjectId>,
}

impl Scope<'_> {
    #[inline]
    pub fn new(host: ObjectId, you: PlayerId) -> Self {
        Self { host, you, cx: None, events: &[], affected: None, grantor: None }
    }
}

impl Game<'_> {
    /// The point of view of an object's own abilities.
    #[inline]
    pub fn scope_of(&self, host: ObjectId) -> Scope<'static> {
        Scope::new(host, self.object(host).controller)
    }
}
