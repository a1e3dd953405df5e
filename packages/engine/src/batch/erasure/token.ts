const TOKEN_START = "~erased-";
const TOKEN = /~erased-[0-9a-f]{32}/i;

/** What stands for an erased id in the rows that it shared. One token for all its rows keeps `distinct` counts right. */
export function newErasedToken(): string {
  return TOKEN_START + crypto.randomUUID().replaceAll("-", "");
}

/** Whether an id is a token, or was derived from one. It makes no entity. */
export function isErasedToken(id: string): boolean {
  return id.length > 32 && TOKEN.test(id);
}
