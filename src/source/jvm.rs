//! Repairs to Java and Kotlin.

use super::Alias;
use super::draft::{Draft, Span, regex};
use super::files::{INPUT_FILE, Way};
use crate::text::{Text, printable, text};

const NAME: &str = r"(?:[\w$]|[^\x00-\x7f])+";

/// What running a Java file takes.
#[derive(Default)]
pub(super) struct Classes {
    /// As `java` wants it, such as `Outer$Inner`.
    pub(super) main: Option<String>,
    pub(super) aliases: Vec<Alias>,
}

struct Class {
    name: Span,
    body: Span,
}

pub(super) fn repair_kotlin(draft: &mut Draft) {
    drop_package(
        draft,
        r"(?m)^[ \t]*(package[ \t][^\n;]*;?)",
        "kotlin-package",
    );
    redirect_files(draft, r"\b(?:java\.io\.)?");
}

/// `file_stem` is the name that the user saved it under.
pub(super) fn repair_java(draft: &mut Draft, file_stem: &str) -> Classes {
    drop_package(draft, r"^\s*(package\s[^;\n]*;)", "java-package");
    let classes = classes(draft);
    drop_project_imports(draft, &classes);
    redirect_files(draft, r"\bnew\s+(?:java\.io\.)?");
    redirect_resources(draft);
    replace_fixed_input(draft);
    let public = drop_public(draft, &classes);
    let aliases = rename_to_ascii(draft, &classes);

    // Each `main` as the classes around it, outermost first.
    let mains = draft.find(r"\bvoid\s+main\s*\(").into_iter();
    let around = |main: Span| {
        classes
            .iter()
            .filter(move |it| it.body.contains(&main.start))
    };
    let mains = mains.map(|main| around(main).map(|it| it.name.clone()).collect::<Vec<_>>());
    let is_main = |name: &Span| draft.at(name) == "Main";
    let best = mains
        .filter(|path| !path.is_empty())
        .min_by_key(|path| (path.len(), !is_main(&path[0]), !public.contains(&path[0])));
    let Some(path) = best else {
        return Classes {
            main: None,
            aliases,
        };
    };

    let misnamed = path.iter().chain(&public).find(|name| !is_main(name));
    if let Some(span) = misnamed {
        let name = printable(draft.at(span));
        draft.reject("java-class-name", span.start, text!(
            "The class is {name}. We allowed that, but the judge wants main in a class named Main, and no other class public.",
            "클래스 이름이 {name}입니다. 여기서는 허용했지만, 제출할 때는 main이 Main 클래스에 있어야 하고, 다른 클래스는 public이면 안 됩니다."
        ));
    } else if !public.is_empty() && file_stem != "Main" {
        draft.note("java-file-name", path[0].start, false, Text::fixed(
            "javac wants this class in a file named Main.java. We allowed another name, and the judge does not mind.",
            "javac로 컴파일하려면 파일 이름이 Main.java여야 합니다. 여기서는 허용했고, 제출에도 문제없습니다.",
        ));
    }
    let ours = |span: &Span| {
        let alias = aliases.iter().find(|alias| alias.theirs == draft.at(span));
        alias.map_or(draft.at(span), |alias| &alias.ours)
    };
    let main = path.iter().map(ours).collect::<Vec<_>>().join("$");
    Classes {
        main: Some(main),
        aliases,
    }
}

fn drop_package(draft: &mut Draft, pattern: &str, id: &'static str) {
    for span in draft.find(pattern) {
        draft.replace(span.clone(), "");
        let name = draft.at(&span)["package".len()..]
            .trim_end_matches(';')
            .trim();
        drop_qualifiers(draft, name);
        draft.reject(
            id,
            span.start,
            Text::fixed(
                "We left out the package line. Remove it before you submit.",
                "package 줄을 빼고 컴파일했습니다. 제출하기 전에 지우세요.",
            ),
        );
    }
}

/// Without the package, the file's own classes go by their simple names.
fn drop_qualifiers(draft: &mut Draft, package: &str) {
    let own: Vec<&str> = classes(draft)
        .iter()
        .map(|class| draft.at(&class.name))
        .collect();
    for class in own {
        let [package, class] = [package, class].map(regex_lite::escape);
        for qualifier in draft.find(&format!(r"[^.\w]({package}\.){class}[.( ]")) {
            // An import goes as a whole.
            if !draft.code[..qualifier.start]
                .rsplit([';', '\n'])
                .next()
                .is_some_and(|line| line.contains("import"))
            {
                draft.replace(qualifier, "");
            }
        }
    }
}

fn classes(draft: &Draft) -> Vec<Class> {
    let declaration = format!(r"(?:^|[^.\w])(?:class|interface|enum|record)\s+({NAME})");
    let class = |name: Span| {
        let bracket = name.end + draft.code[name.end..].find(['{', ';', '='])?;
        let block = draft.code[bracket..].starts_with('{');
        let body = block.then(|| draft.call(bracket..bracket + 1))??.inside;
        Some(Class { name, body })
    };
    draft
        .find(&declaration)
        .into_iter()
        .filter_map(class)
        .collect()
}

