//! The agent that answers for every player of a scenario.

use cardc_core::ManaType;
use cardc_engine::casting::Refusal;
use cardc_engine::{
    Act, Agent, Choice, Context, Decision, Event, Flow, Game, Happening, MAX_PLAYERS, Options,
    Play, PlayerId, Purpose,
};
use cardc_narrator::{Log, Narrator, seat};

use super::answers;
use super::combat::Declarations;
use super::names::{Labels, Likeness, Names};
use super::search::{Doubt, Path, Plan};
use super::usage::Usage;
use crate::format::{Answer, Name, Order, Scenario, written};

/// How many options of one decision are tried.
const MOST_ALTERNATIVES: usize = 40;

pub struct Director<'s> {
    pub loose: bool,
    pub labels: Labels<'s>,
    /// Each player's unused answers.
    pub answers: [Vec<&'s Answer>; MAX_PLAYERS],
    pub declarations: Declarations<'s>,
    pub making: Option<Making<'s>>,
    pub path: Path,
    pub log: Option<Log>,
    pub usage: Option<Usage>,
}

/// The play that is being made.
pub struct Making<'s> {
    pub play: Play,
    pub order: &'s Order,
    /// The names that have not become targets yet.
    pub targets: Vec<&'s Name>,
    pub refusal: Option<Refusal>,
    /// The mana that it has added, and whether its type was the player's to choose.
    pub added: [bool; 6],
    pub chose_mana: bool,
}

impl<'s> Director<'s> {
    pub fn new(scenario: &'s Scenario, plan: &Plan, logged: bool) -> Self {
        let mut director = Self::unscripted(Labels::new(), plan);
        for (&seat, answers) in &scenario.answers {
            director.answers[seat as usize] = answers.iter().collect();
        }
        Self {
            loose: scenario.loose,
            declarations: Declarations::new(scenario),
            log: logged.then(|| Log::new(None)),
            ..director
        }
    }

    /// One with no answers, for finding out whether a play can be made in any way.
    pub fn unscripted(labels: Labels<'s>, plan: &Plan) -> Self {
        let (answers, declarations, path) =
            (Default::default(), Declarations::default(), Path::new(plan));
        Self {
            loose: true,
            labels,
            answers,
            declarations,
            making: None,
            path,
            log: None,
            usage: None,
        }
    }

    pub fn names<'a>(&'a self, game: &'a Game<'a>) -> Names<'a> {
        Names { game, labels: &self.labels }
    }

    pub fn note(&mut self, game: &Game<'_>, line: impl FnOnce() -> Option<String>) {
        if let Some(log) = &mut self.log
            && let Some(line) = line()
        {
            log.note(game, &line);
        }
    }

    /// Settles a decision among the options in `among`, or all of them: by the player's first answer
    /// that fits, else by `default`, unless the plan departs here.
    pub fn settle(
        &mut self,
        game: &Game<'_>,
        decision: &Decision<'_>,
        among: Option<&[usize]>,
        default: usize,
    ) -> usize {
        let names = Names { game, labels: &self.labels };
        let unused = &mut self.answers[decision.player.index()];
        let automatic = decision.purpose == Purpose::ManaSource;
        let fitting = |answer: &&Answer| {
            let mut places =
                if automatic { Vec::new() } else { answers::fitting(names, answer, decision) };
            if let Some(among) = among {
                places.retain(|place| among.contains(place));
                // The play has said as much already, so the answer is meant for a later decision.
                if places.len() == among.len() {
                    places.clear();
                }
            }
            places
        };
        let hints: Vec<Vec<usize>> = unused.iter().map(fitting).collect();
        let mut shared = unused
            .iter()
            .filter(|_| self.loose)
            .flat_map(|answer| answers::shared_targets(names, answer, decision));
        let shared = shared.find(|place| among.is_none_or(|among| among.contains(place)));
        let payments = answers::payments(names, unused, decision);
        let told = shared.or(payments.as_ref().map(|(_, times)| *times));
        let mut taken = told.or(hints.iter().flatten().next().copied()).unwrap_or(default);
        let options = decision.options.count().min(4 * MOST_ALTERNATIVES);
        if self.loose && self.path.spend(options, game.battlefield().len()) {
            let rest: Vec<usize> = match among {
                Some(among) => among.to_vec(),
                None => (0..options).chain([decision.options.count() - 1]).collect(),
            };
            let hinted: Vec<usize> = hints.iter().flatten().copied().collect();
            taken = self
                .path
                .fork(&alternatives(names, decision, taken, &hinted, &rest))
                .unwrap_or(taken);
        }
        let used = match payments.filter(|(_, times)| *times == taken) {
            Some((places, _)) => unused.drain(places).next(),
            None => hints.iter().position(|it| it.contains(&taken)).map(|at| unused.remove(at)),
        };
        if !automatic {
            self.note(game, || {
                let narrator = Narrator::new(game);
                let (question, choice) =
                    (narrator.question(decision), narrator.choice(decision.options.get(taken)?));
                let by = used.map(|answer| format!(", by {}", written(answer))).unwrap_or_default();
                Some(format!("({} is asked \"{question}\": {choice}{by})", seat(decision.player)))
            });
        }
        taken
    }

    /// Takes the play's next named target, if this decision can give it.
    fn named_target(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Option<usize> {
        let making = self.making.as_ref()?;
        if decision.cause.is_some_and(|cause| !cause.source.same_card(making.play.object)) {
            return None;
        }
        let names = self.names(game);
        let fitting = |name: &Name| -> Vec<usize> {
            decision
                .options
                .iter()
                .enumerate()
                .filter(|&(_, choice)| names.choice(name, choice))
                .map(|(at, _)| at)
                .collect()
        };
        // Another engine may have asked for the targets of one spell in another order.
        let candidates = making.targets.iter().take(if self.loose { usize::MAX } else { 1 });
        let found =
            candidates.map(|name| fitting(name)).enumerate().find(|(_, places)| !places.is_empty());
        let Some((nth, places)) = found else {
            // A name that is left is meant for a later "target".
            return decision
                .options
                .iter()
                .position(|choice| choice == Choice::Done)
                .filter(|_| !making.targets.is_empty());
        };
        self.making.as_mut()?.targets.remove(nth);
        Some(if let [only] = places[..] {
            only
        } else {
            self.settle(game, decision, Some(&places), places[0])
        })
    }

    /// Takes the mana that `adds` names.
    fn named_mana(&mut self, decision: &Decision<'_>) -> Option<usize> {
        let making = self.making.as_mut().filter(|making| {
            decision.cause.is_none_or(|cause| cause.source.same_card(making.play.object))
        })?;
        let mana = |choice| match choice {
            Choice::Mana(mana) => Some(mana),
            Choice::Color(color) => Some(ManaType::from(color)),
            _ => None,
        };
        making.chose_mana |= mana(decision.options.get(0)?).is_some();
        let wanted = making.order.adds?.0?;
        decision
            .options
            .iter()
            .take(ManaType::ALL.len())
            .position(|choice| mana(choice) == Some(wanted))
    }
}

