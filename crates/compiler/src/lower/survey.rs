//! What each record mentions, for those who build a board for a card or count what was tested.

use cardc_core::CounterKind;
use cardc_ir::declare::Kind;
use cardc_ir::{AbilityId, Filter, NodeId};
use cardc_syntax::Text;

use super::findings::Finding;
use super::{Lowering, Purpose};
use crate::Mentions;

pub(super) enum Mention {
    /// What follows is in this record.
    Record(Option<AbilityId>, Option<NodeId>),
    Filter(Filter),
    Counter(CounterKind),
    Choices(u32),
}

impl Mention {
    pub fn add_to(self, records: &mut Vec<Mentions>) {
        match (self, records.last_mut()) {
            (Self::Record(ability, node), _) => {
                records.push(Mentions { ability, node, ..Mentions::default() })
            }
            (Self::Filter(filter), Some(record)) => record.filters.push(filter),
            (Self::Counter(kind), Some(record)) => record.counters.push(kind),
            (Self::Choices(count), Some(record)) => record.choices = count,
            (_, None) => {}
        }
    }
}

impl<'s> Lowering<'s> {
    pub(super) fn survey_record(&mut self, ability: Option<u16>, node: Option<u16>) {
        if self.purpose == Purpose::Survey {
            let card = self.id;
            self.findings.push(Finding::Mention(Mention::Record(
                ability.map(|index| AbilityId::new(card, index)),
                node.map(|index| NodeId::new(card, index)),
            )));
        }
    }

    /// Reads a filter once more, since the IR cannot be cloned.
    pub(super) fn survey_filter(&mut self, text: Text<'s>) {
        if self.purpose == Purpose::Survey {
            let mark = self.findings.mark();
            self.purpose = Purpose::Analyze;
            let filter = self.read_filter(text);
            self.purpose = Purpose::Survey;
            self.findings.take_back(mark);
            self.findings
                .restore(filter.map(Mention::Filter).map(Finding::Mention).into_iter().collect());
        }
    }

    /// Notes the value of a key, or of a hole in a word.
    pub(super) fn survey_value(&mut self, kind: fn() -> Kind, text: Text<'s>) {
        if self.purpose != Purpose::Survey {
            return;
        }
        let mention = match kind() {
            Kind::Counter => Mention::Counter(CounterKind::named(&text)),
            Kind::List(item) if matches!(item(), Kind::Node) => {
                Mention::Choices(text.split(",").count() as u32)
            }
            _ => return,
        };
        self.findings.push(Finding::Mention(mention));
    }
}
