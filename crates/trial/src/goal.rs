//! The abilities of a card, each with what it takes to exercise it.

use cardc_compiler::Mentions;
use cardc_core::{CounterKind, Keyword, Zone, Zones};
use cardc_ir::replacement::ReplacedEvent;
use cardc_ir::{AbilityId, AbilityKind, Card, CardId, EventKind, Filter, Node, NodeId, Topics};

use crate::Verdict;
use crate::cards::Cards;
use crate::cues::{self, CUES};
use crate::props::Prop;

/// One ability of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Ability(AbilityId),
    /// A keyword that stands for no other abilities.
    Flag(Keyword),
}

pub struct Goal {
    pub part: Part,
    pub face: u16,
    pub keyword: Option<Keyword>,
    kind: &'static str,
    text: String,
    /// Whether it can be seen to resolve.
    pub resolves: bool,
    /// Whether a player casts or activates it.
    pub is_played: bool,
    /// Whether it targets a spell or ability.
    pub responds: bool,
    pub modes: u32,
    /// Where the card is worth putting.
    pub zones: Zones,
    /// The events that it waits for.
    pub topics: Topics,
    /// The cues that make those happen.
    pub cues: Vec<CardId>,
    /// The filters of its own record, and the props that fit them.
    pub filters: Vec<Filter>,
    pub props: Vec<CardId>,
}

impl Goal {
    pub fn all(card: &Card, mut records: Vec<Mentions>, cards: &mut Cards) -> Vec<Self> {
        let mut goals: Vec<Self> = Vec::new();
        for (face, printed) in (0..).zip(&card.faces) {
            let keyword_of = |id: &AbilityId| card.abilities[usize::from(id.index())].keyword;
            let flags = printed.printed.keywords.iter().filter(|&keyword| {
                printed.abilities.iter().all(|id| keyword_of(id) != Some(keyword))
            });
            let abilities = printed.abilities.iter().copied().map(Part::Ability);
            for part in flags.map(Part::Flag).chain(abilities) {
                if goals.iter().all(|goal| goal.part != part) {
                    goals.push(Self::new(part, face, card, &mut records, cards));
                }
            }
        }
        goals
    }

    fn new(
        part: Part,
        face: u16,
        card: &Card,
        records: &mut [Mentions],
        cards: &mut Cards,
    ) -> Self {
        let mut goal = Self {
            part,
            face,
            keyword: None,
            kind: "keyword",
            text: String::new(),
            resolves: false,
            is_played: false,
            responds: false,
            modes: 0,
            zones: Zones::IN_GAME,
            topics: Topics::NONE,
            cues: Vec::new(),
            filters: Vec::new(),
            props: Vec::new(),
        };
        let id = match part {
            Part::Flag(keyword) => {
                return Self { keyword: Some(keyword), text: keyword.to_string(), ..goal };
            }
            Part::Ability(id) => id,
        };
        let ability = &card.abilities[usize::from(id.index())];
        (goal.keyword, goal.zones) = (ability.keyword, ability.zones);
        goal.text = ability.text.to_string();
        let mut moves = None;
        goal.kind = match &ability.kind {
            AbilityKind::Spell(_) => "spell",
            AbilityKind::Activated(_) => "activated",
            AbilityKind::Mana(_) => "mana",
            AbilityKind::Special(_) => "special action",
            AbilityKind::Trigger(trigger) => {
                (goal.topics, goal.resolves) = (trigger.listens().0, !trigger.immediate);
                moves = trigger.mode.moving().map(|moving| (moving.origin, moving.destination));
                "triggered"
            }
            AbilityKind::Replacement(replacement) => {
                goal.topics = replacement.listens();
                if let ReplacedEvent::Moved(moved) = &replacement.event {
                    moves = Some((moved.origin, moved.destination));
                }
                "replacement"
            }
            AbilityKind::Static(_) => "static",
            AbilityKind::Keyword(_) => "keyword",
        };
        goal.is_played = ability.node().is_some()
            && !matches!(ability.kind, AbilityKind::Trigger(_) | AbilityKind::Replacement(_));
        goal.resolves |= goal.is_played;

        let node = |id: NodeId| &card.nodes[usize::from(id.index())];
        let chain =
            std::iter::successors(ability.node().map(node), |link| link.sub_ability.map(node));
        for link in chain.take(card.nodes.len()) {
            goal.responds |= targets_stack(link);
        }
        let mut counters = Vec::new();
        for record in records {
            if record.ability == Some(id) {
                goal.filters.append(&mut record.filters);
                counters.append(&mut record.counters);
            }
            if record.node.is_some() && record.node == ability.node() {
                goal.modes = record.choices.saturating_sub(1);
            }
        }
        let props = goal.filters.iter().flat_map(Prop::fitting);
        goal.props = props.filter_map(|prop| cards.prop(&prop)).collect();
        goal.find_cues(moves, &counters, cards);
        goal
    }

    fn find_cues(
        &mut self,
        moves: Option<(Zones, Zones)>,
        counters: &[CounterKind],
        cards: &mut Cards,
    ) {
        for (place, cue) in CUES.iter().enumerate() {
            if cue.causes.iter().any(|&kind| self.awaits(kind)) {
                self.cues.push(cards.cue(place));
            }
        }
        if let Some((origin, destination)) = moves {
            let likely =
                [Zone::Battlefield, Zone::Graveyard, Zone::Hand, Zone::Exile, Zone::Library];
            let some = |zones: Zones| likely.into_iter().filter(move |&zone| zones.contains(zone));
            for to in some(destination).take(3) {
                for from in some(origin).filter(|&from| from != to).take(2) {
                    self.cues.push(cards.add(&cues::moving(from, to)));
                }
            }
            if origin != Zones::IN_GAME {
                self.zones |= origin;
            }
        }
        let removes = self.awaits(EventKind::RemoveCounters);
        if removes || self.awaits(EventKind::AddCounters) {
            self.cues.retain(|_| counters.is_empty());
            for &kind in
                counters.iter().chain(counters.is_empty().then_some(&CounterKind::PLUS_ONE))
            {
                self.cues.push(cards.add(&cues::counting(kind, removes)));
            }
        }
    }

    pub fn awaits(&self, kind: EventKind) -> bool {
        self.topics.intersects(kind.topic())
    }

    pub fn untried(&self) -> crate::Ability {
        crate::Ability {
            kind: self.kind,
            text: self.text.clone(),
            verdict: Verdict::NotReached,
            log: Vec::new(),
        }
    }
}

fn targets_stack(node: &Node) -> bool {
    node.targeting.as_ref().is_some_and(|targeting| {
        let zones = targeting.zones.unwrap_or(node.effect.target_zones());
        targeting.action.is_some() || zones.contains(Zone::Stack)
    })
}
