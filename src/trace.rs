//! A method's steps, any of which can be asked for by number.

use std::rc::Rc;

use serde::Serialize;

use crate::{Cause, Result};

/// A stretch of steps about one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Chapter<C> {
    pub name: C,
    /// Its first step.
    pub start: u32,
}

/// The shape of a trace.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Outline<C> {
    pub length: u32,
    pub chapters: Vec<Chapter<C>>,
    /// The steps most worth seeing, in order. Every chapter starts with one.
    pub highlights: Vec<u32>,
}

/// A square picture of a table that fills up as the steps go by.
#[derive(Clone, Debug)]
pub struct HeatMap {
    pub side: usize,
    /// Row by row: the step that fills the cell and its value from 0 to 255, where there is a cell.
    pub cells: Vec<Option<(u32, u8)>>,
}

impl HeatMap {
    /// RGBA pixels as of `step`, shaded from `cold` to `hot`. Cells still to fill are faint.
    pub fn pixels(&self, step: u32, cold: [u8; 3], hot: [u8; 3]) -> Vec<u8> {
        let mut pixels = vec![0; 4 * self.cells.len()];
        for (pixel, cell) in pixels.chunks_exact_mut(4).zip(&self.cells) {
            match *cell {
                Some((filled_at, heat)) if filled_at <= step => {
                    let heat = u32::from(heat);
                    for ((channel, cold), hot) in pixel.iter_mut().zip(cold).zip(hot) {
                        let mix = u32::from(cold) * (255 - heat) + u32::from(hot) * heat;
                        *channel = (mix / 255) as u8;
                    }
                    pixel[3] = 255;
                }
                Some(_) => pixel.copy_from_slice(&[128, 128, 128, 36]),
                None => {}
            }
        }
        pixels
    }

    /// The step that fills the cell at `x` across and `y` down, each from 0 to 1.
    pub fn step_at(&self, x: f64, y: f64) -> Option<u32> {
        let index = |share: f64| ((share * self.side as f64) as usize).min(self.side - 1);
        Some(self.cells.get(index(y) * self.side + index(x)).copied()??.0)
    }
}

enum Stretch<S> {
    Stored(S),
    Computed(Rc<dyn Fn(u32) -> S>),
}

/// The steps `S` of one run, in chapters `C`.
///
/// Short stretches are stored. Long ones are computed on demand, so memory stays bounded.
pub struct Trace<S, C> {
    outline: Outline<C>,
    /// Each with the number of its first step.
    stretches: Vec<(u32, Stretch<S>)>,
    heat_map: Option<HeatMap>,
}

impl<S: Clone, C> Trace<S, C> {
    pub fn outline(&self) -> &Outline<C> {
        &self.outline
    }

    pub fn heat_map(&self) -> Option<&HeatMap> {
        self.heat_map.as_ref()
    }

    /// Step `number`, from 0. It is the same whatever was asked for before.
    pub fn step(&self, number: u32) -> Result<S> {
        let length = self.outline.length;
        match self.stretches.iter().rfind(|(start, _)| *start <= number && number < length) {
            Some((_, Stretch::Stored(step))) => Ok(step.clone()),
            Some((start, Stretch::Computed(step))) => Ok(step(number - start)),
            None => Err(Cause::NoSuchStep { length }.at("step")),
        }
    }

    pub(crate) fn new() -> Self {
        let outline = Outline { length: 0, chapters: Vec::new(), highlights: Vec::new() };
        Self { outline, stretches: Vec::new(), heat_map: None }
    }

    /// Starts a chapter at the next step. One that got no steps is dropped.
    pub(crate) fn chapter(&mut self, name: C) -> &mut Self {
        let start = self.outline.length;
        self.outline.chapters.pop_if(|last| last.start == start);
        self.outline.chapters.push(Chapter { name, start });
        self.highlight(0)
    }

    /// Marks the step that comes `ahead` steps after the next one. Call it in step order.
    pub(crate) fn highlight(&mut self, ahead: u32) -> &mut Self {
        let number = self.outline.length + ahead;
        if self.outline.highlights.last().is_none_or(|&last| last < number) {
            self.outline.highlights.push(number);
        }
        self
    }

    pub(crate) fn push(&mut self, step: impl Into<S>) {
        self.stretches.push((self.outline.length, Stretch::Stored(step.into())));
        self.outline.length += 1;
    }

    /// Adds `count` steps that `step` computes from their place in the stretch.
    pub(crate) fn push_computed(&mut self, count: u32, step: impl Fn(u32) -> S + 'static) {
        self.stretches.push((self.outline.length, Stretch::Computed(Rc::new(step))));
        self.outline.length += count;
    }

    pub(crate) fn set_heat_map(&mut self, heat_map: HeatMap) {
        self.heat_map = Some(heat_map);
    }
}

/// Every number from `first` to `last` while they are small, then ever fewer, ending on `last`.
pub(crate) fn landmarks(first: u32, last: u32) -> impl Iterator<Item = u32> {
    std::iter::successors((first <= last).then_some(first), move |&number| {
        (number < last).then(|| (number + (number / 3).max(1)).min(last))
    })
}
