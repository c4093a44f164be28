//! Writes the JavaScript glue and types for a wasm file: `bindings INPUT OUTPUT_FOLDER NAME`.
//!
//! This stands in for the `wasm-bindgen` command, whose version would have to be matched by hand.
//! Here `Cargo.lock` keeps the two in step.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, output, name] = arguments.as_slice() else {
        return Err("usage: bindings INPUT OUTPUT_FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A fresh instance is the only way back from a trap.
        .reset_state_function(true)
        .generate(output)?;
    Ok(())
}
