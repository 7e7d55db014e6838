//! A game that stops at each decision, for a caller that answers later.
//!
//! The rules are written in direct style, so a procedure cannot be left and resumed. It is unwound
//! instead, and run again from a copy taken before it, with one answer more.

use std::sync::Arc;

use cardc_engine::casting::Refusal;
use cardc_engine::turn::Progress;
use cardc_engine::{
    Act, Action, Agent, Choice, Decision, Event, Fault, Flow, Game, Halt, Happening, MAX_PLAYERS,
    ObjectId, Options, Play, PlayerId, Purpose, Rules,
};
use cardc_ir::NodeId;

use crate::table::is_before_declaration;
use crate::{Computer, Dice};

/// How many deals are tried before the hidden cards are left as they are.
const MOST_DEALS: usize = 16;

/// What a game is waiting for.
#[derive(Clone, Debug)]
pub struct Question {
    /// Whose choice it is.
    pub player: PlayerId,
    /// Who makes it: that player, or one who controls them (CR 722).
    pub pilot: PlayerId,
    pub asked: Asked,
}

#[derive(Clone, Debug)]
pub enum Asked {
    /// Answer 0 passes, and the others are these plays, mana abilities last.
    Priority(Vec<Play>),
    Decision {
        purpose: Purpose,
        choices: Vec<Choice>,
        numbers: Option<(i32, i32)>,
        picked: usize,
        cause: Option<Action>,
        node: Option<NodeId>,
    },
}

impl Question {
    /// A player with priority is asked if they have a play, mana abilities apart unless `always`.
    pub fn of_priority(game: &Game<'_>, player: PlayerId, always: bool) -> Option<Self> {
        let mut plays = Vec::new();
        game.legal_plays(player, &mut plays);
        if always || !plays.is_empty() {
            game.mana_plays(player, &mut plays);
        }
        (always || !plays.is_empty()).then_some(Self {
            player,
            pilot: game.pilot(player),
            asked: Asked::Priority(plays),
        })
    }

    fn of_decision(
        game: &Game<'_>,
        &Decision { player, purpose, options, picked, cause, node }: &Decision<'_>,
    ) -> Self {
        let (choices, numbers) = match options {
            Options::List(choices) => (choices.to_vec(), None),
            Options::Numbers(least, most) => (Vec::new(), Some((least, most))),
        };
        Self {
            player,
            pilot: game.pilot(player),
            asked: Asked::Decision { purpose, choices, numbers, picked, cause, node },
        }
    }

    /// `None` for priority.
    pub fn decision(&self) -> Option<Decision<'_>> {
        let Asked::Decision { purpose, ref choices, numbers, picked, cause, node } = self.asked
        else {
            return None;
        };
        let options =
            numbers.map_or(Options::List(choices), |(least, most)| Options::Numbers(least, most));
        Some(Decision { player: self.player, purpose, options, picked, cause, node })
    }

    /// How many answers there are.
    pub fn count(&self) -> usize {
        match &self.asked {
            Asked::Priority(plays) => plays.len() + 1,
            Asked::Decision { .. } => {
                self.decision().map_or(0, |decision| decision.options.count())
            }
        }
    }

    /// What an answer stands for. To pass is [`Choice::Done`].
    pub fn choice(&self, answer: usize) -> Option<Choice> {
        match &self.asked {
            Asked::Priority(plays) => answer
                .checked_sub(1)
                .map_or(Some(Choice::Done), |at| plays.get(at).copied().map(Choice::Play)),
            Asked::Decision { .. } => self.decision()?.options.get(answer),
        }
    }

    /// The answer that makes a play, or passes.
    pub fn answer_for(&self, play: Option<Play>) -> usize {
        let Asked::Priority(plays) = &self.asked else { return 0 };
        plays.iter().position(|&other| Some(other) == play).map_or(0, |at| at + 1)
    }
}

type Listener<'l> = dyn FnMut(&Game<'_>, Happening<'_>) + 'l;

#[derive(Clone, Debug)]
pub struct Stepper<'p> {
    /// The game before the action that is under way.
    before: Arc<Game<'p>>,
    /// The game as it stands at the question, if that is part of the way through an action.
    during: Option<Arc<Game<'p>>>,
    /// The questions of this action that have been answered.
    answered: Vec<(Question, usize)>,
    /// How many happenings of this action have been told.
    told: usize,
    question: Option<Question>,
    fault: Option<Fault>,
    /// The seats that are asked at every priority.
    always: [bool; MAX_PLAYERS],
    /// The seed that the game takes once the action under way is over.
    reseed: Option<u64>,
}

impl<'p> Stepper<'p> {
    /// Runs a game to its first question.
    pub fn new(game: Game<'p>, always: [bool; MAX_PLAYERS], listener: &mut Listener<'_>) -> Self {
        let before = Arc::new(game);
        let mut stepper = Self {
            before,
            during: None,
            answered: Vec::new(),
            told: 0,
            question: None,
            fault: None,
            always,
            reseed: None,
        };
        stepper.run(listener);
        stepper
    }

