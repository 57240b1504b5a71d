// A cube in parallel projection. It knows geometry only: the numbers on its sides are given.
// Axes: x runs east, y south and z up.
/* global svg, set, drawPips */
/* exported Cube, AT_REST, tilted */

/** @typedef {[number, number, number]} Vector */
/** @typedef {Vector[]} Attitude Where the cube's own three axes point. */
/** @typedef {{east: Point, south: Point, up: Point}} Camera Each axis as it falls on the screen. */

/** @type {Attitude} */
const AT_REST = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** @type {Vector[]} Top, bottom, north, south, east and west: the order of a pose's faces. */
const SIDES = [
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
];
/** @type {Vector} */
const LIGHT = [-0.12, 0.42, 0.9];

/** @type {(left: Vector, right: Vector) => number} */
const dot = (left, right) => left[0] * right[0] + left[1] * right[1] + left[2] * right[2];

/**
 * `attitude` after tipping `share` of a quarter turn toward `way`.
 * @type {(attitude: Attitude, way: Point, share: number) => Attitude}
 */
function tilted(attitude, way, share) {
  const [sine, cosine] = [Math.sin((share * Math.PI) / 2), Math.cos((share * Math.PI) / 2)];
  return attitude.map(([x, y, z]) => {
    const ahead = x * way.x + y * way.y;
    const shift = ahead * cosine + z * sine - ahead;
    return [x + shift * way.x, y + shift * way.y, z * cosine - ahead * sine];
  });
}

/**
 * Each side's outward direction and two edges, which seen from outside run right and down.
 * @type {(attitude: Attitude) => {out: Vector, right: Vector, down: Vector}[]}
 */
function sidesOf(attitude) {
  return attitude.flatMap((out, axis) => {
    const [right, down] = [attitude[(axis + 1) % 3], attitude[(axis + 2) % 3]];
    /** @type {Vector} */
    const back = [-out[0], -out[1], -out[2]];
    return [
      { out, right, down },
      { out: back, right: down, down: right },
    ];
  });
}

class Cube {
  /**
   * @param {Element} parent
   * @param {Camera} camera
   * @param {number} size
   */
  constructor(parent, camera, size) {
    this.camera = camera;
    this.size = size;
    this.root = svg(parent, "g", { class: "cube" });
    this.shadow = svg(this.root, "path", { class: "cube-shadow", "stroke-width": size * 0.3 });
    this.rim = svg(this.root, "path", { class: "cube-rim", "stroke-width": size * 0.3 });
    this.body = svg(this.root, "path", { class: "cube-body", "stroke-width": size * 0.24 });
    this.sides = SIDES.map(() => {
      const group = svg(this.root, "g");
      const square = { x: -0.455, y: -0.455, width: 0.91, height: 0.91, rx: 0.15 };
      svg(group, "rect", { ...square, class: "cube-side" });
      const shade = svg(group, "rect", { ...square, class: "cube-shade" });
      return { group, shade, pips: svg(group, "g"), number: -1 };
    });
  }

  /** @type {(vector: Vector) => Point} */
  project([x, y, z]) {
    const { east, south, up } = this.camera;
    return {
      x: (x * east.x + y * south.x + z * up.x) * this.size,
      y: (x * east.y + y * south.y + z * up.y) * this.size,
    };
  }

  /**
   * @param {Point} ground The point of the screen that the cube's centre stands over.
   * @param {Attitude} attitude
   * @param {Attitude} resting A nearby attitude at rest, in which the sides show `faces`.
   * @param {number[]} faces
   */
  draw(ground, attitude, resting, faces) {
    // Whatever the tilt, the lowest edge touches the board.
    const height = attitude.reduce((sum, axis) => sum + Math.abs(axis[2]), 0) / 2;
    const atRest = sidesOf(resting);
    let [outline, shadow] = ["", ""];
    sidesOf(attitude).forEach(({ out, right, down }, place) => {
      const side = this.sides[place];
      const corners = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([across, along]) =>
        out.map((part, axis) => 0.425 * (part + across * right[axis] + along * down[axis])),
      );
      if (out[2] > 0) shadow += this.polygon(corners.map(([x, y]) => [x + 0.09, y + 0.05, 0]));
      const [across, along] = [this.project(right), this.project(down)];
      const visible = across.x * along.y - across.y * along.x > 0.01 * this.size ** 2;
      side.group.style.display = visible ? "" : "none";
      if (!visible) return;
      outline += this.polygon(corners.map(([x, y, z]) => [x, y, z + height]));
      const centre = this.project([out[0] / 2, out[1] / 2, out[2] / 2 + height]);
      const matrix = [across.x, across.y, along.x, along.y, centre.x, centre.y];
      set(side.group, { transform: `matrix(${matrix.join(" ")})` });
      set(side.shade, { opacity: 0.34 * (0.9 - Math.min(0.9, dot(out, LIGHT))) });
      const number = faces[SIDES.findIndex((way) => dot(way, atRest[place].out) > 0.5)];
      if (number !== side.number) drawPips(side.pips, number);
      side.number = number;
    });
    set(this.root, { transform: `translate(${ground.x} ${ground.y})` });
    set(this.shadow, { d: shadow });
    set(this.rim, { d: outline });
    set(this.body, { d: outline });
  }

  /** @param {Vector[]} corners */
  polygon(corners) {
    const points = corners.map((corner) => this.project(corner));
    return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  }
}
