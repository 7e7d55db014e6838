//! One entry of a zone: a card or token, and the attributes after it.

use std::fmt::Write;

use cardc_compiler::diagnostic::{Code, Diagnostic, Severity};
use cardc_core::{Color, Symbol, TypeWord, Zone};
use cardc_engine::{MAX_OBJECTS, Marks, PlayerId};
use cardc_ir::{CardId, FaceId};
use cardc_pool::fold_name;
use cardc_syntax::{Span, Text};

use super::state::after;
use super::values::{aimed, counters, number, one_of, reference, seat};
use super::{Read, Reader, bad, lack};
use crate::position::{Details, Entry, Link};

#[derive(Clone, Copy)]
enum Attribute {
    /// Which printing it is, or how Forge is to put it in place.
    Inert,
    Mark(Marks),
    Link(Link),
    Id,
    Owner,
    Token,
    BackFace,
    Meld,
    FaceDown,
    Attacking,
    Counters,
    Damage,
    ClassLevel,
    Room,
    RingBearer,
    ChosenColor,
    ChosenType,
    NamedCard,
    Ability,
    Script,
    Lacking(&'static str),
}

const ATTRIBUTES: &[(&str, Attribute)] = &[
    ("Set", Attribute::Inert),
    ("Art", Attribute::Inert),
    ("NoETBTrigs", Attribute::Inert),
    ("Tapped", Attribute::Mark(Marks::TAPPED)),
    ("SummonSick", Attribute::Mark(Marks::SUMMONING_SICK)),
    ("Renowned", Attribute::Mark(Marks::RENOWNED)),
    ("Monstrous", Attribute::Mark(Marks::MONSTROUS)),
    ("Suspected", Attribute::Mark(Marks::SUSPECTED)),
    ("Solved", Attribute::Mark(Marks::SOLVED)),
    ("Saddled", Attribute::Mark(Marks::SADDLED)),
    ("OnAdventure", Attribute::Mark(Marks::ON_ADVENTURE)),
    ("Foretold", Attribute::Mark(Marks::FORETOLD.union(Marks::FACE_DOWN))),
    ("IsCommander", Attribute::Mark(Marks::COMMANDER)),
    ("AttachedTo", Attribute::Link(Link::AttachedTo)),
    ("Attaching", Attribute::Link(Link::AttachedTo)),
    ("EnchantingPlayer", Attribute::Link(Link::AttachedTo)),
    ("ExiledWith", Attribute::Link(Link::ExiledWith)),
    ("RememberedCards", Attribute::Link(Link::Remembers)),
    ("Imprinting", Attribute::Link(Link::Imprints)),
    ("ChosenCards", Attribute::Link(Link::Chose)),
    ("Id", Attribute::Id),
    ("Owner", Attribute::Owner),
    ("IsToken", Attribute::Token),
    ("Transformed", Attribute::BackFace),
    ("Flipped", Attribute::BackFace),
    ("Modal", Attribute::BackFace),
    ("Meld", Attribute::Meld),
    ("FaceDown", Attribute::FaceDown),
    ("Attacking", Attribute::Attacking),
    ("Counters", Attribute::Counters),
    ("Damage", Attribute::Damage),
    ("ClassLevel", Attribute::ClassLevel),
    ("UnlockedRoom", Attribute::Room),
    ("IsRingBearer", Attribute::RingBearer),
    ("ChosenColor", Attribute::ChosenColor),
    ("ChosenType", Attribute::ChosenType),
    ("NamedCard", Attribute::NamedCard),
    ("Ability", Attribute::Ability),
    ("ExecuteScript", Attribute::Script),
    ("MergedCards", Attribute::Lacking("merged permanents in a puzzle")),
    ("PhasedOut", Attribute::Lacking("phased-out permanents in a puzzle")),
];

impl<'s> Reader<'s> {
    pub(super) fn entry(&mut self, text: Text<'s>, holder: PlayerId, zone: Zone) -> Read<Entry> {
        if self.position.entries.len() >= MAX_OBJECTS {
            return Err(Diagnostic::new(
                Code::Limit,
                text.span(),
                format!("the puzzle is past the limit of {MAX_OBJECTS} objects"),
            ));
        }
        let (name, attributes) =
            text.split_once("|").map_or((text, text.end()), |(name, rest)| (name.trim(), rest));
        let (face, is_token) = match (name.strip_prefix("T:"), name.strip_prefix("t:")) {
            (Some(script), _) => (self.token_script(script.trim())?.front(), true),
            (_, Some(description)) => (self.described_token(description)?.front(), true),
            _ => (self.card(&name, name.span())?, false),
        };
        let mut entry = Entry {
            span: name.span(),
            face,
            is_token,
            zone,
            holder,
            owner: holder,
            details: Details::default(),
        };
        for attribute in attributes.list(&['|']) {
            self.attempt(|reader| reader.attribute(&mut entry, attribute));
        }
        Ok(entry)
    }

