//! What has happened, as far as cards can ask about it.
//!
//! This turn's events are kept as they are, and last known information lasts as long. Of earlier
//! turns there are only the few facts that cards ask for.

use crate::prelude::*;

/// How often one ability of one object has been used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uses {
    pub this_turn: i32,
    pub this_game: i32,
}

/// What one player did in one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnTally {
    pub spells: i32,
    pub drawn: i32,
    pub life_lost: i32,
}

/// What is kept of one player from turn to turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerPast {
    pub this_turn: TurnTally,
    pub last_turn: TurnTally,
    pub spells: i32,
    /// The number of their latest turn, and of the one before.
    pub latest_turns: [u16; 2],
    /// Whom they attacked in each of those.
    pub attacked: [[bool; MAX_PLAYERS]; 2],
    pub life_at_start: i32,
    pub had_cards_at_start: bool,
}

/// What is kept of a permanent that has been in combat or dealt damage.
#[derive(Clone, Debug)]
pub struct ObjectPast {
    id: ObjectId,
    pub attacks: i32,
    /// The latest two turns in which it attacked, and the latest in which it blocked or was blocked.
    pub attacked: [u16; 2],
    pub blocked: u16,
    pub was_blocked: u16,
    /// The players and planeswalkers that it has dealt damage to.
    pub damaged: SmallVec<[Entity; 2]>,
    pub has_dealt_damage: bool,
}

/// An ability as one object has it from one source. A limit on its use is for that alone (CR 602.5c).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    host: ObjectId,
    ability: Option<AbilityId>,
    grantor: Option<ObjectId>,
}

impl Instance {
    /// An ability whose uses are counted together, wherever it is from.
    pub(crate) fn of(host: ObjectId, ability: AbilityId) -> Self {
        Self { host, ability: Some(ability), grantor: None }
    }
}

impl Context {
    #[inline]
    pub(crate) fn instance(&self) -> Instance {
        Instance { host: self.host(), ability: self.action.ability, grantor: self.grantor }
    }
}

#[derive(CloneInPlace, Debug, Default)]
pub struct History {
    /// This turn's events, apart from making mana.
    pub events: Vec<Event>,
    uses: Vec<(Instance, Uses)>,
    /// The abilities that have resolved this turn, once for each time.
    resolved: Vec<Instance>,
    players: [PlayerPast; MAX_PLAYERS],
    /// Sorted by slot, with one object for each.
    objects: Vec<ObjectPast>,
    /// The slot of the card, for each time that a commander was cast from the command zone.
    commander_casts: Vec<(u16, PlayerId)>,
}

impl History {
    pub(crate) fn new() -> Self {
        Self { events: Vec::with_capacity(128), ..Self::default() }
    }

    pub fn uses(&self, instance: Instance) -> Uses {
        self.uses
            .iter()
            .find(|entry| entry.0 == instance)
            .map_or_else(Uses::default, |entry| entry.1)
    }

    /// An ability has been activated, or has triggered.
    pub(crate) fn note_use(&mut self, instance: Instance) {
        let at = self.uses.iter().rposition(|entry| entry.0 == instance).unwrap_or_else(|| {
            self.uses.push((instance, Uses::default()));
            self.uses.len() - 1
        });
        let uses = &mut self.uses[at].1;
        (uses.this_turn, uses.this_game) = (uses.this_turn + 1, uses.this_game + 1);
    }

    #[inline]
    pub(crate) fn note_resolution(&mut self, instance: Instance) {
        self.resolved.push(instance);
    }

    pub(crate) fn retract_resolution(&mut self, instance: Instance) {
        if let Some(at) = self.resolved.iter().rposition(|&other| other == instance) {
            self.resolved.remove(at);
        }
    }

    /// How often an ability has resolved this turn.
    pub fn resolutions(&self, instance: Instance) -> i32 {
        self.resolved.iter().filter(|&&other| other == instance).count() as i32
    }

    pub(crate) fn next_turn(&mut self) {
        self.events.clear();
        self.resolved.clear();
        self.uses.iter_mut().for_each(|(_, uses)| uses.this_turn = 0);
        for player in &mut self.players {
            player.last_turn = std::mem::take(&mut player.this_turn);
        }
    }

    pub fn player(&self, player: PlayerId) -> &PlayerPast {
        &self.players[player.index()]
    }

    pub fn object(&self, id: ObjectId) -> Option<&ObjectPast> {
        let at = self.objects.binary_search_by_key(&id.slot(), |past| past.id.slot()).ok()?;
        Some(&self.objects[at]).filter(|past| past.id == id)
    }

    fn object_mut(&mut self, id: ObjectId) -> &mut ObjectPast {
        let fresh = || ObjectPast {
            id,
            attacks: 0,
            attacked: [0; 2],
            blocked: 0,
            was_blocked: 0,
            damaged: SmallVec::new(),
            has_dealt_damage: false,
        };
        let at = self
            .objects
            .binary_search_by_key(&id.slot(), |past| past.id.slot())
            .unwrap_or_else(|at| {
                self.objects.insert(at, fresh());
                at
            });
        if self.objects[at].id != id {
            self.objects[at] = fresh();
        }
        &mut self.objects[at]
    }

    /// Who cast each commander from the command zone, once for each time.
    pub fn commander_casts(&self) -> impl Iterator<Item = (u16, PlayerId)> {
        self.commander_casts.iter().copied()
    }

