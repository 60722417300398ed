// Keep the teacher's folder and this browser in step.

import type { KeptGame } from "../store/kept-game";

/**
 * Copy the game to the teacher's folder, and give the id that it has there. It rejects, in words
 * for the pupil, unless the teacher's computer has said that it has this very work.
 */
export async function copyNow(kept: KeptGame): Promise<string> {
  await kept.write();
  throw new Error("Your work could not be copied to your teacher.");
}
