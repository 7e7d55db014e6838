//! Choosing blocks. An attacker uses the same reasoning to foresee them.

use cardc_engine::{Game, Pack, Play};
use smallvec::SmallVec;

use super::Declaration;
use super::fighter::{Clash, Fighter, Fighters, clash};
use super::judge::Judge;
use super::worth::{self, Worth};

/// For how many blockers a trick is thought through.
const MOST_TRICKED: usize = 4;

/// A set of the places of a player's blockers.
pub type Blockers = u64;

/// An attacker, with those that could block it.
pub type Threat = (Fighter, Blockers);

/// The creatures that could block, cheapest first, as many as a [`Blockers`] holds.
pub fn guards(judge: Judge<'_>, player: cardc_engine::PlayerId) -> Fighters {
    let able = judge.creatures(player).filter(|object| judge.game.can_block_at_all(object));
    let mut guards: Fighters =
        able.take(Blockers::BITS as usize).map(|object| Fighter::of(judge.game, object)).pack();
    guards.sort_by_key(|guard| guard.worth);
    guards
}

pub fn threat(game: &Game<'_>, attacker: Fighter, guards: &[Fighter]) -> Threat {
    let able = guards
        .iter()
        .enumerate()
        .filter(|(_, guard)| game.can_block(game.object(guard.id), game.object(attacker.id)));
    (attacker, able.fold(0, |set, (at, _)| set | 1 << at))
}

fn members(mut set: Blockers) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(at)
    })
}

pub fn plan(judge: Judge<'_>, scratch: &mut Vec<Play>) -> Declaration {
    let (game, mut guards) = (judge.game, guards(judge, judge.me));
    if guards.is_empty() {
        return Declaration::new();
    }
    let attackers =
        game.combat.attackers.iter().filter(|attack| game.defended_by(attack.1) == judge.me);
    let mut threats: SmallVec<[Threat; 8]> = attackers
        .map(|attack| threat(game, Fighter::of(game, game.object(attack.0)), &guards))
        .pack();
    threats.sort_by_key(|threat| -threat.0.damage());
    let life = game.player(judge.me).life;
    let mut defence = defend(&threats, &guards, life);
    if let Some(trick) = super::plays::trick_in_hand(judge, scratch) {
        let merit = |defence: &Defence| {
            judge.life_change(judge.me, -defence.outcome.through) - defence.outcome.gain
        };
        let mut bar = merit(&defence) + worth::CARD;
        for at in (0..guards.len()).rev().take(MOST_TRICKED) {
            let plain = guards[at];
            guards[at] = plain.with(trick);
            let tricked = defend(&threats, &guards, life);
            if merit(&tricked) > bar {
                (bar, defence) = (merit(&tricked), tricked);
            }
            guards[at] = plain;
        }
    }
    let blocks = threats.iter().zip(defence.blocks);
    blocks
        .flat_map(|(threat, set)| members(set).map(|at| (guards[at].id, threat.0.id.into())))
        .pack()
}

pub struct Defence {
    /// By attacker.
    blocks: SmallVec<[Blockers; 8]>,
    /// The sum over all attackers.
    pub outcome: Clash,
}

/// Sound blocks against attackers that are listed from the most damaging down.
pub fn defend(threats: &[Threat], guards: &[Fighter], life: i32) -> Defence {
    let mut defence = Defence {
        blocks: SmallVec::from_elem(0, threats.len()),
        outcome: Clash { gain: 0, through: threats.iter().map(|threat| threat.0.damage()).sum() },
    };
    let mut free = Blockers::MAX;
    // First the blocks that pay for themselves. Then, if the rest is still lethal, any that help.
    for desperate in [false, true] {
        for (&(attacker, able), block) in threats.iter().zip(&mut defence.blocks) {
            let coming = defence.outcome.through;
            if desperate && coming < life {
                return defence;
            }
            if *block != 0 || able & free == 0 {
                continue;
            }
            let left = life.saturating_sub(coming);
            let merit = |result: Clash| -> Worth {
                let spared = attacker.damage() - result.through;
                let life = if desperate {
                    1000 * spared.min(1 - left)
                } else {
                    worth::life(left.max(1) + spared) - worth::life(left.max(1))
                };
                life * 2 / 3 - result.gain
            };
            let mut best: Option<(Worth, Blockers, Clash)> = None;
            let mut consider = |set, result| {
                if merit(result) > best.map_or(0, |best| best.0) {
                    best = Some((merit(result), set, result));
                }
            };
            let mut killed = false;
            for at in members(able & free).filter(|_| !attacker.menace) {
                let result = clash(&attacker, &guards[at..=at]);
                killed |= result.gain < 0;
                consider(1 << at, result);
            }
            // Two together, where one alone is not enough and they can be spared.
            if attacker.menace || !killed && left > 0 {
                for first in members(able & free).take(6) {
                    for second in members(able & free & (Blockers::MAX << first << 1)).take(6) {
                        let result = clash(&attacker, &[guards[second], guards[first]]);
                        if attacker.menace || result.gain < 0 {
                            consider(1 << first | 1 << second, result);
                        }
                    }
                }
            }
            if let Some((_, set, result)) = best {
                (*block, free) = (set, free & !set);
                defence.outcome = Clash {
                    gain: defence.outcome.gain + result.gain,
                    through: coming - attacker.damage() + result.through,
                };
            }
        }
    }
    if defence.outcome.through >= life && defence.blocks.iter().any(|&set| set != 0) {
        return Some(last_stand(threats, guards))
            .filter(|stand| stand.outcome.through < life)
            .unwrap_or(defence);
    }
    defence
}

/// Blocks that stop as much damage as they can, whatever they cost.
fn last_stand(threats: &[Threat], guards: &[Fighter]) -> Defence {
    let (mut free, mut defence) = (
        Blockers::MAX,
        Defence { blocks: SmallVec::new(), outcome: Clash { gain: 0, through: 0 } },
    );
    for &(attacker, able) in threats {
        let needed = 1 + usize::from(attacker.menace);
        let set = members(able & free).take(needed).fold(0, |set: Blockers, at| set | 1 << at);
        let set = if set.count_ones() as usize == needed { set } else { 0 };
        let result = clash(&attacker, &members(set).map(|at| guards[at]).collect::<Fighters>());
        free &= !set;
        defence.blocks.push(set);
        defence.outcome = Clash {
            gain: defence.outcome.gain + result.gain,
            through: defence.outcome.through + result.through,
        };
    }
    defence
}
