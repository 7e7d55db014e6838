//! Counting games. All is sums of whole numbers, so the order of games does not matter.

use std::collections::BTreeMap;

use cardc_engine::{MAX_TURNS, ObjectId, Outcome};
use cardc_ir::CardId;
use cardc_pool::Pool;
use serde::Serialize;

use super::game::{CardWatcher, Played};
use super::schedule::Schedule;

/// How many errors are described, and their games saved.
const MOST_ERRORS: usize = 10;

/// Wins out of games that ended without an error.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Record {
    pub games: u64,
    pub wins: u64,
}

impl Record {
    fn of(won: bool) -> Self {
        Self { games: 1, wins: won.into() }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
    }

    pub fn rate(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    /// Wilson's 95% interval, which stays right near 0 and 1.
    pub fn interval(self) -> Option<(f64, f64)> {
        const Z: f64 = 1.959_964;
        let (rate, games) = (self.rate()?, self.games as f64);
        let (centre, scale) = (rate + Z * Z / (2.0 * games), 1.0 + Z * Z / games);
        let radius = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        Some((((centre - radius) / scale).max(0.0), ((centre + radius) / scale).min(1.0)))
    }
}

#[derive(Default)]
pub struct Tally {
    pub games: u64,
    pub errors: u64,
    pub first_errors: Vec<(u64, String)>,
    draws: u64,
    turns: u64,
    decisions: u64,
    /// By entrant: when it started, and when it did not.
    records: Vec<[Record; 2]>,
    /// The first entrant's record in games with the second.
    meetings: BTreeMap<(usize, usize), Record>,
    /// How many games took each number of turns.
    lengths: Vec<u64>,
    /// For an entrant's card: the games in which it was drawn, and how often it was played.
    cards: BTreeMap<(usize, CardId), (Record, u64)>,
}

/// What is printed.
#[derive(Serialize)]
pub struct Results {
    pub games: u64,
    pub wins: Vec<u64>,
    pub draws: u64,
    pub errors: u64,
    pub turns: u64,
    pub decisions: u64,
    pub seconds: f64,
    pub decks: Vec<Standing>,
    /// How many games took each number of turns, from 0.
    pub lengths: Vec<u64>,
}

#[derive(Serialize)]
pub struct Standing {
    pub name: String,
    pub player: String,
    #[serde(flatten)]
    pub record: Record,
    pub interval: Option<(f64, f64)>,
    pub on_the_play: Record,
    pub on_the_draw: Record,
    pub against: Vec<Meeting>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardRecord>,
}

#[derive(Serialize)]
pub struct Meeting {
    /// The other deck's place in the list.
    pub deck: usize,
    #[serde(flatten)]
    pub record: Record,
}

#[derive(Serialize)]
pub struct CardRecord {
    pub name: String,
    pub drawn: Record,
    pub cast: u64,
}

impl Standing {
    pub fn record_against(&self, deck: usize) -> Record {
        self.against
            .iter()
            .find(|meeting| meeting.deck == deck)
            .map(|meeting| meeting.record)
            .unwrap_or_default()
    }
}

impl Results {
    /// The fewest turns within which this share of the games ended.
    pub fn length_at(&self, share: f64) -> usize {
        let (wanted, mut seen) = (share * self.lengths.iter().sum::<u64>() as f64, 0);
        let reached = self.lengths.iter().position(|count| {
            seen += count;
            seen as f64 >= wanted
        });
        reached.unwrap_or(0)
    }
}

impl Tally {
    pub fn new(schedule: &Schedule<'_>) -> Self {
        Self {
            records: vec![Default::default(); schedule.entrants.len()],
            lengths: vec![0; usize::from(MAX_TURNS) + 1],
            ..Self::default()
        }
    }

    pub fn add<W>(&mut self, number: u64, Played { entrants, game, result, .. }: &Played<'_, W>) {
        self.games += 1;
        self.turns += u64::from(game.turn.number);
        self.decisions += game.turn.decisions;
        let outcome = match result {
            Ok(outcome) => *outcome,
            Err(cause) => {
                self.errors += 1;
                self.first_errors.extend(
                    (self.first_errors.len() < MOST_ERRORS).then(|| (number, cause.clone())),
                );
                return;
            }
        };
        self.lengths[usize::from(game.turn.number.min(MAX_TURNS))] += 1;
        self.draws += u64::from(matches!(outcome, Outcome::Draw(_)));
        for (seat, &entrant) in game.seats().zip(entrants) {
            let record = Record::of(outcome == Outcome::Won(seat));
            self.records[entrant][usize::from(seat.index() > 0)].add(record);
            for &other in entrants.iter().filter(|&&other| other != entrant) {
                self.meetings.entry((entrant, other)).or_default().add(record);
            }
        }
    }

