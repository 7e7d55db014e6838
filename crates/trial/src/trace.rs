//! All that can be seen of a game, so that two games can be compared.

use cardc_core::{Keyword, KeywordSet, Zone};
use cardc_engine::casting::Refusal;
use cardc_engine::{Decision, Event, Game, Happening, ObjectId, Play, PlayerId, Purpose};
use cardc_ir::{CardId, Characteristics};
use cardc_narrator::{Narrator, seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Event(Event),
    /// A player had this many options.
    Offer(PlayerId, Purpose, usize),
    /// A player had this many legal plays.
    Plays(usize),
    Refusal(Refusal),
    Looks(Vec<Look>),
}

/// Something that continuous effects bring about, with no event.
#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Object { id: ObjectId, controller: PlayerId, now: Characteristics, granted: usize },
    Player(PlayerId, KeywordSet),
    Sees(PlayerId, ObjectId),
}

pub struct Trace {
    pub entries: Vec<Entry>,
    subject: CardId,
    /// The card's keyword that is on trial. Merely having it is no difference.
    flag: Option<Keyword>,
    /// The entries at which the stack was empty and something new began.
    scenes: Vec<usize>,
    /// For each entry, its words, if it is being told.
    told: Option<Vec<Told>>,
}

struct Told {
    lines: Vec<String>,
    /// Whether it belongs in a log, or only explains a difference.
    notable: bool,
}

impl Trace {
    pub fn new(subject: CardId, flag: Option<Keyword>, told: bool) -> Self {
        Self { entries: Vec::new(), subject, flag, scenes: vec![0], told: told.then(Vec::new) }
    }

    fn push(&mut self, entry: Entry, notable: bool, tell: impl FnOnce() -> Vec<String>) {
        self.entries.push(entry);
        if let Some(told) = &mut self.told {
            told.push(Told { lines: tell(), notable });
        }
    }

    pub fn event(&mut self, game: &Game<'_>, event: &Event) {
        let pays = game.cause.is_some_and(|cause| {
            cause.kind == cardc_engine::ActionKind::Mana
                && game.object(cause.source).face.card() != self.subject
        });
        let tell = || Narrator::new(game).event(event).into_iter().collect();
        self.push(Entry::Event(*event), !pays, tell);
    }

    pub fn offer(&mut self, game: &Game<'_>, decision: &Decision<'_>) {
        let Decision { player, purpose, options, .. } = *decision;
        self.push(Entry::Offer(player, purpose, options.count()), false, || {
            let about = match purpose {
                Purpose::Attack(id) => format!("attacking with {}", Narrator::new(game).name(id)),
                Purpose::Block(id) => format!("blocking with {}", Narrator::new(game).name(id)),
                Purpose::Target => "a target".into(),
                Purpose::AssignDamage { .. } => "assigning combat damage".into(),
                _ => "a choice".into(),
            };
            vec![format!("{} has {} options for {about}", seat(player), options.count())]
        });
    }

    pub fn plays(&mut self, player: PlayerId, count: usize) {
        self.push(Entry::Plays(count), false, || {
            vec![format!("{} has {count} legal plays", seat(player))]
        });
    }

    pub fn refusal(&mut self, game: &Game<'_>, play: Play, why: Refusal) {
        self.push(Entry::Refusal(why), true, || {
            Narrator::new(game).happening(Happening::Refused(play, why)).into_iter().collect()
        });
    }

    /// Notes what is no longer as it was when last looked at.
    pub fn look(&mut self, game: &Game<'_>, before: &mut Vec<Look>) {
        let now = self.looks(game);
        if now != *before {
            let new: Vec<_> = now.iter().filter(|look| !before.contains(look)).cloned().collect();
            let lines = self.told.as_ref().map(|_| new.iter().filter_map(|look| tell(game, look)));
            let lines = lines.map(Iterator::collect).unwrap_or_default();
            self.push(Entry::Looks(new), true, || lines);
            *before = now;
        }
    }

