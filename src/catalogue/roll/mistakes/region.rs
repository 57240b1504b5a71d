//! Mistakes in counting a region.

use super::super::Heading;
use super::super::rules::{Counts, Edge, Joins, Leftover, Reach};
use super::{Kind, SCORE, YES_OR_NO, bounds, edges, misplaced_edges, some_value_set};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::catalogue::words::all_of;
use crate::text::{Text, text};

static REGION: Text = Text::fixed(
    "A region is every cell of the same value that can be reached through edges, the landing cell included, each counted once.",
    "도착한 칸에서 같은 수만 밟으며 동서남북으로 갈 수 있는 칸을, 도착한 칸까지 포함해 한 번씩 셉니다.",
);
pub(super) static SEARCH_ON: Text = Text::fixed(
    "Use a BFS or DFS that goes on from every cell that it finds, in the four directions.",
    "찾은 칸마다 다시 네 방향으로 뻗어 나가는 BFS나 DFS로 세세요.",
);
static CHECK_START: Text = Text::fixed(
    "Mark and count the landing cell exactly once, before the search. Try a lone cell, and a region of two.",
    "도착한 칸은 탐색 전에 방문 표시를 하고 딱 한 번만 세세요. 한 칸짜리와 두 칸짜리 영역으로 확인해 보세요.",
);
static CHECK_BOUNDS: Text = Text::fixed(
    "In the search, a cell exists when 0 <= row < N and 0 <= column < M, counting from 0.",
    "탐색의 범위 검사를 확인하세요. 0부터 센다면 0 <= 행 < N, 0 <= 열 < M입니다.",
);
static CHECK_CLEARING: Text = Text::fixed(
    "The loop that clears the marks must run over all N rows and M columns, and count from where your board does: 0 or 1.",
    "방문 배열을 초기화하는 반복문이 N행 M열을 모두 도는지, 지도와 똑같이 0부터(또는 1부터) 세는지 확인하세요.",
);
const FILL: Kind = Kind {
    advice: &SEARCH_ON,
    ..Kind::under(&SCORE, &REGION)
};
const DIRECTIONS: Domain = Domain::SomeOf(&["e", "s", "w", "n", "ne", "se", "sw", "nw"]);

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "straight-lines-only",
        title: &Text::fixed("regions go in straight lines only", "일직선에 있는 칸만 셈"),
        listed: true,
        edit: |rules, _| rules.fill.reach = Reach::Rays,
        does: |_| {
            Text::fixed(
                "the region is four straight lines, which never bend",
                "동서남북 일직선에 있는 칸만 세고, 꺾여서 연결된 칸은 세지 않습니다",
            )
        },
        witness: "1 11 11",
        ..FILL
    },
    Kind {
        name: "marks-when-popped",
        title: &Text::fixed("cells are marked too late", "큐에서 꺼낼 때 방문 표시"),
        listed: true,
        parameters: &[Parameter::new("skips-marked", YES_OR_NO, "no")],
        edit: |rules, values| {
            rules.fill.counts = [Counts::PerShortestPath, Counts::PerEntry][values[0] as usize]
        },
        does: |_| {
            Text::fixed(
                "cells are marked on leaving the queue, so some count more than once",
                "큐에서 꺼낼 때 방문 표시를 해서 같은 칸을 여러 번 셉니다",
            )
        },
        advice: &Text::fixed(
            "Mark a cell as visited when you put it into the queue.",
            "방문 표시는 큐에 넣을 때 하세요.",
        ),
        witness: "1 11 11",
        ..FILL
    },
    Kind {
        name: "square-board-assumed",
        title: &Text::fixed("the search uses N for M", "탐색 범위에 M 대신 N을 씀"),
        overruns: true,
        listed: true,
        edit: |rules, _| rules.fill.bounds.0[Heading::East as usize] = Edge::Swapped,
        does: |_| {
            Text::fixed(
                "the region search uses N as its column bound",
                "영역을 탐색할 때 열의 범위를 M이 아니라 N으로 검사합니다",
            )
        },
        advice: &CHECK_BOUNDS,
        witness: "1 111 111",
        ..FILL
    },
    Kind {
        name: "start-counted-twice",
        title: &Text::fixed("the landing cell counts twice", "도착한 칸을 두 번 셈"),
        edit: |rules, _| rules.fill.extra_size = 1,
        does: |_| {
            Text::fixed(
                "the landing cell is not marked, so a neighbour counts it again",
                "도착한 칸에 방문 표시를 하지 않아 그 칸을 한 번 더 셉니다",
            )
        },
        advice: &CHECK_START,
        witness: "1 11 11",
        ..FILL
    },
    Kind {
        name: "size-off-by-one",
        title: &Text::fixed("region sizes are off by one", "칸의 개수가 1 차이 남"),
        parameters: &[
            Parameter::new("lone", Domain::Number { least: 0, most: 2 }, "0"),
            Parameter::new("others", Domain::OneOf(&["-1", "0", "1"]), "0"),
        ],
        admits: |values| values[..2] != [1, 1],
        edit: |rules, values| {
            (rules.fill.lone_size, rules.fill.extra_size) = (values[0], values[1] as i64 - 1)
        },
        does: |values| {
            let (lone, others) = (values[0], ["n - 1", "n", "n + 1"][values[1] as usize]);
            text!(
                "a lone cell counts as {lone}, and a larger region of n cells as {others}",
                "한 칸짜리 영역은 {lone}개로, 그보다 큰 n칸짜리 영역은 {others}개로 셉니다"
            )
        },
        advice: &CHECK_START,
        witness: "1 12 11",
        ..FILL
    },
    Kind {
        name: "kept-between-moves",
        title: &Text::fixed(
            "an earlier search affects a later one",
            "이전 탐색의 결과가 다음 탐색에 섞임",
        ),
        parameters: &[Parameter::new(
            "what",
            Domain::OneOf(&["marks", "marks-and-skips", "counter", "size-by-value"]),
            "marks",
        )],
        edit: |rules, values| {
            let leftovers = [
                Leftover::Marks(1),
                Leftover::Marks(0),
                Leftover::Counter,
                Leftover::SizeByValue,
            ];
            rules.fill.leftover = leftovers[values[0] as usize];
        },
        does: |values| match values[0] {
            0 => Text::fixed(
                "visited marks are kept between moves, so a region counts as one cell the second time",
                "방문 표시를 초기화하지 않아, 다시 온 영역은 한 칸으로 셉니다",
            ),
            1 => Text::fixed(
                "visited marks are kept between moves, so a region scores only once",
                "방문 표시를 초기화하지 않아, 다시 온 영역에서는 점수를 얻지 못합니다",
            ),
            2 => Text::fixed(
                "the cell counter is not reset between moves",
                "칸의 개수를 세는 변수를 이동마다 초기화하지 않습니다",
            ),
            _ => Text::fixed(
                "a size is remembered by value, so separate regions of one value share it",
                "영역의 크기를 칸에 적힌 수마다 하나씩 저장해서, 수가 같은 다른 영역에도 그 크기를 씁니다",
            ),
        },
        advice: &Text::fixed(
            "Begin each move's search with fresh marks and a fresh counter, or store a size for every cell.",
            "이동마다 방문 배열과 개수를 초기화하거나, 칸마다 크기를 미리 구해 두세요.",
        ),
        witness: "2 11 11",
        ..FILL
    },
    Kind {
        name: "fill-reach",
        title: &Text::fixed(
            "the region is not the joined cells",
            "연결된 칸만큼 세지 않음",
        ),
        parameters: &[Parameter::new(
            "to",
            Domain::OneOf(&["neighbours", "whole-board"]),
            "neighbours",
        )],
        edit: |rules, values| {
            rules.fill.reach = [Reach::OneStep, Reach::WholeBoard][values[0] as usize]
        },
        does: |values| match values[0] {
            0 => Text::fixed(
                "the region stops at the landing cell's own neighbours",
                "바로 옆 칸까지만 세고 더 뻗어 나가지 않습니다",
            ),
            _ => Text::fixed(
                "every cell of the same value counts, joined or not",
                "연결되어 있지 않아도 수가 같은 칸을 모두 셉니다",
            ),
        },
        witness: "1 11 11",
        ..FILL
    },
    Kind {
        name: "fill-directions",
        title: &Text::fixed(
            "the search goes in wrong directions",
            "탐색이 퍼지는 방향이 틀림",
        ),
        parameters: &[Parameter::new(
            "directions",
            DIRECTIONS,
            "e+s+w+n+ne+se+sw+nw",
        )],
        admits: |values| values[0] != 0b1111,
        edit: |rules, values| rules.fill.neighbours = values[0] as u8,
        does: |values| {
            let names = [
                Text::fixed("east", "동"),
                Text::fixed("south", "남"),
                Text::fixed("west", "서"),
                Text::fixed("north", "북"),
                Text::fixed("north-east", "북동"),
                Text::fixed("south-east", "남동"),
                Text::fixed("south-west", "남서"),
                Text::fixed("north-west", "북서"),
            ];
            text!(
                "a region spreads to the {ways}",
                "영역이 {ways} 방향으로 퍼집니다";
                ways = all_of(Domain::members(values[0]).map(|bit| names[bit].clone()))
            )
        },
        advice: &Text::fixed(
            "See which neighbours the search really enters: it must try exactly four directions, with no diagonals.",
            "탐색이 실제로 어느 이웃 칸에 들어가는지 확인하세요. 대각선 없이 정확히 네 방향이어야 합니다.",
        ),
        witness: "1 12 21",
        ..FILL
    },
    Kind {
        name: "fill-bounds",
        title: &Text::fixed("wrong bounds in the search", "탐색의 범위 검사가 틀림"),
        overruns: true,
        parameters: &edges("early"),
        admits: some_value_set,
        edit: |rules, values| rules.fill.bounds = bounds(values),
        does: |values| {
            text!(
                "the region search puts {edges}",
                "영역을 탐색할 때 {edges} 봅니다";
                edges = misplaced_edges(values)
            )
        },
        advice: &CHECK_BOUNDS,
        witness: "1 11 11",
        ..FILL
    },
    Kind {
        name: "fill-joins",
        title: &Text::fixed("wrong cells join the region", "수가 다른 칸을 영역에 넣음"),
        parameters: &[Parameter::new(
            "cells",
            Domain::OneOf(&["at-least", "at-most", "different", "all", "bottom-face"]),
            "at-least",
        )],
        edit: |rules, values| {
            let joins = [
                Joins::AtLeast,
                Joins::AtMost,
                Joins::Different,
                Joins::Any,
                Joins::EqualToBottom,
            ];
            rules.fill.joins = joins[values[0] as usize];
        },
        does: |values| {
            let cells = [
                Text::fixed("greater values too", "수가 더 큰 칸까지"),
                Text::fixed("smaller values too", "수가 더 작은 칸까지"),
                Text::fixed("other values instead", "수가 다른 칸을"),
                Text::fixed("any value", "수와 상관없이 모든 칸을"),
                Text::fixed("the bottom face's value instead", "아랫면과 수가 같은 칸을"),
            ];
            text!("the region takes in cells of {cells}", "{cells} 영역에 넣습니다"; cells = cells[values[0] as usize])
        },
        advice: &Text::fixed(
            "A neighbour joins only when it equals the landing cell's value.",
            "도착한 칸과 수가 같은 칸만 큐에 넣어야 합니다.",
        ),
        witness: "1 11 12",
        ..FILL
    },
    Kind {
        name: "marks-cleared-square",
        title: &Text::fixed(
            "marks are cleared in N columns only",
            "방문 표시를 N열까지만 초기화",
        ),
        edit: |rules, _| rules.fill.leftover = Leftover::MarksBeyondRows,
        does: |_| {
            Text::fixed(
                "visited marks are cleared in only the first N columns",
                "방문 표시를 M개가 아니라 N개의 열까지만 초기화합니다",
            )
        },
        advice: &CHECK_CLEARING,
        witness: "2 111 111",
        ..FILL
    },
    Kind {
        name: "marks-cleared-short",
        title: &Text::fixed(
            "the last marks are not cleared",
            "마지막 줄의 방문 표시가 남음",
        ),
        parameters: &[Parameter::new(
            "last",
            Domain::SomeOf(&["row", "column"]),
            "row+column",
        )],
        edit: |rules, values| {
            rules.fill.leftover =
                Leftover::MarksAtEdge([0, 1].map(|bit| values[0] as usize >> bit & 1))
        },
        does: |values| {
            let lines = [
                Text::fixed("row", "행"),
                Text::fixed("column", "열"),
                Text::fixed("row and column", "행과 열"),
            ];
            text!(
                "visited marks are never cleared in the last {lines}",
                "마지막 {lines}의 방문 표시를 초기화하지 않습니다";
                lines = lines[values[0] as usize - 1]
            )
        },
        advice: &CHECK_CLEARING,
        witness: "2 11 11",
        ..FILL
    },
];
