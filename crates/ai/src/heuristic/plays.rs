//! Choosing a play, and its moment.

use cardc_core::{Keyword, Step, Types, Zone};
use cardc_engine::{Action, ActionKind, Game, Object, Play, PlayerId};
use cardc_ir::effect::continuous::ContinuousEffect;
use cardc_ir::effect::permanents::PermanentEffect;
use cardc_ir::{AbilityKind, CostPart, Defined, Effect, Node, NodeId};
use smallvec::SmallVec;

use super::impact::{Change, Impact};
use super::judge::{Case, Judge};
use super::worth::{self, Worth};

/// What an instant or sorcery must do to be worth its card.
const WORTH_A_CARD: Worth = 28;
/// What is worth more than this is done at the first chance.
const URGENT: Worth = 55;
/// A play that is worth less than this does not take the mana of a counterspell.
const WORTH_A_COUNTERSPELL: Worth = 100;

/// Whether anything is ever gained by acting now. Most priorities are passed without a look.
#[inline]
pub fn is_worth_a_look(game: &Game<'_>, me: PlayerId) -> bool {
    match (game.stack.last(), game.turn.step) {
        (Some(top), _) => top.cx.you() != me,
        (None, Step::DeclareBlockers) => true,
        (None, Step::Main1 | Step::Main2) => game.turn.active == me,
        (None, Step::BeginCombat | Step::End) => game.turn.active != me,
        _ => false,
    }
}

/// What is looked at, when a look is worth taking.
#[derive(Clone, Copy)]
pub enum Focus {
    Everything,
    /// Before an attack: all but tapping a creature does better once attackers are known.
    Tappers,
    /// Where nothing has blocked its attack, only more damage cannot wait.
    Boosts,
    /// All else can wait for something on the stack that threatens nothing yet.
    Counters,
}

impl Focus {
    /// `None` where a second thought shows that it is not.
    #[inline]
    pub fn now(game: &Game<'_>, me: PlayerId) -> Option<Self> {
        let may_attack = || game.creatures_of(game.turn.active).any(|it| !it.is_tapped());
        let is_unhindered = || game.turn.active == me && game.combat.blocks.is_empty();
        Some(match game.stack.last() {
            // A player who is controlled by another does nothing that they need not.
            _ if game.pilot(me) != me => return None,
            None if game.turn.step == Step::DeclareBlockers && is_unhindered() => Self::Boosts,
            None if game.turn.step == Step::BeginCombat => may_attack().then_some(Self::Tappers)?,
            Some(top)
                if top.cx.targets.is_empty()
                    && !game.object(top.id).is(Types::INSTANT | Types::SORCERY) =>
            {
                Self::Counters
            }
            _ => Self::Everything,
        })
    }

    #[inline]
    pub fn takes_in(self, game: &Game<'_>, object: &Object) -> bool {
        let has =
            |such: fn(&Node) -> bool| game.catalog.card(object.shown.card()).nodes.iter().any(such);
        match self {
            Self::Everything => true,
            Self::Tappers => object.zone == Zone::Battlefield && has(taps),
            Self::Boosts => has(boosts),
            Self::Counters => has(counters),
        }
    }
}

impl<'a> Judge<'a> {
    #[inline(always)]
    pub fn root(self, play: Play) -> Option<NodeId> {
        self.game.catalog.ability(play.ability?).node()
    }

