//! Playing one planned game.

use cardc_ai::Dice;
use cardc_core::{Step, Zone};
use cardc_engine::casting::Refusal;
use cardc_engine::turn::Progress;
use cardc_engine::{
    ActionKind, Event, Fault, Flow, Format, Game, Halt, ObjectKind, Play, PlayerId, Rules, Why,
};
use cardc_ir::{AbilityId, Catalog, Deed};

use crate::Failure;
use crate::board::{Board, Twist};
use crate::cards::Cards;
use crate::goal::{Goal, Part};
use crate::plan::{Item, Plan, What, YOU};
use crate::player::Player;
use crate::trace::{Entry, Look, Trace};

/// A game that takes more steps than this is a loop that the players keep choosing to go round.
const MOST_STEPS: usize = 3_000;

/// How a game went.
pub struct Take {
    pub trace: Trace,
    pub resolved: Vec<Resolved>,
    /// Why the ability could not be played, the first time that it could not.
    pub refusal: Option<Refusal>,
    pub fault: Option<Failure>,
}

pub struct Resolved {
    pub ability: AbilityId,
    pub idle: bool,
    pub log: Vec<String>,
}

impl Take {
    pub fn play(
        catalog: &Catalog,
        cards: &Cards,
        plan: &Plan,
        goal: Option<&Goal>,
        log: bool,
    ) -> Self {
        let players = 2 + usize::from(plan.twists.contains(&Twist::ThirdPlayer));
        let mut game = Game::new(catalog, Format::Constructed, players, plan.seed);
        let host = match cards.is_nontraditional() {
            true => game.add_card(cards.subject, YOU, Zone::Command),
            false => game.create(ObjectKind::Card, cards.subject, YOU),
        };
        let host = host.expect("a new game has room");
        let flag = goal.and_then(|goal| match goal.part {
            Part::Flag(keyword) => Some(keyword),
            Part::Ability(_) => None,
        });
        let player = Player {
            plan,
            filters: goal.map_or(&[], |goal| &goal.filters),
            host,
            dice: Dice::of(plan.seed, 1),
            trace: Trace::new(cards.subject, flag, log),
            has_one: false,
            step_began: 0,
            offers: 0,
            next: None,
            refusal: None,
        };
        let mut stage = Stage {
            game,
            player,
            cards,
            goal,
            agenda: &plan.agenda,
            in_hand: None,
            used: Vec::new(),
            looks: Vec::new(),
            resolved: Vec::new(),
            refusal: None,
        };
        let failure = |message, is_limit| Some(Failure { message, is_limit, log: Vec::new() });
        let fault = match stage.run() {
            Err(Stop::Broken(message)) => failure(message, false),
            Err(Stop::Halt(Halt::Fault(fault))) => {
                failure(fault.to_string(), fault != Fault::BadAnswer)
            }
            Err(Stop::Halt(Halt::Over)) | Ok(()) => None,
            Err(Stop::Halt(halt)) => failure(format!("the game halted: {halt:?}"), false),
        };
        Self { trace: stage.player.trace, resolved: stage.resolved, refusal: stage.refusal, fault }
    }
}

enum Stop {
    Halt(Halt),
    /// An invariant does not hold.
    Broken(String),
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

struct Stage<'a> {
    game: Game<'a>,
    player: Player<'a>,
    cards: &'a Cards,
    goal: Option<&'a Goal>,
    /// What is still to be played.
    agenda: &'a [Item],
    /// The prop or cue that was handed out for the first of those.
    in_hand: Option<cardc_engine::ObjectId>,
    /// The abilities of the card that have been used, once for each use.
    used: Vec<Option<AbilityId>>,
    looks: Vec<Look>,
    resolved: Vec<Resolved>,
    refusal: Option<Refusal>,
}

/// What becomes of an item of the agenda at one priority.
enum Turnout {
    Make(Play),
    Wait,
    Skip,
}

