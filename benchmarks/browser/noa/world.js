// Blockbound's blocks in noa-engine, seen from the same place, turning on the spot.

import AABB from "aabb-3d";
import { Engine } from "noa-engine";

// noa's author added this to his own copy of aabb-3d, which is not on npm.
AABB.prototype.setPosition = function (corner) {
  return this.translate(Array.from(this.base, (at, axis) => corner[axis] - at));
};

const EYE_HEIGHT = 1.62; // Of noa's player.
const RADIANS = Math.PI / 180;
const world = await (await fetch("reference.json")).json();
const asked = new URLSearchParams(location.search);

const host = document.createElement("div");
host.style.cssText = `position: relative; width: ${asked.get("width")}px; height: ${asked.get("height")}px`;
document.body.style.cssText = "margin: 0; overflow: hidden";
document.body.append(host);

const [x, y, z] = world.eye;
const noa = new Engine({
  domElement: host,
  playerStart: [x, y - EYE_HEIGHT, z],
  // Blockyard has none of these, and each would slow noa down.
  antiAlias: false,
  preserveDrawingBuffer: false,
  playerShadowComponent: false,
});
noa.entities.getPhysicsBody(noa.playerEntity).gravityMultiplier = 0; // The land comes later.
noa.rendering.camera.fov = world.vertical_fov * RADIANS;

const ids = {};
Object.entries(world.colors).forEach(([name, color], index) => {
  noa.registry.registerMaterial(name, { color: color.slice(0, 3) });
  ids[name] = noa.registry.registerBlock(index + 1, { material: name });
});

noa.world.on("worldDataNeeded", (request, chunk, left, bottom, front) => {
  for (const block of world.blocks) {
    const place = [left, bottom, front].map((start, axis) => block[axis] - start);
    if (place.every((at, axis) => at >= 0 && at < chunk.shape[axis])) {
      chunk.set(...place, ids[block[3]]);
    }
  }
  noa.world.setChunkData(request, chunk);
});

noa.on("beforeRender", () => {
  noa.camera.pitch = -world.pitch * RADIANS;
  noa.camera.heading =
    ((world.yaw + (asked.get("turn") * performance.now()) / 1000) % 360) * RADIANS;
});

window.hasEveryBlock = () =>
  world.blocks.every(([x, y, z, name]) => noa.getBlock(x, y, z) === ids[name]);
