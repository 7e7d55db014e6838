//! Creating tokens (CR 111, 701.7).

use crate::prelude::*;

impl Game<'_> {
    /// Makes a token that is in no zone yet, with `face` up and these changes to its copiable values.
    pub fn model_token(
        &mut self,
        face: FaceId,
        exceptions: &[Change],
        owner: PlayerId,
    ) -> Flow<ObjectId> {
        let token = self.create(ObjectKind::Token, face.card(), owner)?;
        self.set_face(token, face);
        if !exceptions.is_empty() {
            let expiry = self.indefinitely(token);
            self.add_copy_effect(token, exceptions, expiry);
        }
        Ok(token)
    }

    /// Makes a token that is a copy of an object, with exceptions (CR 707.9), in no zone yet.
    pub fn model_copy(
        &mut self,
        original: ObjectId,
        exceptions: &[Change],
        owner: PlayerId,
    ) -> Flow<ObjectId> {
        let mut values = self.copiable_values(original);
        values.extend_from_slice(exceptions);
        let Object { face, shown, marks, .. } = *self.object(original);
        // CR 707.8a: the token is double-faced if the original itself is, whatever that copies.
        let transforms = |face: FaceId| self.catalog.card(face.card()).layout.transforms();
        if transforms(face) != transforms(shown) && !marks.contains(Marks::FACE_DOWN) {
            return self.model_token(self.as_flipped(face, false), &values, owner);
        }
        self.model_token(self.as_flipped(shown, false), &values[1..], owner)
    }
}

impl Rules<'_, '_> {
    /// Proposes that `amount` tokens like `model` be created, and gives those that are to be. They are
    /// in no zone until [`Rules::enter_tokens`].
    pub fn mint(&mut self, model: ObjectId, amount: i32) -> Flow<Objects> {
        let (mut tokens, earlier) = (Objects::new(), self.pipeline.replacing.further_tokens.len());
        self.refresh();
        let proposed =
            Event::CreateTokens { player: self.object(model).owner, token: model, amount };
        if amount > 0
            && let Some(Event::CreateTokens { player, token, amount }) = self.propose(proposed)?
        {
            self.refresh();
            for nth in 0..amount {
                self.spend(1)?;
                let reused = nth == 0 && self.object(token).owner == player;
                tokens.push(if reused { token } else { self.model_copy(token, &[], player)? });
            }
        }
        tokens.extend(self.game.pipeline.replacing.further_tokens.drain(earlier..));
        Ok(tokens)
    }

    /// Puts minted tokens onto the battlefield at the same time, and gives the permanents.
    pub fn enter_tokens(&mut self, entries: impl IntoIterator<Item = Move>) -> Flow<Objects> {
        self.game.pipeline.replacing.topped_up.clear();
        self.simultaneously(|rules| {
            let mut tokens = rules.move_all(entries)?;
            tokens.retain(|token| rules.permanent(*token).is_some());
            for &token in &tokens {
                let player = rules.object(token).owner;
                rules.announce(Event::CreateTokens { player, token, amount: 1 })?;
            }
            Ok(tokens)
        })
    }

    /// Creates tokens in the plain way.
    pub fn create_tokens(&mut self, model: ObjectId, amount: i32) -> Flow<Objects> {
        let tokens = self.mint(model, amount)?;
        let entries: SmallVec<[Move; 2]> =
            tokens.iter().map(|&token| self.moving(token, Zone::Battlefield)).collect();
        self.enter_tokens(entries)
    }
}
