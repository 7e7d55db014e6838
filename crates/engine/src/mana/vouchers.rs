//! Sources that tap for one mana of types that the game settles, such as a chosen colour.
//!
//! They pay as coins do, when the coins alone fall short.

use crate::dispatch::Held;
use crate::prelude::*;

impl Game<'_> {
    /// The coin that the [vouchers](OtherMana::VOUCHER) of a source come to now.
    #[inline(never)]
    pub(super) fn voucher_of(&self, source: &Object) -> Coin {
        let is_ready = self.can_pay_tap(source) && self.takes_coins_as_written(source);
        let types =
            self.abilities(source).filter(|_| is_ready).map(|held| self.worth(source, held));
        Coin::one_of(types.fold(ManaTypes::NONE, |all, more| all | more))
    }

    /// What an ability could add now, if it is a voucher.
    pub(super) fn worth(
        &self,
        source: &Object,
        Held { ability, grantor, .. }: Held<'_>,
    ) -> ManaTypes {
        let root = ability.node().filter(|_| ability.mana.others.contains(OtherMana::VOUCHER));
        let Some(Effect::Mana(effect)) = root.map(|root| &self.catalog.node(root).effect) else {
            return ManaTypes::NONE;
        };
        let scope = Scope { grantor, ..self.scope_of(source.id) };
        self.output(effect, scope, &mut Objects::new()).all_types()
    }

    pub(super) fn has_vouchers(&self, player: PlayerId) -> bool {
        let mut sources = self.roster(player).untallied.iter().map(|&id| self.occupant(id));
        sources.any(|it| !it.is_tapped() && it.summary.mana.others.contains(OtherMana::VOUCHER))
    }
}
