/** Raise it whenever the same log would give other messages or facts: every store then derives them anew. */
export const PARSER_VERSION = 7;
