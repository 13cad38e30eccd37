//! The makers' own library behind the few arguments that we pass. Their command adds a test server and TLS,
//! which take minutes to compile.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let target: String = arguments.value_from_str("--target")?;
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    let name: String = arguments.value_from_str("--out-name")?;
    let input: PathBuf = arguments.free_from_str()?;
    let rest = arguments.finish();
    ensure!(target == "web" && rest.is_empty(), "For other arguments, install wasm-bindgen-cli.");
    Bindgen::new().web(true)?.typescript(true).input_path(input).out_name(&name).generate(folder)
}
