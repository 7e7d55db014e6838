//! How long an effect lasts (CR 611.2).

use crate::prelude::*;

/// A duration, with the player, object and turn that its words refer to.
#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    pub duration: Duration,
    pub you: PlayerId,
    pub host: ObjectId,
    pub turn: u16,
    /// It also ends once this node's test holds of this object.
    pub test: Option<(NodeId, ObjectId)>,
    /// What the host was attached to.
    pub bearer: Option<Entity>,
    /// The node whose words these are.
    pub node: Option<NodeId>,
}

/// A point at which durations can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Begins(Step),
    Ends(Step),
    /// CR 514.2.
    EndOfTurn,
    /// State-based actions have been checked, and there are none left.
    Settled,
    /// Something has happened.
    Change,
}

impl Expiry {
    /// What [`Self::ends`] reads of the game, other than the time.
    pub(super) fn conditions(&self) -> Aspects {
        use Duration::*;
        let host = Aspects::BATTLEFIELD | Aspects::EFFECTS;
        match self.duration {
            _ if self.test.is_some() => Aspects::all(),
            UntilHostLeavesPlay
            | UntilHostLeavesPlayOrEOT
            | UntilHostLeavesPlayOrEndOfCombat
            | AsLongAsInPlay
            | AsLongAsControl
            | UntilFacedown => host,
            UntilUntaps | UntilTargetedUntaps | WhileControlledAndTapped => host | Aspects::TAPPED,
            UntilUnattached => host | Aspects::ATTACHMENTS,
            _ => Aspects::empty(),
        }
    }

    /// Whether it could end at some moment before the end of the turn.
    #[inline]
    pub(super) fn may_end_early(&self) -> bool {
        use Duration::*;
        self.test.is_some() || !matches!(self.duration, Permanent | Perpetual | UntilEndOfTurn)
    }

    #[inline]
    pub(super) fn ends(&self, game: &Game<'_>, moment: Moment) -> bool {
        match (self.duration, self.test) {
            (Duration::UntilEndOfTurn, None) => moment == Moment::EndOfTurn,
            (Duration::Permanent, None) => false,
            _ => {
                std::hint::cold_path();
                self.is_over(game, moment)
            }
        }
    }

    fn is_over(&self, game: &Game<'_>, moment: Moment) -> bool {
        use {Duration::*, Moment::*};
        // CR 800.4m: the turn of a player who has left would have come just before the next player's.
        let passed_over = || {
            !game.turn.is_extra
                && game.last_turn_of(self.you) + 1 != game.turn.number
                && game.next_player(self.you) == game.turn.active
        };
        let yours = game.turn.active == self.you || !game.is_playing(self.you) && passed_over();
        let next = yours && game.turn.number > self.turn;
        let host = || game.permanent(self.host);
        let gone = || {
            game.current(self.host) != self.host
                || game.object(self.host).zone != Zone::Battlefield
                    && !game.object(self.host).marked(Marks::ENTERING)
        };
        self.test.is_some_and(|(node, id)| {
            game.control_lapses(node, id, Scope::new(self.host, self.you))
        }) || match self.duration {
            Permanent | Perpetual => false,
            UntilEndOfTurn => moment == EndOfTurn,
            UntilStateBasedActionChecked => moment == Settled,
            UntilEndOfCombat => matches!(moment, Ends(Step::EndCombat) | EndOfTurn),
            UntilEndOfCombatYourNextTurn => {
                next && matches!(moment, Ends(Step::EndCombat) | EndOfTurn)
            }
            UntilYourNextTurn => yours && moment == Begins(Step::Untap),
            UntilYourNextUpkeep => yours && moment == Begins(Step::Upkeep),
            UntilYourNextEndStep => yours && moment == Begins(Step::End),
            UntilNextEndStep => moment == Begins(Step::End),
            UntilTheEndOfYourNextUntap => yours && moment == Ends(Step::Untap),
            UntilTheEndOfYourNextUpkeep => next && moment == Ends(Step::Upkeep),
            UntilTheEndOfYourNextTurn => next && moment == EndOfTurn,
            UntilHostLeavesPlay => gone(),
            UntilHostLeavesPlayOrEOT => moment == EndOfTurn || gone(),
            AsLongAsInPlay => gone() || game.object(self.host).marked(Marks::PHASED_OUT),
            AsLongAsControl => host().is_none_or(|host| host.controller != self.you),
            UntilHostLeavesPlayOrEndOfCombat => {
                matches!(moment, Ends(Step::EndCombat) | EndOfTurn) || gone()
            }
            UntilFacedown => game.object(self.host).marked(Marks::FACE_DOWN),
            ThisTurnAndNextTurn => moment == EndOfTurn && game.turn.number > self.turn,
            UntilUntaps | UntilTargetedUntaps => host().is_none_or(|host| !host.is_tapped()),
            WhileControlledAndTapped => {
                host().is_none_or(|host| host.controller != self.you || !host.is_tapped())
            }
            UntilUnattached => host()
                .is_none_or(|host| host.attached_to.is_none() || host.attached_to != self.bearer),
        }
    }
}

impl Game<'_> {
    /// A duration as a resolving ability means it, unless it is over before it starts (CR 611.2b).
    #[inline]
    pub fn expiry(&self, duration: Duration, cx: &Context) -> Option<Expiry> {
        let replaces_entry = |spawner: &Context| match (spawner.action.kind, spawner.events.first())
        {
            (ActionKind::Replacement, Some(Event::Move(entry))) => {
                entry.object == cx.host() && entry.to == Zone::Battlefield
            }
            _ => false,
        };
        let host = match duration {
            Duration::UntilTargetedUntaps => cx.all_targets().find_map(Entity::object)?,
            // "When you do" after "as this enters" belongs to the permanent.
            _ if cx.origin.as_ref().is_some_and(|origin| replaces_entry(&origin.spawner)) => {
                self.current(cx.host())
            }
            _ => cx.host(),
        };
        let expiry = Expiry {
            duration,
            you: cx.you(),
            host,
            turn: self.turn.number,
            test: None,
            bearer: self.object(host).attached_to,
            node: cx.node,
        };
        let is_over = || expiry.ends(self, Moment::Change) || self.was_interrupted(&expiry, cx);
        (!expiry.may_end_early() || !is_over()).then_some(expiry)
    }

    /// Whether a duration that holds now has ended once since its ability went on the stack.
    fn was_interrupted(&self, &Expiry { duration, host, .. }: &Expiry, cx: &Context) -> bool {
        let Some(ability) = cx.action.on_stack else { return false };
        let changed_hands = || self.extra(host).taken_at > self.object(ability).timestamp;
        let untapped = || {
            let is_play =
                |event: &Event| matches!(event, Event::Play(it) if it.on_stack == Some(ability));
            let events = &self.history.events;
            let since = events.iter().rposition(is_play).map_or(&[][..], |at| &events[at..]);
            since.iter().any(|event| matches!(event, Event::Untap { object } if *object == host))
        };
        match duration {
            Duration::AsLongAsControl => changed_hands(),
            Duration::UntilUntaps => untapped(),
            Duration::WhileControlledAndTapped => changed_hands() || untapped(),
            _ => false,
        }
    }

    /// For as long as the affected object stays where it is.
    pub fn indefinitely(&self, host: ObjectId) -> Expiry {
        Expiry {
            duration: Duration::Permanent,
            you: self.object(host).controller,
            host,
            turn: self.turn.number,
            test: None,
            bearer: None,
            node: None,
        }
    }
}
