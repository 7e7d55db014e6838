//! Properties of players.

use crate::eval::{distinct, tally, total};
use crate::history::{attacks_in, damage_in};
use crate::prelude::*;

/// CR 702.179e.
const MAX_SPEED: u8 = 4;

impl Game<'_> {
    pub(crate) fn player_has(
        &self,
        player: PlayerId,
        property: &PlayerProperty,
        scope: &Scope<'_>,
    ) -> bool {
        use PlayerProperty::*;
        let (host, you, active, history) = (scope.host, scope.you, self.turn.active, &self.history);
        let this = Entity::from(player);
        let measure = |measure| self.measure_player(player, &measure, scope);
        let rival = |rival: &Rival| if *rival == Rival::You { you } else { active };
        let life = |player| self.player(player).life;
        let hand = |player| tally(self.cards(player, Zone::Hand));
        let of_type = |player, word: &TypeWord| {
            self.measure_player(player, &PlayerMeasure::Controlled(*word), scope)
        };
        let in_graveyard = |player, word: &TypeWord| {
            self.measure_player(player, &PlayerMeasure::InGraveyard(*word), scope)
        };
        let leads = |value: &dyn Fn(PlayerId) -> i32, margin: i32| {
            self.opponents(player)
                .iter()
                .all(|&other| value(player) >= value(other).saturating_add(margin))
        };
        let attackers =
            || history.attacks().filter(|attack| attack.1 == this).map(|attack| attack.0);
        let taken = || history.damage().filter(|damage| damage.target == this);

        match property {
            Opponent => player != you,
            You => player == you,
            Active => player == active,
            NonActive => player != active,
            OpponentOf(word) => self
                .stored(word, scope)
                .iter()
                .any(|other| other.player().is_some_and(|other| other != player)),
            OwnsHost => self.object(host).owner == player,
            Chosen => self.choices(scope).player == Some(player),
            IsRemembered => self.remembers(host, player),
            IsRememberedOrController => self
                .memory(host)
                .remembered
                .iter()
                .any(|&entity| self.controller_of(entity) == player),
            IsTriggerRemembered => self.names(&Defined::TriggerRemembered, this, scope),
            OriginalHostRemembered => self.remembers(scope.grantor.unwrap_or(host), player),
            Noted(label) => self.player(player).notes.contains(label),
            EnchantedBy => self.object(host).attached_to == Some(this),
            EnchantedController => self
                .object(host)
                .attached_to
                .is_some_and(|bearer| self.controller_of(bearer) == player),
            EventController(part) => self
                .stored(&Defined::Event(*part), scope)
                .iter()
                .any(|&entity| self.controller_of(entity) == player),
            Event(part) => self.names(&Defined::Event(*part), this, scope),

            Monarch => self.designations().monarch == Some(player),
            Initiative => self.designations().initiative == Some(player),
            Blessing => self.player(player).city_blessing,
            MaxSpeed => self.player(player).speed >= MAX_SPEED,
            NoSpeed => self.player(player).speed == 0,
            IsPoisoned => self.counters(player).get(CounterKind::Poison) > 0,
            IsCorrupted => self.counters(player).get(CounterKind::Poison) >= 3,
            Life(compare) => self.compare(life(player), compare, *scope),
            Has(measure) => self.measure_player(player, measure, scope) > 0,
            Controls(filter, compare) => self.is_enough(
                tally(
                    self.permanents_of(player)
                        .filter(|object| self.matches_object(filter, object, scope)),
                ),
                compare,
                scope,
            ),
            HasCards(zone, filter, compare) => {
                let cards = self.matching(filter, (*zone).into(), *scope);
                self.compare(
                    tally(cards.iter().filter(|&&id| self.object(id).controller == player)),
                    compare,
                    *scope,
                )
            }

            MostLife => leads(&life, 0),
            LeastLife => leads(&|player| life(player).saturating_neg(), 0),
            MostCards => leads(&hand, 1),
            MostPermanents => leads(&|player| tally(self.permanents_of(player)), 1),
            MostOfTypeAlone(word) => leads(&|player| of_type(player, word), 1),
            MostOfType(word) => leads(&|player| of_type(player, word), 0),
            MoreOfType(word, other) => of_type(player, word) > of_type(rival(other), word),
            SoManyMore(margin, word, other) => {
                of_type(player, word) - of_type(rival(other), word) >= *margin
            }
            FewerOfType(word, other) => of_type(player, word) < of_type(rival(other), word),
            FewerInGraveyard(word, other) => {
                in_graveyard(player, word) < in_graveyard(rival(other), word)
            }
            MoreLife(other) => life(player) > life(other.as_ref().map_or(you, rival)),
            MoreCards(other) => hand(player) > hand(rival(other)),

            Defending => self.combat.attackers.iter().any(|attack| attack.1 == this),
            BeenAttackedThisCombat => {
                self.clock().step.is_combat()
                    && attacks_in(history.this_combat()).any(|attack| attack.1 == this)
            }
            Attacked => measure(PlayerMeasure::AttackersDeclared) > 0,
            AttackedByHost => attackers().any(|attacker| attacker == host),
            AttackedByHostThisCombat => {
                attacks_in(history.this_combat()).any(|attack| attack == (host, this))
            }
            AttackedBy(filter) => {
                attackers().any(|attacker| self.matches(filter, attacker, *scope))
            }
            AttackedYou => player == active && history.player(player).attacked[0][you.index()],
            AttackedYours(filter) => {
                player == active
                    && history.attacks().any(|(_, target)| {
                        self.controller_of(target) == you && self.matches(filter, target, *scope)
                    })
            }
            AttackedYouLastTurn => {
                history.player(player).attacked[usize::from(player == active)][you.index()]
            }
            VenturedThisTurn => history.deeds(Deed::EnterRoom).any(|did| did.player == player),
            Allies => false,
            CastSpell => measure(PlayerMeasure::SpellsCastThisTurn) > 0,
            CommittedCrime => history.deeds(Deed::CommitCrime).any(|did| did.player == player),
            Descended => measure(PlayerMeasure::Descents) > 0,
            CardsInHandAtBeginningOfTurn => history.player(player).had_cards_at_start,
            LostLife(compare) => self.is_enough(measure(PlayerMeasure::LifeLost), compare, scope),
            Damaged => taken().next().is_some(),
            DamagedByHost(compare) => self.is_enough(
                total(taken().filter(|damage| damage.source == host).map(|damage| damage.amount)),
                compare,
                scope,
            ),
            HitByHost(compare) => self.is_enough(
                tally(taken().filter(|damage| damage.source == host && damage.combat)),
                compare,
                scope,
            ),
            Hit(filter, compare) => {
                let sources = taken()
                    .filter(|damage| damage.combat && self.allows(filter, damage.source, *scope));
                self.is_enough(tally(distinct(sources.map(|damage| damage.source))), compare, scope)
            }
            HitThisCombat(word) => damage_in(history.this_combat()).any(|damage| {
                damage.target == this
                    && damage.combat
                    && self.names(word, damage.source.into(), scope)
            }),
            EverDamagedBy(word) => self
                .stored(word, scope)
                .iter()
                .filter_map(|source| history.object(source.object()?))
                .any(|past| past.damaged.contains(&this)),
            SingleSourceDamage(compare) => history
                .damage()
                .filter(|damage| self.object(damage.source).controller == player)
                .any(|damage| {
                    self.compare(
                        self.measure_card(damage.source, &CardMeasure::DamageDealt, scope),
                        compare,
                        *scope,
                    )
                }),
        }
    }
}
