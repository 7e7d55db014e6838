//! `Card`, `Card:2`, `Card:SVar` and `Card:CustomScript:record`, each with an optional `->target`.

use cardc_core::Types;
use cardc_engine::PlayerId;
use cardc_ir::{AbilityId, AbilityKind, FaceId};
use cardc_syntax::Text;

use super::values::aimed;
use super::{Read, Reader, bad, lack};
use crate::position::{Act, Precast};

impl<'s> Reader<'s> {
    pub(super) fn precast(
        &mut self,
        text: Text<'s>,
        player: PlayerId,
        waits: bool,
    ) -> Read<Precast> {
        let (span, (what, target)) = (text.span(), aimed(text)?);
        let (name, part) = what
            .split_once(":")
            .map_or((what, None), |(name, part)| (name.trim(), Some(part.trim())));
        // A colon in a name is written `^`.
        let face = self.card(&name.replace('^', ":"), name.span())?;
        let catalog = self.pool.catalog();
        let is_spell = |id: &AbilityId| matches!(catalog.ability(*id).kind, AbilityKind::Spell(_));
        let spell = catalog.face(face).abilities.iter().copied().find(is_spell);
        let resolve = |id: Option<AbilityId>, which: &str| {
            let node = id.and_then(|id| catalog.ability(id).node());
            node.map(Act::Resolve).ok_or_else(|| bad(span, format!("`{name}` has no {which}")))
        };
        let act = match part.filter(|part| part.as_str() != "0") {
            None if waits => Act::Wait(spell),
            Some(_) if waits => return Err(lack(span, "an ability on the stack of a puzzle")),
            None if catalog.face(face).printed.is(Types::PERMANENT) => Act::Enter,
            None => resolve(spell, "spell ability")?,
            Some(part) if part.starts_with("KW#") => {
                return Err(lack(part.span(), "a keyword's ability as a precast"));
            }
            Some(part) => match (part.parse::<usize>(), part.split_once(":")) {
                (Ok(nth), _) => resolve(
                    self.further_abilities(face).nth(nth.saturating_sub(1)),
                    &format!("ability {nth}"),
                )?,
                (_, Some((kind, record))) if kind.trim().eq_ignore_ascii_case("CustomScript") => {
                    Act::Resolve(self.scripts.record(face, &record.trim(), span)?)
                }
                _ => Act::Resolve(self.scripts.svar(face, &part, part.span())?),
            },
        };
        Ok(Precast { span, player, face, act, target })
    }

    /// What a card offers after the casting of its first face, which is number 0.
    fn further_abilities(&self, face: FaceId) -> impl Iterator<Item = AbilityId> + use<'s> {
        let catalog = self.pool.catalog();
        let faces =
            catalog.card(face.card()).faces.iter().enumerate().skip(usize::from(face.index()));
        let abilities = faces.flat_map(|(at, face)| face.abilities.iter().map(move |&id| (at, id)));
        abilities.filter_map(|(at, id)| match catalog.ability(id).kind {
            AbilityKind::Activated(_) | AbilityKind::Mana(_) => Some(id),
            AbilityKind::Spell(_) if at > 0 => Some(id),
            _ => None,
        })
    }
}
