//! Abilities (CR 113).

use crate::declare::{Kind, Reader, RecordKind, Text, Value};
use crate::prelude::*;
use crate::{
    Aim, Aspects, Coin, Cue, Footprint, ManaYield, Replacement, Static, Threshold, Trigger,
};

/// One ability, printed or granted.
#[derive(Debug, Serialize)]
pub struct Ability {
    pub kind: AbilityKind,
    /// The keyword that this is a part of. Losing the keyword loses the ability.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyword: Option<Keyword>,
    /// Where it works (CR 113.6).
    pub zones: Zones,
    /// Whether it says who may activate it.
    #[serde(skip)]
    pub serves_others: bool,
    /// Of a mana ability.
    #[serde(skip)]
    pub mana: ManaYield,
    /// What would be its coin, but for a rider.
    #[serde(skip)]
    pub scrip: Coin,
    /// Of an activated ability or a special action.
    #[serde(skip)]
    pub threshold: Threshold,
    /// Of a spell, or of any ability that is activated.
    #[serde(skip)]
    pub aim: Aim,
    /// Whether that has a limit or a condition, which may ask how often it has been used.
    #[serde(skip)]
    pub is_conditional: bool,
    /// Of a trigger, replacement or static. It has no topic if it is in no index.
    #[serde(skip)]
    pub cue: Cue,
    /// Of a static that changes objects.
    #[serde(skip)]
    pub footprint: Option<Footprint>,
    /// What the words of its own record depend on.
    #[serde(skip)]
    pub reads: Aspects,
    /// Display text.
    #[serde(skip)]
    pub text: Box<str>,
}

#[derive(Debug, Serialize)]
pub enum AbilityKind {
    /// `SP$`.
    Spell(NodeId),
    /// `AB$`.
    Activated(NodeId),
    /// An `AB$` that is a mana ability (CR 605.1a).
    Mana(NodeId),
    /// `ST$`: a special action, which does not use the stack (CR 116).
    Special(NodeId),
    Trigger(Box<Trigger>),
    Static(Box<Static>),
    Replacement(Box<Replacement>),
    Keyword(Box<RuleKeyword>),
}

impl Ability {
    /// An ability whose zones [`Card::summarize`] has yet to work out.
    pub fn new(
        kind: AbilityKind,
        keyword: Option<Keyword>,
        reads: Aspects,
        text: Box<str>,
    ) -> Self {
        Self {
            kind,
            keyword,
            zones: Zones::NONE,
            serves_others: false,
            mana: ManaYield::default(),
            scrip: Coin::NONE,
            threshold: Threshold::default(),
            aim: Aim::Nothing,
            is_conditional: false,
            cue: Cue::default(),
            footprint: None,
            reads,
            text,
        }
    }

    /// The first node of what it does, if it does something.
    #[inline]
    pub fn node(&self) -> Option<NodeId> {
        match &self.kind {
            AbilityKind::Spell(node)
            | AbilityKind::Activated(node)
            | AbilityKind::Mana(node)
            | AbilityKind::Special(node) => Some(*node),
            AbilityKind::Trigger(trigger) => trigger.execute,
            AbilityKind::Replacement(replacement) => replacement.replace_with,
            AbilityKind::Static(_) | AbilityKind::Keyword(_) => None,
        }
    }

    /// What a mana ability adds for no more than tapping its permanent, and the node of any rider on that.
    #[inline]
    pub fn taps_for(&self) -> (Coin, Option<NodeId>) {
        if self.scrip.count > 0 { (self.scrip, self.node()) } else { (self.mana.coin, None) }
    }