/// The other options worth a run, each with its doubt.
fn alternatives(
    names: Names<'_>,
    decision: &Decision<'_>,
    taken: usize,
    hinted: &[usize],
    rest: &[usize],
) -> Vec<(usize, Doubt)> {
    let base = match decision.purpose {
        Purpose::ManaSource => 30,
        Purpose::Order => 12,
        Purpose::OrderTriggers
        | Purpose::Replacement
        | Purpose::AssignDamage { .. }
        | Purpose::ManaType => 4,
        _ => 2,
    };
    let (mut seen, mut found) = (vec![taken], Vec::new());
    for (nth, &place) in hinted.iter().chain(rest).enumerate() {
        let choice = |place| decision.options.get(place).unwrap_or(Choice::Done);
        let likeness = seen.iter().map(|&other| names.likeness(choice(other), choice(place))).max();
        let is_last = Some(&place) == rest.last();
        if likeness == Some(Likeness::Same) || found.len() >= MOST_ALTERNATIVES && !is_last {
            continue;
        }
        let doubt = match (likeness, choice(place)) {
            (Some(Likeness::Alike), _) => base + 6 + found.len() as Doubt,
            _ if nth < hinted.len() => base - 1,
            (_, Choice::Done) => base,
            _ if is_last && matches!(decision.options, Options::Numbers(..)) => base,
            _ => base + found.len() as Doubt,
        };
        seen.push(place);
        found.push((place, doubt));
    }
    found
}

impl Agent for Director<'_> {
    fn act(&mut self, game: &Game<'_>, _player: PlayerId) -> Flow<Act> {
        self.usage.iter_mut().for_each(|usage| usage.look(game));
        Ok(self.making.as_ref().map(|making| making.play).into())
    }

    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize> {
        let scripted = match decision.purpose {
            Purpose::Attack(creature) | Purpose::Block(creature) => {
                self.declare(game, decision, creature)
            }
            Purpose::Target => self.named_target(game, decision),
            Purpose::ManaSource => None,
            _ => self.named_mana(decision),
        };
        Ok(scripted
            .unwrap_or_else(|| self.settle(game, decision, None, answers::default(decision))))
    }

    fn forced(&mut self, game: &Game<'_>, decision: &Decision<'_>) {
        match decision.purpose {
            Purpose::Target => self.named_target(game, decision),
            _ => self.named_mana(decision),
        };
    }

    fn chance(&mut self, game: &Game<'_>, decision: &Decision<'_>, drawn: usize) -> Flow<usize> {
        Ok(self.settle(game, decision, None, drawn))
    }

    fn refused(&mut self, _game: &Game<'_>, _play: Play, why: Refusal) -> Flow {
        if let Some(making) = &mut self.making {
            making.refusal = Some(why);
        }
        Ok(())
    }

    fn picks_mana_sources(&self, _player: PlayerId) -> bool {
        self.loose
    }

    /// A scenario answers the questions as the rules put them.
    fn wants_every_option(&self) -> bool {
        true
    }

    fn observes(&self) -> bool {
        true
    }

    fn follows(&mut self, cx: &Context) {
        self.usage.iter_mut().for_each(|usage| usage.follow(cx.action, cx.node));
    }

    fn observe(&mut self, game: &Game<'_>, event: &Event) {
        self.path.spend(1, game.battlefield().len());
        if let (Some(usage), Event::Play(action)) = (&mut self.usage, *event) {
            usage.play(game, action);
        }
        match (*event, &mut self.making) {
            (Event::AddMana { mana, source, .. }, Some(making))
                if source.same_card(making.play.object) =>
            {
                making.added.iter_mut().zip(mana).for_each(|(added, amount)| *added |= amount > 0);
            }
            (Event::Attack { attacker, defender }, _) => self.declarations.made(
                Names { game, labels: &self.labels },
                true,
                attacker,
                defender,
            ),
            (Event::Block { blocker, attacker }, _) => self.declarations.made(
                Names { game, labels: &self.labels },
                false,
                blocker,
                attacker.into(),
            ),
            _ => {}
        }
        if let Some(log) = self.log.as_mut().filter(|_| game.turn.number > 0) {
            log.tell(game, Happening::Event(event));
        }
    }
}
