// Where the nodes of a search tree go. The server says when each queen is placed and lifted.

export interface TreeNode {
  parent: number;
  col: number;
  row: number;
  placed: number | null;
  lifted: number | null;
  placements: number;
  solutions: number;
}

/** The part of the tree that the steps from `first` to `last` pass through. */
export interface TreePart {
  nodes: TreeNode[];
  first: number;
  last: number;
  whole: boolean;
}

/** `x` and `room`, the width it has to itself, are fractions of the panel's width. */
export interface Spot {
  id: number;
  node: TreeNode;
  depth: number;
  x: number;
  room: number;
  parentX: number;
}

export function progressOf(
  { placed, lifted }: TreeNode,
  step: number,
): "untried" | "path" | "tried" {
  if (placed === null || step < placed) return "untried";
  return lifted === null || step < lifted ? "path" : "tried";
}

function childrenOf(nodes: TreeNode[], parent: number): number[] {
  return nodes.flatMap((node, id) => node.parent === parent ? [id] : []);
}

/** Every node, each over the middle of its leaves. */
export function wholeTree(nodes: TreeNode[]): Spot[] {
  const leaves = (id: number): number =>
    childrenOf(nodes, id).reduce((sum, child) => sum + leaves(child), 0) || 1;
  const slot = 1 / leaves(-1);
  const spread = (parent: number, depth: number, left: number, parentX: number): Spot[] =>
    childrenOf(nodes, parent).flatMap((id) => {
      const room = leaves(id) * slot;
      const x = left + room / 2;
      const below = spread(id, depth + 1, left, x);
      left += room;
      return [{ id, node: nodes[id], depth, x, room, parentX }, ...below];
    });
  return spread(-1, 1, 0, .5);
}

/** The queens that stand at a step, each among her siblings, and the choices below the last. */
export function pathAndSiblings(nodes: TreeNode[], step: number): Spot[] {
  const spots: Spot[] = [];
  let parent: { id: number; x: number } | undefined = { id: -1, x: .5 };
  for (let depth = 1; parent; depth++) {
    const [ids, parentX]: [number[], number] = [childrenOf(nodes, parent.id), parent.x];
    const room = Math.min(1 / ids.length, .14);
    const left = (1 - room * ids.length) / 2;
    const level: Spot[] = ids.map((id, at) => ({
      id,
      node: nodes[id],
      depth,
      x: left + (at + .5) * room,
      room,
      parentX,
    }));
    spots.push(...level);
    parent = level.find(({ node }) => progressOf(node, step) === "path");
  }
  return spots;
}
