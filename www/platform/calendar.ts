// Days since 1970, by the player's own calendar.

export const DAY_MS = 86_400_000;

export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}
