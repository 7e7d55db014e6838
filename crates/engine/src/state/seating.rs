//! Who is still in the game, and whose turn comes next (CR 101.4, 800.4).

use crate::prelude::*;

/// What [`Player::lost`] says of everybody, in a form that each priority can ask.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seating {
    seats: u8,
    playing: u8,
    /// A bit for each seat whose player has left.
    vacant: u8,
    /// Turn order runs the other way.
    is_reversed: bool,
    /// By seat: the next player in turn order who is still in the game.
    next: [PlayerId; MAX_PLAYERS],
}

impl Seating {
    pub fn new(players: usize) -> Self {
        let (seats, next) = (players as u8, Default::default());
        Self { seats, playing: seats, vacant: 0, is_reversed: false, next }.linked()
    }

    #[inline]
    fn is_taken(self, seat: PlayerId) -> bool {
        u32::from(self.vacant) >> (seat.0 % 32) & 1 == 0
    }

    fn linked(self) -> Self {
        let step = if self.is_reversed { self.seats - 1 } else { 1 };
        let next = |seat: u8| {
            let mut round = (1..=self.seats).map(|far| PlayerId((seat + far * step) % self.seats));
            round.find(|&other| self.is_taken(other)).unwrap_or(PlayerId(seat))
        };
        Self { next: std::array::from_fn(|seat| next(seat as u8)), ..self }
    }
}

impl Game<'_> {
    /// Every seat, whether or not its player is still in the game.
    #[inline]
    pub fn seats(&self) -> impl ExactSizeIterator<Item = PlayerId> + Clone + use<> {
        (0..self.seating.seats).map(PlayerId)
    }

    #[inline]
    pub fn is_playing(&self, id: PlayerId) -> bool {
        self.seating.is_taken(id)
    }

    /// How many players are still in the game.
    #[inline]
    pub(crate) fn player_count(&self) -> u8 {
        self.seating.playing
    }

    /// Notes that a player has lost, with no event.
    pub(crate) fn unseat(&mut self, player: PlayerId, reason: LossReason) {
        self.player_mut(player).lost = Some(reason);
        self.seating.vacant |= 1 << player.0;
        self.seating.playing = self.seating.seats - self.seating.vacant.count_ones() as u8;
        self.seating = self.seating.linked();
    }

    pub(crate) fn is_order_reversed(&self) -> bool {
        self.seating.is_reversed
    }

    pub(crate) fn reverse_order(&mut self) {
        self.seating = Seating { is_reversed: !self.seating.is_reversed, ..self.seating }.linked();
    }

    /// The players still in the game, in turn order from the active player (CR 101.4).
    #[inline]
    pub fn players(&self) -> Players {
        self.players_from(self.turn.active)
    }

    /// The players still in the game, in turn order from `first`.
    #[inline]
    pub fn players_from(&self, first: PlayerId) -> Players {
        let mut seat = if self.is_playing(first) { first } else { self.next_player(first) };
        let order = std::array::from_fn(|_| {
            let next = self.next_player(seat);
            std::mem::replace(&mut seat, next)
        });
        Players::from_buf_and_len(order, self.player_count().into())
    }

    pub fn opponents(&self, player: PlayerId) -> Players {
        self.players().iter().copied().filter(|&other| other != player).pack()
    }

    /// The next player in turn order who is still in the game.
    #[inline]
    pub fn next_player(&self, player: PlayerId) -> PlayerId {
        self.seating.next[player.index() % MAX_PLAYERS]
    }
}
