//! Flags, zones, steps and types.

use cardc_core::{Step, Steps, Subtype, SubtypeKind, TypeWord, Types, Zone, Zones};
use cardc_ir::Aspects;
use cardc_syntax::{Span, Text};

use super::Lowering;
use super::findings::{Expected, Finding};
use crate::Feature;
use crate::diagnostic::{Code, Diagnostic, Severity, nearest};
use crate::known::special;

const TYPE_GIVING_KEYS: [&str; 3] = ["Types", "AddType", "AddTypes"];

/// Each name of a step or phase, with its first and last step. Spaces and letter case do not count.
const STEP_NAMES: &[(&str, Step, Step)] = {
    use Step::*;
    &[
        ("Upkeep", Upkeep, Upkeep),
        ("End of Turn", End, End),
        ("BeginCombat", BeginCombat, BeginCombat),
        ("Untap", Untap, Untap),
        ("Draw", Draw, Draw),
        ("Main1", Main1, Main1),
        ("Declare Attackers", DeclareAttackers, DeclareAttackers),
        ("Declare Blockers", DeclareBlockers, DeclareBlockers),
        ("First Strike Damage", FirstStrikeDamage, FirstStrikeDamage),
        ("Combat Damage", CombatDamage, CombatDamage),
        ("EndCombat", EndCombat, EndCombat),
        ("Main2", Main2, Main2),
        ("End", End, End),
        ("Cleanup", Cleanup, Cleanup),
        ("Beginning", Untap, Draw),
        ("Combat", BeginCombat, EndCombat),
    ]
};

fn steps_named(name: &str) -> Option<(Step, Step)> {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase())
    }
    let found = STEP_NAMES.iter().find(|(known, ..)| letters(known).eq(letters(name)));
    found.map(|&(_, first, last)| (first, last))
}

impl<'s> Lowering<'s> {
    /// Whether `text` is one of these words, which Forge takes here and the engine does not.
    pub(super) fn is_special(&mut self, text: Text<'_>, words: &[&str]) -> bool {
        let is_special = words.contains(&text.as_str());
        if is_special {
            self.unplayed_value(text);
        }
        is_special
    }

    fn unplayed_value(&mut self, text: Text<'_>) {
        self.findings.missing(Feature::new("value", format!("{}$ {text}", self.current.key)));
    }

    pub(super) fn bad_value<'a>(
        &mut self,
        text: Text<'_>,
        expected: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        let message = match text.as_str() {
            "" => format!("{expected} is missing here"),
            _ => format!("`{text}` is not {expected}"),
        };
        self.findings.report(
            Diagnostic::new(Code::BadValue, text.span(), message).did_you_mean(&text, known),
        );
    }

    pub(super) fn read_flag(&mut self, text: Text<'s>) -> Option<bool> {
        if text.is_empty() || text.eq_ignore_ascii_case("true") {
            return Some(true);
        }
        if text.eq_ignore_ascii_case("false") {
            let message = format!(
                "Forge takes `{}$` as on whatever its value; leave the key out",
                self.current.key
            );
            let mut diagnostic = Diagnostic::new(Code::FlagFalse, text.span(), message);
            let params = &self.current.params;
            if let Some(pair) = params.windows(2).find(|pair| pair[1].value == text) {
                diagnostic =
                    diagnostic.fix(Span::new(pair[0].value.span().end, text.span().end), "");
            }
            self.findings.report(diagnostic);
            return Some(false);
        }
        // Forge gives some flags a meaning by their value, which taking them as on would drop.
        match nearest(&text, ["True", "False"]) {
            Some(near) => self.bad_value(text, "`True`", [near]),
            None => self.unplayed_value(text),
        }
        None
    }

    pub(super) fn read_zones(&mut self, text: Text<'s>) -> Option<Zones> {
        let mut zones = Some(Zones::NONE);
        for name in text.split(",").map(Text::trim) {
            let more = match Zone::named(&name).filter(|&zone| zone != Zone::Nowhere) {
                Some(zone) => Some(zone.into()),
                None if name == "Any" || name == "All" => Some(Zones::IN_GAME),
                // No game is played for ante, so among other zones that one adds nothing.
                None if name == "Ante" && text.contains(",") => Some(Zones::NONE),
                None if self.is_special(name, special::ZONES) => None,
                None => {
                    self.bad_value(
                        name,
                        "a zone",
                        Zones::IN_GAME.with(Zone::Sideboard).iter().map(Zone::name),
                    );
                    None
                }
            };
            zones = zones.zip(more).map(|(zones, more)| zones | more);
        }
        // Whatever names a zone depends on what is in it.
        for zone in zones?.iter() {
            self.findings.reads |= Aspects::of(zone);
        }
        zones
    }

    pub(super) fn read_steps(&mut self, text: Text<'s>) -> Option<Steps> {
        self.findings.reads |= Aspects::HISTORY;
        let mut steps = Steps::NONE;
        for item in text.split(",").map(Text::trim) {
            steps |= match item.split_once("->") {
                None if item == "Main" => Steps::of(Step::Main1).with(Step::Main2),
                None if item == "All" => Steps::ALL,
                None => self.step(item).map(|(first, last)| Steps::range(first, last))?,
                Some((first, last)) => {
                    let first = self.step(first.trim())?.0;
                    let last =
                        if last.is_empty() { Step::Cleanup } else { self.step(last.trim())?.1 };
                    if last < first {
                        self.bad_value(item, "in the order of a turn", []);
                        return None;
                    }
                    Steps::range(first, last)
                }
            };
        }
        Some(steps)
    }

    fn step(&mut self, name: Text<'s>) -> Option<(Step, Step)> {
        let steps = steps_named(&name);
        if steps.is_none() {
            self.bad_value(name, "a step or phase", STEP_NAMES.iter().map(|&(name, ..)| name));
        }
        steps
    }

    pub(super) fn read_type(&mut self, text: Text<'s>) -> Option<TypeWord> {
        if let Some(known) = TypeWord::named(&text) {
            return Some(known);
        }
        if self.is_special(text, special::TYPES) {
            return None;
        }
        let own = self.own_subtypes.iter().copied().find(|subtype| text == subtype.name());
        let custom = own.or_else(|| self.pool.subtype(&text));
        let custom = custom.or_else(|| self.given_subtype(text));
        if custom.is_none() {
            self.findings.push(Finding::Unknown(text, Expected::Type));
        }
        custom.map(TypeWord::Subtype)
    }

    /// A creature type of the author's own that no card prints and this key gives.
    fn given_subtype(&mut self, text: Text<'s>) -> Option<Subtype> {
        let is_name = text.starts_with(char::is_uppercase)
            && text.chars().skip(1).all(|letter| letter.is_lowercase() || letter == '-');
        if !is_name
            || self.current.in_filter
            || !TYPE_GIVING_KEYS.contains(&self.current.key)
            || nearest(&text, Types::all().names()).is_some()
        {
            return None;
        }
        let unknown =
            Diagnostic::new(Code::UnknownType, text.span(), format!("`{text}` is no type"))
                .with_severity(Severity::Warning)
                .did_you_mean(&text, Subtype::all().map(Subtype::name));
        if unknown.suggestion.as_ref().is_some_and(|edit| edit.safe) {
            self.findings.report(unknown);
        }
        Subtype::custom(&text, SubtypeKind::Creature)
    }
}
