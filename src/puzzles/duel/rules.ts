import { type Grid, range } from "../../core/grid.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { neighborsOf } from "../../core/tiling.ts";

/** A board of squares before the first move. Its colors are the IDs below `colors`. */
export interface DuelBoard extends Grid {
  readonly colors: number;
}

/** Player 1 starts at the bottom left, and player 2 at the top right. */
export type Player = 1 | 2;

export const PLAYERS: readonly Player[] = [1, 2];

export const FREE = 0;
export type Owner = Player | typeof FREE;

export interface Position {
  /** As it was dealt. `paintedCells` gives the colors that show now. */
  readonly board: DuelBoard;
  /** By cell. */
  readonly owners: readonly Owner[];
  readonly colorOf: Readonly<Record<Player, number>>;
  readonly turn: Player;
  /** How many moves in a row have taken nothing. */
  readonly idle: number;
}

export const MAX_COLORS = 36;

/** So many idle moves end the game. */
export const IDLE_LIMIT = 6;

export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1);

export const cornerOf = ({ width, height }: Grid, player: Player): number =>
  player === 1 ? (height - 1) * width : width - 1;

/** The owners once a player has taken every free tile of a color that is joined to their region. */
function take(board: Grid, before: readonly Owner[], player: Player, color: number): Owner[] {
  const neighbors = neighborsOf(board);
  const owners = [...before];
  const region = range(owners.length).filter((cell) => owners[cell] === player);
  for (const cell of region) {
    for (const next of neighbors[cell]!) {
      if (owners[next] !== FREE || board.cells[next] !== color) continue;
      owners[next] = player;
      region.push(next);
    }
  }
  return owners;
}

/** The board must have passed `checkDuel`. */
export function start(board: DuelBoard, turn: Player = 1): Position {
  const colorOf = { 1: board.cells[cornerOf(board, 1)]!, 2: board.cells[cornerOf(board, 2)]! };
  let owners = board.cells.map((): Owner => FREE);
  for (const player of PLAYERS) {
    const corner = cornerOf(board, player);
    if (owners[corner] !== FREE) continue;
    owners = take(board, owners.with(corner, player), player, colorOf[player]);
  }
  return { board, owners, colorOf, turn, idle: 0 };
}

export const tilesOf = ({ owners }: Position, owner: Owner): number =>
  owners.filter((each) => each === owner).length;

/** A player's tiles less the other's. */
export const marginOf = (position: Position, player: Player): number =>
  tilesOf(position, player) - tilesOf(position, otherPlayer(player));

export const paintedCells = ({ board, owners, colorOf }: Position): number[] =>
  owners.map((owner, cell) => (owner === FREE ? board.cells[cell]! : colorOf[owner]));

export const isOver = ({ owners, idle }: Position): boolean =>
  idle >= IDLE_LIMIT || !owners.includes(FREE);

/** In order of ID. There are none once the game is over. */
export function legalColors(position: Position): number[] {
  if (isOver(position)) return [];
  const { board, colorOf } = position;
  return range(board.colors).filter((color) => color !== colorOf[1] && color !== colorOf[2]);
}

/** The color must be legal. `replay` checks moves that come from outside. */
export function play(position: Position, color: number): Position {
  const { board, turn } = position;
  const owners = take(board, position.owners, turn, color);
  const isIdle = owners.every((owner, cell) => owner === position.owners[cell]);
  return {
    board,
    owners,
    colorOf: { ...position.colorOf, [turn]: color },
    turn: otherPlayer(turn),
    idle: isIdle ? position.idle + 1 : 0,
  };
}

/** How many tiles a legal color would take. */
export const tilesTaken = (position: Position, color: number): number =>
  tilesOf(position, FREE) - tilesOf(play(position, color), FREE);

/** `move` counts from 1. */
export interface MoveProblem {
  readonly code: "move-after-end" | "color-in-use" | "no-such-color";
  readonly move: number;
}

/** Every position of a game, from the first to the last, or its first illegal move. */
export function replay(first: Position, moves: readonly number[]): Result<Position[], MoveProblem> {
  const positions = [first];
  for (const color of moves) {
    const position = positions.at(-1)!;
    const move = positions.length;
    if (isOver(position)) return fail({ code: "move-after-end", move });
    if (!legalColors(position).includes(color)) {
      const isInUse = Object.values(position.colorOf).includes(color);
      return fail({ code: isInUse ? "color-in-use" : "no-such-color", move });
    }
    positions.push(play(position, color));
  }
  return ok(positions);
}
