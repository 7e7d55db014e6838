//! Effects on which permanents untap in an untap step (CR 502.3).

use cardc_ir::statics::{UntapOneType, UntapOtherPlayer};

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Takes out of `untapping` what is over a limit, and adds what other players untap now.
    #[inline]
    pub(crate) fn adjust_untapping(&mut self, untapping: &mut Objects) -> Flow {
        let player = self.turn.active;
        let limits = self
            .statics()
            .filter(|(_, scope)| scope.you == player)
            .map(|(UntapOneType { types }, _)| types);
        for types in limits.pack::<[_; 1]>() {
            let chosen = self.choose(player, Purpose::Gain, types)?;
            untapping.retain(|id| chosen.is_some_and(|word| self.object(*id).now.has_type(word)));
        }
        if self.player(player).keywords.contains(Keyword::UntapAdjust) {
            *untapping = self.choose_within_limits(player, untapping)?;
        }
        for (UntapOtherPlayer { valid_card, valid_player }, scope) in self.statics() {
            if player != scope.you && self.allows(valid_player, player, scope) {
                for object in self.permanents().filter(|object| object.is_tapped()) {
                    if self.allows(valid_card, object.id, scope) && !untapping.contains(&object.id)
                    {
                        untapping.push(object.id);
                    }
                }
            }
        }
        Ok(())
    }

    fn choose_within_limits(&mut self, player: PlayerId, tapped: &[ObjectId]) -> Flow<Objects> {
        let limits: Vec<(Objects, i32)> = self
            .keywords_in_scope(player.into())
            .filter_map(|(keyword, scope)| match keyword {
                RuleKeyword::UntapLimit(filter, most) => {
                    Some((self.matching(filter, Zones::BATTLEFIELD, scope), *most))
                }
                _ => None,
            })
            .collect();
        let able = tapped.iter().copied().filter(|&object| !self.forbids(&Event::Untap { object }));
        let (mut left, mut chosen): (Objects, Objects) =
            able.partition(|id| limits.iter().any(|(limited, _)| limited.contains(id)));
        for picked in 0.. {
            left.retain(|id| {
                !chosen.contains(id)
                    && limits.iter().all(|(limited, most)| {
                        let count = chosen.iter().filter(|id| limited.contains(id)).count();
                        !limited.contains(id) || (count as i32) < *most
                    })
            });
            let Some(id) = self.choose_next(player, Purpose::Gain, &left, picked, false)? else {
                break;
            };
            chosen.push(id);
        }
        Ok(chosen)
    }
}
