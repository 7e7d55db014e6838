//! Faces, and the lines that give their printed characteristics.

use std::borrow::Cow;

use cardc_core::{Color, Colors, Keyword, Subtype, SubtypeKind, Symbol, TypeWord, Types};
use cardc_ir::declare::RecordKind;
use cardc_ir::{AbilityId, Characteristics, Face, Layout, Summary};
use cardc_syntax::{Line, LineKind, Record, Script, Span, Text};

use super::texts::Draft;
use super::{Lowering, Purpose};
use crate::Feature;
use crate::diagnostic::{Code, Diagnostic, Severity, nearest};

type Written<'s> = cardc_syntax::Face<'s>;

/// The lines that a face has at most one of.
const SINGLE_LINES: [LineKind; 9] = {
    use LineKind::*;
    [Name, ManaCost, Colors, Types, PowerToughness, Loyalty, Defense, Oracle, AlternateMode]
};

/// A printed power or toughness, with `*` as 0 (CR 208.2).
fn printed_number(text: &str) -> Option<i32> {
    let number = match text {
        "*" => "0",
        _ => text
            .strip_prefix("*+")
            .or(text.strip_suffix("+*"))
            .or(text.strip_suffix("-*"))
            .unwrap_or(text),
    };
    number.parse().ok()
}

impl<'s> Lowering<'s> {
    pub(super) fn faces(&mut self, script: &'s Script<'s>) -> (Option<Layout>, Vec<Face>) {
        let mode = script.faces.iter().find_map(|face| face.get(LineKind::AlternateMode));
        self.current.key = "AlternateMode";
        let layout = mode.map_or(Some(Layout::Single), |mode| self.read(mode));
        self.check_face_count(mode, &script.faces);

        let faces: Vec<_> = script.faces.iter().filter_map(|face| self.borrowed(face)).collect();
        // Each face's filters may name a subtype of the author's own that another face has.
        let printed: Vec<_> = faces.iter().map(|face| self.characteristics(face)).collect();
        let mut faces: Vec<_> = faces
            .into_iter()
            .zip(printed)
            .map(|(face, printed)| self.face(face, printed))
            .collect();
        if let ([left, right], Some("Split")) = (faces.as_slice(), mode.map(Text::as_str)) {
            faces.push(both_halves(left, right));
        }
        self.links.printed = self.abilities.len();
        self.links.clear_named();
        (layout, faces)
    }

