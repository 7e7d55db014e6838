//! The permanents that can fight or be fought. Most searches want one, and can pass over the lands.

use crate::prelude::*;

#[derive(CloneInPlace, Debug, Default)]
pub(super) struct Figures {
    /// In the order of the battlefield. One stays listed when an effect on it ends.
    listed: Vec<ObjectId>,
    is_out_of_order: bool,
}

impl Figures {
    pub fn new() -> Self {
        Self { listed: Vec::with_capacity(32), is_out_of_order: false }
    }
}

impl Game<'_> {
    /// The permanents among which are all that have one of [`Sieve::FIGURES`].
    #[inline]
    pub fn figures(&self) -> impl Iterator<Item = &Object> + Clone {
        self.shared.figures.listed.iter().map(|&id| self.occupant(id))
    }

    #[inline]
    pub fn creatures_of(&self, player: PlayerId) -> impl Iterator<Item = &Object> + Clone {
        self.figures().filter(move |it| it.controller == player && it.is(Types::CREATURE))
    }

    /// The permanents among which are all that could pass a sieve.
    #[inline]
    pub(crate) fn permanents_for(&self, sieve: &Sieve) -> impl Iterator<Item = &Object> {
        let ids = if sieve.wants_figure { &self.shared.figures.listed } else { self.battlefield() };
        ids.iter().map(|&id| self.occupant(id))
    }

    /// Lists the newest permanent, if it is a figure.
    #[inline]
    pub(super) fn greet_figure(&mut self, id: ObjectId) {
        let object = &mut self.store.objects[id.index()];
        object.is_figure = Sieve::is_figure(&object.now);
        if object.is_figure {
            self.shared.figures.listed.push(id);
        }
    }

    #[inline]
    pub(super) fn drop_figure(&mut self, id: ObjectId) {
        if self.occupant(id).is_figure {
            super::zones::remove(&mut self.shared.figures.listed, id);
        }
    }

    /// To be called when an object's types may have changed.
    #[inline]
    pub(crate) fn note_types(&mut self, id: ObjectId) {
        let object = &mut self.store.objects[id.index()];
        if !object.is_figure && object.zone == Zone::Battlefield && Sieve::is_figure(&object.now) {
            std::hint::cold_path();
            object.is_figure = true;
            self.shared.figures.listed.extend(object.is_permanent().then_some(object.id));
            self.shared.figures.is_out_of_order = true;
        }
    }

    /// To be called between effects and after the last, so that many new figures cost one pass.
    #[inline]
    pub(crate) fn order_figures(&mut self) {
        if self.shared.figures.is_out_of_order {
            self.relist_figures();
        }
    }

    #[cold]
    pub(super) fn relist_figures(&mut self) {
        let mut listed = std::mem::take(&mut self.shared.figures.listed);
        listed.clear();
        listed.extend(self.permanents().filter(|it| it.is_figure).map(|it| it.id));
        self.shared.figures = Figures { listed, is_out_of_order: false };
    }

    pub(super) fn check_figures(&self) -> Result<(), String> {
        let ids = self.permanents().filter(|it| it.is_figure).map(|it| it.id);
        match self.permanents().find(|it| Sieve::is_figure(&it.now) && !it.is_figure) {
            Some(missed) => Err(format!("{} is not listed as a figure", missed.now.name)),
            None if ids.eq(self.shared.figures.listed.iter().copied()) => Ok(()),
            None => Err("the list of figures is out of date".into()),
        }
    }
}
