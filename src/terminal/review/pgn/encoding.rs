//! From the bytes of a file to text. PGN's syntax is ASCII, so UTF-8 and Latin-1 are read as they come and told
//! apart only in what is shown; UTF-16 alone has to be converted first.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::lines::unmarked;

/// How much of the input is looked at, if that much comes at once, and how much is waited for.
const HEAD: usize = 512;
const SHORTEST_HEAD: u64 = 4;
/// Text may hold a stray control character or two; archives and databases are full of them.
const MOST_CONTROLS: usize = 4;

/// The input in some encoding of which ASCII is a part; `None` if it is not text.
pub(crate) fn as_text<'a>(source: impl Read + 'a) -> io::Result<Option<Box<dyn BufRead + 'a>>> {
    let mut source = BufReader::with_capacity(HEAD, source);
    let mut head = Vec::new();
    source.by_ref().take(SHORTEST_HEAD).read_to_end(&mut head)?;
    head.splice(..0, missing_mark(&head).iter().copied());
    let controls = head.iter().chain(source.buffer()).filter(|byte| matches!(byte, 0..=8 | 14..=25));
    if Encoding::for_bom(&head).is_none() && controls.count() > MOST_CONTROLS {
        return Ok(None);
    }
    unmarked(Cursor::new(head).chain(source)).map(Some)
}

/// Without its byte-order mark, UTF-16 shows by the zero beside each ASCII letter.
fn missing_mark(head: &[u8]) -> &'static [u8] {
    match head {
        [1..=0x7f, 0, 1..=0x7f, 0] => b"\xff\xfe",
        [0, 1..=0x7f, 0, 1..=0x7f] => b"\xfe\xff",
        _ => b"",
    }
}

/// UTF-8 if it is valid as such, and otherwise Latin-1 as Windows extends it. One file may hold both.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}
