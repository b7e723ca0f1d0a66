// Each named puzzle as its players know it, in the words of its page. By page, then by size and rule.
//
// A model has `choices` (menus and their options), `pieces` and `states` (names), `moves` (a step's
// words, and how far it takes each piece), `goal` (a state each, or "alike"), and `setUp`: what
// to tap, beside the position. Some have `stops`, or `allows(position, index of the move)`.

const range = (length) => Array.from({ length }, (_, index) => index);
const numbered = (word, count) => range(count).map((index) => `${word} ${index + 1}`);
const LIT = ["dark", "lit"];
const COMPASS = ["left", "up and left", "up and right", "right", "down and right", "down and left"];

/** Pieces that are used where they lie. `reaches(from, to)` says which a use steps. */
function placed(pieces, spots, verb, reaches, { goal, ...rest }) {
  const moves = spots.map((from, at) => [
    `${verb} ${pieces[at]}`,
    spots.map((to) => Number(reaches(from, to))),
  ]);
  return {
    pieces,
    moves,
    states: LIT,
    goal: typeof goal === "number" ? spots.map(() => goal) : goal,
    ...rest,
  };
}

function grid(width, height, verb, reaches, { without = [], ...rest }) {
  const spots = range(width * height)
    .filter((index) => !without.includes(index))
    .map((index) => [Math.floor(index / width), index % width]);
  const pieces = spots.map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
  return placed(
    pieces,
    spots,
    verb,
    ([a, b], [c, d]) => reaches(Math.abs(a - c), Math.abs(b - d), a, b),
    rest,
  );
}

const cross = (down, across) => down + across <= 1;
const block = (down, across) => down <= 1 && across <= 1;
const lines = (down, across) => down === 0 || across === 0;
const apart = (one, other, count) =>
  Math.min((one - other + count) % count, (other - one + count) % count);
const litOnly = (position, move) => position[move] === 1;

const ring = (word, count, verb, distances, rest) =>
  placed(
    numbered(word, count),
    range(count),
    verb,
    (from, to) => distances.includes(apart(from, to, count)),
    rest,
  );

function lock(count, random) {
  const pieces = numbered("plate", count);
  const links = range(count).map((from) =>
    range(count).map((to) => (from === to ? 1 : [0, 0, 0, 1, -1][random(5)])),
  );
  return {
    choices: { Plates: count },
    pieces,
    states: range(7).map((hole) => `at hole ${hole + 1}`),
    // The pin stands still, so a plate that goes left brings it a hole from further right.
    moves: links.flatMap((row, at) => [
      [`slide ${pieces[at]} left`, row],
      [`slide ${pieces[at]} right`, row.map((steps) => -steps)],
    ]),
    stops: true,
    goal: pieces.map(() => 3),
    setUp: [
      "Links",
      ...links.flatMap((row, from) => [
        pieces[from],
        ...row.flatMap((steps, to) =>
          steps && to !== from ? [`${pieces[to]}: ${steps > 0 ? "same" : "opposite"}`] : [],
        ),
      ]),
    ],
  };
}

/** Taps that leave just the moved pieces ticked, for each control in turn. */
const ticks = (controls, pieces, links) => [
  "Links",
  ...links.flatMap((row, at) => [
    controls[at],
    ...row.map((steps, to) => ({ tick: `${pieces[to]}: moves too`, isOn: steps !== 0 })),
  ]),
];

const anyLinks = (controls, pieces, random) =>
  range(controls).map(() => range(pieces).map(() => random(2)));

function compass(groups, random) {
  const pieces = ["outer ring", "middle ring", "inner ring"];
  const paces = pieces.map(() => (1 + random(4)) * (random(2) ? 1 : -1));
  const links = groups.map((group) => paces.map((pace, at) => (group.includes(at) ? pace : 0)));
  const turns = paces.map((pace, at) => ({
    menu: pieces[at],
    option: `${Math.abs(pace) * 60}° ${pace > 0 ? "clockwise ↻" : "counterclockwise ↺"}`,
  }));
  return {
    pieces,
    states: COMPASS.map((way) => `pointing ${way}`),
    moves: links.map((row, at) => [`rotate group ${at + 1}`, row]),
    goal: [0, 0, 0],
    setUp: [...ticks(numbered("group", 3), pieces, links), "Turns", ...turns],
  };
}

