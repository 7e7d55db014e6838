//! Setting a board up. Each player has some of everything in every zone, and plenty of mana.

use cardc_ai::Dice;
use cardc_core::{CounterKind, Subtype, Types, Zone};
use cardc_engine::turn::Progress;
use cardc_engine::{Daytime, Flow, Marks, Move, ObjectId, ObjectKind, PlayerId, Rules};
use cardc_ir::CardId;

use crate::cards::Cards;
use crate::plan::{OPPONENT, Plan, YOU};
use crate::props::{Prop, Stock};

/// A way in which a board differs from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Several of each prop.
    Crowd,
    /// The player has no permanents but their mana.
    Bare(PlayerId),
    NoMana,
    EmptyHand(PlayerId),
    EmptyGraveyards,
    EmptyLibrary,
    LowLife(PlayerId),
    HighLife,
    /// The card, a creature and each player have counters of the kinds that the card mentions.
    Counters,
    /// The card has an Aura and an Equipment.
    Adorned,
    /// Half the permanents are tapped.
    Tapped,
    /// The card is monstrous, renowned, solved, saddled and so on.
    Designated,
    /// You are the monarch and have the city's blessing, the initiative and full speed.
    Favoured,
    /// The opponent is the monarch and is poisoned, and it is night.
    Troubled,
    /// The card has a twin on the battlefield and in the graveyard.
    Twins,
    ThirdPlayer,
}

impl Twist {
    pub const ALL: [Self; 19] = [
        Self::Crowd,
        Self::Bare(YOU),
        Self::Bare(OPPONENT),
        Self::NoMana,
        Self::EmptyHand(YOU),
        Self::EmptyHand(OPPONENT),
        Self::EmptyGraveyards,
        Self::EmptyLibrary,
        Self::LowLife(YOU),
        Self::LowLife(OPPONENT),
        Self::HighLife,
        Self::Counters,
        Self::Adorned,
        Self::Tapped,
        Self::Designated,
        Self::Favoured,
        Self::Troubled,
        Self::Twins,
        Self::ThirdPlayer,
    ];

    /// One board in how many has it.
    pub fn odds(self, mentions_counters: bool) -> usize {
        match self {
            Self::Counters if mentions_counters => 2,
            Self::Crowd | Self::Tapped | Self::Favoured | Self::Designated => 4,
            Self::Bare(YOU) | Self::EmptyHand(YOU) | Self::Adorned | Self::Counters => 5,
            Self::EmptyLibrary | Self::NoMana | Self::Twins => 14,
            _ => 8,
        }
    }
}

const PERMANENTS: &[Stock] = {
    use Stock::*;
    &[Soldier, Bird, Zombie, Goblin, Beast, Relic, Blade, Charm, Walker]
};
const LANDS: &[Stock] =
    &[Stock::Plains, Stock::Island, Stock::Swamp, Stock::Mountain, Stock::Forest];
const HAND: &[Stock] = &[Stock::Soldier, Stock::Goblin, Stock::Spark, Stock::Forest];
/// The top is last.
const PILE: &[Stock] = {
    use Stock::*;
    &[Charm, Island, Zombie, Relic, Study, Bird, Forest, Spark, Beast]
};
const SPARE_MANA: i32 = 10;

pub struct Board<'b, 'r, 'p> {
    pub rules: &'b mut Rules<'r, 'p>,
    pub cards: &'b Cards,
    pub plan: &'b Plan,
    pub dice: Dice,
}

