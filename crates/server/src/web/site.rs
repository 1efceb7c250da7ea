//! The site, from the files inside the program. `scripts/release/served.js` has compressed them beforehand.

use std::borrow::Cow;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::EmbeddedFile;
use url::Url;

/// As in `docs/embedding.md`.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
/// It stands in the page where its own address belongs, which a chat app needs to find the picture.
const OWN_ADDRESS: &str = "OWN_ADDRESS";
/// Each with the ending of its files, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub struct Site {
    pub files: fn(&str) -> Option<EmbeddedFile>,
    pub public_address: Option<Url>,
}

impl Site {
    pub fn answer(&self, path: &str, headers: &HeaderMap) -> Response {
        let name = path.strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
        let Some(plain) = (self.files)(name) else { return (StatusCode::NOT_FOUND, "Not found\n").into_response() };
        let kind = match plain.metadata.mimetype() {
            _ if name.ends_with(".ftl") => "text/plain; charset=utf-8".to_owned(),
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            kind => kind.to_owned(),
        };
        let (encoding, body) = if name == "index.html" {
            (None, self.page(&plain.data, headers))
        } else {
            self.compressed(name, headers).map_or((None, plain.data), |(encoding, file)| (Some(encoding), file.data))
        };
        let caching = if name.starts_with("assets-") { "max-age=31536000, immutable" } else { "no-cache" };
        let fixed = [
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CONTENT_TYPE, &kind),
        ];
        (fixed, encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]), body).into_response()
    }

    fn compressed(&self, name: &str, headers: &HeaderMap) -> Option<(&'static str, EmbeddedFile)> {
        let accepted = headers.get(header::ACCEPT_ENCODING)?.to_str().ok()?;
        let mut usable =
            ENCODINGS.into_iter().filter(|(encoding, _)| accepted.split(',').any(|named| named.trim() == *encoding));
        usable.find_map(|(encoding, ending)| Some((encoding, (self.files)(&format!("{name}{ending}"))?)))
    }

    fn page(&self, page: &[u8], headers: &HeaderMap) -> Cow<'static, [u8]> {
        let asked_for = || {
            let host: Authority = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
            Url::parse(&format!("http://{host}/")).ok()
        };
        let address = self.public_address.clone().or_else(asked_for).map(String::from).unwrap_or_default();
        let in_attribute = address.replace('&', "&amp;").replace('"', "&quot;");
        String::from_utf8_lossy(page).replace(OWN_ADDRESS, &in_attribute).into_bytes().into()
    }
}