function cubes(kind, layout, random) {
  const count = Number.parseInt(layout, 10);
  const pieces = numbered("cube", count);
  const links = anyLinks(count, count, random);
  return {
    choices: { Cubes: kind, Layout: layout },
    pieces,
    states:
      kind === "Turning"
        ? ["facing away", "facing right", "facing you", "facing left"]
        : ["at 1 petal", "at 2 petals", "at 3 petals"],
    moves: links.map((row, at) => [`hit ${pieces[at]}`, row]),
    goal: kind.endsWith("all lit") ? pieces.map(() => 2) : "alike",
    setUp: ticks(pieces, pieces, links),
  };
}

function arrows(level, ways) {
  const rest = { choices: { Level: level }, states: ways.map((way) => `pointing ${way}`), goal: 0 };
  if (ways.length === 4)
    return level === "Easy" ? grid(3, 3, "tap", block, rest) : grid(4, 4, "tap", block, rest);
  const tiles = [4, 5, 6, 7, 6, 5, 4].flatMap((height, column) =>
    range(height).map((tile) => [column, tile - height / 2, tile]),
  );
  const touches = ([x, y], [u, v]) => Math.hypot((x - u) * 0.87, y - v) < 1.1;
  return placed(
    tiles.map(([column, , tile]) => `column ${column + 1}, tile ${tile + 1}`),
    tiles,
    "tap",
    touches,
    rest,
  );
}

/** Taps that set these pieces, under that tab. */
const setting = (tab, { pieces, states }, position) => [
  tab,
  ...position.map((state, at) => ({ piece: pieces[at], state: states[state] })),
];

function withGoal(model, goal) {
  return { ...model, goal, setUp: [...(model.setUp ?? []), ...setting("Goal", model, goal)] };
}

function alienTiles(option, random) {
  const states = ["red", "green", "blue", "purple"];
  const model = grid(7, 7, "click", lines, {
    choices: { Goal: option },
    states,
    goal: states.indexOf(option.slice(4)),
  });
  return option === "A picture"
    ? withGoal(
        model,
        range(49).map(() => random(4)),
      )
    : model;
}

function lettered(word, verb, count, pieces, random) {
  const controls = range(count).map((at) => `${word} ${"abcdefgh"[at]}`);
  const links = anyLinks(count, pieces.length, random);
  return {
    pieces,
    moves: links.map((row, at) => [`${verb} ${controls[at]}`, row]),
    goal: pieces.map(() => 1),
    setUp: ticks(controls, pieces, links),
  };
}

function dials(count, positions, isTwoWay, random) {
  const pieces = numbered("dial", count);
  const states = range(positions).map((state) => `at ${state}`);
  const links = range(count).map((from) => range(count).map((to) => Number(from === to)));
  const [from, way] = [random(count), random(2) ? 1 : -1];
  const to = (from + 1 + random(count - 1)) % count;
  links[from][to] = way;
  const moves = links.flatMap((row, at) => [
    [`turn ${pieces[at]} up`, row],
    ...(isTwoWay ? [[`turn ${pieces[at]} down`, row.map((steps) => -steps)]] : []),
  ]);
  const choices = {
    Dials: count,
    Positions: positions,
    "They turn": isTwoWay ? "Both ways" : "One way",
  };
  const setUp = ["Links", pieces[from], `${pieces[to]}: 0, one ${way > 0 ? "up" : "down"}`];
  return withGoal(
    { choices, pieces, states, moves, setUp },
    pieces.map((_, at) => Number(at === from)),
  );
}

