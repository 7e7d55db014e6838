//! Combat (CR 506 to 511).

mod attack;
mod bands;
mod block;
mod damage;
mod declaration;
mod evasion;

use cardc_ir::statics::{CombatRules, Continuous, Declarer};

use crate::prelude::*;

/// Who attacks and blocks what. The marks `ATTACKING`, `BLOCKING` and `BLOCKED` agree with it.
#[derive(CloneInPlace, Debug, Default)]
pub struct Combat {
    /// Each attacking creature, with what it attacks.
    pub attackers: Vec<(ObjectId, Entity)>,
    /// Each blocking creature, with an attacker that it blocks.
    pub blocks: Vec<(ObjectId, ObjectId)>,
    /// The creatures that had to attack, if able.
    pub(crate) required: Vec<ObjectId>,
    /// The blocking creatures, which go on blocking when their attackers are gone (CR 509.1h).
    blockers: Vec<ObjectId>,
    /// Each member of an attacking band, with the creature that formed it (CR 702.22).
    bands: Vec<(ObjectId, ObjectId)>,
    /// The attacks of creatures that have left combat, as last known information.
    former_attackers: Vec<(ObjectId, Entity)>,
    /// Likewise the blocks of which one creature has left the battlefield.
    former_blocks: Vec<(ObjectId, ObjectId)>,
    /// The planeswalkers and battles that were attacked and have left combat, each with who
    /// defended it (CR 506.4c, 508.5).
    withdrawn: Vec<(ObjectId, PlayerId)>,
    /// What had first strike or double strike as the first damage step began, sorted (CR 510.4).
    struck_first: Vec<ObjectId>,
    /// [`Index::rebuilds`](crate::dispatch::Index) when the combatants were last found to be creatures.
    checked_at: u32,
    begun: bool,
    blockers_declared: bool,
}

/// What a resolved effect requires of a creature in combat, or allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// CR 701.15.
    GoadedBy(PlayerId),
    /// It blocks this creature if able.
    Block(ObjectId),
    /// It can block this many more creatures.
    MayBlockMore(u16),
    /// It is no longer goaded by the static abilities that were there before.
    Ungoaded,
}

impl Combat {
    /// Whether any creature has attacked in this combat (CR 508.8).
    #[inline]
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Whether attacking creatures are by now blocked or unblocked (CR 509.1h).
    #[inline]
    pub fn has_blockers_declared(&self) -> bool {
        self.blockers_declared
    }

    /// Who defended a permanent that was attacked and has left combat.
    #[inline]
    pub(crate) fn former_defender(&self, attacked: Entity) -> Option<PlayerId> {
        self.withdrawn.iter().find(|entry| attacked == entry.0.into()).map(|entry| entry.1)
    }

    pub fn blockers_of(&self, attacker: ObjectId) -> impl Iterator<Item = ObjectId> {
        self.blocks.iter().filter(move |block| block.1 == attacker).map(|block| block.0)
    }

    pub fn blocked_by(&self, blocker: ObjectId) -> impl Iterator<Item = ObjectId> {
        self.blocks.iter().filter(move |block| block.0 == blocker).map(|block| block.1)
    }

    /// A creature and the rest of its band.
    pub fn band_of(&self, attacker: ObjectId) -> impl Iterator<Item = ObjectId> {
        let band = self.bands.iter().find(|entry| entry.0 == attacker).map(|entry| entry.1);
        let mates = self.bands.iter().filter(move |entry| Some(entry.1) == band);
        std::iter::once(attacker)
            .chain(mates.map(|entry| entry.0).filter(move |&mate| mate != attacker))
    }
}

impl<'p> Game<'p> {
    /// What a creature is attacking, or was as it left combat.
    pub fn attack_target(&self, attacker: ObjectId) -> Option<Entity> {
        let mut attacks = self.combat.attackers.iter().chain(&self.combat.former_attackers);
        attacks.find(|attack| attack.0 == attacker).map(|attack| attack.1)
    }

    /// The player whom a creature attacks, or whose planeswalker or battle it attacks (CR 508.5).
    pub fn defending_player(&self, attacker: ObjectId) -> Option<PlayerId> {
        self.attack_target(attacker).map(|defender| self.defending_against(defender))
    }

    /// The defending player of an attack that is under way, whatever has become of what it is on.
    fn defending_against(&self, defender: Entity) -> PlayerId {
        self.combat.former_defender(defender).unwrap_or_else(|| self.defended_by(defender))
    }