    fn looks(&self, game: &Game<'_>) -> Vec<Look> {
        let mut looks = Vec::new();
        for object in game.all_objects().iter().filter(|object| object.zone != Zone::Nowhere) {
            let face = game.catalog.face(object.face);
            let is_subject = object.shown.card() == self.subject;
            let granted = match object.summary == face.summary && object.zone != Zone::Battlefield {
                true => 0,
                false => game.abilities(object).filter(|held| held.grantor.is_some()).count(),
            };
            let is_changed = object.now != face.printed || object.controller != object.owner;
            if is_changed || granted > 0 || is_subject && self.flag.is_some() {
                let mut now = object.now;
                self.flag
                    .filter(|_| is_subject)
                    .into_iter()
                    .for_each(|flag| now.keywords.remove(flag));
                looks.push(Look::Object {
                    id: object.id,
                    controller: object.controller,
                    now,
                    granted,
                });
            }
        }
        for player in game.seats() {
            let keywords = game.player(player).keywords;
            looks.extend((!keywords.is_empty()).then_some(Look::Player(player, keywords)));
            for owner in game.seats() {
                let in_hand = game.cards(owner, Zone::Hand).first().filter(|_| owner != player);
                let hidden = game.library(owner).take(1).chain(in_hand.copied());
                looks.extend(
                    hidden.filter(|&id| game.can_see(player, id)).map(|id| Look::Sees(player, id)),
                );
            }
        }
        looks
    }

    pub fn begin_scene(&mut self) {
        self.scenes.push(self.entries.len());
    }

    /// The log from the start of the latest scene.
    pub fn scene(&self) -> Vec<String> {
        self.log(self.scenes.last().copied().unwrap_or_default()..self.entries.len())
    }

    /// The whole log.
    pub fn lines(&self) -> Vec<String> {
        self.log(0..self.entries.len())
    }

    fn log(&self, entries: std::ops::Range<usize>) -> Vec<String> {
        let told = self.told.iter().flat_map(|told| &told[entries.clone()]);
        told.filter(|told| told.notable).flat_map(|told| told.lines.iter().cloned()).collect()
    }

    /// If the games part ways, the scene in which they do, and what comes next in each.
    pub fn difference(&self, without: &Self) -> Option<Vec<String>> {
        let longer = self.entries.len().max(without.entries.len());
        let at = (0..longer).find(|&at| self.entries.get(at) != without.entries.get(at))?;
        let scene = self.scenes.iter().copied().rfind(|&start| start <= at).unwrap_or_default();
        let mut log = self.log(scene..at);
        let [with, without] = [self, without].map(|trace| trace.told_from(at));
        for (label, these, others) in
            [("with it:   ", &with, &without), ("without it:", &without, &with)]
        {
            let mut own = these.iter().filter(|line| !others.contains(line)).take(3).peekable();
            if own.peek().is_none() && self.told.is_some() {
                log.push(format!("{label} that does not happen"));
            }
            log.extend(own.map(|line| format!("{label} {line}")));
        }
        Some(log)
    }

    /// The lines of an entry, and the log from there to the end of its scene.
    fn told_from(&self, at: usize) -> Vec<String> {
        let Some(first) = self.told.as_ref().and_then(|told| told.get(at)) else {
            return Vec::new();
        };
        let end = self.scenes.iter().copied().find(|&start| start > at);
        let is_noise = !first.notable && matches!(self.entries[at], Entry::Event(_));
        let mut lines = if is_noise {
            vec![format!("{} for mana", first.lines.concat())]
        } else {
            first.lines.clone()
        };
        lines.extend(self.log(at + 1..end.unwrap_or(self.entries.len())));
        lines
    }
}

fn tell(game: &Game<'_>, look: &Look) -> Option<String> {
    let narrator = Narrator::new(game);
    let list = |keywords: KeywordSet| keywords.iter().map(Keyword::name).collect::<Vec<_>>();
    Some(match *look {
        Look::Player(player, keywords) => {
            format!("{} has {}", seat(player), list(keywords).join(", "))
        }
        Look::Sees(player, id) => format!("{} sees {}", seat(player), narrator.name(id)),
        Look::Object { id, controller, now, granted } => {
            let object = game.object(id);
            let printed = game.catalog.face(object.face).printed;
            let colors: Vec<_> = now.colors.iter().map(|color| color.name()).collect();
            let colors = if colors.is_empty() { "colourless".into() } else { colors.join(" ") };
            let retyped = (now.types, now.subtypes) != (printed.types, printed.subtypes);
            let resized = (now.power, now.toughness) != (printed.power, printed.toughness);
            let parts = [
                (retyped, Narrator::type_line(&now)),
                (now.colors != printed.colors, colors.to_lowercase()),
                (resized, format!("{}/{}", now.power, now.toughness)),
                (
                    now.keywords != printed.keywords,
                    format!("with [{}]", list(now.keywords).join(", ")),
                ),
                (granted > 0, format!("with {granted} granted")),
                (controller != object.owner, format!("controlled by {}", seat(controller))),
            ];
            let parts: Vec<_> =
                parts.into_iter().filter(|part| part.0).map(|part| part.1).collect();
            (!parts.is_empty()).then(|| format!("{} is {}", narrator.name(id), parts.join(", ")))?
        }
    })
}
