//! Monte Carlo search: each candidate is played out on copies of the game whose hidden cards are
//! dealt afresh, with heuristic players on all sides.

use cardc_core::Step;
use cardc_engine::turn::Progress;
use cardc_engine::{ActionKind, Decision, Entity, Game, Outcome, Play, PlayerId, Rules};

use crate::heuristic::judge::Judge;
use crate::heuristic::{Declaration, Heuristic, Intent, attacks, plays, worth};
use crate::patience::Patience;
use crate::{Computer, Dice, Table};

/// How many candidates are compared, and how many targets are tried for one play.
const MOST_CANDIDATES: usize = 12;
const MOST_TARGETS: usize = 3;
/// A playout goes on for this many turns of each player, and is then judged by the board.
const ROUNDS: u16 = 2;
/// The lead in worth that makes a win about three times as likely as a loss.
const CLEAR_LEAD: f64 = 280.0;
/// By how much, in chance of winning, a candidate must beat the heuristic's own choice.
const MARGIN: f64 = 0.004;
/// After this many deals, a rival drops out if it is behind by `DOUBT` standard errors.
const LEAST_DEALS: u32 = 7;
const DOUBT: f64 = 1.3;
/// How many standard errors are taken off a rival's lead in the end.
const CAUTION: f64 = 0.5;
/// A turn with more decisions than this, or a playout with more actions, is in a loop.
const MOST_SEARCHES_IN_A_TURN: u16 = 20;
const MOST_ACTIONS: usize = 1_500;

#[derive(Clone, Debug)]
pub struct Search {
    playouts: u32,
    dice: Dice,
    patience: Patience<MOST_SEARCHES_IN_A_TURN>,
    /// Gives the first candidate, and carries out the one that is chosen.
    hand: Heuristic,
}

#[derive(Clone, Debug, PartialEq)]
enum Candidate {
    Act(Intent),
    Declare(Declaration),
}

impl Search {
    pub fn new(playouts: u32, seed: u64) -> Self {
        Self {
            playouts,
            dice: Dice::new(seed),
            patience: Patience::default(),
            hand: Heuristic::default(),
        }
    }

    pub fn prepare(&mut self, game: &Game<'_>, me: PlayerId) {
        self.hand.prepare(game, me);
        let candidates = declarations(Judge { game, me }, &self.hand.declaration);
        if let Candidate::Declare(declaration) = self.best(game, me, candidates) {
            self.hand.declaration = declaration;
        }
    }

    #[inline(never)]
    pub fn act(&mut self, game: &Game<'_>, me: PlayerId) -> Option<Play> {
        if !plays::is_worth_a_look(game, me) || plays::Focus::now(game, me).is_none() {
            return None;
        }
        let favourite = self.hand.favourite(game, me).play();
        if let Candidate::Act(intent) = self.best(game, me, intents(Judge { game, me }, favourite))
        {
            self.hand.intent = Some(intent);
        }
        self.hand.act(game, me).play()
    }

    pub fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> usize {
        self.hand.decide(game, decision)
    }

    /// A race against the first candidate, which is the heuristic's. All meet the same deals, so luck
    /// cancels out, and a rival drops out once it is unlikely to be the best.
    fn best(&mut self, game: &Game<'_>, me: PlayerId, mut candidates: Vec<Candidate>) -> Candidate {
        candidates.truncate(MOST_CANDIDATES.min(self.playouts as usize).max(1));
        let usual = candidates.remove(0);
        if candidates.is_empty() || !self.patience.spend(game) {
            return usual;
        }
        let mut rivals: Vec<_> =
            candidates.into_iter().map(|candidate| (candidate, Lead::default())).collect();
        let mut budget = self.playouts as usize;
        while !rivals.is_empty() && budget > rivals.len() {
            budget -= rivals.len() + 1;
            let mut dealt = game.clone();
            dealt.redeal(me, &[], &mut |bound| self.dice.below(bound));
            dealt.reseed(self.dice.seed());
            let par = playout(&dealt, me, &usual);
            rivals.iter_mut().for_each(|(rival, lead)| lead.add(playout(&dealt, me, rival) - par));
            if rivals[0].1.deals >= LEAST_DEALS {
                let bar = rivals.iter().map(|rival| rival.1.bound(-DOUBT)).fold(MARGIN, f64::max);
                rivals.retain(|rival| rival.1.bound(DOUBT) >= bar);
                if rivals.iter().all(|rival| {
                    rival.1.bound(-2.0 * DOUBT) > MARGIN && rival.1.bound(-DOUBT) >= bar - MARGIN
                }) {
                    break;
                }
            }
        }
        let sure = |rival: &(Candidate, Lead)| rival.1.bound(-CAUTION);
        rivals
            .into_iter()
            .filter(|rival| sure(rival) > MARGIN)
            .max_by(|a, b| sure(a).total_cmp(&sure(b)))
            .map_or(usual, |rival| rival.0)
    }
}

/// By how much a rival has done better than the heuristic's choice.
#[derive(Clone, Copy, Default)]
struct Lead {
    deals: u32,
    sum: f64,
    squares: f64,
}

impl Lead {
    fn add(&mut self, lead: f64) {
        *self = Self {
            deals: self.deals + 1,
            sum: self.sum + lead,
            squares: self.squares + lead * lead,
        };
    }

    /// The mean, plus this many standard errors.
    fn bound(self, errors: f64) -> f64 {
        let deals = f64::from(self.deals);
        let mean = self.sum / deals;
        mean + errors * ((self.squares / deals - mean * mean).max(0.0) / deals).sqrt()
    }
}

