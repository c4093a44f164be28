//! Takes the words out of panics. Nothing can show them, and each panic still traps.

use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// The standard library's functions that start a panic have one of these in their names.
const PANICS: [&str; 6] = [
    "::panicking::",
    "::slice_index_fail",
    "::expect_failed",
    "::unwrap_failed",
    "::capacity_overflow",
    "::panic_already_",
];

/// What formats a panic's numbers and texts. The table of functions keeps it, even if unused.
const FORMATTING: [&str; 3] = ["::fmt::num::", "Formatter>::pad", "::write_char"];

/// `only_panics_format` says that nothing else in the module formats a number or pads a text.
pub fn silence(module: &mut Module, only_panics_format: bool) {
    let formatting = FORMATTING.iter().filter(|_| only_panics_format);
    let is_panic =
        |name: &str| PANICS.iter().chain(formatting.clone()).any(|part| name.contains(part));
    let locals = module.funcs.iter_local().map(|(id, _)| module.funcs.get(id));
    let panics = locals.filter(|function| function.name.as_deref().is_some_and(is_panic));
    for id in panics.map(|function| function.id()).collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            blank_locations(&mut data.value, start as usize);
        }
    }
}

/// A panic's location is four words: the address and length of a file's name, a line and a column.
/// Zeros in their place, and in the name's, compress to nothing.
fn blank_locations(data: &mut [u8], start: usize) {
    let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let location = |at: usize| {
        let from = word(at)?.checked_sub(start)?;
        let name = from..from.checked_add(word(at + 4)?)?;
        let is_whole = word(at + 12).is_some();
        (is_whole && data.get(name.clone())?.ends_with(b".rs")).then_some([at..at + 16, name])
    };
    let blanks: Vec<_> = (0..data.len()).step_by(4).filter_map(location).flatten().collect();
    blanks.into_iter().for_each(|range| data[range].fill(0));
}
