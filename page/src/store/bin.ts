// Deleted games, which can be brought back for a while.

import { eraseGame, type GameRecord, listRecords, moveGame, readRecord } from "./database";
import { newGameName, titleFor } from "./kept-game";
import { gameId, owns, type Pupil } from "./pupils";

export const DAYS_IN_THE_BIN = 30;
const DAY_MS = 24 * 3600_000;

export const isPastKeeping = (deleted: GameRecord["deleted"]): boolean =>
  !!deleted && Date.now() - deleted.at > DAYS_IN_THE_BIN * DAY_MS;

/** The game takes a new id, so that a title or a lesson can begin afresh under its old one. */
export function deleteGame(pupil: Pupil, { id }: GameRecord): Promise<void> {
  return moveGame(id, { id: gameId(pupil, newGameName()), deleted: { at: Date.now(), id } });
}

export async function bringBack(pupil: Pupil, { id, title, deleted }: GameRecord): Promise<void> {
  const home = deleted && !(await readRecord(deleted.id)) ? deleted.id : id;
  await moveGame(id, { id: home, title: await titleFor(pupil, title), deleted: undefined });
}

/** Everyone's games that were deleted too long ago are erased first. */
export async function deletedGames(pupil: Pupil): Promise<GameRecord[]> {
  const found = [];
  for (const record of await listRecords()) {
    if (!record.deleted) continue;
    if (isPastKeeping(record.deleted)) await eraseGame(record.id);
    else if (owns(pupil, record.id)) found.push(record);
  }
  return found;
}
