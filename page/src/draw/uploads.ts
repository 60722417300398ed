// The meshes and textures that Python has sent, by number.

import * as three from "three";
import type { Bytes } from "../protocol";
import type { UploadCommand } from "./drawing";
import { lettered } from "./lettering";

/** core/meshing/cube.py's VERTEX: three floats of place, four bytes of colour, two floats of uv. */
const VERTEX_BYTES = 24;
const CORNERS_OF_TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

export class Uploads {
  readonly meshes = new Map<number, three.BufferGeometry>();
  readonly textures = new Map<number, three.Texture>();

  obey(command: UploadCommand): void {
    const id = command[1];
    if (command[0] === "mesh") {
      this.meshes.set(id, geometryOf(command[2], command[3]));
    } else if (command[0] === "texture") {
      const [, , width, height, rows, mipmaps, smooth] = command;
      const texture = new three.DataTexture(rows, width, height);
      texture.magFilter = smooth ? three.LinearFilter : three.NearestFilter;
      texture.minFilter = mipmaps ? three.NearestMipmapNearestFilter : texture.magFilter;
      texture.generateMipmaps = mipmaps;
      texture.needsUpdate = true;
      this.textures.set(id, texture);
    } else if (command[0] === "lettering") {
      this.textures.set(id, lettered(command[2], command[3], command[4], command[5]));
    } else {
      this.free(id);
    }
  }

  clear(): void {
    for (const id of [...this.meshes.keys(), ...this.textures.keys()]) this.free(id);
  }

  private free(id: number): void {
    for (const held of [this.meshes, this.textures]) {
      held.get(id)?.dispose();
      held.delete(id);
    }
  }
}

function geometryOf(vertices: Bytes, glow?: Bytes): three.BufferGeometry {
  const bytes = vertices.slice(); // So that the floats start on a whole word.
  const floats = new three.InterleavedBuffer(new Float32Array(bytes.buffer), VERTEX_BYTES / 4);
  const colors = new three.InterleavedBuffer(bytes, VERTEX_BYTES);
  const count = bytes.length / VERTEX_BYTES;
  const indices = new (count > 0xffff ? Uint32Array : Uint16Array)(count * 1.5);
  for (let first = 0, at = 0; first < count; first += 4) {
    for (const corner of CORNERS_OF_TWO_TRIANGLES) indices[at++] = first + corner;
  }
  const geometry = new three.BufferGeometry();
  if (glow) {
    const shares = new Float32Array(glow.slice().buffer);
    geometry.setAttribute("glow", new three.BufferAttribute(shares, 3));
  }
  return geometry
    .setAttribute("position", new three.InterleavedBufferAttribute(floats, 3, 0))
    .setAttribute("color", new three.InterleavedBufferAttribute(colors, 4, 12, true))
    .setAttribute("uv", new three.InterleavedBufferAttribute(floats, 2, 4))
    .setIndex(new three.BufferAttribute(indices, 1));
}
