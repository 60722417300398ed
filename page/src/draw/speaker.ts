// Play the sounds that Python sends. A browser stays silent until its first click or key.

import type { Bytes } from "../protocol";
import { shared } from "../shared";

export function audioBuffer(sampleRate: number, bytes: Bytes): AudioBuffer {
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: Math.max(1, samples.length), sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export class Speaker {
  muted = false;
  private output: DynamicsCompressorNode | null = null;
  private readonly sounds = new Map<number, AudioBuffer>();
  private voices = 0;

  unlock(): void {
    if (!this.output) {
      const context = new AudioContext();
      // Sounds that would add up to too much are made quieter, rather than crackle.
      this.output = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
      this.output.connect(context.destination);
    }
    void this.context?.resume();
  }

  learn(id: number, sampleRate: number, bytes: Bytes): void {
    this.sounds.set(id, audioBuffer(sampleRate, bytes));
  }

  play(id: number, volume: number): void {
    const { context, output } = this;
    const buffer = this.sounds.get(id);
    if (this.muted || this.voices >= shared.MOST_VOICES || !buffer) return;
    if (!output || context?.state !== "running") return;
    const voice = new AudioBufferSourceNode(context, { buffer });
    voice.connect(new GainNode(context, { gain: Math.min(volume, 1) })).connect(output);
    voice.addEventListener("ended", () => this.voices--);
    this.voices++;
    voice.start();
  }

  close(): void {
    void this.context?.close();
    this.output = null;
  }

  private get context(): AudioContext | undefined {
    return this.output?.context as AudioContext | undefined;
  }
}
