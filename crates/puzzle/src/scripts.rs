//! The parts of a puzzle that are script text. Each becomes a script of its own, with an id after
//! the pool's, and goes through the same compiler as any card.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use cardc_compiler::diagnostic::{Code, Diagnostic};
use cardc_core::Symbol;
use cardc_ir::{AbilityId, Card, CardId, CardSource, Catalog, FaceId, NodeId};
use cardc_pool::Pool;
use cardc_syntax::{Content, Script, Span};

use crate::read::{bad, lack};

/// No puzzle has more different ones than this, and each takes a compilation.
const MOST_SCRIPTS: usize = 1_000;
/// The name of the SVar that holds a puzzle's own ability.
const OWN_SVAR: &str = "PuzzleScript";

pub struct OwnScripts {
    pool: Pool,
    texts: Vec<String>,
}

impl OwnScripts {
    pub fn new(pool: &Pool) -> Self {
        Self { pool: pool.clone(), texts: Vec::new() }
    }

    pub fn into_catalog(self) -> Catalog {
        self.pool.catalog().clone().extended(Arc::new(self))
    }

    /// Compiles a script that stands for the text at `span`.
    pub fn add(&mut self, text: String, span: Span) -> Result<(CardId, Card), Diagnostic> {
        let (scripts, at) =
            (self.pool.scripts(), self.texts.iter().position(|known| *known == text));
        if at.is_none() && self.texts.len() == MOST_SCRIPTS {
            return Err(Diagnostic::new(
                Code::Limit,
                span,
                format!("the puzzle is past the limit of {MOST_SCRIPTS} scripts of its own"),
            ));
        }
        let id = CardId((scripts.count() + at.unwrap_or(self.texts.len())) as u32);
        let compiled = cardc_compiler::compile(&text, id, scripts);
        if let Some(error) = compiled.diagnostics.iter().find(|found| found.is_error()) {
            return Err(Diagnostic::new(error.code, span, &error.message));
        }
        let named = compiled
            .named
            .iter()
            .flat_map(|named| scripts.lacks(named.id))
            .map(ToString::to_string);
        let lacks: Vec<_> = compiled.missing.iter().map(ToString::to_string).chain(named).collect();
        let card = compiled
            .card
            .filter(|_| lacks.is_empty())
            .ok_or_else(|| lack(span, &lacks.join(", ")))?;
        self.texts.extend(at.is_none().then_some(text));
        Ok((id, card))
    }

    /// The ability of one `A:` line, with the card that it was compiled in.
    pub fn ability(
        &mut self,
        record: &str,
        svars: &str,
        span: Span,
    ) -> Result<(AbilityId, Card), Diagnostic> {
        let (_, card) = self
            .add(format!("Name:Puzzle\nManaCost:0\nTypes:Artifact\nA:{record}\n{svars}"), span)?;
        let ability = card.faces[0].abilities.first().copied();
        Ok((ability.ok_or_else(|| bad(span, "this is no ability"))?, card))
    }

    /// The first node of one `A:` line, and what follows that node.
    pub fn node(
        &mut self,
        record: &str,
        svars: &str,
        span: Span,
    ) -> Result<(NodeId, Option<NodeId>), Diagnostic> {
        let (ability, card) = self.ability(record, svars, span)?;
        let node = card.abilities[usize::from(ability.index())]
            .node()
            .ok_or_else(|| bad(span, "this is no ability"))?;
        Ok((node, card.nodes[usize::from(node.index())].sub_ability))
    }

    /// What the SVar of this name does. It is looked for on `face` first, and then on the card's others.
    pub fn svar(&mut self, face: FaceId, name: &str, span: Span) -> Result<NodeId, Diagnostic> {
        let svars = self
            .svars(face, Some(name))
            .ok_or_else(|| bad(span, format!("the card has no SVar `{name}`")))?;
        self.chain(name, &svars, span)
    }

    /// What a record does, which may name the SVars of `face`.
    pub fn record(&mut self, face: FaceId, record: &str, span: Span) -> Result<NodeId, Diagnostic> {
        let svars =
            format!("{}SVar:{OWN_SVAR}:{record}\n", self.svars(face, None).unwrap_or_default());
        self.chain(OWN_SVAR, &svars, span)
    }

    fn chain(&mut self, name: &str, svars: &str, span: Span) -> Result<NodeId, Diagnostic> {
        let (head, chain) =
            self.node(&format!("AB$ BlankLine | Cost$ 0 | SubAbility$ {name}"), svars, span)?;
        Ok(chain.unwrap_or(head))
    }

    /// The SVar lines of `face`, or of the first other face that has `wanted`.
    fn svars(&self, face: FaceId, wanted: Option<&str>) -> Option<String> {
        let scripts = self.pool.scripts();
        let text = ((face.card().0 as usize) < scripts.count())
            .then(|| scripts.get(face.card()).text())?;
        let script = Script::parse(text);
        script.faces.get(usize::from(face.index())).into_iter().chain(&script.faces).find_map(
            |face| {
                let (mut lines, mut found) = (String::new(), wanted.is_none());
                for line in &face.lines {
                    if let Content::SVar(svar, _) = line.content {
                        found |= Some(svar.name.as_str()) == wanted;
                        let _ = writeln!(lines, "SVar:{}:{}", svar.name, svar.value);
                    }
                }
                found.then_some(lines)
            },
        )
    }
}

impl CardSource for OwnScripts {
    fn count(&self) -> usize {
        self.pool.scripts().count() + self.texts.len()
    }

    fn compile(&self, id: CardId) -> Option<Card> {
        let scripts = self.pool.scripts();
        match (id.0 as usize).checked_sub(scripts.count()) {
            Some(own) => cardc_compiler::compile(&self.texts[own], id, scripts).card,
            None => CardSource::compile(scripts, id),
        }
    }

    fn find(&self, name: Symbol) -> Option<CardId> {
        self.pool.scripts().find(name.as_str())
    }

    fn cards(&self) -> Range<u32> {
        self.pool.scripts().cards()
    }
}
