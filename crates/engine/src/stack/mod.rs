//! The stack (CR 405).

mod modes;
mod resolve;
mod target_limits;
mod targets;

use crate::prelude::*;

/// Whether a play can still be paid for with the modes and targets of a context. `None` where those
/// have no say in its cost.
pub(crate) type Budget<'a, 'p> = Option<&'a dyn Fn(&Game<'p>, &Context) -> bool>;

/// A spell or ability on the stack.
#[derive(Clone, Debug)]
pub struct StackItem {
    pub id: ObjectId,
    pub cx: Context,
}

impl StackItem {
    /// A spell about which nothing has been announced yet.
    pub(crate) fn new(id: ObjectId, controller: PlayerId) -> Self {
        Self {
            id,
            cx: Context::new(Action {
                on_stack: Some(id),
                ..Action::new(ActionKind::Spell, id, controller, None)
            }),
        }
    }
}

impl Game<'_> {
    /// The choices of a spell that has left the stack, or of an ability that was countered. They are
    /// kept while anything is still on it (CR 608.2h).
    pub(crate) fn departed_spell(&self, id: ObjectId) -> Option<&Context> {
        self.departed.iter().rfind(|item| item.id == id).map(|item| &item.cx)
    }

    pub fn stack_item(&self, id: ObjectId) -> Option<&StackItem> {
        self.stack.iter().rfind(|item| item.id == id)
    }

    pub(crate) fn stack_item_mut(&mut self, id: ObjectId) -> Option<&mut StackItem> {
        self.stack.iter_mut().rfind(|item| item.id == id)
    }

    /// What activating a keyword ability also counts as: cycling, crewing, saddling, stationing.
    fn keyword_deeds(&self, keyword: Keyword, cx: &Context) -> Vec<Did> {
        let deed = match keyword {
            Keyword::Cycling | Keyword::TypeCycling => {
                return vec![
                    Did::new(Deed::Cycle, cx.you()).object(self.current(cx.host())).amount(cx.x),
                ];
            }
            Keyword::Crew => Deed::Crew,
            Keyword::Saddle => Deed::Saddle,
            Keyword::Station => Deed::Station,
            _ => return Vec::new(),
        };
        let tapped = cx.paid.iter().filter(|paid| paid.0 == Paid::Tapped);
        tapped.map(|paid| Did::new(deed, cx.you()).object(cx.host()).other(paid.1)).collect()
    }
}

impl Rules<'_, '_> {
    /// Stores the choices of a spell or ability with its object on the stack, and announces that it
    /// has been played and what it targets (CR 601.2i).
    #[inline(always)]
    pub(crate) fn finish_announcing(&mut self, cx: &Context) -> Flow {
        let action = cx.action;
        if let Some(item) = action.on_stack.and_then(|id| self.stack_item_mut(id)) {
            item.cx.clone_from(cx);
        }
        let keyword = action
            .ability
            .filter(|_| action.kind == ActionKind::Activated)
            .and_then(|id| self.catalog.ability(id).keyword);
        if cx.targets.is_empty() && keyword.is_none() {
            return self.announce(Event::Play(action));
        }
        self.announce_in_full(cx, keyword)
    }

    #[inline(never)]
    fn announce_in_full(&mut self, cx: &Context, keyword: Option<Keyword>) -> Flow {
        let deeds = keyword.map(|keyword| self.keyword_deeds(keyword, cx));
        self.simultaneously(|rules| {
            rules.announce(Event::Play(cx.action))?;
            deeds.iter().flatten().try_for_each(|&did| rules.announce(did))?;
            rules.announce_targets(cx.action, &cx.all_targets().pack::<[Entity; 4]>())
        })
    }
}
