// Where the layers and cells of a board lie, in pixels.

/** The room left of a layer for its row numbers. */
const GUTTER = 22;
/** The room above a layer for its column numbers, and for its name. */
const RULER = 18;
const CAPTION = 18;
/** The room right of and below a layer, for the tag of a goal on its edge. */
const OVERHANG = 8;

export class Geometry {
  /**
   * @param {Maze} maze @param {number} layers
   * @param {number} across How many layers lie side by side.
   * @param {number} size The side of a cell.
   */
  constructor(maze, layers, across, size) {
    this.maze = maze;
    this.layers = layers;
    this.across = across;
    this.size = size;
    this.inset = insetOf(maze);
    this.slot = { x: this.inset.x + maze.cols * size + OVERHANG, y: this.inset.y + maze.rows * size + OVERHANG };
    this.extent = { width: across * this.slot.x, height: Math.ceil(layers / across) * this.slot.y };
  }

  /** The top left of a layer's labels. @param {number} layer @returns {Point} */
  origin(layer) {
    return { x: (layer % this.across) * this.slot.x, y: Math.floor(layer / this.across) * this.slot.y };
  }

  /** @param {number} cell @param {number} layer @returns {Point} */
  corner(cell, layer) {
    const { x, y } = this.origin(layer);
    const [row, col] = [Math.floor(cell / this.maze.cols), cell % this.maze.cols];
    return { x: x + this.inset.x + col * this.size, y: y + this.inset.y + row * this.size };
  }

  /** @param {number} cell @param {number} layer @returns {Point} */
  centre(cell, layer) {
    const { x, y } = this.corner(cell, layer);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }
}

/**
 * The largest cell at which layers, `across` of them side by side, fit a room.
 * @param {Maze} maze @param {number} layers @param {number} across @param {Room} room
 */
export function fittingCell(maze, layers, across, { width, height }) {
  const inset = insetOf(maze);
  const wide = (width / across - inset.x - OVERHANG) / maze.cols;
  const tall = (height / Math.ceil(layers / across) - inset.y - OVERHANG) / maze.rows;
  return Math.floor(Math.min(wide, tall));
}

/** The room that a layer's labels take. @param {Maze} maze @returns {Point} */
function insetOf(maze) {
  return { x: GUTTER, y: RULER + (maze.budget > 0 ? CAPTION : 0) };
}
