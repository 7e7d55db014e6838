//! Listing the plays that a player can make.

use super::lulls::{Lull, Watch};
use super::outlook::Outlook;
use super::survey::Survey;
use super::{Play, Refusal};
use crate::mana::Funds;
use crate::prelude::*;

/// That of a linear congruential generator whose high bits are good (Steele and Vigna, 2021).
const MULTIPLIER: u64 = 0xd134_2543_de82_ef95;

impl Survey<'_, '_> {
    /// Adds its plays, and gives the first.
    #[inline(never)]
    fn list(&self, plays: &mut Vec<Play>) -> Option<Play> {
        let first = plays.len();
        for &prospect in &self.prospects {
            if let Some(play) = self.judge(prospect) {
                plays.push(play);
            }
        }
        plays.get(first).copied()
    }

    /// Judges prospects in a random order, so that the first play is as likely to be any of them.
    #[inline(always)]
    fn draw(&mut self, mut seed: u64) -> Option<Play> {
        for left in (1..=self.prospects.len()).rev() {
            seed = seed.wrapping_mul(MULTIPLIER).wrapping_add(1);
            let at = ((u128::from(seed) * left as u128) >> 64) as usize;
            let prospects = self.prospects.as_mut_slice();
            let prospect = prospects[at];
            prospects[at] = prospects[left - 1];
            if let play @ Some(_) = self.judge(prospect) {
                return play;
            }
        }
        None
    }
}

impl Game<'_> {
    /// Adds the plays that a player could make and pay for now, mana abilities apart.
    pub fn legal_plays(&self, player: PlayerId, plays: &mut Vec<Play>) {
        self.legal_plays_among(player, |_| true, plays);
    }

    /// The same, of only some objects. Gives the lull that this shows them to be in, if any.
    #[inline]
    pub fn legal_plays_among(
        &self,
        player: PlayerId,
        wanted: impl Fn(&Object) -> bool,
        plays: &mut Vec<Play>,
    ) -> Lull {
        match self.find_play(player, &wanted, |survey| survey.list(plays)) {
            Act::Play(_) => Lull::NONE,
            Act::Pass(lull) => lull,
        }
    }

    /// One of the [legal plays](Self::legal_plays), each as likely as the next over all seeds, or a pass
    /// if there is none. It takes less than to list them.
    #[inline]
    pub fn random_play(&self, player: PlayerId, seed: u64) -> Act {
        self.find_play(
            player,
            &|_| true,
            #[inline(always)]
            |survey| survey.draw(seed),
        )
    }

    /// Makes a survey and has it `judged`.
    #[inline(always)]
    fn find_play(
        &self,
        player: PlayerId,
        wanted: &impl Fn(&Object) -> bool,
        judged: impl FnOnce(&mut Survey<'_, '_>) -> Option<Play>,
    ) -> Act {
        let watch = Watch::start();
        let mut survey = Survey::new(self, player);
        survey.look(wanted);
        if survey.is_barren() {
            return Act::Pass(self.drought_of(player));
        }
        match judged(&mut survey) {
            Some(play) => Act::Play(play),
            None if survey.is_whole && self.casting.refused.is_empty() => {
                Act::Pass(self.lull_of(player, watch))
            }
            None => Act::PASS,
        }
    }

    /// Checks that the short ways to list plays give what the full checks do.
    pub(crate) fn check_survey(&self, player: PlayerId) -> Result<(), String> {
        let (mut quick, mut full) = (Vec::new(), Vec::new());
        self.legal_plays(player, &mut quick);
        let mut survey = Survey::with(self, Outlook::open(player), Funds::searched(self, player));
        survey.look_with_licences(&|_| true);
        survey.list(&mut full);
        let odd =
            quick.iter().chain(&full).find(|play| quick.contains(play) != full.contains(play));
        odd.map_or(Ok(()), |play| {
            Err(format!(
                "two ways to judge a play of {} disagree",
                self.object(play.object).now.name
            ))
        })
    }

    /// Checks that a player in a lull has nothing to play.
    pub(crate) fn check_lull(&self, player: PlayerId) -> Result<(), String> {
        let mut plays = Vec::new();
        if self.lulls().contains(player) {
            self.legal_plays(player, &mut plays);
        }
        plays.first().map_or(Ok(()), |play| {
            Err(format!("a lull hides a play of {}", self.object(play.object).now.name))
        })
    }

    /// Adds the mana abilities that a player could activate now.
    pub fn mana_plays(&self, player: PlayerId, plays: &mut Vec<Play>) {
        let funds = Funds::of(self, player);
        let hand = self.cards(player, Zone::Hand).iter().map(|&id| self.object(id));
        for object in self.permanents().chain(hand) {
            self.each_proposal(player, object, &mut |proposal| {
                if proposal.play.kind == ActionKind::Mana && self.check(proposal, &funds).is_ok() {
                    plays.push(proposal.play);
                }
            });
        }
    }

    /// Every play that an object offers, each with the reason if the player cannot make it now.
    pub fn plays_of(&self, player: PlayerId, object: ObjectId) -> Vec<(Play, Option<Refusal>)> {
        let (funds, mut plays) = (Funds::of(self, player), Vec::new());
        if let Some(object) = self.live(object) {
            self.each_proposal(player, object, &mut |proposal| {
                plays.push((proposal.play, self.check(proposal, &funds).err()));
            });
        }
        plays
    }
}
