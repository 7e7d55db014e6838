//! Setting a position up: the cards as written, then what has resolved, then the steps to run through.

use std::collections::HashMap;

use cardc_ai::{Computer, Kind};
use cardc_compiler::diagnostic::Diagnostic;
use cardc_core::{CounterKind, Step, Zone};
use cardc_engine::layers::Change;
use cardc_engine::turn::Progress;
use cardc_engine::{
    Action, ActionKind, Agent, Decision, Entity, Event, Flow, Format, Game, Halt, Marks, Move,
    ObjectId, ObjectKind, Offer, PlayerId, Rules,
};
use cardc_ir::{Catalog, NodeId, RuleCard};
use cardc_syntax::Span;

use crate::position::{Act, Details, Entry, Link, Position, Precast, Reference};
use crate::read::{bad, lack};

type Staged<T = ()> = Result<T, Diagnostic>;

struct Stage<'p> {
    game: Game<'p>,
    crew: Crew,
    /// The cards that have an `Id:`.
    ids: HashMap<i32, ObjectId>,
}

/// Answers for every player until the solver takes over, and makes no plays.
struct Crew {
    computer: Computer,
    /// What the file names after `->`, until a decision offers it.
    wish: Option<Entity>,
}

impl Agent for Crew {
    fn act(&mut self, _game: &Game<'_>, _player: PlayerId) -> Flow<cardc_engine::Act> {
        Ok(cardc_engine::Act::PASS)
    }

    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize> {
        let wished = self.grant_wish(decision);
        Ok(wished.unwrap_or_else(|| self.computer.decide(game, decision)))
    }

    fn observes(&self) -> bool {
        true
    }

    fn forced(&mut self, _game: &Game<'_>, decision: &Decision<'_>) {
        self.grant_wish(decision);
    }
}

impl Crew {
    fn grant_wish(&mut self, decision: &Decision<'_>) -> Option<usize> {
        let cardc_engine::Options::List(choices) = decision.options else { return None };
        let at =
            choices.iter().position(|&choice| Some(choice) == self.wish.map(Entity::choice))?;
        self.wish = None;
        Some(at)
    }
}

pub fn stage<'p>(position: &Position, catalog: &'p Catalog, seed: u64) -> Staged<Game<'p>> {
    let crew = Crew { computer: Computer::new(Kind::Heuristic, seed), wish: None };
    let mut stage = Stage {
        game: Game::new(catalog, Format::Constructed, position.seats, seed),
        crew,
        ids: HashMap::new(),
    };
    stage.run(Span::default(), |rules| seat_players(rules, position))?;
    let placed = position
        .entries
        .iter()
        .map(|entry| Ok((stage.place(entry)?, entry)))
        .collect::<Staged<Vec<_>>>()?;
    stage.resume(position);
    placed.iter().try_for_each(|&(id, entry)| stage.link(id, entry))?;
    stage.game.refresh();
    for &(id, entry) in &placed {
        if let Some((node, target)) = entry.details.script {
            let target = target.map(|target| stage.find(target)).transpose()?;
            stage.resolve(
                Action::new(ActionKind::Activated, id, entry.holder, None),
                node,
                target,
                entry.span,
            )?;
        }
    }
    position.precasts.iter().try_for_each(|precast| stage.precast(precast))?;
    if position.no_summoning_sickness {
        for id in stage.game.battlefield().to_vec() {
            stage.game.object_mut(id).marks.remove(Marks::SUMMONING_SICK);
        }
    }
    stage.attack(position, &placed)?;
    position.advance_to.iter().try_for_each(|&(step, span)| stage.advance(step, span))?;
    stage.game.refresh();
    Ok(stage.game)
}

fn seat_players(rules: &mut Rules<'_, '_>, position: &Position) -> Flow {
    for (player, side) in rules.seats().zip(&position.sides) {
        let state = rules.player_mut(player);
        (state.life, state.lands_played) = (side.life.unwrap_or(state.life), side.lands_played);
        (state.ring_temptations, state.speed) = (side.ring_temptations, side.speed);
        state.turns_taken = (position.turn + u16::from(player == position.active)) / 2;
        side.counters
            .iter()
            .for_each(|&(kind, count)| rules.stage_counters(player.into(), kind, count));
        for (card, applies) in
            [(RuleCard::Ring, side.ring_temptations > 0), (RuleCard::Speed, side.speed > 0)]
        {
            if applies {
                rules.ensure_rule(card, player)?;
            }
        }
    }
    Ok(())
}

