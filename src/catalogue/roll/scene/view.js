// Draws roll: the die on its board, the die close up, and its net.
/* global html, svg, set, ease, Cube, AT_REST, tilted, Grid, WAYS, startPlayers */

/** @type {Camera} */
const CLOSE = { east: { x: 0.88, y: 0.31 }, south: { x: -0.47, y: 0.58 }, up: { x: 0, y: -0.75 } };
/** Where each face lies in the net, as column and row. */
const NET = [
  [1, 1],
  [1, 3],
  [1, 0],
  [1, 2],
  [2, 1],
  [0, 1],
];

class CloseUp {
  /**
   * @param {HTMLElement} host
   * @param {RollBoard["words"]} words
   */
  constructor(host, words) {
    const root = svg(host, "svg", {
      viewBox: "-102 -76 204 148",
      class: "close-up",
      role: "img",
      "aria-label": words.die,
    });
    const { east, south } = CLOSE;
    const floor = svg(root, "g", { transform: `matrix(${east.x} ${east.y} ${south.x} ${south.y} 0 0)` });
    svg(floor, "circle", { r: 84, class: "plate" });
    this.arrow = svg(floor, "path", { class: "heading", d: "M0 -5H60V-14L83 0L60 14V5H0Z" });
    this.cube = new Cube(root, CLOSE, 41);
    WAYS.forEach(({ x, y }, way) => {
      const place = { x: 102 * (x * east.x + y * south.x), y: 104 * (x * east.y + y * south.y) };
      svg(root, "text", { ...place, class: "compass" }, words.compass[way]);
    });
  }
}

class Net {
  /**
   * @param {HTMLElement} host
   * @param {RollBoard["words"]} words
   */
  constructor(host, words) {
    const root = svg(host, "svg", {
      viewBox: "-2 -2 136 180",
      class: "net",
      role: "group",
      "aria-label": words.net,
    });
    this.faces = NET.map(([column, row], face) => {
      const group = svg(root, "g", { transform: `translate(${column * 44} ${row * 44})` });
      group.classList.toggle("bottom", face === 1);
      svg(group, "rect", { x: 1.5, y: 1.5, width: 41, height: 41, rx: 6 });
      svg(group, "text", { x: 22, y: 11, class: "side" }, words.faces[face]);
      return { group, number: svg(group, "text", { x: 22, y: 28, class: "number" }) };
    });
  }

  /** @type {(faces: number[], right: number[] | undefined) => void} */
  draw(faces, right) {
    this.faces.forEach(({ group, number }, face) => {
      number.textContent = String(faces[face] || "·");
      group.classList.toggle(
        "differs",
        right !== undefined && faces[face] > 0 && right[face] !== faces[face],
      );
    });
  }
}

/** @type {ViewMaker<RollBoard, RollPose>} */
function rollView({ main, aside }, board, poses) {
  const grid = new Grid(main, board, poses);
  const pair = html(aside, "div", "die-and-net");
  const closeUp = new CloseUp(pair, board.words);
  const net = new Net(pair, board.words);
  // Kept from move to move only so that slanted pips do not jump when a move ends.
  const attitudes = [AT_REST];
  /** @type {(frame: number, share: number) => Attitude} */
  const during = (frame, share) =>
    tilted(attitudes[frame - 1], WAYS[poses[frame].went], poses[frame].tipped ? share : 0);
  for (let frame = 1; frame < poses.length; frame++) attitudes.push(during(frame, 1));

  return {
    duration: () => 620,
    draw(frame, progress, right) {
      const share = frame === 0 ? 1 : ease(progress);
      const pose = poses[frame];
      const attitude = share === 1 ? attitudes[frame] : during(frame, share);
      // A die that tips wrongly takes on its new numbers halfway through the move.
      const nearest = share < 0.5 ? frame - 1 : frame;
      const { faces } = poses[nearest];
      grid.cube.draw(grid.draw(frame, share), attitude, attitudes[nearest], faces);
      closeUp.cube.draw({ x: 0, y: 0 }, attitude, attitudes[nearest], faces);
      const heading = share === 1 ? pose.next : pose.went;
      set(closeUp.arrow, { transform: `rotate(${90 * (heading ?? 0)})`, opacity: Number(heading !== null) });
      net.draw(faces, nearest === frame ? right?.faces : undefined);
    },
  };
}

startPlayers(rollView);
