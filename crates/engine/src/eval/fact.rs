//! Conditions that have a name.

use super::tally;
use crate::casting::CastMarks;
use crate::prelude::*;

const DESERT: Subtype = Subtype::known("Desert");
const URZAS: Subtype = Subtype::known("Urza's");
const URZA_LANDS: [Subtype; 3] =
    [Subtype::known("Mine"), Subtype::known("Power-Plant"), Subtype::known("Tower")];

impl Game<'_> {
    pub fn is_so(&self, fact: &Fact, scope: &Scope<'_>) -> bool {
        let (you, host) = (scope.you, self.object(scope.host));
        let yours = || self.permanents_of(you);
        let graveyard = || self.cards(you, Zone::Graveyard).iter().map(|&id| self.object(id));
        let departed = || {
            self.history
                .moves()
                .filter(|change| change.from == Zone::Battlefield)
                .map(|change| (self.object(change.object), change.to))
        };
        let did = |deed| self.history.deeds(deed).any(|did| did.player == you);
        let part = |part| scope.events.iter().find_map(|event| self.event_part(event, part));
        let life = |player: PlayerId| self.player(player).life;
        let attacked = || part(EventVariable::Defender).and_then(Entity::player);
        let spent = |mana: ManaType| i32::from(host.cast.spent[mana as usize]);

        match fact {
            Fact::PlayerTurn => self.turn.active == you,
            Fact::NotPlayerTurn => self.turn.active != you,
            Fact::ExtraTurn => self.turn.is_extra,
            Fact::InOwnMainPhase => self.turn.active == you && self.clock().step.is_main(),
            Fact::IfCastInOwnMainPhase => {
                // A spell that is only being judged has this from the step.
                crate::casting::tell_time();
                host.cast.marks.contains(CastMarks::MAIN_PHASE)
            }
            Fact::StartingPlayer => self.turn.starting_player == you,
            Fact::Night => self.designations().daytime == Some(Daytime::Night),
            Fact::Threshold => self.cards(you, Zone::Graveyard).len() >= 7,
            Fact::Hellbent => self.cards(you, Zone::Hand).is_empty(),
            Fact::Delirium => {
                tally(
                    graveyard()
                        .fold(Types::empty(), |types, card| types | card.now.types)
                        .intersection(Types::CARD_TYPES),
                ) >= 4
            }
            Fact::Metalcraft => yours().filter(|object| object.is(Types::ARTIFACT)).count() >= 3,
            Fact::Ferocious => {
                yours().any(|object| object.is(Types::CREATURE) && object.now.power >= 4)
            }
            Fact::Desert => {
                yours().chain(graveyard()).any(|object| object.now.subtypes.contains(DESERT))
            }
            Fact::UrzaLands => URZA_LANDS.iter().all(|&land| {
                yours().any(|object| {
                    object.now.subtypes.contains(URZAS) && object.now.subtypes.contains(land)
                })
            }),
            Fact::FatefulHour => life(you) <= 5,
            // CR 702.131b: ascend works at any time, even in the middle of a resolution.
            Fact::Blessing => {
                self.player(you).city_blessing
                    || yours().any(|object| object.has(Keyword::Ascend)) && yours().count() >= 10
            }
            Fact::Monarch => self.designations().monarch == Some(you),
            Fact::Initiative => self.designations().initiative == Some(you),
            Fact::MaxSpeed => self.player_has(you, &PlayerProperty::MaxSpeed, scope),
            Fact::Solved => host.marked(Marks::SOLVED),
            Fact::Morbid => {
                departed().any(|(object, to)| to == Zone::Graveyard && object.is(Types::CREATURE))
            }
            Fact::Revolt => departed().any(|(object, _)| object.controller == you),
            Fact::Landfall => self.history.moves().any(|change| {
                change.to == Zone::Battlefield
                    && change.controller == you
                    && self.object(change.new).is(Types::LAND)
            }),
            Fact::Bloodthirst => self
                .history
                .damage()
                .any(|damage| damage.target.player().is_some_and(|player| player != you)),
            Fact::Void => {
                departed().any(|(object, _)| !object.is(Types::LAND))
                    || self
                        .history
                        .spells()
                        .any(|spell| self.object(spell.source).cast.way == Some(Keyword::Warp))
            }
            Fact::CommittedCrimeThisTurn => did(Deed::CommitCrime),
            Fact::AllFourBend => [Deed::Airbend, Deed::Earthbend, Deed::Firebend, Deed::Waterbend]
                .into_iter()
                .all(did),
            Fact::Paid(cost) => host.cast.has_paid(*cost),
            Fact::Presence(word) => {
                let is_yours = |&id: &ObjectId| {
                    self.object(id).controller == you
                        && self.object(id).now.has_type(*word)
                        && !id.same_card(host.id)
                };
                host.cast.from.is_some()
                    && (self.paid_for(host.id).any(|paid| paid.0 == Paid::Revealed)
                        || self.earlier(Zone::Battlefield, host.id).iter().any(is_yours))
            }
            Fact::Foretold => self.has_status(host, &Status::Foretold, scope),
            Fact::Adamant(Some(mana)) => spent(*mana) >= 3,
            Fact::Adamant(None) => ManaTypes::COLORED.iter().any(|mana| spent(mana) >= 3),
            Fact::Spent(least, mana) => spent(*mana) >= *least,
            Fact::IsPrime(amount) => {
                let number = self.amount(amount, *scope);
                number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
            }
            Fact::Evolve => part(EventVariable::Card).and_then(Entity::object).is_some_and(|id| {
                let entered = &self.object(id).now;
                host.is(Types::CREATURE)
                    && (entered.power > host.now.power || entered.toughness > host.now.toughness)
            }),
            Fact::AttackedPlayerWithMostLife => attacked().is_some_and(|attacked| {
                self.players().iter().all(|&other| life(other) <= life(attacked))
            }),
            Fact::NoOpponentHasMoreLifeThanAttacked => attacked().is_some_and(|attacked| {
                self.opponents(self.turn.active).iter().all(|&other| life(other) <= life(attacked))
            }),
            Fact::AttackerHasUnattackedOpp => {
                self.opponents(self.turn.active).iter().any(|&opponent| {
                    self.combat.attackers.iter().all(|attack| attack.1 != opponent.into())
                })
            }
            Fact::Cast(from) => self.was_cast(host, Some(from), scope),
            Fact::Way(way) => host.cast.way == Some(way.keyword()),
        }
    }
}
