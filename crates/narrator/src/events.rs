//! The lines of a game's log.

use cardc_core::{ManaType, Step, Zone};
use cardc_engine::{
    Action, ActionKind, Damage, Did, DrawReason, Event, Happening, LossReason, Marks, Move,
    ObjectKind, Outcome, Why,
};
use cardc_ir::Deed;

use crate::{Narrator, seat, words};

impl Narrator<'_> {
    pub fn happening(&self, happening: Happening<'_>) -> Option<String> {
        match happening {
            Happening::Event(event) => self.event(event),
            Happening::Refused(play, why) => {
                self.sees(play.object).then(|| format!("{} is undone: {why}", self.play(play)))
            }
        }
    }

    /// What has just happened, unless another event of the same action tells it better.
    pub fn event(&self, event: &Event) -> Option<String> {
        let name = |object| self.name(object);
        Some(match *event {
            Event::Move(change) => return self.movement(change),
            Event::Did(did) => return self.deed(did),
            Event::Play(action) => return self.action(action),
            Event::Damage(Damage { source, target, amount, combat, .. }) => {
                let kind = if combat { "combat damage" } else { "damage" };
                format!("{} deals {amount} {kind} to {}", name(source), self.entity(target))
            }
            Event::Draw { player, card } => format!("{} draws {}", seat(player), name(card?)),
            Event::GainLife { player, amount } => {
                format!(
                    "{} gains {amount} life (now {})",
                    seat(player),
                    self.game.player(player).life
                )
            }
            Event::LoseLife { player, amount, .. } => {
                format!(
                    "{} loses {amount} life (now {})",
                    seat(player),
                    self.game.player(player).life
                )
            }
            Event::AddCounters { on, kind, amount, total, .. } => {
                format!(
                    "{} gets {amount} {kind} counter{} (now {total})",
                    self.entity(on),
                    plural(amount)
                )
            }
            Event::RemoveCounters { from, kind, amount, total } => {
                format!(
                    "{} loses {amount} {kind} counter{} (now {total})",
                    self.entity(from),
                    plural(amount)
                )
            }
            Event::Tap { object, .. } => format!("{} is tapped", name(object)),
            Event::Untap { object } if self.game.turn.step != Step::Untap => {
                format!("{} untaps", name(object))
            }
            Event::AddMana { player, source, mana, .. } => {
                let amounts = ManaType::ALL.into_iter().zip(mana).filter(|(_, amount)| *amount > 0);
                let mana: String = amounts
                    .map(|(kind, amount)| {
                        if amount == 1 {
                            format!("{{{kind}}}")
                        } else {
                            format!("{amount}{{{kind}}}")
                        }
                    })
                    .collect();
                format!("{} adds {mana} with {}", seat(player), name(source))
            }
            Event::Attach { object, to } => {
                format!("{} is attached to {}", name(object), self.entity(to))
            }
            Event::Unattach { object, from } => {
                format!("{} comes off {}", name(object), self.entity(from))
            }
            Event::ChangeControl { object, .. } => {
                format!(
                    "{} gains control of {}",
                    seat(self.game.object(object).controller),
                    name(object)
                )
            }
            Event::Attack { attacker, defender } => {
                format!("{} attacks {}", name(attacker), self.entity(defender))
            }
            Event::Block { blocker, attacker } => {
                format!("{} blocks {}", name(blocker), name(attacker))
            }
            Event::BeginTurn { player, extra } => {
                let extra = if extra { ", an extra turn" } else { "" };
                format!("Turn {} ({}{extra})", self.game.turn.number, seat(player))
            }
            Event::Lose { player, reason } => {
                format!("{} loses the game: {}", seat(player), loss(reason))
            }
            Event::Win { player } => format!("{} wins the game", seat(player)),
            Event::Untap { .. }
            | Event::Destroy { .. }
            | Event::CreateTokens { .. }
            | Event::Target { .. }
            | Event::Unblocked { .. }
            | Event::BeginStep { .. } => return None,
        })
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<String> {
        let reason = match self.game.outcome? {
            Outcome::Won(player) => return Some(format!("{} wins the game", seat(player))),
            Outcome::Draw(DrawReason::AllLost) => "every player has lost",
            Outcome::Draw(DrawReason::MandatoryLoop) => "a mandatory loop (CR 104.4b)",
            Outcome::Draw(DrawReason::Effect) => "an effect says so",
            Outcome::Draw(DrawReason::TurnLimit) => "it reached the limit of 500 turns",
        };
        Some(format!("The game is a draw: {reason}"))
    }

    fn action(&self, action: Action) -> Option<String> {
        let (player, name) = (seat(action.controller), self.name(action.source));
        let text = action.ability.and_then(|ability| self.ability_text(action.source, ability));
        let text = text.map(|text| format!(" [{text}]")).unwrap_or_default();
        let told = match action.kind {
            ActionKind::Spell => format!("{player} casts {name}"),
            ActionKind::Land => format!("{player} plays {name}"),
            ActionKind::Activated | ActionKind::Special => {
                format!("{player} activates {name}{text}")
            }
            ActionKind::Triggered => format!("{name} triggers for {player}{text}"),
            ActionKind::Mana | ActionKind::Replacement => return None,
        };
        Some(told + &action.on_stack.map(|id| self.announced(id)).unwrap_or_default())
    }

    /// The X and the targets of a spell or ability on the stack, to follow its name.
    pub fn announced(&self, id: cardc_engine::ObjectId) -> String {
        let Some(item) = self.game.stack_item(id) else { return String::new() };
        let targets: Vec<_> = item.cx.all_targets().map(|target| self.entity(target)).collect();
        let x = if item.cx.x == 0 { String::new() } else { format!(" with X = {}", item.cx.x) };
        if targets.is_empty() { x } else { format!("{x}, targeting {}", targets.join(", ")) }
    }

    fn movement(&self, change: Move) -> Option<String> {
        let object = self.game.object(change.new);
        let public = matches!(change.from, Zone::Battlefield | Zone::Stack);
        let name = self.name(if public && change.to != Zone::Battlefield {
            change.object
        } else {
            change.new
        });
        let to = match change.to {
            Zone::Exile => "exile".into(),
            Zone::Command => "the command zone".into(),
            Zone::Stack => "the stack".into(),
            zone => format!("{}'s {}", seat(object.owner), words(zone)),
        };
        let cause = match change.why {
            _ if object.kind == ObjectKind::Effect => return None,
            _ if change.to == Zone::Nowhere => return Some(format!("{name} leaves the game")),
            _ if change.to == Zone::Battlefield => {
                let tapped = if object.marked(Marks::TAPPED) { " tapped" } else { "" };
                return Some(format!(
                    "{name} enters{tapped} under {}'s control",
                    seat(object.controller)
                ));
            }
            Why::Cast | Why::Draw | Why::PlayLand => return None,
            Why::Resolve if change.to == Zone::Graveyard => return None,
            Why::Fizzle => "has no legal target and ",
            Why::Counter => "is countered and ",
            Why::Discard => "is discarded and ",
            Why::Mill => "is milled and ",
            Why::Destroy => "is destroyed and ",
            Why::Sacrifice => "is sacrificed and ",
            Why::Effect | Why::Cost | Why::Rule | Why::Resolve => "",
        };
        Some(format!("{name} {cause}goes to {to}"))
    }

    fn deed(&self, Did { deed, player, object, other, amount, die: _ }: Did) -> Option<String> {
        use Deed::*;
        let player = seat(player);
        Some(match deed {
            BecomeBlocked | BeginGame | CommitCrime | Counter | Discard | DrawCards | EmptyMana
            | Expend | Mill | MillCards | Sacrifice => return None,
            Resolve => format!("{} resolves", self.name(object?)),
            Reveal => format!("{player} reveals {}", Narrator::new(self.game).name(object?)),
            Shuffle => format!("{player} shuffles"),
            Discover => format!("{player} discovers {amount}"),
            Foretell => format!("{player} foretells {}", self.name(object?)),
            GiveGift => format!("{player} gives a gift"),
            Mutate => format!("{} mutates", self.name(object?)),
            Plot => format!("{} becomes plotted", self.name(object?)),
            Specialize => format!("{player} specializes into {}", self.name(object?)),
            FullyUnlock => format!("{} is fully unlocked", self.name(object?)),
            Unlock => {
                let door = self.game.object(object?).shown.card().face(amount.try_into().ok()?);
                format!("{player} unlocks {}", self.game.catalog.face(door).printed.name)
            }
            _ => {
                let parts = object
                    .map(|object| self.name(object))
                    .into_iter()
                    .chain(other.map(|other| self.entity(other)));
                let parts: Vec<_> =
                    parts.chain((amount != 0).then(|| amount.to_string())).collect();
                format!("{player}: {} {}", words(deed), parts.join(", ")).trim_end().into()
            }
        })
    }
}

fn plural(amount: i32) -> &'static str {
    if amount == 1 { "" } else { "s" }
}

fn loss(reason: LossReason) -> &'static str {
    match reason {
        LossReason::Conceded => "conceded",
        LossReason::Life => "no life left",
        LossReason::EmptyLibrary => "drew from an empty library",
        LossReason::Poison => "ten poison counters",
        LossReason::CommanderDamage => "21 damage from one commander",
        LossReason::Effect => "an effect says so",
        LossReason::OpponentWon => "an opponent has won",
    }
}

/// A step as players say it.
pub fn step_name(step: Step) -> String {
    match step {
        Step::Main1 => "first main phase".into(),
        Step::Main2 => "second main phase".into(),
        Step::BeginCombat => "beginning of combat".into(),
        Step::EndCombat => "end of combat".into(),
        Step::End => "end step".into(),
        step => words(step),
    }
}
