// Draws yut: the board with its pieces, and the list of rolls. Squares are named by their index.
/* global html, svg, set, mix, ease, clamp, drawPips, startPlayers */

/**
 * @typedef {object} YutBoard
 * @property {(Point & {label: string, name: string, kind: string})[]} squares
 * @property {{from: number, to: number, shortcut: boolean}[]} links
 * @property {{board: string, unused: string, blocked: string}} words
 */
/**
 * @typedef {object} YutPose
 * @property {number[]} pieces Where each piece stands after the move.
 * @property {number | null} piece Which of them moved, if any.
 * @property {number} roll
 * @property {number[]} route The squares that it walked, from where it stood.
 * @property {number[][]} blocked The routes that pieces could not take.
 * @property {boolean} disputed The other play's rules do not allow this move.
 * @property {boolean} unrelated The disputed move is the other play's, made from another position.
 * @property {[from: string, to: string] | null} ends
 * @property {number} gain
 */

const RADIUS = 19;
const PIN = "M0 0C-4 -6 -11.5 -10 -11.5 -18.5A11.5 11.5 0 1 1 11.5 -18.5C11.5 -10 4 -6 0 0Z";

/** @type {(points: Point[]) => string} */
const through = (points) => points.map(({ x, y }, place) => `${place ? "L" : "M"}${x} ${y}`).join("");

class Track {
  /**
   * @param {HTMLElement} host
   * @param {YutBoard} board
   * @param {number} pieces
   */
  constructor(host, board, pieces) {
    this.squares = board.squares;
    const root = svg(host, "svg", {
      viewBox: "-236 -300 472 530",
      class: "track",
      role: "img",
      "aria-label": board.words.board,
    });
    this.route = svg(root, "path", { class: "route" });
    for (const { from, to, shortcut } of board.links) {
      const [start, end] = [this.squares[from], this.squares[to]];
      const link = svg(root, "g", { class: shortcut ? "link shortcut" : "link" });
      svg(link, "path", { d: through([start, end]) });
      const middle = mix(start, end, 0.5);
      const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
      svg(link, "path", {
        d: "M-3 -4L4 0L-3 4Z",
        transform: `translate(${middle.x} ${middle.y}) rotate(${angle})`,
      });
    }
    this.detours = svg(root, "g");
    this.spots = this.squares.map(({ x, y, label, name, kind }) => {
      const spot = svg(root, "g", { class: `square ${kind}`, transform: `translate(${x} ${y})` });
      svg(spot, "title", {}, name);
      if (kind === "end") svg(spot, "rect", { x: -46, y: -15, width: 92, height: 30, rx: 15 });
      else svg(spot, "circle", { r: kind === "corner" ? RADIUS + 1.5 : RADIUS - 1.5 });
      if (kind === "corner") svg(spot, "circle", { r: RADIUS - 2.5, class: "ring" });
      svg(spot, "text", {}, label);
      return spot;
    });
    this.pins = Array.from({ length: pieces }, (_, piece) => {
      const pin = svg(root, "g", { class: "pin" });
      svg(pin, "path", { d: PIN });
      svg(pin, "text", { y: -18.5 }, piece + 1);
      return pin;
    });
    this.marks = svg(root, "g");
  }

  /**
   * Where a piece's pin stands: above the number, and beside any pieces that share its square.
   * @type {(pieces: number[], piece: number) => Point}
   */
  standing(pieces, piece) {
    const { x, y, kind } = this.squares[pieces[piece]];
    const sharing = [...pieces.keys()].filter((other) => kind === "end" || pieces[other] === pieces[piece]);
    return { x: x + (sharing.indexOf(piece) - (sharing.length - 1) / 2) * 24, y: y - 11 };
  }

  /** @type {(route: number[], kind: string, sign: string) => void} */
  detour(route, kind, sign) {
    const points = route.map((square) => this.squares[square]);
    svg(this.detours, "path", { d: through(points), class: `detour ${kind}` });
    const end = points[points.length - 1];
    const mark = svg(this.marks, "g", {
      class: `mark ${kind}`,
      transform: `translate(${end.x + (end.kind === "end" ? 42 : 16)} ${end.y + 14})`,
    });
    svg(mark, "circle", { r: 9 });
    svg(mark, "path", { d: sign });
  }