    /// The face of this name, or for a name of the whole card the one that is usually up.
    pub(super) fn card(&self, name: &str, span: Span) -> Read<FaceId> {
        if let Some(fault) = self.pool.check_names([(name, span)]).pop() {
            return Err(fault);
        }
        let id = self.pool.find(name).map_err(|error| bad(span, error.to_string()))?;
        let (card, name) = (self.pool.catalog().card(id), fold_name(name));
        let named =
            card.faces.iter().position(|face| fold_name(face.printed.name.as_str()) == name);
        Ok(id.face(named.map_or(card.resting_face(), |at| at as u16)))
    }

    fn token_script(&self, name: Text<'_>) -> Read<CardId> {
        let id = self.pool.scripts().find_token(&name);
        let id = id.ok_or_else(|| {
            Diagnostic::new(
                Code::UnknownToken,
                name.span(),
                format!("no token script is named `{name}`"),
            )
        })?;
        self.pool.require_playable(id).map_err(|error| {
            Diagnostic::new(Code::Unplayable, name.span(), error.to_string())
                .with_severity(Severity::Note)
        })
    }

    /// `Soldier,P:1,T:1,Cost:no cost,Color:W,Types:Creature-Soldier,Keywords:Flying-Haste,Image:…`
    fn described_token(&mut self, description: Text<'s>) -> Read<CardId> {
        if let Some(&id) = self.tokens.get(description.as_str()) {
            return Ok(id);
        }
        let mut parts = description.list(&[',']);
        let mut script = format!(
            "Name:{}\n",
            parts.next().ok_or_else(|| bad(description.span(), "the token has no name"))?
        );
        let (mut power, mut toughness, mut is_creature) = ("0", "0", false);
        for part in parts {
            let (key, value) = part
                .split_once(":")
                .map_or((part, part.end()), |(key, value)| (key.trim(), value.trim()));
            match key.as_str() {
                "P" => power = value.as_str(),
                "T" => toughness = value.as_str(),
                "Cost" => _ = writeln!(script, "ManaCost:{value}"),
                "Types" => {
                    is_creature = value.list(&['-']).any(|word| word.as_str() == "Creature");
                    _ = writeln!(script, "Types:{}", value.replace('-', " "));
                }
                "Color" => {
                    let colors = Color::ALL
                        .into_iter()
                        .filter(|&color| value.contains(cardc_core::ManaType::from(color).name()));
                    let colors: Vec<_> = colors.map(|color| color.name().to_lowercase()).collect();
                    _ = writeln!(
                        script,
                        "Colors:{}",
                        if colors.is_empty() { "colorless".into() } else { colors.join(",") }
                    );
                }
                "Keywords" => {
                    value.list(&['-']).for_each(|keyword| _ = writeln!(script, "K:{keyword}"))
                }
                "Image" => {}
                _ => {
                    return Err(bad(
                        key.span(),
                        format!(
                            "`{key}` is no part of a token, which has P, T, Cost, Color, Types, Keywords and Image"
                        ),
                    ));
                }
            }
        }
        if is_creature {
            _ = writeln!(script, "PT:{power}/{toughness}");
        }
        let (id, _) = self.scripts.add(script, description.span())?;
        self.tokens.insert(description.as_str(), id);
        Ok(id)
    }

