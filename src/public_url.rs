//! Where the public finds a site.

use std::fmt;

use axum::http::Uri;

/// Such as `https://club.example/rules`, with no final slash.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PublicUrl {
    origin: String,
    folder: String,
}

impl PublicUrl {
    pub(crate) fn read(typed: &str) -> Option<PublicUrl> {
        let url: Uri = typed.trim().parse().ok()?;
        let scheme = url.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
        let is_bare = !typed.contains(['?', '#', '@']) && !url.host()?.is_empty();
        let origin = format!("{scheme}://{}", url.authority()?);
        is_bare.then(|| PublicUrl { origin, folder: url.path().trim_end_matches('/').to_owned() })
    }

    /// The page of the article with this id.
    pub(crate) fn article(&self, id: &str) -> String {
        format!("{self}/articles/{id}")
    }

    /// What a proxy takes off the front of each path: empty, or such as `/rules`.
    pub(crate) fn folder(&self) -> &str {
        &self.folder
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.origin, self.folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_is_a_web_address_and_nothing_more() {
        let page = |typed| PublicUrl::read(typed).map(|url| url.article("fide.4"));
        assert_eq!(page("https://club.example").unwrap(), "https://club.example/articles/fide.4");
        assert_eq!(page(" HTTP://club.example:81/a/ ").unwrap(), "http://club.example:81/a/articles/fide.4");
        for wrong in ["club.example", "ftp://club.example", "https://club.example/?a", "https://", ""] {
            assert_eq!(page(wrong), None, "{wrong}");
        }
    }
}
