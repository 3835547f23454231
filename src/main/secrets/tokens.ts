import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, fit for an address or a file name. */
export function newToken(): string {
  return randomBytes(24).toString('hex');
}

export function hashToken(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

/** Takes the same time however much of `given` is right. */
export function matchesHash(given: string, hash: Uint8Array): boolean {
  return timingSafeEqual(hashToken(given), hash);
}

/** Like `matchesHash`, for a token that is held in the clear. */
export function isToken(given: string | undefined, token: string): boolean {
  return matchesHash(given ?? '', hashToken(token));
}