    /// The events since the latest combat phase began.
    pub fn this_combat(&self) -> &[Event] {
        crate::casting::tell_time();
        let begins =
            |event: &Event| matches!(event, Event::BeginStep { step: Step::BeginCombat, .. });
        &self.events[self.events.iter().rposition(begins).unwrap_or(0)..]
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Move(change) = event { Some(change) } else { None })
    }

    pub fn damage(&self) -> impl Iterator<Item = &Damage> {
        damage_in(&self.events)
    }

    /// The spells cast, abilities activated or put on the stack, and lands played.
    pub fn plays(&self) -> impl DoubleEndedIterator<Item = Action> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Play(action) = event { Some(*action) } else { None })
    }

    pub fn spells(&self) -> impl DoubleEndedIterator<Item = Action> {
        self.plays().filter(|action| action.kind == ActionKind::Spell)
    }

    pub fn deeds(&self, deed: Deed) -> impl Iterator<Item = &Did> {
        self.events.iter().filter_map(move |event| match event {
            Event::Did(did) if did.deed == deed => Some(did),
            _ => None,
        })
    }

    /// Each creature declared as an attacker, with what it attacked.
    pub fn attacks(&self) -> impl DoubleEndedIterator<Item = (ObjectId, Entity)> {
        attacks_in(&self.events)
    }

    /// Each blocker, with an attacker that it blocked.
    pub fn blocks(&self) -> impl Iterator<Item = (ObjectId, ObjectId)> {
        blocks_in(&self.events)
    }
}

pub(crate) fn damage_in(events: &[Event]) -> impl Iterator<Item = &Damage> {
    events
        .iter()
        .filter_map(|event| if let Event::Damage(damage) = event { Some(damage) } else { None })
}

pub(crate) fn attacks_in(events: &[Event]) -> impl DoubleEndedIterator<Item = (ObjectId, Entity)> {
    events.iter().filter_map(|event| match *event {
        Event::Attack { attacker, defender } => Some((attacker, defender)),
        _ => None,
    })
}

pub(crate) fn blocks_in(events: &[Event]) -> impl Iterator<Item = (ObjectId, ObjectId)> {
    events.iter().filter_map(|event| match *event {
        Event::Block { blocker, attacker } => Some((blocker, attacker)),
        _ => None,
    })
}

impl Game<'_> {
    #[inline(always)]
    pub(crate) fn record(&mut self, event: impl Fn() -> Event) {
        let turn = self.turn.number;
        let add = |tally: &mut i32, more: i32| *tally = tally.saturating_add(more);
        match event() {
            Event::AddMana { .. } => return,
            // Whatever these change has been touched already.
            Event::BeginStep { .. } | Event::Tap { .. } | Event::Untap { .. } => {
                return self.history.events.push(event());
            }
            Event::BeginTurn { player, .. } => self.record_turn_start(player),
            Event::Draw { player, .. } => {
                add(&mut self.history.players[player.index()].this_turn.drawn, 1)
            }
            Event::LoseLife { player, amount, .. } => {
                add(&mut self.history.players[player.index()].this_turn.life_lost, amount)
            }
            Event::Play(Action { kind: ActionKind::Spell, source, controller, .. }) => {
                let spell = self.object(source);
                if spell.marked(Marks::COMMANDER) && spell.came_from == Zone::Command {
                    self.history.commander_casts.push((source.slot(), controller));
                }
                let past = &mut self.history.players[controller.index()];
                add(&mut past.this_turn.spells, 1);
                add(&mut past.spells, 1);
            }
            Event::Attack { attacker, defender } => {
                if let Entity::Player(defender) = defender {
                    self.history.players[self.turn.active.index()].attacked[0][defender.index()] =
                        true;
                }
                let past = self.history.object_mut(attacker);
                add(&mut past.attacks, 1);
                if past.attacked[0] != turn {
                    past.attacked = [turn, past.attacked[0]];
                }
            }
            Event::Block { blocker, attacker } => {
                self.history.object_mut(blocker).blocked = turn;
                self.history.object_mut(attacker).was_blocked = turn;
            }
            Event::Damage(Damage { source, target, .. }) if self.permanent(source).is_some() => {
                let lasts =
                    target.object().is_none_or(|id| self.object(id).is(Types::PLANESWALKER));
                let past = self.history.object_mut(source);
                past.has_dealt_damage = true;
                if lasts && !past.damaged.contains(&target) {
                    past.damaged.push(target);
                }
            }
            _ => {}
        }
        self.history.events.push(event());
        self.touch(Aspects::HISTORY);
    }

    fn record_turn_start(&mut self, active: PlayerId) {
        for seat in self.seats() {
            let (life, has_cards) =
                (self.player(seat).life, !self.cards(seat, Zone::Hand).is_empty());
            let past = &mut self.history.players[seat.index()];
            (past.life_at_start, past.had_cards_at_start) = (life, has_cards);
        }
        let past = &mut self.history.players[active.index()];
        past.latest_turns = [self.turn.number, past.latest_turns[0]];
        past.attacked = [Default::default(), past.attacked[0]];
    }

    /// The number of the last turn that a player has finished, or 0.
    pub(crate) fn last_turn_of(&self, player: PlayerId) -> u16 {
        self.history.player(player).latest_turns[usize::from(player == self.turn.active)]
    }
}