    pub fn game(&self) -> &Game<'p> {
        self.during.as_ref().unwrap_or(&self.before)
    }

    /// `None` once the game has an outcome or a fault.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// Runs the game to its next question. An answer that is not on offer changes nothing.
    pub fn answer(&mut self, answer: usize, listener: &mut Listener<'_>) -> Result<(), Fault> {
        let question =
            self.question.take_if(|question| answer < question.count()).ok_or(Fault::BadAnswer)?;
        self.answered.push((question, answer));
        self.run(listener);
        Ok(())
    }

    /// What a computer player would answer.
    pub fn consult(&self, computer: &mut Computer) -> Option<usize> {
        let question = self.question.as_ref()?;
        if is_before_declaration(&self.before)
            && self.answered.iter().all(|(earlier, _)| earlier.player != question.player)
        {
            computer.prepare(&self.before, question.pilot);
        }
        Some(match question.decision() {
            Some(decision) => computer.decide(self.game(), &decision),
            None => question.answer_for(computer.act(self.game(), question.player).play()),
        })
    }

    /// Deals afresh the cards that `viewer` cannot see, and gives the game a new future. Those that
    /// they have been shown in the action under way stay, so that it comes to the same question.
    pub fn redeal(&mut self, viewer: PlayerId, seed: u64) {
        let (game, mut dice) = (self.game(), Dice::new(seed));
        let mut known: Vec<ObjectId> = game
            .all_objects()
            .iter()
            .map(|object| object.id)
            .filter(|&id| game.can_see(viewer, id))
            .collect();
        for question in self.answered.iter().map(|answered| &answered.0).chain(&self.question) {
            if let (true, Asked::Decision { choices, .. }) =
                (question.pilot == viewer, &question.asked)
            {
                known.extend(choices.iter().filter_map(|choice| {
                    if let Choice::Object(id) = choice { Some(id) } else { None }
                }));
            }
        }
        let gist = |stepper: &Self| {
            let question = stepper.question.as_ref()?;
            let decision = question.decision().map(|decision| (decision.purpose, decision.picked));
            Some((
                question.player,
                decision,
                stepper.answered.len(),
                (question.pilot == viewer).then(|| question.count()),
            ))
        };
        for _ in 0..MOST_DEALS {
            let mut dealt = Self { question: None, ..self.clone() };
            let game = Arc::make_mut(&mut dealt.before);
            game.redeal(viewer, &known, &mut |bound| dice.below(bound));
            dealt.reseed = Some(dice.seed());
            if self.during.is_none() {
                // Whoever has priority keeps it, whether or not the new deal gives them a play.
                dealt.question = self
                    .question
                    .as_ref()
                    .and_then(|old| Question::of_priority(game, old.player, true));
                game.reseed(dice.seed());
            } else {
                dealt.run(&mut |_, _| {});
            }
            if gist(&dealt) == gist(self) {
                *self = dealt;
                return;
            }
        }
        self.reseed = Some(dice.seed());
    }

    fn run(&mut self, listener: &mut Listener<'_>) {
        self.during = None;
        while self.before.outcome.is_none() && self.fault.is_none() && self.question.is_none() {
            let (game, player) = (&*self.before, self.before.turn.priority);
            let has_priority = game.turn.progress == Progress::Priority;
            if has_priority && self.answered.is_empty() && game.is_playing(player) {
                self.question =
                    Question::of_priority(game, player, self.always[game.pilot(player).index()]);
                if self.question.is_some() {
                    return;
                }
            }
            let mut script = Script {
                answered: self.answered.iter(),
                seen: 0,
                told: self.told,
                listener,
                stop: None,
            };
            // Passing asks nothing, so it needs no copy.
            let result = if has_priority && self.answered.first().is_none_or(|first| first.1 == 0) {
                Rules::new(Arc::make_mut(&mut self.before), &mut script).advance()
            } else {
                let mut copy = game.clone();
                let result = Rules::new(&mut copy, &mut script).advance();
                if let Some(question) = script.stop {
                    (self.question, self.told, self.during) =
                        (Some(question), script.seen, Some(Arc::new(copy)));
                    return;
                }
                self.before = Arc::new(copy);
                result
            };
            self.answered.clear();
            self.told = 0;
            if let Err(Halt::Fault(fault)) = result {
                self.fault = Some(fault);
            }
            let game = Arc::make_mut(&mut self.before);
            game.refresh();
            self.reseed.take().into_iter().for_each(|seed| game.reseed(seed));
        }
    }
}

/// Gives the answers so far, and stops the game at the next question.
struct Script<'a, 'l> {
    answered: std::slice::Iter<'a, (Question, usize)>,
    seen: usize,
    told: usize,
    listener: &'a mut Listener<'l>,
    stop: Option<Question>,
}

impl Script<'_, '_> {
    fn tell(&mut self, game: &Game<'_>, happening: Happening<'_>) {
        self.seen += 1;
        if self.seen > self.told {
            (self.listener)(game, happening);
        }
    }
}

impl Agent for Script<'_, '_> {
    fn act(&mut self, _game: &Game<'_>, _player: PlayerId) -> Flow<Act> {
        Ok(match self.answered.next().and_then(|(question, answer)| question.choice(*answer)) {
            Some(Choice::Play(play)) => Act::Play(play),
            _ => Act::PASS,
        })
    }

    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize> {
        self.answered.next().map(|answered| answered.1).ok_or_else(|| {
            self.stop = Some(Question::of_decision(game, decision));
            Halt::Suspend
        })
    }

    fn refused(&mut self, game: &Game<'_>, play: Play, why: Refusal) -> Flow {
        self.tell(game, Happening::Refused(play, why));
        Ok(())
    }

    fn observes(&self) -> bool {
        true
    }

    fn observe(&mut self, game: &Game<'_>, event: &Event) {
        self.tell(game, Happening::Event(event));
    }
}