impl Board<'_, '_, '_> {
    /// Sets up everything but the card, which is made first and is in no zone yet.
    pub fn set_up(&mut self, host: ObjectId) -> Flow {
        for player in self.rules.seats() {
            self.deal(player)?;
        }
        if self.has(Twist::Twins) && !self.cards.is_nontraditional() {
            self.add(self.cards.subject, YOU, Zone::Graveyard)?;
            let twin = self.rules.create(ObjectKind::Card, self.cards.subject, YOU)?;
            self.enter(twin, None)?;
        }
        self.rules.refresh();
        match self.plan.zone {
            _ if self.rules.object(host).is(Types::PLANE | Types::PHENOMENON) => {
                self.add(self.cards.stock(Stock::Plane), YOU, Zone::Command)?;
            }
            _ if self.cards.is_nontraditional() => {}
            Zone::Battlefield => self.enter(host, Some(self.plan.face).filter(|&face| face > 0))?,
            zone => drop(self.rules.move_object(self.rules.moving(host, zone))?),
        }
        let host = self.rules.current(host);
        self.plan.twists.iter().try_for_each(|&twist| self.twist(twist, host))?;
        self.rules.refresh();
        match self.plan.start.filter(|_| !self.cards.is_nontraditional()) {
            Some(step) => {
                self.rules.turn.resume_at(1, YOU, step);
                self.rules.turn.skip_to(step);
            }
            None => self.rules.turn.progress = Progress::OpeningHands,
        }
        Ok(())
    }

    fn has(&self, twist: Twist) -> bool {
        self.plan.twists.contains(&twist)
    }

    fn deal(&mut self, player: PlayerId) -> Flow {
        let crowd = self.has(Twist::Crowd) && (player == YOU || self.dice.below(3) == 0);
        let copies = if crowd { [3, 5, 10][self.dice.below(3)] } else { 1 };
        let is_bare = self.has(Twist::Bare(player));
        let has_hand = !self.has(Twist::EmptyHand(player));
        let has_graveyard = !self.has(Twist::EmptyGraveyards);
        let has_library = player != YOU || !self.has(Twist::EmptyLibrary);

        let faces = self.cards.subject().faces.iter();
        let dearest = faces.map(|face| face.printed.mana_value).max().unwrap_or_default();
        let mana = if player == YOU { SPARE_MANA + dearest.clamp(0, 20) } else { SPARE_MANA };
        let mana = if self.has(Twist::NoMana) { 0 } else { mana as usize };
        let piles = [
            (!is_bare, PERMANENTS, copies.min(2), Zone::Battlefield),
            (!is_bare, LANDS, 1, Zone::Battlefield),
            (true, &[Stock::Spring], mana, Zone::Battlefield),
            (has_hand, HAND, copies.min(2), Zone::Hand),
            (has_graveyard, PILE, copies.min(3), Zone::Graveyard),
            (has_library, PILE, 2, Zone::Library),
            (true, &[Stock::Soldier], 1, Zone::Exile),
            (true, &[Stock::Study], 1, Zone::Sideboard),
        ];
        for (_, pile, copies, zone) in piles.into_iter().filter(|pile| pile.0) {
            for _ in 0..copies {
                for &stock in pile {
                    self.add(self.cards.stock(stock), player, zone)?;
                }
            }
        }
        if !is_bare {
            let token = self.add(self.cards.stock(Stock::Soldier), player, Zone::Battlefield)?;
            self.rules.object_mut(token).kind = ObjectKind::Token;
        }
        let cards = self.cards;
        let zones = [
            (has_hand, copies.min(3), Zone::Hand),
            (has_graveyard, copies, Zone::Graveyard),
            (has_library, 1, Zone::Library),
            (true, 1, Zone::Exile),
        ];
        for (card, prop) in &cards.props {
            if self.rules.catalog.get(*card).is_none() {
                continue;
            }
            for (_, copies, zone) in zones.into_iter().filter(|zone| zone.0 && !prop.token) {
                (0..copies).try_for_each(|_| self.add(*card, player, zone).map(drop))?;
            }
            if prop.types.intersects(Types::PERMANENT) && !is_bare {
                (0..copies).try_for_each(|_| self.put_prop(*card, prop, player))?;
            }
        }
        if self.plan.attempt >= 2 {
            self.rules.randomize_library(player);
        }
        Ok(())
    }

    fn add(&mut self, card: CardId, player: PlayerId, zone: Zone) -> Flow<ObjectId> {
        let id = self.rules.add_card(card, player, zone)?;
        if zone == Zone::Battlefield {
            self.rules.object_mut(id).marks.remove(Marks::SUMMONING_SICK);
            for (types, kind) in
                [(Types::PLANESWALKER, CounterKind::Loyalty), (Types::BATTLE, CounterKind::Defense)]
            {
                if self.rules.object(id).is(types) {
                    self.rules.extra_mut(id).counters.add(kind, 4);
                }
            }
        }
        Ok(id)
    }

    fn put_prop(&mut self, card: CardId, prop: &Prop, player: PlayerId) -> Flow {
        let id = self.add(card, player, Zone::Battlefield)?;
        let bearer = self.creature_of(player, id).filter(|_| prop.is_aura());
        let object = self.rules.object_mut(id);
        object.attached_to = bearer.map(Into::into);
        object.marks.set(Marks::TAPPED, prop.tapped);
        object.marks.set(Marks::COMMANDER, prop.commander);
        if prop.token {
            object.kind = ObjectKind::Token;
        }
        if prop.face_down {
            self.rules.set_face_down(id, true);
        }
        for &(kind, count) in &prop.counters {
            self.rules.add_counters(id, kind, count, player)?;
        }
        Ok(())
    }

    /// One of a player's creatures other than `other`: the latest on the first boards.
    fn creature_of(&mut self, player: PlayerId, other: ObjectId) -> Option<ObjectId> {
        let all = self.rules.permanents_of(player);
        let all = all.filter(|object| object.is(Types::CREATURE) && object.id != other);
        let all: Vec<_> = all.map(|object| object.id).collect();
        if self.plan.attempt < 2 { all.last().copied() } else { self.dice.pick(&all) }
    }

    /// Puts the card onto the battlefield as the rules would, as if some turns ago.
    fn enter(&mut self, card: ObjectId, face: Option<u16>) -> Flow {
        if !self
            .rules
            .catalog
            .face(self.cards.subject.face(face.unwrap_or(0)))
            .printed
            .is(Types::PERMANENT)
        {
            return self.rules.move_object(self.rules.moving(card, Zone::Hand)).map(drop);
        }
        let change = Move { face, ..self.rules.moving(card, Zone::Battlefield) };
        let Some(id) = self.rules.move_object(change)? else { return Ok(()) };
        let Some(object) = self.rules.permanent(id) else { return Ok(()) };
        let (is_equipment, is_walker) =
            (object.now.subtypes.contains(Subtype::EQUIPMENT), object.is(Types::PLANESWALKER));
        self.rules.object_mut(id).marks.remove(Marks::SUMMONING_SICK | Marks::TAPPED);
        if is_equipment && let Some(bearer) = self.creature_of(YOU, id) {
            self.attach(id, bearer);
        }
        if is_walker {
            self.rules.extra_mut(id).counters.add(CounterKind::Loyalty, 20);
        }
        Ok(())
    }

    fn attach(&mut self, id: ObjectId, bearer: ObjectId) {
        if self.rules.can_attach(id, bearer.into()) {
            self.rules.object_mut(id).attached_to = Some(bearer.into());
        }
    }

    fn twist(&mut self, twist: Twist, host: ObjectId) -> Flow {
        let is_out = self.rules.permanent(host).is_some();
        match twist {
            Twist::LowLife(player) => self.rules.player_mut(player).life = 4,
            Twist::HighLife => self.rules.player_mut(YOU).life = 60,
            Twist::Counters => self.put_counters(host)?,
            Twist::Adorned => {
                let bearer = self.rules.object(host).attached_to.and_then(|bearer| bearer.object());
                let bearer = Some(bearer.unwrap_or(host)).filter(|_| is_out);
                let bearer = bearer.filter(|&id| self.rules.object(id).is(Types::CREATURE));
                if let Some(bearer) = bearer.or_else(|| self.creature_of(YOU, host)) {
                    for stock in [Stock::Aura, Stock::Blade] {
                        let id = self.add(self.cards.stock(stock), YOU, Zone::Battlefield)?;
                        self.attach(id, bearer);
                    }
                }
            }
            Twist::Tapped => {
                for id in self.rules.battlefield().to_vec() {
                    let is_mana =
                        self.rules.object(id).face.card() == self.cards.stock(Stock::Spring);
                    if self.dice.below(if is_mana { 8 } else { 2 }) == 0 {
                        self.rules.object_mut(id).marks |= Marks::TAPPED;
                    }
                }
            }
            Twist::Designated if is_out => {
                self.rules.object_mut(host).marks |= Marks::MONSTROUS
                    | Marks::RENOWNED
                    | Marks::SOLVED
                    | Marks::SADDLED
                    | Marks::HARNESSED;
            }
            Twist::Favoured => {
                let designations = self.rules.designations_mut();
                (designations.monarch, designations.initiative) = (Some(YOU), Some(YOU));
                let you = self.rules.player_mut(YOU);
                (you.city_blessing, you.speed) = (true, 4);
            }
            Twist::Troubled => {
                let designations = self.rules.designations_mut();
                (designations.monarch, designations.daytime) =
                    (Some(OPPONENT), Some(Daytime::Night));
                self.rules.player_mut(OPPONENT).counters.add(CounterKind::Poison, 3);
            }
            // The others were dealt.
            _ => {}
        }
        Ok(())
    }

    fn put_counters(&mut self, host: ObjectId) -> Flow {
        let count = [1, 2, 3, 5, 8, 20][self.dice.below(6)];
        let plain = self.cards.counters.is_empty().then_some(CounterKind::PLUS_ONE);
        for kind in self.cards.counters.iter().copied().chain(plain) {
            match kind {
                CounterKind::Energy | CounterKind::Experience | CounterKind::Rad => {
                    self.rules.player_mut(YOU).counters.add(kind, count)
                }
                CounterKind::Poison => self.rules.player_mut(OPPONENT).counters.add(kind, 3),
                _ => {
                    let shrinks = matches!(kind, CounterKind::Boost(_, toughness) if toughness < 0);
                    let others = [YOU, OPPONENT].map(|player| self.creature_of(player, host));
                    for id in others.into_iter().flatten().chain([host]) {
                        self.rules.add_counters(id, kind, if shrinks { 1 } else { count }, YOU)?;
                    }
                }
            }
        }
        let energy = CounterKind::Energy;
        self.rules.player_mut(YOU).counters.add(energy, 50);
        Ok(())
    }
}
