//! Text-changing effects (CR 612). The IR never changes: whoever reads a colour word or a subtype in
//! an ability asks what the word now is.

use crate::prelude::*;

/// One word that replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewording {
    Color(Color, Color),
    Subtype(Subtype, Subtype),
}

impl Game<'_> {
    /// What a type word in an ability now says.
    #[inline]
    pub(crate) fn reword(&self, word: TypeWord, scope: &Scope<'_>) -> TypeWord {
        if !rarely(self.layers.reworded) {
            return word;
        }
        self.rewordings(scope.grantor.unwrap_or(scope.host)).fold(word, |word, rewording| {
            match rewording {
                Rewording::Subtype(old, new) if word == TypeWord::Subtype(old) => {
                    TypeWord::Subtype(new)
                }
                _ => word,
            }
        })
    }

    /// What a colour word in an ability now says.
    #[inline]
    pub(crate) fn recolor(&self, color: Color, scope: &Scope<'_>) -> Color {
        if !self.layers.reworded {
            return color;
        }
        self.rewordings(scope.grantor.unwrap_or(scope.host)).fold(color, |color, rewording| {
            match rewording {
                Rewording::Color(old, new) if color == old => new,
                _ => color,
            }
        })
    }

    /// CR 612.2a: how a token differs from its script because the text of what creates it has changed.
    pub(crate) fn reworded_token(&self, token: FaceId, creator: ObjectId) -> Changes {
        if !self.layers.reworded {
            return Changes::new();
        }
        let colors = self
            .catalog
            .face(token)
            .printed
            .colors
            .iter()
            .map(|color| self.recolor(color, &self.scope_of(creator)));
        self.rewordings(creator)
            .map(Change::Reword)
            .chain([Change::SetColors(colors.collect())])
            .collect()
    }

    /// In timestamp order. An ability that was granted has the text of what granted it (CR 612.3).
    fn rewordings(&self, id: ObjectId) -> impl Iterator<Item = Rewording> {
        self.layers.lasting.iter().filter_map(move |lasting| match lasting.change {
            Change::Reword(rewording) if lasting.to == id.into() => Some(rewording),
            _ => None,
        })
    }
}
