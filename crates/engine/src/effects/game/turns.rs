//! Adding and skipping turns, phases and steps (CR 500.7 to 500.11).

use crate::turn::{ExtraStep, ExtraTurn, Progress, Puppetry, Skip};
use cardc_ir::effect::game::*;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for AddTurn {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, num_turns, skip_untap, no_schemes, trigger, execute } = self;
        for player in rules.subject_players(cx, defined) {
            for _ in 0..rules.count(num_turns, cx.scope()).min(MAX_TURNS.into()) {
                let trigger = trigger
                    .0
                    .first()
                    .map(|&ability| (ability, rules.origin(cx, Memory::default(), *execute)));
                rules.turn.extra_turns.push(ExtraTurn {
                    player,
                    skips_untap: *skip_untap,
                    no_schemes: *no_schemes,
                    trigger,
                });
            }
        }
        Ok(())
    }
}

impl Resolve for SkipTurn {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, num_turns } = self;
        for player in rules.subject_players(cx, defined) {
            for _ in 0..rules.count(num_turns, cx.scope()).min(MAX_TURNS.into()) {
                rules.turn.skips.push(Skip { player, steps: Steps::NONE, once: true, turn: None });
            }
        }
        Ok(())
    }
}

impl Resolve for AddPhase {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            extra_phase,
            after_phase,
            followed_by,
            until_second_main,
            num_phases,
            trigger,
            execute,
        } = self;
        let ended =
            rules.turn.main_phases - u8::from(matches!(rules.turn.step, Step::Main1 | Step::Main2));
        if *until_second_main && ended >= 2 {
            return Ok(());
        }
        let steps = match *extra_phase {
            TurnPart::Combat => Steps::range(Step::BeginCombat, Step::EndCombat),
            TurnPart::Beginning => Steps::range(Step::Untap, Step::Draw),
            TurnPart::Step(steps) => steps,
        };
        let now = rules.turn.step;
        let end_of_phase = || Step::ALL.into_iter().find(|step| *step >= now && step.ends_phase());
        // A step goes straight after one of its own kind; anything else waits for the end of the phase.
        let own = (steps == now.into()).then_some(now);
        let Some(after) =
            after_phase.and_then(|steps| steps.iter().last()).or(own).or_else(end_of_phase)
        else {
            return Ok(());
        };
        let added = steps.iter().chain(followed_by.iter().flat_map(|steps| steps.iter()));
        for _ in 0..rules.count(num_phases, cx.scope()) {
            rules.spend(10_000)?;
            let mut trigger = trigger
                .0
                .first()
                .map(|&ability| (ability, rules.origin(cx, Memory::default(), *execute)));
            let steps =
                added.clone().map(|step| (after, ExtraStep { step, trigger: trigger.take() }));
            // CR 500.8: the most recently created comes first.
            rules.turn.extra_steps.splice(..0, steps);
        }
        Ok(())
    }
}

impl Resolve for SkipPhase {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, steps, duration } = self;
        for player in rules.subject_players(cx, defined) {
            let taken = rules.player(player).turns_taken;
            if matches!(duration, Some(SkipsWhich::ThisTurn | SkipsWhich::NextThisTurn))
                && player != rules.turn.active
            {
                continue;
            }
            let turn = duration.map(|which| taken + u16::from(which == SkipsWhich::NextTurn));
            let once = matches!(duration, None | Some(SkipsWhich::NextThisTurn));
            rules.turn.skips.push(Skip { player, steps: *steps, once, turn });
        }
        Ok(())
    }
}

impl Resolve for ControlPlayer {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, controller, combat } = self;
        let Some(controller) = rules.one_player(cx, controller)? else { return Ok(()) };
        for player in rules.acting_players(cx, defined) {
            rules.turn.puppetry.push(Puppetry {
                player,
                controller,
                combat: *combat,
                during: None,
            });
        }
        Ok(())
    }
}

impl Resolve for EndTurn {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, optional } = self;
        let decider =
            rules.defined_players(defined, cx.scope()).first().copied().unwrap_or(cx.you());
        if !optional || rules.confirm(decider, Purpose::May)? {
            rules.cut_short()?;
            rules.turn.skip_to(Step::Cleanup);
        }
        Ok(())
    }
}

impl Resolve for EndCombatPhase {
    fn resolve(&self, rules: &mut Rules<'_, '_>, _cx: &mut Context) -> Flow {
        let Self {} = self;
        if rules.turn.step.is_combat() {
            rules.cut_short()?;
            rules.turn.skip_rest_of_combat();
            rules.turn.progress = Progress::EndStep;
        }
        Ok(())
    }
}

impl Resolve for ReverseTurnOrder {
    fn resolve(&self, rules: &mut Rules<'_, '_>, _cx: &mut Context) -> Flow {
        let Self {} = self;
        rules.reverse_order();
        Ok(())
    }
}

impl Rules<'_, '_> {
    /// What ending a turn or a phase begins with (CR 723.1a to 723.1c).
    fn cut_short(&mut self) -> Flow {
        self.triggering.pending.clear();
        let stack = self.stack.iter().map(|item| item.id);
        let (abilities, spells): (Objects, Objects) =
            stack.partition(|&id| self.object(id).kind == ObjectKind::Ability);
        abilities.into_iter().for_each(|id| self.remove_from_game(id));
        self.move_to(&spells, Zone::Exile, Why::Effect)?;
        while self.check_state_based_actions()? {
            self.go_round()?;
        }
        self.end_combat();
        self.empty_mana_pools()
    }
}