    fn attribute(&mut self, entry: &mut Entry, text: Text<'s>) -> Read {
        let (key, value) = text
            .split_once(":")
            .map_or((text, text.end()), |(key, value)| (key.trim(), value.trim()));
        let is_set_code = text.len() <= 4
            && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        let attribute = match one_of(key, "attribute of a card", ATTRIBUTES) {
            Err(_) if is_set_code => {
                self.warn(
                    text.span(),
                    format!("`{text}` is taken for a set's code, which is written `Set:{text}`"),
                );
                Attribute::Inert
            }
            found => found?,
        };
        let details = &mut entry.details;
        match attribute {
            Attribute::Inert => {}
            Attribute::Mark(marks) => details.marks |= marks,
            Attribute::Link(link) => {
                for other in value.list(&[',']) {
                    details.links.push((link, reference(other)?));
                }
            }
            Attribute::Id => details.id = Some(number(value)?),
            Attribute::Owner => entry.owner = self.seated(seat(value)?),
            Attribute::Token => entry.is_token = true,
            Attribute::BackFace => entry.face = self.back_face(entry.face, key)?,
            Attribute::Meld => {
                details.melded_with =
                    Some(self.card(&value.replace('^', ","), value.span())?.card());
                entry.face = self.back_face(entry.face, key)?;
            }
            Attribute::FaceDown if value.is_empty() => details.marks |= Marks::FACE_DOWN,
            Attribute::FaceDown => {
                details.marks |= Marks::FACE_DOWN
                    | one_of(value, "way to be face down", &[("Manifested", Marks::MANIFESTED)])?
            }
            Attribute::Attacking => {
                details.marks |= Marks::ATTACKING;
                if !value.is_empty() {
                    details.links.push((Link::Attacks, reference(value)?));
                }
            }
            Attribute::Counters => details.counters = Some(counters(value)?),
            Attribute::Damage => details.damage = number::<u16>(value)?.into(),
            Attribute::ClassLevel => details.levels_gained = number::<u8>(value)?.saturating_sub(1),
            Attribute::Room => {
                details.marks |= one_of(
                    value,
                    "door",
                    &[("LeftSplit", Marks::LEFT_DOOR), ("RightSplit", Marks::RIGHT_DOOR)],
                )?
            }
            Attribute::RingBearer => details.bears_ring = true,
            Attribute::ChosenColor => {
                for color in value.list(&[',']) {
                    details.chosen.colors = details.chosen.colors.with(one_of(
                        color,
                        "colour",
                        &Color::ALL.map(|color| (color.name(), color)),
                    )?);
                }
            }
            Attribute::ChosenType => details.chosen.types.push(
                TypeWord::named(&value)
                    .ok_or_else(|| bad(value.span(), format!("`{value}` is no type")))?,
            ),
            Attribute::NamedCard => details.chosen.names.push(Symbol::new(&value)),
            Attribute::Ability => {
                let is_named = |key: Text<'_>| {
                    after(key, "ability").is_some_and(|name| name.eq_ignore_ascii_case(&value))
                };
                let line = self.state.iter().rfind(|line| is_named(line.0));
                let &(_, record) = line.ok_or_else(|| {
                    bad(value.span(), format!("the state has no line `Ability{value}=`"))
                })?;
                details.granted.push(self.scripts.ability(&record, "", record.span())?.0);
            }
            Attribute::Script => {
                let (name, target) = aimed(value)?;
                details.script = Some((self.scripts.svar(entry.face, &name, name.span())?, target));
            }
            Attribute::Lacking(what) => return Err(lack(key.span(), what)),
        }
        Ok(())
    }

    fn back_face(&self, face: FaceId, key: Text<'_>) -> Read<FaceId> {
        let has_back =
            self.pool.catalog().get(face.card()).is_some_and(|card| card.faces.len() > 1);
        has_back
            .then(|| face.card().face(1))
            .ok_or_else(|| bad(key.span(), "this card has only one face"))
    }
}
