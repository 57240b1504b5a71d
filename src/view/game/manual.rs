//! `jusawi rules`: a puzzle's rules, and a worked example that is played as it is printed.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::Lang;
use crate::catalogue::dice::scene::{Line, Passage, Step, Viewable};
use crate::terminal::{STRONG, padded, wrapped};
use crate::text::{Text, text};

pub(crate) fn write_rules<P: Viewable>(
    puzzle: P,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let name = P::NAME;
    let title = text!("{title} ({name}, {origin})", "{title} ({name}, {origin})"; title = puzzle.title(), origin = puzzle.origin());
    writeln!(out, "{STRONG}{}{STRONG:#}", title.get(lang))?;
    for passage in puzzle.manual().into_iter().chain(worked_example(puzzle)) {
        writeln!(out)?;
        match passage {
            Passage::Heading(text) => writeln!(out, "{STRONG}{}{STRONG:#}", text.get(lang))?,
            Passage::Paragraph(text) => writeln!(out, "{}", wrapped(text.get(lang), ""))?,
            Passage::Picture(text) => {
                let picture = text.get(lang).trim_matches('\n');
                writeln!(out, "{}", textwrap::indent(picture, "    "))?;
            }
            Passage::List(lines) => write_list(&lines, lang, out)?,
        }
    }
    Ok(())
}

fn write_list(lines: &[Line], lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let widths = lines.iter().map(|line| line.label.get(lang).width());
    let width = widths.max().unwrap_or(0) + 2;
    let indent = " ".repeat(width + 2);
    for line in lines {
        let label = padded(line.label.get(lang), width);
        let sentence = wrapped(line.sentence.get(lang), &indent);
        writeln!(out, "  {STRONG}{label}{STRONG:#}{}", sentence.trim_start())?;
    }
    Ok(())
}

fn worked_example<P: Viewable>(puzzle: P) -> [Passage; 4] {
    let case = puzzle.example();
    let moves = puzzle.right_play(&case, 0).skip(1).map(|step| {
        let number = step.number();
        let sentences = step.lines().into_iter().map(|line| line.sentence);
        Line {
            label: text!("{number:>2}.", "{number:>2}."),
            sentence: Text::joined(sentences, "\n"),
        }
    });
    let (answer, name) = (puzzle.answer(&case), puzzle.arguments());
    [
        Passage::Heading(Text::fixed("Worked example", "예제 풀이")),
        Passage::Picture(text!("{case}", "{case}")),
        Passage::List(moves.collect()),
        Passage::Paragraph(text!(
            "The answer is {answer}. To watch any input being played:\n  jusawi replay {name} FILE --open",
            "정답은 {answer}입니다. 어떤 입력이든 진행 과정을 그림으로 볼 수 있습니다:\n  jusawi replay {name} FILE --open"
        )),
    ]
}
