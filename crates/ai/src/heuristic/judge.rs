//! What a spell or ability would be worth to one player, on this board.

use cardc_core::{CounterKind, Keyword, Step, Subtype, Types, Zone, Zones};
use cardc_engine::{Action, ActionKind, Context, Entity, Game, Marks, Object, PlayerId};
use cardc_ir::effect::flow::FlowEffect;
use cardc_ir::statics::StaticMode;
use cardc_ir::{AbilityKind, Amount, Cost, CostPart, Effect, Fodder, Node, NodeId, Quota};
use smallvec::SmallVec;

use super::impact::{Change, Impact, Reach};
use super::secrets::Secret;
use super::worth::{self, CARD, HUGE, Worth};

/// How much of a chain is looked at, and how deep modes may lie within modes.
const MOST_NODES: usize = 12;
const MOST_DEPTH: u8 = 3;

/// One player looking at a game.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub game: &'a Game<'a>,
    pub me: PlayerId,
}

/// A spell or ability under judgement.
pub struct Case<'a> {
    pub judge: Judge<'a>,
    pub cx: Context,
}

impl<'a> Judge<'a> {
    /// `x` is the X that would be chosen.
    #[inline(always)]
    pub fn case(self, action: Action, x: i32) -> Case<'a> {
        Case { judge: self, cx: Context { x, ..Context::new(action) } }
    }

    /// What is good for this player is bad for the others.
    #[inline]
    pub fn side(self, player: PlayerId) -> Worth {
        if player == self.me { 1 } else { -1 }
    }

    pub fn creatures(self, player: PlayerId) -> impl Iterator<Item = &'a Object> + Clone {
        self.game.creatures_of(player)
    }

    pub fn strongest(self) -> Option<&'a Object> {
        self.creatures(self.me).max_by_key(|object| object.now.power)
    }

    /// The worth of a change of life to the player whose life it is.
    pub fn life_change(self, player: PlayerId, change: i32) -> Worth {
        let life = self.game.player(player).life;
        worth::life(life.saturating_add(change)) - worth::life(life)
    }

    /// What a card would be worth in this player's hand.
    pub fn card(self, object: &Object) -> Worth {
        if object.zone == Zone::Battlefield {
            return worth::permanent(self.game, object);
        }
        let hand = self.game.cards(self.me, Zone::Hand).iter().map(|&id| self.game.object(id));
        let lands = hand
            .chain(self.game.permanents_of(self.me))
            .filter(|other| other.is(Types::LAND) && other.id != object.id)
            .count() as i32;
        match lands {
            _ if object.marked(Marks::FACE_DOWN) && !self.game.can_see(self.me, object.id) => CARD,
            ..=2 if object.is(Types::LAND) => 160,
            3..=4 if object.is(Types::LAND) => 70,
            _ if object.is(Types::LAND) => 15,
            _ => (worth::body(&object.now).clamp(60, 150)
                - 22 * (object.now.mana_value.min(HUGE) - lands - 1).max(0))
            .max(20),
        }
    }

    fn harm(self, object: &Object, damage: i32) -> Worth {
        let whole = worth::permanent(self.game, object);
        if object.is(Types::PLANESWALKER) {
            return if damage >= self.game.counters(object.id).get(CounterKind::Loyalty) {
                whole
            } else {
                12 * damage
            };
        }
        let dies = damage >= object.now.toughness.saturating_sub(object.damage)
            && !object.has(Keyword::Indestructible);
        if dies && object.is(Types::CREATURE) { whole } else { 0 }
    }

    fn movement(self, object: &Object, to: Zone) -> Worth {
        let (side, owner) = (self.side(object.controller), self.side(object.owner));
        match (object.zone, to) {
            (from, to) if from == to => 0,
            (Zone::Battlefield, Zone::Hand)
                if side > 0 && self.is_doomed(object, Change::default()) =>
            {
                worth::permanent(self.game, object) / 2
            }
            (Zone::Battlefield, Zone::Hand) if object.kind == cardc_engine::ObjectKind::Card => {
                -side * (worth::permanent(self.game, object) - CARD).max(10)
            }
            (Zone::Battlefield, _) => -side * worth::permanent(self.game, object),
            (Zone::Stack, _) => -side * (45 + 18 * object.now.mana_value.clamp(0, 10)),
            (Zone::Library, _) => 0,
            (Zone::Hand, Zone::Battlefield) => 30,
            (Zone::Hand, _) => -owner * CARD,
            (_, Zone::Battlefield) if self.game.can_see(self.me, object.id) => {
                worth::body(&object.now)
            }
            (_, Zone::Hand | Zone::Battlefield) => owner * self.card(object),
            (_, Zone::Library) => owner * 3,
            _ => -owner * 3,
        }
    }

    fn change(self, object: &Object, change: Change) -> Worth {
        let side = self.side(object.controller);
        let Change { power, toughness, keywords, lasts } = change;
        if !object.is(Types::CREATURE) {
            0
        } else if toughness < 0 && object.now.toughness.saturating_add(toughness) <= object.damage {
            -side * worth::permanent(self.game, object)
        } else if lasts {
            let size = object.now.power.clamp(0, HUGE);
            let stats =
                15 * power.max(-size) + 10 * toughness + worth::keywords(&keywords, size + power);
            // The better creature makes more of the same change.
            side * (stats + stats.signum() * worth::permanent(self.game, object) / 16)
        } else {
            self.trick(object, change)
        }
    }

    /// What it is worth to make a creature of a permanent: an attack, if it is still to come.
    fn animating(self, object: &Object) -> Worth {
        let (turn, power) = (&self.game.turn, object.now.power.clamp(2, HUGE));
        let is_ready =
            !object.is(Types::CREATURE) && !object.marked(Marks::TAPPED | Marks::SUMMONING_SICK);
        let is_stopped = |other: &Object| {
            other.controller != self.me
                && other.is(Types::CREATURE)
                && !other.is_tapped()
                && other.now.power >= power
        };
        let attacks = turn.active == self.me
            && turn.step == Step::Main1
            && is_ready
            && !self.game.figures().any(is_stopped);
        if attacks { 12 * power } else { 0 }
    }

    /// What tapping a creature is worth to its opponents.
    fn tapping(self, object: &Object) -> Worth {
        let turn = &self.game.turn;
        let matters =
            object.is(Types::CREATURE) && !object.is_tapped() && turn.step <= Step::BeginCombat;
        match (matters, object.controller == turn.active) {
            (false, _) => 1,
            (true, true) => 25 + 12 * object.now.power.clamp(0, HUGE),
            (true, false) => 8,
        }
    }
}

