//! Slips in the code of a roll program that are no change of its rules.

use crate::catalogue::dice::mistake::Slip;
use crate::text::Text;

pub(super) const SLIPS: &[Slip] = &[
    Slip {
        name: "rows-are-one-list",
        does: Text::fixed(
            "every row of the visited array is the same list, as [[0] * m] * n makes it in Python",
            "파이썬에서 [[0] * m] * n으로 만들어, 방문 배열의 모든 행이 같은 리스트입니다",
        ),
        symptom: Text::fixed(
            "Marking one cell marks its whole column, so a region never spreads north or south.",
            "한 칸에 표시하면 그 열 전체에 표시되므로, 영역이 위아래로 퍼지지 않습니다.",
        ),
        advice: Text::fixed(
            "Make each row anew: [[0] * m for _ in range(n)].",
            "[[0] * m for _ in range(n)]처럼 행을 하나씩 새로 만드세요.",
        ),
        acts_like: &["fill-directions:directions=e+w"],
    },
    Slip {
        name: "array-too-small",
        does: Text::fixed(
            "an array is too small for the largest input",
            "배열이 가장 큰 입력을 담기에 작습니다",
        ),
        symptom: Text::fixed(
            "Small boards pass. Large ones crash, or in C and C++ give a wrong answer with no error.",
            "작은 지도는 맞습니다. 큰 지도에서는 런타임 에러가 나거나, C와 C++에서는 오류 없이 답만 틀립니다.",
        ),
        advice: Text::fixed(
            "A board has up to 20 × 20 cells, so counting from 1 needs 21 × 21. A queue, or a table of regions, needs room for all 400 cells.",
            "지도는 20 × 20까지이므로 1부터 센다면 21 × 21이 필요합니다. 큐나 영역 번호 표에도 400칸이 모두 들어가야 합니다.",
        ),
        acts_like: &[],
    },
    Slip {
        name: "search-moves-the-die",
        does: Text::fixed(
            "the region search reuses the variables that hold the die's cell or heading",
            "영역을 탐색하면서 주사위의 위치나 방향을 담은 변수를 다시 씁니다",
        ),
        symptom: Text::fixed(
            "The first move is right. After a region of several cells, the die goes on from the wrong place.",
            "첫 이동은 맞습니다. 여러 칸짜리 영역을 세고 나면 주사위가 엉뚱한 곳에서 다시 출발합니다.",
        ),
        advice: Text::fixed(
            "Put the search in a function, with variables of its own.",
            "탐색은 함수로 빼고, 그 안에서는 지역 변수를 따로 쓰세요.",
        ),
        acts_like: &[],
    },
];
