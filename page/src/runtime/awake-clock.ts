// A clock that stands still while the page is suspended, so that no scene is blamed for that time.

/** Running code looks at the clock far more often than this. */
const AWAY_MS = 800;
/** Some time still passes, so that a loop of very slow steps is stopped in the end. */
const COUNTED_MS = 600;

/** Python's `perf_counter` and `monotonic` read `performance.now`. Its date and time do not. */
export function leaveOutTimeAway(): void {
  const realNow = performance.now.bind(performance);
  let [last, away] = [realNow(), 0];
  performance.now = () => {
    const now = realNow();
    if (now - last > AWAY_MS) away += now - last - COUNTED_MS;
    last = now;
    return now - away;
  };
}
