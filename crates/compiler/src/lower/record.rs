//! Records: the text of one ability or node.

use std::borrow::Cow;

use cardc_core::Keyword;
use cardc_ir::declare::{Mode, ModeTable, Modes, Params, RecordKind, Schema};
use cardc_ir::statics::StaticMode;
use cardc_ir::trigger::TriggerMode;
use cardc_ir::{Ability, AbilityId, AbilityKind, Aspects, Node, NodeId};
use cardc_syntax::{Record, Span, Text};

use super::keys::Param;
use super::{Lowering, Purpose, index};
use crate::diagnostic::{Code, Diagnostic};
use crate::known::DESCRIPTION_KEYS;
use crate::{Feature, KeyRole, KeyUse, RecordOutline, kind_name};

/// The keys that say what a node does, and how it is played.
pub(super) const NODE_KEYS: [&str; 4] = ["DB", "AB", "SP", "ST"];
/// Ids have 16 bits.
const MOST_RECORDS: usize = 30_000;

/// A record that has its ids and has yet to be read.
pub(super) struct Job<'s> {
    pub record: Cow<'s, Record<'s>>,
    pub kind: RecordKind,
    pub node: Option<u16>,
    pub ability: Option<u16>,
    /// The keyword that it is a part of, and that keyword as the card writes it.
    pub part_of: Option<(Option<Keyword>, Text<'s>)>,
    /// Which of a static's modes to read it as.
    pub mode: Option<Text<'s>>,
}

/// The record being read.
#[derive(Default)]
pub(super) struct Current<'s> {
    pub span: Span,
    pub kind: Option<RecordKind>,
    pub params: Vec<Param<'s>>,
    /// The bit of each of their keys.
    pub key_bits: u64,
    pub schemas: Vec<&'static Schema>,
    pub modes: Vec<(Span, &'static Mode)>,
    /// The key whose value is being read.
    pub key: &'static str,
    /// The required keys that it lacks.
    pub lacks: Vec<&'static str>,
    /// Its mode is unknown, and so which keys it may have.
    pub lost: bool,
    pub in_cost: bool,
    pub in_filter: bool,
    chosen_mode: Option<Text<'s>>,
}

impl<'s> Current<'s> {
    pub fn get(&self, key: &str) -> Option<&Param<'s>> {
        self.params.iter().rfind(|param| param.key.eq_ignore_ascii_case(key))
    }
}

impl<'s> Lowering<'s> {
    fn next_id(&mut self, taken: usize) -> u16 {
        if taken >= MOST_RECORDS {
            let message = format!("the script has more than the limit of {MOST_RECORDS} abilities");
            self.give_up(self.current.span, message);
        }
        taken.min(MOST_RECORDS) as u16
    }

    pub(super) fn add_ability(&mut self, ability: Option<Ability>) -> AbilityId {
        let index = self.next_id(self.abilities.len());
        self.abilities.push(ability);
        AbilityId::new(self.id, index)
    }

    pub(super) fn add_node(&mut self) -> u16 {
        let index = self.next_id(self.nodes.len());
        self.nodes.push(None);
        index
    }