/** Nine belts of twelve buttons go round the cube, and a press reaches one along each of its two. */
function toyCube() {
  const name = (face, row, column) => `${face} face, row ${row + 1}, column ${column + 1}`;
  const along = (button) => range(3).map(button);
  const belts = range(3).flatMap((k) => [
    ["left", "front", "right", "back"].flatMap((face) => along((i) => name(face, k, i))),
    [
      ...["top", "front", "bottom"].flatMap((face) => along((i) => name(face, i, k))),
      ...along((i) => name("back", 2 - i, 2 - k)),
    ],
    [
      ...along((i) => name("top", k, i)),
      ...along((i) => name("right", i, 2 - k)),
      ...along((i) => name("bottom", 2 - k, 2 - i)),
      ...along((i) => name("left", 2 - i, k)),
    ],
  ]);
  const pieces = [...new Set(belts.flat())];
  const touches = (from, to) =>
    belts.some(
      (belt) =>
        belt.includes(from) &&
        belt.includes(to) &&
        apart(belt.indexOf(from), belt.indexOf(to), 12) <= 1,
    );
  return placed(pieces, pieces, "press", touches, { goal: 0 });
}

function orbix(game) {
  // The two rings of five, as they zigzag round the ball. The upper one has the even places.
  const zigzag = [2, 9, 3, 5, 7, 11, 6, 12, 8, 4];
  function touches(from, to) {
    const [one, other] = [from, to].map((button) => zigzag.indexOf(button));
    if (one < 0) return other >= 0 && other % 2 === (from === 1 ? 0 : 1);
    return other < 0 ? touches(to, from) : [1, 2].includes(apart(one, other, 10));
  }
  const allows = { 2: litOnly, 3: (position, move) => position[move] === 0 }[game];
  const reaches = (from, to) => touches(from, to) !== (game === 3);
  return placed(
    numbered("button", 12),
    range(12).map((at) => at + 1),
    "press",
    reaches,
    { choices: { Game: game }, goal: 1, allows },
  );
}

function merlin(down, across, row, column) {
  if (row === 1 && column === 1) return cross(down, across);
  if (row === 1) return across === 0;
  return column === 1 ? down === 0 : block(down, across);
}

const MODES = [
  ["Press any", undefined],
  ["Lit only", litOnly],
];

const floor = (Room, width, height, rest) =>
  grid(width, height, "step on", cross, { choices: { Room }, goal: 1, ...rest });

