//! Choosing attackers, by foreseeing the blocks and the attack that comes back.

use cardc_core::{CounterKind, Keyword, Types};
use cardc_engine::{Entity, Pack, Play, PlayerId};
use smallvec::SmallVec;

use super::Declaration;
use super::blocks::{Threat, defend, guards, threat};
use super::fighter::{Fighter, Fighters, clash};
use super::impact::Change;
use super::judge::Judge;
use super::worth::{self, Worth};

/// With more attackers than this, only whole plans are compared, and not each creature's part.
const MOST_WEIGHED: usize = 10;

type Going = SmallVec<[bool; 16]>;

struct Field<'a> {
    judge: Judge<'a>,
    enemy: PlayerId,
    /// Those that can attack, from the most damaging down.
    troops: SmallVec<[Threat; 8]>,
    guards: Fighters,
    /// The damage of each enemy creature that could attack next turn, from the most down, and
    /// whether it flies.
    raiders: SmallVec<[(i32, bool); 8]>,
    /// How many of the player's creatures stay untapped whatever is decided, and how many of those stop fliers.
    garrison: (usize, usize),
    /// What the player can add to one creature after blocks.
    trick: Option<Change>,
}

/// The opponent who is nearest to losing.
pub fn enemy(judge: Judge<'_>) -> Option<PlayerId> {
    let (game, me) = (judge.game, judge.me);
    game.opponents(me).into_iter().min_by_key(|&player| game.player(player).life)
}

pub fn plan(judge: Judge<'_>, scratch: &mut Vec<Play>) -> Declaration {
    let Some(field) = Field::survey(judge, scratch) else { return Declaration::new() };
    let safe = |&(troop, able): &Threat| {
        let mut blockers = field.guards.iter().enumerate().filter(|(at, _)| able >> at & 1 == 1);
        troop.power > 0
            && blockers.all(|(_, guard)| clash(&troop, std::slice::from_ref(guard)).gain >= 0)
    };
    let mut going: Going = field.troops.iter().map(safe).pack();
    let mut best = field.merit(&going);
    for whole in [true, false] {
        if going.iter().any(|&goes| goes != whole) {
            let plan = Going::from_elem(whole, going.len());
            let merit = field.merit(&plan);
            if merit > best {
                (going, best) = (plan, merit);
            }
        }
    }
    for at in (0..going.len()).filter(|_| (2..=MOST_WEIGHED).contains(&field.troops.len())).rev() {
        going[at] ^= true;
        match field.merit(&going) {
            merit if merit > best => best = merit,
            _ => going[at] ^= true,
        }
    }
    field.aim(&going, best)
}

impl<'a> Field<'a> {
    fn survey(judge: Judge<'a>, scratch: &mut Vec<Play>) -> Option<Self> {
        judge.creatures(judge.me).find(|object| !object.is_tapped())?;
        let (game, enemy) = (judge.game, enemy(judge)?);
        let (mut ready, mut garrison) = (Fighters::new(), (0, 0));
        for object in judge.creatures(judge.me) {
            let can_attack = game.can_attack(object, enemy.into());
            if can_attack {
                ready.push(Fighter::of(game, object));
            }
            if !object.is_tapped() && (!can_attack || object.has(Keyword::Vigilance)) {
                garrison = (
                    garrison.0 + 1,
                    garrison.1
                        + usize::from(object.has(Keyword::Flying) || object.has(Keyword::Reach)),
                );
            }
        }
        if ready.is_empty() {
            return None;
        }
        ready.sort_by_key(|troop| -troop.damage());
        let guards = guards(judge, enemy);
        let raiders = game.figures().filter(|object| {
            object.controller != judge.me
                && object.is(Types::CREATURE)
                && !object.has(Keyword::Defender)
        });
        let mut raiders: SmallVec<[_; 8]> = raiders
            .map(|object| (object.now.power.clamp(0, worth::HUGE), object.has(Keyword::Flying)))
            .pack();
        raiders.sort_by_key(|raider| -raider.0);
        let troops = ready.iter().map(|&troop| threat(game, troop, &guards)).pack();
        Some(Self {
            judge,
            enemy,
            troops,
            guards,
            raiders,
            garrison,
            trick: super::plays::trick_in_hand(judge, scratch),
        })
    }

    fn merit(&self, going: &[bool]) -> Worth {
        let (judge, game) = (self.judge, self.judge.game);
        let mut threats: SmallVec<[Threat; 8]> = self
            .troops
            .iter()
            .zip(going)
            .filter(|(_, goes)| **goes)
            .map(|(troop, _)| *troop)
            .pack();
        let life = game.player(self.enemy).life;
        let weigh = |threats: &[Threat]| {
            let outcome = defend(threats, &self.guards, life).outcome;
            outcome.gain - judge.life_change(self.enemy, -outcome.through) * 5 / 4
        };
        let mut attack = weigh(&threats);
        if let Some(trick) = self.trick {
            // Whichever creature is worst off after blocks gets the trick.
            let danger = |&(troop, able): &Threat| {
                let blockers = self.guards.iter().enumerate().filter(|(at, _)| able >> at & 1 == 1);
                blockers
                    .map(|(_, guard)| clash(&troop, std::slice::from_ref(guard)).gain)
                    .min()
                    .unwrap_or(Worth::MAX)
            };
            if let Some(weakest) = threats.iter_mut().min_by_key(|threat| danger(threat)) {
                weakest.0 = weakest.0.with(trick);
                attack = attack.max(weigh(&threats));
            }
        }
        if attack > worth::GAME / 2 && game.players().len() == 2 {
            return attack;
        }

        let (mut home, mut skyward) = self.garrison;
        for (troop, _) in self.troops.iter().zip(going).filter(|(_, goes)| !**goes) {
            let object = game.object(troop.0.id);
            if !object.has(Keyword::Vigilance) {
                (home, skyward) = (
                    home + 1,
                    skyward
                        + usize::from(object.has(Keyword::Flying) || object.has(Keyword::Reach)),
                );
            }
        }
        let mut taken = 0;
        for &(damage, flies) in &self.raiders {
            match (home, skyward) {
                (1.., 1..) if flies => (home, skyward) = (home - 1, skyward - 1),
                (1.., _) if !flies => home -= 1,
                _ => taken += damage,
            }
        }
        // They may not come, and blocking them has its price too.
        attack + judge.life_change(judge.me, -taken) / 2
    }

    /// Sends at a planeswalker as many as it takes, unless the game can be won.
    fn aim(&self, going: &[bool], merit: Worth) -> Declaration {
        let game = self.judge.game;
        let walker = game
            .figures()
            .find(|object| object.controller == self.enemy && object.is(Types::PLANESWALKER))
            .filter(|_| merit < worth::GAME / 4);
        let mut loyalty =
            walker.map_or(0, |walker| game.counters(walker.id).get(CounterKind::Loyalty));
        let troops =
            self.troops.iter().zip(going).filter(|(_, goes)| **goes).map(|(troop, _)| troop.0);
        troops
            .map(|troop| {
                match walker.filter(|walker| {
                    loyalty > 0 && game.can_attack(game.object(troop.id), walker.id.into())
                }) {
                    Some(walker) => {
                        loyalty -= troop.damage();
                        (troop.id, Entity::from(walker.id))
                    }
                    None => (troop.id, self.enemy.into()),
                }
            })
            .pack()
    }
}
