// Decode pictures and sounds for blockyard/worker/decoded_files.py. A worker has no sound decoder.

import type { Bytes, Game } from "../protocol";
import type { Python } from "./python";
import * as is from "./shapes";

const SECONDS = 60;

const wanted = is.object({
  files: is.list(is.bytes),
  longestSide: is.between(1, 1024),
  mostSeconds: is.number,
  rate: is.between(8_000, 96_000),
});

type Limits = Omit<ReturnType<typeof wanted>, "files">;

/** Give Python all that it lacks to load these versions of a game's files, or a `moment`'s. */
export async function decodeFiles(
  python: Python,
  versions: Game["files"][],
  moment?: number,
): Promise<void> {
  const isAllCode = versions.flatMap(Object.keys).every((name) => name.endsWith(".py"));
  if (isAllCode && moment === undefined) return;
  const asked = await python.ask("to_decode", [versions, moment], wanted, SECONDS);
  for (const file of asked.files) {
    await python.ask("keep_decoded", [file, await decode(file, asked)], is.nothing, SECONDS);
  }
}

/** What is in a file, whatever it is called. This is empty unless it is a picture or a sound. */
function decode(file: Bytes, limits: Limits): Promise<object> {
  return decodePicture(file, limits)
    .catch(() => decodeSound(file, limits))
    .catch(() => ({}));
}

export async function canDecode(file: Bytes): Promise<boolean> {
  const found = await decode(file, { longestSide: 1, mostSeconds: 0, rate: 8_000 });
  return Object.keys(found).length > 0;
}

async function decodePicture(file: Bytes, { longestSide }: Limits): Promise<object> {
  // Pillow takes no notice of a colour profile, and a picture should look the same in both.
  const image = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });
  const fullSize = [image.width, image.height];
  const width = Math.min(image.width, longestSide);
  const height = Math.min(image.height, longestSide);
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  const pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  return { fullSize, width, pixels };
}

async function decodeSound(file: Bytes, { mostSeconds, rate }: Limits): Promise<object> {
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(file.slice().buffer);
  const mixed = new Float32Array(sound.duration > mostSeconds ? 0 : sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const samples = sound.getChannelData(channel);
    for (let at = 0; at < mixed.length; at++) mixed[at]! += samples[at]!;
  }
  return {
    seconds: sound.duration,
    channels: sound.numberOfChannels,
    samples: new Uint8Array(mixed.buffer),
  };
}
