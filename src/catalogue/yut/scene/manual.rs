//! The rules of yut, in our own words.

use crate::catalogue::dice::scene::{Line, Passage};
use crate::text::Text;

/// The page's ring, squared off.
const BOARD: &str = "
               start      finish
                 v          ^
  6 <--- 4 <---- 2          40 <---- 38 <--- 36 <---- 34
  |                         ^                         ^
  v                         35                        |
  8                         ^                         32
  |                         30                        ^
  v                         ^                         |
[10] => 13 -> 16 -> 19 ---> 25 <-- 26 <- 27 <- 28 <= [30]
  |                         ^                         ^
  v                         24                        |
 12                         ^                         28
  |                         22                        ^
  v                         ^                         |
 14 ---> 16 ---> 18 -----> [20] ---> 22 ---> 24 ----> 26
";

pub(super) fn passages() -> Vec<Passage> {
    vec![
        Passage::Paragraph(Text::fixed(
            "Four pieces wait on start, and ten rolls of a die are known in advance. For each roll in order, you choose a piece that has not finished and move it that many squares. You may not pass. Find the best possible total.",
            "시작 칸에 말 네 개가 있고, 주사위에서 나올 수 열 개를 미리 알고 있습니다. 수가 나올 때마다 아직 도착하지 않은 말 하나를 골라 그만큼 움직입니다. 차례를 건너뛸 수는 없습니다. 얻을 수 있는 점수 합의 최댓값을 구하세요.",
        )),
        Passage::Heading(Text::fixed("The board", "말판")),
        Passage::Picture(Text {
            en: BOARD.into(),
            ko: BOARD
                .replace("start", " 시작")
                .replace("finish", " 도착")
                .into(),
        }),
        Passage::Paragraph(Text::fixed(
            "16, 22, 24, 26, 28 and 30 are each written on two different squares, which we call outer (on the ring) and inner. There is only one 25, one 35 and one 40.",
            "16, 22, 24, 26, 28, 30은 서로 다른 두 칸에 적혀 있습니다. 둘레의 칸을 '바깥쪽', 지름길의 칸을 '안쪽'이라고 부르겠습니다. 25, 35, 40은 한 칸씩뿐입니다.",
        )),
        Passage::Heading(Text::fixed("Each move", "이동 규칙")),
        Passage::List(vec![
            Line::new(
                "route",
                "경로",
                Text::fixed(
                    "A move that begins on [10], [20] or [30] takes the shortcut toward 25. Passing over one of them does not, and the inner 30 is an ordinary square.",
                    "[10], [20], [30]에서 출발하는 말은 25로 가는 지름길을 탑니다. 그 칸을 지나가기만 할 때는 지름길을 타지 않습니다. 안쪽 30에는 지름길이 없습니다.",
                ),
            ),
            Line::new(
                "blocking",
                "막힘",
                Text::fixed(
                    "A move may not end on another piece, whichever way that piece came. Jumping over one is fine.",
                    "다른 말이 있는 칸에서는 이동을 마칠 수 없습니다. 그 말이 어느 길로 왔든 마찬가지입니다. 뛰어넘는 것은 괜찮습니다.",
                ),
            ),
            Line::new(
                "finish",
                "도착",
                Text::fixed(
                    "Reaching or overshooting the finish ends the move there, and scores nothing. It holds any number of pieces. 40 is not the finish.",
                    "도착 칸에 닿거나 지나치면 거기서 멈추고, 점수는 없습니다. 도착 칸에는 말이 몇 개든 있을 수 있습니다. 40은 도착 칸이 아닙니다.",
                ),
            ),
            Line::new(
                "score",
                "점수",
                Text::fixed(
                    "Add the number on the square where the move ends.",
                    "이동을 마친 칸에 적힌 수를 더합니다.",
                ),
            ),
        ]),
        Passage::Heading(Text::fixed("Input", "입력")),
        Passage::Paragraph(Text::fixed(
            "The ten rolls on one line, each from 1 to 5.",
            "주사위에서 나올 수 열 개가 한 줄에 주어집니다. 각각 1부터 5까지입니다.",
        )),
    ]
}
