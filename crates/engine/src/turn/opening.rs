//! Starting a game (CR 103).

use super::Progress;
use crate::prelude::*;

impl Rules<'_, '_> {
    /// CR 103.5.
    #[inline(never)]
    pub(super) fn take_mulligans(&mut self) -> Flow {
        self.game.turn.progress = Progress::OpeningHands;
        let free = usize::from(self.seats().len() > 2);
        self.shuffle_supplementary_decks(Game::random_below);
        if let Some(archenemy) = self.archenemy() {
            self.game.turn.start_with(archenemy);
        }
        let mut deciding = self.players();
        for mulligans in 0_usize.. {
            if deciding.is_empty() {
                break;
            }
            let fewer = mulligans.saturating_sub(free);
            for &player in &deciding {
                self.deal_hand(player);
                let hand = Objects::from_slice(self.cards(player, Zone::Hand));
                for card in self.choose_many(player, Purpose::Bottom, &hand, fewer..=fewer)? {
                    self.move_unnoticed(card, Zone::Library, Position::BOTTOM);
                }
            }
            for player in std::mem::take(&mut deciding) {
                if fewer < self.starting_hand_size(player)
                    && !self.confirm(player, Purpose::KeepHand)?
                {
                    deciding.push(player);
                }
            }
        }
        Ok(())
    }

    fn starting_hand_size(&self, player: PlayerId) -> usize {
        self.usual_hand_size(player).max(0) as usize
    }
    fn deal_hand(&mut self, player: PlayerId) {
        while let Some(&card) = self.cards(player, Zone::Hand).last() {
            self.move_unnoticed(card, Zone::Library, Position::TOP);
        }
        self.randomize_library(player);
        for card in self.library(player).take(self.starting_hand_size(player)).collect::<Objects>()
        {
            self.move_unnoticed(card, Zone::Hand, Position::TOP);
        }
    }

    fn move_unnoticed(&mut self, card: ObjectId, to: Zone, position: Position) {
        let Object { face, zone: from, .. } = *self.object(card);
        if self.is_as_dealt(card, from) {
            self.relocate_plainly(card, from, to, position);
        } else {
            self.relocate(card, to, face, position);
        }
    }

    /// CR 103.6. Cards that act from an opening hand have a trigger on this event.
    #[inline(never)]
    pub(super) fn use_opening_hands(&mut self) -> Flow {
        self.game.turn.progress = Progress::BeginTurn;
        self.players()
            .into_iter()
            .try_for_each(|player| self.announce(Did::new(Deed::BeginGame, player)))
    }
}