    #[inline(always)]
    fn first_node(self, play: Play) -> Option<&'a Node> {
        self.root(play).map(|root| self.game.catalog.node(root))
    }

    /// About how much mana a play takes, X apart, and how many X it has.
    #[inline]
    fn mana_cost(self, play: Play, node: Option<&Node>) -> (i32, u8) {
        let own = node.and_then(|node| node.cost.as_ref()).map(|cost| &cost.mana);
        let cost = own.or_else(|| {
            let face = (play.kind == ActionKind::Spell).then(|| self.game.catalog.face(play.face));
            face?.mana_cost.as_ref()
        });
        cost.map_or((0, 0), |cost| (cost.mana_value().min(1000) as i32, cost.x))
    }

    pub fn case_of(self, play: Play) -> Case<'a> {
        self.case_at(play, self.mana_cost(play, self.first_node(play)))
    }

    #[inline(always)]
    fn case_at(self, play: Play, cost: (i32, u8)) -> Case<'a> {
        let x = match cost {
            (_, 0) => 0,
            (fixed, count) => (self.mana() - fixed).max(0) / i32::from(count),
        };
        self.case(Action::new(play.kind, play.object, self.me, play.ability), x)
    }

    /// The worth of a play, less what it costs besides mana.
    pub fn net_worth(self, play: Play) -> Worth {
        let root = self.root(play);
        let node = root.map(|root| self.game.catalog.node(root));
        let (cost, face) = (self.mana_cost(play, node), self.game.catalog.face(play.face));
        let mut case = self.case_at(play, cost);
        let price = node.and_then(|node| node.cost.as_ref()).map_or(0, |cost| case.price(cost));
        let does = root.map_or(0, |root| case.chain(root)) - price;
        let printed = &face.printed;
        match play.kind {
            ActionKind::Spell if cost.1 > 0 && case.cx.x < 2 && does < URGENT => 0,
            ActionKind::Spell if !printed.is(Types::PERMANENT) => {
                // Only what is aimed at the board gains much by waiting for a better one.
                let may_improve = || {
                    node.is_none_or(|node| {
                        matches!(
                            case.impact(node).0,
                            Impact::Damage(_)
                                | Impact::Change(_)
                                | Impact::Move(_)
                                | Impact::Destroy
                                | Impact::Fight
                        )
                    })
                };
                let is_kept = self.game.object(play.object).zone == Zone::Hand
                    && (self.game.turn.step < Step::Main2 || may_improve());
                does - if is_kept { WORTH_A_CARD } else { 5 }
            }
            ActionKind::Spell if printed.subtypes.contains(cardc_core::Subtype::AURA) => does - 10,
            ActionKind::Spell => {
                let is_second = printed.is(Types::LEGENDARY)
                    && self.game.permanents_of(self.me).any(|other| other.now.name == printed.name);
                let body =
                    worth::body(printed).max(22 * printed.mana_value.min(10)) + 20 * case.cx.x;
                if is_second {
                    0
                } else {
                    body - price - if play.alternative { body / 3 } else { 0 }
                }
            }
            // Turning a permanent face up, and the like.
            ActionKind::Special if root.is_none() => 30,
            _ => does - 3,
        }
    }

    /// Whether a play can be seen to be of no use now, with no need to weigh it.
    fn is_out_of_season(self, play: Play) -> bool {
        let turn = &self.game.turn;
        let animates_host = |node: &Node| {
            matches!(&node.effect, Effect::Continuous(ContinuousEffect::Animate(animate))
                if matches!(animate.defined, Defined::This))
                && node.sub_ability.is_none()
        };
        play.kind == ActionKind::Activated
            && (turn.active, turn.step) != (self.me, Step::Main1)
            && self.first_node(play).is_some_and(animates_host)
    }

    /// Whether this is the moment for a play, or a better one will come.
    fn is_timely(self, play: Play, worth: Worth) -> bool {
        let (turn, object) = (&self.game.turn, self.game.object(play.object));
        let node = self.first_node(play);
        let last_chance = self.game.stack.is_empty() && turn.step == Step::End;
        let is_permanent_spell = play.kind == ActionKind::Spell
            && self.game.catalog.face(play.face).printed.is(Types::PERMANENT);
        if is_permanent_spell {
            return last_chance || self.game.is_sorcery_time(self.me);
        }
        if worth >= URGENT
            || last_chance
            || turn.step == Step::DeclareBlockers
                && node.is_some_and(|node| self.is_trick(play, node))
        {
            return true;
        }
        if !self.game.is_sorcery_time(self.me) {
            return !self.game.stack.is_empty()
                && node.is_some_and(|node| self.is_trick(play, node) || counters(node))
                || node
                    .is_some_and(|node| matches!(self.case_of(play).impact(node).0, Impact::Tap));
        }
        let limits = node.and_then(|node| node.activation.as_deref());
        let taps = node
            .and_then(|node| node.cost.as_ref())
            .is_some_and(|cost| cost.parts.iter().any(|part| matches!(part, CostPart::Tap)));
        match play.kind {
            ActionKind::Spell => true,
            _ if node.is_some_and(|node| {
                matches!(self.case_of(play).impact(node).0, Impact::Animate)
            }) =>
            {
                true
            }
            _ if limits.is_some_and(|limits| limits.loyalty)
                || play.keyword == Some(Keyword::Equip) =>
            {
                true
            }
            _ if taps && object.is(Types::CREATURE) => {
                turn.step == Step::Main2 && limits.is_some_and(|limits| limits.sorcery_speed)
            }
            _ => turn.step == Step::Main2,
        }
    }

    fn is_trick(self, play: Play, node: &Node) -> bool {
        matches!(
            self.case_of(play).impact(node).0,
            Impact::Change(Change { lasts: false, .. }) | Impact::Shield | Impact::Fog
        )
    }

    /// The mana to keep for an instant in hand, and the worth of a play that takes it all the same.
    fn reserve(self, mana: i32) -> Option<(i32, Worth)> {
        let game = self.game;
        let instants = game
            .cards(self.me, Zone::Hand)
            .iter()
            .map(|&id| game.object(id))
            .filter(|card| card.is(Types::INSTANT) && card.now.mana_value <= mana);
        let mut spells =
            instants.flat_map(|card| game.abilities(card).map(move |held| (card, held)));
        spells.find_map(|(card, held)| {
            let AbilityKind::Spell(root) = held.ability.kind else { return None };
            let node = game.catalog.node(root);
            let case =
                self.case(Action::new(ActionKind::Spell, card.id, self.me, Some(held.id)), 0);
            let board = |player| self.creatures(player).count();
            let enemy = super::attacks::enemy(self)?;
            let attacks = || {
                game.turn.step == Step::Main1
                    && board(enemy) > 0
                    && self.creatures(self.me).any(|own| game.can_attack(own, enemy.into()))
            };
            let bar = match case.impact(node).0 {
                // The play can still be made after combat.
                Impact::Change(Change { toughness: 1.., lasts: false, .. }) if attacks() => {
                    worth::GAME / 2
                }
                _ if counters(node)
                    && board(self.me) >= board(enemy)
                    && !game.cards(enemy, Zone::Hand).is_empty() =>
                {
                    WORTH_A_COUNTERSPELL
                }
                _ => return None,
            };
            Some((card.now.mana_value, bar))
        })
    }
}