export const MODELS = {
  "gothic-lock": (random) => [4, 5, 6, 7].map((count) => lock(count, random)),
  "star-rail-compass": (random) => [
    compass(
      [
        [0, 1],
        [1, 2],
        [0, 2],
      ],
      random,
    ),
    compass([[2], [0, 2], [1]], random),
  ],
  "genshin-cubes": (random) =>
    ["Turning", "Light-up, all alike", "Light-up, all lit"].flatMap((kind) =>
      ["3 cubes", "4 cubes", "5 cubes", "4 in a ring"].map((layout) => cubes(kind, layout, random)),
    ),
  "exponential-idle-arrows": () => [
    arrows("Easy", ["up", "right", "down", "left"]),
    arrows("Medium", ["up", "right", "down", "left"]),
    arrows("Hard", ["up", "down"]),
    arrows("Expert", [
      "up",
      "up and right",
      "down and right",
      "down",
      "down and left",
      "up and left",
    ]),
  ],
  "wow-mezzonic": () => [grid(5, 5, "click", cross, { goal: 0 })],
  "alien-tiles": (random) =>
    ["All green", "All blue", "All purple", "All red", "A picture"].map((option) =>
      alienTiles(option, random),
    ),
  hammerwatch: () => [grid(3, 3, "step on", cross, { goal: 1 })],
  "osrs-light-box": (random) => [
    { ...lettered("button", "press", 8, grid(5, 5, "", cross, {}).pieces, random), states: LIT },
  ],
  "osrs-tombs-of-amascut": () => [grid(3, 3, "step on", cross, { goal: 1, without: [4] })],
  "ddo-puzzles": () => [
    ...[3, 4, 5].map((side) => floor(`Shroud, ${side}×${side}`, side, side)),
    floor("6×6", 6, 6),
    ring("tile", 8, "step on", [0, 1], { choices: { Room: "Shroud, circle" }, goal: 1 }),
    floor("Monastery of the Scorpion", 5, 4, {
      without: [7],
      setUp: ["Gaps", "row 2, column 3: missing"],
    }),
    floor("Total Chaos", 5, 3, { without: [1, 3, 6, 8] }),
  ],
  "runescape-lockbox": () => [
    grid(5, 5, "click", cross, { states: ["a sword", "a bow", "magic"], goal: "alike" }),
  ],
  "resident-evil-keypad": () => [grid(3, 3, "press", cross, { goal: 1 })],
  "zelda-color-dungeon": () => [grid(3, 3, "strike", cross, { states: ["blue", "red"], goal: 0 })],
  "pilot-brothers-fridge": () => [grid(4, 4, "turn", lines, { states: ["open", "shut"], goal: 0 })],
  "lights-out-cube": () => [toyCube()],
  "merlin-magic-square": () => [grid(3, 3, "press", merlin, { goal: [1, 1, 1, 1, 0, 1, 1, 1, 1] })],
  "lights-out-mini": () =>
    MODES.map(([Mode, allows]) =>
      grid(4, 4, "press", (down, across) => cross(apart(down, 0, 4), apart(across, 0, 4)), {
        choices: { Mode },
        goal: 0,
        allows,
      }),
    ),
  "lights-out-deluxe": () =>
    [
      ["A cross", cross],
      ["An X", (down, across) => down === across && down <= 1],
    ].flatMap(([shape, reaches]) =>
      MODES.map(([Mode, allows]) =>
        grid(6, 6, "press", reaches, {
          choices: { "A press flips": shape, Mode },
          goal: 0,
          allows,
        }),
      ),
    ),
  "lights-out-2000": () => [
    grid(5, 5, "press", cross, { states: ["dark", "red", "green"], goal: 0 }),
  ],
  "xl-25": () =>
    [
      ["Cross", cross],
      ["Knight’s move", (down, across) => down + across === 0 || down * across === 2],
    ].map(([Game, reaches]) => grid(5, 5, "press", reaches, { choices: { Game }, goal: 1 })),
  orbix: () => [1, 2, 3].map(orbix),
  // These three have too many pairs of choices to try them all, so each value comes at least once.
  levers: (random) =>
    range(9).map((more) => {
      const [levers, gates] = [2 + ((more + 5) % 7), 2 + more];
      return {
        ...lettered("lever", "pull", levers, numbered("gate", gates), random),
        choices: { Levers: levers, Gates: gates },
        states: ["shut", "open"],
      };
    }),
  "torch-ring": () =>
    range(10).map((more) =>
      ring("torch", more + 3, "use", more % 2 ? [1] : [0, 1], {
        choices: {
          Torches: more + 3,
          "A torch flips": more % 2 ? "Only its neighbors" : "Itself and neighbors",
        },
        states: ["out", "burning"],
        goal: 1,
      }),
    ),
  dials: (random) =>
    [3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 26, 36].map((positions, at) =>
      dials(2 + (at % 7), positions, at % 2 === 0, random),
    ),
};

const moved = ({ states, stops }, position, steps, way) =>
  position.map((state, at) =>
    stops ? state + way * steps[at] : (state + way * steps[at] + 4 * states.length) % states.length,
  );

const isWithin = ({ states }, position) =>
  position.every((state) => state >= 0 && state < states.length);

export const isWon = ({ goal }, position) =>
  position.every((state, at) => state === (goal === "alike" ? position[0] : goal[at]));

/** A position from which the goal is a few moves away, and the taps that enter it. */
export function scramble(model, random) {
  let position = model.goal === "alike" ? model.pieces.map(() => 1) : model.goal;
  for (let made = 0, tries = 0; (made < 5 || isWon(model, position)) && tries < 200; tries++) {
    const move = random(model.moves.length);
    const before = moved(model, position, model.moves[move][1], -1);
    if (!isWithin(model, before) || model.allows?.(before, move) === false) continue;
    position = before;
    made++;
  }
  return { position, taps: [...(model.setUp ?? []), ...setting("Position", model, position)] };
}

/** Throws at a step that the puzzle does not have, or does not allow. */
export function follow(model, start, steps) {
  return steps.reduce((position, step) => {
    const move = model.moves.findIndex(([words]) => words === step);
    if (move < 0) throw new Error(`No such move: ${step}`);
    const next = moved(model, position, model.moves[move][1], 1);
    if (!isWithin(model, next) || model.allows?.(position, move) === false)
      throw new Error(`Not allowed: ${step}`);
    return next;
  }, start);
}