    fn check_face_count(&mut self, mode: Option<Text<'s>>, faces: &[Written<'s>]) {
        let (fewest, most) = match mode.map(Text::as_str) {
            None | Some("None") => (1, 1),
            Some("Specialize") => (6, 6),
            Some("Meld") => (1, 2),
            Some(_) => (2, 2),
        };
        match (mode, faces.get(most)) {
            (None, Some(extra)) => self.error(
                Code::BadFaces,
                extra.opener,
                "a card with a second face needs an `AlternateMode:` line",
            ),
            (Some(mode), Some(extra)) => self.error(
                Code::BadFaces,
                extra.opener,
                format!("this is one face more than `{mode}` has"),
            ),
            (Some(mode), None) if faces.len() < fewest && self.broken_lines.is_empty() => self
                .error(
                    Code::BadFaces,
                    mode.span(),
                    format!("`{mode}` needs {fewest} faces, and the script has {}", faces.len()),
                ),
            _ => {}
        }
    }

    /// The face itself, or the one that its `CopyFaceFrom` names.
    fn borrowed(&mut self, face: &'s Written<'s>) -> Option<Cow<'s, Written<'s>>> {
        let Some(name) = face.get(LineKind::CopyFaceFrom) else { return Some(Cow::Borrowed(face)) };
        let lender = self.pool.card(&name).and_then(|card| self.pool.script(card));
        let lent = lender.and_then(|script| {
            let mut draft = Draft::default();
            draft.push(&script);
            let faces = Script::parse_at(self.texts.add_draft(draft, name.span())).faces;
            faces.into_iter().find(|face| {
                face.get(LineKind::Name).is_some_and(|own| own.eq_ignore_ascii_case(&name))
            })
        });
        if lent.is_none() {
            let message = format!("the pool has no card `{name}` to take this face from");
            let near = self.pool.nearest_card(&name);
            self.findings.report(
                Diagnostic::new(Code::UnknownCard, name.span(), message)
                    .did_you_mean(&name, near.as_deref()),
            );
        }
        lent.map(Cow::Owned)
    }

    fn characteristics(&mut self, face: &Written<'s>) -> Characteristics {
        let mut printed = Characteristics::default();
        if let Some(name) = face.get(LineKind::Name).filter(|_| self.purpose != Purpose::Check) {
            printed.name = Symbol::new(&name);
        }
        if let Some(line) = face.get(LineKind::Types) {
            self.type_line(line, &mut printed);
        }
        if let Some(text) = face.get(LineKind::PowerToughness) {
            let both = text.as_str().split_once('/');
            match both.and_then(|(power, toughness)| {
                printed_number(power.trim()).zip(printed_number(toughness.trim()))
            }) {
                Some(both) => (printed.power, printed.toughness) = both,
                None => self.bad_value(text, "a power and toughness such as `2/3` or `*/1+*`", []),
            }
        }
        printed
    }

    fn type_line(&mut self, line: Text<'s>, printed: &mut Characteristics) {
        let mut words = line.words().peekable();
        while let Some(mut word) = words.next() {
            let pair = words.peek().map(|next| self.texts.get(word.span().to(next.span())));
            if let Some(pair) = pair.filter(|pair| Subtype::named(pair).is_some()) {
                word = pair;
                words.next();
            }
            let subtype = match TypeWord::named(&word) {
                Some(TypeWord::Type(types)) => {
                    printed.types |= types;
                    continue;
                }
                Some(TypeWord::Subtype(subtype)) => Some(subtype),
                None if printed.is(Types::NONTRADITIONAL) => continue,
                None => self.own_subtype(word, printed.types),
            };
            if subtype.is_some_and(|subtype| !printed.subtypes.insert(subtype)) {
                let message =
                    format!("a face can have at most {} subtypes", cardc_core::Subtypes::CAPACITY);
                return self.error(Code::Limit, word.span(), message);
            }
        }
    }

    /// A word of a type line that Magic does not have, after these types.
    fn own_subtype(&mut self, word: Text<'s>, types: Types) -> Option<Subtype> {
        self.current.key = "Types";
        if self.is_special(word, crate::known::special::TYPES) {
            return None;
        }
        if let Some(declared) = self.pool.subtype(&word) {
            return Some(declared);
        }
        let unknown =
            Diagnostic::new(Code::UnknownType, word.span(), format!("`{word}` is no type"));
        let kinds = [SubtypeKind::Creature].into_iter().chain(SubtypeKind::ALL.into_iter().skip(1));
        let kind = kinds.into_iter().find(|kind| kind.card_types().intersects(types));
        let is_slip =
            |known: &str| strsim::osa_distance(&known.to_lowercase(), &word.to_lowercase()) <= 1;
        let near_type = nearest(&word, Types::all().names()).filter(|near| is_slip(near));
        let (Some(kind), None, true) = (kind, near_type, word.starts_with(char::is_alphanumeric))
        else {
            self.findings.report(unknown.did_you_mean(&word, Types::all().names()));
            return None;
        };
        if let Some(near) =
            nearest(&word, kind.members().map(Subtype::name)).filter(|near| is_slip(near))
        {
            self.findings
                .report(unknown.with_severity(Severity::Warning).did_you_mean(&word, [near]));
        }
        let subtype = Subtype::custom(&word, kind);
        if subtype.is_none() {
            self.error(
                Code::Limit,
                word.span(),
                "the pool has more subtypes of its own than there is room for",
            );
        }
        self.own_subtypes.extend(subtype);
        subtype
    }

    fn face(&mut self, face: Cow<'s, Written<'s>>, mut printed: Characteristics) -> Face {
        let span = face.lines.iter().map(Line::span).reduce(Span::to).unwrap_or(face.opener);
        let name = face.get(LineKind::Name).map_or("", Text::as_str);
        self.open_scope(span, &face.lines, Some(name));
        self.check_lines(&face, &printed);
        self.face_types = printed.types;

        let mana_cost =
            face.get(LineKind::ManaCost).filter(|&cost| cost != "no cost" && !cost.is_empty());
        let needed_x = mana_cost.and_then(|cost| self.read_needed_x(cost)).map(Box::new);
        let mana_cost = mana_cost.and_then(|cost| self.read_mana_cost(cost));
        printed.mana_value =
            mana_cost.as_ref().map_or(0, |cost| cost.mana_value().try_into().unwrap_or(i32::MAX));
        printed.colors = match face.get(LineKind::Colors) {
            Some(indicator) => self.colors(indicator),
            None => mana_cost.as_ref().map_or(Colors::NONE, |cost| cost.colors()),
        };
        let loyalty = face.get(LineKind::Loyalty).and_then(|text| self.read_amount(text));
        let defense = face.get(LineKind::Defense).and_then(|text| self.read_amount(text));
        let hand_and_life =
            face.get(LineKind::HandLifeModifier).and_then(|text| self.hand_and_life(text));
        let oracle = face
            .get(LineKind::Oracle)
            .filter(|_| self.purpose != Purpose::Check)
            .map_or_else(Box::default, |text| text.replace("\\n", "\n").into());

        let is_siege = printed.subtypes.contains(const { Subtype::known("Siege") });
        let siege = face.get(LineKind::Types).filter(|_| is_siege);
        let mut abilities = Vec::new();
        for (place, line) in face.lines.iter().enumerate() {
            if line.kind != LineKind::Keyword {
                let record = match face {
                    Cow::Borrowed(face) => face.lines[place].record().map(Cow::Borrowed),
                    Cow::Owned(_) => line.record().cloned().map(Cow::Owned),
                };
                if let Some(record) = record {
                    self.ability_line(line.kind, record, None, &mut abilities);
                }
            } else if let Some(granted) = self.read_keyword(line.value) {
                granted.keyword.into_iter().for_each(|keyword| printed.keywords.insert(keyword));
                abilities.extend(granted.abilities);
            }
        }
        // CR 310.11b.
        if let Some(line) = siege {
            let keyword = self.texts.respell("Siege", line.span());
            abilities.extend(
                self.read_keyword(keyword).into_iter().flat_map(|granted| granted.abilities),
            );
        }
        // These define characteristics in every zone (CR 702.73a, 702.114a).
        if printed.has(Keyword::Changeling) {
            printed.subtypes.insert_every(SubtypeKind::Creature);
        }
        if printed.has(Keyword::Devoid) {
            printed.colors = Colors::NONE;
        }
        Face {
            printed,
            mana_cost,
            needed_x,
            loyalty,
            defense,
            hand_and_life,
            abilities,
            oracle,
            summary: Summary::default(),
            plain: None,
        }
    }

    /// Queues the abilities of an `A:`, `T:`, `S:` or `R:` line.
    pub(super) fn ability_line(
        &mut self,
        line: LineKind,
        record: Cow<'s, Record<'s>>,
        part_of: Option<(Option<Keyword>, Text<'s>)>,
        abilities: &mut Vec<AbilityId>,
    ) {
        let kind = match line {
            LineKind::Trigger => RecordKind::Trigger,
            LineKind::Static => RecordKind::Static,
            LineKind::Replacement => RecordKind::Replacement,
            _ => RecordKind::Effect,
        };
        let card = self.id;
        abilities.extend(
            self.queue_abilities(record, kind, part_of).map(|index| AbilityId::new(card, index)),
        );
    }

    fn hand_and_life(&mut self, text: Text<'s>) -> Option<(i32, i32)> {
        let number = |text: &str| text.trim().parse::<i8>().ok().map(i32::from);
        let modifiers =
            text.as_str().split_once('/').and_then(|(hand, life)| number(hand).zip(number(life)));
        if modifiers.is_none() {
            self.bad_value(text, "a hand and a life modifier, such as `+1/-3`", []);
        }
        modifiers
    }
    fn colors(&mut self, indicator: Text<'s>) -> Colors {
        let mut colors = Colors::NONE;
        for name in indicator.list(&[',', ' ']) {
            match Color::named(&name) {
                Some(color) => colors = colors.with(color),
                None if name.eq_ignore_ascii_case("all") => colors = Colors::ALL,
                None if name.eq_ignore_ascii_case("colorless") => {}
                None => self.bad_value(
                    name,
                    "a colour",
                    ["white", "blue", "black", "red", "green", "colorless"],
                ),
            }
        }
        colors
    }

    /// Checks which lines a face has.
    fn check_lines(&mut self, face: &Written<'s>, printed: &Characteristics) {
        let mut seen = [false; SINGLE_LINES.len()];
        for line in face.lines.iter().rev() {
            let place = SINGLE_LINES.iter().position(|&kind| kind == line.kind);
            if place.is_some_and(|place| std::mem::replace(&mut seen[place], true)) {
                let message =
                    format!("`{}:` is given again later, and the last one wins", line.key);
                self.error(Code::Repeated, line.key.span(), message);
            }
            if line.kind == LineKind::Lights {
                self.findings.missing(Feature::new("line", line.kind.key()));
            }
        }
        // Where each printing has its own abilities, the card has none that could be played.
        let has_rules = |(_, line): &(_, Line<'_>)| {
            line.record().is_some()
                || matches!(
                    line.kind,
                    LineKind::Keyword | LineKind::Lights | LineKind::PowerToughness
                )
        };
        if face.variants.iter().any(has_rules) {
            return self.findings.missing(Feature::new("line", "Variant"));
        }
        if self.purpose == Purpose::Rule {
            return;
        }

        let has = |kind: LineKind| {
            let is_meant = |line: &&str| {
                nearest(line.split([':', ' ']).next().unwrap_or(line), [kind.key()]).is_some()
                    || line.starts_with(kind.key())
            };
            face.get(kind).is_some_and(|value| !value.is_empty())
                || self.broken_lines.iter().any(is_meant)
        };
        let enchants = face
            .lines_of(LineKind::Keyword)
            .any(|line| line.value.starts_with("Enchant") || line.value.starts_with("Bestow"));
        let lacking = [
            (!has(LineKind::Name), "a face needs a `Name:` line"),
            (!has(LineKind::Types), "a face needs a `Types:` line"),
            (
                printed.is(Types::CREATURE) && !has(LineKind::PowerToughness),
                "a creature needs a `PT:` line",
            ),
            (
                printed.is(Types::PLANESWALKER) && face.opener.end == 0 && !has(LineKind::Loyalty),
                "a planeswalker needs a `Loyalty:` line",
            ),
            (
                printed.is(Types::BATTLE) && !has(LineKind::Defense),
                "a battle needs a `Defense:` line",
            ),
            (
                printed.subtypes.contains(Subtype::AURA) && !enchants,
                "an Aura needs a `K:Enchant:…` line",
            ),
        ];
        let first = face.lines.first().map(Line::span);
        let span = face.get(LineKind::Types).map(Text::span).or(first).unwrap_or(face.opener);
        if let Some((_, message)) = lacking.into_iter().find(|&(lacks, _)| lacks) {
            self.error(Code::MissingLine, span, message);
        }
    }
}

/// A split card where it is not on the stack (CR 709.4).
fn both_halves(left: &Face, right: &Face) -> Face {
    let mut printed = left.printed;
    printed.name = Symbol::new(&format!("{} // {}", left.printed.name, right.printed.name));
    printed.types |= right.printed.types;
    printed.colors |= right.printed.colors;
    printed.mana_value = printed.mana_value.saturating_add(right.printed.mana_value);
    right.printed.keywords.iter().for_each(|keyword| printed.keywords.insert(keyword));
    for &subtype in right.printed.subtypes.listed() {
        let _fits = printed.subtypes.insert(subtype);
    }
    let costs = [&left.mana_cost, &right.mana_cost].into_iter().flatten().cloned();
    Face {
        printed,
        mana_cost: costs.reduce(|mut sum, cost| {
            sum.add(&cost);
            sum
        }),
        needed_x: None,
        loyalty: None,
        defense: None,
        hand_and_life: None,
        abilities: [&left.abilities[..], &right.abilities[..]].concat(),
        oracle: format!("{}\n{}", left.oracle, right.oracle).into(),
        summary: Summary::default(),
        plain: None,
    }
}
