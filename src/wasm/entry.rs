//! A problem with its types erased, so that one set of exports serves them all.

use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::steps::Steps;
use crate::text::{Claim, Given};
use crate::{Game, Job, Method, Problem, Random, Result, Study};

pub(super) struct Request {
    pub given: Given,
    pub method: Method,
    pub seed: u32,
}

type Work = fn(Request) -> Job<Result<JsValue>>;
type Play = fn(&Given, u32, &[u32]) -> Result<JsValue>;

pub(super) struct Entry {
    pub id: &'static str,
    /// Indexed by [`Goal`](super::Goal).
    pub work: [Option<Work>; 4],
    pub fields: fn(&Given) -> Result<JsValue>,
    pub random: fn(u32) -> Result<JsValue>,
    pub play: Option<Play>,
}

/// What every result carries beside its problem's own members.
#[derive(Serialize, tsify::Tsify)]
struct Report {
    method: Method,
    /// The method's basic operations on this input.
    work: u64,
    /// The answer that a pasted example states.
    claim: Option<Claim>,
}

impl Entry {
    pub const fn of<P: Problem>(id: &'static str) -> Self {
        Self {
            id,
            work: [Some(solution::<P>), Some(trace::<P>), None, None],
            fields: |given| Ok(to_js(&P::write(&P::read(given)?))),
            random: |seed| Ok(to_js(&P::write(&P::random(&mut Random::new(seed))?))),
            play: None,
        }
    }

    pub const fn study<P: Study>(self) -> Self {
        let [solution, trace, ..] = self.work;
        Self { work: [solution, trace, Some(details::<P>), Some(pitfalls::<P>)], ..self }
    }

    pub const fn play<P: Game>(self) -> Self {
        Self {
            play: Some(|given, seed, moves| Ok(to_js(&P::play(&P::read(given)?, seed, moves)?))),
            ..self
        }
    }
}

fn solution<P: Problem>(Request { given, method, .. }: Request) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        let solution = P::solve_metered(&P::read(&given)?, method, &meter).await?;
        let claim = Claim::check(&given, P::answer(&solution));
        Ok(with_report(to_js(&solution), &Report { method, work: meter.spent(), claim }))
    })
}

fn with_report(solution: JsValue, report: &Report) -> JsValue {
    Object::assign(solution.unchecked_ref::<Object>(), to_js(report).unchecked_ref::<Object>())
        .into()
}

fn trace<P: Problem>(Request { given, method, .. }: Request) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        Ok(Steps::new(P::trace_metered(&P::read(&given)?, method, &meter).await?).into())
    })
}

fn details<P: Study>(Request { given, seed, .. }: Request) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        Ok(to_js(&P::details_metered(&P::read(&given)?, seed, &meter).await))
    })
}

fn pitfalls<P: Study>(Request { given, .. }: Request) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        Ok(to_js(&P::pitfalls_metered(&P::read(&given)?, &meter).await?))
    })
}
