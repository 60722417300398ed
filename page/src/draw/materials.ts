// The one shader: a corner's baked colour, times its texture, tint and light, faded into the fog.

import { DoubleSide, FrontSide, RawShaderMaterial, Vector2, Vector3, Vector4 } from "three";
import type { Texture } from "three";
import type { Layer } from "./drawing";

const VERTEX = `
uniform mat4 modelViewMatrix, projectionMatrix;
uniform vec4 tint;
uniform vec2 fogRange;
uniform vec3 daylight, lamps;
attribute vec3 glow;
attribute vec3 position;
attribute vec4 color;
varying vec4 shade;
#ifdef TEXTURED
attribute vec2 uv;
varying vec2 place;
#endif
#ifdef FOGGY
varying float fog;
#endif
void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * seen;
  // core/meshing/corner_light.py explains the glow.
  vec3 light = daylight + glow.x * lamps + glow.y * (1.0 - daylight);
  shade = vec4(min(color.rgb * light, 1.0), color.a) * tint;
#ifdef TEXTURED
  place = uv;
#endif
#ifdef FOGGY
  fog = (seen.z - fogRange.x) / (fogRange.y - fogRange.x);
#endif
#ifdef ENDLESSLY_FAR
  gl_Position.z = gl_Position.w * 0.9999999; // Behind everything.
#endif
}`;

const FRAGMENT = `
precision highp float;
varying vec4 shade;
#ifdef TEXTURED
uniform sampler2D map;
varying vec2 place;
#endif
#ifdef FOGGY
uniform vec3 fogColor;
varying float fog;
#endif
void main() {
  vec4 color = shade;
#ifdef TEXTURED
  color *= texture2D(map, place);
#endif
#ifdef SOLID_PIXELS
  if (color.a < 0.996) discard;
#endif
#ifdef FOGGY
  color.rgb = mix(color.rgb, fogColor, clamp(fog, 0.0, 1.0));
#endif
  gl_FragColor = color;
}`;

const NO_FOG = [1e6, 2e6] as const;
const ENDLESSLY_FAR: Layer[] = ["sky", "clouds", "haze"];

/** What falls on a node's children. */
export class Light {
  readonly daylight = new Vector3(1, 1, 1);
  readonly lamps = new Vector3();
}

export class Materials {
  private readonly fogColor = { value: new Vector3() };
  private readonly fogRange = { value: new Vector2(...NO_FOG) };

  setFog([red = 0, green = 0, blue = 0, start = NO_FOG[0], end = NO_FOG[1]]: number[]): void {
    this.fogColor.value.set(red, green, blue);
    this.fogRange.value.set(start, end);
  }

  /** One for each time that a mesh is drawn. A cutout's solid pixels go first, by themselves. */
  make(
    layer: Layer,
    map: Texture | null,
    twoSided: boolean,
    foggy: boolean,
    tint: Vector4,
    light: Light,
  ): RawShaderMaterial[] {
    const pass = (blends: boolean, solidPixels = false) => {
      const material = new RawShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        defines: {
          TEXTURED: map !== null,
          FOGGY: foggy && !ENDLESSLY_FAR.includes(layer),
          ENDLESSLY_FAR: ENDLESSLY_FAR.includes(layer),
          SOLID_PIXELS: solidPixels,
        },
        uniforms: {
          map: { value: map },
          tint: { value: tint },
          daylight: { value: light.daylight },
          lamps: { value: light.lamps },
          fogColor: this.fogColor,
          fogRange: this.fogRange,
        },
        side: twoSided ? DoubleSide : FrontSide,
        forceSinglePass: true,
        transparent: blends,
        depthTest: layer !== "backdrop",
        depthWrite: layer === "solid" || layer === "distant" || solidPixels,
      });
      Object.assign(material.defaultAttributeValues, { glow: [0, 0, 0] });
      return material;
    };
    if (layer === "cutout") return [pass(false, true), pass(true)];
    return [pass(layer === "clear" || layer === "shadow")];
  }
}

export const untinted = (): Vector4 => new Vector4(1, 1, 1, 1);
