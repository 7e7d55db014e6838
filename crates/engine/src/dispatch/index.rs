//! Which abilities objects have, and which of them are working.

use cardc_ir::declare::Member;
use cardc_ir::statics::StaticMode;

use super::roster::Roster;
use super::{Active, Listeners, Signal};
use crate::layers::Grant;
use crate::prelude::*;

/// For more objects than this, it is quicker to make the index again.
const MOST_COMINGS: usize = 4;

/// The topic of the statics of one mode.
pub(crate) const fn topic_of<S: Member<StaticMode>>() -> Topics {
    Topics::bit(S::PLACE)
}

/// An ability that an object has now.
#[derive(Clone, Copy, Debug)]
pub struct Held<'p> {
    pub id: AbilityId,
    pub ability: &'p Ability,
    /// What gave it, unless it is printed.
    pub grantor: Option<ObjectId>,
}

/// The abilities of one object.
pub struct Abilities<'a, 'p> {
    game: &'a Game<'p>,
    object: &'a Object,
    printed: std::slice::Iter<'a, AbilityId>,
    /// Those of the card that it shows.
    own: &'p [Ability],
    grants: std::slice::Iter<'a, Grant>,
}

impl<'p> Iterator for Abilities<'_, 'p> {
    type Item = Held<'p>;

    #[inline(always)]
    fn next(&mut self) -> Option<Held<'p>> {
        let Self { game, object, own, .. } = *self;
        for &id in &mut self.printed {
            let ability = match id.card() == object.shown.card() {
                true => &own[usize::from(id.index())],
                false => game.catalog.ability(id),
            };
            if ability.keyword.is_none_or(|keyword| object.has(keyword))
                && !game.has_lost(object, id)
            {
                return Some(Held { id, ability, grantor: None });
            }
        }
        let &Grant { ability: id, grantor, .. } = rare(self.grants.next())?;
        Some(Held { id, ability: game.catalog.ability(id), grantor: Some(grantor) })
    }
}

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Index {
    pub triggers: Listeners,
    pub replacements: Listeners,
    pub statics: Listeners,
    /// The events that a static could forbid, and those together with what could be replaced.
    pub(super) restricted: Topics,
    pub(super) opposed: Topics,
    /// The objects outside the battlefield with a printed or carried ability that works where they are.
    pub offstage: Vec<ObjectId>,
    /// The objects with such an ability that have come to a zone or left it, and are yet to be seen to.
    comings: Vec<ObjectId>,
    /// Whether a graveyard, exile or the command zone has ever held something that may be used from there.
    pub has_distant_cards: bool,
    /// Whether a card that makes mana from a hand has ever been in the game.
    pub has_hidden_sources: bool,
    /// Every keyword that an object or player has had, so that nobody looks for the others.
    pub keywords: KeywordSet,
    /// By seat.
    pub rosters: Vec<Roster>,
    /// How often it has been rebuilt or the layers have been applied.
    pub rebuilds: u32,
}

impl Index {
    pub fn new(players: usize) -> Self {
        Self { rosters: (0..players).map(|_| Roster::new()).collect(), ..Self::default() }
    }

    fn take_lists(&mut self) -> [Listeners; 3] {
        [&mut self.triggers, &mut self.replacements, &mut self.statics].map(std::mem::take)
    }
}

/// Adds a working ability to the list of its dispatcher, if it has one.
#[inline]
fn enlist(
    lists: &mut [Listeners; 3],
    held: Held<'_>,
    host: ObjectId,
    bearer: Option<Entity>,
    controller: PlayerId,
) {
    let ([triggers, replacements, statics], Held { id, ability, grantor }) = (lists, held);
    let list = match ability.kind {
        _ if ability.cue.topics == Topics::NONE => return,
        AbilityKind::Trigger(_) => triggers,
        AbilityKind::Replacement(_) => replacements,
        _ => statics,
    };
    let objects = match (ability.cue.tie, bearer) {
        (Some(Tie::Host), _) => Slots::of(host),
        (Some(Tie::Bearer), Some(Entity::Object(bearer))) => Slots::of(bearer),
        _ => Slots::ALL,
    };
    let listens = Signal { topics: ability.cue.topics, objects };
    list.push(Active {
        listens,
        looks_back: ability.cue.looks_back,
        host,
        ability: id,
        controller,
        grantor,
    });
}

