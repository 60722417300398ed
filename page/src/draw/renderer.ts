// Draw what Python describes. The look itself is in blockyard/drawing; this only replays it.

import * as three from "three";
import type { Bytes } from "../protocol";
import { shared } from "../shared";
import { CAMERA, LAYERS } from "./drawing";
import type { Command, Drawing } from "./drawing";
import { Materials } from "./materials";
import { Nodes, turn } from "./nodes";
import { Speaker } from "./speaker";
import { Uploads } from "./uploads";

const BACKDROP = LAYERS.indexOf("backdrop"); // The one layer that is painted farthest first.
const SHARPEST = 2; // Pixels to a CSS pixel. More would cost a phone more than it shows.
/** Blockyard's z runs into the screen, where three.js's runs out of it. */
const LOOK_ALONG_Z = new three.Matrix4().makeScale(1, 1, -1);

export class NoWebGL extends Error {}

export class Renderer {
  private readonly gl: three.WebGLRenderer;
  private readonly scene = new three.Scene();
  private readonly camera = new three.Camera();
  private readonly uploads = new Uploads();
  private readonly materials = new Materials();
  private readonly speaker = new Speaker();
  private readonly nodes = new Nodes(this.scene, this.camera, this.uploads, this.materials);
  private readonly sky = new three.Color();
  private look: [number, number] = [0, 0];
  private size: [number, number] = [1, 1];
  private roll = 0;
  private flat = false;

  /** three.js keeps its arrays, and sends them again by itself when a lost context returns. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext("webgl2", { antialias: false, alpha: false });
    if (!context) throw new NoWebGL("This browser cannot draw with WebGL2.");
    this.gl = new three.WebGLRenderer({ canvas, context });
    this.gl.outputColorSpace = three.LinearSRGBColorSpace; // Colours arrive ready for the screen.
    // Nearest first, so that what is hidden is never painted. three.js would go by material.
    this.gl.setOpaqueSort(
      (a, b) =>
        a.renderOrder - b.renderOrder || (a.renderOrder === BACKDROP ? b.z - a.z : a.z - b.z),
    );
    this.scene.add(this.camera);
  }

  get muted(): boolean {
    return this.speaker.muted;
  }

  set muted(muted: boolean) {
    this.speaker.muted = muted;
  }

  unlockSound(): void {
    this.speaker.unlock();
  }

  apply(drawing: Drawing): void {
    this.look = [drawing.yaw, drawing.pitch];
    for (const command of drawing.commands) this.obey(command);
  }

  /** `turned` is how far right and up the player has looked since Python last heard. */
  render(turned: [number, number] = [0, 0]): void {
    if (!this.flat) {
      const pitch = three.MathUtils.clamp(
        this.look[1] + turned[1],
        -shared.STEEPEST_LOOK,
        shared.STEEPEST_LOOK,
      );
      turn(this.camera, this.look[0] + turned[0], pitch, this.roll);
    }
    this.gl.setClearColor(this.sky);
    this.gl.render(this.scene, this.camera);
  }

  /** In CSS pixels. A side view is drawn in those and enlarged whole, so it is crisp anywhere. */
  resize(width: number, height: number): void {
    this.size = [width, height];
    this.canvas.style.imageRendering = this.flat ? "pixelated" : "auto";
    const ratio = this.flat ? 1 : Math.min(devicePixelRatio, SHARPEST);
    const [across, down] = this.size.map((side) => Math.max(1, Math.round(side * ratio)));
    if (across !== this.canvas.width || down !== this.canvas.height) {
      this.gl.setSize(across ?? 1, down ?? 1, false);
    }
  }

  async picture(width: number, type: string): Promise<Bytes> {
    this.render(); // A WebGL canvas can be read only just after it has been drawn.
    const copy = document.createElement("canvas");
    copy.width = width;
    copy.height = Math.max(1, Math.round((width * this.canvas.height) / this.canvas.width));
    copy.getContext("2d")?.drawImage(this.canvas, 0, 0, copy.width, copy.height);
    const blob = await new Promise<Blob | null>((resolve) => copy.toBlob(resolve, type, 0.8));
    return new Uint8Array((await blob?.arrayBuffer()) ?? new ArrayBuffer(0));
  }

  reset(): void {
    this.nodes.clear();
    this.uploads.clear();
  }

  dispose(): void {
    this.reset();
    this.speaker.close();
    this.gl.dispose();
  }

  private obey(command: Command): void {
    switch (command[0]) {
      case "mesh":
      case "texture":
      case "lettering":
      case "free":
        return this.uploads.obey(command);
      case "lens":
        return this.setLens(command[1], command[2], command[3], command[4], command[5]);
      case "air":
        this.sky.setRGB(command[1][0], command[1][1], command[1][2]);
        return this.materials.setFog(command[2]);
      case "sound":
        return this.speaker.learn(command[1], command[2], command[3]);
      case "play":
        return this.speaker.play(command[1], command[2]);
      default:
        if (command[0] === "turn" && command[1] === CAMERA) this.roll = command[4];
        return this.nodes.obey(command);
    }
  }

  private setLens(right: number, up: number, near: number, far: number, flat: boolean): void {
    const matrix = this.camera.projectionMatrix;
    if (flat) matrix.makeOrthographic(-right, right, up, -up, near, far);
    else matrix.makePerspective(-right * near, right * near, up * near, -up * near, near, far);
    matrix.multiply(LOOK_ALONG_Z);
    this.flat = flat;
    this.resize(...this.size);
  }
}