    pub(crate) fn summarize(&mut self, nodes: &[Node]) {
        let node = |id: NodeId| &nodes[usize::from(id.index())];
        let chain = |first| {
            std::iter::successors(Some(node(first)), move |link: &&Node| link.sub_ability.map(node))
                .take(nodes.len())
        };
        let makes_mana = |first| {
            chain(first).any(|link| link.effect.adds_mana())
                && chain(first).all(|link| link.targeting.is_none())
        };
        let zone_or = |id, default| {
            node(id).activation.as_ref().and_then(|limits| limits.zones()).unwrap_or(default)
        };

        self.zones = match &self.kind {
            AbilityKind::Spell(id)
                if node(*id).riders.as_ref().is_some_and(|keys| keys.flashback) =>
            {
                Zone::Graveyard.into()
            }
            AbilityKind::Spell(id) => zone_or(*id, Zone::Hand.into()),
            AbilityKind::Activated(id) | AbilityKind::Mana(id) | AbilityKind::Special(id) => {
                zone_or(*id, Zones::BATTLEFIELD)
            }
            AbilityKind::Trigger(trigger) => trigger.working_zones(),
            AbilityKind::Static(effect) => effect.working_zones(),
            AbilityKind::Replacement(replacement) => replacement.working_zones(),
            AbilityKind::Keyword(_) => Zones::IN_GAME,
        };
        if let AbilityKind::Activated(id) | AbilityKind::Special(id) = self.kind {
            self.serves_others =
                node(id).activation.as_ref().is_some_and(|keys| keys.activator.is_some());
        }
        if let AbilityKind::Activated(id) = self.kind
            && makes_mana(id)
            && !node(id).activation.as_ref().is_some_and(|limits| limits.loyalty)
        {
            self.kind = AbilityKind::Mana(id);
        }
        if let AbilityKind::Static(effect) = &self.kind {
            self.footprint = Footprint::of(effect, self.reads);
        }
        match self.kind {
            AbilityKind::Spell(_) => {}
            AbilityKind::Mana(id) => {
                self.mana = ManaYield::of(node(id), chain(id), self.zones);
                self.scrip =
                    node(id).rider().map_or(Coin::NONE, |_| Coin::of(node(id), self.zones));
                self.threshold = Threshold::of(node(id), true);
            }
            AbilityKind::Activated(id) => self.threshold = Threshold::of(node(id), true),
            AbilityKind::Special(id) => self.threshold = Threshold::of(node(id), false),
            _ => return self.cue = Cue::of(&self.kind),
        }
        let root = self.node();
        let nodes = || root.into_iter().flat_map(chain);
        self.aim = Aim::of(nodes());

        self.is_conditional =
            nodes().any(|node| node.activation.is_some() || node.conditions.is_some());
    }
}

macro_rules! ability_lists {
    ($($(#[$doc:meta])* $name:ident: $kind:ident),*) => {$(
        $(#[$doc])*
        #[derive(Debug, Default, Serialize)]
        #[serde(transparent)]
        pub struct $name(pub Vec<AbilityId>);

        impl Value for $name {
            const OPTIONAL: bool = true;

            fn kind() -> Kind {
                Kind::List(|| Kind::Ability(RecordKind::$kind))
            }

            fn read(reader: &mut dyn Reader, text: Text) -> Option<Self> {
                read_abilities(reader, text, RecordKind::$kind).map(Self)
            }

            fn absent() -> Option<Self> {
                Some(Self::default())
            }

            fn is_absent(&self) -> bool {
                self.0.is_empty()
            }
        }
    )*};
}

ability_lists! {
    /// The activated abilities in the SVars named.
    ActivatedAbilities: Effect,
    /// The triggers in the SVars named.
    Triggers: Trigger,
    /// The statics in the SVars named.
    Statics: Static,
    /// The replacements in the SVars named.
    Replacements: Replacement
}

fn read_abilities(reader: &mut dyn Reader, text: Text, kind: RecordKind) -> Option<Vec<AbilityId>> {
    let names = reader.list(text, crate::declare::Separator::Either);
    let lists: Vec<_> = names.into_iter().map(|name| reader.abilities(name, kind)).collect();
    Some(lists.into_iter().collect::<Option<Vec<_>>>()?.concat())
}
