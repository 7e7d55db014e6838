//! Who is still in the game, and whose turn comes next (CR 101.4, 800.4).

use crate::prelude::*;

/// What [`Player::lost`] says of everybody, in a form that each priority can ask.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seating {
    seats: u8,
    playing: u8,
    /// A bit for each seat whose player has left.
    vacant: u8,
}

impl Seating {
    pub fn new(players: usize) -> Self {
        Self { seats: players as u8, playing: players as u8, vacant: 0 }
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
        u32::from(self.seating.vacant) >> (id.0 % 32) & 1 == 0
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
    }

    /// The players still in the game, in turn order from the active player (CR 101.4).
    #[inline]
    pub fn players(&self) -> Players {
        self.players_from(self.turn.active)
    }

    /// The players still in the game, in turn order from `first`.
    #[inline]
    pub fn players_from(&self, first: PlayerId) -> Players {
        let (mut players, mut seat) = (Players::new(), first);
        for _ in 0..self.seating.seats {
            if self.is_playing(seat) {
                players.push(seat);
            }
            seat = self.next_seat(seat);
        }
        players
    }

    pub fn opponents(&self, player: PlayerId) -> Players {
        let mut opponents = self.players();
        opponents.retain(|other| *other != player);
        opponents
    }

    #[inline]
    fn next_seat(&self, seat: PlayerId) -> PlayerId {
        let last = self.seating.seats - 1;
        PlayerId(match (self.turn.reversed, seat.0) {
            (false, seat) if seat == last => 0,
            (false, seat) => seat + 1,
            (true, 0) => last,
            (true, seat) => seat - 1,
        })
    }

    /// The next player in turn order who is still in the game.
    #[inline]
    pub fn next_player(&self, player: PlayerId) -> PlayerId {
        let mut next = self.next_seat(player);
        while !self.is_playing(next) && next != player {
            std::hint::cold_path();
            next = self.next_seat(next);
        }
        next
    }
}
