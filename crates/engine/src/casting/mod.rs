//! Playing lands, casting spells and activating abilities (CR 305, 601, 602).
//!
//! Each thing that an object lets a player do is a [`Proposal`]. Listing plays and making one go
//! through the same proposals and the same checks, so that the two cannot disagree.

mod activate;
mod activation;
mod additions;
mod bans;
mod bill;
mod cast;
mod glance;
mod invited;
mod limits;
mod listing;
mod lulls;
mod manner;
mod merging;
mod outlook;
mod permits;
mod preview;
mod proposal;
mod record;
mod refusal;
mod resolve;
mod special;
mod survey;
mod timing;
mod ways;

pub(crate) use invited::Invitation;
pub use lulls::Lull;
pub(crate) use lulls::tell_time;
pub(crate) use manner::{Manner, Permit, Price};
pub(crate) use proposal::Proposal;
pub use record::{Cast, CastMarks};
pub use refusal::Refusal;

use crate::mana::{Amounts, Funds};
use crate::prelude::*;

/// Something that a player with priority can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// `Land`, `Spell`, `Activated`, `Mana` or `Special`.
    pub kind: ActionKind,
    pub object: ObjectId,
    /// The face that is played or cast, or that the ability is used from.
    pub face: FaceId,
    pub ability: Option<AbilityId>,
    /// The keyword of the way of casting, or of the ability.
    pub keyword: Option<Keyword>,
    /// Whether it is cast for something other than its mana cost (CR 118.9).
    pub alternative: bool,
    /// Its place among the plays of its object, which tells apart those that are otherwise alike.
    pub place: u16,
}

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct CastingState {
    /// Plays that were rewound since priority was last passed, which are not offered again.
    refused: Vec<Play>,
    pub lulls: Lull,
    ledger: record::Ledger,
    /// The objects whose mana abilities are being paid for, which cannot pay for themselves.
    pub activating: Vec<ObjectId>,
    /// While a planned payment uses a mana ability: the types to choose, and the mana that pays for it.
    pub wanted: Amounts,
    pub earmarked: Option<Amounts>,
}

impl CastingState {
    #[inline]
    pub fn priority_passed(&mut self) {
        self.refused.clear();
    }

    /// Takes a choice of mana off those that are planned, so that the next one gets what is left.
    #[inline]
    pub fn note_chosen(&mut self, mana: ManaType, amount: u16) {
        let wanted = &mut self.wanted[mana as usize];
        *wanted = wanted.saturating_sub(amount);
    }
}

impl<'p> Rules<'_, 'p> {
    /// Makes a play, or rewinds it and tells the agent why (CR 733). Says whether it was made.
    #[inline]
    pub(crate) fn attempt(&mut self, player: PlayerId, play: &Play) -> Flow<bool> {
        let mut proposal = self.fixed_proposal(player, play);
        if rarely(proposal.is_none()) {
            proposal = self.find_proposal(player, *play);
        }
        let verdict = match &proposal {
            Some(proposal) if rarely(!self.vouched) => self.carry_out(proposal)?,
            Some(proposal) => self.make(proposal)?,
            None => Err(Refusal::NoSuchPlay),
        };
        match verdict {
            Ok(_) => self.game.casting.refused.clear(),
            Err(why) => {
                std::hint::cold_path();
                self.game.casting.refused.push(*play);
                self.agent.refused(self.game, *play, why)?;
            }
        }
        Ok(verdict.is_ok())
    }

    /// Checks a proposal and makes the play. Gives the spell or land that it became, or the source.
    #[inline(never)]
    pub(crate) fn carry_out(&mut self, proposal: &Proposal<'p>) -> Flow<Result<ObjectId, Refusal>> {
        match self.check(proposal, &Funds::of(self, proposal.player)) {
            Ok(()) => self.make(proposal),
            Err(why) => Ok(Err(why)),
        }
    }

    #[inline(always)]
    fn make(&mut self, proposal: &Proposal<'p>) -> Flow<Result<ObjectId, Refusal>> {
        self.or_rewind(|rules| match proposal.play.kind {
            ActionKind::Land => rules.play_land(proposal),
            ActionKind::Spell => rules.cast(proposal),
            _ => match rules.simple_cost(proposal) {
                Some((ability, cost)) => rules.activate_simply(proposal, ability, cost),
                None => rules.activate(proposal),
            },
        })
    }

    /// Runs something that may turn out illegal, and then goes back to the game as it was.
    #[inline(always)]
    pub(crate) fn or_rewind<T>(
        &mut self,
        run: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<Result<T, Refusal>> {
        let (before, node) = (rarely(!self.vouched).then(|| self.backup()), self.node);
        match run(self) {
            Err(Halt::Illegal(why)) => {
                self.restore(before.ok_or(Halt::Unrewound(why))?);
                self.node = node;
                Ok(Err(why))
            }
            result => result.map(Ok),
        }
    }

    #[inline(never)]
    fn backup(&self) -> Box<Game<'p>> {
        Box::new(self.game.clone())
    }

    #[cold]
    fn restore(&mut self, mut before: Box<Game<'p>>) {
        (before.turn.work, before.turn.decisions) = (self.turn.work, self.turn.decisions);
        *self.game = *before;
    }
}
