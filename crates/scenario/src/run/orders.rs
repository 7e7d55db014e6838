//! From a written `Cast`, `Activate` or `PlayLand` to a play of the game.

use cardc_core::{Keyword, Zone};
use cardc_engine::turn::Progress;
use cardc_engine::{ActionKind, Choice, Decision, Game, Halt, Options, Play, Purpose, Rules};
use cardc_ir::AbilityKind;
use cardc_narrator::Narrator;

use super::director::{Director, Making};
use super::names::{Likeness, Names};
use super::search::{Trial, search};
use crate::format::{self, Base, Name, Order};

/// How many ways of making a play are tried before it counts as impossible.
const MOST_TRIALS: usize = 300;

impl<'s> Director<'s> {
    /// Makes a play for the player who has priority.
    pub fn make(
        &mut self,
        game: &mut Game<'_>,
        written: &'s format::Play,
        order: &'s Order,
    ) -> Result<(), String> {
        let plays = self.candidates(game, written, order)?;
        let choices: Vec<_> = plays.iter().map(|&play| Choice::Play(play)).collect();
        let mut taken = 0;
        if plays.len() > 1 {
            let decision = Decision {
                player: order.by.id(),
                purpose: Purpose::Way,
                options: Options::List(&choices),
                picked: 0,
                cause: None,
                node: None,
            };
            taken = self.settle(game, &decision, Some(&Vec::from_iter(0..plays.len())), 0);
        }
        self.carry_out(game, plays[taken], order).map(drop)
    }

    /// Whether a play is legal and payable now, or why not. The game is left as it is.
    pub fn could_make(
        &self,
        game: &Game<'_>,
        written: &'s format::Play,
        order: &'s Order,
    ) -> Result<(), String> {
        let mut failure = Ok(());
        for play in self.candidates(game, written, order)? {
            match self.try_out(game, play, order) {
                Ok(_) => return Ok(()),
                Err(why) => failure = failure.and(Err(why)),
            }
        }
        failure
    }

    /// Whether some answers let a payment be made, on copies of the game.
    pub fn could_pay(
        &self,
        game: &Game<'_>,
        pay: impl Fn(&mut Rules<'_, '_>) -> Result<bool, Halt>,
    ) -> bool {
        let mut paid = false;
        search(MOST_TRIALS, |plan| {
            let mut director = Director::unscripted(self.labels.clone(), plan);
            paid = matches!(pay(&mut Rules::new(&mut game.clone(), &mut director)), Ok(true));
            if paid { Trial::Passed } else { Trial::Failed { merit: 0, path: director.path } }
        });
        paid
    }

    /// Tries a play on copies of the game, until some answers let it be made. Says whether the player
    /// chose a type of mana.
    fn try_out(&self, game: &Game<'_>, play: Play, order: &'s Order) -> Result<bool, String> {
        let mut result = Err(String::new());
        search(MOST_TRIALS, |plan| {
            let (mut game, mut director) =
                (game.clone(), Director::unscripted(self.labels.clone(), plan));
            (game.turn.priority, game.turn.progress) = (order.by.id(), Progress::Priority);
            result = director.carry_out(&mut game, play, order);
            if result.is_ok() {
                Trial::Passed
            } else {
                Trial::Failed { merit: 0, path: director.path }
            }
        });
        result
    }

    fn carry_out(
        &mut self,
        game: &mut Game<'_>,
        play: Play,
        order: &'s Order,
    ) -> Result<bool, String> {
        if game.outcome.is_some() {
            return Err("the game is over".into());
        }
        let targets = order.targets.iter().collect();
        self.making = Some(Making {
            play,
            order,
            targets,
            refusal: None,
            added: [false; 6],
            chose_mana: false,
        });
        let result = Rules::new(game, self).advance();
        let Some(Making { targets, refusal, added, chose_mana, .. }) = self.making.take() else {
            return Ok(false);
        };
        result.map_err(halted)?;
        match (refusal, targets.first(), order.adds.map(|adds| adds.0)) {
            (Some(why), ..) => Err(why.to_string()),
            (_, Some(name), _) => Err(format!("\"{}\" did not become a target", name.text)),
            (.., Some(Some(mana))) if !added[mana as usize] => {
                Err(format!("it does not add {{{mana}}}"))
            }

            _ => Ok(chose_mana),
        }
    }

