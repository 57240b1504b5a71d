//! The language of this run: `--lang`, else the locale.

use std::env;
use std::ffi::OsString;
use std::sync::LazyLock;

use crate::Lang;
use crate::text::Text;

static LANG: LazyLock<Lang> = LazyLock::new(|| {
    let tag = from_arguments(env::args_os().skip(1)).or_else(locale);
    match tag {
        Some(tag) if tag.split(['_', '-', '.']).next() == Some("ko") => Lang::Ko,
        _ => Lang::En,
    }
});

pub(super) fn lang() -> Lang {
    *LANG
}

/// Fixed wording, such as help, in this run's language.
pub(super) fn say(en: &'static str, ko: &'static str) -> &'static str {
    lang().pick(en, ko)
}

pub(super) fn local(text: &Text) -> &str {
    text.get(lang())
}

fn from_arguments(arguments: impl Iterator<Item = OsString>) -> Option<String> {
    let mut ours = arguments.take_while(|argument| argument != "--");
    let mut tag = None;
    while let Some(argument) = ours.next() {
        if argument == "--lang" {
            tag = ours.next().and_then(|value| value.into_string().ok());
        } else if let Some(value) = argument
            .to_str()
            .and_then(|text| text.strip_prefix("--lang="))
        {
            tag = Some(value.to_owned());
        }
    }
    tag
}

/// The variables come first on every system, since Git Bash and editors set them on Windows too.
fn locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tag_in(line: &str) -> Option<String> {
        from_arguments(line.split(' ').map(OsString::from))
    }

    #[test]
    fn the_flag_is_found_in_either_spelling_but_not_in_a_users_command() {
        assert_eq!(tag_in("solve --lang ko roll").as_deref(), Some("ko"));
        assert_eq!(tag_in("--lang=en solve").as_deref(), Some("en"));
        assert_eq!(tag_in("check roll -- prog --lang ko"), None);
    }
}