impl Stage<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let (cards, plan, host) = (self.cards, self.player.plan, self.player.host);
        Rules::new(&mut self.game, &mut self.player).silently(|rules| {
            Board { rules, cards, plan, dice: Dice::of(plan.seed, 2) }.set_up(host)
        })?;
        let is_compared = self.goal.is_some_and(|goal| !goal.resolves);
        let (mut last_turn, mut looked_at) = (plan.turns, usize::MAX);
        for _ in 0..MOST_STEPS {
            let turn = &self.game.turn;
            // What the last turn leaves waiting for the next upkeep is played out too.
            let is_late = (turn.number, turn.step) > (last_turn + 1, Step::Upkeep);
            if is_late || self.game.outcome.is_some() {
                break;
            }
            match turn.progress {
                Progress::Priority => {
                    let entries = &self.player.trace.entries;
                    let is_news =
                        |entry: &Entry| !matches!(entry, Entry::Event(Event::BeginStep { .. }));
                    if is_compared
                        && entries.get(looked_at..).is_none_or(|new| new.iter().any(is_news))
                    {
                        self.look();
                        looked_at = self.player.trace.entries.len();
                    }
                    if self.game.stack.is_empty() {
                        self.player.trace.begin_scene();
                    }
                    self.take_priority()?
                }
                Progress::Resolve => {
                    let top = self.game.stack.last().and_then(|item| item.cx.action.ability);
                    self.watch(top)?
                }
                _ => self.advance()?,
            }
            if self.is_reached() {
                last_turn = last_turn.min(self.game.turn.number);
            }
        }
        self.check()
    }

    fn advance(&mut self) -> Flow {
        Rules::new(&mut self.game, &mut self.player).advance()
    }

    fn look(&mut self) {
        self.game.refresh();
        self.player.trace.look(&self.game, &mut self.looks);
    }

    fn check(&self) -> Result<(), Stop> {
        // A game that has ended was stopped in the middle of something.
        if self.game.outcome.is_some() {
            Ok(())
        } else {
            self.game.check_invariants().map_err(Stop::Broken)
        }
    }

    fn is_reached(&self) -> bool {
        let is_goal =
            |goal: &Goal, resolved: &Resolved| goal.part == Part::Ability(resolved.ability);
        self.goal.is_some_and(|goal| {
            goal.resolves
                && self.resolved.iter().any(|resolved| !resolved.idle && is_goal(goal, resolved))
        })
    }

    /// Advances, and notes whether `ability` resolved in that step and did anything.
    fn watch(&mut self, ability: Option<AbilityId>) -> Result<(), Stop> {
        let is_new = |id: &AbilityId| {
            id.card() == self.cards.subject
                && self.resolved.iter().all(|resolved| resolved.ability != *id || resolved.idle)
        };
        let Some(ability) = ability.filter(is_new) else { return Ok(self.advance()?) };
        let uses_stack = self.game.turn.progress == Progress::Resolve;
        self.look();
        let (first, unseen) = (self.player.trace.entries.len(), self.game.pending_consequences());
        self.advance()?;
        self.look();
        let (mut resolved, mut acted) = (!uses_stack && self.player.refusal.is_none(), false);
        for entry in &self.player.trace.entries[first..] {
            match entry {
                Entry::Event(Event::Did(did)) if did.deed == Deed::Resolve => resolved = true,
                Entry::Event(Event::Move(change)) if change.why == Why::Resolve => {
                    (resolved, acted) = (true, acted || change.to == Zone::Battlefield)
                }
                _ => acted = true,
            }
        }
        let idle = !acted && self.game.pending_consequences() == unseen;
        if resolved && self.resolved.iter().all(|earlier| earlier.ability != ability || !idle) {
            self.resolved.push(Resolved { ability, idle, log: self.player.trace.scene() });
        }
        self.check()
    }

    fn take_priority(&mut self) -> Result<(), Stop> {
        let (turn, plan) = (&self.game.turn, self.player.plan);
        let is_early = turn.number <= 1 && turn.step < plan.first_play;
        while let Some((item, rest)) = self.agenda.split_first().filter(|_| !is_early) {
            if !item.responds && !self.game.stack.is_empty() {
                break;
            }
            let play = match self.find(item.what, self.game.turn.priority)? {
                Turnout::Wait => break,
                Turnout::Skip => None,
                Turnout::Make(play) => Some(play),
            };
            (self.agenda, self.in_hand) = (rest, None);
            let Some(play) = play else { continue };
            (self.player.next, self.player.refusal) = (Some(play), None);
            let is_at_once = matches!(play.kind, ActionKind::Mana | ActionKind::Special);
            self.watch(play.ability.filter(|_| is_at_once))?;
            if item.what == What::Goal {
                self.refusal = self.refusal.or(self.player.refusal);
            }
            return Ok(());
        }
        Ok(self.advance()?)
    }

    fn find(&mut self, what: What, player: PlayerId) -> Flow<Turnout> {
        let host = self.game.current(self.player.host);
        let is_cast = |play: &Play| matches!(play.kind, ActionKind::Spell | ActionKind::Land);
        let (mut offers, patient) = match what {
            What::Goal => (self.game.plays_of(player, host), true),
            What::Play | What::Other if player == YOU => {
                (self.game.plays_of(player, host), what == What::Play)
            }
            What::Fresh(owner, card)
                if self.game.catalog.get(card).is_none() || !self.game.is_playing(owner) =>
            {
                return Ok(Turnout::Skip);
            }
            What::Fresh(owner, card) if owner == player => {
                let id = match self.in_hand {
                    Some(id) => id,
                    None => self.game.add_card(card, player, Zone::Hand)?,
                };
                self.in_hand = Some(id);
                self.game.refresh();
                (self.game.plays_of(player, id), false)
            }
            What::Activate(owner, card) if owner == player => {
                let own = self.game.all_objects().iter();
                let own =
                    own.filter(|object| object.face.card() == card && object.controller == player);
                (own.flat_map(|object| self.game.plays_of(player, object.id)).collect(), false)
            }
            What::Anything(owner) if owner == player => return Ok(self.anything(player)),
            _ => return Ok(Turnout::Wait),
        };
        offers.retain(|(play, _)| match what {
            What::Goal => play.ability.map(Part::Ability) == self.goal.map(|goal| goal.part),
            What::Play | What::Fresh(..) => is_cast(play),
            What::Other | What::Activate(..) | What::Anything(_) => !is_cast(play),
        });
        let mut legal: Vec<_> =
            offers.iter().filter(|offer| offer.1.is_none()).map(|offer| offer.0).collect();
        if legal.is_empty() {
            if what == What::Goal && player == YOU {
                self.refusal = self.refusal.or(offers.first().and_then(|offer| offer.1));
            }
            let is_untimely = |offer: &(Play, Option<Refusal>)| {
                matches!(offer.1, Some(Refusal::NotSorceryTime | Refusal::WrongTime))
            };
            let waits = patient && !offers.is_empty()
                || what == What::Goal
                || offers.iter().any(is_untimely);
            return Ok(if waits { Turnout::Wait } else { Turnout::Skip });
        }
        let is_free = self.player.plan.attempt >= 2 && self.player.dice.below(2) == 0;
        let rank = |play: &Play| match (what, self.goal) {
            (What::Other, _) => self.used.iter().filter(|&&used| used == play.ability).count(),
            (What::Play | What::Goal, Some(goal))
                if play.keyword.is_some() && play.keyword == goal.keyword =>
            {
                0
            }
            (What::Play | What::Goal, goal) if !is_free => {
                let is_other_face = play.face.index() != goal.map_or(0, |goal| goal.face);
                1 + usize::from(play.alternative) + 2 * usize::from(is_other_face)
            }
            _ => 1,
        };
        let best = legal.iter().map(rank).min();
        legal.retain(|play| Some(rank(play)) == best);
        let play = legal[self.player.dice.below(legal.len())];
        self.used.push(play.ability);
        Ok(Turnout::Make(play))
    }

    fn anything(&mut self, player: PlayerId) -> Turnout {
        let mut plays = Vec::new();
        self.game.legal_plays(player, &mut plays);
        self.player.trace.plays(player, plays.len());
        let is_unusual = |play: &Play| {
            play.alternative
                || !matches!(self.game.object(play.object).zone, Zone::Hand | Zone::Battlefield)
        };
        if plays.iter().any(is_unusual) {
            plays.retain(is_unusual);
        }
        self.player.dice.pick(&plays).map_or(Turnout::Skip, Turnout::Make)
    }
}
