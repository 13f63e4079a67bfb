"""Where should a road cross two rivers? A bridge is one break, however many cells of water it spans."""

import numpy as np

from mazebreak import Grid

TOWN, PORT = (20, 5), (40, 195)
BRIDGE = 60.0  # What building one costs, in cells of level road.

# Replace these with your own rasters. One river ends in the hills, so a road can go round it.
rows, cols = np.mgrid[:150, :200]
costs = 1.5 + 0.5 * np.sin(rows / 17) * np.cos(cols / 23)
wide = np.abs(cols - 60 - 12 * np.sin(rows / 15)) < 3.5 + 2 * np.sin(rows / 9)
narrow = (np.abs(cols - 140 - 8 * np.cos(rows / 11)) < 2.5) & (rows < 130)
land = Grid(walls=wide | narrow, costs=costs)

print("What each bridge buys:")
for road in land.tradeoff(TOWN, PORT, breaks=3, moves=8, break_depth=None, break_cost=BRIDGE):
    print(f"  {road.breaks} for a cost of {road.cost:.0f}, over {len(road.broken)} cells of water")

print("The best place for a single bridge, by its longest span:")
for span in (2, 4, 8):
    sites = land.shortcuts(TOWN, PORT, moves=8, break_depth=span, break_cost=BRIDGE)
    if len(sites.walls):
        row, col = sites.walls[0]
        print(f"  {span} cells: at {row},{col}, {len(sites.broken[0])} long, for {sites.costs[0]:.0f}")
    else:
        print(f"  {span} cells: nowhere")