/// An editor imports classes from the user's other solutions, even ones that this file declares.
fn drop_project_imports(draft: &mut Draft, classes: &[Class]) {
    for span in draft.find(r"\bimport\s+[^;\n]*;") {
        let words = draft.code[span.start..span.end - 1].split_whitespace();
        let path: String = words.skip(1).filter(|word| *word != "static").collect();
        let name = path.rsplit('.').next().unwrap_or_default();
        let declared = |name: &str| classes.iter().any(|class| draft.at(&class.name) == name);
        let standard = ["java.", "javax."]
            .iter()
            .any(|root| path.starts_with(root));
        let in_jdk = ["jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml."];
        let in_jdk = in_jdk.iter().any(|root| path.starts_with(root));
        let used = name != "*" && !declared(name) && draft.code.matches(name).count() > 1;
        if standard || used {
            continue;
        }
        draft.replace(span.clone(), "");
        if !in_jdk {
            draft.reject(
                "java-import",
                span.start,
                Text::fixed(
                    "We left out this import, which is not from the standard library. Remove it.",
                    "표준 라이브러리에 없는 import라서 빼고 컴파일했습니다. 지우세요.",
                ),
            );
        }
    }
}

/// Without `public`, a class may stand in a file of any name. Returns the names of those changed.
fn drop_public(draft: &mut Draft, classes: &[Class]) -> Vec<Span> {
    let mut names = Vec::new();
    let heads =
        r"\b(public)\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\b";
    for word in draft.find(heads) {
        if !classes.iter().any(|class| class.body.contains(&word.start)) {
            let class = classes.iter().find(|class| class.name.start > word.start);
            names.extend(class.map(|class| class.name.clone()));
            draft.replace(word, "      ");
        }
    }
    names
}

/// A class becomes a file, whose name the locale may be unable to spell.
fn rename_to_ascii(draft: &mut Draft, classes: &[Class]) -> Vec<Alias> {
    let names = classes.iter().map(|class| draft.at(&class.name));
    let aliases: Vec<Alias> = (names.filter(|name| !name.is_ascii()).enumerate())
        .map(|(index, name)| Alias {
            ours: format!("Jusawi{index}Class"),
            theirs: name.to_owned(),
        })
        .collect();
    for word in draft.find(NAME) {
        if let Some(alias) = aliases.iter().find(|alias| alias.theirs == draft.at(&word)) {
            draft.replace(word, &alias.ours);
        }
    }
    aliases
}

/// `new` is the pattern of what comes before a constructor's name.
fn redirect_files(draft: &mut Draft, new: &str) {
    // These also wrap streams, so only an argument that is plainly a file counts.
    let plainly_a_file = regex(&format!(r#"^(?:"|{new}File\s*\()"#));
    let constructors = [
        ("FileInputStream|FileReader|RandomAccessFile", Way::In),
        ("FileOutputStream|FileWriter", Way::Out),
        ("PrintStream|PrintWriter", Way::Out),
    ];
    for (names, way) in constructors {
        for call in draft.calls(&format!(r"{new}(?:{names})\s*\(")) {
            let Some(path) = call.arguments.first() else {
                continue;
            };
            let code = &draft.code[path.clone()];
            let wraps = names.starts_with("Print") && !plainly_a_file.is_match(code);
            if !wraps && !code.contains("FileDescriptor") {
                draft.redirect(path, way);
            }
        }
    }
    let mut paths = draft.calls(r"\b(?:Paths\s*\.\s*get|Path\s*\.\s*of)\s*\(");
    paths.extend(draft.calls(&format!(r"{new}File\s*\(")));
    if !draft.has(r"\bclass\s+(?:File|Paths?)\b") {
        // An empty path is the current folder.
        paths.retain(|call| draft.literal(&call.inside) != Some(""));
        for call in paths {
            draft.redirect(&call.inside, Way::of_path(draft.at(&call.inside)));
        }
    }
}

/// The run's folder is on the class path.
fn redirect_resources(draft: &mut Draft) {
    for call in draft.calls(r"(?:Loader\s*\(\s*\)\s*\.\s*)?\bgetResourceAsStream\s*\(") {
        let root = if draft.at(&call.head).starts_with("Loader") {
            ""
        } else {
            "/"
        };
        if draft.replace(call.inside.clone(), &format!("\"{root}{INPUT_FILE}\"")) {
            draft.note_file(call.inside.start, Way::In);
        }
    }
}

/// A sample pasted into a string, and read in place of standard input.
fn replace_fixed_input(draft: &mut Draft) {
    let strings = draft.find(r#"\bString\s+(\w+)\s*=\s*"[^;]*;"#);
    let is_sample = |name: &Span| {
        let value = draft.text[name.end..].split(';').next().unwrap_or_default();
        regex(r"\d \d").is_match(value)
    };
    let samples: Vec<&str> = strings
        .iter()
        .filter(|it| is_sample(it))
        .map(|it| draft.at(it))
        .collect();
    let readers = [
        ("Scanner", "new java.util.Scanner(System.in"),
        ("StringReader", "new java.io.InputStreamReader(System.in"),
        ("ByteArrayInputStream", "(System.in"),
    ];
    for (class, standard) in readers {
        for call in draft.calls(&format!(r"\bnew\s+{class}\s*\(")) {
            let name = draft.at(&call.inside).split('.').next().unwrap_or_default();
            if samples.contains(&name.trim()) {
                draft.replace(call.head.start..call.inside.end, standard);
                draft.reject("fixed-input", call.head.start, Text::fixed(
                    "It reads a sample kept in a string, so we had it read standard input. Do the same.",
                    "문자열에 넣어 둔 예제를 읽고 있어 표준 입력을 읽게 바꿨습니다. 제출할 때도 바꾸세요.",
                ));
            }
        }
    }
}
