//! A page as one file that needs nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::markup::prose;
use super::player::player;
use crate::Lang;
use crate::catalogue::dice::scene::Viewable;
use crate::text::Text;
use crate::view::game::plays::Plays;

const STYLE: &str = concat!(
    include_str!("assets/page.css"),
    include_str!("assets/player.css")
);
const SCRIPT: &str = concat!(
    include_str!("assets/draw.js"),
    include_str!("assets/player.js"),
    include_str!("assets/page.js")
);
/// The browser itself keeps the page off the network.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const FAVICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E\
    %3Crect x='1' y='1' width='14' height='14' rx='3' fill='white' stroke='black'/%3E\
    %3Ccircle cx='8' cy='8' r='3' fill='crimson'/%3E%3C/svg%3E";

/// Whether a file that starts with `start` is a page of ours, from any release.
pub(crate) fn is_page(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with(DOCTYPE.0) && start.contains(&brand().into_string())
}

fn brand() -> Markup {
    html! { p.brand { "jusawi" } }
}

/// The page of `jusawi replay`, or the limit that the plays pass.
pub(crate) fn replay_page<P: Viewable>(plays: Plays<'_, P>, lang: Lang) -> Result<String, Text> {
    let puzzle = plays.puzzle;
    let outline = puzzle.outline(plays.case);
    let model = plays.model.as_ref().map(|model| {
        html! {
            p.remark {
                (prose(&model.description(), lang))
                @for id in plays.mistakes { " " code { "--mistake " (id) } }
            }
        }
    });
    let body = html! {
        @if let Some(model) = model { div.premise { (model) } }
        (player(plays, None, &[], lang)?)
    };
    let frame = Frame {
        title: puzzle.title(),
        origin: puzzle.origin(),
        style: P::STYLE,
        script: P::SCRIPT,
    };
    Ok(document(&frame, &outline, "", &body, lang))
}

/// What a page takes from its problem.
pub(super) struct Frame {
    pub(super) title: Text,
    pub(super) origin: Text,
    /// For drawing its games.
    pub(super) style: &'static str,
    pub(super) script: &'static str,
}

pub(super) fn document(
    frame: &Frame,
    subtitle: &Text,
    style: &str,
    body: &Markup,
    lang: Lang,
) -> String {
    let (title, origin) = (frame.title.get(lang), frame.origin.capitalised());
    let no_script = Text::fixed(
        "The game is drawn by JavaScript. Open this file in a browser to see it.",
        "그림은 JavaScript로 그립니다. 이 파일을 브라우저에서 여세요.",
    );
    let page = html! {
        (DOCTYPE)
        html lang=(lang.pick("en", "ko")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) " · " (subtitle.get(lang)) }
                link rel="icon" href=(FAVICON);
                style { (PreEscaped(STYLE)) (PreEscaped(frame.style)) (PreEscaped(style)) }
            }
            body {
                header.masthead {
                    h1 { (title) }
                    p { @if !origin.en.is_empty() { (origin.get(lang)) " · " } (subtitle.get(lang)) }
                    (brand())
                }
                noscript {
                    style { ".listed { display: block !important }" }
                    p { (no_script.get(lang)) }
                }
                main { (body) }
                script type="module" { (PreEscaped(SCRIPT)) (PreEscaped(frame.script)) }
            }
        }
    };
    page.into_string() + "\n"
}