fn taps(node: &Node) -> bool {
    use PermanentEffect::{Tap, TapAll, TapOrUntap};
    matches!(node.effect, Effect::Permanents(Tap(_) | TapAll(_) | TapOrUntap(_)))
}

/// Ninjutsu, which returns an attacker, counts.
fn boosts(node: &Node) -> bool {
    use ContinuousEffect::{Pump, PumpAll};
    matches!(node.effect, Effect::Continuous(Pump(_) | PumpAll(_)) | Effect::Counters(_))
        || node
            .cost
            .as_ref()
            .is_some_and(|cost| cost.parts.iter().any(|part| matches!(part, CostPart::Return(..))))
}

fn counters(node: &Node) -> bool {
    matches!(node.effect, Effect::Stack(_))
        && node.targeting.as_ref().is_some_and(|targeting| targeting.action.is_some())
}

pub fn pick(judge: Judge<'_>, plays: &[Play]) -> Option<Play> {
    if plays.is_empty() {
        return None;
    }
    if let Some(land) = judge.best_land(plays) {
        return Some(land);
    }
    let mut wanted = SmallVec::<[(Play, Worth, i32); 8]>::new();
    for &play in plays.iter().filter(|&&play| !judge.is_out_of_season(play)) {
        let worth = judge.net_worth(play);
        if worth > 0 && judge.is_timely(play, worth) {
            wanted.push((play, worth, judge.mana_cost(play, judge.first_node(play)).0));
        }
    }
    if wanted.is_empty() {
        return None;
    }
    let mana = judge.mana();
    if let Some((kept, bar)) =
        judge.game.is_sorcery_time(judge.me).then(|| judge.reserve(mana)).flatten()
    {
        wanted.retain(|&mut (_, worth, cost)| cost == 0 || cost + kept <= mana || worth >= bar);
    }
    wanted.sort_by_key(|wanted| -wanted.1);
    // Curving out: each play is weighed with the best of the others that the rest of the mana buys.
    let with_others = |&&(play, worth, cost): &&(Play, Worth, i32)| {
        let others = wanted.iter().filter(|other| other.0.object != play.object);
        others
            .fold((worth, mana - cost), |(total, left), other| {
                if other.2 <= left { (total + other.1, left - other.2) } else { (total, left) }
            })
            .0
    };
    wanted.iter().take(6).rev().max_by_key(with_others).map(|wanted| wanted.0)
}

/// The best change for one of its creatures that the player could cast in combat.
pub fn trick_in_hand(judge: Judge<'_>, plays: &mut Vec<Play>) -> Option<Change> {
    let game = judge.game;
    if !game.cards(judge.me, Zone::Hand).iter().any(|&id| game.object(id).is(Types::INSTANT)) {
        return None;
    }
    plays.clear();
    game.legal_plays_among(judge.me, |object| object.is(Types::INSTANT), plays);
    let change =
        |&play: &Play| match judge.case_of(play).impact(game.catalog.node(judge.root(play)?)).0 {
            Impact::Change(change)
                if play.kind == ActionKind::Spell && change.power >= 0 && change.toughness >= 0 =>
            {
                Some(change)
            }
            _ => None,
        };
    plays.iter().filter_map(change).max_by_key(|change| change.power + change.toughness)
}
