// The site's addresses. They differ only after the "?", so they work under any path.

const GAME = "game";
/** Asks for the front page even in a one-file game. */
const FRONT = "games";

export const FRONT_ADDRESS = `?${FRONT}`;

export function gameAddress(name: string): string {
  return `?${new URLSearchParams({ [GAME]: name })}`;
}

export function askedGame({ search }: { search: string } = location): string | null {
  return new URLSearchParams(search).get(GAME);
}

export function askedFront(): boolean {
  return new URLSearchParams(location.search).has(FRONT);
}

export function linkTo(fragment: string): string {
  return new URL(fragment, location.origin + location.pathname).href;
}