    /// The legal plays that fit what is written, the plainest first. There is at least one.
    fn candidates(
        &self,
        game: &Game<'_>,
        written: &format::Play,
        order: &'s Order,
    ) -> Result<Vec<Play>, String> {
        let (names, player) = (self.names(game), order.by.id());
        let mut offered = Vec::new();
        match &order.card {
            Some(name) => {
                let named = game.all_objects().iter().filter(|object| {
                    object.zone != Zone::Nowhere
                        && (names.object(name, object.id) || names.any_face(name, object))
                });
                let mut named = named.peekable();
                if named.peek().is_none() {
                    return Err(format!("there is no \"{}\"", name.text));
                }
                offered.extend(named.flat_map(|object| game.plays_of(player, object.id)));
            }
            None => {
                let mut plays = Vec::new();
                game.legal_plays(player, &mut plays);
                game.mana_plays(player, &mut plays);
                offered.extend(plays.into_iter().map(|play| (play, None)));
            }
        }
        offered.retain(|&(play, _)| is_meant(names, written, order, play));
        let place = |play: &Play| game.object(play.object);
        offered.sort_by_key(|(play, _)| {
            let far = !matches!(place(play).zone, Zone::Hand | Zone::Battlefield);
            (
                play.kind == ActionKind::Mana,
                place(play).controller != player,
                far,
                play.kind == ActionKind::Spell && is_alternative(game, *play),
            )
        });

        let mut plays: Vec<Play> = Vec::new();
        for &(play, _) in offered.iter().filter(|(_, refusal)| refusal.is_none()) {
            if plays.iter().all(|&other| {
                names.likeness(Choice::Play(other), Choice::Play(play)) != Likeness::Same
            }) {
                plays.push(play);
            }
        }
        if order.adds.is_some() {
            // What an ability adds depends on the game, so it is tried. One with no choice is the plainer.
            let mut adding: Vec<_> = plays
                .iter()
                .filter_map(|&play| Some((self.try_out(game, play, order).ok()?, play)))
                .collect();
            adding.sort_by_key(|&(chose_mana, _)| chose_mana);
            // `any` is an ability with a choice of mana, or where there is none, whichever adds some.
            if order.adds.is_some_and(|adds| adds.0.is_none()) && adding.iter().any(|entry| entry.0)
            {
                adding.retain(|entry| entry.0);
            }
            plays = adding.into_iter().map(|(_, play)| play).collect();
        }
        if plays.is_empty() {
            let refused = offered.iter().find_map(|&(play, why)| {
                Some(format!("{} ({})", why?, Narrator::new(game).play(play)))
            });
            return Err(refused.unwrap_or_else(|| "no such play is on offer".into()));
        }
        Ok(plays)
    }
}

/// Whether a spell is cast in some way other than for its mana cost.
pub fn is_alternative(game: &Game<'_>, play: Play) -> bool {
    play.alternative
        || play.keyword.is_some()
        || play
            .ability
            .is_some_and(|id| !matches!(game.catalog.ability(id).kind, AbilityKind::Spell(_)))
}

fn is_meant(names: Names<'_>, written: &format::Play, order: &Order, play: Play) -> bool {
    let Order { card, nth, keyword, adds, .. } = order;
    let is_activation =
        matches!(play.kind, ActionKind::Activated | ActionKind::Mana | ActionKind::Special);
    let is_kind = match written {
        format::Play::Cast(_) => play.kind == ActionKind::Spell,
        format::Play::PlayLand(_) => play.kind == ActionKind::Land,
        _ => is_activation && (adds.is_none() || play.kind == ActionKind::Mana),
    };
    let is_card = |name: &Name| {
        if is_activation {
            names.object(name, play.object)
        } else {
            is_face(names, name, play, keyword.is_some())
        }
    };
    is_kind
        && keyword
            .is_none_or(|wanted| play.keyword.is_some_and(|keyword| is_variant(keyword, wanted.0)))
        && nth.is_none_or(|nth| place_among_activated(names.game, play) == Some(nth))
        && card.as_ref().is_none_or(is_card)
}

/// CR 702.29f, 702.37b.
fn is_variant(keyword: Keyword, of: Keyword) -> bool {
    keyword == of
        || matches!(
            (keyword, of),
            (Keyword::Megamorph, Keyword::Morph) | (Keyword::TypeCycling, Keyword::Cycling)
        )
}

/// A name means the face that is played. With a way of casting, that way may turn up another face.
fn is_face(names: Names<'_>, name: &Name, play: Play, way_is_named: bool) -> bool {
    let object = names.game.object(play.object);
    let face = names.game.catalog.face(play.face).printed.name.as_str();
    let is_whole = !matches!(&name.base, Base::Words(words) if !words.contains('/'));
    let turns = way_is_named
        || play.face.card() != object.face.card()
        || play.keyword == Some(Keyword::MoreThanMeetsTheEye);
    name.spells(face) && name.qualifier.is_none()
        || (is_whole || turns) && names.object(name, play.object)
}

/// Which of its face's `A:AB$` lines a play uses, from 1.
fn place_among_activated(game: &Game<'_>, play: Play) -> Option<usize> {
    let lines = game.catalog.face(play.face).abilities.iter().filter(|&&id| {
        let ability = game.catalog.ability(id);
        ability.keyword.is_none()
            && matches!(ability.kind, AbilityKind::Activated(_) | AbilityKind::Mana(_))
    });
    lines.zip(1..).find(|&(&id, _)| Some(id) == play.ability).map(|(_, place)| place)
}

pub fn halted(halt: Halt) -> String {
    match halt {
        Halt::Fault(fault) => format!("the game could not go on: {fault}"),
        Halt::Illegal(refusal) | Halt::Unrewound(refusal) => refusal.to_string(),
        Halt::Over | Halt::Suspend => "the game ended".into(),
    }
}
