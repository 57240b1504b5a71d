//! Reading a zip archive into the tree. It is never unpacked to disk, so no name in it can lead anywhere.

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::read::{Config, ZipFileEntry};
use zip::result::ZipError;
// Unlike `ZipArchive`, it gives both of two entries that have one name.
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, System, ZipReadOptions};

use super::names::{is_archive, is_tools_own, may_be_source};
use super::tree::{Folder, Node, ReadBudget, TOOLS_OWN};
use crate::text::{Text, text};

const MAX_ENTRIES: usize = 20_000;
const MAX_INNER_MEGABYTES: u64 = 128;
const MAX_NESTING: usize = 3;
const MAX_DEPTH: usize = 64;
/// The bit of an entry's flags that says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

const DAMAGED: Text = Text::fixed(
    "the archive is damaged, or is not an ordinary zip file",
    "압축 파일이 손상되었거나 일반적인 zip 형식이 아닙니다",
);

/// `nesting` is 1 for an archive that lies on disk.
pub(super) fn read(file: impl Read + Seek, nesting: usize, budget: &mut ReadBudget) -> Node {
    entries(file, nesting, budget).map_or_else(Node::Unreadable, Node::Folder)
}

fn entries(
    file: impl Read + Seek,
    nesting: usize,
    budget: &mut ReadBudget,
) -> Result<Folder, Text> {
    let damaged = |_: ZipError| DAMAGED;
    let mut archive = ZipIterable::try_new(file, Config::default()).map_err(damaged)?;
    if archive.len() > MAX_ENTRIES {
        return Err(text!(
            "the archive holds more than {MAX_ENTRIES} files",
            "압축 파일 안의 파일이 {MAX_ENTRIES}개를 넘습니다"
        ));
    }
    let (mut root, entries) = (Folder::default(), archive.files().map_err(damaged)?);
    while let Some(entry) = entries.next().filter(|_| !budget.is_spent()) {
        budget.entries += 1;
        let entry = entry.map_err(damaged)?;
        let is_marked_utf8 = entry.flags().as_u16() & UTF8_FLAG != 0;
        let path = decoded(entry.name_raw(), is_marked_utf8, entry.system());
        let mut folders: Vec<&str> = path.split(['/', '\\']).collect();
        // A folder's path ends with a separator, and so with an empty name.
        let name = folders.pop().unwrap_or_default();
        folders.retain(|part| !matches!(*part, "" | "." | ".."));
        if folders.len() >= MAX_DEPTH {
            return Err(text!(
                "the archive's folders are more than {MAX_DEPTH} deep",
                "압축 파일 안의 폴더가 {MAX_DEPTH}단계보다 깊습니다"
            ));
        }
        let folder = folders.into_iter().try_fold(&mut root, subfolder);
        if let Some(folder) = folder.filter(|_| !name.is_empty()) {
            let node = file_node(name, entry, entries.reader_mut(), nesting, budget);
            folder.add(name, node.unwrap_or_else(Node::Unreadable));
        }
    }
    Ok(root)
}

/// `None` for a folder that we do not look into.
fn subfolder<'a>(parent: &'a mut Folder, name: &str) -> Option<&'a mut Folder> {
    let new = if is_tools_own(name) {
        Node::Skipped(TOOLS_OWN)
    } else {
        Node::Folder(Folder::default())
    };
    match parent.shared(name, new) {
        Node::Folder(folder) => Some(folder),
        _ => None,
    }
}

fn file_node(
    name: &str,
    entry: ZipFileEntry<'_>,
    archive: &mut (impl Read + Seek),
    nesting: usize,
    budget: &mut ReadBudget,
) -> Result<Node, Text> {
    let (path, size, method) = (Path::new(name), entry.size(), entry.compression());
    if is_tools_own(name) {
        return Ok(Node::Skipped(TOOLS_OWN));
    } else if !is_archive(path) && !may_be_source(path) {
        return Ok(Node::File(None));
    } else if entry.encrypted() {
        return Err(Text::fixed(
            "the archive needs a password",
            "압축 파일에 암호가 걸려 있습니다",
        ));
    } else if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
        return Err(Text::fixed(
            "it is compressed in an unusual way, such as LZMA; unpack the archive first",
            "LZMA처럼 흔하지 않은 방식으로 압축되어 있습니다. 먼저 압축을 풀어 주세요",
        ));
    }
    let contents = entry.with_reader(archive, ZipReadOptions::new());
    let contents = contents.map_err(|_| DAMAGED)?;
    if !is_archive(path) {
        budget.source(contents).map_err(|_| DAMAGED)
    } else if nesting == MAX_NESTING {
        Err(text!(
            "archives are nested more than {MAX_NESTING} deep",
            "압축 파일이 {MAX_NESTING}겹보다 깊이 들어 있습니다"
        ))
    } else if size > MAX_INNER_MEGABYTES << 20 {
        Err(text!(
            "an archive within an archive may have {MAX_INNER_MEGABYTES} MB at most",
            "압축 파일 안의 압축 파일은 {MAX_INNER_MEGABYTES} MB까지만 읽습니다"
        ))
    } else {
        let bytes = budget.bytes(contents, size).map_err(|_| DAMAGED)?;
        Ok(read(Cursor::new(bytes), nesting + 1, budget))
    }
}

/// Without the mark, Korean Windows writes CP949 and macOS writes UTF-8. A few names are valid as
/// both: 홍창호 in CP949 is "ȫâȣ" in UTF-8, and "José" in UTF-8 is "Jos챕" in CP949.
fn decoded(name: &[u8], is_marked_utf8: bool, made_on: System) -> String {
    let (cp949, ..) = encoding_rs::EUC_KR.decode(name);
    let Ok(utf8) = str::from_utf8(name) else {
        return cp949.into_owned();
    };
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let has_accented_word =
        (name.windows(2)).any(|pair| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic));
    let is_utf8 = is_marked_utf8
        || utf8.nfc().any(is_hangul)
        || (has_accented_word && made_on == System::Unix)
        || !cp949.chars().all(|it| it.is_ascii() || is_hangul(it));
    if is_utf8 { utf8.into() } else { cp949.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_valid_in_both_encodings_is_read_as_it_was_meant() {
        let cp949 = |name| encoding_rs::EUC_KR.encode(name).0;
        for (name, is_marked, made_on, meant) in [
            (cp949("홍창호hw.py"), false, System::Dos, "홍창호hw.py"),
            (cp949("홍창호/a.py"), false, System::Unix, "홍창호/a.py"),
            (cp949("홍창호.py"), true, System::Dos, "ȫâȣ.py"),
            ("José.py".as_bytes().into(), false, System::Unix, "José.py"),
            ("Иван.py".as_bytes().into(), false, System::Unix, "Иван.py"),
            ("민수.py".as_bytes().into(), false, System::Dos, "민수.py"),
        ] {
            assert_eq!(decoded(&name, is_marked, made_on), meant);
        }
    }
}