impl<'p> Game<'p> {
    /// The abilities that an object has: printed, carried, then granted. The mana abilities of basic
    /// land types are [`Object::intrinsic_mana`] instead.
    #[inline(always)]
    pub fn abilities<'a>(&'a self, object: &'a Object) -> Abilities<'a, 'p> {
        let card = self.catalog.card(object.shown.card());
        let printed: &[AbilityId] = match object.kind {
            ObjectKind::Effect | ObjectKind::Emblem
                if rarely(object.shown.card() == RuleCard::Blank.id()) =>
            {
                &self.extra_of(object).carried
            }
            _ if rarely(object.layered.contains(Layered::LOST_PRINTED)) => &[],
            _ => &card.faces[usize::from(object.shown.index())].abilities,
        };
        let has_grants = rarely(object.layered.contains(Layered::HAS_GRANTS));
        let grants = if has_grants { self.grants_to(object.id.into()) } else { &[] }.iter();
        Abilities { game: self, object, printed: printed.iter(), own: &card.abilities, grants }
    }

    /// The abilities that effects give a player.
    pub fn abilities_of(&self, player: PlayerId) -> impl Iterator<Item = AbilityId> {
        self.grants_to(player.into()).iter().map(|grant| grant.ability)
    }

    fn grants_to(&self, holder: Entity) -> &[Grant] {
        let grants =
            &self.layers.grants[self.layers.grants.partition_point(|grant| grant.to < holder)..];
        &grants[..grants.partition_point(|grant| grant.to == holder)]
    }

    /// An object's keywords whose arguments the rules read.
    pub fn rule_keywords(&self, id: ObjectId) -> impl Iterator<Item = &'p RuleKeyword> {
        let object = Some(self.object(id)).filter(|object| object.summary.has_rule_keyword);
        object.into_iter().flat_map(|object| self.abilities(object)).filter_map(|held| match &held
            .ability
            .kind
        {
            AbilityKind::Keyword(keyword) => Some(&**keyword),
            _ => None,
        })
    }

    /// The same for an object or a player, each with the point of view of what gave it.
    pub(crate) fn keywords_in_scope(
        &self,
        holder: Entity,
    ) -> impl Iterator<Item = (&'p RuleKeyword, Scope<'static>)> {
        let you = self.controller_of(holder);
        let of_object = holder.object().into_iter().flat_map(move |id| {
            self.abilities(self.object(id))
                .map(move |held| (held.ability, held.grantor.unwrap_or(id)))
        });
        let grants = if holder.player().is_some() { self.grants_to(holder) } else { &[] };
        let of_player =
            grants.iter().map(|grant| (self.catalog.ability(grant.ability), grant.grantor));
        of_object.chain(of_player).filter_map(move |(ability, host)| match &ability.kind {
            AbilityKind::Keyword(keyword) => {
                Some((&**keyword, Scope { affected: holder.object(), ..Scope::new(host, you) }))
            }
            _ => None,
        })
    }

    /// The abilities that something would have, if it is a permanent that is entering (CR 614.12).
    pub(super) fn entering_abilities(
        &self,
        entity: Entity,
    ) -> impl Iterator<Item = (&'p Ability, Active)> {
        let object = entity.object().map(|id| self.object(id));
        object.filter(|object| object.marked(Marks::ENTERING)).into_iter().flat_map(|object| {
            self.abilities(object).map(|Held { id, ability, grantor }| {
                (
                    ability,
                    Active {
                        listens: Signal::default(),
                        looks_back: ability.cue.looks_back,
                        host: object.id,
                        ability: id,
                        controller: object.controller,
                        grantor,
                    },
                )
            })
        })
    }
    /// Whether an ability works where its host is (CR 113.6).
    #[inline]
    pub(crate) fn works(&self, host: &Object, ability: &Ability) -> bool {
        let zone = if host.marked(Marks::ENTERING) { Zone::Battlefield } else { host.zone };
        ability.zones.contains(zone) || matches!(host.kind, ObjectKind::Effect | ObjectKind::Emblem)
    }

    /// Gives each object that may have a working trigger, replacement or static.
    #[inline]
    pub(crate) fn each_listening_object(&self, mut visit: impl FnMut(&Object)) {
        for object in self.permanents() {
            if object.summary.listens_in.contains(Zone::Battlefield) {
                visit(object);
            }
        }
        self.index.offstage.iter().filter_map(|&id| self.live(id)).for_each(&mut visit);
        for object in self.layers.changed_objects().iter().filter_map(|&id| self.live(id)) {
            if object.zone != Zone::Battlefield
                && object.summary.listens_in.contains(object.zone)
                && !self.index.offstage.contains(&object.id)
            {
                visit(object);
            }
        }
    }

    pub(crate) fn rebuild_index(&mut self) {
        self.index.rebuilds = self.index.rebuilds.wrapping_add(1);
        let mut lists = self.index.take_lists();
        lists.iter_mut().for_each(Listeners::clear);
        self.index.comings.clear();
        self.each_listening_object(|host| self.enlist_all(&mut lists, host));
        // A player's abilities have the object that gave them as their host, and the player as "you".
        for grant in self.layers.grants.iter().rev() {
            let Entity::Player(player) = grant.to else { break };
            let (id, ability) = (grant.ability, self.catalog.ability(grant.ability));
            enlist(&mut lists, Held { id, ability, grantor: None }, grant.grantor, None, player);
        }
        self.put_lists(lists);
    }

    #[inline]
    fn enlist_all(&self, lists: &mut [Listeners; 3], host: &Object) {
        // What is entering is not yet on the battlefield, so its abilities do not yet work there.
        let works = |held: &Held<'_>| match host.marked(Marks::ENTERING) {
            true => held.ability.zones.contains(host.zone),
            false => self.works(host, held.ability),
        };
        for held in self.abilities(host).filter(works) {
            enlist(lists, held, host.id, host.attached_to, host.controller);
        }
    }

    /// Notes that an object has come or gone whose abilities are as printed, and gives what that changes.
    #[inline]
    pub(crate) fn note_coming(&mut self, id: ObjectId) -> Aspects {
        // What a player has been given is listed under the object that gave it, and may outlast that.
        let is_player_gifted = self.layers.grants.last().is_some_and(|it| it.to.player().is_some());
        if is_player_gifted || self.index.comings.len() >= MOST_COMINGS {
            return Aspects::LISTENERS;
        }
        self.index.comings.push(id);
        Aspects::COMINGS
    }

    /// Sees to the changes in which listening abilities there are.
    #[inline]
    pub(crate) fn update_index(&mut self) {
        if self.stale.contains(Aspects::LISTENERS) {
            return self.rebuild_index();
        }
        for at in 0..self.index.comings.len() {
            let id = self.index.comings[at];
            self.index_alone(id, self.live(id).is_some());
        }
        self.index.comings.clear();
    }

    /// Adds the abilities of one object to the index, or takes them out.
    pub(crate) fn index_alone(&mut self, id: ObjectId, present: bool) {
        self.index.rebuilds = self.index.rebuilds.wrapping_add(1);
        let mut lists = self.index.take_lists();
        if present {
            self.enlist_all(&mut lists, self.object(id));
        } else {
            lists.iter_mut().for_each(|list| list.remove(id));
        }
        self.put_lists(lists);
    }

    fn put_lists(&mut self, lists: [Listeners; 3]) {
        [self.index.triggers, self.index.replacements, self.index.statics] = lists;
        self.index.restricted = super::restrictions::restricted_by(self.index.statics.topics);
        self.index.opposed = self.index.restricted.with(self.index.replacements.topics);
        self.note_sways();
        self.note_hearers();
    }

    /// The players who have paid to ignore a static ability of this object this turn (CR 116.2d).
    pub(crate) fn ignoring(&self, host: ObjectId) -> impl Iterator<Item = PlayerId> {
        self.history
            .deeds(Deed::IgnoreEffect)
            .filter(move |did| did.object == Some(host))
            .map(|did| did.player)
    }
    /// Whether any static of one mode is working. One bit test.
    #[inline]
    pub fn has_statics<S: Member<StaticMode>>(&self) -> bool {
        rarely(self.index.statics.topics.intersects(Topics::bit(S::PLACE)))
    }

    /// The working statics of one mode whose requirements hold, each with its point of view.
    #[inline]
    pub fn statics<S: Member<StaticMode> + 'p>(
        &self,
    ) -> impl Iterator<Item = (&'p S, Scope<'static>)> {
        self.statics_where(|_: &S| true).map(|(mode, active)| (mode, active.scope(&[])))
    }

    /// Those of them of which `wanted` holds, which is asked before their requirements are tested.
    #[inline]
    pub(crate) fn statics_where<S: Member<StaticMode> + 'p>(
        &self,
        wanted: impl Fn(&S) -> bool,
    ) -> impl Iterator<Item = (&'p S, Active)> {
        self.index.statics.on(Topics::bit(S::PLACE)).filter_map(move |active| {
            std::hint::cold_path();
            let AbilityKind::Static(effect) = &self.catalog.ability(active.ability).kind else {
                return None;
            };
            S::of(&effect.mode)
                .filter(|mode| {
                    wanted(mode)
                        && self.meets(&effect.requirements, active.scope(&[]))
                        && (effect.ignored_by.0.is_empty()
                            || self.ignoring(active.host).next().is_none())
                })
                .map(|mode| (mode, *active))
        })
    }
}
