//! Compiles `frontend` to WASM and generates its JavaScript bindings.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(Default)]
pub(crate) struct Client {
    pub(crate) wasm: Vec<u8>,
    pub(crate) glue: Vec<u8>,
}

pub(crate) fn build(root: &Path, out: &Path, release: bool) -> Result<Client> {
    let compiled = compile(root, out, if release { "client" } else { "client-dev" })?;
    let mut bindings = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(release)
        .remove_producers_section(true)
        .generate_output()?;
    if bindings.snippets().values().any(|snippets| !snippets.is_empty())
        || !bindings.local_modules().is_empty()
    {
        return Err(
            "a dependency of the client brings JavaScript snippets, which the site does not serve".into()
        );
    }
    Ok(Client { glue: bindings.js().into(), wasm: bindings.wasm_mut().emit_wasm() })
}

fn compile(root: &Path, out: &Path, profile: &str) -> Result<PathBuf> {
    // The outer cargo holds the lock on its own folders. This one sits beside them, above
    // PROFILE/build/PACKAGE/out, so that it outlives a change of the build script's hash.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("client");
    let built = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["build", "--locked", "--package", "frontend", "--target", TARGET, "--profile", profile])
        .arg("--target-dir")
        .arg(&target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        // In place of the server's flags. Erased view types make a smaller client, sooner.
        .env("CARGO_ENCODED_RUSTFLAGS", "--cfg=erase_components")
        // Set when clippy runs this script.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !built.success() {
        return Err(format!(
            "the client did not compile. It needs Rust's {TARGET} target: `rustup target add {TARGET}`"
        )
        .into());
    }
    Ok(target_dir.join(TARGET).join(profile).join("frontend.wasm"))
}
