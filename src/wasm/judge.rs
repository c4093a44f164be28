//! The judge's exports.

use std::marker::PhantomData;

use js_sys::{JsString, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{raw, to_js};
use super::{find, lacking};
use crate::judge::{
    self, Call, JudgeError, Phase, Reply, Session, Test, TextSession, TextTest, Value, Verdict,
};
use crate::{Judge, Result};

/// No answer is this long, and a longer string is not worth copying.
const LONGEST_ANSWER: u32 = 1_000;

/// Fails with an [`Error`](crate::Error) or a [`JudgeError`].
type Thrown<T> = std::result::Result<T, JsValue>;

macro_rules! register {
    ($($id:literal => $module:ident :: $problem:ident [$($extra:ident)*],)*) => {
        const JUDGES: &[(&str, Option<&dyn AnyJudge>)] =
            &[$(($id, judge_of!(crate::problems::$module::$problem, $($extra)*))),*];
    };
}

macro_rules! judge_of {
    ($problem:ty,) => { None };
    ($problem:ty, judge $($rest:ident)*) => { Some(&PhantomData::<$problem>) };
    ($problem:ty, $other:ident $($rest:ident)*) => { judge_of!($problem, $($rest)*) };
}

crate::problems::registry!(register);

fn judge_for(id: &JsValue) -> Result<&'static dyn AnyJudge> {
    find(JUDGES, |(id, _)| id, id)?.1.ok_or_else(lacking)
}

/// A [`Judge`] with its types erased.
trait AnyJudge {
    fn signature(&self) -> JsValue;
    fn samples(&self) -> JsValue;
    fn tests(&self) -> JsValue;
    fn own_test(&self, input: &JsValue) -> Thrown<JsValue>;
    fn passes(&self, input: &JsValue, reply: Reply) -> Thrown<bool>;
    fn mismatch(&self, input: &JsValue, reply: Reply) -> Thrown<JsValue>;
    fn all_tests_text(&self) -> String;
    fn judge_output(&self, output: &str) -> Thrown<JsValue>;
    fn session(&self) -> Box<dyn AnySession>;
}

/// A test in each form that a page needs.
#[derive(Serialize)]
struct OwnTest<I> {
    test: Test<I>,
    call: Call,
    fields: Vec<(&'static str, String)>,
}

fn read_test<P: Judge>(input: &JsValue) -> Thrown<Test<P::Input>> {
    Ok(P::test(P::read_test(&raw(input)?)?)?)
}

impl<P: Judge> AnyJudge for PhantomData<P> {
    fn signature(&self) -> JsValue {
        to_js(&P::SIGNATURE)
    }

    fn samples(&self) -> JsValue {
        to_js(&P::samples())
    }

    fn tests(&self) -> JsValue {
        to_js(&P::tests())
    }

    fn own_test(&self, input: &JsValue) -> Thrown<JsValue> {
        let test = read_test::<P>(input)?;
        Ok(to_js(&OwnTest { call: P::call(&test.input), fields: P::write(&test.input), test }))
    }

    fn passes(&self, input: &JsValue, reply: Reply) -> Thrown<bool> {
        Ok(judge::passes(reply, read_test::<P>(input)?.expected, P::SIGNATURE.returns))
    }

    fn mismatch(&self, input: &JsValue, reply: Reply) -> Thrown<JsValue> {
        Ok(to_js(&judge::mismatch(reply, read_test::<P>(input)?.expected, P::SIGNATURE.returns)))
    }

    fn all_tests_text(&self) -> String {
        judge::all_tests_text::<P>()
    }

    fn judge_output(&self, output: &str) -> Thrown<JsValue> {
        Ok(to_js(&judge::judge_output::<P>(output)?))
    }

    fn session(&self) -> Box<dyn AnySession> {
        Box::new(Session::<P>::new())
    }
}

trait AnySession {
    fn request(&self) -> Option<JudgeRequest>;
    fn reply(&mut self, reply: Reply, ms: f64) -> bool;
    fn report(&self) -> JsValue;
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct JudgeRequest {
    call: Call,
    limit_ms: Option<f64>,
    #[tsify(type = "JudgePhase")]
    phase: Phase,
    done: usize,
    total: usize,
}

impl<P: Judge> AnySession for Session<P> {
    fn request(&self) -> Option<JudgeRequest> {
        let judge::Request { input, limit_ms, phase, done, total } = self.request()?;
        Some(JudgeRequest { call: P::call(input), limit_ms, phase, done, total })
    }

    fn reply(&mut self, reply: Reply, ms: f64) -> bool {
        self.reply(reply, ms)
    }

