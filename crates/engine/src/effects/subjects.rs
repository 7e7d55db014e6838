//! What an effect acts on: its node's targets, or what `Defined$` names.

use crate::prelude::*;

impl Game<'_> {
    /// Whether the current node targets.
    #[inline]
    pub fn is_targeting(&self, cx: &Context) -> bool {
        cx.node.is_some_and(|node| self.catalog.node(node).targeting.is_some())
    }

    /// What the current node acts on: its targets if it targets, else what `defined` names.
    pub fn subjects(&self, cx: &Context, defined: &Defined) -> Entities {
        let node = cx.node.map(|node| self.catalog.node(node));
        let mut subjects = match node.is_some_and(|node| node.targeting.is_some()) {
            true => cx.own_targets().filter_map(|target| self.find(cx, target.entity)).pack(),
            false => self.named(cx, defined),
        };
        if let Some(Node { riders: Some(riders), .. }) = node {
            self.widen(&mut subjects, riders, cx);
        }
        subjects
    }

    #[cold]
    fn widen(&self, subjects: &mut Entities, riders: &Riders, cx: &Context) {
        // A node with no targets of its own goes by the first of the chain.
        let targeting = cx
            .node
            .iter()
            .chain(&cx.roots)
            .find_map(|&node| self.catalog.node(node).targeting.as_deref());
        let mut more = riders.also.as_ref().map(|also| self.named(cx, also)).unwrap_or_default();
        if let Some(targeting) = targeting.filter(|_| riders.radiance) {
            let colors = subjects
                .iter()
                .filter_map(|subject| subject.object())
                .flat_map(|id| self.object(id).now.colors.iter())
                .collect();
            let alike = self.matching(&targeting.valid, Zones::BATTLEFIELD, cx.scope()).into_iter();
            more.extend(
                alike.filter(|&id| self.object(id).now.colors.intersects(colors)).map(Entity::from),
            );
        }
        more.retain(|entity| !subjects.contains(entity));
        subjects.extend(more);
    }

    /// The same, for the effects on which a written `Defined$` wins over targets.
    pub fn subjects_preferring(
        &self,
        cx: &Context,
        defined: &Option<Defined>,
        default: &Defined,
    ) -> Entities {
        defined
            .as_ref()
            .map_or_else(|| self.subjects(cx, default), |defined| self.named(cx, defined))
    }

    /// What a word names, as it is now and if the ability can still find it.
    #[inline(always)]
    pub fn named(&self, cx: &Context, defined: &Defined) -> Entities {
        if let Defined::This = defined {
            return self.find(cx, cx.host().into()).into_iter().pack();
        }
        self.named_otherwise(cx, defined)
    }

    #[inline(never)]
    fn named_otherwise(&self, cx: &Context, defined: &Defined) -> Entities {
        self.defined(defined, cx.scope())
            .into_iter()
            .filter_map(|entity| self.find(cx, entity))
            .pack()
    }

    pub fn subject_objects(&self, cx: &Context, defined: &Defined) -> Objects {
        self.subjects(cx, defined).into_iter().filter_map(Entity::object).pack()
    }

    /// The subjects that are on the battlefield, or entering it.
    pub fn subject_permanents(&self, cx: &Context, defined: &Defined) -> Objects {
        let mut objects = self.subject_objects(cx, defined);
        objects.retain(|id| {
            self.object(*id).is_permanent() || self.object(*id).marked(Marks::ENTERING)
        });
        objects
    }

    pub fn subject_players(&self, cx: &Context, defined: &Defined) -> Players {
        self.subjects(cx, defined).into_iter().filter_map(Entity::player).pack()
    }

    /// An ability finds its source, its targets and what it has put onto the battlefield where it has
    /// itself moved them (CR 400.7j).
    #[inline(always)]
    pub(crate) fn find(&self, cx: &Context, entity: Entity) -> Option<Entity> {
        let id = match entity {
            Entity::Player(player) => return self.is_playing(player).then_some(entity),
            Entity::Object(id) if id == cx.host() => cx.this,
            Entity::Object(id) if cx.all_targets().any(|target| target == entity) => {
                self.current(id)
            }
            Entity::Object(id) if self.has_brought_in(cx, id) => self.current(id),
            Entity::Object(id) => id,
        };
        let entering = self.current(id) == id && self.object(id).marked(Marks::ENTERING);
        (entering || self.live(id).is_some()).then_some(id.into())
    }

    /// Whether this resolution has put a card onto the battlefield, from where `id` had it.
    fn has_brought_in(&self, cx: &Context, id: ObjectId) -> bool {
        let now = self.occupant(id);
        now.id == id.next()
            && now.zone == Zone::Battlefield
            && now.moved_by == Some(cx.host())
            && cx.action.on_stack.is_some_and(|own| self.object(own).timestamp < now.timestamp)
    }
}
