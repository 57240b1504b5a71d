//! Mistakes in when a block is checked, and in what comes of one.

use super::super::track::{CORNERS, Change, MoveOverride, TAIL, copies_of, nodes_where, square_at};
use super::super::{Square, words};
use super::{
    BLOCKING, BY_ROUTE, Kind, ROLL, SOME_CORNERS, SOME_OF_TAIL, SQUARE, Spot, corners, each_node,
    holds_one, square, tail,
};
use crate::catalogue::dice::mistake::{Domain, Parameter};
use crate::text::{Text, text};
use crate::yut::rules::{Blocked, START};

static BLOCKS: Text = Text::fixed(
    "A piece cannot be chosen if its move would end on a square where another piece stands. It may jump over one, and some piece must move on every roll.",
    "이동을 마치는 칸에 다른 말이 있으면 그 말은 고를 수 없습니다. 다른 말을 뛰어넘는 것은 괜찮고, 매 턴 반드시 말 하나를 움직입니다.",
);
static CHECK_EVERY_MOVE: Text = Text::fixed(
    "Work out the final square first, shortcut included, then check it against every other piece, on every path through the code.",
    "지름길까지 반영해 이동을 마치는 칸을 먼저 구한 뒤, 어느 분기에서든 나머지 모든 말과 비교하세요.",
);
static DROP_THE_PLAY: Text = Text::fixed(
    "When the chosen piece is blocked, throw that whole play away: do not go on to the next roll.",
    "고른 말이 막히면 그 경우 전체를 버려야 합니다. 다음 턴으로 넘어가면 안 됩니다.",
);
const ROW: Kind = Kind {
    advice: &CHECK_EVERY_MOVE,
    ..Kind::under(&BLOCKING, &BLOCKS)
};

