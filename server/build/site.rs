//! Gives each file a hashed address, compresses it, and lists it for the server to embed.

use std::{fmt::Write as _, fs, io::Write as _, path::Path};

use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::Result;

pub(crate) struct Site<'a> {
    out: &'a Path,
    release: bool,
    /// Each file's name in the sources, and its address.
    addresses: Vec<(&'a str, String)>,
    index: String,
}

impl<'a> Site<'a> {
    pub(crate) fn new(out: &'a Path, release: bool) -> Self {
        Self { out, release, addresses: Vec::new(), index: String::new() }
    }

    pub(crate) fn add(&mut self, name: &'a str, mut content: Vec<u8>) -> Result<()> {
        let file_name = name.rsplit('/').next().unwrap_or(name);
        let (stem, extension) = file_name.rsplit_once('.').ok_or("a file has no extension")?;
        let (media_type, text) = match extension {
            "css" => ("text/css; charset=utf-8", true),
            "js" => ("text/javascript; charset=utf-8", true),
            "svg" => ("image/svg+xml", true),
            "webmanifest" => ("application/manifest+json", true),
            "wasm" => ("application/wasm", false),
            "png" => ("image/png", false),
            "woff2" => ("font/woff2", false),
            _ => return Err(format!("{name} has no known media type").into()),
        };
        if text {
            content = self.link(String::from_utf8(content)?).into_bytes();
        }
        let hash = format!("{:x}", Sha256::digest(&content));
        // An installed app looks for its manifest at the address that it was installed from.
        let url = match extension {
            "webmanifest" => format!("/{file_name}"),
            _ => format!("/assets/{stem}-{}.{extension}", &hash[..12]),
        };

        let (brotli, gzip) =
            if text || extension == "wasm" { self.compress(&content)? } else { Default::default() };
        write!(
            self.index,
            "Asset {{ name: {name:?}, url: {url:?}, hash: {hash:?}, media_type: {media_type:?}"
        )?;
        for (field, bytes) in [("plain", content), ("brotli", brotli), ("gzip", gzip)] {
            let path = self.out.join(format!("{file_name}.{field}"));
            fs::write(&path, bytes)?;
            write!(self.index, ", {field}: include_bytes!({path:?})")?;
        }
        self.index.push_str(" },\n");
        self.addresses.push((name, url));
        Ok(())
    }

    pub(crate) fn write_index(self) -> Result<()> {
        Ok(fs::write(self.out.join("assets.rs"), format!("&[{}]", self.index))?)
    }

    /// Turns each `"./NAME"` into the address of that file.
    fn link(&self, text: String) -> String {
        self.addresses
            .iter()
            .fold(text, |text, (name, url)| text.replace(&format!("\"./{name}\""), &format!("\"{url}\"")))
    }

    /// A debug build goes uncompressed, to keep the edit loop short.
    fn compress(&self, content: &[u8]) -> Result<(Vec<u8>, Vec<u8>)> {
        if !self.release {
            return Ok(Default::default());
        }
        let mut brotli = Vec::new();
        let best = brotli::enc::BrotliEncoderParams { quality: 11, ..Default::default() };
        brotli::BrotliCompress(&mut &content[..], &mut brotli, &best)?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(content)?;
        Ok((brotli, gzip.finish()?))
    }
}