impl<'p> Stage<'p> {
    /// Runs a part of the rules with nothing triggering.
    fn run<T>(&mut self, span: Span, run: impl FnOnce(&mut Rules<'_, 'p>) -> Flow<T>) -> Staged<T> {
        Rules::new(&mut self.game, &mut self.crew).silently(run).map_err(|halt| halted(span, halt))
    }

    fn find(&self, reference: Reference) -> Staged<Entity> {
        match reference {
            Reference::Player(player) if player.index() < self.game.seats().len() => {
                Ok(player.into())
            }
            Reference::Player(_) => {
                Err(bad(Span::default(), "a player is named who is not in the game"))
            }
            Reference::Card(id, span) => self
                .ids
                .get(&id)
                .map(|&id| self.game.current(id).into())
                .ok_or_else(|| bad(span, format!("no card has `Id:{id}`"))),
        }
    }

    fn place(&mut self, entry: &Entry) -> Staged<ObjectId> {
        let &Entry { span, face, is_token, zone, holder, owner, ref details } = entry;
        let Details {
            id: label,
            marks,
            counters,
            damage,
            levels_gained,
            bears_ring,
            chosen,
            granted,
            melded_with,
            links: _,
            script: _,
        } = details;
        let id = self.run(span, |rules| {
            let card = rules.create(
                if is_token { ObjectKind::Token } else { ObjectKind::Card },
                face.card(),
                owner,
            )?;
            let is_permanent = zone == Zone::Battlefield;
            let marks = marks.difference(Marks::ATTACKING);
            let id = rules.stage_move(Move {
                controller: holder,
                face: is_permanent.then_some(face.index()),
                marks,
                ..rules.moving(card, zone)
            })?;
            let object = rules.object_mut(id);
            object.marks =
                object.marks.difference(Marks::SUMMONING_SICK | Marks::NEW_SINCE_UPKEEP) | marks;
            object.damage = *damage;

            let printed = rules.catalog.face(face);
            let usual = [
                (CounterKind::Loyalty, &printed.loyalty),
                (CounterKind::Defense, &printed.defense),
            ];
            let usual = usual.into_iter().filter_map(|(kind, amount)| {
                Some((
                    kind,
                    rules.amount(amount.as_ref().filter(|_| is_permanent)?, rules.scope_of(id)),
                ))
            });
            for (kind, count) in counters.clone().unwrap_or_else(|| usual.collect()) {
                rules.stage_counters(id.into(), kind, count);
            }
            if *levels_gained > 0
                || *chosen != Default::default()
                || marks.contains(Marks::FORETOLD)
            {
                let extra = rules.extra_mut(id);
                (extra.levels_gained, extra.chosen) = (*levels_gained, chosen.clone());
                extra.seen_by.push(owner);
            }
            if marks.contains(Marks::SUSPECTED) {
                rules.cast_suspicion(id)?;
            }
            if *bears_ring {
                rules.player_mut(holder).ring_bearer = Some(id);
            }
            let mut changes: Vec<_> = granted.iter().copied().map(Change::Grant).collect();
            if let Some(other) = *melded_with {
                let other = rules.create(ObjectKind::Card, other, owner)?;
                // CR 712.8g.
                changes.push(Change::ManaValue(
                    printed.printed.mana_value + rules.object(other).now.mana_value,
                ));
                rules.extra_mut(id).melded_with = Some(other);
            }
            let expiry = rules.indefinitely(id);
            rules.add_lasting([id], &changes, expiry);
            Ok(id)
        })?;
        self.ids.extend(label.map(|label| (label, id)));
        Ok(id)
    }

    fn resume(&mut self, position: &Position) {
        let (turn, step) = (&mut self.game.turn, position.step);
        turn.start_with(position.active);
        turn.resume_at(position.turn, position.active, step);
        turn.upkeeps = u8::from(step >= Step::Upkeep);
        turn.combats = u8::from(step >= Step::BeginCombat);
        turn.main_phases = u8::from(step >= Step::Main1) + u8::from(step >= Step::Main2);
    }

    fn link(&mut self, id: ObjectId, entry: &Entry) -> Staged {
        for &(link, reference) in &entry.details.links {
            let (other, game) = (self.find(reference)?, &mut self.game);
            match (link, other) {
                (Link::AttachedTo, _) => game.object_mut(id).attached_to = Some(other),
                (Link::Remembers, _) => game.remember(id, [other]),
                (Link::Attacks, _) => {}
                (Link::Imprints, Entity::Object(other)) => game.imprint(id, [other]),
                (Link::Chose, Entity::Object(other)) => game.chosen_mut(id).cards.push(other),
                (Link::ExiledWith, Entity::Object(other)) => {
                    game.object_mut(id).moved_by = Some(other)
                }
                (_, Entity::Player(_)) => {
                    return Err(bad(
                        entry.span,
                        "this card names a player where a card's `Id:` belongs",
                    ));
                }
            }
        }
        Ok(())
    }