    fn report(&self) -> JsValue {
        to_js(&self.report())
    }
}

impl AnySession for TextSession {
    fn request(&self) -> Option<JudgeRequest> {
        let call = Call { args: Vec::new(), stdin: self.request()?.to_owned() };
        let judge::TextReport { total, skipped, .. } = self.report();
        Some(JudgeRequest {
            call,
            limit_ms: None,
            phase: Phase::Testing,
            done: total - skipped,
            total,
        })
    }

    fn reply(&mut self, reply: Reply, ms: f64) -> bool {
        self.reply(reply, ms)
    }

    fn report(&self) -> JsValue {
        to_js(&self.report())
    }
}

/// `kind` is `returned` or `wrote` with that `value`, or else a verdict.
fn reply_of(kind: &str, value: &JsValue) -> Reply {
    match kind {
        "returned" => Reply::Returned(value_of(value)),
        "wrote" => Reply::Wrote(value.as_string().unwrap_or_default()),
        "time-limit" => Reply::Failed(Verdict::TimeLimit),
        "memory-limit" => Reply::Failed(Verdict::MemoryLimit),
        "output-limit" => Reply::Failed(Verdict::OutputLimit),
        "compile-error" => Reply::Failed(Verdict::CompileError),
        "not-judged" => Reply::Failed(Verdict::NotJudged),
        _ => Reply::Failed(Verdict::RuntimeError),
    }
}

fn value_of(value: &JsValue) -> Value {
    if let Some(text) = value.dyn_ref::<JsString>() {
        return Value::Text(text.slice(0, LONGEST_ANSWER).into());
    }
    // Only these are copied: reading an object could run the solution's own getters.
    match (value.as_f64().is_some() || value.is_bigint()).then(|| raw(value)) {
        Some(Ok(crate::text::RawInput::Number(number))) => Value::Number(number),
        _ => Value::Other,
    }
}

impl From<JudgeError> for JsValue {
    fn from(error: JudgeError) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref::<Object>()).into()
    }
}

/// See [`Session`].
#[wasm_bindgen]
pub struct JudgeSession(Box<dyn AnySession>);

#[wasm_bindgen]
impl JudgeSession {
    #[wasm_bindgen(unchecked_return_type = "JudgeRequest | null")]
    pub fn request(&self) -> JsValue {
        to_js(&self.0.request())
    }

    pub fn reply(&mut self, kind: &str, value: &JsValue, ms: f64) -> bool {
        self.0.reply(reply_of(kind, value), ms)
    }

    pub fn report(&self) -> JsValue {
        self.0.report()
    }
}

#[wasm_bindgen(js_name = startJudging)]
pub fn start_judging(id: &JsValue) -> Result<JudgeSession> {
    Ok(JudgeSession(judge_for(id)?.session()))
}

#[wasm_bindgen(js_name = startJudgingTexts)]
pub fn start_judging_texts(
    inputs: Vec<String>,
    outputs: Vec<String>,
    tolerance: Option<f64>,
) -> JudgeSession {
    let tests = inputs.into_iter().zip(outputs).map(|(input, output)| TextTest { input, output });
    JudgeSession(Box::new(TextSession::new(tests, tolerance)))
}

#[wasm_bindgen(unchecked_return_type = "JudgeDifference | null")]
pub fn difference(output: &str, expected: &str, tolerance: Option<f64>) -> JsValue {
    to_js(&judge::difference(output, expected, tolerance))
}

#[wasm_bindgen]
pub fn signature(id: &JsValue) -> Result<JsValue> {
    Ok(judge_for(id)?.signature())
}

#[wasm_bindgen]
pub fn samples(id: &JsValue) -> Result<JsValue> {
    Ok(judge_for(id)?.samples())
}

#[wasm_bindgen]
pub fn tests(id: &JsValue) -> Result<JsValue> {
    Ok(judge_for(id)?.tests())
}

/// An input in any form, as a `test`, a `call` and `fields`.
#[wasm_bindgen(js_name = ownTest)]
pub fn own_test(id: &JsValue, input: &JsValue) -> Thrown<JsValue> {
    judge_for(id)?.own_test(input)
}

#[wasm_bindgen]
pub fn passes(id: &JsValue, input: &JsValue, kind: &str, value: &JsValue) -> Thrown<bool> {
    judge_for(id)?.passes(input, reply_of(kind, value))
}

#[wasm_bindgen(unchecked_return_type = "JudgeMismatch | null")]
pub fn mismatch(id: &JsValue, input: &JsValue, kind: &str, value: &JsValue) -> Thrown<JsValue> {
    judge_for(id)?.mismatch(input, reply_of(kind, value))
}

#[wasm_bindgen(js_name = allTestsText)]
pub fn all_tests_text(id: &JsValue) -> Result<String> {
    Ok(judge_for(id)?.all_tests_text())
}

#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(id: &JsValue, output: &JsValue) -> Thrown<JsValue> {
    let output = raw(output)?;
    judge_for(id)?.judge_output(output.text().map_err(|cause| cause.at("output"))?)
}