    pub fn add_cards(
        &mut self,
        Played { entrants, game, result, watcher }: &Played<'_, CardWatcher>,
    ) {
        let Ok(outcome) = *result else { return };
        let card = |&id: &ObjectId| (game.object(id).owner, game.object(id).face.card());
        let mut drawn: Vec<_> = watcher.drawn.iter().map(card).collect();
        drawn.sort_unstable();
        drawn.dedup();
        for (owner, card) in drawn {
            self.cards
                .entry((entrants[owner.index()], card))
                .or_default()
                .0
                .add(Record::of(outcome == Outcome::Won(owner)));
        }
        for (owner, card) in watcher.played.iter().map(card) {
            self.cards.entry((entrants[owner.index()], card)).or_default().1 += 1;
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        let Self {
            games,
            errors,
            first_errors,
            draws,
            turns,
            decisions,
            records,
            meetings,
            lengths,
            cards,
        } = other;
        self.games += games;
        self.errors += errors;
        self.draws += draws;
        self.turns += turns;
        self.decisions += decisions;
        self.first_errors.extend(first_errors);
        self.first_errors.sort();
        self.first_errors.truncate(MOST_ERRORS);
        self.records
            .iter_mut()
            .flatten()
            .zip(records.into_iter().flatten())
            .for_each(|(ours, theirs)| ours.add(theirs));
        self.lengths.iter_mut().zip(lengths).for_each(|(ours, theirs)| *ours += theirs);
        meetings
            .into_iter()
            .for_each(|(pair, record)| self.meetings.entry(pair).or_default().add(record));
        for (key, (drawn, cast)) in cards {
            let ours = self.cards.entry(key).or_default();
            ours.0.add(drawn);
            ours.1 += cast;
        }
        self
    }

    pub fn results(&self, schedule: &Schedule<'_>, pool: &Pool, seconds: f64) -> Results {
        let standing = |at: usize| {
            let [on_the_play, on_the_draw] = self.records[at];
            let mut record = on_the_play;
            record.add(on_the_draw);
            let cards = self.cards.range((at, CardId(0))..(at + 1, CardId(0)));
            let mut cards: Vec<_> = cards
                .map(|(key, &(drawn, cast))| CardRecord {
                    name: pool.scripts().get(key.1).name.clone(),
                    drawn,
                    cast,
                })
                .collect();
            cards.sort_by(|a, b| {
                b.drawn.rate().unwrap_or(-1.0).total_cmp(&a.drawn.rate().unwrap_or(-1.0))
            });
            let against = self
                .meetings
                .range((at, 0)..(at + 1, 0))
                .map(|(pair, &record)| Meeting { deck: pair.1, record })
                .collect();
            let entrant = &schedule.entrants[at];
            Standing {
                name: entrant.name.clone(),
                player: entrant.player.to_string(),
                record,
                interval: record.interval(),
                on_the_play,
                on_the_draw,
                against,
                cards,
            }
        };
        let decks: Vec<_> = (0..self.records.len()).map(standing).collect();
        let longest = self.lengths.iter().rposition(|&count| count > 0).map_or(0, |at| at + 1);
        let (&Self { games, draws, errors, turns, decisions, .. }, lengths) =
            (self, self.lengths[..longest].to_vec());
        Results {
            games,
            wins: decks.iter().map(|deck| deck.record.wins).collect(),
            draws,
            errors,
            turns,
            decisions,
            seconds,
            decks,
            lengths,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Record;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |games, wins| {
            Record { games, wins }.interval().map(|(low, high)| format!("{low:.4} {high:.4}"))
        };
        assert_eq!(rounded(100, 50).as_deref(), Some("0.4038 0.5962"));
        assert_eq!(rounded(10, 10).as_deref(), Some("0.7225 1.0000"));
        assert_eq!(rounded(0, 0), None);
    }
}
