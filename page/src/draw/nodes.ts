// The tree of things that are drawn, kept as Python describes it.

import { MathUtils, Mesh, Object3D } from "three";
import type { BufferGeometry, Material, Vector4 } from "three";
import { CAMERA, LAYERS, WORLD } from "./drawing";
import type { NodeCommand } from "./drawing";
import { Light, untinted } from "./materials";
import type { Materials } from "./materials";
import type { Uploads } from "./uploads";

interface Node {
  object: Object3D;
  tint: Vector4;
  light: Light;
  parentsLight: Light;
  passes: Mesh<BufferGeometry, Material>[];
}

/** Degrees to the right, up and clockwise, from facing +z. */
export function turn(object: Object3D, right: number, up: number, clockwise: number): void {
  const radians = MathUtils.degToRad;
  object.rotation.set(-radians(up), radians(right), -radians(clockwise), "YXZ");
}

export class Nodes {
  private readonly nodes = new Map<number, Node>();

  constructor(
    world: Object3D,
    camera: Object3D,
    private readonly uploads: Uploads,
    private readonly materials: Materials,
  ) {
    this.add(WORLD, world);
    this.add(CAMERA, camera);
  }

  obey(command: NodeCommand): void {
    if (command[0] === "node") {
      const parent = this.nodes.get(command[2]);
      parent?.object.add(this.add(command[1], new Object3D(), parent.light));
      return;
    }
    const node = this.nodes.get(command[1]);
    if (!node) return;
    switch (command[0]) {
      case "material": {
        const [, , layer, texture, twoSided, foggy] = command;
        const map = this.uploads.textures.get(texture) ?? null;
        for (const material of this.materials.make(
          layer,
          map,
          twoSided,
          foggy,
          node.tint,
          node.parentsLight,
        )) {
          const pass = new Mesh(undefined, material);
          pass.renderOrder = LAYERS.indexOf(layer);
          node.passes.push(pass);
        }
        break;
      }
      case "show":
        for (const pass of node.passes) {
          pass.geometry = this.uploads.meshes.get(command[2]) ?? pass.geometry;
          if (!pass.parent) node.object.add(pass);
        }
        break;
      case "visible":
        node.object.visible = command[2];
        break;
      case "move":
        node.object.position.set(command[2], command[3], command[4]);
        break;
      case "turn":
        turn(node.object, command[2], command[3], command[4]);
        break;
      case "resize":
        node.object.scale.set(command[2], command[3], command[4]);
        break;
      case "tint":
        node.tint.set(command[2], command[3], command[4], command[5]);
        break;
      case "light":
        node.light.daylight.set(...command[2]);
        node.light.lamps.set(...command[3]);
        break;
      case "remove":
        this.remove(command[1]);
    }
  }

  clear(): void {
    for (const id of this.nodes.keys()) this.remove(id);
  }

  private add(id: number, object: Object3D, parentsLight = new Light()): Object3D {
    object.userData.id = id;
    this.nodes.set(id, { object, tint: untinted(), light: new Light(), parentsLight, passes: [] });
    return object;
  }

  private remove(id: number): void {
    if (id === WORLD || id === CAMERA) return;
    const gone = this.nodes.get(id)?.object.removeFromParent();
    gone?.traverse((object) => {
      const number = object.userData.id as number;
      for (const pass of this.nodes.get(number)?.passes ?? []) pass.material.dispose();
      this.nodes.delete(number);
    });
  }
}
