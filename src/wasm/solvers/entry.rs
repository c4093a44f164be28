//! A problem with its types erased, so that one set of exports serves them all.

use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::trace::Steps;
use crate::text::{Claim, FormExample, RawInput, example_in, split_example};
use crate::wasm::convert::to_js;
use crate::{Divergence, Game, Job, Judge, Method, Problem, Quiz, Random, Result, Study};

pub(super) struct TaskInput {
    pub raw: RawInput,
    pub method: Method,
    pub seed: u32,
}

type Fields = Vec<(&'static str, String)>;
type Work = fn(TaskInput) -> Job<Result<JsValue>>;
type Play = fn(&RawInput, u32, &[u32]) -> Result<JsValue>;
type Ask = fn(&str, u32) -> JsValue;

pub(super) struct Entry {
    pub id: &'static str,
    /// Indexed by [`Goal`](super::Goal).
    pub work: [Option<Work>; 4],
    pub fields: fn(&RawInput) -> Result<Fields>,
    pub example_in: fn(&RawInput) -> Option<FormExample>,
    pub split_example: fn(&str) -> Option<Fields>,
    pub random: fn(u32) -> Result<Fields>,
    pub play: Option<Play>,
    pub ask: Option<Ask>,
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

/// What every pitfall carries beside its own members.
#[derive(Serialize, tsify::Tsify)]
struct PitfallReport {
    /// Where it parts from the right solution, if it fails and a step shows why.
    divergence: Option<Divergence>,
    /// Whether it fails, and its answer is the one that a pasted example states.
    claimed: bool,
}

impl Entry {
    pub const fn of<P: Problem>(id: &'static str) -> Self {
        Self {
            id,
            work: [Some(solution::<P>), Some(trace::<P>), None, None],
            fields: |raw| P::clean_fields(raw),
            example_in: example_in::<P>,
            split_example: split_example::<P>,
            random: |seed| Ok(P::write(&P::random(&mut Random::new(seed))?)),
            play: None,
            ask: None,
        }
    }

    pub const fn study<P: Study>(self) -> Self {
        let [solution, trace, _, _] = self.work;
        Self { work: [solution, trace, Some(details::<P>), Some(pitfalls::<P>)], ..self }
    }

    pub const fn play<P: Game>(self) -> Self {
        Self {
            play: Some(|raw, seed, moves| Ok(to_js(&P::play(&P::read(raw)?, seed, moves)?))),
            ..self
        }
    }

    /// The judge has a table of its own, in a module of its own.
    pub const fn judge<P: Judge>(self) -> Self {
        let _ = P::SIGNATURE;
        self
    }

    /// So has finding the first wrong state.
    #[allow(dead_code, reason = "a module may hold only problems that have no such states")]
    pub const fn blame<P: crate::Blame>(self) -> Self {
        let _ = P::IS_ANSWER;
        self
    }

    pub const fn quiz<P: Quiz>(self) -> Self {
        Self { ask: Some(|name, seed| to_js(&P::question(name, seed))), ..self }
    }
}

fn solution<P: Problem>(TaskInput { raw, method, .. }: TaskInput) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        let solution = P::solve_metered(&P::read(&raw)?, method, &meter).await?;
        let claim = Claim::check(&raw, P::answer(&solution));
        Ok(merged(to_js(&solution), &Report { method, work: meter.spent(), claim }))
    })
}

/// `object` with the members of `more` added.
fn merged(object: JsValue, more: &impl Serialize) -> JsValue {
    Object::assign(object.unchecked_ref::<Object>(), to_js(more).unchecked_ref::<Object>()).into()
}

fn trace<P: Problem>(TaskInput { raw, method, .. }: TaskInput) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        Ok(Steps::new(P::trace_metered(&P::read(&raw)?, method, &meter).await?).into())
    })
}

fn details<P: Study>(TaskInput { raw, seed, .. }: TaskInput) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        Ok(to_js(&P::details_metered(&P::read(&raw)?, seed, &meter).await))
    })
}

fn pitfalls<P: Study>(TaskInput { raw, .. }: TaskInput) -> Job<Result<JsValue>> {
    Job::new(move |meter| async move {
        let (input, list) = (P::read(&raw)?, Array::new());
        for pitfall in P::pitfalls_metered(&input, &meter).await? {
            let divergence = P::divergence(&input, &pitfall.mistake).filter(|_| pitfall.fails);
            let wrong_answer = pitfall.answer.filter(|_| pitfall.fails);
            let claim = wrong_answer.and_then(|answer| Claim::check(&raw, answer));
            let claimed = claim.is_some_and(|claim| claim.agrees);
            list.push(&merged(to_js(&pitfall), &PitfallReport { divergence, claimed }));
        }
        Ok(list.into())
    })
}