    /// The player who defends a player, planeswalker or battle (CR 310.8d).
    pub fn defended_by(&self, defender: Entity) -> PlayerId {
        let protector = defender.object().and_then(|id| self.extra(id).protector);
        protector.unwrap_or_else(|| self.controller_of(defender))
    }

    /// What a player's creatures could attack (CR 506.2).
    pub fn defenders(&self, player: PlayerId) -> Entities {
        let permanents = self
            .figures()
            .filter(|object| object.is(Types::PLANESWALKER | Types::BATTLE))
            .map(|object| Entity::from(object.id))
            .filter(|&defender| self.defended_by(defender) != player);
        self.opponents(player).iter().copied().map(Entity::from).chain(permanents).pack()
    }

    /// Whether one creature blocks another, or did as one of them left the battlefield.
    pub fn is_blocking(&self, blocker: ObjectId, attacker: ObjectId) -> bool {
        self.combat
            .blocks
            .iter()
            .chain(&self.combat.former_blocks)
            .any(|block| *block == (blocker, attacker))
    }

    /// CR 509.1h.
    pub fn is_unblocked(&self, attacker: &Object) -> bool {
        self.combat.blockers_declared
            && attacker.marks & (Marks::ATTACKING | Marks::BLOCKED) == Marks::ATTACKING
    }

    /// Makes a permanent an attacking creature without declaring it (CR 508.4), or has it attack
    /// something else (CR 508.7). Nothing happens if it could not be one (CR 506.3).
    pub fn join_attack(&mut self, attacker: ObjectId, defender: Entity) {
        let Some(object) = self.permanent(attacker) else { return };
        if !self.turn.step.is_combat()
            || !object.is(Types::CREATURE)
            || object.controller != self.turn.active
        {
            return;
        }
        if object.marked(Marks::ATTACKING) {
            self.combat.attackers.retain(|attack| attack.0 != attacker);
        }
        self.enter_attack(attacker, defender);
    }

    fn enter_attack(&mut self, attacker: ObjectId, defender: Entity) {
        self.write(attacker, Aspects::COMBAT).marks.insert(Marks::ATTACKING);
        self.combat.attackers.push((attacker, defender));
        self.combat.begun = true;
    }

    /// A permanent that `controller` had is no longer attacked, if it was.
    pub(crate) fn withdraw(&mut self, id: ObjectId, controller: PlayerId) {
        if self.combat.attackers.iter().any(|attack| attack.1 == id.into())
            && self.combat.former_defender(id.into()).is_none()
        {
            let defender = self.extra(id).protector.unwrap_or(controller);
            self.combat.withdrawn.push((id, defender));
        }
    }

    /// Removes a permanent from combat (CR 506.4). A stale id keeps its marks, as last known information.
    pub(crate) fn left_combat(&mut self, id: ObjectId) {
        if !self.combat.begun {
            return;
        }
        self.withdraw(id, self.object(id).controller);
        let gone = self.live(id).is_none();
        let Combat { attackers, blocks, blockers, bands, former_attackers, former_blocks, .. } =
            &mut self.combat;
        blockers.retain(|&blocker| blocker != id);
        bands.retain(|entry| entry.0 != id);
        former_attackers.extend(attackers.extract_if(.., |attack| attack.0 == id));
        let involves = |block: &(ObjectId, ObjectId)| block.0 == id || block.1 == id;
        former_blocks.extend(blocks.extract_if(.., |block| involves(block)));
        if !gone {
            former_blocks.retain(|block| !involves(block));
            self.clear_combat_marks(id);
        }
    }

    fn clear_combat_marks(&mut self, id: ObjectId) {
        self.write(id, Aspects::COMBAT)
            .marks
            .remove(Marks::ATTACKING | Marks::BLOCKING | Marks::BLOCKED);
    }

    fn combatants(&self) -> impl Iterator<Item = ObjectId> {
        let attackers = self.combat.attackers.iter().map(|attack| attack.0);
        attackers.chain(self.combat.blockers.iter().copied())
    }

    #[inline]
    pub(crate) fn are_combatants_checked(&self) -> bool {
        !self.combat.begun | (self.combat.checked_at == self.index.rebuilds)
    }

