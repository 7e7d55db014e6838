//! The parts of a game that an ability can depend on.

bitflags::bitflags! {
    /// The compiler records which of these each ability reads, and every change to a game says which
    /// it writes. The layers are computed again only when the two meet, and continuous effects can
    /// depend on each other (CR 613.8) only where they do.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Aspects: u32 {
        /// Which permanents there are.
        const BATTLEFIELD = 1 << 0;
        /// What is in the other zones, and in what order.
        const CARDS = Self::GRAVEYARDS.bits() | Self::STACK.bits() | Self::PILES.bits();
        const GRAVEYARDS = 1 << 20;
        const STACK = 1 << 21;
        /// Hands, libraries, exile and the command zone.
        const PILES = 1 << 1;
        const TAPPED = 1 << 2;
        const COUNTERS = 1 << 3;
        const LIFE = 1 << 4;
        const COMBAT = 1 << 5;
        const ATTACHMENTS = 1 << 6;
        /// The turn, the step and what has happened during them.
        const HISTORY = 1 << 7;
        /// What objects remember or have chosen, designations, and whatever has no bit of its own.
        const OTHER = 1 << 8;

        // What the layers themselves write.
        const CONTROL = 1 << 9;
        const TYPES = 1 << 10;
        const COLORS = 1 << 11;
        const ABILITIES = 1 << 12;
        const STATS = 1 << 13;

        /// Which continuous effects and listening abilities there are. The layers always read this.
        const EFFECTS = 1 << 14;
        /// Which listening abilities there are, where no continuous effect has come or gone.
        const LISTENERS = 1 << 15;
        /// The same, where the index has a list of the few objects that have come or gone.
        const COMINGS = 1 << 22;
        /// Whose turn it is, which changes far less often than the history.
        const TURN = 1 << 16;
        /// Unspent mana.
        const MANA = 1 << 17;
        /// The changes that may be made on top of what the layers last gave.
        const ADDITIONS = 1 << 18;
        /// Which permanents a player has a use for.
        const ROSTERS = 1 << 19;
    }
}

impl Aspects {
    /// What is in a zone.
    #[inline]
    pub const fn of(zone: cardc_core::Zone) -> Self {
        use cardc_core::Zone;
        match zone {
            Zone::Battlefield => Self::BATTLEFIELD,
            Zone::Graveyard => Self::GRAVEYARDS,
            Zone::Stack => Self::STACK,
            _ => Self::PILES,
        }
    }
}
