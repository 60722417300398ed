// Turn what a pupil chooses into files that a scene can read: any picture, any sound, or code.

import type { Bytes } from "../protocol";
import { isCode, isPicture, isSound } from "./file-kinds";

const MOST_MEGABYTES = 30;
const MOST_CODE_MEGABYTES = 1;
const LONGEST_SIDE = 128; // Pixels: four times a block's face, which Python then fits it to.
const SOUND_RATE = 44_100;
const LONGEST_SOUND = 30; // Seconds, as in sounds_gen/wav_files.py.
const LONGEST_NAME = 40;

export interface Upload {
  name: string;
  bytes: Bytes;
}

/** Rejects with a message for the pupil. */
export async function readUpload(file: File): Promise<Upload> {
  const limit = isCode(file.name) ? MOST_CODE_MEGABYTES : MOST_MEGABYTES;
  if (file.size > limit * 1e6)
    throw new Error(`${file.name} is too big: the limit is ${limit} MB.`);
  const stem = plainName(file.name.replace(/\.[^.]*$/, "")) || "file";
  if (isCode(file.name)) return { name: `${stem}.py`, bytes: await bytesOf(file) };
  if (file.type.startsWith("image/") || isPicture(file.name)) {
    return { name: `${stem}.png`, bytes: await asPng(file) };
  }
  if (/^(audio|video)\//.test(file.type) || isSound(file.name)) {
    return { name: `${stem}.wav`, bytes: await asWav(file) };
  }
  throw new Error(`${file.name} is not a picture, a sound or a .py file.`);
}

/** Easy to type between quotes, and allowed on every computer that a pack may go to. */
export function plainName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...words.join("_")].slice(0, LONGEST_NAME).join("");
}

async function bytesOf(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function asPng(file: File): Promise<Bytes> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const fitted = (side: number): number => Math.max(1, Math.round(side * shrink));
    const canvas = new OffscreenCanvas(fitted(image.width), fitted(image.height));
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await bytesOf(await canvas.convertToBlob({ type: "image/png" }));
  } catch (cause) {
    throw new Error(`${file.name} cannot be read as a picture. Try a PNG or a JPEG.`, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function asWav(file: File): Promise<Bytes> {
  const decoder = new OfflineAudioContext(1, 1, SOUND_RATE);
  const sound = await decoder.decodeAudioData(await file.arrayBuffer()).catch((cause: unknown) => {
    throw new Error(`${file.name} cannot be read as a sound. Try a WAV or an MP3.`, { cause });
  });
  if (sound.duration > LONGEST_SOUND) {
    throw new Error(`${file.name} is too long: the limit is ${LONGEST_SOUND} seconds.`);
  }
  const mixer = new OfflineAudioContext(1, sound.length, SOUND_RATE);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start();
  return wav((await mixer.startRendering()).getChannelData(0));
}

/** One channel of 16-bit samples. */
function wav(samples: Float32Array): Bytes {
  const text = (letters: string): number[] => [...new TextEncoder().encode(letters)];
  const short = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
  const long = (value: number): number[] => [...short(value), ...short(value >> 16)];
  const [pcm, channels, width] = [1, 1, 2];
  const format = [
    [short(pcm), short(channels), long(SOUND_RATE)],
    [long(SOUND_RATE * width), short(width), short(8 * width)],
  ].flat(2);
  const size = samples.length * width;
  const chunks = [text("WAVEfmt "), long(format.length), format, text("data"), long(size)].flat();
  const header = [text("RIFF"), long(chunks.length + size), chunks].flat();
  const bytes = new Uint8Array(header.length + size);
  bytes.set(header);
  const data = new DataView(bytes.buffer, header.length);
  samples.forEach((sample, index) => {
    data.setInt16(index * width, Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff), true);
  });
  return bytes;
}
