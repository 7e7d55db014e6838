//! Collecting short lists on the hot paths.

use smallvec::{Array, SmallVec};

pub trait Pack: Iterator + Sized {
    /// As `collect`, but by `for_each`, which chained and flattened iterators do much faster than `next`.
    #[inline(always)]
    fn pack<A: Array<Item = Self::Item>>(self) -> SmallVec<A> {
        let mut list = SmallVec::new();
        self.for_each(|item| list.push(item));
        list
    }
}

impl<I: Iterator> Pack for I {}

pub(crate) trait Put<T> {
    /// As `extend`, which costs far more when there is little or nothing to add.
    fn put(&mut self, items: impl IntoIterator<Item = T>);
}

impl<A: Array> Put<A::Item> for SmallVec<A> {
    #[inline(always)]
    fn put(&mut self, items: impl IntoIterator<Item = A::Item>) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

pub(crate) trait PushWith<T> {
    /// As `push`, but a large item is made in its place and not copied there.
    fn push_with(&mut self, make: impl FnOnce() -> T);
}

impl<T> PushWith<T> for Vec<T> {
    #[inline(always)]
    fn push_with(&mut self, make: impl FnOnce() -> T) {
        self.extend(std::iter::once_with(make));
    }
}
