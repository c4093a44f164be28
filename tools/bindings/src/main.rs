//! Writes the JavaScript glue and types for a wasm file: `bindings INPUT OUTPUT_FOLDER NAME [PART…]`.
//!
//! Each `PART` is one that the module leaves out. This stands in for the `wasm-bindgen` command, whose version would have to be matched by hand.
//! Here `Cargo.lock` keeps the two in step.

mod panics;

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, output, name, left_out @ ..] = arguments.as_slice() else {
        return Err("usage: bindings INPUT OUTPUT_FOLDER NAME [PART…]".into());
    };
    let mut bindings = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A fresh instance is the only way back from a trap.
        .reset_state_function(true)
        .generate_output()?;
    // Only errors, examples and the clean text of fields have numbers written into them.
    let lacks = |part| left_out.iter().any(|name| name == part);
    panics::silence(bindings.wasm_mut(), ["errors", "examples", "fields"].into_iter().all(lacks));
    bindings.emit(output)?;
    Ok(())
}
