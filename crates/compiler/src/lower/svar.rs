//! Names: of SVars that hold records, and of tokens and cards.

use std::borrow::Cow;

use cardc_ir::declare::{Kind, Modes, RecordKind};
use cardc_ir::statics::StaticMode;
use cardc_ir::trigger::TriggerMode;
use cardc_ir::{AbilityId, CardId, Defined, NodeId};
use cardc_syntax::{Line, Record, SVar, Span, Text};

use super::findings::Finding;
use super::record::{Job, NODE_KEYS};
use super::texts::Scope;
use super::{Lowering, index, word};
use crate::diagnostic::{Code, Diagnostic};
use crate::known::{self, special};
use crate::{Named, SVarUse};

/// The kinds of record that a text could be. `Mode$` alone does not tell a trigger from a static.
fn could_be(record: &Record<'_>, kind: RecordKind) -> bool {
    // One whose `$` is lost is reported where it stands.
    let first = record.params.first().and_then(|param| param.key.split(" ").next());
    let is_node = first.is_some_and(|first| NODE_KEYS.contains(&first.as_str()))
        || NODE_KEYS.iter().any(|key| record.param(key).is_some());
    let only_in = |own, other| {
        record.get("Mode").is_some_and(|mode| {
            index::modes(own).find(&mode).is_some() || index::modes(other).find(&mode).is_none()
        })
    };
    match kind {
        RecordKind::Effect => is_node,
        _ if is_node => false,
        RecordKind::Trigger => only_in(TriggerMode::TABLE, StaticMode::TABLE),
        RecordKind::Static => only_in(StaticMode::TABLE, TriggerMode::TABLE),
        RecordKind::Replacement => record.param("Event").is_some(),
    }
}

const KINDS: [(RecordKind, &str); 4] = [
    (RecordKind::Effect, "an ability (`DB$ …`)"),
    (RecordKind::Static, "a static ability (`Mode$ …`)"),
    (RecordKind::Trigger, "a trigger (`Mode$ …`)"),
    (RecordKind::Replacement, "a replacement effect (`Event$ …`)"),
];

/// The kind of record that an SVar holds, and what a message calls it.
pub(super) fn record_in(svar: SVar<'_>) -> Option<(RecordKind, &'static str)> {
    let first = svar.value.as_str().split('$').next()?.trim();
    if !svar.value.contains('|')
        && !NODE_KEYS.contains(&first)
        && first != "Mode"
        && first != "Event"
    {
        return None;
    }
    let record = Record::parse(svar.value);
    KINDS.into_iter().find(|&(kind, _)| could_be(&record, kind))
}

impl<'s> Lowering<'s> {
    /// Puts the SVars of a face or an expansion in scope.
    pub(super) fn open_scope(&mut self, span: Span, lines: &[Line<'s>], name: Option<&'s str>) {
        let svars: Vec<_> = lines.iter().filter_map(Line::svar).collect();
        let mut by_name: Vec<_> = svars.iter().map(|svar| svar.name).collect();
        by_name.sort_by_key(|name| name.as_str());
        for pair in by_name.windows(2).filter(|pair| pair[0].as_str() == pair[1].as_str()) {
            let message = format!("`{}` is defined again later, and the last one wins", pair[0]);
            self.error(Code::Repeated, pair[0].span(), message);
        }

        // Few scripts write any, and one search of the whole is quicker than one of each line.
        let whole = self.texts.get(span);
        let marked = |mark: &'static str| {
            let lines = if whole.has(mark) { lines } else { &[] };
            lines.iter().filter(move |line| line.value.has(mark))
        };
        let pieces = marked("SVar$")
            .chain(marked("Announce$"))
            .flat_map(|line| line.value.as_str().split('|').skip(1));
        let written = pieces
            .filter_map(|piece| piece.split_once('$'))
            .filter(|(key, _)| known::WRITING_KEYS.contains(&key.trim()))
            .flat_map(|(key, names)| names.split(',').map(move |name| (key.trim(), name.trim())))
            // The X that is announced is the X that is paid.
            .filter_map(|pair| (pair != ("Announce", "X")).then_some(pair.1));
        // Several coins that nobody calls are counted in X.
        let counts_coins = marked("NoCall$").any(|line| line.value.has("| Amount$"));
        let others = known::WRITING_MARKS.iter().filter(|(mark, _)| marked(mark).next().is_some());
        let written =
            written.chain(counts_coins.then_some("X")).chain(others.map(|&(_, variable)| variable));
        self.texts.add_scope(Scope { span, svars, written: written.collect(), name });
    }