/// The chance of winning after a candidate.
fn playout(dealt: &Game<'_>, me: PlayerId, candidate: &Candidate) -> f64 {
    let (mut game, mut own) = (dealt.clone(), Heuristic::default());
    match candidate {
        Candidate::Act(intent) => own.intent = Some(*intent),
        Candidate::Declare(declaration) => own.declaration = declaration.clone(),
    }
    let players = game
        .seats()
        .map(|seat| {
            Computer::heuristic(if seat == me { own.clone() } else { Heuristic::default() })
        })
        .collect();
    let (mut table, start) = (Table::new(players, ()), game.turn.number);
    let last = start + ROUNDS * game.players().len() as u16;
    let again = || Ok(dealt.clone());
    let result = table.run(&mut game, again, |table, game| {
        // The first action is not the table's own, which would plan the declaration again.
        Rules::new(game, table).advance()?;
        for _ in 0..MOST_ACTIONS {
            let is_over = game.turn.number >= last && game.turn.progress == Progress::BeginTurn;
            if is_over || game.outcome.is_some() {
                break;
            }
            table.advance(game)?;
        }
        Ok(())
    });
    // A sooner win is a surer one, and a later loss leaves room for luck.
    let delay = 0.01 * f64::from(game.turn.number - start);
    match game.outcome {
        Some(Outcome::Won(winner)) if winner == me => 1.1 - delay,
        Some(Outcome::Draw(_)) => 0.4,
        _ if result.is_err() || !game.is_playing(me) => delay - 0.1,
        _ => {
            let rival = game
                .opponents(me)
                .into_iter()
                .map(|player| worth::standing(&game, player))
                .max()
                .unwrap_or(0);
            let lead = f64::from(worth::standing(&game, me) - rival) / CLEAR_LEAD;
            0.5 + 0.5 * lead / (1.0 + lead.abs())
        }
    }
}

fn intents(judge: Judge<'_>, favourite: Option<Play>) -> Vec<Candidate> {
    let (game, mut legal) = (judge.game, Vec::new());
    let mut intents = vec![Intent { play: favourite, target: None }];
    if favourite.is_none_or(|play| play.kind != ActionKind::Land) {
        game.legal_plays(judge.me, &mut legal);
        intents.extend(favourite.map(|_| Intent::default()));
    }
    let mut ranked = Vec::new();
    for (at, &play) in legal.iter().enumerate() {
        let from_hand = game.object(play.object).zone == cardc_core::Zone::Hand;
        if from_hand
            && legal[..at].iter().any(|&other| Play { object: play.object, ..other } == play)
        {
            continue;
        }
        let (case, worth) = (judge.case_of(play), judge.net_worth(play));
        // What seems useless is tried only at the moments that cost least.
        if worth <= 0 && (!game.stack.is_empty() || game.turn.step == Step::BeginCombat) {
            continue;
        }
        let mut targets: Vec<(worth::Worth, Entity)> = Vec::new();
        if let Some(node) = judge
            .root(play)
            .map(|root| game.catalog.node(root))
            .filter(|node| node.targeting.is_some())
        {
            targets.extend(
                game.legal_targets(node, &case.cx).map(|target| (case.aimed(node, target), target)),
            );
            targets.sort_by_key(|target| -target.0);
        }
        // With no target given, the heuristic takes the first of these.
        ranked.push((worth, Intent { play: Some(play), target: None }));
        let others = targets.iter().take(MOST_TARGETS).skip(1).filter(|target| target.0 >= 0);
        ranked.extend(others.map(|&(aimed, target)| {
            (worth + aimed - targets[0].0, Intent { play: Some(play), target: Some(target) })
        }));
    }
    ranked.sort_by_key(|ranked| -ranked.0);
    intents.extend(
        ranked
            .into_iter()
            .map(|ranked| ranked.1)
            .filter(|intent| intent.play != favourite || intent.target.is_some()),
    );
    intents.into_iter().map(Candidate::Act).collect()
}

/// The planned declaration, none at all, an attack with everything, and the plan with one creature changed.
fn declarations(judge: Judge<'_>, planned: &Declaration) -> Vec<Candidate> {
    let game = judge.game;
    let mut possible = Declaration::new();
    let mut plans = vec![planned.clone(), Declaration::new()];
    match (game.turn.step, attacks::enemy(judge)) {
        (Step::DeclareAttackers, Some(enemy)) if game.turn.active == judge.me => {
            let able =
                judge.creatures(judge.me).filter(|object| game.can_attack(object, enemy.into()));
            possible.extend(able.map(|object| (object.id, enemy.into())));
            plans.push(possible.clone());
        }
        (Step::DeclareBlockers, _) => {
            for blocker in judge
                .creatures(judge.me)
                .filter(|object| game.can_block_at_all(object))
                .take(MOST_CANDIDATES)
            {
                let attackers = game
                    .combat
                    .attackers
                    .iter()
                    .filter(|attack| game.defended_by(attack.1) == judge.me);
                possible.extend(
                    attackers
                        .filter(|attack| game.can_block(blocker, game.object(attack.0)))
                        .map(|attack| (blocker.id, attack.0.into())),
                );
            }
        }
        _ => {}
    }
    for &pair in planned.iter().chain(&possible).take(2 * MOST_CANDIDATES) {
        let others = planned.iter().copied().filter(|other| other.0 != pair.0);
        plans.push(others.chain(Some(pair).filter(|pair| !planned.contains(pair))).collect());
    }
    let mut candidates = Vec::new();
    for mut plan in plans {
        plan.sort_unstable();
        candidates.extend(Some(Candidate::Declare(plan)).filter(|plan| !candidates.contains(plan)));
    }
    candidates
}