    /// Removes from combat what has stopped being a creature, or has become a battle, and what is
    /// attacked and can no longer be (CR 506.4).
    #[inline]
    pub(crate) fn dismiss_noncreatures(&mut self) {
        if !self.are_combatants_checked() {
            self.combat.checked_at = self.index.rebuilds;
            let unfit = |&id: &ObjectId| {
                self.object(id).now.types & (Types::CREATURE | Types::BATTLE) != Types::CREATURE
            };
            for id in self.combatants().filter(unfit).pack::<[_; 2]>() {
                self.left_combat(id);
            }
            for at in 0..self.combat.attackers.len() {
                if let Entity::Object(id) = self.combat.attackers[at].1
                    && !self.object(id).is(Types::PLANESWALKER | Types::BATTLE)
                {
                    self.withdraw(id, self.object(id).controller);
                }
            }
        }
    }

    pub(crate) fn has_first_strikers(&self) -> bool {
        self.combatants().any(|id| strikes_first(self.object(id)))
    }

    /// CR 511.3.
    pub(crate) fn end_combat(&mut self) {
        if !self.combat.begun {
            return;
        }
        while let Some(id) =
            self.combat.blockers.pop().or_else(|| Some(self.combat.attackers.pop()?.0))
        {
            self.clear_combat_marks(id);
        }
        let combat = &mut self.combat;
        combat.blocks.clear();
        combat.bands.clear();
        combat.former_attackers.clear();
        combat.former_blocks.clear();
        combat.withdrawn.clear();
        combat.struck_first.clear();

        combat.required.clear();
        (combat.begun, combat.blockers_declared) = (false, false);
    }

    /// The duties that resolved effects have laid on creatures.
    fn duties(&self) -> impl Iterator<Item = (ObjectId, Duty)> {
        self.lasting_effects().iter().filter_map(|lasting| match lasting.change {
            Change::Duty(duty) => Some((lasting.to.object()?, duty)),
            _ => None,
        })
    }

    /// The continuous effects on the rules of combat, each with what it affects.
    fn combat_rules(&self) -> impl Iterator<Item = Affecting<'p>> {
        self.statics_where::<Box<Continuous>>(|continuous| continuous.combat.is_some()).filter_map(
            |(continuous, active)| {
                let (rules, scope) = (continuous.combat.as_deref()?, active.scope(&[]));
                Some(Affecting { rules, affected: continuous.affected.as_ref(), scope })
            },
        )
    }

    /// The players who have goaded a creature (CR 701.15).
    pub fn goaders(&self, id: ObjectId) -> Players {
        let resolved = self.duties().filter_map(|(creature, duty)| match duty {
            Duty::GoadedBy(player) if creature == id => Some(player),
            _ => None,
        });
        let is_lifted = |host| {
            self.lasting_effects().iter().any(|lasting| {
                (lasting.to, lasting.change) == (id.into(), Change::Duty(Duty::Ungoaded))
                    && lasting.timestamp > self.object(host).timestamp
            })
        };
        let statics = self
            .combat_rules()
            .filter(|effect| {
                effect.rules.goad && effect.affects(self, id) && !is_lifted(effect.scope.host)
            })
            .map(|effect| effect.scope.you);
        let mut goaders: Players = resolved.chain(statics).pack();
        if goaders.len() > 1 {
            goaders.sort_unstable();
            goaders.dedup();
        }
        goaders
    }

    /// Who makes a player's declaration: they do, unless an effect says otherwise.
    fn declarer(&self, player: PlayerId, key: fn(&CombatRules) -> Option<Declarer>) -> PlayerId {
        let affecting = self.combat_rules().filter(|effect| effect.affects(self, player));
        let others = affecting.filter_map(|effect| {
            key(effect.rules).map(|declarer| match declarer {
                Declarer::You => effect.scope.you,
                Declarer::AttackingPlayer => self.turn.active,
            })
        });
        others.last().unwrap_or(player)
    }
}

struct Affecting<'p> {
    rules: &'p CombatRules,
    affected: Option<&'p Filter>,
    scope: Scope<'static>,
}

impl Affecting<'_> {
    fn affects(&self, game: &Game<'_>, entity: impl Into<Entity>) -> bool {
        let entity = entity.into();
        self.affected.map_or(entity == self.scope.host.into(), |filter| {
            game.matches(filter, entity, self.scope)
        })
    }
}

fn strikes_first(object: &Object) -> bool {
    object.has(Keyword::FirstStrike) || object.has(Keyword::DoubleStrike)
}
