//! Writes a wasm file with its JavaScript glue and types: `bindings INPUT OUTPUT_FOLDER NAME`.
//!
//! This stands in for the `wasm-bindgen` command, whose version would have to be matched by hand.
//! Here `Cargo.lock` keeps the two in step.

use std::{env, error::Error};

use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: bindings INPUT OUTPUT_FOLDER NAME".into());
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A fresh instance is the only way back from a trap.
        .reset_state_function(true)
        .generate_output()?;
    trap_on_panic(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// A panic in wasm formats a message that nobody sees, and then traps. This traps at once, which
/// lets the optimizer drop the formatting code.
fn trap_on_panic(module: &mut Module) {
    const PANICS: [&str; 3] = ["::panicking::panic", "::slice_error_fail", "::unwrap_failed"];
    let is_panic = |name: &str| name.starts_with("core") && PANICS.iter().any(|p| name.contains(p));
    for function in module.funcs.iter_mut().filter(|f| f.name.as_deref().is_some_and(is_panic)) {
        if let walrus::FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