  /** @type {(pose: YutPose, landed: boolean) => void} */
  paint(pose, landed) {
    set(this.route, { d: through(pose.route.map((square) => this.squares[square])) });
    const scored = landed && pose.route.length > 1 ? pose.route[pose.route.length - 1] : -1;
    this.spots.forEach((spot, square) => spot.classList.toggle("lit", square === scored));
    this.pins.forEach((pin, piece) => pin.classList.toggle("moving", piece === pose.piece));
    this.detours.replaceChildren();
    this.marks.replaceChildren();
    for (const route of pose.blocked) this.detour(route, "blocked", "M-3.5 -3.5L3.5 3.5M3.5 -3.5L-3.5 3.5");
    if (pose.disputed && pose.route.length > 0) this.detour(pose.route, "disputed", "M0 -4.5V0.5M0 4.4V4.5");
  }

  /** @type {(before: YutPose, pose: YutPose, progress: number) => void} */
  draw(before, pose, progress) {
    this.paint(pose, progress === 1);
    this.pins.forEach((pin, piece) => {
      const between = piece === pose.piece ? pose.route.slice(1, -1) : [];
      const stops = [
        this.standing(before.pieces, piece),
        ...between.map((square) => ({ x: this.squares[square].x, y: this.squares[square].y - 11 })),
        this.standing(pose.pieces, piece),
      ];
      const hops = stops.length - 1;
      const hop = clamp(Math.floor(progress * hops), 0, hops - 1);
      const share = progress * hops - hop;
      const { x, y } = mix(stops[hop], stops[hop + 1], ease(share));
      const lift = piece === pose.piece ? 14 * Math.sin(share * Math.PI) : 0;
      set(pin, { transform: `translate(${x} ${y - lift})` });
    });
  }
}

/** @type {(parent: Element, roll: number) => void} */
function drawRoll(parent, roll) {
  const face = svg(parent, "svg", {
    viewBox: "-12 -12 24 24",
    class: "face",
    role: "img",
    "aria-label": roll,
  });
  svg(face, "rect", { x: -11, y: -11, width: 22, height: 22, rx: 5 });
  drawPips(svg(face, "g", { transform: "scale(23)" }), roll);
}

/** @type {ViewMaker<YutBoard, YutPose>} */
function yutView({ main, aside, seek }, board, poses) {
  const track = new Track(main, board, poses[0].pieces.length);
  main.closest(".player")?.classList.add("narrow");
  const list = html(aside, "div", "rolls");
  const rows = poses.slice(1).map((pose, place) => {
    const row = html(list, "button", "roll");
    drawRoll(row, pose.roll);
    html(row, "span", "piece", pose.piece === null ? "–" : pose.piece + 1);
    const summary = html(row, "span", "summary");
    if (pose.ends) html(summary, "span", "from", pose.ends[0]);
    summary.append(pose.ends ? ` → ${pose.ends[1]}` : board.words.unused);
    if (pose.disputed) html(row, "span", "flag disputed", "!");
    else if (pose.blocked.length > 0) html(row, "span", "flag", "×").title = board.words.blocked;
    html(row, "span", "points", `+${pose.gain}`);
    row.addEventListener("click", () => seek(place + 1));
    return row;
  });

  return {
    duration: (frame) => 200 + 190 * poses[frame].route.length,
    draw(frame, progress) {
      track.draw(poses[Math.max(0, frame - 1)], poses[frame], frame === 0 ? 1 : progress);
      main.classList.toggle("unrelated", poses[frame].unrelated);
      rows.forEach((row, place) => {
        row.classList.toggle("to-come", place >= frame);
        row.ariaCurrent = place + 1 === frame ? "step" : null;
      });
    },
  };
}

startPlayers(yutView);
