//! The file of a saved game.

use std::collections::BTreeMap;
use std::fmt::Write;

use cardc_ai::{Question, Watcher};
use cardc_core::Zone;
use cardc_engine::{Game, MAX_PLAYERS, Play, PlayerId};
use cardc_ir::{CardId, RuleCard};
use cardc_pool::Pool;
use serde::{Deserialize, Serialize};

use crate::Start;

/// The version of the format.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: u32,
    /// The release that saved it.
    cardc: String,
    pub start: Start,
    pub seed: u64,
    /// The seats that were asked at every priority, and not only when they had a play.
    always_asked: Vec<u8>,
    /// The place of each answer among its question's options.
    pub answers: Vec<usize>,
    /// The [`digest`] of the game when it was saved, unless a fault had left it half-changed.
    pub state: Option<u32>,
    /// The checksum of each script that took part, by the card's name or the token's file name.
    scripts: BTreeMap<String, u32>,
}

impl Replay {
    /// Saves `game`, to which `answers` have led.
    pub fn new(
        start: Start,
        seed: u64,
        always: [bool; MAX_PLAYERS],
        answers: Vec<usize>,
        game: &Game<'_>,
        pool: &Pool,
    ) -> Self {
        let in_pool = |card: &CardId| {
            (RuleCard::ALL.len()..pool.scripts().count()).contains(&(card.0 as usize))
        };
        let mut cards: Vec<_> =
            game.all_objects().iter().map(|object| object.face.card()).filter(in_pool).collect();
        cards.sort_unstable();
        cards.dedup();
        Self {
            version: VERSION,
            cardc: env!("CARGO_PKG_VERSION").into(),
            start,
            seed,
            always_asked: (0..)
                .zip(always)
                .filter_map(|(seat, always)| always.then_some(seat))
                .collect(),
            answers,
            state: Some(digest(game)),
            scripts: cards
                .into_iter()
                .map(|card| (pool.scripts().get(card).name.clone(), checksum(pool, card)))
                .collect(),
        }
    }

    /// The error begins with the line and column, if it has them.
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        #[serde(rename = "Replay")]
        struct Head {
            version: u32,
        }
        let placed = |error: ron::error::SpannedError| {
            format!(
                "{}:{}: not a saved game: {}",
                error.span.start.line, error.span.start.col, error.code
            )
        };
        match ron::from_str::<Head>(text).map_err(placed)?.version {
            VERSION => ron::from_str(text).map_err(placed),
            other => Err(format!(
                "1:1: the game was saved in version {other} of the format, and this cardc reads version {VERSION}"
            )),
        }
    }

    pub fn to_ron(&self) -> String {
        let style =
            ron::ser::PrettyConfig::new().struct_names(true).compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, style)
            .expect("a replay holds only strings, numbers and lists")
            + "\n"
    }

    pub fn always_asked(&self) -> [bool; MAX_PLAYERS] {
        std::array::from_fn(|seat| self.always_asked.contains(&(seat as u8)))
    }

    /// Why the game might go otherwise now: each script that has changed or gone, and another release.
    pub fn changes(&self, pool: &Pool) -> Vec<String> {
        let change = |(name, &saved): (&String, &u32)| {
            let found = [pool.scripts().find(name), pool.scripts().find_token(name)];
            match found {
                [None, None] => Some(format!("the pool no longer has `{name}`")),
                _ if found.iter().flatten().any(|&card| checksum(pool, card) == saved) => None,
                _ => Some(format!("the script of `{name}` has changed since the game was saved")),
            }
        };
        let release = (self.cardc != env!("CARGO_PKG_VERSION"))
            .then(|| format!("the game was saved by cardc {}", self.cardc));
        self.scripts.iter().filter_map(change).chain(release).collect()
    }
}

/// Line ends, blank lines and comments are no change.
fn checksum(pool: &Pool, card: CardId) -> u32 {
    let lines = pool.scripts().get(card).text().split(['\n', '\r']).map(str::trim);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    crc32fast::hash(lines.join("\n").as_bytes())
}

/// A checksum of the turn, the players and every object. It does not depend on the rest of the pool.
pub fn digest(game: &Game<'_>) -> u32 {
    // A game can end before the layers have caught up with its last event.
    let mut game = game.clone();
    game.refresh();
    let mut text = format!("{} {} {:?}", game.turn.number, game.turn.step, game.outcome);
    let counters = |counters: &cardc_engine::Counters| {
        counters.iter().map(|(kind, count)| format!("{count}{kind}")).collect::<String>()
    };
    for player in game.seats().map(|seat| game.player(seat)) {
        let _ = write!(text, "|{} {}", player.life, counters(&player.counters));
    }
    for object in Zone::ALL
        .into_iter()
        .flat_map(|zone| game.objects_in(zone.into()))
        .map(|id| game.object(id))
    {
        let (now, counters) = (&object.now, counters(game.counters(object.id)));
        let _ = write!(
            text,
            "|{} {} {} {} {}/{} {} {counters}",
            object.zone,
            now.name,
            object.controller.0,
            object.is_tapped(),
            now.power,
            now.toughness,
            object.damage
        );
    }
    crc32fast::hash(text.as_bytes())
}

/// Notes the answers of a live game as a [`cardc_ai::Stepper`] would have been given them.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    pub answers: Vec<usize>,
}

impl Watcher for Recorder {
    fn acted(&mut self, game: &Game<'_>, player: PlayerId, play: Option<Play>) {
        self.answers.extend(
            Question::of_priority(game, player, false).map(|question| question.answer_for(play)),
        );
    }

    fn decided(&mut self, answer: usize) {
        self.answers.push(answer);
    }
}