    /// Queues the abilities of a record: one, or one for each mode of a static.
    pub(super) fn queue_abilities(
        &mut self,
        record: Cow<'s, Record<'s>>,
        kind: RecordKind,
        part_of: Option<(Option<Keyword>, Text<'s>)>,
    ) -> std::ops::Range<u16> {
        let first = self.next_id(self.abilities.len());
        let mut queue = |record, mode| {
            if self.spend(Span::default()).is_some() {
                let ability = Some(self.add_ability(None).index());
                let node = (kind == RecordKind::Effect).then(|| self.add_node());
                self.queue.push_back(Job { record, kind, node, ability, part_of, mode });
            }
        };
        match record.get("Mode").filter(|modes| kind == RecordKind::Static && modes.contains(',')) {
            Some(modes) => {
                let known = index::modes(StaticMode::TABLE).names().count();
                modes.list(&[',']).take(known).for_each(|mode| queue(record.clone(), Some(mode)))
            }
            None => queue(record, None),
        }
        first..self.next_id(self.abilities.len())
    }

    pub(super) fn record(&mut self, job: Job<'s>) {
        let Job { record, kind, node, ability, part_of, mode } = job;
        if self.spend(record.span).is_none() {
            return;
        }
        let (mut schemas, mut modes) =
            (std::mem::take(&mut self.current.schemas), std::mem::take(&mut self.current.modes));
        schemas.clear();
        modes.clear();
        self.current = Current {
            span: record.span,
            kind: Some(kind),
            params: self.params(&record),
            schemas,
            modes,
            chosen_mode: mode,
            ..Current::default()
        };
        self.survey_record(ability, node);
        self.modernize();
        self.current.key_bits =
            self.current.params.iter().fold(0, |bits, param| bits | param.digest.bit());
        self.findings.reads = Aspects::empty();
        self.findings.needs.clear();

        let ability_kind = match kind {
            RecordKind::Effect => {
                let lowered = Node::read(self);
                node.and_then(|index| {
                    self.nodes[usize::from(index)] = lowered;
                    ability.and_then(|_| self.how_played(NodeId::new(self.id, index)))
                })
            }
            RecordKind::Trigger => {
                let trigger = Params::read(self).map(AbilityKind::Trigger);
                // An effect that adds a delayed trigger names what it executes in a key of its own.
                if self.current.get("Execute").is_none() && self.links.is_printed(ability) {
                    self.current.lacks.push("Execute");
                }
                trigger
            }
            RecordKind::Static => Params::read(self).map(AbilityKind::Static),
            RecordKind::Replacement => Params::read(self).map(AbilityKind::Replacement),
        };
        let reads = self.findings.reads;
        self.account_for_keys();
        self.link(node, ability);
        if let Some((index, ability_kind)) = ability.zip(ability_kind) {
            let text = match (self.description(kind), part_of) {
                (text, Some((_, keyword))) if text.is_empty() => self.display_text(keyword),
                (text, _) => text,
            };
            let keyword = part_of.and_then(|(keyword, _)| keyword);
            self.abilities[usize::from(index)] =
                Some(Ability::new(ability_kind, keyword, reads, text));
        }
        if self.findings.detailed && self.texts.is_source(self.current.span) {
            self.outline(kind);
        }
    }

    /// What kind of ability a node is the start of.
    fn how_played(&mut self, node: NodeId) -> Option<AbilityKind> {
        let key = NODE_KEYS.into_iter().find_map(|key| Some((key, self.current.get(key)?.key)))?;
        match key {
            ("SP", _) => Some(AbilityKind::Spell(node)),
            ("ST", _) => Some(AbilityKind::Special(node)),
            ("AB", _) => {
                if self.current.get("Cost").is_none() {
                    self.current.lacks.push("Cost");
                }
                Some(AbilityKind::Activated(node))
            }
            (_, written) => {
                let meant = if self.current.get("Cost").is_some() { "AB" } else { "SP" };
                let message = "`DB$` is only for what another ability runs; a spell is `SP$`, and an activated ability `AB$`";
                let diagnostic = Diagnostic::new(Code::WrongAbilityKind, written.span(), message);
                self.findings.report(diagnostic.suggest(written.span(), meant));
                None
            }
        }
    }

    pub(super) fn read_mode(&mut self, table: &'static ModeTable) -> Option<&'static Mode> {
        let (keys, code): (&[&str], _) = match table.what {
            RecordKind::Effect => (&NODE_KEYS, Code::UnknownEffect),
            RecordKind::Trigger | RecordKind::Static => (&["Mode"], Code::UnknownMode),
            RecordKind::Replacement => (&["Event"], Code::UnknownEvent),
        };
        let what = kind_name(table.what);
        let Some(written) = self.consume(keys, KeyRole::Mode) else {
            let message = match keys {
                [key] => format!("a {what} needs `{key}$`"),
                _ => "an ability starts with `SP$`, `AB$` or `DB$` and its effect".to_owned(),
            };
            let first = self.current.params.first().map(|param| param.key);
            let diagnostic = |span| Diagnostic::new(Code::MissingKey, span, message.clone());
            self.findings.report(match first.map(|key| (key, key.split_once(" "))) {
                Some((_, Some((key, _)))) if keys.contains(&key.as_str()) => {
                    let message = format!("a `$` is missing after `{key}`");
                    Diagnostic::new(Code::MissingDollar, key.span(), message)
                        .fix(Span::at(key.span().end), "$")
                }
                Some((key, _)) => diagnostic(key.span())
                    .did_you_mean(&key, keys.iter().copied().filter(|key| key.len() > 2)),
                None => diagnostic(self.current.span),
            });
            self.current.lost = true;
            return None;
        };
        let written = self.current.chosen_mode.unwrap_or(written);
        let modes = index::modes(table);
        let Some((name, mode)) = modes.find(&written) else {
            let is_in = |table| index::modes(table).find(&written).is_some();
            let hint = match table.what {
                RecordKind::Trigger if is_in(StaticMode::TABLE) => "; it is a static, for `S:`",
                RecordKind::Static if is_in(TriggerMode::TABLE) => "; it is a trigger, for `T:`",
                _ => "",
            };
            let diagnostic =
                Diagnostic::new(code, written.span(), format!("`{written}` is no {what}{hint}"));
            let known = modes.names().filter(|_| hint.is_empty());
            self.findings.report(diagnostic.did_you_mean(&written, known));
            self.current.lost = true;
            return None;
        };
        self.check_case(written, name);
        self.current.modes.push((written.span(), mode));
        if mode.played {
            self.findings.used(Feature::mode(table.what, mode));
        } else {
            self.findings.missing(Feature::mode(table.what, mode));
            self.current.schemas.push(mode.schema);
        }
        mode.played.then_some(mode)
    }

    /// The rules text of the current record.
    pub(super) fn description(&self, kind: RecordKind) -> Box<str> {
        if self.purpose == Purpose::Check {
            return Box::default();
        }
        let own = DESCRIPTION_KEYS[match kind {
            RecordKind::Effect => 0,
            RecordKind::Trigger => 1,
            RecordKind::Static | RecordKind::Replacement => 2,
        }];
        let text = [own].iter().chain(&DESCRIPTION_KEYS).find_map(|key| self.current.get(key));
        text.map_or_else(Box::default, |param| self.display_text(param.value))
    }

    pub(super) fn display_text(&self, text: Text<'_>) -> Box<str> {
        if !text.has("NAME") {
            return text.as_str().into();
        }
        let name = self.texts.face_name(text.span());
        let nickname = name.split(',').next().unwrap_or(name);
        text.replace("CARDNAME", name).replace("NICKNAME", nickname).into()
    }

    fn outline(&mut self, kind: RecordKind) {
        let Current { span, params, schemas: entered, modes, .. } = &self.current;
        let mut schemas: Vec<&'static Schema> = Vec::new();
        for schema in entered {
            schema.walk(&mut |group| {
                if !schemas.iter().any(|&known| std::ptr::eq(known, group)) {
                    schemas.push(group);
                }
            });
        }
        let keys = params.iter().filter(|param| self.texts.is_source(param.key.span()));
        let keys = keys.map(|param| KeyUse {
            key: param.key.span(),
            value: param.value.span(),
            role: param.role,
        });
        let (span, modes, keys) = (*span, modes.clone(), keys.collect());
        self.records.push(RecordOutline { span, kind, modes, schemas, keys });
    }
}