    /// Notes that `name` is used, and gives its definition.
    pub(super) fn mention(&mut self, name: Text<'s>, kind: Option<Kind>) -> Option<SVar<'s>> {
        let svar = self.texts.svar(name);
        let definition = svar.map(|svar| svar.name.span());
        self.findings.detail(Finding::SVar(SVarUse { span: name.span(), definition, kind }));
        svar
    }

    pub(super) fn undefined(&mut self, name: Text<'s>) {
        let span = name.span();
        // The line that was meant to define it has been reported.
        let is_meant = |line: &&str| line.split([':', ' ']).take(2).any(|word| name == word);
        if name.is_empty() {
            self.error(Code::BadValue, span, format!("`{}$` needs a value", self.current.key));
        } else if !self.broken_lines.iter().any(is_meant) {
            let hint =
                if name == "X" { "; the X that was paid is `SVar:X:Count$xPaid`" } else { "" };
            let defined = self.texts.scopes(span).flat_map(|scope| &scope.svars);
            // A separator would cut a name short here, so an SVar that has one cannot be suggested.
            let cuts = |mark: char| "|$,&./+:;<> ".contains(mark) && !name.contains(mark);
            let (barred, defined): (Vec<_>, Vec<_>) =
                defined.map(|svar| svar.name).take(200).partition(|other| other.contains(cuts));
            let message = format!("`{name}` is not defined{hint}");
            let diagnostic = match barred.iter().find(|other| name == &*other.replace(cuts, "")) {
                Some(other) => {
                    let stray: String = other.matches(cuts).collect();
                    let message = format!("{message}; `SVar:{other}` has a stray `{stray}`");
                    Diagnostic::new(Code::UndefinedSVar, span, message)
                        .suggest(other.span(), name.as_str())
                }
                None => Diagnostic::new(Code::UndefinedSVar, span, message)
                    .did_you_mean(&name, defined.iter().map(|other| other.as_str())),
            };
            self.findings.report(diagnostic);
        }
    }

    fn definition(&mut self, name: Text<'s>, kind: Kind) -> Option<SVar<'s>> {
        let svar = self.mention(name, Some(kind));
        if svar.is_none() {
            self.undefined(name);
        }
        svar
    }

    fn record_of(
        &mut self,
        name: Text<'s>,
        svar: SVar<'s>,
        kind: RecordKind,
    ) -> Option<Cow<'s, Record<'s>>> {
        let record = match self.svar_records.binary_search_by_key(&svar.value.span(), |at| at.span)
        {
            Ok(place) => Cow::Borrowed(self.svar_records[place]),
            Err(_) => Cow::Owned(Record::parse(svar.value)),
        };
        // A record whose first key is misspelt is reported where it stands.
        let holds = (!could_be(&record, kind)).then(|| match record_in(svar) {
            Some((_, what)) => Some(what),
            None => (record.params.len() < 2).then_some("no record"),
        });
        if let Some(holds) = holds.flatten() {
            let needed = KINDS.iter().find(|&&(other, _)| other == kind)?.1;
            self.error(
                Code::WrongSVarKind,
                name.span(),
                format!("`{name}` holds {holds}, and {needed} is needed here"),
            );
            return None;
        }
        Some(record)
    }

    pub(super) fn read_node(&mut self, name: Text<'s>) -> Option<NodeId> {
        let svar = self.definition(name, Kind::Node)?;
        let at = svar.value.span().start;
        let index = match self.node_of.get(&at) {
            Some(&index) => index,
            None => {
                let kind = RecordKind::Effect;
                let record = self.record_of(name, svar, kind)?;
                let node = self.add_node();
                self.node_of.insert(at, node);
                self.queue.push_back(Job {
                    record,
                    kind,
                    node: Some(node),
                    ability: None,
                    part_of: None,
                    mode: None,
                });
                node
            }
        };
        self.links.name(self.current.key, name, index);
        Some(NodeId::new(self.id, index))
    }

    pub(super) fn read_abilities(
        &mut self,
        name: Text<'s>,
        kind: RecordKind,
    ) -> Option<Vec<AbilityId>> {
        let svar = self.definition(name, Kind::Ability(kind))?;
        let record = self.record_of(name, svar, kind)?;
        let at = svar.value.span().start;
        let indices = self.abilities_of.get(&at).cloned();
        let indices = indices.unwrap_or_else(|| self.queue_abilities(record, kind, None));
        self.abilities_of.insert(at, indices.clone());
        Some(indices.map(|index| AbilityId::new(self.id, index)).collect())
    }

    /// Checks the value of an unplayed key, and the SVars that it names.
    pub(super) fn check_svars(&mut self, key: Text<'s>, value: Text<'s>) {
        self.current.key = "";
        let Some(kind) = known::svars_in(&key) else {
            return self.check_as_namesakes(key, value);
        };
        for item in value.list(&[',', '&']) {
            // A die's results are `range:name`.
            let name = item.rsplit_once(":").map_or(item, |(_, name)| name);
            match kind {
                Kind::Ability(kind) => drop(self.read_abilities(name, kind)),
                _ => drop(self.read_node(name)),
            }
        }
    }

    /// Checks a value as other declarations read keys of the same name.
    fn check_as_namesakes(&mut self, key: Text<'s>, value: Text<'s>) {
        let mark = self.findings.mark();
        match known::kind_of_key(&key) {
            Some(Kind::Filter) => drop(self.read_filter(value)),
            Some(Kind::Amount) => drop(self.read_amount(value)),
            Some(Kind::Zones) => drop(self.read_zones(value)),
            Some(Kind::Steps) => drop(self.read_steps(value)),
            Some(Kind::Words(words)) if word::is::<Defined>(words) => {
                drop(self.read::<Defined>(value))
            }
            _ => self.check_any_svars(value),
        }
        // A value that is wrong from its first word may be of another kind here.
        if self.findings.error_since(mark).is_some_and(|error| error.start == value.span().start) {
            self.findings.take_back(mark);
            self.check_any_svars(value);
        }
        self.findings.needs.truncate(mark.needs);
    }

    /// Checks each SVar whose name is a word of `value`, as what it seems to hold.
    pub(super) fn check_any_svars(&mut self, value: Text<'s>) {
        for (name, svar) in self.svars_named_in(value) {
            let needs = self.findings.needs.len();
            match record_in(svar) {
                Some((RecordKind::Effect, _)) => drop(self.read_node(name)),
                Some((kind, _)) => drop(self.read_abilities(name, kind)),
                None if svar.value.contains('$') && !svar.value.contains(':') => {
                    drop(self.read_amount(name))
                }
                None => drop(self.mention(name, None)),
            }
            self.findings.needs.truncate(needs);
        }
    }

    /// Notes the SVars that the value of an inert key names.
    pub(super) fn mention_svars(&mut self, key: Text<'s>, value: Text<'s>) {
        if self.findings.detailed && !key.ends_with("Description") && !key.ends_with("Prompt") {
            for (name, _) in self.svars_named_in(value) {
                self.mention(name, None);
            }
        }
    }

    fn svars_named_in(&self, value: Text<'s>) -> Vec<(Text<'s>, SVar<'s>)> {
        let words =
            value.as_str().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let named = |word: Text<'s>| {
            let operands = ["LT", "LE", "EQ", "NE", "GE", "GT"]
                .into_iter()
                .filter_map(|test| Some(word.split_once(test)?.1));
            std::iter::once(word)
                .chain(operands)
                .find_map(|name| Some((name, self.texts.svar(name)?)))
        };
        words.filter_map(|word| named(value.locate(word))).collect()
    }

    pub(super) fn read_name(&mut self, name: Text<'s>, is_token: bool) -> Option<CardId> {
        if self.is_special(name, special::NAMES) {
            return None;
        }
        // A semicolon stands for the comma that would end the name.
        let plain = name.replace(';', ",");
        let (span, pool) = (name.span(), self.pool);
        if let Some(id) = if is_token { pool.token(&plain) } else { pool.card(&plain) } {
            self.findings.push(Finding::Named(Named { id, name: plain.into(), is_token, span }));
            return Some(id);
        }
        let (code, what, near) = match is_token {
            true => (Code::UnknownToken, "token script", pool.nearest_token(&plain)),
            false => (Code::UnknownCard, "card", pool.nearest_card(&plain)),
        };
        let diagnostic = Diagnostic::new(code, span, format!("the pool has no {what} `{name}`"));
        self.findings.report(diagnostic.did_you_mean(&plain, near.as_deref()));
        None
    }
}
