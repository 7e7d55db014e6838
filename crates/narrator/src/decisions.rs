//! Questions and their options.

use cardc_core::Zone;
use cardc_engine::{ActionKind, Choice, Decision, Play, Purpose};

use crate::{Narrator, seat, words};

impl Narrator<'_> {
    pub fn question(&self, decision: &Decision<'_>) -> String {
        let question = match decision.purpose {
            Purpose::KeepHand => return "Keep this hand?".into(),
            Purpose::Bottom => return "Put a card on the bottom".into(),
            Purpose::Attack(attacker) => {
                return format!("What does {} attack?", self.summary(attacker));
            }
            Purpose::Block(blocker) => {
                return format!("What does {} block?", self.summary(blocker));
            }
            Purpose::Target => "Choose a target".into(),
            Purpose::Mode => "Choose a mode".into(),
            Purpose::Share(entity) => format!("How much for {}?", self.entity(entity)),
            Purpose::X => "Choose X".into(),
            Purpose::Way => "Choose how to pay".into(),
            Purpose::OptionalCost(Some(keyword)) => format!("Pay for {keyword}?"),
            Purpose::OptionalCost(None) => "Pay the additional cost?".into(),
            Purpose::Pay => "Pay the cost?".into(),
            Purpose::Payment => "Choose what to pay with".into(),
            Purpose::ManaSource => "Choose a source of mana".into(),
            Purpose::ManaType => "Choose a type of mana".into(),
            Purpose::AssignDamage { source, to, lethal } => {
                format!(
                    "How much damage does {} deal to {} ({lethal} is lethal)?",
                    self.name(source),
                    self.entity(to)
                )
            }
            Purpose::OrderTriggers => "Which trigger goes on the stack next?".into(),
            Purpose::Replacement => "Which replacement applies next?".into(),
            Purpose::May => "Do it?".into(),
            Purpose::Gain => "Choose what to take or keep".into(),
            Purpose::Lose => "Choose what to give up".into(),
            Purpose::Order => "Which is placed next?".into(),
            Purpose::Other => "Choose".into(),
        };
        match decision.cause {
            Some(cause) => format!("{}: {question}", self.name(cause.source)),
            None => question,
        }
    }

    /// An option of a decision. Whoever is offered a card of a hand or library is looking at it.
    pub fn choice(&self, choice: Choice) -> String {
        match choice {
            Choice::Number(number) | Choice::Die(number) => number.to_string(),
            Choice::Object(id) => match self.game.object(id) {
                object if object.zone.is_hidden() => Narrator::new(self.game).name(id),
                object if object.zone == Zone::Battlefield => {
                    format!("{} of {}", self.summary(id), seat(object.controller))
                }
                object => format!("{} in {}", self.name(id), words(object.zone)),
            },
            Choice::Player(player) => format!("Player {}", seat(player)),
            Choice::Mode(place, node) => {
                let faces = &self.game.catalog.card(node.card()).faces;
                let mut bullets = faces
                    .iter()
                    .flat_map(|face| face.oracle.lines())
                    .filter_map(|line| line.strip_prefix('•'));
                let words = bullets.nth(place.into()).map(|words| format!(":{words}"));
                format!("Mode {}{}", u32::from(place) + 1, words.unwrap_or_default())
            }
            Choice::Ability(source, ability) => match self.ability_text(source, ability) {
                Some(text) => format!("{}: {text}", self.name(source)),
                None => self.name(source),
            },
            Choice::Play(play) => self.play(play),
            Choice::Cost(Some(keyword)) | Choice::Keyword(keyword) => keyword.to_string(),
            Choice::Cost(None) => "(alternative cost)".into(),
            Choice::Color(color) => color.to_string(),
            Choice::Mana(mana) => format!("{{{mana}}}"),
            Choice::Type(word) => Self::type_word(word),
            Choice::Name(name) => name.to_string(),
            Choice::Counter(kind) => format!("{kind} counter"),
            Choice::Zone(zone) => zone.to_string(),
            word => format!("{word:?}"),
        }
    }

    pub fn play(&self, play: Play) -> String {
        let face = self.game.catalog.face(play.face);
        let from = match self.game.object(play.object).zone {
            Zone::Hand | Zone::Battlefield => String::new(),
            zone => format!(" from {}", words(zone)),
        };
        match (play.kind, play.keyword) {
            (ActionKind::Land, _) => format!("Play {}{from}", face.printed.name),
            (ActionKind::Spell, Some(way)) => {
                format!("Cast {}{from} with {way}", face.printed.name)
            }
            (ActionKind::Spell, None) if play.alternative => {
                format!("Cast {}{from} for an alternative cost", face.printed.name)
            }
            (ActionKind::Spell, None) => {
                let cost =
                    face.mana_cost.as_ref().map(|cost| format!(" {cost}")).unwrap_or_default();
                format!("Cast {}{cost}{from}", face.printed.name)
            }
            (kind, keyword) => {
                let text = play.ability.and_then(|ability| self.ability_text(play.object, ability));
                let unnamed = if kind == ActionKind::Mana { "add mana" } else { "activate" };
                let text = text
                    .or(keyword.map(|keyword| keyword.to_string()))
                    .unwrap_or_else(|| unnamed.into());
                let price = if play.alternative { " (alternative cost)" } else { "" };
                format!("{}{from}: {text}{price}", self.name(play.object))
            }
        }
    }
}