impl Case<'_> {
    pub fn amount(&self, amount: &Amount) -> i32 {
        match amount {
            Amount::Fixed(fixed) => *fixed,
            _ if amount.is_secret() => 2,
            _ => self.judge.game.amount(amount, self.cx.scope()),
        }
        .clamp(-HUGE, HUGE)
    }

    /// The worth of following a chain, with the best targets and modes.
    pub fn chain(&mut self, first: NodeId) -> Worth {
        self.chain_within(first, 0)
    }

    fn chain_within(&mut self, first: NodeId, depth: u8) -> Worth {
        let (game, mut total, mut target) = (self.judge.game, 0, None);
        for (id, node) in game.chain(first).take(MOST_NODES) {
            self.cx.node = Some(id);
            total += match &node.effect {
                Effect::Flow(FlowEffect::Charm(_)) if depth == MOST_DEPTH => 0,
                Effect::Flow(FlowEffect::Charm(charm)) => {
                    let modes = charm.choices.iter().take(MOST_NODES);
                    let possible: SmallVec<[_; MOST_NODES]> =
                        modes.filter(|&&mode| game.has_targets_for(mode, &self.cx)).collect();
                    possible
                        .into_iter()
                        .map(|&mode| self.chain_within(mode, depth + 1))
                        .max()
                        .unwrap_or(0)
                }
                _ if node.targeting.is_some() => {
                    let does = self.impact(node);
                    let best =
                        game.best_target(node, &self.cx, |it| self.aimed_with(node, does, it));
                    let optional = node
                        .targeting
                        .as_ref()
                        .is_some_and(|targeting| matches!(targeting.min, Amount::Fixed(0)));
                    target = best.map(|best| best.1);
                    best.map_or(0, |best| if optional { best.0.max(0) } else { best.0 })
                }
                _ => self.untargeted(node, target) / if node.conditions.is_some() { 2 } else { 1 },
            };
        }
        total.clamp(-2 * worth::GAME, 2 * worth::GAME)
    }

    fn untargeted(&self, node: &Node, earlier_target: Option<Entity>) -> Worth {
        use cardc_ir::Defined::{ParentTarget, Targeted, TargetedCard, You};
        let (game, (impact, reach)) = (self.judge.game, self.impact(node));
        let on = |entity| self.on(impact, entity);
        match reach {
            Reach::Named(Targeted | TargetedCard | ParentTarget) => earlier_target.map_or(0, on),
            Reach::Named(You) => on(self.cx.you().into()),
            Reach::Named(defined) if defined.is_secret() => CARD / 2,
            Reach::Named(defined) => {
                game.defined(defined, self.cx.scope()).into_iter().take(MOST_NODES).map(on).sum()
            }
            Reach::All(permanents, players) => {
                let permanents = permanents
                    .map(|filter| game.matching(filter, Zones::BATTLEFIELD, self.cx.scope()))
                    .unwrap_or_default();
                let players = players
                    .map(|players| game.defined_players(players, self.cx.scope()))
                    .unwrap_or_default();
                // A game that everybody loses is no better than one that is lost.
                let loses =
                    players.contains(&self.judge.me) && on(self.judge.me.into()) < -worth::GAME / 2;
                let all = permanents
                    .into_iter()
                    .take(HUGE as usize)
                    .map(Entity::from)
                    .chain(players.into_iter().map(Entity::from));
                if loses { -worth::GAME } else { all.map(on).sum() }
            }
        }
    }

    /// The worth of having a node target or choose this.
    pub fn aimed(&self, node: &Node, entity: Entity) -> Worth {
        self.aimed_with(node, self.impact(node), entity)
    }

    #[inline(always)]
    fn aimed_with(
        &self,
        node: &Node,
        (impact, reach): (Impact, Reach<'_>),
        entity: Entity,
    ) -> Worth {
        match (impact, reach, entity) {
            (_, Reach::All(..), Entity::Player(player)) => -self.judge.side(player) * CARD,
            // It is there for what follows, which the choice should lean the same way as.
            (Impact::Idle, ..) => {
                match node.sub_ability.map(|next| self.judge.game.catalog.node(next)) {
                    Some(next) if next.targeting.is_none() => match self.impact(next) {
                        // What is picked out by its likeness to the target includes the target.
                        (
                            impact @ (Impact::Destroy | Impact::Move(_) | Impact::Damage(_)),
                            Reach::All(..),
                        ) => self.on(impact, entity),
                        (impact, _) => self.on(impact, entity).signum(),
                    },
                    _ => {
                        self.on(Impact::Plain(1), entity)
                            + entity
                                .object()
                                .map_or(0, |id| self.judge.game.object(id).now.power.clamp(0, 5))
                    }
                }
            }
            _ => self.on(impact, entity),
        }
    }

    pub fn on(&self, impact: Impact, entity: Entity) -> Worth {
        match entity {
            Entity::Player(player) => self.judge.side(player) * self.on_player(impact, player),
            Entity::Object(id) => self.on_object(impact, self.judge.game.object(id)),
        }
    }

    /// The worth to that player.
    fn on_player(&self, impact: Impact, player: PlayerId) -> Worth {
        let (judge, game) = (self.judge, self.judge.game);
        match impact {
            Impact::Damage(amount) => judge.life_change(player, -amount.max(0)),
            Impact::Life(change) => judge.life_change(player, change),
            Impact::Cards(count)
                if count > game.cards(player, Zone::Library).len() as i32 - 2 && count > 0 =>
            {
                -4 * CARD
            }
            Impact::Cards(count @ 0..) => CARD * count.min(5),
            Impact::Cards(count) => {
                (CARD - 12) * count.max(-(game.cards(player, Zone::Hand).len() as i32))
            }
            Impact::Sacrifice(count) => {
                -judge
                    .creatures(player)
                    .map(|object| worth::permanent(game, object))
                    .min()
                    .unwrap_or(0)
                    * count.clamp(0, 2)
            }
            Impact::Fog => (-judge.life_change(player, -judge.damage_coming(player)) - CARD).max(0),
            Impact::Attach | Impact::Move(_) => -CARD,
            Impact::Plain(worth) => worth,
            _ => 0,
        }
    }

    fn on_object(&self, impact: Impact, object: &Object) -> Worth {
        let (judge, game) = (self.judge, self.judge.game);
        let side = judge.side(object.controller);
        match impact {
            // A spell is spent wherever it goes.
            Impact::Move(_)
                if object.id == self.cx.host() && self.cx.action.kind == ActionKind::Spell =>
            {
                0
            }
            Impact::Move(to) => judge.movement(object, to),
            Impact::Plain(worth) if object.zone == Zone::Battlefield => {
                side * (worth + worth.signum() * worth::permanent(game, object) / 32)
            }
            Impact::Plain(worth) => side * worth,
            _ if object.zone != Zone::Battlefield => 0,
            // Even where it does nothing, harm is better aimed at an opponent.
            Impact::Damage(amount) => -side * judge.harm(object, amount).max(1),
            Impact::Fight if side > 0 => object.now.power.clamp(0, 5) - 6,
            Impact::Fight => judge.strongest().map_or(0, |own| {
                judge.harm(object, own.now.power) - judge.harm(own, object.now.power)
            }),
            Impact::Destroy if object.has(Keyword::Indestructible) => 0,
            Impact::Destroy => -side * worth::permanent(game, object),
            Impact::Steal => (1 - side) * worth::permanent(game, object),
            Impact::Change(change)
                if !change.lasts
                    && change.power > 0
                    && change.toughness >= 0
                    && self.cannot_wait() =>
            {
                side * (judge.charging(object, change) + 1)
            }
            Impact::Change(change) => {
                judge.change(object, change) + side * (change.power + change.toughness + 1).signum()
            }
            Impact::Attach => self.attachment(object),
            Impact::Shield => {
                judge.trick(object, Change { toughness: HUGE, ..Change::default() }) + side
            }
            Impact::Animate => side * judge.animating(object),
            Impact::Tap => -side * judge.tapping(object),
            Impact::Untap => side * Worth::from(object.is_tapped()),
            _ => 0,
        }
    }

    /// Whether it is now or never, with this turn's attack still to come.
    fn cannot_wait(&self) -> bool {
        let game = self.judge.game;
        game.turn.step <= Step::BeginCombat
            && (self.cx.action.kind == ActionKind::Triggered
                || game.object(self.cx.host()).is(Types::SORCERY))
    }

    /// The worth of moving the host onto a permanent.
    fn attachment(&self, bearer: &Object) -> Worth {
        let (judge, game) = (self.judge, self.judge.game);
        let host = game.object(self.cx.host());
        let (mut change, mut hinders, mut steals) =
            (Change { lasts: true, ..Change::default() }, false, false);
        for held in game.abilities(host) {
            match &held.ability.kind {
                AbilityKind::Static(effect) => match &effect.mode {
                    StaticMode::Continuous(continuous) => {
                        let Some(changes) = &continuous.changes else { continue };
                        change.power +=
                            changes.add_power.as_ref().map_or(0, |amount| self.amount(amount));
                        change.toughness +=
                            changes.add_toughness.as_ref().map_or(0, |amount| self.amount(amount));
                        let granted =
                            changes.abilities.iter().flat_map(|abilities| &abilities.add_keyword);
                        granted
                            .filter_map(|granted| granted.keyword)
                            .for_each(|keyword| change.keywords.insert(keyword));
                        hinders |=
                            changes.set_power.as_ref().is_some_and(|power| self.amount(power) <= 1)
                                || change.keywords.contains(Keyword::Defender);
                        steals |= changes.gain_control.is_some();
                    }
                    StaticMode::CantAttack(_) | StaticMode::CantBlock(_) => hinders = true,
                    _ => {}
                },
                AbilityKind::Replacement(replacement) => {
                    hinders |=
                        matches!(replacement.event, cardc_ir::replacement::ReplacedEvent::Untap(_))
                }
                _ => {}
            }
        }
        let worth_on = |bearer: &Object| match judge.side(bearer.controller) {
            side if steals => (1 - side) * worth::permanent(game, bearer),
            side if hinders && change.power <= 0 => {
                let is_hindered = game
                    .attachments(bearer.id)
                    .any(|id| game.object(id).controller != bearer.controller);
                -side * worth::permanent(game, bearer) * if is_hindered { 1 } else { 6 } / 8
            }
            side if change.power < 0 || change.toughness < 0 => judge.change(bearer, change) - side,
            side => judge.change(bearer, change) + side * 35,
        };
        match host.attached_to.and_then(Entity::object) {
            // What it gives makes its bearer look the better one, so it does not go back and forth.
            Some(old) if host.now.subtypes.contains(Subtype::EQUIPMENT) => {
                worth_on(bearer) - worth_on(game.object(old)) - 4
            }
            _ => worth_on(bearer),
        }
    }

    /// What a cost takes, besides mana.
    pub fn price(&self, cost: &Cost) -> Worth {
        let (judge, game) = (self.judge, self.judge.game);
        let count = |quota: &Quota| {
            if let Quota::Exactly(amount) = quota { self.amount(amount) } else { 2 }
        };
        let host = game.object(self.cx.host());
        let loss = |object: &Object| match object.zone {
            Zone::Battlefield if judge.is_doomed(object, Change::default()) => 5,
            _ => judge.card(object),
        };
        let part = |part: &CostPart| match part {
            CostPart::PayLife(amount) => -judge.life_change(judge.me, -self.amount(amount)),
            CostPart::Sacrifice(quota, fodder)
            | CostPart::Exile(quota, fodder)
            | CostPart::Return(quota, fodder) => match fodder {
                Fodder::Host => loss(host),
                Fodder::Matching(filter) => {
                    let own = game
                        .permanents_of(judge.me)
                        .filter(|object| game.matches(filter, object.id, self.cx.scope()));
                    own.map(loss).min().unwrap_or(0) * count(quota)
                }
                _ => 2 * CARD,
            },
            CostPart::Discard(_, Fodder::Host) => loss(host),
            CostPart::Discard(quota, _) | CostPart::ExileFromHand(quota, _) => {
                (CARD - 5) * count(quota)
            }
            // The creatures that are tapped stay out of the attack.
            CostPart::TapOthers(_, Fodder::TotalPower(_, power)) => 10 * self.amount(power),
            CostPart::TakeDamage(amount) => -judge.life_change(judge.me, -self.amount(amount)),
            CostPart::TapOthers(quota, _) => 15 * count(quota),
            CostPart::RemoveCounters(quota, _, _) => 14 * count(quota),
            CostPart::AddCounters(amount, CounterKind::Loyalty, _) => -14 * self.amount(amount) - 5,
            CostPart::Tap | CostPart::Untap | CostPart::Mandatory | CostPart::LeastX(_) => 0,
            _ => 8,
        };
        cost.parts.iter().map(part).sum()
    }
}