    fn resolve(
        &mut self,
        action: Action,
        node: NodeId,
        target: Option<Entity>,
        span: Span,
    ) -> Staged {
        let targets = self.game.chain(node).any(|(_, node)| node.targeting.is_some());
        self.crew.wish = target.filter(|&target| !targets && target != action.source.into());
        self.run(span, |rules| rules.stage_resolution(action, node, target))?;
        self.crew.wish.take().map_or(Ok(()), |_| {
            Err(lack(
                span,
                "a way to aim this ability, which neither targets nor offers what follows `->`",
            ))
        })
    }

    fn precast(&mut self, &Precast { span, player, face, act, target }: &Precast) -> Staged {
        let target = target.map(|target| self.find(target)).transpose()?;
        // An ability that is aimed at its own card, and does not target, is that card's.
        let own = target
            .and_then(Entity::object)
            .filter(|&id| self.game.object(id).face.card() == face.card());
        if let (Some(own), Act::Resolve(node)) = (own, act) {
            return self.resolve(
                Action::new(ActionKind::Activated, own, player, None),
                node,
                target,
                span,
            );
        }
        let card =
            self.run(span, |rules| Ok(rules.add_card(face.card(), player, Zone::Sideboard)?))?;
        let up = Some(face.index());
        match act {
            Act::Resolve(node) => self.resolve(
                Action::new(ActionKind::Activated, card, player, None),
                node,
                target,
                span,
            )?,
            Act::Enter => self.run(span, |rules| {
                rules
                    .move_object(Move {
                        face: up,
                        attach_to: target,
                        ..rules.moving(card, Zone::Battlefield)
                    })
                    .map(drop)
            })?,
            Act::Wait(ability) => self.run(span, |rules| {
                rules.stage_spell(
                    Move { face: up, ..rules.moving(card, Zone::Stack) },
                    ability,
                    target,
                )
            })?,
        }
        self.run(span, |rules| {
            if rules.live(card).is_some() {
                rules.stage_move(rules.moving(card, Zone::Nowhere)).map(drop)
            } else {
                Ok(())
            }
        })
    }

    /// The attackers have just been declared: what that triggers is still to come, and so are blocks.
    fn attack(&mut self, position: &Position, placed: &[(ObjectId, &Entry)]) -> Staged {
        let mut attacks = Vec::new();
        for &(attacker, entry) in
            placed.iter().filter(|(_, entry)| entry.details.marks.contains(Marks::ATTACKING))
        {
            let named = entry.details.links.iter().find(|link| matches!(link.0, Link::Attacks));
            let defender = named
                .map_or(Ok(self.game.next_player(position.active).into()), |link| {
                    self.find(link.1)
                })?;
            self.game.join_attack(attacker, defender);
            if self.game.attack_target(attacker).is_none() {
                return Err(bad(
                    entry.span,
                    "only a creature of the active player can be attacking, and only in combat",
                ));
            }
            attacks.push(Event::Attack { attacker, defender });
        }
        if position.step == Step::DeclareBlockers && !attacks.is_empty() {
            self.game.turn.skip_to(Step::DeclareBlockers);
        }
        let announced = Rules::new(&mut self.game, &mut self.crew).simultaneously(|rules| {
            attacks.into_iter().try_for_each(|attack| rules.announce(attack))
        });
        announced.map_err(|halt| halted(Span::default(), halt))
    }

    /// Everybody passes until `step` is about to begin, or there is something to respond to.
    fn advance(&mut self, step: Step, span: Span) -> Staged {
        let (last_turn, game) = (self.game.turn.number + 1, &mut self.game);
        while game.turn.step != step
            && game.stack.is_empty()
            && game.outcome.is_none()
            && game.turn.number <= last_turn
        {
            if game.turn.progress == Progress::BeginStep && game.turn.step == Step::DeclareAttackers
            {
                game.refresh();
                self.crew.computer.prepare(game, game.turn.active);
            }
            Rules::new(game, &mut self.crew).advance().map_err(|halt| halted(span, halt))?;
        }
        Ok(())
    }
}

fn halted(span: Span, halt: Halt) -> Diagnostic {
    let cause = match halt {
        Halt::Fault(fault) => fault.to_string(),
        Halt::Illegal(refusal) | Halt::Unrewound(refusal) => refusal.to_string(),
        Halt::Over | Halt::Suspend => "it ends the game".into(),
    };
    bad(span, format!("this cannot be set up: {cause}"))
}
