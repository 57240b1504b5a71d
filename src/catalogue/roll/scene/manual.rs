//! The rules of roll, in our own words.

use crate::Site;
use crate::catalogue::dice::scene::{Line, Passage};
use crate::catalogue::roll::{Die, Face, Heading};
use crate::text::{Text, text};

pub(super) fn passages(site: Site) -> Vec<Passage> {
    let start = Die::start(site);
    let (before, after) = (net(start), net(start.tipped(Heading::East)));
    let legend = [
        Text::fixed("      north", "      북쪽"),
        Text::fixed("west  top    east", "서쪽  윗면  동쪽"),
        Text::fixed("      south", "      남쪽"),
        Text::fixed("      bottom", "      아랫면"),
    ];
    let mut nets = Text::fixed(
        "at the start    rolled east",
        "처음            동쪽으로 굴린 뒤",
    );
    for ((before, after), legend) in before.iter().zip(&after).zip(&legend) {
        nets = text!("{nets}\n{before:16}{after:20}{legend}", "{nets}\n{before:16}{after:20}{legend}"; nets = nets, legend = legend);
    }
    vec![
        Passage::Paragraph(Text::fixed(
            "A die rolls over a board of numbers, scoring wherever it lands. It starts on the top-left cell, heading east (to the right; north is up). Find its total after a given number of moves.",
            "칸마다 수가 적힌 지도 위에서 주사위를 굴리며 점수를 얻습니다. 주사위는 왼쪽 위 칸에서 동쪽을 향해 출발합니다. 오른쪽이 동쪽, 위쪽이 북쪽입니다. 정해진 횟수만큼 이동하며 얻은 점수의 합을 구하세요.",
        )),
        Passage::Heading(Text::fixed("The die, unfolded", "주사위의 전개도")),
        Passage::Picture(nets),
        Passage::Heading(Text::fixed("Each move", "이동 규칙")),
        Passage::List(stages()),
        Passage::Heading(Text::fixed("Input", "입력")),
        Passage::Paragraph(input(site)),
    ]
}

fn net(die: Die) -> [String; 4] {
    let alone = |face| format!("   [{}]", die.face(face));
    let middle = [Face::West, Face::Top, Face::East].map(|face| format!("[{}]", die.face(face)));
    [
        alone(Face::North),
        middle.concat(),
        alone(Face::South),
        alone(Face::Bottom),
    ]
}

fn stages() -> Vec<Line> {
    vec![
        Line::new(
            "wall",
            "벽",
            Text::fixed(
                "If no cell lies ahead, the heading reverses, and stays reversed.",
                "앞에 칸이 없으면 방향을 반대로 바꿉니다. 바뀐 방향은 그 뒤에도 유지됩니다.",
            ),
        ),
        Line::new(
            "step",
            "이동",
            Text::fixed(
                "The die goes one cell along its heading.",
                "그 방향으로 한 칸 갑니다.",
            ),
        ),
        Line::new(
            "die",
            "주사위",
            Text::fixed(
                "It rolls over one edge as it goes: the face in front becomes the bottom.",
                "주사위가 구르면서, 이동 방향을 향하던 면이 아랫면이 됩니다.",
            ),
        ),
        Line::new(
            "score",
            "점수",
            Text::fixed(
                "Add the cell's number times the size of its region: the cells of that number that are connected to it up, down, left or right, itself included.",
                "도착한 칸에서 같은 수만 밟으며 상하좌우로 갈 수 있는 칸, 곧 연결된 칸을 모두 셉니다. 도착한 칸도 포함합니다. 그 개수에 칸에 적힌 수를 곱한 값이 점수입니다.",
            ),
        ),
        Line::new(
            "turn",
            "회전",
            Text::fixed(
                "If the bottom face is greater than the cell's number, turn clockwise; if smaller, counter-clockwise; if equal, keep going. A turn changes the heading only, never the faces.",
                "아랫면이 칸에 적힌 수보다 크면 시계 방향으로, 작으면 반시계 방향으로 90도 돕니다. 같으면 그대로 갑니다. 바뀌는 것은 이동 방향뿐이고 주사위의 면은 그대로입니다.",
            ),
        ),
    ]
}

fn input(site: Site) -> Text {
    match site {
        Site::Boj => Text::fixed(
            "N M K, then N rows of M numbers from 1 to 9; K is the number of moves. The judge keeps N and M from 2 to 20, and K from 1 to 1000. CodeTree's version has another header and a mirrored die: see it with --site codetree.",
            "첫 줄에 N M K, 이어서 N개의 줄에 1부터 9까지의 수가 M개씩 주어집니다. K는 이동 횟수입니다. 채점 데이터에서 N과 M은 2~20, K는 1~1000입니다. 코드트리의 문제는 첫 줄이 다르고 주사위의 남북이 반대입니다. --site codetree로 볼 수 있습니다.",
        ),
        Site::Codetree => Text::fixed(
            "n m, then n rows of n numbers from 1 to 6; m is the number of moves. We assume that the judge keeps n up to 20 and m up to 1000. On Baekjoon, the die's north and south faces are the other way round.",
            "첫 줄에 n m, 이어서 n개의 줄에 1부터 6까지의 수가 n개씩 주어집니다. m은 이동 횟수입니다. 채점 데이터의 범위는 n 20 이하, m 1000 이하로 가정합니다. 백준의 문제와는 주사위의 북쪽 면과 남쪽 면이 서로 반대입니다.",
        ),
    }
}
