// The scene's looping music. It has an audio context of its own, so that a pause can hold it.

import { audioBuffer } from "../draw/speaker";
import type { Sound } from "../protocol";
import { shared } from "../shared";

export class Music {
  private context: AudioContext | null = null;
  private voice: AudioBufferSourceNode | null = null;
  private isHeld = false;

  /** While it is held it is silent, and it goes on from the same note afterwards. */
  set held(held: boolean) {
    this.isHeld = held;
    this.unlock();
  }

  play(sound: Sound | null): void {
    this.voice?.stop();
    this.voice = null;
    if (sound) {
      const context = (this.context ??= new AudioContext());
      const buffer = audioBuffer(sound.rate, sound.samples);
      this.voice = new AudioBufferSourceNode(context, { buffer, loop: true });
      this.voice
        .connect(new GainNode(context, { gain: shared.MUSIC_VOLUME }))
        .connect(context.destination);
      this.voice.start();
    }
    this.unlock();
  }

  /** A browser may refuse until this is called from a click or a key. */
  unlock(): void {
    const change = this.voice && !this.isHeld ? this.context?.resume() : this.context?.suspend();
    change?.catch(() => {}); // It was closed meanwhile.
  }

  close(): void {
    void this.context?.close();
    this.context = this.voice = null;
  }
}