pub(super) static KINDS: &[Kind] = &[
    Kind {
        name: "no-blocking",
        title: &Text::fixed("pieces share squares", "말이 겹침"),
        listed: true,
        edit: |track, _| track.blocked_by.fill(0),
        does: |_| {
            Text::fixed(
                "pieces can share a square",
                "한 칸에 말이 여러 개 있을 수 있습니다",
            )
        },
        advice: &Text::fixed(
            "If you have no such check, add one for the square where the move ends. If you have one, see why it never fires.",
            "겹침 검사가 없다면 이동을 마치는 칸에 대해 넣으세요. 이미 있다면 왜 한 번도 걸리지 않는지 확인하세요.",
        ),
        witness: "1141111111",
        ..ROW
    },
    Kind {
        name: "blocked-move-passes",
        title: &Text::fixed("a blocked move skips the roll", "막힌 말로 턴을 넘김"),
        listed: true,
        edit: |track, _| track.blocked = Blocked::SpendsTheRoll,
        does: |_| {
            Text::fixed(
                "choosing a blocked piece skips the roll",
                "막힌 말을 고르면 그 턴을 그냥 건너뜁니다",
            )
        },
        advice: &DROP_THE_PLAY,
        witness: "1141111111",
        ..ROW
    },
    Kind {
        name: "any-roll-passes",
        title: &Text::fixed("rolls can go unused", "움직이지 않고 턴을 넘김"),
        edit: |track, _| track.may_pass = true,
        does: |_| {
            Text::fixed(
                "any roll may go unused",
                "아무 말도 움직이지 않고 턴을 넘길 수 있습니다",
            )
        },
        advice: &DROP_THE_PLAY,
        witness: "1141111111",
        ..ROW
    },
    Kind {
        name: "no-jumping",
        title: &Text::fixed("pieces cannot jump", "다른 말을 뛰어넘지 못함"),
        edit: |track, _| track.jumping_blocked = true,
        does: |_| {
            Text::fixed(
                "a piece cannot jump over another",
                "지나가는 칸에 다른 말이 있어도 막힙니다",
            )
        },
        advice: &Text::fixed(
            "Check for another piece once, after the last step, not inside the stepping loop.",
            "겹침 검사는 한 칸씩 가는 반복문 안이 아니라, 이동을 마친 뒤에 한 번만 하세요.",
        ),
        witness: "1114111111",
        ..ROW
    },
    Kind {
        name: "left-squares-block",
        title: &Text::fixed("a square stays blocked", "떠난 칸이 계속 막힘"),
        edit: |track, _| track.all_leave_marks = true,
        does: |_| {
            Text::fixed(
                "a square goes on blocking after its piece has left",
                "말이 떠난 칸도 계속 막혀 있습니다",
            )
        },
        advice: &Text::fixed(
            "Clear the old square's mark when a piece moves, and set it again when you undo the move.",
            "말을 옮길 때 원래 칸의 표시를 지우고, 되돌릴 때 다시 표시하세요.",
        ),
        witness: "1113111111",
        ..ROW
    },
    Kind {
        name: "square-never-blocks",
        title: &Text::fixed("one square never blocks", "한 칸에서 말이 겹침"),
        parameters: &[Parameter::new("square", SQUARE, "40"), BY_ROUTE],
        admits: |values| holds_one(square(values[0])) && Spot::new(values[0], values[1]).exists(),
        edit: |track, values| {
            each_node(Spot::new(values[0], values[1]).nodes())
                .for_each(|node| track.blocked_by[usize::from(node)] = 0);
        },
        does: |values| {
            text!(
                "a move may end on {spot} although a piece stands there",
                "{spot}에는 다른 말이 있어도 들어갈 수 있습니다";
                spot = Spot::new(values[0], values[1]).words()
            )
        },
        witness: "4514115111",
        ..ROW
    },
    Kind {
        name: "corners-never-block",
        title: &Text::fixed("corners never block", "지름길 입구에서 말이 겹침"),
        parameters: &[Parameter::new("corners", SOME_CORNERS, "10+20+30")],
        edit: |track, values| {
            corners(values[0]).for_each(|corner| track.blocked_by[corner.index()] = 0)
        },
        does: |values| {
            text!(
                "pieces can share {squares}, where a shortcut begins",
                "지름길이 시작되는 {squares}에서는 말이 겹칠 수 있습니다";
                squares = words::squares(corners(values[0]))
            )
        },
        advice: &Text::fixed(
            "If a piece changes route on landing there, change it before comparing it with the others.",
            "그 칸에 멈출 때 경로를 바꾼다면, 경로를 먼저 바꾸고 나서 다른 말과 비교하세요.",
        ),
        witness: "5511111111",
        ..ROW
    },
    Kind {
        name: "tail-never-blocks",
        title: &Text::fixed(
            "the shared squares never block",
            "25부터의 칸에서 말이 겹침",
        ),
        parameters: &[Parameter::new("squares", SOME_OF_TAIL, "25+30+35")],
        edit: |track, values| {
            for node in tail(values[0]).flat_map(|square| each_node(copies_of(square))) {
                track.blocked_by[usize::from(node)] = 0;
            }
        },
        does: |values| {
            text!(
                "a move may end on {squares} although a piece stands there",
                "{squares}에는 다른 말이 있어도 들어갈 수 있습니다";
                squares = words::squares(tail(values[0]))
            )
        },
        advice: &Text::fixed(
            "Only the finish is exempt from the occupancy check. See that your test for it lets no other square through.",
            "겹침 검사에서 빠지는 곳은 도착 칸뿐입니다. 그 조건에 다른 칸까지 걸리지 않는지 확인하세요.",
        ),
        witness: "1512132524",
        ..ROW
    },
    Kind {
        name: "plain-squares-never-block",
        title: &Text::fixed("plain squares never block", "보통 칸에서 말이 겹침"),
        parameters: &[Parameter::new(
            "on",
            Domain::SomeOf(&["ring", "shortcuts"]),
            "ring+shortcuts",
        )],
        edit: |track, values| {
            let plain = nodes_where(|node| {
                let square = square_at(node);
                values[0] >> u8::from(square.is_inner()) & 1 == 1
                    && !TAIL.contains(&square)
                    && !CORNERS.contains(&square)
            });
            each_node(plain).for_each(|node| track.blocked_by[usize::from(node)] = 0);
        },
        does: |values| {
            let parts = [
                Text::fixed("the outer path", "바깥쪽 길"),
                Text::fixed("the shortcuts", "지름길"),
                Text::fixed("the outer path and the shortcuts", "바깥쪽 길과 지름길"),
            ];
            text!(
                "on {part}, pieces can share any square where no routes meet",
                "{part}에서, 길이 갈라지거나 만나는 곳이 아닌 보통 칸에는 말이 겹칠 수 있습니다";
                part = parts[values[0] as usize - 1]
            )
        },
        advice: &Text::fixed(
            "If you handle the shared squares case by case, add the ordinary case too: the same route and the same index.",
            "길이 만나는 칸을 경우별로 처리했다면, 경로와 인덱스가 모두 같은 보통의 경우도 넣었는지 확인하세요.",
        ),
        witness: "4422531111",
        ..ROW
    },
    Kind {
        name: "moves-unchecked",
        title: &Text::fixed(
            "some moves are never blocked",
            "일부 이동의 겹침 검사가 빠짐",
        ),
        parameters: &[Parameter::new(
            "from",
            Domain::OneOf(&["start", "corners", "inner-squares", "outer-squares"]),
            "corners",
        )],
        edit: |track, values| {
            let from = nodes_where(|node| match values[0] {
                0 => node == START,
                1 => square_at(node).shortcut().is_some(),
                2 => square_at(node).is_inner(),
                _ => !square_at(node).is_inner() && square_at(node).shortcut().is_none(),
            });
            track.overrides.push(MoveOverride {
                from,
                roll: None,
                change: Change::Unblocked,
            });
        },
        does: |values| {
            let origins = [
                words::square(Square::START),
                Text::fixed("a square where a shortcut begins", "지름길이 시작되는 칸"),
                Text::fixed("a square inside the ring", "안쪽 칸"),
                Text::fixed("a plain outer square", "바깥쪽의 보통 칸"),
            ];
            text!(
                "a move from {origin} is never blocked",
                "{origin}에서 출발하는 이동은 겹침을 검사하지 않습니다";
                origin = origins[values[0] as usize]
            )
        },
        witness: "4114145111",
        ..ROW
    },
    Kind {
        name: "move-unchecked",
        title: &Text::fixed("one move is never blocked", "이동 하나의 겹침 검사가 빠짐"),
        parameters: &[
            Parameter::new("square", SQUARE, "10"),
            Parameter::new("roll", ROLL, "4"),
            BY_ROUTE,
        ],
        admits: |values| {
            Spot::new(values[0], values[2]).is_in_play()
                && square(values[0]).after(values[1] as u8) != Square::FINISH
        },
        edit: |track, values| {
            let from = Spot::new(values[0], values[2]).nodes();
            track.overrides.push(MoveOverride {
                from,
                roll: Some(values[1] as u8),
                change: Change::Unblocked,
            });
        },
        does: |values| {
            text!(
                "{opening} is never blocked",
                "{opening} 겹침을 검사하지 않습니다";
                opening = Spot::new(values[0], values[2]).with_roll(values[1])
            )
        },
        witness: "4112154111",
        ..ROW
    },
    Kind {
        name: "later-pieces-skipped",
        title: &Text::fixed(
            "a blocked piece ends the loop",
            "막힌 말 뒤의 말을 시도하지 않음",
        ),
        parameters: &[Parameter::new(
            "from-start",
            Domain::OneOf(&["any", "first-only"]),
            "any",
        )],
        edit: |track, values| {
            let order = track.piece_order.get_or_insert_default();
            (order.stops_at_blocked, order.stops_after_start) = (true, values[0] == 1);
        },
        does: |_| {
            Text::fixed(
                "the pieces after a blocked piece are never tried",
                "막힌 말을 만나면 그 뒤의 말은 시도하지 않습니다",
            )
        },
        advice: &Text::fixed(
            "In the loop over the pieces, look for return or break where continue belongs.",
            "말을 고르는 반복문에서 continue를 쓸 자리에 return이나 break를 쓰지 않았는지 확인하세요.",
        ),
        witness: "1111113551",
        ..ROW
    },
    Kind {
        name: "piece-never-blocks",
        title: &Text::fixed("one piece never blocks", "말 하나가 겹침 검사에서 빠짐"),
        edit: |track, _| track.piece_order.get_or_insert_default().unseen = Some(0),
        does: |_| {
            Text::fixed(
                "one of the four pieces never blocks the others",
                "말 네 개 중 하나는 다른 말을 막지 않습니다",
            )
        },
        advice: &Text::fixed(
            "Check the range of the loop that compares the new square with the other pieces.",
            "이동할 칸을 다른 말과 비교하는 반복문의 범위를 확인하세요.",
        ),
        witness: "1141111111",
        ..ROW
    },
];
